"""Comparing models, or any other values of a sample's key, on the tasks that they share."""

import itertools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from failmap.grading.scores import Estimate, Score, Tally, Unit, estimate, resampling_unit, score

MOST_VALUES = 100
ALL_PAIRS_UP_TO = 6  # values; with more, each is compared with the best alone


@dataclass(frozen=True)
class Difference:
    """How much higher one value's pass@1 is than another's, on the tasks that both have answered."""

    higher: str
    lower: str
    tasks: int
    groups: int
    pass_at_1: Estimate  # of the difference on each task, so the interval is paired
    resampled_by: Unit = "evaluation group"

    @property
    def clear(self) -> bool:
        """Whether the interval leaves out zero."""
        return self.pass_at_1.interval[0] > 0


@dataclass(frozen=True)
class Comparison:
    """The samples, grouped by the value that they have for one key."""

    key: str
    scores: dict[str, Score]  # each on all of its own tasks, the highest pass@1 first
    differences: list[Difference]  # two values that share no task have none


def compare(key: str, tallies: Mapping[str, Mapping[str, Tally]], ks: Iterable[int]) -> Comparison:
    """Score each value of a key, and compare them in pairs.

    Args:
        key: The key's name.
        tallies: For each of its values, the answers to each task.
        ks: For pass@k. A value gets pass@1, and those for which each of its tasks has enough answers.
    """
    scores = {}
    for value, tasks in sorted(tallies.items()):
        fewest = min(task.verdicts.total() for task in tasks.values())
        scores[value] = score(list(tasks.values()), [k for k in sorted({1, *ks}) if k <= fewest])
    ranked = sorted(scores, key=lambda value: -scores[value].pass_at[1].value)
    pairs = [pair for pair in itertools.combinations(ranked, 2) if len(ranked) <= ALL_PAIRS_UP_TO or ranked[0] in pair]
    differences = [difference for pair in pairs if (difference := _difference(*pair, tallies))]
    return Comparison(key, {value: scores[value] for value in ranked}, differences)


def _difference(first: str, second: str, tallies: Mapping[str, Mapping[str, Tally]]) -> Difference | None:
    shared = [(tally, tallies[second][task]) for task, tally in tallies[first].items() if task in tallies[second]]
    if not shared:
        return None
    unit = resampling_unit([one for one, _ in shared])
    gaps = [(one.name_of(unit), one.pass_at(1) - other.pass_at(1)) for one, other in shared]
    if sum(gap for _, gap in gaps) < 0:  # the order on shared tasks need not be the order on all
        first, second, gaps = second, first, [(group, -gap) for group, gap in gaps]
    return Difference(first, second, len(gaps), len({one.group for one, _ in shared}), estimate(gaps, lowest=-1), unit)
