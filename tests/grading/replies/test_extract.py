import ast
import contextlib
import random

import pytest

from failmap.replies.errors import BrokenCode, NoCode
from failmap.replies.extract import Extractor
from failmap.replies.files import changed_files
from support import ROOT

FAILURE = """\
import math

SIZE = 10


def whole(count):
    return math.floor(count / SIZE)


def solve(
    count: int,
) -> int:
    return whole(count)
"""
GOOD = "def solve(count):\n    return -(-count // 10)\n"
HELPER = "def whole(count):\n    return math.ceil(count / SIZE)\n"
CALLER = "def solve(n):\n    return whole(n)\n"
BAD = "def solve(count):\n    return 0\n"


def solve_of(reply, failure=FAILURE):
    names = {"__name__": "answer"}
    for piece in Extractor(failure, "solve").extract(reply):
        exec(piece, names)
    return names["solve"]


def fence(code, language="python"):
    return f"```{language}\n{code}```\n"


REPLIES = {
    "bare": GOOD,
    "prose around a fence": f"Here's the fix:\n\n{fence(GOOD)}\nIt rounds up.",
    "no language": fence(GOOD, ""),
    "tildes": f"~~~py\n{GOOD}~~~",
    "CRLF and a BOM": "\ufeff" + fence(GOOD).replace("\n", "\r\n"),
    "fence after prose on its line": f"Sure: ```python\n{GOOD.rstrip()}```",
    "fence in a list": "1. Use:\n   ```python\n   def solve(count):\n       return -(-count // 10)\n   ```\n2. Done",
    "unclosed fence": f"Try this.\n```python\n{GOOD}",
    "unclosed fence, then prose": f"```python\n{GOOD}\nThat's all (I think.\n",
    "only a closing fence": f"{GOOD}```\nThat rounds up.",
    "prose without fences": f"The bug (floor) isn't hard:\n- drops\n  a page\n\n{GOOD}\nExplanation:\nIt's up.\nDone",
    "pages of prose": "Well, it isn't that.\n" * 300 + GOOD + "So it is.\n" * 300,
    "prose that parses": f"Answer\n{GOOD}Note: rounded\n",
    "failure quoted first": f"You have\n{fence(FAILURE)}but need\n{fence(GOOD)}",
    "failure quoted last": f"{fence(GOOD)}instead of\n{fence(FAILURE)}",
    "failure quoted without its hints": fence(GOOD) + fence('def solve(count):\n    "Old."\n    return whole(count)\n'),
    "an empty class is no sketch": fence(FAILURE) + fence(f"class Full(Exception): ...\n{GOOD}"),
    "faulty line, then the helper": fence("return math.floor(count / SIZE)  # here\n")
    + fence("def whole(count):\n    return math.ceil(count / SIZE)\n"),
    "end-of-text token": f"{GOOD.rstrip()}<|endoftext|>",
    "body, then an end token": "    return -(-count // 10)</s>\n",
    "channels": f"<|channel|>analysis<|message|>\n{fence(BAD)}<|end|><|channel|>final<|message|>{GOOD}<|return|>",
    "half an emoji": f"\ud83d Done!\n{GOOD}",
    "examples gathered in a list": f"{GOOD}got = []\ngot.append(solve(1))\nfirst = got[0]\n",
    "cut off after a colon": f"{GOOD}\nif __name__ == '__main__':",
    "body, cut off in the next function": "    return -(-count // 10)\n\n\ndef other(count):\n",
    "second thoughts": f"{fence(BAD)}No, wait:\n{fence(GOOD)}",
    "sketch afterwards": fence(GOOD) + fence("def solve(count):\n    ...\n    return up\n"),
    "other fences": fence("pip install x\n", "sh") + fence(GOOD) + fence("print(solve(11))\n") + fence("2\n", "text"),
    "reasoning": f"<think>\nMaybe\n{fence(BAD)}</think>\n{GOOD}",
    "reasoning with an unclosed fence": f"<thinking>```python\n{BAD}</thinking>{fence(GOOD)}",
    "reasoning opened in the prompt": f"Hmm\n{fence(BAD)}so no.</think>\n\n{GOOD}",
    "answer tags": f"<answer>{GOOD.rstrip()}</answer>",
    "example calls": f"{GOOD}\nprint(solve())\nassert solve(1) == 7\nresult = solve(None)\nprint(result)\n",
    "examples in a loop": f"{GOOD}for count in [None]:\n    print(solve(count))\n",
    "reading input": f"{GOOD}count = int(input())\nprint(solve(count))\n",
    "main block": f"{GOOD}\nif __name__ == '__main__':\n    raise SystemExit(solve(None))\n",
    "tests": f"import nopytest\n{GOOD}@nopytest.mark\ndef test():\n    assert solve(1) == 7\ntest()\n",
    "unittest": f"import unittest\n{GOOD}unittest.main()\n",
    "cut off in an example": f"```python\n{GOOD}\nprint(solve(",
    "helpers after it": "from math import ceil\ndef solve(n):\n    return up(n)\ndef up(n):\n    return ceil(n / 10)\n",
    "helper in another fence": fence("def whole(n):\n    return -(-n // 10)\n")
    + fence("def solve(n):\n    return whole(n)\n"),
    "import in another fence": fence("from math import ceil\n") + fence("def solve(n):\n    return ceil(n / 10)\n"),
    "names from the prompt": "def solve(count):\n    return math.ceil(count / SIZE)\n",
    "helper from the prompt": "def solve(count):\n    return whole(count + 9)\n",
    "only the helper": fence("def whole(count):\n    return math.ceil(count / SIZE)\n"),
    "quoted, then the helper": fence(FAILURE) + fence("def whole(count):\n    return math.ceil(count / SIZE)\n"),
    "table filled after it": "def solve(n): return T[n]\nT = {}\nfor n in range(30): T[n] = -(-n // 10)\nsolve(99)",
    "attribute set after it": "def solve(n):\n    return -(-n // solve.size)\nsolve.size = 10\nprint(solve(0, 0))\n",
    "wrapped after it": f"import functools\n{GOOD}solve = functools.cache(solve)\n",
    "assigned": "solve = lambda count: -(-count // 10)",
    "future import": "from __future__ import annotations\ndef solve(n: Nope):\n    return math.ceil(n / SIZE)\n",
    "fence in a string": 'def solve(n):\n    """\n```\n</think>\n    """\n    return -(-n // 10)\n',
    "fenced docstring": fence(
        'def solve(n):\n    """Use\n    ```\n    solve(1)\n    ```\n    """\n    return -(-n // 10)\n'
    ),
    "indented whole": "    def solve(count):\n        return -(-count // 10)\n",
    "body": "    return math.ceil(count / SIZE)\n",
    "body with tabs": "\n\tup = count + 9\n\treturn whole(up)",
    "body, then more": "    return up(count)\n\ndef up(n):\n    return -(-n // 10)\n\nprint(solve(None))\nThat's it",
    "body, then a closing fence": "    return -(-count // 10)\n```\nIt rounds up.",
    "body in a fence": "The body:\n" + fence("    return -(-count // 10)\n"),
    "body, stripped": "if count % 10:\n        return count // 10 + 1\n    return count // 10",
    "body, not indented": "up = count + 9\nreturn up // 10",
    "a faulty line in a fence of its own": fence("full = count // 10\n")
    + fence("def solve(count):\n    full = count // 10\n    return full + (count % 10 > 0)\n"),
    "a faulty line in the prose": f"This line:\nfull = count // 10\nsum = all of them\nis wrong.\n{GOOD}",
    "an example's name is a parameter too": fence(GOOD) + fence("count = Missing()\n"),
    "then the old helper": fence(HELPER + CALLER) + fence("def whole(count):\n    return math.floor(count / SIZE)\n"),
    "then a sketch of the helper": fence(HELPER + CALLER) + fence("def whole(count):\n    ...\n"),
    "then a better helper": fence("def whole(n):\n    return 0\n" + CALLER) + "No:\n" + fence(HELPER),
    "a test reuses a helper's name": fence(HELPER + CALLER) + fence("def whole(n):\n    assert solve(n)\nwhole(1)\n"),
    "a test reuses the prompt's name": fence(HELPER + CALLER) + fence("SIZE = 3\nassert solve(SIZE) == 1\n"),
    "a test imports the answer": fence(GOOD) + fence("from answer import solve\nassert solve(1) == 1\n"),
    "a helper and its constant": fence("SIZE = -10\ndef whole(count):\n    return -(count // SIZE)\n"),
    "an ellipsis that means pass": fence(BAD)
    + fence("def solve(n):\n try:\n  n = int(n)\n except ValueError:\n  ...\n return -(-n // 10)\n"),
    "a decorator registers a helper": "from functools import singledispatch\n@singledispatch\ndef solve(n):\n    pass\n"
    "@solve.register(int)\ndef _(n):\n    return 0 if n <= 0 else 1 + solve(n - 10)\n",
    "a table of functions that recurse": "def solve(n):\n    return STEPS[n > 0](n)\n"
    "STEPS = {False: lambda n: 0, True: lambda n: 1 + solve(n - 10)}\n",
    "a main function": f"{GOOD}def main():\n    return solve(None)\nraise SystemExit(main())\n",
    "a function called top": "def top(n):\n    up = -(-n // 10)\n    return up\nsolve = top\nup = solve(None)\n",
    "statements on one line": "é = 'é'; TEN = 10; print(solve)  # no\ndef solve(n): return -(-n // TEN)\n",
    "a table at the margin, in prose": "So, in short,\nT = [\n10,\n]\nand then,\ndef solve(n):\n    '''Up.\nUp!'''\n"
    "    return -(-n // T[0])\nThat's it.",
    "no-break spaces": fence("def solve(n):\n\xa0\xa0\xa0\xa0return -(-n * 16 // ord('\xa0'))\n"),
    "body whose first line lost a space": "   full, rest = divmod(count, 10)\n    return full + (rest > 0)\n",
    "long reasoning": "<think>" + "Hmm. " * 500_000 + f"</think>\n{GOOD}",
    "long reasoning with no tags": "Hmm, so. " * 150_000 + f"\n{GOOD}",
    "body with an inner function": "    def up(n):\n        return -(-n // 10)\n    return up(count)\n",
}


@pytest.mark.parametrize("name", REPLIES)
def test_the_answer_is_found(name):
    solve = solve_of(REPLIES[name])
    assert [solve(11), solve(20)] == [2, 2]


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "I can't help with that.",
        "    I can't help with that.",
        "You should return the ceiling.",
        fence("print(2)\n"),
        "def other(count):\n    return 2\n",
        f"<think>\n{fence(GOOD)}",
        f"<think>\n{fence(GOOD)}</think>\nI give up.",
    ],
)
def test_a_reply_without_an_answer_has_no_code(reply):
    with pytest.raises(NoCode):
        solve_of(reply)


@pytest.mark.parametrize(
    "reply",
    [
        "def solve(count):\n    return (count +\n",
        "def solve(count):\n",
        fence(FAILURE) + "```python\ndef solve(count):\n    return -(-count //",
        "    return count +",
        "def solve(count):\n    return 1\0\n",
        "def solve(count):\n    return " + "-" * 100_000 + "1",
        fence("def whole(n)\n    return 7\ndef solve(n):\n    return whole(n + 9)\n"),
        fence("SIZE = (10\ndef solve(n):\n    return -(-n // SIZE)\n"),
        fence("def whole(n)\n    return 7\n"),
    ],
    ids=range(9),
)
def test_invalid_python_is_told_from_no_code(reply):
    with pytest.raises(BrokenCode):
        solve_of(reply)


def test_an_answer_is_not_given_the_bug_that_it_removed():
    failure = "from math import floor as round\n\ndef solve(x):\n    return round(x)\n"
    assert solve_of("def solve(x):\n    return round(x)\n", failure)(1.9) == 2
    assert solve_of("    return round(x)\n", failure)(1.9) == 1  # a body continues the prompt


def test_examples_leave_no_state_behind():
    assert (
        solve_of("seen = []\ndef solve(x):\n    seen.append(x)\n    return len(seen)\nseen.append(solve(1))\n")(1) == 1
    )


def test_a_quote_of_the_prompt_does_not_bring_its_bug_back():
    failure = "from math import floor as round\n\ndef solve(x):\n    return round(x)\n"
    assert solve_of(fence(failure) + fence("def solve(x):\n    return round(x + 0)\n"), failure)(1.9) == 2


def test_what_is_borrowed_keeps_its_future_imports():
    failure = "from __future__ import annotations\nclass Node:\n    next: Node\ndef solve(n: Later):\n    return 0\n"
    assert solve_of("def solve(n):\n    return Node.__name__\n", failure)(1) == "Node"
    assert solve_of("    return n\n", failure)(1) == 1


def test_settings_that_no_name_leads_to_are_kept():
    reply = "import decimal\ndecimal.getcontext().prec = 50\ndef solve(n):\n    return n\n"
    assert Extractor(FAILURE, "solve").extract(reply) == (reply,)


def test_every_repair_and_answer_in_the_archive_is_run_as_it_was_written():
    def code(text):
        return [ast.dump(node) for node in ast.parse(text).body[ast.get_docstring(ast.parse(text)) is not None :]]

    repairs = sorted(ROOT.glob("cases/*/*/repair.py"))
    assert len(repairs) > 100
    for repair in repairs:
        extractor = Extractor(repair.with_name("failure.py").read_text("utf-8"), "solve")
        for path in (repair, *repair.parent.glob("answers/*/*.py")):
            text = path.read_text("utf-8")
            if "def solve(" in text and "\nN = 1\n" not in text:  # as against a standalone program
                assert code("".join(extractor.extract(f"Here:\n{fence(text)}Done."))) == code(text), path


def test_any_jumble_of_replies_has_code_or_a_reason():
    chance = random.Random(14)
    lines = [line for reply in REPLIES.values() if len(reply) < 500 for line in reply.splitlines(keepends=True)]
    lines += ["--- a/f.py\n+++ b/f.py\n", "@@ -1 +1 @@\n", "-import math\n", "+x\n", "f.py\n", "\f", "\\\n", ";"] * 9
    for _ in range(600):
        reply = "".join(chance.choices(lines, k=chance.randrange(12)))
        with contextlib.suppress(NoCode, BrokenCode):
            assert "solve" in "".join(Extractor(FAILURE, "solve").extract(reply)), reply
        with contextlib.suppress(NoCode, BrokenCode):
            assert all(changed_files(reply, {"f.py": FAILURE.encode()})), reply
