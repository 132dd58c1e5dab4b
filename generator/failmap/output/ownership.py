"""Which files of an output folder a build wrote. No other file is ever replaced or deleted.

The manifest says so, but it is a dot-file, which copies often lose. So a site also shows which files are ours in ways
that travel with it: `api/files.txt`, the records in `cases/`, and the names of sealed files.
"""

import contextlib
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from failmap.formats.sites import format1
from failmap.formats.sites.files import Unreadable
from failmap.formats.sites.reader import FILE_LIST, PublishedSite, listed_paths

MANIFEST = ".failmap-files"
# Sealed files have other names under each content key. Listing them apart keeps the rest of the site reproducible.
SEALED, SEALED_MANIFEST = "members/sealed/", "members/.failmap-files"

_SEALED_FILE = re.compile(r"members/sealed/[0-9a-f]{32}\.bin")
_IN_A_CASE = re.compile(r"cases/([\w-]+)/")


def manifests(paths: Iterable[str]) -> dict[str, bytes]:
    """The content of both manifests, for a folder with these files."""
    ordered = sorted(paths)
    return {
        MANIFEST: _lines(path for path in ordered if not path.startswith(SEALED)),
        SEALED_MANIFEST: _lines(path for path in ordered if path.startswith(SEALED)),
    }


def file_list(paths: Iterable[str]) -> bytes:
    """The content of FILE_LIST, for a site with these files. It leaves out those that are known without it."""
    return _lines(sorted({FILE_LIST, *(path for path in paths if not path.startswith(("cases/", SEALED, ".")))}))


def read_manifests(out: str) -> set[str]:
    return listed_paths(_read(out, MANIFEST)) | listed_paths(_read(out, SEALED_MANIFEST))


def recognise(out: str, unlisted: set[str]) -> set[str]:
    """Those of the files that the manifests do not list, but which a build wrote all the same."""
    ours = listed_paths(_read(out, FILE_LIST))
    with contextlib.suppress(Unreadable), PublishedSite(out) as site:
        if site.index().format == 1:
            ours |= format1.fixed_files(unlisted, _read(out, "index.html"))
            ours |= site.file_list()
    ours.update(filter(_SEALED_FILE.fullmatch, unlisted))
    for case_id in {found[1] for path in unlisted if (found := _IN_A_CASE.match(path))}:
        if _is_record(_read(out, f"cases/{case_id}/case.json"), case_id):
            names = "index.html", "case.json", f"{case_id}.zip", f"{case_id}-exercise.zip"
            ours.update(f"cases/{case_id}/{name}" for name in names)
    return ours & unlisted


def files_in(out: str) -> Iterator[str]:
    """Every file that would be published with the folder. Links are followed, as many hosts follow them."""
    # Each folder comes with the targets of the links that led to it, so that a loop ends.
    waiting: list[tuple[str, tuple[str, ...]]] = [("", (os.path.realpath(out),))]
    while waiting:
        folder, targets = waiting.pop()
        with contextlib.suppress(PermissionError), os.scandir(f"{out}/{folder}") as entries:
            for entry in entries:
                if entry.name == ".git":
                    continue
                if not entry.is_symlink() and entry.is_dir():
                    waiting.append((f"{folder}{entry.name}/", targets))
                elif not entry.is_symlink() or not os.path.isdir(entry):
                    yield folder + entry.name
                elif (target := os.path.realpath(entry)) not in targets:
                    waiting.append((f"{folder}{entry.name}/", (*targets, target)))


def _is_record(content: bytes, case_id: str) -> bool:
    return bool(re.match(rb'\{\s*"schema": \d+,\s*"id": "%b",' % case_id.encode(), content))


def _lines(paths: Iterable[str]) -> bytes:
    return "".join(f"{path}\n" for path in paths).encode()


def _read(out: str, path: str) -> bytes:
    file = Path(out, path)
    return file.read_bytes() if file.is_file() else b""
