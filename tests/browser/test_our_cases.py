"""The pages of every family in cases/. Building and running them all takes minutes, so `make audit` runs these."""

import json
import re
import subprocess
import sys
import zipfile
from itertools import combinations
from pathlib import Path
from types import SimpleNamespace

import pytest

from browser.conftest import copy_runtime
from failmap.model.records import executed
from failmap.site.build import build
from page_support import Parsed
from search_support import ask
from support import ROOT

NOTES_END = "Math.max(...[...document.querySelectorAll('.stop')].map(note => note.getBoundingClientRect().bottom))"
# The editor starts a new Python for each run. Here one serves them all, which is much faster.
START_PYTHON = """async (root) => {
    const indexURL = new URL(document.querySelector("[data-editor]").dataset.runtime, location).href;
    window.python = await (await import(`${indexURL}pyodide.mjs`)).loadPyodide({indexURL, env: {PYTHONHASHSEED: "0"}});
    python.FS.writeFile("/tmp/modules.zip", await (await fetch(`${root}runtime/pytest.zip`)).bytes());
    python.globals.set("modules", await (await fetch(`${root}static/editor-python.json`)).text());
}"""
DEFINE_RUN = """
import json, os, pathlib, sys, tempfile, types
for name, source in json.loads(modules):
    sys.modules[name] = module = types.ModuleType(name)
    exec(source, vars(module))
sys.path.append("/tmp/modules.zip")
import browser_tests

def run(settings, files):
    os.chdir(tree := tempfile.mkdtemp())
    for path, text in json.loads(files).items():
        pathlib.Path(path).parent.mkdir(parents=True, exist_ok=True)
        pathlib.Path(path).write_bytes(text.encode("latin-1"))
    roots = sys.path[:]
    report = browser_tests.run(settings, lambda seconds: None, print)
    sys.path[:] = roots
    for name in [name for name, module in sys.modules.items() if tree in repr(module)]:
        del sys.modules[name]
    return report
"""


@pytest.fixture(scope="module")
def archive(pyodide, serve, tmp_path_factory):
    """The site, and the first case of each public family."""
    folder = tmp_path_factory.mktemp("ours") / "site"
    copy_runtime(ROOT / ".failmap")
    build(cases=ROOT / "cases", out=folder, cache=ROOT / ".failmap", host_runtime=True)
    records = (json.loads(path.read_bytes()) for path in sorted(folder.glob("cases/*/case.json")))
    cases = [read_case(folder, record) for record in records if record.get("variant") == 1]
    return SimpleNamespace(folder=folder, url=serve(folder), cases=cases, projects=[c for c in cases if c.is_project])


def read_case(site, record):
    folder = site / "cases" / record["id"]
    html = (folder / "index.html").read_text()
    steps = re.split('data-step="([^"]+)"', html.partition('id="checks"')[0])[1:]
    leads = {
        name: step.partition('class="examples"')[0].partition("<details")[0]
        for name, step in zip(steps[::2], steps[1::2], strict=True)
    }
    versions, is_project = executed(record), record["form"] == "project"
    return SimpleNamespace(
        id=record["id"], folder=folder, html=html, leads=leads, versions=versions, is_project=is_project
    )


def lines(lead, opening):
    return {Parsed(line).text.strip() for line in re.findall(f"<{opening} .*\n", lead)} - {""}


def shown_changes(lead):
    return {f"-{line}" for line in lines(lead, "del")} | {f"+{line}" for line in lines(lead, "ins")}


def changes(case, name):
    """The lines that a version adds and removes, read without the code that made the page."""
    if case.is_project:
        diff = case.versions[name]["diff"].splitlines()
        return {line[0] + line[1:].strip() for line in diff if re.match(r"[-+](?!-- |\+\+ )\s*\S", line)}
    old, new = ({line.strip() for line in case.versions[each]["function"].splitlines()} for each in ("failure", name))
    return {f"-{line}" for line in old - new} | {f"+{line}" for line in new - old}


def test_each_fix_shows_lines_of_its_own(archive):
    for case in archive.cases:
        shown = {name: shown_changes(lead) for name, lead in case.leads.items() if name != "failure"}
        assert all(shown.values()), case.id
        assert all(case.leads[one] != case.leads[other] for one, other in combinations(shown, 2)), case.id
        earlier = set()
        for name in shown:
            new = changes(case, name) - earlier
            new = {line for line in new if line[1:] and not re.match(r"""#|//|/?\*|import |from |\"""", line[1:])}
            assert shown[name] & new or not new, (case.id, name)
            earlier |= changes(case, name)


def test_the_failing_code_is_shown_and_only_lines_that_the_repair_replaces_are_marked(archive):
    for case in archive.cases:
        assert "data-n=" in case.leads["failure"], case.id
        replaced = lines(case.html.partition('data-step="repair"')[2].partition('id="checks"')[0], "del")
        if case.is_project and "repair" in case.versions:
            replaced = {line[1:] for line in changes(case, "repair") if line.startswith("-")}
        section = case.html.partition('data-version="failure"')[2].partition("</section>")[0]
        assert lines(case.leads["failure"] + section, "span class=hot") <= replaced, case.id


def test_try_a_fix_names_just_the_files_that_the_repair_changes(archive):
    for case in archive.projects:
        named = re.findall("<code>(.*?)</code>", case.html.partition("data-repair-files")[2].partition("</span>")[0])
        with zipfile.ZipFile(case.folder / f"{case.id}.zip") as bundle:
            old, new = tree(bundle, "failure"), tree(bundle, "repair")
        assert set(named) == {path for path in old | new if new and old.get(path) != new.get(path)}, case.id


def tree(bundle, version):
    parts = ((name, name.partition("/")[2].removeprefix("trees/").partition("/")) for name in bundle.namelist())
    return {path: bundle.read(name) for name, (folder, _, path) in parts if folder == version}


def test_the_notes_fit_the_first_screen(archive, page):
    cut_off = {"project": [], "function": [], "function on a phone": []}
    for case in archive.cases:
        page.set_viewport_size({"width": 1280, "height": 800})
        page.goto(f"{archive.url}cases/{case.id}/index.html")
        page.evaluate("document.fonts.ready")
        cut_off["project" if case.is_project else "function"] += [case.id] * (page.evaluate(NOTES_END) > 800)
        if not case.is_project:
            page.set_viewport_size({"width": 360, "height": 740})
            cut_off["function on a phone"] += [case.id] * (page.evaluate(NOTES_END) > 740)
    assert cut_off == {"project": [], "function": [], "function on a phone": []}


def test_every_project_that_offers_the_editor_gives_its_recorded_results_there(archive, page):
    offered = [case for case in archive.projects if "data-editor" in case.html]
    assert len(offered) >= 60

    def start_python():
        page.goto(f"{archive.url}cases/{offered[0].id}/index.html")
        page.evaluate(START_PYTHON, archive.url)
        page.evaluate("code => python.runPython(code)", DEFINE_RUN)

    def outcomes(settings, files):
        job = [settings, json.dumps({path: content.decode("latin-1") for path, content in files.items()})]
        report = json.loads(page.evaluate("job => python.globals.get('run')(...job)", job))
        return {row["check"]: row["passed"] for row in report["results"]} if "results" in report else report

    start_python()
    departures = []
    for case in offered:
        with zipfile.ZipFile(case.folder / f"{case.id}-exercise.zip") as exercise:
            settings, failure = exercise.read(f"{case.id}/editor.json").decode(), tree(exercise, "failure")
        with zipfile.ZipFile(case.folder / f"{case.id}.zip") as bundle:
            trees = {name: tree(bundle, name) for name in case.versions} | {"failure": failure}
        for name, version in case.versions.items():
            recorded = {row["check"]: row["passed"] for row in version["observations"]}
            if outcomes(settings, trees[name]) != recorded:
                start_python()  # an earlier tree may have left something behind, as in `logging`
                if (found := outcomes(settings, trees[name])) != recorded:
                    departures.append((case.id, name, found))
    assert departures == []


def test_the_commands_of_the_other_projects_show_the_failure(archive, tmp_path):
    for case in (case for case in archive.projects if "data-editor" not in case.html):
        commands = Parsed(
            case.html.partition('id="try"')[2].partition("<pre")[2].partition(">")[2].partition("</pre>")[0]
        ).text
        (tmp_path / f"{case.id}-exercise.zip").symlink_to(case.folder / f"{case.id}-exercise.zip")
        # Our own environment has pytest, so none is made and installed into.
        script = re.sub(r"(?m)^.*-m (venv|pip) .*$", "", f"PATH={Path(sys.executable).parent}:$PATH\n{commands}")
        done = subprocess.run(["sh", "-c", script], cwd=tmp_path, capture_output=True, text=True, errors="replace")
        failed = [row["check"] for row in case.versions["failure"]["observations"] if not row["passed"]]
        assert failed[0].rpartition("::")[2] in done.stdout + done.stderr, (case.id, done.stderr)


def test_a_pasted_traceback_finds_its_family_whatever_its_frames(archive):
    error = "TypeError: can't compare offset-naive and offset-aware datetimes"
    places = [("/srv/kv/backends.py", "put_many"), ("/srv/lockdiff/pin.py", "__hash__"), ("/srv/pool.mjs", "use")] * 9
    traces = [
        "".join(f'  File "{path}", line 7, in {name}\n    retry(cache, key)\n' for path, name in places) + error,
        error + "".join(f"\n    at {name} ({path}:7:1)" for path, name in places),
        "".join(f"{path}:7: in {name}\n    retry(cache, key)\n" for path, name in places[:2]) + f"E   {error}\n",
    ]
    (archive.folder / "package.json").write_text('{"type": "module"}')
    assert all("FA-921" in answer["ids"][:3] for answer in ask(archive.folder, traces).values())
