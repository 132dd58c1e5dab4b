"""Large archives: cold builds, rebuilds, the preview, memory and search."""

import functools
import itertools
import re
import shutil
import subprocess
import threading
import time
import urllib.request
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from benchmarks.archives import WORDS, write_archive
from benchmarks.measure import FAILMAP, Bench, require, require_pages, row, timed, timed_with_memory

MEDIUM, LARGE = 10_000, 100_000
GB = 10**9

_edits = itertools.count(1)


def rebuilds(bench: Bench) -> None:
    home, cold = _medium(bench)
    before = _stamps(home / "site")
    [idle] = bench.medians(idle=lambda: timed(*FAILMAP, "build", cwd=home)).values()
    require(_stamps(home / "site") == before, "a rebuild with no change rewrote files")
    row("rebuild, no change, no file rewritten", f"{idle:.2f} s: **{idle / cold:.1%}**")

    def edited() -> float:
        word = _edit(home)
        seconds = timed(*FAILMAP, "build", cwd=home)
        require(word in (home / "site/cases/FA-1/index.html").read_text(), "the edit was not published")
        return seconds

    [one] = bench.medians(one=edited).values()
    row("rebuild, one family edited", f"{one:.2f} s: **{one / cold:.1%}**")
    fresh = _preview(bench, home)
    row("page fresh in `serve`", f"{fresh:.2f} s: **{fresh / cold:.2%}**")


def large(bench: Bench) -> None:
    _, medium = _medium(bench)
    home = bench.scratch()
    write_archive(home / "cases", LARGE, "mixed")
    seconds, peak = timed_with_memory(*FAILMAP, "build", cwd=home)
    require_pages(home / "site", LARGE, "Case digest")
    ratio = (seconds / LARGE) / (medium / MEDIUM)
    row(
        f"cold build of {LARGE:,} cases, one run",
        f"{seconds:.0f} s: **{ratio:.2f}×** the time for each case",
    )
    row("peak memory, all processes", f"**{peak / GB:.2f} GB**")
    sizes = {path.relative_to(home / "site"): path.stat().st_size for path in (home / "site").rglob("*.*")}
    listings = [size for path, size in sizes.items() if path.suffix == ".html" and path.parts[0] != "cases"]
    maps = [path.read_text().count("<url>") for path in (home / "site").glob("sitemap*.xml")]
    require(sum(maps) > LARGE and max(maps) <= 50_000, "the sitemaps are not split")
    figures = (
        f"{sum(sizes.values()) / GB:.1f} GB in {len(sizes):,} files; largest listing page {max(listings) // 1000} KB"
    )
    row("the site", f"{figures}; {len(maps)} sitemap files")
    loaded = max(_search_bytes(home / "site", query) for query in (WORDS[0], WORDS[500], f"{WORDS[3]} {WORDS[40]}"))
    row(
        "loaded for a search, worst of three queries",
        f"**{loaded / 10**6:.2f} MB**, uncompressed",
    )


@functools.cache
def _medium(bench: Bench) -> tuple[Path, float]:
    home = bench.scratch()
    write_archive(home / "cases", MEDIUM, "mixed")

    def cold() -> float:
        for name in ("site", ".failmap"):
            shutil.rmtree(home / name, ignore_errors=True)
        return timed(*FAILMAP, "build", cwd=home)

    [seconds] = bench.medians(cold=cold).values()
    require_pages(home / "site", MEDIUM, "Case digest")
    row(f"cold build of {MEDIUM:,} cases", f"{seconds:.1f} s")
    return home, seconds


def _stamps(site: Path) -> dict[Path, int]:
    return {path: path.stat().st_mtime_ns for path in site.rglob("*")}


def _edit(home: Path) -> str:
    """Change the first family's code and prose, so that programs run and the search index changes."""
    word, folder = f"edit{next(_edits)}x", home / "cases/topic-000/family-00000"
    (folder / "attempt.py").write_text((folder / "attempt.py").read_text() + f"# {word}\n")
    (folder / "case.yaml").write_text((folder / "case.yaml").read_text().replace("symptom: ", f"symptom: {word} "))
    return word


def _preview(bench: Bench, home: Path) -> float:
    command = [*FAILMAP, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            url = next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line)))

            def fresh() -> float:
                started, word = time.perf_counter(), _edit(home)
                while f"{word} " not in urllib.request.urlopen(f"{url}cases/FA-1/").read().decode():
                    require(time.perf_counter() - started < 60, "the preview did not follow the edit")
                    time.sleep(0.01)
                seconds = time.perf_counter() - started
                server.stdout.readline()  # the rest of the site has caught up
                return seconds

            return bench.medians(fresh=fresh)["fresh"]
        finally:
            server.terminate()


def _search_bytes(site: Path, query: str) -> int:
    """Everything that a browser with an empty cache is sent, from the search page to its first results."""
    from playwright.sync_api import sync_playwright

    sent = []

    class Handler(SimpleHTTPRequestHandler):
        def copyfile(self, source, target):
            sent.append(target.write(source.read()))

        def log_message(self, *_):
            pass

    require(shutil.which("chromium"), "chromium is not on PATH")
    with (
        ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=site)) as server,
        sync_playwright() as driver,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"http://127.0.0.1:{server.server_port}/search/index.html?q={query}")
        page.wait_for_selector("[data-results] li")
        page.wait_for_load_state("networkidle")
        server.shutdown()
    return sum(sent)
