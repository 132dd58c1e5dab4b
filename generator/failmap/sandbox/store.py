"""The folder of installed packages. Each set of requirements is installed once, into a folder of its own."""

import contextlib
import hashlib
import json
import os
import shutil
import sys
import sysconfig
import tempfile
import threading
from dataclasses import dataclass
from pathlib import Path

from failmap.model.problems import FailmapError, Problem
from failmap.sandbox.jobs import Requirements

_FOLDER = "packages"
_VERSIONS = "versions.json"  # its modification time says when the set was last used


@dataclass(frozen=True)
class PackageSet:
    folder: Path  # for `sys.path`, or a `node_modules`
    versions: dict[str, str]


class PackageStore:
    """Keeps its sets under `store`, or else in a temporary folder until it is closed. Threads may share it."""

    def __init__(self, store: Path | None) -> None:
        self._store = store
        self._temporary: Path | None = None
        self._known: dict[Requirements, PackageSet] = {}
        self._lock = threading.Lock()

    def get(self, requirements: Requirements) -> PackageSet:
        """The installed set. Raises FailmapError if it cannot be installed."""
        if requirements not in self._known:
            with self._lock:
                try:
                    self._known[requirements] = self._find_or_install(requirements)
                except OSError as error:
                    hint = "Check that the cache's folder can be written, and that its disk has room."
                    raise FailmapError(Problem(f"cannot install packages: {error}", hint)) from None
        return self._known[requirements]

    def close(self) -> None:
        if self._temporary:
            shutil.rmtree(self._temporary, ignore_errors=True)

    def _root(self) -> Path:
        if self._store:
            return Path(self._store).resolve() / _FOLDER
        self._temporary = self._temporary or Path(tempfile.mkdtemp(prefix="failmap-packages-")).resolve()
        return self._temporary

    def _find_or_install(self, requirements: Requirements) -> PackageSet:
        from filelock import FileLock  # these are slow to import, and most archives install nothing

        from failmap.ecosystems.node import packages as npm
        from failmap.ecosystems.python import wheels as pypi

        registry = pypi if requirements.registry == "pypi" else npm
        packages = registry.checked(requirements.packages)
        described = repr((packages, sys.version, sysconfig.get_platform()))
        folder = self._root() / f"{requirements.registry}-{hashlib.sha256(described.encode()).hexdigest()[:20]}"
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if not (folder / _VERSIONS).is_file():
                partial = folder.with_suffix(".partial")
                for leftover in (folder, partial):
                    shutil.rmtree(leftover, ignore_errors=True)
                partial.mkdir()
                try:
                    versions = registry.install(packages, partial)
                    (partial / _VERSIONS).write_text(json.dumps(versions, sort_keys=True), "utf-8")
                    partial.rename(folder)
                finally:
                    shutil.rmtree(partial, ignore_errors=True)
            os.utime(folder / _VERSIONS)
            return PackageSet(folder / registry.FOLDER, json.loads((folder / _VERSIONS).read_bytes()))


def remove_unused(cache_folder: Path, unused_since: float) -> None:
    """Remove the sets that no command has used since a time, and what killed installs left.

    Args:
        cache_folder: The `store` that runners were opened with.
        unused_since: Seconds since the epoch.
    """
    from filelock import FileLock, Timeout

    for folder in {path.with_suffix("") for path in (cache_folder / _FOLDER).glob("*")}:
        partial = folder.with_suffix(".partial")
        with contextlib.suppress(Timeout, OSError), FileLock(folder.with_suffix(".lock"), timeout=0):
            shutil.rmtree(partial, ignore_errors=True)
            if (folder / _VERSIONS).stat().st_mtime < unused_since:
                shutil.rmtree(folder.rename(partial))  # so that half a set is never taken for a whole one
