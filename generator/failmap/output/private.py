"""Refusing to build into a folder that already holds member content, which would be deployed with the site."""

import gzip
import os
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import msgspec

from failmap.formats.sites import format1
from failmap.model.private import MARK, MARK_WITHIN
from failmap.model.problems import FailmapError, Problem
from failmap.model.text import name_some

_CASE_FILE = re.compile(r"(?:^|/)cases/([\w-]+)/(?:index\.html|case\.json|\1(?:-exercise)?\.zip)$")


@dataclass(frozen=True)
class MemberContent:
    """What the archive now keeps from the public. It shows up files that have no mark, such as an older export."""

    families: frozenset[str] = frozenset()  # for members only
    ids: frozenset[str] = frozenset()  # of their cases
    held: frozenset[str] = frozenset()  # families whose repair is held
    folders: tuple[Path, ...] = ()  # the archive and the cache, with links resolved


class _ExportedRow(msgspec.Struct):
    """A line of a dataset or of a grade's results."""

    family: str
    chosen: object = None  # the repair


def refuse_member_content(out: str, foreign_files: Iterable[str], secret: MemberContent) -> None:
    """Look into the files of the output folder that no build wrote.

    Args:
        out: The output folder.
        foreign_files: The files' paths within it.
        secret: What to look for besides the mark.

    Raises:
        FailmapError: If any of them holds member content.
    """
    if found := sorted(path for path in foreign_files if _is_private(out, path, secret)):
        message = f"member content would be published with the site: {name_some(found, 1)}"
        # An old export has the mark in its card alone, so moving just the named file would hide the rest.
        hint = "Move it out of the output folder, with everything that was exported or written with it."
        raise FailmapError(Problem(message, hint, out))


def refuse_overlap(out: str | os.PathLike[str], others: Mapping[str, str | os.PathLike[str]]) -> None:
    """`others` names each folder that the output must neither hold nor be inside."""
    mine = Path(os.path.realpath(out))
    for what, path in others.items():
        theirs = Path(os.path.realpath(path))
        if mine.is_relative_to(theirs) or theirs.is_relative_to(mine):
            hint = "That could publish private files, or delete yours. Name a separate folder with --out."
            raise FailmapError(Problem(f"the output folder overlaps {what} ({path})", hint, str(out)))


def _is_private(out: str, path: str, secret: MemberContent) -> bool:
    file = Path(os.path.realpath(f"{out}/{path}"))
    if any(map(file.is_relative_to, secret.folders)):
        return True
    if (case := _CASE_FILE.search(path)) and case[1] in secret.ids:
        return True
    if not os.path.isfile(file):  # reading a pipe might never end
        return False
    try:
        return any(_has_member_content(line, secret) for line in _lines(file))
    except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error):
        return False  # it cannot be read, so it cannot be deployed or opened either


def _has_member_content(line: bytes, secret: MemberContent) -> bool:
    if MARK.encode() in line or (secret.families and format1.GRADE_REPORT.search(line)):
        return True
    try:
        row = msgspec.json.decode(line, type=_ExportedRow) if line.startswith(b"{") else None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return False
    return row is not None and (row.family in secret.families or (row.family in secret.held and bool(row.chosen)))


def _lines(file: Path) -> Iterator[bytes]:
    """All of a JSON Lines file, and the start of any other. A zip or a gzip is unpacked first."""
    if zipfile.is_zipfile(file):
        with zipfile.ZipFile(file) as archive:
            for name in archive.namelist():
                with archive.open(name) as packed:
                    yield (start := packed.read(MARK_WITHIN))
                    yield from start.splitlines()
        return
    with gzip.open(file) if file.suffix == ".gz" else open(file, "rb") as content:
        yield (start := content.read(MARK_WITHIN))
        if start.startswith(b'{"'):
            content.seek(0)
            yield from iter(lambda: content.readline(MARK_WITHIN), b"")
