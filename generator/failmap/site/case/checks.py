"""The rows of the matrix: what each version did on each check."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from failmap.forms.registry import form_of_record
from failmap.model.archive import role_of
from failmap.model.records import Alone, Observation, Record, Side, executed
from failmap.model.values import TIMEOUT, show, show_call
from failmap.proof.rules import same_result
from failmap.site.case.values import differing_html, value_html
from failmap.site.theme.text import escape

EFFECTS = ("fixed", "unchanged", "wrong in another way", "newly broken")
LONGEST_SIDE = 600  # of an assertion or a message; a project may have hundreds

_BREAKS = re.compile(r"::|(?<=\w)_(?=[^\W_])")  # where a long name of a test may wrap
_EQUALITY = re.compile(
    r"assert (.+?) (?:==|is(?! not)) .+"
    r"|\S*assert(?:Equals?|Is|\w+(?<!Not)(?<!Greater)(?<!Less)Equal|_equals?)\((.+?), .+",
    re.DOTALL,
)
_LITERAL_OR_EXPECTED = re.compile(
    r"""-?[\d.]+|[rb]?(".*"|'.*')|None|True|False|[\[{(][\[\]{}()]*[\]})]|(expect|want)\w*"""
)
_NAME_AGAINST_CALL = re.compile(r"\S*assert\w*[ (](?!res|actual|got|out)\w+(,| ==| is) (\w+\.)*[a-z_]\w*\(")
_AS_EXPECTED = Markup('<span class="same">as expected</span>')
_VARIES = Markup('<span class="same">fails, with a message or values that vary between runs</span>')


@dataclass(slots=True)
class Result:
    """What one version gave for one check."""

    passed: bool
    observed: Markup  # the value, or why a test failed
    effect: str  # for an attempt, one of EFFECTS, or "" where the check passed before and after
    alone: str = ""  # if the result depends on earlier checks, HTML that says so, and what the check gives alone


class Row(NamedTuple):
    """One check."""

    number: int
    name: Markup
    call: Markup | None
    expected: Markup  # empty for a test, which has no one expected value
    size: int  # how much there is to read
    results: dict[str, Result]  # by the name of the version


def rows_of(record: Record) -> list[Row]:
    """A row for each check, in the order in which they ran."""
    runs = {name: run["observations"] for name, run in executed(record).items()}
    attempts = {name for name in runs if role_of(name) == "attempt"}
    alone = {(row["version"], row["check"]): row for row in record["recorded"].get("alone", ())}
    with_values, language = form_of_record(record).expects_values, record.get("language", "python")
    rows = []
    for index, first in enumerate(runs["failure"]):
        call = show_call(record["entry"], first["args"]) if "args" in first else ""
        expected = show(first["expected"]) if with_values else ""
        expected_html = value_html(expected) if with_values else Markup()
        results = {}
        for name, observations in runs.items():
            seen = observations[index]
            value = _actual(seen, expected, expected_html) if with_values else _why_it_failed(seen, language)
            if {"version": name, "check": seen["check"]} in record["recorded"].get("varies", ()):
                value = _VARIES
            by_itself = alone.get((name, seen["check"]))
            note = _alone_note(by_itself, with_values) if by_itself else ""
            effect = _effect(first, seen, record["tolerance"]) if name in attempts else ""
            results[name] = Result(seen["passed"], value, effect, note)
        size = _size(call + expected) if with_values else _size_of_test(first)
        name_html = Markup(_BREAKS.sub(r"\g<0><wbr>", escape(first["check"])))
        rows.append(Row(index + 1, name_html, value_html(call) if call else None, expected_html, size, results))
    return rows


def labelled_sides(seen: Observation, language: str) -> list[tuple[str, Markup]]:
    """The two sides of a failed assertion, if it has two, each with its label. The actual one comes first."""
    left, right = seen["actual"], seen["expected"]
    if seen["passed"] or not isinstance(left, str) or not isinstance(right, str):
        return []
    both = differing_html(left, right, LONGEST_SIDE), differing_html(right, left, LONGEST_SIDE)
    match _expected_side(seen) if language == "python" else "right":  # other languages' runners say which is which
        case "left":
            return [("Actual", both[1]), ("Expected", both[0])]
        case "right":
            return [("Actual", both[0]), ("Expected", both[1])]
    return [("Left side", both[0]), ("Right side", both[1])]


def _expected_side(seen: Observation) -> Side | None:
    """Which side of a failed Python assertion is the expected one, or None if that is unclear.

    The run may have recorded it. Otherwise it is the right of an equality, unless the left is a literal or has a name
    such as `expected`. Where a plain name is compared with a call, it could be either.
    """
    if "expected_side" in seen:
        return seen["expected_side"]
    if not (equality := _EQUALITY.fullmatch(seen.get("statement") or "")):
        return None
    if _LITERAL_OR_EXPECTED.fullmatch(equality[1] or equality[2]):
        return "left"
    return None if _NAME_AGAINST_CALL.match(equality[0]) else "right"


def _actual(seen: Observation, expected: str, expected_html: Markup) -> Markup:
    actual = show(seen["actual"])
    if actual == expected:
        return expected_html if len(actual) <= 60 else _AS_EXPECTED
    return value_html(actual) if seen["passed"] else differing_html(actual, expected)


def _why_it_failed(seen: Observation, language: str) -> Markup:
    if seen["passed"]:
        return Markup()
    if both := [side for _, side in labelled_sides(seen, language)]:
        return Markup('{} <span class="same">against</span> {}').format(*both)
    if seen["actual"] == TIMEOUT:
        return value_html(show(TIMEOUT))
    return value_html(seen.get("message") or "fails", longest=LONGEST_SIDE)


def _alone_note(alone: Alone, with_values: bool) -> Markup:
    outcome = "passes" if alone["passed"] else "fails"
    if with_values or alone["actual"] == TIMEOUT:
        outcome = f"{outcome}: {value_html(show(alone['actual']))}"
    elif not alone["passed"] and isinstance(alone["actual"], str):
        outcome = f"fails, with {value_html(alone['actual'], longest=LONGEST_SIDE)} on the left"
    return Markup(f'<div class="alone">This depends on earlier checks. Alone, it {outcome}</div>')


def _effect(before: Observation, after: Observation, tolerance: float | None) -> str:
    if after["passed"]:
        return "" if before["passed"] else "fixed"
    if before["passed"]:
        return "newly broken"
    return "unchanged" if same_result(before, after, tolerance) else "wrong in another way"


def _size(written: str) -> int:
    """A digit costs a reader as much as three letters do."""
    return len(written) + 2 * sum(map(written.count, "0123456789"))


def _size_of_test(seen: Observation) -> int:
    """Two sides say more than a message does, so a test without them counts as long."""
    written = f"{seen.get('statement')}{seen['actual']}{seen['expected']}"
    return _size(written) + (0 if isinstance(seen["actual"], str) else LONGEST_SIDE)
