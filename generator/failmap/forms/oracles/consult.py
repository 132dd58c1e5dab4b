"""Asking a family's oracle, which runs confined like any program but may import installed packages."""

import ast
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from failmap.archive.folder import Folder
from failmap.forms.oracles import asking, counting, drawing
from failmap.forms.oracles.asking import ask_known, ask_widened
from failmap.forms.oracles.hidden import Candidate
from failmap.forms.oracles.programs import WARM_UP, defined_names, embed_with
from failmap.forms.single_file.family import ProgramFamily
from failmap.model.archive import ROLES
from failmap.model.problems import FailmapError, Problem
from failmap.model.values import TIMEOUT, show, tag_of
from failmap.sandbox.jobs import Job, Outcome, python_job
from failmap.sandbox.results import NoResult, read_json
from failmap.sandbox.runs import Task
from failmap.trees.python_syntax import parse_python

DRAWS = 500
CPU_SECONDS = 120

_BEYOND_IT = [TIMEOUT, *({"$raised": name} for name in ("NotImplementedError", "OverflowError", "RecursionError"))]


def _consult(source: str, calls: Any, draws: int, widened: Any) -> None:
    ask_known(vars(sys.modules["__main__"]), calls, draws)
    ask_widened(source, widened)


_CONSULT = embed_with(_consult, counting, drawing, asking)


@dataclass(frozen=True)
class Answer:
    """What the oracle says of one input."""

    args: list[Any]
    expected: Any
    refusal: str | None = None  # why the input is outside the contract, if it is


@dataclass(frozen=True)
class Consultation:
    asked: list[Answer] = field(default_factory=list)  # to each call, in order
    drawn: list[Answer] = field(default_factory=list)  # distinct, in the order drawn
    widened: list[tuple[Candidate, Any]] = field(default_factory=list)  # those that it could answer, with the answer
    missing: str | None = None  # the package without which the oracle could not answer


def consult(
    folder: Folder, family: ProgramFamily, calls: list[list[Any]], widened: Sequence[Candidate] = (), draws: int = DRAWS
) -> Task[Consultation]:
    """Ask the family's oracle for the right results.

    Args:
        folder: The family's folder.
        family: A family that has an oracle.
        calls: Arguments that it must answer.
        widened: Inputs that it may give up on, since a brute-force search cannot count to 10**18.
        draws: How many inputs of its own it draws and answers.

    Raises:
        FailmapError: If the oracle is broken.
    """
    text, path = family.oracle or "", folder.path_of("oracle.py")
    parse_python(text, path)
    if "expected" not in defined_names(text):
        raise FailmapError(Problem('there is no function "expected"', "Define expected(*args).", path, 1))
    widened = sorted(widened, key=lambda candidate: candidate.large)
    call = f"_consult({text!a}, {calls!a}, {draws}, {[(each.args, each.large) for each in widened]!a})"
    options = {"packages": True, "whole_output": True, "driver": _CONSULT, "warm_up": f"{WARM_UP}, inspect"}
    job = python_job(f"{text}\n\n{_CONSULT}\n\n{call}\n", "oracle.py", CPU_SECONDS, idle_seconds=60, **options)
    [outcome] = yield [job]
    try:
        return _read(outcome, job, widened)
    except NoResult as reason:
        missing = re.search(r"^ModuleNotFoundError: No module named '([^'.]+)", outcome.errors, re.MULTILINE)
        if missing and missing[1] in ROLES:
            problem = Problem(f"the oracle imports {missing[1]}.py", "Answer independently.", path, 1)
            raise FailmapError(problem) from None
        if missing:
            return Consultation(missing=missing[1])
        raise FailmapError(reason.problem("the oracle", path, text.count("\n"))) from None


def authority(family: ProgramFamily) -> str | None:
    """What the oracle says that it is: the first line of its docstring."""
    docstring = ast.get_docstring(parse_python(family.oracle or ""))
    return docstring.partition("\n")[0] if docstring else None


def _read(outcome: Outcome, job: Job, widened: Sequence[Candidate]) -> Consultation:
    """The oracle may print what it likes between the lines that count, and the last line may be cut short."""

    def decode(text: str) -> Any:
        return read_json(replace(outcome, output=text, exit_code=0, limit=None), job, wrapping=4)

    lines = outcome.output.split("\n")[:-1]
    if outcome.exit_code > 0 or not (known := [line for line in lines if line.startswith('{"$known": ')]):
        raise NoResult.from_end(outcome, job)
    asked, drawn = ([Answer(*row) for row in rows] for rows in decode(known[-1])["$known"])
    if drawn and all(tag_of(answer.expected) == "$raised" for answer in drawn):
        raise NoResult(f"raises on every drawn input, such as {show(drawn[0].args, 200)}")
    rows = decode("[" + ",".join(line for line in lines if line.startswith('{"$answer": ')) + "]")
    pairs = [(candidate, row["$answer"]) for candidate, row in zip(widened, rows, strict=False)]
    answered = [(each, answer) for each, answer in pairs if answer not in _BEYOND_IT or answer == each.result]
    return Consultation(asked, drawn, answered)
