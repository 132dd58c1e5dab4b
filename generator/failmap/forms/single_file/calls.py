"""Calling a version's entry function, or a mutant's, on many inputs."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from failmap.archive.folder import Folder
from failmap.formats.v1.program import literal
from failmap.forms.mutants import allowance
from failmap.forms.single_file.drivers import FIRST_MISS, OBSERVE_CALLS, observing, seeking_miss
from failmap.forms.single_file.family import Program, ProgramFamily
from failmap.model.problems import FailmapError
from failmap.model.values import identity
from failmap.sandbox.jobs import Job, Outcome, cpu_limit, python_job
from failmap.sandbox.results import NoResult, read_json
from failmap.sandbox.runs import Task

MAX_TIMEOUTS = 12  # on drawn inputs, after which a version is tried no further


class CallSample(NamedTuple):
    """An input, and the right result for it."""

    args: list[Any]
    expected: Any


def smallest_first(samples: Iterable[CallSample]) -> list[CallSample]:
    return sorted(samples, key=lambda sample: len(identity(sample.args)))


def results(folder: Folder, family: ProgramFamily, version: Program, calls: list[list[Any]]) -> Task[list[Any]]:
    """What the version gives for the calls, or for the first few if it hangs often. Raises FailmapError on a crash."""
    source = observing(family.callable_code(version.text), family.entry, calls, family.seconds, MAX_TIMEOUTS)
    limit = 30 + cpu_limit(MAX_TIMEOUTS, family.seconds)
    job = python_job(source, f"{version.name}.py", limit, driver=OBSERVE_CALLS)
    [outcome] = yield [job]
    try:
        return list(read_json(outcome, job, wrapping=1))
    except NoResult as reason:
        subject, path = f"on the oracle's inputs the {version.name}", folder.path_of(f"{version.name}.py")
        raise FailmapError(reason.problem(subject, path, version.text.count("\n"))) from None


def first_misses(family: ProgramFamily, texts: list[str], samples: list[CallSample]) -> Task[list[CallSample | None]]:
    """For each text of a changed repair, the first of the samples that it gets wrong."""
    if not texts or not samples:
        return [None] * len(texts)
    rows = literal(samples)

    def job(text: str, seconds: float, cpu_seconds: float) -> Job:
        source = seeking_miss(family.callable_code(text), family.entry, rows, family.tolerance, seconds)
        return python_job(source, "repair.py", cpu_seconds, driver=FIRST_MISS)

    [baseline] = yield [job(family.repair.text, family.seconds, 60)]
    allowed = allowance(baseline)
    jobs = [job(text, min(allowed, family.seconds), 2 * allowed + 1) for text in texts]
    positions = map(_miss, (yield jobs), jobs)
    return [None if position is None else samples[position] for position in positions]


def _miss(outcome: Outcome, job: Job) -> Any:
    try:
        return read_json(outcome, job, wrapping=1)["miss"]
    except NoResult:
        return None
