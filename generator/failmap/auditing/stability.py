"""Results that change with the hash seed."""

from dataclasses import dataclass, replace

from failmap.archive.folder import Folder
from failmap.forms.registry import form_of
from failmap.model.archive import Family, Variant, Version
from failmap.model.problems import Problem
from failmap.model.records import Observation
from failmap.proof.evidence import Evidence
from failmap.proof.prove import repetition
from failmap.sandbox.jobs import Job, Outcome
from failmap.sandbox.results import NoResult, Reason
from failmap.sandbox.runs import Task

SEEDS = (1, 2, 3, 4)
SECOND_LOOKS = 4  # runs under one seed, to tell a result that follows the seed from one that follows chance


@dataclass(frozen=True)
class _Observed:
    job: Job
    rows: list[Observation] | NoResult


def check_stability(folder: Folder, evidence: Evidence) -> Task[tuple[list[Problem], list[str]]]:
    """The errors and the findings, with at most one for each version.

    Results that change between runs are an error. So are those that change with the hash seed, if a check then passes
    that had failed or the other way round; otherwise they are a finding.
    """
    family, form = evidence.family, form_of(evidence.family)
    plan = [
        (version, variant, _variations(form_of(family).job(family, version, variant)))
        for version in family.versions
        for variant in form.variants_to_repeat(
            family, [row for each in evidence.variants for row in each.observations[version.name]]
        )
    ]
    outcomes = iter((yield [job for *_, jobs in plan for job in jobs]))
    problems: dict[str, Problem] = {}
    findings: dict[str, str] = {}
    for version, variant, jobs in plan:
        first, *seeded = (_read(family, version, variant, job, next(outcomes)) for job in jobs)
        changed = [run for run in seeded if _change(family, first, run)]
        if not changed:
            continue
        chance = yield from _second_look(family, version, variant, changed[0])
        flips = [change for run in changed if (change := _change(family, first, run, outcomes_only=True))]
        subject, path = f"the {version.name} is unstable: its results change", form.path_of(folder, version.name)
        if chance:
            problem = Problem(f"{subject} between runs: {chance}", Reason.UNREPEATABLE.value, path, 1)
            problems.setdefault(version.name, problem)
        elif flips:
            problem = Problem(f"{subject} with the hash seed: {flips[0]}", "Sort what comes from a set.", path, 1)
            problems.setdefault(version.name, problem)
        else:
            change = _change(family, first, changed[0])
            findings.setdefault(version.name, f"the {version.name}'s results change with the hash seed: {change}")
    return list(problems.values()), [finding for name, finding in findings.items() if name not in problems]


def _variations(job: Job) -> list[Job]:
    seeded = [replace(job, environment=job.environment | {"PYTHONHASHSEED": str(seed)}) for seed in SEEDS]
    return [job, *seeded]


def _second_look(family: Family, version: Version, variant: Variant, run: _Observed) -> Task[str | None]:
    jobs = [replace(run.job, repeat=number) for number in range(1, SECOND_LOOKS + 1)]
    repeats = [_read(family, version, variant, *pair) for pair in zip(jobs, (yield jobs), strict=True)]
    return next(filter(None, (_change(family, run, again) for again in repeats)), None)


def _read(family: Family, version: Version, variant: Variant, job: Job, outcome: Outcome) -> _Observed:
    try:
        return _Observed(job, form_of(family).read(family, version, variant, job, outcome).observations)
    except NoResult as reason:
        return _Observed(job, reason)


def _change(family: Family, first: _Observed, second: _Observed, outcomes_only: bool = False) -> str | None:
    before, after = first.rows, second.rows
    if isinstance(before, NoResult):
        return None if isinstance(after, NoResult) else f"one run {before}"
    if isinstance(after, NoResult):
        return f"one run {after}"
    if outcomes_only:
        # By name, since checks that are made from a set come in another order.
        passed = {(row["check"], row["passed"]) for row in before}
        if passed == {(row["check"], row["passed"]) for row in after}:
            return None
    return repetition(family, before, after).difference
