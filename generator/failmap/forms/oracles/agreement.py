"""Comparing the checks and the repair with the oracle."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from failmap.archive.folder import Folder
from failmap.forms.oracles.checks import is_drawn
from failmap.forms.oracles.consult import Answer, Consultation
from failmap.forms.oracles.hidden import Exploration, is_fair
from failmap.forms.single_file.calls import CallSample, results
from failmap.forms.single_file.family import ProgramFamily
from failmap.harness.v1 import same
from failmap.model.archive import Check
from failmap.model.problems import Problem
from failmap.model.values import identity, show, show_call
from failmap.sandbox.runs import Task

MORE_EXAMPLES = 2  # of a disagreement, after the smallest


@dataclass(frozen=True)
class Agreement:
    """The inputs on which the repair and the oracle agree, and what is wrong with the rest."""

    drawn: list[CallSample] = field(default_factory=list)
    widened: list[CallSample] = field(default_factory=list)  # without the large ones
    large: list[CallSample] = field(default_factory=list)  # on which a right but slower answer may run out of time
    problems: list[Problem] = field(default_factory=list)


def compare(
    folder: Folder, family: ProgramFamily, checks: Sequence[Check], oracle: Consultation, exploration: Exploration
) -> Task[Agreement]:
    """The oracle must have been asked about the checks first, and in their order."""
    problems = list(_check_problems(folder, family, checks, oracle.asked))
    problems += _invalid_draws(folder, family, oracle, exploration)
    drawn = sorted((row for row in oracle.drawn if not row.refusal), key=lambda row: len(identity(row.args)))
    got = yield from results(folder, family, family.repair, [row.args for row in drawn])
    widened = [(candidate, answer) for candidate, answer in oracle.widened if is_fair(family, candidate)]
    rows = [(row.args, result, row.expected) for row, result in zip(drawn, got, strict=False)]
    rows += [(candidate.args, candidate.result, answer) for candidate, answer in widened]
    problems += _disagreement(folder, family, list({identity(row[0]): row for row in rows}.values()))
    return Agreement(
        drawn=[CallSample(row.args, row.expected) for row in oracle.drawn],
        widened=[CallSample(candidate.args, answer) for candidate, answer in widened if not candidate.large],
        large=[CallSample(candidate.args, answer) for candidate, answer in widened if candidate.large],
        problems=problems,
    )


def _check_problems(
    folder: Folder, family: ProgramFamily, checks: Sequence[Check], asked: list[Answer]
) -> Iterator[Problem]:
    for check, answer in zip(checks, asked, strict=False):
        if answer.refusal:
            message = f'"{check.name}" calls {show_call(family.entry, check.args, 200)}, but {answer.refusal}'
        elif not same(answer.expected, check.expected, family.tolerance):
            message = f'"{check.name}" expects {show(check.expected, 200)}, but the oracle gives '
            message += show(answer.expected, 200)
        else:
            continue
        hint = "Correct whichever is wrong" + (", and run `failmap draw` again." if is_drawn(check) else ".")
        yield Problem(message, hint, folder.path_of(check.file), check.line)


def _invalid_draws(
    folder: Folder, family: ProgramFamily, oracle: Consultation, exploration: Exploration
) -> Iterator[Problem]:
    refused = [(row.args, row.refusal) for row in oracle.drawn if row.refusal]
    refused = refused or [(args, "valid() refuses it") for args in exploration.invalid_draws]
    if refused:
        args, refusal = min(refused, key=lambda row: len(identity(row[0])))
        message = f"inputs(rng) draws {show_call(family.entry, args, 300)}, but {refusal}"
        yield Problem(message, "Make both follow the contract.", folder.path_of("oracle.py"), 1)


def _disagreement(folder: Folder, family: ProgramFamily, rows: list[tuple[list[Any], Any, Any]]) -> Iterator[Problem]:
    """Each row has an input, the repair's result and the oracle's."""
    wrong = sorted((row for row in rows if not same(*row[1:], family.tolerance)), key=lambda row: len(identity(row[0])))
    if wrong:
        examples = [
            f"for {show_call(family.entry, args, 300)} they give {show(result, 200)} and {show(answer, 200)}"
            for args, result, answer in wrong[:: -(-len(wrong) // (1 + MORE_EXAMPLES))]
        ]
        message = f"the repair and the oracle disagree on {len(wrong)} of {len(rows)} inputs: {'; '.join(examples)}"
        hint = "Correct whichever is wrong. If an input is outside the contract, tighten valid() or inputs(rng)."
        yield Problem(message, hint, folder.path_of("repair.py"), 1)
