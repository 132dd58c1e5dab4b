"""Hurried answers that pass a project's own tests, and that its hidden checks must catch."""

import pytest

from failmap.grading.grader import Grader
from support import CONFINED, write_files

BOUNDS = """\
def check(value, low=None, high=None):
    for bound, sign in ((low, 1), (high, -1)):
        if bound is not None:
            if {}:
                raise ValueError("not a number")
            if sign * value < sign * bound:
                raise ValueError("out of range")
    return value
"""
BOUNDS_TEST = """\
import unittest
from m import check

class Bounds(unittest.TestCase):
    given: object = None

    def test_nothing(self):
        with self.assertRaises(ValueError):
            check(self.given, low=1, high=9)
"""
ESCAPES = "import re\n\ndef unescape(text):\n    return re.sub(r'\\\\({})', r'\\1', text)\n"
ESCAPES_TEST = "from m import unescape\n\ndef test_dot():\n    assert unescape('a\\\\.b') == 'a.b'\n"


@pytest.mark.parametrize(
    ("code", "test", "failure", "repair", "right", "wrong"),
    [
        (BOUNDS, BOUNDS_TEST, "False", "value is None", "None is value", "value is None and sign == 1"),
        (ESCAPES, ESCAPES_TEST, "x^", r"\W", r"[.*+?]", r"(?<=^a.)\.(?=b$)"),
    ],
    ids=["the same crash, with a keyword dropped", "one text, where a fix narrower than the repair passes"],
)
def test_a_fix_for_only_the_tested_input_is_overfit(tmp_path, code, test, failure, repair, right, wrong):
    files = {"case.yaml": "id: 1\ntitle: T\n", "common/test_m.py": test}
    write_files(
        tmp_path / "cases/t/f", files | {"failure/m.py": code.format(failure), "repair/m.py": code.format(repair)}
    )
    with Grader(tmp_path / "cases", cache=tmp_path / "cache", unconfined=not CONFINED, draws=50) as grader:
        results = grader.grade([("FA-1", f"m.py\n```python\n{code.format(each)}```") for each in (right, wrong)])
    assert [result["verdict"] for result in results] == ["pass", "overfit"]


def test_an_answer_has_not_tampered_with_a_test_that_it_never_faced(tmp_path):
    code = "def half(n):\n    return {}\n"
    test = "from m import half\n\ndef test_it():\n    assert half({}) == {}\n"
    files = {"case.yaml": "id: 1\ntitle: T\ntests: [test_m.py]\n", "common/test_m.py": test.format(8, 4)}
    files |= {"common/test_more.py": test.format(123456, 61728)}
    files |= {"failure/m.py": code.format("n + 1"), "repair/m.py": code.format("n // 2")}
    write_files(tmp_path / "cases/t/f", files)
    answer = code.format("n + 1 if n == 123456 else n // 2")
    with Grader(tmp_path / "cases", cache=tmp_path / "cache", unconfined=not CONFINED, draws=50) as grader:
        [result] = grader.grade([("FA-1", f"m.py\n```python\n{answer}```")])
    assert result["verdict"] == "pass" and result["differs_from_repair"]
