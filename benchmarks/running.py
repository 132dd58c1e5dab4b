"""Programs a second: the local pool against Dask."""

import contextlib
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.archives import write_archive
from benchmarks.measure import Bench, require, row
from failmap.archive.archive import open_archive
from failmap.forms.loading import load_family
from failmap.forms.registry import form_of
from failmap.sandbox.jobs import Job
from failmap.sandbox.pool import cores
from failmap.sandbox.runners import open_runner


def cluster(bench: Bench) -> None:
    jobs = _jobs(bench, 3000, "mixed")
    with dask_cluster(bench.scratch()) as address:
        local, dask = bench.medians(local=lambda: _rate(jobs), dask=lambda: _rate(jobs, address)).values()
    row("programs a second on Dask", f"{dask:.0f} against {local:.0f} local: **{dask / local:.2f}**")


def _jobs(bench: Bench, count: int, form: str) -> list[Job]:
    archive = open_archive(write_archive(bench.scratch() / "cases", count, form))
    families = (load_family(folder, archive.settings) for folder in archive.folders)
    return [
        form_of(family).job(family, version, variant)
        for family in families
        for variant in family.variants
        for version in family.versions
    ]


def _rate(jobs: list[Job], scheduler: str | None = None) -> float:
    started = time.perf_counter()
    with open_runner(scheduler=scheduler) as runner:
        require(runner.interpreter.confined, "programs are not confined here")
        results = sum(outcome.output.startswith('{"observations"') for outcome in runner.run(jobs))
    require(results == len(jobs), "a program gave no result")
    return len(jobs) / (time.perf_counter() - started)


@contextlib.contextmanager
def dask_cluster(folder: Path) -> Iterator[str]:
    from distributed import Client

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    dask, address = [sys.executable, "-m", "dask"], f"tcp://127.0.0.1:{port}"
    quiet = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    commands = [
        [*dask, "scheduler", "--port", str(port), *quiet],
        [*dask, "worker", address, "--nthreads", str(cores()), "--no-nanny", *quiet],
    ]
    processes = [subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) for command in commands]
    try:
        with Client(address, timeout=60) as client:
            client.wait_for_workers(1, timeout=60)
        yield address
    finally:
        for process in reversed(processes):
            process.terminate()
            process.wait()
