"""Installing Python packages from an index. None of their code runs, except in a confined build."""

import os
import re
import shutil
import sys
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from failmap.ecosystems.python.interpreters import Installation, find_python
from failmap.ecosystems.python.uv import run_uv
from failmap.harness.embed import script
from failmap.model.problems import FailmapError, Problem
from failmap.process import ToolFailed, run_tool
from failmap.sandbox.needs import Grant, Machine

LOCK = "requirements.txt"
VENV = "venv"  # in a job's scratch folder

# An installer takes a requirement that ends like this for the name of a file.
_ARCHIVE = re.compile(r"\.(whl|zip|tar|tgz|tbz|txz|tlz|gz|bz2|xz|lz|lzma)\b(?![-.\w])", re.IGNORECASE)
_PIN = re.compile(r"([A-Za-z0-9][\w.-]*)==([\w.!+]+)(?: +--hash=\w+:[0-9a-f]+)*", re.ASCII)
_SELDOM_IMPORTED = r"/(tests?|locale|setuptools|pygments/lexers/(?!__init__|_mapping|python|diff)\w+\.py)(/|$)"
# The last day on which setuptools could build the source distributions of the years before it.
_OLD_SETUPTOOLS = "2021-08-31"


@dataclass(frozen=True)
class NamedPackages:
    """A `Need` of wheels for failmap's own interpreter. It brings failmap's own pytest, unless another is named."""

    packages: tuple[str, ...] = ()

    def provide(self, machine: Machine) -> Grant:
        try:
            parsed = list(map(parse_requirement, self.packages))
        except ValueError as error:
            hint = "Write it like freezegun==1.5.1. Options, URLs and paths are not accepted."
            raise FailmapError(Problem(str(error), hint)) from None
        if not any(canonicalize_name(package.name) == "pytest" and package.specifier for package in parsed):
            parsed.append(Requirement(f"pytest=={metadata.version('pytest')}"))
        wanted = sorted(set(map(str, parsed))) if self.packages else _own_pytest_versions()

        def install(folder: Path) -> None:
            if not self.packages:
                _copy_own_pytest(folder / "site-packages")
                return
            python = find_python("{}.{}".format(*sys.version_info))
            try:
                run_uv(machine, python, folder, "pip", "install", "--no-build", "--target=site-packages", *wanted)
            except ToolFailed as failure:
                hint = (
                    f"Check the names and versions, and that each has a wheel for this Python. uv said: {failure.said}"
                )
                raise FailmapError(Problem(f"cannot install {', '.join(wanted)}", hint)) from None
            _compile(python, folder / "site-packages")

        packages = machine.store.folder("wheels", (wanted, sys.version), install) / "site-packages"
        return Grant(site_packages=(str(packages),), versions=_versions_in(packages))


@dataclass(frozen=True)
class PinnedPackages:
    """A `Need` of an interpreter and of exactly the packages of a lock. A job gets them as the folder `VENV`."""

    series: str
    lock: str
    date: str  # of the build tools, for a package that has no wheel

    def provide(self, machine: Machine) -> Grant:
        python = find_python(self.series)
        key = (python, self.lock, _semaphores())
        folder = machine.store.folder("venv", key, lambda empty: self._install(machine, python, empty))
        packages = site_packages(folder / VENV, python)
        own = Grant(readable=(str(packages),), search_path=(f"{VENV}/bin",), overlays=(str(folder / "overlay"),))
        return python.grant + own

    def _install(self, machine: Machine, python: Installation, folder: Path) -> None:
        (folder / LOCK).write_text(self.lock, "utf-8")
        # The pins say which versions. Only the tools that build them are chosen by date.
        options = [*dated(self.date), *(f"--exclude-newer-package={name}=false" for name in pinned_versions(self.lock))]
        try:
            install_into_venv(machine, python, folder, [f"--requirements={LOCK}"], options)
        except ToolFailed as failure:
            raise FailmapError(
                Problem(f"cannot install the pinned packages: {uv_reason(failure)}", failure.said)
            ) from None
        packages = site_packages(folder / VENV, python)
        _compile(python, packages)
        # A job gets a small environment of its own, which leads to the real interpreter and to these packages.
        venv = folder / "overlay" / VENV
        copy_scripts(folder / VENV, venv)
        for name in ("python", "python3", f"python{python.series}"):
            (venv / "bin" / name).symlink_to(python.executable)
        settings = f"home = {os.path.dirname(python.executable)}\ninclude-system-site-packages = false\n"
        (venv / "pyvenv.cfg").write_text(settings, "utf-8")
        own = site_packages(venv, python)
        own.mkdir(parents=True)
        (own / "_failmap_semaphores.py").write_text(_semaphores(), "utf-8")
        lines = [f"import site; site.addsitedir({str(packages)!a})", "import _failmap_semaphores as s; s.install()"]
        (own / "packages.pth").write_text("\n".join(lines), "ascii")


def _semaphores() -> str:
    return script("failmap.sandbox.isolation", "semaphores.py")


def parse_requirement(text: str) -> Requirement:
    """Raises ValueError unless the text is a name with perhaps versions, and no option, URL or path."""
    try:
        package = Requirement(text)
        if not package.url and text.isprintable() and not re.search(r"[/\\]|\s-", text) and not _ARCHIVE.search(text):
            return package
    except InvalidRequirement:
        pass
    raise ValueError(f'"{text}" is not the name and version of a package')


def pinned_versions(lock: str) -> dict[str, str]:
    """The version of each package in a lock. Raises ValueError at a line that is more than a pin with its hashes."""
    versions = {}
    for line in filter(None, (line.partition("#")[0].strip() for line in lock.replace("\\\n", " ").split("\n"))):
        if not (pin := _PIN.fullmatch(line)) or _ARCHIVE.search(line):
            raise ValueError(f'"{line[:80]}" in {LOCK} is not a name with its version and hashes')
        versions[pin[1]] = pin[2]
    return versions


def dated(date: str) -> list[str]:
    """uv's options for taking no package that is newer than a day. Build tools must be new enough for uv to drive."""
    tools = (f"--exclude-newer-package={name}={end_of(max(date, _OLD_SETUPTOOLS))}" for name in ("setuptools", "wheel"))
    return [f"--exclude-newer={end_of(date)}", *tools]


def end_of(date: str) -> str:
    """A day's last moment, which uv would otherwise take in this machine's time zone."""
    return f"{date}T23:59:59Z"


def install_into_venv(
    machine: Machine, python: Installation, folder: Path, what: list[str], dates: list[str], version: str = ""
) -> None:
    """Make `folder / VENV`, and install into it without dependencies. Raises ToolFailed."""
    run_uv(machine, python, folder, "venv", "--relocatable", "--no-project", VENV)
    command = ["pip", "install", "--no-deps", "--python", str(folder / VENV), *what]
    try:
        run_uv(machine, python, folder, *command, *dates, version=version)
    except ToolFailed as failure:
        if "No solution found" not in failure.said:
            raise
        run_uv(machine, python, folder, *command, version=version)  # the index may not say when files were uploaded


def uv_reason(failure: ToolFailed) -> str:
    """The gist of what uv said: a build's last error, or else why nothing resolves."""
    errors = re.findall(r"^\s*(\w*(?:Error|Exception): .*|error: .*)", failure.said, re.MULTILINE)
    unsolved = re.search(r"Because .*", failure.said, re.DOTALL)
    return " ".join((unsolved[0] if unsolved else errors[-1] if errors else failure.said).split())[:400]


def site_packages(venv: Path, python: Installation) -> Path:
    return venv / "lib" / f"python{python.series}" / "site-packages"


def copy_scripts(source: Path, target: Path) -> None:
    """Copy the packages' commands from one venv to another. Each runs the Python that lies beside it."""
    (target / "bin").mkdir(parents=True, exist_ok=True)
    for path in (source / "bin").iterdir():
        if not path.is_symlink() and path.is_file() and "activate" not in path.name and path.suffix != ".bat":
            shutil.copy(path, target / "bin")


def _compile(python: Installation, packages: Path) -> None:
    """Write the packages' bytecode, which no job can. This parses their code, and runs none of it."""
    try:
        run_tool([python.executable, "-I", "-S", "-m", "compileall", "-qq", "-x", _SELDOM_IMPORTED, str(packages)])
    except ToolFailed:  # some packages carry files for other Pythons
        return


def _versions_in(packages: Path) -> tuple[tuple[str, str], ...]:
    found = metadata.distributions(path=[str(packages)])
    return tuple(sorted((canonicalize_name(package.name), package.version) for package in found))


@cache
def _own_pytest_versions() -> list[str]:
    return sorted(f"{name}=={found.version}" for name, found in _own_with_dependencies("pytest").items())


def _own_with_dependencies(name: str) -> dict[str, metadata.Distribution]:
    """A package that is installed beside failmap, and all that it depends on."""
    distribution = metadata.distribution(name)
    found: dict[str, metadata.Distribution] = {canonicalize_name(name): distribution}
    for dependency in map(Requirement, distribution.requires or ()):
        if not dependency.marker or dependency.marker.evaluate({"extra": ""}):
            found |= _own_with_dependencies(dependency.name)
    return found


def _copy_own_pytest(target: Path) -> None:
    """So that a project that requires nothing needs no network."""
    for distribution in _own_with_dependencies("pytest").values():
        for file in distribution.files or ():
            if ".." not in file.parts and os.path.isfile(source := str(file.locate())):
                (target / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(source, target / file)
