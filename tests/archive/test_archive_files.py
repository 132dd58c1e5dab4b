"""The files around the families, and those that are not read."""

import pytest

from archive.loading import load, problems
from failmap.archive.archive import open_archive
from failmap.archive.tags import tag_slug
from failmap.model.archive import ExternalLink, Page, Retirement, slug
from support import write_family, write_files

SOLVE = "def solve(count, size): ...\n"


def test_settings_pages_and_retirements_are_read(cases):
    write_family(cases)
    files = {
        "archive.yaml": "contact: a@example.org\nrepository: https://example.org/r\n",
        "paging/topic.yaml": "formerly: [pages]\n",
        "retired.yaml": "retired:\n- {id: 5, why: Wrong., see: FA-101}\n- {id: FA-6, why: Secret., public: false}\n",
        "_pages/About.md": "# About C#\n\nText.\n".encode("utf-16"),
        "_pages/how-to-cite.md": "Thus.\n",
    }
    archive = open_archive(write_files(cases, files))
    assert (archive.problems, archive.notices) == ((), ())
    assert (archive.settings.contact, archive.settings.repository) == ("a@example.org", "https://example.org/r")
    assert archive.topics["paging"].formerly == ("pages",)
    assert archive.retired == (Retirement("FA-5", "Wrong.", "FA-101"), Retirement("FA-6", "Secret.", public=False))
    assert archive.pages == (Page("about", "About C#", "Text.\n"), Page("how-to-cite", "How to cite", "Thus.\n"))


def test_a_familys_optional_parts_are_read(cases):
    extra = (
        "keywords: a b, c\nlinks: [{title: Report, url: https://example.org/?id=1}]\ndraft: true\nattempts: {Z: Two.}\n"
    )
    files = {"attempt-z.py": SOLVE, "attempt-a.py": SOLVE, "LICENSE.txt": b"Free\r\n", "answers/wrong/x.py": SOLVE}
    write_family(cases, "t/f", extra=extra, files=files)
    family, archive = load(cases)["t/f"], open_archive(cases)
    assert (family.keywords, family.draft, family.license_text) == (("a b", "c"), True, "Free\n")
    assert family.links == (ExternalLink("Report", "https://example.org/?id=1"),)
    assert [(version.name, version.note) for version in family.versions[2:4]] == [
        ("attempt-z", "Two."),
        ("attempt-a", None),
    ]
    assert archive.folders[0].answers() == {"right": {}, "wrong": {"x.py": SOLVE}}
    [notice] = archive.notices
    assert "attempt-a.py has no note" in notice


@pytest.mark.parametrize(
    ("files", "start"),
    [
        (
            {"retired.yaml": "retired: [{id: FA-102, why: w}]"},
            "t/f/case.yaml:1: this family takes a retired ID: FA-102",
        ),
        ({"retired.yaml": "retired: [{id: ../x-1, why: w}]"}, 'retired.yaml:1: "../x-1" is not an ID'),
        ({"retired.yaml": "retired:\n- id: 7"}, 'retired.yaml:2: "why" is missing'),
        ({"archive.yaml": "repository: javascript:x"}, 'archive.yaml:1: "javascript:x" is not a web address'),
        ({"_pages/Search.md": ""}, "_pages/Search.md: the site has another page at search/"),
        ({"t/topic.yaml": "formerly: [a]"}, "t/topic.yaml:1: this topic and a would share the URL"),
    ],
)
def test_a_mistake_in_one_of_them_is_one_problem(cases, files, start):
    write_family(cases, "a/f", 11)
    write_family(cases, "t/f")
    [problem] = problems(write_files(cases, files))
    assert problem.startswith(start)


@pytest.mark.parametrize(
    "path",
    [
        *(f"t/f/{name}" for name in ("attempt2.py", "attempt_b.py", "attempts/1.py", "helper.py", "checks.yml")),
        *("t/f/answers/a.py", "t/f/common/test_a.py", "t/loose.py", "t/g/buggy.py", "about.md", "pages/about.md"),
        *("settings.yaml", "_pages/about.html"),
    ],
)
def test_a_file_that_is_not_read_gets_a_notice(cases, path):
    write_family(cases, "t/f", files={"_scratch.py": "", "notes.md": ""})
    archive = open_archive(write_files(cases, {path: "", "README.md": "", "t/LICENSE.md": ""}))
    [notice] = archive.notices
    assert archive.problems == () and str(cases / path).startswith(notice.partition(" is not read.")[0])


def test_one_string_selects_one_name(cases):
    write_family(cases, "a/b")
    inside = write_family(cases, "a/c", 111) / "repair.py"
    archive = open_archive(cases)
    assert archive.select("a/c") == archive.select(["a/c"]) == archive.select(inside) == [archive.folders[1]]


def test_tags_that_differ_in_a_sign_have_urls_of_their_own(cases):
    write_family(cases, extra="tags: [C, C++, 'C#', c plus plus]\n")
    assert problems(cases) == []
    assert [tag_slug(tag) for tag in ("C++", "C#")] == ["c--plus-plus", "c--sharp"]
    assert all(tag_slug(tag) == slug(tag) for tag in ("Off by one", "a+b", "#1", "+"))
