"""What the forms' prompts and rows share. A prompt never has the title or the notes, which give the cause away."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from failmap.model.archive import role_of

PromptStyle = Literal["full", "bare", "located", "report"]
"""What a prompt shows. "bare" leaves out the checks, "located" adds where a project's fix is, and "report" leaves out a
project's tests and code."""

WITH_CHECKS = ("full", "located")
LEFT_OUT = "left out"  # in place of a part: the case has no task, and the row has the `reason`


class DatasetRow(NamedTuple):
    """One line of one part of the dataset."""

    part: str
    columns: dict[str, str]


def pair_rows(prompt: str, answers: dict[str, str]) -> Iterator[DatasetRow]:
    """`answers` has each version's answer to the prompt. Standalone programs may differ only outside theirs."""
    for name, answer in answers.items():
        if role_of(name) == "attempt" and answer != answers.get("repair", answer):
            yield DatasetRow(
                "pairs", {"prompt": prompt, "chosen": answers["repair"], "rejected": answer, "attempt": name}
            )


def writable(text: str) -> str:
    """A program may print half of a surrogate pair, which no loader can read."""
    return text.encode(errors="backslashreplace").decode()


def fenced(text: str, language: str) -> str:
    mark = "`" * max([3, *(len(run) + 1 for run in re.findall("`{3,}", text))])
    return f"{mark}{language}\n{text}{mark}\n"
