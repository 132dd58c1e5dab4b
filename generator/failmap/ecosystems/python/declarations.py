"""What a Python repository declares: its projects, its test dependencies and its locks. None of its code is run."""

import ast
import configparser
import contextlib
import json
import posixpath
import re
import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import canonicalize_name

from failmap.ecosystems.protocol import About
from failmap.harness.parsing import parse
from failmap.model.decoding import text_of
from failmap.trees.paths import is_code
from failmap.trees.tree import Tree

MANIFESTS = ("pyproject.toml", "setup.py", "setup.cfg")

_REQUIREMENTS = re.compile(r"((tests?|ci|\.ci)/)?([^/]*requirements[^/]*/)?[^/]*\.(txt|in|pip)")
_OTHER_PURPOSE = re.compile(r"doc|min|old|lint|bench|release|build|typ|mypy|py2", re.IGNORECASE)
# A line of tox's such as `lowest: Jinja2==2.4`. Its version is for only some runs, so only the name is taken.
_CONDITIONAL = re.compile(r"^[\w{},!. -]+: +([\w.-]+(?![\w.+:-])|).*", re.MULTILINE)
_PYTEST_SECTIONS = {"pytest.ini": "pytest", ".pytest.ini": "pytest", "tox.ini": "pytest", "setup.cfg": "tool:pytest"}


@dataclass(frozen=True)
class Declarations:
    """Those of the project in one folder of a tree."""

    tree: Tree
    folder: str = ""

    @property
    def is_package(self) -> bool:
        """Whether it says how to build it. A pyproject.toml may hold nothing but the settings of tools."""
        return bool(self._file("setup.py") or self._toml.keys() & {"build-system", "project"} or self._poetry)

    @property
    def about(self) -> About:
        fields = self._fields
        urls = _strings(
            [fields.get(key) for key in ("urls", "project_urls", "url", "repository", "homepage", "home-page")]
        )
        return About(
            name=next(_strings([fields.get(key) for key in ("name", "dist-name", "module")]), None),
            license=next(_strings(fields.get("license")), None),
            urls=tuple(url for text in urls for url in re.findall(r"https?://\S+", text)),
        )

    @property
    def pythons(self) -> SpecifierSet:
        """The range of Python versions that it declares."""
        given = [self._fields.get(key) for key in ("requires-python", "python_requires")]
        given.append(self._poetry.get("dependencies", {}).get("python"))
        with contextlib.suppress(InvalidSpecifier):
            return SpecifierSet(next(_strings(given), "").replace("^", ">="))
        return SpecifierSet()

    @property
    def dependencies(self) -> list[Requirement]:
        """What its code needs, as far as that can be told without building it."""
        listed = [self._fields.get(key) for key in ("dependencies", "install_requires") if not self._poetry]
        return requirements_in(
            [listed, _poetry_names(self._poetry.get("dependencies")), self._file("requirements.txt")]
        )

    @cached_property
    def optional(self) -> list[Requirement]:
        """Its extras, and the packages for its tests and tools. Those that look meant for tests come first."""
        tools = self._toml.get("tool", {})
        groups = [group.get("dependencies") for group in self._poetry.get("group", {}).values()]
        return requirements_in(
            [
                self._fields.get("tests_require"),
                list(self._requirement_files.values()),
                [self._fields.get(key) for key in ("optional-dependencies", "extras_require", "requires-extra")],
                [self._toml.get("dependency-groups"), self._ini("setup.cfg").get("options.extras_require")],
                [tools.get(name, {}).get("dev-dependencies") for name in ("uv", "pdm", "rye")],
                [settings.get("dependencies") for settings in tools.get("hatch", {}).get("envs", {}).values()],
                [_poetry_names(group) for group in (*groups, self._poetry.get("dev-dependencies"))],
                [_CONDITIONAL.sub(r"\1", part.get("deps", "")) for part in self._ini("tox.ini").values()],
                [_poetry_names(self._parsed("Pipfile").get(key)) for key in ("packages", "dev-packages")],
            ]
        )

    @property
    def locked(self) -> list[str]:
        """Each version that a lock or a file of requirements pins, as `name==version`."""
        locks = (self._parsed(name).get("package", ()) for name in ("uv.lock", "poetry.lock", "pdm.lock"))
        pins = [f"{package.get('name')}=={package.get('version')}" for lock in locks for package in lock]
        with contextlib.suppress(ValueError, AttributeError):
            sections = (json.loads(self._file("Pipfile.lock")).get(key, {}) for key in ("default", "develop"))
            pins += [name + entry.get("version", "") for section in sections for name, entry in section.items()]
        files = [text for path, text in self._requirement_files.items() if not _OTHER_PURPOSE.search(path)]
        exact = (each for each in requirements_in(pins or files) if re.fullmatch(r"==[^,*=]+", str(each.specifier)))
        return sorted({f"{canonicalize_name(each.name)}{each.specifier}" for each in exact})

    def local_projects(self) -> dict[str, str]:
        """The folder of each project in the repository, by its name. No registry is ever asked for these names."""
        folders = {posixpath.dirname(path) for path in self.tree if path.endswith(MANIFESTS) and is_code(path)}
        named = [
            (Declarations(self.tree, folder).about.name, folder) for folder in sorted(folders, key=len, reverse=True)
        ]
        sources = self._poetry.get("dependencies", {}) | self._toml.get("tool", {}).get("uv", {}).get("sources", {})
        for name, source in sources.items():
            if isinstance(source, dict) and "path" in source:
                named.append((name, posixpath.normpath(posixpath.join(self.folder, str(source["path"])))))
        return {canonicalize_name(name): folder or "." for name, folder in named if name}

    def pytest_settings(self, name: str) -> object:
        """What one of the folder's files tells pytest, or None."""
        if name in _PYTEST_SECTIONS:
            return self._ini(name).get(_PYTEST_SECTIONS[name]) or self._ini(name).get("pytest")
        if name == "pyproject.toml":
            return self._toml.get("tool", {}).get("pytest")
        return self._parsed(name).get("pytest") if name in ("pytest.toml", ".pytest.toml") else None

    @cached_property
    def _toml(self) -> dict[str, Any]:
        return self._parsed("pyproject.toml")

    @property
    def _poetry(self) -> dict[str, Any]:
        return dict(self._toml.get("tool", {}).get("poetry", {}))

    @cached_property
    def _fields(self) -> dict[str, Any]:
        """The project's metadata, from whichever file has it."""
        settings, flit = self._ini("setup.cfg"), self._toml.get("tool", {}).get("flit", {}).get("metadata", {})
        of_setuptools = (
            _setup_arguments(self._file("setup.py")) | settings.get("metadata", {}) | settings.get("options", {})
        )
        return dict(of_setuptools | self._poetry | flit | self._toml.get("project", {}))

    @cached_property
    def _requirement_files(self) -> dict[str, str]:
        inside = posixpath.join(self.folder, "")
        names = (path.removeprefix(inside) for path in self.tree if "requirements" in path and path.startswith(inside))
        ordered = sorted(filter(_REQUIREMENTS.fullmatch, names), key=lambda name: bool(_OTHER_PURPOSE.search(name)))
        return {name: self._file(name) for name in ordered}

    def _file(self, name: str) -> str:
        return text_of(self.tree.get(posixpath.join(self.folder, name)))

    def _parsed(self, name: str) -> dict[str, Any]:
        try:
            return tomllib.loads(self._file(name))
        except tomllib.TOMLDecodeError:
            return {}

    def _ini(self, name: str) -> dict[str, dict[str, str]]:
        parser = configparser.ConfigParser(interpolation=None, strict=False)
        with contextlib.suppress(configparser.Error):
            parser.read_string(self._file(name))
        return {section: dict(parser[section]) for section in parser.sections()}


def requirements_in(declared: Any) -> list[Requirement]:
    """The requirements in any text, lists and tables. Lines that are options or anything else are passed over."""
    found = []
    for line in (line for text in _strings(declared) for line in text.split("\n")):
        with contextlib.suppress(InvalidRequirement):
            found.append(Requirement(re.split(r" #| --hash|\\$", line)[0].strip()))
    return found


def _poetry_names(table: Any) -> list[str]:
    """The names in a table of dependencies whose versions have a syntax of their own. A lock has their versions."""
    entries = table.items() if isinstance(table, dict) else ()
    elsewhere = {name for name, entry in entries if isinstance(entry, dict) and entry.keys() & {"git", "url"}}
    return [name for name, _ in entries if name != "python" and name not in elsewhere]


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Iterable):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)


def _setup_arguments(source: str) -> dict[str, Any]:
    """The arguments of `setup()` that are literals, or names given to literals."""
    try:
        nodes = list(ast.walk(parse(source)))
    except (SyntaxError, ValueError):
        return {}
    named = {ast.unparse(node.targets[0]): node.value for node in nodes if isinstance(node, ast.Assign)}
    calls = (
        node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(("setup", "dict"))
    )
    arguments = {}
    for keyword in (keyword for call in calls for keyword in call.keywords if keyword.arg):
        with contextlib.suppress(ValueError, TypeError):
            arguments[keyword.arg or ""] = ast.literal_eval(named.get(ast.unparse(keyword.value), keyword.value))
    return arguments
