"""Running published cases again, and comparing what they do with what their records say."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from failmap.forms.protocol import Probe
from failmap.forms.registry import form_of
from failmap.model.archive import Family, Version
from failmap.model.records import Alone, Observation, Record, executed
from failmap.model.values import alike, show
from failmap.proof.repeating import stable_alone, without_values
from failmap.sandbox.jobs import Job, Outcome, Runner, run_groups
from failmap.sandbox.results import NoResult

MAX_CPU_SECONDS = 3600  # for one job, whatever its record asks for

_VERDICT = ("check", "passed")
_VALUES = ("args", "actual", "expected", "statement", "message", "line", "parameters", "expected_side")


@dataclass
class Rerun:
    """One case on its way through the runner. Faults and notes are sentences that its ID will introduce."""

    record: Record
    address: str
    family: Family
    jobs: list[Job]  # one for each version
    other_tools: str = ""  # how the tools here differ from the recorded ones; if they do, only verdicts must agree
    faults: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    _probes: list[tuple[Version, Probe | None]] = field(default_factory=list)

    def first_round(self, outcomes: list[Outcome]) -> list[Job]:
        """Compare each version's run. Gives the jobs that find out which results depend on earlier checks."""
        form, variant = form_of(self.family), self.family.variants[0]
        for version, job, outcome in zip(self.family.versions, self.jobs, outcomes, strict=True):
            try:
                findings = form.read(self.family, version, variant, job, outcome)
            except NoResult as error:
                self.faults.append(f"the {version.name} {error}")
                continue
            self._compare_run(version.name, findings.exit_code, findings.observations)
            self._probes.append((version, form.probe(self.family, version, [findings.observations])))
        return [bounded(job) for _, probe in self._probes if probe for job in probe.jobs]

    def second_round(self, outcomes: list[Outcome]) -> None:
        claims, remaining = self.record["recorded"].get("alone", []), iter(outcomes)
        for version, probe in self._probes:
            try:
                found = probe.read([next(remaining) for _ in probe.jobs])[0].alone if probe else []
            except NoResult as error:
                self.faults.append(f"the {version.name} {error}")
                continue
            found = stable_alone(found, self.record["recorded"].get("varies", []))
            self._compare_alone(version.name, found, [claim for claim in claims if claim["version"] == version.name])
        for name in dict.fromkeys(claim["version"] for claim in claims):
            if name not in self.family.implementations:
                self.faults.append(f'the record says what "{name}" does alone, but shows no such version')

    def _compare_run(self, name: str, exit_code: int, observations: list[Observation]) -> None:
        published = executed(self.record)[name]
        if exit_code != published["exit_code"]:
            self.faults.append(f"the {name} exits with {exit_code}, but the record says {published['exit_code']}")
        if len(observations) != (claimed := len(published["observations"])):
            self.faults.append(f"the {name} makes {len(observations)} observations, but the record has {claimed}")
        for ours, theirs in zip(observations, published["observations"], strict=False):
            if {"version": name, "check": ours["check"]} in self.record["recorded"].get("varies", ()):
                ours = without_values(ours, keep_statement=theirs.get("statement") is not None)
            self._compare_row(f'the {name} differs on "{ours["check"]}"', ours, theirs)

    def _compare_alone(self, name: str, found: list[Alone], claims: list[Alone]) -> None:
        for claim in claims:
            same_check = [row for row in found if row["check"] == claim["check"]]
            if not same_check:
                self.faults.append(
                    f'the record says that the {name} gives another result on "{claim["check"]}" alone, but it does not'
                )
            elif claim not in same_check:
                self._compare_row(f'the {name} differs on "{claim["check"]}" alone', same_check[0], claim)
        claimed = {claim["check"] for claim in claims}
        if unsaid := [row["check"] for row in found if row["check"] not in claimed]:
            self.notes.append(f'the record does not say that earlier checks change the {name}\'s "{unsaid[0]}"')

    def _compare_row(self, subject: str, ours: Mapping[str, Any], theirs: Mapping[str, Any]) -> None:
        tolerance = self.record["tolerance"]
        for key in (*_VERDICT, *_VALUES):
            here, there = ours.get(key), theirs.get(key)
            if alike(here, there):
                continue
            if tolerance and key != "args" and alike(here, there, tolerance):
                self.notes.append(f"it agrees only within its tolerance of {tolerance:g}")
            elif self.other_tools and key in _VALUES:
                self.notes.append(f"only the outcomes were compared, as their text differs under {self.other_tools}")
            else:
                self.faults.append(f"{subject}: {key} is {show(here, 200)}, but the record says {show(there, 200)}")


def run_again(runner: Runner, reruns: Iterable[Rerun]) -> Iterator[Rerun]:
    """Each case once all of its runs have been compared, in order, streaming."""
    first = run_groups(runner, ((rerun, rerun.jobs) for rerun in reruns))
    for rerun, outcomes in run_groups(runner, ((rerun, rerun.first_round(outcomes)) for rerun, outcomes in first)):
        rerun.second_round(outcomes)
        yield rerun


def bounded(job: Job) -> Job:
    """The time for a check is the publisher's word, and must not hold us for ever."""
    return replace(
        job, cpu_seconds=min(job.cpu_seconds, MAX_CPU_SECONDS), idle_seconds=min(job.idle_seconds, MAX_CPU_SECONDS)
    )


def other_tools(recorded: Mapping[str, str], here: Mapping[str, str]) -> str:
    """Such as "pytest 9.1.0 (recorded: 8.4.2)". It is empty if every version is the recorded one."""
    return ", ".join(
        f"{name} {here.get(name, 'absent')} (recorded: {recorded.get(name, 'absent')})"
        for name in sorted(recorded.keys() | here.keys())
        if recorded.get(name) != here.get(name)
    )
