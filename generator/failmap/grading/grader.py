"""The grader that stays warm. The `grade` command and the integrations are built on it."""

import copy
import itertools
import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any, Self

from failmap.archive.archive import open_archive
from failmap.forms.judge import Judge, Judgement
from failmap.forms.oracles.hidden import DEFAULT_DRAWS, DEFAULT_SEED
from failmap.grading.samples import Sample
from failmap.grading.tasks import SkipReason, Tasks, Ungraded
from failmap.model.private import MARK
from failmap.model.problems import FailmapError, Problem, Progress, no_progress
from failmap.proof.outline import split_groups
from failmap.sandbox.runners import require_confinement
from failmap.sandbox.runs import Task, open_runs

BATCH = 512  # samples in memory at once

# A sample's key of one of these names is never copied, since a reader would take it for the grader's.
_OWN_KEYS = frozenset(
    {"task_id", "passed", "verdict", "line", "family", "detail", "case", "check", "args", "actual", "expected"}
    | {
        "share_passed",
        "hidden_checks",
        "hidden_checks_showing_bug",
        "hidden_checks_skipped",
        "why_no_hidden_checks",
        "known_wrong_fix",
        "ignored_files",
        "differs_from_repair",
        "differs_on",
        "other_tests",
        "test_files_not_run",
    }
)


@dataclass(frozen=True)
class Graded:
    """A sample with its family's judge and the judgement, or with why it has none."""

    sample: Sample
    judge: Judge | Ungraded
    judgement: Judgement

    @property
    def member_content(self) -> bool:
        return not isinstance(self.judge, Ungraded) and self.judge.family.access == "members"

    def result(self) -> dict[str, Any]:
        """Its line in the results."""
        judgement, judge = self.judgement, None if isinstance(self.judge, Ungraded) else self.judge
        result: dict[str, Any] = {
            "task_id": self.sample.task_id,
            "passed": judgement.verdict == "pass",
            "verdict": judgement.verdict,
            "line": self.sample.line,
            "family": judge and judge.family.name,
            "detail": judgement.detail,
            "share_passed": judgement.share_passed,
            "hidden_checks": judge.hidden_checks if judge else 0,
        }
        if judge and judge.why_no_hidden_checks:
            result["why_no_hidden_checks"] = judge.why_no_hidden_checks
        if judgement.showing_bug is not None:
            result["hidden_checks_showing_bug"] = judgement.showing_bug
        if judgement.skipped:
            result["hidden_checks_skipped"] = judgement.skipped
        if judgement.verdict == "known-wrong-fix":
            result["known_wrong_fix"] = judgement.imitates
        if judgement.ignored_files:
            result["ignored_files"] = list(judgement.ignored_files)
        if judgement.differs_from_repair is not None:
            result["differs_from_repair"] = judgement.differs_from_repair
        if judgement.differs_on:
            result["differs_on"] = judgement.differs_on
        if judgement.other_tests is not None:
            result |= {"other_tests": judgement.other_tests, "test_files_not_run": judgement.test_files_not_run}
        if check := judgement.check:
            result |= {"case": judgement.case, "check": check.name, "args": check.args}
            result |= {"actual": judgement.actual, "expected": check.expected}
        result |= {key: value for key, value in self.sample.extra.items() if key not in _OWN_KEYS}
        return result | {"notice": MARK} if self.member_content else result


class Grader:
    """Grades replies, and keeps its processes and what it has learnt of each family between calls.

    Use it in a `with` statement, or call `close`. Several threads may grade at once. A family is read when one of its
    tasks is first asked for, so start another grader after editing the archive.

    Args:
        cases: The archive's folder.
        cache: The folder of the private cache.
        draws: How many hidden checks each function gets; a project gets up to ten times as many. With 0 there are none.
        seed: The same seed gives the same hidden checks.
        jobs: How many programs run at once. The default is one for each core.
        scheduler: The address of a Dask cluster to run them on.
        unconfined: Go on where the system cannot confine programs.
        progress: Is told how far the work has come.

    Raises:
        FailmapError: If `cases` is no archive, or answers cannot be confined.
    """

    def __init__(
        self,
        cases: str | os.PathLike[str] = "cases",
        *,
        cache: str | os.PathLike[str] = ".failmap",
        draws: int = DEFAULT_DRAWS,
        seed: int = DEFAULT_SEED,
        jobs: int | None = None,
        scheduler: str | None = None,
        unconfined: bool = False,
        progress: Progress = no_progress,
    ) -> None:
        if draws < 0:
            raise FailmapError(Problem(f"there cannot be {draws} hidden checks", "Give 0 or more draws."))
        self.archive = open_archive(cases, cache)
        if not self.archive.folders:
            hint = "Name the folder that holds TOPIC/FAMILY/case.yaml with --cases, not a site or a dataset."
            raise FailmapError(Problem("this folder is no archive: it has no families", hint, str(cases)))
        self._progress, self._closed = progress, False
        with ExitStack() as stack:
            self._runs = stack.enter_context(open_runs(cache, jobs, scheduler))
            require_confinement(self._runs.runner, unconfined)
            self._tasks = Tasks(self.archive, self._runs, draws, seed, progress)
            self._resources = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """End the grader's processes."""
        self._closed = True
        self._resources.close()

    def grade(self, replies: Iterable[tuple[str, str]]) -> list[dict[str, Any]]:
        """Grade replies.

        Args:
            replies: Pairs of a task's ID and a model's reply, as it came.

        Returns:
            For each pair, in order, the result that the `grade` command writes. `line` counts the pairs from 1. A task
            that cannot be graded raises nothing: its verdict is `ungraded`.
        """
        samples = (_sample(number, pair) for number, pair in enumerate(replies, 1))
        return [copy.deepcopy(graded.result()) for graded in self.grade_samples(samples)]  # the judge keeps its checks

    def grade_samples(self, samples: Iterable[Sample]) -> Iterator[Graded]:
        """Grade any number of samples, in order, with few of them in memory."""
        if self._closed:
            raise FailmapError(Problem("the grader is closed", "Grade inside its `with` statement."))
        done, remaining = 0, iter(samples)

        def judged(judge: Judge, task_id: str, reply: str) -> Task[Judgement]:
            nonlocal done
            judgement = yield from self._built(judge.judge(task_id, reply))
            self._progress("Grading samples", done := done + 1, 0)
            return judgement

        while batch := list(itertools.islice(remaining, BATCH)):
            by_task = self._tasks.judges(sample.task_id or "" for sample in batch if not sample.problem)
            judges = [
                Ungraded(SkipReason.MALFORMED, sample.problem) if sample.problem else by_task[sample.task_id or ""]
                for sample in batch
            ]
            # A model often gives the same reply twice.
            distinct = {
                (sample.task_id or "", sample.reply): judge
                for sample, judge in zip(batch, judges, strict=True)
                if not isinstance(judge, Ungraded)
            }
            work = (judged(judge, *answer) for answer, judge in distinct.items())
            judgements = dict(zip(distinct, self._runs.complete(work, together=BATCH), strict=True))
            for sample, judge in zip(batch, judges, strict=True):
                if isinstance(judge, Ungraded):
                    yield Graded(sample, judge, Judgement("ungraded", judge.problem.message))
                else:
                    yield Graded(sample, judge, judgements[sample.task_id or "", sample.reply])
            done += len(batch) - len(distinct)

    def _built(self, judging: Task[Judgement]) -> Task[Judgement]:
        """An answer that changes an extension is built before it runs. If that fails, the other answers go on."""
        try:
            jobs = next(judging)
            while True:
                try:
                    for job in jobs:
                        self._runs.runner.prepare(job)
                except FailmapError as error:
                    return Judgement("error", error.problems[0].message)
                jobs = judging.send((yield jobs))
        except StopIteration as end:
            judgement: Judgement = end.value
            return judgement

    @property
    def confined(self) -> bool:
        """Whether answers run confined."""
        return self._runs.runner.interpreter.confined

    @property
    def executed(self) -> int:
        """How many programs have run, not counting those that the cache knew."""
        return self._runs.executed

    def evaluation_groups(self) -> dict[str, str]:
        """The evaluation group of each family that has been graded. Groups that share a repair are joined."""
        return split_groups(list(self._tasks.outlines.values()))


def _sample(number: int, pair: tuple[str, str]) -> Sample:
    match pair:
        case (str(task_id), str(reply)):
            return Sample(number, task_id, reply)
    raise TypeError(f"item {number} is not a pair of a task's ID and a reply, both text: {pair!r:.80}")
