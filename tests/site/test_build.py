import hashlib
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import zipfile

import jsonschema
import pytest

from failmap.model.problems import FailmapError
from failmap.output.hosts import host_warnings
from failmap.site import family as family_files
from failmap.site import site as site_files
from page_support import Parsed
from support import failmap, snapshot, write_family, write_files, write_standalone

BUILD = [sys.executable, "-m", "failmap", "build"]


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    return tmp_path / "site"


def stamps(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


def test_records_fit_their_schema_and_bundles_run(cases, rebuild, site, tmp_path):
    write_family(cases)
    write_family(cases, "t/held", 111, "access: held-repair\n")
    write_standalone(cases, files={"attempt.py": None})
    rebuild(audit=True, base_url="https://example.org/a")
    schema = json.loads((site / "api/case.schema.json").read_text())
    topics = [
        json.loads((site / topic["json"]).read_text())
        for topic in json.loads((site / "api/index.json").read_text())["topics"]
    ]
    listed = [case for topic in topics for family in topic["families"] for case in family["cases"]]
    assert len(listed) == 7
    for case in listed:
        record = json.loads((site / case["json"]).read_text())
        jsonschema.validate(record, schema)
        assert record.pop("recorded")["at"] == "1970-01-02T00:00:00+00:00"
        del record["audit"], record["digest"]
        canonical = json.dumps(record, sort_keys=True, separators=(",", ":"))
        assert hashlib.sha256(canonical.encode()).hexdigest() == case["digest"]
    zipfile.ZipFile(site / "cases/FA-102/FA-102.zip").extractall(tmp_path)
    folder = tmp_path / "FA-102"
    codes = [subprocess.run([sys.executable, f"{role}.py"], cwd=folder).returncode for role in ("failure", "repair")]
    assert codes == [1, 0] and "empty" not in (folder / "repair.py").read_text()
    for line in (folder / "SHA256SUMS").read_text().splitlines():
        assert line[:64] == hashlib.sha256((folder / line[66:]).read_bytes()).hexdigest()
    assert "https://example.org/a/cases/FA-101/" in (site / "sitemap.xml").read_text()


def test_an_unchanged_build_rewrites_nothing_even_without_its_cache(cases, rebuild, site, tmp_path):
    write_family(cases)
    assert any("sitemap" in notice for notice in rebuild().notices) and not (site / "sitemap.xml").exists()
    before = stamps(site)
    assert rebuild().files_written == rebuild(cache=tmp_path / "other").files_written == 0
    assert stamps(site) == before


def test_lost_and_altered_files_are_restored(cases, rebuild, site):
    write_family(cases)
    rebuild()
    whole = snapshot(site)
    write_files(site, {"cases/FA-101/case.json": "{}", "index.html": None})
    assert rebuild().files_written == 2 and snapshot(site) == whole


@pytest.mark.parametrize(
    "files",
    [
        {"paging/last-page/repair.py": "def solve(a, b): return 0\n"},
        {"_theme/templates/home.html": "{{ nothing.at.all }}"},
    ],
)
def test_a_failed_build_leaves_the_site_untouched(cases, rebuild, site, files):
    write_family(cases)
    rebuild()
    before = stamps(site)
    write_family(cases, "t/new", 111)
    write_files(cases, files)
    with pytest.raises(FailmapError):
        rebuild()
    assert stamps(site) == before


def test_only_our_own_files_are_deleted(cases, rebuild, site, tmp_path):
    write_family(cases)
    gone = write_family(cases, "gone/family", 111)
    theirs = {"CNAME": b"example.org", ".git/HEAD": b"ref", "cases/FA-111/notes.txt": b"mine", ".nojekyll": b"\n"}
    write_files(site, theirs)
    rebuild()
    (tmp_path / "outside").write_text("safe")
    with open(site / ".failmap-files", "a") as manifest:
        manifest.write(f"../outside\n{tmp_path}/outside\n.git/HEAD\n")
    shutil.rmtree(gone)
    rebuild(cache=tmp_path / "a new cache")
    assert theirs.items() <= snapshot(site).items() and (tmp_path / "outside").exists()
    assert os.listdir(site / "cases/FA-111") == ["notes.txt"]
    assert not (site / "cases/FA-112").exists() and not (site / "topics/gone").exists()


def test_another_s_file_is_never_replaced(cases, rebuild, site):
    write_family(cases)
    write_files(site, {"index.html": "my home page"})
    with pytest.raises(FailmapError, match="would replace index.html, which it did not write"):
        rebuild()
    assert snapshot(site) == {"index.html": b"my home page"}


@pytest.mark.parametrize("out", [".", "cases", "cases/site", "cache", "cache/site", "link/site"])
def test_an_output_folder_that_overlaps_is_refused(cases, rebuild, tmp_path, out):
    write_family(cases)
    (tmp_path / "link").symlink_to(cases)
    with pytest.raises(FailmapError, match="overlaps"):
        rebuild(out=tmp_path / out)


@pytest.mark.skipif(not os.path.isdir("/dev/shm"), reason="there is no second file system")
def test_the_cache_may_be_on_another_file_system(cases, rebuild, site, tmp_path):
    write_family(cases)
    rebuild(out=tmp_path / "usual")
    with tempfile.TemporaryDirectory(dir="/dev/shm") as cache:
        rebuild(cache=cache)
        assert rebuild(cache=cache).files_written == 0
    assert snapshot(site) == snapshot(tmp_path / "usual")


KILLED = """\
import os, sys
from failmap.cli.main import main
moves, replace = iter(range(int(sys.argv[1]))), os.replace
os.replace = lambda *paths: os._exit(9) if next(moves, None) is None else replace(*paths)
main(["build"])
"""


@pytest.mark.parametrize("moves", [0, 1, 9])
def test_a_killed_build_leaves_whole_files_and_the_next_completes_it(cases, rebuild, site, tmp_path, moves):
    write_family(cases)
    rebuild()
    old = snapshot(site)
    write_family(cases, extra="why: Changed.\n")
    added = write_family(cases, "t/added", 111)
    rebuild(out=tmp_path / "new")
    new = snapshot(tmp_path / "new")
    assert subprocess.run([sys.executable, "-c", KILLED, str(moves)], cwd=tmp_path).returncode == 9
    assert all(
        data in (old.get(name), new.get(name)) for name, data in snapshot(site).items() if name != ".failmap-files"
    )
    shutil.rmtree(added)
    write_family(cases)
    assert failmap("build", cwd=tmp_path).returncode == 0
    assert snapshot(site) == old


def test_builds_at_once_leave_one_whole_site(cases, rebuild, site, tmp_path):
    for n in range(6):
        write_family(cases, f"t/f{n}", 101 + 10 * n)
    urls = [f"https://example.org/{n}/" for n in range(3)]
    builds = [subprocess.Popen([*BUILD, "--base-url", url], cwd=tmp_path) for url in urls]
    assert [build.wait() for build in builds] == [0, 0, 0]
    [last] = [url for url in urls if url in (site / "sitemap.xml").read_text()]
    rebuild(out=tmp_path / "alone", base_url=last)
    assert snapshot(site) == snapshot(tmp_path / "alone")


def test_worker_processes_write_the_same_site_and_report_errors(cases, rebuild, site, tmp_path, monkeypatch):
    for n in range(3):
        write_family(cases, f"t/f{n}", 101 + 10 * n)
    rebuild(out=tmp_path / "alone", jobs=1)
    monkeypatch.setattr(site_files, "FEW_FAMILIES", 2)
    monkeypatch.setattr(family_files, "BATCH_FAMILIES", 2)
    rebuild(jobs=2)
    assert snapshot(site) == snapshot(tmp_path / "alone")
    write_files(cases, {"_theme/templates/case.html": "\n{{ nothing.at.all }}"})
    with pytest.raises(FailmapError, match=r"case\.html:2"):
        rebuild(jobs=2)


@pytest.mark.parametrize("seed", range(2))
def test_an_incremental_build_equals_a_cold_one(cases, rebuild, site, tmp_path, seed):
    rng, ids, families = random.Random(seed), iter(range(101, 999, 10)), {}

    def write(id, **changes):
        keys = families[id] = families.get(id, {"name": f"a/f{id}"}) | changes
        extra = "".join(f"{key}: {value}\n" for key, value in keys.items() if key != "name")
        write_family(cases, keys["name"], id, extra)

    def delete(id):
        shutil.rmtree(cases / families[id]["name"])
        return families.pop(id)

    edits = [
        lambda id: write(id, why=rng.random(), added=f"2026-01-0{rng.randint(1, 9)}"),
        lambda id: write(id, tags=rng.sample(["x", "y", "z"], 2), evaluation_group=rng.choice(["g", "a/f101"])),
        lambda id: write(id, access=rng.choice(["open", "held-repair", "members"])),
        lambda id: write(id, **delete(id) | {"name": f"{rng.choice('abc')}/r{rng.random()}"}),
        lambda id: write(next(ids), name=f"{rng.choice('abc')}/n{rng.random()}"),
        lambda id: len(families) > 2 and delete(id),
        lambda id: write_files(cases / families[id]["name"], {"attempt.py": f"def solve(a, b): return {rng.random()}"}),
        lambda id: write_files(cases, {"a/topic.yaml": f"title: T{rng.random()}\nwhy: {rng.random()}"}),
        lambda id: write_files(cases, {"archive.yaml": rng.choice(["title: Other", "base_url: https://example.org"])}),
        lambda id: write_files(cases, {"_theme/static/own.css": rng.choice([None, "a {}"])}),
        lambda id: write_files(cases, {"_theme/templates/404.html": rng.choice([None, f"{rng.random()}"])}),
    ]
    for _ in range(4):
        write(next(ids))
    rebuild()
    for step in range(8):
        for edit in rng.sample(edits, rng.randint(1, 2)):
            edit(rng.choice(sorted(families)))
        rebuild()
        rebuild(out=tmp_path / f"cold{step}", cache=tmp_path / f"cache{step}")
        assert snapshot(site) == snapshot(tmp_path / f"cold{step}")


def test_a_site_past_a_host_s_limit_is_warned_of():
    assert list(host_warnings({"index.html": 25 * 2**20})) == []
    many = {f"cases/{n}/index.html": 20_000 for n in range(54_001)} | {"dataset/train.jsonl": 26 * 2**20}
    github, files, size, folder = host_warnings(many)
    assert "GitHub" in github and "54,002 files" in files and "train.jsonl" in size and "cases/ has 54,001" in folder


def test_own_pages_heirs_drafts_and_the_archive_s_notices(cases, rebuild, site):
    write_family(cases)
    for number in range(7):
        heir = f"id: {111 + 10 * number}\ntitle: Heir {number}\nextends: last-page\n"
        write_files(cases / f"paging/heir-{number}", {"case.yaml": heir, "failure.py": "def solve(a, b): return 0\n"})
    write_family(cases, "paging/unfinished", 201, "draft: true\n")
    write_files(cases, {"_pages/about.md": "# About us\n\n## Citing\n\n<script>", "about.md": "Misplaced."})
    assert any("about.md" in notice for notice in rebuild(base_url="https://example.org/").notices)
    files = snapshot(site)
    about = Parsed(files["about/index.html"])
    assert "<script>" in about.text and {"h1", "h2"} <= {tag for tag, _ in about.tags}
    assert b"https://example.org/about/" in files["sitemap.xml"] and b"FA-201" not in b"".join(files.values())
    ids = range(101, 181, 10)
    for id in ids:
        links = Parsed(files[f"cases/FA-{id}/index.html"]).links
        assert {"../../about/index.html", *(f"../../cases/FA-{n}/index.html" for n in ids if n != id)} <= set(links)
