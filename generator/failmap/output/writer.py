"""The one class that writes a site, or an export.

Changed files are staged in the cache, and moved into place only when all of them are ready. A manifest in the folder
lists the files that we wrote: no other is ever replaced or deleted.
"""

import contextlib
import filecmp
import os
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from failmap.archive.writing import UNFINISHED, discard, folder_lock
from failmap.formats.sites.reader import is_inside
from failmap.model.private import is_site_root
from failmap.model.problems import FailmapError, Problem
from failmap.model.text import name_some
from failmap.output import ownership
from failmap.output.changes import Changes, all_or_nothing
from failmap.output.private import MemberContent, refuse_member_content
from failmap.output.unit import File, Unit
from failmap.sandbox.cache import Cache, key_of


class Stamp(NamedTuple):
    """Enough to tell, without reading a file, that it is still as it was written."""

    path: str  # within the site
    size: int
    modified: int  # in nanoseconds
    inode: int


@dataclass(frozen=True)
class Staged:
    """What became of a unit's files."""

    stamps: list[Stamp]  # of all of them
    changed: list[str]  # the paths of those that differ from the site's, and so wait in the stage


@dataclass(frozen=True)
class Written:
    sizes: dict[str, int]  # of every file of the site, by its path
    changed: int
    removed: int


@dataclass(frozen=True)
class StagingFolder:
    """A folder in the cache where changed files wait to be moved into `out`. A worker process can be handed one."""

    out: str
    folder: str

    def put(self, files: Iterable[File]) -> Staged:
        """Stage those of the files that the site does not already have."""
        staged = Staged([], [])
        for path, content in files:
            if not is_inside(path):
                raise FailmapError(Problem(f"{path!r} cannot be a file of the site", "Rename what it is made from."))
            place = f"{self.out}/{path}"
            if not isinstance(content, bytes) or not _holds(place, content):
                new = self._write(path, [content] if isinstance(content, bytes) else content)
                if not isinstance(content, bytes) and os.path.isfile(place) and filecmp.cmp(new, place, False):
                    os.remove(new)
                else:
                    place = new
                    staged.changed.append(path)
            staged.stamps.append(_stamp(path, place))
        return staged

    def existing(self, path: str) -> bytes | None:
        """What the site has at this path now."""
        try:
            return Path(self.out, path).read_bytes()
        except OSError:
            return None

    def _write(self, path: str, pieces: Iterable[bytes]) -> str:
        new = f"{self.folder}/{path}"
        try:
            if not os.path.isdir(folder := os.path.dirname(new)):
                os.makedirs(folder, exist_ok=True)
            with open(new, "wb") as file:
                file.writelines(pieces)
        except OSError as error:
            cache = Path(self.folder).parents[1]
            disk = self.out if os.stat(self.out).st_dev == cache.stat().st_dev else str(cache)
            hint = "Check the permissions and the free space. Nothing in the output folder has changed."
            raise FailmapError(Problem(f"cannot write {path}: {error.strerror}", hint, disk)) from None
        return new


class SiteWriter:
    """Use it in a `with`, which waits for any other writer of the folder. Nothing there changes before `commit`.

    Args:
        out: The output folder.
        cache: Holds the stage, and remembers which files each unit made.
        context: Whatever every unit depends on.
    """

    def __init__(self, out: str | os.PathLike[str], cache: Cache, context: object = None) -> None:
        self.out, self._cache = os.path.realpath(out), cache
        self._context = key_of("unit", self.out, context)
        self._staging = os.path.abspath(cache.folder / f"staging-{key_of(self.out)[:16]}")
        self.stage = StagingFolder(self.out, f"{self._staging}/new")
        self._sizes: dict[str, int] = {}
        self._changed: list[str] = []
        self._exit = contextlib.ExitStack()

    def __enter__(self) -> "SiteWriter":
        if os.path.exists(self.out) and not os.path.isdir(self.out):
            raise FailmapError(Problem("this is a file, not a folder", "Name another with --out.", self.out))
        os.makedirs(self.out, exist_ok=True)
        self._exit.enter_context(folder_lock(self.out))
        for left_by_a_killed_build in (self._staging, f"{self.out}/{UNFINISHED}"):
            discard(left_by_a_killed_build)
        self._exit.callback(discard, self._staging)
        return self

    def __exit__(self, *_: object) -> None:
        self._exit.close()

    @property
    def paths(self) -> Collection[str]:
        """Of the files that have been added or kept so far."""
        return self._sizes.keys()

    def add(self, unit: Unit) -> None:
        """Keep the unit's files, or else make and stage them."""
        key = self.key(unit.name, unit.inputs)
        if not self.keep(key):
            self.accept(key, self.stage.put(unit.render()))

    def key(self, name: str, inputs: object) -> str:
        return key_of(self._context, name, inputs)

    def keep(self, key: str) -> bool:
        """Keep the files that were made under this key, if they are all still as they were written."""
        stamps = self._intact(key)
        self._sizes.update((stamp.path, stamp.size) for stamp in stamps or ())
        return stamps is not None

    def accept(self, key: str, staged: Staged) -> None:
        """Take files that were staged elsewhere, such as in a worker process."""
        self._cache.store(key, staged.stamps)
        self._sizes.update((stamp.path, stamp.size) for stamp in staged.stamps)
        self._changed += staged.changed

    def commit(self, *, whole: bool = True, public: MemberContent | None = None) -> Written:
        """Move the changes into place: all of them or, if that fails, none.

        Args:
            whole: These are all of the folder's files, so delete whatever else we once wrote.
            public: For a site that will be deployed, what it must not hold. Every file in the folder is then looked at.
        """
        listed = ownership.read_manifests(self.out)
        ours = listed if public is None else listed | self._recover_unlisted(listed, public)
        stale = ours - self._sizes.keys() if whole else set()
        self._refuse_to_replace(path for path in self._changed if path not in ours)
        self._refuse_links(stale)
        self._cache.flush()
        if self._changed or stale or not listed.issuperset(self._sizes):
            with all_or_nothing(self.out, self._staging) as changes:
                # Listed before they exist, so that whenever a build is killed, the next knows all that it wrote.
                self._write_manifests(changes, ours | self._sizes.keys())
                # The old index must stay readable until the new one is in place, since it is the site's history.
                old_indexes = {path for path in stale if path.startswith("api/")}
                for path in stale - old_indexes:
                    changes.remove(path)
                changes.move_in()
                for path in old_indexes:
                    changes.remove(path)
                if stale:
                    self._write_manifests(changes, self._sizes)
        return Written(self._sizes, len(self._changed), len(stale))

    def _intact(self, key: str) -> list[Stamp] | None:
        stamps = self._cache.load(key, list[Stamp])
        with contextlib.suppress(OSError):
            if all(_stamp(stamp.path, f"{self.out}/{stamp.path}") == stamp for stamp in stamps or ()):
                return stamps
        return None

    def _recover_unlisted(self, listed: set[str], secret: MemberContent) -> set[str]:
        """Return our files that the manifests have lost. Raises FailmapError if any other holds member content."""
        unlisted = {path for path in ownership.files_in(self.out) if path not in listed}
        recognised = ownership.recognise(self.out, unlisted)
        # In a folder that is no site, a manifest may be an export's.
        foreign = (unlisted - recognised) | (set() if is_site_root(self.out) else listed - self._sizes.keys())
        refuse_member_content(self.out, foreign, secret)
        return recognised

    def _refuse_to_replace(self, new: Iterable[str]) -> None:
        if foreign := [path for path in new if os.path.lexists(f"{self.out}/{path}")]:
            message = f"the build would replace {name_some(foreign, 1)}, which it did not write"
            hint = "Move them away, or name another folder with --out."
            if not os.path.exists(f"{self.out}/{ownership.MANIFEST}"):
                hint += f" If they are from failmap, this copy has lost {ownership.MANIFEST}, which listed them."
            raise FailmapError(Problem(message, hint, self.out))

    def _refuse_links(self, stale: Iterable[str]) -> None:
        """What a link leads to may be anyone's, so we delete nothing there. But leaving it would leave it public."""
        for path in sorted(stale):
            folders = (folder for folder in Path(path).parents if os.path.islink(f"{self.out}/{folder}"))
            if os.path.lexists(f"{self.out}/{path}") and (link := next(folders, None)):
                message = f"{path} must no longer be published, but {link.as_posix()} is a symbolic link"
                hint = "Nothing is deleted through a link. Replace it with a real folder, and build again."
                raise FailmapError(Problem(message, hint, self.out))

    def _write_manifests(self, changes: Changes, paths: Iterable[str]) -> None:
        for name, content in ownership.manifests(paths).items():
            if not content:
                changes.remove(name)
            elif not _holds(f"{self.out}/{name}", content):
                changes.write(name, content)


def _stamp(path: str, place: str) -> Stamp:
    status = os.stat(place)
    return Stamp(path, status.st_size, status.st_mtime_ns, status.st_ino)


def _holds(place: str, content: bytes) -> bool:
    try:
        with open(place, "rb", buffering=0) as file:
            return os.fstat(file.fileno()).st_size == len(content) and file.readall() == content
    except OSError:
        return False
