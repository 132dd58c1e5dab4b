"""The program that draws inputs, widens them, and asks the repair for its results. This runs inside a job."""

import random
import time
from collections.abc import Hashable
from typing import Any

from failmap.forms.oracles.counting import GAVE_UP, Meter
from failmap.forms.oracles.drawing import draws_from
from failmap.forms.oracles.traits import kind_of, most_varied_first, size_of, traits_of
from failmap.forms.oracles.widening import Part, Widener, parts_of
from failmap.harness.v1 import plain, revive

MOST_WORK = 50_000  # for the repair or valid() on a known input
LEAST_WORK = 2_000  # that they may do on a variation, which otherwise gets twice the most that a known input took
LONGEST_CALL, LONGEST_RESULT = 400, 2_000  # characters for a variation, or twice those of the longest known one
LONG_ONES = 6  # variations that may have longer arguments than that
LARGE_NUMBER, LARGE_LENGTH = 1_000, 10  # nothing smaller counts as large


class Explorer:
    """Collects valid inputs, with the repair's results."""

    def __init__(self, oracle: str, repair: str, entry: str, constants: list[Any], seed: int) -> None:
        random.seed(seed)  # for an oracle that does not use the generator that it is given
        self.meter = Meter()
        names = self.meter.load(oracle, "oracle.py")
        self._valid = names.get("valid")
        self._draws = draws_from(names["inputs"], random.Random(f"draws {seed}"))
        self._repair = self.meter.load(repair, "repair.py", take_notes=True)[entry]
        self._widener = Widener(random.Random(f"widening {seed}"), constants)
        self._tried: set[str] = set()
        self._trait_numbers: dict[Hashable, int] = {}
        self._largest: dict[str, float] = {}  # the size of the largest known part in each slot
        self._work, self._longest_call, self._longest_result = LEAST_WORK, LONGEST_CALL, LONGEST_RESULT
        self._long_ones_left = LONG_ONES
        self._rows: list[list[Any]] = []
        self._traits: list[list[int]] = []
        self._drawn: list[int] = []  # positions in the rows
        self.invalid_draws: list[list[Any]] = []

    def learn(self, written: list[list[Any]]) -> None:
        for args in written:
            self._consider(args, "written")

    def draw(self, until: int, tries: int) -> None:
        for _, args in zip(range(tries), self._draws, strict=False):
            self._consider(args, "drawn")
            if len(self._rows) >= until:
                break

    def widen(self, until: int, tries: int, allow_large: bool) -> None:
        for _ in range(tries if self._valid and self._rows else 0):
            try:
                args, kind = self._widener.propose()
                args = _well_formed(args)
            except (ValueError, TypeError, OverflowError):  # such as bytes whose digits are no longer hexadecimal
                self._widener.judge(False)
                continue
            allowed = allow_large or not self._is_large(parts_of(args))
            self._widener.judge(allowed and self._consider(args, kind))
            if len(self._rows) >= until:
                break

    def rows(self) -> list[list[Any]]:
        """For each input, the best first: its arguments, the result, whether it is large, and its seconds.

        Every third place goes to a draw, since the structure that an author builds on purpose has no trait to show it.
        """
        order = most_varied_first(self._traits)
        for number, position in enumerate(self._drawn):
            order.insert(3 * number, position)
        return [self._rows[position] for position in dict.fromkeys(order)]

    def _consider(self, args: list[Any], kind: str) -> bool:
        """Keep the input if it is new, valid and quick."""
        call, known = repr(args), kind in ("written", "drawn")
        too_long = len(call) > self._longest_call and not known
        if call in self._tried or "{'$repr': " in call or (too_long and not self._long_ones_left):
            return False
        self._tried.add(call)
        limit = MOST_WORK if known else self._work
        if self._valid and (verdict := self.meter.call(self._allows, args, limit)) is not True:
            if kind == "drawn" and verdict != GAVE_UP:
                self.invalid_draws.append(args)
            return False
        work, started = self.meter.work, time.process_time()
        result = self.meter.call(self._repair, args, limit)
        seconds, text = time.process_time() - started, repr(result)
        if result == GAVE_UP or (len(text) > self._longest_result and not known):
            return False
        parts = parts_of(args)
        if known:
            self._work = max(self._work, 2 * work, 2 * self.meter.work)
            self._longest_call = max(self._longest_call, 2 * len(call))
            self._longest_result = max(self._longest_result, 2 * len(text))
            for _, slot, value in parts:
                self._largest[slot] = max(self._largest.get(slot, 0), size_of(value))
        outcome = text if "$raised" in text or len(text) < 3 else kind_of(result)
        traits = [*self.meter.notes, ("gives", outcome), ("work", self.meter.work.bit_length()), kind]
        is_novel = self._add_traits(traits + traits_of(parts))
        self._long_ones_left -= too_long
        if known or (is_novel and not too_long):
            self._widener.add(args, parts)
        if kind == "drawn":
            self._drawn.append(len(self._rows))
        self._rows.append([args, result, not known and self._is_large(parts), seconds])
        return True

    def _add_traits(self, traits: list[Any]) -> bool:
        """Whether one of them is new."""
        numbers, before = self._trait_numbers, len(self._trait_numbers)
        self._traits.append([numbers.setdefault(trait, len(numbers)) for trait in dict.fromkeys(traits)])
        return len(numbers) > before

    def _allows(self, *args: Any) -> bool:
        return bool(self._valid and self._valid(*args))

    def _is_large(self, parts: list[Part]) -> bool:
        """Whether a number or a length is far beyond any that the family's author wrote or drew in its place."""
        for _, slot, value in parts:
            least, factor = (LARGE_LENGTH, 2) if type(value) is list else (LARGE_NUMBER, 10)
            if (size := size_of(value)) > least and size > factor * self._largest.get(slot, 0):
                return True
        return False


def _well_formed(args: list[Any]) -> Any:
    """Sets, bytes and the like are varied as the data that stands for them, which may then need putting in order."""
    return plain(revive(args)) if "'$" in repr(args) else args
