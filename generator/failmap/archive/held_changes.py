"""Finding a project's held repair in other families' public trees.

In an imported history, later trees contain earlier fixes, among other changes. So a fix is known by its passages: the
runs of three lines that the repair has and that none of the family's other versions has.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from failmap.model.archive import Files
from failmap.trees.paths import is_prose
from failmap.trees.tree import Tree

_COMMENT = re.compile(rb"#( |$)|//")
_ENOUGH_LETTERS = re.compile(rb"(?:\W*+\w){12}")  # a shorter passage, such as three closing braces, is in any code


@dataclass(frozen=True)
class HeldChange:
    """What a repair does to one file."""

    path: str
    passages: tuple[str, ...]  # their hashes


def code_lines(data: bytes) -> list[bytes]:
    """A file's lines, without blank lines, comment lines or spaces at the end."""
    lines = (line.rstrip().expandtabs(4) for line in data.splitlines())
    return [line for line in lines if line and not _COMMENT.match(line.lstrip())]


def held_changes(trees: list[Tree]) -> tuple[HeldChange, ...]:
    """What the repair changes, given the tree of each version in the story's order."""
    *others, repair = trees
    changed = [path for path in others[0].changed_paths(repair) if path in repair]
    known: set[str] = set().union(*(_passages(data) for tree in others for _, data in tree.read(changed)))
    code = [path for path in changed if not is_prose(path)] or changed
    changes = (HeldChange(path, tuple(sorted(_passages(repair[path]) - known))) for path in code)
    return tuple(change for change in changes if change.passages)


class ChangeFinder:
    """Looks for many changes at once. A file that many trees share is searched only once."""

    def __init__(self, changes_by_family: dict[str, tuple[HeldChange, ...]]) -> None:
        self._changes = [(name, change) for name, changes in changes_by_family.items() for change in changes]
        self._endings = tuple({PurePosixPath(change.path).suffix for _, change in self._changes})
        self._by_passage: dict[str, list[int]] = {}
        for index, (_, change) in enumerate(self._changes):
            for passage in change.passages:
                self._by_passage.setdefault(passage, []).append(index)
        self._counts: dict[bytes, Counter[int]] = {}

    def find(self, files: Files) -> Iterator[tuple[str, str]]:
        """The path of each file that contains a change, with the name of the family whose change it is.

        A file of the same name needs a third of the passages, since later commits may have rewritten the rest. A file
        of another name needs them all.
        """
        for path, data in files.items():
            if path.endswith(self._endings):
                for index, count in self._count_passages(data).items():
                    name, change = self._changes[index]
                    same_name = path.rpartition("/")[2] == change.path.rpartition("/")[2]
                    if count * (3 if same_name else 1) >= len(change.passages):
                        yield path, name

    def _count_passages(self, data: bytes) -> Counter[int]:
        key = hashlib.sha256(data).digest()
        if key not in self._counts:
            found = sorted(_passages(data) & self._by_passage.keys())
            self._counts[key] = Counter(index for passage in found for index in self._by_passage[passage])
        return self._counts[key]


def _passages(data: bytes) -> set[str]:
    lines = [b"", *code_lines(data), b""]
    runs = map(b"\n".join, zip(lines, lines[1:], lines[2:], strict=False))
    return {hashlib.blake2b(run, digest_size=8).hexdigest() for run in runs if _ENOUGH_LETTERS.match(run)}
