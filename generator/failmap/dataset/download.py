"""The whole dataset as one zip, made piece by piece so that it is never in memory."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any

from failmap.output.unit import File


def zipped(files: Iterable[File]) -> Iterator[bytes]:
    """The pieces of a zip of the files. The same files always give the same bytes, with the same zlib."""
    pipe = _Pipe()
    with zipfile.ZipFile(pipe, "w") as archive:
        for path, content in files:
            entry = zipfile.ZipInfo(path)
            entry.compress_type, entry.create_system, entry.external_attr = zipfile.ZIP_DEFLATED, 3, 0o100644 << 16
            with archive.open(entry, "w", force_zip64=True) as member:  # its size is not known beforehand
                for piece in [content] if isinstance(content, bytes) else content:
                    member.write(piece)
                    yield pipe.drain()
    yield pipe.drain()


class _Pipe(io.RawIOBase):
    """Holds what was written until it is drained. It cannot seek, so `zipfile` never goes back."""

    def __init__(self) -> None:
        self._pieces: list[bytes] = []

    def write(self, piece: Any) -> int:
        self._pieces.append(bytes(piece))
        return len(piece)

    def drain(self) -> bytes:
        pieces, self._pieces = self._pieces, []
        return b"".join(pieces)
