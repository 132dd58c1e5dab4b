"""A tree of files, which reads its content only when asked."""

import hashlib
import itertools
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from failmap.trees.git import EXECUTABLE, FILE, LINK, SUBMODULE, GitObject, Repository
from failmap.trees.paths import is_prose

_LFS_POINTER = b"version https://git-lfs.github.com/spec/"
_LFS_POINTER_SIZES = range(100, 1024)
_READ_TOGETHER = 2000  # files


@dataclass(frozen=True)
class Blob:
    """One file: its mode, and either its content or the hash by which its repository knows it."""

    mode: str = FILE
    content: bytes = b""
    id: str = ""


@dataclass(frozen=True, eq=False, repr=False)
class Tree(Mapping[str, bytes]):
    """The files of a commit, or of nothing, with some changes. It maps POSIX paths to their content.

    A commit's files stay in its repository, so a tree costs memory and time only for its changes.
    """

    repository: Repository | None = None
    commit: str = ""
    changes: dict[str, Blob | None] = field(default_factory=dict)  # None removes a file

    @classmethod
    def of(cls, files: Mapping[str, bytes]) -> "Tree":
        """A tree of ordinary files that are in memory."""
        return files if isinstance(files, Tree) else cls().with_files(files)

    def __getitem__(self, path: str) -> bytes:
        if not (blob := self.blob(path)):
            raise KeyError(path)
        if blob.id and blob.mode != SUBMODULE and self.repository:
            return self.repository.blobs([blob.id])[0]
        return blob.content

    def __contains__(self, path: object) -> bool:
        return isinstance(path, str) and self.blob(path) is not None

    def __iter__(self) -> Iterator[str]:
        yield from (path for path in self._listing if path not in self.changes)
        yield from (path for path, blob in self.changes.items() if blob)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        """Equal for trees that were made alike, wherever their repository is. Caches use it in their keys."""
        hashed = hashlib.sha256(self.commit.encode())
        for path, blob in sorted(self.changes.items()):
            hashed.update(ascii((path, blob and (blob.mode, blob.id, len(blob.content)))).encode())
            hashed.update(blob.content if blob else b"")
        return f"Tree({hashed.hexdigest()})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tree) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash((self.commit, frozenset(self.changes)))

    def blob(self, path: str) -> Blob | None:
        if path in self.changes:
            return self.changes[path]
        listed = self._listing.get(path)
        return listed and Blob(listed.mode, id=listed.id)

    def with_files(self, files: Mapping[str, bytes | None]) -> "Tree":
        """A copy with these files written or, for None, removed. An executable file stays so."""

        def written(path: str, content: bytes) -> Blob:
            old = self.blob(path)
            return Blob(EXECUTABLE if old and old.mode == EXECUTABLE else FILE, content)

        new = {path: None if content is None else written(path, content) for path, content in files.items()}
        return replace(self, changes=self.changes | new)

    def taking(self, other: "Tree", paths: Iterable[str]) -> "Tree":
        """A copy in which these paths are as they are in another tree of the same repository."""
        return replace(self, changes=self.changes | {path: other.blob(path) for path in paths})

    def changed_paths(self, other: "Tree") -> list[str]:
        """The paths whose content or mode differs in another tree, sorted."""
        certain, candidates = set[str](), {*self.changes, *other.changes}
        if not (self.repository and self.commit and other.commit):
            candidates = {*self, *other}
        elif self.commit != other.commit:
            certain = set(self.repository.changed_paths(self.commit, other.commit)) - candidates
        return sorted([*certain, *(path for path in candidates if not self._same_file(other, path))])

    def read(self, paths: Iterable[str]) -> Iterator[tuple[str, bytes]]:
        """Many files with their content. This is far quicker than asking for one after another."""
        remaining = ((path, blob) for path in paths if (blob := self.blob(path)) and blob.mode != SUBMODULE)
        while batch := list(itertools.islice(remaining, _READ_TOGETHER)):
            ids = [blob.id for _, blob in batch if blob.id]
            stored = iter(self.repository.blobs(ids) if self.repository else ())
            yield from ((path, next(stored) if blob.id else blob.content) for path, blob in batch)

    def listing_hash(self) -> str:
        """The SHA-256 of a line for each file, `MODE GIT-HASH PATH` and a null byte, sorted bytewise by path."""
        algorithm = "sha256" if len(self.commit) == 64 else "sha1"
        hashed = hashlib.sha256()
        for path in sorted(self, key=os.fsencode):
            blob = self.blob(path) or Blob()
            name = blob.id or hashlib.new(algorithm, b"blob %d\0%s" % (len(blob.content), blob.content)).hexdigest()
            hashed.update(os.fsencode(f"{blob.mode} {name} {path}\0"))
        return hashed.hexdigest()

    def size(self) -> int:
        """About how many bytes its files have."""
        in_memory = sum(len(blob.content) for blob in self.changes.values() if blob)
        return in_memory + sum(listed.size for listed in self._listing.values())

    def submodules(self) -> list[str]:
        return [path for path, listed in self._listing.items() if listed.mode == SUBMODULE]

    def lfs_pointers(self) -> list[str]:
        """The files whose content is in Git LFS, and so is not in the repository."""
        small = (path for path, listed in self._listing.items() if listed.size in _LFS_POINTER_SIZES)
        return [path for path, content in self.read(small) if content.startswith(_LFS_POINTER)]

    def write(self, folder: str | os.PathLike[str]) -> None:
        """Write the files, with their modes, into a folder that holds no link. A file that is there is replaced.

        A submodule is an empty folder, as in a fresh clone. A pointer to Git LFS is left out, lest it pass for data.
        So is a part of the documentation that the clone lacks.

        Raises:
            OSError: If a file cannot be written, or its path would leave the folder.
        """
        absent = {listed.id for path, listed in self._listing.items() if listed.is_absent and is_prose(path)}
        blobs = {path: blob for path in self if (blob := self.blob(path)) and blob.id not in absent}
        if outside := next((path for path in blobs if not {"", "..", ".git"}.isdisjoint(path.lower().split("/"))), ""):
            raise OSError(0, "the path leaves the tree", outside)
        for inner in {"", *self.submodules(), *(path.rpartition("/")[0] for path in blobs)}:
            os.makedirs(os.path.join(folder, inner), exist_ok=True)
        links = {}
        for path, content in self.read(blobs):
            if blobs[path].mode == LINK:
                links[os.path.join(folder, path)] = os.fsdecode(content)
            elif not (blobs[path].id and content.startswith(_LFS_POINTER)):
                _write_file(os.path.join(folder, path), content, 0o755 if blobs[path].mode == EXECUTABLE else 0o644)
        for place, target in links.items():  # these come last, so that nothing is written through one
            if not os.path.lexists(place):
                os.symlink(target, place)

    @property
    def _listing(self) -> Mapping[str, GitObject]:
        return self.repository.listing(self.commit) if self.repository else {}

    def _same_file(self, other: "Tree", path: str) -> bool:
        ours, theirs = self.blob(path), other.blob(path)
        if not ours or not theirs or (ours.id and theirs.id):
            return ours == theirs
        return ours.mode == theirs.mode and self[path] == other[path]


def _write_file(path: str, content: bytes, mode: int) -> None:
    with open(path, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.write(content)
