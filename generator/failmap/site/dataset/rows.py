"""A case's rows of the dataset."""

import json
from collections.abc import Callable, Iterator
from typing import NamedTuple

from failmap.model.archive import FormName, role_of
from failmap.model.records import Case, executed
from failmap.sandbox.cache import pack
from failmap.site.dataset.columns import COLUMNS as COLUMNS
from failmap.site.dataset.columns import KEYS as KEYS
from failmap.site.dataset.columns import SITE_COLUMNS as SITE_COLUMNS
from failmap.site.dataset.prompts import PromptStyle, function_prompt, project_prompt
from failmap.site.dataset.relevant_code import failing_tests, relevant_code
from failmap.site.view import FamilyView
from failmap.trees.diffs import text_of, trees_of


class Row(NamedTuple):
    """One line of one part of the dataset."""

    part: str
    columns: dict[str, str]


def case_rows(case: Case, prompt: PromptStyle = "full") -> list[Row]:
    """The rows that one case gives: its task, if it can be graded, and a pair for each attempt, if its repair is shown.

    Args:
        case: The record. A project's needs its bundle's files too.
        prompt: "bare" leaves the checks out of the prompt.

    Returns:
        The rows, with every column but the `SITE_COLUMNS`.
    """
    record = case.record
    shared = {
        "task_id": record["id"],
        "family": record["family"],
        "topic": record["topic"],
        "tags": json.dumps(record["tags"]),
        "license": record["license"] or "",
        "credit": record["credit"] or "",
        "digest": record["digest"],
        "language": record.get("language", "python"),
    }
    return [Row(part, shared | own) for part, own in _ROWS_BY_FORM[record["form"]](case, prompt)]


def view_rows(view: FamilyView, prompt: PromptStyle = "full") -> list[Row]:
    """The rows of all of a family's cases."""
    return [row for case in view.cases for row in case_rows(case, prompt)]


def family_rows(view: FamilyView, prompt: PromptStyle = "full") -> bytes:
    """`view_rows`, as the cache holds them."""
    return pack(view_rows(view, prompt))


def _function_rows(case: Case, style: PromptStyle) -> Iterator[Row]:
    record = case.record
    failure = executed(record)["failure"]
    checks = [
        {"name": row["check"], "args": row["args"], "expected": row["expected"]} for row in failure["observations"]
    ]
    task = {"entry_point": record["entry"], "failure": failure["function"] or "", "checks": json.dumps(checks)}
    yield Row("repair", {"prompt": function_prompt(record, style), **task})
    yield from _function_pairs(case, style)


def _function_pairs(case: Case, style: PromptStyle) -> Iterator[Row]:
    code = {name: version["function"] for name, version in executed(case.record).items() if version["function"]}
    if "failure" in code:  # a standalone program need not have an entry function
        yield from _pairs(function_prompt(case.record, style), code)


def _project_rows(case: Case, style: PromptStyle) -> Iterator[Row]:
    record, tree = case.record, trees_of(case)["failure"]
    excerpts = relevant_code(case, with_tests=style == "full")
    prompt = project_prompt(record, excerpts, style)
    files = {path: text_of(tree[path]) for path in excerpts}
    tests = [row["check"] for row in failing_tests(record)]
    yield Row("projects", {"prompt": prompt, "failing_tests": json.dumps(tests), "files": json.dumps(files)})
    yield from _pairs(prompt, {name: version["diff"] for name, version in executed(record).items()})


def _pairs(prompt: str, answers: dict[str, str]) -> Iterator[Row]:
    """`answers` has each version's answer to the prompt. Standalone programs may differ only outside theirs."""
    for name, answer in answers.items():
        if role_of(name) == "attempt" and answer != answers.get("repair", answer):
            yield Row("pairs", {"prompt": prompt, "chosen": answers["repair"], "rejected": answer, "attempt": name})


_ROWS_BY_FORM: dict[FormName, Callable[[Case, PromptStyle], Iterator[Row]]] = {
    "function": _function_rows,
    "standalone": _function_pairs,
    "project": _project_rows,
}
