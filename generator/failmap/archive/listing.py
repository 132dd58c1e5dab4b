"""Listing the folders of an archive, and telling which of their files are read."""

import difflib
import os
import re
from dataclasses import dataclass, field

from failmap.model.problems import Problem

STRAY_FOLDER = re.compile(r"^[._]|^(node_modules|@eaDir)$|(~|\.bak|\.orig)$")
ATTEMPT = re.compile(r"attempt(-[a-z0-9][a-z0-9_-]{0,59})?")
"""The name of an attempt's folder, or of its file without `.py`."""

ENVIRONMENT = "environment.yaml"
FAMILY_FILES = ("case.yaml", "failure.py", "attempt.py", "repair.py", "oracle.py", "drawn.yaml", ENVIRONMENT)

_LICENSE = re.compile(r"licen[cs]e(\.txt|\.md)?")


@dataclass
class FolderListing:
    """What a folder holds. Hidden names, and those that start with an underscore, are left out."""

    path: str
    files: dict[str, str] = field(default_factory=dict)  # the wanted ones: the standard name -> the name on disk
    folders: list[str] = field(default_factory=list)
    others: list[str] = field(default_factory=list)  # the remaining files

    def unread(self) -> list[str]:
        """The other files that look as if they were meant to be read. README.md and its kind are not."""
        return [name for name in self.others if re.fullmatch(r"(?i:.*\.(py|ya?ml))|[^.]*[a-z].*\.md", name)]


def standard_name(name: str) -> str:
    """A file may be named in any case, and with either YAML ending."""
    return name.lower().replace(".yml", ".yaml")


def list_folder(path: str, wanted: tuple[str, ...], problems: list[Problem]) -> FolderListing:
    """List a folder, adding to `problems` the wanted files that are here twice or under a wrong name."""
    listing = FolderListing(path)
    try:
        with os.scandir(path) as entries:
            for entry in sorted(entries, key=lambda entry: entry.name):
                name = standard_name(entry.name)
                if name in listing.files:
                    message = f"{listing.files[name]} is here too"
                    problems.append(Problem(message, "Keep one of the two.", entry.path, 1))
                elif name in wanted:
                    listing.files[name] = entry.name
                elif STRAY_FOLDER.search(entry.name):
                    continue
                elif not entry.is_dir():
                    listing.others.append(entry.name)
                elif re.search("[\ud800-\udfff]", entry.name):
                    problems.append(Problem("a folder's name is not UTF-8", "Rename it.", ascii(entry.path)))
                else:
                    listing.folders.append(entry.name)
    except OSError as error:
        problems.append(Problem(f"cannot list the folder: {error.strerror}", "Check its permissions.", path))
    for name in wanted:
        for other in [other for other in listing.others if name not in listing.files and _is_misnamed(other, name)]:
            message = f"this file is not read, as its name is not {name}"
            problems.append(Problem(message, "Rename it.", os.path.join(path, other)))
            listing.others.remove(other)
    return listing


def list_family(path: str, problems: list[Problem]) -> FolderListing:
    """List a folder that may be a family's. If it is one, `files` has all that is read, a project's trees included."""
    listing = list_folder(path, FAMILY_FILES, problems)
    folders = {name.lower(): name for name in listing.folders}
    if not listing.files and not {"failure", "repair"} <= folders.keys():
        return listing
    is_project = "failure" in folders and "failure.py" not in listing.files
    found = {name.lower(): name for name in listing.others if _is_attempt_file(name.lower())}
    if licence := next((name for name in listing.others if _LICENSE.fullmatch(name.lower())), None):
        found["LICENSE"] = licence
    for name, on_disk in folders.items():
        if is_project and (name in ("common", "failure", "repair") or ATTEMPT.fullmatch(name)):
            found[name] = on_disk
    if ENVIRONMENT in listing.files:  # it points at commits
        found |= {name.lower(): name for name in listing.others if _is_attempt_file(name.lower(), ".diff")}
        found |= {"lock": folders["lock"]} if "lock" in folders else {}
    listing.files |= found
    listing.folders = [name for name in listing.folders if name not in found.values()]
    listing.others = [name for name in listing.others if name not in found.values()]
    return listing


def _is_attempt_file(name: str, ending: str = ".py") -> bool:
    return name.endswith(ending) and bool(ATTEMPT.fullmatch(name.removesuffix(ending)))


def _is_misnamed(on_disk: str, name: str) -> bool:
    """Notepad adds .txt. A slip in the name of a required file is caught when that is missed."""
    found = standard_name(on_disk)
    optional = name in ("attempt.py", "oracle.py") and found.endswith(".py") and found[:-3].isalpha()
    return found == f"{name}.txt" or (optional and bool(difflib.get_close_matches(found, [name], cutoff=0.87)))
