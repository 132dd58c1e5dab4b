"""The prompt and the rows of a project."""

import json
import re
from collections.abc import Iterable, Iterator

from failmap.forms.project.bundle import trees_of
from failmap.forms.project.folders import FolderForm
from failmap.forms.project.relevant_code import MOST_TESTS, ShownFile, failing_tests, relevant_code
from failmap.forms.prompts import LEFT_OUT, WITH_CHECKS, DatasetRow, PromptStyle, fenced, pair_rows, writable
from failmap.model.decoding import text_of
from failmap.model.records import Case, Excerpt, Observation, Record, executed

LONGEST_MESSAGE = 600  # characters of a test's failure

_WITH_CODE = (
    "Reply with a unified diff, with the paths above and a few lines of context. Or, for a file that you have seen "
    "whole, give all of its new text in a fence, with its path on the line before. Do not change the tests; "
    "those that pass now must still pass.\n"
)
_WITHOUT_CODE = (
    "Find the cause in the project's code, and change that. The tests that show the bug may not be in the project yet. "
    "Those that pass now must still pass. The answer is a unified diff.\n"
)
_DEFINED = re.compile(r"^\+.*?\b(?:def|class|function|func|fn|struct|type|interface) +(\w+)", re.MULTILINE)
_MISSING = re.compile(
    r"(?:(?<!'NoneType' object )has no attribute|cannot import name|keyword argument|No module named) '([\w.]+)'"
    r"|(\w+)\)?'? is not (?:defined|a function|a constructor)"
)


def project_rows(case: Case, style: PromptStyle) -> Iterator[DatasetRow]:
    record, tree = case.record, trees_of(case)["failure"]
    excerpts = {} if style == "report" else relevant_code(case, style)
    prompt = project_prompt(record, excerpts, style)
    tests = (FolderForm().check_source(case, row["check"]) for row in failing_tests(record))
    yield task_row(record, prompt, {path: text_of(tree[path]) for path in excerpts}, style, filter(None, tests))
    yield from pair_rows(prompt, {name: version["diff"] for name, version in executed(record).items()})


def task_row(
    record: Record, prompt: str, files: dict[str, str], style: PromptStyle, tests: Iterable[Excerpt]
) -> DatasetRow:
    """The task, unless its prompt hides tests that use a name which only the repair has."""
    if style not in WITH_CHECKS and (
        names := (_new_names(record) & _words(*(test.text for test in tests))) - _words(prompt)
    ):
        reason = f"its tests use the new name {min(names)}, which the prompt does not give"
        return DatasetRow(LEFT_OUT, {"reason": reason})
    failing = [row["check"] for row in failing_tests(record)]
    if style == "report" and not _report(record):
        return DatasetRow(LEFT_OUT, {"reason": "it has no symptom or contract, and its tests say nothing as they fail"})
    return DatasetRow("projects", {"prompt": prompt, "failing_tests": json.dumps(failing), "files": json.dumps(files)})


def project_prompt(record: Record, files: dict[str, ShownFile], style: PromptStyle, has_code: bool = True) -> str:
    """Any contract, the failing tests if the style has them, and the given files, which may be tests alone."""
    paragraphs = ["This project has a bug. Repair it.\n"]
    if style == "report":
        return "\n".join([*paragraphs, *_report(record), _WITHOUT_CODE])
    if record["contract"]:
        paragraphs.append(f"Contract:\n\n{record['contract']}\n")
    if style in WITH_CHECKS:
        paragraphs.append(_failures(record, with_messages=True))
    elif not record["contract"]:  # something must say what is wrong
        symptom = record["symptom"]
        paragraphs.append(f"Symptom:\n\n{symptom}\n" if symptom else _failures(record, with_messages=False))
    for path, file in files.items():
        for excerpt in file.excerpts:
            last_line = excerpt.first_line + excerpt.text.count("\n") - 1
            extent = "" if file.is_whole else f", lines {excerpt.first_line} to {last_line}"
            extent += f" of {file.lines}" if extent and file.lines else ""
            paragraphs.append(f"`{path}`{extent}:\n\n{fenced(excerpt.text, '')}")
    return "\n".join([*paragraphs, _WITH_CODE if has_code else _WITHOUT_CODE])


def _report(record: Record) -> list[str]:
    """What the curator says is wrong or, failing that, what was seen to go wrong."""
    prose = {"Symptom": record["symptom"], "Contract": record["contract"]}
    if said := [f"{heading}:\n\n{text}\n" for heading, text in prose.items() if text]:
        return said
    seen = ("\n".join(_details(row)) for row in failing_tests(record)[:MOST_TESTS])
    text = "\n\n".join(filter(None, dict.fromkeys(seen)))
    return [f"This goes wrong:\n\n{fenced(writable(text + chr(10)), 'text')}"] if text else []


def _details(row: Observation) -> list[str]:
    details = filter(None, (row.get("statement"), row.get("message")))
    return [detail[:LONGEST_MESSAGE] + " ..." * (len(detail) > LONGEST_MESSAGE) for detail in details]


def _new_names(record: Record) -> set[str]:
    """The names that the repair defines, or that the failure is seen to lack."""
    repair = executed(record).get("repair")
    diff = repair["diff"] if repair else ""
    old = _words(*(line for line in diff.split("\n") if not line.startswith("+")))
    messages = " ".join(row.get("message") or "" for row in failing_tests(record))
    missing = _words(*("".join(groups) for groups in _MISSING.findall(messages)))
    return {name for name in {*_DEFINED.findall(diff), *missing} - old if not name.startswith("__")}


def _words(*texts: str) -> set[str]:
    return {word for text in texts for word in re.findall(r"\w+", text)}


def _failures(record: Record, with_messages: bool) -> str:
    failing = failing_tests(record)
    lines = []
    for row in failing[:MOST_TESTS]:
        lines.append(row["check"])
        for detail in _details(row) if with_messages else ():
            lines += [f"    {line}" for line in detail.splitlines()]
    if failing[MOST_TESTS:]:
        lines.append(f"and {len(failing) - MOST_TESTS:,} more")
    return "These tests fail:\n\n" + fenced(writable("".join(f"{line}\n" for line in lines)), "text")
