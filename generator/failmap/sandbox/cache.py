"""The cache folder: a key-value store in SQLite, and the list of the IDs that builds have published.

The store holds member content, so the folder is private. Losing the store costs only time.
"""

import contextlib
import hashlib
import json
import os
import sqlite3
import threading
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec

from failmap.model.problems import FailmapError, Problem
from failmap.trees.paths import is_litter

T = TypeVar("T")

GENERATION = "generation"
"""The key of a value that is part of every family's key. Changing it has every family recorded again."""

PRUNE_AFTER = 30 * 24 * 3600  # seconds

_LIBRARIES = ("jinja2", "markdown_it", "pygments", "tree_sitter", "yaml")
_LAST_PRUNED = "last pruned"
_FLUSH_BYTES, _FLUSH_KEYS, _FLUSH_SECONDS = 4 * 2**20, 50_000, 2
# What SQLite says of a file's content. Any other error, such as a full disk, is no reason to throw the file away.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)


def key_of(*parts: object) -> str:
    """A key from values whose `repr` tells them apart."""
    return hashlib.sha256(repr(parts).encode("utf-8", "backslashreplace")).hexdigest()


def pack(value: object) -> bytes:
    """Dataclasses and plain data as bytes. msgspec's own encoders would refuse huge integers and lone surrogates."""
    return json.dumps(msgspec.to_builtins(value), separators=(",", ":")).encode()


def unpack(packed: bytes, kind: type[T]) -> T:
    return msgspec.convert(json.loads(packed), kind)


@cache
def code_digest(*parts: str) -> str:
    """A hash of every file, of any kind, in these folders or modules of the package, or else in all of it."""
    root = Path(__file__).parent.parent
    hashed = hashlib.sha256()
    for part in (root / name for name in parts or ["."]):
        for path in sorted([part, *part.rglob("*")], key=Path.as_posix):
            if path.is_file() and not any(map(is_litter, path.relative_to(root).parts)):
                hashed.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return hashed.hexdigest()


@cache
def code_version() -> str:
    """Changes with this package's files, and with the libraries that decide what it reads and writes."""
    from importlib.util import find_spec

    hashed = hashlib.sha256(code_digest().encode())
    for library in _LIBRARIES:
        spec = find_spec(library)
        if spec and spec.origin:  # installing another version rewrites this file, and reading it imports nothing
            hashed.update(repr((library, os.stat(spec.origin).st_mtime_ns)).encode())
    return hashed.hexdigest()


def published_ids(cache_folder: str | os.PathLike[str], cases: str | os.PathLike[str]) -> set[str]:
    """Every ID that a build of this archive has published, members-only ones included.

    The list is a file of its own, so it outlives the pruning or replacing of the store.
    """
    try:
        return set(_id_list(cache_folder, cases).read_text("utf-8", "replace").split())
    except (FileNotFoundError, NotADirectoryError):
        return set()


def _id_list(cache_folder: str | os.PathLike[str], cases: str | os.PathLike[str]) -> Path:
    return Path(cache_folder, f"published-{archive_key(cache_folder, cases)}.txt")


def archive_key(cache_folder: str | os.PathLike[str], cases: str | os.PathLike[str]) -> str:
    """Archives may share a cache. Each is known by its path from the cache, so that the two can move together."""
    place = os.path.realpath(cases)
    with contextlib.suppress(ValueError):  # on Windows, they may be on different drives
        place = os.path.relpath(place, os.path.realpath(cache_folder))
    return key_of(place)[:16]


class Cache:
    """Values that fail their checksum are misses, and a damaged database is replaced. Threads may share a cache."""

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self.folder = Path(folder)
        self.rebuilt = False
        self._path = self.folder / "cache.sqlite"
        self._pending: dict[bytes, bytes] = {}
        self._used: set[bytes] = set()
        self._lock = threading.RLock()
        self._pending_bytes, self._flushed = 0, time.monotonic()
        self._database: sqlite3.Connection | None = None
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            ignore = self.folder / ".gitignore"
            if all(path == ignore and not path.stat().st_size for path in self.folder.iterdir()):
                ignore.write_text("*\n")  # again, if a full disk left it empty
        except OSError as error:
            raise self._unusable(error.strerror) from None

    def get(self, key: str) -> bytes | None:
        name = _name(key)
        with self._lock:
            packed = self._pending.get(name)
            if packed is None:
                row = self._use(lambda db: db.execute("SELECT value FROM entries WHERE key = ?", (name,)).fetchone())
                packed = row and row[0]
            if packed:
                self._used.add(name)
            if len(self._used) > _FLUSH_KEYS:
                self.flush()
        try:
            value = zlib.decompress(packed) if packed else b""
        except (zlib.error, TypeError):
            return None
        # The key is stored inside the value, so that a damaged index cannot hand out another's.
        return value[len(name) :] if value.startswith(name) else None

    def put(self, key: str, value: bytes) -> None:
        name = _name(key)
        packed = zlib.compress(name + value, 1 if len(value) > 2000 else 0)
        with self._lock:
            self._pending[name] = packed
            self._used.add(name)
            self._pending_bytes += len(packed)
            if self._pending_bytes > _FLUSH_BYTES or time.monotonic() - self._flushed > _FLUSH_SECONDS:
                self.flush()

    def load(self, key: str, kind: type[T]) -> T | None:
        """The value that `store` kept under the key, if there is one."""
        packed = self.get(key)
        return unpack(packed, kind) if packed else None

    def store(self, key: str, value: object) -> None:
        self.put(key, pack(value))

    def remember_published(self, cases: str | os.PathLike[str], ids: Iterable[str]) -> None:
        """Add to the archive's `published_ids`."""
        try:
            if new := sorted(set(ids) - published_ids(self.folder, cases)):
                with open(_id_list(self.folder, cases), "a", encoding="utf-8") as file:
                    file.write("\n" + "\n".join(new))  # on a new line, even if the last write was cut short
        except OSError as error:
            raise self._unusable(error.strerror) from None

    @contextlib.contextmanager
    def pruning(self) -> Iterator[float | None]:
        """Wrap a whole build. Once in `PRUNE_AFTER`, if it succeeds, drop all that was unused since the last pruning.

        An unchanged family is normally not even looked at, so its runs would seem unused. That build therefore starts
        a new generation, in which every family is recorded again from its cached runs.

        Yields:
            The time of the last pruning if this build prunes, and otherwise None.
        """
        now, last = time.time(), self.load(_LAST_PRUNED, float)
        if last is None:
            self.store(_LAST_PRUNED, now)
        if last is None or now - last < PRUNE_AFTER:
            yield None
            return
        self.put(GENERATION, os.urandom(8))
        yield last
        self.store(_LAST_PRUNED, now)
        self.flush()
        script = "BEGIN IMMEDIATE; DELETE FROM entries WHERE key NOT IN used; DELETE FROM used; COMMIT; VACUUM"
        with contextlib.suppress(FailmapError):  # such as no room to compact the file, which fails no build
            self._use(lambda database: database.executescript(script))

    def flush(self) -> None:
        """Write in short transactions, so that several commands can share the cache."""

        def write(database: sqlite3.Connection) -> None:
            with database:
                database.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?)", self._pending.items())
                database.executemany("INSERT OR IGNORE INTO used VALUES (?)", zip(sorted(self._used)))

        with self._lock:
            try:
                if self._used:
                    self._use(write)
            finally:
                self._pending, self._used, self._pending_bytes, self._flushed = {}, set(), 0, time.monotonic()

    def close(self) -> None:
        try:
            self.flush()
        finally:
            self._disconnect()

    def _use(self, action: Callable[[sqlite3.Connection], T]) -> T:
        patience = time.monotonic() + 120
        while True:
            try:
                return action(self._database or self._connect())
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                self._disconnect()
                code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
                if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED) and time.monotonic() < patience:
                    time.sleep(0.05)  # SQLite does not wait by itself while another command creates the database
                elif self.rebuilt or code not in _DAMAGE:
                    raise self._unusable(str(error)) from None
                else:
                    self.rebuilt = True
                    for ending in ("", "-wal", "-shm"):
                        with contextlib.suppress(OSError):
                            os.remove(f"{self._path}{ending}")

    def _connect(self) -> sqlite3.Connection:
        self._database = database = sqlite3.connect(self._path, timeout=60, check_same_thread=False)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = NORMAL")
        database.execute("PRAGMA cache_size = -32000")
        database.execute("CREATE TABLE IF NOT EXISTS entries (key BLOB PRIMARY KEY, value BLOB NOT NULL)")
        database.execute("CREATE TABLE IF NOT EXISTS used (key BLOB PRIMARY KEY) WITHOUT ROWID")  # since pruning
        return database

    def _disconnect(self) -> None:
        if self._database:
            self._database.close()
            self._database = None

    def _unusable(self, reason: str | None) -> FailmapError:
        hint = "Free some space on its disk, check the folder's permissions, or name another with --cache."
        return FailmapError(Problem(f"cannot use the cache: {reason}", hint, str(self.folder)))


def _name(key: str) -> bytes:
    return hashlib.sha256(key.encode()).digest()[:20]
