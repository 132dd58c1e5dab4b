"""From a reply to a project task to the files that it changes."""

import codecs
import posixpath
import re
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import pairwise
from pathlib import PureWindowsPath

from failmap.replies.diffs import MAIL_HEADER, FileDiff, parse_diffs
from failmap.replies.errors import BrokenCode, NoCode
from failmap.replies.markdown import Passage, final_answer, normalised, passages
from failmap.replies.patching import Original

LONGEST_PATH = 255  # bytes

_DIFF_LANGUAGES = ("diff", "patch", "udiff")
_TERMINAL_LANGUAGES = ("bash", "sh", "shell", "console", "text", "output")
_DATA_SUFFIXES = (".cfg", ".csv", ".h", ".ini", ".json", ".md", ".toml", ".txt", ".yaml", ".yml")
_PATH = r"(?:[A-Z]:[\\/])?[\w./\\+@-]++"
_LABEL = rf"(?i:file(?: ?name| ?path)?:|path:)?[ *`]*+(?P<path>{_PATH})[ *`:]*+(?:\([^()]*+\))?"
_CAPTION_LABEL = re.compile(rf"[#*`\s]*+(?:\d++\. )?[* ]*+{_LABEL}[ *:]*+")
_COMMENT_LABEL = re.compile(rf"(?:#|//|/\*|--|<!--)[ =-]*+{_LABEL}[ =*/>-]*+")

Changes = dict[str, bytes | None]
"""The new content of each file that an answer changes or adds, and None for each that it deletes."""


def changed_files(
    reply: str, tree: Mapping[str, bytes], optional: Container[str] = (), shown: Iterable[str] | None = None
) -> Changes:
    """The files that a reply changes, by edits or by giving them whole.

    Where a reply does both for one file, the edits count if they apply. A changed file keeps its line ends.

    Args:
        reply: The model's reply, as it came.
        tree: The failing version's files.
        optional: Files whose edits are passed over if they do not apply.
        shown: The files to search for code that has no label. The default is all, which reads the whole tree.

    Raises:
        NoCode: If the reply has neither an edit nor a file.
        BrokenCode: If an edit does not apply, or a path leaves the tree.
    """
    reply, reader = normalised(reply), _ChangeReader(tree, list(tree if shown is None else shown))
    for passage in [Passage(reply)] if _is_bare_patch(reply) else passages(final_answer(reply)):
        is_diff = passage.info.lower().startswith(_DIFF_LANGUAGES)
        if diffs := parse_diffs(passage.text, fenced=passage.fenced, known_to_be_diff=is_diff):
            for diff in diffs:
                reader.take_diff(diff, passage)
        elif passage.fenced:
            reader.take_file(passage)
    return reader.changes(optional)


def _is_bare_patch(reply: str) -> bool:
    """Whether the reply is what git printed. Any fences and tags in it then belong to its files or its message."""
    from_git = reply.startswith("diff --git ") or MAIL_HEADER.match(reply)
    return bool(from_git) and "\n```" not in reply.rpartition("diff --git ")[2]


class _ChangeReader:
    """What a reply has said so far about each file."""

    def __init__(self, tree: Mapping[str, bytes], shown: list[str]) -> None:
        self._tree, self._shown = tree, shown
        self._patched: dict[str, Original | None] = {}  # None for a file that is deleted
        self._moved_from: dict[str, str] = {}
        self._last_edited = ""
        self._whole: dict[str, list[str]] = {}
        self._refused: dict[str, BrokenCode] = {}

    def take_diff(self, diff: FileDiff, passage: Passage) -> None:
        path = source = self._target(diff, passage)
        if diff.move:
            source = self._resolved(diff.old_name, exact=diff.from_git)
        try:
            file = self._file_before(diff, source)
            if not diff.deletes:
                file.apply([] if diff.creates else diff.hunks)
        except BrokenCode as error:
            self._refused[path] = error
            return
        if diff.move:
            self._moved_from[path] = self._moved_from.get(source, source)
        if diff.move == "rename":
            self._patched[source] = None
        self._patched[path], self._last_edited = None if diff.deletes else file, path

    def _file_before(self, diff: FileDiff, path: str) -> Original:
        """The file that the diff's hunks are placed in. A file that the diff creates is given whole."""
        rows = [row for hunk in diff.hunks for row in hunk.rows]
        if diff.creates:
            return Original(path, [text for sign, text in rows if sign == "+"])
        if earlier := self._patched.get(path):
            return Original(path, earlier.patched()) if diff.builds_on_earlier or diff.move else earlier
        if path in self._tree and path not in self._patched:
            return Original(path, self._lines(path))
        if diff.deletes or diff.move or any(sign != "+" and text.strip() for sign, text in rows):
            raise BrokenCode(f"the diff changes {path}, which the project does not have")
        return Original(path, [])

    def take_file(self, fence: Passage) -> None:
        lines = fence.text.strip("\n").split("\n")
        if not (path := self._labelled(fence) or self._guessed(fence, lines)):
            return
        old = self._lines(path)
        if _COMMENT_LABEL.fullmatch(lines[0]) and posixpath.basename(path) in lines[0] and lines[:1] != old[:1]:
            del lines[0]
        # A reply may quote a few lines of a file before or after it gives the whole.
        quotes = 2 * len(lines) < len(old) and _trimmed(lines) <= _trimmed(old)
        if not quotes and 2 * len(lines) >= len(self._whole.get(path, ())):
            self._whole[path] = lines

    def changes(self, optional: Container[str]) -> Changes:
        for path, error in self._refused.items():
            if path not in self._whole and path not in optional:
                raise error
        patched = {
            path: file.patched() if file else None for path, file in self._patched.items() if path not in self._refused
        }
        if not (versions := self._whole | patched):
            raise NoCode("the reply has no diff, and no fence that is labelled with a file's path")
        deleted = {path for path, lines in versions.items() if lines is None}
        for folder, path in pairwise(sorted(f"{path}/" for path in {*self._tree, *versions} - deleted)):
            if path.startswith(folder):
                raise BrokenCode(f"{folder[:-1]} would be both a file and a folder")
        contents = {path: None if lines is None else self._encoded(path, lines) for path, lines in versions.items()}
        return {path: content for path, content in contents.items() if content != self._tree.get(path)}

    def _encoded(self, path: str, lines: list[str]) -> bytes:
        """The lines with the line ends and the byte order mark of the file that they replace."""
        path = self._moved_from.get(path, path)
        old = self._tree.get(path, b"")
        if lines == self._lines(path):
            return old
        line_end = "\r\n" if 2 * old.count(b"\r\n") > old.count(b"\n") else "\n"
        mark = codecs.BOM_UTF8 if old.startswith(codecs.BOM_UTF8) else b""
        return mark + "".join(line + line_end for line in lines).encode("utf-8", "surrogateescape")

    def _target(self, diff: FileDiff, passage: Passage) -> str:
        """The file that a diff is for. With no header, a label or the diff's own lines tell."""
        if diff.move or (diff.creates and diff.from_git):
            return self._resolved(diff.new_name, exact=True)
        if paths := [self._resolved(name) for name in diff.names]:
            return next((path for path in paths if path in self._tree), paths[0])
        old = [text for hunk in diff.hunks for sign, text in hunk.rows if sign != "+"]
        label = self._labelled(Passage("", caption=diff.label)) or self._labelled(passage)
        if path := label or self._continued(diff, old) or self._most_alike(old, self._shown):
            return path
        raise BrokenCode("a diff does not say which file it changes")

    def _continued(self, diff: FileDiff, old: list[str]) -> str | None:
        """The file that was last edited, if a block with no label can go on with it."""
        last = self._last_edited
        file = self._patched.get(last) if diff.builds_on_earlier else None
        return last if file and _trimmed(old) <= _trimmed(file.patched()) else None

    def _labelled(self, fence: Passage) -> str | None:
        """The path that stands after the fence's mark, as its first line's comment, or alone above it."""
        first_line = fence.text.lstrip().partition("\n")[0]
        labels = _COMMENT_LABEL.fullmatch(first_line), _CAPTION_LABEL.fullmatch(fence.caption)
        names = [*re.findall(_PATH, fence.info), *(label["path"] for label in labels if label)]
        return next((self._resolved(name) for name in names if self._is_path(name)), None)

    def _guessed(self, fence: Passage, lines: list[str]) -> str | None:
        """The file that the fence mostly repeats, or else the one that the sentence above it names."""
        if fence.info.lower() in _TERMINAL_LANGUAGES:
            return None
        trimmed = _trimmed(lines)
        repeated = [path for path, old in self._trimmed_tree.items() if 2 * len(trimmed & old) > len(old)]
        named = list(self._mentioned(fence.caption))
        new = [path for path in named if path not in self._tree]
        if len(named) == 1 and new:
            return new[0]
        return self._most_alike(lines, repeated) or self._most_alike(lines, named)

    def _mentioned(self, sentence: str) -> Iterator[str]:
        for name in dict.fromkeys(word.rstrip(".") for word in re.findall(_PATH, sentence)):
            if self._is_path(name) and not _leaves_tree(name):  # a sentence may well speak of a file elsewhere
                yield self._resolved(name)

    def _most_alike(self, lines: list[str], paths: list[str]) -> str | None:
        trimmed = _trimmed(lines)
        shared = {path: len(trimmed & _trimmed(self._lines(path))) for path in paths if path in self._tree}
        return max(shared, key=shared.__getitem__) if any(shared.values()) else None

    def _is_path(self, word: str) -> bool:
        """Whether a word is a file's name, unlike `python` or `Cache.get`."""
        rooted = word.replace("\\", "/").startswith(("/", "../")) and word.strip("./\\") != ""
        return rooted or word in self._tree or posixpath.splitext(word)[1] in self._suffixes

    def _resolved(self, name: str, *, exact: bool = False) -> str:
        """The tree's path for a name that may have git's `a/` or `b/` or, unless `exact`, lack its leading folders."""
        if _leaves_tree(name):
            raise BrokenCode(f"the path {name[:200]!r} is outside the project")
        path = posixpath.normpath(name.replace("\\", "/"))
        if path in self._tree:
            return path
        path = re.sub("^[ab]/", "", path)
        if exact or path in self._tree or path in self._patched:
            return path
        endings = [known for known in self._tree if known.endswith(f"/{path}")]
        return endings[0] if len(endings) == 1 else path

    def _lines(self, path: str) -> list[str]:
        text = self._tree.get(path, b"").decode("utf-8-sig", "surrogateescape").replace("\r\n", "\n")
        return text.removesuffix("\n").split("\n") if text else []

    @cached_property
    def _trimmed_tree(self) -> dict[str, set[str]]:
        return {path: _trimmed(self._lines(path)) for path in self._shown}

    @cached_property
    def _suffixes(self) -> set[str]:
        return {*_DATA_SUFFIXES, *(posixpath.splitext(path)[1] for path in self._tree)} - {""}


def _leaves_tree(name: str) -> bool:
    path = PureWindowsPath(name)  # which knows both kinds of slash, and drives
    unusable = not path.parts or not name.isprintable() or len(name.encode()) > LONGEST_PATH
    return unusable or bool(path.anchor) or ".." in path.parts


def _trimmed(lines: list[str]) -> set[str]:
    return set(map(str.strip, lines)) - {""}
