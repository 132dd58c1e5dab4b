"""A value as HTML: folded if it is long, marked where it is wrong, and with its spaces visible."""

import re
from collections.abc import Sequence

from markupsafe import Markup

from failmap.site.case.words import Range, changed_parts
from failmap.site.theme.text import escape, printable

FOLD_VALUE = 160
LONGEST_VALUE = 4000  # the rest is in case.json

_STRING = re.compile(r"""'(?:[^'\\\n]++|\\.)*+'|"(?:[^"\\\n]++|\\.)*+\"""")
_EASILY_MISSED = re.compile(r"(?<=\A.) +| +(?=.\Z)|  +")  # within a string: at its start, at its end, or several
_SPACE = "\x00"  # stands for such a space until the text is escaped; `printable` leaves none of its own


def value_html(text: str, marks: Sequence[Range] = (), longest: int = LONGEST_VALUE) -> Markup:
    """Show a value.

    Args:
        text: The value as a programmer would write it.
        marks: The characters to pick out.
        longest: How many characters the page has at most.
    """
    if not marks and len(text) <= FOLD_VALUE:
        return Markup(f"<code>{inline(text)}</code>")
    kept = _note_spaces(text[:longest])
    parts, end = [], 0
    for start, stop in marks:
        parts += [_html(kept[end:start]), "<mark>", _html(kept[start:stop]), "</mark>"]
        end = stop
    whole = f"<code>{''.join(parts)}{_html(kept[end:])}</code>"
    if len(text) <= FOLD_VALUE:
        return Markup(whole)
    if len(text) > longest:
        whole += f' <span class="same">and {len(text) - longest:,} more characters, in the JSON</span>'
    start = max(marks[0][0] - 30, 0) if marks else 0
    preview = ("…" if start else "") + _html(kept[start : start + 80])
    summary = f'<summary><code>{preview}…</code><span class="sr"> The whole value</span></summary>'
    return Markup(f'<details class="value">{summary}{whole}</details>')


def differing_html(text: str, other: str, longest: int = LONGEST_VALUE) -> Markup:
    """Show a value with a mark where it departs from another. A short one is read at a glance, and gets none."""
    return value_html(text, changed_parts(other[:longest], text[:longest]) if len(text) >= 10 else (), longest)


def inline(text: str) -> str:
    """A short value's HTML, with no element around it."""
    return _html(_note_spaces(text)) if "'" in text or '"' in text else escape(text)


def _note_spaces(text: str) -> str:
    def in_string(string: re.Match[str]) -> str:
        return _EASILY_MISSED.sub(lambda spaces: _SPACE * len(spaces[0]), string[0])

    return _STRING.sub(in_string, printable(text))


def _html(text: str) -> str:
    return escape(text).replace(_SPACE, "<span class=space> </span>")
