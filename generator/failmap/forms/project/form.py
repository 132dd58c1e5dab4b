"""How any project runs, wherever its trees come from. What differs between languages is behind `Ecosystem`."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TypeVar

from failmap.archive.folder import Folder
from failmap.ecosystems.protocol import Environment
from failmap.ecosystems.reports import Report, Selection
from failmap.forms.audit import FamilyAudit
from failmap.forms.judge import Judge
from failmap.forms.project.admission import refusals
from failmap.forms.project.family import ProjectFamily, ProjectVariant, ProjectVersion
from failmap.forms.protocol import Exercise, Findings, Form, Probe, Raised, Shell
from failmap.model.decoding import text_of
from failmap.model.records import Excerpt, Observation, ProjectFields, Record
from failmap.model.values import TIMEOUT
from failmap.sandbox.jobs import Job, Outcome
from failmap.sandbox.results import NoResult, Reason
from failmap.sandbox.runs import Task
from failmap.trees.diffs import file_hashes
from failmap.trees.paths import is_prose
from failmap.trees.statements import code_lines
from failmap.trees.tree import Tree

MOST_ALONE = 3  # failing tests of one version and variant that are also run by themselves


P = TypeVar("P", bound=ProjectFamily)
V = TypeVar("V", bound=ProjectVersion)


def recorded_environment(record: Record) -> Environment:
    return Environment(
        language=record.get("language", "python"),
        path=tuple(record.get("path", ())),
        requires=tuple(record.get("requires", ())),
        command=record.get("command"),
        tools=tuple(record.get("tools", ())),
    )


def tests_job(family: ProjectFamily, tree: Tree, tests: tuple[str, ...], *, first_failure: bool = False) -> Job:
    """The run of some tests on any tree. With `first_failure`, it ends at the first test that does not pass."""
    selection = Selection(tests, first_failure, seconds=family.seconds)
    return family.ecosystem.job(family.environment, tree, selection)


def read_reports(family: ProjectFamily, tree: Tree, tests: tuple[str, ...], job: Job, outcome: Outcome) -> list[Report]:
    """What became of each test, including those that prove nothing. Raises NoResult if none could be tried.

    A command may run more than `tests`. The rest are left out.
    """
    return family.ecosystem.reports(family.environment, tree, tests, job, outcome)


def reports_or_cause(
    family: ProjectFamily, tree: Tree, tests: tuple[str, ...], job: Job, outcome: Outcome
) -> list[Report]:
    """As `read_reports`, but a run that failed as a whole gives one report with no name."""
    try:
        return read_reports(family, tree, tests, job, outcome)
    except NoResult as error:
        return [Report("", "timeout" if error.reason is Reason.TIME else "error", f"it {error}")]


class ProjectForm(Form[P, V, ProjectVariant]):
    expects_values = False
    has_trees = True
    task_part = "projects"

    def refusals(self, family: P) -> Iterator[str]:
        return refusals(family)

    def shape(self, family: P, version: V) -> list[str]:
        """The files that the repair changes, without their layout and comment lines."""
        failure, repair, tree = family.tree(family.versions[0]), family.tree(family.versions[-1]), family.tree(version)
        changed = [path for path in failure.changed_paths(repair) if not is_prose(path)] or failure.changed_paths(
            repair
        )
        return [repr((path, _spelling(path, tree))) for path in changed] or [repr(tree)]

    def repaired_code(self, family: P) -> tuple[list[Excerpt], list[Excerpt]]:
        paths = [path for path in family.repaired_paths() if not is_prose(path)]
        *others, repair = (
            [Excerpt(text_of(content), path) for path, content in tree.read(paths)] for tree in family.trees().values()
        )
        return repair, [piece for pieces in others for piece in pieces]

    def shell_command(self, family: P) -> str | None:
        return family.environment.command

    def packages_to_install(self, family: P) -> list[str]:
        return list(family.environment.requires)

    def job(self, family: P, version: V, variant: ProjectVariant) -> Job:
        return tests_job(family, family.tree(version), variant.tests)

    def read(self, family: P, version: V, variant: ProjectVariant, job: Job, outcome: Outcome) -> Findings:
        reports = read_reports(family, family.tree(version), variant.tests, job, outcome)
        return findings_of(reports, variant.tests)

    def probe(self, family: P, version: V, observations: list[list[Observation]]) -> Probe | None:
        """Run the first few failing tests one by one."""
        failing = (
            [row["check"] for row in rows if not row["passed"] and row["actual"] != TIMEOUT][:MOST_ALONE]
            for rows in observations
        )
        tests = tuple(dict.fromkeys(test for names in failing for test in names))
        runner, tree = family.ecosystem, family.tree(version)
        if not tests or not runner.runs_tests_alone or family.environment.command:
            return None
        job = runner.job(family.environment, tree, Selection(tests, alone=True, seconds=family.seconds))
        return Probe([job], partial(self._read_probe, family, version, observations, job))

    def record_fields(self, family: P, variant: ProjectVariant) -> ProjectFields:
        environment = family.environment
        return {
            "files": file_hashes(family.common),
            "tests": list(variant.tests),
            "path": list(environment.path),
            "requires": list(environment.requires),
            "command": environment.command,
            "tools": list(environment.tools),
            "focus": list(family.focus),
            "seconds": family.seconds,
        }

    def working_copy(self, family: P, version: V) -> tuple[Tree, list[str]]:
        tests = tuple(family.named_tests()) if all(variant.tests for variant in family.variants) else ()
        install, run = family.ecosystem.commands(family.environment, tests)
        return family.tree(version), [*install, run]

    def exercise(self, family: P) -> Exercise | None:
        tree, commands = self.working_copy(family, family.versions[0])  # type: ignore[arg-type]
        return Exercise(tree, commands, family.environment.path)

    def shell(self, family: P) -> Shell:
        tree, environment = family.starting_tree(), family.environment
        prepared = replace(environment, pins=environment.pins and replace(environment.pins, setup=""))
        return Shell(
            tree,
            family.ecosystem.shell(environment, tree, "true"),
            lambda line: replace(family.ecosystem.shell(prepared, tree, line), tree=None, results=()),
        )

    def judge(self, folder: Folder, family: P, draws: int, seed: int) -> Task[Judge | None]:
        from failmap.forms.project.judge import ProjectJudge

        yield from ()
        return ProjectJudge(family, draws, seed)

    def audit(self, folder: Folder, family: P, result: FamilyAudit, quick: bool) -> Task[None]:
        from failmap.forms.project.mutants import audit_mutants

        if not quick:  # each mutant is a run of the tests
            yield from audit_mutants(family, result)

    def _read_probe(
        self,
        family: P,
        version: V,
        observations: list[list[Observation]],
        job: Job,
        outcomes: list[Outcome],
    ) -> list[Findings]:
        found = [Findings() for _ in observations]
        try:
            reports = {
                report.test: report for report in read_reports(family, family.tree(version), (), job, outcomes[0])
            }
        except NoResult:  # not every test can be named by itself
            return found
        for findings, rows in zip(found, observations, strict=True):
            for row in rows:
                if (report := reports.get(row["check"])) and report.status in ("passed", "failed"):
                    _require_evidence(report, wanted=True)
                    alone = observation_of(report)
                    if (alone["passed"], alone["actual"]) != (row["passed"], row["actual"]):
                        findings.alone.append(
                            {
                                "version": version.name,
                                "check": row["check"],
                                "actual": alone["actual"],
                                "passed": alone["passed"],
                            }
                        )
        return found


def _spelling(path: str, tree: Tree) -> list[tuple[int, str]]:
    """A file's lines of code, each with its indentation."""
    text = text_of(tree.get(path))
    lines = text.expandtabs(4).split("\n")
    return [(len(lines[number]) - len(lines[number].lstrip()), line) for number, line in code_lines(path, text)]


def findings_of(reports: list[Report], tests: tuple[str, ...]) -> Findings:
    """What a run of these tests observed. Raises NoResult if it proves nothing."""
    for report in reports:
        _require_evidence(report, wanted=report.test in tests)
    if not (ran := [report for report in reports if report.status != "skipped"]):
        hint = "Put tests in common/, under names that the runner looks for. A skipped test proves nothing."
        raise NoResult("ran no test", hint=hint)
    return Findings(
        observations=list(map(observation_of, ran)),
        exceptions=[_raised(report) for report in ran if report.exception],
        exit_code=int(any(report.status != "passed" for report in ran)),
    )


def observation_of(report: Report) -> Observation:
    timed_out = report.status == "timeout"
    return {
        "check": report.test,
        "actual": TIMEOUT if timed_out else report.actual,
        "expected": report.expected,
        "passed": report.status == "passed",
        "statement": report.statement,
        "message": "it timed out" if timed_out else report.message,
    }


def _raised(report: Report) -> Raised:
    kind = report.exception or ""
    return Raised(
        report.test, kind, (report.message or "").removeprefix(kind).removeprefix(": "), report.file, report.line
    )


def _require_evidence(report: Report, wanted: bool) -> None:
    """Raise NoResult unless the test ran its course on the code alone. One that is not `wanted` may be skipped."""

    def refuse(message: str, reason: Reason, hint: str = "") -> NoResult:
        return NoResult(message, reason, hint=hint, file=report.file, line=report.line)

    if report.missing:
        hint = "Name its package under `requires`, or the folder that holds it under `path`."
        raise refuse(f'needs "{report.missing}", which is not installed', Reason.MISSING_MODULE, hint)
    if report.refused:
        raise refuse(f'was refused something by the sandbox in "{report.test}" ({report.refused})', Reason.REFUSED)
    if report.status == "error":
        hint = (
            "A test that cannot be collected or set up proves nothing. Make it reach its assertions in every version."
        )
        raise refuse(f'cannot start "{report.test}": {report.message}', Reason.CRASHED, hint)
    if report.status == "skipped" and wanted:
        hint = "A skipped test proves nothing. Make it run, or take it out of `tests`."
        raise refuse(f'skips "{report.test}": {report.message}', Reason.NO_OUTPUT, hint)
