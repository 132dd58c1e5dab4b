"""What a page shows of each version's code, and of a failing test's."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from markupsafe import Markup

from failmap.model.records import Excerpt
from failmap.model.text import count_of
from failmap.site.case import changes
from failmap.site.case.listing import Listing
from failmap.site.theme.text import escape, printable

FOLD_LINES = 12  # the story folds what comes after these, or after twice as many of a project
MOST_LINES = 120  # of a diff, or of a project's function; the rest is in the bundle
MOST_EXCERPTS = 6
LONGEST_LINE = 300  # of a project's file, which may be generated

Excerpts = tuple[tuple[str, tuple[Excerpt, ...]], ...]
"""Each version's name and its excerpts, in a form that can be a cache's key."""


@dataclass(frozen=True)
class Lines:
    """One version's code as HTML."""

    lead: Markup  # for the story: the lines at fault, or what this version changed
    folded: Markup  # what the story has no room for
    listing: Markup  # the whole function that `lead` is from
    exact: str | None  # see `exact`
    excerpt: Excerpt | None  # that function


@dataclass(frozen=True)
class TestLines:
    """A test's code as HTML."""

    lead: Markup
    excerpt: Excerpt
    has_statement: bool  # whether the statement that failed is picked out in it


NO_LINES = Lines(Markup(), Markup(), Markup(), None, None)


@dataclass(frozen=True)
class _Change:
    """One excerpt of a version, beside the failure's."""

    excerpt: Excerpt
    old: Listing
    new: Listing
    hunks: list[changes.Hunk]

    def diff(self) -> Iterator[str]:
        return changes.diff(self.old, self.new, changes.in_code(self.old, self.new, self.hunks) or self.hunks)


@lru_cache(maxsize=8)
def lines_of(excerpts: Excerpts, language: str) -> dict[str, Lines]:
    """The code of each version, by its name. The variants of a family share it, so it is lexed once for all."""
    (_, failing), *fixes = excerpts
    listings = {excerpt: _listing(excerpt, language) for _, own in excerpts for excerpt in own[:MOST_EXCERPTS]}
    changed = {
        name: [
            _Change(new, listings[old], listings[new], changes.hunks(listings[old], listings[new]))
            for old, new in zip(failing[:MOST_EXCERPTS], own, strict=False)
        ]
        for name, own in fixes
    }
    lines = {name: _fix_lines(own) for name, own in changed.items()}
    position = next((n for n, excerpt in enumerate(failing[:MOST_EXCERPTS]) if excerpt.text), None)
    if position is None:
        return {"failure": NO_LINES} | lines
    # The repair knows best where the fault is. Where it is held, an attempt's guess is all that there is.
    best_first = [changed[name][position] for name in sorted(changed, key=lambda name: name != "repair")]
    hot = next(filter(None, (changes.suspects(fix.old, fix.new, fix.hunks) for fix in best_first)), set[int]())
    return {"failure": _failure_lines(failing[position], listings[failing[position]], hot)} | lines


def lines_of_test(excerpt: Excerpt, statement: str | None, language: str) -> TestLines:
    """The test up to the statement that failed, with that picked out if it occurs exactly once."""
    listing = _listing(excerpt, language)
    written = [text.strip() for text in listing.texts]
    wanted = [text.strip() for text in (statement or "").split("\n")]
    starts = [index for index in range(len(written)) if statement and written[index : index + len(wanted)] == wanted]
    hot = range(starts[0], starts[0] + len(wanted)) if len(starts) == 1 else range(0)
    code = [index for index in range(hot.stop or len(written)) if listing.is_code(index) or index in hot]
    if hot:
        indexes = sorted({*listing.signature(), *code[-FOLD_LINES + 2 :], *hot})
        shown = listing.lines(indexes, hot)
        rest = [index for index in range(hot.stop, len(written)) if written[index].strip("});")]  # not a block's end
        left_out = sum(map(listing.is_code, rest))
    else:
        shown, left_out = listing.lines(code[:FOLD_LINES], hot), max(len(code) - FOLD_LINES, 0)
    return TestLines(Markup("".join(shown) + _left_out(left_out)), excerpt, bool(hot))


def patch(unified_diff: str) -> Markup:
    """The start of a unified diff, with its added and removed lines coloured."""
    lines = unified_diff.replace("\r\n", "\n").removesuffix("\n").split("\n")
    shown = []
    for line in lines[:MOST_LINES]:
        tag = "span" if line.startswith(("+++ ", "--- ")) else {"+": "ins", "-": "del"}.get(line[:1], "span")
        shown.append(f"<{tag}>{escape(_cut(line))}\n</{tag}>")
    return Markup("".join(shown) + _left_out(len(lines) - len(shown)))


def exact(source: str) -> str | None:
    """The source as JSON, for copying and running, if a page cannot show it character for character."""
    return None if printable(source) == source and source.endswith("\n") else json.dumps(source)


def _listing(excerpt: Excerpt, language: str) -> Listing:
    text = "\n".join(map(_cut, excerpt.text.split("\n"))) if excerpt.path else excerpt.text
    return Listing(text, language, excerpt.first_line)


def _failure_lines(excerpt: Excerpt, listing: Listing, hot: set[int]) -> Lines:
    if excerpt.path:  # a real function needs more around the line, and its signature
        indexes = sorted({*changes.around(listing, hot, 4, 2), *listing.signature()})
    else:
        indexes = changes.around(listing, hot, 2 if len(hot) < 3 else 1, 1)
    return _lines(listing.lines(indexes[:MOST_LINES], hot), (), excerpt, listing, hot)


def _fix_lines(own: list[_Change]) -> Lines:
    if not own:
        return NO_LINES
    # The first excerpt whose code it changed leads. Its changes to the others fold away.
    first, *others = sorted(own, key=lambda change: not changes.in_code(change.old, change.new, change.hunks))
    elsewhere = (line for other in others if other.hunks for line in (_heading(other.excerpt), *other.diff()))
    hot = {index for hunk in first.hunks for index in hunk.new}
    return _lines(first.diff(), elsewhere, first.excerpt, first.new, hot)


def _lines(lead: Iterable[str], more: Iterable[str], excerpt: Excerpt, listing: Listing, hot: set[int]) -> Lines:
    shown = list(islice(lead, MOST_LINES + 1))
    room = FOLD_LINES * (2 if excerpt.path else 1)
    cut = room if len(shown) > room + 2 else len(shown)
    shown += islice(more, MOST_LINES + 1 - len(shown))
    if len(shown) > MOST_LINES:
        shown[MOST_LINES:] = [_note("The rest is in the bundle.")]
    count = len(listing.texts)
    start = 0
    if excerpt.path and count > MOST_LINES:  # a program is always whole, since it is copied and edited
        start = min(max(min(hot, default=0) - MOST_LINES // 2, 0), count - MOST_LINES)
    indexes = range(start, min(start + MOST_LINES, count) if excerpt.path else count)
    whole = _left_out(start) + "".join(listing.lines(indexes, hot)) + _left_out(count - indexes.stop)
    return Lines(
        Markup("".join(shown[:cut])), Markup("".join(shown[cut:])), Markup(whole), exact(excerpt.text), excerpt
    )


def _heading(excerpt: Excerpt) -> str:
    return _note(f"{excerpt.name} in {excerpt.path}" if excerpt.name else excerpt.path or "")


def _left_out(count: int) -> str:
    return _note(f"{count_of(count, 'more line')}, in the bundle") if count else ""


def _note(text: str) -> str:
    return f"<span class=aside>{escape(text)}\n</span>"


def _cut(line: str) -> str:
    return line if len(line) <= LONGEST_LINE else line[:LONGEST_LINE] + "…"
