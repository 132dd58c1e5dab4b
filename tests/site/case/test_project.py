import gzip
import io
import random
import re
import textwrap
import zipfile

import pytest

from failmap.model.records import Case
from failmap.model.values import TIMEOUT
from failmap.site.case.bundle import bundle, readme, record_json
from failmap.site.case.page import case_pages
from failmap.site.case.story import Story
from failmap.site.theme.loader import Theme
from page_support import SITE, Parsed, make_project, seen
from support import CACHE, CACHE_READS, CACHE_TESTS

THEME = Theme(None)
READ, STATEMENT = "test_cache.py::test_read_refreshes", 'assert list(cache.entries) == ["a", "c"]'
WRONG_ORDER = seen(READ, False, "['b', 'c']", "['a', 'c']", STATEMENT, "AssertionError")


def cache_project(failure=WRONG_ORDER, edit=lambda text: text, **fields):
    """`edit` changes the repair's module further."""
    versions = {name: {"cache.py": CACHE.format(get=CACHE_READS[name])} for name in ("failure", "repair")}
    versions["repair"]["cache.py"] = edit(versions["repair"]["cache.py"])
    others = [seen("test_cache.py::test_miss", True)]
    observations = {"failure": [failure, *others], "repair": [seen(READ, True), *others]}
    return make_project(versions, observations, {"test_cache.py": CACHE_TESTS}, **fields)


def render(view):
    return case_pages(THEME, SITE, view)[0]


def stops(html):
    return html.partition('id="checks"')[0].split("data-step")[1:]


def hot(html):
    return [Parsed(line).text.strip() for line in re.findall("<span class=hot .*\n", html)]


def test_with_no_notes_the_story_has_the_test_and_its_two_sides_and_then_the_fix():
    view = cache_project(edit=lambda text: "import os\n" + text.replace("The value, or None.", "Reworded."))
    failure, repair = stops(render(view))
    text = Parsed(failure).text
    order = [READ, "def test_read", "Actual['b', 'c']", "Expected['a', 'c']"]
    assert sorted(order, key=text.index) == order
    assert hot(failure) == [STATEMENT]
    assert "Cache.get cache.py" in Parsed(repair).text and "move_to_end" in repair


@pytest.mark.parametrize(
    ("statement", "wanted"),
    [
        ("assert f() == 2", "Actual1\nExpected2"),
        ("assert 1 == f()", "Actual2\nExpected1"),
        ("self.assertEqual(expected, f())", "Actual2\nExpected1"),
        ("assert f() > 2", "Left side1\nRight side2"),
        ("assert_equal(expected, f())", "Actual2\nExpected1"),
        ("assert i == items.pop()", "Left side1\nRight side2"),
        ("self.assertNotEqual(f(), 2)", "Left side1\nRight side2"),
    ],
)
def test_a_side_is_called_expected_only_in_an_equality(statement, wanted):
    assert wanted in Parsed(stops(render(cache_project(seen(READ, False, "1", "2", statement))))[0]).text


def test_the_story_prefers_a_test_that_it_can_show_whole():
    long = "test_cache.py::test_an_entry_that_was_read_is_kept"
    tests = f"{CACHE_TESTS}\n\ndef {long.partition('::')[2]}():\n" + "    step()\n" * 20
    versions = {name: {"cache.py": CACHE.format(get=CACHE_READS[name])} for name in ("failure", "repair")}
    failing = [seen(long, False, "1", "2", "step()", "AssertionError"), WRONG_ORDER]
    for rows, shown in ((failing, READ), (failing[:1], long)):
        observations = {"failure": rows, "repair": [seen(row["check"], True) for row in rows]}
        assert shown in Parsed(stops(render(make_project(versions, observations, {"test_cache.py": tests})))[0]).text


def test_each_fix_leads_with_what_is_new_in_it_and_only_the_repair_s_lines_are_at_fault():
    results = {"failure": (0, 0, 0), "attempt": (1, 0, 0), "attempt-again": (1, 0, 3), "repair": (1, 2, 0)}
    versions = {
        name: {
            f"{path}.py": f"def {path}():\n    return '{path}', {value}\n"
            for path, value in zip("abc", values, strict=True)
        }
        for name, values in results.items()
    }
    view = make_project(versions, {name: [seen(READ, name == "repair")] for name in versions}, {})
    failure, *fixes = (stage.lines.lead for stage in Story(view.cases[0]).versions)
    assert [Parsed(lead).text.split()[0] for lead in fixes] == ["a", "c", "b"]
    assert "a a.py as in an earlier fix" in Parsed(fixes[-1]).text
    assert hot(failure) == ["return 'a', 0", "return 'b', 0"]
    assert "The repair changes a.py and b.py." in Parsed(render(view)).text


@pytest.mark.parametrize(
    ("start", "offered"),
    [("import json, os.path\nfrom . import x", True), ("import os, threading", False), ("from six import a", False)],
)
def test_the_editor_is_offered_only_if_every_import_works_in_a_browser(start, offered):
    versions = {name: {"cache.py": f"{start}\nx = '{name}'\n"} for name in ("failure", "repair")}
    view = make_project(versions, {name: [seen(READ, name == "repair")] for name in versions}, {})
    assert ("data-editor" in render(view)) == offered


def test_a_long_function_is_named_by_its_signature_and_not_by_its_decorator():
    steps = "".join(f"    step({number})\n" for number in range(20))
    header = "@retry(\n    times=3,\n)\n@logged\ndef {}():\n" + steps
    versions = {
        name: {"job.py": header.format("work") + f"    return {n}\n"} for n, name in enumerate(("failure", "repair"))
    }
    check, statement = "test_job.py::test_work", "assert work() == 1"
    observations = {"failure": [seen(check, False, "0", "1", statement)], "repair": [seen(check, True)]}
    view = make_project(versions, observations, {"test_job.py": header.format("test_work") + f"    {statement}\n"})
    text = Parsed(stops(render(view))[0] + Story(view.cases[0]).versions[0].lines.lead.striptags()).text
    assert "def work():" in text and "def test_work():" in text and "@" not in text and "step(5)" not in text


def test_a_long_statement_and_an_attempt_s_note_do_not_push_the_result_or_the_fix_down():
    statement = "assert made == [\n" + "    1,\n" * 30 + "]"
    test = "def test_it():\n    made = f(7)\n" + textwrap.indent(statement, "    ") + "\n"
    names, check = ("failure", "attempt", "repair"), "test_m.py::test_it"
    versions = {name: {"m.py": f"def f(x):\n    return '{name}'\n"} for name in names}
    rows = {name: [seen(check, name == "repair", "1", "2", statement)] for name in names}
    view = make_project(versions, rows, {"test_m.py": test})
    view.records[0]["attempt_note"] = "A first try."
    failure, repair, attempt = (Parsed(step).text for step in stops(render(view)))
    assert "made = f(7)" in failure and "18 more lines" in failure
    assert "What fixed it" in repair and "A first try." in attempt


def test_a_change_to_a_docstring_alone_is_not_in_the_story():
    view = cache_project(
        edit=lambda text: text.replace(
            "def put(self, key, value):", "def put(self, key, value):\n        '''Store it.'''"
        )
    )
    html = render(view)
    assert "Store it." not in "".join(stops(html))
    assert "Store it." in html


def test_a_project_without_prose_has_no_gaps_and_says_how_to_try_a_fix():
    html = render(cache_project(recorded={"packages": {"pytest": "9.0.1"}}))
    text = Parsed(html).text
    assert [word for word in ("None\n", "Contract", "controlled model") if word in html] == []
    wanted = ["Python 3.11.7, pytest 9.0.1", "The repair changes cache.py.", "1 test passes in every"]
    wanted.append("cd FA-101/failure\n")
    assert [part for part in wanted if part not in text] == []


def test_packages_that_the_project_does_not_name_are_only_counted():
    packages = {"@scope/a": "1", "ms": "2", "node": "20", "python-dateutil": "2.9", "six": "1.1"}
    [record] = cache_project(recorded={"packages": packages}).records
    record["requires"] = ["@scope/a@1", "Python_DateUtil[extra]>=2"]
    shown = Story(Case(record, cache_project().cases[0].files)).toolchain
    assert shown[1:] == ["@scope/a 1", "node 20", "python-dateutil 2.9", "and 2 other packages"]


def test_a_failure_without_two_sides_shows_what_is_known():
    results = {
        "KeyError: <a>": seen(READ, message="KeyError: <a>", statement="cache.get(key)"),
        "times out": seen(READ, actual=TIMEOUT),
        "fails": seen(READ),
    }
    for wanted, failure in results.items():
        text = Parsed(stops(render(cache_project(failure)))[0]).text
        assert f"Result{wanted}" in text
        assert ("Atcache.get(key)" in text) == bool(failure["statement"])


def test_a_held_project_with_no_attempt_still_shows_its_test():
    view = make_project(
        {"failure": {"cache.py": "x = 1\n"}}, {"failure": [WRONG_ORDER]}, {"test_cache.py": CACHE_TESTS}
    )
    html = render(view)
    assert hot(html) == [STATEMENT]
    assert "trees/repair" not in html + readme(view.cases[0])


def test_a_large_project_with_hundreds_of_tests_makes_a_small_page():
    rng = random.Random(1)

    def words(count):
        return "_".join(rng.choice(["get", "put", "key", "cache", "empty", "size", "lru"]) for _ in range(count))

    lines = [f"def {words(3)}_{n}(x):\n" if n % 500 == 0 else f"    x += {words(2)}({n})\n" for n in range(5000)]
    changed = [line.replace("+=", "-=") if number % 7 == 0 else line for number, line in enumerate(lines)]
    tests = [f"tests/test_big.py::test_{words(4)}[{number}]" for number in range(900)]
    observations = {
        "failure": [seen(test, number % 3 > 0, words(400), words(400)) for number, test in enumerate(tests)],
        "repair": [seen(test, True) for test in tests],
    }
    versions = {"failure": {"big.py": "".join(lines)}, "repair": {"big.py": "".join(changed)}}
    html = render(make_project(versions, observations, {}))
    assert len(gzip.compress(html.encode())) < 18_000  # the fonts, the styles and the script are 40 KB
    assert "280 more tests fail" in html
    assert "600 tests pass in every version" in html


def test_a_bundle_is_deflated_and_its_readme_has_a_command_for_each_version():
    case = cache_project().cases[0]
    with zipfile.ZipFile(io.BytesIO(bundle(case, record_json(case.record)))) as archive:
        assert {entry.compress_type for entry in archive.infolist()} == {zipfile.ZIP_DEFLATED}
        commands = re.findall("(?m)^    (.*)", archive.read("FA-101/README.md").decode())
    assert [line.split()[1] for line in commands if line.endswith("-m pytest)")] == ["trees/failure", "trees/repair"]
