"""`grade`."""

from argparse import ArgumentTypeError, Namespace
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from failmap.cli.console import notify, progress, report_problems, say
from failmap.cli.options import Commands, add_jobs, add_scheduler, add_unconfined, command, positive
from failmap.model.problems import Problem
from failmap.model.text import count_of

if TYPE_CHECKING:
    from failmap.grading.comparison import Comparison
    from failmap.grading.scores import Estimate, Score
    from failmap.grading.summary import GradeReport

SHOWN_PARTS = 30  # of a breakdown; the report has them all
SHOWN_PROBLEMS = 5  # for each reason; the results have them all


def add_commands(commands: Commands) -> None:
    grade = command(commands, "grade", _grade, "judge proposed repairs, and say why each one failed")
    grade.add_argument("samples", type=Path, metavar="SAMPLES", help="JSON Lines of task_id and solution or completion")
    grade.add_argument("--out", type=Path, required=True, metavar="RESULTS", help="gets a line for each sample")
    grade.add_argument("--report", type=Path, metavar="FILE", help="also write the summary as a web page")
    grade.add_argument("--k", type=_ks, default=(), metavar="K,...", help="for pass@k (default: 1,5,10,100)")
    grade.add_argument(
        "--by", metavar="KEY", help="score and compare the values of a key of the samples, such as model"
    )
    grade.add_argument(
        "--draws", type=_draws, metavar="N", help="hidden checks for each family (default: 200; 0: none)"
    )
    grade.add_argument("--seed", type=int, metavar="S", help="chooses the hidden checks (default: 0)")
    add_jobs(grade)
    add_scheduler(grade)
    add_unconfined(grade)


def _ks(text: str) -> list[int]:
    return [positive(part.strip()) for part in text.split(",")]


def _draws(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f'"{text}" is not a whole number of 0 or more')
    return int(text)


def _grade(options: Namespace) -> int:
    from failmap.forms.oracles.hidden import DEFAULT_DRAWS, DEFAULT_SEED
    from failmap.grading.grade import grade

    report = grade(
        options.samples,
        out=options.out,
        report=options.report,
        cases=options.cases,
        cache=options.cache,
        k=options.k,
        by=options.by,
        draws=DEFAULT_DRAWS if options.draws is None else options.draws,
        seed=DEFAULT_SEED if options.seed is None else options.seed,
        jobs=options.jobs,
        scheduler=options.scheduler,
        unconfined=options.unconfined,
        progress=progress,
    )
    notify(report.notices)
    say("\n".join(_summary(report)))
    say(f"\nWrote {options.out}{f' and {options.report}' if options.report else ''}.")
    for problem in _first_problems(report):
        report_problems([problem])
    return 1 if report.problems else 0


def _first_problems(report: "GradeReport") -> Iterator[Problem]:
    """A few of each kind, with each hint once."""
    for reason, problems in report.ungraded.items():
        shown = problems[:SHOWN_PROBLEMS]
        for problem, following in zip(shown, [*shown[1:], None], strict=True):
            yield replace(problem, hint="") if following and following.hint == problem.hint else problem
        if len(problems) > len(shown):
            yield Problem(f"In all, {len(problems):,} lines {reason.value}. The results list them.")


def _summary(report: "GradeReport") -> Iterator[str]:
    overall = report.overall
    left_out = f" Ungraded, and left out of the scores: {len(report.problems):,}." if report.problems else ""
    yield (
        f"Graded {count_of(overall.answers, 'answer')} to {count_of(overall.tasks, 'task')} "
        f"in {count_of(overall.groups, 'evaluation group')}.{left_out}"
    )
    if not overall.answers:
        return
    lacking = len(report.no_hidden_checks)
    but = f", but none in {count_of(lacking, 'family', 'families')}" if lacking else ""
    yield f"Hidden checks: {f'{report.draws:,} draws a family (seed {report.seed}){but}' if report.draws else 'none'}."
    yield f"Intervals resample by {overall.resampled_by}."
    if report.comparison:
        yield from _comparison(report.comparison)
        yield "\nAll together:"
    yield ""
    for k, estimate in overall.pass_at.items():
        yield f"  {f'pass@{k}':<18}{_estimate(estimate)}"
    yield ""
    for verdict, number in overall.verdicts.items():
        yield f"  {verdict:<18}{number / overall.answers:>6.1%}  {number:,}"
    yield from _breakdown("topic", report.by_topic)
    yield from _breakdown("tag", report.by_tag)


def _comparison(comparison: "Comparison") -> Iterator[str]:
    width = max(14, *map(len, comparison.scores))
    yield f"\nBy {comparison.key}, each on its own tasks:"
    for value, score in comparison.scores.items():
        for k, estimate in score.pass_at.items():
            name, tasks = (value, count_of(score.tasks, "task") + _unit(score)) if k == 1 else ("", "")
            yield f"  {name:<{width}}  {f'pass@{k}':<9}{_estimate(estimate):<32}  {tasks}".rstrip()
    if len(comparison.scores) > 1:
        yield "\nDifferences in pass@1, on shared tasks:" if comparison.differences else "\nThey share no task."
    for difference in comparison.differences:
        gap, (low, high) = difference.pass_at_1.value, difference.pass_at_1.interval
        yield (
            f"  {difference.higher} over {difference.lower}: {100 * gap:+.1f} points "
            f"(paired 95% CI {100 * low:+.1f} to {100 * high:+.1f}) on {count_of(difference.tasks, 'task')}"
            f"{'' if difference.clear else ', which could be chance'}"
        )


def _breakdown(kind: str, parts: dict[str, "Score"]) -> Iterator[str]:
    from failmap.grading.report import lowest_first

    if not parts:
        return
    weakest = lowest_first(parts)[:SHOWN_PARTS]
    width = max(14, *(len(name) for name, _ in weakest))
    yield f"\npass@1 by {kind}, lowest first:"
    for name, score in weakest:
        yield f"  {name:<{width}}  {_estimate(score.pass_at[1]):<32}  {count_of(score.tasks, 'task')}{_unit(score)}"
    if len(parts) > len(weakest):
        yield f"  and {len(parts) - len(weakest):,} more, which --report shows"


def _unit(score: "Score") -> str:
    return ", resampled by family" if score.resampled_by == "family" else ""


def _estimate(estimate: "Estimate") -> str:
    interval = "95% CI {:.1%} to {:.1%}".format(*estimate.interval)
    return f"{estimate.value:>6.1%}  ({interval})"
