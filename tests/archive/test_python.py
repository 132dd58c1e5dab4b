"""Which code an entry function uses, and when two files are the same code."""

import ast

import pytest

from archive.loading import load
from failmap.proof.outline import outline
from failmap.trees.python_syntax import reached
from support import write_family


@pytest.mark.parametrize(
    ("solve", "uses_step"),
    [
        ("def solve(x, step=step): return step(x)", True),
        ("solve = lambda x, *, step=step: step(x)", True),
        ("def solve(x): return step([step for step in x])", True),
        ("def solve(x): return [step for step in step(x)]", True),
        ("def solve(x): return step(x, lambda step: step)", True),
        ("def solve(x):\n global step\n step = step(x)", True),
        ("class solve:\n step = step", True),
        ("class solve:\n step = 1\n def run(self): return step()", True),
        ("def solve(step): return lambda: step", False),
        ("def solve(x): return [step for step in x]", False),
        ("def solve(x): return [step := y for y in x], step", False),
        ("class solve:\n step = 1\n double = step * 2", False),
    ],
)
def test_a_helper_is_reached_as_python_would_find_it(solve, uses_step):
    statements = ast.parse(f"def step(x): ...\n{solve}").body
    assert reached(statements, "solve") == (statements if uses_step else statements[1:])


@pytest.mark.parametrize(
    ("template", "one", "other", "same"),
    [
        ("from datetime import timedelta\ndef solve(n): return timedelta({0}=n)", "days", "hours", False),
        ("def f(a=0, b=0): return a - b\ndef solve(n): return f({0}=n)", "a", "b", False),
        ("def solve(n, {0}=1): return dict({0}=n)", "a", "b", False),
        ("from {0} import sqrt\ndef solve(n): return sqrt(n)", "math", "cmath", False),
        ("from {0} import *\ndef solve(n): return sqrt(n)", "math", "cmath", False),
        ("def solve(n):\n import {0} as m\n return m.sqrt(n)", "math", "cmath", False),
        ("def solve(n, {0}={0}): return {0}(n)", "min", "max", False),
        ("class A:\n def {0}(a, b): return True\ndef solve(n): return A() < n", "__lt__", "__gt__", False),
        ("T = [0]\nT[0] = {0}\ndef solve(n): return T[n]", "1", "2", False),
        ("import decimal\ndecimal.getcontext().prec = {0}\ndef solve(n): return n", "5", "9", False),
        ("def f({0}): return {0}\ndef solve(n): return f({0}=n)", "a", "b", True),
        ("import math as {0}\ndef solve(n): return {0}.sqrt(n)", "a", "b", True),
        ("import {0}\ndef solve(n): return n", "os", "re", True),
        ("def solve(n): return n\nprint(solve({0}))", "1", "2", True),
        ("def solve(n): return n\nif __name__ == '__main__': print({0})", "1", "2", True),
    ],
)
def test_code_is_the_same_only_if_it_does_the_same(cases, template, one, other, same):
    write_family(cases, "t/a", 1, files={"repair.py": template.format(one)})
    write_family(cases, "t/b", 11, files={"repair.py": template.format(other)})
    first, second = (outline(family).shapes["repair"] for family in load(cases).values())
    assert (first == second) is same
