"""A `SiteDiff` in a few lines, for a terminal or for the summary of a pull request."""

import re
from collections.abc import Callable, Iterator

from failmap.comparing.diff import BROKEN, KINDS, Change, SiteDiff

MOST_FAMILIES = 30  # of one kind of change, unless it breaks URLs
MOST_WORDS = 4  # things named under one aspect
LONGEST_TEXT = 160

_ADVICE = (
    "An ID means one case for ever. Put the case back, retire it with `failmap retire`, or give the new family "
    "another ID. If it became members-only, name the archive with `--cases`."
)


def as_text(result: SiteDiff) -> str:
    lines = [_totals(result)]
    for heading, details in _entries(result, _one_line):
        lines += [heading, *(f"    {detail}" for detail in details)]
    return "\n".join(lines + [_ADVICE] * bool(result.broken))


def as_markdown(result: SiteDiff) -> str:
    """Whatever an author wrote is in a code span, where it can make no link, mention, image or tag."""
    items = [
        "\n".join([f"- {heading}", *(f"  - {detail}" for detail in details)])
        for heading, details in _entries(result, _code_span)
    ]
    blocks = ["### Changes to the evidence", _totals(result), "\n".join(items), _ADVICE * bool(result.broken)]
    return "\n\n".join(filter(None, blocks))


def _totals(result: SiteDiff) -> str:
    counts = {kind: sum(len(change.ids) for change in result.changes if change.kind == kind) for kind in KINDS}
    parts = [f"{number:,} {what}" for what, number in counts.items() if number]
    parts += [f"{result.members_only:,} became members-only"] * bool(result.members_only)
    return f"Cases: {', '.join(parts or ['none changed'])}; {result.unchanged:,} unchanged."


def _entries(result: SiteDiff, quote: Callable[[str], str]) -> Iterator[tuple[str, list[str]]]:
    """A heading for each family, and the lines beneath it. `quote` is applied to all text that came from a site."""
    for kind in KINDS:
        changes = [change for change in result.changes if change.kind == kind]
        shown = changes if kind in BROKEN else changes[:MOST_FAMILIES]
        for change in shown:
            name = f", {quote(change.family)}: {quote(change.title)}" if change.family else ""
            ids = ", ".join(map(quote, _ranges(change.ids)))
            yield f"{kind.capitalize()} {ids}{name}", list(_details(change, quote))
        if more := len(changes) - len(shown):
            yield f"{kind.capitalize()}, and not listed here: {more:,} more of the families", []


def _details(change: Change, quote: Callable[[str], str]) -> Iterator[str]:
    if change.remark:
        yield quote(change.remark)
    for aspect, words in change.aspects.items():
        more = f", and {len(words) - MOST_WORDS:,} more" if len(words) > MOST_WORDS else ""
        yield f"{aspect}: {', '.join(map(quote, words[:MOST_WORDS]))}{more}"


def _ranges(ids: tuple[str, ...]) -> list[str]:
    """Such as "FA-101 to FA-105"."""
    runs: list[list[str]] = []
    for case_id in ids:
        if runs and case_id == re.sub("[0-9]{1,18}$", lambda number: str(int(number[0]) + 1), runs[-1][-1]):
            runs[-1].append(case_id)
        else:
            runs.append([case_id])
    return [run[0] if len(run) == 1 else f"{run[0]} to {run[-1]}" for run in runs]


def _one_line(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= LONGEST_TEXT else f"{line[: LONGEST_TEXT - 1]}…"


def _code_span(text: str) -> str:
    line = _one_line(text) or " "
    fence = "`" * (1 + max(map(len, re.findall("`+", line)), default=0))
    padding = " " * ("`" in line)
    return f"{fence}{padding}{line}{padding}{fence}"
