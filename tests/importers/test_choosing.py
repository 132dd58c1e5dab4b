"""Choosing commits, and searching a history. No test of the repository is run here."""

import random

import pytest

from failmap.ecosystems.reports import Report
from failmap.forms.repository.history import Causes
from failmap.importers.git.causes import OriginSearch, needed_hunks
from failmap.importers.git.choosing import choose, claimed_attempts, why_a_feature
from failmap.importers.git.fixes import Fix
from failmap.trees.git import Repository
from repositories import History


@pytest.fixture
def history(tmp_path):
    history = History(tmp_path / "shop")
    history.repository = Repository(str(history.folder))
    history.commit("Start", {"shop.py": "", "test_shop.py": ""})
    return history


def change(history, message, *paths, **more):
    files = dict.fromkeys(paths or ("shop.py", "test_shop.py"), f"x = {history.day}\n")
    return history.commit(message, files | more)


def merge(history, message, steps):
    history.git("checkout", "--quiet", "-B", "branch")
    commits = [change(history, *step) for step in steps]
    history.git("checkout", "--quiet", "main")
    history.git("merge", "--quiet", "--no-ff", "-m", message, "branch")
    return [*commits, history.git("rev-parse", "HEAD").strip()]


def tried(history):
    return [choice.fix for choice in choose(history.repository, "", "2024-01-01", "9999-12-31") if choice.tried]


def test_the_label_then_the_heading_then_the_subject_decide(history):
    fixes = [
        change(history, "Round pages up"),
        change(history, "BUG: add a guard"),
        change(history, "Add tests and fix a typo"),
        change(history, "Support empty lists", CHANGELOG="Fixed\n\n- Empty lists\n"),
    ]
    change(history, "feat: fix up the labels")
    change(history, "Add labels, fixes #3")
    change(history, "Labels", CHANGELOG="Added\n\n- Labels\n")
    change(history, "Fix the docs", "shop.py")
    assert [fix.commit.hash for fix in tried(history)] == fixes


def test_a_new_error_is_a_fix_only_on_its_authors_word(history):
    unsaid, said = (Fix(history.repository, history.repository.commit(change(history, each))) for each in ("A", "Fix"))
    no_error, no_name = ([Report("t", "failed", text)] for text in ("Failed: DID NOT RAISE", "ImportError: no `a`"))
    assert why_a_feature(unsaid, no_error) and not why_a_feature(said, no_error)
    assert why_a_feature(said, no_name) and not why_a_feature(said, no_name + no_error)


def test_a_revert_is_never_tried_even_if_it_does_not_say_so(history):
    fix = change(history, "Fix pages")
    history.git("revert", "--no-edit", "HEAD")
    change(history, "Add labels")
    history.commit("Fix it the old way", {"shop.py": "", "test_shop.py": ""})
    assert [each.commit.hash for each in tried(history)] == [fix]


def test_a_branch_is_taken_by_its_fixes_or_else_whole(history):
    own = merge(history, "Merge pull request #1 from dev/a\n\nTwo things", [["Fix one"], ["Review"], ["Fix two"]])
    whole = merge(history, "Merge pull request #2 from dev/b\n\nKeep order", [["A", "test_shop.py"], ["B", "shop.py"]])
    merge(history, "Merge pull request #3 from dev/c\n\nAdd labels", [["Start on it"], ["Review"]])
    fixes = tried(history)
    assert [fix.commit.hash for fix in fixes] == [own[0], own[2], whole[-1]]
    assert fixes[-1].title == "Keep order"


def test_a_fix_takes_the_tests_of_a_neighbour(history):
    change(history, "A failing test", "test_shop.py")
    change(history, "Fix one", "shop.py")
    change(history, "Fix two", "shop.py")
    later = change(history, "Test that", "test_shop.py")
    assert [(fix.tests, fix.tests_commit) for fix in tried(history)] == [
        (["test_shop.py"], None),
        (["test_shop.py"], later),
    ]


def test_an_attempt_is_claimed_by_its_authors_for_the_same_report(history):
    attempt = change(history, "Round up, fixes #12")
    for message in ("Fixes #123", "Tidy, see #12", "Fixes #5"):
        change(history, message)
    blamed = change(history, "Closes #12")
    fix = Fix(history.repository, history.repository.commit(change(history, f"More on #12, after {blamed[:8]}")))
    assert [each.commit.hash for each in claimed_attempts(fix)] == [attempt]


def test_a_cause_is_named_only_at_the_latest_change_from_passing_to_failing_alike(history):
    line = [history.git("rev-parse", "HEAD").strip()]
    line += [change(history, "Step", "shop.py" if step % 3 else "other.py") for step in range(14)]

    def search(behaviours, budget=24):
        words = {"p": "passes", "f": "fails alike", "d": "differs"}
        results = dict(zip(line, map(words.get, behaviours), strict=True))
        return OriginSearch(history.repository, ["shop.py"], results.__getitem__, budget).back_from(line[-1])

    for start in range(1, 15):
        assert search("p" * start + "f" * (15 - start)) == Causes(introduced=line[start])
    assert search("d" * 5 + "f" * 10) == Causes(present_since=line[5])
    assert search("f" * 15) == Causes(present_since=line[0])
    assert search("ppp" + "f" * 8 + "p" + "fff") == Causes(introduced=line[12])
    assert search("pp" + "f" * 13, budget=1) == Causes(present_since=line[12])


def test_a_cause_is_followed_into_a_merged_branch(history):
    before, cause, after, merged = merge(history, "Merge branch 'branch'", [["One"], ["Two"], ["Three"]])
    search = OriginSearch(
        history.repository, ["shop.py"], lambda commit: "fails alike" if commit in (cause, after) else "passes", 24
    )
    assert search.back_from(merged) == Causes(introduced=cause)


def test_the_needed_hunks_are_exact_or_unknown():
    chance = random.Random(1)
    for count in [*range(1, 9), 12, 30, 30, 30, 200]:
        needed = set(chance.sample(range(1, count + 1), chance.randint(1, min(count, 3))))
        runs = []
        found = needed_hunks(count, lambda kept, needed=needed, runs=runs: runs.append(kept) or needed <= set(kept), 16)
        assert set(found) == needed or (not found and count > 8)
        assert len(runs) <= 17
    assert needed_hunks(2, lambda kept: False, 16) == ()


def test_a_branch_of_separate_fixes_gives_those_too_that_do_not_say_so(history):
    steps = [["Fix one"], ["Review"], ["Guard the cart", "cart.py", "test_cart.py"]]
    own = merge(history, "Merge pull request #1 from dev/a\n\nHardening", steps)
    assert [fix.commit.hash for fix in tried(history)] == [own[0], own[2]]
