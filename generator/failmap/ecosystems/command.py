"""The ecosystem of a plain command: a shell line that runs the tests, and reports in JUnit XML or TAP.

The other ecosystems start from this one, and replace what their language does differently.
"""

import posixpath
import shlex
from collections.abc import Iterable, Iterator, Sequence

from failmap.ecosystems.inputs import Inputs
from failmap.ecosystems.protocol import About, Environment, Pins, Request
from failmap.ecosystems.reports import Report, Selection, selected
from failmap.ecosystems.tools import Tool
from failmap.sandbox.jobs import TREE, Job, Outcome, describe_end
from failmap.sandbox.needs import Machine, Need
from failmap.sandbox.results import NoResult, Reason
from failmap.trees.paths import is_test
from failmap.trees.tree import Tree

REPORT = "report.xml"
STARTING_SECONDS = 20  # of CPU time for compiling and starting. A whole run also gets ten times the time for one test.
BUILDING_SECONDS = 600  # the same, for a whole repository

_MOST_USERS = 20  # files of tests that are run because they mention a changed file
_SHELL = f'export FAILMAP_REPORT="$PWD/{REPORT}"; cd "$1" && eval "$2"'


class Command:
    """An `Ecosystem`."""

    runs_tests_alone = False
    has_tests_in_code = False

    def __init__(self, language: str) -> None:
        self.language = language

    @property
    def inputs(self) -> Inputs | None:
        return None

    def needs(self, environment: Environment, tree: Tree) -> tuple[Need, ...]:
        """The tools and packages of a job."""
        return tuple(map(Tool, environment.tools))

    def has_runner(self, environment: Environment) -> bool:
        return False

    def job(self, environment: Environment, tree: Tree, selection: Selection) -> Job:
        return self.shell_job(environment, tree, selection, environment.command or "false")

    def shell(self, environment: Environment, tree: Tree, line: str) -> Job:
        return self.shell_job(environment, tree, Selection(), line)

    def shell_job(self, environment: Environment, tree: Tree, selection: Selection, line: str) -> Job:
        """A job that runs the environment's setup and then a shell line, in the project's folder."""
        pins = environment.pins
        if pins and pins.setup:
            line = f"({pins.setup}\n) >&2 && {line}"
        return Job(
            files={},
            tree=tree,
            command=("sh", "-c", _SHELL, "sh", posixpath.join(TREE, pins.folder if pins else ""), line),
            environment={"NO_COLOR": "1", **({"LC_ALL": "C.UTF-8"} if pins else {})},
            cpu_seconds=(BUILDING_SECONDS if pins else STARTING_SECONDS) + 10 * selection.seconds,
            idle_seconds=5 * selection.seconds,
            needs=self.needs(environment, tree),
            loopback=True,
            large=pins is not None,
            whole_output=True,
            results=(REPORT,),
        )

    def reports(
        self, environment: Environment, tree: Tree, tests: tuple[str, ...], job: Job, outcome: Outcome
    ) -> list[Report]:
        if outcome.limit:
            hint = (
                "Only the runner can say which test that was. Give it a time limit for each test, or raise `seconds`."
            )
            raise NoResult(describe_end(outcome, job), Reason.TIME, hint=hint)
        return self.choose(environment, self.read_reports(environment, tree, outcome), tests)

    def choose(self, environment: Environment, reports: list[Report], tests: tuple[str, ...]) -> list[Report]:
        """Keep the reports of the selected tests, sorted by file, since files run in any order."""
        reports = sorted(reports, key=lambda report: report.test.partition("::")[0] if "::" in report.test else "")
        return selected(reports, tests, strict=environment.pins is None)

    def read_reports(self, environment: Environment, tree: Tree, outcome: Outcome) -> list[Report]:
        """Every test that a finished run reported. Raises NoResult if the run failed as a whole."""
        from failmap.ecosystems.runner_output import read_output  # slow to import, and seldom needed

        return read_output(outcome, outcome.results.get(REPORT), tree)

    def commands(self, environment: Environment, tests: tuple[str, ...]) -> tuple[list[str], str]:
        return [], self.by_hand(environment, environment.command or "")

    def by_hand(self, environment: Environment, line: str, *settings: str) -> str:
        """A test command as a person runs it at the top of the tree, with these variables set."""
        pins = environment.pins or Pins("")
        report = ["FAILMAP_REPORT=/dev/stdout"] if "FAILMAP_REPORT" in line else []
        locale = "C.UTF-8" if environment.pins else "C"
        steps = [" ".join([f"export LC_ALL={locale} TZ=UTC", *settings, *report])]
        steps += [f"cd {shlex.quote(pins.folder)}"] if pins.folder else []
        steps += [f"({pins.setup})"] if pins.setup else []
        return " && ".join([*steps, line])

    def check_requirement(self, text: str) -> None:
        raise ValueError(f"packages cannot be installed by name for {self.language}")

    def check_pins(self, pins: Pins) -> None:
        if pins.lock:
            raise ValueError(f"{self.language} has no use for {', '.join(pins.lock)}")

    def packages(self, environment: Environment, tree: Tree) -> dict[str, str]:
        return {}

    def runner_settings(self, tree: Tree, path: str) -> object:
        return None

    def with_tests_of(self, tree: Tree, repair: Tree) -> Tree:
        return tree.taking(
            repair, [path for path in tree.changed_paths(repair) if not self.has_same_tests(tree, repair, path)]
        )

    def has_same_tests(self, tree: Tree, other: Tree, path: str) -> bool:
        return not is_test(path) and self.runner_settings(tree, path) == self.runner_settings(other, path)

    def is_source(self, path: str) -> bool:
        return False

    def holds_tests(self, path: str, content: bytes) -> bool:
        """Whether the runner would find tests in one of the tests' source files, which may be a mere helper."""
        return True

    def about(self, tree: Tree) -> About:
        return About()

    def selections(self, before: Tree, after: Tree) -> Iterator[tuple[str, ...]]:
        """The changed files of tests, and then those that mention another changed file, or its folder."""
        changed = [path for path in before.changed_paths(after) if path in after]
        if own := self.test_files(after, changed):
            yield tuple(own)
        helpers = [path for path in changed if is_test(path) and path not in own]
        used = helpers or ([] if own else list(filter(self.is_source, changed)))
        if not used:
            return
        others = self.test_files(after, [path for path in after if path not in own])
        # Search for each file's own name first, and then for the folders that hold it.
        names = [[posixpath.splitext(part)[0].encode() for part in reversed(path.split("/"))] for path in used]
        for depth in range(max(map(len, names))):
            words = {parts[depth] for parts in names if depth < len(parts)}
            if users := [path for path, content in others.items() if any(word in content for word in words)]:
                users.sort(key=lambda path: not any(word in path.encode(errors="replace") for word in words))
                yield tuple(users[:_MOST_USERS])
                return
        yield tuple(others)[:_MOST_USERS]

    def test_files(self, tree: Tree, paths: list[str]) -> dict[str, bytes]:
        candidates = (path for path in paths if is_test(path) and self.is_source(path))
        return {path: content for path, content in tree.read(candidates) if self.holds_tests(path, content)}

    def toolchains(self, request: Request) -> Iterable[str]:
        return [""]

    def resolve(self, request: Request, machine: Machine) -> Environment:
        return Environment(self.language, pins=Pins(request.date))

    def build_step(self, environment: Environment, tree: Tree) -> str:
        return ""


def nearest_folder(tree: Tree, paths: Sequence[str], manifests: Sequence[str]) -> str:
    """The innermost folder that holds all the paths and has one of the manifests. It is empty for the tree's top."""
    folder = posixpath.commonpath([posixpath.dirname(path) for path in paths]) if paths else ""
    while folder and (is_test(f"{folder}/x") or not any(f"{folder}/{name}" in tree for name in manifests)):
        folder = posixpath.dirname(folder)
    return folder
