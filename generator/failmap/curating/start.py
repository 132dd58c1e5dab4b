"""Starting an archive, and starting a family."""

import os
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from failmap.archive.archive import open_archive
from failmap.archive.folder import RETIRED_PREFIX
from failmap.archive.writing import archive_lock
from failmap.curating import skeleton
from failmap.curating.folders import (
    SCHEMA_FILE,
    add_family,
    add_file,
    add_gitattributes,
    is_taken,
    name_fault,
    namesake,
    schema,
    topic_folder,
)
from failmap.curating.ids import free_blocks
from failmap.curating.repository import add_gitignore, add_workflows
from failmap.model.problems import FailmapError, Problem

EXAMPLE = "examples/last-box"


@dataclass(frozen=True)
class NewFamily:
    """What `new` did."""

    name: str
    id: str
    written: list[Path]


def init(
    *, cases: str | os.PathLike[str] = "cases", repository: str | os.PathLike[str] | None = None, github: bool = False
) -> list[Path]:
    """Write whatever an archive lacks of its settings, the schema and a first family. No file is replaced.

    Args:
        cases: The archive, which is made if need be.
        repository: The top of the git repository, which gets a .gitignore.
        github: Also write the workflows that publish to GitHub Pages and review pull requests. They go in
            `repository`, or else in the folder that holds the archive.

    Returns:
        The files that were written.

    Raises:
        FailmapError: If `cases` is not a folder.
    """
    path = Path(cases)
    if os.path.lexists(path) and not path.is_dir():
        raise FailmapError(Problem("this is not a folder", "Name another place with --cases.", str(path)))
    path.mkdir(parents=True, exist_ok=True)
    archive = open_archive(path)
    is_new = not archive.folders and not archive.retired
    example = new(EXAMPLE, cases=path).written if is_new else []
    written = [*add_file(path / "archive.yaml", skeleton.ARCHIVE), *add_file(path / SCHEMA_FILE, schema()), *example]
    if is_new or any("failure" in folder.files for folder in archive.folders):
        written += add_gitattributes(path)
    if repository is not None or github:
        top = path.parent if repository is None else Path(repository)
        written += add_gitignore(top) + (add_workflows(top, path) if github else [])
    return written


def new(
    family: str,
    *,
    cases: str | os.PathLike[str] = "cases",
    form: Literal["function", "project"] = "function",
    cache: str | os.PathLike[str] | None = None,
) -> NewFamily:
    """Write a working family to edit, with a block of IDs that no case has or has had.

    Args:
        family: Its name, as `topic/family`.
        cases: The archive.
        form: "function" for one function with checks, or "project" for trees of files with tests.
        cache: The private cache, which knows the IDs that were published. Default: .failmap beside the archive.

    Returns:
        The family's name, its first ID and the files that were written.

    Raises:
        FailmapError: If the name is taken or cannot be a folder's.
    """
    if form not in skeleton.FORMS:
        raise FailmapError(Problem(f'there is no example of the form "{form}"', "Use function or project."))
    parts = unicodedata.normalize("NFC", family).replace(os.sep, "/").removesuffix("/").split("/")
    with archive_lock(Path(cases)):
        archive = open_archive(cases)
        if len(parts) != 2 or not all(parts):
            hint = "Name a topic and a family, such as paging/last-page. The archive's folder is not part of the name."
            raise FailmapError(Problem(f'"{family}" is not of the form topic/family', hint))
        topic = topic_folder(archive, parts[0])
        folder = _family_folder(topic, parts[1])
        first = next(free_blocks(archive, cache))
        written = add_file(archive.path / SCHEMA_FILE, schema())
        written += add_gitattributes(archive.path) if form == "project" else []
        written += [] if is_taken(topic) else add_file(topic / "topic.yaml", skeleton.TOPIC)
        written += add_family(folder, skeleton.FORMS[form](first))
    return NewFamily(f"{parts[0]}/{folder.name}", f"{archive.settings.id_prefix}-{first}", written)


def _family_folder(topic: Path, name: str) -> Path:
    if fault := name_fault(name):
        raise FailmapError(Problem(f'the family "{name}" {fault}', "Use letters, digits and dashes."))
    if retired := namesake(topic, RETIRED_PREFIX + name):  # other families may still extend it by that name
        raise FailmapError(Problem("a retired family has this name", "Choose another.", str(retired)))
    folder = namesake(topic, name) or topic / name
    if is_taken(folder):
        raise FailmapError(Problem("this is here already", "Edit it, or choose another name.", str(folder)))
    return folder
