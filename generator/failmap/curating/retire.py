"""Taking a family out of an archive for good."""

import itertools
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from failmap.archive.archive import Archive, open_archive, whole_id
from failmap.archive.folder import RETIRED_PREFIX, Folder
from failmap.archive.formats import CaseFile, RetiredFile
from failmap.archive.ids import ids_shared_with_others, owner_of
from failmap.archive.listing import standard_name
from failmap.archive.validation import read_file
from failmap.archive.writing import archive_lock
from failmap.archive.yaml_writer import flow
from failmap.curating.editing import write_entries
from failmap.curating.folders import namesake, one_family
from failmap.curating.ids import read_case_with_ids
from failmap.forms.loading import case_ids
from failmap.model.archive import Retirement
from failmap.model.decoding import decode_leniently
from failmap.model.problems import FailmapError, Problem
from failmap.model.reading import read_bytes

_HEADER = "# IDs that are never given out again. `failmap retire` adds to this file."


@dataclass(frozen=True)
class RetiredFamily:
    """What `retire` did."""

    name: str
    retirements: list[Retirement]  # one for each of its IDs
    kept_in: Path  # the new name of its folder
    heirs: list[str]  # the families that extend it, and still do


def retire(family: str, *, why: str, see: str | None = None, cases: str | os.PathLike[str] = "cases") -> RetiredFamily:
    """List a family's IDs in retired.yaml, and rename its folder so that builds pass it over. Nothing is deleted.

    Args:
        family: Its name or its folder.
        why: The reason, which the next build publishes at each of its URLs unless it was a draft or for members only.
        see: The ID of the case that succeeds it.
        cases: The archive.

    Returns:
        The new entries, where the folder now is, and the families that go on inheriting from it.

    Raises:
        FailmapError: If there is no such family or successor, or its IDs cannot be read. Nothing is then changed.
    """
    if not why.strip() or any("\ud800" <= character <= "\udfff" for character in why):
        raise FailmapError(Problem("the reason is empty, or is not text", "Tell readers why the case was retired."))
    with archive_lock(Path(cases)):
        archive = open_archive(cases)
        folder = one_family(archive, family)
        ids = _own_ids(archive, folder)
        public = _is_public(folder)
        successor = _successor(archive, see, ids, public) if see else None
        retirements = [Retirement(case_id, why.strip(), successor, public) for case_id in ids]
        heirs = _heirs(archive, folder)
        kept_in = _new_place(folder, heirs)
        try:
            _add_entries(archive, retirements)
            os.rename(folder.path, kept_in)
        except OSError as error:
            hint = "Check the archive's permissions, and run the command again."
            raise FailmapError(Problem(f"cannot retire the family: {error.strerror}", hint, folder.path)) from None
    return RetiredFamily(folder.name, retirements, kept_in, heirs)


def retired_case_texts(archive: Archive) -> Iterator[str]:
    """The case.yaml of each retired family whose folder is kept, so that an importer need not bring it back."""
    for path in sorted(archive.path.glob(f"*/{RETIRED_PREFIX}*/*")):
        if standard_name(path.name) == "case.yaml":
            yield decode_leniently(read_bytes(path))


def _own_ids(archive: Archive, folder: Folder) -> list[str]:
    read_case_with_ids(folder)
    if shared := ids_shared_with_others(archive, [folder]):  # retiring them would retire the other family's too
        raise FailmapError(*shared)
    return case_ids(folder, archive.settings, read_bytes(folder.path_of("case.yaml")))


def _is_public(folder: Folder) -> bool:
    """A family whose case.yaml leaves any doubt is not."""
    path = folder.path_of("case.yaml")
    case = read_file(CaseFile, read_bytes(path), path, [])
    return case.access != "members" and not case.draft and not case.source.faulty & {"access", "draft"}


def _successor(archive: Archive, see: str, own_ids: list[str], public: bool) -> str:
    hint = "Give --see the ID of a case that stays in the archive."
    try:
        case_id = whole_id(see.strip(), archive.settings)
    except ValueError as error:
        raise FailmapError(Problem(str(error), hint)) from None
    owner = None if case_id in own_ids else owner_of(archive, case_id)
    if owner is None:
        raise FailmapError(Problem(f"no other family has the ID {case_id}", hint, str(archive.path)))
    if public and not _is_public(owner):
        message = f"{case_id} is not public, so a public notice cannot lead to it"
        raise FailmapError(Problem(message, "Name a public case, or none.", owner.path_of("case.yaml")))
    return case_id


def _heirs(archive: Archive, folder: Folder) -> list[str]:
    siblings = (other for other in archive.folders if other.topic.name == folder.topic.name)
    return [other.name for other in siblings if any(ancestor.name == folder.name for ancestor in other.ancestors())]


def _new_place(folder: Folder, heirs: list[str]) -> Path:
    path = Path(folder.path)
    names = (f"{RETIRED_PREFIX}{path.name}{f'-{count}' if count > 1 else ''}" for count in itertools.count(1))
    first = path.with_name(RETIRED_PREFIX + path.name)
    if heirs and os.path.lexists(first):
        message = f"an earlier family of this name is kept here, and {heirs[0]} would inherit from that one"
        raise FailmapError(Problem(message, "Rename or remove this folder first.", str(first)))
    return next(place for place in map(path.with_name, names) if not os.path.lexists(place))


def _add_entries(archive: Archive, retirements: list[Retirement]) -> None:
    path = namesake(archive.path, "retired.yaml") or archive.path / "retired.yaml"
    problems: list[Problem] = []
    file = read_file(RetiredFile, read_bytes(path) if path.exists() else b"", str(path), problems)
    if problems:
        raise FailmapError(*problems)
    old = [
        (entry.source.line, Retirement(entry.id, entry.why, entry.see, entry.public)) for entry in file.retired or ()
    ]
    listed = {retirement.id for retirement in archive.retired}
    new = [(0, retirement) for retirement in retirements if retirement.id not in listed]
    write_entries(path, "retired", [(line, _entry(retirement)) for line, retirement in old + new], header=_HEADER)


def _entry(retirement: Retirement) -> str:
    see = f", see: {flow(retirement.see)}" if retirement.see else ""
    private = "" if retirement.public else ", public: false"
    return f"{{id: {flow(retirement.id)}, why: {flow(retirement.why)}{see}{private}}}"
