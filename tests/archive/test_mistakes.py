"""A mistake is reported with its file, its line and what to do."""

import pytest

from failmap.archive.archive import open_archive
from failmap.forms.loading import load_family
from failmap.proof.check import check
from failmap.proof.outline import contract_shape, outline, split_groups
from support import CASE, STANDALONE, write_family, write_files, write_standalone

GOOD = CASE.format(id=101)
BOMB = "why: &a0 [x, x]\nscope:\n" + "".join(f"  - &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


def problems(cases):
    found = check(cases=cases, cache=cases.parent / "cache").problems
    return [str(problem).replace(f"{cases}/", "") for problem in found]


@pytest.mark.parametrize(
    ("files", "start", "advice"),
    [
        ({"case.yaml": GOOD.replace("title", "titel")}, 'case.yaml:2: unknown key "titel"', 'Did you mean "title"?'),
        ({"case.yaml": GOOD + "title: again\n"}, 'case.yaml:15: the key "title" is repeated', "line 2"),
        ({"case.yaml": GOOD.replace("raises", "raise")}, 'case.yaml:11: unknown key "raise"', '"raises"'),
        ({"case.yaml": GOOD.replace("id: 101", "id: FA-1")}, 'case.yaml:1: "id" must be a whole number', "digits"),
        ({"case.yaml": GOOD.replace("id: 101\n", "")}, 'case.yaml:1: "id" is missing', "failmap new"),
        ({"case.yaml": GOOD + "access: held\n"}, 'case.yaml:15: unknown access "held"', "held-repair"),
        ({"case.yaml": GOOD + "added: 1/2/2026\n"}, "case.yaml:15: ", "YYYY-MM-DD"),
        ({"case.yaml": GOOD + "seconds: 600\n"}, "case.yaml:15: ", "limit of 60"),
        ({"case.yaml": GOOD + "why: a: b\n"}, "case.yaml:15: this is not valid YAML", "quote"),
        ({"case.yaml": GOOD + "tags:\n\t- a\n"}, "case.yaml:16: this is not valid YAML", "spaces"),
        ({"case.yaml": GOOD + "why: " + "[" * 9999}, "case.yaml:15: the data is past the nesting limit", "Flatten"),
        ({"case.yaml": GOOD + BOMB}, "case.yaml:2", "aliases expanded"),
        ({"case.yaml": GOOD + "why: &a [*a]\n"}, "case.yaml:15: the alias", "Quote"),
        ({"case.yaml": GOOD + "why: !!python/name:os.system\n"}, "case.yaml:15: the YAML tag", "Quote"),
        ({"case.yaml": (GOOD + "why: é\n").encode("cp1252")}, "case.yaml:15: the byte 0xe9", "UTF-8"),
        ({"case.yaml": GOOD.replace("exact fit", "remainder")}, 'case.yaml:10: the check name "remainder"', "line 9"),
        ({"case.yaml": GOOD.replace("[1, 0]", "[{$bytes: xy}]")}, "case.yaml:11: this is not a valid $bytes", "00ff"),
        ({"case.yaml": GOOD.replace("[1, 0]", "[{a: 1, a: 2}]")}, 'case.yaml:11: the key "a" is repeated', "Keep one"),
        ({"case.yaml": GOOD + "    id: 101\n"}, "case.yaml:15: variants 1 and 2 would both be FA-101", "free id"),
        ({"case.yml": GOOD}, "case.yml:1: case.yaml is here too", "Keep one"),
        ({"repair.py": None, "repiar.py": ""}, "repair.py: the file is missing", "repiar.py"),
        ({"case.yaml": None}, "case.yaml: the file is missing", "Every family"),
        ({"attempt.py": None}, "case.yaml:5: there is a note on an attempt", "Add it"),
        ({"repair.py": "x = 1\n\ndef solve(:\n"}, "repair.py:3: syntax error", "Correct"),
        ({"repair.py": "\ndef sovle(a, b): ...\n"}, 'repair.py:2: there is no entry function "solve"', '"sovle"'),
        ({"repair.py": "def solve(a, b): ...\n_CHECKS = 1\n"}, "repair.py:2: the checks need the name", "Rename"),
        ({"oracle.py.txt": ""}, "oracle.py.txt: this file is not read", "Rename"),
        ({"orcale.py": ""}, "orcale.py: this file is not read", "Rename"),
        ({"case.yaml": GOOD + "access:\n"}, 'case.yaml:15: unknown access ""', "held-repair"),
        ({"case.yaml": GOOD.replace("[1, 0]", "[{<<: {a: 1}}]")}, "case.yaml:11: YAML 1.2 has no merge", "quote"),
        ({"case.yaml": GOOD.replace("[1, 0]", "[!!int a]")}, 'case.yaml:11: "a" is not a YAML int', "Remove"),
        ({"case.yaml": GOOD.replace("exact fit", "any items?") + "why: a: b\n"}, "case.yaml:15: this is not", "quote"),
        ({"case.yaml": GOOD + f"why: {'x' * 10**5}\n"}, "case.yaml:15: the data is past the limit", "smaller"),
        ({"case.yaml": GOOD + "requires: [a]\n"}, 'case.yaml:15: only a project takes "requires"', "failure/"),
        ({"case.yaml": GOOD + "links: [{title: a, url: b}]\n"}, 'case.yaml:15: "b" is not a web', "https"),
        ({"repair.py": "# coding: nothing\n"}, "repair.py:1: the declared encoding", "UTF-8"),
        ({"repair.py": b"\n# caf\xe9\n"}, "repair.py:2: the byte 0xe9", "UTF-8"),
        ({"oracle.py": "\n(\n"}, "oracle.py:2: syntax error", "Correct"),
        ({"drawn.yaml": "variants: [{}, {}, {}]\n"}, "drawn.yaml:1: checks are drawn for 3", "draw"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_one_mistake_is_one_problem(cases, files, start, advice, monkeypatch):
    monkeypatch.setattr("failmap.archive.yaml_tree.MAX_NODES", 5000)
    write_family(cases, "t/f", files=files)
    [problem] = problems(cases)
    assert problem.startswith(f"t/f/{start}") and advice in problem


def test_one_run_reports_every_problem(cases):
    write_family(cases, "a/one", 1, "colour: red\n", {"failure.py": "def (\n"})
    write_family(cases, "a/two", 2, "tags: [Off by one]\n")
    write_family(cases, "b/wrong", 11, "tags: [off-by-one]\n", {"repair.py": "def solve(a, b): return 2 // b * b\n"})
    write_family(cases, "B!/other", 21)
    write_standalone(cases, "c/whole", files={"repair.py": STANDALONE.format(body=0).replace("N = 1", "N = 2")})
    write_files(cases, {"archive.yaml": "base_url: example.org\n", "lost/case.yaml": GOOD})
    text = "\n".join(problems(cases))
    for expected in (
        "a/one/case.yaml:15: unknown key",
        "a/one/failure.py:1: syntax error",
        "a/two/case.yaml:1: the IDs overlap: a/one (a/one/case.yaml:1) also has FA-2",
        "b/wrong/case.yaml:9: the repair fails",
        "would share the URL tags/off-by-one/",
        "would share the URL topics/b/",
        'c/whole/repair.py:1: the line "N = 1" is missing',
        "archive.yaml:1: ",
        "lost/case.yaml: a family belongs inside a topic",
    ):
        assert expected in text


RENAMED = 'def solve(n: int, per: int) -> int:\n    """Pages."""\n    return -(\n        -n // per  # up\n    )\n'


@pytest.mark.parametrize("access", ["held-repair", "members"])
def test_an_open_family_may_not_give_a_held_one_away(cases, access):
    write_family(cases, "t/held", 101, f"access: {access}\n")
    write_family(cases, "t/code", 111, files={"repair.py": RENAMED})
    write_family(
        cases, "t/words", 121, files={"case.yaml": CASE.format(id=121).replace("edition 121.", "EDITION  101")}
    )
    code, words = problems(cases)
    assert code.startswith("t/code/repair.py:1: this open family has the same repair as t/held")
    assert words.startswith("t/words/case.yaml:7: this open family has the same contract as t/held")


UP, SOLVE = "def up(k, d):\n    return ceil(k / d)\n", "def solve(n, s):\n    return up(k=n, d=s)\n"


@pytest.mark.parametrize(
    ("other", "same"),
    [
        (f"from math import ceil\n{SOLVE}{UP}", True),
        (f"from math import ceil as top\n{UP.replace('ceil', 'top')}{SOLVE}", True),
        (f"from math import ceil\n{UP}{SOLVE}".replace("k", "x").replace("up", "h"), True),
        (f"from math import floor as ceil\n{UP}{SOLVE}", False),
        (f"from math import ceil\n{UP.replace('k / d', 'd / k')}{SOLVE}", False),
    ],
)
def test_code_is_the_same_whatever_its_names_and_order(cases, other, same):
    write_family(cases, "t/a", 1, files={"repair.py": f"from math import ceil\n{UP}{SOLVE}"})
    write_family(cases, "t/b", 11, files={"repair.py": other})
    archive = open_archive(cases)
    a, b = (outline(load_family(folder, archive.settings)).shapes["repair"] for folder in archive.folders)
    assert (a == b) is same


def test_emphasis_is_no_part_of_a_contract_but_an_operator_is():
    assert contract_shape("Return **all** of `a * b`.") == contract_shape("return all of a * b")
    assert contract_shape("Return `a * b`.") != contract_shape("Return `a ** b`.")


def test_groups_join_through_shared_repairs_only(cases):
    write_family(cases, "t/a", 101)
    write_family(cases, "t/b", 111, "evaluation_group: g\n", {"repair.py": RENAMED})
    write_family(cases, "t/c", 121, "evaluation_group: g\n")
    write_family(cases, "t/swapped", 131, files={"repair.py": RENAMED.replace("-n // per", "-per // n")})
    archive = open_archive(cases)
    groups = split_groups(outline(load_family(folder, archive.settings)) for folder in archive.folders)
    assert groups == {"t/a": "t/a", "t/b": "t/a", "t/c": "t/a", "t/swapped": "t/swapped"}
