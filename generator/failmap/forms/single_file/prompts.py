"""The prompt and the rows of a case whose code is a Python function."""

import json
from collections.abc import Iterator

from failmap.forms.prompts import WITH_CHECKS, DatasetRow, PromptStyle, fenced, pair_rows, writable
from failmap.model.records import Case, Observation, Record, executed
from failmap.model.values import show, show_call


def function_rows(case: Case, style: PromptStyle) -> Iterator[DatasetRow]:
    record = case.record
    failure = executed(record)["failure"]
    checks = [
        {"name": row["check"], "args": row["args"], "expected": row["expected"]} for row in failure["observations"]
    ]
    task = {"entry_point": record["entry"], "failure": failure["function"] or "", "checks": json.dumps(checks)}
    yield DatasetRow("repair", {"prompt": function_prompt(record, style), **task})
    yield from function_pairs(case, style)


def function_pairs(case: Case, style: PromptStyle) -> Iterator[DatasetRow]:
    code = {name: version["function"] for name, version in executed(case.record).items() if version["function"]}
    if "failure" in code:  # a standalone program need not have an entry function
        yield from pair_rows(function_prompt(case.record, style), code)


def function_prompt(record: Record, style: PromptStyle) -> str:
    """The contract, the failing function and, if the style has them, the variant's checks."""
    entry, failure = record["entry"], executed(record)["failure"]
    tolerance = f" Floats may be off by {record['tolerance']:g}." if record["tolerance"] else ""
    checks = "".join(f"{_check(entry, row)}\n" for row in failure["observations"])
    demand = f"It must pass these checks, and others like them.{tolerance}\n\n{fenced(checks, 'text')}\n"
    return (
        f"The Python function `{entry}` breaks its contract. Repair it.\n\n"
        f"Contract:\n\n{record['contract']}\n\n"
        f"Code:\n\n{fenced(failure['function'] or '', 'python')}\n"
        f"{demand if style in WITH_CHECKS else ''}"
        f"Reply with the whole corrected code. Keep the name `{entry}` and its parameters, "
        f"and use only the standard library.{tolerance if style not in WITH_CHECKS else ''}\n"
    )


def _check(entry: str, row: Observation) -> str:
    name, expected = " ".join(row["check"].split()), show(row["expected"])
    if "args" not in row:
        return f"{writable(name)}: {expected}"
    returns = not (isinstance(row["expected"], dict) and row["expected"].keys() & {"$raised", "$timeout"})
    return f"{show_call(entry, row['args'])} {'== ' * returns}{expected}  # {name}"
