"""The folder in which a job runs. Whatever a job leaves there is untrusted."""

import contextlib
import os
import shutil
from collections.abc import Container
from pathlib import PurePath

from failmap.model.archive import Files
from failmap.model.problems import FailmapError, Problem
from failmap.sandbox.jobs import FILE_BYTES, TREE, Job
from failmap.temporary import TemporaryFolder


class Scratch:
    """An empty folder at `path`, inside a private one at `home`, where a job cannot write."""

    def __init__(self) -> None:
        self._folder = TemporaryFolder()
        self.home = self._folder.path
        self.path = os.path.join(self.home, "scratch")
        os.mkdir(self.path, 0o700)

    def write(self, job: Job, overlays: tuple[str, ...]) -> None:
        """Fill the folder with a job's files and tree, and then with those files of the overlays that are missing."""
        try:
            for name, content in job.files.items():
                path = self._locate(name)
                if "/" in name:
                    os.makedirs(os.path.dirname(path), exist_ok=True)
                with open(path, "xb") as file:
                    file.write(content)
            if job.tree is not None:
                job.tree.write(os.path.join(self.path, TREE))
            for overlay in overlays:
                _copy_missing(overlay, self.path)
        except OSError as error:
            message = f"cannot write {os.path.basename(error.filename or '')!r} in a scratch folder: {error.strerror}"
            hint = f"Check the name, and that {os.path.dirname(self.home)} has room."
            raise FailmapError(Problem(message, hint)) from None

    def read(self, names: tuple[str, ...]) -> Files:
        """Those of the files that exist. A link, a pipe or a folder counts as missing."""
        found = {}
        for name in names:
            path = self._locate(name)
            with contextlib.suppress(OSError):
                if os.path.realpath(path) == path and os.path.isfile(path):
                    with open(path, "rb") as file:
                        found[name] = file.read(FILE_BYTES)
        return found

    def empty(self) -> bool:
        """Remove everything in the folder. Returns False if something is left."""
        try:
            os.chmod(self.path, 0o700)
            with os.scandir(self.path) as entries:
                for entry in entries:
                    (shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.remove)(entry.path)
        except (OSError, RecursionError):
            return False
        return True

    def remove(self) -> None:
        self._folder.remove()

    def _locate(self, name: str) -> str:
        path = PurePath(name)
        if path.anchor or ".." in path.parts or not path.parts or "\0" in name:
            hint = "Use a relative path with no `..` in it."
            raise FailmapError(Problem(f"the path {name!r} leaves the program's folder", hint))
        return os.path.join(self.path, *path.parts)


def move_entries(source: str, target: str, but_not: Container[str] = ()) -> None:
    """Move all that one folder holds into another. A job may have taken away the permissions that this needs."""
    os.chmod(source, 0o700)
    for entry in [entry for entry in os.scandir(source) if entry.name not in but_not]:
        if entry.is_dir(follow_symlinks=False):
            os.chmod(entry.path, 0o700)
        os.rename(entry.path, os.path.join(target, entry.name))


def _copy_missing(source: str, target: str) -> None:
    """Copy what the target lacks. Links are copied as links, and none is followed on either side."""
    with os.scandir(source) as entries:
        for entry in entries:
            place = os.path.join(target, entry.name)
            if not entry.is_dir(follow_symlinks=False):
                if not os.path.lexists(place):
                    shutil.copy2(entry.path, place, follow_symlinks=False)  # Cargo goes by the times
            elif not os.path.islink(place) and not os.path.isfile(place):
                os.makedirs(place, exist_ok=True)
                _copy_missing(entry.path, place)
