"""A published site: its indexes, its records and its other files. Nothing that is read here is trusted."""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Annotated, Self, TypeVar
from urllib.parse import quote, urlsplit, urlunsplit

import msgspec

from failmap.formats.reader import read_case_json
from failmap.formats.shapes import CaseId
from failmap.formats.sites import format1
from failmap.formats.sites.files import FileReader, ReadFailure, Unreadable, is_url, raise_if_unreachable
from failmap.formats.v2.record import RetiredNotice, is_retired
from failmap.model.problems import FailmapError
from failmap.model.records import Record
from failmap.sandbox.pool import in_order

T = TypeVar("T")
R = TypeVar("R")

FORMAT = 3
"""The number of the layout that this release writes. Raise it when a reader of sites must tell the difference.

2 added `api/files.txt`, `dataset.zip`, more columns in the dataset, and `recorded` in the topics' indexes.
3 added the number itself, `withdrawn` in the index, and `dataset/placements.json`.
"""

INDEX = "api/index.json"
FILE_LIST = "api/files.txt"
CONNECTIONS = 4


class ListedRun(msgspec.Struct, frozen=True, omit_defaults=True):
    """When a case's programs ran, and with which versions of Python and of packages."""

    python: Annotated[str, msgspec.Meta(pattern=r"^[ -~]{1,100}$")]
    at: Annotated[str, msgspec.Meta(pattern=r"^\d{4}-\d\d-\d\dT[\d:.]{8,15}(Z|\+00:00)\Z")]
    packages: dict[str, str] = {}


class ListedCase(msgspec.Struct, frozen=True):
    id: CaseId
    digest: str
    json: str = ""  # the paths of its record and its bundle
    bundle: str = ""
    recorded: ListedRun | None = None  # format 1 has it in the record alone


class ListedFamily(msgspec.Struct, frozen=True):
    """A family as its topic's index lists it."""

    family: str  # "topic/family"
    title: str
    symptom: str | None
    access: str
    tags: tuple[str, ...]
    evaluation_group: str
    cases: tuple[ListedCase, ...]
    language: str = "python"


class ListedTopic(msgspec.Struct, frozen=True):
    topic: str
    title: str
    families: int
    cases: int
    json: Annotated[str, msgspec.Meta(pattern=r"^api/topics/[^/\\]+\.json$")]  # the path of its own index


class SiteIndex(msgspec.Struct):
    """`api/index.json`."""

    title: str
    families: int
    cases: int
    topics: tuple[ListedTopic, ...]
    retired: tuple[CaseId, ...] = ()  # the IDs that have a notice in place of their case
    withdrawn: dict[CaseId, str] = {}  # the IDs that no longer have a case, each with a hash of its family's name
    languages: dict[str, int] | None = None
    format: int = 0

    def __post_init__(self) -> None:
        """Number the two formats that did not state their own."""
        self.format = self.format or (1 if self.languages is None else 2)


class _TopicIndex(msgspec.Struct):
    families: list[ListedFamily]


class PublishedSite:
    """A site, or a folder within one, on a disk or on the web. Paths are POSIX paths from that folder.

    Every method that reads raises `Unreadable`, whose reason tells a missing file from a host that does not answer.
    """

    def __init__(self, location: str | os.PathLike[str]) -> None:
        root = os.fspath(location)
        self.remote = is_url(root)
        self.root = (_without_query(root) if self.remote else root).removesuffix("index.html") or "."
        self._reader = FileReader()
        self._index: SiteIndex | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._reader.close()

    def address(self, path: str) -> str:
        """A file's URL, or its path on the disk. The empty path is the root itself."""
        if not path:
            return self.root
        if self.remote:
            return f"{self.root.rstrip('/')}/{quote(path, errors='replace')}"
        return os.path.join(self.root, path)

    def read(self, path: str) -> bytes:
        return self._reader.read(self.address(path))

    def find(self, path: str) -> bytes | None:
        """Like `read`, but gives None if there is no such file."""
        try:
            return self.read(path)
        except Unreadable as error:
            if error.reason is ReadFailure.MISSING:
                return None
            raise

    def open(self, path: str) -> IO[bytes]:
        """A data file, which may be too large to hold in memory."""
        file = self._reader.open(self.address(path))
        start = file.read(100)
        file.seek(0)
        try:
            self._require_data(path, start)
        except Unreadable:
            file.close()
            raise
        return file

    def json(self, path: str, shape: type[T]) -> T:
        """A JSON file as a value of the given type. Keys that the type does not name are passed over."""
        self._require_data(path, data := self.read(path))
        try:
            return msgspec.convert(json.loads(data), shape)
        except (ValueError, RecursionError, msgspec.ValidationError) as error:
            raise Unreadable(ReadFailure.DAMAGED, f"this is damaged: {error}", self.address(path)) from None

    def exists(self) -> bool:
        """Whether there is a site here."""
        try:
            self.index()
        except Unreadable as error:
            if error.reason is ReadFailure.MISSING:
                return False
            raise
        return True

    def index(self) -> SiteIndex:
        """The site's index."""
        if self._index is None:
            index = self.json(INDEX, SiteIndex)
            if index.format > FORMAT:
                message = f"the site has format {index.format}, and this release reads up to {FORMAT}"
                raise Unreadable(ReadFailure.TOO_NEW, message, self.address(INDEX))
            self._index = index
        return self._index

    def file_list(self) -> set[str]:
        """The paths of the site's files outside `cases/`. For format 1, only those of its lists and indexes."""
        if self.index().format > 1:
            return listed_paths(self.find(FILE_LIST) or b"")
        tags = {topic.json: [family.tags for family in self.families_of(topic)] for topic in self.index().topics}
        return format1.list_files(tags)

    def families(self) -> Iterator[ListedFamily]:
        """Every public family, a topic at a time."""
        for families in self.map(self.families_of, self.index().topics):
            yield from families

    def families_of(self, topic: ListedTopic) -> list[ListedFamily]:
        try:
            return self.json(topic.json, _TopicIndex).families
        except Unreadable as error:
            if error.reason is not ReadFailure.MISSING:
                raise
            message = f"this is missing, though {INDEX} lists it"
            raise Unreadable(ReadFailure.DAMAGED, message, self.address(topic.json)) from None

    def cases(self) -> dict[str, tuple[ListedFamily, ListedCase]]:
        """Every public case with its family, by ID."""
        return {case.id: (family, case) for family in self.families() for case in family.cases}

    def record(self, case_id: str) -> Record | RetiredNotice:
        """What stands at a case's `case.json`. Raises FailmapError if that is neither a record nor a notice."""
        path = f"cases/{case_id}/case.json"
        return read_case_json(self.read(path), self.address(path))

    def retirement(self, case_id: str) -> RetiredNotice | None:
        """The notice at the address of a case that no index lists, if one stands there."""
        try:
            content = self.record(case_id)
        except FailmapError as error:
            # For a file that they lack, hosts also answer 403, or with a page of their own.
            raise_if_unreachable(error)
            return None
        return content if is_retired(content) else None

    def map(self, function: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        """`map`, for a function that reads from this site. On the web, a few calls go on at once."""
        if not self.remote:
            yield from map(function, items)
            return
        with ThreadPoolExecutor(CONNECTIONS) as threads:
            yield from in_order((threads.submit(function, item) for item in items), 4 * CONNECTIONS)

    def _require_data(self, path: str, start: bytes) -> None:
        """Some hosts answer for any missing file with a page of their own, and no error."""
        if start.lstrip().startswith(b"<"):
            raise Unreadable(ReadFailure.MISSING, "this is missing: a web page stands in its place", self.address(path))


def listed_paths(content: bytes) -> set[str]:
    """Return the paths in a list of a site's files, without any that would lead out of the site."""
    return set(filter(is_inside, content.decode(errors="replace").splitlines()))


def is_inside(path: str) -> bool:
    wrapped = f"/{path}/"
    return not ("//" in wrapped or "/../" in wrapped or "/.git/" in wrapped or "\\" in path or not path.isprintable())


def _without_query(url: str) -> str:
    """A URL as a browser's address bar has it, less what follows `?` or `#`."""
    try:
        if not (parts := urlsplit(url)).hostname:
            raise ValueError("it names no host")
        return urlunsplit(parts._replace(query="", fragment=""))
    except ValueError as error:
        raise Unreadable(ReadFailure.UNREACHABLE, f"this is not a URL: {error}", url) from None
