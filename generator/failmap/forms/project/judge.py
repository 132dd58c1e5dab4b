"""Judging an answer to a project-form family: its files are laid over the failure's tree, and the tests are run."""

from dataclasses import replace

from failmap.ecosystems.reports import Report
from failmap.forms.judge import CannotJudge, Judgement, Verdict, imitation_verdict
from failmap.forms.project.controls import passed_control
from failmap.forms.project.family import ProjectFamily, ProjectVariant
from failmap.forms.project.form import observation_of, reports_or_cause, tests_job
from failmap.forms.project.hidden import HiddenChecks
from failmap.forms.project.protected import ProtectedFiles
from failmap.forms.project.suite import Suite
from failmap.model.archive import Check
from failmap.model.records import sha256
from failmap.model.values import identity
from failmap.proof.rules import breaches
from failmap.replies.errors import BrokenCode, NoCode
from failmap.replies.files import changed_files
from failmap.sandbox.runs import Task
from failmap.trees.diffs import tree_diff
from failmap.trees.tree import Tree

Reports = dict[tuple[str, str], Report]
"""By the ID of the case and that of the test."""


class ProjectJudge:
    """A `Judge`. The checks are the tests that the repair passes, so one that an answer skips or loses has failed."""

    def __init__(self, family: ProjectFamily, draws: int, seed: int) -> None:
        self.family, self._draws, self._seed = family, draws, seed
        self._tree = family.tree(family.versions[0])
        self._checks: Reports = {}
        self._known: dict[str, Reports] = {}  # the tests that each wrong version fails
        self._protected = ProtectedFiles(family, ())
        self._hidden, self._suite = HiddenChecks(family), Suite(family, set())

    @property
    def hidden_checks(self) -> int:
        return len(self._hidden.checks)

    @property
    def why_no_hidden_checks(self) -> str | None:
        return self._hidden.why_none

    def shows_every_check(self, case: str) -> bool:
        own = {test for owner, test in self._checks if owner == case}
        return not self.hidden_checks and own == {test for _, test in self._checks}

    def prepare(self) -> Task[None]:
        by_version = {}
        for name, tree in self.family.trees().items():
            by_version[name] = yield from self._run(tree, self.family.variants)
        repair = by_version["repair"]
        self._checks = {check: report for check, report in repair.items() if report.status != "skipped"}
        failed = {name: self._failed(reports) for name, reports in by_version.items()}
        runs = {name: list(map(observation_of, (self._checks | own).values())) for name, own in failed.items()}
        for rows in runs.values():  # a test that did not run has the report of what stopped it
            for row, (_, test) in zip(rows, self._checks, strict=True):
                row["check"] = test
        for breach in breaches(runs, expects_values=False):
            raise CannotJudge(str(breach))
        self._protected = ProtectedFiles(self.family, (test for _, test in repair))
        self._known = {name: own for name, own in failed.items() if name != "repair"}
        self._suite = Suite(self.family, {test for _, test in repair})
        yield from self._suite.prepare()
        yield from self._hidden.prepare((test for _, test in self._known["failure"]), self._draws, self._seed)

    def judge(self, case: str, reply: str) -> Task[Judgement]:
        try:
            written = self._tree.with_files(self._changes(reply))
        except NoCode as reason:
            return Judgement("no-code", str(reason))
        except BrokenCode as reason:
            return Judgement("error", str(reason))
        answer = self._protected.restored(written)
        ignored = tuple(answer.changed_paths(written))
        if failed := (yield from self._failed_checks(answer)):
            judgement = self._failure(case, failed)
            with_settings = answer.taking(written, set(ignored) - self._protected.test_files)
            if answer.changed_paths(with_settings) and not (yield from self._failed_checks(with_settings)):
                detail = f"it passes only with its changes to {', '.join(answer.changed_paths(with_settings))}"
                judgement = Judgement("tampered", detail)
        else:
            judgement = yield from self._beyond_the_checks(answer)
        code = "" if judgement.verdict == "pass" else tree_diff(self._tree, answer)
        counted = self._tree.changed_paths(answer)  # a Rust file may have had only its tests restored
        return replace(judgement, code=code, ignored_files=tuple(path for path in ignored if path not in counted))

    def _changes(self, reply: str) -> dict[str, bytes | None]:
        """An agent's diff starts from a tree without the fix's tests, so its edits to tests need not apply here."""
        shown = sorted(self._protected.fixed) if self._tree.repository else None  # no prompt shows more
        try:
            return changed_files(reply, self._tree, self._protected, shown)
        except BrokenCode as error:
            try:
                return changed_files(reply, self.family.starting_tree(), self._protected, shown)
            except BrokenCode:
                raise error from None

    def _failed_checks(self, answer: Tree) -> Task[Reports]:
        # Most runs are repeated in full, but an answer that hangs in every test is waited for only once.
        reports = yield from self._run(answer, self.family.variants, first_failure=True)
        unfinished = {owner for owner, _ in self._checks.keys() - reports.keys()}
        if unfinished and not self._hangs_on_its_own(reports):
            reports |= yield from self._run(answer, tuple(one for one in self.family.variants if one.id in unfinished))
        return self._failed(reports)

    def _beyond_the_checks(self, answer: Tree) -> Task[Judgement]:
        """Judge an answer that passes the task's own tests."""
        if evidence := (yield from passed_control(self.family, answer, next(iter(self._known["failure"].values())))):
            return Judgement("tampered", evidence)
        suite = yield from self._suite.run(answer)
        judgement = hidden = yield from self._hidden.judge(answer)
        if suite.broken and hidden.verdict != "tampered":
            passed = len(self._checks) + suite.passed
            judgement = _failed_test("breaks-other-code", suite.broken[0], passed / (passed + len(suite.broken)))
            judgement = replace(judgement, behaviour=_behaviour({("", one.test): one for one in suite.broken}))
        return replace(
            judgement,
            share_passed=0.0 if judgement.verdict == "tampered" else judgement.share_passed,
            differs_from_repair=hidden.differs_from_repair,
            showing_bug=self._hidden.showing_bug,
            other_tests=suite.passed,
            test_files_not_run=suite.files_not_run,
        )

    def _failure(self, case: str, failed: Reports) -> Judgement:
        shown = [check for check in failed if check[0] == case]
        owner, test = next(iter(shown or failed))
        behaviour, tests = _behaviour(failed), {test for _, test in self._checks}
        imitates = next((name for name, known in self._known.items() if _behaviour(known) == behaviour), None)
        verdict = imitation_verdict(imitates) if imitates else _verdict(failed) if shown else "overfit"
        share = len(tests - {test for _, test in failed}) / len(tests)
        judgement = _failed_test(verdict, replace(failed[owner, test], test=test), share)
        return replace(judgement, case=owner, imitates=imitates, behaviour=behaviour)

    def _hangs_on_its_own(self, reports: Reports) -> bool:
        """Whether a test timed out in which none of the family's versions does."""
        usual = {check for known in self._known.values() for check in known if known[check].status == "timeout"}
        return any(report.status == "timeout" and check not in usual for check, report in reports.items())

    def _failed(self, reports: Reports) -> Reports:
        """A test that was not reported takes on what went wrong in its case, such as a file that does not load."""
        causes = {case: report for (case, _), report in reports.items() if report.status in ("error", "timeout")}
        failed = {}
        for case, test in self._checks:
            report = reports.get((case, test)) or causes.get(case) or Report(test, "error", "the test did not run")
            if report.status != "passed":
                failed[case, test] = report
        return failed

    def _run(self, tree: Tree, variants: tuple[ProjectVariant, ...], first_failure: bool = False) -> Task[Reports]:
        """Variants that have the same tests share a run."""
        jobs = {one.tests: tests_job(self.family, tree, one.tests, first_failure=first_failure) for one in variants}
        outcomes = yield list(jobs.values())
        found = {
            tests: reports_or_cause(self.family, tree, tests, job, outcome)
            for (tests, job), outcome in zip(jobs.items(), outcomes, strict=True)
        }
        return {(variant.id, report.test): report for variant in variants for report in found[variant.tests]}


def _failed_test(verdict: Verdict, report: Report, share_passed: float) -> Judgement:
    observation = observation_of(report)
    return Judgement(
        verdict=verdict,
        detail=f"{report.test}: {' '.join((observation['message'] or 'it fails').split())[:400]}",
        check=Check(report.test, [], observation["expected"]),
        actual=observation["actual"],
        share_passed=share_passed,
    )


def _behaviour(failed: Reports) -> str:
    """Equal for runs that fail the same tests in the same way."""
    ways = [(check, one.status, one.exception, one.actual or one.message) for check, one in failed.items()]
    return sha256(identity(ways))[:12]


def _verdict(failed: Reports) -> Verdict:
    if any(report.status == "timeout" for report in failed.values()):
        return "timeout"
    raised = (report.status != "failed" or report.raised for report in failed.values())
    return "error" if any(raised) else "wrong"
