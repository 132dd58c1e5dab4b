"""The page of a family that points at commits."""

import sys
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

import failmap
from browser.conftest import copy_runtime
from browser.test_editor import open_editor, run
from browser.test_reading import PHONE, assert_usable, unfold
from failmap.model.problems import FailmapError
from repositories import History, copy_of
from support import published

HALF = "def half(number):\n    return {}\n"
TEST = "from calc import half\n\n\ndef test_{}():\n    assert half({}) == {}\n"
BODY = "Floor division lost the <b>half</b> in `__call__`, as #12 reports."


@pytest.fixture(scope="module")
def imported(pyodide, serve, tmp_path_factory, shared_cache):
    """Two fixes. Only the family of the second, `edited`, opts in to the editor."""
    home = tmp_path_factory.mktemp("imported")
    history = History(home / "calc")
    history.commit("Start", {"calc.py": HALF.format("number // 2"), "first.py": "FIRST_TREE = 1\n"})
    history.commit(
        f"Fix odd halves\n\n{BODY}",
        {"calc.py": HALF.format("abs(number) / 2"), "test_odd.py": TEST.format("odd", 3, 1.5)},
    )
    history.commit("Rename a module", {"first.py": None, "second.py": "SECOND_TREE = 1\n"})
    history.commit("Fix the sign", {"calc.py": HALF.format("number / 2"), "test_sign.py": TEST.format("sign", -2, -1)})
    history.git("remote", "add", "origin", "https://github.com/example/calc")
    python, cases = "{}.{}".format(*sys.version_info), home / "cases"
    _, edited = failmap.import_git(
        home / "calc", since="2024-01-01", python=python, cases=cases, cache=shared_cache
    ).imported
    case = cases / edited.family / "case.yaml"
    case.write_text(case.read_text().replace("source:\n", "source:\n  editor: true\n"))
    copy_runtime(shared_cache)
    failmap.build(cases=cases, out=home / "site", cache=shared_cache, host_runtime=True)
    url = serve(home / "site")
    return SimpleNamespace(home=home, plain=f"{url}cases/FA-101/index.html", edited=f"{url}cases/FA-111/index.html")


def test_it_leads_with_what_went_wrong_and_then_its_authors_words(page, imported, audit):
    page.goto(imported.plain)
    for text in ("assert half(3) == 1.5", "Actual", "Expected", BODY.replace("`", ""), "2024-06-03", "abs(number) / 2"):
        expect(page.get_by_text(text).first).to_be_in_viewport()
    page.set_viewport_size(PHONE)
    tops = [page.locator(part).bounding_box()["y"] for part in (".step.failure", ".words", ".step.repair", ".history")]
    assert tops == sorted(tops)
    unfold(page)
    assert_usable(page, audit)


def test_only_a_family_that_opts_in_publishes_its_tree_and_runs_in_the_page(page, imported):
    everything = published(imported.home / "site")
    assert b"SECOND_TREE" in everything and b"FIRST_TREE" not in everything
    page.goto(imported.plain)
    expect(page.locator("[data-editor]")).to_have_count(0)
    page.goto(imported.edited)
    open_editor(page)
    expect(run(page, HALF.format("number / 2"))).to_contain_text("1 of 1 test passed")


def test_a_private_repository_cannot_opt_in(imported, tmp_path, shared_cache):
    cases = copy_of(imported.home, tmp_path)
    (cases / "repositories.yaml").write_text(f"calc:\n  clone: {imported.home / 'calc'}\n")
    with pytest.raises(FailmapError, match="cannot have the editor"):
        failmap.build(cases=cases, out=tmp_path / "site", cache=shared_cache)
