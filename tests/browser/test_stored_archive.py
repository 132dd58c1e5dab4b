"""What a user stored with each release still works.

The files in `tests/releases/` are named by the release's commit. Never make one again with later code. Each release has
an archive in `cases/`, the `dataset/` and the default-theme `site/` made from it, and `published.json`, which has the
paths, the digests and a member's invitation.

60b94ee   two topics, with a standalone family and a whole copy of the theme in `_theme/`. Its site is in a file of its
          own, and lacks only Pagefind's WebAssembly
13bab53   function, Python project, JavaScript, held, members-only, retired and imported families
"""

import json
import shutil
import tarfile
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

import failmap
from failmap.formats.sites.reader import PublishedSite
from support import ROOT

BASE_URL = "https://example.org/archive/"
RELEASES = {
    "60b94ee": {
        "format": 1,
        "rows": 88,
        "held": "FA-1431",
        "held_repair": "[: 2 * offset]",
        "members_repair": "last - slots + 1",
    },
    "13bab53": {
        "format": 2,
        "rows": 10,
        "held": "FA-121",
        "held_repair": ">= 121",
        "members_repair": "(count + 130) // 131",
    },
}


def records(site):
    return [json.loads(path.read_bytes()) for path in sorted(site.glob("cases/*/case.json"))]


def rows(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def splits(dataset):
    return {row["task_id"]: path.stem for path in dataset.glob("*/*.jsonl") for row in rows(path)}


@pytest.fixture(scope="module")
def unpack(tmp_path_factory):
    cache = tmp_path_factory.mktemp("cache")

    def fresh_copy(release):
        if release == "13bab53" and not shutil.which("node"):
            pytest.skip("this release's archive has a JavaScript family, and there is no node on PATH")
        home = tmp_path_factory.mktemp(release)
        for path in (ROOT / "tests/releases").glob(f"{release}*.tar.xz"):
            with tarfile.open(path) as archive:
                archive.extractall(home, filter="data")
        published = {"retired": [], "splits": splits(home / "dataset")}  # 60b94ee lists neither
        published |= json.loads((home / "published.json").read_bytes())
        return SimpleNamespace(home=home, cache=cache / release, **published, **RELEASES[release])

    return fresh_copy


@pytest.fixture(scope="module", params=RELEASES)
def stored(unpack, request):
    return unpack(request.param)


@pytest.fixture(scope="module", params=RELEASES)
def rebuilt(unpack, request):
    """A release's files, and in `.site` what this code builds from its archive, to follow its stored site."""
    copy = unpack(request.param)
    cases, copy.site = copy.home / "cases", copy.home / "rebuilt"
    if (cases / "_theme").exists():  # copies of built-in files, which the changelog says to make again
        shutil.rmtree(cases / "_theme")
    failmap.build(cases=cases, out=copy.site, cache=copy.cache, base_url=BASE_URL, previous=copy.home / "site")
    return copy


def assert_same_rows(stored, dataset):
    """Later code may add columns."""
    compared = 0
    for path in (stored.home / "dataset").glob("*/*.jsonl"):
        old, new = rows(path), rows(dataset / path.parent.name / path.name)
        assert [{column: row[column] for column in before} for before, row in zip(old, new, strict=True)] == old
        compared += len(old)
    assert compared == stored.rows


def test_every_case_keeps_its_digest(rebuilt):
    live = [record for record in records(rebuilt.site) if not record.get("retired")]
    assert {record["id"]: record["digest"] for record in live} == rebuilt.digests


def test_every_retired_case_keeps_its_notice(rebuilt):
    assert [record["id"] for record in records(rebuilt.site) if record.get("retired")] == rebuilt.retired


def test_every_url_still_answers(rebuilt):
    wanted = (path for path in rebuilt.files if not path.endswith("pagefind.js"))  # only old copies of a theme load it
    assert [path for path in wanted if not (rebuilt.site / path).is_file()] == []


def test_every_task_keeps_its_split(rebuilt):
    assert splits(rebuilt.site / "dataset") == rebuilt.splits


def test_every_dataset_row_keeps_its_place_and_its_values(rebuilt):
    assert_same_rows(rebuilt, rebuilt.site / "dataset")


def test_an_export_gives_the_stored_rows(stored):
    failmap.export(cases=stored.home / "cases", out=stored.home / "exported", cache=stored.cache)
    assert_same_rows(stored, stored.home / "exported")


def test_the_stored_site_verifies(stored):
    assert PublishedSite(stored.home / "site").index().format == stored.format
    result = failmap.verify(stored.home / "site", unconfined=True)
    assert result.problems == []
    assert (result.cases, result.dataset_rows) == (len(stored.digests), stored.rows)


def test_a_stored_bundle_of_each_family_verifies_alone(stored):
    site = stored.home / "site"
    for case in {record["family"]: record["id"] for record in records(site) if not record.get("retired")}.values():
        result = failmap.verify(site / f"cases/{case}/{case}.zip", unconfined=True)
        assert (case, result.cases, result.problems) == (case, 1, [])


def test_the_invitation_opens_held_and_members_only_cases(rebuilt, serve, page):
    url = serve(rebuilt.site)
    key = rebuilt.invitation.rpartition("#key=")[2]  # 60b94ee has the key alone, and 13bab53 the link
    page.goto(f"{url}members/index.html#key={key}")
    expect(page.get_by_role("heading", name="You are signed in")).to_be_visible()
    page.locator("main a[href*='case/index.html']").first.click()
    expect(page.locator("[data-role=repair]")).to_contain_text(rebuilt.members_repair)
    page.goto(f"{url}cases/{rebuilt.held}/index.html")
    expect(page.locator("[data-role=repair]")).to_contain_text(rebuilt.held_repair)
