"""Turning bytes into text. Each kind of file has one function here, and no other module chooses an encoding."""

import json
import re
import tokenize

from failmap.model.problems import FailmapError, Problem

_DECLARATION = re.compile(r"\A((?:[ \t\f]*(?:#.*)?\n)??[ \t\f]*#.*?coding[:=][ \t]*)([-\w.]+)")


def document_encoding(start: bytes) -> str:
    """Name the encoding of a file that a person saved, from its first four bytes: UTF-8, UTF-16 or UTF-32."""
    return json.detect_encoding(start)


def python_encoding(data: bytes) -> str:
    """Name the encoding that a Python file declares, which is UTF-8 by default. Raises SyntaxError for a bad one."""
    # Python runs a file that has a Latin-1 letter above its declaration, but `tokenize` refuses the letter.
    lines = (re.sub(rb"[\x80-\xff]", b"?", line) for line in data.splitlines(keepends=True))
    return tokenize.detect_encoding(lines.__next__)[0]


def decode(data: bytes, path: str) -> str:
    """Return an archive's file as text, with LF line ends and a final newline.

    Raises:
        FailmapError: With the path, and the line of the first byte that is not text.
    """
    return _decode_strictly(data, document_encoding(data), path)


def decode_leniently(data: bytes) -> str:
    """Decode text that must never stop a command, such as a licence. A byte that is not text becomes U+FFFD."""
    return _with_lf(data.decode(document_encoding(data), "replace"))


def decode_python(data: bytes, path: str) -> str:
    """Decode a program as `decode` does, or as it declares. It is published as UTF-8, so the declaration is changed."""
    encoding = document_encoding(data)
    try:
        text = _decode_strictly(data, python_encoding(data) if encoding == "utf-8" else encoding, path)
    except (SyntaxError, LookupError, UnicodeError) as error:
        message = f"the declared encoding cannot be used: {error}"
        raise FailmapError(Problem(message, "Save the file as UTF-8, and remove the declaration.", path, 1)) from None
    return _DECLARATION.sub(
        lambda found: found[0] if found[2].lower() in ("utf-8", "utf8") else f"{found[1]}utf-8", text
    )


def text_of(content: bytes | None) -> str:
    """Return a project's source file as it is shown: as UTF-8, with LF line ends. A missing file is empty."""
    return _with_lf((content or b"").decode("utf-8-sig", "replace"))


def _decode_strictly(data: bytes, encoding: str, path: str) -> str:
    try:
        text = _with_lf(data.decode(encoding)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        message = f"the byte 0x{error.object[error.start]:02x} is not {error.encoding.upper()} text"
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FailmapError(Problem(message, "Save the file as UTF-8.", path, line)) from None
    return text if text.endswith("\n") else text + "\n"


def _with_lf(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
