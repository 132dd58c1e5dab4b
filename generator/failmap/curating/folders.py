"""Adding to an archive without replacing anything in it."""

import json
import os
import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from failmap.archive.archive import Archive
from failmap.archive.folder import Folder
from failmap.archive.json_schema import case_schema
from failmap.archive.listing import STRAY_FOLDER
from failmap.archive.writing import replacing, write_whole
from failmap.model.archive import slug
from failmap.model.problems import FailmapError, Problem
from failmap.model.reading import read_bytes

SCHEMA_FILE = "case-yaml.schema.json"
SCHEMA_LINE = f"# yaml-language-server: $schema=../../{SCHEMA_FILE}\n"
MAX_NAME_BYTES = 100

_KEEP_LINE_ENDS = "*/*/*/** -text"
_GITATTRIBUTES = f"""\
# A project's files are hashed as they are, so git must not change their line ends.
{_KEEP_LINE_ENDS}
# Retirements from two branches are both kept.
/retired.yaml merge=union
"""
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def schema() -> str:
    """The JSON Schema of case.yaml."""
    return json.dumps(case_schema(), indent=2) + "\n"


def name_fault(name: str) -> str | None:
    """Why this cannot be a topic's or a family's folder on every system, as the rest of a sentence."""
    if odd := next((c for c in name if c in '<>:"/\\|?*' or unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp")), ""):
        return f"has the character {odd!a}"
    if not name or name != name.strip() or name[0] == "-" or (name[-1] == "." and name[0] != "."):
        return "is empty, starts with a space or a dash, or ends with a space or a dot"
    if STRAY_FOLDER.search(name):
        return "is a name that archives skip, like all that start with a dot or an underscore"
    if re.search(r"\.(ya?ml|py|json)$", name, re.IGNORECASE):
        return "is a file's name"
    if _DEVICE.match(name):
        return "is reserved on Windows"
    return f"is longer than {MAX_NAME_BYTES} bytes" if len(name.encode()) > MAX_NAME_BYTES else None


def usable_name(name: str, otherwise: str) -> str:
    """For a folder whose name the user did not choose: that name if it will do, or else one like it."""
    return next(each for each in (name, slug(name).strip("_-"), otherwise) if not name_fault(each))


def namesake(folder: Path, name: str) -> Path | None:
    """What is in the folder under this name, on a system that ignores case and how accents are encoded."""

    def folded(text: str) -> str:
        return unicodedata.normalize("NFC", text).casefold().replace(".yml", ".yaml")

    found = [entry for entry in os.listdir(folder) if folded(entry) == folded(name)] if folder.is_dir() else []
    return folder / (name if name in found else found[0]) if found else None


def topic_folder(archive: Archive, name: str) -> Path:
    """Where the topic is, or may be made."""
    name = unicodedata.normalize("NFC", name)
    found = namesake(archive.path, name)
    if name not in archive.topics:
        if fault := name_fault(name):
            raise FailmapError(Problem(f'the topic "{name}" {fault}', "Use letters, digits and dashes."))
        other = next((topic for topic in archive.topics if slug(topic) == slug(name)), None)
        if found and unicodedata.normalize("NFC", found.name) != name:
            other = found.name
        if other:
            message = f'the topics "{name}" and "{other}" would share a folder or a URL'
            raise FailmapError(Problem(message, f'Use "{other}", or another name.', str(archive.path)))
        if found and (not found.is_dir() or namesake(found, "case.yaml")):
            raise FailmapError(Problem("this is not a topic's folder", "Choose another topic.", str(found)))
    return found or archive.path / name


def one_family(archive: Archive, name: str) -> Folder:
    """The family that a name or a path means. Raises FailmapError if it means a whole topic, or several or none."""
    folders = archive.select([name])
    if len(folders) > 1 or name.strip("/") in ("", *archive.topics):
        hint = f"Name one as topic/family, such as {folders[0].name}."
        raise FailmapError(Problem(f'"{name}" is not the name of one family', hint, str(archive.path)))
    return folders[0]


def add_file(path: Path, text: str) -> list[Path]:
    """Write a file unless one of that name is there. Returns its path if it was written."""
    if namesake(path.parent, path.name):
        return []
    write_whole(path, text)
    return [path]


def add_gitattributes(cases: Path) -> list[Path]:
    """Make the archive's .gitattributes keep projects' files byte for byte. Returns the file if it was written."""
    path = cases / ".gitattributes"
    old = read_bytes(path) if path.exists() else b""
    if _KEEP_LINE_ENDS.encode() in old.splitlines():
        return []
    write_whole(path, (old + b"\n" if old else b"") + _GITATTRIBUTES.encode())
    return [path]


def add_family(folder: Path, files: Mapping[str, str | bytes]) -> list[Path]:
    """Write all of the files or none, into a folder that is missing or empty. Returns their paths."""
    with replacing(folder) as draft:
        for name, content in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return [folder / name for name in files]


def is_taken(path: Path) -> bool:
    """Whether anything but an empty folder is here."""
    return path.is_symlink() or (path.exists() and (not path.is_dir() or any(path.iterdir())))
