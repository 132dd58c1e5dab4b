"""Which of a project's files an answer may write: its source code, but not its tests or what runs them."""

import posixpath
import re
import sys
from collections.abc import Iterable

from failmap.forms.project.family import ProjectFamily
from failmap.model.decoding import text_of
from failmap.trees.paths import is_test

_LOADED_BY_RUNNERS = re.compile(
    r"(.*/)?(node_modules/.*|(site|user)customize\.py|[^/]*\.(config|setup|workspace)\.\w+|\.[^/]*)", re.I
)
_RUNNER_MODULES = {"pytest", "_pytest", "py", "pluggy", "iniconfig", "packaging", "pygments"}
_IMPORTED = re.compile(r"^[ \t]*(?:from|import(?: static)?|#include)[ \t]+<?(\w+)", re.MULTILINE)


class ProtectedFiles:
    """Tells whether a path is out of an answer's reach.

    Args:
        family: A project-form family.
        tests: The IDs of its tests, which may begin with the paths of their files.
    """

    def __init__(self, family: ProjectFamily, tests: Iterable[str]) -> None:
        self._tree, *fixes = family.trees().values()
        self._fixed = {path for fix in fixes for path in self._tree.changed_paths(fix)}
        self._suffixes = {_suffix(path) for path in self._fixed if not self._is_test(path)} - {""}
        self._suffixes |= {".c", ".h"} if self._suffixes & {".c", ".h"} else set()
        self._test_files = {test.partition("::")[0].casefold() for test in tests}
        self._roots = {".", *map(posixpath.normpath, family.environment.path)}
        self._existing = {part for path in self._tree for part in _lineage(path)}
        sources = (
            text_of(content)
            for _, content in self._tree.read(path for path in self._tree if _suffix(path) in self._suffixes)
        )
        self._modules = {name.casefold() for text in sources for name in _IMPORTED.findall(text)}
        if ".py" in self._suffixes:
            self._modules |= {name.casefold() for name in (*sys.stdlib_module_names, *_RUNNER_MODULES)}

    def __contains__(self, path: str) -> bool:
        if path in self._fixed:
            return False  # the family's own fixes change it
        if _suffix(path) not in self._suffixes or path.casefold() in self._test_files or self._is_test(path):
            return True
        return path not in self._tree and self._shadows_a_module(path)

    @staticmethod
    def _is_test(path: str) -> bool:
        return is_test(path) or is_test(path.casefold()) or bool(_LOADED_BY_RUNNERS.fullmatch(path))

    def _shadows_a_module(self, new_path: str) -> bool:
        """Whether an import that works today could find this file instead, or the new folder that holds it."""
        first_new = next((part for part in _lineage(new_path) if part not in self._existing), new_path)
        folder, name = posixpath.split(first_new)
        in_package = f"{folder}/__init__.py" in self._tree and folder not in self._roots
        stem = name.partition(".")[0].casefold()
        as_module = posixpath.join(folder, f"{stem}.py")
        replaces_a_test = as_module.casefold() in self._test_files or self._is_test(as_module)
        return replaces_a_test or (not in_package and (stem in self._modules or stem == "__init__"))


def _suffix(path: str) -> str:
    return posixpath.splitext(path)[1]


def _lineage(path: str) -> list[str]:
    """Such as "a", "a/b" and "a/b/c.py"."""
    parts = path.split("/")
    return ["/".join(parts[:length]) for length in range(1, len(parts) + 1)]
