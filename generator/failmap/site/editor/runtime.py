"""Where the editor gets Pyodide."""

import base64
import hashlib
import os
import shutil
import tarfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from failmap.model.problems import FailmapError, Problem
from failmap.output.unit import File, Unit
from failmap.process import run_tool
from failmap.temporary import TemporaryFolder

VERSION = "314.0.8"
INTEGRITY = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="  # SHA-512
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
FOLDER = f"runtime/pyodide-{VERSION}/"
FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")

_NPM_SECONDS = 120
_NOTICE = f"Pyodide {VERSION}, unmodified. Licence: MPL-2.0. Source: https://github.com/pyodide/pyodide\n"


@dataclass(frozen=True)
class Runtime:
    url: str
    unit: Unit | None
    notice: str


def find_runtime(cache_dir: Path, fetch: bool) -> Runtime:
    """Host Pyodide with the site if asked to and able to. Otherwise point at its CDN."""
    from_cdn = f"The editor loads Pyodide {VERSION} from its public CDN"
    if not fetch:
        return Runtime(CDN, None, f"{from_cdn}; --host-runtime publishes it with the site.")
    package = cache_dir / f"pyodide-{VERSION}.tgz"
    if not _intact(package):
        try:
            _download(package)
        except FailmapError as error:
            return Runtime(CDN, None, f"{from_cdn}, because {error.problems[0].message.splitlines()[0].rstrip('.:')}.")
    unit = Unit("runtime", INTEGRITY, partial(_files, package))
    return Runtime(FOLDER, unit, f"The editor uses Pyodide {VERSION}, published with the site.")


def _intact(package: Path) -> bool:
    return package.is_file() and base64.b64encode(hashlib.sha512(package.read_bytes()).digest()).decode() == INTEGRITY


def _download(package: Path) -> None:
    npm = shutil.which("npm")
    if not npm:
        raise FailmapError(Problem("npm is not installed"))
    package.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryFolder(package.parent) as scratch:
        command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--fetch-retries=0", "--loglevel=error"]
        try:
            run_tool(command, cwd=Path(scratch), timeout=_NPM_SECONDS)
        except FailmapError as error:
            raise FailmapError(Problem(f'"npm pack pyodide@{VERSION}" failed')) from error
        fetched = Path(scratch, package.name)
        if not _intact(fetched):
            raise FailmapError(Problem("the package that npm gave does not have the pinned checksum"))
        os.replace(fetched, package)


def _files(package: Path) -> Iterator[File]:
    with tarfile.open(package) as archive:
        for member in archive:
            name = member.name.removeprefix("package/")
            if name in FILES and (content := archive.extractfile(member)):
                yield FOLDER + name, content.read()
    yield FOLDER + "NOTICE.txt", _NOTICE.encode()
