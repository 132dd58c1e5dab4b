"""Notices of files that an archive holds but does not use as their author may expect. None of them stops a build."""

import os
from collections.abc import Iterator

from failmap.archive.folder import Folder
from failmap.archive.listing import FolderListing, list_folder

_PAGES = "Pages belong in the archive's _pages/ folder."
_SILENCE = "If it is only for you, start its name with an underscore."


def unread_files(listing: FolderListing) -> Iterator[str]:
    """For a folder that is not a family's."""
    for name in listing.unread():
        advice = _PAGES if name.endswith(".md") else "A family's files belong in TOPIC/FAMILY/, beside its case.yaml."
        yield _unread(listing, name, advice)


def family_notices(folder: Folder, listing: FolderListing) -> Iterator[str]:
    """For a family's folder: what is not read, and the attempts that case.yaml does not list."""
    is_project = "failure" in folder.files
    ending = "/" if is_project else ".py"
    for name in [name for name in listing.unread() if not name.endswith(".md")] + listing.folders:
        if name == "answers":
            yield from _unread_answers(os.path.join(folder.path, name))
        elif "attempt" in name.lower():
            yield _unread(listing, name, f"A further attempt is attempt-NAME{ending}, with letters or digits for NAME.")
        elif is_project:
            yield _unread(listing, name, "A project's files belong in common/ or in a version's folder.")
        else:
            yield _unread(listing, name, "Each version is one file, unless the family is in the project form.")
    further = {name.removesuffix(".py"): name for name in folder.files if name.startswith("attempt-")}
    notes = folder.peek("attempts") if further else None
    listed = {f"attempt-{key.text.lower()}" for key, _ in notes.pairs()} if notes else set()
    for name in sorted(further.keys() - listed):
        yield f'{folder.path_of(further[name])} has no note under "attempts" in case.yaml, so it is told last.'


def _unread_answers(path: str) -> Iterator[str]:
    listing = list_folder(path, (), [])
    for name in listing.unread() + [name for name in listing.folders if name not in ("right", "wrong")]:
        yield _unread(listing, name, "Answers belong in answers/right/ and answers/wrong/.")


def _unread(listing: FolderListing, name: str, advice: str) -> str:
    return f"{os.path.join(listing.path, name)} is not read. {advice} {_SILENCE}"
