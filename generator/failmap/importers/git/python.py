"""Python repositories: an `Ecosystem`."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from failmap.ecosystems.reports import Report
from failmap.forms.project.focus import Place
from failmap.importers.git.data_files import data_read_by
from failmap.importers.git.ecosystem import Metadata, Recipe, is_test_material
from failmap.importers.git.python_files import code_files, files_for_tests, import_root, imports_any, module_files
from failmap.importers.git.python_metadata import DECLARING_FILE, read_declared
from failmap.importers.git.repository import Repository
from failmap.model.archive import Files
from failmap.trees.definitions import definitions

NEIGHBOURS = 4  # on each side of a changed test
OLDER_PYTESTS = ("pytest<9", "pytest<8")

_TEST_FILE = re.compile(r"(.*/)?(tests?|test_.*|.*_tests?)\.py")
_VERSION_FILE = '''\
"""Stands in for the file that this project's build generates."""

__version__ = version = "{0}"
__version_tuple__ = version_tuple = {1}
'''


class PythonEcosystem:
    language = "python"

    def __init__(self, repository: Repository, fix: str) -> None:
        self._repository, self._fix = repository, fix
        self._listing = repository.listing(fix)
        self._declared = read_declared(repository.read(fix, filter(DECLARING_FILE.fullmatch, self._listing)))

    @staticmethod
    def is_source(path: str) -> bool:
        return path.endswith(".py")

    def metadata(self) -> Metadata:
        return self._declared.metadata

    def recipe(self, code: list[str], changed_tests: list[str], requires: tuple[str, ...]) -> Recipe:
        every = [path for path in self._listing if _TEST_FILE.fullmatch(path) and is_test_material(path)]
        tests = [path for path in every if path in changed_tests]
        if len(tests) < len(changed_tests) or not tests:
            # A helper or some data changed, or nothing did: then the tests that use it, or that use the code.
            used = [path for path in changed_tests if path not in tests] or code
            names = [posixpath.basename(path).encode() for path in used]
            data = [path for path in self._listing if is_test_material(path) and not self.is_source(path)]
            tests += [
                path
                for path, content in self._repository.read(self._fix, every).items()
                if path not in tests
                and (
                    imports_any(path, content, used, self._listing)
                    or any(name in content for name in names)
                    or not set(used).isdisjoint(data_read_by(path, content, data))
                )
            ]
        given = {canonicalize_name(Requirement(text).name) for text in requires}
        needed = [str(each) for each in self._declared.needed if canonicalize_name(each.name) not in given]
        if b"\nasyncio_" in self._declared.pytest_ini and "pytest-asyncio" not in given:
            needed += self._plugins("asyncio")  # pytest may refuse to start on a setting that it does not know
        settings = {"pytest.ini": self._declared.pytest_ini} if self._declared.pytest_ini else {}
        return Recipe(tuple(tests or every), tuple(code), generated=settings, requires=(*needed, *requires))

    def tree(self, recipe: Recipe, sha: str) -> Files:
        roots = self.import_roots(recipe)
        tests = files_for_tests(
            self._repository, self._fix, [*recipe.tests, *filter(is_test_material, recipe.extra)], roots
        )
        return recipe.generated | code_files(self._repository, sha, [*recipe.code, *recipe.extra], roots, tests) | tests

    def import_roots(self, recipe: Recipe) -> tuple[str, ...]:
        paths = (path for path in (*recipe.code, *recipe.extra) if self.is_source(path) and not is_test_material(path))
        return tuple(filter(None, dict.fromkeys(import_root(path, self._listing) for path in paths)))

    def pinned(self, recipe: Recipe, installed: dict[str, str], usual: dict[str, str]) -> tuple[str, ...]:
        named = {canonicalize_name(Requirement(text).name) for text in recipe.requires}
        own = named | (installed.keys() - usual.keys())
        return tuple(
            f"{name}=={version}" for name, version in sorted(installed.items()) if canonicalize_name(name) in own
        )

    def near_change(self, recipe: Recipe, changed: list[Place]) -> tuple[str, ...]:
        if not any(_is_test(place.name or "") for place in changed):
            return recipe.tests
        wanted = {place.name for place in changed}
        chosen: list[str] = []
        for path, content in self._repository.read(self._fix, recipe.tests).items():
            names = [found.name for found in definitions(path, content) if _is_test(found.name)]
            centres = [index for index, name in enumerate(names) if name in wanted]
            chosen += [
                f"{path}::{name.replace('.', '::')}"
                for index, name in enumerate(names)
                if any(abs(index - centre) <= NEIGHBOURS and _same_class(name, names[centre]) for centre in centres)
            ]
        return tuple(dict.fromkeys(chosen)) or recipe.tests

    def selection(self, kept: list[str], reports: list[Report]) -> tuple[str, ...]:
        """A test whose every parameter set is kept goes by its plain name."""
        partly_kept = {report.test.partition("[")[0] for report in reports if report.test not in kept}
        return tuple(dict.fromkeys(test if (name := test.partition("[")[0]) in partly_kept else name for test in kept))

    def remedies(self, recipe: Recipe, report: Report) -> Iterator[Recipe]:
        message = report.message or ""

        def requiring(*packages: str) -> Recipe:
            return replace(recipe, requires=tuple(dict.fromkeys([*recipe.requires, *packages])))

        def with_files(paths: Iterator[str]) -> Recipe:
            return replace(recipe, extra=tuple(dict.fromkeys([*recipe.extra, *paths])))

        if found := re.search(r"No package metadata was found for ([\w.-]+)|'([\w.-]+)' distribution was not", message):
            name, version = found[1] or found[2], self._declared.version
            text = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
            folder = f"{canonicalize_name(name).replace('-', '_')}-{version}.dist-info"
            yield replace(recipe, generated=recipe.generated | {f"{folder}/METADATA": text.encode()})
        if module := report.missing or _missing_module(message):
            roots = {"", *self.import_roots(recipe), *(posixpath.dirname(path) for path in recipe.tests)}
            yield from self._version_file(recipe, module)
            yield with_files(module_files(module, sorted(roots), self._listing))
            yield requiring(*self._providers(module.partition(".")[0]))
        if found := re.search(r"No such file or directory: '(.*?)'", message):
            path = posixpath.normpath(found[1])
            yield with_files(other for other in self._listing if f"{other}/".startswith(f"{path}/"))
        if found := re.search(
            r"fixture '(\w+)' not found|(async) def functions are not|Unknown pytest.mark.(\w+)", message
        ):
            yield requiring(*self._plugins(found[1] or found[2] or found[3]))
        pytest_chosen = any(canonicalize_name(Requirement(text).name) == "pytest" for text in recipe.requires)
        if report.status == "error" and not report.missing and not pytest_chosen:
            yield from map(requiring, OLDER_PYTESTS)

    def _version_file(self, recipe: Recipe, module: str) -> Iterator[Recipe]:
        package, _, name = module.rpartition(".")
        if "version" in name or name == "__about__":
            version = self._declared.version
            text = _VERSION_FILE.format(version, tuple(map(int, re.findall(r"\d+", version))))
            for root in (*self.import_roots(recipe), ""):
                if f"{(folder := posixpath.join(root, *package.split('.')))}/__init__.py" in self._listing:
                    yield replace(recipe, generated=recipe.generated | {f"{folder}/{name}.py": text.encode()})

    def _providers(self, module: str) -> list[str]:
        """The declared package whose name best fits a module's. An undeclared name is never installed on a guess."""
        wanted = canonicalize_name(module).strip("-").replace("pkg-resources", "setuptools")
        fitting = [each for each in self._declared.optional if wanted in canonicalize_name(each.name)]
        return [str(min(fitting, key=lambda each: len(each.name)))] if fitting else []

    def _plugins(self, feature: str) -> list[str]:
        """The declared plugins of pytest that may offer a fixture or a mark: those that it resembles, or else all.

        Their declared versions are dropped, so that pip can choose ones that fit whichever pytest is tried.
        """
        plugins = [each for each in self._declared.optional if canonicalize_name(each.name).startswith("pytest-")]
        alike = [each for each in plugins if feature[:4] in each.name]
        return list(dict.fromkeys(canonicalize_name(each.name) for each in alike or plugins))


def _missing_module(message: str) -> str | None:
    found = re.search(
        r"No module named '([\w.]+)'|cannot import name '(\w+)' from (?:partially .*? )?'([\w.]+)'", message
    )
    return found and (found[1] or f"{found[3]}.{found[2]}")


def _is_test(name: str) -> bool:
    return name.rpartition(".")[2].startswith("test")


def _same_class(name: str, other: str) -> bool:
    return name.rpartition(".")[0] == other.rpartition(".")[0]
