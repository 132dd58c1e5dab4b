"""Ordered, streaming work on several processes, each tended by a thread."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, Protocol, TypeVar, overload

from failmap.process import Worker

T = TypeVar("T")
R = TypeVar("R")


class Reusable(Protocol):
    """A process that does one piece of work after another."""

    reusable: bool

    def interrupt(self) -> None: ...

    def close(self) -> None: ...


P = TypeVar("P", bound=Reusable)

IDLE_PER_THREAD = 4


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@overload
def in_order(pending: Iterable[Future[R]], ahead: int) -> Iterator[R]: ...
@overload
def in_order(pending: Iterable[Future[R] | R], ahead: int) -> Iterator[R]: ...
def in_order(pending: Iterable[Future[R] | R], ahead: int) -> Iterator[R]:
    """The results in order, with at most so many taken from `pending` and not yet given."""
    queue: deque[Future[R] | R] = deque()

    def first() -> R:
        item = queue.popleft()
        return item.result() if isinstance(item, Future) else item

    try:
        for item in pending:
            queue.append(item)
            while queue and (len(queue) > ahead or not isinstance(queue[0], Future) or queue[0].done()):
                yield first()
        while queue:
            yield first()
    finally:
        for item in queue:
            if isinstance(item, Future):
                item.cancel()


class WorkerPool:
    """Threads, and the processes that they borrow. Closing it ends the processes at once, busy or not."""

    def __init__(self, size: int | None = None) -> None:
        self.size = size or cores()
        self.threads = ThreadPoolExecutor(self.size, "failmap")
        self._idle: list[tuple[object, Any]] = []  # each with its kind, the longest unused first
        self._busy: set[Reusable] = set()
        self._lock = threading.Lock()
        self._closing = False

    @contextmanager
    def borrow(self, kind: object, start: Callable[[], P]) -> Iterator[P]:
        """An idle process of this kind, or else a new one. When too many are idle, the longest unused is ended."""
        with self._lock:
            found = next((index for index in reversed(range(len(self._idle))) if self._idle[index][0] == kind), None)
            idle = None if found is None else self._idle.pop(found)[1]
        process: P = idle or start()
        with self._lock:
            self._busy.add(process)
            if self._closing:
                process.interrupt()
        surplus: Reusable | None = process
        try:
            yield process
            if process.reusable:
                surplus = None
        finally:
            with self._lock:
                self._busy.remove(process)
                if not surplus:
                    self._idle.append((kind, process))
                    surplus = self._idle.pop(0)[1] if len(self._idle) > IDLE_PER_THREAD * self.size else None
            if surplus:
                surplus.close()

    def map(self, function: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        """`map`, in worker processes. The function and the items are pickled."""

        def call(item: T) -> R:
            with self.borrow(Worker, Worker) as worker:
                return worker.call(function, item)

        return in_order((self.threads.submit(call, item) for item in items), 4 * self.size)

    def close(self) -> None:
        self.threads.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            self._closing = True
            for process in self._busy:
                process.interrupt()
        self.threads.shutdown()
        while self._idle:
            self._idle.pop()[1].close()
