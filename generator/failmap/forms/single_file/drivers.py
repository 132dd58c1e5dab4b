"""Programs that try a version or a mutant on many inputs."""

import json
from collections.abc import Iterable
from typing import Any

from failmap.formats.v1.program import literal
from failmap.harness.embed import embed
from failmap.harness.v1 import emit, observe, same


def _observe_calls(function: Any, calls: str, seconds: float, timeouts: int) -> None:
    results = []
    for args in json.loads(calls):
        results.append(observe(function, args, seconds))
        timeouts -= results[-1] == {"$timeout": True}
        if not timeouts:
            break
    emit(results)


def _first_miss(function: Any, rows: str, tolerance: float | None, seconds: float) -> None:
    from builtins import enumerate

    for index, (args, expected) in enumerate(json.loads(rows)):
        if not same(observe(function, args, seconds), expected, tolerance):
            return emit({"miss": index})
    return emit({"miss": None})


OBSERVE_CALLS, FIRST_MISS = embed(_observe_calls), embed(_first_miss)
NO_MISS = json.dumps({"miss": None})


def observing(function: str, entry: str, calls: Iterable[list[Any]], seconds: float, timeouts: int = -1) -> str:
    """A program that prints a list with the result of each call, stopping after so many timeouts."""
    return f"{function}\n\n{OBSERVE_CALLS}\n\n_observe_calls({entry}, {literal(calls)}, {seconds!r}, {timeouts})\n"


def seeking_miss(function: str, entry: str, rows: str, tolerance: float | None, seconds: float) -> str:
    """A program that prints `{"miss": index}` for the first wrong result. `rows` is a `literal` of [args, expected]."""
    return f"{function}\n\n{FIRST_MISS}\n\n_first_miss({entry}, {rows}, {tolerance!r}, {seconds!r})\n"
