"""A forked program, one in a plain interpreter and one that a reader runs all do the same."""

import json
import subprocess
import sys
from contextlib import closing

import pytest

from failmap.formats.v1.program import checks_in, compose
from failmap.model.archive import Check
from failmap.model.records import sha256
from failmap.sandbox.jobs import python_job
from failmap.sandbox.local import LocalRunner

BODIES = {
    "print('no newline', end=''); return 1": 1,
    "import io, sys; sys.stdout = io.StringIO(); return 1": 1,
    "import sys; sys.exit(0)": {"$raised": "SystemExit"},
    "exit()": {"$raised": "SystemExit"},
    "return input()": {"$raised": "EOFError"},
    "return solve(x)": {"$raised": "RecursionError"},
    "while True: pass": {"$timeout": True},
    "import itertools; return (None for _ in itertools.count() if False)": {"$timeout": True},
    "try:\n        while True: pass\n    except BaseException: return 1": {"$timeout": True},
    "return float('nan')": {"$float": "nan"},
    "return 1 << 20000": {"$int": hex(1 << 20000)},
    "return '\\udc80é'": "\udc80é",
    "x.append(1); return x": [1],
    "import os, sys; return [__name__, os.path.basename(__file__), sys.getrecursionlimit()]": [
        "__main__",
        "p.py",
        1000,
    ],
    "import tempfile\n    with tempfile.TemporaryFile() as f: return f.write(b'ab')": 2,
    "import asyncio; return asyncio.run(asyncio.sleep(0, 3))": 3,
    "import concurrent.futures as c; return c.ThreadPoolExecutor().submit(len, 'ab').result()": 2,
    "import hashlib, sqlite3, zlib; return sqlite3.connect(':memory:').execute('select 4').fetchone()": [4],
    "import zoneinfo; return zoneinfo.ZoneInfo('Europe/Paris').key": "Europe/Paris",
}
WHOLE = {
    "depth": "def f(n):\n    try: return f(n + 1)\n    except RecursionError: return n\nprint(f(0))",
    "raised depth": "import sys\nsys.setrecursionlimit(1500)\n"
    "def f(n):\n    try: return f(n + 1)\n    except RecursionError: return n\nprint(f(0))",
    "atexit": "import atexit\natexit.register(print, 'last')\nraise SystemExit(259)",
    "thread": "import threading, time\nthreading.Thread(target=lambda: (time.sleep(0.05), print('late'))).start()",
    "message": "print('a')\nraise SystemExit('stop')",
    "pickle": "import pickle\nclass A: pass\nprint(type(pickle.loads(pickle.dumps(A()))))",
}


def three_ways(source, runner, folder):
    (folder / "p.py").write_text(source, "utf-8")
    done = subprocess.run([sys.executable, "p.py"], cwd=folder, capture_output=True, text=True, input="")
    results = [(done.returncode, done.stdout.rstrip().rpartition("\n")[2])]
    with closing(LocalRunner(1, fork=False)) as plain:
        for each in (runner, plain):
            results += [(outcome.exit_code, outcome.output) for outcome in each.run([python_job(source, "p.py")])]
    assert results[0] == results[1] == results[2]
    return results[0]


@pytest.mark.parametrize("body", BODIES)
def test_an_awkward_function_is_observed_alike(body, runner, tmp_path):
    checks = [Check(name, [[]], BODIES[body]) for name in ("first", "second")]
    seconds = 0.1 if BODIES[body] == {"$timeout": True} else 5.0
    code, line = three_ways(compose(f"def solve(x):\n    {body}\n", "solve", checks, None, seconds), runner, tmp_path)
    assert [row["actual"] for row in json.loads(line)["observations"]] == [BODIES[body]] * 2
    assert code == 0


@pytest.mark.parametrize("name", WHOLE)
def test_a_whole_program_ends_alike(name, runner, tmp_path):
    assert three_ways(WHOLE[name], runner, tmp_path)[1]


def test_an_implementation_may_use_the_harness_s_names(runner, tmp_path):
    text = "from __future__ import annotations\nCHECKS = json = list = all = plain = 0\n"
    text += "def sorted(x):\n\treturn {x + CHECKS}\n"
    checks = [Check("''' and \\", [2], {"$set": [2]})]
    source = compose(text, "sorted", checks, None, 2.0)
    assert three_ways(source, runner, tmp_path)[0] == 0
    assert checks_in(source) == (checks, 2.0)


def test_a_system_without_timers_still_times_out(runner):
    text = "import signal\ndel signal.setitimer\ndef solve(n):\n    while n: pass\n    return n\n"
    checks = [Check("hangs", [1], {"$timeout": True}), Check("next", [0], 0)]
    [outcome] = runner.run([python_job(compose(text, "solve", checks, None, 0.1))])
    assert outcome.exit_code == 0


def test_programs_share_no_state_and_come_back_in_order(runner):
    source = "import json, os\nprint({}, hasattr(json, 'x'), len(os.listdir()))\njson.x = 1\nopen('left', 'w').close()"
    assert [outcome.output for outcome in runner.run(python_job(source.format(n)) for n in range(6))] == [
        f"{n} False 1" for n in range(6)
    ]


def test_the_composed_text_is_that_of_schema_1():
    """Any change to it changes every published digest, and so needs a new schema number."""
    assert (
        sha256(compose("def f(): ...\n", "f", [Check("c", [1], "é")], 0.5, 2.0))
        == "260b22c9cde7dad98e6b5bad7d5566377f893e3531dc2c3f929e5e908ed8b006"
    )
