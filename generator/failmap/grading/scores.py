"""pass@k, with intervals that respect the evaluation groups."""

import math
import random
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal

from failmap.forms.judge import VERDICTS, Verdict

RESAMPLES = 2000
USUAL_K = (1, 5, 10, 100)

Unit = Literal["evaluation group", "family"]


@dataclass
class Tally:
    """The graded answers to one task."""

    family: str
    topic: str
    tags: tuple[str, ...]
    group: str = ""
    verdicts: Counter[Verdict] = field(default_factory=Counter)
    imported: bool = False  # from a repository

    def name_of(self, unit: Unit) -> str:
        return self.family if unit == "family" else self.group

    def pass_at(self, k: int) -> float:
        return pass_at_k(self.verdicts.total(), self.verdicts["pass"], k)


@dataclass(frozen=True)
class Estimate:
    """A mean over tasks."""

    value: float
    interval: tuple[float, float]  # 95%


@dataclass(frozen=True)
class Score:
    """How the answers to some tasks fared."""

    tasks: int
    groups: int
    verdicts: dict[Verdict, int]  # in the order of VERDICTS, without those that do not occur
    pass_at: dict[int, Estimate]
    resampled_by: Unit = "evaluation group"

    @property
    def answers(self) -> int:
        return sum(self.verdicts.values())


def pass_at_k(samples: int, passed: int, k: int) -> float:
    """The chance that k of the samples, drawn without replacement, include one that passed."""
    return 1 - math.comb(samples - passed, k) / math.comb(samples, k)


def score(tasks: list[Tally], ks: Iterable[int]) -> Score:
    """The verdicts, and pass@k for each k. Every task must have at least as many answers as the largest k."""
    verdicts: Counter[Verdict] = Counter()
    for task in tasks:
        verdicts.update(task.verdicts)
    counts = {verdict: verdicts[verdict] for verdict in VERDICTS if verdicts[verdict]}
    unit = resampling_unit(tasks)
    estimates = {k: estimate((task.name_of(unit), task.pass_at(k)) for task in tasks) for k in ks if tasks}
    return Score(len(tasks), len({task.group for task in tasks}), counts, estimates, unit)


def resampling_unit(tasks: list[Tally]) -> Unit:
    """A repository's fixes are one group, so that no split parts them. But they are different bugs."""
    is_one_repository = len({task.group for task in tasks}) == 1 and any(task.imported for task in tasks)
    return "family" if is_one_repository else "evaluation group"


def breakdown(tasks: list[Tally], labels: Callable[[Tally], Iterable[str]]) -> dict[str, Score]:
    """pass@1 and the verdicts for each label, in alphabetical order."""
    parts: dict[str, list[Tally]] = {}
    for task in tasks:
        for label in labels(task):
            parts.setdefault(label, []).append(task)
    return {label: score(parts[label], [1]) for label in sorted(parts)}


def estimate(values: Iterable[tuple[str, float]], lowest: float = 0.0) -> Estimate:
    """The mean of a value over tasks, by a Bayesian bootstrap over groups: variants of one bug are not independent.

    Resampling cannot show an outcome that no group had. So each resample has one more group, of average size, which
    has the lowest possible value for the lower limit and 1 for the upper. For equal groups that pass or fail whole,
    that is the Clopper-Pearson interval.

    Args:
        values: Each task's evaluation group and value.
        lowest: The least that a value can be: 0 for a score, and -1 for a difference between two.
    """
    groups: dict[str, list[float]] = {}
    for group, value in values:
        groups.setdefault(group, []).append(value)
    totals = [(math.fsum(group), len(group)) for group in groups.values()]
    tasks = sum(size for _, size in totals)
    # Each group's weight is exponential, so groups with the same totals can share one draw from a gamma distribution.
    kinds = sorted(Counter(totals).items())
    draw = random.Random(0)
    lows, highs = [], []
    for _ in range(RESAMPLES):
        unseen = draw.expovariate(len(groups) / tasks)
        weighted = seen = 0.0
        for (total, size), alike in kinds:
            weight = draw.gammavariate(alike, 1)
            weighted += weight * total
            seen += weight * size
        lows.append((weighted + lowest * unseen) / (seen + unseen))
        highs.append((weighted + unseen) / (seen + unseen))
    tail = RESAMPLES // 40
    return Estimate(math.fsum(total for total, _ in totals) / tasks, (sorted(lows)[tail], sorted(highs)[-1 - tail]))
