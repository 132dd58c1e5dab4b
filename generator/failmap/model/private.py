"""Keeping member content out of sites.

Whatever writes member content in the clear does two things. It calls `refuse_site` first, which covers the sites that
exist. And it puts `MARK` near the start of each file, so that a later build into a folder that holds one refuses.
"""

import os
from pathlib import Path

from failmap.model.problems import FailmapError, Problem

MARK = "This copy holds member content. Do not publish it."
"""Every release has marked its exports with this sentence, so it must not change."""

MARK_WITHIN = 2**20
"""How many bytes of a file are searched for the mark, after undoing gzip or zip."""


def is_within_site(path: str | os.PathLike[str]) -> bool:
    """Whether the path is a built site, or inside one. A site that has lost its dot-files still counts."""
    places = {Path(os.path.realpath(path)), Path(os.path.abspath(path))}  # a link in a site is published with it
    return any(is_site_root(folder) for place in places for folder in (place, *place.parents))


def is_site_root(folder: str | os.PathLike[str]) -> bool:
    return all(os.path.isfile(os.path.join(folder, "api", name)) for name in ("index.json", "case.schema.json"))


def refuse_site(target: str | os.PathLike[str], cases: str | os.PathLike[str] = "cases") -> None:
    """Refuse to write member content into a site, or into the folder where one is built by default.

    Args:
        target: The file or folder that is about to be written.
        cases: The archive's folder, beside which `site` is the usual output folder.

    Raises:
        FailmapError: If the target would be published.
    """
    usual = [os.path.realpath(folder / "site") for folder in (Path.cwd(), Path(os.path.abspath(cases)).parent)]
    if is_within_site(target) or any(map(Path(os.path.realpath(target)).is_relative_to, usual)):
        hint = "Everything in the site's folder gets published. Name a place outside it."
        raise FailmapError(Problem("member content must not be written into the site", hint, str(target)))
