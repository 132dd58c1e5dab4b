import gzip
import json
import zipfile
from urllib.parse import unquote, urldefrag, urljoin

import pytest
from playwright.sync_api import expect

from browser.sample import HELD, HOSTILE, MARKUP, OPEN, STANDALONE, WIDE
from failmap.model.archive import Check, ExternalLink
from failmap.site.case.page import case_pages
from failmap.site.theme.loader import Theme
from page_support import FIVE_ATTEMPTS, SITE, Parsed, files_of, make_project, make_view, seen
from support import CACHE, CACHE_READS, CACHE_TESTS, write_files

PAGES = [
    "index.html",
    "404.html",
    "about/index.html",
    "topics/index.html",
    "topics/paging/index.html",
    "topics/paging/rounding/index.html",
    "topics/markup/index.html",
    "tags/index.html",
    "tags/boundary/index.html",
    "search/index.html?q=hostile",
    "search/index.html?topic=Paging",
    *(f"cases/{case}/index.html" for case in (OPEN, STANDALONE, HELD, MARKUP, WIDE)),
]
PHONE = {"width": 360, "height": 740}
# The only rules of axe's whose result depends on the width or the scheme.
RULES_OF_APPEARANCE = ["color-contrast", "link-in-text-block", "scrollable-region-focusable", "heading-order"]
BROKEN_LABELS = """() => {
    const labels = document.querySelectorAll("thead th, dt, .button, .badge, .tally, [data-effect], .observed .pass");
    const texts = [...labels].flatMap(label => [...label.childNodes]).filter(node => node.nodeType === Node.TEXT_NODE);
    return texts.flatMap(text => [...text.data.matchAll(/\\w+/g)].filter(({0: word, index}) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
    }).map(([word]) => word));
}"""

FIVE = make_view(
    FIVE_ATTEMPTS,
    recorded={
        "python": "3.11.7",
        "at": "2026-01-02T03:04:05Z",
        "alone": [{"version": "failure", "check": "remainder", "actual": 2, "passed": True}],
    },
)
READ, MISS = "test_cache.py::test_read_refreshes", f"test_cache.py::test_miss[{'unbroken' * 12}]"
PROJECT = make_project(
    {name: {"cache.py": CACHE.format(get=body)} for name, body in CACHE_READS.items()},
    {
        "failure": [seen(READ, False, "['b', 'c']", "['a', 'c']", "assert x"), seen(MISS, True), seen(HOSTILE, True)],
        "attempt": [seen(READ, True), seen(MISS, message=HOSTILE, statement=HOSTILE), seen(HOSTILE, True)],
        "repair": [seen(READ, True), seen(MISS, True), seen(HOSTILE, True)],
    },
    {"test_cache.py": CACHE_TESTS, "LICENSE": HOSTILE},
    links=(ExternalLink(HOSTILE, "https://example.org/"),),
)


def visit(page, url):
    """Open a page with everything unfolded."""
    page.goto(url)
    if "search/" in url:
        page.wait_for_selector("[data-results] li")
    unfold(page)


def unfold(page):
    page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")


def publish(folder, view, theme_files=None):
    """Write one family's first page and the static files, without a build. Gives the page's file:// URL."""
    theme = Theme(write_files(folder / "theme", theme_files or {}))
    write_files(folder, files_of([theme.static_unit()]) | {"cases/FA-101/index.html": case_pages(theme, SITE, view)[0]})
    return (folder / "cases/FA-101/index.html").as_uri()


def test_no_link_is_broken(site):
    pages = {site.url + path.relative_to(site.folder).as_posix(): path for path in site.folder.rglob("*.html")}
    parsed = {path: Parsed(path.read_bytes()) for path in pages.values()}
    assert len(parsed[site.folder / "404.html"].links) > 3
    broken = []
    for url, path in pages.items():
        for link in parsed[path].links:
            address, fragment = urldefrag(urljoin(url, link))
            if address.startswith(("https:", "data:")):
                continue
            name = unquote(address.removeprefix(site.url).partition("?")[0])
            target = site.folder / (name + "index.html" if address.endswith("/") else name)
            if not target.is_file() or (fragment and fragment not in [tag.get("id") for _, tag in parsed[target].tags]):
                broken.append((url, link))
    assert broken == []


def test_the_404_page_is_styled_and_leads_home_from_any_depth(page, site):
    assert page.goto(site.url + "cases/FA-9/deep/er/").status == 404
    assert page.evaluate("getComputedStyle(document.body).maxWidth") != "none"
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("heading", name="The map")).to_be_visible()
    assert "404" in page.errors.pop()


def assert_usable(page, audit):
    """Look at an open page at five widths and in both schemes, without loading it again."""
    assert page.evaluate("[window.hacked, document.querySelector('img[src=x]')]") == [None, None]
    assert audit(page) == []
    page.emulate_media(color_scheme="dark")
    for width in (1170, 970, 800, 360):
        page.set_viewport_size({"width": width, "height": 800})
        too_wide = page.evaluate(
            """[...document.querySelectorAll('html, .panel, pre')]
                .filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.outerHTML.slice(0, 80))"""
        )
        assert too_wide == [] and page.evaluate(BROKEN_LABELS) == [], width
    assert audit(page, RULES_OF_APPEARANCE) == []


@pytest.mark.parametrize("path", PAGES)
def test_a_page_is_accessible_and_fits_every_width(page, site, audit, path):
    visit(page, site.url + path)
    assert_usable(page, audit)


@pytest.mark.parametrize("view", [FIVE, PROJECT], ids=["five attempts", "project"])
def test_so_is_a_case_of_a_newer_kind(page, audit, tmp_path, view):
    page.goto(publish(tmp_path, view))
    unfold(page)
    assert_usable(page, audit)


def test_on_a_phone_the_matrix_names_each_of_five_attempts(new_page, tmp_path):
    page = new_page(viewport=PHONE)
    page.goto(publish(tmp_path, FIVE))
    labels = page.locator(".matrix tbody tr:first-child td").evaluate_all(
        "cells => cells.map(cell => getComputedStyle(cell, '::before').content)"
    )
    names = ["Expected", "Failure", *(f"Attempt {number}" for number in range(1, 6)), "Repair"]
    assert labels == [f'"{name}"' for name in names]


def test_a_phone_folds_the_contract_and_it_unfolds_without_javascript(new_page, site):
    page = new_page(viewport=PHONE, java_script_enabled=False)
    page.goto(f"{site.url}cases/{OPEN}/index.html")
    expect(page.locator(".contract .prose")).to_be_hidden()
    expect(page.locator(".stop.repair")).to_be_in_viewport(ratio=1)
    page.get_by_text("Read the contract").click()
    expect(page.locator(".contract .prose")).to_be_visible()


def test_a_project_s_long_contract_shows_its_start_until_it_is_unfolded(new_page, tmp_path):
    versions = {name: {"cache.py": CACHE.format(get=CACHE_READS[name])} for name in ("failure", "repair")}
    observations = {name: [seen("test_cache.py::test_miss", name == "repair")] for name in versions}
    view = make_project(
        versions, observations, {"test_cache.py": CACHE_TESTS}, contract="A rule of the cache.\n\n" * 30
    )
    page, url = new_page(), publish(tmp_path, view)

    def is_cut():
        return page.locator(".contract .prose").evaluate("prose => prose.scrollHeight > prose.clientHeight + 1")

    page.goto(url)
    assert is_cut() and page.locator("[data-story-stop=failure]").bounding_box()["y"] < 320
    page.get_by_text("Read the contract").click()
    assert not is_cut()
    page.goto(f"{url}?exercise")
    assert not is_cut()


def test_a_variant_switch_keeps_the_readers_place(new_page, site):
    page = new_page(viewport=PHONE)
    page.goto(f"{site.url}cases/{OPEN}/index.html")
    page.get_by_text("Read the contract").click()
    switcher = page.get_by_role("navigation", name="Variants")
    switcher.evaluate("switcher => switcher.scrollIntoView({block: 'center'})")
    before = switcher.bounding_box()["y"]
    switcher.get_by_role("link", name="2").click()
    expect(page.locator("h1")).to_contain_text("variant 2")
    expect(page.locator(".contract .prose")).to_be_visible()
    assert switcher.bounding_box()["y"] == pytest.approx(before, abs=8)
    assert page.evaluate("scrollY") > 300


def test_values_that_differ_only_in_spaces_look_different(page, tmp_path):
    code = {"failure": "def solve(x):\n    return x + '  '\n", "repair": "def solve(x):\n    return x + ' '\n"}
    page.goto(publish(tmp_path, make_view(code, [Check("padded", ["a"], "a ")])))
    actual, expected = (page.locator(".step.failure .witness dd code").nth(n).bounding_box()["width"] for n in (1, 2))
    assert actual > expected + 5


def test_markup_in_any_field_stays_text(page, site):
    visit(page, f"{site.url}cases/{MARKUP}/index.html")
    for place in ("h1", ".crumbs a", ".matrix tbody th > span", ".facts .tag"):
        expect(page.locator(place)).to_contain_text(HOSTILE)
    as_prose = HOSTILE.replace("&amp;", "&")
    for place in (".lede", ".contract", ".stop.failure", ".stop.attempt", ".stop.repair", "footer"):
        expect(page.locator(place)).to_contain_text(as_prose)
    expect(page.locator(".matrix td.failure")).to_contain_text("<img src=x onerror=")
    assert HOSTILE in page.locator("meta[property='og:title']").get_attribute("content")


def test_the_whole_story_is_on_the_first_screen(page, site):
    page.goto(f"{site.url}cases/{OPEN}/index.html")
    for role in ("failure", "attempt", "repair"):
        expect(page.locator(f".stop.{role}")).to_be_in_viewport(ratio=1)
        expect(page.locator(f".step.{role}")).to_be_in_viewport()


def test_the_map_leads_to_a_case_and_its_variants_without_javascript(new_page, site):
    page = new_page(java_script_enabled=False)
    page.goto(site.url)
    page.get_by_title("Paging, rounding: 2 families").click()
    expect(page.locator(".families li")).to_have_count(2)
    page.get_by_role("link", name="The last partial page is dropped").click()
    expect(page.locator(".matrix")).to_contain_text("solve(0, 5)")
    page.get_by_role("navigation", name="Variants").get_by_role("link", name="2").click()
    expect(page.locator("h1")).to_contain_text("variant 2")
    expect(page.locator(".matrix")).to_contain_text("solve(1, 5)")
    expect(page.get_by_role("button", name="Open the editor")).to_be_hidden()


def test_a_bundle_downloads(page, site):
    page.goto(f"{site.url}cases/{OPEN}/index.html")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download bundle").click()
    assert download.value.suggested_filename == f"{OPEN}.zip"
    with zipfile.ZipFile(download.value.path()) as bundle:
        assert bundle.read(f"{OPEN}/repair.py").decode() == page.text_content("[data-role=repair] [data-source]")


def test_reading_and_downloads_work_from_a_file(page, site):
    page.goto((site.folder / "index.html").as_uri())
    page.get_by_role("link", name="Paging", exact=True).last.click()
    page.get_by_role("link", name="Whole programs").click()
    expect(page.locator(".story.beside")).to_have_css("display", "grid")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download bundle").click()
    assert zipfile.is_zipfile(download.value.path())
    page.get_by_role("button", name="Open the editor").click()
    expect(page.get_by_role("status")).to_contain_text("opened as a file")


@pytest.mark.parametrize("case", [OPEN, MARKUP])
def test_copy_buttons_give_the_exact_text(new_page, site, case):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    visit(page, f"{site.url}cases/{case}/index.html")
    attempt = json.loads((site.folder / "cases" / case / "case.json").read_bytes())["implementations"]["attempt"]
    for label, text in [("Copy the code of the attempt", attempt["function"]), ("Copy attempt.py", attempt["source"])]:
        page.get_by_label(label).click()
        expect(page.get_by_label(label)).to_have_text("Copied")
        assert page.evaluate("navigator.clipboard.readText()") == text


def test_from_a_file_the_whole_program_is_copied(new_page, tmp_path):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    visit(page, publish(tmp_path, FIVE))
    page.get_by_label("Copy repair.py").click()
    expect(page.get_by_label("Copy repair.py")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == FIVE.records[0]["implementations"]["repair"]["source"]


def test_a_case_page_is_under_60_kb_gzipped_with_all_that_it_loads(page, site):
    loaded = []
    page.on("request", lambda request: loaded.append(request.url.removeprefix(site.url)))
    page.goto(f"{site.url}cases/{OPEN}/index.html", wait_until="networkidle")
    assert {"static/site.css", "static/site.js"} <= set(loaded)
    assert sum(len(gzip.compress((site.folder / path).read_bytes())) for path in loaded) < 60_000


def test_the_policy_blocks_inline_scripts(page, site):
    page.goto(site.url)
    page.evaluate("document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = 1'}))")
    assert page.evaluate("window.ran") is None
    assert "Content Security Policy" in page.errors.pop()


def test_print_is_light_and_leaves_out_the_controls(new_page, site):
    page = new_page(color_scheme="dark")
    page.goto(f"{site.url}cases/{OPEN}/index.html")
    page.emulate_media(media="print")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(255, 255, 255)"
    expect(page.locator(".matrix")).to_be_visible()
    expect(page.locator("[data-editor]")).to_be_hidden()
