"""Choosing the checks, the tolerance and the time limit with which an imported program builds on any machine.

Work is measured in lines executed, not in seconds, so a slow or busy machine makes the same choices. Only whether a
buggy call hangs is decided by CPU time.
"""

import ast
import json
import math
import sys
from dataclasses import dataclass, field
from typing import Any

from failmap.formats.v1.program import literal
from failmap.harness.embed import embed
from failmap.harness.v1 import emit, observe, same
from failmap.importers.quixbugs.checkout import Omission, QuixBugsProgram
from failmap.model.archive import Check, Family
from failmap.model.values import TIMEOUT, show
from failmap.sandbox.jobs import python_job
from failmap.sandbox.results import NoResult, read_json
from failmap.sandbox.runs import Task
from failmap.trees.python_syntax import parse_python

MAX_LINES = 5_000_000
MAX_BUGGY_LINES = 3 * MAX_LINES
SECONDS_A_LINE = 2e-6  # some twenty times what a line takes
LEAST_SECONDS = 1 / 4
LEAST_SECONDS_GROWING = 1 / 16  # for a hang that fills memory, so that a fast machine stops it in time too
GROWTH_BYTES = 16 * 2**20
PATIENCE = 4  # a call counts as hanging only if it outlasts its time limit so many times over
COUNTING_SECONDS = 60
TOLERANCES = (1e-12, 1e-9, 1e-6, 1e-5, 1e-4, 1e-3)


def _measure(function: Any, calls: str, seconds: float, most: int) -> None:
    import os

    def peak() -> int:
        if sys.platform == "win32":
            return 0
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)

    lines, before = 0, peak()

    def count(frame: Any, event: str, _: Any) -> Any:
        nonlocal lines
        lines += event == "line"
        if lines > most:
            emit([{"$timeout": True}, most, 0])
            os._exit(0)
        return count

    def call(*args: Any) -> Any:
        if most:
            sys.settrace(count)
        return function(*args)

    result = observe(call, json.loads(calls)[0], seconds)
    sys.settrace(None)
    emit([result, lines, peak() - before])


_MEASURE = embed(_measure)


@dataclass(frozen=True)
class _Call:
    result: Any = None
    lines: int = 0
    growth: int = 0  # in bytes of memory
    fault: str | None = None  # why there is no result, as the rest of a sentence


@dataclass
class Vetted:
    checks: list[Check]
    tolerance: float | None = None
    seconds: float = Family.seconds
    omitted: list[Omission] = field(default_factory=list)


def vet(program: QuixBugsProgram) -> Task[Vetted]:
    vetted = Vetted(list(program.checks))

    def omit(check: Check, reason: str) -> None:
        vetted.checks.remove(check)
        vetted.omitted.append(Omission(program.name, reason, check.name))

    lines = [0]
    repaired = yield from _calls(program.repair, program.name, program.checks, COUNTING_SECONDS, MAX_LINES)
    vetted.tolerance = _tolerance(program, repaired)
    for check, call in repaired:
        if call.fault:
            omit(check, f"the correct program {call.fault}")
        elif call.result == TIMEOUT:
            omit(check, f"it is slow even when repaired (over {MAX_LINES:,} lines executed)")
        elif not same(call.result, check.expected, vetted.tolerance):
            omit(check, f"the correct program gives {show(call.result, 60)}, not {show(check.expected, 60)}")
        else:
            lines.append(call.lines)

    # Counting is slow, so hanging calls are found without it.
    tried = yield from _calls(program.failure, program.name, vetted.checks, PATIENCE * _seconds(max(lines)))
    hanging = [check for check, call in tried if call.result == TIMEOUT]
    ending = [check for check in vetted.checks if check not in hanging]
    for check, call in (yield from _calls(program.failure, program.name, ending, COUNTING_SECONDS, MAX_BUGGY_LINES)):
        if call.fault or call.result == TIMEOUT:
            omit(check, f"the buggy program {call.fault or _BORDERLINE}")
        else:
            lines.append(call.lines)
    seconds, growths = _seconds(max(lines)), []
    for check, call in (yield from _calls(program.failure, program.name, hanging, PATIENCE * seconds)):
        if call.result != TIMEOUT:
            omit(check, f"the buggy program {call.fault or _BORDERLINE}")
        else:
            growths.append(call.growth)
    if not growths:
        vetted.seconds = max(seconds, Family.seconds)
    else:  # a hanging check costs its whole limit in every cold build
        vetted.seconds = _seconds(max(lines), LEAST_SECONDS_GROWING) if max(growths) > GROWTH_BYTES else seconds
    return vetted


_BORDERLINE = "ends, but so slowly that the machine would decide whether it times out"


def _calls(
    code: str, entry: str, checks: list[Check], seconds: float, most_lines: int = 0
) -> Task[list[tuple[Check, _Call]]]:
    """Each call in a process of its own, so that one that crashes takes no other with it."""
    calls = (f"_measure({entry}, {literal([check.args])}, {seconds!r}, {most_lines})" for check in checks)
    jobs = [python_job(f"{code}\n\n{_MEASURE}\n\n{call}\n", cpu_seconds=math.ceil(seconds) + 5) for call in calls]
    found = []
    for check, job, outcome in zip(checks, jobs, (yield jobs), strict=True):
        try:
            match read_json(outcome, job, wrapping=1):
                case [result, int(lines), int(growth)]:
                    found.append((check, _Call(result, lines, growth)))
                case _:
                    raise NoResult("ended before the call returned")
        except NoResult as reason:
            found.append((check, _Call(fault=str(reason))))
    return found


def _seconds(lines: int, least: float = LEAST_SECONDS) -> float:
    """Rounded up to a power of two, which hides the small differences between versions of Python."""
    return float(2.0 ** math.ceil(math.log2(max(lines * SECONDS_A_LINE, least))))


def _tolerance(program: QuixBugsProgram, repaired: list[tuple[Check, _Call]]) -> float | None:
    """None if that passes as many checks as any other; else the program's own, or the smallest that does."""
    return max(
        [None, *_smallest_epsilon(program), *TOLERANCES],
        key=lambda tolerance: sum(same(call.result, check.expected, tolerance) for check, call in repaired),
    )


def _smallest_epsilon(program: QuixBugsProgram) -> list[float]:
    """QuixBugs judges a function with a parameter `epsilon` to within that. A family has one tolerance for all."""
    for node in parse_python(program.repair).body:
        if isinstance(node, ast.FunctionDef) and node.name == program.name:
            names = [parameter.arg for parameter in node.args.args]
            given = [dict(zip(names, check.args, strict=False)).get("epsilon") for check in program.checks]
            return sorted(value for value in given if isinstance(value, float) and value > 0)[:1]
    return []
