import gzip
import io
import json
import zipfile
from pathlib import Path

import pytest

from failmap import export
from failmap.model.private import MARK, refuse_site
from failmap.model.problems import FailmapError
from failmap.output.private import MemberContent, refuse_member_content
from support import snapshot, write_family, write_files

SECRET = MemberContent(frozenset({"t/secret"}), frozenset({"FA-111"}), frozenset({"t/held"}))


def zipped(text):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a/README.md", text)
    return buffer.getvalue()


def lines(*rows):
    return "".join(f"{json.dumps(row)}\n" for row in rows)


FIRST_RELEASE_REPORT = "<main>\n<h1>Grades for s.jsonl</h1>\n<p>1 answer to 1 task.\n</p>\n<h2>Score</h2>\n"
PRIVATE = {
    "old-report.html": FIRST_RELEASE_REPORT,
    "old-report.zip": zipped(FIRST_RELEASE_REPORT),
    "report.html": f"<p>{MARK}</p>",
    "results.jsonl.gz": gzip.compress(lines({"notice": MARK}).encode()),
    "dataset.zip": zipped(MARK),
    "unmarked.jsonl": lines(*[{"family": "t/open", "prompt": "x" * 9999}] * 200, {"family": "t/secret"}),
    "pairs.jsonl": lines({"family": "t/held", "chosen": "def solve(): ..."}),
    "backup/cases/FA-111/index.html": "a page",
}
HARMLESS = {
    "public-report.html": FIRST_RELEASE_REPORT.replace("<h2>", '<h2 id="score">'),
    "repair.jsonl": lines(
        {"family": "t/held", "prompt": "Fix it."}, {"family": 3}, {"family": "t/open", "chosen": "x"}
    ),
    "broken.gz": b"\x1f\x8b\x08 cut short",
    "picture.png": bytes(range(256)),
    "cases/FA-101/notes.txt": '{"family"',
}


@pytest.mark.parametrize("name", PRIVATE)
def test_member_content_is_found_among_harmless_files(tmp_path, name):
    write_files(tmp_path, HARMLESS | {name: PRIVATE[name]})
    with pytest.raises(FailmapError) as error:
        refuse_member_content(str(tmp_path), [*HARMLESS, name], SECRET)
    assert error.value.problems[0].message == f"member content would be published with the site: {name}"


def test_an_old_report_may_stay_where_no_family_is_for_members_only(tmp_path):
    write_files(tmp_path, {"report.html": FIRST_RELEASE_REPORT})
    refuse_member_content(str(tmp_path), ["report.html"], MemberContent(held=SECRET.held))


def test_a_build_refuses_a_folder_with_a_members_export_or_a_link_to_the_archive(cases, rebuild, tmp_path):
    write_family(cases, extra="access: held-repair\n")
    public = tmp_path / "public"
    export(out=public / "deep/data", cases=cases, cache=tmp_path / "cache", members=True)
    for out in (public / "deep/data", public):
        before = snapshot(public)
        with pytest.raises(FailmapError, match="member content would be published"):
            rebuild(out=out)
        assert snapshot(public) == before
        write_files(public, {"deep/data/.failmap-files": None})
    (public / "deep").rename(tmp_path / "moved")
    for target in (tmp_path / "moved", cases):
        (public / "link").symlink_to(target)
        with pytest.raises(FailmapError, match="member content would be published with the site: link/"):
            rebuild(out=public)
        (public / "link").unlink()
    (public / "loop").symlink_to(public)
    export(out=public / "data", cases=cases, cache=tmp_path / "cache")
    assert rebuild(out=public).cases == 2


def test_member_content_is_not_written_into_a_site_or_where_one_will_be(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_files(tmp_path, {"public/api/index.json": "{}", "public/api/case.schema.json": "{}"})
    Path("away").mkdir()
    Path("public/link").symlink_to("../away")
    for target in ("site/report.html", "project/site/a/b", "public", "public/deep/report.html", "public/link/report"):
        with pytest.raises(FailmapError, match="must not be written into the site"):
            refuse_site(target, "project/cases")
    refuse_site("sites/report.html", "project/cases")
