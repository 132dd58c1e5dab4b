"""What counts of an answer to a project: its source code, but not its tests or what runs them."""

import posixpath
from collections.abc import Iterable

from failmap.forms.project.family import ProjectFamily
from failmap.trees.paths import is_code, is_test
from failmap.trees.tree import Tree


class ProtectedFiles:
    """Tells whether a path is out of an answer's reach. `tests` are IDs, which may begin with the paths of files."""

    def __init__(self, family: ProjectFamily, tests: Iterable[str]) -> None:
        self._ecosystem, self._failure = family.ecosystem, family.tree(family.versions[0])
        self.fixed = {path for version in family.versions[1:] for path in family.own_paths(version)}
        self._suffixes = {posixpath.splitext(path)[1] for path in self.fixed} - {""}
        self._suffixes |= {".c", ".h"} if self._suffixes & {".c", ".h"} else set()
        self.test_files = {test.partition("::")[0] for test in tests} - self.fixed
        if self._failure.commit and self._ecosystem.has_tests_in_code:  # there, only the tests themselves are restored
            self.test_files = set(filter(is_test, self.test_files))

    def __contains__(self, path: object) -> bool:
        assert isinstance(path, str)
        is_source = posixpath.splitext(path)[1] in self._suffixes or self._ecosystem.is_source(path)
        return path not in self.fixed and (path in self.test_files or not is_code(path) or not is_source)

    def restored(self, answer: Tree) -> Tree:
        """Give an answer the family's own tests, test settings and other protected files."""
        changed = self._failure.changed_paths(answer)
        answer = answer.taking(self._failure, [path for path in changed if path in self])
        return self._ecosystem.with_tests_of(answer, self._failure)
