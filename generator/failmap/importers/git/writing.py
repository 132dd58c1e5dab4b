"""Writing imported families, and their repository's entry, into an archive."""

import itertools
import os
import re
import shutil
import textwrap
from collections.abc import Iterator
from pathlib import Path

from failmap.archive.archive import Archive
from failmap.archive.folder import Folder
from failmap.archive.repositories import REPOSITORIES, ListedRepository
from failmap.archive.writing import UNFINISHED, discard, replacing, write_whole
from failmap.archive.yaml_writer import block, with_keys
from failmap.curating.folders import (
    SCHEMA_FILE,
    SCHEMA_LINE,
    add_family,
    add_file,
    add_gitattributes,
    is_taken,
    namesake,
    schema,
    usable_name,
)
from failmap.curating.ids import case_text
from failmap.forms.project.loading import IMPORT_COMMENT
from failmap.importers.git.converting import Converted
from failmap.importers.git.family_files import CODE_KEYS
from failmap.importers.git.fixes import Fix
from failmap.model.archive import slug
from failmap.model.decoding import decode

NAME_WORDS, NAME_LENGTH = 8, 60


def list_repository(archive: Archive, listed: ListedRepository) -> None:
    """Add the repository to repositories.yaml, or bring its entry up to date. The other entries stay as they are."""
    if archive.repositories.get(listed.name) != listed:
        path = namesake(archive.path, REPOSITORIES) or archive.path / REPOSITORIES
        header = "# Where imported families find their commits. A `url` is published, and a `clone` never is.\n"
        text = decode(path.read_bytes(), str(path)) if path.exists() else header
        clone = listed.clone
        if clone and os.path.isabs(clone):
            clone = Path(os.path.relpath(clone, archive.path.resolve())).as_posix()
        entry = {
            "url": listed.url,
            "clone": clone,
            "python": listed.python,
            "setup": listed.setup,
            "command": listed.command,
        }
        write_whole(path, with_keys(text, {listed.name: entry}))


def write_new(archive: Archive, topic: Path, fix: Fix, family: Converted, numbers: Iterator[int]) -> str:
    """Gives the family's name. It is made of the title, since a hash would lead to a repair that is later held."""
    words = re.sub(r"\((\w+ )?#\d+\)|#\d+|https?://\S+/(?=issues/)|https?://", "", fix.title)
    opening = " ".join(slug(words or "fix").split("-")[:NAME_WORDS])
    stem = textwrap.shorten(opening, NAME_LENGTH, placeholder="").replace(" ", "-").strip("_")
    stem = usable_name(stem or "fix", "fix")
    names = itertools.chain([stem], (f"{stem}-{count}" for count in itertools.count(2)))
    name = next(name for name in names if not is_taken(namesake(topic, name) or topic / name))
    add_file(archive.path / SCHEMA_FILE, schema())
    add_gitattributes(archive.path)
    case = f"{SCHEMA_LINE}id: {next(numbers)}\n{block(family.values)}"
    add_family(topic / name, family.files | {"case.yaml": case.encode()})
    return f"{topic.name}/{name}"


def write_afresh(folder: Folder, family: Converted) -> None:
    """Give an existing family new commits, tests and pins. Its ID, its prose and the curator's own files stay.

    The files that it held are first copied to `_replaced-N/` in its folder, which a build passes over. So a kill loses
    nothing, and the same import completes the work.
    """
    place, case = Path(folder.path), folder.files["case.yaml"]
    values = {key: family.values.get(key) for key in CODE_KEYS}
    if not family.attempts and "attempt.diff" not in folder.files:
        values |= {"attempt": None, "attempts": None}
    text = with_keys(IMPORT_COMMENT.sub("", case_text(folder)), values)
    backup = next(path for count in itertools.count(1) if not (path := place / f"_replaced-{count}").exists())
    with replacing(backup) as draft:
        shutil.copytree(place, draft, symlinks=True, ignore=shutil.ignore_patterns("_replaced-*", f"*{UNFINISHED}"))
    # Without `failure/`, a second try would not know the other versions' folders for what they are.
    for name, on_disk in sorted(folder.files.items(), key=lambda item: item[0] == "failure"):
        if name != "case.yaml" and not name.endswith(".diff"):
            discard(place / on_disk)
    for name, content in (family.files | {case: text.encode()}).items():
        write_whole(place / name, content)
