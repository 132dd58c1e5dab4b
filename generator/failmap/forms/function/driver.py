"""The program that runs a function-form answer, and the reading of what it prints."""

import json
import sys
import time
from dataclasses import dataclass, replace
from typing import Any

from failmap.forms.function.family import FunctionFamily
from failmap.harness.embed import embed
from failmap.harness.v1 import observe, plain, revive
from failmap.model.values import TIMEOUT, tag_of
from failmap.sandbox.jobs import IDLE_SECONDS, Job, Outcome, cpu_limit, describe_end, python_job
from failmap.sandbox.results import NoResult, read_json

OUT_OF_MEMORY = {"$crashed": "MemoryError"}
OVER_BUDGET = {"$over_budget": True}  # in place of the first call that was not made


@dataclass(frozen=True, slots=True)
class CallResult:
    """What one call gave."""

    value: Any  # plain data, or {"$crashed": reason}
    message: str = ""  # of the exception that it raised

    @property
    def ends_the_program(self) -> bool:
        return tag_of(self.value) in ("$timeout", "$crashed", "$over_budget")


def _run_answer(
    pieces: Any, entry: str, variants: str, seconds: float, budget: float, longest: int, timed: bool
) -> None:
    import _signal as signal  # type: ignore[import-not-found]  # the public wrappers take longer than most calls
    import builtins
    import os
    from builtins import BaseException, MemoryError, compile, exec, getattr, vars
    from os import _exit, write

    out, nowhere = os.dup(1), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 1)
    os.dup2(nowhere, 2)
    cpu_time, has_timers = time.process_time, hasattr(signal, "setitimer")
    # The answer may rebind anything that it can import. So it gets its own `json` and its own built-ins, and whatever
    # else is needed while it runs is bound here.
    modules, file = sys.modules, os.path.abspath("answer.py")
    for name in ("json", "json.decoder", "json.encoder", "json.scanner"):
        del modules[name]
    own_builtins = modules["builtins"] = type(sys)("builtins")
    vars(own_builtins).update(vars(builtins))
    has_tags = '"$' in variants  # without any, the arguments are ready as they are read
    deadline = float("inf")

    def end(status: int, *row: Any) -> None:
        if row:
            write(out, json.dumps(row).encode() + b"\n")
        _exit(status)  # whatever threads the answer has left

    def tick(*_: Any) -> None:
        if cpu_time() > deadline:
            end(0, {"$timeout": True})
        set_timer(virtual_time, 2 * seconds + 1)  # kills a loop in C, during which no tick is handled

    def call(args: Any) -> list[Any]:
        try:
            if not has_timers:
                return [observe(function, args, seconds)]
            return [plain(function(*(revive(args) if has_tags else args)))]
        except MemoryError:
            raise
        except BaseException as error:
            return [{"$raised": type(error).__name__}, str(error)[:200]]

    if has_timers and timed:  # one timer for all calls: setting one for each would be a quarter of an answer's cost
        set_timer, virtual_time = signal.setitimer, signal.ITIMER_VIRTUAL
        signal.signal(signal.SIGPROF, tick)
        set_timer(signal.ITIMER_PROF, seconds / 4, seconds / 4)
        tick()
    try:
        codes = [compile(piece, "answer.py", "exec") for piece in pieces]
        for calls in json.loads(variants):
            deadline = cpu_time() + 2 * seconds + 1
            module = modules["answer"] = type(sys)("answer")
            vars(module).update(__file__=file, __builtins__=own_builtins)
            for code in codes:
                exec(code, vars(module))
            function = getattr(module, entry)
            now = cpu_time()
            for args in calls:
                if budget and now > budget:
                    end(0, {"$over_budget": True})
                deadline = now + seconds
                row = json.dumps(call(args))
                if (now := cpu_time()) > deadline:
                    end(0, {"$timeout": True})
                deadline = now + seconds  # so that no tick takes this call for late once its row is written
                if len(row) > longest:
                    row = json.dumps([{"$repr": f"{row[1:100]}... ({len(row)} characters)"}])
                write(out, row.encode() + b"\n")
    except BaseException as error:
        end(1, {"$crashed": f"{type(error).__name__}: {error}"[:300].removesuffix(": ")})
    end(0)


RUN_ANSWER = embed(_run_answer)


def answer_job(
    family: FunctionFamily,
    pieces: tuple[str, ...],
    calls: list[list[str]],
    longest: int,
    *,
    budget: float = 0,
    limit: float = 0,
) -> Job:
    """A program that prints a line for each call. The first timeout ends it, and what the code prints is discarded.

    Args:
        family: Gives the function's name and the time for each call. Its expected values are not used.
        pieces: The answer's code, which is loaded afresh for each list of calls.
        calls: For each variant, the arguments of each call as JSON.
        longest: A result is cut short past so many characters of JSON.
        budget: If given, no call starts after so many seconds of CPU time.
        limit: If given, the sandbox ends the program after so many seconds of CPU time, and no call is timed.
    """
    variants = f"[{','.join('[' + ','.join(variant) + ']' for variant in calls)}]"
    arguments = f"{pieces!a}, {family.entry!r}, {variants!r}, {family.seconds!r}, {budget!r}, {longest}, {not limit}"
    steps = sum(map(len, calls)) + len(calls)
    cpu_seconds = budget + cpu_limit(4, family.seconds) if budget else cpu_limit(steps, family.seconds)
    idle_seconds = min(IDLE_SECONDS, max(budget, 1)) if budget else IDLE_SECONDS
    return python_job(
        f"\n{RUN_ANSWER}\n\n_run_answer({arguments})\n",
        "answer.py",
        cpu_seconds=limit or cpu_seconds,
        idle_seconds=limit or idle_seconds,
        may_fork=False,
        whole_output=True,
        driver=RUN_ANSWER,
    )


def read_results(outcome: Outcome, job: Job, due: int) -> list[CallResult]:
    """A result for each call that was made. If there are fewer than are due, the last says why."""
    lines = outcome.output.rpartition("\n")[0].replace("\n", ",")
    try:
        rows = read_json(replace(outcome, output=f"[{lines}]", exit_code=0, limit=None), job, 3)
    except NoResult:
        rows = [[]]
    if len(rows) > due or not all(isinstance(row, list) and row for row in rows):
        return [CallResult({"$crashed": "it wrote over its results"})]
    results = [CallResult(row[0], str(row[1])[:200]) if row[1:] else CallResult(row[0]) for row in rows]
    if len(results) == due or (results and results[-1].ends_the_program):
        return results
    if outcome.limit in ("cpu", "idle", "wall"):
        return [*results, CallResult(TIMEOUT)]
    ended = outcome.limit or outcome.exit_code < 0
    reason = describe_end(outcome, job) if ended else f"exited with {outcome.exit_code} before it gave a result"
    return [*results, CallResult({"$crashed": f"it {reason}"})]
