"""What a commit changes, and whether it is a fix."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from failmap.forms.project.focus import Place, changed_places
from failmap.importers.git.ecosystem import Ecosystem, LeftOut, is_shipped, is_test_material
from failmap.importers.git.javascript import JavaScriptEcosystem
from failmap.importers.git.python import PythonEcosystem
from failmap.importers.git.repository import Commit, Repository
from failmap.model.archive import Files
from failmap.trees.definitions import definitions

ECOSYSTEMS: tuple[type[Ecosystem], ...] = (PythonEcosystem, JavaScriptEcosystem)

_FIX_WORDS = re.compile(
    r"\b(\w*fix\w*|bugs?|issue\w*|regress\w*|crash\w*|errors?|exceptions?|\w+Error|(in)?correct\w*|wrong\w*|broken?|fail\w*"
    r"|handl(e|es|ing)|avoid\w*|prevent\w*|raise[sd]?|reject\w*|resolve[sd]?|closes|don't|do not|no longer|properly"
    r"|invalid|ensure\w*|preserve\w*|off.by.one|(edge|corner).cases?|leaks?|hangs?|infinite|missing)\b",
    re.IGNORECASE,
)
_FEATURE = re.compile(r"feat(\(.*?\))?!?:(?!.*\bfix)", re.IGNORECASE)  # as Conventional Commits labels one


def speaks_of_a_fix(message: str) -> bool:
    """Execution cannot tell a fix from a new feature, since both make failing tests pass. The message can."""
    return bool(_FIX_WORDS.search(message)) and not _FEATURE.match(message)


@dataclass(frozen=True)
class CommitChange:
    """A commit, seen as a change to code and tests."""

    repository: Repository
    commit: Commit

    @property
    def parent(self) -> str:
        if self.commit.parent is None:
            raise LeftOut("it is the first commit that this clone has, so there is no code from before it")
        return self.commit.parent

    @cached_property
    def paths(self) -> list[str]:
        return self.repository.changed(self.commit) if self.commit.parent else []

    @cached_property
    def ecosystem(self) -> type[Ecosystem] | None:
        """That of most of the code that it changes; None if it changes none."""
        shipped = list(filter(is_shipped, self.paths))
        likeliest = max(ECOSYSTEMS, key=lambda ecosystem: sum(map(ecosystem.is_source, shipped)))
        return likeliest if any(map(likeliest.is_source, shipped)) else None

    @property
    def code(self) -> list[str]:
        return [path for path in self.paths if self.ecosystem and self.ecosystem.is_source(path) and is_shipped(path)]

    @property
    def tests(self) -> list[str]:
        """The tests, helpers and test data that it adds or changes."""
        return [
            path for path in self.paths if is_test_material(path) and path in self.repository.listing(self.commit.sha)
        ]

    @cached_property
    def places(self) -> list[Place]:
        """The definitions that behave differently after it, the most telling first."""
        return changed_places(*self.before_and_after(self.code), hints=self.commit.message)

    @cached_property
    def mended(self) -> set[str]:
        """The names of the functions among those that were there before it."""
        before = self.before_and_after(self.code)[0]
        functions = {found.name for path in before for found in definitions(path, before[path]) if found.is_function}
        return functions.intersection(place.name for place in self.places)

    @cached_property
    def changed_tests(self) -> list[Place]:
        return changed_places(*self.before_and_after(self.tests))

    def before_and_after(self, paths: list[str]) -> tuple[Files, Files]:
        return self.repository.read(self.parent, paths), self.repository.read(self.commit.sha, paths)


change_of = lru_cache(maxsize=1024)(CommitChange)
"""The same `CommitChange` for the same commit, since many later fixes ask what it changed."""
