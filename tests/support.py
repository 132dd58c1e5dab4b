"""Small archives to test with, and the command line as a user runs it."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from failmap.sandbox.local import LocalRunner

ROOT = Path(__file__).parent.parent

CASE = """\
id: {id}
title: The last partial page is dropped
symptom: Eleven items at ten a page make one page.
root_cause: Floor division discards the remainder.
attempt: Adding one invents an empty page when the items divide evenly.
repair: Round the quotient up.
contract: Given an item count and a page size, return the number of pages in edition {id}.
checks:
  - {{name: remainder, args: [11, 10], expect: 2}}
  - {{name: exact fit, args: [20, 10], expect: 2}}
  - {{name: no size, args: [1, 0], raises: ZeroDivisionError}}
variants:
  - checks: [{{name: empty, args: [0, 5], expect: 0}}]
  - checks: [{{name: single, args: [1, 5], expect: 1}}]
"""

STANDALONE = """\
import json

N = 1


def pages(count, size):
    return {body}


def solve(count):
    return pages(count, 10)


rows = [("remainder", 10 * N + 1, N + 1), ("exact fit", 10 * N, N)]
observations = [{{"check": c, "actual": solve(n), "expected": e, "passed": solve(n) == e}} for c, n, e in rows]
passed = all(row["passed"] for row in observations)
print(json.dumps({{"observations": observations, "passed": passed}}))
raise SystemExit(0 if passed else 1)
"""

BODIES = {"failure": "count // size", "attempt": "count // size + 1", "repair": "-(-count // size)"}


def write_files(folder, files):
    """Write text or bytes under the folder; None removes a file."""
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            path.unlink(missing_ok=True)
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(folder)


def write_family(cases, name="paging/last-page", id=101, extra="", files=None):
    """A family of two variants. Its contract and repair differ for each `id`. `extra` is appended to case.yaml."""
    bodies = BODIES if id == 101 else BODIES | {"repair": f"-(-(count * {id}) // (size * {id}))"}
    programs = {f"{role}.py": f"def solve(count, size):\n    return {body}\n" for role, body in bodies.items()}
    return write_files(Path(cases, name), {"case.yaml": CASE.format(id=id) + extra, **programs, **(files or {})})


def write_standalone(cases, name="paging/whole-programs", id=201, extra="", files=None):
    """A standalone family of three variants."""
    case = f"id: {id}\ntitle: Whole programs\ncontract: Count pages of ten, {id}.\nstandalone: true\nvariants: 3\n"
    programs = {f"{role}.py": STANDALONE.format(body=body) for role, body in BODIES.items()}
    return write_files(Path(cases, name), {"case.yaml": case + extra, **programs, **(files or {})})


def failmap(*arguments, cwd, env=None):
    """Run the real command."""
    command = [sys.executable, "-m", "failmap", *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd, env=os.environ | (env or {}), capture_output=True, encoding="utf-8")
    assert "Traceback" not in done.stderr, done.stderr
    return done


def snapshot(folder):
    """Every file's content, by relative path."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


def published(site):
    """Every byte of a site, with its zips unpacked."""
    files = snapshot(site)
    zips = (zipfile.ZipFile(Path(site, name)) for name in files if name.endswith(".zip"))
    return b"".join([*files.values(), *(each.read(name) for each in zips for name in each.namelist())])


def _confined():
    runner = LocalRunner(1)
    try:
        return runner.interpreter.confined
    finally:
        runner.close()


CONFINED = _confined()
needs_confinement = pytest.mark.skipif(not CONFINED, reason="this system cannot confine programs")


def needs_tools(*tools):
    absent = not all(map(shutil.which, tools)) and not os.environ.get("FAILMAP_REQUIRE_TOOLS")
    return pytest.mark.skipif(absent, reason=f"needs {' and '.join(tools)}")


CACHE = """\
\"\"\"A cache of a fixed size.\"\"\"

from collections import OrderedDict


class Cache:
    def __init__(self, size):
        self.size = size
        self.entries = OrderedDict()

    def get(self, key):
        \"\"\"The value, or None.\"\"\"
{get}

    def put(self, key, value):
        self.entries[key] = value
        if len(self.entries) > self.size:
            self.entries.popitem(last=False)
"""

READ = "        return self.entries.get(key)"
CACHE_READS = {
    "failure": READ,
    "attempt": f"        self.entries.move_to_end(key)\n{READ}",
    "repair": f"        if key in self.entries:\n            self.entries.move_to_end(key)\n{READ}",
}

CACHE_TESTS = """\
from cache import Cache


def test_stores():
    cache = Cache(2)
    cache.put("a", 1)
    assert cache.get("a") == 1


def test_read_refreshes():
    cache = Cache(2)
    cache.put("a", 1)
    cache.put("b", 2)
    cache.get("a")
    cache.put("c", 3)
    assert list(cache.entries) == ["a", "c"]


def test_miss():
    assert Cache(2).get("a") is None
"""


def write_project(cases, name="caches/stale-read", id=301, extra="", files=None):
    """A project family of one variant: the failure fails one test, and the attempt breaks another."""
    case = f"id: {id}\ntitle: Reading an entry does not keep it in the cache\n"
    versions = {f"{version}/cache.py": CACHE.format(get=body) for version, body in CACHE_READS.items()}
    common = {"common/test_cache.py": CACHE_TESTS}
    return write_files(Path(cases, name), {"case.yaml": case + extra, **common, **versions, **(files or {})})
