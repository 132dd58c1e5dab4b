"""Finding the Pythons on this machine, and choosing the one of a commit's day."""

import contextlib
import datetime
import glob
import json
import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from packaging.specifiers import SpecifierSet

from failmap.model.problems import FailmapError, Problem
from failmap.process import run_tool
from failmap.sandbox.isolation.setup import PYTHON, STANDARD_LIBRARY_DATA
from failmap.sandbox.needs import Grant, MissingTool

OLDEST = 6
_ADOPTION = datetime.timedelta(days=183)  # how long after its release most projects work on a new Python
# From 3.9 on, a release comes each October.
_EARLY_RELEASES = {6: "2016-12-23", 7: "2018-06-27", 8: "2019-10-14"}
_DESCRIBE = """
import json, os, platform, sys, sysconfig
real = os.path.realpath(sys.executable)
library = [sysconfig.get_path(name) for name in ("stdlib", "platstdlib", "include")]
compiler = (sysconfig.get_config_var("CC") or "cc").split()[0]
kind, version = platform.python_implementation(), platform.python_version()
print(json.dumps([kind, version, real, sys.base_prefix, library, compiler]))
"""


@dataclass(frozen=True)
class Installation:
    """One CPython on this machine."""

    version: str  # such as "3.7.16"
    executable: str
    prefix: str
    library: tuple[str, ...]  # the folders of its standard library and its headers
    compiler: str  # the name by which its builds call the C compiler

    @property
    def series(self) -> str:
        """Such as "3.7"."""
        return ".".join(self.version.split(".")[:2])

    @property
    def grant(self) -> Grant:
        """What a job must read to run it. One outside the system's own folders brings its shared libraries."""
        own = [] if self.prefix in ("/usr", "/usr/local") else [f"{self.prefix}/lib", f"{self.prefix}/share/zoneinfo"]
        shared = glob.glob(f"{glob.escape(self.prefix)}/lib/libpython{self.series}*")
        readable = (self.executable, *self.library, *own, *shared, *STANDARD_LIBRARY_DATA)
        return Grant(readable=readable, versions=(("Python", self.version),))


def find_python(series: str) -> Installation:
    """The Python of a series such as "3.7". Raises MissingTool, saying how to get it, if this machine has none."""
    if found := _installation(series):
        return found
    hint = (
        f"Install it, as with `uv python install {series}`, `pyenv install {series}` or "
        f"`conda create -n py{series} -c conda-forge python={series}`, or put python{series} on PATH."
    )
    raise MissingTool(Problem(f"Python {series} is needed, and this machine has none", hint))


def pythons_for(date: str, declared: SpecifierSet) -> Iterator[str]:
    """The series to try for a commit: that which was usual on its day, then the newest of its day, then the oldest.

    Each is within the declared range. Where this machine lacks one, the nearest that it has stands in.

    Raises:
        MissingTool: If this machine has no Python in the range.
    """
    day = datetime.date.fromisoformat(date)
    known = range(OLDEST, _newest_on(max(day, datetime.date.today())) + 2)
    allowed = [minor for minor in known if any(f"3.{minor}.{patch}" in declared for patch in (0, 99))]
    if not allowed:
        raise FailmapError(Problem(f"it needs Python {declared}, and failmap runs 3.{OLDEST} and later"))

    def nearest_first(wanted: int) -> list[str]:
        return [f"3.{minor}" for minor in sorted(allowed, key=lambda minor: (abs(minor - wanted), minor))]

    found: list[str] = []
    for wanted in (_newest_on(day - _ADOPTION), _newest_on(day), allowed[0]):
        choices = nearest_first(wanted)
        series = find_python(next(filter(_installation, choices), choices[0])).series
        if series not in found:
            found.append(series)
            yield series  # before the next is sought, since that starts many programs


def _newest_on(day: datetime.date) -> int:
    if day >= datetime.date(2020, 10, 5):
        return day.year - 2011 - ((day.month, day.day) < (10, 5))
    return max((minor for minor, released in _EARLY_RELEASES.items() if released <= day.isoformat()), default=OLDEST)


@cache
def _installation(series: str) -> Installation | None:
    for program in _candidates(series):
        with contextlib.suppress(FailmapError, ValueError):  # such as a version manager's shim for another version
            kind, version, real, prefix, library, compiler = json.loads(
                run_tool([program, "-I", "-S", "-c", _DESCRIBE])
            )
            if kind == "CPython" and version.startswith(f"{series}."):
                return Installation(version, real, prefix, tuple(dict.fromkeys(library)), compiler)
    return None


def _candidates(series: str) -> Iterator[str]:
    """Programs that may be this Python: failmap's own, those on PATH, and those that uv, pyenv or conda installed."""
    if series == "{}.{}".format(*sys.version_info):
        yield PYTHON
    home, setting = os.path.expanduser("~"), os.environ.get
    data = setting("XDG_DATA_HOME", f"{home}/.local/share")
    collections = [
        setting("UV_PYTHON_INSTALL_DIR", f"{data}/uv/python"),
        setting("PYENV_ROOT", f"{home}/.pyenv") + "/versions",
        setting("MAMBA_ROOT_PREFIX", f"{data}/mamba") + "/envs",
    ]
    folders = list(filter(os.path.isabs, os.get_exec_path()))
    folders += [
        found for each in collections for found in sorted(glob.glob(f"{glob.escape(each)}/*/bin"), reverse=True)
    ]
    with contextlib.suppress(OSError), open(f"{home}/.conda/environments.txt", "rb") as environments:
        folders += [os.path.join(os.fsdecode(line.strip()), "bin") for line in environments]
    yield from filter(os.path.isfile, (os.path.join(folder, f"python{series}") for folder in folders))
