import mimetypes

from playwright.sync_api import expect

from browser.sample import BIG, HELD, HOSTILE, MARKUP, OPEN, STANDALONE, ZONES
from failmap.site.editor import runtime
from support import failmap, write_family

FAILING = "def solve(count, size):\n    return count // size"
RIGHT = "def solve(count, size):\n    return (count + size - 1) // size"
PASTE = """(box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    box.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""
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
    open_editor(page)


def open_editor(page):
    page.get_by_role("button", name="Open the editor").click()
    expect(editor(page)).to_be_focused()


def editor(page):
    return page.locator("[data-editor]").get_by_role("textbox")


def expect_code(page, code):
    expect(editor(page).locator(".cm-line")).to_have_text(code.split("\n"))


def write(page, code):
    editor(page).press("ControlOrMeta+a")
    editor(page).evaluate(PASTE, code)


def run(page, code=None):
    if code is not None:
        write(page, code)
    page.locator("[data-editor]").get_by_role("button", name="Run the").click()
    return page.locator("[data-editor]").get_by_role("status")


def test_a_verdict_covers_the_family_and_belongs_to_one_clean_run(page, workshop, audit):
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    page.goto(f"{workshop.url}cases/{OPEN}/index.html", wait_until="networkidle")
    assert not [url for url in requests if "editor" in url or "runtime" in url]
    open_editor(page)
    assert not [url for url in requests if "pyodide" in url or "case.json" in url]

    status = run(page, "def solve(count, size):\n    return 1 + count // size")
    expect(status).to_contain_text("Your run: 3 of 5 checks passed")
    expect(status).to_contain_text("“exact fit”, solve(20, 10). It returns 3, but should return 2.")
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
    expect(status).to_contain_text("but not those of FA-102: “single”, solve(1, 5). It returns 0, but should return 1.")
    expect(status.locator("[data-known=attempt-tens] code")).to_have_text("size")

    for _ in range(2):
        expect(run(page, MEDDLES + RIGHT).locator(".pass")).to_contain_text("5 of 5 checks passed")
        expect(status.locator("pre")).to_have_text("Printed:\ntraces: 0")
    expect(status).to_contain_text("all the published checks of this family’s 2 variants.")
    expect(status.locator(".pass > strong")).to_contain_text(
        "5 checks passed. That does not show that your code is right"
    )

    # The family allows 0.1 seconds of CPU time. This takes a tenth of that natively, after its first imports.
    busy = "    import email.utils, fractions, statistics\n    for _ in range(100_000):\n        pass\n    return"
    expect(run(page, RIGHT.replace("    return", busy))).to_contain_text("5 of 5 checks passed")


def test_endless_code_is_stopped_and_its_output_is_kept(page, workshop):
    page.clock.install(time=0)
    page.route("**/FA-102/case.json", lambda route: route.fulfill(body="<p>Not here</p>"))
    open_case(page, workshop.url, OPEN)
    status = run(page, RIGHT.replace("    return", "    while count == 11: pass\n    return"))
    expect(status).to_contain_text("It times out, but should return 2.")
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
    code = page.text_content("[data-role=failure] [data-function]")
    expect(run(page)).to_contain_text("does what the failing code does")
    expect(run(page, code.replace("count // size", "-(-count // size)"))).to_contain_text("6 of 6")
    expect(run(page, "def solve(count):\n    x = 1\n    return (x +")).to_contain_text("Line 3: SyntaxError")
    page.get_by_role("button", name="Line 3").click()
    page.keyboard.type("z")
    expect(editor(page).locator(".cm-line").last).to_have_text("z")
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
    write(page, "on an open case")
    page.click(".variants a[title=FA-102]")
    expect(page.locator("[data-case=FA-102]")).to_be_visible()
    open_editor(page)
    expect_code(page, "on an open case")
    page.get_by_role("button", name="Reset").click()
    page.reload()
    open_editor(page)
    expect_code(page, FAILING)
    page.get_by_role("button", name="Undo reset").click()
    expect_code(page, "on an open case")

    open_case(page, workshop.url, HELD)
    write(page, "before signing in")
    page.locator("[data-held]").get_by_role("link", name="Sign in").click()
    page.fill("#key", workshop.link)
    page.keyboard.press("Enter")
    expect(page.locator("[data-role=repair]")).to_be_visible()
    open_editor(page)
    expect_code(page, "before signing in")
    write(page, "a member’s secret")
    page.goto(f"{workshop.url}members/case/index.html?id=FA-401")
    open_editor(page)
    expect_code(page, FAILING)
    write(page, "another secret")
    page.reload()
    open_editor(page)
    expect_code(page, "another secret")

    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    assert "secret" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    open_case(page, workshop.url, OPEN)
    expect_code(page, "on an open case")


def test_a_members_only_family_runs_from_its_sealed_file_and_cannot_reach_the_key(page, workshop):
    page.goto(workshop.link)
    page.get_by_role("link", name="variant 2").first.click()
    open_editor(page)
    expect_code(page, FAILING)
    assert page.evaluate("Object.values(localStorage)") == [workshop.link[-43:]]
    elsewhere = "async () => [await indexedDB.databases(), await caches.keys(), document.cookie]"
    assert page.evaluate(elsewhere) == [[], [], ""]
    names = ["localStorage", "sessionStorage", "document", "window"]
    status = run(page, f"import js\nprint('reaches', sum(hasattr(js, name) for name in {names}))\n{RIGHT}")
    expect(status).to_contain_text("5 of 5")
    expect(status).to_contain_text("reaches 0")


def test_the_editor_colours_indents_undoes_and_lets_the_keyboard_leave(page, site):
    open_case(page, site.url, OPEN)
    keyword = editor(page).get_by_text("return", exact=True)
    assert keyword.evaluate("word => getComputedStyle(word).color") == "rgb(107, 47, 156)"
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("if x:\ny\n")
    page.keyboard.press("Shift+Tab")
    page.keyboard.type("a / b")
    assert editor(page).locator(".cm-line").all_text_contents() == ["if x:", "    y", "a / b"]
    for _ in range(8):
        page.keyboard.press("ControlOrMeta+z")
    expect_code(page, FAILING)
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Run the checks")).to_be_focused()


def test_a_project_s_tests_run_on_the_files_that_the_reader_edits(new_page, workshop, audit):
    page = new_page(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    open_case(page, workshop.url, "FA-501")
    tabs = ["src/shop/discount.py", "src/shop/tax.py", "src/shop/__init__.py", "tests/test_shop.py"]
    expect(page.get_by_role("tab")).to_have_text(tabs)
    status = run(page, "def discounted(cents):\n    print('seen', cents)\n    return 7")
    expect(status).to_contain_text("1 of 3 tests passed")
    yours = page.locator(".matrix td.yours")
    expect(yours).to_have_text(["Failed: 10 against 11", "Failed: 7 against 11", "Passed: "])
    assert audit(page) == [] and page.evaluate("document.documentElement.scrollWidth") <= 360

    write(page, "def discounted(cents):\n    return round(cents * 0.9)")
    expect(page.locator(".yours")).to_have_count(0)
    page.get_by_role("tab").first.press("ArrowRight")
    expect(run(page, "def taxed(cents):\n    return (")).to_contain_text("src/shop/tax.py, line 2: SyntaxError")
    expect(run(page, "def taxed(cents):\n    while cents: pass\n    return 0")).to_contain_text("2 of 3 tests")
    expect(status).to_contain_text("line 2: TimeoutError: The time ran out")
    expect(run(page, "import pytest\ndef taxed(cents):\n    pytest.skip()")).to_contain_text("1 of 3 tests")
    expect(run(page, "def taxed(cents):\n    return round(cents * 1.2)")).to_contain_text(
        "3 of 3 tests passed. That does"
    )

    page.get_by_role("tab").last.tap()
    write(page, "")
    expect(editor(page)).to_contain_text("def test_tax")
    page.reload()
    open_editor(page)
    expect(page.locator(".tabs .edited")).to_have_text(tabs[:2])


def test_a_members_only_project_runs_from_its_sealed_file_unless_it_departs_from_its_record(page, workshop):
    page.goto(workshop.link)
    page.get_by_role("link", name="A secret sum").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="the failure and its tests").click()
    assert download.value.suggested_filename == "FA-601-exercise.zip"
    open_editor(page)
    # This stands for a Python that behaves otherwise than the one that made the record.
    modules = page.request.get(f"{workshop.url}static/editor-python.json").json()
    modules.append(["shop.tax", "def taxed(cents): return round(cents * 1.2)"])
    page.context.route("**/editor-python.json", lambda route: route.fulfill(json=modules))
    expect(run(page)).to_contain_text("does not give its recorded results")
    expect(page.locator(".yours")).to_have_count(0)


def test_without_a_hosted_runtime_the_pinned_one_comes_from_the_cdn(page, serve, pyodide, tmp_path):
    write_family(tmp_path / "cases")
    done = failmap("build", cwd=tmp_path)
    assert "CDN" in done.stdout + done.stderr
    online, altered = False, True

    def cdn(route):
        url = route.request.url
        path = url.replace(runtime.CDN, runtime.FOLDER).replace(runtime.LIBRARIES_CDN, runtime.LIBRARIES_FOLDER)
        kind = "text/javascript" if path.endswith(".mjs") else mimetypes.guess_type(path)[0]
        if online or "pyodide" not in url:
            body = pyodide[path] + b"\n" * altered
            route.fulfill(body=body, content_type=kind, headers={"Access-Control-Allow-Origin": "*"})
        else:
            route.abort()

    page.context.route("https://cdn.jsdelivr.net/**", cdn)
    page.goto(f"{serve(tmp_path / 'site')}cases/{OPEN}/index.html")
    page.get_by_role("link", name="Try a fix").first.click()
    expect(page.get_by_role("status")).to_contain_text("could not be loaded")
    altered = False
    open_editor(page)
    expect(run(page, RIGHT)).to_contain_text("Python could not be loaded")
    page.errors.clear()
    online = True
    expect(run(page)).to_contain_text("5 of 5")
