import ast
import contextlib
import sys

import pytest

from failmap.replies import markdown
from failmap.replies.errors import BrokenCode, NoCode
from failmap.replies.extract import Extractor
from failmap.replies.files import changed_files

CALLER = "def solve(n):\n    return whole(n)\n"
FAILURE = f"SIZE = 10\ndef whole(n):\n    return n // SIZE\n{CALLER}"


def fence(code):
    return f"```python\n{code}```\n"


def read_as_both_kinds_of_answer(reply):
    with contextlib.suppress(NoCode, BrokenCode):
        Extractor(FAILURE, "solve").extract(reply)
    with contextlib.suppress(NoCode, BrokenCode):
        changed_files(reply, {"f.py": FAILURE.encode()})


def work(reply, monkeypatch):
    """How many lines of Python run, and how many characters are parsed."""
    counted, parse, previous_trace = {"lines": 0, "characters": 0}, ast.parse, sys.gettrace()

    def trace(*_):
        counted["lines"] += 1
        return trace

    def counting_parse(text, *_):
        counted["characters"] += len(text)
        return parse(text)

    with monkeypatch.context() as patch:
        patch.setattr(ast, "parse", counting_parse)
        sys.settrace(trace)
        try:
            read_as_both_kinds_of_answer(reply)
        finally:
            sys.settrace(previous_trace)
    return counted


GROWING = {
    "prose": lambda n: f"It's (number {n},\nor not.\n",
    "versions": lambda n: fence(f"def solve(n):\n    return {n}\n"),
    "helpers": lambda n: fence(f"def whole(n):\n    return up{n}(n)\ndef up{n}(n):\n    return up{n - 1}(n)\n"),
    "a chain of names": lambda n: fence(f"size{n + 1} = size{n}\nSIZE = size{n + 1}\n"),
    "a chain of examples": lambda n: f"got{n + 1} = solve(got{n})\n",
    "bodies": lambda n: fence(f"return {n} +\n"),
    "blocks": lambda n: f"<<<<<<< SEARCH\nSIZE = 10\n=======\nSIZE = 10\n>>>>>>> REPLACE\nf{n}\n",
    "hunks": lambda n: f"--- f.py\n+++ f.py\n@@\n-SIZE = 10\n+SIZE = {n}\n",
}


@pytest.mark.parametrize("name", GROWING)
@pytest.mark.parametrize("answer", [CALLER, fence(CALLER), ""], ids=["bare", "fenced", "none"])
def test_work_is_linear_in_the_length_of_a_reply(monkeypatch, name, answer):
    replies = [answer + "".join(map(GROWING[name], range(100, 100 + size))) for size in (25, 100)]
    small, large = (work(reply, monkeypatch) for reply in replies)
    assert large["lines"] < 5 * small["lines"] and large["characters"] < 5 * small["characters"]


def test_a_run_of_closing_tags_is_passed_over_in_one_match():
    """Patterns run in C, where no line is counted. One that failed on the run would try again from each of its tags."""
    reply = "x" + "</code>" * 1000 + " y"
    assert [match.span() for match in markdown._WRAPPERS.finditer(reply)] == [(1, 7001)]
    assert markdown.final_answer(reply) == reply and markdown.final_answer(reply[:-2]) == "x"
