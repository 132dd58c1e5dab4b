"""The prompt and the rows of a project."""

import json
from collections.abc import Iterator

from failmap.forms.project.bundle import trees_of
from failmap.forms.project.relevant_code import MOST_TESTS, ShownFile, failing_tests, relevant_code
from failmap.forms.prompts import DatasetRow, PromptStyle, fenced, pair_rows, writable
from failmap.model.decoding import text_of
from failmap.model.records import Case, Record, executed

LONGEST_MESSAGE = 600  # characters of a test's failure


def project_rows(case: Case, style: PromptStyle) -> Iterator[DatasetRow]:
    record, tree = case.record, trees_of(case)["failure"]
    excerpts = relevant_code(case, with_tests=style == "full")
    prompt = project_prompt(record, excerpts, style)
    files = {path: text_of(tree[path]) for path in excerpts}
    yield task_row(record, prompt, files)
    yield from pair_rows(prompt, {name: version["diff"] for name, version in executed(record).items()})


def task_row(record: Record, prompt: str, files: dict[str, str]) -> DatasetRow:
    tests = [row["check"] for row in failing_tests(record)]
    return DatasetRow("projects", {"prompt": prompt, "failing_tests": json.dumps(tests), "files": json.dumps(files)})


def project_prompt(record: Record, files: dict[str, ShownFile], style: PromptStyle) -> str:
    """Any contract, the failing tests unless the style is bare, and the given code."""
    paragraphs = ["This project has a bug. Repair it.\n"]
    if record["contract"]:
        paragraphs.append(f"Contract:\n\n{record['contract']}\n")
    if style == "full":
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
    paragraphs.append(
        "Reply with a unified diff, with the paths above and a few lines of context. Or, for a file that you have seen "
        "whole, give all of its new text in a fence, with its path on the line before. Do not change the tests; "
        "those that pass now must still pass.\n"
    )
    return "\n".join(paragraphs)


def _failures(record: Record, with_messages: bool) -> str:
    failing = failing_tests(record)
    lines = []
    for row in failing[:MOST_TESTS]:
        lines.append(row["check"])
        for detail in filter(None, (row.get("statement"), row.get("message")) if with_messages else ()):
            shortened = detail[:LONGEST_MESSAGE] + " ..." * (len(detail) > LONGEST_MESSAGE)
            lines += [f"    {line}" for line in shortened.splitlines()]
    if failing[MOST_TESTS:]:
        lines.append(f"and {len(failing) - MOST_TESTS:,} more")
    return "These tests fail:\n\n" + fenced(writable("".join(f"{line}\n" for line in lines)), "text")
