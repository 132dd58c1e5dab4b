"""How strong a family's checks are."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from failmap.archive.archive import open_archive
from failmap.auditing.stability import check_stability
from failmap.forms.audit import FamilyAudit
from failmap.forms.registry import form_of
from failmap.harness.v1 import same
from failmap.model.problems import FailmapError, Problem, Progress, no_progress
from failmap.model.values import identity, show
from failmap.proof.archive import Proven, record_families
from failmap.proof.evidence import Evidence
from failmap.sandbox.cache import key_of
from failmap.sandbox.runs import Runs, Task, open_runs


@dataclass(frozen=True)
class AuditReport:
    """What `audit` found."""

    families: list[FamilyAudit]
    problems: list[Problem]  # the families' own, and those of families that could not be audited
    confined: bool


def audit(
    families: str | Iterable[str] = (),
    *,
    cases: str | os.PathLike[str] = "cases",
    cache: str | os.PathLike[str] = ".failmap",
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = no_progress,
) -> AuditReport:
    """Find the wrong repairs that the checks let through, and compare the checks with the oracles.

    Args:
        families: One name or several, of families or topics. None means all. A draft is audited only if it is named.
        cases: The archive's folder.
        cache: The folder that keeps results between commands.
        jobs: How many programs run at once. The default is one for each core.
        scheduler: The address of a Dask scheduler to run them on.
        progress: Is told how far the work has come.

    Returns:
        A result for each family that builds, and every problem. The audit has passed if there is no problem.

    Raises:
        FailmapError: If there is no such archive or family.
    """
    archive = open_archive(cases, cache)
    names = [families] if isinstance(families, str) else list(families)
    folders = archive.select(names)
    with open_runs(cache, jobs, scheduler) as runs:
        proven, problems = record_families(archive, folders, runs, progress, drafts=bool(names))
        audits = audit_families(proven, runs, progress)
        problems += [problem for result in audits for problem in result.problems]
        return AuditReport(audits, problems, runs.runner.interpreter.confined)


def audit_families(
    proven: list[Proven], runs: Runs, progress: Progress = no_progress, *, quick: bool = False
) -> list[FamilyAudit]:
    """Audit families whose stories hold. A `quick` audit only asks the oracles and mutates the single files."""

    def task(each: Proven) -> Task[FamilyAudit]:
        result = FamilyAudit(each.family.name, quick=quick)
        try:
            key = key_of("audit", each.key, runs.packages, each.folder.answers(), quick)
        except FailmapError as error:
            result.problems += error.problems
            return result
        if known := runs.cache.load(key, FamilyAudit):
            return known
        evidence = each.evidence(runs.cache)
        try:
            result.findings += [*_repeated_variants(evidence), *_constant_answer(evidence)]
            if not quick:
                problems, findings = yield from check_stability(each.folder, evidence)
                result.problems += problems
                result.findings += findings
            yield from form_of(evidence.family).audit(each.folder, evidence.family, result, quick)
        except FailmapError as error:
            result.problems += error.problems
        if not result.problems:
            runs.cache.store(key, result)
        return result

    audits = []
    for result in runs.complete(map(task, proven)):
        audits.append(result)
        progress("Auditing families", len(audits), len(proven))
    return audits


def missing_packages(audits: list[FamilyAudit]) -> list[str]:
    """A notice, if any oracle could not run."""
    if not (missing := [result.missing_package for result in audits if result.missing_package]):
        return []
    packages = ", ".join(sorted(set(missing)))
    return [f"Oracles that could not run: {len(missing):,}. They import what is not installed: {packages}."]


def _repeated_variants(evidence: Evidence) -> Iterator[str]:
    expects_values = form_of(evidence.family).expects_values
    first: dict[frozenset[str], int] = {}
    for variant, observed in zip(evidence.family.variants, evidence.variants, strict=True):
        content = []
        for rows in zip(*observed.observations.values(), strict=False):
            # A standalone program does not tell its inputs, so what all its versions gave stands for them.
            subject = rows[0].get("args") if expects_values else rows[0]["check"]
            content.append([subject, rows[0]["expected"], *(row["actual"] for row in rows)])
        if (other := first.setdefault(frozenset(map(identity, content)), variant.number)) != variant.number:
            yield f"variant {variant.number} repeats variant {other}"


def _constant_answer(evidence: Evidence) -> Iterator[str]:
    family = evidence.family
    tolerance = form_of(family).tolerance(family)
    expected = [row["expected"] for observed in evidence.variants for row in observed.observations["repair"]]
    if form_of(family).expects_values and all(same(value, expected[0], tolerance) for value in expected):
        yield f"a constant answer would pass every check: {show(expected[0], 100)}"
