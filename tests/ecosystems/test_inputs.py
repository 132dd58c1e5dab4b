"""Python's tests as inputs, and their variations."""

import ast
import re
from random import Random

import pytest

from failmap.ecosystems.registry import ecosystem_of
from failmap.trees.tree import Tree

INPUTS = ecosystem_of("python").inputs
IMPORTS = "import pytest, unittest\nfrom ..core import f, Stack\nTABLE = [(1, 'one'), pytest.param(2, 'two')]\n"


CONFTEST = "import pytest\n@pytest.fixture\ndef size():\n return 2"
BASE = """import unittest
from lib.core import f
class Base(unittest.TestCase):
    options = {}
    def assertGives(self, n, word, **more):
        self.assertMultiLineEqual(f(n, **self.options, **more), word)
"""


def found(tests, code=""):
    files = {"lib/__init__.py": "", "lib/core.py": code, "lib/tests/__init__.py": "", "lib/tests/a.py": IMPORTS + tests}
    files |= {"conftest.py": CONFTEST, "lib/tests/base.py": BASE}
    tree = Tree.of({path: text.encode() for path, text in files.items()})
    return list(INPUTS.found_in(tree, ["lib/tests/a.py"], ["lib/core.py"]))


@pytest.mark.parametrize(
    ("tests", "expected"),
    [
        ("def test():\n unused = f(0)\n n = 3\n assert f(n) == 'three'", ["n = 3; f(n)"]),
        (
            "@pytest.mark.parametrize('n, word', TABLE)\ndef test(n, word):\n assert f(n) == word",
            ["n = 1; f(n)", "n = 2; f(n)"],
        ),
        ("@pytest.mark.parametrize(['n'], [(8,)])\ndef test(n):\n assert f(n) == 'eight'", ["n = 8; f(n)"]),
        ("def test():\n for n, word in TABLE:\n  assert f(n) == word", ["n = 1; f(n)", "n = 2; f(n)"]),
        ("def check(n, word):\n assert f(n) == word\ndef test():\n check(4, 'four')", ["n = 4; f(n)"]),
        (
            "class A(unittest.TestCase):\n def test(self):\n  def check(n, word):\n   got = f(n)\n"
            "   if got is None:\n    self.fail(f._why)\n   self.assertEqual(got, word)\n  check(4, 'four')",
            ["n = 4; got = f(n); got"],
        ),
        (
            "def test():\n f.strict = True\n assert Stack() == []",
            ["from lib.core import Stack; f.strict = True; Stack()"],
        ),
        (
            "@pytest.fixture(params=(1, 2))\ndef n(request):\n return request.param\n"
            "def test(n):\n assert f(n) == 'one'",
            ["param = list((1, 2))[0]; n = param; f(n)"],
        ),
        ("each = pytest.mark.parametrize('n', [7])\n@each\ndef test(n):\n assert f(n) == 'x'", ["n = 7; f(n)"]),
        ("def test(n=9):\n assert f(n) == 'nine'", ["n = 9; f(n)"]),
        (
            "def test():\n with f.at(5) as now, f.quiet:\n  n = 1\n  assert f(n) == 'one'\n assert f(2) == 'two'",
            ["with f.at(5) as now:;     with f.quiet:;         n = 1;         f(n)", "f(2)"],
        ),
        (
            "def test(caplog):\n with caplog.at_level(0), pytest.warns(Warning):\n  assert f(1) == 'one'",
            ["f(1)"],
        ),
        ("import lib.plugin, os.path, lib.tests.base\ndef test():\n assert f(1) == 'one'", ["import lib.plugin; f(1)"]),
        ("def test():\n with pytest.raises(KeyError):\n  f(-1)", ["f(-1)"]),
        (
            "class A(unittest.TestCase):\n def test(self):\n"
            "  self.assertEqual('five', f(5))\n  self.assertRaises(E, f, 6)",
            ["f(5)", "f(6)"],
        ),
        (
            "def test():\n s = Stack([1, 2])\n assert s.pop() == 2\n assert len(s) == 1",
            ["s = Stack([1, 2]); s.pop()", "s = Stack([1, 2]); s.pop(); len(s)"],
        ),
        ("def test():\n assert Stack()._items == []", []),
        (
            "@pytest.fixture()\ndef s(size):\n made = Stack([size])\n yield made\n made.close()\n"
            "def test(s):\n assert s.pop() == 2",
            ["size = 2; made = Stack([size]); s = made; s.pop()"],
        ),
        (
            "class A:\n def setup_method(self):\n  self.s, self.other = Stack([1]), 0\n  self.unused = f(0)\n"
            " def test(self):\n  assert self.s.pop() == 1",
            ["self_s, self_other = (Stack([1]), 0); self_s.pop()"],
        ),
    ],
    ids=[
        "slice",
        "parameters",
        "one parameter",
        "loop",
        "helper",
        "inner helper",
        "global option",
        "fixture with parameters",
        "named mark",
        "default",
        "contexts",
        "the runner's contexts",
        "import for its effect",
        "raises",
        "unittest",
        "state",
        "private",
        "fixture",
        "set-up",
    ],
)
def test_an_input_has_what_its_call_needs_and_no_expected_value(tests, expected):
    inputs = found(tests)
    assert ["; ".join(each.source.split("\n")[1:]) for each in inputs] == expected
    assert all(each.decisive and each.source.startswith("from lib.core import") for each in inputs)


def test_a_helper_in_another_file_is_stepped_into():
    tests = (
        "from .base import Base\nclass A(Base):\n options = {'a': 1}\n def test(self):\n  self.assertGives(3, 'x', b=2)"
    )
    [only] = found(tests)
    names = {}
    *lines, last = (line for line in only.source.split("\n") if "lib.core" not in line)
    exec("\n".join(["f = lambda n, **options: (n, options)", *lines]), names)
    assert only.decisive and eval(last, names) == (3, {"a": 1, "b": 2})


def test_a_long_row_of_assertions_gives_every_input():
    inputs = found("def test():\n s = Stack()\n" + "".join(f" assert s.has({n}) is False\n" for n in range(80)))
    assert len(inputs) == 80 and inputs[-1].source == "from lib.core import Stack\ns = Stack()\ns.has(79)"


def test_each_side_of_an_equality_names_the_other():
    left, right = found("def test():\n assert f(1).strip() == 'one '.strip() + f(0)")
    assert left.decisive and (left.other_side, right.other_side) == (right.source, left.source)


def test_doctests_give_inputs():
    [only] = found("", 'def f(n):\n    """\n    >>> print(f(7))\n    seven\n    """')
    assert only.source == "from lib.core import *\nf(7)"


def test_variations_are_distinct_valid_and_the_same_for_a_seed():
    [example] = found("def test():\n assert f('é b\\n', b'x', -1.5, {'a': [1, (2,)]}, [], f'{1}', flag=True)")
    first, again, other = (
        INPUTS.varied({example: 300}, ["    def f(a, *, depth=3):\n        x = 'zz'"], Random(seed))[example]
        for seed in (0, 0, 1)
    )
    assert first == again != other and len(set(first) - {example}) > 250
    calls = [ast.parse(each.source).body[-1].value.args[0] for each in first]
    assert all(len(call.args) == 6 for call in calls)
    assert all(any(text in each.source for each in first) for text in ("zz", "iter([])", "depth="))


def test_a_variation_says_how_far_it_has_strayed():
    [example] = found("def test():\n assert f('key=12, on', 'sep', 3)")
    variations = INPUTS.varied({example: 600}, [], Random(0))[example]
    seen = set()
    for each in variations:
        text, other = (argument.value for argument in ast.parse(each.source).body[-1].value.args[0].args[:2])
        assert text == "key=12, on" or other == "sep"
        is_kept = re.fullmatch(r"key=\d\d, on", text) and other == "sep"
        has_form = re.fullmatch(r"([a-zA-Z]+=\d+, [a-zA-Z]+)?", text) and re.fullmatch(r"[a-zA-Z]*", other)
        assert each.change == ("values" if is_kept else "words" if has_form else "form")
        seen.add(each.change)
    assert seen == {"values", "words", "form"}
