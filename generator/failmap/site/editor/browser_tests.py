"""Runs a project's tests on a reader's files, with pytest. This file runs in Pyodide; see `browser_run.py`."""

import io
import json
import os
import sys
import traceback
from collections.abc import Callable, Generator
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

import pytest

from failmap.site.editor.browser_program import LONGEST_OUTPUT, LONGEST_TEXT, PATIENCE
from failmap.site.editor.browser_time import SetAlarm, Timer, allowance

COLLECTING_SECONDS = 10
OPTIONS = ("--rootdir=.", "--capture=sys", "--tb=no", "--maxfail=0", "-pno:cacheprovider", "-pno:faulthandler")
TIMED_OUT = "The time ran out. The code may have an endless loop."


class Results:
    """A pytest plugin that limits each test's time, and keeps what became of it."""

    def __init__(self, timer: Timer, seconds: float) -> None:
        self.tests: dict[str, dict[str, Any]] = {}
        self.error: dict[str, Any] | None = None  # why tests could not be collected
        self._timer, self._seconds = timer, seconds
        self._compared: list[str] | None = None

    @pytest.hookimpl(wrapper=True)
    def pytest_collection(self) -> Generator[None, object, object]:
        with self._timer.limit(COLLECTING_SECONDS):
            return (yield)

    def pytest_exception_interact(self, call: pytest.CallInfo[Any]) -> None:
        if call.when == "collect" and call.excinfo and not self.error:
            self.error = _describe(call.excinfo.value.__cause__ or call.excinfo.value)

    def pytest_assertrepr_compare(self, left: object, right: object) -> None:
        self._compared = [repr(left)[:LONGEST_TEXT], repr(right)[:LONGEST_TEXT]]

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, None, None]:
        self._compared = None
        try:
            with self._timer.limit(self._seconds):
                return (yield)
        except KeyboardInterrupt as interrupt:
            if self._timer.lost > PATIENCE:
                item.session.shouldstop = "too many tests timed out"
            raise TimeoutError(TIMED_OUT).with_traceback(interrupt.__traceback__) from None

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> Generator[None, Any, Any]:
        """Of setting up, the test and tearing down, the first that does not pass counts."""
        report = yield
        result = self.tests.setdefault(item.nodeid, {"check": item.nodeid, "passed": True})
        if result["passed"] and not report.passed:
            error = call.excinfo.value if call.excinfo else AssertionError(report.longreprtext)
            sides = self._compared if isinstance(error, AssertionError) else None
            printed = (report.capstdout + report.capstderr)[:LONGEST_OUTPUT].rstrip("\n")
            result.update(_describe(error), passed=False, sides=sides, printed=printed)
        return report


def warm_up() -> None:
    """Have pytest import its plugins, so that the worker's snapshot holds them."""
    with redirect_stdout(io.StringIO()):
        pytest.main([*OPTIONS, "--collect-only"])


def run(job_json: str, set_alarm: SetAlarm, tell: Callable[[str, str], object]) -> str:
    """Run the tests of the tree in the current folder.

    Args:
        job_json: The record's `tests`, `path` and `seconds`.
        set_alarm: See `SetAlarm`.
        tell: Is not used, since pytest holds back what is printed.

    Returns:
        JSON: the `results` of the tests that ran, or else an `error` with its `file` and `line`.
    """
    job, output = json.loads(job_json), io.StringIO()
    results = Results(Timer(set_alarm), job["seconds"])
    sys.path[:0] = [os.path.abspath(root) for root in (".", *job["path"])]
    set_alarm(allowance(COLLECTING_SECONDS))  # for pytest's own start, and any conftest.py
    with redirect_stdout(output), redirect_stderr(output):
        pytest.main([*OPTIONS, *job["tests"]], plugins=[results])
    if results.error or not results.tests:
        return json.dumps(results.error or {"error": output.getvalue().strip()[-LONGEST_TEXT:]})
    return json.dumps({"results": list(results.tests.values())})


def _describe(error: BaseException) -> dict[str, Any]:
    """The exception in one line, and the innermost place in the tree that it passed through."""
    places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    text = str(error).partition("\n")[0]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 1))
        text = error.msg
    tree = os.getcwd() + os.sep
    own = [{"file": file.removeprefix(tree), "line": line} for file, line in places if file.startswith(tree)]
    return {"error": f"{type(error).__name__}: {text}".removesuffix(": ")[:LONGEST_TEXT], **(own[-1] if own else {})}
