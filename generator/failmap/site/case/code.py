"""What a page shows of each version's code, and of a failing test's."""

import json
import textwrap
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from failmap.model.records import Excerpt, Observation
from failmap.model.text import count_of
from failmap.site.case import leads
from failmap.site.case.changes import change_between, changes_in, function_at
from failmap.site.case.listing import GAP, Listing, cut
from failmap.site.theme.text import escape, printable

TEST_LINES = 10  # that the story shows of a test
STATEMENT_LINES = 14  # and of the statement that failed, which often holds the input
MOST_LINES = 120  # of a diff, or of a project's function; the rest is in the bundle

_NOT_NEEDED = "<span class=aside>The tests pass without the changes below\n</span>"


class VersionCode(NamedTuple):
    """All that a page is given of one version's code."""

    name: str
    excerpts: tuple[Excerpt, ...]
    diff: str | None  # None for a single program, which is compared with the failure's here
    rest: str = ""  # more of its diff, which the tests were seen not to need


@dataclass(frozen=True)
class Lines:
    """One version's code as HTML."""

    lead: Markup  # for the story: the lines at fault, or what this version changed
    folded: Markup  # what the story has no room for
    listing: Markup  # the whole of `excerpt`
    exact: str | None  # see `exact`
    excerpt: Excerpt | None  # the most relevant function


@dataclass(frozen=True)
class TestLines:
    """A test's code as HTML."""

    lead: Markup
    has_statement: bool  # whether the statement that failed is picked out in it


@lru_cache(maxsize=8)
def lines_of(versions: tuple[VersionCode, ...], language: str, marks_fault: bool) -> dict[str, Lines]:
    """The code of each version, by its name. The variants of a family share it, so it is lexed once for all.

    With `marks_fault`, the lines that the repair replaces count as the fault. What an attempt changes never does.
    """
    failure, *fixes = versions
    failing = next((excerpt for excerpt in failure.excerpts if excerpt.text), None)
    changes = {}
    for name, excerpts, diff, _ in fixes:
        if diff is None:
            old, new = (_listing(own[0], language) for own in (failure.excerpts, excerpts))
            changes[name] = [change_between(old, new, excerpts[0])]
        else:
            changes[name] = changes_in(diff, failure.excerpts, excerpts, language)

    lines = {}
    for fix, (name, lead) in zip(fixes, leads.fix_leads(changes).items(), strict=True):
        if fix.rest:
            [rest] = leads.fix_leads({name: changes_in(fix.rest, failure.excerpts, fix.excerpts, language)}).values()
            lead = lead[0], [*lead[1], _NOT_NEEDED, *rest[0], *rest[1]]
        excerpt = next((change.excerpt for change in changes[name] if change.excerpt.text), None)
        own = [change for change in changes[name] if change.excerpt == excerpt]
        added = {change.new.first_line + index for change in own for edit in change.edits for index in edit.new}
        lines[name] = _lines(lead, excerpt, added, language)

    repair = changes.get("repair", []) if marks_fault else []
    lead, at_fault = leads.fault_lead(repair, failure.excerpts), set[int]()
    for change in repair:
        if replaced := leads.replaced_lines(change):
            place = function_at(failure.excerpts, change.excerpt.path, change.old, range(replaced[0], replaced[0] + 1))
            if place.text and (place == failing or not at_fault):
                failing = place
                at_fault.update(change.old.first_line + index for index in replaced)
    if failing and not lead[0]:
        lead = leads.unmarked_lead(failing, _listing(failing, language))
    return {"failure": _lines(lead, failing, at_fault, language)} | lines


def lines_of_test(excerpt: Excerpt, constants: list[Excerpt], seen: Observation, language: str) -> TestLines:
    """The constants, and the test up to the statement that failed, with that picked out if it is known which it is."""
    statement, failed_at = seen.get("statement"), seen.get("line", 0) - excerpt.first_line
    listing = _listing(replace(excerpt, text=textwrap.dedent(excerpt.text)), language)
    written = [text.strip() for text in listing.texts]
    wanted = [text.strip() for text in (statement or "").split("\n")]
    starts = [index for index in range(len(written)) if statement and written[index : index + len(wanted)] == wanted]
    starts = [index for index in starts if index <= failed_at < index + len(wanted)] or starts
    hot = range(starts[0], starts[0] + len(wanted)) if len(starts) == 1 else range(0)
    code = [index for index in range(hot.stop or len(written)) if listing.is_code(index) or index in hot]
    if hot:
        signature, start = listing.signature(code), hot[:STATEMENT_LINES]
        before = [index for index in code if min(signature, default=0) <= index < hot.start]
        room = min(max(STATEMENT_LINES - len(start), TEST_LINES // 2), TEST_LINES)
        shown = listing.lines(sorted({*signature, *before[-room:], *start}), hot)
        shown.append(_left_out(len(hot) - len(start)))
    else:
        shown = [*listing.lines(code[:TEST_LINES], hot), _left_out(max(len(code) - TEST_LINES, 0))]
    for constant in reversed(constants):
        shown[:0] = [*_listing(constant, language).lines(range(constant.text.count("\n")), ()), GAP]
    return TestLines(Markup("".join(shown)), bool(hot))


def patch(unified_diff: str) -> Markup:
    """The start of a unified diff, with its added and removed lines coloured."""
    lines = unified_diff.replace("\r\n", "\n").removesuffix("\n").split("\n")
    shown = []
    for line in lines[:MOST_LINES]:
        tag = "span" if line.startswith(("+++ ", "--- ")) else {"+": "ins", "-": "del"}.get(line[:1], "span")
        shown.append(f"<{tag}>{escape(cut(line))}\n</{tag}>")
    return Markup("".join(shown) + _left_out(len(lines) - len(shown)))


def exact(source: str) -> str | None:
    """The source as JSON, for copying and running, if a page cannot show it character for character."""
    return None if printable(source) == source and source.endswith("\n") else json.dumps(source)


@lru_cache(maxsize=16)
def _listing(excerpt: Excerpt, language: str) -> Listing:
    text = "\n".join(map(cut, excerpt.text.split("\n"))) if excerpt.path else excerpt.text
    return Listing(text, language, excerpt.first_line)


def _lines(lead: leads.Lead, excerpt: Excerpt | None, hot_numbers: set[int], language: str) -> Lines:
    shown, folded = lead
    folded = [*folded[:MOST_LINES], _left_out(max(len(folded) - MOST_LINES, 0))]
    whole = ""
    if excerpt:
        listing = _listing(excerpt, language)
        hot, count = {number - excerpt.first_line for number in hot_numbers}, len(listing.texts)
        room = min(count, MOST_LINES) if excerpt.path else count  # a program is whole, since it is copied and edited
        start = min(max(min(hot, default=0) - room // 2, 0), count - room)
        lines = listing.lines(range(start, start + room), hot)
        whole = "".join([_left_out(start), *lines, _left_out(count - start - room)])
    return Lines(
        Markup("".join(shown)),
        Markup("".join(folded)),
        Markup(whole),
        exact(excerpt.text) if excerpt else None,
        excerpt,
    )


def _left_out(count: int) -> str:
    return f"<span class=aside>{count_of(count, 'more line')}, in the bundle\n</span>" if count else ""
