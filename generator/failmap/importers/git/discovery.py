"""Finding, by running them, an environment and the tests that show a commit to be a fix."""

import itertools
import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from failmap.ecosystems.protocol import Ecosystem, Environment, Pins, Request
from failmap.ecosystems.registry import ecosystem_of
from failmap.ecosystems.reports import Report, Selection, files_of
from failmap.ecosystems.tools import tools_named_in
from failmap.forms.project.focus import changed_places
from failmap.forms.project.form import observation_of
from failmap.forms.repository.family import RepositoryVersion, version_at
from failmap.forms.repository.loading import check_size
from failmap.importers.git.fixes import Fix, LeftOut
from failmap.importers.git.reasons import Results, fails, passes, why_no_fix
from failmap.model.problems import FailmapError
from failmap.proof.rules import same_result
from failmap.sandbox.results import NoResult
from failmap.sandbox.runs import Runs
from failmap.trees.tree import Tree

MOST_FAILING, MOST_PASSING = 20, 10  # tests in a family
MOST_HANGING = 2  # of those
MOST_ADDITIONS = 8  # of declared packages that a run found missing
SECONDS = (10.0, 60.0)  # a family's time for one test: the usual, and that for slow tests
HANGING_SECONDS = 2.0  # in place of those, where a test hangs and so uses all of its time in every cold build
MARGIN = 4  # its tests must pass here in a fraction of that time, so that a slower machine agrees

_ABOUT_A_TOOLCHAIN = re.compile(r"\b(py(thon)?|node|go|rust|java|jdk) ?v?\d", re.IGNORECASE)


@dataclass(frozen=True)
class Overrides:
    """What the user says in place of what would be worked out."""

    requires: tuple[str, ...] = ()
    python: str | None = None
    setup: str | None = None
    command: str | None = None


@dataclass(frozen=True)
class Discovered:
    """What a family needs, apart from its prose."""

    attempts: list[Fix]
    versions: list[RepositoryVersion]  # the failure, each attempt, the repair
    environment: Environment
    tests: list[str]
    seconds: float
    results: list[Results]  # of each version


class Discovery:
    """Runs one commit's tests, on it and on the code before it.

    Args:
        fix: The commit.
        dates: The days as of which to resolve packages, in turn.
        named: The user asked for this commit, so more tests and interpreters are tried before it is given up.
        on_step: Is told what is being done.
    """

    def __init__(
        self, fix: Fix, dates: list[str], overrides: Overrides, runs: Runs, named: bool, on_step: Callable[[str], None]
    ) -> None:
        self._fix, self._dates, self._overrides, self._runs = fix, dates, overrides, runs
        self._named, self._on_step = named, on_step
        check_size(fix.after)
        self.ecosystem = _ecosystem_of(fix, overrides)
        try:
            for requirement in overrides.requires:
                self.ecosystem.check_requirement(requirement)
        except ValueError as error:
            raise LeftOut(f"{error}; write --requires as attrs==25.1.0 or lodash@4.17.21") from None
        self._missing: frozenset[str] = frozenset()
        self._mentioned: frozenset[str] = frozenset()

    def discover(self, attempts: list[Fix]) -> Discovered:
        """Raises LeftOut, with the reason of the likeliest environment, if none shows a fix."""
        failure = version_at("failure", self._fix.parent, self._fix.after, self.ecosystem)
        reasons: list[str] = []
        for toolchain, date in self._candidates():
            try:
                return self.with_attempts(self._try(failure, toolchain, date), attempts)
            except _NotShown as reason:
                reasons.append(str(reason))
                if reason.all_passed and not self._named and not _ABOUT_A_TOOLCHAIN.search(self._fix.commit.message):
                    break
            except FailmapError as error:
                reasons.append(_with_remedy(error))
        raise LeftOut(reasons[0])

    def with_attempts(self, found: Discovered, attempts: list[Fix]) -> Discovered:
        """Choose the tests, for a story that has these attempts. Raises LeftOut if one of them is no attempt."""
        versions, results = found.versions, found.results
        if attempts:
            names = ["attempt", *(f"attempt-{number}" for number in range(2, len(attempts) + 1))]
            commits = {"failure": attempts[0].parent} | {
                name: each.commit.hash for name, each in zip(names, attempts, strict=True)
            }
            earlier = [version_at(name, commit, self._fix.after, self.ecosystem) for name, commit in commits.items()]
            passing = tuple(test for test, report in results[-1].items() if passes(report))
            versions = [*earlier, versions[-1]]
            results = [
                *(self.run(found.environment, each.tree, passing, found.seconds) for each in earlier),
                results[-1],
            ]
        tests = _choose_tests(self._fail_to_pass(found.results[0], found.results[-1]), results)
        _require_real_attempts(attempts, tests, results)
        return replace(found, attempts=attempts, versions=versions, tests=tests, results=results)

    def run(self, environment: Environment, tree: Tree, tests: tuple[str, ...], seconds: float) -> Results:
        """Run some tests on a tree. If the run fails as a whole, its one report has no test's name."""
        job = self.ecosystem.job(environment, tree, Selection(tests, seconds=seconds / MARGIN))
        self._on_step("installing its packages")
        self._runs.runner.prepare(job)
        self._on_step("running its tests")
        try:
            reports = self.ecosystem.reports(environment, tree, tests, job, *self._runs.run(job))
        except NoResult as error:
            reports = [Report("", "error", f"it {error}")]
        return {report.test: report for report in reports}

    def _candidates(self) -> Iterator[tuple[str, str]]:
        """The likeliest interpreter as of each day, and then the others as of the commit's own."""
        request = self._request(self._selections()[0], "", self._fix.commit.date)
        chosen = self._overrides.python if self.ecosystem.language == "python" else None
        for index, toolchain in enumerate([chosen] if chosen else self.ecosystem.toolchains(request)):
            yield from ((toolchain, date) for date in (self._dates[-1:] if index else self._dates))

    def _selections(self) -> list[tuple[str, ...]]:
        return [each for each in self.ecosystem.selections(self._fix.before, self._fix.after) if each] or [()]

    def _try(self, failure: RepositoryVersion, toolchain: str, date: str) -> Discovered:
        """Widen the selection until some test fails before the commit and passes with it."""
        repair = version_at("repair", self._fix.commit.hash, self._fix.after, self.ecosystem)
        reasons = []
        for selection in self._selections():
            environment, seconds, after = self._run_repair(selection, toolchain, date)
            passing = tuple(test for test, report in after.items() if passes(report))
            before = self.run(environment, failure.tree, passing, seconds) if passing else {}
            if self._fail_to_pass(before, after):
                if any(report.status == "timeout" for report in before.values()):
                    hurried = self.run(environment, self._fix.after, passing, HANGING_SECONDS)
                    seconds = HANGING_SECONDS if all(passes(hurried.get(test)) for test in passing) else seconds
                return Discovered([], [failure, repair], environment, [], seconds, [before, after])
            # That a test which the commit left alone fails here is no reason.
            own = set(self._changed(after)) or after.keys()
            telling = {test: report for test, report in after.items() if test in own or "::" not in test}
            reason = why_no_fix(before, telling, self._fix.after, self._runs.runner.interpreter.loopback)
            reasons.append(_NotShown(reason, all_passed=all(map(passes, [*after.values(), *before.values()]))))
            if after and not passing:  # more tests would fare no better here
                break
        raise reasons[0]

    def _run_repair(self, selection: tuple[str, ...], toolchain: str, date: str) -> tuple[Environment, float, Results]:
        """Run the fix's own tree, adding each declared package that proves to be missing."""
        tests = (
            () if self._overrides.command else selection
        )  # only a command's own report says what its tests are called
        environment, results = None, Results()
        for _ in range(MOST_ADDITIONS):
            self._on_step("resolving its packages")
            if (resolved := self._resolve(self._request(selection, toolchain, date))) == environment:
                break
            environment, results = resolved, self.run(resolved, self._fix.after, tests, SECONDS[0])
            missing = {report.missing for report in results.values() if report.missing}
            said = (report.message or "" for report in results.values() if not passes(report))
            mentioned = set(re.findall(r"[\w-]+", " ".join(said)))
            if missing <= self._missing and mentioned <= self._mentioned:
                break
            self._missing, self._mentioned = self._missing | missing, self._mentioned | mentioned
        assert environment
        environment, results = self._built_if_better(environment, tests, results)
        if any(report.status == "timeout" for report in results.values()):
            patient = self.run(environment, self._fix.after, tests, SECONDS[1])
            if sum(map(passes, patient.values())) > sum(map(passes, results.values())):
                return environment, SECONDS[1], patient
        return environment, SECONDS[0], results

    def _built_if_better(
        self, environment: Environment, tests: tuple[str, ...], results: Results
    ) -> tuple[Environment, Results]:
        """Add the project's build step, if more of the fix's tests pass after it."""
        step = "" if self._overrides.setup else self.ecosystem.build_step(environment, self._fix.after)
        is_sound = all(report.status in ("passed", "skipped") for report in results.values())
        if not step or is_sound or not environment.pins or step == environment.pins.setup:
            return environment, results
        tools = tuple(dict.fromkeys([*environment.tools, *tools_named_in(step)]))
        built = replace(environment, tools=tools, pins=replace(environment.pins, setup=step))
        after = self.run(built, self._fix.after, tests, SECONDS[0])
        is_better = sum(map(passes, after.values())) > sum(map(passes, results.values()))
        return (built, after) if is_better else (environment, results)

    def _request(self, selection: tuple[str, ...], toolchain: str, date: str) -> Request:
        tree, code = self._fix.after, tuple(self._fix.code)
        files, requires = tuple(files_of(selection)), self._overrides.requires
        return Request(tree, date, code, files, toolchain, requires, self._missing, self._mentioned)

    def _resolve(self, request: Request) -> Environment:
        setup, command = self._overrides.setup, self._overrides.command
        environment = self.ecosystem.resolve(request, self._runs.runner.machine)
        pins = environment.pins or Pins(request.date)
        tools = dict.fromkeys([*environment.tools, *tools_named_in(f"{setup} {command}")])
        return replace(environment, command=command, tools=tuple(tools), pins=replace(pins, setup=setup or pins.setup))

    def _fail_to_pass(self, before: Results, after: Results) -> list[str]:
        """The tests that fail before the commit and pass with it, those that it changed first.

        If a file cannot even be loaded before the commit, all its tests fail alike, and only the changed ones count.
        """
        tests = [test for test in after if passes(after[test]) and fails(before.get(test))]
        changed = self._changed(tests)
        failures: dict[str, set[tuple[str | None, str | None]]] = {}
        for test in tests:
            failures.setdefault(test.partition("::")[0], set()).add((before[test].message, before[test].statement))
        alike = {file for file in files_of(tuple(changed)) if len(failures[file]) == 1}
        return list(dict.fromkeys([*changed, *(test for test in tests if test.partition("::")[0] not in alike)]))

    def _changed(self, tests: Iterable[str]) -> list[str]:
        """Those of the tests whose function the commit changed."""
        places = changed_places(self._fix.before, self._fix.after, paths=self._fix.tests)
        names = {place.name.rpartition(".")[2] for place in places if place.name}
        return [test for test in tests if names.intersection(re.findall(r"\w+", test))]


class _NotShown(Exception):
    """In one environment, no test fails before the commit and passes with it."""

    def __init__(self, reason: str, all_passed: bool) -> None:
        super().__init__(reason)
        self.all_passed = all_passed


def _ecosystem_of(fix: Fix, overrides: Overrides) -> Ecosystem:
    if not fix.before.changed_paths(fix.after) or not fix.code:
        raise LeftOut("it changes no code, only tests, documents or the settings of tools")
    if fix.ecosystem:
        return fix.ecosystem
    if not overrides.command:
        raise LeftOut("no tests were found for its code in a language that the importer knows; give a --command")
    ending = re.sub(r"\W", "", posixpath.splitext(fix.code[0])[1]).lower()
    return ecosystem_of(
        {"py": "python", "js": "javascript", "h": "c"}.get(ending, ending if ending[:1].isalpha() else "other")
    )


def _with_remedy(error: FailmapError) -> str:
    problem = error.problems[0]
    return f"{problem.message}. {problem.hint}" if problem.hint and "\n" not in problem.hint else problem.message


def _choose_tests(fail_to_pass: list[str], versions: list[Results]) -> list[str]:
    """Failing tests of each pattern of results, and the nearest of those that always pass, in the order of running."""
    order = {test: index for index, test in enumerate(versions[-1])}
    # An attempt may have mended or broken other tests than the fix did.
    between = (
        test
        for old, new in itertools.pairwise(versions[:-1])
        for test in order
        if passes(old.get(test)) != passes(new.get(test))
    )
    candidates = list(dict.fromkeys([*fail_to_pass, *between]))
    hanging = [test for test in candidates if any(test in each and each[test].status == "timeout" for each in versions)]
    by_pattern: dict[tuple[bool, ...], list[str]] = {}
    for test in (test for test in candidates if test not in hanging[MOST_HANGING:]):
        reports = [results.get(test) for results in versions]
        if passes(reports[-1]) and all(passes(report) or fails(report) for report in reports):
            by_pattern.setdefault(tuple(map(passes, reports)), []).append(test)
    if all(pattern[0] for pattern in by_pattern):
        raise LeftOut(f"before the first attempt, {why_no_fix(versions[0], versions[-1], Tree(), True)}")
    failing = list(itertools.islice(_in_turn(by_pattern.values()), MOST_FAILING))
    passing = [test for test in order if all(passes(results.get(test)) for results in versions)]
    suites = {test.rpartition("::")[0] for test in failing}
    passing = [test for test in passing if test.rpartition("::")[0] in suites] or passing
    passing.sort(key=lambda test: min(abs(order[test] - order[other]) for other in failing))
    return sorted([*failing, *passing[:MOST_PASSING]], key=order.__getitem__)


def _in_turn(groups: Iterable[list[str]]) -> Iterator[str]:
    return filter(None, itertools.chain.from_iterable(itertools.zip_longest(*groups)))


def _require_real_attempts(attempts: list[Fix], tests: list[str], versions: list[Results]) -> None:
    for attempt, results in zip(attempts, versions[1:], strict=False):
        name = f"the attempt {attempt.commit.hash[:7]}"
        if all(passes(results[test]) for test in tests):
            raise LeftOut(f"{name} passes all of the fix's tests")
        if all(same_result(observation_of(versions[0][test]), observation_of(results[test]), None) for test in tests):
            raise LeftOut(f"{name} changes the result of none of the fix's tests")
