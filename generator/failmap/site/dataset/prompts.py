"""What a model is asked. A prompt never has the title or the notes, for they give the cause away."""

import re
from typing import Literal

from failmap.model.records import Observation, Record, executed
from failmap.model.values import show, show_call
from failmap.site.dataset.relevant_code import MOST_TESTS, ShownFile, failing_tests

PromptStyle = Literal["full", "bare"]

LONGEST_MESSAGE = 600  # characters of a test's failure


def function_prompt(record: Record, style: PromptStyle) -> str:
    """The contract, the failing function and, unless the style is bare, the variant's checks."""
    entry, failure = record["entry"], executed(record)["failure"]
    tolerance = f" Floats may be off by {record['tolerance']:g}." if record["tolerance"] else ""
    checks = "".join(f"{_check(entry, row)}\n" for row in failure["observations"])
    demand = f"It must pass these checks, and others like them.{tolerance}\n\n{_fenced(checks, 'text')}\n"
    return (
        f"The Python function `{entry}` breaks its contract. Repair it.\n\n"
        f"Contract:\n\n{record['contract']}\n\n"
        f"Code:\n\n{_fenced(failure['function'] or '', 'python')}\n"
        f"{demand if style == 'full' else ''}"
        f"Reply with the whole corrected code. Keep the name `{entry}` and its parameters, "
        f"and use only the standard library.{tolerance if style == 'bare' else ''}\n"
    )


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
            extent = "" if file.is_whole else f", lines {excerpt.first_line} to {last_line} of {file.lines}"
            paragraphs.append(f"`{path}`{extent}:\n\n{_fenced(excerpt.text, '')}")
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
    return "These tests fail:\n\n" + _fenced(_writable("".join(f"{line}\n" for line in lines)), "text")


def _check(entry: str, row: Observation) -> str:
    name, expected = " ".join(row["check"].split()), show(row["expected"])
    if "args" not in row:
        return f"{_writable(name)}: {expected}"
    returns = not (isinstance(row["expected"], dict) and row["expected"].keys() & {"$raised", "$timeout"})
    return f"{show_call(entry, row['args'])} {'== ' * returns}{expected}  # {name}"


def _writable(text: str) -> str:
    """A program may print half of a surrogate pair, which no loader can read."""
    return text.encode(errors="backslashreplace").decode()


def _fenced(text: str, language: str) -> str:
    mark = "`" * max([3, *(len(run) + 1 for run in re.findall("`{3,}", text))])
    return f"{mark}{language}\n{text}{mark}\n"
