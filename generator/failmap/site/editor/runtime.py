"""Where the editor gets Pyodide and CodeMirror. Both are npm packages, pinned by their checksums."""

import base64
import hashlib
import json
import os
import shutil
import tarfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from failmap.model.problems import FailmapError, Problem
from failmap.output.unit import File, Unit
from failmap.process import run_tool
from failmap.temporary import TemporaryFolder

VERSION = "314.0.8"
INTEGRITY = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="  # SHA-512
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
FOLDER = f"runtime/pyodide-{VERSION}/"
FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
LIBRARIES_CDN, LIBRARIES_FOLDER = "https://cdn.jsdelivr.net/npm/", "runtime/npm/"

_NPM_SECONDS = 120
_NOTICE = f"Pyodide {VERSION}, unmodified. Licence: MPL-2.0. Source: https://github.com/pyodide/pyodide\n"


class NpmPackage(NamedTuple):
    """A package, and the files of it that a site hosts."""

    name: str
    version: str
    integrity: str  # the SHA-512 of its tarball
    files: tuple[str, ...]
    folder: str  # of the site

    @property
    def tarball(self) -> str:
        return f"{self.name.removeprefix('@').replace('/', '-')}-{self.version}.tgz"


@dataclass(frozen=True)
class Runtime:
    url: str  # of Pyodide
    libraries: str
    unit: Unit | None
    notice: str


def packages() -> list[NpmPackage]:
    """Pyodide, and the libraries in `libraries.json`, which the editor also reads."""
    found = [NpmPackage("pyodide", VERSION, INTEGRITY, FILES, FOLDER)]
    for pin in json.loads(Path(__file__).with_name("libraries.json").read_bytes()):
        folder = f"{LIBRARIES_FOLDER}{pin['name']}@{pin['version']}/"
        found.append(NpmPackage(pin["name"], pin["version"], pin["tarball"], (pin["file"], "LICENSE"), folder))
    return found


def find_runtime(cache_dir: Path, fetch: bool) -> Runtime:
    """Host the packages with the site if asked to and able to. Otherwise point at their CDN."""
    from_cdn = f"The editor loads Pyodide {VERSION} and CodeMirror from their public CDN"
    if not fetch:
        return Runtime(CDN, LIBRARIES_CDN, None, f"{from_cdn}; --host-runtime publishes them with the site.")
    wanted = packages()
    try:
        _download([package for package in wanted if not _intact(package, cache_dir)], cache_dir)
    except FailmapError as error:
        why = error.problems[0].message.splitlines()[0].rstrip(".:")
        return Runtime(CDN, LIBRARIES_CDN, None, f"{from_cdn}, because {why}.")
    unit = Unit("runtime", wanted, partial(_files, wanted, cache_dir))
    notice = f"The editor uses Pyodide {VERSION} and CodeMirror, published with the site."
    return Runtime(FOLDER, LIBRARIES_FOLDER, unit, notice)


def _intact(package: NpmPackage, folder: Path) -> bool:
    path = folder / package.tarball
    return path.is_file() and base64.b64encode(hashlib.sha512(path.read_bytes()).digest()).decode() == package.integrity


def _download(missing: list[NpmPackage], folder: Path) -> None:
    if not missing:
        return
    if not (npm := shutil.which("npm")):
        raise FailmapError(Problem("npm is not installed"))
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryFolder(folder) as scratch:
        names = [f"{package.name}@{package.version}" for package in missing]
        command = [npm, "pack", *names, "--ignore-scripts", "--fetch-retries=0", "--loglevel=error"]
        try:
            run_tool(command, cwd=Path(scratch), timeout=_NPM_SECONDS)
        except FailmapError as error:
            raise FailmapError(Problem('"npm pack" failed')) from error
        for package in missing:
            if not _intact(package, Path(scratch)):
                raise FailmapError(Problem(f"the {package.name} that npm gave does not have the pinned checksum"))
            os.replace(Path(scratch, package.tarball), folder / package.tarball)


def _files(hosted: list[NpmPackage], folder: Path) -> Iterator[File]:
    for package in hosted:
        with tarfile.open(folder / package.tarball) as archive:
            for member in archive:
                name = member.name.removeprefix("package/")
                if name in package.files and (content := archive.extractfile(member)):
                    yield package.folder + name, content.read()
    yield FOLDER + "NOTICE.txt", _NOTICE.encode()
