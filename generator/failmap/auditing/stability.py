"""Results that change with the hash seed."""

from dataclasses import replace
from functools import partial

from failmap.archive.folder import Folder
from failmap.forms.protocol import Findings
from failmap.forms.registry import form_of
from failmap.model.archive import Family
from failmap.model.problems import Problem
from failmap.proof.evidence import Evidence
from failmap.proof.prove import read_findings, repetition
from failmap.sandbox.results import NoResult, Reason
from failmap.sandbox.runs import Task

SEEDS = (1, 2, 3, 4)
REPEATS = 4  # runs under one seed, to tell a result that follows the seed from one that follows chance


def check_stability(folder: Folder, evidence: Evidence) -> Task[tuple[list[Problem], list[str]]]:
    """Run each version under other hash seeds, and return the errors and the findings, at most one for each version.

    Results that change between runs are an error. So are those that change with the hash seed, if a check then passes
    that had failed or the other way round; otherwise they are a finding.
    """
    family, form = evidence.family, form_of(evidence.family)
    plan = []
    for version in family.versions:
        rows = [row for observed in evidence.variants for row in observed.observations[version.name]]
        for variant in form.variants_to_repeat(family, rows):
            job = form.job(family, version, variant)
            seeded = [replace(job, environment=job.environment | {"PYTHONHASHSEED": str(seed)}) for seed in SEEDS]
            plan.append((version, variant, [job, *seeded]))
    outcomes = iter((yield [job for *_, jobs in plan for job in jobs]))
    problems: dict[str, Problem] = {}
    findings: dict[str, str] = {}
    for version, variant, jobs in plan:
        read = partial(read_findings, family, version, variant)
        runs = [read(job, next(outcomes)) for job in jobs]
        changes = {at: change for at, run in enumerate(runs) if (change := _change(family, runs[0], run))}
        if not changes:
            continue
        first = min(changes)
        repeats = [replace(jobs[first], repeat=number) for number in range(1, REPEATS + 1)]
        chance = [_change(family, runs[first], again) for again in map(read, repeats, (yield repeats))]
        flips = [change for at, change in changes.items() if _outcomes(runs[at]) != _outcomes(runs[0])]
        subject, path = f"the {version.name} is unstable: its results change", form.path_of(folder, version.name)
        if change := next(filter(None, chance), None):
            problem = Problem(f"{subject} between runs: {change}", Reason.UNREPEATABLE.value, path, 1)
            problems.setdefault(version.name, problem)
        elif flips:
            problem = Problem(f"{subject} with the hash seed: {flips[0]}", "Sort what comes from a set.", path, 1)
            problems.setdefault(version.name, problem)
        else:
            findings.setdefault(
                version.name, f"the {version.name}'s results change with the hash seed: {changes[first]}"
            )
    return list(problems.values()), [finding for name, finding in findings.items() if name not in problems]


def _change(family: Family, first: Findings | NoResult, second: Findings | NoResult) -> str | None:
    if isinstance(first, NoResult):
        return None if isinstance(second, NoResult) else f"one run {first}"
    if isinstance(second, NoResult):
        return f"one run {second}"
    return repetition(family, first.observations, second.observations).difference


def _outcomes(run: Findings | NoResult) -> set[tuple[str, bool]]:
    """Which checks pass and which fail, in no order, since checks that are made from a set come in another."""
    return set() if isinstance(run, NoResult) else {(row["check"], row["passed"]) for row in run.observations}
