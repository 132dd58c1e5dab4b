"""Quoting what a commit's authors wrote."""

import pytest

from failmap.forms.repository.quoting import changelog_entries, quotation, references
from failmap.trees.tree import Tree

URL = "https://github.com/team/shop"


def test_a_quotation_has_no_trailer_or_address():
    body = (
        "\r\nKeys go oldest first, as dev@example.org said.\r\n\r\n* one step\r\n\r\n"
        "Signed-off-by: A <a@example.org>\r\n"
        "\r\n* Note: another\r\n\r\n---------\r\n\r\nCloses #3, #4\r\nCo-Authored-By: B\r\nChange-Id: I12\r\nCc: C\r\n"
    )
    assert quotation(body) == "Keys go oldest first, as said.\n\n* one step\n\n* Note: another"
    assert quotation("Fixes #12\nRefs https://example.org/3\n(cherry picked from commit abc)") is None
    assert quotation("Fixes #12 by rounding up.") == "Fixes #12 by rounding up."


@pytest.mark.parametrize(
    ("path", "old", "new", "entry", "heading"),
    [
        ("CHANGELOG.md", "## 1\n\n- Old\n", "## 2\n### Fixed\n- New\n\n## 1\n\n- Old\n", "- New", "### Fixed"),
        (
            "CHANGES.rst",
            "V 1\n---\n\n-   A\n    b.\n",
            "V 1\n---\n\n-   A\n    b. #3\n",
            "-   A\n    b. #3",
            "V 1\n---",
        ),
        ("CHANGELOG", "Bug Fixes\n\n* A b\n", "Bug Fixes\n\n* A\n  b\n* C\n", "* C", "Bug Fixes"),
        ("CHANGELOG.md", "## 1\n", "## 1\n\n- Fixed\n  - A bug\n", "- A bug", "- Fixed"),
        ("NEWS.rst", "", "Bugs:\n\n- `#3`_ A\n\n.. _`#3`: https://example.org/3 a b\n", "- `#3`_ A", "Bugs:"),
        ("changes/3.bugfix.rst", None, "Pages are now rounded up.\n", "Pages are now rounded up.", "3.bugfix.rst"),
    ],
)
def test_only_the_added_entry_is_taken_whole_with_its_heading(path, old, new, entry, heading):
    before = Tree.of({path: old.encode()} if old else {})
    after = Tree.of({path: new.encode(), "README.md": b"- Not a changelog\n"})
    assert [(found.text, found.heading) for found in changelog_entries(before, after)] == [(entry, heading)]


def test_references_are_linked_only_where_their_address_is_known():
    text = "Fix #12 (issue12, {pr}`13`), :ghsa:`4grg-w6v8-c28g`, CVE-2025-1234, https://github.com/a/b/issues/7"
    assert {found["title"]: found["url"] for found in references(text, URL)} == {
        "#12": f"{URL}/issues/12",
        "#13": f"{URL}/issues/13",
        "GHSA-4grg-w6v8-c28g": "https://github.com/advisories/GHSA-4grg-w6v8-c28g",
        "CVE-2025-1234": "https://www.cve.org/CVERecord?id=CVE-2025-1234",
        "a/b#7": "https://github.com/a/b/issues/7",
    }
    assert references("#12", "https://git.example.org/shop") == [{"title": "#12", "url": None}]
    assert references("`x #1` &#39; #ff0 #123456 other/repo#3 https://example.org/a#5", URL) == []


def test_a_reworded_entry_is_not_quoted_as_the_commit_s_own():
    old = "# Changes\n\n- Permit carrots and brackets in abbreviations (#1444).\n"
    new = old.replace("carrots", "carets") + "- Braces may stand in an attribute's value (#1414).\n"
    before, after = (Tree.of({"CHANGES.md": text.encode()}) for text in (old, new))
    assert [found.text[-8:] for found in changelog_entries(before, after)] == ["(#1414)."]
