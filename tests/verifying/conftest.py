import contextlib
import shutil

import pytest

from failmap.site.build import build
from support import write_family, write_files, write_project, write_standalone

REMEMBERS = """\
def solve(count, size, seen=[]):
    seen.append(count)
    return seen[0] // size
"""


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """A site with every form, a held repair, further attempts, a licence, a retired case and a renamed topic."""
    home = tmp_path_factory.mktemp("verify")
    cases = home / "cases"
    further = {"attempt-two.py": "def solve(count, size):\n    return count // size + 2\n", "LICENSE": "Use it.\n"}
    write_family(cases, "Даты и время/open", extra="tags: [rounding]\nattempts: {two: Add two.}\n", files=further)
    write_family(cases, "t/held", 111, "access: held-repair\n", {"failure.py": REMEMBERS})
    write_family(cases, "t/floats", 121, "tolerance: 0.001\n", {"failure.py": "def solve(a, b): return a / b\n"})
    write_standalone(cases)
    write_project(cases, files={"common/.coveragerc": "", "common/data/case.json": b"\xff\r\n"})
    others = {
        "archive.yaml": "title: Ours · all\nbase_url: https://example.org/a/\nsplits: [1, 1, 1]\n"
        "featured: caches/stale-read\n",
        "retired.yaml": "retired:\n- {id: FA-901, why: It was a duplicate., see: FA-101}\n",
        "t/topic.yaml": "formerly: [earlier]\n",
    }
    write_files(cases, others)
    build(cases=cases, out=home / "site", cache=home / "cache")
    return home / "site"


@pytest.fixture
def site(built, tmp_path):
    return shutil.copytree(built, tmp_path / "site", ignore=shutil.ignore_patterns("runtime"))


@pytest.fixture(autouse=True)
def warm_runner(runner, monkeypatch):
    """Starting a runner for each call would be most of these tests' cost."""
    monkeypatch.setattr("failmap.verifying.verify.open_runner", lambda jobs: contextlib.nullcontext(runner))
