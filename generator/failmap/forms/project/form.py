"""The project form behind the `Form` protocol. What differs between languages is behind `ProjectRunner`."""

from collections import Counter
from dataclasses import replace
from functools import partial

from failmap.ecosystems.command import Command
from failmap.ecosystems.python.ecosystem import Pytest
from failmap.ecosystems.reports import ProjectRunner, Report, Selection
from failmap.ecosystems.test_sources import find_test
from failmap.forms.project.focus import changed_places, excerpt, named_places
from failmap.forms.protocol import Excerpt, Findings, Probe, Raised
from failmap.forms.restore import restored_family
from failmap.model.archive import Family, Files, Project, Variant, Version
from failmap.model.records import Case, Code, Observation, ProjectFields, executed
from failmap.model.values import TIMEOUT
from failmap.sandbox.jobs import Job, Outcome
from failmap.sandbox.results import NoResult, Reason
from failmap.trees.diffs import COMMON, WHOLE_TREES, file_hashes, tree_diff, tree_hash, trees_of, under, within

MOST_ALONE = 3  # failing tests of one version and variant that are also run by themselves


def runner_of(family: Family) -> ProjectRunner:
    has_command = family.project and family.project.command
    return Pytest() if family.language == "python" and not has_command else Command()


class ProjectForm:
    expects_values = False

    def job(self, family: Family, version: Version, variant: Variant, *, first_failure: bool = False) -> Job:
        """With `first_failure`, the run ends at the first test that does not pass."""
        return runner_of(family).job(family, _tree(family, version), Selection(variant.tests, first_failure))

    def reports(
        self, family: Family, version: Version, job: Job, outcome: Outcome, tests: tuple[str, ...] = ()
    ) -> list[Report]:
        """What became of each test, including those that prove nothing. Raises NoResult if none could be tried.

        A command may run more than the job's variant asked for. Given that variant's `tests`, the rest are left out.
        """
        return runner_of(family).reports(family, _tree(family, version), tests, job, outcome)

    def read(self, family: Family, version: Version, variant: Variant, job: Job, outcome: Outcome) -> Findings:
        reports = self.reports(family, version, job, outcome, variant.tests)
        for report in reports:
            _require_evidence(report, wanted=report.test in variant.tests)
        if not (ran := [report for report in reports if report.status != "skipped"]):
            hint = "Put tests in common/, under names that the runner looks for. A skipped test proves nothing."
            raise NoResult("ran no test", hint=hint)
        return Findings(
            observations=list(map(observation_of, ran)),
            exceptions=[_raised(report) for report in ran if report.exception],
            exit_code=int(any(report.status != "passed" for report in ran)),
        )

    def could_vary(self, family: Family, version: Version) -> bool:
        return runner_of(family).could_vary(family, _tree(family, version))

    def probe(self, family: Family, version: Version, observations: list[list[Observation]]) -> Probe | None:
        """Run the first few failing tests one by one."""
        failing = (
            [row["check"] for row in rows if not row["passed"] and row["actual"] != TIMEOUT][:MOST_ALONE]
            for rows in observations
        )
        tests = tuple(dict.fromkeys(test for names in failing for test in names))
        runner, tree = runner_of(family), _tree(family, version)
        if not tests or not runner.needs_running_alone(family, tree):
            return None
        job = runner.job(family, tree, Selection(tests, alone=True))
        return Probe([job], partial(self._read_probe, family, version, observations, job))

    def code(self, family: Family, version: Version, variant: Variant) -> Code:
        tree, failure = _tree(family, version), _tree(family, family.versions[0])
        return {
            "source": None,
            "function": None,
            "sha256": tree_hash(tree),
            "files": file_hashes(version.files),
            "diff": tree_diff(failure, tree),
        }

    def record_fields(self, family: Family, variant: Variant) -> ProjectFields:
        project = family.project or Project()
        return {
            "files": file_hashes(project.common),
            "tests": list(variant.tests),
            "path": list(project.path),
            "requires": list(project.requires),
            "command": project.command,
            "tools": list(project.tools),
            "focus": list(project.focus),
            "seconds": family.seconds,
        }

    def bundle_files(self, family: Family, versions: dict[str, Code]) -> Files:
        """The family's folders as they are, and each version as a whole tree that is ready to run."""
        files = under((family.project or Project()).common, COMMON)
        for version in (family.implementations[name] for name in versions):
            files |= under(version.files, version.name) | under(_tree(family, version), f"{WHOLE_TREES}/{version.name}")
        return files

    def commands(self, case: Case, version_name: str) -> list[str]:
        family = self.restore(case)
        install, run = runner_of(family).commands(family, family.variants[0].tests)
        return [f"(cd {WHOLE_TREES}/{version_name} && {line})" for line in (*install, run)]

    def working_copy(self, family: Family, version: Version, variant: Variant) -> tuple[Files, list[str]]:
        install, run = runner_of(family).commands(family, variant.tests)
        return _tree(family, version), [*install, run]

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

    def restore(self, case: Case) -> Family:
        record = case.record
        if not case.files:
            raise NoResult("is a project, whose files are in its bundle", hint=f"Give {record['id']}.zip instead.")
        project = Project(
            common=within(case.files, COMMON),
            path=tuple(record.get("path", ())),
            requires=tuple(record.get("requires", ())),
            focus=tuple(record.get("focus", ())),
            command=record.get("command"),
            tools=tuple(record.get("tools", ())),
        )
        versions = [Version(name, files=within(case.files, name)) for name in executed(record)]
        variant = Variant(record["variant"], record["id"], tests=tuple(record.get("tests", ())))
        return replace(
            restored_family(record, versions, variant, record.get("seconds", Family.seconds)), project=project
        )

    def _read_probe(
        self, family: Family, version: Version, observations: list[list[Observation]], job: Job, outcomes: list[Outcome]
    ) -> list[Findings]:
        found = [Findings() for _ in observations]
        try:
            reports = {report.test: report for report in self.reports(family, version, job, outcomes[0])}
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


def _tree(family: Family, version: Version) -> Files:
    return (family.project or Project()).tree(version)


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
