"""An ID means one case for ever: no two families may share one, and none may take a retired one."""

import contextlib
import re
import shlex
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from failmap.archive.archive import Archive
from failmap.archive.folder import Folder
from failmap.archive.formats import MAX_VARIANTS, CaseFile
from failmap.archive.validation import read_file
from failmap.archive.variants import variant_numbers
from failmap.model.archive import Retirement
from failmap.model.decoding import decode_leniently
from failmap.model.problems import FailmapError, Problem
from failmap.model.reading import read_bytes


@dataclass(frozen=True)
class Claim:
    """The IDs that one family takes, and where it says so."""

    name: str
    ids: tuple[str, ...]
    added: str | None
    path: str
    line: int


def shared_ids(claims: Iterable[Claim]) -> Iterator[tuple[Claim, Claim, Problem]]:
    """Each two families that share IDs, the older first, and the problem. An undated family counts as the oldest."""
    owners: dict[str, Claim] = {}
    for claim in sorted(claims, key=lambda claim: (claim.added or "", claim.name)):
        clashes: dict[str, list[str]] = {}
        for case_id in claim.ids:
            if (owner := owners.setdefault(case_id, claim)) is not claim:
                clashes.setdefault(owner.name, []).append(case_id)
        for ids in clashes.values():
            older = owners[ids[0]]
            message = f"the IDs overlap: {older.name} ({older.path}:{older.line}) also has {', '.join(ids[:10])}"
            hint = f"Run {_renumber(claim)}. If that family is the one already published, renumber the other."
            yield older, claim, Problem(message, hint, claim.path, claim.line)


def retired_ids(claims: Iterable[Claim], retired: Iterable[Retirement]) -> Iterator[Problem]:
    """A problem for each family that takes a retired ID."""
    barred = {retirement.id for retirement in retired}
    for claim in claims:
        if ids := [case_id for case_id in claim.ids if case_id in barred]:
            hint = f"Run {_renumber(claim)}. To bring the same case back, remove its entry from retired.yaml."
            yield Problem(f"this family takes a retired ID: {', '.join(ids[:10])}", hint, claim.path, claim.line)


def ids_shared_with_others(archive: Archive, folders: Iterable[Folder]) -> list[Problem]:
    """The problems of IDs that these families share with the rest of the archive, which need not be loaded."""
    chosen = {folder.name: folder for folder in folders}
    if len(chosen) == len(archive.folders):
        return []
    claims = list(_read_claims(archive, chosen.values()))
    numbers = {int(case_id.rpartition("-")[2]) for claim in claims for case_id in claim.ids}
    rest = (folder for folder in archive.folders if folder.name not in chosen and _may_take(folder, numbers))
    clashes = shared_ids([*claims, *_read_claims(archive, rest)])
    return [problem for older, newer, problem in clashes if (older.name in chosen) != (newer.name in chosen)]


def owner_of(archive: Archive, case_id: str) -> Folder | None:
    """The family that has this ID, found without loading the others."""
    near = (folder for folder in archive.folders if _may_take(folder, {int(case_id.rpartition("-")[2])}))
    return next((folder for folder in near for claim in _read_claims(archive, [folder]) if case_id in claim.ids), None)


def _read_claims(archive: Archive, folders: Iterable[Folder]) -> Iterator[Claim]:
    for folder in folders:
        with contextlib.suppress(FailmapError):  # loading that family reports it
            path = folder.path_of("case.yaml")
            case = read_file(CaseFile, read_bytes(path), path, [])
            if "id" not in case.source.faulty:
                ids = tuple(f"{archive.settings.id_prefix}-{number}" for number in variant_numbers(case))
                yield Claim(folder.name, ids, case.added, path, case.source.lines["id"])


def _may_take(folder: Folder, numbers: set[int]) -> bool:
    """False if no `id` in the file is near the numbers. That spares parsing nearly all of a large archive."""
    try:
        text = decode_leniently(read_bytes(folder.path_of("case.yaml")))
    except FailmapError:
        return False
    stated = [int(digits) for digits in re.findall(r"\bid\W+([0-9]{1,16})\b", text)]
    return not stated or any(first <= number < first + MAX_VARIANTS for first in stated for number in numbers)


def _renumber(claim: Claim) -> str:
    return f"`failmap renumber {shlex.quote(claim.name)}`"
