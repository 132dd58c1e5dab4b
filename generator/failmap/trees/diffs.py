"""The hashes of files, and the differences between two trees."""

import difflib
import io
import itertools
import re
from collections.abc import Container, Iterable, Iterator, Mapping

from failmap.model.archive import Files
from failmap.model.records import Excerpt, sha256
from failmap.model.text import shared_ends
from failmap.trees.git import FILE, SUBMODULE
from failmap.trees.tree import Tree

CONTEXT_LINES = 3  # shown around a change


def file_hashes(files: Mapping[str, bytes]) -> dict[str, str]:
    """Each file's SHA-256, sorted bytewise by path."""
    return {path: sha256(files[path]) for path in sorted(files, key=str.encode)}


def tree_hash(tree: Mapping[str, bytes]) -> str:
    """The SHA-256 of what `sha256sum` prints for the tree's files."""
    return sha256("".join(f"{hashed}  {path}\n" for path, hashed in file_hashes(tree).items()))


def tree_diff(old: Tree, new: Tree, paths: Iterable[str] | None = None) -> str:
    """A unified diff, of all files or of some, that `git apply` takes. It only names a file that is not UTF-8."""
    changed = old.changed_paths(new) if paths is None else paths
    return "".join(line for path in changed for line in _file_diff(path, old, new))


def split_hunks(diff: str) -> list[tuple[str, str]]:
    """Each hunk of a diff that `tree_diff` wrote, after the header of its file."""
    files = (re.split(r"^(?=@@ )", text, flags=re.MULTILINE) for text in re.split(r"(?m)^(?=diff --git )", diff))
    return [(header, hunk) for header, *hunks in files for hunk in hunks]


def sides_of(diff: str) -> Iterator[Excerpt]:
    """The old and the new text of each hunk in a diff that `tree_diff` made."""
    for file in re.finditer(r"^diff --git a/(.*) b/\1\n((?:(?!diff --git ).*\n)*)", diff, re.MULTILINE):
        for hunk in re.finditer(r"^@@ -(\d+)\S* \+(\d+).*\n((?:[-+ \\].*\n)*)", file[2], re.MULTILINE):
            for first_line, signs in ((hunk[1], " -"), (hunk[2], " +")):
                lines = (f"{line[1:]}\n" for line in hunk[3].split("\n") if line and line[0] in signs)
                yield Excerpt("".join(lines), file[1], first_line=int(first_line))


def only_hunks(diff: str, numbers: Container[int]) -> str:
    """The part of such a diff that has these hunks, counted from 1."""
    by_file: dict[str, str] = {}
    for number, (header, hunk) in enumerate(split_hunks(diff), 1):
        if number in numbers:
            by_file[header] = by_file.get(header, header) + hunk
    return "".join(by_file.values())


def within(files: Files, folder: str) -> Files:
    """The files under a folder, by their paths from it."""
    return {path.removeprefix(f"{folder}/"): data for path, data in files.items() if path.startswith(f"{folder}/")}


def under(files: Mapping[str, bytes], folder: str) -> Files:
    """The reverse of `within`."""
    return {f"{folder}/{path}": content for path, content in files.items()}


def _file_diff(path: str, old_tree: Tree, new_tree: Tree) -> Iterator[str]:
    old, new = old_tree.get(path), new_tree.get(path)
    old_mode, new_mode = (blob.mode if (blob := tree.blob(path)) else FILE for tree in (old_tree, new_tree))
    if SUBMODULE in (old_mode, new_mode) or not path.isprintable():
        return
    yield f"diff --git a/{path} b/{path}\n"
    if old is None or new is None:
        yield f"new file mode {new_mode}\n" if old is None else f"deleted file mode {old_mode}\n"
    elif old_mode != new_mode:
        yield f"old mode {old_mode}\nnew mode {new_mode}\n"
    if (old or b"") == (new or b""):
        return
    names = "/dev/null" if old is None else f"a/{path}", "/dev/null" if new is None else f"b/{path}"
    try:
        before, after = ([line.decode() for line in io.BytesIO(content or b"")] for content in (old, new))
    except UnicodeDecodeError:
        yield f"Binary files {names[0]} and {names[1]} differ\n"
        return
    yield f"--- {names[0]}\n+++ {names[1]}\n"
    for line in _hunks(before, after):
        yield line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"


def _hunks(old: list[str], new: list[str]) -> Iterator[str]:
    """The lines that the two share at each end are set aside first, or a repetitive file would swamp difflib."""
    head, tail = shared_ends(old, new)
    skipped, dropped = max(head - CONTEXT_LINES, 0), max(tail - CONTEXT_LINES, 0)
    lines = difflib.unified_diff(old[skipped : len(old) - dropped], new[skipped : len(new) - dropped], n=CONTEXT_LINES)
    for line in itertools.islice(lines, 2, None):
        is_header = line.startswith("@@")
        yield re.sub(r"(?<=[-+])\d+", lambda number: str(int(number[0]) + skipped), line) if is_header else line
