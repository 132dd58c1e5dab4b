"""Calls into a project that run outside its test runner, and what comes of them. Hidden checks are made of these."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Literal, Protocol

from failmap.sandbox.jobs import Job, Outcome
from failmap.trees.tree import Tree

if TYPE_CHECKING:
    from failmap.ecosystems.protocol import Environment

Change = Literal["values", "words", "form"]
"""How far an input has strayed from its test's.

- "values": it has the same texts, but for their digits.
- "words": one text is empty, or has other words in the same punctuation, spacing and alphabet.
- "form": one text has another form, and may be malformed.
"""


@dataclass(frozen=True)
class Input:
    """A short program that ends in an expression, perhaps inside a `with`, and holds no expected value."""

    source: str
    test: str  # the one that it was taken from
    decisive: bool = False  # that test allows only one result for it, given that of `other_side`
    other_side: str = ""  # the source of the input that it must equal, unless that is a literal
    change: Change = "values"


@dataclass(frozen=True)
class Result:
    """What one version made of an input. It is "refused" if the project's own code chose to raise."""

    kind: Literal["returned", "refused", "crashed", "timeout"]
    text: str = ""  # the value as plain data, or the class of the exception
    raised_at: str = ""  # the innermost of the project's functions
    is_random: bool = False  # it drew a random number
    steps: int = 0  # in a traced run: a measure of its cost that does not depend on the machine
    lines: tuple[str, ...] = ()  # in a traced run: the watched lines that ran, as "path:number"

    @property
    def raised(self) -> bool:
        return self.kind in ("refused", "crashed")

    def matches(self, other: "Result") -> bool:
        return (self.raised or self.kind, self.text) == (other.raised or other.kind, other.text)

    def __str__(self) -> str:
        return self.text if self.kind == "returned" else f"raises {self.text}" if self.raised else "gives no result"


Watched = dict[str, list[int]]
"""The numbers of some lines, by path."""


class Inputs(Protocol):
    """How one language's inputs are found, varied and run."""

    def found_in(self, tree: Tree, tests: Sequence[str], code: Sequence[str]) -> Iterator[Input]:
        """Take the calls that these files of tests make, and those of the examples in these files of code."""

    def varied(self, counts: dict[Input, int], changed: Sequence[str], random: Random) -> dict[Input, list[Input]]:
        """Make up to so many new inputs from each, with values from one another and from the `changed` definitions."""

    def job(
        self, environment: "Environment", tree: Tree, groups: list[list[Input]], seconds: float, watched: Watched | None
    ) -> Job:
        """Run each group in a process of its own, with so much CPU time for one input. `watched` has them traced."""

    def results(self, groups: list[list[Input]], outcome: Outcome) -> dict[Input, Result]:
        """Read the result of every input. One that the run did not reach has timed out."""
