"""Running one family, and deciding whether that proves its story.

There are two rounds. The first runs every version in every variant. The second follows only where there is cause: it
repeats code that could vary, and makes the form's probes, so that neither chance nor our sandbox passes for evidence.
"""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, replace

from failmap.archive.archive import Folder
from failmap.forms.protocol import Findings
from failmap.forms.registry import form_of
from failmap.model.archive import Family, Variant, Version
from failmap.model.problems import Problem
from failmap.model.records import Observation, Recorded
from failmap.model.values import show
from failmap.proof.evidence import Evidence, Observed, timestamp
from failmap.proof.problems import VariantProblem, name_variants, story_problems
from failmap.proof.rules import same_result
from failmap.sandbox.jobs import Job, Outcome
from failmap.sandbox.results import NoResult
from failmap.sandbox.runs import Runs, Task

ROUNDS = 2
MOST_REPEATS = 15  # of one version, over all of its variants
REPEAT_SECONDS = 0.15  # of CPU time for one version's repeats, though each variant is repeated at least once


@dataclass(frozen=True)
class Proof:
    """The evidence is complete, and proves the story, if there are no problems."""

    evidence: Evidence
    problems: list[Problem]


@dataclass
class _Run:
    """One version in one variant."""

    version: Version
    variant: Variant
    job: Job
    outcome: Outcome
    findings: Findings | NoResult


def prove(folder: Folder, family: Family, runs: Runs) -> Task[Proof]:
    """Raises FailmapError if a package cannot be installed, and MissingTool if a tool is absent."""
    form = form_of(family)
    plan = [(version, variant) for variant in family.variants for version in family.versions]
    jobs = [form.job(family, *pair) for pair in plan]
    packages = runs.runner.prepare(jobs[0])
    outcomes = yield jobs
    first = [
        _Run(*pair, job, outcome, _read(family, *pair, job, outcome))
        for pair, job, outcome in zip(plan, jobs, outcomes, strict=True)
    ]
    by_version = [[run for run in first if run.version is version] for version in family.versions]
    yield from _together([step(family, own) for own in by_version for step in (_repeat, _probe)])
    observed = (
        _observed(family, [run for run in first if run.variant is variant], packages) for variant in family.variants
    )
    evidence = Evidence(family, tuple(observed))
    return Proof(evidence, name_variants(_without_result(folder, family, first)) + story_problems(folder, evidence))


def difference(before: list[Observation], after: list[Observation], tolerance: float | None) -> str | None:
    """How a second run of the same program differs from the first, if it does."""
    for a, b in zip(before, after, strict=False):
        if a["check"] != b["check"] or not same_result(a, b, tolerance):
            return f'"{a["check"]}" {_gave(a)}, then {_gave(b)}'
    return None if len(before) == len(after) else f"{len(before)} checks, then {len(after)}"


def _gave(row: Observation) -> str:
    if "message" in row:
        return "passed" if row["passed"] else f"failed with {show(row['message'], 100)}"
    return f"gave {show(row['actual'], 100)}"


def _read(family: Family, version: Version, variant: Variant, job: Job, outcome: Outcome) -> Findings | NoResult:
    try:
        return form_of(family).read(family, version, variant, job, outcome)
    except NoResult as error:
        return error


def _repeat(family: Family, own: list[_Run]) -> Task[None]:
    """Run a version again if it could vary, and throw out what does not repeat."""
    if not form_of(family).could_vary(family, own[0].version):
        return
    affordable = REPEAT_SECONDS / max(sum(run.outcome.cpu_seconds for run in own), 0.001)
    times = max(1, min(MOST_REPEATS // len(own), int(affordable)))
    plan = [(run, number) for run in own if isinstance(run.findings, Findings) for number in range(1, times + 1)]
    outcomes = yield [replace(run.job, repeat=number) for run, number in plan]
    for (run, _), outcome in zip(plan, outcomes, strict=True):
        again = _read(family, run.version, run.variant, run.job, outcome)
        if isinstance(run.findings, NoResult):
            continue
        if isinstance(again, NoResult):
            run.findings = NoResult.unrepeatable(f"one run {again}")
        elif change := difference(run.findings.observations, again.observations, form_of(family).tolerance(family)):
            run.findings = NoResult.unrepeatable(change)


def _probe(family: Family, own: list[_Run]) -> Task[None]:
    found = [run.findings for run in own if isinstance(run.findings, Findings)]
    if len(found) < len(own):
        return
    if not (probe := form_of(family).probe(family, own[0].version, [findings.observations for findings in found])):
        return
    try:
        for findings, more in zip(found, probe.read((yield probe.jobs)), strict=True):
            findings.exceptions.extend(more.exceptions)
            findings.alone.extend(more.alone)
    except NoResult as error:
        for run in own:
            run.findings = error


def _together(tasks: list[Task[None]]) -> Task[None]:
    """Make one round of several tasks that each need one round at most."""
    waiting = [(task, jobs) for task in tasks if (jobs := next(task, None))]
    if waiting:
        outcomes = iter((yield [job for _, jobs in waiting for job in jobs]))
        for task, jobs in waiting:
            with contextlib.suppress(StopIteration):
                task.send([next(outcomes) for _ in jobs])


def _observed(family: Family, own: list[_Run], packages: dict[str, str]) -> Observed:
    found = {run.version.name: run.findings for run in own if isinstance(run.findings, Findings)}
    # A held repair's run is left out, lest the time tell when the repair was changed.
    outcomes = [run.outcome for run in own if run.version.role != "repair" or family.access == "open"]
    latest = max(outcomes, key=lambda outcome: outcome.at)
    recorded: Recorded = {"python": latest.python, "at": timestamp(latest.at)}
    if packages:
        recorded["packages"] = packages
    if alone := [row for findings in found.values() for row in findings.alone]:
        recorded["alone"] = alone
    return Observed(
        exit_codes={name: findings.exit_code for name, findings in found.items()},
        observations={name: findings.observations for name, findings in found.items()},
        recorded=recorded,
        exceptions={name: findings.exceptions for name, findings in found.items() if findings.exceptions},
    )


def _without_result(folder: Folder, family: Family, runs: list[_Run]) -> Iterator[tuple[Variant, VariantProblem]]:
    for run in runs:
        if isinstance(error := run.findings, NoResult):
            problem = form_of(family).problem(folder, run.version, error, f" the {run.version.name}")
            yield run.variant, VariantProblem("", problem.message, problem.hint, problem.path, problem.line)
