"""Proving the Python projects of our own archive, against a serial loop of `python -m pytest`."""

import importlib.metadata
import os
import shutil
import subprocess
import time
import venv

from benchmarks.measure import CASES, FAILMAP, Bench, require, row, timed
from failmap.archive.archive import open_archive
from failmap.forms.loading import load_family
from failmap.forms.project.family import ProjectFamily


def projects(bench: Bench) -> None:
    """Ours runs each version of each variant twice, confined. The loop runs all of a version's tests once."""
    home, archive = bench.scratch(), open_archive(CASES)
    loaded = (load_family(folder, archive.settings) for folder in archive.folders)
    families = [each for each in loaded if isinstance(each, ProjectFamily) and each.language == "python"]
    families = [each for each in families if not each.environment.command][:: 4 if bench.quick else 1]
    # Only what the tests need, so that no other plugin slows the loop's start.
    venv.create(home / "peer", symlinks=True, with_pip=True)
    python, packages = home / "peer/bin/python", {name for each in families for name in each.environment.requires}
    timed(python, "-m", "pip", "install", f"pytest=={importlib.metadata.version('pytest')}", *packages)
    check = [*FAILMAP, "check", "--cases", CASES, *(family.name for family in families)]
    timed(*check, cwd=home)

    def ours() -> float:
        for file in home.glob(".failmap/cache.sqlite*"):  # the packages stay, as the loop's do
            file.unlink()
        return timed(*check, cwd=home)

    def serial() -> float:
        seconds = 0.0
        for family in families:
            for name, tree in family.trees().items():
                tree.write(folder := bench.scratch())
                variables = os.environ | {"PYTHONPATH": os.pathsep.join(family.environment.path)}
                started = time.perf_counter()
                try:
                    run = [python, "-m", "pytest"]
                    code = subprocess.run(run, cwd=folder, env=variables, capture_output=True, timeout=10).returncode
                    seconds += time.perf_counter() - started
                except subprocess.TimeoutExpired:  # a version that hangs costs the loop only what it costs us
                    code, seconds = 1, seconds + family.seconds
                require((code == 0) == (name == "repair"), f"pytest does not tell the story of {family.name}")
                shutil.rmtree(folder)
        return seconds

    quick, slow = bench.medians(ours=ours, serial=serial).values()
    figures = f"{quick:.1f} s against {slow:.1f} s for serial pytest: **{slow / quick:.1f}×** as fast"
    row(f"proving {len(families)} Python projects", figures)
