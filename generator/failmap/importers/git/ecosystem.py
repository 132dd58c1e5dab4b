"""What the importer needs to know of a language's repositories."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Protocol

from failmap.ecosystems.reports import Report
from failmap.forms.project.focus import Place
from failmap.importers.git.repository import Repository
from failmap.model.archive import Files


class LeftOut(Exception):
    """A commit cannot become a family. The message says why."""


@dataclass(frozen=True)
class Recipe:
    """What it takes to run a fix's tests. The importer starts with a guess, and adds what a run shows to be missing."""

    tests: tuple[str, ...]  # the files to run
    code: tuple[str, ...]  # files that the fix or an attempt changed
    extra: tuple[str, ...] = ()  # other files of the repository that a run asked for
    generated: Files = field(default_factory=dict)  # files that the repository's own build would write
    requires: tuple[str, ...] = ()
    command: str | None = None


@dataclass(frozen=True)
class Metadata:
    """What a repository's packaging says of it."""

    name: str | None = None
    license: str | None = None
    urls: tuple[str, ...] = ()


class Ecosystem(Protocol):
    """One language's habits: where its tests are, what they import, and how packages are declared.

    Every method reads the repository at the fix, unless it is given another commit.
    """

    language: str

    def __init__(self, repository: Repository, fix: str) -> None: ...

    @staticmethod
    def is_source(path: str) -> bool:
        """Whether this is a file of the language, be it code or tests."""

    def metadata(self) -> Metadata: ...

    def recipe(self, code: list[str], changed_tests: list[str], requires: tuple[str, ...]) -> Recipe:
        """The first guess. `changed_tests` may be data or helpers, or empty. `requires` is what the user adds."""

    def tree(self, recipe: Recipe, sha: str) -> Files:
        """The code as it is at a commit, with the fix's tests and all that they need."""

    def import_roots(self, recipe: Recipe) -> tuple[str, ...]:
        """The family's `path`."""

    def remedies(self, recipe: Recipe, report: Report) -> Iterator[Recipe]:
        """Recipes that might cure a failure of the repair that is not the code's fault, the likeliest first."""

    def pinned(self, recipe: Recipe, installed: dict[str, str], usual: dict[str, str]) -> tuple[str, ...]:
        """`requires` at the versions that were installed. `usual` is what a family gets if it requires nothing."""

    def near_change(self, recipe: Recipe, changed: list[Place]) -> tuple[str, ...]:
        """The changed tests and their neighbours; the recipe's whole files if only helpers or data changed."""

    def selection(self, kept: list[str], reports: list[Report]) -> tuple[str, ...]:
        """The family's `tests`, so that it runs the kept ones of those that were reported."""


def is_test_material(path: str) -> bool:
    """Whether a file is a test, or a test's helper or data."""
    *folders, name = path.lower().split("/")
    return (
        not {"test", "tests", "__tests__", "unittests"}.isdisjoint(folders)
        or folders[:1] in (["testing"], ["spec"])
        or bool(re.match(r"(conftest|tests?|test[_-].*|.*[_.-](tests?|spec))\.\w+$", name))
    )


def is_shipped(path: str) -> bool:
    """Whether a file could be part of the product, as against its documents, examples and build scripts."""
    top = path.partition("/")[0].lower()
    aside = ("doc", "docs", "example", "examples", "benchmark", "benchmarks", "setup.py", "noxfile.py", "tasks.py")
    return not is_test_material(path) and not top.startswith(".") and top not in aside


def strings_in(value: Any) -> Iterator[str]:
    """All the text within lists and mappings."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Iterable):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings_in(item)
