"""JavaScript repositories: an `Ecosystem`."""

import json
import posixpath
import re
import shlex
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import Any

from failmap.ecosystems.reports import Report
from failmap.forms.project.focus import Place
from failmap.importers.git.data_files import data_read_by
from failmap.importers.git.ecosystem import Metadata, Recipe, is_test_material, strings_in
from failmap.importers.git.javascript_runners import SETTINGS_FILE, runner_of
from failmap.importers.git.repository import Repository
from failmap.model.archive import Files
from failmap.model.decoding import text_of

_SPECIFIER = re.compile(r"""(?:\b(?:require|import)\s*\(|\b(?:from|import)\s)\s*["']([^"'\n]+)["']""")
_DEFINES_TESTS = re.compile(rb"\b(test|tape|it|describe)(\.\w+)?\s*\(")
_ENDINGS = ("", ".js", ".mjs", ".cjs", ".json", "/index.js", "/index.mjs", "/index.cjs")
# The keys of package.json that decide how modules load. Others name people, or run scripts.
_LOADING_KEYS = ("name", "version", "type", "main", "exports", "imports")


class JavaScriptEcosystem:
    language = "javascript"

    def __init__(self, repository: Repository, fix: str) -> None:
        self._repository, self._fix = repository, fix
        self._listing = repository.listing(fix)
        self._package = self._package_at(fix)
        sections = (self._package.get(key) for key in ("peerDependencies", "devDependencies", "dependencies"))
        self._declared = {name: wanted for each in sections if isinstance(each, dict) for name, wanted in each.items()}

    @staticmethod
    def is_source(path: str) -> bool:
        return path.endswith((".js", ".mjs", ".cjs")) and not re.search(
            r"(^|/)(dist|node_modules)/|\.(min|config)\.", path
        )

    def metadata(self) -> Metadata:
        name, licence, source = (self._package.get(key) for key in ("name", "license", "repository"))
        address = str(source.get("url") if isinstance(source, dict) else source)
        if found := re.search(r"(?:github\.com[:/]|^github:|^)([\w.-]+/[\w.-]+)$", address):
            address = f"https://github.com/{found[1]}"
        return Metadata(
            name=name.rpartition("/")[2] if isinstance(name, str) else None,
            license=licence if isinstance(licence, str) else None,
            urls=(address.removeprefix("git+"), str(self._package.get("homepage"))),
        )

    def recipe(self, code: list[str], changed_tests: list[str], requires: tuple[str, ...]) -> Recipe:
        material = self._repository.read(self._fix, filter(self.is_source, filter(is_test_material, self._listing)))
        every = [path for path, content in material.items() if _DEFINES_TESTS.search(content)]
        tests = [path for path in every if path in changed_tests] or every
        recipe = Recipe(tuple(tests), tuple(code))
        runner = runner_of(self._imported(recipe), self._declared, self._runner_settings())
        packages = [runner.package, *runner.preloaded] if runner else []
        if runner:
            preloaded = tuple(found for each in runner.preloaded for found in _resolve(each, self._listing))
            recipe = replace(recipe, extra=preloaded, command=f"{runner.command} {shlex.join(tests)}")
        return replace(recipe, requires=(*self._declared_among([*packages, *self._imported(recipe)]), *requires))

    def tree(self, recipe: Recipe, sha: str) -> Files:
        package = self._package_at(sha)
        files: Files = {}
        wanted = {*recipe.tests, *recipe.code, *recipe.extra}
        # The tests are the fix's, and the code is the commit's.
        listing = {*filter(is_test_material, self._listing)}
        listing.update(path for path in self._repository.listing(sha) if not is_test_material(path))
        data = [path for path in listing if is_test_material(path) and not self.is_source(path)]
        entries = [
            posixpath.normpath(path)
            for path in strings_in([package.get(key) for key in ("main", "exports", "imports")])
        ]
        wanted.update(found for entry in entries for found in _resolve(entry, listing) if self.is_source(found))
        while new := sorted((wanted & listing) - files.keys() - {"package.json"}):
            read = self._repository.read(self._fix, filter(is_test_material, new))
            read |= self._repository.read(sha, (path for path in new if not is_test_material(path)))
            for path, content in read.items():
                local = (found for found in _specifiers(content) if found.startswith("."))
                stems = (posixpath.normpath(posixpath.join(posixpath.dirname(path), found)) for found in local)
                wanted.update(found for stem in stems for found in _resolve(stem, listing))
                if is_test_material(path) and self.is_source(path):
                    wanted.update(data_read_by(path, content, data))
            files |= read
        loading = {key: package[key] for key in _LOADING_KEYS if key in package}
        return files | {"package.json": json.dumps(loading, indent=2).encode() + b"\n"}

    def import_roots(self, recipe: Recipe) -> tuple[str, ...]:
        return ()

    def remedies(self, recipe: Recipe, report: Report) -> Iterator[Recipe]:
        if report.missing:
            yield replace(
                recipe, requires=tuple(dict.fromkeys([*recipe.requires, *self._declared_among([report.missing])]))
            )
        if found := re.search(r"(?:no such file or directory, \w+|Cannot find module) '(.*?)'", report.message or ""):
            folder = posixpath.dirname(posixpath.normpath(found[1]).lstrip("./"))
            beside = (path for path in self._listing if folder and path.startswith(f"{folder}/"))
            yield replace(
                recipe, extra=tuple(dict.fromkeys([*recipe.extra, *_resolve(found[1], self._listing), *beside]))
            )

    def pinned(self, recipe: Recipe, installed: dict[str, str], usual: dict[str, str]) -> tuple[str, ...]:
        names = (text[0] + text[1:].partition("@")[0] for text in recipe.requires)
        return tuple(f"{name}@{installed[name]}" for name in dict.fromkeys(names))

    def near_change(self, recipe: Recipe, changed: list[Place]) -> tuple[str, ...]:
        return recipe.tests

    def selection(self, kept: list[str], reports: list[Report]) -> tuple[str, ...]:
        return tuple(kept)

    def _imported(self, recipe: Recipe) -> list[str]:
        return sorted({found for content in self.tree(recipe, self._fix).values() for found in _specifiers(content)})

    def _runner_settings(self) -> str:
        files = self._repository.read(self._fix, filter(SETTINGS_FILE.fullmatch, self._listing))
        scripts = strings_in(self._package.get("scripts"))
        commands = (command for script in scripts for command in re.findall(r"\b(?:mocha|vitest) [^&|;]*", script))
        return "\n".join([*commands, json.dumps(self._package.get("mocha")), *map(text_of, files.values())])

    def _package_at(self, sha: str) -> dict[str, Any]:
        try:
            return dict(json.loads(self._repository.read(sha, ["package.json"]).get("package.json", b"{}")))
        except (ValueError, TypeError):
            return {}

    def _declared_among(self, specifiers: Iterable[str]) -> list[str]:
        """The packages behind them, at the declared versions. An undeclared name is never installed on a guess."""
        names = ("/".join(specifier.split("/")[: 2 if specifier.startswith("@") else 1]) for specifier in specifiers)
        return [f"{name}@{self._declared[name]}" for name in dict.fromkeys(names) if name in self._declared]


def _specifiers(content: bytes) -> list[str]:
    return _SPECIFIER.findall(text_of(content))


def _resolve(stem: str, listing: Collection[str]) -> list[str]:
    """The file that an import of this path loads, if there is one."""
    return [path for ending in _ENDINGS if (path := posixpath.normpath(stem + ending)) in listing][:1]
