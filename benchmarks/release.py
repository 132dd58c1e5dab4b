"""Building the last release's archive, against that release. It needs this repository's history."""

import shutil
import venv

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

    def build(failmap: list[object], recorded: bool) -> float:
        home = bench.scratch()
        if recorded:
            timed(*failmap, "check", "--cases", source / "cases", cwd=home)
        seconds = timed(*failmap, "build", "--cases", source / "cases", cwd=home)
        pages.add(len(list(home.glob("site/cases/*/index.html"))))
        require(len(pages) == 1 and 0 not in pages, f"the sites have {pages} pages")
        shutil.rmtree(home)
        return seconds

    released = [python, "-m", "failmap"]
    for measure, recorded in (("a cold build", False), ("publishing from recorded evidence", True)):
        then, now = bench.medians(
            then=lambda recorded=recorded: build(released, recorded),
            now=lambda recorded=recorded: build(FAILMAP, recorded),
        ).values()
        figures = f"{now:.1f} s against {then:.1f} s for {RELEASE}: **{then / now:.2f}×** as fast"
        row(f"{measure}, {min(pages)} cases", figures)
