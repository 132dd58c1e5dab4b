"""An archive's files as text, however they were saved."""

import json
import re
import tokenize
from pathlib import Path

from failmap.model.problems import FailmapError, Problem

MAX_FILE_BYTES = 8 * 2**20

_COOKIE = re.compile(r"\A((?:[ \t\f]*(?:#.*)?\n)??[ \t\f]*#.*?coding[:=][ \t]*)([-\w.]+)")


def read_bytes(path: str | Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """A file's content. Raises FailmapError if it cannot be read, or has more bytes than the limit."""
    try:
        with open(path, "rb", buffering=0) as file:
            if file.seek(0, 2) > limit:
                message = f"the file is past the size limit of {limit // 2**20} MiB"
                raise FailmapError(Problem(message, "Keep a case small: one mechanism, short inputs.", str(path)))
            file.seek(0)
            return file.readall()
    except OSError as error:
        hint = "Check that it is a file and that you may read it."
        raise FailmapError(Problem(f"cannot read the file: {error.strerror}", hint, str(path))) from None


def decode(data: bytes, path: str, encoding: str | None = None) -> str:
    """Text without a BOM, with LF line ends and a final newline.

    Args:
        data: A file's content, in UTF-8, UTF-16 or UTF-32 unless `encoding` is given.
        path: The file's, for problems.

    Raises:
        FailmapError: With the line of the first byte that is not text.
    """
    try:
        text = data.decode(encoding or json.detect_encoding(data))
    except UnicodeDecodeError as error:
        message = f"the byte 0x{error.object[error.start]:02x} is not {error.encoding.upper()} text"
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FailmapError(Problem(message, "Save the file as UTF-8.", path, line)) from None
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return text if text.endswith("\n") else text + "\n"


def decode_leniently(data: bytes) -> str:
    """For text that must never stop a command, such as a licence. A byte that is not text becomes U+FFFD."""
    return data.decode(json.detect_encoding(data), "replace").replace("\r\n", "\n").replace("\r", "\n")


def decode_python(data: bytes, path: str) -> str:
    """As `decode`, honouring an encoding declaration. Programs are published as UTF-8, so it is changed to say so."""
    try:
        text = decode(data, path, _declared_encoding(data) if json.detect_encoding(data) == "utf-8" else None)
    except (SyntaxError, LookupError, UnicodeError) as error:
        message = f"the declared encoding cannot be used: {error}"
        raise FailmapError(Problem(message, "Save the file as UTF-8, and remove the declaration.", path, 1)) from None
    return _COOKIE.sub(lambda m: m[0] if m[2].lower() in ("utf-8", "utf8") else m[1] + "utf-8", text)


def _declared_encoding(data: bytes) -> str:
    """`importlib.util.decode_source` would refuse a Latin-1 letter in the first two lines, which Python itself runs."""
    lines = (line.decode("ascii", "replace").encode() for line in data.splitlines(keepends=True))
    return tokenize.detect_encoding(lines.__next__)[0]
