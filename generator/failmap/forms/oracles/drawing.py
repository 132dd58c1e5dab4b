"""Drawing from an oracle's `inputs`. This runs inside a job."""

import random
from collections.abc import Callable, Iterator
from typing import Any

from failmap.harness.v1 import plain


def draws_from(inputs: Callable[[random.Random], Any], rng: random.Random) -> Iterator[list[Any]]:
    """The arguments that `inputs` returns or yields, as plain data, for as long as it gives any."""
    gave = True
    while gave:
        made, gave = inputs(rng), False
        for args in made if hasattr(made, "__next__") else [made]:
            if not isinstance(args, (list, tuple)):
                raise TypeError(f"inputs(rng) must give a list or tuple of arguments, not {args!r}")
            gave = True
            yield plain(args)
