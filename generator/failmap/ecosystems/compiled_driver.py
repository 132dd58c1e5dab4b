"""The part of a compiled language's driver that all share. It runs inside a job, with the standard library alone."""

import json
import math
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

LONGEST_OUTPUT = 12_000  # characters of one test
MOST_COMPILES = 10  # each after taking out what the last one refused
BUILD_SECONDS = 3600

_COMPILE_ERROR = re.compile(r"^(?:\[ERROR\] )?(\S+\.(?:go|rs|java)):\[?(\d+)[:,]\d+\]?:? (?!warning)(.*)", re.MULTILINE)

Ending = Literal["passed", "failed", "timeout", "skipped", "error", "unbuilt"]
"""As a report's status. "unbuilt" is for a file whose whole package, target or module does not compile."""


class Result(NamedTuple):
    test: str
    status: Ending
    output: str = ""


class Removable(NamedTuple):
    """The lines of an import, a helper or a test."""

    first: int
    last: int
    test: str  # its name within its file, if it is a test


class Finished(NamedTuple):
    code: int
    output: str
    timed_out: bool

    @property
    def how(self) -> str:
        """How the process ended, for a test that ended it."""
        ending = signal.strsignal(-self.code) if self.code < 0 else f"exit code {self.code}"
        return f"it ended the process ({ending})"


class Run:
    """One job's settings, and the means to compile and run its tests."""

    def __init__(self) -> None:
        self.home = Path(os.environ["HOME"])
        self.tree = self.home / "tree"
        settings = json.loads((self.home / "tests.json").read_bytes())
        self.tests: list[str] = settings["tests"]
        self.files = list(dict.fromkeys(test.partition("::")[0] for test in self.tests))
        self.local = [self.tree / folder for folder in settings["local"]]
        self.seconds: float = settings["seconds"]
        self.slowdown = _slowdown()  # limits on the clock grow by this, so that load does not fail a test
        self._first_failure: bool = settings["first_failure"]
        self._removable = {path: [Removable(*part) for part in parts] for path, parts in settings["removable"].items()}
        self._removed: list[Result] = []

    def name(self, path: Path) -> str:
        """A file's path within the tree."""
        return os.path.relpath(path, self.tree)

    def wants(self, test: str) -> bool:
        """Whether the test, or a case of it, is selected."""
        plain = (re.sub(r" \(\d+\)$", "", wanted) for wanted in self.tests)  # tests that share a name are numbered
        return not self.tests or any(opens(wanted, test) or opens(test, wanted) for wanted in plain)

    def test(self, command: list[str], folder: Path, environment: dict[str, str] | None = None) -> Finished:
        """Run one test's process, within its limits of CPU time and of time on the clock."""
        limited = ["sh", "-c", f'ulimit -t {math.ceil(self.seconds)} && exec "$@"', "sh", *command]
        return execute(limited, folder, (4 + self.slowdown) * (self.seconds + 1), environment)

    def compile(self, command: list[str], folder: Path) -> Finished:
        """Run a compiler. If it refuses tests, take those out and run it again, so that the others still count."""
        for _ in range(MOST_COMPILES):
            finished = execute(command, folder)
            errors = _COMPILE_ERROR.findall(finished.output) if finished.code else []
            removed = [self._remove(self.name(folder / file), int(line), said) for file, line, said in errors]
            if not any(removed):
                break
        return finished

    def unbuilt(self, files: Iterable[str], finished: Finished) -> Iterator[Result]:
        """The results of files whose compiler failed."""
        lines = finished.output.strip().split("\n")
        error = _COMPILE_ERROR.search(finished.output)
        said = error[0] if error else next((line for line in lines if re.search(r"(?i)\berror\b", line)), lines[-1])
        return (Result(file, "unbuilt", said.removeprefix("[ERROR] ")[:500]) for file in files)

    def _remove(self, file: str, line: int, said: str) -> bool:
        parts = self._removable.get(file, [])
        around = [part for part in parts if part.first <= line <= part.last]
        if not around:
            return False
        part = min(around, key=lambda part: part.last - part.first)
        lines = (self.tree / file).read_bytes().split(b"\n")
        if not any(lines[part.first - 1 : part.last]):  # for an earlier error
            return False
        lines[part.first - 1 : part.last] = [b""] * (part.last - part.first + 1)
        (self.tree / file).write_bytes(b"\n".join(lines))
        tests = (inner.test for inner in parts if inner.test and part.first <= inner.first <= part.last)
        self._removed += [Result(f"{file}::{test}", "error", f"the test does not compile: {said}") for test in tests]
        return True

    def report(self, results: Callable[["Run"], Iterable[Result]]) -> None:
        """Run the tests, and print their results as one line. No test's process can write to that stream."""
        found = []
        for result in results(self):
            found.append(result._replace(output=_shortened(result.output.replace(f"{self.tree}/", ""))))
            is_named = not self.tests or result.test in self.tests
            if self._first_failure and is_named and result.status in ("failed", "timeout"):
                break
        removed = {result.test: result for result in reversed(self._removed)}
        sys.stdout.write(f"\n{json.dumps([*found, *reversed(removed.values())])}\n")


def opens(outer: str, inner: str) -> bool:
    """Whether one name is another, or is its file, its module, or the test of which it is a case."""
    return inner == outer or (inner.startswith(outer) and inner[len(outer) :].startswith(("::", "/", "[")))


def in_order(result: Result) -> str:
    """A key that sorts tests by name, with case 9 before case 10. A crash must not change their order."""
    return re.sub(r"\d+", lambda number: number[0].zfill(9), result.test)


def execute(
    command: list[str], folder: Path, seconds: float = BUILD_SECONDS, environment: dict[str, str] | None = None
) -> Finished:
    """Run a command. Its output goes to a file, since a process that it leaves behind would keep a pipe open."""
    with tempfile.TemporaryFile() as output:
        try:
            code = subprocess.call(command, cwd=folder, env=environment, stdout=output, stderr=output, timeout=seconds)
        except subprocess.TimeoutExpired:
            code = -signal.SIGKILL
        output.seek(max(0, output.seek(0, os.SEEK_END) - 2**24))
        return Finished(code, output.read().decode("utf-8", "replace"), -code in (signal.SIGKILL, signal.SIGXCPU))


def _slowdown() -> float:
    """How many seconds pass on the clock for each second of CPU time that this process gets."""
    clock, cpu = time.monotonic(), time.process_time()
    while time.process_time() - cpu < 0.05:
        pass
    return (time.monotonic() - clock) / 0.05


def _shortened(output: str) -> str:
    half = LONGEST_OUTPUT // 2
    return output if len(output) <= LONGEST_OUTPUT else f"{output[:half]}\n…\n{output[-half:]}"
