"""Making new inputs by varying known ones. This runs inside a job.

An input is a list of arguments, as plain data. A *part* is any value within it. Parts that play the same role in
different inputs, such as the items of the second argument, share a *slot*.
"""

import heapq
from collections.abc import Callable
from random import Random
from typing import Any

from failmap.forms.oracles.variations import MAGNITUDES, ODD_CHARACTERS, Variation, Variations

Steps = tuple[Any, ...]
"""The indexes and keys that lead to a part. A last step `(key,)` leads to the key itself."""

Part = tuple[Steps, str, Any]
"""Its steps, its slot and its value."""

FIRST_LOOKS = 20  # values of a slot that decide which variations it gets, such as those for dates
LONGEST_ROW = 5  # a list within a list is taken for a row, such as [time, key, value], if it is no longer


def parts_of(args: list[Any]) -> list[Part]:
    found: list[Part] = [((index,), str(index), value) for index, value in enumerate(args)]
    for steps, slot, value in found:  # which grows meanwhile
        if type(value) is list:
            row = slot[-1] == "*" and len(value) <= LONGEST_ROW
            found += [((*steps, at), f"{slot}.{at if row else '*'}", item) for at, item in enumerate(value)]
        elif type(value) is dict:
            found += [((*steps, key), slot + (key if key[:1] == "$" else ":"), item) for key, item in value.items()]
            found += [((*steps, (key,)), f"{slot} key", key) for key in value if key[:1] != "$"]
    return found


def with_part(whole: Any, steps: Steps, part: Any) -> Any:
    """A copy with one part replaced."""
    if not steps:
        return part
    if type(steps[0]) is tuple:
        return {part if (key,) == steps[0] and type(part) is str else key: item for key, item in whole.items()}
    copy = whole.copy()
    copy[steps[0]] = with_part(whole[steps[0]], steps[1:], part)
    return copy


def with_leaves(whole: Any, change: Callable[[Any], Any]) -> Any:
    """A copy with a change made to every number, text and key."""
    if type(whole) is list:
        return [with_leaves(item, change) for item in whole]
    if type(whole) is dict:
        return {key if key[:1] == "$" else change(key): with_leaves(item, change) for key, item in whole.items()}
    return change(whole)


class Widener:
    """Proposes inputs. The variations of each slot take turns, and one that the contract refuses waits longer."""

    def __init__(self, rng: Random, constants: list[Any]) -> None:
        self._vary = Variations(rng, constants)
        self._peers: dict[str, list[Any]] = {}
        self._sources: dict[tuple[str, type], list[tuple[list[Any], list[Part], Part]]] = {}
        self._plans: list[tuple[str, type, Variation]] = []
        self._planned: set[tuple[str, type, Variation]] = set()
        self._turns: list[tuple[float, int, int]] = []  # a heap: when, which plan, and its refusals in a row
        self._turn = (0.0, 0, 0)

    def add(self, args: list[Any], parts: list[Part]) -> None:
        """Take a valid input as one to vary."""
        for part in parts:
            _, slot, value = part
            if slot.endswith("$dict.*"):  # a key and its value, which are varied apart and must stay a pair
                continue
            self._peers.setdefault(slot, []).append(value)
            sources = self._sources.setdefault((slot, type(value)), [])
            sources.append((args, parts, part))
            if len(sources) <= FIRST_LOOKS:
                plans = [(slot, type(value), variation) for variation in self._vary.for_value(value)]
                for plan in [plan for plan in plans if plan not in self._planned]:
                    heapq.heappush(self._turns, (self._turn[0] + self._vary.chance(), len(self._plans), 0))
                    self._plans.append(plan)
                    self._planned.add(plan)

    def propose(self) -> tuple[list[Any], str]:
        """An input, which may be neither new nor valid, and the kind of variation. `judge` must be told next."""
        if not self._turns:  # the function takes no arguments
            return [], ""
        self._turn = self._turns[0]
        slot, kind, variation = self._plans[self._turn[1]]
        args, parts, part = self._vary.pick(self._sources[slot, kind])
        self._vary.nearby = [value for _, _, value in parts]
        return self._spread(kind)(args, parts, part, variation), f"{slot} {variation.__name__}"

    def judge(self, useful: bool) -> None:
        """Say whether the last proposal was new and valid."""
        when, plan, refusals = self._turn
        refusals = 0 if useful else refusals + 1
        if self._turns:
            heapq.heapreplace(self._turns, (when + max(1, refusals / 2), plan, refusals))

    def _spread(self, kind: type) -> Callable[..., list[Any]]:
        """A contract often ties parts together, so a variation is often carried over to others."""
        alone = [self._alone] * 5
        spreads = {
            int: [*alone, self._everywhere, self._shifted, self._scaled],
            float: [*alone, self._everywhere, self._twin, self._twin],
            str: [*alone, self._everywhere, self._everywhere, self._respelt, self._twin],
            list: [*alone, self._in_step, self._in_step, self._twin],
        }
        return self._vary.pick(spreads.get(kind, alone))

    def _twin(self, args: list[Any], parts: list[Part], part: Part, variation: Any) -> Any:
        """Make two parts equal, or nearly: vary one, and put it or a further variation in the place of the other."""
        steps, slot, value = part
        depth = len(steps)
        others = [other for other, _, each in parts if len(other) == depth and type(each) is type(value)]
        new = self._vary.pick((value, variation(value, self._peers[slot])))
        twin = self._vary.pick((new, variation(new, self._peers[slot]))) if type(new) is type(value) else new
        other = self._vary.pick(others)
        # A key goes last, since the way to the other part may lead through it.
        changes = sorted({steps: new, other: twin}.items(), key=lambda change: type(change[0][-1]) is tuple)
        for place, changed in changes:
            args = with_part(args, place, changed)
        return args

    def _alone(self, args: list[Any], parts: list[Part], part: Part, variation: Any) -> Any:
        steps, slot, value = part
        new = variation(value, self._peers[slot])
        if type(new) is list and len(value) > 1 and self._vary.chance() < 0.5:
            new = _sorted_like(value, new)
        return with_part(args, steps, new)

    def _everywhere(self, args: list[Any], parts: list[Part], part: Part, variation: Any) -> Any:
        """Replace a value wherever it occurs, as when a node of a graph is renamed."""
        _, slot, value = part
        new = variation(value, self._peers[slot])
        if type(new) is not type(value):
            return args
        if type(value) is str and value and self._vary.chance() < 0.3:
            return with_leaves(args, lambda leaf: leaf.replace(value, new) if type(leaf) is str else leaf)
        return with_leaves(args, lambda leaf: new if type(leaf) is type(value) and leaf == value else leaf)

    def _respelt(self, args: list[Any], parts: list[Part], part: Part, variation: Any) -> Any:
        """Replace one character in every text."""
        old, new = self._vary.pick(part[2] or " "), self._vary.pick(self._vary.pick(ODD_CHARACTERS))
        return with_leaves(args, lambda leaf: leaf.replace(old, new) if type(leaf) is str else leaf)

    def _shifted(self, args: list[Any], parts: list[Part], part: Part, variation: Any) -> Any:
        """Move several numbers by the same amount, which keeps their order and their distances."""
        _, slot, value = part
        new = self._vary.pick((variation, self._vary.huge))(value, [value])
        return self._with_numbers(args, parts, slot, lambda number: number + new - value)

    def _scaled(self, args: list[Any], parts: list[Part], part: Part, variation: Any) -> Any:
        """Multiply several numbers alike, which keeps their ratios, or nearly."""
        vary = self._vary
        factor = vary.pick((-1, 2, 3, 7, 10, 100, vary.pick(MAGNITUDES) + 1, 10**17 + 1, 10**17 + 1))
        nudges = vary.pick(((0,), (0, 0, 1, -1)))
        return self._with_numbers(args, parts, part[1], lambda number: number * factor + vary.pick(nudges))

    def _with_numbers(self, args: list[Any], parts: list[Part], slot: str, change: Callable[[int], int]) -> Any:
        """Change the numbers in this slot, and those in some or all of the others."""
        share = self._vary.pick((0.4, 0.7, 1))
        chosen = {slot: True}
        for steps, other, value in parts:
            if type(value) is int and chosen.setdefault(other, self._vary.chance() < share):
                args = with_part(args, steps, change(value))
        return args

    def _in_step(self, args: list[Any], parts: list[Part], part: Part, variation: Any) -> Any:
        """Rearrange lists of the same length alike, such as labels and their predictions, or the rows of a grid."""
        steps, _, value = part
        positions = list(range(len(value)))
        order = variation(positions, [positions[::2], positions[1:], positions[::-1]])
        for other_steps, _, other in parts:
            if len(other_steps) == len(steps) and type(other) is list and len(other) == len(value):
                args = with_part(args, other_steps, [other[at] for at in order])
        return args


def _sorted_like(old: list[Any], new: list[Any]) -> list[Any]:
    """Keep a list sorted if it was."""
    try:
        return sorted(new) if old == sorted(old) else new
    except TypeError:
        return new
