"""A count of the times at which the job has fallen due, at each wake-up and at the one before."""

import itertools
import random


def expected(period: int, wakes: list[int]) -> list[int]:
    def times_due(second: int) -> int:
        return len(range(period, second + 1, period))

    return [now for before, now in itertools.pairwise([0, *wakes]) if times_due(now) > times_due(before)]


def valid(period: int, wakes: list[int]) -> bool:
    return 1 <= period <= 3600 and wakes == sorted(set(wakes)) and all(wake >= 0 for wake in wakes)


def inputs(rng: random.Random) -> list[object]:
    period = rng.choice([1, 1, 2, 3, 7, 10, 10, 30, 60, 60, 300, rng.randint(1, 100), rng.choice([900, 3600])])
    turns = rng.choice([2, 4, 12 if period <= 60 else 3])
    lags = [-1, 0, 0, 1, 2, period // 2, rng.randrange(period)]
    wakes = {max(0, period * rng.randint(0, turns) + rng.choice(lags)) for _ in range(rng.randint(1, 9))}
    return [period, sorted(wakes)]
