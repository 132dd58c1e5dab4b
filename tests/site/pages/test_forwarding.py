import re
from dataclasses import replace

from failmap.model.archive import Topic
from failmap.site.pages.forwarding import Past, forwarding_units
from failmap.site.pages.listings import listing_units
from failmap.site.theme.loader import Theme
from page_support import files_of, make_catalog, make_listing

THEME = Theme(None)


def paths(catalog):
    return {unit.name for unit in listing_units(THEME, catalog)}


def test_a_renamed_topic_s_pages_lead_to_their_own_or_to_the_start_of_a_list_that_has_shrunk():
    before = make_catalog([make_listing(n, topic="old") for n in range(120)])
    now = make_catalog([make_listing(n, topic="даты", recorded=({},) * 5) for n in range(60)])
    now = replace(now, topics={"даты": Topic("даты", "Dates", formerly=("old", "Older"))})
    files = files_of(forwarding_units(THEME, now, paths(now), Past(paths(before) | {"static/a/index.html"})))
    targets = {
        path: re.search(rb"url=[./]+(.*?)\"", page)[1].decode() for path, page in files.items() if ".html" in path
    }
    new = "topics/%D0%B4%D0%B0%D1%82%D1%8B"
    assert targets["topics/old/page-2.html"] == targets["topics/older/page-2.html"] == f"{new}/page-2.html"
    assert targets["topics/old/rounding/page-3.html"] == f"{new}/rounding/index.html"
    assert targets["tags/rounding/page-3.html"] == "tags/rounding/index.html"
    assert paths(before) - paths(now) <= set(files) and "static/a/index.html" not in files


def test_the_url_that_the_first_release_gave_c_plus_plus_leads_to_its_own():
    now = make_catalog([make_listing(1, tags=("C++",)), make_listing(2, tags=("C#",))])
    files = files_of(forwarding_units(THEME, now, paths(now), Past()))
    assert set(files) == {"tags/c/index.html", "topics/paging/c/index.html"}
    assert all(b"/c--plus-plus/index.html" in page for page in files.values())
