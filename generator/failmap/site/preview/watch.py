"""Watching an archive for edits, those behind its symbolic links included."""

import os
import queue
import threading
from collections.abc import Iterator
from pathlib import Path

import watchfiles

_IGNORED = ("__pycache__", ".git")


class Watcher:
    """Watches within a `with`, which returns only once no edit can be missed."""

    def __init__(self, cases: Path, cache: Path, stop: threading.Event) -> None:
        self._cases, self._cache, self._stop = cases, os.path.realpath(cache) + os.sep, stop
        self._changes: queue.SimpleQueue[set[str]] = queue.SimpleQueue()
        self._watching = threading.Event()
        self._thread = threading.Thread(target=self._run)

    def __enter__(self) -> "Watcher":
        self._thread.start()
        try:
            self._watching.wait()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._thread.join()

    @property
    def has_more(self) -> bool:
        return not self._changes.empty()

    def edits(self) -> Iterator[set[str]]:
        """Until it is stopped, the paths changed since the last step, spelt as the archive spells them.

        A step may be empty, where it is not known what changed. The first is.
        """
        yield set()
        while not self._stop.is_set():
            try:
                paths = self._changes.get(timeout=0.2)
            except queue.Empty:
                continue
            while self.has_more:
                paths |= self._changes.get()
            yield paths

    def _run(self) -> None:
        polling = None
        try:
            while not self._stop.is_set():
                try:
                    self._watch(polling)
                except (OSError, RuntimeError):  # the folder is gone for now, or the system has run out of watches
                    polling = os.path.isdir(self._cases) or None
                    self._watching.set()
                    self._stop.wait(0.5)
        finally:
            self._watching.set()

    def _watch(self, polling: bool | None) -> None:
        """Returns when the watch must be set up again: the folder was replaced, or its links have changed."""
        root = os.path.realpath(self._cases)
        inode, targets = os.stat(root).st_ino, _link_targets(root)
        folders = [root, *filter(os.path.isdir, targets)]
        # An editor replaces a file rather than writing it, which ends a watch on it. So linked files are polled.
        files = sorted(targets.difference(folders))
        seen, missed = _states(files), self._watching.is_set()
        for batch in watchfiles.watch(
            *folders,
            watch_filter=watchfiles.DefaultFilter(ignore_dirs=_IGNORED, ignore_paths=[self._cache]),
            step=20,
            stop_event=self._stop,
            rust_timeout=100,
            yield_on_timeout=True,
            force_polling=polling,
        ):
            self._watching.set()
            before, seen = seen, _states(files)
            if batch or missed or seen != before:
                inside = (path for _, path in batch if path.startswith(root + os.sep))
                self._changes.put({str(self._cases / os.path.relpath(path, root)) for path in inside})
            missed = False
            if (watchfiles.Change.deleted, root) in batch or os.stat(self._cases).st_ino != inode:
                return
            may_link = seen != before or any(os.path.islink(path) or os.path.isdir(path) for _, path in batch)
            if may_link and (_link_targets(root) != targets or any(map(os.path.isdir, files))):
                return


def _link_targets(root: str) -> set[str]:
    """What the links under a folder lead to, and the links under those."""
    targets: set[str] = set()
    waiting = [root]
    while waiting:
        for folder, folders, files in os.walk(waiting.pop()):
            folders[:] = [name for name in folders if name not in _IGNORED]
            for link in filter(os.path.islink, (os.path.join(folder, name) for name in folders + files)):
                target = os.path.realpath(link)
                if target not in targets and not Path(target).is_relative_to(root):
                    targets.add(target)
                    waiting.append(target)
    return targets


def _states(files: list[str]) -> list[tuple[int, int, int] | None]:
    return [_state(file) for file in files]


def _state(file: str) -> tuple[int, int, int] | None:
    try:
        status = os.stat(file)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
