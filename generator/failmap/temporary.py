"""Temporary folders that do not outlive a killed command for long."""

import contextlib
import os
import shutil
import stat
import sys
import tempfile
from functools import cache
from pathlib import Path

_PREFIX = "failmap-tmp_"  # readers of test reports know a scratch folder by `failmap-\w+`


class TemporaryFolder:
    """A private folder at `path`, which is locked while its process lives. A later process removes it if it is not.

    Args:
        parent: Where to make it. Default: the system's temporary folder.
    """

    def __init__(self, parent: str | os.PathLike[str] | None = None) -> None:
        parent = os.path.realpath(parent or tempfile.gettempdir())
        _remove_abandoned_once(parent)
        while True:
            self.path = tempfile.mkdtemp(prefix=_PREFIX, dir=parent)
            self._lock = _lock(self.path, wait=True)
            if os.path.isdir(self.path):  # or another process took it for abandoned before it was locked
                return
            self.remove()

    def __enter__(self) -> str:
        return self.path

    def __exit__(self, *_: object) -> None:
        self.remove()

    def remove(self) -> None:
        _remove(self.path)
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None


def remove_abandoned(parent: str) -> None:
    """Remove the folders that killed commands left in `parent`."""
    for folder in Path(parent).glob(f"{_PREFIX}*"):
        if (lock := _lock(str(folder), wait=False)) is not None:
            if os.fstat(lock).st_uid == os.geteuid():
                _remove(str(folder))
            os.close(lock)


_remove_abandoned_once = cache(remove_abandoned)


def _lock(folder: str, *, wait: bool) -> int | None:
    """Return the descriptor that holds the lock, or None if the folder is in use or cannot be locked here."""
    if sys.platform == "win32":
        return None
    import fcntl

    with contextlib.suppress(OSError), contextlib.ExitStack() as on_failure:
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
        on_failure.callback(os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_EX if wait else fcntl.LOCK_EX | fcntl.LOCK_NB)
        on_failure.pop_all()
        return descriptor
    return None


def _remove(top: str) -> None:
    with contextlib.suppress(OSError, RecursionError):
        for folder, children, _ in os.walk(top):
            for child in (Path(folder, name) for name in children):
                if not child.is_symlink():  # a job may have made its own folders read-only
                    child.chmod(stat.S_IRWXU)
    with contextlib.suppress(RecursionError):
        shutil.rmtree(top, ignore_errors=True)
