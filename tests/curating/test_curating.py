"""Retiring and renumbering families, and never giving an ID out twice."""

import shlex
import shutil

import pytest

from failmap.archive.archive import open_archive
from failmap.archive.ids import ids_shared_with_others
from failmap.curating.members import invite
from failmap.curating.renumber import renumber
from failmap.curating.retire import retire, retired_case_texts
from failmap.curating.start import new
from failmap.forms.loading import load_family
from failmap.model.archive import Retirement
from failmap.model.problems import FailmapError
from failmap.proof.check import check
from failmap.site.build import build
from support import CASE, failmap, snapshot, write_family, write_files


def test_retiring_lists_the_ids_and_keeps_the_files_and_comments(tmp_path, cases):
    files = snapshot(write_family(cases, "t/old", 121))
    write_family(cases, "t/better", 111)
    write_files(cases, {"retired.yaml": "# Ours.\nretired:\n- id: FA-7  # long ago\n  why: Gone.\n"})
    done = failmap("retire", "t/old", "--why", 'It said "no": #1', "--see", "111", cwd=tmp_path)
    archive = open_archive(cases)
    added = [Retirement(case_id, 'It said "no": #1', "FA-111") for case_id in ("FA-121", "FA-122")]
    assert list(archive.retired) == [Retirement("FA-7", "Gone."), *added], done.stderr
    assert ([folder.name for folder in archive.folders], archive.notices) == (["t/better"], ())
    assert snapshot(cases / "t/_retired-old") == files
    assert list(retired_case_texts(archive)) == [CASE.format(id=121)]
    assert all(comment in (cases / "retired.yaml").read_text() for comment in ("# Ours.", "# long ago"))
    assert new("t/next", cases=cases).id == "FA-131"


@pytest.mark.parametrize("extra", ["access: members\n", "acess: members\n", "draft: true\n"])
def test_a_family_that_may_not_have_been_public_gets_no_public_notice(cases, extra):
    write_family(cases, extra=extra)
    retire("last-page", why="Secret.", cases=cases)
    assert [retirement.public for retirement in open_archive(cases).retired] == [False, False]


def test_the_heir_of_a_retired_family_stays_as_it_was(cases):
    def heir():
        archive = open_archive(cases)
        return load_family(*archive.select("t/heir"), archive.settings)

    write_family(cases, "t/base")
    write_files(cases / "t/heir", {"case.yaml": "id: 1\ntitle: t\nextends: base\n", "failure.py": "solve = max\n"})
    before = heir()
    assert retire("t/base", why="Dull.", cases=cases).heirs == ["t/heir"]
    assert heir() == before
    with pytest.raises(FailmapError, match="a retired family has this name"):
        new("t/base", cases=cases)


@pytest.mark.parametrize(
    ("family", "options", "message"),
    [
        ("t", {}, "not the name of one family"),
        ("alone", {}, "not the name of one family"),
        ("t/a", {"why": " "}, "reason is empty"),
        ("t/a", {"see": "FA-102"}, "no other family has the ID FA-102"),
        ("t/a", {"see": "FA-999"}, "no other family has the ID FA-999"),
        ("t/a", {"see": "FA-111"}, "FA-111 is not public"),
        ("t/twin", {}, "failmap renumber"),
    ],
)
def test_a_refused_retirement_changes_nothing(cases, family, options, message):
    write_family(cases, "t/a")
    write_family(cases, "t/secret", 111, "access: members\n")
    write_family(cases, "t/twin", 121)
    write_family(cases, "alone/twin-too", 122)
    before = snapshot(cases)
    with pytest.raises(FailmapError, match=message):
        retire(family, **{"why": "Because.", **options}, cases=cases)
    assert snapshot(cases) == before


def test_a_published_id_is_not_given_out_again(tmp_path, cases):
    folder = write_family(cases, id=501)
    build(cases=cases, out=tmp_path / "public", cache=tmp_path / "cache")
    shutil.rmtree(folder)
    assert new("a/by-cache", cases=cases, cache=tmp_path / "cache").id == "FA-511"
    shutil.rmtree(cases / "a")
    (tmp_path / "public").rename(tmp_path / "site")
    assert new("a/by-site", cases=cases).id == "FA-511"


@pytest.mark.parametrize("checked", ["a/newer", "b/older"])
def test_either_of_two_families_with_one_id_names_the_command_that_mends_it(tmp_path, cases, checked):
    write_family(cases, "a/newer", 121, "added: 2026-02-01\n")
    write_family(cases, "b/older", 122, "added: 2026-01-01\n")
    archive = open_archive(cases)
    [problem] = ids_shared_with_others(archive, archive.select(checked))
    assert problem in check(checked, cases=cases, cache=tmp_path / "cache").problems
    done = failmap(*shlex.split(problem.hint.split("`")[1])[1:], cwd=tmp_path)
    assert done.stdout == "a/newer was FA-121, FA-122, and is now FA-131, FA-132.\n"
    assert ids_shared_with_others(archive, archive.select(checked)) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_renumbering_changes_only_the_numbers(cases, encoding):
    text = "# é id: 7\r\n{{title: é?, id: {}, checks: [{{args: [{{id: 7}}]}}],\r\n  variants: [{{}}, {{id: {}}}]}}"
    folder = write_family(cases, files={"case.yaml": text.format(7, 15).encode(encoding)})
    assert renumber("last-page", cases=cases).new_ids == ["FA-101", "FA-102"]
    assert (folder / "case.yaml").read_bytes() == text.format(101, 102).encode(encoding)


def test_project_skeletons_hold_together_when_one_is_held(tmp_path, cases):
    cases.mkdir(exist_ok=True)
    for name in ("a/one", "a/two"):
        new(name, cases=cases, form="project")
    with open(cases / "a/one/case.yaml", "a") as file:
        file.write("access: held-repair\n")
    report = check(cases=cases, cache=tmp_path / "cache")
    assert report.problems == [] and [evidence.family.form for evidence in report.families] == ["project"] * 2


def test_an_invitation_has_a_whole_link_and_leaves_no_lock_file(cases):
    write_family(cases)
    before = snapshot(cases).keys()
    link = invite("Member", cases=cases, base_url="https://example.org/archive").link
    assert link.startswith("https://example.org/archive/members/index.html#key=")
    assert snapshot(cases).keys() - before == {"members.yaml"}
