import html
import io
import json
import os
import re
import subprocess
import sys
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec

import pytest

from failmap.dataset.download import zipped
from failmap.formats.sites.placements import position_of
from failmap.site.pages.dataset import dataset_units
from failmap.site.theme.loader import Theme
from page_support import Parsed, make_catalog, make_listing
from support import write_files


def files_of(units):
    """Taken in reverse, since no unit may depend on another's having been rendered."""
    files = [file for unit in reversed(list(units)) for file in unit.render()]
    return {path: content if isinstance(content, bytes) else b"".join(content) for path, content in files}


def site_files(listings=None, **settings):
    listings = [make_listing(number) for number in range(3)] if listings is None else listings
    positions = {listing.name: position_of(listing.evaluation_group) for listing in listings}
    return files_of(dataset_units(Theme(), make_catalog(listings, **settings), positions))


def test_the_page_explains_the_dataset_and_links_to_its_files():
    listings = [make_listing(number, license="<b>MIT</b>") for number in range(30)]
    files = site_files(listings, splits=(1, 0, 1), repository="https://code.example/bugs")
    page = Parsed(files["dataset/index.html"])
    own = {f"dataset/{link}" for link in page.links if not link.startswith(("../", "#", "https:"))}
    assert own == {path for path, content in files.items() if content} - {
        "dataset/index.html",
        "dataset/placements.json",
    }
    assert {"https://code.example/bugs", "../api/index.json", "../api/case.schema.json"} <= set(page.links)
    assert files["dataset/repair/validation.jsonl"] == b""
    canary = json.loads(files["dataset/pairs/test.jsonl"].splitlines()[0])["canary"]
    for wanted in ("30 repair tasks and 30 preference pairs", "50% train, 0% validation", "<b>MIT</b>", canary):
        assert wanted in page.text


@pytest.mark.parametrize("listings", [[], [make_listing(1, draft=True)]], ids=["none", "a draft"])
def test_an_archive_with_no_public_family_has_an_empty_dataset(listings):
    files = site_files(listings)
    assert "0 repair tasks" in Parsed(files["dataset/index.html"]).text
    assert json.loads(files["dataset/croissant.json"])["recordSet"] == []
    assert json.loads(files["dataset/splits.json"]) == {}


def test_the_download_is_the_same_each_time_and_is_a_local_copy():
    files = site_files(base_url="https://bugs.example/")
    assert files == site_files(base_url="https://bugs.example/")
    archive = zipfile.ZipFile(io.BytesIO(files.pop("dataset/dataset.zip")))
    unpacked = {name: archive.read(name) for name in archive.namelist()}
    local, served = (json.loads(found.pop("dataset/croissant.json")) for found in (unpacked, files))
    assert unpacked == {path: content for path, content in files.items() if path != "dataset/index.html"}
    assert all(file["contentUrl"] == file["@id"] for file in local["distribution"])
    assert (served["url"], served["datePublished"]) == ("https://bugs.example/dataset/", "2026-01-02")
    assert served["creator"]["name"] and served["license"] == ["https://bugs.example/dataset/#licence"]


def test_the_download_is_written_while_its_files_are_still_being_made():
    pieces = iter([os.urandom(100_000) for _ in range(20)])
    assert next(filter(lambda piece: len(piece) > 50_000, zipped([("a", pieces)])))
    assert len(list(pieces)) == 19


@pytest.fixture
def address(tmp_path):
    """Where `tmp_path/site` is served."""
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path / "site")
    ) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.mark.skipif(not all(map(find_spec, ("datasets", "mlcroissant"))), reason="the loaders are not installed")
def test_the_pages_snippets_run_on_the_files_as_they_download(tmp_path, address):
    files = site_files(base_url=address, splits=(0, 0, 1))
    write_files(tmp_path / "site", files)
    links = [link for tag, link in Parsed(files["dataset/index.html"]).tags if tag == "a" and "download" in link]
    downloads = {link["download"] or link["href"]: files[f"dataset/{link['href']}"] for link in links}
    snippets = re.findall(r'<code class="language-python">(.*?)</code>', files["dataset/index.html"].decode(), re.S)
    from_the_zip = 'print(len(list(mlcroissant.Dataset("dataset/croissant.json").records("pairs-test"))))'
    offline = {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path / "hf"), "CROISSANT_CACHE": str(tmp_path / "cr")}
    printed = subprocess.check_output(
        [sys.executable, "-c", "\n".join([*map(html.unescape, snippets), from_the_zip])],
        cwd=write_files(tmp_path / "downloads", downloads),
        env=os.environ | offline | {"no_proxy": "127.0.0.1"},
        text=True,
    )
    prompt = json.loads(files["dataset/repair/test.jsonl"].splitlines()[0])["prompt"]
    assert printed == f"{prompt}\n" * 3 + "3\n"
