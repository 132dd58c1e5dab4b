"""A working folder for one version of a family, for an editor, a debugger and the test runner."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from failmap.archive.archive import open_archive
from failmap.archive.ids import owner_of
from failmap.forms.loading import load_family
from failmap.forms.registry import form_of
from failmap.model.problems import FailmapError, Problem, did_you_mean


@dataclass(frozen=True)
class Checkout:
    family: str
    version: str
    folder: Path
    files: list[str]  # within the folder
    commands: list[str]  # shell lines that run its checks from there


def checkout(
    family: str,
    folder: str | os.PathLike[str],
    *,
    version: str = "failure",
    cases: str | os.PathLike[str] = "cases",
    cache: str | os.PathLike[str] = ".failmap",
) -> Checkout:
    """Write one version of a family into a folder, ready to run. Nothing is run, and the archive is not changed.

    Args:
        family: `topic/family`, a case's ID, or anything else that names exactly one family.
        folder: Where to write. It must be missing or empty, and outside the archive.
        version: `failure`, `attempt`, `attempt-NAME` or `repair`.
        cases: The archive.
        cache: The private cache, which keeps a copy of a repository that is not on this machine.

    Returns:
        The files that were written, and the commands that run the checks of all the family's variants.

    Raises:
        FailmapError: If the family or the version is unknown, the family does not load, or the folder is in use.
    """
    archive, place = open_archive(cases, cache), Path(folder)
    owner = owner_of(archive, family) if re.fullmatch(rf"{re.escape(archive.settings.id_prefix)}-\d+", family) else None
    first, *others = [owner] if owner else archive.select([family])
    if others:
        raise FailmapError(Problem(f'"{family}" names {len(others) + 1} families', f"Name one, such as {first.name}."))
    loaded = load_family(first, archive.settings)
    if not (chosen := loaded.implementations.get(version)):
        hint = did_you_mean(version, loaded.implementations, f"It has: {', '.join(loaded.implementations)}.")
        raise FailmapError(Problem(f'{loaded.name} has no version "{version}"', hint))
    if place.resolve().is_relative_to(archive.path.resolve()):
        raise FailmapError(Problem("this folder is inside the archive", "Name one outside it.", str(place)))
    if os.path.lexists(place) and (not place.is_dir() or any(place.iterdir())):
        raise FailmapError(Problem("this is here already", "Name a new folder, or an empty one.", str(place)))
    tree, commands = form_of(loaded).working_copy(loaded, chosen)
    tree.write(place)
    return Checkout(loaded.name, version, place, list(tree), commands)
