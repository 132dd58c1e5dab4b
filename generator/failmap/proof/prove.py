"""Running one family, and deciding whether that proves its story.

Every result is seen twice, in two processes, so that neither chance nor our sandbox passes for evidence. The first
round runs every version in every variant. The second makes the form's watched runs. The third runs again whatever the
watched runs did not show to repeat.
"""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from failmap.archive.folder import Folder
from failmap.forms.protocol import Findings
from failmap.forms.registry import form_of
from failmap.model.archive import Family, Variant, Version
from failmap.model.problems import Problem
from failmap.model.records import Observation, Recorded
from failmap.proof.evidence import Evidence, Observed, timestamp
from failmap.proof.problems import VariantProblem, name_variants, story_problems
from failmap.proof.repeating import Repetition, compare_runs, stable_alone
from failmap.sandbox.jobs import Job, Outcome
from failmap.sandbox.results import NoResult
from failmap.sandbox.runs import Runs, Task

ROUNDS = 3


@dataclass(frozen=True)
class Proof:
    """The evidence is complete, and proves the story, if there are no problems."""

    evidence: Evidence
    problems: list[Problem]
    flaky: list[str]  # the checks whose results differed between two runs of some version; each is among the problems


@dataclass
class _Run:
    """One version in one variant."""

    version: Version
    variant: Variant
    job: Job
    outcome: Outcome
    findings: Findings | NoResult
    flaky: list[str] = field(default_factory=list)


def prove(folder: Folder, family: Family, runs: Runs) -> Task[Proof]:
    """Raises FailmapError if a package cannot be installed, and MissingTool if a tool is absent."""
    form = form_of(family)
    plan = [(version, variant) for variant in family.variants for version in family.versions]
    jobs = [form.job(family, *pair) for pair in plan]
    packages = runs.runner.prepare(jobs[0])
    outcomes = yield jobs
    first = [
        _Run(*pair, job, outcome, read_findings(family, *pair, job, outcome))
        for pair, job, outcome in zip(plan, jobs, outcomes, strict=True)
    ]
    by_version = [[run for run in first if run.version is version] for version in family.versions]
    yield from _together([_run_again(family, own) for own in by_version])
    observed = (
        _observed(family, [run for run in first if run.variant is variant], packages) for variant in family.variants
    )
    evidence = Evidence(family, tuple(observed))
    problems = name_variants(_without_result(folder, family, first)) + story_problems(folder, evidence)
    return Proof(evidence, problems, list(dict.fromkeys(check for run in first for check in run.flaky)))


def repetition(family: Family, first: list[Observation], second: list[Observation]) -> Repetition:
    """Compare two runs by the rules of the family's form."""
    form = form_of(family)
    return compare_runs(first, second, expects_values=form.expects_values, tolerance=form.tolerance(family))


def read_findings(
    family: Family, version: Version, variant: Variant, job: Job, outcome: Outcome
) -> Findings | NoResult:
    """What a run observed, or why it proves nothing."""
    try:
        return form_of(family).read(family, version, variant, job, outcome)
    except NoResult as error:
        return error


def _run_again(family: Family, own: list[_Run]) -> Task[None]:
    """Watch one version and repeat its runs. Each run's findings are completed, or replaced by why they are unsound."""
    found = [run.findings for run in own if isinstance(run.findings, Findings)]
    if len(found) < len(own):
        return
    probe = form_of(family).probe(family, own[0].version, [findings.observations for findings in found])
    try:
        watched = probe.read((yield probe.jobs)) if probe else [Findings() for _ in own]
        # A watched run counts as the second if it gave the same on every check.
        unconfirmed = [
            (run, first)
            for run, first, again in zip(own, found, watched, strict=True)
            if repetition(family, first.observations, again.observations).flaky
        ]
        # What a check gives alone is published too, and so must also repeat.
        probe_jobs = probe.jobs if probe and any(findings.alone for findings in watched) else []
        outcomes = yield [replace(job, repeat=1) for job in (*probe_jobs, *(run.job for run, _ in unconfirmed))]
        watched_again = probe.read(outcomes[: len(probe_jobs)]) if probe and probe_jobs else watched
    except NoResult as error:
        for run in own:
            run.findings = error
        return
    for (run, first), outcome in zip(unconfirmed, outcomes[len(probe_jobs) :], strict=True):
        _compare_second_run(family, run, first, outcome)
    for run, once, twice in zip(own, watched, watched_again, strict=True):
        _add_watched(run, once, twice)


def _compare_second_run(family: Family, run: _Run, first: Findings, outcome: Outcome) -> None:
    second = read_findings(family, run.version, run.variant, run.job, outcome)
    if isinstance(second, NoResult):
        run.findings = NoResult.unrepeatable(f"one run {second}")
        return
    both = repetition(family, first.observations, second.observations)
    if both.difference:
        run.findings, run.flaky = NoResult.unrepeatable(both.difference), list(both.flaky)
        return
    run.findings = replace(
        first,
        observations=both.observations,
        exceptions=[replace(error, message="") if error.check in both.varies else error for error in first.exceptions],
        varies=[{"version": run.version.name, "check": check} for check in both.varies],
    )


def _add_watched(run: _Run, once: Findings, twice: Findings) -> None:
    if isinstance(findings := run.findings, NoResult):
        return
    alone, again = (stable_alone(each.alone, findings.varies) for each in (once, twice))
    run.flaky = [row["check"] for row in (*alone, *again) if row not in alone or row not in again]
    if run.flaky:
        run.findings = NoResult.unrepeatable(f'"{run.flaky[0]}" differs between two runs by itself')
    else:
        run.findings = replace(findings, exceptions=findings.exceptions + once.exceptions, alone=alone)


def _together(tasks: list[Task[None]]) -> Task[None]:
    """Run several tasks as one, so that they share their rounds."""
    waiting = [(task, jobs) for task in tasks if (jobs := next(task, None)) is not None]
    while waiting:
        outcomes = iter((yield [job for _, jobs in waiting for job in jobs]))
        answered, waiting = waiting, []
        for task, jobs in answered:
            with contextlib.suppress(StopIteration):
                waiting.append((task, task.send([next(outcomes) for _ in jobs])))


def _observed(family: Family, own: list[_Run], packages: dict[str, str]) -> Observed:
    found = {run.version.name: run.findings for run in own if isinstance(run.findings, Findings)}
    # A held repair's run is left out, lest the time tell when the repair was changed.
    outcomes = [run.outcome for run in own if run.version.role != "repair" or family.access == "open"]
    latest = max(outcomes, key=lambda outcome: outcome.at)
    recorded: Recorded = {"python": packages.get("Python", latest.python), "at": timestamp(latest.at)}
    if packages:
        recorded["packages"] = packages
    shown = [findings for name, findings in found.items() if name == "repair" or findings.exit_code]
    if alone := [row for findings in shown for row in findings.alone]:
        recorded["alone"] = alone
    if varies := [row for findings in shown for row in findings.varies]:
        recorded["varies"] = varies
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
