import posixpath
import random
import re
from dataclasses import replace
from urllib.parse import unquote
from xml.etree import ElementTree

from failmap.site.pages import feeds
from failmap.site.pages.listings import PAGE_SIZE, listing_units
from failmap.site.theme.loader import Theme
from page_support import Parsed, files_of, make_catalog, make_listing

THEME = Theme(None)
BASE = "https://example.org/a/"


def units(listings, **settings):
    return list(listing_units(THEME, make_catalog(listings, **settings)))


def test_an_empty_archive_has_its_pages():
    files = files_of(units([], base_url=BASE))
    assert b"no public cases" in files["index.html"]
    assert {"404.html", "topics/index.html", "tags/index.html", "search/index.html", "feed.xml"} <= set(files)


def test_without_a_base_url_there_is_no_sitemap_or_feed_and_the_404_page_stands_alone():
    files = files_of(units([make_listing(1)]))
    assert not {"sitemap.xml", "feed.xml"} & set(files)
    assert Parsed(files["404.html"]).links == ["data:,"]


def test_pages_stay_small_with_many_topics_and_tags_and_every_family_can_be_reached():
    listings = [make_listing(n, topic=f"t{n % 130 if n % 2 else 0}", tags=("all", f"k{n % 120}")) for n in range(400)]
    files = files_of(units(listings))
    assert max(map(len, files.values())) < 40_000
    reached, waiting = set(), ["index.html"]
    while waiting:
        if (path := waiting.pop()) not in reached:
            reached.add(path)
            links = Parsed(files.get(path, "")).links
            waiting += [posixpath.normpath(posixpath.join(posixpath.dirname(path), link)) for link in links]
    assert set(files) - reached == {"404.html", "exercise/case/index.html"}
    assert {path for path in reached if path.startswith(("topics/", "tags/")) and "#" not in path} <= set(files)
    assert {f"cases/{listing.ids[0]}/index.html" for listing in listings} <= reached
    assert files["topics/t0/page-4.html"].count(b"<li>") == PAGE_SIZE
    assert "topics/t0/page-5.html" not in files


def test_tags_that_share_a_url_are_one():
    files = files_of(units([make_listing(1, tags=("Off by one", "off-by-one")), make_listing(2, tags=("off-by-one",))]))
    assert files["tags/off-by-one/index.html"].count(b"<li>") == 2


def test_the_example_is_the_featured_family_or_else_a_complete_open_one():
    listings = [make_listing(1, access="held-repair"), make_listing(2, attempt_note=None), make_listing(3)]
    assert b"family-3" in files_of(units(listings))["index.html"]
    assert b"family-1" in files_of(units(listings, featured="paging/family-1"))["index.html"]


def test_a_unit_changes_its_inputs_whenever_it_changes_its_files():
    rng = random.Random(1)
    edits = {"title": "New", "symptom": "New.", "tags": ("units",), "access": "held-repair", "topic": "other"}
    edits |= {"ids": ("FA-9999",), "added": "2027-01-01", "checks": 1, "contract": "C", "recorded_at": "2028"}
    listings = [make_listing(n, topic=f"t{n % 3}") for n in range(6)]
    seen = {}
    for _ in range(40):
        field, index = rng.choice(list(edits)), rng.randrange(len(listings))
        edited = [replace(old, **{field: edits[field]}) if n == index else old for n, old in enumerate(listings)]
        for unit in units(edited, base_url=BASE):
            files = list(unit.render())
            assert seen.setdefault((unit.name, repr(unit.inputs)), files) == files


def test_editing_one_family_touches_few_pages():
    listings = [make_listing(n, topic=f"t{n % 10}") for n in range(300)]
    before = {unit.name: repr(unit.inputs) for unit in units(listings)}
    listings[153] = replace(listings[153], title="New")
    changed = {unit.name for unit in units(listings) if repr(unit.inputs) != before[unit.name]}
    assert changed == {"topics/t3/index.html", "topics/t3/rounding/index.html", "tags/rounding/page-4.html"}


def locations(xml):
    return [element.text for element in ElementTree.fromstring(xml).findall(".//{*}loc")]


def test_a_large_sitemap_is_split(monkeypatch):
    listings = [make_listing(n, topic="даты") for n in range(4)]
    whole = locations(files_of(units(listings, base_url=BASE))["sitemap.xml"])
    assert {BASE, BASE + "cases/FA-35/", BASE + "topics/%D0%B4%D0%B0%D1%82%D1%8B/"} <= set(whole)
    monkeypatch.setattr(feeds, "SITEMAP_URLS", 10)
    files = files_of(units(listings, base_url=BASE))
    parts = [locations(files[url.removeprefix(BASE)]) for url in locations(files["sitemap.xml"])]
    assert [len(part) for part in parts] == [10, 10, 6]
    assert [url for part in parts for url in part] == whole


def test_the_feed_has_the_newest_families_first_and_is_xml_whatever_they_say():
    listings = [make_listing(n) for n in range(60)]
    listings[5] = make_listing(5, added="2030-02-03", title="<b> & \x00\ud800\uffff")
    feed = ElementTree.fromstring(files_of(units(listings, base_url=BASE))["feed.xml"])
    assert len(feed.findall("{*}entry")) == feeds.FEED_ENTRIES
    assert feed.findtext("{*}entry/{*}title") == "FA-51: <b> & ␀\ufffd\ufffd"
    assert feed.findtext("{*}updated") == "2030-02-03T00:00:00Z"


def test_language_is_a_filter_only_where_there_is_a_choice():
    assert not any("language" in path for path in files_of(units([make_listing(1), make_listing(2)])))
    listings = [make_listing(1), make_listing(2, language="javascript"), make_listing(3, topic="t", language="c")]
    files = files_of(units(listings))
    assert "../languages/javascript/index.html" in Parsed(files["topics/index.html"]).links
    assert "../../topics/paging/language/python/index.html" in Parsed(files["topics/paging/index.html"]).links
    for path in ("languages/javascript", "topics/paging/language/javascript", "tags/rounding/language/javascript"):
        assert re.findall(rb">Family \d<", files[f"{path}/index.html"]) == [b">Family 2<"]
    assert not any(path.startswith("topics/t/language") for path in files)


def test_c_sharp_and_c_plus_plus_have_pages_of_their_own():
    files = files_of(units([make_listing(n, tags=(tag,)) for n, tag in enumerate(["C", "C++", "C#"])]))
    links = [link for link in Parsed(files["tags/index.html"]).links if link.startswith("c")]
    found = [re.findall(rb">Family (\d)<", files[f"tags/{unquote(link)}"]) for link in links]
    assert sorted(found) == [[b"0"], [b"1"], [b"2"]]
