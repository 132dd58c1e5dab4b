"""Choosing where programs run."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from failmap.model.problems import FailmapError, Problem
from failmap.sandbox.jobs import Runner
from failmap.sandbox.local import LocalRunner

UNCONFINED = "Programs run unconfined: that needs Linux with Landlock. They can do whatever you can."


@contextmanager
def open_runner(jobs: int | None = None, scheduler: str | None = None, store: Path | None = None) -> Iterator[Runner]:
    """This machine's cores, or the Dask cluster whose scheduler is at the address.

    Packages that jobs require are installed under `store`, or else in a temporary folder.
    """
    with closing(LocalRunner(jobs, store=store)) as local:
        if scheduler is None:
            yield local
            return
        try:
            from failmap.sandbox.cluster.runner import ClusterRunner
        except ImportError as error:
            message = f"--scheduler needs Dask, which cannot be imported: {error}"
            raise FailmapError(Problem(message, 'Install failmap with its extra: "failure-map[dask]".')) from None
        with closing(ClusterRunner(scheduler, local)) as cluster:
            yield cluster


def require_confinement(runner: Runner, unconfined: bool) -> None:
    """For commands that run other people's code."""
    if not runner.interpreter.confined and not unconfined:
        hint = "Use Linux with Landlock, or pass --unconfined if you trust the code or the machine is disposable."
        raise FailmapError(Problem("this system cannot confine programs, and these are not your own", hint))
