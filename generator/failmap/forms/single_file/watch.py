"""Running a Python file under a watch, to see its exceptions and what each call gives by itself.

The published harness is frozen, and records only an exception's class. So a version's second run is a watched one.
"""

import json
import sys
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from failmap.forms.protocol import Raised
from failmap.harness.embed import embed
from failmap.harness.environment import HELPERS, missing_module, refusal
from failmap.harness.v1 import emit, observe
from failmap.sandbox.jobs import Job, Outcome, cpu_limit, python_job
from failmap.sandbox.results import NoResult, Reason, read_json

SLOWDOWN = 5  # the watch makes calls slower


@dataclass(frozen=True)
class Watched:
    """What happened in one call, or in one whole program."""

    result: Any
    raised: list[tuple[str, str, int]]  # the class, message and line of each exception that left a function
    refused: tuple[str, int] | None  # what the sandbox refused, and at which line, even if the code caught it
    missing: tuple[str, int] | None  # a module that is not installed, unless the code that imports it carries on


def _watch(name: str, entry: str | None, calls: str, seconds: float) -> None:
    import contextvars
    import os
    import re
    import traceback

    def trace(frame: Any, event: str, argument: Any) -> Any:
        if frame.f_code.co_filename != name:
            return None
        frame.f_trace_lines = False
        if event == "exception":
            if refused := refusal(*argument[1:]):
                seen["refused"] = seen["refused"] or [refused, frame.f_lineno]
            note(argument[1], argument[2], frames=2)
        return trace

    def note(error: BaseException, trail: Any, frames: int) -> None:
        """Note an exception that has passed through so many of the file's frames."""
        lines = [line for frame, line in traceback.walk_tb(trail) if frame.f_code.co_filename == name]
        if len(lines) >= frames and isinstance(error, Exception):
            message = re.sub(r" at 0x[0-9a-fA-F]+", "", str(error)).replace(folder, ".")[:300]
            if (row := [type(error).__name__, message, lines[-1]]) not in seen["raised"]:
                seen["raised"] = [*seen["raised"][-19:], row]
            if module := missing_module(error):
                seen["missing"] = [module, lines[-1]]

    def load() -> Any:
        module = sys.modules["__main__"] = type(sys)("__main__")
        module.__file__ = os.path.abspath(name)
        exec(code, vars(module))
        return module

    def call(*args: Any) -> Any:
        sys.settrace(trace)
        try:
            result = getattr(load(), entry)(*args) if entry else load()
            return list(result) if hasattr(type(result), "__next__") else result
        except Exception as error:
            sys.settrace(None)
            note(error, error.__traceback__, frames=1)
            raise
        finally:
            sys.settrace(None)

    with open(name, "rb") as file:
        code = compile(file.read(), name, "exec")
    folder, own_module, sys.argv, rows = os.getcwd(), sys.modules["__main__"], [name], []
    for args in json.loads(calls):
        seen: dict[str, Any] = {"raised": [], "refused": None, "missing": None}
        # A context of its own gives the call fresh settings for `decimal`.
        rows.append({"result": contextvars.Context().run(observe, call, args, seconds), **seen})
    sys.modules["__main__"] = own_module
    emit(rows)


_WATCH = embed(_watch, *HELPERS)


def watch_job(text: str, name: str, entry: str | None, calls: list[list[Any]], seconds: float) -> Job:
    """A job that loads the file afresh for each call of `entry`. With no entry, loading it is the call."""
    source = f"\n{_WATCH}\n\n_watch({name!r}, {entry!r}, {json.dumps(calls)!r}, {seconds * SLOWDOWN!r})\n"
    job = python_job(
        source, "watch.py", cpu_limit(len(calls), seconds * SLOWDOWN), driver=_WATCH, whole_output=not entry
    )
    return replace(job, files=job.files | {name: text.encode("utf-8", "surrogatepass")})


def read_watch(outcome: Outcome, job: Job) -> list[Watched]:
    """What each call did; nothing if the file could not stand being watched, which is no fault of its own."""
    last_line = outcome.output.rstrip().rpartition("\n")[2]
    try:
        return msgspec.convert(read_json(replace(outcome, output=last_line), job, wrapping=3), list[Watched])
    except (NoResult, msgspec.ValidationError):
        return []


def reject_environment_errors(watched: Watched) -> None:
    """Raise NoResult if the code met a missing package, or a refusal by the sandbox."""
    if watched.missing:
        module, line = watched.missing
        raise NoResult(f'imports "{module}", which is not in the standard library', Reason.MISSING_MODULE, line=line)
    if watched.refused:
        what, line = watched.refused
        raise NoResult(f"was refused something by the sandbox ({what})", Reason.REFUSED, line=line)


def exceptions(watched: Watched, check: str | None, file: str) -> list[Raised]:
    return [Raised(check, kind, message, file, line) for kind, message, line in watched.raised]
