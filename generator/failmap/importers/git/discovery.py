"""Finding, by running them, which tests tell a fix's story."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from failmap.ecosystems.protocol import Environment
from failmap.ecosystems.reports import Report, Selection
from failmap.forms.project.form import observation_of, runner_of
from failmap.importers.git.ecosystem import LeftOut, Recipe
from failmap.importers.git.fixes import CommitChange
from failmap.model.archive import Family, Files
from failmap.model.problems import FailmapError
from failmap.proof.rules import same_result
from failmap.sandbox.jobs import Job
from failmap.sandbox.results import NoResult
from failmap.sandbox.runs import Runs, Task

MOST_REMEDIES = 8
MOST_FAILING, MOST_PASSING = 20, 10  # tests in a family
MOST_HANGING = 2  # of those, since each costs its whole time limit in every cold build
# A family's `seconds` if the usual are too few. Either way, its tests must pass here in a fraction of the time.
SLOW_SECONDS, MARGIN = 10.0, 4

Results = dict[str, Report]
"""One tree's, by test."""


@dataclass(frozen=True)
class Story:
    """Trees and tests that should tell a fix's story."""

    attempts: list[CommitChange]
    trees: list[Files]  # the failure, each attempt, the repair
    tests: tuple[str, ...]
    language: str
    project: Environment
    seconds: float
    partly_cured: bool  # the last attempt cures some of the tests that the failure fails


class Discovery:
    """Runs one fix's tests on the commits around it."""

    def __init__(self, fix: CommitChange, attempts: list[CommitChange], requires: tuple[str, ...], runs: Runs) -> None:
        if not fix.ecosystem:
            raise LeftOut("it changes no code in a language that the importer knows")
        self._fix, self._attempts, self._runs = fix, attempts, runs
        self.ecosystem = fix.ecosystem(fix.repository, fix.commit.sha)
        code = list(dict.fromkeys(path for change in (fix, *attempts) for path in change.code))
        self._recipe = self.ecosystem.recipe(code, fix.tests, requires)
        self._tests, self._seconds = self._recipe.tests, Family.seconds

    def story(self, *, thorough: bool) -> Task[Story]:
        """The tests near the change are tried first; if `thorough`, their whole files next. Raises LeftOut."""
        if not self._recipe.tests:
            raise LeftOut("the repository has no tests")
        changed = [place for change in (self._fix, *self._attempts) for place in change.changed_tests]
        near, whole = self.ecosystem.near_change(self._recipe, changed), self._recipe.tests
        # An attempt may have cured tests that it did not change.
        self._tests = whole if thorough and self._attempts else near
        while True:
            repair = yield from self._repair_results()
            parent = yield from self._results(self._recipe, self._fix.parent)
            if cured := _cured(parent, repair):
                break
            if self._seconds < SLOW_SECONDS and any(map(_hangs, repair.values())):
                self._seconds = SLOW_SECONDS
            elif self._tests != whole and (thorough or "" in repair):
                self._tests = whole
            else:
                raise LeftOut(_why_nothing_is_cured(parent, repair))
        steps = []
        for attempt in self._attempts:
            steps.append(
                (
                    (yield from self._results(self._recipe, attempt.parent)),
                    (yield from self._results(self._recipe, attempt.commit.sha)),
                )
            )
        versions = [steps[0][0], *(after for _, after in steps), repair] if steps else [parent, repair]
        # Between an attempt and the fix, other commits may have cured other things.
        telling = [*cured, *(test for step in steps for test in (*_cured(*step), *_cured(*reversed(step))))]
        kept = _choose(telling, versions)
        self._require_attempts_to_matter(kept, versions)
        shas = [
            (self._attempts or [self._fix])[0].parent,
            *(change.commit.sha for change in (*self._attempts, self._fix)),
        ]
        trees = [self.ecosystem.tree(self._recipe, sha) for sha in shas]
        tests = self.ecosystem.selection(kept, list(repair.values()))
        project = replace(self._project(self._recipe), requires=self._pinned())
        partly_cured = not set(kept).isdisjoint(_cured(versions[0], versions[-2]))
        return Story(self._attempts, trees, tests, self.ecosystem.language, project, self._seconds, partly_cured)

    def _repair_results(self) -> Task[Results]:
        """Run the fix's own tree, and add to the recipe whatever proves to cure one of its failures."""
        results = yield from self._results(self._recipe, self._fix.commit.sha)
        tried = [self._recipe]
        while len(tried) <= MOST_REMEDIES:
            trouble = [report for report in results.values() if report.status != "passed"]
            remedies = (
                (report, recipe) for report in trouble for recipe in self.ecosystem.remedies(self._recipe, report)
            )
            if not (untried := next((pair for pair in remedies if pair[1] not in tried), None)):
                break
            report, recipe = untried
            tried.append(recipe)
            try:
                after = yield from self._results(recipe, self._fix.commit.sha)
            except FailmapError:  # its packages cannot be installed, but another remedy's may be
                continue
            if _went_further(report, after):
                self._recipe, results = recipe, after
        return results

    def _results(self, recipe: Recipe, sha: str) -> Task[Results]:
        """If the run fails as a whole, its one report has no test's name."""
        tree, environment = self.ecosystem.tree(recipe, sha), self._project(recipe)
        job = self._job(recipe, tree)
        self._runs.runner.prepare(job)  # so that a failed install is this commit's problem alone
        [outcome] = yield [job]
        try:
            reports = runner_of(environment).reports(environment, tree, (), job, outcome)
            return {report.test: report for report in reports}
        except NoResult as error:
            return {"": Report("", "error", str(error))}

    def _job(self, recipe: Recipe, tree: Files) -> Job:
        environment = self._project(recipe)
        return runner_of(environment).job(environment, tree, Selection(self._tests, seconds=self._seconds / MARGIN))

    def _project(self, recipe: Recipe) -> Environment:
        return Environment(
            self.ecosystem.language, self.ecosystem.import_roots(recipe), recipe.requires, recipe.command
        )

    def _pinned(self) -> tuple[str, ...]:
        recipes = self._recipe, replace(self._recipe, requires=())
        installed, usual = (self._runs.runner.prepare(self._job(recipe, {})) for recipe in recipes)
        return self.ecosystem.pinned(self._recipe, installed, usual)

    def _require_attempts_to_matter(self, kept: list[str], versions: list[Results]) -> None:
        for attempt, results in zip(self._attempts, versions[1:], strict=False):
            name = f"the attempt {attempt.commit.sha[:7]}"
            if all(results[test].status == "passed" for test in kept):
                raise LeftOut(f"{name} passes every test that the fix cures")
            pairs = ((observation_of(versions[0][test]), observation_of(results[test])) for test in kept)
            if all(same_result(*pair, None) for pair in pairs):
                raise LeftOut(f"{name} changes the result of none of the fix's tests")


def _fails(report: Report | None) -> bool:
    """Whether the test ran, and failed through the code's own doing."""
    return report is not None and report.status in ("failed", "timeout") and not report.missing and not report.refused


def _hangs(report: Report | None) -> bool:
    return report is not None and report.status == "timeout"


def _passes(report: Report | None) -> bool:
    return report is not None and report.status == "passed"


def _went_further(report: Report, after: Results) -> bool:
    """Whether a run no longer fails as the report says. Another release of the runner may only word it differently."""
    now = after.get(report.test) or after.get("")
    if now is None or not report.test:
        return now is None or now.message != report.message
    same_place = (now.missing, now.file, now.line) == (report.missing, report.file, report.line)
    return bool(now.test) and not (same_place and now.status == report.status)


def _cured(before: Results, after: Results) -> list[str]:
    return [test for test in after if _fails(before.get(test)) and _passes(after.get(test))]


def _choose(telling: list[str], versions: list[Results]) -> list[str]:
    """Telling tests of each kind, and the nearest of those that always pass, in the order in which they run."""
    order = {test: index for index, test in enumerate(versions[-1])}
    by_outcome: dict[tuple[bool, ...], list[str]] = {}
    hanging = [test for test in order if any(_hangs(results.get(test)) for results in versions) and test in telling]
    for test in (test for test in dict.fromkeys(telling) if test not in hanging[MOST_HANGING:]):
        reports = [results.get(test) for results in versions]
        if _passes(reports[-1]) and all(_passes(report) or _fails(report) for report in reports):
            by_outcome.setdefault(tuple(map(_passes, reports)), []).append(test)
    if all(outcome[0] for outcome in by_outcome):
        raise LeftOut(f"before the first attempt, {_why_nothing_is_cured(versions[0], versions[-1])}")
    failing = list(itertools.islice(_in_turn(by_outcome.values()), MOST_FAILING))
    passing = [
        test for test in order if test not in failing and all(_passes(results.get(test)) for results in versions)
    ]
    kin = {test.rpartition("::")[0] for test in failing}  # their classes, or their files
    passing = [test for test in passing if test.rpartition("::")[0] in kin] or passing
    passing.sort(key=lambda test: min(abs(order[test] - order[other]) for other in failing))
    return sorted([*failing, *passing[:MOST_PASSING]], key=order.__getitem__)


def _in_turn(kinds: Iterable[list[str]]) -> Iterator[str]:
    return filter(None, itertools.chain.from_iterable(itertools.zip_longest(*kinds)))


def _why_nothing_is_cured(before: Results, after: Results) -> str:
    def example(results: Results, *statuses: str) -> str | None:
        report = next((report for report in results.values() if report.status in statuses), None)
        if report is None:
            return None
        if report.missing:
            return f'it needs "{report.missing}", which the repository does not declare; name it with --requires'
        return (report.refused or report.message or "a test times out").partition("\n")[0][:200]

    if reason := example(after, "error", "failed", "timeout"):
        return f"its tests fail even when fixed ({reason})"
    if not any(map(_passes, after.values())):
        return f"none of its tests runs ({example(after, 'skipped') or 'none was found'})"
    if reason := example(before, "error", "failed"):
        return f"its tests cannot run on the code before it ({reason})"
    return "its tests pass without it too"
