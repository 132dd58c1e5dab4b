"""Changing several files of a folder so that, if one change fails, all are undone."""

import contextlib
import errno
import os
import shutil
import stat
from collections.abc import Callable, Iterator
from functools import partial

from failmap.archive.writing import UNFINISHED
from failmap.model.problems import FailmapError, Problem


class Changes:
    """Renames files into and out of the output folder, and remembers how to rename them back.

    `work` is on the same file system. Its `new/` has the staged files, and its `old/` gets those that they replace.
    """

    def __init__(self, out: str, work: str) -> None:
        self._out, self._work = out, work
        self._undo: list[Callable[[], object]] = []
        self.path = ""  # the one being changed, for an error to name

    def move_in(self, path: str = "") -> None:
        """Move a staged file or folder into place. A folder that the site lacks takes a single rename."""
        source, target = f"{self._work}/new/{path}", f"{self._out}/{path}"
        if os.path.isdir(source) and os.path.isdir(target):
            # An index or a home page comes last, when all that it leads to is there.
            for name in sorted(os.listdir(source), key=lambda name: name.startswith("index.")):
                self.move_in(f"{path}/{name}".lstrip("/"))
        else:
            self._put(source, path)

    def write(self, path: str, content: bytes) -> None:
        self.path, source = path, f"{self._work}/written"
        with open(source, "wb") as file:
            file.write(content)
        if not os.path.isdir(folder := os.path.dirname(f"{self._out}/{path}")):
            os.mkdir(folder)
            self._undo.append(partial(os.rmdir, folder))
        self._put(source, path)

    def remove(self, path: str) -> None:
        """Remove a file if it is there, and the folders that this leaves empty."""
        self.path, target, kept = path, f"{self._out}/{path}", self._spare_name()
        if _is_file_or_link(target):
            _rename(target, kept)
            self._undo.append(partial(_rename, kept, target))
        with contextlib.suppress(OSError):
            while path := os.path.dirname(path):
                os.rmdir(f"{self._out}/{path}")
                self._undo.append(partial(os.mkdir, f"{self._out}/{path}"))

    def undo(self) -> bool:
        """Returns whether every change could be undone."""
        whole = True
        for step in reversed(self._undo):
            try:
                step()
            except OSError:
                whole = False
        return whole

    def _put(self, source: str, path: str) -> None:
        self.path, target, kept = path, f"{self._out}/{path}", self._spare_name()
        if replaces := os.path.lexists(target):
            try:
                os.link(target, kept)  # not renamed, so that a reader never finds the file missing
            except OSError:
                shutil.copy2(target, kept, follow_symlinks=False)
        _rename(source, target)
        self._undo.append(partial(_rename, kept, target) if replaces else partial(_rename, target, kept))

    def _spare_name(self) -> str:
        return f"{self._work}/old/{len(self._undo)}"


@contextlib.contextmanager
def all_or_nothing(out: str, staging: str) -> Iterator[Changes]:
    """Changes to `out`, from the files in `staging/new`. Raises FailmapError, after undoing them, if the disk fails."""
    inside = f"{out}/{UNFINISHED}"  # where new files wait, if the cache is on another file system
    changes = Changes(out, staging)
    try:
        for name in ("new", "old"):
            os.makedirs(f"{staging}/{name}", exist_ok=True)
        if not _can_rename(f"{staging}/old", inside):
            # Copying is what needs room, so it is finished before the first file is replaced.
            _copy_folder(staging, inside)
            changes = Changes(out, inside)
        yield changes
    except OSError as error:
        state = "Nothing in it has changed." if changes.undo() else "It is partly changed, until a build succeeds."
        message = f"cannot write {changes.path or 'here'}: {error.strerror or error}"
        hint = f"Check the output folder's permissions and its disk's free space. {state}"
        raise FailmapError(Problem(message, hint, out)) from None
    except BaseException:
        changes.undo()
        raise
    finally:
        shutil.rmtree(inside, ignore_errors=True)


def _is_file_or_link(path: str) -> bool:
    """Raises OSError for a folder that we may not enter, where `os.path.isfile` would say that the file is gone."""
    try:
        return not stat.S_ISDIR(os.lstat(path).st_mode)
    except (FileNotFoundError, NotADirectoryError):
        return False


def _can_rename(folder: str, target: str) -> bool:
    """Only trying tells, since two mounts of one disk count as two file systems."""
    try:
        os.rename(folder, target)
    except OSError as error:
        if error.errno == errno.EXDEV:
            return False
        raise
    os.rename(target, folder)
    return True


def _copy_folder(source: str, target: str) -> None:
    """`shutil.copytree` would go on after the disk is full, and then report every file."""
    for folder, _, names in os.walk(source):
        os.mkdir(copy := target + folder.removeprefix(source))
        for name in names:
            shutil.copyfile(f"{folder}/{name}", f"{copy}/{name}")


def _rename(source: str, target: str) -> None:
    try:
        os.replace(source, target)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        shutil.move(source, target)  # a folder of the site is a link or a mount, to another file system
