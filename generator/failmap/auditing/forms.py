"""What the audit does differently for each form: which code it mutates, and how a mutant meets the checks."""

import ast
import io
import tokenize
from collections.abc import Callable
from dataclasses import replace
from importlib.util import decode_source
from typing import Protocol

from failmap.archive.archive import Folder
from failmap.archive.python import parse_python, reached
from failmap.auditing.calls import allowance
from failmap.auditing.drivers import FIRST_MISS, NO_MISS, seeking_miss
from failmap.auditing.mutants import MAX_MUTANTS, Mutant, mutants_of_lines, mutants_of_statements
from failmap.formats.v1.program import literal
from failmap.forms.project.focus import focus_of
from failmap.forms.project.form import ProjectForm
from failmap.forms.registry import form_of
from failmap.model.archive import Family, FormName, Project, Variant, Version
from failmap.model.problems import FailmapError, Problem
from failmap.model.values import TIMEOUT, identity
from failmap.oracles.checks import distinct_checks
from failmap.proof.evidence import Evidence
from failmap.sandbox.jobs import Job, Outcome, cpu_limit, python_job
from failmap.sandbox.results import NoResult
from failmap.sandbox.runs import Task

MAX_PROJECT_MUTANTS = 100  # each is a run of the tests


class FormAudit(Protocol):
    graded: bool
    """Whether the form has hidden checks, drawn checks and answers."""

    def mutants(self, family: Family) -> list[Mutant]:
        """Small changes to the repair."""

    def why_no_mutants(self, family: Family) -> str:
        """A finding, for a family that has none."""

    def survivors(self, folder: Folder, family: Family, mutants: list[Mutant]) -> Task[list[Mutant]]:
        """Those that pass every check of every variant."""

    def variants_to_repeat(self, evidence: Evidence, version: Version) -> list[Variant]:
        """What to run again, to see whether the version's results repeat."""


class FunctionAudit:
    graded = True

    def mutants(self, family: Family) -> list[Mutant]:
        text = family.implementations["repair"].text
        return mutants_of_statements(text, reached(parse_python(text).body, family.entry), MAX_MUTANTS)

    def why_no_mutants(self, family: Family) -> str:
        return f'there is nothing to mutate in a function "{family.entry}"'

    def survivors(self, folder: Folder, family: Family, mutants: list[Mutant]) -> Task[list[Mutant]]:
        """One program makes the checks of all variants, and stops at the first that fails."""
        checks = distinct_checks(family)
        rows = literal([check.args, check.expected] for check in checks)

        def job(text: str, cpu_seconds: float) -> Job:
            source = seeking_miss(text, family.entry, rows, family.tolerance, family.seconds)
            return python_job(source, "repair.py", cpu_seconds, driver=FIRST_MISS)

        [baseline] = yield [job(family.implementations["repair"].text, cpu_limit(len(checks), family.seconds))]
        if baseline.output != NO_MISS:
            message = "the repair is unstable: it passes each variant's checks, but not all of them in one process"
            hint = "Keep no state between calls, and use no clock or randomness."
            raise FailmapError(Problem(message, hint, folder.path_of("repair.py"), 1))
        outcomes = yield [job(mutant.text, allowance(baseline)) for mutant in mutants]
        return [mutant for mutant, outcome in zip(mutants, outcomes, strict=True) if outcome.output == NO_MISS]

    def variants_to_repeat(self, evidence: Evidence, version: Version) -> list[Variant]:
        """One variant with all of the checks, less those on which the version hangs."""
        rows = (row for observed in evidence.variants for row in observed.observations[version.name])
        hanging = {identity(row["args"]) for row in rows if row["actual"] == TIMEOUT}
        checks = tuple(check for check in distinct_checks(evidence.family) if identity(check.args) not in hanging)
        return [replace(evidence.family.variants[0], checks=checks)] if checks else []


class StandaloneAudit(FunctionAudit):
    graded = False

    def mutants(self, family: Family) -> list[Mutant]:
        """A program's constants are left alone, since they hold its checks."""
        text = family.implementations["repair"].text
        used = reached(parse_python(text).body, family.entry)
        code = [node for node in used if not isinstance(node, ast.Assign | ast.AnnAssign)]
        return mutants_of_statements(text, code, MAX_MUTANTS)

    def survivors(self, folder: Folder, family: Family, mutants: list[Mutant]) -> Task[list[Mutant]]:
        repair, form = family.implementations["repair"], form_of(family)

        def version(mutant: Mutant) -> Version:
            line = repair.variant_line
            if line is not None and mutant.line <= line:  # the mutant may have dropped lines above it
                line += mutant.text.count("\n") - repair.text.count("\n")
            return replace(repair, text=mutant.text, variant_line=line)

        def job(changed: Version, variant: Variant, baseline: Outcome) -> Job:
            return replace(form.job(family, changed, variant), cpu_seconds=allowance(baseline))

        return (yield from _passing_every_variant(family, mutants, version, job))

    def variants_to_repeat(self, evidence: Evidence, version: Version) -> list[Variant]:
        return list(evidence.family.variants)


class ProjectAudit:
    graded = False

    def mutants(self, family: Family) -> list[Mutant]:
        tree = (family.project or Project()).tree(family.implementations["repair"])
        lines: dict[str, list[range]] = {}
        for region in focus_of(family) if family.language == "python" else ():
            if region.path.endswith(".py"):
                lines.setdefault(region.path, []).append(range(region.first_line, region.last_line + 1))
        share = max(1, MAX_PROJECT_MUTANTS // max(1, len(lines)))
        return [mutant for path in lines for mutant in _mutants_of_file(path, tree[path], lines[path], share)]

    def why_no_mutants(self, family: Family) -> str:
        if family.language != "python":
            return f"mutants do not apply to {family.language}: they are made of Python only"
        return "there is nothing to mutate in its focus"

    def survivors(self, folder: Folder, family: Family, mutants: list[Mutant]) -> Task[list[Mutant]]:
        repair = family.implementations["repair"]
        tree = (family.project or Project()).tree(repair)

        def version(mutant: Mutant) -> Version:
            encoding, _ = tokenize.detect_encoding(io.BytesIO(tree[mutant.path]).readline)
            return replace(repair, files=repair.files | {mutant.path: mutant.text.encode(encoding)})

        def job(changed: Version, variant: Variant, baseline: Outcome) -> Job:
            allowed = allowance(baseline, slowdown=3)  # the baseline is all of the tests, and the runner's start too
            hurried = replace(family, seconds=min(family.seconds, allowed))
            return replace(ProjectForm().job(hurried, changed, variant, first_failure=True), cpu_seconds=3 * allowed)

        return (yield from _passing_every_variant(family, mutants, version, job))

    def variants_to_repeat(self, evidence: Evidence, version: Version) -> list[Variant]:
        return list(evidence.family.variants)


_AUDITS: dict[FormName, FormAudit] = {
    "function": FunctionAudit(),
    "standalone": StandaloneAudit(),
    "project": ProjectAudit(),
}


def form_audit(family: Family) -> FormAudit:
    return _AUDITS[family.form]


def _mutants_of_file(path: str, content: bytes, lines: list[range], most: int) -> list[Mutant]:
    try:
        return mutants_of_lines(decode_source(content), path, lines, most)
    except (FailmapError, SyntaxError, UnicodeDecodeError):  # such as a template that only looks like Python
        return []


def _passing_every_variant(
    family: Family,
    mutants: list[Mutant],
    version_of: Callable[[Mutant], Version],
    job_of: Callable[[Version, Variant, Outcome], Job],
) -> Task[list[Mutant]]:
    """Run whole programs, one variant after another. `job_of` sets their time by the repair's own run."""
    for variant in family.variants:
        if not mutants:
            break
        [baseline] = yield [form_of(family).job(family, family.implementations["repair"], variant)]
        versions = list(map(version_of, mutants))
        jobs = [job_of(version, variant, baseline) for version in versions]
        runs = zip(mutants, versions, jobs, (yield jobs), strict=True)
        mutants = [mutant for mutant, version, job, outcome in runs if _passes(family, version, variant, job, outcome)]
    return mutants


def _passes(family: Family, version: Version, variant: Variant, job: Job, outcome: Outcome) -> bool:
    try:
        return all(row["passed"] for row in form_of(family).read(family, version, variant, job, outcome).observations)
    except NoResult:
        return False
