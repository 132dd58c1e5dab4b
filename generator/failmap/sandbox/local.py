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

from failmap.model.problems import Problem
from failmap.sandbox.isolation.client import CAN_FORK, CannotStart, Sandbox, WarmSandbox
from failmap.sandbox.isolation.setup import MIME_TYPES, UTILITIES, Setup, Toolchain
from failmap.sandbox.jobs import Interpreter, Job, MissingTool, Outcome
from failmap.sandbox.pool import WorkerPool, in_order
from failmap.sandbox.store import PackageStore
from failmap.sandbox.toolchains import OFFERED, find_tool, is_known


class LocalRunner:
    """A `Runner` on this machine.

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
        self._packages = PackageStore(store)
        self._fork, self._confine, self._newest_abi = fork, confine, newest_abi
        self._toolchains: dict[str, Toolchain] = {}
        self._tool_versions: dict[str, str] = {}

    @cached_property
    def interpreter(self) -> Interpreter:
        return Interpreter(platform.python_version(), _identity(self._confined), self._confined)

    def prepare(self, job: Job) -> dict[str, str]:
        tools = {name: self._tool_version(name) for name in _tools_of(job)}
        return (self._packages.get(job.requires).versions if job.requires else {}) | tools

    def run(self, jobs: Iterable[Job | Outcome]) -> Iterator[Outcome]:
        submit = self._pool.threads.submit
        pending = (submit(self._run, job) if isinstance(job, Job) else job for job in jobs)
        # Far enough ahead that one slow program does not leave the other cores idle.
        return in_order(pending, 256 * self._pool.size)

    def close(self) -> None:
        self._pool.close()
        self._packages.close()

    @cached_property
    def _confined(self) -> bool:
        if sys.platform == "linux" and self._confine:
            setup = Setup(True, self._newest_abi)
            with contextlib.suppress(CannotStart), self._pool.borrow((setup, True), lambda: WarmSandbox(setup)):
                return True
        return False

    def _run(self, job: Job) -> Outcome:
        setup = self._setup(job)
        with self._pool.borrow((setup, self._fork), lambda: self._start(setup)) as sandbox:
            return sandbox.run(job)

    def _setup(self, job: Job) -> Setup:
        installed = {job.requires.registry: str(self._packages.get(job.requires).folder)} if job.requires else {}
        return Setup(
            self._confined,
            self._newest_abi,
            python=job.is_python,
            hash_seed=job.environment.get("PYTHONHASHSEED", "0"),
            memory_bytes=job.memory_bytes,
            own_packages=tuple(_own_package_folders()) if job.packages else (),
            site_packages=installed.get("pypi", ""),
            node_modules=installed.get("npm", ""),
            toolchain=sum(map(self._toolchain, _tools_of(job)), Toolchain()),
            warm_up=job.warm_up,
        )

    def _start(self, setup: Setup) -> Sandbox:
        if not self._fork:
            return Sandbox(setup)
        sandbox = WarmSandbox(setup)
        if setup.warm_up and not sandbox.reusable:  # the warm-up hung or crashed, and jobs can do without it
            sandbox.close()
            return WarmSandbox(replace(setup, warm_up=""))
        return sandbox

    def _toolchain(self, name: str) -> Toolchain:
        if name not in self._toolchains:
            self._toolchains[name] = find_tool(name)
        return self._toolchains[name]

    def _tool_version(self, name: str) -> str:
        """The first line that the tool says about its version. It is asked in confinement, like any other job."""
        if name not in self._tool_versions:
            for option in ("--version", "-version", "version"):
                outcome = self._run(Job({}, (name, option), tools=(name,), whole_output=True))
                said = (outcome.output.strip() or outcome.errors.strip()).partition("\n")[0][:200]
                if said and not outcome.exit_code:
                    break
            else:
                hint = f"If it is a wrapper, put the real one first on PATH. If it needs more files, see {OFFERED}."
                raise MissingTool(Problem(f"the tool {name} does not give its version when confined: {said}", hint))
            self._tool_versions[name] = said
        return self._tool_versions[name]


def _tools_of(job: Job) -> list[str]:
    """Those that it names or plainly needs, without the utilities that every job has."""
    names = set(job.tools)
    if is_known(job.command[0]):
        names.add(job.command[0])
    if job.requires and job.requires.registry == "npm":
        names.add("node")
    return sorted(names.difference(UTILITIES))


def code_digest() -> str:
    """Changes with any of the code that installs, starts and limits programs."""
    here = Path(__file__).parent
    sources = sorted([*here.rglob("*.py"), *here.rglob("*.cjs")], key=Path.as_posix)
    return hashlib.sha256("".join(path.read_text("utf-8") for path in sources).encode()).hexdigest()


def _identity(confined: bool) -> str:
    """The interpreter, its system, the data on time zones and file types, and the code that runs programs."""
    hashed = hashlib.sha256(repr((sys.version, sys.platform, platform.machine(), confined, code_digest())).encode())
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
