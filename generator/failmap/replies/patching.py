"""Applying hunks as models write them.

Their counts and line numbers are often wrong or missing, and `patch`, `git apply` and the diff libraries then refuse
them. Here a hunk is placed by its text. Its anchors and its line number only choose between equal places.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from failmap.replies.diffs import PatchHunk
from failmap.replies.errors import BrokenCode

FUZZ = 3  # lines of context that may be wrong at each end of a hunk

_TRIMS: tuple[Callable[[str], str], ...] = (str.rstrip, str.strip)  # lines are compared with their indentation first


@dataclass(frozen=True)
class Edit:
    """New lines in place of `lines[start:end]`."""

    start: int
    end: int
    lines: list[str]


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
        for previous, hunk in zip([None, *hunks], hunks, strict=False):
            if previous and previous.anchors == hunk.anchors and hunk.line is None:
                hunk = replace(hunk, anchors=[])  # it goes on from the previous hunk, not from the anchor again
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
            return [row for row in hunk.rows[first:last] if row[0] == "+"], self._place_of_insertion(hunk, after)
        end = max([last, *(index + 1 for index, (_, text) in enumerate(hunk.rows) if text.strip())])
        cuts = sorted(((top, bottom) for top in range(FUZZ + 1) for bottom in range(FUZZ + 1)), key=sum)
        for top, bottom in cuts:
            rows = hunk.rows[min(top, first) : max(end - bottom, last)]
            old = [text for sign, text in rows if sign != "+"]
            if (top or bottom) and not "".join(old).strip():
                continue
            for trim in self._searchable:
                if places := self._find(old, trim):
                    return rows, self._choose(places, hunk, after, rows_cut=min(top, first))
        old = [text for sign, text in hunk.rows if sign != "+"]
        lacking = next((text for text in old if not self._find([text], str.strip)), old[0])
        raise BrokenCode(f"a hunk does not match {self._path}, at the line {lacking.strip()[:80]!r}")

    def _choose(self, places: list[int], hunk: PatchHunk, after: int, rows_cut: int) -> int:
        """Choose one of the equal places. `rows_cut` is how many of the hunk's first rows were not matched."""
        if hunk.at_end:
            return places[-1]
        anchor = self._anchor(hunk, after)
        if hunk.line is None:
            start = after if anchor is None else anchor
            return next((place for place in places if place >= start), places[0])
        claimed = hunk.line - 1 + rows_cut
        later = [place for place in places if place >= (anchor or 0)] or places
        return min(later, key=lambda place: abs(place - claimed))

    def _place_of_insertion(self, hunk: PatchHunk, after: int) -> int:
        """Place a hunk that has no text to go by. Its number is that of the line before, or of the first blank one."""
        if hunk.at_end or not self._lines:
            return len(self._lines)
        if hunk.line is not None:
            return min(hunk.line + max(hunk.changes[0] - 1, 0), len(self._lines))
        if (anchor := self._anchor(hunk, after)) is None:
            raise BrokenCode(f"a hunk for {self._path} does not say where its lines go")
        return anchor + 1

    def _anchor(self, hunk: PatchHunk, after: int) -> int | None:
        """The index of the innermost anchor that the file has. An anchor may be only the start of its line."""
        position = None
        for anchor in hunk.anchors:
            found = self._find([anchor], str.strip) or self._find([anchor], str.strip, whole_lines=False)
            if position is not None:
                position = next((place for place in found if place > position), position)
            elif found:  # hunks with no numbers come in the order of the file
                position = next((place for place in found if place >= after and hunk.line is None), found[0])
        return position

    def _find(self, wanted: list[str], trim: Callable[[str], str], *, whole_lines: bool = True) -> list[int]:
        text, needle = self._searchable[trim], _searchable(wanted, trim)
        needle = needle if whole_lines else needle.removesuffix("\n")
        places, line, counted = [], 0, 0
        found = text.find(needle)
        while found >= 0:
            line, counted = line + text.count("\n", counted, found), found
            places.append(line)
            found = text.find(needle, found + 1)
        return places

    def _indents(self, rows: list[tuple[str, str]], start: int) -> tuple[str, str]:
        """The indentation that the hunk lacks, and that which it has in excess, going by a line that it removes."""
        old = (row for row in rows if row[0] != "+")
        for (sign, text), line in zip(old, self._lines[start:], strict=False):
            if sign == "-" and text.strip():
                text, line = text.rstrip(), line.rstrip()
                if line.endswith(text):
                    return line.removesuffix(text), ""
                return "", text.removesuffix(line) if text.endswith(line) else ""
        return "", ""


def _searchable(lines: list[str], trim: Callable[[str], str]) -> str:
    return "".join(f"\n{trim(line)}" for line in lines) + "\n"
