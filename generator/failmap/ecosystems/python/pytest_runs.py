"""Reading what `pytest_driver.py` printed."""

import re
import textwrap
from dataclasses import dataclass
from typing import TYPE_CHECKING

import msgspec

from failmap.ecosystems.reports import Report, Status
from failmap.ecosystems.sources import LONGEST_STATEMENT
from failmap.model.decoding import text_of
from failmap.model.records import Side
from failmap.sandbox.jobs import Job, Outcome
from failmap.sandbox.results import NoResult, Reason, read_json
from failmap.trees.definitions import parse
from failmap.trees.tree import Tree

if TYPE_CHECKING:
    from tree_sitter import Node


@dataclass(frozen=True)
class _Row:
    """What the driver says of one test."""

    test: str
    status: Status
    message: str | None = None
    exception: str | None = None
    statement: str | None = None
    sides: tuple[str, str] | None = None
    from_assert: bool = False  # the sides are those of the last comparison that failed in an `assert`
    raised_at: tuple[str, int] = ("", 0)
    decided_at: tuple[str, int] = ("", 0)
    missing: str | None = None
    refused: str | None = None
    parameters: tuple[tuple[str, str], ...] = ()
    expected_side: Side | None = None


@dataclass(frozen=True)
class _Printed:
    code: int  # pytest's exit code, if it ended in an unusual way
    rows: list[_Row]


def read_run(tree: Tree, job: Job, outcome: Outcome) -> list[Report]:
    """A report for each test that ran. Raises NoResult if pytest could not start."""
    try:
        printed = msgspec.convert(read_json(outcome, job, wrapping=4), _Printed)
    except msgspec.ValidationError:
        raise NoResult("wrote over the results of its tests") from None
    if printed.code and not any(row.status == "error" for row in printed.rows):
        if missing := re.findall(r"No module named '([\w.]+)'", outcome.errors):
            return [Report("", "error", f"No module named '{missing[-1]}'", missing=missing[-1])]
        raise _not_started(printed.code, outcome.errors)
    return [_report(row, tree) for row in printed.rows]


def _report(row: _Row, tree: Tree) -> Report:
    (file, line), sides = row.raised_at, row.sides
    if sides and row.from_assert and not _is_comparison(_statement_at(tree, file, line)):
        sides = None  # in `assert a == b or c`, or in a plain `raise AssertionError`, that comparison decided nothing
    actual, expected = sides or (None, None)
    statement = row.statement or _statement_text(tree, *row.decided_at)
    return Report(
        row.test,
        row.status,
        row.message,
        statement,
        actual,
        expected,
        row.exception,
        file,
        line,
        row.missing,
        row.refused,
        row.decided_at[1],
        row.parameters,
        row.expected_side,
    )


def _statement_at(tree: Tree, path: str, line: int) -> "Node | None":
    """The innermost statement that spans a line."""
    node, statement = parse(path, tree.get(path, b"")), None
    while node is not None:
        statement = node if node.type.endswith(("_statement", "_definition")) else statement
        spanning = (child for child in node.named_children if child.start_point.row < line <= child.end_point.row + 1)
        node = next(spanning, None)
    return statement


def _is_comparison(statement: "Node | None") -> bool:
    node = statement.named_children[0] if statement and statement.type == "assert_statement" else None
    while node and node.type == "parenthesized_expression":
        node = next(child for child in node.named_children if not child.is_extra)
    return node is not None and node.type == "comparison_operator"


def _statement_text(tree: Tree, path: str, line: int) -> str | None:
    """The statement at a line, as it is written. Of a loop or a condition, only the line itself."""
    if not (node := _statement_at(tree, path, line)):
        return None
    is_compound = node.type == "decorated_definition" or any(child.type == "block" for child in node.children)
    whole = not is_compound or node.type == "with_statement"  # such as `with pytest.raises`
    first, last = (node.start_point.row + 1, _last_line(node)) if whole else (line, line)
    return textwrap.dedent("\n".join(text_of(tree[path]).split("\n")[first - 1 : last][:LONGEST_STATEMENT])).rstrip()


def _last_line(node: "Node") -> int:
    """A block's node also spans the comments that follow its last statement."""
    while code := [child for child in node.children if not child.is_extra]:
        node = code[-1]
    return node.end_point.row + 1


def _not_started(code: int, errors: str) -> NoResult:
    """pytest explains itself on its error stream when its options, its test IDs or a conftest.py are wrong."""
    lines = (re.sub(r"^E ", "", line).strip() for line in errors.splitlines())
    said = [line.replace("tree/", "") for line in lines if "error" in line.lower()]
    said = [line for line in said if not line.startswith("ERROR: could not load")] or said  # which follows the cause
    why = said[-1] if said else f"pytest ended with {f'the signal {-code}' if code < 0 else f'exit code {code}'}"
    hint = "Check `tests`, `path` and `requires`, and pytest's settings. `failmap checkout` lets you try by hand."
    return NoResult(f"could not run its tests: {why[:400]}", Reason.CRASHED, hint=hint)
