"""Which lines a fix changed, and which lines of the failure that points at."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from failmap.model.text import shared_ends
from failmap.site.case.listing import GAP, Listing, Style
from failmap.site.case.words import Range, changed_words

_MOST_PAIRS = 2000**2


class Hunk(NamedTuple):
    """The indexes of some adjacent lines, and of the lines that replace them."""

    old: range
    new: range


def hunks(old: Listing, new: Listing) -> list[Hunk]:
    """The differences, in order. In a long text, the time grows with its length times the number of changed lines."""
    head, tail = shared_ends(old.texts, new.texts)
    before, after = range(head, len(old.texts) - tail), range(head, len(new.texts) - tail)
    if set(old.texts[head : before.stop]).isdisjoint(new.texts[head : after.stop]):
        return [Hunk(before, after)] if before or after else []

    from rapidfuzz.distance import Indel, Levenshtein

    if len(old.texts) * len(new.texts) <= _MOST_PAIRS:
        edits = Indel.editops(old.texts, new.texts)  # keeps as many lines as can be kept, in quadratic time
    else:
        edits = Levenshtein.editops(old.texts, new.texts, score_hint=32)  # the hint keeps it near the diagonal
    found = []
    old_end = new_end = 0
    for block in edits.as_matching_blocks():  # the last is empty, and stands at the end of both
        if (block.a, block.b) != (old_end, new_end):
            found.append(Hunk(range(old_end, block.a), range(new_end, block.b)))
        old_end, new_end = block.a + block.size, block.b + block.size
    return found


def in_code(old: Listing, new: Listing, changes: Iterable[Hunk]) -> list[Hunk]:
    """The changes to more than comments, docstrings and blank lines."""
    return [hunk for hunk in changes if any(map(old.is_code, hunk.old)) or any(map(new.is_code, hunk.new))]


def diff(old: Listing, new: Listing, changes: Iterable[Hunk]) -> Iterator[str]:
    """The HTML of the changed lines. Lines that are only added come with the one before, to show where they go.

    Comments and blank lines are left out, unless they are all that a hunk has.
    """
    end = None
    for hunk in changes:
        context = not hunk.old and hunk.new.start > (end or 0) and new.is_code(hunk.new.start - 1)
        start = hunk.new.start - context
        if end is not None and start > end:
            yield new.line(end) if start == end + 1 else GAP
        if context:
            yield new.line(start)
        before, after = changed_words([old.texts[i] for i in hunk.old], [new.texts[i] for i in hunk.new])
        lines: list[tuple[Listing, int, Style, list[Range]]] = [
            *((old, index, "del", marks) for index, marks in zip(hunk.old, before, strict=True)),
            *((new, index, "ins", marks) for index, marks in zip(hunk.new, after, strict=True)),
        ]
        code = [(listing, index, style, marks) for listing, index, style, marks in lines if listing.is_code(index)]
        yield from (listing.line(index, style, marks) for listing, index, style, marks in code or lines)
        end = hunk.new.stop


def suspects(old: Listing, new: Listing, changes: Sequence[Hunk]) -> set[int]:
    """The indexes of the old lines that a fix points at. A comment, a docstring or an import is never one.

    They are the lines that it replaces. If it only adds, they are the lines that ran without the addition before them.
    """
    if replaced := {index for hunk in changes for index in hunk.old if old.is_logic(index)}:
        return replaced
    logic = [index for index in range(len(old.texts)) if old.is_logic(index)]
    places = [hunk.old.stop for hunk in changes if logic and any(map(new.is_logic, hunk.new))]
    return {logic[min(bisect_left(logic, place), len(logic) - 1)] for place in places}


def around(listing: Listing, hot: set[int], before: int, after: int) -> list[int]:
    """The indexes of the `hot` lines with so many lines of logic on each side. With none hot, all the logic."""
    logic = [index for index in range(len(listing.texts)) if index in hot or listing.is_logic(index)]
    if not hot or len(logic) <= before + after + 2:
        return logic
    places = (bisect_left(logic, index) for index in hot)
    return sorted({index for place in places for index in logic[max(place - before, 0) : place + after + 1]})
