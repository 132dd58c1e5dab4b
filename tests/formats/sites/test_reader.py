import json
import os

import pytest

from failmap.formats.sites import files
from failmap.formats.sites.files import RETRIES, ReadFailure, Unreadable
from failmap.formats.sites.reader import FORMAT, PublishedSite
from hosts import serving, without_pauses
from support import write_files

TEXT = b"some text, " * 1000


@pytest.fixture
def host(tmp_path, monkeypatch):
    without_pauses(monkeypatch)
    with serving(write_files(tmp_path, {"file.txt": TEXT, "Даты и время/a#b.txt": "named"})) as host:
        yield host


def reason_of(location, read=lambda site: site.read("file.txt")):
    with PublishedSite(location) as site, pytest.raises(Unreadable) as caught:
        read(site)
    return caught.value.reason


@pytest.mark.parametrize("troubles", [[], [429], [503, 502], ["drop"], ["cut", "cut"], [503, "cut", 429, "drop"]])
def test_a_passing_trouble_is_waited_out(host, troubles):
    host.troubles["file.txt"] = list(troubles)
    with PublishedSite(host.url) as site:
        assert site.read("file.txt") == TEXT
    assert len(host.requests) == len(troubles) + 1


@pytest.mark.parametrize(
    ("trouble", "reason", "requests"),
    [
        (404, ReadFailure.MISSING, 1),
        (410, ReadFailure.MISSING, 1),
        (401, ReadFailure.FORBIDDEN, 1),
        (403, ReadFailure.FORBIDDEN, 1),
        *((trouble, ReadFailure.UNREACHABLE, 1 + RETRIES) for trouble in (429, 503, "drop", "cut")),
    ],
)
def test_a_lasting_trouble_has_its_reason_after_bounded_retries(host, trouble, reason, requests):
    host.troubles["file.txt"] = [trouble] * 100
    assert (reason_of(host.url), len(host.requests)) == (reason, requests)


def test_only_a_missing_file_is_found_as_none(host):
    host.troubles["file.txt"] = [403]
    assert reason_of(host.url, lambda site: site.find("file.txt")) is ReadFailure.FORBIDDEN
    with PublishedSite(host.url + "/index.html?from=feed#top") as site:
        assert (site.find("other.txt"), site.find("Даты и время/a#b.txt")) == (None, b"named")


def test_the_size_limit_counts_what_gzip_unpacks_to(host, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 1000)
    assert reason_of(host.url) is reason_of(tmp_path) is ReadFailure.TOO_LARGE


def test_a_hosts_own_page_in_place_of_the_index_means_that_there_is_no_site(host):
    host.missing = 200
    assert reason_of(host.url, PublishedSite.index) is ReadFailure.MISSING


@pytest.mark.parametrize("url", ["http://", "http://[broken"])
def test_a_malformed_url_is_a_clear_error(url):
    with pytest.raises(Unreadable, match="URL"), PublishedSite(url) as site:
        site.index()


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_not_read(tmp_path):
    os.mkfifo(tmp_path / "file.txt")
    assert reason_of(tmp_path) is ReadFailure.MISSING


@pytest.mark.parametrize(
    ("topic_path", "case_id"),
    [("../outside.json", "FA-1"), ("api/topics/t.json", "../x"), ("api/topics/u.json", "FA-1")],
)
def test_an_index_that_leads_astray_is_damaged(tmp_path, topic_path, case_id):
    def write(topic_path, case_id):
        topic = {"topic": "t", "title": "T", "families": 1, "cases": 1, "json": topic_path}
        family = {"family": "t/f", "title": "\ud800", "symptom": None, "access": "open", "tags": []}
        family |= {"evaluation_group": "t/f", "cases": [{"id": case_id, "digest": "0"}], "from the future": 1}
        index = {"title": "A", "families": 1, "cases": 1, "topics": [topic]}
        contents = {"api/index.json": index, "api/topics/t.json": {"families": [family]}}
        return write_files(tmp_path, {path: json.dumps(content) for path, content in contents.items()})

    assert list(PublishedSite(write("api/topics/t.json", "FA-1")).cases()) == ["FA-1"]
    assert reason_of(write(topic_path, case_id), PublishedSite.cases) is ReadFailure.DAMAGED


def test_a_site_of_a_later_format_asks_for_an_upgrade(tmp_path):
    index = {"format": FORMAT + 1, "title": "A", "families": 0, "cases": 0, "topics": []}
    write_files(tmp_path, {"api/index.json": json.dumps(index)})
    assert reason_of(tmp_path, PublishedSite.index) is ReadFailure.TOO_NEW
