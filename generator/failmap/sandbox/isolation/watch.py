"""Noticing that a job has stalled, which no limit on CPU time would."""

import contextlib
import os
import time
from collections.abc import Iterator

from failmap.sandbox.jobs import Job, Limit

TICK = 0.25  # seconds between two looks at a running job


class Watch:
    """The limits that the kernel cannot apply, for all the processes that descend from one server."""

    def __init__(self, server: int, job: Job) -> None:
        self._server, self._job = server, job
        self._started = self._looked = time.monotonic()
        self._idle_seconds = 0.0
        self._active = False

    def note_activity(self) -> None:
        """The job was seen to do something, so this tick is not an idle one."""
        self._active = True

    def limit_reached(self) -> Limit | None:
        """Call this at least once a tick."""
        now = time.monotonic()
        if now - self._looked < TICK:
            return None
        self._looked = now
        processes = list(_descendants(self._server))
        if processes and not self._active and not any(map(_wants_cpu, [self._server, *processes])):
            self._idle_seconds += TICK
        self._active = False
        if self._idle_seconds >= self._job.idle_seconds:
            return "idle"
        if sum(map(_private_bytes, processes)) > self._job.memory_bytes:
            return "memory"
        return "wall" if now - self._started > self._job.wall_seconds else None


def _descendants(pid: int) -> Iterator[int]:
    parents = [pid]
    while parents:
        for listing in _of_each_thread(parents.pop(), "children"):
            children = list(map(int, listing.split()))
            parents += children
            yield from children


def _wants_cpu(pid: int) -> bool:
    """A thread that waits its turn on a loaded machine, or waits for the disk, counts too."""
    return any(status.rpartition(b") ")[2][:1] in b"RD" for status in _of_each_thread(pid, "stat"))


def _private_bytes(pid: int) -> int:
    """The memory in use, without the files that it shares with other processes."""
    with contextlib.suppress(OSError), open(f"/proc/{pid}/statm", "rb") as sizes:
        resident, shared = map(int, sizes.read().split()[1:3])
        return (resident - shared) * os.sysconf("SC_PAGE_SIZE")
    return 0


def _of_each_thread(pid: int, name: str) -> list[bytes]:
    """Empty where the process has just ended, or the system has no /proc."""
    contents = []
    with contextlib.suppress(OSError):
        for thread in os.listdir(f"/proc/{pid}/task"):
            with contextlib.suppress(OSError), open(f"/proc/{pid}/task/{thread}/{name}", "rb") as file:
                contents.append(file.read())
    return contents
