"""One run of one program with a reader's code in it. This file runs in Pyodide; see `browser_run.py`."""

import builtins
import contextvars
import io
import json
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import ModuleType
from typing import Any, TypedDict

from failmap.harness.v1 import same
from failmap.site.editor.browser_time import Timer

LONGEST_TEXT = 2000  # characters of a value or of an error
LONGEST_OUTPUT = 10_000  # characters
CUT_NOTICE = f"\n… The output is cut here, after {LONGEST_OUTPUT:,} characters."
PATIENCE = 5  # seconds that may be lost to checks that time out, before the other checks are left out

_FILE = "your_fix.py"
_LAST_LINE = "\nraise SystemExit(_run_checks("  # of a function-form program
_LOADING_SECONDS, _STANDALONE_SECONDS = 1, 10


class Fault(TypedDict):
    error: str
    line: int | None  # within the reader's code


class ProgramRun:
    """Runs `before + code + after` as `__main__`, and holds what came of it.

    Args:
        timer: Limits the time of loading, and of each check.
        on_print: Is given the output as it is printed, so that it outlives a run that has to be killed.
    """

    def __init__(self, before: str, code: str, after: str, timer: Timer, on_print: Callable[[str], object]) -> None:
        self.observations: list[dict[str, Any]] = []  # fewer than the checks, if some were left out
        self.error: Fault | None = None  # why there are no observations
        self.raised: Fault | None = None  # the exception that the first failed check ended in, if it did
        self.printed = ""
        self._timer, self._output = timer, _Output(on_print)
        code = code if code.endswith("\n") else code + "\n"
        self._own_lines = range(before.count("\n") + 1, (before + code).count("\n") + 1)
        try:
            compile(code, _FILE, "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            self.error = {"error": message, "line": getattr(error, "lineno", None)}
        else:
            # A context of its own gives the program fresh settings for `decimal`.
            contextvars.Context().run(self._run, before + code, after)

    def _run(self, start: str, after: str) -> None:
        harness, last_line, arguments = after.rpartition(_LAST_LINE)
        program = ModuleType("__main__")
        program.__file__ = _FILE
        with _as_main(program, self._output):
            try:
                if last_line:
                    self._execute(start + harness, program, _LOADING_SECONDS)
                    # The checks are made here, and not by the harness, to time them and to see their exceptions.
                    eval(f"(_run_checks({arguments}", vars(program), {"_run_checks": self._run_checks})
                else:
                    self._execute(start + after, program, _STANDALONE_SECONDS)
            except SystemExit:
                pass
            except BaseException as error:
                self.error = self._describe(error)
        printed = self._output.getvalue().decode("utf-8", "replace").rstrip("\n")
        if not last_line and not self.error:
            earlier, _, last = printed.rpartition("\n")
            with suppress(ValueError, LookupError, TypeError):
                keys = ("check", "actual", "expected", "passed")
                self.observations = [{key: seen[key] for key in keys} for seen in json.loads(last)["observations"]]
                printed = earlier
        if not self.observations and not self.error:
            self.error = {"error": "The program ended before it reported its checks.", "line": None}
        self.printed = printed[:LONGEST_OUTPUT].strip("\n") + CUT_NOTICE * (len(printed) > LONGEST_OUTPUT)

    def _execute(self, source: str, program: ModuleType, seconds: float) -> None:
        compiled = compile(source, _FILE, "exec", dont_inherit=True)
        with self._timer.limit(seconds):
            exec(compiled, vars(program))

    def _run_checks(self, function: Any, checks: str, tolerance: float | None, seconds: float) -> None:
        errors: list[BaseException] = []

        def watched(*args: Any) -> Any:
            try:
                result = function(*args)
                return list(result) if hasattr(type(result), "__next__") else result
            except BaseException as error:
                errors.append(error)
                raise

        for name, args, expected in json.loads(checks):
            errors.clear()
            actual = self._timer.observe(watched, args, seconds)
            passed = same(actual, expected, tolerance)
            if errors and not passed and all(seen["passed"] for seen in self.observations):
                self.raised = self._describe(errors[0])
            seen = {"check": name, "args": args, "actual": actual, "expected": expected, "passed": passed}
            self.observations.append(seen)
            if self._timer.lost > PATIENCE:
                break

    def _describe(self, error: BaseException) -> Fault:
        numbers = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == _FILE]
        own = [number - self._own_lines.start + 1 for number in numbers if number in self._own_lines]
        message = f"{type(error).__name__}: {error}".removesuffix(": ")
        if isinstance(error, KeyboardInterrupt) and self._timer.late:
            message = "The time ran out here. The code may have an endless loop."
        return {"error": message[:LONGEST_TEXT] + "…" * (len(message) > LONGEST_TEXT), "line": own[-1] if own else None}


class _Output(io.BytesIO):
    """Keeps the start and the end of what is printed, so that printing in a loop does not fill the memory."""

    def __init__(self, on_print: Callable[[str], object]) -> None:
        super().__init__()
        self._on_print, self._room = on_print, LONGEST_OUTPUT

    def write(self, data: Any) -> int:
        if self._room >= 0:
            text = bytes(data).decode("utf-8", "replace")
            self._on_print(text[: self._room] + CUT_NOTICE * (len(text) > self._room))
            self._room -= len(text)
        if self.tell() > 8_000_000:
            self.seek(5 * LONGEST_OUTPUT)  # more than the bytes of that many characters
            self.truncate()
            super().write(b"\n")
        return super().write(data)

    def close(self) -> None:
        """It is read after the program has ended."""


@contextmanager
def _as_main(program: ModuleType, output: _Output) -> Iterator[None]:
    stream = io.TextIOWrapper(output, "utf-8", "backslashreplace", newline="\n", write_through=True)
    streams = {name: getattr(sys, name) for name in ("stdin", "stdout", "stderr", "__stdout__")}
    main, depth, built_in = sys.modules["__main__"], sys.getrecursionlimit(), vars(builtins).copy()
    vars(sys).update(dict.fromkeys(streams, stream), stdin=io.StringIO())
    sys.modules["__main__"] = program
    try:
        yield
    finally:
        builtins.__dict__.update(built_in)
        vars(sys).update(streams)
        sys.modules["__main__"] = main
        sys.setrecursionlimit(depth)
