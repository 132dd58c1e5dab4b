"""Reading a file of an archive, within a size limit."""

from pathlib import Path

from failmap.model.problems import FailmapError, Problem

MAX_FILE_BYTES = 8 * 2**20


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
