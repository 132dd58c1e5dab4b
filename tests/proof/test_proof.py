"""Neither chance nor our sandbox passes for evidence, and a result that depends on earlier checks says so."""

import json

import pytest

from failmap import check, verify
from failmap.proof.repeating import compare_runs
from support import BODIES, STANDALONE, failmap, needs_confinement, write_family, write_files, write_standalone

RIGHT = BODIES["repair"]


def solving(*lines, top=""):
    return top + "def solve(count, size):\n" + "".join(f"    {line}\n" for line in lines)


def catching(*lines):
    """A standalone program that reports an exception as its result."""
    body = "".join(f"    {line}\n" for line in lines)
    guarded = (
        "    try:\n        return pages(count, 10)\n    except Exception as error:\n        return repr(type(error))\n"
    )
    return STANDALONE.format(body="?").replace("    return ?\n", body).replace("    return pages(count, 10)\n", guarded)


def problems(cases):
    return list(map(str, check(cases=cases, cache=cases.parent / "cache").problems))


@pytest.mark.parametrize(
    "lines",
    [
        ["import yaml"],
        ["import importlib", "importlib.import_module('ya' + 'ml')"],
        ["try: import yaml", "except ImportError: raise RuntimeError('install it')"],
    ],
)
@pytest.mark.parametrize(("write", "program"), [(write_family, solving), (write_standalone, catching)])
def test_a_missing_package_is_an_error_not_a_bug(cases, lines, write, program):
    write(cases, files={"failure.py": program(*lines)})
    [problem] = problems(cases)
    assert 'the failure imports "yaml", which is not in the standard library' in problem


def test_code_that_does_without_a_missing_package_still_builds(cases):
    write_family(cases, files={"failure.py": solving("try: import yaml", "except ImportError: return 0")})
    assert problems(cases) == []


@needs_confinement
@pytest.mark.parametrize(
    "lines", [["open(SECRET)"], ["try: open(SECRET)", "except OSError: return 0"], ["import socket", "socket.socket()"]]
)
@pytest.mark.parametrize(("write", "program"), [(write_family, solving), (write_standalone, catching)])
def test_what_the_sandbox_refused_is_an_error_not_a_bug(cases, tmp_path, lines, write, program):
    secret = write_files(tmp_path, {"secret.txt": "hidden"}) / "secret.txt"
    write(cases, files={"failure.py": program(*lines).replace("SECRET", repr(str(secret)))})
    [problem] = problems(cases)
    assert "the failure was refused something by the sandbox (PermissionError" in problem


@pytest.mark.parametrize("error", ["PermissionError('read only')", "PermissionError(13, 'a fake disk')"])
def test_a_program_s_own_permission_error_is_evidence(cases, error):
    write_family(cases, files={"failure.py": solving(f"raise {error}")})
    assert problems(cases) == []


@pytest.mark.parametrize(
    "result",
    [
        "__import__('random').random()",
        "random.random()",
        "time.time_ns()",
        "str(datetime.datetime.now())",
        "os.getpid()",
        "str(uuid.uuid4())",
    ],
)
def test_a_plain_build_refuses_evidence_that_does_not_repeat(cases, result):
    module = result.removeprefix("str(").partition(".")[0]
    top = f"import {module}\n" if module.isidentifier() else ""
    write_family(cases, files={"failure.py": solving(f"return {result}", top=top)})
    write_standalone(cases, files={"attempt.py": top + STANDALONE.format(body=result)})
    found = problems(cases)
    assert all("does not give the same results twice" in problem for problem in found)
    assert any("last-page" in problem for problem in found) and any("whole-programs" in problem for problem in found)


def test_chance_that_only_a_check_run_alone_shows_is_refused(cases):
    top = "import random\n\nCALLS = []\n"
    lines = ["CALLS.append(count)", "return random.random() if len(CALLS) == 1 and count != 11 else 0"]
    write_family(cases, files={"failure.py": solving(*lines, top=top)})
    assert "differs between two runs by itself" in problems(cases)[0]


def test_the_watched_run_counts_as_the_second(cases, rebuild):
    write_family(cases)
    write_standalone(cases)
    function, standalone = 3 * 2 + 3, 3 * 3 * 2  # three versions, in two variants and in three
    assert rebuild().programs_run == function + standalone


def rolling(assertion):
    test = f"import random\nfrom dice import SIDES\n\ndef test_roll():\n    assert {assertion}\n"
    files = {"failure/dice.py": "SIDES = 0\n", "repair/dice.py": "SIDES = 6\n", "common/test_dice.py": test}
    return files | {"case.yaml": "id: 1\ntitle: T\n"}


def test_a_test_that_fails_with_varying_values_is_kept_without_them(cases, rebuild, tmp_path):
    write_files(cases / "t/f", rolling("random.random() < SIDES"))
    rebuild()
    record = json.loads((tmp_path / "site/cases/FA-1/case.json").read_bytes())
    [row] = record["implementations"]["failure"]["observations"]
    assert (row["actual"], row["message"], row["statement"]) == (None, None, "assert random.random() < SIDES")
    assert record["recorded"]["varies"] == [{"version": "failure", "check": "test_dice.py::test_roll"}]
    assert "alone" not in record["recorded"]
    assert "vary between runs" in (tmp_path / "site/cases/FA-1/index.html").read_text()
    assert verify(tmp_path / "site", unconfined=True).problems == []


def test_two_runs_name_their_flaky_checks():
    def run(**passed):
        return [{"check": name, "passed": ok, "actual": None, "message": None} for name, ok in passed.items()]

    def flaky(first, second):
        return compare_runs(first, second, expects_values=False).flaky

    assert flaky(run(a=True, b=False), run(a=True, b=False)) == {}
    assert list(flaky(run(a=True, b=False, c=True), run(a=True, b=True, d=True))) == ["c", "d", "b"]
    assert flaky(run(a=True, b=True), run(b=True, a=True))["a"] == "ran in another order"


def test_seeded_chance_is_evidence(cases):
    write_family(cases, files={"failure.py": solving("return random.Random(count).random()", top="import random\n")})
    assert problems(cases) == []


@pytest.mark.parametrize(
    "failure",
    [
        "def solve(item, seen=[]):\n    seen.append(item)\n    return seen\n",
        "SEEN = []\n\ndef solve(item):\n    SEEN.append(item)\n    return SEEN\n",
        "class Box:\n    seen = ()\n\ndef solve(item):\n    Box.seen += (item,)\n    return Box.seen\n",
        "seen = ()\n\ndef solve(item):\n    global seen\n    seen += (item,)\n    return seen\n",
    ],
    ids=["default", "module", "class", "global"],
)
def test_a_result_that_depends_on_earlier_checks_says_what_it_is_alone(cases, rebuild, tmp_path, failure):
    checks = "checks: [{name: first, args: [1], expect: [1]}, {name: second, args: [2], expect: [2]}]\n"
    files = {"case.yaml": f"id: 1\ntitle: T\ncontract: C\n{checks}", "failure.py": failure}
    write_files(cases / "t/f", files | {"repair.py": "def solve(item):\n    return [item]\n"})
    rebuild()
    record = json.loads((tmp_path / "site/cases/FA-1/case.json").read_bytes())
    assert record["implementations"]["failure"]["observations"][1]["actual"] == [1, 2]
    assert record["recorded"]["alone"] == [{"version": "failure", "check": "second", "actual": [2], "passed": True}]


@pytest.mark.parametrize("ending", ["sys.stdout.close()", "sys.exit(0)", "os.close(1)"])
def test_a_main_block_that_spoils_the_run_is_named(cases, ending):
    block = f"\n\nif __name__ == '__main__':\n    import os, sys\n    {ending}\n"
    write_family(cases, files={"failure.py": solving("return 0") + block})
    [problem] = problems(cases)
    assert "failure.py:5: " in problem and "A __main__ block runs before the checks" in problem


def test_check_shows_an_exception_s_message_and_line_in_every_form(cases, tmp_path):
    lines = ["pages = {}", "return pages[count]"]
    write_family(cases, files={"failure.py": solving(*lines)})
    write_standalone(cases, files={"failure.py": catching(*lines)})
    printed = failmap("check", cwd=tmp_path).stdout
    assert 'failure, on "remainder":\n    failure.py:3: KeyError: 11' in printed
    assert "failure, in its checks:\n    failure.py:8: KeyError: 11" in printed
    report = json.loads(failmap("check", "last-page", "--json", cwd=tmp_path).stdout)
    failure = report["families"][0]["cases"][0]["versions"]["failure"]
    assert failure["exceptions"][0] == {
        "check": "remainder",
        "kind": "KeyError",
        "message": "11",
        "file": "failure.py",
        "line": 3,
    }
    assert report["problems"] == [] and not failure["passed"]
