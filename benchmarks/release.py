"""Building the last release's archive, against that release. It needs this repository's history."""

import shutil
import venv
from dataclasses import replace
from pathlib import Path

from benchmarks.measure import FAILMAP, ROOT, Bench, require, row, timed
from failmap.trees.git import Repository
from failmap.trees.tree import Tree

RELEASE = "13bab53"


def release(bench: Bench) -> None:
    source, repository = bench.scratch(), Repository(str(ROOT))
    commit = repository.commit(RELEASE)
    require(commit, f"this clone lacks the commit {RELEASE}")
    Tree(repository, commit.hash).write(source)
    venv.create(source / ".venv", symlinks=True, with_pip=True)
    python = source / ".venv/bin/python"
    timed(python, "-m", "pip", "install", "--constraint", source / "constraints.txt", source)
    topics = sorted(path for path in (source / "cases").iterdir() if path.is_dir() and path.name[0] != "_")
    for topic in topics if bench.quick else ():
        if topics.index(topic) % 4:
            shutil.rmtree(topic)
    pages = set()

    def build(failmap: list[object], evidence: Path | None = None) -> float:
        home = bench.scratch()
        if evidence:
            shutil.copytree(evidence, home / ".failmap", symlinks=True)
        seconds = timed(*failmap, "build", "--cases", source / "cases", cwd=home)
        pages.add(len(list(home.glob("site/cases/*/index.html"))))
        require(len(pages) == 1 and 0 not in pages, f"the sites have {pages} pages")
        shutil.rmtree(home)
        return seconds

    def recorded(failmap: list[object]) -> Path:
        timed(*failmap, "check", "--cases", source / "cases", cwd=(home := bench.scratch()))
        return home / ".failmap"

    def compare(measure: str, then: float, now: float) -> None:
        figures = f"{now:.1f} s against {then:.1f} s for {RELEASE}: **{then / now:.2f}×** as fast"
        row(f"{measure}, {min(pages)} cases", figures)

    released = [python, "-m", "failmap"]
    compare("a cold build", **bench.medians(then=lambda: build(released), now=lambda: build(FAILMAP)))
    theirs, ours = recorded(released), recorded(FAILMAP)
    brief = replace(bench, repeats=max(bench.repeats, 5))  # a few seconds vary far more than a minute does
    times = brief.medians(then=lambda: build(released, theirs), now=lambda: build(FAILMAP, ours))
    compare("publishing from recorded evidence", **times)
