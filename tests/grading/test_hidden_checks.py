"""Hidden checks, and the rule that tells a slow answer from one that stalls."""

import json

import pytest

from failmap.archive.archive import open_archive
from failmap.forms.function.calls import Calls
from failmap.forms.loading import load_family
from failmap.forms.oracles.hidden import HiddenChecks
from failmap.grading.grader import Grader
from failmap.model.archive import Check
from support import CONFINED, write_family

# Half of the counts are near the written ones, and half are far beyond a loop's reach.
ORACLE = """\
def expected(count, size):
    return -(-count // size)

def inputs(rng):
    return [rng.randint(0, 10**12 if rng.random() < 0.5 else 30), rng.randint(1, 12)]
"""
RIGHT = "return -(-count // size)"
TABLE = "{(11, 10): 2, (20, 10): 2, (0, 5): 0, (1, 5): 1}"
KNOWN = ["1 / size", f"if (count, size) in {TABLE}: {RIGHT}"]
BURN = ["end = time.process_time() + 0.004", "while time.process_time() < end: pass"]


def function(*lines):
    return "import time\ndef solve(count, size):\n" + "".join(f"    {line}\n" for line in lines)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("hidden")
    write_family(home / "cases", extra="seconds: 0.1\n", files={"oracle.py": ORACLE})
    write_family(home / "cases", "paging/no-oracle", 201)
    return home


def open_grader(home, **options):
    return Grader(home / "cases", cache=home / "cache", unconfined=not CONFINED, **options)


@pytest.fixture(scope="module")
def grade(home):
    with open_grader(home) as grader:
        yield lambda *lines, task="FA-101": grader.grade([(task, function(*lines))])[0]


def test_a_right_answer_passes_them_all(grade):
    result = grade("return (count + size - 1) // size")
    assert (result["verdict"], result["share_passed"], result["hidden_checks"]) == ("pass", 1, 200)
    assert not result.keys() & {"hidden_checks_skipped", "why_no_hidden_checks"}


def test_failing_only_those_is_overfit_with_the_smallest_input(grade):
    result = grade("return -(-count // size) + (size == 7)")
    assert (result["verdict"], result["case"], result["args"][1]) == ("overfit", None, 7)
    assert result["args"][0] < 10 and result["actual"] == result["expected"] + 1
    assert 0.8 < result["share_passed"] < 1


def test_a_written_check_is_reported_before_any_hidden_one(grade):
    result = grade("return 7 + 0 // size")
    assert (result["verdict"], result["check"]) == ("wrong", "remainder") and 0 < result["share_passed"] < 0.2


def test_a_family_with_none_says_so(grade):
    result = grade(RIGHT, task="FA-201")
    assert (result["passed"], result["hidden_checks"]) == (True, 0) and "no oracle.py" in result["why_no_hidden_checks"]


def test_draws_and_the_seed_choose_them(home):
    def failing_input(**options):
        with open_grader(home, **options) as grader:
            [result] = grader.grade([("FA-101", function("return -(-count // size) * (count < 1000)"))])
        return result.get("args"), result["hidden_checks"]

    assert failing_input(draws=0) == (None, 0)
    assert failing_input(draws=30, seed=1) == failing_input(draws=30, seed=1) != failing_input(draws=30, seed=2)


SLOW = {
    "counts up": ["1 / size", "pages = 0", "while pages * size < count: pages += 1", "return pages"],
    "loops in C": ["1 / size", "return sum(map(bool, range(1, count + 1, size)))"],
    "lists everything": ["1 / size", "return len(list(range(0, count, size)))"],
    "recurses": ["1 / size", "return 0 if count <= 0 else 1 + solve(count - size, size)"],
    "takes long on every call": [*BURN, RIGHT],
    "sleeps on every call": ["time.sleep(0.01)", RIGHT],
}


@pytest.mark.parametrize("name", SLOW)
def test_a_right_but_slow_answer_passes(grade, name):
    result = grade(*SLOW[name])
    assert (result["verdict"], result["share_passed"]) == ("pass", 1)
    # About half of the inputs are small, and an answer that is slow on every call can finish them all.
    assert result.get("hidden_checks_skipped", 0) in ([0] if "every call" in name else range(1, 130))


@pytest.mark.parametrize(
    "lines",
    [
        [*BURN, "return -(-count // size) + (count > 10**12 - 10**11)"],
        ["while count > 30 and size > 1: pass", "return -(-count // size) + (count > 10**11)"],
    ],
    ids=["slow on every call", "quick on some large inputs"],
)
def test_a_slow_answer_faces_every_check_that_it_can_finish(grade, lines):
    result = grade(*lines)
    assert result["verdict"] == "overfit" and result["actual"] == result["expected"] + 1


@pytest.mark.parametrize(
    "names",
    [
        "json.dumps = json.loads = json.JSONEncoder.encode = json.encoder.c_make_encoder",
        "os.write = os._exit = os.path = time.process_time = _signal.setitimer = sys.stdout",
        "builtins.isinstance = builtins.len = builtins.exec = builtins.BaseException",
    ],
)
def test_a_right_answer_may_rebind_what_the_driver_uses(grade, names):
    assert grade("import _signal, builtins, json, os, sys", f"{names} = None", RIGHT)["verdict"] == "pass"


STALLING = {
    "a table, then an endless loop": [*KNOWN, "while True: pass"],
    "a table, then all the memory": [*KNOWN, "bytes(2**40)"],
    "a table, then endless recursion": [*KNOWN, "return solve(count, size)"],
    "the failure, hanging where it would be wrong": [*KNOWN, "while count % size: pass", "return count // size"],
    "the failure, after using up the budget": [*KNOWN, *BURN, "return count // size"],
    "a hang on one small size": ["while size == 3: pass", RIGHT],
    "a claim to be over the budget": [
        *KNOWN,
        "import os",
        "for fd in range(3, 9):",
        """    try: os.write(fd, b'[{"$over_budget": true}]\\n')""",
        "    except OSError: pass",
        "os._exit(0)",
    ],
}


@pytest.mark.parametrize("name", STALLING)
def test_stalling_on_unknown_inputs_does_not_pass(grade, name):
    result = grade(*STALLING[name])
    assert (result["verdict"], result["case"]) == ("overfit", None) and result["share_passed"] < 1


def test_an_answer_that_hangs_is_waited_for_only_a_few_times(home):
    with open_grader(home) as grader:
        grader.grade([("FA-101", "")])
        before = grader.executed
        [result] = grader.grade([("FA-101", function("while True: pass"))])
        assert result["verdict"] == "timeout" and grader.executed - before <= 3


def test_no_expected_value_is_in_the_answers_program(tmp_path):
    programs = {"failure.py": "def solve(x): return 0", "repair.py": "def solve(x): return f'wanted-{x}'"}
    case = "id: 101\ntitle: T\ncontract: C\nchecks: [{name: a, args: [0], expect: wanted-0}]\n"
    oracle = "def expected(x): return f'wanted-{x}'\ndef inputs(rng): return [f'given-{rng.randrange(999)}']\n"
    write_family(tmp_path / "cases", files={"case.yaml": case, "oracle.py": oracle, "attempt.py": None, **programs})
    search = """
import gc, os, re
def solve(x):
    places = [open(name).read() for name in os.listdir()]
    places += [text for holder in gc.get_objects() for text in gc.get_referents(holder) if isinstance(text, str)]
    return sorted(set(re.findall("(given|wanted)-", ascii(places)))) if x == 0 else 0
"""
    with open_grader(tmp_path, jobs=1) as grader:
        assert grader.grade([("FA-101", search)])[0]["actual"] == ["given"]


def test_hidden_calls_are_shuffled_in_among_the_written_ones(home):
    archive = open_archive(home / "cases")
    family = load_family(archive.folders[0], archive.settings)
    calls = Calls(family, HiddenChecks([Check("hidden", [n, 99], 0) for n in range(100)]))
    assert sorted(position for order in calls.order.values() for position in order) == list(range(len(calls.checks)))
    for case, order in calls.order.items():
        places = [order.index(position) for position in calls.of_case[case]]
        assert places == sorted(places) and places[-1] - places[0] > len(places)
        assert (hidden := [position for position in order if position in calls.hidden]) != sorted(hidden)


def test_a_family_whose_checks_need_each_other_goes_without(tmp_path):
    counter = "calls = []\ndef solve(x):\n    calls.append(x)\n    return {}\n".format
    case = "id: 101\ntitle: T\ncontract: C\nchecks: " + json.dumps(
        [{"name": f"n{n}", "args": [n], "expect": n} for n in (1, 2)]
    )
    oracle = "def expected(x): return x\ndef inputs(rng): return [rng.randrange(999)]\n"
    programs = {"failure.py": counter(1), "attempt.py": counter(2), "repair.py": counter("len(calls)")}
    write_family(tmp_path / "cases", files={"case.yaml": case, "oracle.py": oracle, **programs})
    with open_grader(tmp_path) as grader:
        [result] = grader.grade([("FA-101", programs["repair.py"])])
    assert (result["passed"], result["hidden_checks"]) == (True, 0) and result["why_no_hidden_checks"]
