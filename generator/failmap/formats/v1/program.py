"""The program that a function-form case publishes: the implementation, the harness, and one variant's checks.

Its text is under every digest, so nothing that `compose` writes may change.
"""

import json
import re
from collections.abc import Iterable
from typing import Any

from failmap.harness.embed import embed
from failmap.harness.v1 import emit, observe, same
from failmap.model.archive import Check


def _run_checks(function: Any, checks: str, tolerance: float | None, seconds: float) -> int:
    observations = []
    for name, args, expected in json.loads(checks):
        actual = observe(function, args, seconds)
        passed = same(actual, expected, tolerance)
        observations.append({"check": name, "actual": actual, "expected": expected, "passed": passed})
    passed = all(observation["passed"] for observation in observations)
    emit({"observations": observations, "passed": passed})
    return 0 if passed else 1


RUN_CHECKS = embed(_run_checks)

_CHECKS = re.compile(r"^_CHECKS = r'''(\[\n(?:.*\n)*?\])'''\nraise SystemExit\(_run_checks\((.*)\)\)\n\Z", re.MULTILINE)


def compose(function: str, entry: str, checks: Iterable[Check], tolerance: float | None, seconds: float) -> str:
    """The whole program. The implementation comes first, so that a traceback's line numbers are those of its file."""
    rows = literal([check.name, check.args, check.expected] for check in checks)
    call = f"_run_checks({entry}, _CHECKS, tolerance={tolerance!r}, seconds={seconds!r})"
    return f"{function}\n\n{RUN_CHECKS}\n\n_CHECKS = {rows}\nraise SystemExit({call})\n"


def checks_in(source: str) -> tuple[list[Check], float] | None:
    """The checks of a composed program, and the time for each. The reverse of `compose`."""
    found = _CHECKS.match(source, source.rfind("\n_CHECKS = r'''") + 1)
    try:
        return found and ([Check(*row) for row in json.loads(found[1])], float(found[2].rpartition("seconds=")[2]))
    except (ValueError, TypeError, RecursionError):
        return None


def literal(rows: Iterable[Any]) -> str:
    """A Python string that holds the rows as JSON, one to a line."""
    body = ",\n".join(map(json.dumps, rows)).replace("'''", "\\u0027" * 3)
    return f"r'''[\n{body}\n]'''"
