import zipfile

from playwright.sync_api import expect

from browser.sample import OPEN
from browser.test_editor import run

GIVEAWAYS = ["partial page is dropped", "Eleven items", "Floor division", "Adding one", "Round the quotient up"]


def visible_giveaways(page):
    text = page.title() + page.locator("body").inner_text()
    return [giveaway for giveaway in GIVEAWAYS if giveaway in text]


def test_an_exercise_gives_nothing_away_until_it_is_asked(page, workshop, audit):
    page.goto(f"{workshop.url}cases/{OPEN}/index.html")
    assert visible_giveaways(page) == GIVEAWAYS

    link = page.get_by_role("link", name="as an exercise").evaluate("link => link.href")
    preview = page.request.get(link).text()
    assert "og:title" in preview and [giveaway for giveaway in GIVEAWAYS if giveaway in preview] == []

    # The page is drawn while its deferred scripts are still on their way, and must hide the answer by then.
    waiting = []
    page.route("**/site.js", lambda route: waiting.append(route), times=1)
    page.goto(f"{workshop.url}cases/{OPEN}/index.html?exercise", wait_until="commit")
    expect(page.locator(".matrix")).to_be_visible()
    expect(page.locator(".stage.failure .hot")).to_have_css("box-shadow", "none")
    assert visible_giveaways(page) == []
    waiting.pop().continue_()

    expect(page.get_by_role("heading", level=1)).to_have_text(f"Exercise {OPEN}")
    headings = ["Contract", "Every check", "Try a fix", "Hints", "1 The failure"]
    expect(page.get_by_role("heading", level=2)).to_have_text(headings)
    expect(page.get_by_role("columnheader")).to_have_count(3)
    expect(page.locator(".hot:visible, [data-effect]:visible, .tag:visible, [data-download]:visible")).to_have_count(0)
    assert visible_giveaways(page) == [] and "+ 1" not in page.locator("body").inner_text()

    status = run(page, "def solve(a, b):\n    return (a + b) // b")
    expect(status).to_contain_text("behaves like a known attempt")
    assert visible_giveaways(page) == [] and page.url == link
    for step, shown in (("the symptom", 2), ("the cause", 3), ("a fix that fails", 4), ("the repair", 5)):
        page.get_by_role("button", name=f"Show {step}").click()
        assert visible_giveaways(page) == GIVEAWAYS[:shown]
        page.reload()
        expect(page.locator(".hint")).to_have_count(shown - 1)
    assert audit(page) == []
    page.get_by_role("link", name="Read the whole case").click()
    expect(page.locator("[data-role=repair]")).to_be_visible()


def test_unsealing_gives_nothing_away_on_a_phone(new_page, workshop):
    page = new_page(viewport={"width": 360, "height": 700})
    page.goto(workshop.link)
    expect(page.get_by_role("heading", name="You are signed in")).to_be_visible()
    for path in ("exercise/case/index.html?id=FA-301", "members/case/index.html?id=FA-401&exercise"):
        page.goto(workshop.url + path)
        expect(page.locator("[data-role=repair]")).to_be_attached()
        expect(page.get_by_text("return the number of pages")).to_be_visible()
        expect(page.get_by_role("button", name="Show the symptom")).to_be_visible()
        assert visible_giveaways(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_held_exercise_offers_no_repair_and_says_how_to_ask_for_it(page, workshop):
    page.goto(f"{workshop.url}exercise/case/index.html?id=FA-301")
    for step in ("the symptom (1 of 3)", "the cause", "a fix that fails (3 of 3)"):
        page.get_by_role("button", name=f"Show {step}").click()
    expect(page.locator("[data-reveal]")).to_be_hidden()
    expect(page.locator(".hints").get_by_role("link", name="curator@example.org")).to_be_visible()


def test_a_project_s_exercise_has_every_file_and_a_download_without_the_fixes(page, workshop):
    page.goto(f"{workshop.url}exercise/case/index.html?id=FA-501")
    expect(page.get_by_role("tab")).to_have_count(4)
    expect(page.locator("[data-reveals]:visible, .hot:visible, .stage:visible")).to_have_count(0)
    expect(page.locator("[data-download]:visible")).to_have_count(1)
    with page.expect_download() as download:
        page.get_by_role("link", name="the failure and its tests").click()
    with zipfile.ZipFile(download.value.path()) as exercise:
        content = b"".join(name.encode() + exercise.read(name) for name in exercise.namelist())
    assert b"int(cents * 1.2)" in content and b"def test_tax" in content and b"nearest cent" in content
    assert [text for text in (b"round(", b"repair", b"attempt", b"cut off", b"a cent short") if text in content] == []
