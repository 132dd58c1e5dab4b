"""Judging an answer to a project-form family: its files are laid over the failure's tree, and the tests are run."""

from dataclasses import replace

from failmap.ecosystems.reports import Report
from failmap.forms.judge import CannotJudge, Judgement, Verdict, imitation_verdict
from failmap.forms.project.family import ProjectFamily, ProjectVariant
from failmap.forms.project.form import observation_of, read_reports, tests_job
from failmap.forms.project.protected import ProtectedFiles
from failmap.model.archive import Check
from failmap.model.records import sha256
from failmap.model.values import identity
from failmap.proof.rules import breaches
from failmap.replies.errors import BrokenCode, NoCode
from failmap.replies.files import changed_files
from failmap.sandbox.jobs import Job, Outcome
from failmap.sandbox.results import NoResult, Reason
from failmap.sandbox.runs import Task
from failmap.trees.diffs import tree_diff
from failmap.trees.tree import Tree

Reports = dict[tuple[str, str], Report]
"""By the ID of the case and that of the test."""


class ProjectJudge:
    """A `Judge`. The checks are the tests that the repair passes, so one that an answer skips or loses has failed."""

    hidden_checks = 0
    why_no_hidden_checks = "A project is judged by its tests alone."

    def __init__(self, family: ProjectFamily) -> None:
        self.family = family
        self._tree = family.tree(family.versions[0])
        self._checks: Reports = {}
        self._known: dict[str, Reports] = {}  # the tests that each wrong version fails
        self._protected = ProtectedFiles(family, ())

    def shows_every_check(self, case: str) -> bool:
        return {test for owner, test in self._checks if owner == case} == {test for _, test in self._checks}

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

    def judge(self, case: str, reply: str) -> Task[Judgement]:
        try:
            changes = changed_files(reply, self._tree)
        except NoCode as reason:
            return Judgement("no-code", str(reason))
        except BrokenCode as reason:
            return Judgement("error", str(reason))
        ignored = tuple(path for path in changes if path in self._protected)
        changes = {path: content for path, content in changes.items() if path not in ignored}
        answer = self._tree.with_files(changes)
        # Most runs are repeated in full, but an answer that hangs in every test is waited for only once.
        reports = yield from self._run(answer, self.family.variants, first_failure=True)
        unfinished = {owner for owner, _ in self._checks.keys() - reports.keys()}
        if unfinished and not self._hangs_on_its_own(reports):
            reports |= yield from self._run(answer, tuple(one for one in self.family.variants if one.id in unfinished))
        if not (failed := self._failed(reports)):
            return Judgement("pass", share_passed=1.0, ignored_files=ignored)
        judgement = self._failure(case, failed)
        return replace(judgement, code=tree_diff(self._tree, answer), ignored_files=ignored)

    def _failure(self, case: str, failed: Reports) -> Judgement:
        shown = [check for check in failed if check[0] == case]
        owner, test = next(iter(shown or failed))
        report, behaviour = failed[owner, test], _behaviour(failed)
        imitates = next((name for name, known in self._known.items() if _behaviour(known) == behaviour), None)
        observation = observation_of(report)
        tests = {test for _, test in self._checks}
        return Judgement(
            verdict=imitation_verdict(imitates) if imitates else _verdict(failed) if shown else "overfit",
            detail=f"{test}: {' '.join((observation['message'] or 'it fails').split())[:400]}",
            case=owner,
            check=Check(test, [], observation["expected"]),
            actual=observation["actual"],
            share_passed=len(tests - {test for _, test in failed}) / len(tests),
            imitates=imitates,
            behaviour=behaviour,
        )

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
            tests: self._read(tree, tests, job, outcome)
            for (tests, job), outcome in zip(jobs.items(), outcomes, strict=True)
        }
        return {(variant.id, report.test): report for variant in variants for report in found[variant.tests]}

    def _read(self, tree: Tree, tests: tuple[str, ...], job: Job, outcome: Outcome) -> list[Report]:
        try:
            return read_reports(self.family, tree, tests, job, outcome)
        except NoResult as error:
            return [Report("", "timeout" if error.reason is Reason.TIME else "error", f"it {error}")]


def _behaviour(failed: Reports) -> str:
    """Equal for runs that fail the same tests in the same way."""
    ways = [(check, one.status, one.exception, one.actual or one.message) for check, one in failed.items()]
    return sha256(identity(ways))[:12]


def _verdict(failed: Reports) -> Verdict:
    if any(report.status == "timeout" for report in failed.values()):
        return "timeout"
    raised = (report.status != "failed" or report.raised for report in failed.values())
    return "error" if any(raised) else "wrong"
