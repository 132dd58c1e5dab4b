"""Publishing generated cases, against Hugo rendering the same ones with no highlighting."""

import json
import shutil
from pathlib import Path

import failmap
from benchmarks.archives import write_archive
from benchmarks.measure import FAILMAP, Bench, require, require_pages, row, timed
from failmap.model.records import Record, executed

CASES = 2000


def hugo(bench: Bench) -> None:
    require(shutil.which("hugo"), "hugo is not on PATH")
    home = bench.scratch()
    write_archive(home / "cases", CASES, "mixed")
    require(not failmap.check(cases=home / "cases", cache=home / "evidence").problems, "the archive is not proven")
    timed(*FAILMAP, "build", cwd=home)
    _write_markdown(home)

    def fresh(*names: str) -> None:
        for name in names:
            shutil.rmtree(home / name, ignore_errors=True)

    def ours() -> float:
        fresh("site", ".failmap")
        shutil.copytree(home / "evidence", home / ".failmap")
        seconds = timed(*FAILMAP, "build", cwd=home)
        require_pages(home / "site", CASES, "Case digest")
        require(
            len(list(home.glob("site/cases/*/*.zip"))) == CASES and list(home.glob("site/search/data/*")),
            "files are missing",
        )
        return seconds

    def theirs() -> float:
        fresh("public")
        seconds = timed("hugo", "--quiet", "--config", "plain.toml", cwd=home)
        require_pages(home / "public", CASES, "language-python")
        return seconds

    publish, plain = bench.medians(ours=ours, theirs=theirs).values()
    figures = f"{publish:.1f} s against {plain:.1f} s for Hugo: **{publish / plain:.1f}×** its time"
    row(f"publishing {CASES:,} generated cases", figures)


def _write_markdown(home: Path) -> None:
    """The same pages as Markdown, with the barest layout that Hugo allows."""
    files = {
        "layouts/_default/single.html": "<!doctype html><title>{{ .Title }}</title><main>{{ .Content }}</main>",
        "layouts/_default/list.html": '{{ range .Pages }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}',
        "plain.toml": 'disableKinds = ["taxonomy", "term", "RSS"]\n[markup.highlight]\ncodeFences = false\n',
    }
    for path in home.glob("site/cases/*/case.json"):
        files[f"content/cases/{path.parent.name}.md"] = _markdown(json.loads(path.read_text()))
    for name, text in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)


def _markdown(record: Record) -> str:
    prose = ("symptom", "root_cause", "attempt_note", "repair_note", "contract", "why", "scope", "digest")
    parts = [f"---\ntitle: {record['title']}\n---", *(f"## {key}\n\n{record[key]}" for key in prose)]
    for name, run in executed(record).items():
        rows = (f"| {r['check']} | `{r['actual']}` | `{r['expected']}` | {r['passed']} |" for r in run["observations"])
        table = "\n".join(["| Check | Actual | Expected | Passed |", "| --- | --- | --- | --- |", *rows])
        parts += [f"## {name}", f"Exit {run['exit_code']}", f"```python\n{run['source']}```", table, run["sha256"]]
    return "\n\n".join(parts) + "\n"
