import re

import pytest

from failmap.model.archive import Check
from failmap.site.case import story
from failmap.site.case.checks import EFFECTS
from page_support import FIVE_ATTEMPTS, PAGING, Parsed, make_view


def tell(*arguments, **fields):
    return story.Story(make_view(*arguments, **fields).cases[0])


def returning(**bodies):
    return {role: f"def solve(x):\n    return {body}\n" for role, body in bodies.items()}


def calls(stage):
    return [Parsed(example.row.call).text for example in stage.examples]


def test_each_check_says_what_the_attempt_did_to_it():
    code = returning(failure="[9, 9, 9, 3, 4][x]", attempt="[0, 9, 8, 9, 4][x]", repair="x")
    told = tell(code, [Check(str(x), [x], x) for x in range(5)])
    assert [row.results["attempt"].effect for row in told.rows] == [*EFFECTS, ""]
    assert told.stages["attempt"].effects == [(effect, 1) for effect in EFFECTS]


def test_a_wrong_float_within_the_tolerance_of_the_failures_is_unchanged():
    told = tell(returning(failure="2.0", attempt="2.0001", repair="x"), [Check("a", [1], 1)], tolerance=0.01)
    assert told.stages["attempt"].effects == [("unchanged", 1)]


def test_the_story_leads_with_the_smallest_failing_input_and_then_what_the_attempt_breaks():
    stages = tell().stages
    assert calls(stages["failure"]) == ["solve(items=11, size=10)"]
    assert calls(stages["attempt"]) == ["solve(items=11, size=10)", "solve(items=20, size=10)"]


def test_an_attempt_that_fails_the_same_input_needs_no_other():
    stages = tell(PAGING | {"attempt": PAGING["attempt"].replace("+ 1", "+ 2")}).stages
    assert calls(stages["attempt"]) == ["solve(items=11, size=10)"]


def test_a_long_value_folds_to_where_it_is_wrong():
    code = returning(failure="[-7 if n == 200 else n for n in range(x)]", repair="list(range(x))")
    value = tell(code, [Check("a", [300], list(range(300)))]).rows[0].results["failure"].observed
    assert "199, -7, 201" in value.partition("</summary>")[0]
    assert "199, <mark>-7</mark>, 201" in value


def test_a_huge_value_is_cut():
    row = tell(returning(failure="'<' * x", repair="''"), [Check("a", [100_000], "")]).rows[0]
    assert "96,002 more characters" in row.results["failure"].observed
    assert len(row.results["failure"].observed) < 20_000


def test_a_long_change_folds():
    repair = "".join(f"x{n} = 0\n" for n in range(30)) + PAGING["repair"]
    lines = tell(PAGING | {"repair": repair}).stages["repair"].lines
    assert "x0" in lines.lead
    assert "x29" in lines.folded


def test_arguments_that_a_call_could_not_name_stay_unnamed():
    code = {role: text.replace("size):", "size, /):") for role, text in PAGING.items()}
    assert calls(tell(code).stages["failure"]) == ["solve(11, 10)"]


@pytest.mark.parametrize(
    ("symptom", "call"),
    [
        ("With 1,001 items the last one is lost.", "solve(items=1001, size=100)"),
        ("A long list loses its end.", "solve(items=1001, size=100)"),
        ("A long list gets 1 page.", "solve(items=11, size=10)"),
        ("With 20 items, all is well.", "solve(items=11, size=10)"),
    ],
)
def test_the_story_leads_with_the_failing_input_that_the_symptom_tells_of(symptom, call):
    failure = tell(symptom=symptom).stages["failure"]
    assert calls(failure) == [call]


def test_each_attempt_is_compared_with_the_failure():
    told = tell(FIVE_ATTEMPTS)
    assert [[row.results[name].effect for row in told.rows] for name in told.attempts] == [
        ["fixed", "fixed", "newly broken"],
        ["unchanged", "unchanged", ""],
        ["wrong in another way", "fixed", ""],
        ["unchanged", "fixed", ""],
        ["fixed", "wrong in another way", "newly broken"],
    ]
    assert all(not stage.examples[-1].result.passed for stage in told.versions[:-1])


def test_spaces_that_are_easy_to_miss_are_marked_and_stay_spaces():
    values = ["a b", " a", "a  b ", {"k": "it's "}]
    value = tell(returning(failure="x", repair="0"), [Check("a", [values], 0)]).rows[0].results["failure"].observed
    assert Parsed(value).text == repr(values)
    assert Parsed(value.replace("<span class=space> ", "_")).text == """['a b', '_a', 'a__b_', {'k': "it's_"}]"""


def hot_lines(failure, repair):
    code = {"failure": failure, "repair": repair}
    lead = tell(code, [Check("a", [-4], 2)]).stages["failure"].lines.lead
    return [Parsed(line).text.strip() for line in re.findall("<span class=hot .*\n", lead)]


def test_a_fix_that_only_adds_marks_no_line_and_shows_where_something_is_missing():
    failure = "def solve(x):\n    y = x\n    # halve\n    return y // 2\n"
    repair = "import math\n\n" + failure.replace("    #", "    y = math.fabs(y)\n    #")
    assert hot_lines(failure, repair) == []
    lead = tell({"failure": failure, "repair": repair}, [Check("a", [-4], 2)]).stages["failure"].lines.lead
    assert "y = x\nSomething is missing here\n" in Parsed(lead).text


def test_an_attempt_s_guess_is_never_marked_as_the_fault():
    lines = tell({role: PAGING[role] for role in ("failure", "attempt")}).stages["failure"].lines
    assert "items // size" in Parsed(lines.lead).text and "hot" not in lines.lead + lines.listing


def test_a_long_repair_leads_with_what_the_attempt_lacks():
    start = "".join(f"x{n} = 0\n" for n in range(30))
    lines = tell(PAGING | {role: start + PAGING[role] for role in ("attempt", "repair")}).stages["repair"].lines
    assert "-(-items // size)" in Parsed(lines.lead).text and "x0" in lines.folded


def test_an_import_or_a_docstring_is_never_at_fault():
    failure = 'from math import floor\ndef solve(x):\n    """Half."""\n    y = x\n    return floor(y / 2)\n'
    repair = failure.replace("import floor", "import fabs, floor").replace("Half", "All").replace("(y", "(fabs(y)")
    assert hot_lines(failure, repair) == ["return floor(y / 2)"]
