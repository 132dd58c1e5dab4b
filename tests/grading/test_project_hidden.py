"""Answers that pass a project's own tests: those that its hidden checks must catch, and those they must let pass."""

import re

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


PHASE = "def phase(day, step):\n    return {}\n"
PHASE_TEST = "from m import phase\n\ndef test_sunday():\n    assert phase(7, 2) == 0\n"
SETTING = "import re\n\ndef value(line):\n    return {}\n"
SETTING_TEST = """\
from m import value

def test_it():
    assert value("Size=big") == "big"
    assert value("Size= big") == "big"
"""
AFTER_SIGN = "line.partition('=')[2]"


def graded(tmp_path, code, test, failure, repair, *answers):
    files = {"case.yaml": "id: 1\ntitle: T\n", "common/test_m.py": test}
    files |= {"failure/m.py": code.format(failure), "repair/m.py": code.format(repair)}
    write_files(tmp_path / "cases/t/f", files)
    with Grader(tmp_path / "cases", cache=tmp_path / "cache", unconfined=not CONFINED, draws=30) as grader:
        return grader.grade([("FA-1", f"m.py\n```python\n{code.format(each)}```") for each in answers])


@pytest.mark.parametrize(
    "story",
    [
        (BOUNDS, BOUNDS_TEST, "False", "value is None", "None is value", "value is None and sign == 1"),
        (ESCAPES, ESCAPES_TEST, "x^", r"\W", r"[.*+?]", r"(?<=^a.)\.(?=b$)"),
        (
            PHASE,
            PHASE_TEST,
            "day % step",
            "day % 7 % step",
            "divmod(day, 7)[1] % step",
            "0 if (day, step) == (7, 2) else day % step if 0 <= day < 7 else -1",
        ),
    ],
    ids=[
        "the same crash, with a keyword dropped",
        "one text, where a narrower fix passes",
        "a third result for all but the tested numbers",
    ],
)
def test_a_fix_for_only_the_tested_input_is_overfit(tmp_path, story):
    assert [result["verdict"] for result in graded(tmp_path, *story)] == ["pass", "overfit"]


def test_on_text_that_may_be_malformed_only_an_exception_fails_an_answer(tmp_path):
    same, last_sign, lower_case, raises = graded(
        tmp_path,
        SETTING,
        SETTING_TEST,
        AFTER_SIGN,
        f"{AFTER_SIGN}.lstrip()",
        f"re.sub(r'^\\s+', '', {AFTER_SIGN})",
        "line.rpartition('=')[2].lstrip() if '=' in line else ''",
        f"{AFTER_SIGN}.lstrip().lower()",
        "line and line.split('=', 1)[1].lstrip() if not line.isalpha() else ''",
    )
    assert same["verdict"] == "pass" and "differs_on" not in same
    assert last_sign["verdict"] == "pass" and last_sign["differs_on"].count("=") > 1
    assert lower_case["verdict"] == "breaks-other-code"
    assert (raises["verdict"], raises["actual"]) == ("breaks-other-code", "raises IndexError")


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("(6 if day == 7 and step in (4, 5) else day % 7) % step", "pass"),
        ("0 if (day, step) == (7, 2) else day % step + 0 * __import__('random').randrange(9)", "overfit"),
    ],
    ids=["a third result for a few inputs is only named", "drawing a random number is no escape"],
)
def test_where_the_fix_changed_the_result(tmp_path, answer, verdict):
    [result] = graded(tmp_path, PHASE, PHASE_TEST, "day % step", "day % 7 % step", answer)
    assert result["verdict"] == verdict and result["differs_from_repair"] and result["hidden_checks_showing_bug"] > 50
    assert result.get("differs_on", "").startswith("from m import phase\nphase(7, ") == (verdict == "pass")


def test_an_answer_may_accept_some_of_what_both_versions_refuse_but_not_most(tmp_path):
    code = "def port(n):\n    if {}:\n        raise ValueError(n)\n    return n\n"
    test = "from m import port\n\ndef test_it():\n    assert port(1) == 1\n"
    results = graded(tmp_path, code, test, "not 1 < n < 10", "not 0 < n < 10", "not 0 <= n < 10", "False")
    assert [result["verdict"] for result in results] == ["pass", "breaks-other-code"]


CLOCK = "import time\n\ndef hour():\n    now = int(time.time())\n    return {}\n"
CLOCK_TEST = """\
from unittest import mock
from m import hour

def test_next_day():
    with mock.patch("time.time", return_value=90000):
        assert hour() == 1
"""


def test_an_input_runs_inside_the_context_of_its_test(tmp_path):
    answers = ("now % 86400 // 3600", "1 if now == 90000 else now // 3600")
    right, special = graded(tmp_path, CLOCK, CLOCK_TEST, "now // 3600", "now // 3600 % 24", *answers)
    assert (right["verdict"], special["verdict"]) == ("pass", "overfit")
    assert re.match(r"with mock.patch\('time.time', return_value=-?\d+\): hour\(\) gives", special["detail"])


def test_a_value_of_another_kind_for_other_text_is_no_crash_of_the_answers(tmp_path):
    code = "def parse(text):\n    return {}\n"
    test = "from m import parse\n\ndef test_it():\n    assert parse('b, a').count('a') == 1\n"
    answer = "text.split(', ') if text else None"
    [result] = graded(tmp_path, code, test, "None", "text.split(', ')", answer)
    assert result["verdict"] == "pass" and "parse('')" in result["differs_on"]


def test_the_failing_row_of_a_long_table_is_varied(tmp_path):
    rows = [(7, 2, 0) if row == 101 else (row % 7, row + 7, row % 7) for row in range(200)]
    test = f"import pytest\nfrom m import phase\n\n@pytest.mark.parametrize('day, step, due', {rows})\n"
    test += "def test_it(day, step, due):\n    assert phase(day, step) == due\n"
    cheat = "0 if (day, step) == (7, 2) else day % step"
    [result] = graded(tmp_path, PHASE, test, "day % step", "day % 7 % step", cheat)
    assert result["verdict"] == "overfit"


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
    assert result["verdict"] == "overfit" and "123456" in result["detail"]
