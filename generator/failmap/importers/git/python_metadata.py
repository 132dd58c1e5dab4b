"""What a Python repository declares: its name, its packages, and its settings for pytest. None of its code is run."""

import ast
import configparser
import contextlib
import re
import tomllib
from dataclasses import dataclass
from typing import Any

from packaging.requirements import InvalidRequirement, Requirement

from failmap.importers.git.ecosystem import Metadata, strings_in
from failmap.model.archive import Files
from failmap.model.decoding import text_of
from failmap.trees.definitions import python_module

DECLARING_FILE = re.compile(
    r"pyproject\.toml|setup\.(py|cfg)|tox\.ini|\.?pytest\.(ini|toml)|(tests?/|requirements/)?[^/]*requirements[^/]*\.(txt|in)"
    r"|requirements/[^/]*\.txt|(src/)?\w+/__(about|version)__\.py"
)

# Others, such as `addopts`, mostly ask for plugins that a family does not need.
_PYTEST_SETTINGS = (
    *("python_files", "python_classes", "python_functions", "markers", "filterwarnings", "usefixtures"),
    *("doctest_optionflags", "xfail_strict"),
    *("asyncio_mode", "asyncio_default_fixture_loop_scope", "asyncio_default_test_loop_scope"),
)


@dataclass(frozen=True)
class Declared:
    metadata: Metadata
    version: str
    needed: list[Requirement]  # to run the code
    optional: list[Requirement]  # extras, and packages for tests and tools
    pytest_ini: bytes  # the settings that decide what tests do; empty if there are none


def read_declared(files: Files) -> Declared:
    """`files` are those of the repository that match DECLARING_FILE."""
    toml, cfg, setup = _toml(files.get("pyproject.toml")), _ini(files.get("setup.cfg")), _setup_arguments(files)
    tools = toml.get("tool", {})
    poetry = tools.get("poetry", {})
    about = (
        _dunders(files)
        | setup
        | cfg.get("metadata", {})
        | poetry
        | tools.get("flit", {}).get("metadata", {})
        | toml.get("project", {})
    )
    needed = [setup.get("install_requires"), cfg.get("options", {}).get("install_requires")]
    needed.append([name for name in poetry.get("dependencies", ()) if name != "python"] or about.get("dependencies"))
    optional = [
        *(about.get(key) for key in ("optional-dependencies", "extras_require", "tests_require")),
        cfg.get("options.extras_require"),
        toml.get("dependency-groups"),
        [list(group.get("dependencies", ())) for group in poetry.get("group", {}).values()],
        list(poetry.get("dev-dependencies", ())),
        [section.get("deps") for section in _ini(files.get("tox.ini")).values()],
        [text_of(content) for path, content in files.items() if "requirements" in path],
    ]
    urls = strings_in(
        [about.get(key) for key in ("urls", "project_urls", "url", "repository", "homepage", "home-page")]
    )
    metadata = Metadata(
        name=next(strings_in([about.get("name"), about.get("dist-name"), about.get("module")]), None),
        license=next(strings_in(about.get("license")), None),
        urls=tuple(url for text in urls for url in re.findall(r"https?://\S+", text)),
    )
    version = next((text for text in strings_in(about.get("version")) if text[:1].isdigit()), "0.0.0")
    return Declared(metadata, version, _requirements(needed), _requirements(optional), _pytest_ini(files, tools))


def _pytest_ini(files: Files, tools: dict[str, Any]) -> bytes:
    candidates = [
        _toml(files.get("pytest.toml")).get("pytest"),
        _ini(files.get("pytest.ini") or files.get(".pytest.ini")).get("pytest"),
        tools.get("pytest", {}).get("ini_options") or tools.get("pytest"),
        _ini(files.get("tox.ini")).get("pytest"),
        _ini(files.get("setup.cfg")).get("tool:pytest"),
    ]
    settings = next(filter(None, candidates), {})
    lines = [
        f"{key} =" + "".join(f"\n    {line}" for line in _lines(settings[key]))
        for key in _PYTEST_SETTINGS
        if key in settings
    ]
    if mode := re.search(r"--import-mode[= ](\w+)", " ".join(strings_in(settings.get("addopts")))):
        lines.append(f"addopts = --import-mode={mode[1]}")
    return "\n".join(["[pytest]", *lines, ""]).encode() if lines else b""


def _lines(value: Any) -> list[str]:
    return [line.strip() for text in strings_in(value) for line in text.split("\n") if line.strip()] or [str(value)]


def _requirements(declarations: Any) -> list[Requirement]:
    """Those that come from the registry and apply to this interpreter."""
    found = []
    for line in (line for text in strings_in(declarations) for line in text.split("\n")):
        with contextlib.suppress(InvalidRequirement):
            requirement = Requirement(line.partition(" #")[0].strip().removesuffix("\\"))
            if not requirement.url and (not requirement.marker or requirement.marker.evaluate({"extra": ""})):
                requirement.marker = None
                found.append(requirement)
    return found


def _toml(content: bytes | None) -> dict[str, Any]:
    try:
        return tomllib.loads(text_of(content))
    except tomllib.TOMLDecodeError:
        return {}


def _ini(content: bytes | None) -> dict[str, dict[str, str]]:
    parser = configparser.ConfigParser(interpolation=None, strict=False)
    with contextlib.suppress(configparser.Error):
        parser.read_string(text_of(content))
    return {name: dict(parser[name]) for name in parser.sections()}


def _dunders(files: Files) -> dict[str, str]:
    """Some packages keep their name and address in `__about__.py` or `__version__.py`, for setup.py to read."""
    text = "".join(text_of(content) for path, content in files.items() if path.endswith("__.py"))
    return {
        key.replace("title", "name"): value
        for key, value in re.findall(r"""(?m)^__(title|url)__ = ['"](.*)['"]""", text)
    }


def _setup_arguments(files: Files) -> dict[str, Any]:
    """The arguments of `setup()` that are literals, or names given to literals."""
    nodes = list(ast.walk(python_module(files.get("setup.py", b"")) or ast.Module([], [])))
    named = {ast.unparse(node.targets[0]): node.value for node in nodes if isinstance(node, ast.Assign)}
    calls = (node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("setup"))
    arguments = {}
    for keyword in (keyword for call in calls for keyword in call.keywords if keyword.arg):
        with contextlib.suppress(ValueError, TypeError):
            arguments[keyword.arg or ""] = ast.literal_eval(named.get(ast.unparse(keyword.value), keyword.value))
    return arguments
