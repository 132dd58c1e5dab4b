"""Grading the answers that a family keeps in `answers/right/` and `answers/wrong/`."""

from typing import Any

from failmap.archive.folder import Folder
from failmap.archive.yaml_writer import check_line
from failmap.forms.audit import GradedAnswer
from failmap.forms.function.family import FunctionFamily
from failmap.forms.function.judge import judge_files
from failmap.forms.judge import CannotJudge, Judgement
from failmap.forms.oracles.hidden import HiddenChecks
from failmap.forms.single_file.calls import CallSample, smallest_first
from failmap.model.archive import Check
from failmap.model.problems import FailmapError, Problem
from failmap.model.values import identity, show_call
from failmap.sandbox.runs import Task


def answer_files(folder: Folder) -> dict[str, str]:
    """The text of each answer, by its path within the family's folder."""
    return {f"answers/{kind}/{name}": text for kind, files in folder.answers().items() for name, text in files.items()}


def grade_answers(folder: Folder, family: FunctionFamily, hidden: HiddenChecks) -> Task[list[GradedAnswer]]:
    """Grade them as `failmap grade` would, with these hidden checks."""
    judgements = yield from _judge(folder, family, hidden, answer_files(folder))
    return [
        GradedAnswer(file, file.startswith("answers/right/"), found.verdict, found.detail, found.hidden)
        for file, found in judgements.items()
    ]


def exposing_inputs(
    folder: Folder, family: FunctionFamily, files: list[str], samples: list[CallSample], large: list[CallSample]
) -> Task[dict[str, CallSample]]:
    """For those of the answers that get a sample wrong, the smallest such sample."""
    shown = {identity(check.args) for check in family.distinct_checks()}
    ordered = [each for group in (samples, large) for each in smallest_first(group) if identity(each.args) not in shown]
    if not ordered or not files:
        return {}
    hidden = HiddenChecks([Check("drawn", *sample) for sample in ordered], large=min(len(large), len(ordered)))
    texts = answer_files(folder)
    judgements = yield from _judge(folder, family, hidden, {file: texts[file] for file in files})
    return {
        file: CallSample(found.check.args, found.check.expected) for file, found in judgements.items() if found.check
    }


def answer_problem(folder: Folder, family: FunctionFamily, answer: GradedAnswer, exposing: list[Any] | None) -> Problem:
    """The problem of an answer with the wrong verdict. `exposing` is an input that would fail it, if one is known."""
    if answer.right:
        message = f"this right answer is graded {answer.verdict}: {answer.detail}"
        hint = "If the contract allows that input and demands that result, the answer is wrong. Otherwise mend the "
        hint += "contract or valid()."
    elif exposing is None:
        message = "this wrong answer passes, and no drawn or widened input exposes it"
        hint = "Make inputs(rng) reach its fault, or write a check for it. If it keeps the contract, it is right."
    else:
        message = f"this wrong answer passes, although it is wrong on {show_call(family.entry, exposing, 200)}"
        hint = "Make inputs(rng) draw more like that, or run `failmap draw` to add it as a check."
    return Problem(message, hint, folder.path_of(answer.file), 1)


def let_through_warning(file: str, exposing: CallSample | None) -> str:
    """The warning about a wrong answer that only hidden checks refute, with a check to publish if one is known."""
    warning = (
        f"{file} passes every published check, so the editor passes it too. Add a check that it fails to case.yaml"
    )
    return f"{warning}:\n    - {check_line(Check('name this input', *exposing))}" if exposing else warning


def _judge(
    folder: Folder, family: FunctionFamily, hidden: HiddenChecks, texts: dict[str, str]
) -> Task[dict[str, Judgement]]:
    try:
        return (yield from judge_files(family, hidden, texts)) if texts else {}
    except CannotJudge as reason:
        problem = Problem(f"its answers cannot be graded: {reason}", "", folder.path_of("case.yaml"), 1)
        raise FailmapError(problem) from None
