"""Hidden checks: inputs that no public file shows, with the repair's results as their expected values."""

import ast
from dataclasses import dataclass, field
from typing import Any

from failmap.archive.folder import Folder
from failmap.forms.oracles import counting, drawing, exploring, traits, variations, widening
from failmap.forms.oracles.checks import is_drawn
from failmap.forms.oracles.exploring import Explorer
from failmap.forms.oracles.programs import (
    WARM_UP,
    constants_in,
    defined_names,
    embed_with,
    imports_packages,
    needed_for,
)
from failmap.forms.single_file.family import ProgramFamily
from failmap.harness.v1 import emit, same
from failmap.model.archive import Check
from failmap.model.problems import FailmapError
from failmap.model.values import identity, tag_of
from failmap.sandbox.jobs import Job, python_job
from failmap.sandbox.results import NoResult, read_json
from failmap.sandbox.runs import Task
from failmap.trees.python_syntax import parse_python

DEFAULT_DRAWS, DEFAULT_SEED = 200, 0
CANDIDATES = 2  # inputs to choose from, for each hidden check


def _explore(setup: Any, written: Any, wanted: int, widen: bool, allow_large: bool) -> None:
    explorer = Explorer(*setup)
    with explorer.meter:
        explorer.learn(written)
        explorer.draw(until=len(written) + wanted // 3, tries=wanted // 2)
        if widen:
            explorer.widen(until=wanted, tries=3 * wanted, allow_large=allow_large)
        explorer.draw(until=len(written) + 2 * wanted // 3, tries=2 * wanted)
    emit([explorer.rows(), explorer.invalid_draws])


_EXPLORE = embed_with(_explore, counting, drawing, variations, widening, traits, exploring)


@dataclass(frozen=True)
class HiddenChecks:
    """A family's hidden checks.

    Attributes:
        checks: The smallest first.
        repair_seconds: The CPU time that the repair took for all of them.
        why_none: A sentence, if there are no checks.
        large: How many of the checks, at the end, hold a number or a list far larger than the family's own inputs do.
            A right but slower answer may run out of time or memory on those.
    """

    checks: list[Check] = field(default_factory=list)
    repair_seconds: float = 0.0
    why_none: str | None = None
    large: int = 0


@dataclass(frozen=True)
class Candidate:
    """A valid input, and what the repair gives for it."""

    args: list[Any]
    result: Any
    large: bool
    seconds: float


@dataclass(frozen=True)
class Exploration:
    """The inputs that hidden checks are chosen from. Drawn checks have no effect on them."""

    candidates: list[Candidate] = field(default_factory=list)  # the best first
    invalid_draws: list[list[Any]] = field(default_factory=list)
    why_none: str | None = None
    narrowed: bool = False  # widening was cut back, because an input stopped the whole program


def hidden_checks(
    folder: Folder, family: ProgramFamily, draws: int = DEFAULT_DRAWS, seed: int = DEFAULT_SEED
) -> Task[HiddenChecks]:
    """Make a family's hidden checks. Of its oracle, only `inputs`, `valid` and what they use are run.

    Args:
        folder: The family's folder.
        family: The family.
        draws: How many checks to make. There are fewer if the contract allows too few inputs.
        seed: The same seed gives the same checks.

    Returns:
        The checks, or why there are none.
    """
    if draws <= 0:
        return HiddenChecks(why_none="No hidden checks were asked for.")
    return choose(family, (yield from explore(family, draws, seed)), draws)


def explore(family: ProgramFamily, draws: int = DEFAULT_DRAWS, seed: int = DEFAULT_SEED) -> Task[Exploration]:
    """Draw inputs, widen them if the oracle has `valid`, and run the repair on them."""
    if family.oracle is None:
        return Exploration(why_none="The family has no oracle.py to draw inputs from.")
    try:
        names = defined_names(family.oracle)
    except FailmapError as error:
        return Exploration(why_none=f"The family's oracle.py cannot be read: {error.problems[0].message}.")
    if "inputs" not in names:
        return Exploration(why_none="The family's oracle.py has no inputs(rng).")
    # A loop inside C can only be ended with its process, so then the program runs again with less to try.
    plans = [(True, True), (True, False), (False, False)] if "valid" in names else [(False, False)]
    for widen, allow_large in plans:
        job = _job(family, CANDIDATES * max(draws, DEFAULT_DRAWS), seed, widen, allow_large)
        [outcome] = yield [job]
        try:
            rows, invalid = read_json(outcome, job, wrapping=4)
            return Exploration([Candidate(*row) for row in rows], invalid, narrowed=(widen, allow_large) != plans[0])
        except NoResult as error:
            why_none = f"Drawing inputs from the family's oracle.py {error}."
            if outcome.exit_code > 0 and not outcome.limit:
                break
    return Exploration(why_none=why_none)


def choose(family: ProgramFamily, exploration: Exploration, draws: int = DEFAULT_DRAWS) -> HiddenChecks:
    """The first so many candidates that are fair to ask and that no check shows."""
    shown = {identity(check.args) for check in family.distinct_checks()}
    fresh = [row for row in exploration.candidates if identity(row.args) not in shown and is_fair(family, row)]
    chosen = sorted(fresh[:draws], key=lambda row: (row.large, len(identity(row.args))))
    if not chosen:
        return HiddenChecks(why_none=exploration.why_none or "The family's checks show every input that was drawn.")
    checks = [Check(f"hidden {number}", row.args, row.result) for number, row in enumerate(chosen, 1)]
    return HiddenChecks(checks, sum(row.seconds for row in chosen), large=sum(row.large for row in chosen))


def is_fair(family: ProgramFamily, candidate: Candidate) -> bool:
    """Whether every right answer gives this result: it can be compared, and is no accident of Python's limits."""
    result = candidate.result
    if tag_of(result) == "$raised":
        return result["$raised"] not in ("RecursionError", "OverflowError")
    if family.tolerance and _largest_float(result) * 1e-14 > family.tolerance:
        return False
    return same(result, result)


def _largest_float(value: Any) -> float:
    if isinstance(value, list | dict):
        return max(map(_largest_float, value.values() if isinstance(value, dict) else value), default=0.0)
    return abs(value) if isinstance(value, float) else 0.0


def _job(family: ProgramFamily, wanted: int, seed: int, widen: bool, allow_large: bool) -> Job:
    oracle, repair = needed_for(family.oracle or "", {"inputs", "valid"}), family.repair.text
    limits = [node for node in oracle.body if getattr(node, "name", None) != "inputs"]
    setup = ast.unparse(oracle), repair, family.entry, constants_in(parse_python(repair), *limits), seed
    written = [check.args for check in family.distinct_checks() if not is_drawn(check)]
    source = f"\n{_EXPLORE}\n\n_explore({setup!a}, {written!a}, {wanted}, {widen}, {allow_large})\n"
    options = {"packages": imports_packages(oracle), "driver": _EXPLORE, "warm_up": WARM_UP}
    return python_job(source, "hidden.py", 30 + wanted // 100, idle_seconds=60, **options)
