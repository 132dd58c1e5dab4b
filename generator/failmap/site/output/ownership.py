"""Which files of an output folder a build wrote. No other file is ever replaced or deleted.

The manifest says so, but it is a dot-file, which copies often lose. So a site also shows which files are ours in ways
that travel with it: `api/files.txt`, the records in `cases/`, and the names of sealed files.
"""

import contextlib
import itertools
import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from failmap.model.archive import slug
from failmap.model.private import is_site_root

MANIFEST = ".failmap-files"
FILE_LIST = "api/files.txt"
# Sealed files have other names under each content key. Listing them apart keeps the rest of the site reproducible.
SEALED, SEALED_MANIFEST = "members/sealed/", "members/.failmap-files"

_SEALED_FILE = re.compile(r"members/sealed/[0-9a-f]{32}\.bin")
_IN_A_CASE = re.compile(r"cases/([\w-]+)/")
# What every site of the first release has, or may have, apart from its cases and lists. It wrote no FILE_LIST.
_FIRST_RELEASE = re.compile(
    r"""(404|index)\.html | \.failmap-lock | api/(index|case\.schema)\.json
    | dataset/(index\.html | README\.md | (croissant|splits)\.json | (pairs|repair)/(train|validation|test)\.jsonl)
    | members/(index\.html | case/index\.html | keys\.json)
    | runtime/pyodide-[\d.]+/(pyodide[\w.-]+ | python_stdlib\.zip | NOTICE\.txt)
    | search/(index\.html | ids\.json | part-\d+/(.+\.pf_\w+ | pagefind[\w.-]+ | wasm\.en\.pagefind))
    | static/(editor(-worker)?|members(-crypto|-session)?|search|site)\.js | static/(members|site)\.css
    | static/(editor-python\.json | icon\.svg | fonts/(OFL\.txt | (instrument-sans|newsreader)(-accents)?\.woff2))""",
    re.VERBOSE,
)
_FIRST_RELEASE_FEEDS = re.compile(r"feed\.xml|sitemap(-\d+)?\.xml")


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


def listed_paths(content: bytes) -> set[str]:
    """The paths in a manifest or a file list, less any that would lead out of the site."""
    return set(filter(is_inside, content.decode("utf-8", "replace").splitlines()))


def read_manifests(out: str) -> set[str]:
    return listed_paths(_read(out, MANIFEST)) | listed_paths(_read(out, SEALED_MANIFEST))


def recognise(out: str, unlisted: set[str]) -> set[str]:
    """Those of the files that the manifests do not list, but which a build wrote all the same."""
    ours = listed_paths(_read(out, FILE_LIST))
    if not ours and is_site_root(out):
        ours = _first_release(out, unlisted)
    ours.update(filter(_SEALED_FILE.fullmatch, unlisted))
    for case_id in {found[1] for path in unlisted if (found := _IN_A_CASE.match(path))}:
        if _is_record(_read(out, f"cases/{case_id}/case.json"), case_id):
            ours.update(f"cases/{case_id}/{name}" for name in ("index.html", "case.json", f"{case_id}.zip"))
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


def is_inside(path: str) -> bool:
    wrapped = f"/{path}/"
    return not ("//" in wrapped or "/../" in wrapped or "/.git/" in wrapped or "\\" in path or not path.isprintable())


def first_release_lists(topics: Mapping[str, Sequence[Iterable[str]]]) -> set[str]:
    """The paths of the lists that the first release made, given each topic's index and each of its families' tags."""
    sizes: Counter[str] = Counter()  # of each list, by its folder
    tags: Counter[str] = Counter()
    cells: list[tuple[str, str]] = []
    for index, families in topics.items():
        sizes[folder := f"topics/{Path(index).stem}"] = len(families)
        for tag in itertools.chain.from_iterable(families):
            tags[tag] += 1
            cells.append((folder, tag))
    columns = sorted(tags, key=lambda tag: (-tags[tag], tag))[:14]
    for folder, tag in cells:
        segment = slug(re.sub("[+#]", " ", tag))  # it gave C++ the URL of C
        sizes.update([f"tags/{segment}", f"{folder}/{segment}"] if tag in columns else [f"tags/{segment}"])
    sizes.update(topics=len(topics), tags=len(tags))
    later = (
        f"{folder}/page-{number + 1}.html" for folder, size in sizes.items() for number in range(1, -(-size // 50))
    )
    return {*topics, *(f"{folder}/index.html" for folder in sizes), *later}


def _first_release(out: str, paths: set[str]) -> set[str]:
    """Those of the paths that the first release wrote, going by the site's own indexes."""
    topics = {}
    with contextlib.suppress(ValueError, TypeError, KeyError):
        for topic in json.loads(_read(out, "api/index.json"))["topics"]:
            topics[topic["json"]] = [family["tags"] for family in json.loads(_read(out, topic["json"]))["families"]]
    ours = first_release_lists(topics) | set(filter(_FIRST_RELEASE.fullmatch, paths))
    if b'rel="canonical"' in _read(out, "index.html"):  # it had a base URL
        ours.update(filter(_FIRST_RELEASE_FEEDS.fullmatch, paths))
    return ours


def _is_record(content: bytes, case_id: str) -> bool:
    return bool(re.match(rb'\{\s*"schema": \d+,\s*"id": "%b",' % case_id.encode(), content))


def _lines(paths: Iterable[str]) -> bytes:
    return "".join(f"{path}\n" for path in paths).encode()


def _read(out: str, path: str) -> bytes:
    file = Path(out, path)
    return file.read_bytes() if file.is_file() else b""
