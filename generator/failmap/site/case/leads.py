"""The few lines of each version that the story shows: where the fault is, and what is new in each fix."""

from bisect import bisect_left
from collections.abc import Sequence

from failmap.model.records import Excerpt
from failmap.site.case.changes import Change, DiffLine, function_at
from failmap.site.case.listing import GAP, Listing
from failmap.site.theme.text import escape

ROOM = 16  # lines, after which the story folds the rest

Lead = tuple[list[str], list[str]]
"""The HTML of the lines that are shown, and of those that are folded."""

_MISSING = "<span class=missing>Something is missing here\n</span>"


def fix_leads(fixes: dict[str, list[Change]]) -> dict[str, Lead]:
    """The lead of each fix, given in the story's order.

    It starts with the change that the fewest earlier fixes make too, and of those the one that the fewest fixes make.
    So a repair leads with what the attempts lack.
    """
    lines = {name: [(change, list(change.lines())) for change in changes] for name, changes in fixes.items()}
    keys = [{line.key for _, own in changes for line in own} for changes in lines.values()]
    return {name: _fix_lead(lines[name], keys[:position], keys) for position, name in enumerate(lines)}


def fault_lead(repair: list[Change], failure: Sequence[Excerpt]) -> Lead:
    """The lines that the repair replaces, marked. If it only adds, the places where it does, with no line marked."""
    replacing = [change for change in repair if replaced_lines(change)]
    chosen = replacing or [change for change in repair if additions(change)]
    chosen = [change for change in chosen if change.excerpt.text] or chosen
    parts: list[list[str]] = []
    for change in chosen:
        old, hot = change.old, replaced_lines(change)
        missing = [] if replacing else additions(change)
        first = min(hot or missing)
        place = function_at(failure, change.excerpt.path, old, range(first, first + bool(hot)))
        start = max(place.first_line - old.first_line, 0) if place.text else 0
        stop = place.first_line - old.first_line + place.text.count("\n") if place.text else len(old.texts)
        logic = [index for index in range(start, min(stop, len(old.texts))) if old.is_logic(index)]
        signature = old.signature(logic) if place.name and place.first_line >= old.first_line else []
        indexes = sorted({*_around(logic, hot or missing), *signature, *hot})
        shown = old.lines(indexes, hot)
        for index in reversed(missing):
            shown.insert(len(old.lines([other for other in indexes if other < index], ())), _MISSING)
        parts.append([*heading(place), *shown])
    return _fold(parts)


def unmarked_lead(excerpt: Excerpt, listing: Listing) -> Lead:
    """The failing code, for a case that does not say which of its lines are at fault."""
    indexes = [index for index in range(len(listing.texts)) if listing.is_logic(index)]
    return _fold([[*heading(excerpt), *listing.lines(indexes, ())]])


def replaced_lines(change: Change) -> list[int]:
    """The indexes of the old lines that a change removes. A comment, a docstring or an import does not count."""
    return [index for edit in change.edits for index in edit.old if change.old.is_logic(index)]


def additions(change: Change) -> list[int]:
    """The indexes of the old lines before which a change adds logic."""
    return [edit.old.stop for edit in change.edits if any(map(change.new.is_logic, edit.new))]


def heading(place: Excerpt, remark: str = "") -> list[str]:
    """The line that names a function and its file. A single program needs none."""
    if not place.path:
        return []
    name = f"<b>{escape(place.name)}</b> " if place.name else ""
    return [f"<span class=where>{name}{escape(place.path)}{remark}\n</span>"]


def _fix_lead(
    changes: list[tuple[Change, list[DiffLine]]], earlier: list[set[str | None]], every: list[set[str | None]]
) -> Lead:
    def commonness(line: DiffLine) -> tuple[int, int]:
        if not line.key:
            return len(every), 0
        return sum(line.key in keys for keys in earlier), sum(line.key in keys for keys in every)

    with_code = [(change, lines) for change, lines in changes if any(map(change.changes_code, change.edits))]
    parts, previous = list[list[str]](), None
    newest_line = 0
    for change, lines in sorted(with_code or changes, key=lambda pair: min(map(commonness, pair[1]), default=(0, 0))):
        own = {line.key for line in lines if line.key}
        repeated = bool(own) and any(own <= keys for keys in earlier)
        title = heading(change.excerpt, " <i>as in an earlier fix</i>" if repeated else "")
        if not parts and lines:
            newest_line = len(title) + lines.index(min(lines, key=commonness))
        parts.append([*(title if title != previous else [GAP]), *(line.html for line in lines)])
        previous = title
    shown, folded = _fold(parts)
    if parts and newest_line >= len(shown):  # a long change, whose start says nothing new
        whole = shown + folded
        title = whole[:1] if changes[0][0].excerpt.path else []
        return [*title, GAP, *parts[0][newest_line - 3 :][: ROOM - 2]], whole
    return shown, folded


def _fold(parts: list[list[str]]) -> Lead:
    """Show as many whole parts as there is room for, or else the start of the first."""
    lines = [line for part in parts for line in part]
    room = 0
    for part in parts:
        if room + len(part) > ROOM + 2:
            break
        room += len(part)
    return lines[: room or ROOM], lines[room or ROOM :]


def _around(logic: list[int], places: list[int]) -> set[int]:
    """The lines of logic at the places, with two before each and one after. Of a few lines, all."""
    if len(logic) <= 5:
        return set(logic)
    positions = (bisect_left(logic, index) for index in places)
    return {index for position in positions for index in logic[max(position - 2, 0) : position + 2]}
