"""Tests of every kind run as they do anywhere, and only what the code itself did counts as evidence."""

import json
import os
import subprocess
import sys
import zipfile

import pytest

import failmap
from support import CACHE_TESTS, needs_confinement, write_files, write_project

KINDS = """\
import asyncio, os, pathlib, shutil, subprocess, sys, tempfile, threading, unittest
from unittest import mock

import pytest
from shop.price import total


def test_sides(prices):
    assert total(prices) == 6


@pytest.mark.parametrize("items, due", [([], 0), ([5], 5)], ids=["none", "one"])
def test_parameters(items, due):
    assert total(items) == due, "the total is off"


def test_data_file():
    assert total(list(map(int, pathlib.Path("tests/prices.txt").read_text().split()))) == 30


def test_no_sides():
    assert total([1]) == 1 or total([2]) == 2


def test_raises():
    with pytest.raises(TypeError):
        total([None])


def test_exception():
    1 / total([4])


def test_paths_and_addresses(tmp_path):
    with tempfile.TemporaryDirectory() as folder:
        assert total([1]) * [object(), mock.Mock(), tmp_path, folder, __file__] != []
        assert total([1])


def test_paths_in_sides(tmp_path):
    with tempfile.TemporaryDirectory() as folder:
        things = [object(), mock.Mock(), tmp_path, folder, __file__]
        assert things == things * total([1])


def test_subprocess():
    code = "from shop.price import total; print(total([7]))"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"7"


def test_spins():
    while not total([1]):
        try:
            sum(range(10**10))
        except BaseException:
            pass


def test_deadlocks():
    if not total([1]):
        threading.Event().wait()


def test_crashes():
    if not total([1]):
        os.abort()


@pytest.mark.skip(reason="not today")
def test_skipped():
    assert False


class Classic(unittest.TestCase):
    def test_equal(self):
        self.assertEqual([total([2])], [2])

    def test_subtests(self):
        for items in ([], [3], [4]):
            with self.subTest(items=items):
                self.assertIn(total(items), (0, sum(items)) if not items else (sum(items),))


class Async(unittest.IsolatedAsyncioTestCase):
    async def test_awaits(self):
        self.assertTrue(await asyncio.to_thread(total, [1]))
"""


@pytest.fixture(scope="module")
def kinds(tmp_path_factory):
    home = tmp_path_factory.mktemp("kinds")
    files = {
        "case.yaml": "id: 1\ntitle: The first price is left out\npath: [src]\nseconds: 0.3\n",
        "common/src/shop/__init__.py": "",
        "common/tests/conftest.py": "import pytest\n\n@pytest.fixture\ndef prices():\n    return [1, 2, 3]\n",
        "common/tests/prices.txt": "10\r\n20\r\n",
        "common/tests/test_kinds.py": KINDS,
        "common/tests/test_guide.txt": ">>> from shop.price import total\n>>> total([8])\n8\n",
        "failure/src/shop/price.py": "def total(prices):\n    return sum(prices[1:])\n",
        "repair/src/shop/price.py": "def total(prices):\n    return sum(prices)\n",
    }
    write_files(home / "cases/shop/total", files)
    report = failmap.check(cases=home / "cases", cache=home / "cache")
    assert report.problems == []
    return report.families[0].variants[0]


def failed(observed):
    return {row["check"].partition("::")[2]: row for row in observed.observations["failure"] if not row["passed"]}


@pytest.mark.parametrize(
    ("test", "left", "right", "statement", "message"),
    [
        ("test_sides", "5", "6", "assert total(prices) == 6", "AssertionError: assert 5 == 6"),
        ("test_parameters[one]", "0", "5", 'assert total(items) == due, "the total is off"', "the total is off"),
        ("test_data_file", "20", "30", "assert total(list(", "assert 20 == 30"),
        ("test_no_sides", None, None, "assert total([1]) == 1 or total([2]) == 2", "AssertionError"),
        ("test_raises", None, None, "with pytest.raises(TypeError):\n    total([None])", "DID NOT RAISE"),
        ("test_exception", None, None, "1 / total([4])", "ZeroDivisionError: division by zero"),
        ("test_subprocess", "b'0'", "b'7'", "assert subprocess", "AssertionError"),
        ("Classic::test_equal", "[0]", "[2]", "self.assertEqual([total([2])], [2])", "Lists differ: [0] != [2]"),
        ("Classic::test_subtests", "0", "(3,)", "self.assertIn(", "0 not found in (3,)"),
        ("Async::test_awaits", None, None, "self.assertTrue(await", "0 is not true"),
        ("test_guide.txt", "0", "8", "total([8])", "prints something else"),
    ],
)
def test_a_failing_test_gives_its_statement_and_the_two_sides(kinds, test, left, right, statement, message):
    row = failed(kinds)[test]
    assert (row["actual"], row["expected"]) == (left, right)
    assert row["statement"].startswith(statement) and message in row["message"]


def test_a_hang_or_a_crash_loses_no_other_test(kinds):
    rows = failed(kinds)
    assert rows["test_spins"]["actual"] == rows["test_deadlocks"]["actual"] == {"$timeout": True}
    assert rows["test_crashes"]["message"] == "the process ended with SIGABRT"
    names = [[row["check"] for row in rows] for rows in kinds.observations.values()]
    assert names[0] == names[1] and len(names[0]) == 17
    assert not any("test_skipped" in name for name in names[0])


def test_no_scratch_path_or_address_is_recorded(kinds):
    assert failed(kinds)["test_paths_in_sides"]["actual"] == (
        "[<object object>, <Mock>, PosixPath('<scratch>/basetemp/test_paths_in_sides0'), '<scratch>/tmp…', "
        "'tests/test_kinds.py']"
    )
    assert kinds.recorded["packages"]["pytest"] == pytest.__version__


def test_an_exception_has_its_file_and_line(kinds):
    [error] = [error for error in kinds.exceptions["failure"] if error.kind == "ZeroDivisionError"]
    assert (error.file, KINDS.split("\n")[error.line - 1]) == ("tests/test_kinds.py", "    1 / total([4])")


def adding(test):
    return {"common/test_cache.py": f"import pytest, unittest\n{CACHE_TESTS}\n\n{test}\n"}


FIXTURE = "@pytest.fixture\ndef full():\n    Cache(1).get('a')\n\ndef test_more(full):\n    pass"
SET_UP = "class T(unittest.TestCase):\n    def setUp(self):\n        Cache(1).get('a')\n    def test_more(self): pass"
CAUGHT = """\
def test_more():
    try:
        open(SECRET).read()
    except OSError:
        test_read_refreshes()
"""


@pytest.mark.parametrize(
    ("files", "extra", "message"),
    [
        (
            adding("def test_more():\n    import yaml"),
            "",
            'test_cache.py:25: in variant 1 (FA-301) the failure needs "yaml"',
        ),
        (adding("import jinja2"), "", 'needs "jinja2", which is not installed'),
        (adding("def test_more():\n    pytest.importorskip('numpy')"), "", 'needs "numpy"'),
        ({"common/conftest.py": "import numpy\n"}, "", 'needs "numpy"'),
        ({"common/conftest.py": "def pytest_collection_modifyitems():\n    1 / 0\n"}, "", "broke: ZeroDivisionError"),
        (adding(FIXTURE), "", 'the attempt cannot start "test_cache.py::test_more": KeyError'),
        (adding(SET_UP), "", 'the attempt cannot start "test_cache.py::T::test_more": KeyError'),
        (
            {"failure/cache.py": "\ndef broken(:\n"},
            "",
            "failure/cache.py:2: in variant 1 (FA-301) the failure cannot start",
        ),
        (adding("@pytest.mark.skip\ndef test_more(): pass"), "tests: [test_cache.py::test_more]\n", "skips"),
        ({}, "tests: [test_cache.py::test_typo]\n", "test_typo"),
        ({}, "tests: [test_cache.py::test_stores]\n", "the failure passes every check"),
        ({"common/test_cache.py": "VALUE = 1\n"}, "", "ran no test"),
        (
            adding("import os\n@pytest.mark.parametrize('n', [os.urandom(8).hex()])\ndef test_more(n): pass"),
            "",
            "twice",
        ),
    ],
)
def test_what_proves_nothing_is_an_error_of_the_family(cases, tmp_path, files, extra, message):
    write_project(cases, files=files, extra=extra)
    assert message in "\n".join(map(str, failmap.check(cases=cases, cache=tmp_path / "cache").problems))


@needs_confinement
def test_a_refusal_is_no_evidence_even_if_the_code_catches_it(cases, tmp_path):
    secret = write_files(tmp_path, {"secret.txt": "hidden"}) / "secret.txt"
    write_project(cases, files=adding(CAUGHT.replace("SECRET", repr(str(secret)))))
    [problem] = failmap.check(cases=cases, cache=tmp_path / "cache").problems
    assert "the failure was refused something by the sandbox" in problem.message


def test_a_thread_that_starts_on_import_still_serves_a_test_that_is_run_alone(cases, tmp_path):
    tests = """\
import threading
threading.Thread(target=threading.Event().wait, daemon=True).start()
from cache import Cache

def test_read():
    cache = Cache(2)
    cache.put("a", 1), cache.put("b", 2), cache.get("a")
    assert (threading.active_count(), list(cache.entries)) == (2, ["b", "a"])
"""
    write_project(cases, files={"common/test_threaded.py": tests})
    report = failmap.check(cases=cases, cache=tmp_path / "cache")
    assert report.problems == [] and "alone" not in report.families[0].variants[0].recorded


def test_a_result_that_depends_on_earlier_tests_says_what_it_is_alone(cases, tmp_path):
    tests = "from cache import Cache\n"
    tests += "def test_a(): Cache().add(1)\ndef test_b(): assert Cache().add(2) == [2]\n"
    shared = "class Cache:\n    items = []\n"
    shared += "    def add(self, item):\n        self.items.append(item)\n        return self.items\n"
    own = shared.replace("    items = []", "    def __init__(self):\n        self.items = []")
    files = {"common/test_cache.py": tests, "failure/cache.py": shared, "repair/cache.py": own}
    write_files(cases / "caches/shared", {"case.yaml": "id: 1\ntitle: Shared\n", **files})
    [evidence] = failmap.check(cases=cases, cache=tmp_path / "cache").families
    assert evidence.variants[0].recorded["alone"] == [
        {"version": "failure", "check": "test_cache.py::test_b", "actual": None, "passed": True}
    ]


def test_no_signal_of_ours_interrupts_a_test(cases, tmp_path):
    """A supervised call such as chmod waits for an answer, and Python does not retry it after a signal."""
    more = """
def test_chmod(tmp_path):
    import time
    until = time.monotonic() + 0.6
    while time.monotonic() < until:
        tmp_path.chmod(0o700)

def test_no_thread():
    import threading
    assert threading.active_count() == 1
"""
    write_project(cases, files={"common/test_cache.py": CACHE_TESTS + more})
    assert failmap.check(cases=cases, cache=tmp_path / "cache").problems == []


def test_the_warm_server_s_pytest_is_like_a_new_one(cases, tmp_path):
    more = """
def test_own_fixtures(cache, capfd, caplog, doctest_namespace, monkeypatch, record_property, recwarn, tmpdir): ...

def test_where_it_was_started(pytestconfig):
    import pathlib
    started = pytestconfig.invocation_params
    assert started.dir == pytestconfig.rootpath == pathlib.Path(__file__).parent and "--rootdir" in started.args

def test_pytest_within_pytest(tmp_path):
    import pytest
    (tmp_path / "test_inner.py").write_text("def test_inner(tmp_path): assert not tmp_path.exists()")
    assert pytest.main([str(tmp_path)]) == pytest.ExitCode.TESTS_FAILED
"""
    write_project(cases, files={"common/test_cache.py": CACHE_TESTS + more})
    assert failmap.check(cases=cases, cache=tmp_path / "cache").problems == []


def test_a_tree_s_module_may_share_a_name_with_one_that_pytest_has_loaded(cases, tmp_path):
    files = {f"{name}/pluggy.py": f"ANSWER = {value}\n" for name, value in (("failure", 1), ("repair", 2))}
    files["common/test_it.py"] = "import pluggy\n\ndef test_answer():\n    assert pluggy.ANSWER == 2\n"
    write_files(cases / "t/f", {"case.yaml": "id: 1\ntitle: Namesake\n", **files})
    assert failmap.check(cases=cases, cache=tmp_path / "cache").problems == []


def test_a_project_builds_to_the_same_digest_and_its_bundle_runs_by_hand(cases, rebuild, tmp_path):
    write_project(cases)
    rebuild()
    rebuild(out=tmp_path / "again", cache=tmp_path / "other-cache")
    record, again = (
        json.loads((tmp_path / site / "cases/FA-301/case.json").read_bytes()) for site in ("site", "again")
    )
    assert (record["schema"], record["form"], record["digest"]) == (2, "project", again["digest"])
    zipfile.ZipFile(tmp_path / "site/cases/FA-301/FA-301.zip").extractall(tmp_path)
    bundle = tmp_path / "FA-301"
    lines = [line for line in (bundle / "README.md").read_text().split("\n") if line.startswith("    ")]
    plain = {"PATH": f"{os.path.dirname(os.path.realpath(sys.executable))}:{os.defpath}", "TZ": "Asia/Tokyo"}
    plain |= {name: value for name, value in os.environ.items() if name.startswith("PIP_")}
    ran = [subprocess.run(line, shell=True, cwd=bundle, env=plain) for line in lines[:3]]
    assert [done.returncode for done in ran] == [0, 0, 1]
    assert (bundle / "failure/cache.py").read_bytes() == (cases / "caches/stale-read/failure/cache.py").read_bytes()


def test_a_held_repair_is_in_no_public_file(cases, rebuild, tmp_path):
    link = "links: [{title: The fix, url: 'https://example.org/held-commit'}]\n"
    write_project(cases, extra=f"access: held-repair\n{link}")
    rebuild()
    files = [path.read_bytes() for path in (tmp_path / "site").rglob("*") if path.is_file()]
    with zipfile.ZipFile(tmp_path / "site/cases/FA-301/FA-301.zip") as bundle:
        files += map(bundle.read, bundle.namelist())
    assert any(b"move_to_end" in content for content in files)  # the attempt's
    assert not any(b"key in self" in content or b"held-commit" in content for content in files)


def test_a_test_that_passes_when_a_plugin_tries_it_again_has_passed(cases, shared_cache):
    test = "tries = []\n\ndef test_again():\n    tries.append(1)\n    assert len(tries) == 2\n"
    files = {"common/test_again.py": test, "common/pytest.ini": "[pytest]\naddopts = --reruns 1\n"}
    write_project(cases, extra="requires: [pytest-rerunfailures]\n", files=files)
    report = failmap.check(cases=cases, cache=shared_cache)
    assert report.problems == []
    failure = {row["check"]: row["passed"] for row in report.families[0].variants[0].observations["failure"]}
    assert failure["test_again.py::test_again"] and not all(failure.values())
