"""Python, whose tests pytest runs."""

import json
import posixpath
import re
import shlex
from collections.abc import Iterable, Iterator
from dataclasses import replace

from failmap.ecosystems.command import Command
from failmap.ecosystems.inputs import Inputs
from failmap.ecosystems.protocol import LOCK_FOLDER, About, Environment, Pins, Request
from failmap.ecosystems.python.declarations import Declarations
from failmap.ecosystems.python.interpreters import pythons_for
from failmap.ecosystems.python.local_projects import LocalProject
from failmap.ecosystems.python.packages import (
    LOCK,
    VENV,
    NamedPackages,
    PinnedPackages,
    parse_requirement,
    pinned_versions,
)
from failmap.ecosystems.python.pytest_runs import read_run
from failmap.ecosystems.python.resolving import Resolution, project_of
from failmap.ecosystems.reports import Report, Selection, failing_to_load, files_of, numbered
from failmap.harness.embed import script, script_as_driver
from failmap.model.decoding import text_of
from failmap.sandbox.jobs import TREE, Job, Outcome
from failmap.sandbox.needs import Machine, Need
from failmap.trees.definitions import definitions
from failmap.trees.paths import is_test
from failmap.trees.tree import Tree

CPU_SECONDS = 300  # for a whole run; the driver limits each test
SLOWDOWN = 5  # of a test that is watched as it runs alone
NEIGHBOURS = 4  # on each side of a changed test

_COMPILED = re.compile(r"\.(c|cc|cpp|cxx|pyx|rs)$")
_TESTS = re.compile(rb"^\s*(async )?def test|^class \w*Test|^class .*\(.*Test", re.MULTILINE)


class Python(Command):
    """An `Ecosystem`. A family that holds its files runs on failmap's own interpreter, from a warm server."""

    runs_tests_alone = True

    @property
    def inputs(self) -> Inputs:
        from failmap.ecosystems.python.inputs import PythonInputs  # slow to import, and only for grading

        return PythonInputs(self)

    def needs(self, environment: Environment, tree: Tree) -> tuple[Need, ...]:
        tools, pins = super().needs(environment, tree), environment.pins
        if not pins:
            return tools if environment.command else (NamedPackages(environment.requires),)
        local = (LocalProject.of(pins.toolchain, pins.date, pins.version, folder, tree) for folder in pins.local)
        return (*local, PinnedPackages(pins.toolchain, pins.lock.get(LOCK, ""), pins.date), *tools)

    def has_runner(self, environment: Environment) -> bool:
        return True

    def job(self, environment: Environment, tree: Tree, selection: Selection) -> Job:
        if environment.command:
            return super().job(environment, tree, selection)
        settings = {
            "tests": selection.tests,
            "path": environment.path,
            "installed": environment.pins is not None,
            "seconds": selection.seconds * (SLOWDOWN if selection.alone else 1),
            "first_failure": selection.first_failure,
            "alone": selection.alone,
            "tolerate_imports": selection.tolerate_imports,
            "helpers": _helper_modules(tree, selection.tests) if environment.pins else [],
        }
        driver = script_as_driver("run_tests", script(__package__, "pytest_driver.py"))
        # The empty pytest.ini above the tree keeps pytest from looking for settings outside the scratch folder.
        files = {"run_tests.py": f"\n{driver}\n\nrun_tests()\n".encode(), "pytest.ini": b""}
        files["tests.json"] = json.dumps(settings).encode()
        if environment.pins:
            job = self.shell_job(environment, tree, selection, 'python "$HOME/run_tests.py"')
            if selection.built_like is not None and not any(map(_COMPILED.search, (*selection.built_like, *tree))):
                job = replace(job, needs=self.needs(environment, selection.built_like))  # it is editable
            return replace(job, files=files, idle_seconds=10 * CPU_SECONDS, whole_output=False, results=())
        return Job(
            files=files,
            tree=tree,
            command=("python", "run_tests.py"),
            cpu_seconds=CPU_SECONDS,
            idle_seconds=10 * CPU_SECONDS,
            needs=self.needs(environment, tree),
            loopback=True,
            large=bool(environment.requires),
            driver=driver,
            warm_up=script(__package__, "pytest_warm_up.py"),
        )

    def shell(self, environment: Environment, tree: Tree, line: str) -> Job:
        if environment.path:
            roots = ":".join(f'"$HOME"/{shlex.quote(posixpath.join(TREE, root))}' for root in environment.path)
            line = f"{{ export PYTHONPATH={roots}; {line}\n}}"
        job = super().shell(environment, tree, line)
        if environment.pins or environment.command:
            return job
        # Only a Python job has failmap's own interpreter on its PATH.
        start = b"import os, sys\nos.execvp(sys.argv[1], sys.argv[1:])\n"
        command, large = ("python", ".start.py", *job.command), bool(environment.requires)
        return replace(job, files={".start.py": start}, command=command, large=large)

    def reports(
        self, environment: Environment, tree: Tree, tests: tuple[str, ...], job: Job, outcome: Outcome
    ) -> list[Report]:
        if environment.command:
            return super().reports(environment, tree, tests, job, outcome)
        reports = numbered(read_run(tree, job, outcome))
        return failing_to_load(reports, tests) if environment.pins else reports

    def commands(self, environment: Environment, tests: tuple[str, ...]) -> tuple[list[str], str]:
        pins = environment.pins
        if environment.command and not pins:
            return super().commands(environment, tests)
        pip = f".{VENV}/bin/python -m pip install"
        install = [f"python{pins.toolchain if pins else 3} -m venv .{VENV}"]
        if pins:
            version = f"SETUPTOOLS_SCM_PRETEND_VERSION={pins.version or '0.0.0'} "
            install += [f"{pip} --upgrade pip wheel", f"{pip} --no-deps -r {LOCK_FOLDER}/{LOCK}"]
            install += [
                f"{version}{pip} --no-deps -e {shlex.quote(posixpath.join('.', folder))}" for folder in pins.local
            ]
            tests = tuple(posixpath.relpath(test, pins.folder) if pins.folder else test for test in tests)
        else:
            install.append(f"{pip} {shlex.join(['pytest', *environment.requires])}")
        settings = ["PYTHONHASHSEED=0", "PYTHONUTF8=1", f'PATH="$PWD/.{VENV}/bin:$PATH"']
        if roots := [root for root in map(posixpath.normpath, environment.path) if root != "."]:
            settings.append("PYTHONPATH=" + ":".join(f'"$PWD"/{shlex.quote(root)}' for root in roots))
        return install, self.by_hand(
            environment, environment.command or shlex.join(["python", "-m", "pytest", *tests]), *settings
        )

    def check_requirement(self, text: str) -> None:
        parse_requirement(text)

    def check_pins(self, pins: Pins) -> None:
        if not re.fullmatch(r"3\.\d{1,2}", pins.toolchain):
            raise ValueError(f'"{pins.toolchain}" is not a version of Python such as 3.9')
        if list(pins.lock) != [LOCK]:
            raise ValueError(f"a Python environment is pinned by {LOCK}, and by no other file")
        pinned_versions(pins.lock[LOCK])

    def packages(self, environment: Environment, tree: Tree) -> dict[str, str]:
        return pinned_versions(environment.pins.lock[LOCK]) if environment.pins else {}

    def runner_settings(self, tree: Tree, path: str) -> object:
        folder, name = posixpath.split(path)
        return Declarations(tree, folder).pytest_settings(name) or None

    def is_source(self, path: str) -> bool:
        return path.endswith((".py", ".pyx", ".pxd", ".c", ".cpp", ".h"))  # extensions are built with the project

    def holds_tests(self, path: str, content: bytes) -> bool:
        module = posixpath.basename(path.removesuffix("/__init__.py")).lower()
        return path.endswith(".py") and module != "conftest.py" and "test" in module and bool(_TESTS.search(content))

    def about(self, tree: Tree) -> About:
        return Declarations(tree).about

    def selections(self, before: Tree, after: Tree) -> Iterator[tuple[str, ...]]:
        """The changed test functions and their neighbours come first, since a whole file can take minutes."""
        files = self.test_files(after, before.changed_paths(after))
        if near := [f"{path}::*::{name}" for path in files for name in _near_change(path, before, after)]:
            yield tuple(near)
        yield from super().selections(before, after)

    def toolchains(self, request: Request) -> Iterable[str]:
        return pythons_for(request.date, project_of(request).pythons)

    def resolve(self, request: Request, machine: Machine) -> Environment:
        pins = Resolution(request, machine).pins()
        source = posixpath.join(pins.folder, "src")
        has_source = not pins.local and any(path.startswith(f"{source}/") for path in request.code)
        return Environment(self.language, path=(source,) if has_source else (), pins=pins)


def _helper_modules(tree: Tree, tests: tuple[str, ...]) -> list[str]:
    """Each name by which the tests might import a helper that is in their folder, or in one above it."""
    files = files_of(tests)
    folders = {file[:end] for file in files for end, character in enumerate(file) if character == "/"}
    near = (path for path in tree if path.rpartition("/")[0] in folders and path.endswith(".py") and is_test(path))
    helpers = [path[:-3].split("/") for path in near if not re.search(r"/(test_|conftest|__init__)[^/]*$", path)]
    return sorted({".".join(parts[start:]) for parts in helpers for start in range(len(parts))})


def _near_change(path: str, before: Tree, after: Tree) -> list[str]:
    """The names of a file's new or changed test functions, and of those around them."""
    old, new = (_test_functions(path, tree) for tree in (before, after))
    centres = [index for index, name in enumerate(new) if old.get(name) != new[name]]
    near = (name for index, name in enumerate(new) if any(abs(index - centre) <= NEIGHBOURS for centre in centres))
    return list(dict.fromkeys(name.rpartition(".")[2] for name in near))


def _test_functions(path: str, tree: Tree) -> dict[str, list[str]]:
    content = tree.get(path, b"")
    lines = text_of(content).split("\n")
    tests = (found for found in definitions(path, content) if found.name.rpartition(".")[2].startswith("test"))
    return {found.name: lines[found.first_line - 1 : found.last_line] for found in tests if found.is_function}
