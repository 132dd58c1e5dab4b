import shutil

import pytest

from failmap.archive.formats import MAX_ID
from failmap.auditing.audit import audit
from failmap.curating.folders import SCHEMA_FILE, schema
from failmap.curating.start import init, new
from failmap.forms.function.draw import draw
from failmap.model.problems import FailmapError
from support import CASE, failmap, snapshot, write_family, write_files, write_standalone


def test_a_new_archive_builds_and_its_audit_finds_nothing(tmp_path):
    assert failmap("init", cwd=tmp_path).returncode == 0
    assert failmap("build", cwd=tmp_path).returncode == 0
    assert (tmp_path / "site/cases/FA-101/index.html").exists()
    report = audit(cases=tmp_path / "cases", cache=tmp_path / "cache")
    [family] = report.families
    assert (report.problems, family.findings, family.survivors, family.oracle) == ([], [], [], "agrees")
    assert family.mutants


def test_init_again_changes_nothing(tmp_path):
    init(cases=tmp_path)
    write_files(tmp_path, {"archive.yaml": "title: Mine\n", SCHEMA_FILE: "{}", "examples/last-box/repair.py": "?"})
    before = snapshot(tmp_path)
    assert init(cases=tmp_path) == []
    assert snapshot(tmp_path) == before


def test_init_adds_only_the_schema_to_an_archive_with_settings_and_a_family(tmp_path):
    write_family(write_files(tmp_path, {"Archive.yml": "title: Mine\n"}))
    assert init(cases=tmp_path) == [tmp_path / SCHEMA_FILE]


def test_init_refuses_a_file(tmp_path):
    write_files(tmp_path, {"cases": "mine"})
    done = failmap("init", cwd=tmp_path)
    assert done.returncode == 1 and "cases: this is not a folder" in done.stderr
    assert snapshot(tmp_path) == {"cases": b"mine"}


def test_the_suggested_command_names_the_archive(tmp_path):
    assert "`failmap build --cases 'my cases'`" in failmap("init", "--cases", "my cases", cwd=tmp_path).stdout


@pytest.mark.parametrize("access", ["held-repair", "members"])
def test_skeletons_hold_together_when_one_is_not_open(tmp_path, access):
    cases = tmp_path / "cases"
    init(cases=cases)
    assert [new(name, cases=cases).id for name in ("a/one", "a/two", "囲碁/コミ")] == ["FA-111", "FA-121", "FA-131"]
    with open(cases / "a/one/case.yaml", "a") as file:
        file.write(f"access: {access}\n")
    built = failmap("build", cwd=tmp_path)
    assert built.returncode == 0 and "same code" not in built.stderr, built.stderr


def test_a_skeleton_can_be_drawn_as_its_comment_says(tmp_path):
    new("a/b", cases=tmp_path)
    case = tmp_path / "a/b/case.yaml"
    case.write_text(case.read_text().replace("# variants", "variants"))
    [drawing] = draw("a/b", cases=tmp_path, cache=tmp_path / ".cache")
    report = audit(cases=tmp_path, cache=tmp_path / ".cache")
    assert (drawing.notices, report.problems, report.families[0].findings) == ([], [], [])


def test_an_editor_finds_the_schema_from_the_first_line(tmp_path):
    new("a/b", cases=tmp_path)
    line = (tmp_path / "a/b/case.yaml").read_text().splitlines()[0]
    assert (tmp_path / "a/b" / line.removeprefix("# yaml-language-server: $schema=")).read_text() == schema()


@pytest.mark.parametrize(
    ("files", "free"),
    [
        ({}, 111),
        ({"case.yaml": CASE.format(id=109)}, 111),
        ({"case.yaml": CASE.format(id=110)}, 121),
        ({"case.yaml": CASE.format(id=3)}, 101),
        ({"case.yaml": CASE.format(id=101) + "    id: 555\n"}, 561),
        ({"case.yaml": CASE.format(id=301).replace("\n", "\r\n").encode("utf-16")}, 311),
        ({"case.yaml": CASE.format(id=301), "repair.py": "def ("}, 311),
        ({"case.yaml": CASE.format(id=301) + "titel: x\n", "failure.py": None}, 311),
        ({"case.yaml": CASE.format(id='"301"')}, 311),
        ({"case.yaml": CASE.format(id="FA-301")}, 311),
        ({"case.yaml": "variants: [{id: 400}]\n"}, 401),
        ({"case.yaml": "id: 301\nvariants: 25\ntitle: [unclosed\n"}, 331),
        ({"case.yaml": b"id: 301\ntitle: caf\xe9\n"}, 311),
        ({"case.yaml": "id: 301\nchecks: [{name: a, args: [{id: 9999}], expect: 1}]\n"}, 311),
        ({"case.yaml": None}, 101),
        ({"case.yaml": CASE.format(id=101) + f"    id: {MAX_ID}\n"}, 111),
    ],
)
def test_new_takes_the_block_after_every_id_even_of_a_broken_family(tmp_path, files, free):
    write_family(tmp_path, files=files)
    assert new("a/b", cases=tmp_path).id == f"FA-{free}"


def test_new_uses_the_archives_prefix_and_leaves_gaps_and_topics_alone(tmp_path):
    write_standalone(write_files(tmp_path, {"archive.yaml": "id_prefix: BUG\n"}), id=209)
    assert new("paging/next", cases=tmp_path).id == "BUG-221"
    assert not (tmp_path / "paging/topic.yaml").exists()


@pytest.mark.parametrize(
    ("name", "message"),
    [
        *((name, "not of the form topic/family") for name in ("", "one", "a/b/c", "/a", "a//b", "cases/a/b")),
        *((name, "archives skip") for name in ("../b", "a/..", "a/.b", "_theme/b", "a/b.bak")),
        ("a/b:c", "has the character ':'"),
        ("a/b\nc", "has the character"),
        ("a/\udcff", "has the character"),
        ("a/b.", "ends with"),
        ("a/topic.yaml", "a file's name"),
        ("a/NUL", "reserved on Windows"),
        ("a/" + "x" * 300, "longer than"),
        ("paging/last-page", "here already"),
        ("paging/Last-Page", "here already"),
        ("paging/notes", "here already"),
        ("Paging/other", "would share"),
        ("paging!/other", "would share"),
        ("README/other", "not a topic's folder"),
    ],
)
def test_a_bad_name_is_explained_and_nothing_is_written(tmp_path, name, message):
    cases = write_files(tmp_path / "cases", {"README": "", "paging/notes/todo.txt": "mine"})
    write_family(cases)
    before = sorted(tmp_path.rglob("*"))
    with pytest.raises(FailmapError, match=message):
        new(name, cases=cases)
    assert sorted(tmp_path.rglob("*")) == before


def test_new_fills_an_empty_folder_and_needs_an_archive(tmp_path):
    (tmp_path / "cases/a/b").mkdir(parents=True)
    assert failmap("new", "a/b/", cwd=tmp_path).returncode == 0
    assert (tmp_path / "cases/a/b/repair.py").exists()
    shutil.rmtree(tmp_path / "cases")
    assert "failmap init" in failmap("new", "a/b", cwd=tmp_path).stderr
