"""What Go, Rust and Java share: a driver in the job compiles the tests, runs them, and prints a result for each.

A test is named by its file, then its path within that file, as in `calc_test.go::TestHalf/odd`.
"""

import json
import posixpath
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

import msgspec

from failmap.ecosystems.command import Command
from failmap.ecosystems.compiled_driver import Removable, Result, opens
from failmap.ecosystems.protocol import Environment, Pins
from failmap.ecosystems.python.interpreters import find_python
from failmap.ecosystems.reports import Report, Selection, numbered
from failmap.ecosystems.runner_output import no_report, report_of, stable
from failmap.ecosystems.runner_reports import Entry
from failmap.ecosystems.tools import locate
from failmap.harness.embed import script
from failmap.model.problems import FailmapError, Problem
from failmap.sandbox.jobs import INSTALL_SECONDS, Job, Outcome
from failmap.sandbox.needs import Grant, Machine, MissingTool, Need
from failmap.sandbox.results import NoResult, Reason
from failmap.trees.definitions import parse
from failmap.trees.tree import Tree

if TYPE_CHECKING:
    from tree_sitter import Node

_POINTER = re.compile(r"\b0x[0-9a-f]{9,12}\b")


class Compiled(Command):
    """An `Ecosystem` for a repository's tree. A family that holds its files has no pins, and runs its `command`."""

    package: str  # the one that holds its `driver.py`
    ending: str  # of its source files
    build_files: re.Pattern[str]  # those that declare the environment

    def pinned_needs(self, pins: Pins, tree: Tree) -> tuple[Need, ...]:
        """The toolchain, and the dependencies."""
        raise NotImplementedError

    def removable(self, path: str, root: "Node") -> Iterable[Removable]:
        """The parts of a file that can be taken out without changing what the remaining tests do."""
        raise NotImplementedError

    def failure(self, result: Result) -> Entry:
        """Read why a test failed from what it printed."""
        raise NotImplementedError

    def needs(self, environment: Environment, tree: Tree) -> tuple[Need, ...]:
        own = self.pinned_needs(environment.pins, tree) if environment.pins else ()
        return (*super().needs(environment, tree), *own)

    def has_runner(self, environment: Environment) -> bool:
        return environment.pins is not None

    def job(self, environment: Environment, tree: Tree, selection: Selection) -> Job:
        if environment.command or not environment.pins:
            return super().job(environment, tree, selection)
        # Only the tests that were laid over a commit can be ahead of its code.
        laid_over = tree.read(sorted(filter(self.is_source, tree.changes)))
        settings = {
            "tests": selection.tests,
            "seconds": selection.seconds,
            "first_failure": selection.first_failure,
            "local": environment.pins.local,
            "removable": {
                path: list(self.removable(path, root)) for path, text in laid_over if (root := parse(path, text))
            },
        }
        files = {
            "tests.json": json.dumps(settings).encode(),
            "failmap/ecosystems/compiled_driver.py": script(__package__, "compiled_driver.py").encode(),
            "driver.py": script(self.package, "driver.py").encode(),
        }
        job = self.shell_job(environment, tree, selection, 'python3 -E -S "$HOME/driver.py"')
        needs = (*job.needs, _OwnPython())
        # The driver limits each test, and so can say which one hung.
        return replace(job, files=files, needs=needs, idle_seconds=job.wall_seconds, whole_output=False, results=())

    def reports(
        self, environment: Environment, tree: Tree, tests: tuple[str, ...], job: Job, outcome: Outcome
    ) -> list[Report]:
        if environment.command or not environment.pins:
            return super().reports(environment, tree, tests, job, outcome)
        try:
            results = msgspec.json.decode(outcome.output, type=list[Result])
        except msgspec.DecodeError:
            raise NoResult.from_end(outcome, job) if outcome.limit else no_report(outcome, tree) from None
        if results and all(result.status == "unbuilt" for result in results):
            hint = "Code that does not compile proves nothing. `failmap checkout` lets you try it."
            raise NoResult(f"does not compile: {stable(results[0].output)}", Reason.CRASHED, hint=hint)
        names = numbered([Report(stable(result.test), "passed") for result in results])
        is_chosen = _chooser(tests, {name.test for name in names})
        return [
            self._report(result._replace(test=name.test), tree)
            for name, result in zip(names, results, strict=True)
            if is_chosen(name.test, result.status in ("error", "unbuilt"))
        ]

    def runner_settings(self, tree: Tree, path: str) -> object:
        """Every version is built as the repair declares."""
        return tree.get(path) if tree.commit and self.build_files.fullmatch(path) else None

    def is_source(self, path: str) -> bool:
        return path.endswith(self.ending)

    def _report(self, result: Result, tree: Tree) -> Report:
        if result.status == "failed":
            return report_of(self.failure(result._replace(output=_POINTER.sub("0x…", result.output))), tree)
        if result.status == "unbuilt":
            return Report(result.test, "error", f"it does not compile: {stable(result.output)}")
        return Report(result.test, result.status, stable(result.output) or None)


def _chooser(tests: tuple[str, ...], reported: set[str]) -> Callable[[str, bool], bool]:
    """A test's own name selects that test alone, and any other name selects all that start with it."""
    wanted = set(tests)
    groups = wanted - reported

    def is_chosen(name: str, is_error: bool) -> bool:
        if not tests or name in wanted:
            return True
        return any(opens(group, name) or (is_error and opens(name, group)) for group in groups)

    return is_chosen


class _OwnPython(msgspec.Struct, frozen=True):
    """A `Need` of the interpreter on which the driver runs."""

    def provide(self, machine: Machine) -> Grant:
        python = find_python("{}.{}".format(*sys.version_info))
        return replace(python.grant, programs=(("python3", python.executable),), versions=())


def require_program(name: str, toolchain: str) -> str:
    """The name of a program that is on PATH. Raises MissingTool if it is not."""
    if sys.platform == "win32":
        raise MissingTool(Problem(f"the tool {name} cannot be run on Windows", "Use Linux or macOS."))
    if not locate(name):
        raise MissingTool(Problem(f"the tool {name} is not installed", f"Install {toolchain}, and put it on PATH."))
    return name


def run_install(machine: Machine, grant: Grant, line: str, *arguments: str, tree: Tree | None = None) -> Outcome:
    """Run a shell line that builds something, confined and offline. Raises FailmapError if it reaches a limit."""
    command = ("sh", "-c", line, "sh", *arguments)
    job = Job({}, command, {"LC_ALL": "C.UTF-8"}, INSTALL_SECONDS, INSTALL_SECONDS, tree=tree, needs=(grant,))
    outcome = machine.run_one(replace(job, large=True, loopback=True, whole_output=True))
    if outcome.limit:
        raise FailmapError(Problem(f"building its dependencies {NoResult.from_end(outcome, job)}"))
    return outcome


def folders_above(path: str) -> Iterator[str]:
    """The folders that hold a path, from the innermost to the tree's top, which is ""."""
    while path:
        path = path.rpartition("/")[0]
        yield path


def owners(tree: Tree, paths: Iterable[str], manifest: str) -> list[str]:
    """The innermost folder with a manifest above each of the paths, without repeats."""
    found = ((each for each in folders_above(path) if posixpath.join(each, manifest) in tree) for path in paths)
    return list(dict.fromkeys(folder for above in found if (folder := next(above, None)) is not None))


def lines_of(node: "Node", test: str = "") -> Removable:
    return Removable(node.start_point.row + 1, node.end_point.row + 1, test)


def text_in(node: "Node | None") -> str:
    return (node.text or b"").decode() if node else ""


def check_lines(pins: Pins, patterns: dict[str, str]) -> None:
    """Raise ValueError unless each line of each lock file matches that file's pattern."""
    for name, text in pins.lock.items():
        if name not in patterns:
            raise ValueError(f"this environment is pinned by {' and '.join(patterns)}, and has no use for {name}")
        for line in text.splitlines():
            if not re.fullmatch(patterns[name], line, re.ASCII):
                raise ValueError(f"{name} may hold only names, versions and hashes, and has {line[:80]!r}")
