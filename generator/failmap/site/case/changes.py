"""What a fix changed, place by place."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from failmap.model.records import Excerpt
from failmap.model.text import shared_ends
from failmap.site.case.listing import GAP, Listing, Style, cut
from failmap.site.case.words import changed_words

MOST_HUNKS = 40  # of a diff, that are read for the story
MOST_INDENTATION = 8  # spaces that all the lines of a change may share

_MOST_PAIRS = 2000**2
_FILE = re.compile(r"^--- (?:a/)?(.*?)\t?\n\+\+\+ (?:b/)?(.*?)\t?\n(?=@@)", re.MULTILINE)
_HUNK = re.compile(r"^@@ -(\d+)\S* \+(\d+)\S* @@.*\n((?:[-+ \\].*\n)*)", re.MULTILINE)


class Edit(NamedTuple):
    """The indexes of some adjacent lines, and of the lines that replace them."""

    old: range
    new: range


class DiffLine(NamedTuple):
    """One line of a change, as a page shows it."""

    html: str
    key: str | None = None  # for an added or removed line of logic; equal where two fixes make the same change


@dataclass(frozen=True)
class Change:
    """Neighbouring edits in one function, or in one file but in no known function."""

    old: Listing
    new: Listing
    edits: list[Edit]
    context: frozenset[int]  # the indexes of the unchanged new lines to show around the edits
    excerpt: Excerpt  # the function, as the fix has it; with no text if none is known

    def changes_code(self, edit: Edit) -> bool:
        return any(map(self.old.is_code, edit.old)) or any(map(self.new.is_code, edit.new))

    def lines(self) -> Iterator[DiffLine]:
        """Yield the edits with their context. Edits to comments are left out if any other changes code."""
        edits = list(filter(self.changes_code, self.edits)) or self.edits
        near = {index for edit in edits for index in range(edit.new.start - 2, edit.new.stop)}
        near |= {edit.new.stop for edit in edits if edit.new.stop and self.new.texts[edit.new.stop - 1].strip()}
        context = [Edit(range(0), range(index, index + 1)) for index in near & self.context]
        parts = sorted([*edits, *context], key=lambda part: (part.new.start, part.new.stop))
        end, margin = None, self._margin(parts)
        for part in parts:
            if end is not None and part.new.start > end:
                yield DiffLine(self.new.line(end, margin=margin) if part.new.start == end + 1 else GAP)
            if part in edits:
                yield from self._edit_lines(part, margin)
            else:
                yield DiffLine(self.new.line(part.new.start, margin=margin))
            end = part.new.stop

    def _margin(self, parts: list[Edit]) -> int:
        """How many spaces to take off every line, so that deeply nested code has room and does not wrap."""
        texts = [self.old.texts[index] for part in parts for index in part.old]
        texts += self.new.texts[parts[0].new.start : parts[-1].new.stop] if parts else []
        shared = min((len(text) - len(text.lstrip(" ")) for text in texts if text.strip()), default=0)
        return shared - 4 if shared > MOST_INDENTATION else 0

    def _edit_lines(self, edit: Edit, margin: int) -> list[DiffLine]:
        """Blank lines at either end of a side are left out, unless they are all that the edit has."""
        marks = changed_words([self.old.texts[i] for i in edit.old], [self.new.texts[i] for i in edit.new])
        sides: list[tuple[Listing, Style]] = [(self.old, "del"), (self.new, "ins")]
        inner, outer = list[DiffLine](), list[DiffLine]()
        for (listing, style), indexes, side_marks in zip(sides, edit, marks, strict=True):
            written = [index for index in indexes if listing.texts[index].strip()]
            for index, line_marks in zip(indexes, side_marks, strict=True):
                key = f"{style} {self.excerpt.path} {listing.texts[index]}" if listing.is_logic(index) else None
                is_inner = written and written[0] <= index <= written[-1]
                (inner if is_inner else outer).append(DiffLine(listing.line(index, style, line_marks, margin), key))
        return inner or outer


def change_between(old: Listing, new: Listing, excerpt: Excerpt) -> Change:
    """Compare two versions of one program. Lines that are only added get the one before, to show where they go."""
    edits = _edits(old.texts, new.texts)
    before_additions = [edit.new.start - 1 for edit in edits if not edit.old and edit.new.start]
    return Change(old, new, edits, frozenset(filter(new.is_code, before_additions)), excerpt)


def changes_in(diff: str, before: Sequence[Excerpt], after: Sequence[Excerpt], language: str) -> list[Change]:
    """Read a unified diff. The excerpts name its places and order them, and let a hunk be coloured in its context."""
    _, *files = _FILE.split(diff.replace("\r\n", "\n"))
    hunks = [
        (old_path if new_path == "/dev/null" else new_path, *hunk)
        for old_path, new_path, text in zip(files[::3], files[1::3], files[2::3], strict=True)
        for hunk in _HUNK.findall(text)
    ]
    paths = {excerpt.path for excerpt in after}
    changes = []
    for path, old_start, new_start, body in sorted(hunks, key=lambda hunk: hunk[0] not in paths)[:MOST_HUNKS]:
        lines = [line for line in body.split("\n")[:-1] if not line.startswith("\\")]
        old = _in_context([line[1:] for line in lines if line[0] != "+"], int(old_start), path, before, language)
        new = _in_context([line[1:] for line in lines if line[0] != "-"], int(new_start), path, after, language)
        edits, unchanged = _read_hunk(lines, int(old_start) - old.first_line, int(new_start) - new.first_line)
        context = frozenset(index for index in unchanged if new.texts[index].strip())
        places = {edit: function_at(after, path, new, edit.new) for edit in edits}
        changes += [Change(old, new, list(own), context, place) for place, own in groupby(edits, places.__getitem__)]
    order = {excerpt: position for position, excerpt in enumerate(after)}
    return sorted(changes, key=lambda change: order.get(change.excerpt, len(after)))


def function_at(excerpts: Sequence[Excerpt], path: str | None, listing: Listing, indexes: range) -> Excerpt:
    """The innermost excerpt that holds these lines of the listing or, if they are all blank, their neighbours."""
    written = [index for index in indexes if listing.texts[index].strip()] or [indexes.start - 1, indexes.stop]
    holding = _holding(excerpts, path, listing.first_line + written[0], listing.first_line + written[-1])
    return min(holding, key=lambda excerpt: len(excerpt.text), default=Excerpt("", path))


def _holding(excerpts: Sequence[Excerpt], path: str | None, first: int, last: int) -> list[Excerpt]:
    in_file = (excerpt for excerpt in excerpts if excerpt.path == path)
    return [each for each in in_file if each.first_line <= first and last < each.first_line + each.text.count("\n")]


def _in_context(lines: list[str], start: int, path: str, excerpts: Sequence[Excerpt], language: str) -> Listing:
    """One side of a hunk, with the rest of the functions that it starts and ends in."""
    numbered = dict(enumerate(lines, start))
    for number in (start, start + len(lines) - 1):
        for excerpt in _holding(excerpts, path, number, number):
            own = dict(enumerate(excerpt.text.removesuffix("\n").split("\n"), excerpt.first_line))
            if all(numbered.get(key, text) == text for key, text in own.items()):  # else other commits lie between
                numbered |= own
    text = "".join(f"{cut(numbered[number])}\n" for number in sorted(numbered))
    return Listing(text, language, min(numbered, default=start))


def _read_hunk(lines: list[str], old: int, new: int) -> tuple[list[Edit], list[int]]:
    """The edits of a hunk that starts at these indexes, and the new indexes of its unchanged lines."""
    edits, unchanged = [], list[int]()
    for is_context, run in groupby((line[0] for line in lines), lambda sign: sign == " "):
        signs = list(run)
        edit = Edit(range(old, old + len(signs) - signs.count("+")), range(new, new + len(signs) - signs.count("-")))
        if is_context:
            unchanged += edit.new
        else:
            edits.append(edit)
        old, new = edit.old.stop, edit.new.stop
    return edits, unchanged


def _edits(old: list[str], new: list[str]) -> list[Edit]:
    """The differences, in order. In a long text, the time grows with its length times the number of changed lines."""
    head, tail = shared_ends(old, new)
    before, after = range(head, len(old) - tail), range(head, len(new) - tail)
    if set(old[head : before.stop]).isdisjoint(new[head : after.stop]):
        return [Edit(before, after)] if before or after else []

    from rapidfuzz.distance import Indel, Levenshtein

    if len(old) * len(new) <= _MOST_PAIRS:
        steps = Indel.editops(old, new)  # keeps as many lines as can be kept, in quadratic time
    else:
        steps = Levenshtein.editops(old, new, score_hint=32)  # the hint keeps it near the diagonal
    found = []
    old_end = new_end = 0
    for block in steps.as_matching_blocks():  # the last is empty, and stands at the end of both
        if (block.a, block.b) != (old_end, new_end):
            found.append(Edit(range(old_end, block.a), range(new_end, block.b)))
        old_end, new_end = block.a + block.size, block.b + block.size
    return found
