import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from browser.sample import HELD, HOSTILE, JAPANESE, MARKUP, OPEN, RUSSIAN, STANDALONE, ZONES
from failmap.site.pages.listings import listing_units
from failmap.site.search.documents import search_document
from failmap.site.search.index import search_unit
from failmap.site.theme.loader import Theme
from page_support import files_of, make_catalog, make_listing
from support import write_files


def ids(page):
    return page.locator("[data-results] .id")


def test_slash_focuses_search_and_the_query_goes_into_the_url(page, site):
    page.goto(f"{site.url}cases/{OPEN}/index.html")
    page.keyboard.press("/")
    page.keyboard.type("the quotient")
    page.keyboard.press("Enter")
    # The held family has the same note on its repair, which must not be in the index.
    expect(ids(page)).to_have_text([OPEN])
    expect(page.locator("[data-results] mark")).to_have_text("quotient")
    page.get_by_role("searchbox").fill("whole programs")
    expect(ids(page)).to_have_text([STANDALONE])
    assert page.url.endswith("?q=whole+programs")
    page.get_by_role("link", name="Whole programs").click()
    expect(page).to_have_url(f"{site.url}cases/{STANDALONE}/index.html")


@pytest.mark.parametrize(
    ("query", "case", "shown"),
    [
        ("февраль", RUSSIAN, "Февраль теряет"),
        ("ВИСОКОСНЫЙ", RUSSIAN, "Високосный год"),
        ("切り捨て", JAPANESE, "余りが切り捨てられて"),
        ("余り ページ", JAPANESE, "最後のページ"),
        ("hostile", MARKUP, HOSTILE),
    ],
)
def test_text_in_any_script_is_found(page, site, query, case, shown):
    page.goto(f"{site.url}search/index.html")
    page.get_by_role("searchbox").fill(query)
    expect(ids(page)).to_have_text([case])
    expect(page.locator("[data-results]")).to_contain_text(shown)


def test_the_same_characters_in_another_order_are_not_a_match(page, site):
    page.goto(f"{site.url}search/index.html?q=捨切")
    expect(page.get_by_role("status")).to_contain_text("No family matches")


def test_filters_have_counts_and_live_in_the_url(page, site):
    page.goto(f"{site.url}search/index.html")
    page.get_by_label(re.compile(r"^boundary\s*2$")).check()
    expect(ids(page)).to_have_count(2)
    page.get_by_label(re.compile(r"^Repair held\s*1$")).check()
    expect(ids(page)).to_have_text([HELD])
    assert page.url.endswith("?tag=boundary&access=held-repair")
    page.reload()
    expect(ids(page)).to_have_text([HELD])
    page.get_by_label(re.compile(r"^Open\s*1$")).check()
    expect(ids(page)).to_have_count(2)


def test_a_filter_keeps_its_value_as_text(page, site):
    page.goto(f"{site.url}search/index.html")
    page.get_by_role("group", name="Topic").get_by_label(HOSTILE).check()
    expect(ids(page)).to_have_text([MARKUP])


@pytest.mark.parametrize("typed", ["#FA-102", " fa 102 ", "fa102"])
def test_the_id_of_any_variant_jumps_to_its_case(page, site, typed):
    page.goto(site.url)
    page.get_by_role("searchbox").fill(typed)
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{site.url}cases/FA-102/index.html")
    page.go_back()
    expect(page).to_have_url(site.url)


def test_an_unknown_id_says_so(page, site):
    page.goto(f"{site.url}search/index.html?q=FA-103")
    expect(page.get_by_role("status")).to_have_text("No public case has the ID FA-103.")


@pytest.mark.parametrize("typed", ["102", "FA-102"])
def test_back_from_an_offered_case_stays_on_the_search_page(page, site, typed):
    page.goto(f"{site.url}search/index.html")
    page.get_by_role("searchbox").fill(typed)
    page.get_by_role("link", name="Go to FA-102").click()
    expect(page).to_have_url(f"{site.url}cases/FA-102/index.html")
    page.go_back()
    expect(page.get_by_role("link", name="Go to FA-102")).to_be_visible()
    page.get_by_role("searchbox").fill("quotient")
    expect(ids(page)).to_have_text([OPEN])


def test_an_id_in_the_fragment_jumps(page, site):
    page.goto(f"{site.url}search/index.html#FA-102")
    expect(page).to_have_url(f"{site.url}cases/FA-102/index.html")


def test_a_correction_and_a_partial_match_are_owned_up_to(page, site):
    page.goto(f"{site.url}search/index.html?q=quotent+kubernetes")
    expect(page.get_by_role("status")).to_have_text(
        "Searched for “quotient” instead of “quotent”. "
        "No family has all the words. 1 family has some of them. None has “kubernetes”."
    )
    expect(page.locator("[data-results] li")).to_contain_text("Without “kubernetes”")
    expect(page.get_by_role("group", name="Language")).to_be_hidden()


def test_a_name_that_is_only_in_the_code_is_found(page, site):
    page.goto(f"{site.url}search/index.html?q=zoneinfo")
    expect(ids(page)).to_have_text([ZONES])


LISTINGS = [
    make_listing(0, topic="time-zones", language="javascript", title="ページ数の切り捨て"),
    *(make_listing(n, topic=f"topic{n % 19}") for n in range(1, 25)),
]


def write_site(folder, listings, theme_files=None):
    """The lists and the search of a made-up archive, in which FA-999 is retired. It has no case pages."""
    theme = Theme(write_files(folder / "_theme", theme_files) if theme_files else None)
    catalog = make_catalog(listings)
    units = [theme.static_unit(), search_unit(catalog, ["FA-999"]), *listing_units(theme, catalog)]
    stand_ins = ("cases/FA-999/index.html", "cases/FA-241/index.html", "members/case/index.html")
    return write_files(folder, files_of(units) | dict.fromkeys(stand_ins, '<link rel="icon" href="data:,">'))


@pytest.fixture(scope="module")
def many(serve, tmp_path_factory):
    """The URL of the search page of an archive of 25 families."""
    return serve(write_site(tmp_path_factory.mktemp("many"), LISTINGS)) + "search/index.html"


def test_back_keeps_the_results_that_were_shown_and_the_place_among_them(page, many):
    page.goto(f"{many}?q=symptom")
    expect(page.get_by_role("status")).to_have_text("25 families match.")
    for count in (20, 25):
        page.get_by_role("button", name="Show more").click()
        expect(ids(page)).to_have_count(count)
    assert len(set(ids(page).all_text_contents())) == 25
    page.get_by_role("link", name="Family 24").click()
    page.wait_for_url("**/FA-241/*")
    page.go_back()
    expect(ids(page)).to_have_count(25)
    expect(page.get_by_role("link", name="Family 24")).to_be_in_viewport()
    page.get_by_role("button", name="Show all 20").click()
    expect(page.get_by_role("group", name="Topic").get_by_role("checkbox")).to_have_count(20)


@pytest.mark.parametrize("query", ["topic=time-zones", "topic=Time+Zones", "language=javascript"])
def test_a_filter_in_a_url_may_be_a_name_or_a_label(page, many, query):
    page.goto(f"{many}?{query}")
    expect(ids(page)).to_have_text(["FA-1"])
    page.get_by_role("checkbox", checked=True).click()
    expect(page).to_have_url(many)
    expect(page.get_by_role("group", name="Language")).to_contain_text("Python24")


def test_on_a_phone_the_filters_and_the_first_result_are_on_the_first_screen(new_page, many, audit):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto(f"{many}?q=symptom")
    expect(ids(page).first).to_be_in_viewport()
    expect(page.locator("summary")).to_be_in_viewport()
    page.locator("summary").click()
    page.get_by_label("JavaScript").check()
    expect(ids(page)).to_have_count(1)
    expect(page.locator("summary")).to_have_text("Filters (1 chosen)")
    assert audit(page) == []


def test_a_retired_id_leads_to_its_notice(page, many):
    page.goto(f"{many}?q=FA-999")
    expect(page).to_have_url(re.compile("/cases/FA-999/index.html$"))


@pytest.mark.parametrize(
    ("lost", "query"),
    [("**/data/*", "symptom"), ("**/search-words.js", "symptom"), ("**/index.json", "symptom"), ("**/ids.json", "24")],
)
def test_a_lost_connection_is_not_called_no_match(page, many, lost, query):
    page.route(lost, lambda route: route.abort())
    page.goto(f"{many}?q={query}")
    expect(page.get_by_role("status")).to_contain_text("could not be loaded")
    page.unroute(lost)
    page.get_by_role("button", name="Try again").click()
    expect(ids(page).first).to_be_visible()
    page.errors.clear()


def test_an_open_page_outlasts_a_lost_connection_and_a_new_build(page, serve, tmp_path):
    page.goto(serve(write_site(tmp_path, LISTINGS)) + "search/index.html")
    expect(page.get_by_role("status")).to_contain_text("Type a word")
    page.context.set_offline(True)
    page.get_by_role("searchbox").fill("symptom")
    expect(page.get_by_role("status")).to_contain_text("could not be loaded")
    page.context.set_offline(False)
    page.get_by_role("searchbox").fill("")
    expect(page.get_by_role("status")).to_contain_text("Type a word")
    shutil.rmtree(tmp_path / "search/data")
    write_site(tmp_path, [make_listing(7, title="Quokka", tags=())])
    page.get_by_role("searchbox").fill("quokka")
    expect(ids(page)).to_have_text(["FA-71"])
    expect(page.get_by_role("group", name="Topic").get_by_role("checkbox")).to_have_count(1)
    page.errors.clear()


def sign_in(page, body):
    """Stand in for members.js, whose own tests cover the unsealing."""
    script = f"window.failmap.memberDocuments = async () => {{ {body} }};"
    page.route("**/members.js", lambda route: route.fulfill(body=script, content_type="text/javascript"))


def test_a_members_documents_are_searched_with_the_rest(page, many):
    secret = make_listing(50, title="Wombat", topic="vault", access="members")
    sign_in(page, f"return {json.dumps([search_document(make_catalog([secret]), secret)])}")
    page.goto(f"{many}?q=symptom")
    expect(page.get_by_role("status")).to_have_text("26 families match.")
    expect(page.get_by_role("group", name="Access")).to_contain_text("Members only1")
    page.get_by_role("searchbox").fill("wombta")
    expect(page.get_by_role("link", name="Wombat")).to_have_attribute("href", "../members/case/index.html?id=FA-501")
    page.get_by_role("searchbox").fill("FA-502")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(r"/members/case/index.html\?id=FA-502$"))


def test_a_member_whose_documents_cannot_be_read_is_told_and_searches_the_rest(page, many):
    sign_in(page, "throw new Error()")
    page.goto(f"{many}?q=symptom")
    expect(page.get_by_role("status")).to_contain_text("25 families match. Members-only cases could not be loaded")


def test_a_pasted_traceback_is_searched_for_and_is_not_sent_to_the_host(page, site):
    frames = "".join(f'  File "/srv/private/step{n}.py", line 1, in run\n    go()\n' for n in range(200))
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(site.url)
    page.get_by_role("searchbox").focus()
    page.keyboard.insert_text(f"Traceback (most recent call last):\n{frames}ValueError: the last partial page")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("error, “ValueError: the last partial page”")
    page.reload()
    expect(page.locator("[data-results] li").first).to_contain_text("The last partial page is dropped")
    assert [url for url in requests if "private" in url] == []


def test_search_in_an_empty_archive_says_so(page, serve, tmp_path):
    page.goto(serve(write_site(tmp_path, [])) + "search/index.html?q=page")
    expect(page.get_by_role("status")).to_contain_text("no public cases")
