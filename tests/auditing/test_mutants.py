import shutil
from dataclasses import replace

import pytest

from auditing.families import added_lines, audited, only_family
from failmap.forms.audit import FamilyAudit
from failmap.forms.function.audit import mutants_of
from failmap.forms.project.mutants import audit_mutants
from support import STANDALONE, write_family, write_project, write_standalone


def test_each_kind_of_mutant_is_made_and_text_that_decides_nothing_is_left(cases):
    repair = (
        'def solve(xs: "list", top=True):\n    """Doc."""\n    n = 0\n    for x in xs:\n'
        "        if x == 'é' or not (x  # a < b\n                <= 3):\n            continue\n"
        "        n += min(x, 9) * 2\n    if n is None:\n        raise ValueError('message')\n    return n\n"
    )
    write_family(cases, files={"repair.py": repair})
    lines = added_lines(cases)
    assert {"< 3):", "<= 4):", "break", "pass", "n = 1", "if n is not None:"} <= lines
    assert {"n -= min(x, 9) * 2", "n += max(x, 9) * 2", "n += min(x, 9) + 2"} <= lines
    assert {"if x == 'é' and not (x  # a < b", 'def solve(xs: "list", top=False):'} <= lines
    assert not any("ValueError" in line or line == '""' or 'xs: ""' in line for line in lines)


def test_a_standalone_program_is_mutated_only_in_what_its_entry_calls(cases):
    body = "-(-count // size) if count >= 1 else 0"
    write_standalone(cases, files={"repair.py": STANDALONE.format(body=body)})
    assert all(line.startswith("return") for line in added_lines(cases))
    assert "return pages(count, 11)" in added_lines(cases)
    [family] = audited(cases).families
    assert any("count >= 2" in survivor["diff"] for survivor in family.survivors) and family.caught > 4


def test_a_helper_defined_as_a_fallback_is_mutated(cases):
    repair = "try:\n    from math import up\nexcept ImportError:\n    def up(n): return n + 1\n"
    repair += "def solve(a, b): return up(a)\n"
    write_family(cases, files={"repair.py": repair})
    assert "def up(n): return n - 1" in added_lines(cases)


def test_hanging_mutants_are_caught_long_before_a_check_s_time_is_up(cases):
    loop = (
        "def solve(count, size):\n    1 / size\n    n = 0\n    while n * size < count:\n        n += 1\n    return n\n"
    )
    write_family(cases, extra="seconds: 60\n", files={"repair.py": loop})
    [family] = audited(cases).families
    assert "n += 0" in added_lines(cases) and not any("n += 0" in each["diff"] for each in family.survivors)


@pytest.mark.parametrize("indent", ["\t", "  "])
def test_indentation_makes_no_difference(cases, indent):
    repair = "def solve(a, b):\n    if not a:\n        return 0\n    return -(-a // b)\n"
    write_family(cases, files={"repair.py": repair})
    usual = added_lines(cases)
    write_family(cases, files={"repair.py": repair.replace("    ", indent)})
    assert "pass" in usual and added_lines(cases) == usual


def test_a_helper_given_as_a_default_is_mutated(cases):
    repair = "def step(n):\n    return n + 1\ndef solve(a, b, step=step):\n    return step(a)\n"
    write_family(cases, files={"repair.py": repair})
    assert "return n - 1" in added_lines(cases)


def test_a_diff_shows_one_change_in_a_long_repetitive_file(cases):
    same = "x = 0\n" * 2500
    write_family(cases, files={"repair.py": f"{same}def solve(a, b):\n    return abs(\n        a)\n{same}"})
    family = only_family(cases)
    [mutant] = mutants_of(family)
    assert mutant.diff == "@@ -2502,2 +2502 @@\n-    return abs(\n-        a)\n+    return a\n"


LOOPING = """\
START = 0
while START < 1:
    START += 1


class Cache:
    def untested(self, n):
        return n + 1

    def get(self, n):
        done = 0
        while done < n:
            done += 1
        return done if n != 99 else {}
"""


def write_looping_project(cases, extra=""):
    test = "from cache import Cache\ndef test_get():\n    assert Cache().get(3) == 3\n"
    files = {"repair/cache.py": LOOPING, "failure/cache.py": LOOPING.replace("done < n", "done <= n")}
    folder = write_project(cases, extra=extra, files=files | {"common/test_cache.py": test})
    shutil.rmtree(folder / "attempt")


def test_a_project_is_mutated_only_in_its_focus_and_hanging_mutants_are_caught(cases):
    write_looping_project(cases, "seconds: 60\n")
    lines = added_lines(cases)
    assert "done += 0" in lines and not any("START" in line or "n - 1" in line for line in lines)
    report = audited(cases)
    [family] = report.families
    assert (report.problems, family.oracle) == ([], "none")
    assert family.findings[0].startswith("only a hidden check catches survivor 1: Cache().get(-1) gives -1")
    assert family.survivors[0]["diff"].startswith("--- a/cache.py\n+++ b/cache.py\n@@ -11 +11 @@\n")
    assert [survivor["diff"].split("\n")[-2].strip("+ ") for survivor in family.survivors] == [
        "done = -1",
        "done = 1",
        "return done if n != 100 else {}",
        "return done if n != 98 else {}",
    ]


def test_a_named_focus_is_mutated_and_another_language_is_not(cases):
    write_looping_project(cases, "focus: [cache.py::Cache.untested]\n")
    assert {line for line in added_lines(cases) if "cache.py" not in line} == {
        f"return n {x}" for x in ("- 1", "+ 0", "+ 2")
    }
    other = replace(only_family(cases), language="c")
    result = FamilyAudit(other.name)
    assert list(audit_mutants(other, result)) == [] and "do not apply to c" in result.findings[0]
