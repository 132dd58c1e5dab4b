"""What every ecosystem must do. To add a language, add a sample."""

from contextlib import closing
from dataclasses import dataclass, replace

import pytest

from compiled_projects import GO_FIX, GO_START, JAVA_FIX, JAVA_START, JAVA_TEST, RUST_FIX, RUST_START
from failmap.ecosystems.protocol import Environment, Pins, Request
from failmap.ecosystems.registry import ecosystem_of, known_ecosystems
from failmap.ecosystems.reports import Selection, files_of
from failmap.sandbox.local import LocalRunner
from failmap.trees.git import Repository
from failmap.trees.tree import Tree
from repositories import History
from support import needs_tools

DATE = "2024-06-03"


@dataclass(frozen=True)
class Sample:
    """A project whose `half` is wrong for odd numbers. `even` and `odd` name its two tests."""

    language: str
    start: dict[str, str]
    fix: dict[str, str]  # the repair, and the two tests
    even: str
    odd: str
    command: str | None = None  # for a language that has no runner of its own


PYTHON = Sample(
    "python",
    {"pyproject.toml": '[project]\nname = "calc"\nversion = "1"\n', "calc.py": "def half(n):\n    return n // 2\n"},
    {
        "calc.py": "def half(n):\n    return -(-n // 2)\n",
        "tests/test_calc.py": "from calc import half\n\n"
        "def test_even():\n    assert half(4) == 2\n\ndef test_odd():\n    assert half(3) == 2\n",
    },
    "tests/test_calc.py::test_even",
    "tests/test_calc.py::test_odd",
)
JAVASCRIPT = Sample(
    "javascript",
    {"package.json": '{"name": "calc"}', "calc.js": "exports.half = (n) => Math.floor(n / 2);\n"},
    {
        "calc.js": "exports.half = (n) => Math.ceil(n / 2);\n",
        "test/calc.js": 'const { equal } = require("node:assert/strict"), test = require("node:test");\n'
        'const { half } = require("../calc.js");\n'
        'test("even", () => equal(half(4), 2));\ntest("odd", () => equal(half(3), 2));\n',
    },
    "test/calc.js::even",
    "test/calc.js::odd",
)
SHELL = Sample(
    "sh",
    {"calc.sh": "half() { echo $(($1 / 2)); }\n"},
    {
        "calc.sh": "half() { echo $((($1 + 1) / 2)); }\n",
        "tests/run.sh": ". ./calc.sh\necho 1..2\n"
        'is() { [ "$2" = "$3" ] && echo "ok - $1" || printf "not ok - $1\\n# got: $2\\n# expected: $3\\n"; }\n'
        'is even "$(half 4)" 2\nis odd "$(half 3)" 2\n',
    },
    "even",
    "odd",
    command="sh tests/run.sh",
)
GO = Sample("go", GO_START, GO_FIX, "calc_test.go::TestEven", "calc_test.go::TestOdd")
RUST = Sample("rust", RUST_START, RUST_FIX, "src/lib.rs::tests::even", "src/lib.rs::tests::odd")
JAVA = Sample("java", JAVA_START, JAVA_FIX, f"{JAVA_TEST}::even", f"{JAVA_TEST}::odd")
SAMPLES = [
    pytest.param(PYTHON, id="python"),
    pytest.param(JAVASCRIPT, id="javascript", marks=needs_tools("node", "npm")),
    pytest.param(GO, id="go", marks=needs_tools("go")),
    pytest.param(RUST, id="rust", marks=needs_tools("cargo", "cc")),
    pytest.param(JAVA, id="java", marks=needs_tools("mvn", "javac")),
    pytest.param(SHELL, id="command", marks=needs_tools("sh")),
]


class Project:
    def __init__(self, sample, folder, runner):
        self.sample, self.runner, self.ecosystem = sample, runner, ecosystem_of(sample.language)
        history = History(folder)
        commits = history.commit("Start", sample.start), history.commit("Fix halves", sample.fix)
        self.before, self.repair = (Tree(Repository(str(folder)), commit) for commit in commits)
        self.failure = self.ecosystem.with_tests_of(self.before, self.repair)
        self.selection = next(self.ecosystem.selections(self.before, self.repair), ())
        code = tuple(filter(self.ecosystem.is_source, sample.start))
        request = Request(self.repair, DATE, code, tuple(files_of(self.selection)))
        request = replace(request, toolchain=next(iter(self.ecosystem.toolchains(request))))
        self.environment = replace(self.ecosystem.resolve(request, runner.machine), command=sample.command)

    def run(self, tree, tests=()):
        job = self.ecosystem.job(self.environment, tree, Selection(tests, seconds=10))
        [outcome] = self.runner.run([job])
        return {each.test: each for each in self.ecosystem.reports(self.environment, tree, tests, job, outcome)}


@pytest.fixture(scope="module", params=SAMPLES)
def project(request, tmp_path_factory, shared_cache):
    with closing(LocalRunner(1, store=shared_cache)) as runner:
        yield Project(request.param, tmp_path_factory.mktemp("contract") / "clone", runner)


def test_every_ecosystem_has_a_sample():
    assert {each.language for each in known_ecosystems()} <= {each.values[0].language for each in SAMPLES}


def test_the_environment_is_pinned_as_of_the_day_by_names_alone(project):
    pins = project.environment.pins
    assert (project.environment.language, pins.date) == (project.sample.language, DATE)
    project.ecosystem.check_pins(pins)
    assert "://" not in "".join(pins.lock.values())


def test_a_lock_that_is_not_its_own_is_refused(project):
    with pytest.raises(ValueError):
        project.ecosystem.check_pins(replace(project.environment.pins, lock={"../elsewhere": "--index-url x"}))


def test_the_failure_faces_the_repair_s_tests_and_fails_one_with_both_sides(project):
    reports, sample = project.run(project.failure), project.sample
    assert {test: report.status for test, report in reports.items()} == {sample.even: "passed", sample.odd: "failed"}
    assert (reports[sample.odd].actual, reports[sample.odd].expected) == ("1", "2")
    changed = project.failure.changed_paths(project.repair)
    assert changed and all(project.ecosystem.has_same_tests(project.failure, project.repair, path) for path in changed)


def test_the_tests_near_the_change_pass_on_the_repair(project):
    reports = project.run(project.repair, project.selection)
    assert reports[project.sample.odd].status == "passed"


def test_one_test_can_be_chosen_by_its_name_and_repeats_exactly(project):
    first, second = (project.run(project.failure, (project.sample.odd,)) for _ in range(2))
    assert list(first) == [project.sample.odd] and first == second


def test_the_printed_commands_name_nothing_of_this_machine(project, shared_cache):
    install, run = project.ecosystem.commands(project.environment, (project.sample.odd,))
    assert "TZ=UTC" in run and str(shared_cache) not in "".join([*install, run])


def test_a_language_with_no_ecosystem_needs_a_command():
    assert not ecosystem_of("zig").has_runner(Environment("zig", pins=Pins(DATE)))
