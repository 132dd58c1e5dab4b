"""Real Chromium, and a server that publishes a folder under a sub-path.

browser     Chromium, once for the session
serve       serve(folder) gives the folder's URL
new_page    new_page(**context options) gives a page in a fresh profile; an error in its console fails the test.
            `page.errors` is the list of them, for a test that expects one and clears it
page        new_page()
audit       audit(page) gives axe's violations; audit(page, rules) tries only those rules
site        the sample archive, built and served: `.url` and `.folder`
workshop    a small archive with a member, for the editor: `.url`, and the member's `.link`
"""

import os
import shutil
import subprocess
import tarfile
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from browser.sample import write_sample, write_workshop
from failmap.curating.members import invite
from failmap.site.build import build
from failmap.site.editor import runtime
from support import ROOT, failmap

AXE = "4.14.1"
DOWNLOADS = ROOT / "node_modules" / ".cache" / "failmap-tests"
SUB_PATH = "/some/archive/"
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def unavailable(reason):
    if os.environ.get("FAILMAP_REQUIRE_BROWSER") == "1":
        pytest.fail(f"{reason}, and FAILMAP_REQUIRE_BROWSER is set")
    pytest.skip(f"browser tests skipped: {reason}")


@pytest.fixture(scope="session")
def browser():
    names = [os.environ["FAILMAP_CHROMIUM"]] if os.environ.get("FAILMAP_CHROMIUM") else []
    found = next(filter(None, map(shutil.which, names or ["chromium", "chromium-browser", "google-chrome"])), None)
    if not found:
        unavailable("no Chromium on PATH or in FAILMAP_CHROMIUM")
    expect.set_options(timeout=120_000)  # Pyodide takes long to start on a busy machine
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=found, args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def serve():
    servers = []

    def start(folder):
        class Handler(SimpleHTTPRequestHandler):
            extensions_map = {".mjs": "text/javascript", ".js": "text/javascript", ".wasm": "application/wasm"}

            def translate_path(self, path):
                inside = path.startswith(SUB_PATH)
                self.directory = str(folder)
                return super().translate_path(path.removeprefix(SUB_PATH) if inside else "outside-the-site")

            def send_error(self, code, *_):
                page = Path(folder, "404.html")
                self.send_response(code)
                self.send_header("Content-Type", "text/html")
                self.end_headers()
                self.wfile.write(page.read_bytes() if page.exists() else b"")

            def end_headers(self):
                self.send_header("Cache-Control", "no-store")
                super().end_headers()

            def log_message(self, *_):
                pass

        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        servers.append(server)
        return f"http://127.0.0.1:{server.server_port}{SUB_PATH}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def new_page(browser):
    contexts, errors = [], []

    def refuse(route):
        errors.append(f"a request left the site: {route.request.url}")
        route.abort()

    def open_page(**options):
        context = browser.new_context(**{"viewport": {"width": 1280, "height": 900}} | options)
        contexts.append(context)
        context.route(lambda url: url.startswith("http") and urlsplit(url).hostname != "127.0.0.1", refuse)
        context.on("console", lambda message: message.type == "error" and errors.append(message.text))
        context.on("weberror", lambda error: errors.append(str(error.error)))
        page = context.new_page()
        page.errors = errors
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def audit():
    package = DOWNLOADS / f"axe-core-{AXE}.tgz"
    if not package.exists():
        DOWNLOADS.mkdir(parents=True, exist_ok=True)
        npm = shutil.which("npm")
        if not npm or subprocess.run([npm, "pack", f"axe-core@{AXE}"], cwd=DOWNLOADS, capture_output=True).returncode:
            unavailable("npm could not get axe-core")
    with tarfile.open(package) as archive:
        script = archive.extractfile("package/axe.min.js").read().decode()

    def violations(page, rules=None):
        if not page.evaluate("Boolean(window.axe)"):
            page.evaluate(script)
        # Preloading fetches the style sheets, which a strict policy may forbid.
        options = {"preload": False, "resultTypes": ["violations"]} | ({"runOnly": rules} if rules else {})
        found = page.evaluate("options => axe.run(options).then(result => result.violations)", options)
        return [(rule["id"], node["html"][:200], node["failureSummary"]) for rule in found for node in rule["nodes"]]

    return violations


@pytest.fixture(scope="session")
def pyodide():
    """The runtime's files, by their path in a site."""
    found = runtime.find_runtime(DOWNLOADS, fetch=True)
    if not found.unit:
        unavailable("npm could not get Pyodide")
    return dict(found.unit.render())


def copy_runtime(cache):
    """Put the editor's packages in a cache, so that a build need not fetch them."""
    cache.mkdir(exist_ok=True)
    for package in runtime.packages():
        shutil.copy(DOWNLOADS / package.tarball, cache)


@pytest.fixture(scope="session")
def site(browser, pyodide, serve, tmp_path_factory):
    home = tmp_path_factory.mktemp("sample")
    write_sample(home / "cases")
    copy_runtime(home / ".failmap")
    url = serve(home / "site")
    done = failmap("build", "--host-runtime", "--audit", "--base-url", url, cwd=home)
    assert done.returncode == 0, done.stderr
    return SimpleNamespace(url=url, folder=home / "site")


def publish_workshop(home, url):
    """Build the workshop archive into home/site, with Pyodide. Gives its URL and a member's link."""
    write_workshop(home / "cases")
    copy_runtime(home / "cache")
    link = invite("member", cases=home / "cases", base_url=url).link
    build(cases=home / "cases", out=home / "site", cache=home / "cache", base_url=url, host_runtime=True)
    return SimpleNamespace(url=url, link=link)


@pytest.fixture(scope="session")
def workshop(pyodide, serve, tmp_path_factory):
    home = tmp_path_factory.mktemp("workshop")
    return publish_workshop(home, serve(home / "site"))
