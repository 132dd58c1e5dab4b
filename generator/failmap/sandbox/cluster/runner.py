"""Running programs on a Dask cluster whose workers are all alike."""

import hashlib
import re
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from typing import Any

from failmap.model.problems import FailmapError
from failmap.sandbox.cluster.link import AGAIN, Link, summary
from failmap.sandbox.cluster.objects import SentObjects
from failmap.sandbox.cluster.worker import CODE, Description, Needs, describe, pack, prepare, run_batch
from failmap.sandbox.jobs import INSTALL_SECONDS, Interpreter, Job, Outcome, Runner
from failmap.sandbox.needs import Machine

# A task costs Dask as much as several programs, so batches are as large as they can be while results still flow.
FIRST_BATCH, MAX_BATCH = 64, 256
BATCH_SECONDS = 1
STRETCHES_AHEAD = 3
MAX_STRETCH_ITEMS, MAX_STRETCH_BYTES = 8192, 32 * 2**20

_SAME_FAILMAP = "Install this machine's version of failure-map[dask] there, and restart the worker."


@dataclass
class _Stretch:
    """A stretch of the stream. Its jobs are split round-robin, so that slow ones go to different workers."""

    items: list[Job | Outcome] = field(default_factory=list)
    remote: list[Job] = field(default_factory=list)
    size: int = 0
    started: "Future[list[Any]] | None" = None

    def add(self, item: Job | Outcome, remote: bool) -> None:
        self.items.append(item)
        self.size += sum(map(len, item.files.values())) if isinstance(item, Job) else len(item.output)
        if isinstance(item, Job) and remote:
            self.remote.append(item)

    def is_full(self, programs: int) -> bool:
        return (
            len(self.remote) >= programs
            or len(self.items) >= min(MAX_STRETCH_ITEMS, max(4 * programs, 1024))
            or self.size >= MAX_STRETCH_BYTES
        )


class ClusterRunner:
    """A `Runner`.

    The cache and the records name this machine's versions of a job's packages and tools. So a job goes to the workers
    if they all have those very versions, and otherwise to `local`.
    """

    def __init__(self, address: str, local: Runner) -> None:
        self._link, self._local = Link(address), local
        self._batch = FIRST_BATCH
        self._workers_meet: dict[Needs, bool] = {}
        self._objects = SentObjects(self._link)
        try:
            self._workers = self._survey()
            self._threads = sum(self._link.threads().values()) or 1
            _, version, identity, confined = self._workers
            if identity != local.interpreter.identity:
                identity = hashlib.sha256(f"{identity} {local.interpreter.identity}".encode()).hexdigest()
            self.interpreter = Interpreter(version, identity, confined)
        except BaseException:
            self.close()
            raise

    @property
    def machine(self) -> Machine:
        return self._local.machine

    def prepare(self, job: Job) -> dict[str, str]:
        self._check_confinement(job)
        return self._local.prepare(job)

    def run(self, jobs: Iterable[Job | Outcome]) -> Iterator[Outcome]:
        waiting: deque[_Stretch] = deque()
        filling = _Stretch()
        try:
            for item in jobs:
                if isinstance(item, Outcome) and not waiting and not filling.items:
                    yield item
                    continue
                filling.add(item, isinstance(item, Job) and self._is_remote(item))
                if filling.is_full(self._threads * self._batch):
                    waiting.append(self._start(filling))
                    filling = _Stretch()
                while waiting and (
                    len(waiting) > STRETCHES_AHEAD or not waiting[0].started or waiting[0].started.done()
                ):
                    yield from self._finish(waiting[0])
                    waiting.popleft()
            waiting.append(self._start(filling))
            while waiting:
                yield from self._finish(waiting[0])
                waiting.popleft()
        finally:
            for unfinished in waiting:
                if unfinished.started:
                    unfinished.started.cancel()

    def close(self) -> None:
        self._link.close()

    def _is_remote(self, job: Job) -> bool:
        if job.packages:  # an oracle, which may import whatever is installed on this machine
            return False
        if (needs := job.needs) not in self._workers_meet:
            self._objects.send([job])  # a project is installed from its tree
            ours = self._local.prepare(job)
            theirs = self._link.on_each_worker(prepare, INSTALL_SECONDS, needs=needs) if ours else {}
            self._workers_meet[needs] = all(versions == ours for versions in theirs.values())
        return self._workers_meet[needs]

    def _check_confinement(self, job: Job) -> None:
        """Callers run strangers' code because the workers are confined. Only oracles are always the user's own."""
        if self._workers[3] and not (job.packages or self._is_remote(job) or self._local.interpreter.confined):
            message = "a program needs this machine's packages or tools, and this machine cannot confine it"
            raise self._link.problem(message, "Run the command on Linux with Landlock, or without --scheduler.")

    def _survey(self) -> Description:
        """What every worker is. Each batch asks the same again of the worker that gets it, which may be newer."""
        kinds: dict[Description, str] = {}
        for worker, answer in sorted(self._link.on_each_worker(describe).items()):
            # Dask wraps an error that comes from unpickling the function.
            if isinstance(answer, BaseException) and re.search("(Import|ModuleNotFound|Attribute)Error", repr(answer)):
                message = f"the worker {worker} has no failmap, or another version: {answer}"
                raise self._link.problem(message, _SAME_FAILMAP)
            if isinstance(answer, BaseException):
                raise self._link.problem(f"the worker {worker} cannot run programs ({summary(answer)})", "See its log.")
            kinds.setdefault(tuple(answer), worker)
        for kind, worker in kinds.items():
            if kind[0] != CODE:
                raise self._other_code(worker)
        (first, worker), *others = kinds.items()
        if others:
            raise self._unlike(f"the workers differ: {worker} has", first, others[0][1], others[0][0])
        return first

    def _start(self, stretch: _Stretch) -> _Stretch:
        if stretch.remote:
            self._objects.send(stretch.remote)
            self._threads = sum(self._link.threads().values()) or self._threads
            count = min(self._threads, len(stretch.remote))
            versions = {job.needs: self._local.prepare(job) for job in stretch.remote}
            batches = [pack(stretch.remote[index::count], versions) for index in range(count)]
            stretch.started = self._link.start(
                run_batch, batches, expected=self._workers, supplied=self._objects.workers
            )
        return stretch

    def _finish(self, stretch: _Stretch) -> Iterator[Outcome]:
        own = [item for item in stretch.items if isinstance(item, Job) and not self._is_remote(item)]
        for job in own:
            self._check_confinement(job)
        if own and not self._local.interpreter.confined:
            self.interpreter = replace(self.interpreter, confined=False)
        local = iter(list(self._local.run(own)))
        remote = iter(self._collect(stretch))
        for item in stretch.items:
            yield item if isinstance(item, Outcome) else next(remote if self._is_remote(item) else local)

    def _collect(self, stretch: _Stretch) -> list[Outcome]:
        if not stretch.started:
            return []
        batches = self._link.finish(stretch.started)
        if None in batches:  # one went to a worker that had joined since the trees were sent
            return self._collect(self._start(stretch))
        for batch in batches:
            if isinstance(batch, tuple):
                worker, kind = batch
                if kind[0] != CODE:
                    raise self._other_code(worker)
                raise self._unlike("a worker that joined is not like the rest: they have", self._workers, worker, kind)
        outcomes = [batches[index % len(batches)][index // len(batches)] for index in range(len(stretch.remote))]
        mean = sum(outcome.cpu_seconds for outcome in outcomes) / len(outcomes)
        self._batch = max(1, int(BATCH_SECONDS / max(mean, BATCH_SECONDS / MAX_BATCH)))
        return outcomes

    def _other_code(self, worker: str) -> FailmapError:
        return self._link.problem(f"the worker {worker} has another version of failmap", _SAME_FAILMAP)

    def _unlike(self, opening: str, usual: Description, worker: str, other: Description) -> FailmapError:
        def name(kind: Description) -> str:
            return f"Python {kind[1]}, {'confined' if kind[3] else 'unconfined'}"

        unseen = "another build of it, C library, system data, tool or package"
        theirs = name(other) if name(other) != name(usual) else unseen
        hint = f"Results must not depend on which worker ran them. Start all workers from one image. {AGAIN}"
        return self._link.problem(f"{opening} {name(usual)}, and {worker} has {theirs}", hint)
