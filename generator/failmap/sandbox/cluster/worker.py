"""The part of a cluster run that happens on a Dask worker."""

import asyncio
import pickle
import threading
import zlib
from typing import Any

from distributed import Reschedule, WorkerPlugin, get_worker

from failmap.model.problems import FailmapError
from failmap.sandbox.cache import code_digest, key_of
from failmap.sandbox.jobs import Job, Outcome
from failmap.sandbox.local import RUNNING_CODE, LocalRunner
from failmap.sandbox.needs import Need
from failmap.trees.git import MIRRORS, run_git

Description = tuple[str, str, str, bool]
"""`CODE`, and the fields of an `Interpreter`. Any version of failmap can read a plain tuple."""

Needs = tuple[Need, ...]
Versions = dict[str, str]

CODE = code_digest(*RUNNING_CODE)
"""The code that runs programs, as it was when this process loaded it. A worker may outlive an upgrade."""

_STARTING = threading.Lock()


class _Servers(WorkerPlugin):
    """A worker's warm servers, kept from batch to batch and from command to command."""

    def __init__(self, threads: int) -> None:
        self.runner, self.closed = LocalRunner(threads), False
        python = self.runner.interpreter
        self.description: Description = (CODE, python.version, python.identity, python.confined)

    def versions(self, needs: Needs) -> Versions | None:
        """Those of the packages and tools, once they are ready here. None if this worker cannot get them."""
        try:
            return self.runner.prepare(Job({}, (), needs=needs))
        except FailmapError:
            return None

    def teardown(self, worker: Any) -> None:
        self.closed = True
        self.runner.close()


def _servers(worker: Any) -> _Servers:
    with _STARTING:
        if "failmap" not in worker.plugins:
            worker.plugins["failmap"] = _Servers(worker.state.nthreads)
        servers: _Servers = worker.plugins["failmap"]
        return servers


async def describe(dask_worker: Any) -> Description:
    return (await asyncio.to_thread(_servers, dask_worker)).description


async def prepare(dask_worker: Any, needs: Needs) -> Versions | None:
    return await asyncio.to_thread(lambda: _servers(dask_worker).versions(needs))


async def receive(dask_worker: Any, repository: str, objects: bytes) -> None:
    """Keep objects of one of the client's repositories, so that jobs here can read its trees."""

    def keep() -> None:
        with _servers(dask_worker).runner.store.shared("objects-" + key_of(repository)[:20]) as mirror:
            run_git(mirror, "init", "--quiet", "--bare")
            run_git(mirror, "index-pack", "--stdin", stdin=objects)
            MIRRORS[repository] = str(mirror)

    await asyncio.to_thread(keep)


def pack(jobs: list[Job], versions: dict[Needs, Versions]) -> bytes:
    """Programs share most of their text. As bytes they are also nothing for Dask to search through, or to log."""
    return zlib.compress(pickle.dumps((jobs, versions)), 1)


def run_batch(
    packed: bytes, expected: Description, supplied: frozenset[str]
) -> list[Outcome] | tuple[str, Description] | None:
    """The outcomes; or, from a worker that is not as expected and so runs nothing, its address and what it is.

    None if the jobs need a repository's objects, and this is not one of the workers that were `supplied` with them.
    """
    worker = get_worker()
    servers = _servers(worker)
    if servers.description != tuple(expected):
        return worker.address, servers.description
    jobs, versions = pickle.loads(zlib.decompress(packed))
    if worker.address not in supplied and any(job.tree is not None and job.tree.repository for job in jobs):
        return None
    try:
        if any(servers.versions(needs) != due for needs, due in versions.items()):
            return worker.address, servers.description
        return list(servers.runner.run(jobs))
    finally:
        if servers.closed:  # the worker is stopping and ended the programs itself, so their outcomes mean nothing
            raise Reschedule
