"""The one or two checks that the story shows beside each version."""

import ast
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from markupsafe import Markup

from failmap.harness.parsing import parse
from failmap.model.records import Observation, Record, executed
from failmap.model.values import show, to_json
from failmap.site.case.checks import Result, Row
from failmap.site.case.code import TestLines
from failmap.site.case.values import FOLD_VALUE, LONGEST_VALUE, inline
from failmap.site.theme.text import escape

_WORD = re.compile(r"[^\W_]+")
_NUMBER_OR_SYMBOL = re.compile(r"\d+(?:[.:]\d+)*|[^\x00-\x7f]")
_CODE_SPAN = re.compile("`([^`]+)`")
_JSON_STRING = re.compile(r'"((?:[^"\\]|\\.)*)"')
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_COMMON_WORDS = {"a", "an", "and", "are", "as", "at", "by", "for", "from", "in", "is", "it", "of", "on", "the", "to"}


@dataclass(frozen=True)
class ShownCheck:
    """One check on one version."""

    row: Row
    result: Result
    repeated: bool  # whether the example before it was the same check
    # The rest is for a test that failed.
    test: TestLines | None = None
    statement: str | None = None  # where it failed, unless `test` shows that
    line: int | None = None  # of that statement
    sides: list[tuple[str, Markup]] = field(default_factory=list)  # each with its label
    parameters: list[tuple[str, Markup]] = field(default_factory=list)  # each with its name


def _smallest(failing: list[Row]) -> Row:
    """The check with the least to read."""
    return min(failing, key=lambda row: row.size)


def _told_of(record: Record, failing: list[Row]) -> Row:
    """Of some checks that the failure fails, the one that the symptom tells of.

    That is the one with the most words, numbers and quoted strings in common with the symptom, or with the title if
    there is no symptom. Those in its input and results count double those in its name. Of equals it is the first, since
    authors start with the check that they have in mind. If none has anything in common, it is the smallest.
    """
    prose = record["symptom"] or record["title"]
    told = _terms(_THOUSANDS.sub("", prose)) | {f"`{quoted}`" for quoted in _CODE_SPAN.findall(prose)}
    observations = executed(record)["failure"]["observations"]

    def score(row: Row) -> int:
        seen = observations[row.number - 1]
        values = to_json([seen.get("args", []), seen["actual"], seen["expected"]])[:LONGEST_VALUE]
        in_values = _terms(values) | {f"`{string}`" for string in _JSON_STRING.findall(values)}
        in_name = {term for term in _terms(seen["check"]) if not term.isdigit()}  # as in "drawn 3"
        return 2 * len(told & in_values) + len(told & in_name)

    best = max(failing, key=score)
    return best if score(best) else _smallest(failing)


def choose(record: Record, rows: list[Row], is_short: Callable[[Row], bool]) -> dict[str, list[Row]]:
    """The checks to show for each version, by its name.

    The failure gets the one that the symptom tells of. An attempt gets the same and, if it passes that, the smallest
    that it fails. The repair gets whichever was shown last. A long check is shown only for want of others.
    """
    chosen: dict[str, list[Row]] = {}
    last: list[Row] = []
    for name in executed(record):
        failing = [row for row in rows if not row.results[name].passed]
        failing = list(filter(is_short, failing)) or failing
        if not failing:
            last = last[-1:]
        elif name == "failure":
            last = [_told_of(record, failing)]
        else:
            fixed = [row for row in chosen["failure"] if row.results[name].passed]
            last = [*fixed, _smallest(failing)] if fixed else chosen["failure"]
        chosen[name] = last
    return chosen


@lru_cache(maxsize=8)
def parameters_of(function: str, entry: str) -> tuple[str, ...]:
    """The entry function's parameters, if a call could name them all."""
    try:
        body = parse(function).body
    except (SyntaxError, ValueError):  # recorded by a newer Python
        return ()
    found = [node.args for node in body if isinstance(node, ast.FunctionDef) and node.name == entry]
    if not found or found[-1].posonlyargs or found[-1].vararg:
        return ()
    return tuple(parameter.arg for parameter in found[-1].args)


def with_named_arguments(row: Row, entry: str, parameters: tuple[str, ...], seen: Observation) -> Row:
    """The row with its call's arguments named, since the lines shown beside it may not include the signature."""
    values = [show(value) for value in seen.get("args", ())]
    if not 1 < len(values) <= len(parameters) or sum(map(len, values)) > FOLD_VALUE:
        return row
    named = [f"<var>{escape(name)}=</var>{inline(value)}" for name, value in zip(parameters, values, strict=False)]
    return row._replace(call=Markup(f"<code>{escape(entry)}({', '.join(named)})</code>"))


def _terms(text: str) -> set[str]:
    return {*_WORD.findall(text.casefold()), *_NUMBER_OR_SYMBOL.findall(text)} - _COMMON_WORDS
