"""Reading one file, from a disk or over HTTP, and saying why when that fails."""

import os
import stat
import tempfile
from contextlib import ExitStack
from enum import Enum
from functools import cached_property
from http import HTTPStatus
from typing import IO, TYPE_CHECKING

from failmap.model.problems import FailmapError, Problem

if TYPE_CHECKING:
    import requests

MAX_BYTES = 256 * 2**20  # of a file that is read into memory
MAX_DOWNLOAD_BYTES = 8 * 2**30  # of one that is read piece by piece
RETRIES = 4
BACKOFF_SECONDS = 1.0  # the pauses between tries double from about this
LONGEST_PAUSE_SECONDS = 60  # whatever a host's Retry-After asks for
TIMEOUT_SECONDS = 30


class ReadFailure(Enum):
    """Why a published file cannot be used. The value says what to do about it."""

    MISSING = "Check the address."
    FORBIDDEN = "Ask for access, or use a copy that you can read. Some hosts also answer so when there is no such file."
    UNREACHABLE = "That says nothing about the site's content. Check the address and the connection, and try again."
    TOO_LARGE = "No build writes a file of that size here. Get a fresh copy."
    TOO_NEW = "Upgrade failure-map."
    DAMAGED = "Get a fresh copy, or build the site again."


class Unreadable(FailmapError):
    """A published file cannot be read, or is not what its name promises."""

    def __init__(self, reason: ReadFailure, message: str, address: str) -> None:
        super().__init__(Problem(message, reason.value, address))
        self.reason = reason

    @property
    def is_absent(self) -> bool:
        """Whether there may be no such file. Some hosts forbid whatever they lack."""
        return self.reason in (ReadFailure.MISSING, ReadFailure.FORBIDDEN)


def raise_if_unreachable(error: FailmapError) -> None:
    """Raise the error again if a host did not answer, since that says nothing about the file."""
    if isinstance(error, Unreadable) and error.reason is ReadFailure.UNREACHABLE:
        raise error


def is_url(address: str) -> bool:
    return address.lower().startswith(("http://", "https://"))


class FileReader:
    """Reads files by path or URL, and keeps its connections open until it is closed."""

    def read(self, address: str) -> bytes:
        """A whole file. Raises Unreadable."""
        with self.open(address, MAX_BYTES) as file:
            return file.read()

    def open(self, address: str, limit: int = MAX_DOWNLOAD_BYTES) -> IO[bytes]:
        """A file to read piece by piece. One on the web is first downloaded whole, so it cannot break off later.

        Raises:
            Unreadable: It cannot be read, or has more bytes than the limit.
        """
        return self._download(address, limit) if is_url(address) else _open_on_disk(address, limit)

    def close(self) -> None:
        if "_session" in vars(self):
            self._session.close()

    @cached_property
    def _session(self) -> "requests.Session":
        # Imported here because every build reads its own output folder, and few read a URL.
        import requests
        from requests.adapters import HTTPAdapter
        from urllib3 import Retry

        retry = Retry(
            total=RETRIES,
            status_forcelist=(408, 429, 500, 502, 503, 504),
            backoff_factor=BACKOFF_SECONDS,
            retry_after_max=LONGEST_PAUSE_SECONDS,
            raise_on_status=False,
        )
        session = requests.Session()
        session.headers["User-Agent"] = "failmap"
        for scheme in ("http://", "https://"):
            session.mount(scheme, HTTPAdapter(max_retries=retry))
        return session

    def _download(self, url: str, limit: int) -> IO[bytes]:
        from requests import RequestException

        # The session retries until a reply begins. A reply that then breaks off is asked for again here.
        for _ in range(1 + RETRIES):
            try:
                reply = self._session.get(url, stream=True, timeout=TIMEOUT_SECONDS)
            except (RequestException, ValueError) as error:
                raise Unreadable(ReadFailure.UNREACHABLE, f"cannot read this: {_first_cause(error)}", url) from None
            with reply:
                _require_success(reply, url)
                try:
                    return _save(reply, url, limit)
                except RequestException:
                    continue
        raise Unreadable(ReadFailure.UNREACHABLE, f"cannot read this: the reply broke off {1 + RETRIES} times", url)


def _require_success(reply: "requests.Response", url: str) -> None:
    answer = f"the host answers {reply.status_code} {reply.reason or ''}".rstrip()
    if reply.status_code in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        raise Unreadable(ReadFailure.MISSING, f"this is missing: {answer}", url)
    if reply.status_code in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        raise Unreadable(ReadFailure.FORBIDDEN, f"access to this is forbidden: {answer}", url)
    if reply.status_code != HTTPStatus.OK:
        raise Unreadable(ReadFailure.UNREACHABLE, f"cannot read this: {answer}", url)


def _save(reply: "requests.Response", url: str, limit: int) -> IO[bytes]:
    with ExitStack() as on_failure:
        file = on_failure.enter_context(tempfile.SpooledTemporaryFile(max_size=2**22))
        for chunk in reply.iter_content(2**16):
            file.write(chunk)
            if file.tell() > limit:
                raise _too_large(url, limit)
        file.seek(0)
        on_failure.pop_all()
        return file


def _open_on_disk(path: str, limit: int) -> IO[bytes]:
    try:
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):  # reading a pipe or a device might never end
            raise FileNotFoundError
        if status.st_size > limit:
            raise _too_large(path, limit)
        return open(path, "rb")
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise Unreadable(ReadFailure.MISSING, "this is missing", path) from None
    except OSError as error:
        reason = ReadFailure.FORBIDDEN if isinstance(error, PermissionError) else ReadFailure.UNREACHABLE
        raise Unreadable(reason, f"cannot read this: {error.strerror}", path) from None


def _too_large(address: str, limit: int) -> Unreadable:
    return Unreadable(ReadFailure.TOO_LARGE, f"this is past the size limit of {limit // 2**20:,} MiB", address)


def _first_cause(error: BaseException) -> BaseException:
    """Such as "Connection refused", without the layers that the HTTP client wraps it in."""
    while cause := error.__cause__ or error.__context__:
        error = cause
    return error
