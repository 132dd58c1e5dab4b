import json
import re

import pytest

from auditing.families import ORACLE, VALID, WRONG, audited
from failmap.auditing.audit import audit
from failmap.model.problems import FailmapError
from support import (
    CASE,
    failmap,
    write_family,
    write_files,
    write_project,
    write_standalone,
)


def test_an_oracle_that_disagrees_is_an_error(cases, rebuild):
    repair = "def solve(count, size):\n    return -(-count // size) + (count == 33)\n"
    write_family(cases, files={"oracle.py": ORACLE, "repair.py": repair})
    done = failmap("audit", "--json", cwd=cases.parent)
    assert (done.returncode, json.loads(done.stdout)["families"][0]["oracle"]) == (1, "disagrees")
    assert "the repair and the oracle disagree" in done.stderr and "solve(33, " in done.stderr
    with pytest.raises(FailmapError, match="disagree"):
        rebuild(audit=True)


@pytest.mark.parametrize("oracle", ["import absent.part\n" + ORACLE, "def expected(*args):\n    import absent\n"])
def test_a_missing_package_is_a_warning(cases, oracle):
    write_family(cases, files={"oracle.py": oracle})
    done = failmap("audit", cwd=cases.parent)
    assert done.returncode == 0 and "not installed: absent" in done.stderr and "oracle unavailable" in done.stdout


def test_an_oracle_may_use_installed_packages_in_either_form(cases):
    write_family(cases, files={"oracle.py": ORACLE + "import yaml\n"})
    oracle = (
        "def expected(n): return len(range(0, n, 10))\ndef inputs(rng):\n    while True: yield [rng.randrange(99)]\n"
    )
    write_standalone(cases, files={"oracle.py": oracle})
    assert [(each.oracle, each.confirmed_by) for each in audited(cases).families] == [
        ("agrees", "Counting page starts."),
        ("agrees", None),
    ]


def test_checks_that_a_constant_would_pass_are_reported(cases):
    write_family(cases, files={"case.yaml": "".join(CASE.format(id=1).splitlines(True)[:10])})
    assert audited(cases).families[0].findings == ["a constant answer would pass every check: 2"]


def test_a_build_shows_the_audit_but_only_counts_for_a_held_repair(cases, rebuild, tmp_path):
    write_family(cases, files={"oracle.py": ORACLE})
    write_files(write_family(cases, "t/held", 111, "access: held-repair\n"), {"oracle.py": ORACLE})
    rebuild(audit=True)
    shown, held = (json.loads((tmp_path / f"site/cases/FA-{n}/case.json").read_text())["audit"] for n in (101, 111))
    assert shown["confirmed_by"] == "Counting page starts." and shown["caught"] > 0
    assert held.keys() == {"mutants", "caught", "oracle", "compared"}
    page = (tmp_path / "site/cases/FA-101/index.html").read_text()
    assert "ounting page starts" in page and "does not show that code which passes the checks is right" in page
    assert rebuild(audit=True).programs_run == 0


def test_a_disagreement_that_only_widening_reaches_is_an_error_with_the_smallest_input(cases):
    write_family(cases, files={"oracle.py": ORACLE, "repair.py": WRONG.format("count > 50")})
    assert audited(cases).problems == []
    write_family(cases, files={"oracle.py": ORACLE + VALID, "repair.py": WRONG.format("count > 50")})
    [problem] = audited(cases).problems
    assert re.search(r"disagree on \d+ of \d+ inputs: for solve\(\d\d, \d\)", problem.message)


def test_an_oracle_may_give_up_on_a_widened_input(cases):
    counting = "def expected(count, size):\n    if size > 500:\n        raise NotImplementedError\n"
    counting += "    return sum(1 for n in range(count) if n % size == 0) + 0 // size\n"
    write_family(cases, files={"oracle.py": ORACLE + VALID + counting})
    [family] = audited(cases).families
    assert (family.oracle, family.hidden.checks, family.hidden.widened) == ("agrees", 200, True)
    assert 100 < family.hidden.confirmed < 200


def test_checks_and_draws_that_are_not_valid_are_errors(cases):
    valid = "def valid(count, size):\n    return 1 / size > 0 and 0 <= count != 7\n"
    write_family(cases, files={"oracle.py": ORACLE + valid})
    written, draw = audited(cases).problems
    assert written.line == 11 and '"no size" calls solve(1, 0), but valid() raises ZeroDivisionError' in written.message
    assert "inputs(rng) draws solve(7, " in draw.message


def test_answers_get_the_grader_s_verdicts_and_a_wrong_one_fails_the_audit(cases):
    answers = {
        "answers/right/sum.py": "def solve(count, size):\n    return (count + size - 1) // size\n",
        "answers/wrong/float.py": "import math\ndef solve(count, size):\n    return math.ceil(count / size)\n",
    }
    oracle = ORACLE.replace("len(range(0, count, size))", "(count + size - 1) // size") + VALID
    folder = write_family(cases, files={"oracle.py": oracle, **answers})
    report = audit("paging/last-page", cases=cases, cache=cases.parent / "cache")
    assert report.problems == [] and [each.verdict for each in report.families[0].answers] == ["pass", "overfit"]
    [warning] = [finding for finding in report.families[0].findings if "float.py passes every published" in finding]
    before = (folder / "case.yaml").read_text()
    (folder / "case.yaml").write_text(
        before.replace("\nchecks:\n", f"\nchecks:\n  {warning.splitlines()[-1].strip()}\n")
    )
    [mended] = audit("paging/last-page", cases=cases, cache=cases.parent / "cache").families
    assert (mended.problems, mended.findings, mended.answers[1].hidden) == ([], [], False)
    (folder / "case.yaml").write_text(before)
    write_files(folder, {"answers/right/off.py": WRONG.format("size == 3"), "answers/wrong/fine.py": WRONG.format(0)})
    done = failmap("audit", cwd=cases.parent)
    assert done.returncode == 1 and "200 hidden checks, drawn and widened; the oracle confirms 200" in done.stdout
    assert "1 of 2 right ones pass, and 1 of 2 wrong ones fail" in done.stdout
    assert re.search(r"off.py:1: this right answer is graded overfit: solve\(\d, 3\) gives", done.stderr)
    assert "fine.py:1: this wrong answer passes, and no drawn or widened input exposes it" in done.stderr


def test_a_hidden_check_s_input_stays_out_of_the_records(cases):
    oracle = ORACLE.replace("rng.randrange(1, 9)", "7")  # so few inputs that all of them are hidden checks
    write_family(cases, files={"oracle.py": oracle, "repair.py": WRONG.format("count > 39")})
    [family] = audited(cases).families
    assert [39, 7] in [survivor.get("args") for survivor in family.survivors]
    assert not any("args" in survivor for survivor in family.summary()["survivors"])


SEEDED = (
    "import sys\ndef solve(a, b):\n    return {} + (hash('a') % 1000 if sys.flags.hash_randomization else 0) * {}\n"
)


def test_a_result_that_follows_the_hash_seed_is_an_error_only_if_a_check_s_outcome_does(cases):
    files = {"failure.py": SEEDED.format("a // b", "(a == 11) * 2"), "attempt.py": SEEDED.format("a // b + 1", 1)}
    write_family(cases, files=files)
    [family] = audited(cases).families
    [finding], [problem] = family.findings, family.problems
    assert finding.startswith("the failure's results change with the hash seed")
    assert problem.message.startswith("the attempt is unstable: its results change with the hash seed")


def test_chance_that_shows_only_under_another_hash_seed_is_an_error(cases):
    chance = "import random, sys\ndef solve(a, b):\n    return sys.flags.hash_randomization and random.random()\n"
    write_family(cases, files={"failure.py": chance})
    [problem] = audited(cases).problems
    assert "the failure is unstable: its results change between runs" in problem.message


def test_a_quick_audit_shows_a_function_s_mutants_and_oracle_and_leaves_the_rest(cases, rebuild, tmp_path):
    folder = write_family(cases, files={"oracle.py": ORACLE, "repair.py": WRONG.format("count > 39")})
    write_project(cases)

    def shown(**options):
        rebuild(**options)
        return [json.loads((tmp_path / f"site/cases/FA-{n}/case.json").read_text())["audit"] for n in (101, 301)]

    (quick, quick_project), (whole, whole_project) = shown(quick_audit=True), shown(audit=True)
    assert quick["oracle"] == "agrees" and quick["survivors"]
    assert quick["survivors"] == [{"diff": survivor["diff"]} for survivor in whole["survivors"]]
    assert quick["quick"] and "quick" not in whole and 0 < quick["compared"] < whole["compared"]
    assert quick_project["mutants"] == 0 < whole_project["mutants"]
    write_files(folder, {"answers/wrong/fine.py": WRONG.format(0)})
    assert shown(quick_audit=True)[0] == quick
    page = (tmp_path / "site/cases/FA-101/index.html").read_text()
    assert f"on {quick['compared']} drawn inputs" in page and "confirmed the expected" not in page
    with pytest.raises(FailmapError, match="this wrong answer passes"):
        rebuild(audit=True, quick_audit=True)
