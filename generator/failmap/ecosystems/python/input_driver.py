"""Runs inputs on a tree, inside the sandbox and without pytest, and writes a line of JSON for each.

This file is copied into the job. Like `pytest_driver.py`, it must run on Python 3.6.
"""

import ast
import contextlib
import dis
import hashlib
import itertools
import json
import os
import random
import re
import signal
import sys
import traceback
from collections.abc import Iterable, Mapping, Set
from typing import Any

SCRATCH = os.environ["HOME"]
TREE = os.path.join(SCRATCH, "tree", "")
MOST_ITEMS, DEEPEST, LONGEST_TEXT = 200, 12, 300
MOST_TIMEOUTS = 3  # in one group, whose other inputs are then left out
WARM_UP_SECONDS = 1
ASLEEP_SECONDS = 3  # on the clock, besides ten times the CPU time for an input


class OutOfTime(BaseException):
    pass


def out_of_time(*_: Any) -> None:
    raise OutOfTime


def shown(value: Any, depth: int = 0) -> str:
    """Write a value as its users see it. Subclasses, kinds of sequence and private state make no difference."""
    if isinstance(value, float):
        return f"{value + 0.0:.12g}"
    if isinstance(value, (str, bytes)):
        return str.__repr__(value) if isinstance(value, str) else bytes.__repr__(value)
    if isinstance(value, BaseException) or depth > DEEPEST:
        return f"<{type(value).__name__}>"
    if isinstance(value, Mapping):
        pairs = (f"{shown(key, depth + 1)}: {shown(item, depth + 1)}" for key, item in value.items())
        return "{" + ", ".join(sorted(pairs)) + "}"
    if isinstance(value, Iterable):
        items = [shown(item, depth + 1) for item in itertools.islice(value, MOST_ITEMS)]
        return "{" + ", ".join(sorted(items)) + "}" if isinstance(value, Set) else "[" + ", ".join(items) + "]"
    return "<function>" if callable(value) and not isinstance(value, type) else re.sub(r" at 0x\w+", "", repr(value))


def described(error: BaseException) -> dict[str, Any]:
    entry: Any = error.__traceback__
    while entry.tb_next:
        entry = entry.tb_next
    code = entry.tb_frame.f_code
    chosen = code.co_filename.startswith(TREE) and dis.opname[code.co_code[entry.tb_lasti]] == "RAISE_VARARGS"
    codes = [frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__)]
    own = [f"{each.co_filename[len(TREE) :]}::{each.co_name}" for each in codes if each.co_filename.startswith(TREE)]
    return {"kind": "refused" if chosen else "crashed", "text": type(error).__name__, "raised_at": "".join(own[-1:])}


class Tracer:
    def __init__(self, watched: dict[str, set[int]]) -> None:
        self.watched, self.steps = watched, 0
        self.lines: set[str] = set()

    def called(self, frame: Any, event: str, _: Any) -> Any:
        self.steps += 1
        lines = self.watched.get(frame.f_code.co_filename)
        if lines and event == "line" and frame.f_lineno in lines:
            self.lines.add(f"{frame.f_code.co_filename[len(TREE) :]}:{frame.f_lineno}")
        return self.called if lines else None


def compiled(source: str) -> Any:
    """The last expression may be inside a `with`, so it is shown there."""
    module: Any = ast.parse(source)
    body = module.body
    while isinstance(body[-1], ast.With):
        body = body[-1].body
    last, body[-1] = body[-1], ast.parse("__result__ = __shown__()").body[0]
    body[-1].value.args = [last.value]
    return compile(module, "<input>", "exec")


def result_of(source: str, seconds: float, watched: dict[str, set[int]]) -> dict[str, Any]:
    tracer, chance = Tracer(watched), random.getstate()
    names: dict[str, Any] = {"__name__": "example", "__shown__": shown, "__result__": "<suppressed>"}
    try:
        program = compiled(source)
        try:
            signal.setitimer(signal.ITIMER_PROF, seconds, seconds)
            signal.setitimer(signal.ITIMER_REAL, ASLEEP_SECONDS + 10 * seconds)
            sys.settrace(tracer.called if watched else None)
            exec(program, names)
            text = names["__result__"].replace(SCRATCH, "~")
        finally:
            sys.settrace(None)
            signal.setitimer(signal.ITIMER_PROF, 0)
            signal.setitimer(signal.ITIMER_REAL, 0)
        if len(text) > LONGEST_TEXT:
            text = f"{text[:LONGEST_TEXT]}… ({hashlib.sha256(ascii(text).encode()).hexdigest()[:12]})"
        row = {"kind": "returned", "text": text.encode(errors="backslashreplace").decode()}
    except (OutOfTime, MemoryError):
        return {"kind": "timeout"}
    except BaseException as error:
        row = described(error)
    return {**row, "is_random": random.getstate() != chance, "steps": tracer.steps, "lines": sorted(tracer.lines)}


def main() -> None:
    with open(os.path.join(SCRATCH, "inputs.json"), encoding="utf-8") as file:
        settings = json.load(file)
    results = os.open(os.path.join(SCRATCH, "results.jsonl"), os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    if not os.path.join(os.getcwd(), "").startswith(TREE):
        os.chdir(TREE)
    sys.path[:1] = [os.getcwd(), *(os.path.normpath(TREE + root) for root in settings["path"])]
    watched = {TREE + path: set(lines) for path, lines in settings["watched"].items()}
    for line in settings["imports"]:  # once, for all groups
        with contextlib.suppress(Exception):
            exec(line, {})
    signal.signal(signal.SIGPROF, out_of_time)
    signal.signal(signal.SIGALRM, out_of_time)
    if any(len(group) > 1 for group in settings["groups"]):  # a first call may be slow, as it compiles patterns
        result_of(settings["groups"][0][0][1], WARM_UP_SECONDS, {})
    for group in settings["groups"]:
        child = os.fork()
        if child:
            os.waitpid(child, 0)
            continue
        try:
            timeouts = 0
            for number, source in group:
                row = result_of(source, settings["seconds"], watched)
                os.write(results, json.dumps([number, row]).encode() + b"\n")
                timeouts += row["kind"] == "timeout"
                if timeouts == MOST_TIMEOUTS:
                    break
        finally:
            os._exit(0)


if __name__ == "__main__":
    main()
