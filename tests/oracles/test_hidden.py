import json
from contextlib import closing
from dataclasses import replace

import pytest

from failmap.archive.archive import open_archive
from failmap.forms.loading import load_family
from failmap.forms.oracles.hidden import hidden_checks
from failmap.model.archive import Check
from failmap.sandbox.cache import Cache
from failmap.sandbox.runs import Runs
from support import write_family

INPUTS = "def inputs(rng):\n    return [rng.randrange(100), rng.randrange(1, 9)]\n"
VALID = "def valid(count, size):\n    return count >= 0 and size >= 1\n"


@pytest.fixture
def hidden(cases, tmp_path_factory, runner):
    """Make the hidden checks of a family with this oracle, each time with an empty cache."""

    def make(oracle, repair=None, draws=200, seed=0, drawn=()):
        write_family(cases, files={"oracle.py": oracle} | ({"repair.py": repair} if repair else {}))
        archive = open_archive(cases)
        family = load_family(archive.folders[0], archive.settings)
        first, *rest = family.variants
        more = [Check("drawn", check.args, check.expected, "drawn.yaml") for check in drawn]
        family = replace(family, variants=(replace(first, checks=(*first.checks, *more)), *rest))
        with closing(Cache(tmp_path_factory.mktemp("cache"))) as cache:
            [made] = Runs(runner, cache).complete([hidden_checks(archive.folders[0], family, draws, seed)])
        return made

    return make


def inputs_of(made):
    return [tuple(check.args) for check in made.checks]


def test_checks_are_distinct_unseen_valid_and_right(hidden):
    made = hidden(INPUTS + VALID)
    inputs = inputs_of(made)
    assert len(set(inputs)) == 200 and made.why_none is None
    assert not {(11, 10), (20, 10), (0, 5), (1, 5)} & set(inputs)
    assert all(count >= 0 and size >= 1 for count, size in inputs)
    assert [check.expected for check in made.checks] == [-(-count // size) for count, size in inputs]
    modest, large = inputs[: -made.large], inputs[-made.large :]
    assert max(map(max, modest)) <= 1000 < min(map(max, large))
    assert modest == sorted(modest, key=lambda args: len(json.dumps(args)))
    assert any(-int(-count / size // 1) != -(-count // size) for count, size in large)  # a float is not enough


def test_a_third_of_the_checks_are_draws_however_alike_they_look(hidden):
    made = hidden("def inputs(rng):\n    return [7919 * rng.randrange(100, 900), 7]\n" + VALID)
    assert sum(count > 0 and count % 7919 == 0 and size == 7 for count, size in inputs_of(made)) >= 66


def test_the_seed_decides_the_checks(hidden):
    first = hidden(INPUTS + VALID)
    assert first.checks == hidden(INPUTS + VALID).checks != hidden(INPUTS + VALID, seed=1).checks


def test_a_drawn_check_displaces_only_the_hidden_check_that_it_shows(hidden):
    before = hidden(INPUTS + VALID, draws=30)
    after = hidden(INPUTS + VALID, draws=30, drawn=before.checks[:1])
    assert set(inputs_of(before)) - set(inputs_of(after)) == {inputs_of(before)[0]} and len(after.checks) == 30


def test_without_valid_there_are_only_draws(hidden):
    inputs = inputs_of(hidden(INPUTS))
    assert len(inputs) == 200 and all(count in range(100) and size in range(1, 9) for count, size in inputs)


def test_only_what_inputs_and_valid_use_is_run(hidden):
    oracle = (
        "import math, absent\nfrom absent.part import thing\nSIZES = []\nOTHER = thing(math.pi)\n"
        "for n in (3, 4):\n    SIZES.append(n)\n"
        "def expected(count, size):\n    return absent.pages(count, size, OTHER)\n"
        "def inputs(rng):\n    absent = math.floor(rng.random() * 20)\n    return [absent, rng.choice(SIZES)]\n"
        "if __name__ == '__main__':\n    print(expected(*inputs(None)))\n"
    )
    assert set(inputs_of(hidden(oracle))) == {(count, size) for count in range(20) for size in (3, 4)}


@pytest.mark.parametrize(
    "slow",
    [
        "n = 0\n    while n < count:\n        n += 1",
        "sum(range(count))",
        "'x' * count",
        "2 ** count",
        "try:\n        while count > 10**6:\n            pass\n    except BaseException:\n        pass",
    ],
)
def test_inputs_on_which_the_repair_is_slow_are_left_out(hidden, slow):
    made = hidden(INPUTS + VALID, f"def solve(count, size):\n    {slow}\n    return -(-count // size)\n")
    assert len(made.checks) == 200 and max(count for count, _ in inputs_of(made)) <= 10**6


def test_a_loop_inside_c_costs_only_the_large_inputs(hidden):
    loop = "any(itertools.repeat(0, min(count, 2**62)))"
    repair = f"import itertools\ndef solve(count, size):\n    {loop}\n    return -(-count // size)\n"
    made = hidden(INPUTS + VALID, repair)
    assert (len(made.checks), made.large) == (200, 0) and max(size for _, size in inputs_of(made)) > 9


def test_results_that_cannot_be_compared_are_left_out(hidden):
    made = hidden(INPUTS, "def solve(count, size):\n    return object() if count > 50 else -(-count // size)\n")
    assert made.checks and max(inputs_of(made))[0] <= 50


@pytest.mark.parametrize(
    ("oracle", "why"),
    [
        (None, "has no oracle.py"),
        (VALID, "has no inputs(rng)"),
        ("import absent\ndef inputs(rng):\n    return absent.draw()\n", "No module named 'absent'"),
        ("def inputs(rng):\n    return [11, 10]\n", "show every input"),
    ],
)
def test_a_family_without_hidden_checks_says_why(hidden, oracle, why):
    made = hidden(oracle)
    assert made.checks == [] and why in made.why_none
