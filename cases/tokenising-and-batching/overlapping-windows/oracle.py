"""The sliding windows of more-itertools, or a count of their ends where there are too many tokens to list."""

import random

from more_itertools import windowed


def expected(length: int, size: int, overlap: int) -> int:
    if max(length, size) > 100_000:
        return len(range(size, length, size - overlap)) + (length > 0)
    return len(list(windowed(range(length), size, step=size - overlap)))


def valid(length: int, size: int, overlap: int) -> bool:
    return length >= 0 and 0 <= overlap < size


def inputs(rng: random.Random) -> list[object]:
    size = rng.choice([rng.randint(1, 8), rng.randint(1, 8), rng.randint(9, 64), 512])
    overlap = rng.choice([0, size - 1, rng.randrange(size), rng.randrange(size)])
    full = size + (size - overlap) * rng.randint(0, 12)
    return [rng.choice([full - 1, full, full + 1, overlap, rng.randint(0, size), rng.randint(0, full)]), size, overlap]
