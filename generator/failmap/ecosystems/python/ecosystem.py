"""Python projects, whose tests pytest runs."""

import ast
import json
import posixpath
import shlex
from dataclasses import dataclass

import msgspec

from failmap.ecosystems.protocol import Environment
from failmap.ecosystems.reports import Report, Selection, Status
from failmap.ecosystems.test_sources import statement_at, statement_text
from failmap.forms.single_file.watch import SLOWDOWN
from failmap.harness.embed import script, script_as_driver
from failmap.model.archive import Files
from failmap.sandbox.jobs import Job, Outcome, Requirements
from failmap.sandbox.results import NoResult, Reason, read_json
from failmap.trees.diffs import under

CPU_SECONDS = 300  # for a whole run; the driver limits each test
_DRIVER = script_as_driver("run_tests", script("failmap.ecosystems.python", "pytest_driver.py"))
_PROGRAM = f"\n{_DRIVER}\n\nrun_tests()\n".encode()
_WARM_UP = script("failmap.ecosystems.python", "pytest_warm_up.py")


@dataclass(frozen=True)
class _Row:
    """What the driver says of one test."""

    test: str
    status: Status
    message: str | None = None
    exception: str | None = None
    statement: str | None = None
    sides: tuple[str, str] | None = None
    from_assert: bool = False  # the sides are those of the last comparison that failed in an `assert`
    raised_at: tuple[str, int] = ("", 0)
    decided_at: tuple[str, int] = ("", 0)
    missing: str | None = None
    refused: str | None = None


@dataclass(frozen=True)
class _Printed:
    code: int  # pytest's exit code, if it ended in an unusual way
    rows: list[_Row]


class Pytest:
    """A `ProjectRunner`."""

    can_run_alone = True

    def job(self, environment: Environment, tree: Files, selection: Selection) -> Job:
        settings = {
            "tests": selection.tests,
            "path": environment.path,
            "seconds": selection.seconds * (SLOWDOWN if selection.alone else 1),
            "first_failure": selection.first_failure,
            "alone": selection.alone,
        }
        # The empty pytest.ini above the tree keeps pytest from looking for settings outside the scratch folder.
        own = {"run_tests.py": _PROGRAM, "tests.json": json.dumps(settings).encode(), "pytest.ini": b""}
        return Job(
            files=own | under(tree, "tree"),
            command=("python", "run_tests.py"),
            cpu_seconds=CPU_SECONDS,
            idle_seconds=10 * CPU_SECONDS,
            requires=Requirements("pypi", environment.requires),
            driver=_DRIVER,
            warm_up=_WARM_UP,
        )

    def reports(
        self, environment: Environment, tree: Files, tests: tuple[str, ...], job: Job, outcome: Outcome
    ) -> list[Report]:
        try:
            printed = msgspec.convert(read_json(outcome, job, wrapping=4), _Printed)
        except msgspec.ValidationError:
            raise NoResult("wrote over the results of its tests") from None
        if printed.code and not any(row.status == "error" for row in printed.rows):
            raise _not_started(printed.code, outcome.errors)
        return [_report(row, tree) for row in printed.rows]

    def commands(self, environment: Environment, tests: tuple[str, ...]) -> tuple[list[str], str]:
        install = [shlex.join(["python3", "-m", "pip", "install", "pytest", *environment.requires])]
        roots = [root for root in map(posixpath.normpath, environment.path) if root != "."]
        search_path = f"PYTHONPATH={shlex.quote(':'.join(roots))} " if roots else ""
        return install if environment.requires else [], search_path + shlex.join(["python3", "-m", "pytest", *tests])


def _report(row: _Row, tree: Files) -> Report:
    (file, line), (test_file, test_line) = row.raised_at, row.decided_at
    sides = row.sides
    if sides and row.from_assert:
        # In `assert a == b or c`, or in a plain `raise AssertionError`, that comparison decided nothing.
        node = statement_at(tree.get(file, b""), line)
        sides = sides if isinstance(node, ast.Assert) and isinstance(node.test, ast.Compare) else None
    left, right = sides or (None, None)
    statement = row.statement or statement_text(tree.get(test_file, b""), test_line)
    return Report(
        row.test, row.status, row.message, statement, left, right, row.exception, file, line, row.missing, row.refused
    )


def _not_started(code: int, errors: str) -> NoResult:
    """pytest explains itself on its error stream when its options, its test IDs or a conftest.py are wrong."""
    lines = [
        line.strip().removeprefix("E").strip() if line.startswith("E ") else line.strip()
        for line in errors.splitlines()
    ]
    said = [line.replace("tree/", "") for line in lines if "error" in line.lower()]
    why = said[-1] if said else f"pytest ended with {f'the signal {-code}' if code < 0 else f'exit code {code}'}"
    hint = "Check `tests`, `path` and `requires`, and pytest's settings. `failmap checkout` lets you try by hand."
    return NoResult(f"could not run its tests: {why[:400]}", Reason.CRASHED, hint=hint)
