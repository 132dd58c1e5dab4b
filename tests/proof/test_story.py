import json

import pytest

from failmap.model.problems import FailmapError
from failmap.proof.check import check
from support import BODIES, STANDALONE, write_family, write_standalone


def solving(body):
    return f"def solve(count, size):\n    {body}\n"


FORGED = '{"observations": [{"check": "remainder", "actual": 2, "expected": 2, "passed": true}], "passed": true}'


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (
            {"repair.py": solving("return max(1, -(-count // size))")},
            'case.yaml:13: the repair fails "empty" in variant 1 (FA-101): got 1, expected 0',
        ),
        ({"failure.py": solving(f"return {BODIES['repair']}")}, "the failure passes every check in variants 1, 2"),
        ({"attempt.py": solving(f"return {BODIES['repair']}")}, "the attempt passes every check"),
        (
            {"attempt.py": solving("return int(count / size)")},
            "attempt.py:1: the failure and the attempt give the same",
        ),
        (
            {"failure.py": "\n1 / 0\n" + solving("pass")},
            "failure.py:2: in variants 1, 2 (from FA-101) the failure crashed",
        ),
        ({"failure.py": solving("import os; os._exit(1)")}, "the failure printed no result"),
        ({"repair.py": solving(f"import os; print({FORGED!r}, flush=True); os._exit(0)")}, "a result of its own"),
        ({"failure.py": "import jinja2\n" + solving("pass")}, "A program has the standard library alone"),
        (
            {"failure.py": solving("x = []\n    for _ in range(5000): x = [x]\n    return x")},
            "FA-101) the failure went past the nesting limit of 100",
        ),
    ],
)
def test_an_unproven_story_stops_the_build(cases, rebuild, tmp_path, files, message):
    write_family(cases, files=files)
    with pytest.raises(FailmapError) as caught:
        rebuild()
    assert message in str(caught.value) and len(caught.value.problems) == 1
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"exact fit"', '"other"', "report different checks"),
        ("0 if passed else 1", "0", "exited with 0 although not all its checks passed"),
        ('"passed": passed}', '"passed": True}', "observations contradict"),
        ('"check": c, ', "", "printed an observation without check"),
        ("raise SystemExit", "print('bye')\nraise SystemExit", "printed no result"),
    ],
)
def test_a_standalone_program_must_keep_the_protocol(cases, tmp_path, old, new, message):
    write_standalone(cases, files={"attempt.py": STANDALONE.format(body=BODIES["attempt"]).replace(old, new)})
    problems = check(cases=cases, cache=tmp_path / "cache").problems
    assert problems and all(message in each.message and each.path.endswith("attempt.py") for each in problems)


@pytest.mark.parametrize(
    ("body", "actual"),
    [
        ("float('nan')", {"$float": "nan"}),
        ("__import__('sys').set_int_max_str_digits(0) or 10**5000", {"$int": hex(10**5000)}),
        ("'\\udc80'", "\udc80"),
    ],
    ids=["nan", "huge", "surrogate"],
)
def test_a_standalone_record_is_strict_json(cases, rebuild, tmp_path, body, actual):
    write_standalone(cases, files={"failure.py": STANDALONE.format(body=body)})
    rebuild()
    record = json.loads((tmp_path / "site/cases/FA-202/case.json").read_text("utf-8"), parse_constant=pytest.fail)
    failure = record["implementations"]["failure"]
    assert failure["observations"][0]["actual"] == actual
    assert "\nN = 2\n" in failure["source"]
    assert failure["function"].startswith("def pages") and failure["function"].endswith("pages(count, 10)\n")
