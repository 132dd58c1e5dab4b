"""The rest of a project's tests. An answer must pass each stable one that the failure and the repair both pass."""

import posixpath
from dataclasses import dataclass, replace
from functools import cached_property

from failmap.ecosystems.reports import Report, Selection, files_of
from failmap.forms.project.family import ProjectFamily
from failmap.forms.project.form import reports_or_cause
from failmap.sandbox.runs import Task
from failmap.trees.tree import Tree

BUDGET = 60  # seconds of CPU time for one run of the repair
ANSWER_BUDGET = 60  # no further run is started for an answer once the repair's have taken so long
MOST_FILES = 200  # of a suite that is tried whole
BATCH = 8  # files of a slow suite that run together
PATIENCE = 3  # an answer gets so many times the repair's time
REPEATS = 2  # further runs in which a test must fail the answer alone


@dataclass(frozen=True)
class SuiteRun:
    passed: int = 0
    files_not_run: int = 0
    broken: tuple[Report, ...] = ()


@dataclass(frozen=True)
class _Part:
    """Some of the tests, as the repair ran them."""

    tests: tuple[str, ...]
    passing: tuple[str, ...]
    seconds: float


class Suite:
    def __init__(self, family: ProjectFamily, known: set[str]) -> None:
        """`known` has the tests that the answer has faced already."""
        self._family, self._known = family, known
        self._failure, self._repair = family.tree(family.versions[0]), family.tree(family.versions[-1])
        self._parts: dict[tuple[str, ...], _Part] = {}
        self._repaired = set(family.repaired_paths())
        self._is_whole = False

    def prepare(self) -> Task[None]:
        if not all(variant.tests for variant in self._family.variants):
            self._parts[()], self._is_whole = _Part((), (), 0), True  # the family's own checks are the whole suite
        elif len(self._files) <= MOST_FILES:
            self._is_whole = (yield from self._part(())).seconds < BUDGET

    def run(self, answer: Tree) -> Task[SuiteRun]:
        passed, spent, left = 0, 0.0, 0
        for tests in [()] if self._is_whole else self._batches(answer):
            if spent >= ANSWER_BUDGET:
                left += len(tests)
                continue
            part = yield from self._part(tests)
            spent += part.seconds
            if part.passing:
                broken = yield from self._broken(answer, part)
                passed += len(part.passing) - len(broken)
                if broken:
                    return SuiteRun(passed, broken=tuple(broken))
            elif part.seconds >= BUDGET:
                left += len(tests)
        return SuiteRun(passed, left)

    @cached_property
    def _files(self) -> dict[str, bytes]:
        return self._family.ecosystem.test_files(self._repair, sorted(self._repair))

    def _batches(self, answer: Tree) -> list[tuple[str, ...]]:
        """Divide a slow suite alike for all answers, and put first the parts that name what this one changes."""
        files = sorted(self._files, key=self._nearness(self._family.repaired_paths()).__getitem__, reverse=True)
        batches = [tuple(files[start : start + BATCH]) for start in range(0, len(files), BATCH)]
        nearness = self._nearness(self._failure.changed_paths(answer))
        return sorted(batches, key=lambda batch: max(map(nearness.__getitem__, batch)), reverse=True)

    def _nearness(self, changed: list[str]) -> dict[str, tuple[int, int]]:
        """Count how many parts of the changed paths each file of tests has in its own path, and in its text."""
        words = {part for path in changed for part in posixpath.splitext(path)[0].split("/")}
        return {
            path: (sum(word in path for word in words), sum(word.encode() in text for word in words))
            for path, text in self._files.items()
        }

    def _part(self, tests: tuple[str, ...]) -> Task[_Part]:
        if tests not in self._parts:
            [(reports, seconds)] = yield from self._run([self._repair], tests)
            passing = (test for test, report in reports.items() if report.status == "passed")
            is_late = "" in reports and reports[""].status == "timeout"
            own = tuple(test for test in passing if test not in self._known and not self._is_rewritten(test))
            self._parts[tests] = _Part(tests, own, BUDGET if is_late or (not tests and "" in reports) else seconds)
        return self._parts[tests]

    def _is_rewritten(self, test: str) -> bool:
        """Whether the failure and the repair may differ in the text of a test, as in a doctest of a fixed file."""
        path = test.partition("::")[0]
        return path in self._repaired and not self._family.ecosystem.has_tests_in_code

    def _broken(self, answer: Tree, part: _Part) -> Task[list[Report]]:
        """Only a test that the answer does not pass is worth running on the failure, and again."""
        [(reports, _)] = yield from self._run([answer], part.tests, PATIENCE)
        suspects = [test for test in part.passing if not _passes(reports, test)]
        for repeat in range(1, REPEATS + 1):
            if not suspects:
                break
            files = files_of(tuple(suspects))
            tests = tuple(files) if all(path in self._files for path in files) else part.tests
            runs = yield from self._run([answer, self._failure, self._repair], tests, PATIENCE, repeat)
            reports, *others = (found for found, _ in runs)
            suspects = [
                test for test in suspects if not _passes(reports, test) and all(_passes(run, test) for run in others)
            ]
        causes = [report for report in reports.values() if report.status in ("error", "timeout")]
        return [reports.get(test) or _not_run(test, causes) for test in suspects]

    def _run(
        self, trees: list[Tree], tests: tuple[str, ...], patience: int = 1, repeat: int = 0
    ) -> Task[list[tuple[dict[str, Report], float]]]:
        family, limit = self._family, patience * BUDGET
        selection = Selection(tests, seconds=patience * family.seconds)
        jobs = [family.ecosystem.job(family.environment, tree, selection) for tree in trees]
        jobs = [replace(job, cpu_seconds=limit, idle_seconds=limit, repeat=repeat) for job in jobs]
        outcomes = yield jobs
        return [
            (
                {report.test: report for report in reports_or_cause(family, tree, tests, job, outcome)},
                outcome.cpu_seconds,
            )
            for tree, job, outcome in zip(trees, jobs, outcomes, strict=True)
        ]


def _passes(reports: dict[str, Report], test: str) -> bool:
    return test in reports and reports[test].status == "passed"


def _not_run(test: str, causes: list[Report]) -> Report:
    """A test that was not reported takes on what went wrong in its file, or in the whole run."""
    cause = next((report for report in causes if test.startswith(report.test)), None)
    return replace(cause, test=test) if cause else Report(test, "error", "the test did not run")
