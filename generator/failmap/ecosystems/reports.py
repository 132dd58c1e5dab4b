"""What a test runner says of a run, in the same terms for every language."""

from dataclasses import dataclass
from typing import Literal, Protocol

from failmap.ecosystems.protocol import Environment
from failmap.model.archive import Files
from failmap.sandbox.jobs import Job, Outcome

Status = Literal["passed", "failed", "timeout", "skipped", "error"]
"""An "error" is a test that could not be collected or set up, or that our environment broke. It proves nothing."""


@dataclass(frozen=True)
class Report:
    """One test, or one file that could not be collected. No text holds a scratch path, a duration or an address."""

    test: str
    status: Status
    message: str | None = None
    statement: str | None = None  # the one in the test that decided it
    left: str | None = None  # the two sides of that assertion
    right: str | None = None
    exception: str | None = None  # its class
    file: str = ""  # where it was raised, within the tree
    line: int = 0
    missing: str | None = None  # a package that is not installed
    refused: str | None = None  # something that the sandbox would not allow


@dataclass(frozen=True)
class Selection:
    """Which tests to run, and how."""

    tests: tuple[str, ...] = ()  # none means all
    first_failure: bool = False  # stop at the first test that does not pass
    alone: bool = False  # give each test a process of its own, and watch for refusals that the code catches
    seconds: float = 2.0  # of CPU time for one test


class ProjectRunner(Protocol):
    """How one language's tests are run."""

    can_run_alone: bool
    """Whether it heeds `Selection.alone`."""

    def job(self, environment: Environment, tree: Files, selection: Selection) -> Job: ...

    def reports(
        self, environment: Environment, tree: Files, tests: tuple[str, ...], job: Job, outcome: Outcome
    ) -> list[Report]:
        """Of the tests that the job was made for. Raises NoResult if the whole run failed, as at a compile error."""

    def commands(self, environment: Environment, tests: tuple[str, ...]) -> tuple[list[str], str]:
        """For running the tests by hand at the top of a tree: any lines that install packages, and the command."""
