"""Calling a version's entry function, or a mutant's, on many inputs."""

import ast
import math
from collections.abc import Iterable
from typing import Any, NamedTuple

from failmap.archive.archive import Folder
from failmap.archive.python import parse_python, reached
from failmap.auditing.drivers import FIRST_MISS, OBSERVE_CALLS, observing, seeking_miss
from failmap.formats.v1.program import literal
from failmap.model.archive import Family, Version
from failmap.model.problems import FailmapError
from failmap.model.values import identity
from failmap.sandbox.jobs import Job, Outcome, cpu_limit, python_job
from failmap.sandbox.results import NoResult, read_json
from failmap.sandbox.runs import Task

SLOWDOWN = 10  # a mutant that takes so many times as long as the repair counts as hanging
MAX_TIMEOUTS = 12  # on drawn inputs, after which a version is tried no further


class Sample(NamedTuple):
    """An input, and the right result for it."""

    args: list[Any]
    expected: Any


def smallest_first(samples: Iterable[Sample]) -> list[Sample]:
    return sorted(samples, key=lambda sample: len(identity(sample.args)))


def results(folder: Folder, family: Family, version: Version, calls: list[list[Any]]) -> Task[list[Any]]:
    """What the version gives for the calls, or for the first few if it hangs often. Raises FailmapError on a crash."""
    source = observing(_callable(family, version.text), family.entry, calls, family.seconds, MAX_TIMEOUTS)
    limit = 30 + cpu_limit(MAX_TIMEOUTS, family.seconds)
    job = python_job(source, f"{version.name}.py", limit, driver=OBSERVE_CALLS)
    [outcome] = yield [job]
    try:
        return list(read_json(outcome, job, wrapping=1))
    except NoResult as reason:
        subject, path = f"on the oracle's inputs the {version.name}", folder.path_of_version(version)
        raise FailmapError(reason.problem(subject, path, version.text.count("\n"))) from None


def first_misses(family: Family, texts: list[str], samples: list[Sample]) -> Task[list[Sample | None]]:
    """For each text of a changed repair, the first of the samples that it gets wrong."""
    if not texts or not samples:
        return [None] * len(texts)
    rows = literal(samples)

    def job(text: str, seconds: float, cpu_seconds: float) -> Job:
        source = seeking_miss(_callable(family, text), family.entry, rows, family.tolerance, seconds)
        return python_job(source, "repair.py", cpu_seconds, driver=FIRST_MISS)

    [baseline] = yield [job(family.implementations["repair"].text, family.seconds, 60)]
    allowed = allowance(baseline)
    jobs = [job(text, min(allowed, family.seconds), 2 * allowed + 1) for text in texts]
    positions = map(_miss, (yield jobs), jobs)
    return [None if position is None else samples[position] for position in positions]


def allowance(baseline: Outcome, slowdown: float = SLOWDOWN) -> float:
    """A mutant's CPU seconds. They are rounded up to a few steps, so that noise seldom changes a cache key."""
    return float(0.0625 * 2 ** max(0, math.ceil(math.log2(max(slowdown * baseline.cpu_seconds, 0.01) / 0.0625))))


def _miss(outcome: Outcome, job: Job) -> Any:
    try:
        return read_json(outcome, job, wrapping=1)["miss"]
    except NoResult:
        return None


def _callable(family: Family, text: str) -> str:
    """The code, less the checks that a standalone program would make by itself."""
    if family.form == "function":
        return text
    body = parse_python(text).body
    used = reached(body, family.entry)
    kept = [node for node in body if node in used or isinstance(node, ast.Import | ast.ImportFrom)]
    future = [node for node in kept if getattr(node, "module", None) == "__future__"]
    rest = [node for node in kept if node not in future]
    return "\n".join([*map(ast.unparse, future), "N = 1", *map(ast.unparse, rest)]) + "\n"
