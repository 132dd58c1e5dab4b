"""A site's history: what a build takes from the previous one, and what it leaves at URLs that were public."""

import functools
import json
import re
import shutil
import threading
import zipfile
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import jsonschema
import pytest

from failmap.curating.renumber import renumber
from failmap.curating.retire import retire
from failmap.curating.start import new
from failmap.model.problems import FailmapError
from page_support import Parsed
from support import CASE, snapshot, write_family, write_files, write_standalone

LONG_AGO = "1970-01-02T00:00:00+00:00"


@pytest.fixture
def host(tmp_path):
    """Serves tmp_path, and notes each path that is asked for."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

        def do_GET(self):
            asked.append(self.path)
            return self.send_error(403) if self.path.startswith("/forbidden/") else super().do_GET()

    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        server.url, server.asked = f"http://127.0.0.1:{server.server_port}/", asked
        yield server
        server.shutdown()


@pytest.fixture
def site(cases, rebuild, tmp_path, monkeypatch):
    """Published long ago."""
    write_files(cases, {"archive.yaml": "base_url: https://example.org/\n"})
    write_family(cases, extra="tags: [rounding]\n")
    write_family(cases, "lonely/held", 111, "access: held-repair\ntags: [rare]\n")
    with monkeypatch.context() as patch:
        patch.setenv("SOURCE_DATE_EPOCH", "86400")
        rebuild()
    return tmp_path / "site"


def recorded_at(site, case_id):
    return json.loads((site / f"cases/{case_id}/case.json").read_text())["recorded"]["at"]


def test_new_passes_over_the_ids_of_a_site_beside_the_archive_whatever_its_name(cases, rebuild, tmp_path):
    write_family(cases, id=111)
    rebuild(out=tmp_path / "public")
    (cases / "paging/last-page").rename(tmp_path / "deleted")
    assert new("paging/other", cases=cases, cache=tmp_path / "empty").id == "FA-121"


def test_with_a_fresh_cache_and_a_url_the_site_is_the_same_for_a_request_a_topic(rebuild, site, tmp_path, host):
    rebuild(out=tmp_path / "again", cache=tmp_path / "fresh", previous=f"{host.url}site/")
    assert snapshot(tmp_path / "again") == snapshot(site)
    names = ["files.txt", "index.json", "topics/lonely.json", "topics/paging.json"]
    assert sorted(host.asked) == [f"/site/api/{name}" for name in names] + ["/site/dataset/placements.json"]
    result = rebuild(out=tmp_path / "first", previous=f"{host.url}nothing-yet/")
    assert result.notices[0].startswith("There is no site at") and recorded_at(tmp_path / "first", "FA-101") != LONG_AGO
    with pytest.raises(FailmapError, match="the previous site: access to this is forbidden"):
        rebuild(previous=f"{host.url}forbidden/")


def test_only_a_changed_case_gets_a_new_time(cases, rebuild, site):
    before = snapshot(site / "cases/FA-111")
    write_family(cases, files={"case.yaml": CASE.format(id=101).replace("[1, 5]", "[2, 5]") + "tags: [rounding]\n"})
    rebuild()
    assert recorded_at(site, "FA-101") == LONG_AGO != recorded_at(site, "FA-102")
    assert snapshot(site / "cases/FA-111") == before
    assert re.findall("<updated>(.{4})", (site / "feed.xml").read_text()).count("1970") == 1
    assert rebuild().files_written == 0


def test_a_site_of_the_first_release_keeps_its_times_even_without_dot_files(cases, rebuild, site):
    for index in site.glob("api/topics/*.json"):
        index.write_text(re.sub(r', "recorded": \{.*?\}', "", index.read_text()))
    (site / "api/index.json").write_text(re.sub(r'"format": \d+', '"format": 1', (site / "api/index.json").read_text()))
    newer = ("static/", "search/data/", "search/index.json", "dataset/dataset.zip", "dataset/placements.json")
    later = [path for path in snapshot(site) if path.startswith(newer)]
    write_files(site, dict.fromkeys([".failmap-files", "api/files.txt", *later]) | {"tags/mine/index.html": "mine"})
    write_family(cases, "lonely/held", 111, "access: members\n")
    rebuild()
    assert recorded_at(site, "FA-101") == LONG_AGO and (site / "tags/mine/index.html").exists()
    assert not [path for path in snapshot(site) if re.search("lonely|rare|FA-11", path)]


def test_dropped_ids_are_reported_and_reassigned_ones_stop_the_build(cases, rebuild, site, tmp_path):
    def notices():
        found = rebuild(out=tmp_path / "next", previous=site).notices
        return "\n".join(notice for notice in found if re.search("These IDs|now for members", notice))

    (cases / "paging/last-page").rename(cases / "paging/renamed")
    assert notices() == ""
    write_family(cases, "lonely/held", 111, "access: members\n")
    assert notices() == "Public cases that are now for members only, and so have left the site: 2."
    assert not [path for path in snapshot(tmp_path / "next") if re.search("lonely|rare|FA-11", path)]
    shutil.rmtree(cases / "lonely")
    shutil.rmtree(cases / "paging")
    write_standalone(cases, "paging/usurper", 101, "access: members\n")
    with pytest.raises(FailmapError, match="a members-only family has IDs .*: FA-101, FA-102") as error:
        notices()
    assert "usurper" not in str(error.value)
    renumber("paging/usurper", cases=cases, cache=tmp_path / "cache")
    assert "lead nowhere: FA-101, FA-102, FA-111, FA-112." in notices()


@pytest.mark.parametrize("in_fresh_clones", [False, True])
def test_an_id_that_left_in_an_earlier_build_returns_only_with_its_own_family(
    cases, rebuild, site, tmp_path, in_fresh_clones
):
    def publish():
        if in_fresh_clones:
            shutil.rmtree(tmp_path / "cache")
        return rebuild(previous=site if in_fresh_clones else None)

    (cases / "lonely").rename(tmp_path / "deleted")
    assert "lead nowhere" in str(publish().notices)
    assert "lead nowhere" not in str(publish().notices)
    before = snapshot(site)
    shutil.copytree(write_standalone(tmp_path, "usurper", 111), cases / "paging/usurper")
    with pytest.raises(FailmapError, match="paging/usurper has IDs .*: FA-111, FA-112"):
        publish()
    assert snapshot(site) == before
    shutil.rmtree(cases / "paging/usurper")
    (tmp_path / "deleted").rename(cases / "lonely")
    assert publish().families == 2


def test_every_public_url_says_what_became_of_it(cases, rebuild, site, tmp_path):
    public = {path for path in snapshot(site) if not path.startswith("search/")}
    shutil.rmtree(cases / "lonely")
    (cases / "paging").rename(cases / "pages")
    write_family(cases, "vault/secret", 131, "access: members\n")
    retired = [
        {"id": "FA-111", "why": "It was <b>wrong</b>.", "see": "FA-101"},
        {"id": "FA-112", "why": "So was this.", "see": "FA-131"},
        {"id": "FA-121", "why": "It was for members.", "public": False},
    ]
    formerly = {"pages/topic.yaml": "formerly: [paging]\n", "vault/topic.yaml": "formerly: [safe]\n"}
    write_files(cases, {"retired.yaml": json.dumps({"retired": retired}), **formerly})
    assert not any("These IDs" in notice for notice in rebuild().notices)
    files = snapshot(site)
    assert public <= set(files)
    assert not re.search(rb"FA-121|FA-131|vault|topics/safe", b"".join([*map(str.encode, files), *files.values()]))

    notice = json.loads(files["cases/FA-111/case.json"])
    assert notice == {"schema": 2, "retired": True, **retired[0]}
    jsonschema.validate(notice, json.loads(files["api/case.schema.json"]))
    assert json.loads(zipfile.ZipFile(site / "cases/FA-111/FA-111.zip").read("FA-111/case.json")) == notice
    page = Parsed(files["cases/FA-111/index.html"])
    assert "It was <b>wrong</b>." in page.text and "../../cases/FA-101/index.html" in page.links
    assert b"FA-111" not in files["sitemap.xml"] + files["api/topics/lonely.json"]

    assert b'content="0; url=../../../topics/pages/rounding/index.html"' in files["topics/paging/rounding/index.html"]
    old, new = (json.loads(files[f"api/topics/{name}.json"]) for name in ("paging", "pages"))
    assert old == new | {"moved_to": "api/topics/pages.json"}
    for path in ("topics/lonely/index.html", "topics/lonely/rare/index.html", "tags/rare/index.html"):
        assert "no longer has this list" in Parsed(files[path]).text and b"refresh" not in files[path]

    rebuild(out=tmp_path / "next", previous=site)
    assert snapshot(tmp_path / "next") == files
    rebuild(out=tmp_path / "no history")
    assert {path for path in public if re.search("paging|cases/", path)} <= set(snapshot(tmp_path / "no history"))


def test_a_family_whose_tool_is_missing_can_be_left_out_and_is_not_called_dropped(cases, rebuild, site):
    shutil.rmtree(cases / "lonely/held")
    case = "id: 111\ntitle: In C\nlanguage: c\ncommand: no-such-compiler a.c\ntools: [no-such-compiler]\n"
    write_files(cases / "lonely/held", {"case.yaml": case, "common/t.c": "t", "failure/a.c": "0", "repair/a.c": "1"})
    with pytest.raises(FailmapError, match="no-such-compiler"):
        rebuild()
    result = rebuild(skip_missing_tools=True)
    assert result.left_out == ("lonely/held",) and not any("These IDs" in notice for notice in result.notices)
    assert any(re.match("Left out.*no-such-compiler.*lonely/held", notice) for notice in result.notices)


def test_a_retirement_can_be_undone_but_its_ids_cannot_be_taken(cases, rebuild, site):
    kept_in = retire("lonely/held", why="By mistake.", cases=cases).kept_in
    assert "lead nowhere" not in str(rebuild().notices)
    (cases / "retired.yaml").unlink()
    usurper = write_standalone(cases, "paging/usurper", 111)
    with pytest.raises(FailmapError, match="paging/usurper has IDs"):
        rebuild()
    shutil.rmtree(usurper)
    kept_in.rename(cases / "lonely/held")
    assert rebuild().families == 2
