"""Reading what a job printed, and saying why it gave no result."""

import json
import re
from decimal import Decimal
from enum import Enum
from typing import Any

from failmap.harness.v1 import plain
from failmap.model.problems import Problem
from failmap.model.values import MAX_NESTING, nesting
from failmap.sandbox.jobs import Job, Outcome, describe_end, describe_limit


class Reason(Enum):
    """Why a run proves nothing. The value says what to do about it."""

    TIME = "Make the case quicker. A check times out only while Python code runs, not asleep or inside C."
    SIZE = "Make the case smaller, or lower its seconds if a loop is meant to hang."
    CRASHED = "Without a result it proves nothing. Run the file with Python to see what happens."
    NO_OUTPUT = "A program must print its result as its last line. Run the file with Python to see what it does."
    MAIN_BLOCK = "A __main__ block runs before the checks, so it must not exit or close standard output."
    MISSING_MODULE = "A program has the standard library alone. For packages, use the project form and its `requires`."
    REFUSED = "That is no evidence of a bug. A program has its own folder, but no network and no other files."
    UNREPEATABLE = "Evidence must repeat. Seed what is random, and use no clock, address or process ID."


class NoResult(Exception):
    """A run proves nothing. The message is the rest of a sentence about the program, such as "crashed: ..."."""

    def __init__(
        self, message: str, reason: Reason = Reason.NO_OUTPUT, *, hint: str = "", file: str = "", line: int = 0
    ) -> None:
        super().__init__(message)
        self.reason, self.hint = reason, hint or reason.value
        self.file = file  # within a project's tree
        self.lines = [line] if line else []  # where it happened, from the outermost call inwards

    @classmethod
    def from_end(cls, outcome: Outcome, job: Job) -> "NoResult":
        """For a job that ended without its result."""
        if outcome.limit:
            reason = Reason.TIME if outcome.limit in ("cpu", "idle", "wall") else Reason.SIZE
        elif re.search("^ModuleNotFoundError: ", outcome.errors, re.MULTILINE):
            reason = Reason.MISSING_MODULE
        else:
            reason = Reason.CRASHED if outcome.exit_code else Reason.NO_OUTPUT
        error = cls(describe_end(outcome, job), reason)
        error.lines = [int(line) for line in re.findall(rf'File "{re.escape(job.script)}", line (\d+)', outcome.errors)]
        return error

    @classmethod
    def unrepeatable(cls, change: str) -> "NoResult":
        return cls(f"does not give the same results twice: {change}", Reason.UNREPEATABLE)

    def problem(self, subject: str, path: str, own_lines: int | None = None) -> Problem:
        """The problem, at the innermost line that is the author's own: one of the first `own_lines`, if given."""
        line = next((line for line in reversed(self.lines) if own_lines is None or line <= own_lines), 1)
        return Problem(f"{subject} {self}", self.hint, path, line)


def read_json(outcome: Outcome, job: Job, wrapping: int) -> Any:
    """The last line as strict plain data. Values may nest to the limit beneath so many levels of `wrapping`."""
    if outcome.limit or outcome.exit_code < 0:
        raise NoResult.from_end(outcome, job)
    too_deep = NoResult(f"went past {describe_limit('nesting', job)}", Reason.SIZE)
    try:
        data = _DECODER.decode(outcome.output) if len(outcome.output) < 4000 else _WIDE_DECODER.decode(outcome.output)
    except ValueError:
        raise NoResult.from_end(outcome, job) from None
    except RecursionError:
        raise too_deep from None
    if outcome.output.count("[") + outcome.output.count("{") > MAX_NESTING and nesting(data) > MAX_NESTING + wrapping:
        raise too_deep
    return data


def _float(text: str) -> Any:
    return plain(float(text))


_DECODER = json.JSONDecoder(parse_float=_float, parse_constant=_float)
# int() refuses more than 4,300 digits, and so would anyone who reads the record.
_WIDE_DECODER = json.JSONDecoder(
    parse_float=_float,
    parse_constant=_float,
    parse_int=lambda text: int(text) if len(text) < 4000 else plain(int(Decimal(text))),
)
