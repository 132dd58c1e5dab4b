"""The calls that a function-form answer faces: the written checks, with the hidden ones shuffled in among them."""

import random
import re
import statistics
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from failmap.forms.function.family import FunctionFamily
from failmap.forms.oracles.hidden import HiddenChecks
from failmap.model.values import identity

FEWEST_SMALL = 20  # hidden checks that count as small, however large their inputs are

_NUMBER = re.compile(r"\d{1,18}")


class Calls:
    """A family's checks, each known by its position: the written ones in order, then the hidden, smallest first."""

    def __init__(self, family: FunctionFamily, hidden: HiddenChecks) -> None:
        self.checks = [check for variant in family.variants for check in variant.checks]
        self.written = range(len(self.checks))
        self.checks += hidden.checks
        self.hidden = range(len(self.written), len(self.checks))
        self.arguments = [identity(check.args) for check in self.checks]  # as JSON
        self.of_case: dict[str, range] = {}
        start = 0
        for variant in family.variants:
            self.of_case[variant.id] = range(start, start := start + len(variant.checks))
        self._ordinary = self.hidden[: len(self.hidden) - hidden.large] or self.hidden
        self.order = self._interleave(random.Random(" ".join(self.arguments)))

    def _interleave(self, chance: random.Random) -> dict[str, list[int]]:
        """Each case's written checks in their order, with a share of the hidden ones at random places among them."""
        shuffled = chance.sample(self.hidden, len(self.hidden))
        order = {}
        for number, (case, written) in enumerate(self.of_case.items()):
            order[case] = share = shuffled[number :: len(self.of_case)]
            places = sorted(chance.sample(range(len(share) + len(written)), len(written)))
            for place, position in zip(places, written, strict=True):
                share.insert(place, position)
        return order

    @cached_property
    def small(self) -> set[int]:
        """The hidden checks on which slowness is no excuse: those up to the median written one, or the smallest."""
        usual = statistics.median_low(size(self.checks[position].args) for position in self.written)
        sizes = {position: size(self.checks[position].args) for position in self._ordinary}
        smallest = sorted(sizes, key=sizes.__getitem__)[:FEWEST_SMALL]
        return {*smallest, *(position for position in sizes if sizes[position] <= usual)}

    def by_size(self, positions: Iterable[int]) -> list[int]:
        """The small checks first, and then the others from the smallest."""
        return sorted(positions, key=lambda position: (position not in self.small, size(self.checks[position].args)))


def size(value: Any) -> float:
    """Roughly how much work a value gives a brute-force answer: its lengths and its numbers, even those in text."""
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return len(value) + sum(map(size, value))
    if isinstance(value, str):
        return len(value) + sum(map(int, _NUMBER.findall(value)))
    return float(min(abs(value or 0), 1e30))
