"""Finding what is published at a path or a URL: a site, a case's folder, a bundle or a record."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from failmap.formats.sites.bundles import SUMS, read_folder, read_zip
from failmap.formats.sites.files import ReadFailure, Unreadable, raise_if_unreachable
from failmap.formats.sites.reader import INDEX, ListedCase, ListedFamily, PublishedSite
from failmap.model.archive import Files
from failmap.model.problems import FailmapError, Problem


@dataclass(frozen=True)
class Copy:
    """The files that were found of one case."""

    address: str  # of the record, or of the bundle that it came in
    record: bytes | None
    bundle: Files | None = None
    page: bytes | None = None
    id: str | None = None  # under which it is published
    listed: tuple[ListedFamily, ListedCase] | None = None  # what its topic's index says of it
    faults: tuple[Problem, ...] = ()  # about the files that could not be read
    leftovers: tuple[str, ...] = ()  # in an unpacked bundle, from running its tests by hand


def is_site(place: PublishedSite) -> bool:
    """Whether the place has a site's index. Some hosts forbid whatever they lack, so a forbidden index is none."""
    if _names_a_file(place):
        return False
    try:
        return place.exists()
    except Unreadable as error:
        if error.is_absent:
            return False
        raise


def lone_copy(place: PublishedSite, *, with_page: bool) -> Copy:
    """The one case at a place that is not a site. Raises FailmapError if there is none."""
    if _names_a_file(place):
        data = _read_or_explain(place, "")
        if data.lstrip().startswith(b"{") or place.root.lower().endswith(".json"):
            return Copy(place.root, data)
        return _from_bundle(place.root, read_zip(data, place.root))
    if not place.remote and not os.path.exists(place.address("index.html")):
        folders = [path.parent for path in Path(place.root).glob(f"*/{SUMS}")]
        if os.path.exists(place.address("case.json")):
            return _from_bundle(place.root, *read_folder(place.root))
        if len(folders) == 1:  # the folder that a bundle was unzipped into
            return _from_bundle(str(folders[0]), *read_folder(str(folders[0])))
    claimed = re.search(rb'"id":\s*"([\w-]+)"', _read_or_explain(place, "case.json"))
    return case_copy(place, "", claimed[1].decode() if claimed else "", with_page=with_page)


def case_copy(
    site: PublishedSite,
    folder: str,
    case_id: str,
    listed: tuple[ListedFamily, ListedCase] | None = None,
    *,
    with_page: bool,
) -> Copy:
    """The record, the page and the bundle in a folder of a site. Raises Unreadable only if the host does not answer."""
    faults = []

    def read(name: str, what: str) -> bytes | None:
        try:
            return site.read(folder + name)
        except Unreadable as error:
            raise_if_unreachable(error)
            missing = Problem(f"{what} is missing", path=site.address(folder + name))
            faults.append(missing if error.reason is ReadFailure.MISSING else error.problems[0])
            return None

    record = read("case.json", "the record")
    page = read("index.html", "the page") if with_page else None
    zipped = read(f"{case_id}.zip", "the bundle")
    bundle = None
    try:
        bundle = None if zipped is None else read_zip(zipped, site.address(f"{folder}{case_id}.zip"))
    except Unreadable as error:
        faults += error.problems
    return Copy(site.address(f"{folder}case.json"), record, bundle, page, case_id, listed, tuple(faults))


def ids_on_disk(site: PublishedSite) -> Iterator[str]:
    """The names of the folders under `cases/` that hold a record. A host does not tell what folders it has."""
    if not site.remote:
        yield from sorted(path.parent.name for path in Path(site.root).glob("cases/*/case.json"))


def _names_a_file(place: PublishedSite) -> bool:
    return place.root.lower().endswith((".zip", ".json")) if place.remote else os.path.isfile(place.root)


def _read_or_explain(place: PublishedSite, path: str) -> bytes:
    if (data := place.find(path)) is None:
        if path:
            place.find(INDEX)  # raises if there may be a site here that we are forbidden to read
        hint = f"Give a built site's folder or URL (it has {INDEX}), a case's page, its case.json, or its bundle."
        raise FailmapError(Problem("there is no site, case or bundle here", hint, place.root))
    return data


def _from_bundle(address: str, files: Files, leftovers: tuple[str, ...] = ()) -> Copy:
    if "case.json" not in files:
        raise Unreadable(ReadFailure.DAMAGED, "the bundle has no case.json", address)
    return Copy(address, files["case.json"], files, leftovers=leftovers)
