"""The folder of installed things. Each is installed once, into a folder of its own, and never changes after that."""

import contextlib
import hashlib
import os
import shutil
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

from failmap.model.problems import FailmapError, Problem
from failmap.temporary import TemporaryFolder

_FOLDER = "packages"
_COMPLETE = ".complete"  # written last; its modification time says when the folder was last used


class Store:
    """Keeps its folders in the cache, or else in a temporary folder until it is closed. Threads may share it."""

    def __init__(self, cache_folder: Path | None) -> None:
        self._root = Path(cache_folder).resolve() / _FOLDER if cache_folder else None
        self._temporary: TemporaryFolder | None = None
        self._lock = threading.Lock()

    def folder(self, kind: str, key: object, install: Callable[[Path], object]) -> Path:
        """The folder that `install` has filled, now or for an earlier command.

        Args:
            kind: A word that starts the folder's name.
            key: A value whose `repr` says all that decides the folder's content.
            install: Fills the empty folder, which does not move afterwards.

        Raises:
            FailmapError: If the install fails. Nothing is then kept of it.
        """
        folder = self._place(f"{kind}-{hashlib.sha256(ascii(key).encode()).hexdigest()[:20]}")
        with _explaining_errors(), _locked(folder):
            if not (folder / _COMPLETE).exists():
                _remove(folder)
                folder.mkdir()
                try:
                    install(folder)
                except BaseException:
                    _remove(folder)
                    raise
            (folder / _COMPLETE).touch()
        return folder

    @contextlib.contextmanager
    def shared(self, name: str) -> Iterator[Path]:
        """A folder that grows, such as a package manager's downloads. Only one user has it at a time."""
        folder = self._place(name)
        with _explaining_errors(), _locked(folder):
            folder.mkdir(exist_ok=True)
            (folder / _COMPLETE).touch()
            yield folder

    def close(self) -> None:
        if self._temporary:
            self._temporary.remove()

    def _place(self, name: str) -> Path:
        with self._lock:
            if not self._root:
                self._temporary = TemporaryFolder()
                self._root = Path(self._temporary.path)
        return self._root / name


def remove_unused(cache_folder: Path, unused_since: float) -> None:
    """Remove the folders that no command has used since a time, and what killed installs left.

    Args:
        cache_folder: The one that runners were opened with.
        unused_since: Seconds since the epoch.
    """
    for folder in filter(Path.is_dir, (cache_folder / _FOLDER).glob("*")):
        with contextlib.suppress(OSError), _locked(folder, timeout=0):
            if not (folder / _COMPLETE).exists() or (folder / _COMPLETE).stat().st_mtime < unused_since:
                _remove(folder)


def _locked(folder: Path, timeout: float = -1) -> contextlib.AbstractContextManager[object]:
    from filelock import FileLock  # slow to import, and most archives install nothing

    folder.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(f"{folder}.lock", timeout=timeout)


def _remove(folder: Path) -> None:
    (folder / _COMPLETE).unlink(missing_ok=True)  # so that half a folder is never taken for a whole one
    for inner, _, _ in os.walk(folder):
        os.chmod(inner, 0o700)  # some package managers make their folders read-only
    shutil.rmtree(folder, ignore_errors=True)


@contextlib.contextmanager
def _explaining_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        hint = "Check that the cache's folder can be written, and that its disk has room."
        raise FailmapError(Problem(f"cannot install packages: {error}", hint)) from None
