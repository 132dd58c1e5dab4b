import mimetypes

from playwright.sync_api import expect

from browser.sample import BIG, HELD, HOSTILE, MARKUP, OPEN, STANDALONE, ZONES
from failmap.site.editor import runtime
from support import failmap, write_family

FAILING = "def solve(count, size):\n    return count // size"
RIGHT = "def solve(count, size):\n    return (count + size - 1) // size"
MEDDLES = """\
import builtins, decimal, js, json, os
traces = [
    decimal.getcontext().rounding == decimal.ROUND_UP,
    decimal.DefaultContext.prec == 3,
    hasattr(builtins, "meddled"),
    hasattr(json, "meddled"),
    hasattr(js, "meddled"),
    "MEDDLED" in os.environ,
    os.path.exists("meddled"),
]
print("traces:", sum(traces))
decimal.getcontext().rounding, decimal.DefaultContext.prec = decimal.ROUND_UP, 3
builtins.meddled = json.meddled = js.meddled = os.environ["MEDDLED"] = "yes"
open("meddled", "w").close()
"""


def open_case(page, url, case):
    page.goto(f"{url}cases/{case}/index.html")
    expect(editor(page)).not_to_be_empty()


def editor(page):
    return page.get_by_label("Your Python code")


def run(page, code=None):
    page.wait_for_load_state()  # the editor's script is the last to come
    if code is not None:
        editor(page).fill(code)
    page.get_by_role("button", name="Run the checks").click()
    return page.locator("[data-editor]").get_by_role("status")


def test_a_verdict_covers_the_family_and_belongs_to_one_clean_run(page, workshop, audit):
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    open_case(page, workshop.url, OPEN)
    assert not [url for url in requests if "pyodide" in url or "case.json" in url]

    status = run(page, "def solve(count, size):\n    return 1 + count // size")
    expect(status).to_contain_text("Your run: 3 of 5 checks passed")
    expect(status).to_contain_text("“exact fit”, solve(20, 10). Got 3, expected 2.")
    expect(status.locator("[data-known=attempt]")).to_contain_text("Adding one invents an empty page")
    expect(page.get_by_role("columnheader", name="Your run")).to_be_visible()
    yours = page.locator(".matrix td.yours")
    expect(yours).to_have_text(["Passed: 2", "Failed: 3", "Passed: raises ZeroDivisionError", "Failed: 1"])
    assert audit(page) == []

    editor(page).press("x")
    expect(status).to_have_text("The code has changed since the last run.")
    expect(yours).to_have_count(0)

    # Only the other variant refutes this one, and only that one's page has the attempt that it is like.
    run(page, "def solve(count, size):\n    return count // size + (count == 11)")
    expect(status.locator(".fail")).to_contain_text("4 of 5 checks passed")
    expect(status).to_contain_text("but not those of FA-102: “single”, solve(1, 5). Got 0, expected 1.")
    expect(status.locator("[data-known=attempt-tens] code")).to_have_text("size")

    for _ in range(2):
        expect(run(page, MEDDLES + RIGHT).locator(".pass")).to_contain_text("5 of 5 checks passed")
        expect(status.locator("pre")).to_have_text("Printed:\ntraces: 0")
    expect(status).to_contain_text("all the published checks of this family’s 2 variants. A pass says nothing of other")

    # The family allows 0.1 seconds of CPU time. This takes a tenth of that natively, after its first imports.
    busy = "    import email.utils, fractions, statistics\n    for _ in range(100_000):\n        pass\n    return"
    expect(run(page, RIGHT.replace("    return", busy))).to_contain_text("5 of 5 checks passed")


def test_endless_code_is_stopped_and_its_output_is_kept(page, workshop):
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page.route("**/FA-102/case.json", lambda route: route.fulfill(body="<p>Not here</p>"))
    open_case(page, workshop.url, OPEN)
    status = run(page, RIGHT.replace("    return", "    while count == 11: pass\n    return"))
    expect(status).to_contain_text("Got times out")
    expect(status).to_contain_text("Line 2: The time ran out here")
    expect(status).to_contain_text("Only 1 of this family’s 2 variants ran")

    # This ignores Python's own alarm, so only the page can end it.
    stubborn = "import time\nprint('so far')\nwhile True:\n    try: time.sleep(99)\n    except BaseException: pass"
    stop, reset = (page.get_by_role("button", name=name, exact=True) for name in ("Stop", "Reset"))
    expect(run(page, stubborn)).to_have_text("Running…so far")
    page.clock.fast_forward("01:00")
    expect(status).to_have_text("Stopped, because the time ran out. The code may have an endless loop.Printed:\nso far")
    expect(run(page)).to_have_text("Running…so far")
    places = [button.bounding_box()["x"] for button in (stop, reset)]
    stop.click()
    expect(status).to_have_text("Stopped.Printed:\nso far")
    expect(stop).to_be_disabled()
    assert [button.bounding_box()["x"] for button in (stop, reset)] == places

    expect(run(page, f"print('x' * 20_000)\n{RIGHT}")).to_contain_text("The output is cut here")
    expect(status).to_contain_text("4 of 4")


def test_a_standalone_program_is_edited_in_place_and_errors_show_their_line(page, site):
    open_case(page, site.url, STANDALONE)
    code = editor(page).input_value()
    expect(run(page)).to_contain_text("does what the failing code does")
    expect(run(page, code.replace("count // size", "-(-count // size)"))).to_contain_text("6 of 6")
    expect(run(page, "def solve(count):\n    x = 1\n    return (x +")).to_contain_text("Line 3: SyntaxError")
    expect(page.locator(".gutter .at")).to_have_text("3")
    expect(run(page, "def solve(count):\n    return solve(count)")).to_contain_text("Line 2: RecursionError")


def test_results_and_prints_stay_text_and_keep_every_digit(page, site):
    open_case(page, site.url, MARKUP)
    status = run(page, f"def solve(x):\n    print(x)\n    return [x, {BIG}]")
    expect(status.locator("pre")).to_contain_text(HOSTILE)
    expect(page.locator("td.yours")).to_contain_text("<img src=x onerror=")
    expect(page.locator("td.yours")).to_contain_text(str(BIG))
    assert page.evaluate("[window.hacked, document.querySelector('img[src=x]')]") == [None, None]


def test_code_that_needs_time_zones_gets_a_plain_message(page, site):
    open_case(page, site.url, ZONES)
    expect(run(page)).to_contain_text("no time zone data")


def test_saved_code_outlives_reloads_variants_resets_and_signing_in_but_not_signing_out(page, workshop):
    open_case(page, workshop.url, OPEN)
    editor(page).fill("on an open case")
    page.click(".variants a[title=FA-102]")
    expect(page.locator("[data-case=FA-102] textarea")).to_have_value("on an open case")
    page.get_by_role("button", name="Reset").click()
    page.reload()
    expect(editor(page)).to_have_value(FAILING)
    page.get_by_role("button", name="Undo reset").click()
    expect(editor(page)).to_have_value("on an open case")

    open_case(page, workshop.url, HELD)
    editor(page).fill("before signing in")
    page.locator("[data-held]").get_by_role("link", name="Sign in").click()
    page.fill("#key", workshop.link)
    page.keyboard.press("Enter")
    expect(page.locator("[data-role=repair]")).to_be_visible()
    expect(editor(page)).to_have_value("before signing in")
    editor(page).fill("a member’s secret")
    page.goto(f"{workshop.url}members/case/index.html?id=FA-401")
    expect(editor(page)).to_have_value(FAILING)
    editor(page).fill("another secret")
    page.reload()
    expect(editor(page)).to_have_value("another secret")

    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    assert "secret" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    open_case(page, workshop.url, OPEN)
    expect(editor(page)).to_have_value("on an open case")


def test_a_members_only_family_runs_from_its_sealed_file_and_cannot_reach_the_key(page, workshop):
    page.goto(workshop.link)
    page.get_by_role("link", name="variant 2").first.click()
    expect(editor(page)).to_have_value(FAILING)
    assert page.evaluate("Object.values(localStorage)") == [workshop.link[-43:]]
    elsewhere = "async () => [await indexedDB.databases(), await caches.keys(), document.cookie]"
    assert page.evaluate(elsewhere) == [[], [], ""]
    names = ["localStorage", "sessionStorage", "document", "window"]
    status = run(page, f"import js\nprint('reaches', sum(hasattr(js, name) for name in {names}))\n{RIGHT}")
    expect(status).to_contain_text("5 of 5")
    expect(status).to_contain_text("reaches 0")


def test_the_keyboard_indents_and_can_leave(page, site):
    open_case(page, site.url, OPEN)
    area = page.get_by_label("Your Python code")
    area.fill("")
    page.keyboard.type("if x:\ny\n")
    page.keyboard.press("Shift+Tab")
    page.keyboard.type("a / b\n")
    page.keyboard.press("Tab")
    expect(area).to_have_value("if x:\n    y\na / b\n    ")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Run the checks")).to_be_focused()


def test_without_a_hosted_runtime_the_pinned_one_comes_from_the_cdn(page, serve, pyodide, tmp_path):
    write_family(tmp_path / "cases")
    done = failmap("build", cwd=tmp_path)
    assert "CDN" in done.stdout + done.stderr
    online = False

    def cdn(route):
        name = route.request.url.removeprefix(runtime.CDN)
        kind = "text/javascript" if name.endswith(".mjs") else mimetypes.guess_type(name)[0]
        headers = {"Access-Control-Allow-Origin": "*"}
        if online:
            route.fulfill(body=pyodide[runtime.FOLDER + name], content_type=kind, headers=headers)
        else:
            route.abort()

    page.context.route(runtime.CDN + "*", cdn)
    open_case(page, serve(tmp_path / "site"), OPEN)
    expect(run(page, RIGHT)).to_contain_text("Python could not be loaded")
    page.errors.clear()
    online = True
    expect(run(page)).to_contain_text("5 of 5")
