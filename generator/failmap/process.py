"""The one module that starts processes: interpreters for programs, workers for our own code, and outside tools."""

import contextlib
import os
import pickle
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import IO, Any, TypeVar

from failmap.model.problems import FailmapError, Problem

T = TypeVar("T")


class ProcessGroup:
    """A process in a session of its own, and all that it starts. `streams` take its output and its errors."""

    def __init__(
        self,
        argv: list[str],
        cwd: str,
        environment: dict[str, str],
        streams: tuple[IO[bytes], IO[bytes]],
        handles: tuple[int, ...],
    ) -> None:
        self._leader = subprocess.Popen(
            argv,
            stdin=subprocess.DEVNULL,
            stdout=streams[0],
            stderr=streams[1],
            cwd=cwd,
            env=environment,
            pass_fds=handles,
            start_new_session=True,
        )
        self.pid = self._leader.pid
        self._closed = False

    def wait(self, seconds: float) -> int | None:
        """The first process's exit code, or None if it is still running after so long."""
        try:
            return self._leader.wait(seconds)
        except subprocess.TimeoutExpired:
            return None

    def kill(self) -> None:
        if self._closed:  # its number may be another group's by now
            return
        with contextlib.suppress(ProcessLookupError, PermissionError):
            if sys.platform == "win32":
                self._leader.kill()
            else:
                os.killpg(self.pid, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        self._closed = True
        self._leader.wait()


class Worker:
    """Another interpreter with this package, for work that needs a core of its own."""

    reusable = True

    def __init__(self) -> None:
        script = f"import sys; sys.path[:] = {sys.path!r}; from {__name__} import _work; _work()"
        self._process = subprocess.Popen(
            [sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        assert self._process.stdin and self._process.stdout
        try:
            pickle.dump((function, arguments), self._process.stdin)
            self._process.stdin.flush()
            result: T
            error, result = pickle.load(self._process.stdout)
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            raise FailmapError(Problem("a worker process ended early", "Build again, with fewer --jobs.")) from None
        if error:
            raise error
        return result

    def interrupt(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.interrupt()
        with contextlib.suppress(OSError, ValueError):
            self._process.communicate()


def _work() -> None:
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    with contextlib.suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        while True:
            function, arguments = pickle.load(sys.stdin.buffer)
            try:
                reply = pickle.dumps((None, function(*arguments)))
            except Exception as error:
                reply = pickle.dumps((error, None))
            replies.write(reply)
            replies.flush()
    os._exit(0)


class ToolFailed(FailmapError):
    """A tool ended with an exit code other than 0. `said` is the end of what it printed."""

    def __init__(self, name: str, exit_code: int, said: str) -> None:
        super().__init__(Problem(f"{name} failed (exit code {exit_code})", said))
        self.exit_code, self.said = exit_code, said
        self.args = (name, exit_code, said)  # from which pickle makes it again


def run_tool(
    argv: list[str],
    *,
    cwd: Path | None = None,
    timeout: float | None = None,
    stdin: bytes = b"",
    environment: Mapping[str, str | None] | None = None,
) -> str:
    """Like `run_tool_bytes`, but gives the output as text."""
    output = run_tool_bytes(argv, cwd=cwd, timeout=timeout, stdin=stdin, environment=environment)
    return output.decode("utf-8", "replace").replace("\r\n", "\n")


def run_tool_bytes(
    argv: list[str],
    *,
    cwd: Path | None = None,
    timeout: float | None = None,
    stdin: bytes = b"",
    environment: Mapping[str, str | None] | None = None,
) -> bytes:
    """Run a program that we trust, unconfined.

    Args:
        argv: The program, which is looked for on PATH, and its arguments.
        cwd: Its working directory.
        timeout: The most seconds to wait.
        stdin: All of its input.
        environment: Variables to lay over this process's own. None removes one.

    Returns:
        Its standard output.

    Raises:
        ToolFailed: Its exit code was not 0.
        FailmapError: It could not be started, or did not finish in time.
    """
    name, variables = os.path.basename(argv[0]), {**os.environ, **(environment or {})}
    try:
        done = subprocess.run(
            [shutil.which(argv[0]) or argv[0], *argv[1:]],
            cwd=cwd,
            timeout=timeout,
            input=stdin,
            env={name: value for name, value in variables.items() if value is not None},
            capture_output=True,
        )
    except OSError as error:
        raise FailmapError(Problem(f"cannot start {name}: {error.strerror}", "Check that it is installed.")) from None
    except subprocess.TimeoutExpired:
        raise FailmapError(Problem(f"{name} did not finish in {timeout:g} s", "Try again.")) from None
    if done.returncode:
        raise ToolFailed(name, done.returncode, (done.stderr or done.stdout).decode("utf-8", "replace").strip()[-1500:])
    return done.stdout
