"""The audit of a project: mutants of the Python in its focus."""

from dataclasses import replace

from failmap.forms.audit import FamilyAudit, HiddenSummary
from failmap.forms.mutants import Mutant, allowance, mutants_of_lines, passing_every_variant
from failmap.forms.oracles.hidden import DEFAULT_DRAWS, DEFAULT_SEED
from failmap.forms.project.family import ProjectFamily, ProjectVariant
from failmap.forms.project.focus import focus_of
from failmap.forms.project.form import findings_of, read_reports, tests_job
from failmap.forms.project.hidden import HiddenChecks
from failmap.model.decoding import decode_python
from failmap.model.problems import FailmapError
from failmap.sandbox.jobs import Job, Outcome
from failmap.sandbox.runs import Task
from failmap.trees.tree import Tree

MAX_PROJECT_MUTANTS = 100  # each is a run of the tests


def audit_mutants(family: ProjectFamily, result: FamilyAudit) -> Task[None]:
    if family.language != "python":
        result.findings.append(f"mutants do not apply to {family.language}: they are made of Python only")
        return
    if not (mutants := mutants_of(family)):
        result.findings.append("there is nothing to mutate in its focus")
    survivors = yield from _surviving(family, mutants)
    result.mutants = len(mutants)
    result.survivors = [{"diff": mutant.diff} for mutant in survivors]
    yield from _audit_hidden_checks(family, survivors, result)


def _audit_hidden_checks(family: ProjectFamily, survivors: list[Mutant], result: FamilyAudit) -> Task[None]:
    """Put the survivors to the checks that `grade` makes. Their inputs are findings, which are not published."""
    hidden, failure = HiddenChecks(family), family.tree(family.versions[0])
    jobs = {one.tests: tests_job(family, failure, one.tests) for one in family.variants}
    runs = zip(jobs.items(), (yield list(jobs.values())), strict=True)
    reports = [
        report for (tests, job), outcome in runs for report in read_reports(family, failure, tests, job, outcome)
    ]
    failing = (report.test for report in reports if report.status in ("failed", "timeout"))
    yield from hidden.prepare(failing, DEFAULT_DRAWS, DEFAULT_SEED)
    result.hidden = HiddenSummary(len(hidden.checks), why_none=hidden.why_none, from_tests=True)
    for number, mutant in enumerate(survivors, 1):
        judgement = yield from hidden.judge(_mutated(family, mutant))
        if judgement.verdict != "pass":
            result.findings.append(f"only a hidden check catches survivor {number}: {judgement.detail}")


def _mutated(family: ProjectFamily, mutant: Mutant) -> Tree:
    return family.tree(family.versions[-1]).with_files({mutant.path: mutant.text.encode()})


def mutants_of(family: ProjectFamily) -> list[Mutant]:
    tree = family.tree(family.versions[-1])
    lines: dict[str, list[range]] = {}
    for region in focus_of(family):
        if region.path.endswith(".py"):
            lines.setdefault(region.path, []).append(range(region.first_line, region.last_line + 1))
    share = max(1, MAX_PROJECT_MUTANTS // max(1, len(lines)))
    return [mutant for path in lines for mutant in _mutants_of_file(path, tree[path], lines[path], share)]


def _mutants_of_file(path: str, content: bytes, lines: list[range], most: int) -> list[Mutant]:
    try:
        return mutants_of_lines(decode_python(content, path), path, lines, most)
    except FailmapError:  # such as a template that only looks like Python
        return []


def _surviving(family: ProjectFamily, mutants: list[Mutant]) -> Task[list[Mutant]]:
    repair = family.versions[-1]
    tree = family.tree(repair)

    def baseline_job(variant: ProjectVariant) -> Job:
        return tests_job(family, tree, variant.tests)

    def job(mutant: Mutant, variant: ProjectVariant, baseline: Outcome) -> Job:
        allowed = allowance(baseline, slowdown=3)  # the baseline is all of the tests, and the runner's start too
        hurried = replace(family, seconds=min(family.seconds, allowed))
        return replace(
            tests_job(hurried, _mutated(family, mutant), variant.tests, first_failure=True), cpu_seconds=3 * allowed
        )

    def passes(mutant: Mutant, variant: ProjectVariant, job: Job, outcome: Outcome) -> bool:
        reports = read_reports(family, _mutated(family, mutant), variant.tests, job, outcome)
        return findings_of(reports, variant.tests).exit_code == 0

    return passing_every_variant(mutants, family.variants, baseline_job, job, passes)
