"""The connection to a Dask scheduler. No wait is endless, and whatever goes wrong becomes a `FailmapError`."""

import asyncio
import contextlib
import logging
import re
import threading
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from concurrent.futures import CancelledError, Future, wait
from functools import partial
from typing import Any

import dask
import distributed
from dask.utils import parse_timedelta

from failmap.model.problems import FailmapError, Problem

CONNECT_SECONDS = 4
FIRST_WORKER_SECONDS = 4
ANSWER_SECONDS = 60
DESERTED_SECONDS = 30  # time for a nanny to replace the last worker

AGAIN = "Finished runs are in the cache, so running the command again loses nothing."

_ADDRESS = re.compile(r"((tcp|tls)://)?([\w.-]+|\[[0-9A-Fa-f:.]+\]):(?P<port>[0-9]{1,5})/?")
_TLS_HINT = "Set DASK_DISTRIBUTED__COMM__TLS__CA_FILE, …__TLS__CLIENT__CERT and …__TLS__CLIENT__KEY to the right files."


class Link:
    def __init__(self, address: str) -> None:
        found = _ADDRESS.fullmatch(address)
        if not found or not 0 < int(found["port"]) < 2**16:
            hint = "Give the one that `dask scheduler` prints, such as tcp://HOST:8786 or tls://HOST:8786."
            raise FailmapError(Problem(f'"{address}" is not the address of a scheduler', hint))
        self.address = address.rstrip("/")
        with contextlib.ExitStack() as stack:
            # Dask logs a traceback for each fault that is explained here.
            logger = logging.getLogger("distributed")
            stack.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.CRITICAL)
            self._loop = stack.enter_context(_event_loop())
            self._client: Any = None
            stack.callback(lambda: wait([self._on_loop(self._disconnect())], timeout=CONNECT_SECONDS))
            self._on_loop(self._connect()).result()
            self._cleanup = stack.pop_all()

    async def _connect(self) -> None:
        tls = self.address.startswith("tls:")
        if tls and not dask.config.get("distributed.comm.tls.ca-file", None):
            raise self.problem("TLS needs certificates", _TLS_HINT)
        # Dask's default is a long wait to learn of a mistyped address, but a wait that the user chose stands.
        chosen = dask.config.get("distributed.comm.timeouts.connect")
        client: Any = distributed.Client
        try:
            seconds = CONNECT_SECONDS if chosen == "30s" else parse_timedelta(chosen)
            self._client = client(self.address, timeout=seconds, set_as_default=False, asynchronous=True)
            # Dask's own limit does not cover a port that accepts the connection and then says nothing.
            await asyncio.wait_for(self._client, seconds + 1)
        except Exception as error:
            hint = f"Check the address, and that `dask scheduler` is running there with{'' if tls else 'out'} TLS."
            message = f"cannot reach the scheduler ({summary(error.__cause__ or error)})"
            raise self.problem(message, f"{hint} {_TLS_HINT}" if tls else hint) from None

    async def _disconnect(self) -> None:
        if self._client is not None:
            await self._client.close()

    def problem(self, message: str, hint: str) -> FailmapError:
        return FailmapError(Problem(message, hint, self.address))

    def threads(self) -> dict[str, int]:
        """How many each worker has, by its address."""
        return dict(self._ask(self._client.nthreads))

    def on_workers(
        self, addresses: list[str] | None, function: Callable[..., Any], seconds: float, **arguments: Any
    ) -> dict[str, Any]:
        """By address, the result or the exception of a function that may take so many seconds. None means all."""
        run = partial(self._client.run, function, workers=addresses, on_error="return", **arguments)
        return dict(self._ask(run, seconds))

    def on_each_worker(self, function: Callable[..., Any], seconds: float = 0, **arguments: Any) -> dict[str, Any]:
        """Like `on_workers`, but waits until there is one. A worker that has just gone is left out."""
        deadline = time.monotonic() + FIRST_WORKER_SECONDS
        while True:
            answers = self.on_workers(None, function, seconds, **arguments)
            if present := {worker: answer for worker, answer in answers.items() if not _is_silence(answer)}:
                return present
            if time.monotonic() > deadline:
                message = "the scheduler cannot reach its workers" if answers else "the cluster has no workers"
                raise self.problem(message, f"Start some with `dask worker {self.address}`.")
            time.sleep(0.1)

    def start(self, function: Callable[..., Any], items: list[bytes], **same: Any) -> "Future[list[Any]]":
        """A task for each item. Results are fetched as soon as all are ready; cancelling withdraws the tasks."""

        async def run() -> Any:
            tasks = self._client.map(function, items, pure=False, **same)
            try:
                return await self._client.gather(tasks)
            finally:
                for task in tasks:
                    task.release()

        return self._begin(run)

    def finish(self, started: "Future[list[Any]]") -> list[Any]:
        """Wait for as long as there are workers. Dask gives a lost worker's tasks to the others."""
        manned = time.monotonic()
        while not wait([started], timeout=1).done and not started.cancelled():
            if self.threads():
                manned = time.monotonic()
            elif time.monotonic() - manned > DESERTED_SECONDS:
                raise self.problem("the cluster has lost all its workers", f"Start some. {AGAIN}")
        results: list[Any] = self._result(started)
        return results

    def close(self) -> None:
        self._cleanup.close()

    def _on_loop(self, work: Coroutine[Any, Any, Any]) -> "Future[Any]":
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    def _begin(self, call: Callable[[], Awaitable[Any]]) -> "Future[Any]":
        async def run() -> Any:
            return await call()

        if self._client.status != "running":
            raise self._lost()
        return self._on_loop(run())

    def _ask(self, call: Callable[[], Awaitable[Any]], seconds: float = 0) -> Any:
        asked = self._begin(call)
        if not wait([asked], timeout=seconds + ANSWER_SECONDS).done:
            asked.cancel()
            raise self.problem("the cluster does not answer", f"See the logs of the scheduler and the workers. {AGAIN}")
        return self._result(asked)

    def _result(self, future: "Future[Any]") -> Any:
        try:
            return future.result()
        except FailmapError:
            raise
        except distributed.KilledWorker:
            hint = f"See their logs: they may be short of memory. {AGAIN}"
            raise self.problem("one worker after another died while running the same programs", hint) from None
        except Exception as error:
            if isinstance(error, CancelledError) or self._client.status != "running" or _is_silence(error):
                raise self._lost() from None
            hint = f"The scheduler and every worker need the same failmap and Dask as this machine. {AGAIN}"
            raise self.problem(f"the cluster could not run the programs ({summary(error)})", hint) from None

    def _lost(self) -> FailmapError:
        return self.problem("the connection to the scheduler was lost", f"Check that it is running. {AGAIN}")


@contextlib.contextmanager
def _event_loop() -> Iterator[asyncio.AbstractEventLoop]:
    """In a thread of its own, so that results arrive while the caller prepares more programs."""
    running: Future[asyncio.AbstractEventLoop] = Future()
    over: Future[None] = Future()

    async def main() -> None:
        loop = asyncio.get_running_loop()
        # Errors that matter reach the caller through its futures. Dask abandons others when work is withdrawn.
        loop.set_exception_handler(lambda *_: None)
        running.set_result(loop)
        await asyncio.wrap_future(over)

    thread = threading.Thread(target=asyncio.run, args=(main(),), name="failmap-cluster", daemon=True)
    thread.start()
    try:
        yield running.result()
    finally:
        over.set_result(None)
        thread.join(CONNECT_SECONDS)


def summary(error: BaseException) -> str:
    return f"{type(error).__name__}: {' '.join(str(error).split())[:200]}".removesuffix(": ")


def _is_silence(answer: object) -> bool:
    """Dask reports a closed connection, and one that it could not open, as such an error."""
    return isinstance(answer, OSError) and answer.errno is None
