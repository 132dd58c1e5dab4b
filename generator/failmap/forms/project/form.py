"""The project form behind the `Form` protocol. What differs between languages is behind `ProjectRunner`."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from failmap.archive.folder import Folder
from failmap.archive.held_changes import HeldChange, code_lines, held_changes
from failmap.ecosystems.command import Command
from failmap.ecosystems.protocol import Environment
from failmap.ecosystems.python.ecosystem import Pytest
from failmap.ecosystems.reports import ProjectRunner, Report, Selection
from failmap.ecosystems.test_sources import find_test
from failmap.formats.v2.bundle import WHOLE_TREES
from failmap.forms.audit import FamilyAudit
from failmap.forms.judge import Judge
from failmap.forms.project.admission import refusals
from failmap.forms.project.bundle import COMMON, trees_of
from failmap.forms.project.family import ProjectFamily, ProjectVariant, ProjectVersion
from failmap.forms.project.focus import changed_places, excerpt, named_places
from failmap.forms.project.loading import load_project
from failmap.forms.prompts import DatasetRow, PromptStyle
from failmap.forms.protocol import Excerpt, Findings, Form, Probe, Raised
from failmap.forms.restore import restored_fields
from failmap.forms.sources import FamilySource
from failmap.model.archive import Files
from failmap.model.problems import Problem
from failmap.model.records import Case, Code, Observation, ProjectFields, executed
from failmap.model.values import TIMEOUT
from failmap.sandbox.jobs import Job, Outcome
from failmap.sandbox.results import NoResult, Reason
from failmap.sandbox.runs import Task
from failmap.trees.diffs import changed_paths, file_hashes, tree_diff, tree_hash, under, within

MOST_ALONE = 3  # failing tests of one version and variant that are also run by themselves


def runner_of(environment: Environment) -> ProjectRunner:
    return Pytest() if environment.language == "python" and not environment.command else Command()


def tests_job(family: ProjectFamily, tree: Files, tests: tuple[str, ...], *, first_failure: bool = False) -> Job:
    """The run of some tests on any tree. With `first_failure`, it ends at the first test that does not pass."""
    selection = Selection(tests, first_failure, seconds=family.seconds)
    return runner_of(family.environment).job(family.environment, tree, selection)


def read_reports(
    family: ProjectFamily, tree: Files, tests: tuple[str, ...], job: Job, outcome: Outcome
) -> list[Report]:
    """What became of each test, including those that prove nothing. Raises NoResult if none could be tried.

    A command may run more than `tests`. The rest are left out.
    """
    return runner_of(family.environment).reports(family.environment, tree, tests, job, outcome)


class ProjectForm(Form[ProjectFamily, ProjectVersion, ProjectVariant]):
    family_type = ProjectFamily
    expects_values = False
    has_trees = True
    task_part = "projects"

    def load(self, source: FamilySource) -> ProjectFamily:
        return load_project(source)

    def refusals(self, family: ProjectFamily) -> Iterator[str]:
        return refusals(family)

    def shape(self, family: ProjectFamily, version: ProjectVersion) -> list[str]:
        """The files that the repair changes, without their layout and comment lines."""
        failure, repair, tree = map(family.tree, (family.versions[0], family.versions[-1], version))
        return [
            repr((path, code_lines(tree.get(path, b"")))) for path in changed_paths(failure, repair) or sorted(tree)
        ]

    def held_changes(self, family: ProjectFamily) -> tuple[HeldChange, ...]:
        return held_changes(list(family.trees().values()))

    def path_of(self, folder: Folder, version_name: str) -> str:
        return folder.path_of(version_name)

    def problem(self, folder: Folder, version: ProjectVersion, error: NoResult, subject: str) -> Problem:
        if not error.file:
            return error.problem(subject, folder.path_of(version.name))
        owner = version.name if error.file in version.files else COMMON
        return error.problem(subject, f"{folder.path_of(owner)}/{error.file}")

    def shell_command(self, family: ProjectFamily) -> str | None:
        return family.environment.command

    def job(self, family: ProjectFamily, version: ProjectVersion, variant: ProjectVariant) -> Job:
        return tests_job(family, family.tree(version), variant.tests)

    def read(
        self, family: ProjectFamily, version: ProjectVersion, variant: ProjectVariant, job: Job, outcome: Outcome
    ) -> Findings:
        reports = read_reports(family, family.tree(version), variant.tests, job, outcome)
        return findings_of(reports, variant.tests)

    def probe(
        self, family: ProjectFamily, version: ProjectVersion, observations: list[list[Observation]]
    ) -> Probe | None:
        """Run the first few failing tests one by one."""
        failing = (
            [row["check"] for row in rows if not row["passed"] and row["actual"] != TIMEOUT][:MOST_ALONE]
            for rows in observations
        )
        tests = tuple(dict.fromkeys(test for names in failing for test in names))
        runner, tree = runner_of(family.environment), family.tree(version)
        if not tests or not runner.can_run_alone:
            return None
        job = runner.job(family.environment, tree, Selection(tests, alone=True, seconds=family.seconds))
        return Probe([job], partial(self._read_probe, family, version, observations, job))

    def code(self, family: ProjectFamily, version: ProjectVersion, variant: ProjectVariant) -> Code:
        tree, failure = family.tree(version), family.tree(family.versions[0])
        return {
            "source": None,
            "function": None,
            "sha256": tree_hash(tree),
            "files": file_hashes(version.files),
            "diff": tree_diff(failure, tree),
        }

    def record_fields(self, family: ProjectFamily, variant: ProjectVariant) -> ProjectFields:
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

    def bundle_files(self, family: ProjectFamily, versions: dict[str, Code]) -> Files:
        """The family's folders as they are, and each version as a whole tree that is ready to run."""
        files = under(family.common, COMMON)
        for version in (version for version in family.versions if version.name in versions):
            files |= under(version.files, version.name) | under(family.tree(version), f"{WHOLE_TREES}/{version.name}")
        return files

    def commands(self, case: Case, version_name: str) -> list[str]:
        family = self.restore(case)
        install, run = runner_of(family.environment).commands(family.environment, family.variants[0].tests)
        return [f"(cd {WHOLE_TREES}/{version_name} && {line})" for line in (*install, run)]

    def working_folder(self, case: Case, version_name: str) -> str:
        return f"{WHOLE_TREES}/{version_name}"

    def working_copy(self, family: ProjectFamily, version: ProjectVersion) -> tuple[Files, list[str]]:
        tests = tuple(family.named_tests()) if all(variant.tests for variant in family.variants) else ()
        install, run = runner_of(family.environment).commands(family.environment, tests)
        return family.tree(version), [*install, run]

    def excerpts(self, case: Case) -> dict[str, list[Excerpt]]:
        """The `focus`, then what most of the fixes change, starting with a place that the last fix changes.

        A held repair is not in the case, and points at nothing.
        """
        trees, record = trees_of(case), case.record
        failure, *fixes = trees.values()
        failing = [row for row in executed(record)["failure"]["observations"] if not row["passed"]]
        tests = (f"{row['check']} {row.get('statement')}" for row in failing)
        hints = " ".join([record["title"], record["root_cause"] or "", *tests])
        by_fix = [changed_places(failure, fix, hints) for fix in reversed(fixes)]
        changed = [place for place, _ in Counter(place for own in by_fix for place in own).most_common()]
        lead = [place for place in changed if place in by_fix[0]][:1]
        places = named_places(record.get("focus", ()), failure) + lead + changed
        others = list(trees.values())
        return {name: [excerpt(place, tree, others) for place in dict.fromkeys(places)] for name, tree in trees.items()}

    def check_source(self, case: Case, check: str) -> Excerpt | None:
        return find_test(trees_of(case)["failure"], check)

    def restore(self, case: Case) -> ProjectFamily:
        record = case.record
        if not case.files:
            raise NoResult("is a project, whose files are in its bundle", hint=f"Give {record['id']}.zip instead.")
        return ProjectFamily(
            versions=tuple(ProjectVersion(name, files=within(case.files, name)) for name in executed(record)),
            variants=(ProjectVariant(record["variant"], record["id"], tuple(record.get("tests", ()))),),
            environment=Environment(
                language=record.get("language", "python"),
                path=tuple(record.get("path", ())),
                requires=tuple(record.get("requires", ())),
                command=record.get("command"),
                tools=tuple(record.get("tools", ())),
            ),
            focus=tuple(record.get("focus", ())),
            common=within(case.files, COMMON),
            seconds=record.get("seconds", ProjectFamily.seconds),
            **restored_fields(record),
        )

    def rows(self, case: Case, style: PromptStyle) -> Iterator[DatasetRow]:
        from failmap.forms.project.prompts import project_rows

        return project_rows(case, style)

    def judge(self, folder: Folder, family: ProjectFamily, draws: int, seed: int) -> Task[Judge | None]:
        from failmap.forms.project.judge import ProjectJudge

        yield from ()
        return ProjectJudge(family)

    def audit(self, folder: Folder, family: ProjectFamily, result: FamilyAudit, quick: bool) -> Task[None]:
        from failmap.forms.project.mutants import audit_mutants

        if not quick:  # each mutant is a run of the tests
            yield from audit_mutants(family, result)

    def _read_probe(
        self,
        family: ProjectFamily,
        version: ProjectVersion,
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
        "actual": TIMEOUT if timed_out else report.left,
        "expected": report.right,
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
