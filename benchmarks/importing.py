"""Importing and building a repository's fixes."""

import shlex
import shutil
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import failmap
from benchmarks.measure import FAILMAP, Bench, require, require_pages, row, timed, timed_with_memory
from benchmarks.running import dask_cluster
from failmap.archive.archive import open_archive
from failmap.forms.loading import load_family
from failmap.forms.repository.family import RepositoryFamily
from failmap.importers.git.choosing import choose
from failmap.importers.git.fixes import Fix
from failmap.sandbox.local import LocalRunner
from failmap.temporary import TemporaryFolder
from failmap.trees.git import find_repository, run_git

# A run of it costs next to nothing, so what is measured is failmap's own growth.
_SHELL_TEST = (
    'echo 1..1; if [ "$(sh src/part_{0}.sh)" = right ]; then echo "ok 1 - {0}"; else echo "not ok 1 - {0}"; fi\n'
)


def history(bench: Bench) -> None:
    home = bench.scratch()
    command = [*FAILMAP, "import", "git", bench.clone, "--since", bench.since, "--no-causes"]
    first = timed(*command, cwd=home)
    families = _families(home)
    again = timed(*command, cwd=home)
    row(f"importing {len(families)} fixes, with their installs", f"{first:.0f} s")
    row("the same again, with nothing new", f"{again:.1f} s: **{again / first:.1%}**")
    built, rebuilt = (timed(*FAILMAP, "build", cwd=home) for _ in range(2))
    require_pages(home / "site", len(families), "Case digest")
    for file in home.glob(".failmap/cache.sqlite*"):
        file.unlink()
    cold = timed(*FAILMAP, "build", "--out", bench.scratch() / "site", cwd=home)
    row("their site, from the import's runs; and with no run cached", f"{built:.1f} s; {cold:.0f} s")
    row("the same again, with nothing new", f"{rebuilt:.1f} s: **{rebuilt / built:.0%}**; **{rebuilt / cold:.1%}**")
    choices = choose(*find_repository(bench.clone), bench.since, "9999-12-31")
    fixes = [choice.fix for choice in choices if choice.tried]
    ours, plain = bench.medians(
        ours=lambda: _with_packages_cached(command, home), plain=lambda: _plain_script(fixes, families, home)
    ).values()
    figures = f"{ours:.0f} s against {plain:.0f} s for a plain script: **{ours / plain:.2f}×** its time"
    row(f"importing with the packages cached, of {len(fixes)} commits tried", figures)


def one_fix(bench: Bench) -> None:
    """What one fix costs, apart from its installs and from the time that its tests' processes take."""
    home = bench.scratch()
    command = [*FAILMAP, "import", "git", bench.clone, bench.fix, "--no-causes"]
    timed(*command, cwd=home)
    [family], in_tests = _families(home), []
    run_one = LocalRunner.run_one

    def counting(*arguments):
        outcome = run_one(*arguments)
        in_tests.append(outcome.cpu_seconds)
        return outcome

    def own_seconds() -> float:
        _forget_runs(home)
        in_tests.clear()
        started = time.perf_counter()
        places = {"cases": home / "cases", "cache": home / ".failmap"}
        require(failmap.import_git(bench.clone, bench.fix, causes=False, jobs=1, **places).imported, "it was left out")
        return time.perf_counter() - started - sum(in_tests)

    LocalRunner.run_one = counting
    try:
        [own] = bench.medians(own=own_seconds).values()
    finally:
        LocalRunner.run_one = run_one
    figures = f"**{own:.1f} s**, beside {sum(in_tests):.1f} s in {len(in_tests)} runs of its tests"
    row(f"one fix in a tree of {len(family.versions[0].tree):,} files", figures)


def many_fixes(bench: Bench) -> None:
    """Whether a cold build's cost grows faster than the number of one repository's families."""
    costs = []
    for count in (20, 200) if bench.quick else (100, 1000):
        home = bench.scratch()
        _write_history(home / "library", count)
        runner = "for file in tests/latest_*.sh; do sh $file; done"
        timed(
            *FAILMAP, "import", "git", "library", "--since", "2000-01-01", "--no-causes", "--command", runner, cwd=home
        )
        shutil.rmtree(home / ".failmap")
        seconds, peak = timed_with_memory(*FAILMAP, "build", cwd=home)
        require_pages(home / "site", count, "Case digest")
        costs.append((seconds, peak, sum(path.stat().st_size for path in (home / ".failmap").rglob("*"))))
        row(
            f"a cold build of {count:,} imported fixes",
            f"{seconds:.1f} s, {peak / 1e6:.0f} MB, a cache of {costs[-1][2] / 1e6:.1f} MB",
        )
    growth = ", ".join(f"**{many / few:.1f}×**" for few, many in zip(*costs, strict=True))
    row("time, memory and cache, for ten times as many", growth)
    if not bench.quick:
        for name in ("site", ".failmap"):
            shutil.rmtree(home / name)
        with dask_cluster(bench.scratch()) as address:
            seconds = timed(*FAILMAP, "build", "--scheduler", address, cwd=home)
        require_pages(home / "site", count, "Case digest")
        row("the same build on Dask", f"{seconds:.1f} s")


def _families(home: Path) -> list[RepositoryFamily]:
    archive = open_archive(home / "cases", home / ".failmap")
    families = [load_family(folder, archive.settings) for folder in archive.folders]
    require(families, "no fix was imported")
    return families


def _forget_runs(home: Path) -> None:
    shutil.rmtree(home / "cases")
    for file in home.glob(".failmap/cache.sqlite*"):
        file.unlink()


def _with_packages_cached(command: list[object], home: Path) -> float:
    _forget_runs(home)
    return timed(*command, cwd=home)


def _plain_script(fixes: list[Fix], families: list[RepositoryFamily], home: Path) -> float:
    """Check out each fix and its parent in a work tree that stays, and run the changed files of tests once on each.

    It uses the environment of the nearest family. Its runs are confined too, since the code may be a stranger's.
    """
    seconds, by_family = 0.0, {}
    for fix in fixes:
        earlier = [each for each in families if each.history["fixed"] <= fix.commit.date] or families[:1]
        by_family.setdefault(max(earlier, key=lambda each: each.history["fixed"]).environment.pins.date, []).append(fix)
    with closing(LocalRunner(1, store=home / ".failmap")) as runner:
        for date, own in by_family.items():
            family = next(each for each in families if each.environment.pins.date == date)
            with TemporaryFolder() as work:
                runner.run_one(family.ecosystem.shell(family.environment, family.versions[-1].tree, "true"), work)
                timed("git", "clone", "--quiet", "--bare", "--shared", own[0].repository.path, index := f"{work}.git")
                git = (index, f"--work-tree={work}/tree", "checkout", "--quiet", "--force")
                run_git(*git, family.versions[-1].commit)
                started = time.perf_counter()
                for fix in own:
                    tests = list(family.ecosystem.test_files(fix.after, fix.tests))
                    line = f"python -m pytest {shlex.join(tests)}"
                    job = replace(family.ecosystem.shell(family.environment, family.versions[-1].tree, line), tree=None)
                    for commit in (fix.after.commit, fix.parent) if tests else ():
                        run_git(*git, commit)
                        run_git(*git, fix.after.commit, "--", *tests)
                        require(runner.run_one(job, work).output, "the plain script ran no pytest")
                seconds += time.perf_counter() - started
                shutil.rmtree(index)
    return seconds


def _write_history(folder: Path, fixes: int) -> None:
    """A repository of 200 small files, each of which is broken and fixed in turn."""

    def commit(subject: str, time: int, files: dict[str, str | None]) -> str:
        changes = (
            f"D {path}\n" if text is None else f"M 100644 inline {path}\ndata {len(text)}\n{text}\n"
            for path, text in files.items()
        )
        head = f"commit refs/heads/main\ncommitter Benchmark <> {1_600_000_000 + 3600 * time} +0000\n"
        return f"{head}data {len(subject)}\n{subject}\n{''.join(changes)}"

    stream = [commit("Start", 0, {f"src/part_{part}.sh": "echo right\n" for part in range(200)})]
    for number in range(fixes):
        part = number % 200
        path = f"src/part_{part}.sh"
        broken = {path: f"echo wrong {number}\n", f"tests/latest_{number - 1}.sh": None}
        stream.append(commit(f"Change part {part}", 2 * number + 1, broken))
        fixed = {path: f"echo right # {number}\n", f"tests/latest_{number}.sh": _SHELL_TEST.format(part)}
        stream.append(commit(f"Fix bug {number}", 2 * number + 2, fixed))
    timed("git", "init", "--quiet", "--initial-branch=main", folder)
    run_git(folder, "fast-import", "--quiet", stdin="".join(stream).encode())
