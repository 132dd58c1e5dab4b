"""Writing so that commands take turns, and so that a kill or a full disk loses nothing."""

import contextlib
import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from failmap.archive.archive import require_archive
from failmap.model.problems import FailmapError, Problem

UNFINISHED = ".failmap-partial"
"""Ends the name of a file or a folder that is still being written."""


@contextlib.contextmanager
def folder_lock(folder: str | os.PathLike[str]) -> Iterator[None]:
    """Wait until no other command holds the folder. Where it can, this locks the folder itself, and leaves no file."""
    with contextlib.ExitStack() as held:
        if not _lock_descriptor(folder, held):
            from filelock import FileLock

            held.enter_context(FileLock(Path(folder, ".failmap-lock")))
        yield


@contextlib.contextmanager
def archive_lock(cases: Path) -> Iterator[None]:
    """Wait for a turn to change the archive, and remove what a killed command left in it."""
    require_archive(cases)
    with folder_lock(cases):
        for depth in range(3):  # the archive, its topics and their families
            for leftover in list(cases.glob(f"{'*/' * depth}*{UNFINISHED}")):
                discard(leftover)
        yield


@contextlib.contextmanager
def replacing(path: str | Path) -> Iterator[Path]:
    """Yield a path at which to write a file or a folder, and then rename that to `path` in one step.

    Raises:
        FailmapError: If the disk refuses. `path` is then as it was.
    """
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name}{UNFINISHED}")
    try:
        discard(draft)
        target.parent.mkdir(parents=True, exist_ok=True)
        yield draft
        if target.is_dir():
            target.rmdir()
        elif target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        hint = "It is as it was. Check the permissions and the free space, and run the command again."
        raise FailmapError(Problem(f"cannot write this: {error.strerror}", hint, str(path))) from None
    finally:
        discard(draft)


def write_whole(path: str | Path, content: str | bytes) -> None:
    """Replace a file at once, so that an interruption leaves the old one or the new."""
    with replacing(path) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)


def discard(path: str | Path) -> None:
    """Remove a file or a folder of our own, if it is there."""
    shutil.rmtree(path, ignore_errors=True)
    with contextlib.suppress(OSError):
        os.remove(path)


def _lock_descriptor(folder: str | os.PathLike[str], held: contextlib.ExitStack) -> bool:
    """Return False on Windows and on the network file systems that cannot lock a folder."""
    if sys.platform == "win32":
        return False
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    held.callback(os.close, descriptor)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
    except OSError:
        return False
    held.callback(fcntl.flock, descriptor, fcntl.LOCK_UN)  # a forked worker may still have the descriptor
    return True
