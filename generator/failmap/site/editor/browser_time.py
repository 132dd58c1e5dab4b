"""Time limits in the browser. This file runs in Pyodide; see `browser_run.py`.

WebAssembly has no timer signal, so the worker lends Python an alarm that arrives as SIGINT.
"""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from failmap.harness.v1 import plain, revive
from failmap.model.values import TIMEOUT

IMPORT_SECONDS = 3  # for a module's first import, in which Pyodide compiles it

SetAlarm = Callable[[float], object]
"""Asks for SIGINT after so many seconds, and again and again after that. 0 calls it off."""


def allowance(seconds: float) -> float:
    """The time in a browser for what may take `seconds` of CPU time in a recorded run."""
    return 1 + 4 * seconds


class Timer:
    """Interrupts code that takes too long, and keeps count of the time lost to such code."""

    def __init__(self, set_alarm: SetAlarm) -> None:
        self.late = False  # whether the last `limit` was exceeded
        self.lost = 0.0  # seconds
        self._set_alarm = set_alarm
        self._seconds = 0.0  # the limit in force, if any
        self._imported: set[str] = set()

    @contextmanager
    def limit(self, seconds: float) -> Iterator[None]:
        """Raise KeyboardInterrupt within the block once the `allowance` for `seconds` has passed."""
        handler = signal.signal(signal.SIGINT, self._interrupt)
        sys.meta_path.insert(0, self)
        self.late, self._seconds = False, allowance(seconds)
        self._set_alarm(self._seconds)
        try:
            yield
        finally:
            self._seconds = 0
            self._set_alarm(0)
            self.lost += allowance(seconds) if self.late else 0
            sys.meta_path[:] = [finder for finder in sys.meta_path if finder is not self]
            signal.signal(signal.SIGINT, handler)

    def observe(self, function: Any, args: Any, seconds: float) -> Any:
        """As the harness's `observe`, which would trace every line in a browser and so be many times slower."""
        try:
            with self.limit(seconds):
                result = plain(function(*revive(args)))
        except MemoryError:
            raise
        except BaseException as error:
            result = {"$raised": type(error).__name__}
        return TIMEOUT if self.late else result

    def find_spec(self, name: str, *_: object, **__: object) -> None:
        """Python calls this before a module's first import. It finds nothing, and only puts the alarm back."""
        if name not in self._imported and not self.late:
            self._imported.add(name)
            self._set_alarm(self._seconds + IMPORT_SECONDS)

    def _interrupt(self, *_: object) -> None:
        if self._seconds:
            self.late = True
            raise KeyboardInterrupt
