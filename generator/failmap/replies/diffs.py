"""Unified diffs as models write them.

Their hunks' counts and line numbers are often wrong or missing, and `patch`, `git apply` and the diff libraries then
refuse them. Here a hunk is placed by its text, and its line number only chooses between equal places.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from failmap.replies.errors import BrokenCode

FUZZ = 3  # lines of context that may be wrong at each end of a hunk

_HUNK_HEADER = re.compile(r"@@(?: *+-(\d{1,9}))?")
_GIT_HEADER = re.compile(r"diff |index \w++\.\.|Index: |={20}|(?:new|deleted|old) (?:file )?mode |\*\*\* (?:Begin|End)")
_PATCH_TOOL_HEADER = re.compile(r"\*\*\* (Update|Add) File: (.++)")
_NO_FILE = "/dev/null"
_TRIMS: tuple[Callable[[str], str], ...] = (str.rstrip, str.strip)  # lines are compared with their indentation first


@dataclass
class PatchHunk:
    line: int | None = None  # where it claims to start, from 1
    rows: list[tuple[str, str]] = field(default_factory=list)  # " ", "-" or "+", and the line's text

    @property
    def changes(self) -> list[int]:
        """The indexes of the rows that add or remove a line."""
        return [index for index, (sign, _) in enumerate(self.rows) if sign != " "]


@dataclass
class FileDiff:
    """The hunks for one file. A diff with no header has no names."""

    old_name: str = ""
    new_name: str = ""
    hunks: list[PatchHunk] = field(default_factory=list)

    @property
    def creates(self) -> bool:
        return self.old_name == _NO_FILE

    @property
    def deletes(self) -> bool:
        return self.new_name == _NO_FILE

    @property
    def names(self) -> list[str]:
        return [name for name in (self.new_name, self.old_name) if name and name != _NO_FILE]


@dataclass(frozen=True)
class Edit:
    """New lines in place of `lines[start:end]`."""

    start: int
    end: int
    lines: list[str]


def parse_diffs(text: str, *, fenced: bool, known_to_be_diff: bool = False) -> list[FileDiff]:
    """The diffs in a passage of a reply.

    Args:
        text: The passage.
        fenced: Whether it is a fence. There a line with no sign is context, whereas in prose it ends the hunk.
        known_to_be_diff: Whether it starts with a hunk even if no header says so.
    """
    lines = text.split("\n")
    hunk = PatchHunk() if known_to_be_diff else None
    diffs = [FileDiff(hunks=[hunk] if hunk else [])]
    for previous, line, following in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        if line.startswith("--- ") and following.startswith("+++ "):
            diffs.append(FileDiff(_name(line), _name(following), [hunk := PatchHunk()]))
        elif header := _PATCH_TOOL_HEADER.match(line):
            diffs.append(FileDiff(_NO_FILE if header[1] == "Add" else "", header[2].strip(), [hunk := PatchHunk()]))
        elif header := _HUNK_HEADER.match(line):
            diffs[-1].hunks.append(hunk := PatchHunk(int(header[1]) if header[1] else None))
        elif _GIT_HEADER.match(line):
            hunk = None
        elif not hunk or line.startswith("\\ ") or (previous.startswith("--- ") and line.startswith("+++ ")):
            continue
        elif line.strip() == "..." and line.startswith((".", " .")):  # stands for lines that were left out
            diffs[-1].hunks.append(hunk := PatchHunk())
        elif line.startswith((" ", "+", "-")):
            hunk.rows.append((line[0], line[1:]))
        elif fenced or not line:
            hunk.rows.append((" ", line))
        else:
            hunk = None
    for diff in diffs:
        diff.hunks = [hunk for hunk in diff.hunks if hunk.changes]
    return [diff for diff in diffs if diff.hunks]


class Original:
    """A file that hunks are placed in. All are placed in the file as it was, whatever the others change."""

    def __init__(self, path: str, lines: list[str]) -> None:
        self._path, self._lines = path, lines
        self._edits: dict[int, Edit] = {}  # by where they start
        self._searchable = {trim: _searchable(lines, trim) for trim in _TRIMS}

    def apply(self, hunks: list[PatchHunk]) -> None:
        """Take the hunks of one diff. A change to lines that an earlier hunk changed replaces that one.

        Raises:
            BrokenCode: If a hunk's lines are not in the file. None of the hunks is then taken.
        """
        edits: list[Edit] = []
        for hunk in hunks:
            edits += self._edits_of(hunk, after=edits[-1].end if edits else 0)
        self._edits |= {edit.start: edit for edit in edits}

    def patched(self) -> list[str]:
        lines: list[str] = []
        position = 0
        for start, edit in sorted(self._edits.items()):
            if start < position:
                raise BrokenCode(f"two hunks for {self._path} change line {start + 1} in different ways")
            lines += self._lines[position:start] + edit.lines
            position = edit.end
        return lines + self._lines[position:]

    def _edits_of(self, hunk: PatchHunk, after: int) -> list[Edit]:
        rows, position = self._place(hunk, after)
        missing_indent, extra_indent = self._indents(rows, position)
        edits: list[Edit] = []
        start, added = position, []
        for sign, text in [*rows, (" ", "")]:
            if sign == "+":
                added.append(text and missing_indent + text.removeprefix(extra_indent))
                continue
            if sign == " ":
                if added or position > start:
                    edits.append(Edit(start, position, added))
                start, added = position + 1, []
            position += 1
        return edits

    def _place(self, hunk: PatchHunk, after: int) -> tuple[list[tuple[str, str]], int]:
        """The hunk's rows, less any outer context that the file lacks, and the index of the line where they start."""
        first, last = hunk.changes[0], hunk.changes[-1] + 1
        if all(sign == "+" or not text.strip() for sign, text in hunk.rows) and hunk.rows[first][0] == "+":
            if hunk.line is None and self._lines:
                raise BrokenCode(f"a hunk for {self._path} does not say where its lines go")
            # With no text to go by, the number is trusted: it is that of the line before, or of the first blank one.
            position = min((hunk.line or 0) + max(first - 1, 0), len(self._lines))
            return [row for row in hunk.rows[first:last] if row[0] == "+"], position
        end = max([last, *(index + 1 for index, (_, text) in enumerate(hunk.rows) if text.strip())])
        cuts = sorted(((top, bottom) for top in range(FUZZ + 1) for bottom in range(FUZZ + 1)), key=sum)
        for top, bottom in cuts:
            rows = hunk.rows[min(top, first) : max(end - bottom, last)]
            old = [text for sign, text in rows if sign != "+"]
            if (top or bottom) and not "".join(old).strip():
                continue
            for trim in self._searchable:
                if places := self._find(old, trim):
                    if hunk.line is None:
                        return rows, next((place for place in places if place >= after), places[0])
                    claimed = hunk.line - 1 + min(top, first)
                    return rows, min(places, key=lambda place: abs(place - claimed))
        old = [text for sign, text in hunk.rows if sign != "+"]
        lacking = next((text for text in old if not self._find([text], str.strip)), old[0])
        raise BrokenCode(f"a hunk does not match {self._path}, at the line {lacking.strip()[:80]!r}")

    def _find(self, wanted: list[str], trim: Callable[[str], str]) -> list[int]:
        text, needle = self._searchable[trim], _searchable(wanted, trim)
        places, line, counted = [], 0, 0
        found = text.find(needle)
        while found >= 0:
            line, counted = line + text.count("\n", counted, found), found
            places.append(line)
            found = text.find(needle, found + 1)
        return places

    def _indents(self, rows: list[tuple[str, str]], start: int) -> tuple[str, str]:
        """The indentation that the hunk lacks, and that which it has too much, going by a line that it removes."""
        old = (row for row in rows if row[0] != "+")
        for (sign, text), line in zip(old, self._lines[start:], strict=False):
            if sign == "-" and text.strip():
                text, line = text.rstrip(), line.rstrip()
                return line.removesuffix(text) * line.endswith(text), text.removesuffix(line) * text.endswith(line)
        return "", ""


def _searchable(lines: list[str], trim: Callable[[str], str]) -> str:
    return "".join(f"\n{trim(line)}" for line in lines) + "\n"


def _name(header: str) -> str:
    """The path in a `---` or `+++` line, without a time or a remark such as "(fixed)"."""
    return header[4:].partition("\t")[0].partition(" (")[0].strip().strip('"')
