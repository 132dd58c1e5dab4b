"""Running programs on this machine's cores."""

import contextlib
import hashlib
import os
import platform
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from failmap.sandbox.cache import code_digest
from failmap.sandbox.isolation.client import CAN_FORK, CannotStart, Sandbox, WarmSandbox
from failmap.sandbox.isolation.setup import MIME_TYPES, Setup
from failmap.sandbox.jobs import Interpreter, Job, Outcome
from failmap.sandbox.needs import Grant, Machine, Need
from failmap.sandbox.pool import WorkerPool, in_order
from failmap.sandbox.store import Store

RUNNING_CODE = ("harness", "process.py", "trees", "sandbox", "ecosystems")
"""The parts of this package that install, start and limit programs, or that run beside them."""


class LocalRunner:
    """A `Runner` on this machine, and the `Machine` that meets its jobs' needs.

    Args:
        jobs: How many jobs run at once; by default, one for each core.
        fork: Fork each job from a warm server. Otherwise each starts a new interpreter.
        confine: Confine jobs wherever the system allows.
        store: The folder under which packages are installed; by default, a temporary one.
        newest_abi: Use no more of Landlock than this version has, as on an older kernel.
    """

    def __init__(
        self,
        jobs: int | None = None,
        *,
        fork: bool = CAN_FORK,
        confine: bool = True,
        store: Path | None = None,
        newest_abi: int | None = None,
    ) -> None:
        self._pool = WorkerPool(jobs)
        self.store = Store(store)
        self._fork, self._confine, self._newest_abi = fork, confine, newest_abi
        self._grants: dict[Need, Grant] = {}

    @cached_property
    def interpreter(self) -> Interpreter:
        confined, loopback, _ = self._confinement
        return Interpreter(platform.python_version(), _identity(self._confinement), confined, loopback)

    @property
    def machine(self) -> Machine:
        return self

    @property
    def confined(self) -> bool:
        return self._confinement[0]

    def meet(self, need: Need) -> Grant:
        if need not in self._grants:
            self._grants[need] = need.provide(self)
        return self._grants[need]

    def prepare(self, job: Job) -> dict[str, str]:
        return dict(self._grant(job).versions)

    def run(self, jobs: Iterable[Job | Outcome]) -> Iterator[Outcome]:
        submit = self._pool.threads.submit
        pending = (submit(self.run_one, job) if isinstance(job, Job) else job for job in jobs)
        # Far enough ahead that one slow program does not leave the other cores idle.
        return in_order(pending, 256 * self._pool.size)

    def close(self) -> None:
        self._pool.close()
        self.store.close()

    def run_one(self, job: Job, kept: str | None = None) -> Outcome:
        """Run a job now. If `kept` is a temporary folder, the job starts with what earlier ones left there."""
        grant = self._grant(job)
        setup = Setup(
            self.confined,
            self._newest_abi,
            python=job.is_python,
            hash_seed=job.environment.get("PYTHONHASHSEED", "0"),
            memory_bytes=job.memory_bytes,
            file_bytes=job.file_bytes,
            own_packages=tuple(_own_package_folders()) if job.packages else (),
            loopback=job.loopback,
            grant=replace(grant, overlays=(), versions=()),  # jobs that differ only in these can share a server
            warm_up=job.warm_up,
        )
        with self._pool.borrow((setup, self._fork), lambda: self._start(setup)) as sandbox:
            return sandbox.run(job, grant.overlays, kept)

    @cached_property
    def _confinement(self) -> tuple[bool, bool, bool]:
        """Whether jobs can be confined, and whether one that asks for a loopback has that, and can read /proc."""
        if sys.platform == "linux" and self._confine:
            setup = Setup(True, self._newest_abi, python=False, loopback=True)
            with contextlib.suppress(CannotStart), contextlib.closing(WarmSandbox(setup)) as sandbox:
                return True, sandbox.has_loopback, sandbox.has_proc
        return False, True, True

    def _grant(self, job: Job) -> Grant:
        return sum(map(self.meet, job.needs), Grant())

    def _start(self, setup: Setup) -> Sandbox:
        if not self._fork:
            return Sandbox(setup)
        sandbox = WarmSandbox(setup)
        if setup.warm_up and not sandbox.reusable:  # the warm-up hung or crashed, and jobs can do without it
            sandbox.close()
            return WarmSandbox(replace(setup, warm_up=""))
        return sandbox


def _identity(confinement: tuple[bool, ...]) -> str:
    """The interpreter, its system, the data on time zones and file types, and the code that runs programs."""
    described = sys.version, sys.platform, platform.machine(), confinement, code_digest(*RUNNING_CODE)
    hashed = hashlib.sha256(repr(described).encode())
    if sys.platform == "linux":
        hashed.update(repr(platform.libc_ver()).encode())
    zones = Path("/usr/share/zoneinfo")
    for version in (zones / "tzdata.zi", zones / "+VERSION"):
        if version.is_file():
            hashed.update(version.read_bytes()[:40])
    for table in filter(Path.is_file, map(Path, MIME_TYPES)):
        with contextlib.suppress(OSError):
            hashed.update(table.read_bytes())
    return hashed.hexdigest()


def installed_packages() -> str:
    """Changes whenever a package is installed, removed or upgraded."""
    folders = filter(os.path.isdir, _own_package_folders())
    found = [sorted(set(os.listdir(folder)) - {"__pycache__"}) for folder in folders]
    return hashlib.sha256(ascii(found).encode()).hexdigest()


def _own_package_folders() -> list[str]:
    return [folder for folder in sys.path if os.path.basename(folder) in ("site-packages", "dist-packages")]
