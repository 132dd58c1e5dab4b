"""What an imported page says of a bug's history, and the runs that confirm it."""

import html
import json
import re
import sys

import pytest

import failmap
from failmap.model.problems import FailmapError
from repositories import ADDRESS, History, copy_of
from support import published

SERIES = "{}.{}".format(*sys.version_info)
SPACE = "\n" * 9
HELPER = "def assert_equal(expected, result):\n    assert expected == result\n"
PAGES = """\
import pytest
from common import assert_equal
from shop import pages, label

SIZE = 10

@pytest.mark.parametrize("counts", [[20, 11]])
def test_pages(counts):
    count, expected = counts[0], 2
    assert_equal(expected, pages(count, SIZE))
    count = counts[1]
    assert_equal(expected, pages(count, SIZE))
"""
CLAMP = "import shop\n\ndef test_clamp():\n    assert shop.clamp(-1) == 0\n"


def shop(pages, clamp="n", label=None):
    last = f"def label():\n    return {label!r}\n" if label else ""
    return f"def pages(count, size):\n    return {pages}\n{SPACE}def clamp(n):\n    return {clamp}\n{SPACE}{last}"


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    history = History(tmp_path_factory.mktemp("stories") / "shop")
    history.git("remote", "add", "origin", "https://github.com/team/shop")
    right = "-(-count // size)"
    history.start = history.commit("Start", {"shop.py": shop(right), "tests/common.py": HELPER})
    history.cause = history.commit("Simplify `pages`, fixes #7", {"shop.py": shop("count // size")})
    label = "import shop\n\ndef test_label():\n    assert shop.label()\n"
    history.commit("Labels", {"shop.py": shop("count // size", label="a"), "tests/test_label.py": label})
    history.commit(
        f"Fix `pages` (#7)\n\nA remainder needs a page.\n\nSigned-off-by: Dev <{ADDRESS}>",
        {"shop.py": shop(right, label="b"), "tests/test_pages.py": PAGES, "CHANGES.md": "- Round up. CVE-2024-1234\n"},
    )
    history.attempt = history.commit("Clamp, fixes #9", {"shop.py": shop(right, "max(n, 0)", "b")})
    history.commit("Rename a label", {"shop.py": shop(right, "max(n, 0)", "c")})
    history.commit("Fix the top, for #9", {"shop.py": shop(right, "min(max(n, 0), 9)", "c")})
    history.commit("Test that", {"tests/test_clamp.py": CLAMP + "    assert shop.clamp(10) == 9\n"})
    return history


@pytest.fixture(scope="module")
def home(history, tmp_path_factory, shared_cache):
    home = tmp_path_factory.mktemp("told")
    places = {"cases": home / "cases", "cache": shared_cache}
    result = failmap.import_git(history.folder, since="2024-01-01", python=SERIES, **places)
    assert [each.reason[:23] for each in result.omitted] == ["it looks like a feature"]
    failmap.build(out=home / "site", **places)
    return home


def record_of(home, case_id):
    return json.loads((home / f"site/cases/{case_id}/case.json").read_bytes())


def text_of(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", markup)).split())


def test_a_cause_is_told_as_the_cause_and_not_as_an_attempt(history, home):
    record = record_of(home, "FA-101")
    told = record["history"]
    assert record["implementations"]["attempt"] is None
    assert told["introduced"] == {
        "commit": history.cause,
        "date": "2024-06-03",
        "subject": "Simplify `pages`, fixes #7",
    }
    assert (told["message"], told["changelog"]) == ("A remainder needs a page.", "- Round up. CVE-2024-1234")
    assert [found["title"] for found in told["references"]] == ["#7", "CVE-2024-1234"]
    assert (told["needed_hunks"], told["places"]) == ([1], [{"path": "shop.py", "name": "pages"}])
    assert ADDRESS.encode() not in published(home / "site")


def test_the_page_leads_with_what_happened_and_with_the_hunk_that_matters(home):
    page = (home / "site/cases/FA-101/index.html").read_text()
    story = page[page.index('data-step="failure"') : page.index('id="checks"')]
    shown, folded = map(text_of, story.split("The tests pass without the changes below"))
    assert "<h1>Fix <code>pages</code> (#7)" in page
    for piece in ("SIZE = 10", "counts = [20, 11]", "Actual1", "Expected2", "-(-count // size)"):
        assert piece in shown
    assert "return 'b'" in folded and "return 'b'" not in shown
    assert record_of(home, "FA-101")["implementations"]["failure"]["observations"][0]["line"] == 12
    assert re.findall(r"class=\"?hot\"?[^>]*?(\d+)", story) == ["12"]


def test_an_attempt_is_found_and_each_version_shows_its_own_change(history, home):
    record = record_of(home, "FA-111")
    assert record["source"]["commits"]["attempt"] == history.attempt
    assert "label" not in record["implementations"]["repair"]["diff"]
    assert record["history"]["tests_commit"] and not record["history"]["introduced"]
    assert record["history"]["present_since"]["commit"] == history.start


def test_the_site_verifies(home):
    assert failmap.verify(home / "site", cases=home / "cases").problems == []


@pytest.mark.parametrize("key", ["introduced", "needed_hunks"])
def test_a_false_claim_is_not_published(history, home, tmp_path, shared_cache, key):
    [case] = copy_of(home, tmp_path).glob("*/fix-pages/case.yaml")
    later = history.git("rev-parse", "main~5").strip()
    old, new = (history.cause, later) if key == "introduced" else ("    - 1\n", "    - 2\n")
    case.write_text(case.read_text().replace(old, new))
    with pytest.raises(FailmapError) as raised:
        failmap.build(cases=tmp_path / "cases", out=tmp_path / "site", cache=shared_cache)
    assert f"Remove `{key}`" in raised.value.problems[0].hint and not (tmp_path / "site/cases").exists()


def test_a_held_repair_is_on_no_map_and_in_no_filter(home, tmp_path, shared_cache):
    [case] = copy_of(home, tmp_path).glob("*/fix-the-top*/case.yaml")
    case.write_text(case.read_text() + "access: held-repair\n")
    failmap.build(cases=tmp_path / "cases", out=tmp_path / "site", cache=shared_cache)
    for site, is_open in ((home / "site", True), (tmp_path / "site", False)):
        shown = published(site / "repositories") + published(site / "api/repositories")
        assert b"FA-101" in shown and [b"FA-111" in shown, b"clamp" in shown] == [is_open, is_open]
    assert "history" not in record_of(tmp_path, "FA-111")


RENDERS = """\
import unittest
import shop

class Pages(unittest.TestCase):
    def assert_pages(self, count, expected):
        self.assertEqual(expected, shop.pages(count))

    def test_remainder(self):
        self.assert_pages(
            sum(
                [
                    5,
                    6,
                ]
            ),
            2,
        )
"""


def test_a_page_has_the_input_the_sides_of_a_helper_and_all_that_the_fix_needs(tmp_path, shared_cache):
    history = History(tmp_path / "shop")
    source = "{}" + SPACE + "def pages(count):\n    size = {}\n    count = abs(count)\n    return {}\n"
    history.commit("Start", {"shop.py": source.format("", "10", "count // size")})
    fixed = source.format("import math\n", "int(10)", "math.ceil(count / size)")
    fix = history.commit("Fix pages", {"shop.py": fixed, "test_pages.py": RENDERS})
    places = {"cases": tmp_path / "cases", "cache": shared_cache}
    failmap.import_git(history.folder, fix, python=SERIES, **places)
    failmap.build(out=tmp_path / "site", **places)
    page = (tmp_path / "site/cases/FA-101/index.html").read_text()
    story = text_of(page[page.index('data-step="failure"') : page.index('id="checks"')])
    for piece in ("5, 6,", "Actual1", "Expected2", "import math"):
        assert piece in story
    assert "Failed: 1 against 2" in text_of(page)
    failure = page[page.index('data-version="failure"') : page.index('data-version="repair"')]
    assert "size" in failure and "hot" not in failure  # no run shows which of the hunk's two edits is needed


def test_an_old_commit_that_a_partial_clone_lacks_only_ends_the_search(tmp_path, shared_cache):
    history = History(tmp_path / "shop")
    history.commit("Start", {"shop.py": shop("1", label="a")})
    lacking = history.git("rev-parse", "HEAD:shop.py").strip()
    parent = history.commit("Labels", {"shop.py": shop("1", label="b")})
    fix = history.commit("Fix clamp", {"shop.py": shop("1", "max(n, 0)", "b"), "test_clamp.py": CLAMP})
    (history.folder / ".git/objects" / lacking[:2] / lacking[2:]).unlink()
    assert failmap.import_git(history.folder, fix, python=SERIES, cases=tmp_path / "cases", cache=shared_cache).imported
    assert f'present_since: "{parent}"' in (tmp_path / "cases/shop/fix-clamp/case.yaml").read_text().replace("'", '"')
