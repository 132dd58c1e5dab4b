"""Reading a bundle, zipped or unpacked, into memory. Nothing is written to disk, and no link is followed."""

import io
import os
import re
import stat
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from failmap.formats.sites.files import FileReader, ReadFailure, Unreadable
from failmap.formats.v2.bundle import WHOLE_TREES
from failmap.model.archive import Files
from failmap.trees.paths import check_path, is_litter

SUMS = "SHA256SUMS"
MAX_BYTES = 2**30  # a project's bundle has its tree once for each version
MAX_FILES = 200_000

_ADDED_BY_DESKTOPS = re.compile(r"(^|/)(__MACOSX|\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini)(/|$)")
_LEFT_BY_USE = re.compile(r"\..*|venv|package(-lock)?\.json")


def read_zip(data: bytes, address: str) -> Files:
    """A zipped bundle's files, by their paths within its one folder. Raises Unreadable."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            _require_within_limits([entry.file_size for entry in entries])
            # A project may have a case.json of its own, further down.
            records = (entry.filename for entry in entries if f"/{entry.filename}".endswith("/case.json"))
            folder = min(records, key=len, default="").removesuffix("case.json")
            for entry in entries:
                _require_plain_file(entry.filename.removeprefix(folder), entry.external_attr >> 16)
            check_path(f"{folder}case.json")
            files = {entry.filename.removeprefix(folder): _unpacked(archive, entry) for entry in entries}
            if len(files) != len(entries):
                raise ValueError("it holds two files of one name")
    except (zipfile.BadZipFile, zlib.error, ValueError, RuntimeError, EOFError, OSError) as error:
        raise Unreadable(ReadFailure.DAMAGED, f"the bundle cannot be read: {error}", address) from None
    listed = read_sums(files.get(SUMS, b""))
    return {path: content for path, content in files.items() if path in listed or not _ADDED_BY_DESKTOPS.search(path)}


class Unpacked(NamedTuple):
    files: Files
    leftovers: tuple[str, ...]  # what was added to a project's whole trees, such as a compiler's output


def read_folder(folder: str) -> Unpacked:
    """An unpacked bundle's files. Raises Unreadable.

    What an editor, a test runner or an install leaves behind is ignored, unless SHA256SUMS lists it. A project's
    command may write any file into the tree where a reader runs it. `verify` runs nothing from those trees, so such
    files are only named.
    """
    reader, sums = FileReader(), os.path.join(folder, SUMS)
    listed = read_sums(reader.read(sums)) if os.path.isfile(sums) else {}
    wanted = {part.as_posix() for path in map(Path, listed) for part in (path, *path.parents)}
    try:
        found = dict(_walk(folder, "", wanted))
        leftovers = tuple(path for path in found if _is_leftover(path, wanted))
        found = {path: status for path, status in found.items() if not _is_leftover(path, wanted)}
        _require_within_limits([status.st_size for status in found.values()])
        for path, status in found.items():
            _require_plain_file(path, status.st_mode)
    except (ValueError, OSError, RecursionError) as error:
        raise Unreadable(ReadFailure.DAMAGED, f"the bundle cannot be read: {error}", folder) from None
    return Unpacked({path: reader.read(os.path.join(folder, path)) for path in found}, leftovers)


def read_sums(listing: bytes) -> dict[str, str]:
    """The hashes in what `sha256sum` printed, by path."""
    lines = (line.removesuffix("\r").partition("  ") for line in listing.decode("utf-8", "replace").split("\n"))
    return {path: hashed for hashed, _, path in lines if path}


def _walk(top: str, prefix: str, wanted: set[str]) -> Iterator[tuple[str, os.stat_result]]:
    for name in sorted(os.listdir(os.path.join(top, prefix))):
        path = prefix + name
        if (is_litter(name) or _LEFT_BY_USE.fullmatch(name)) and path not in wanted:
            continue
        status = os.lstat(os.path.join(top, path))
        if stat.S_ISDIR(status.st_mode) and not _is_leftover(path, wanted):
            yield from _walk(top, f"{path}/", wanted)
        else:
            yield path, status


def _is_leftover(path: str, wanted: set[str]) -> bool:
    return WHOLE_TREES in wanted and path.startswith(f"{WHOLE_TREES}/") and path not in wanted


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """No more is inflated than the size that the entry declares, so that size can be limited."""
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError(f"{entry.filename} is neither stored nor deflated")
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _require_within_limits(sizes: list[int]) -> None:
    if len(sizes) > MAX_FILES:
        raise ValueError(f"it is past the limit of {MAX_FILES:,} files")
    if sum(sizes) > MAX_BYTES:
        raise ValueError(f"it unpacks past the limit of {MAX_BYTES // 2**20:,} MiB")


def _require_plain_file(path: str, mode: int) -> None:
    if stat.S_IFMT(mode) not in (0, stat.S_IFREG):  # many zip tools record no type
        raise ValueError(f"{path} is {'a link' if stat.S_ISLNK(mode) else 'not a plain file'}")
    check_path(path)
