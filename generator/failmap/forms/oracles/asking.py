"""The program that asks an oracle for the right results. This runs inside a job, below the oracle's own text."""

import itertools
import json
import random
from typing import Any

from failmap.forms.oracles.counting import GAVE_UP, Meter
from failmap.forms.oracles.drawing import draws_from
from failmap.harness.v1 import emit, observe, revive

WORK, WORK_IF_LARGE = 150_000, 5_000  # that the oracle may do on a widened input
MOST_SLOW = 8  # inputs that use up the larger allowance; after that the oracle gets the smaller one
MOST_LATE = 2  # inputs that use up the clock; after that it is asked no more


def ask_known(oracle: dict[str, Any], calls: list[list[Any]], draws: int) -> None:
    """Print a row for each call and for each distinct draw: the arguments, the answer, and why it is not valid."""
    import inspect

    random.seed(0)  # for an oracle that does not use the generator that it is given
    signature, drawn = inspect.signature(oracle["expected"]), {}
    for args in itertools.islice(draws_from(oracle["inputs"], random.Random(0)), draws) if "inputs" in oracle else ():
        try:
            signature.bind(*args)
        except TypeError as error:
            raise TypeError(f"inputs(rng) gave {args!r}, which does not fit expected(): {error}") from None
        if '{"$repr": ' in json.dumps(args):
            raise TypeError(f"inputs(rng) must give plain data, not {args}")
        drawn[json.dumps(args)] = args

    def row(args: list[Any]) -> list[Any]:
        return [args, _answer(oracle, args), _refusal(oracle, args)]

    emit({"$known": [[row(args) for args in calls], [row(args) for args in drawn.values()]]})


def ask_widened(source: str, calls: list[tuple[list[Any], bool]]) -> None:
    """Print the answer to each call on a line of its own, since a library may end the process at any of them."""
    if not calls:
        return
    meter, slow, late = Meter(), 0, 0
    expected = meter.load(source, "oracle.py")["expected"]
    with meter:
        for args, large in calls:
            answer = meter.call(expected, args, WORK_IF_LARGE if large or slow >= MOST_SLOW else WORK)
            emit({"$answer": answer})
            slow += answer == GAVE_UP
            late += meter.out_of_time
            if late == MOST_LATE:
                break


def _answer(oracle: dict[str, Any], args: list[Any]) -> Any:
    """A missing package is raised, because it is a fact about the machine and no answer."""
    missing: list[ImportError] = []

    def call(*arguments: Any) -> Any:
        try:
            return oracle["expected"](*arguments)
        except ImportError as error:
            missing.append(error)
            raise

    answer = observe(call, args, 30)
    if missing:
        raise missing[0]
    return answer


def _refusal(oracle: dict[str, Any], args: list[Any]) -> str | None:
    try:
        return None if "valid" not in oracle or oracle["valid"](*revive(args)) else "valid() refuses it"
    except ImportError:
        raise
    except Exception as error:
        return f"valid() raises {type(error).__name__} ({error})"
