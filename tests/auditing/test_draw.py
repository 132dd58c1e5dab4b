import shutil

import pytest

from auditing.families import ORACLE, WRONG, audited, drawn, only_family
from failmap.proof.check import check
from support import (
    ROOT,
    snapshot,
    write_family,
    write_files,
)

GO = "go-scoring/handicap-compensation"


def test_draw_closes_the_hole_in_the_go_family(cases):
    folder = shutil.copytree(ROOT / "cases" / GO, cases / GO, ignore=shutil.ignore_patterns("drawn.yaml", "answers"))
    [family] = audited(cases).families
    [hole] = [survivor for survivor in family.survivors if "+    if handicap >= 1:" in survivor["diff"]]
    assert (family.oracle, hole["args"][:2]) == ("agrees", ["chinese", 1])
    before = snapshot(cases)
    assert drawn(cases, GO).changed and not drawn(cases, GO).changed
    assert snapshot(cases) == before | {f"{GO}/drawn.yaml": (folder / "drawn.yaml").read_bytes()}
    [after] = audited(cases).families
    assert (after.survivors, after.findings, after.problems) == ([], [], [])


def test_draw_fills_empty_variants_with_distinct_checks_that_tell_the_story(cases):
    write_family(cases, files={"oracle.py": ORACLE, "case.yaml": "id: 1\ntitle: t\ncontract: c\nvariants: 4\n"})
    assert drawn(cases).notices == []
    assert check(cases=cases, cache=cases.parent / "cache").problems == []
    inputs = [str(each.args) for variant in only_family(cases).variants for each in variant.checks]
    assert len(set(inputs)) == len(inputs) == 32


@pytest.mark.parametrize(
    ("oracle", "message"),
    [
        (None, "the file is missing"),
        (ORACLE.replace("range(0,", "range(1,"), "the oracle gives"),
        ("import no_such_package\n" + ORACLE, 'needs the package "no_such_package"'),
        (ORACLE.replace("return [", "return [1, "), "does not fit expected()"),
        (ORACLE.replace("rng.randrange(40)", "str(rng.random())"), "raises on every drawn input"),
        ("from repair import solve\n" + ORACLE, "the oracle imports repair.py"),
        (ORACLE.replace("def inputs", "def other"), "drew no inputs"),
        (ORACLE.replace("return [", "return rng or ["), "oracle.py:1: the oracle crashed: TypeError: inputs(rng) must"),
    ],
)
def test_draw_refuses_and_writes_nothing(cases, oracle, message):
    folder = write_family(cases, files={"oracle.py": oracle})
    assert message in str(drawn(cases))
    assert not (folder / "drawn.yaml").exists()


def test_drawing_again_keeps_the_checks_that_are_still_right_and_valid(cases):
    folder = write_family(cases, files={"oracle.py": ORACLE})
    drawn(cases)
    before = only_family(cases).variants
    write_files(folder, {"oracle.py": ORACLE.replace("(40)", "(50, 90)")})
    assert not drawn(cases).changed
    gone = before[1].checks[-1]
    write_files(
        folder,
        {
            "oracle.py": ORACLE.replace("(40)", "(50, 90)")
            + f"def valid(*a): return min(a) >= 0 and list(a) != {gone.args}\n"
        },
    )
    assert drawn(cases).changed
    after = only_family(cases).variants
    assert after[0] == before[0] and after[1].checks[:-1] == before[1].checks[:-1]
    assert after[1].checks[-1].args[0] >= 50


def test_draw_exposes_the_wrong_answers_that_would_pass(cases):
    oracle = ORACLE.replace("(40)", "(400)")
    answers = {f"answers/wrong/at-{n}.py": WRONG.format(f"count == {n}") for n in (301, 302, 303, 304, 305, 5000)}
    write_family(cases, files={"oracle.py": oracle, **answers})
    assert len(audited(cases).problems) > 1
    result = drawn(cases)
    assert result.passing == ["answers/wrong/at-5000.py"] and "at-5000.py" in result.notices[0]
    [problem] = audited(cases).problems
    assert problem.path.endswith("at-5000.py")


def test_every_attempt_is_exposed(cases):
    case = "id: 1\ntitle: t\ncontract: c\nvariants: 2\nattempts: {rare: Only now and then.}\n"
    write_family(cases, files={"oracle.py": ORACLE, "case.yaml": case, "attempt-rare.py": WRONG.format("count == 33")})
    assert drawn(cases).notices == []
    assert all(any(check.args[0] == 33 for check in variant.checks) for variant in only_family(cases).variants)
    assert audited(cases).problems == []
