"""Handing jobs to the processes that run them, and reading what they did."""

import contextlib
import json
import marshal
import os
import platform
import select
import signal
import socket
import sys
import tempfile
import time
from pathlib import Path
from typing import IO, Any

from failmap.model.problems import FailmapError, Problem
from failmap.process import ProcessGroup
from failmap.sandbox.isolation.scratch import Scratch, move_entries
from failmap.sandbox.isolation.setup import PYTHON, Setup
from failmap.sandbox.isolation.supervisor import Supervisor
from failmap.sandbox.isolation.watch import TICK, Watch
from failmap.sandbox.isolation.wire import GREETING, LEARN_DRIVER, REPLY, REQUEST, RUN_JOB, WARM_UP
from failmap.sandbox.jobs import FILE_BYTES, Job, Limit, Outcome, python_job

CAN_FORK = sys.platform in ("linux", "darwin")
_SERVER = str(Path(__file__).with_name("server.py"))
_SHELL_SIGNALS = 128  # a shell reports a signal as an exit code, by adding this
_WARM_UP_LIMITS = python_job("", cpu_seconds=0)  # a minute on the clock

Ending = tuple[int, float, Limit | None]
"""The exit code, the CPU seconds, and the limit for which the client stopped the job."""


class CannotStart(FailmapError):
    """A server ended before it was ready, as it does when it is to be confined and cannot be."""


class Sandbox:
    """A scratch folder in which one job runs, started by a new interpreter."""

    def __init__(self, setup: Setup) -> None:
        self.reusable = True  # False once something is left of a job, so that no other may run here
        self._setup = setup
        self._scratch = Scratch()
        self._out, self._err = _nameless_file(), _nameless_file()
        self._processes: ProcessGroup | None = None

    def run(self, job: Job, overlays: tuple[str, ...] = (), kept: str | None = None) -> Outcome:
        self._scratch.write(job, overlays if not kept or job.tree is not None else ())
        if kept:
            move_entries(kept, self._scratch.path)
        at = int(time.time())
        exit_code, cpu, limit = self._execute(job)
        results = self._scratch.read(job.results)
        if kept:
            move_entries(self._scratch.path, kept, but_not=job.files)
        self.reusable = self.reusable and self._scratch.empty()
        output, output_size = _tail(self._out, FILE_BYTES)
        errors, errors_size = _tail(self._err, 20_000 if job.large else 4000)
        if max(output_size, errors_size) >= FILE_BYTES:
            limit, output = "output", ""
        elif limit is None and exit_code:
            limit = _limit_reached(job, exit_code, cpu, errors)
        if not job.whole_output:
            output = output.rstrip().rpartition("\n")[2]
        errors = errors.replace(self._scratch.path + os.sep, "")
        return Outcome(exit_code, output, errors, limit, round(cpu, 4), platform.python_version(), at, results)

    def interrupt(self) -> None:
        """End whatever runs here. Any thread may call this."""
        if self._processes:
            self._processes.kill()

    def close(self) -> None:
        if self._processes:
            self._processes.close()
        self._out.close()
        self._err.close()
        self._scratch.remove()

    def _execute(self, job: Job) -> Ending:
        self.reusable, started = False, time.monotonic()
        with contextlib.closing(self._start(job=_details(job))) as processes:
            # Only the clock is known on every system.
            exit_code = processes.wait(3 * job.cpu_seconds + job.idle_seconds)
        return (1, 0, "wall") if exit_code is None else (exit_code, time.monotonic() - started, None)

    def _start(self, handles: tuple[int, ...] = (), job: dict[str, Any] | None = None) -> ProcessGroup:
        setup, home = self._setup, self._scratch.home
        values = {
            "confine": setup.confine,
            "newest_abi": setup.newest_abi,
            "python": setup.python,
            "loopback": setup.loopback,
            "memory_bytes": setup.memory_bytes,
            "file_bytes": setup.file_bytes,
            "own_packages": setup.own_packages,
            "site_packages": setup.grant.site_packages,
            "writable": setup.grant.writable,
            "readable": setup.readable(home),
            "unlisted": setup.grant.unlisted,
            "executable": setup.furnish(home),
            "handles": handles,
            "job": job,
        }
        settings = Path(home, "settings.json")
        settings.write_text(json.dumps(values), "utf-8")
        self._processes = ProcessGroup(
            [PYTHON, "-s", "-S", "-P", "-B", _SERVER, str(settings)],  # -I would ignore the hash seed
            cwd=self._scratch.path,
            environment=setup.environment(home, self._scratch.path),
            streams=(self._out, self._err),
            handles=handles,
        )
        return self._processes


class WarmSandbox(Sandbox):
    """A scratch folder in which jobs run one after another, each forked from a server that has started already."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._drivers: dict[str, int] = {}
        self._details = _nameless_file()
        self._channel, theirs = socket.socketpair()
        with theirs:
            self._server = self._start((theirs.fileno(), self._details.fileno()))
        self._events = select.poll()
        self._events.register(self._channel, select.POLLIN)
        self._supervisor: Supervisor | None = None
        ready, listeners, _, _ = socket.recv_fds(self._channel, GREETING.size, 1)
        if not ready:
            errors = _tail(self._err, 1000)[0]
            self.close()
            raise CannotStart(Problem(f"cannot start {PYTHON} to run programs", errors.strip().rpartition("\n")[2]))
        self.has_loopback, self.has_proc = GREETING.unpack(ready)
        for listener in listeners:
            os.set_inheritable(listener, False)
            self._supervisor = Supervisor(listener, (self._scratch.path, *setup.grant.writable), self._server.pid)
            self._events.register(listener, select.POLLIN)
        self._ask(WARM_UP, setup.warm_up, _WARM_UP_LIMITS)
        self.reusable = self.reusable and self._scratch.empty()

    def close(self) -> None:
        self._channel.close()
        if self.reusable:  # an idle server now ends by itself, and so leaves no orphan
            self._server.wait(1)
        super().close()
        self._details.close()
        if self._supervisor:
            self._supervisor.close()

    def _execute(self, job: Job) -> Ending:
        if job.driver and job.driver not in self._drivers:
            self._ask(LEARN_DRIVER, job.driver, job)
            self._drivers[job.driver] = len(self._drivers)
        return self._ask(RUN_JOB, _details(job, self._drivers.get(job.driver)), job)

    def _ask(self, action: int, details: Any, limits: Job) -> Ending:
        """Send a request and wait for its reply. If the server gives none, or leaves anything running, end it."""
        packed = marshal.dumps(details)
        os.pwrite(self._details.fileno(), packed, 0)
        limit, reply = None, b""
        with contextlib.suppress(ConnectionError):
            self._channel.sendall(REQUEST.pack(action, len(packed)))
            limit = self._wait(Watch(self._server.pid, limits))
            reply = b"" if limit else self._channel.recv(REPLY.size)
        exit_code, cpu, strays = REPLY.unpack(reply) if len(reply) == REPLY.size else (-signal.SIGKILL, 0, True)
        if strays:
            self.reusable = False
            self._server.close()
        else:
            self._details.truncate(0)
        return exit_code, cpu, limit

    def _wait(self, watch: Watch) -> Limit | None:
        """Wait until the server replies or ends, or the job reaches a limit."""
        while True:
            events = dict(self._events.poll(1000 * TICK))
            if self._channel.fileno() in events:
                return None
            if self._supervisor and events.get(self._supervisor.listener, 0) & select.POLLIN:
                self._supervisor.answer()
                watch.note_activity()
            if limit := watch.limit_reached():
                return limit


def _details(job: Job, driver: int | None = None) -> dict[str, Any]:
    """What the job's own process needs to know."""
    return {
        "command": job.command,
        "environment": job.environment,
        "cpu_seconds": job.cpu_seconds,
        "may_fork": job.may_fork,
        "has_siblings": len(job.files) > 1,
        "driver": driver,
    }


def _nameless_file() -> IO[bytes]:
    """Output goes to files, not pipes: the size limit then covers it, and no leftover process can stall a read."""
    if sys.platform == "linux" and hasattr(os, "memfd_create"):
        return os.fdopen(os.memfd_create("output"), "r+b", 0)
    return tempfile.TemporaryFile(buffering=0)


def _tail(file: IO[bytes], most: int) -> tuple[str, int]:
    """The end of the file as text, and the size of the whole."""
    size = file.seek(0, os.SEEK_END)
    if not size:
        return "", 0
    file.seek(max(0, size - most))
    return file.read(min(size, most)).decode("utf-8", "replace"), size


def _limit_reached(job: Job, exit_code: int, cpu_seconds: float, errors: str) -> Limit | None:
    ended_by = -exit_code if job.is_python or exit_code < 0 else exit_code - _SHELL_SIGNALS
    if ended_by > 0:
        out_of_time = ended_by == signal.SIGKILL and cpu_seconds >= job.cpu_seconds
        if out_of_time or ended_by in (signal.SIGXCPU, signal.SIGVTALRM):
            return "cpu"
        if ended_by == signal.SIGXFSZ:
            return "file"
    return "memory" if errors.rstrip().rpartition("\n")[2].startswith("MemoryError") else None
