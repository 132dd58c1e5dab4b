"""What the rest of the package asks of a language. To add one, implement `Ecosystem` and list it in `registry.py`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Protocol

from failmap.ecosystems.inputs import Inputs
from failmap.ecosystems.reports import Report, Selection
from failmap.sandbox.jobs import Job, Outcome
from failmap.sandbox.needs import Machine
from failmap.trees.tree import Tree

LOCK_FOLDER = ".environment"
"""Where, at the top of a tree, the commands for running it by hand expect the files of `Pins.lock`."""


@dataclass(frozen=True)
class Pins:
    """A repository's environment as it was resolved on import, so that every later run sees the same."""

    date: str  # no package is newer than this day
    toolchain: str = ""  # the version of the interpreter or compiler, where the ecosystem chooses one
    folder: str = ""  # of the project within the tree; its tests run there
    local: tuple[str, ...] = ()  # the folders of the tree that are installed as packages; "." is its top
    version: str = ""  # of the project itself, for a build that would ask git
    runner: str = ""  # the test runner, where the language has several
    setup: str = ""  # a shell line that runs before the tests, such as the project's build step
    lock: dict[str, str] = field(default_factory=dict)  # files that pin packages by name, version and hash


@dataclass(frozen=True)
class Environment:
    """All that a tree's tests need besides the tree."""

    language: str = "python"
    path: tuple[str, ...] = ()  # import roots; none means the top of the tree
    requires: tuple[str, ...] = ()  # packages by name, for a tree that does not declare its own
    command: str | None = None  # a shell line that runs the tests, in place of the ecosystem's own
    tools: tuple[str, ...] = ()
    pins: Pins | None = None  # for a repository's tree, which is installed and built as it declares


@dataclass(frozen=True)
class Request:
    """What an environment is to be resolved for."""

    tree: Tree  # the fix's
    date: str
    code: tuple[str, ...]  # the source files that the fix changes
    tests: tuple[str, ...]  # the files that are to be run
    toolchain: str = ""
    requires: tuple[str, ...] = ()  # what the user adds
    missing: frozenset[str] = frozenset()  # what earlier runs could not import
    mentioned: frozenset[str] = frozenset()  # the words of their reasons for not passing, which may name a package


@dataclass(frozen=True)
class About:
    """What a repository's packaging says of it."""

    name: str | None = None
    license: str | None = None
    urls: tuple[str, ...] = ()


class Ecosystem(Protocol):
    """One language: its files, its packages and its test runners. `Command` has a default for every method."""

    language: str

    runs_tests_alone: bool
    """Whether `Selection.alone` works with the language's own runner."""

    has_tests_in_code: bool
    """Whether a repository's file can hold both code and tests, so that only `has_same_tests` can compare it."""

    @property
    def inputs(self) -> Inputs | None:
        """What hidden checks are made with, if the language has them."""

    # Running tests.

    def has_runner(self, environment: Environment) -> bool:
        """Whether it can run the tests without a `command`."""

    def job(self, environment: Environment, tree: Tree, selection: Selection) -> Job:
        """The run of some tests. Its needs install the environment, and it builds the tree if that must be done."""

    def shell(self, environment: Environment, tree: Tree, line: str) -> Job:
        """The run of any shell line, in the folder and with the tools that the tests have."""

    def test_files(self, tree: Tree, paths: list[str]) -> dict[str, bytes]:
        """Those of the files that hold tests, with their content."""

    def reports(
        self, environment: Environment, tree: Tree, tests: tuple[str, ...], job: Job, outcome: Outcome
    ) -> list[Report]:
        """What became of each selected test. Raises NoResult if the whole run failed, as at a compile error."""

    def commands(self, environment: Environment, tests: tuple[str, ...]) -> tuple[list[str], str]:
        """For a person at the top of a tree: the shell lines that install the environment, and the one that tests."""

    def check_requirement(self, text: str) -> None:
        """Raise ValueError, with a sentence, unless this is a package's name with perhaps a version."""

    def check_pins(self, pins: Pins) -> None:
        """Raise ValueError, with a sentence, if a lock names a path, a URL or an option. It may be a stranger's."""

    def packages(self, environment: Environment, tree: Tree) -> dict[str, str]:
        """The versions of the pinned packages that a reader would want to know, by name."""

    def runner_settings(self, tree: Tree, path: str) -> object:
        """What one file tells the test runner, or None. All versions of a family must agree on this."""

    def with_tests_of(self, tree: Tree, repair: Tree) -> Tree:
        """The tree with the repair's tests and test settings in place of its own."""

    def has_same_tests(self, tree: Tree, other: Tree, path: str) -> bool:
        """Whether two trees, which differ in this file, nonetheless have the same tests and test settings there."""

    # Importing from a repository.

    def is_source(self, path: str) -> bool:
        """Whether a file is in this language, be it code or tests."""

    def about(self, tree: Tree) -> About: ...

    def selections(self, before: Tree, after: Tree) -> Iterator[tuple[str, ...]]:
        """The tests that could show a commit to be a fix, as `Selection.tests`: the likeliest first, then more."""

    def toolchains(self, request: Request) -> Iterable[str]:
        """The ways to run the tests, such as versions of the interpreter, the likeliest first.

        Each comes back as `Request.toolchain`. Raises MissingTool if none fits.
        """

    def resolve(self, request: Request, machine: Machine) -> Environment:
        """Pin the environment of the request's date. Raises FailmapError, with the real reason, if there is none."""

    def build_step(self, environment: Environment, tree: Tree) -> str:
        """A `Pins.setup` to try if the fix's own tests fail without it, such as the project's build. Or nothing."""
