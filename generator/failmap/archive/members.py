"""`members.yaml`: the invited members' names and public keys."""

import base64
from dataclasses import dataclass
from pathlib import Path

from failmap.archive.formats import MembersFile
from failmap.archive.listing import list_folder
from failmap.archive.validation import read_file
from failmap.model.problems import FailmapError, Problem
from failmap.model.reading import read_bytes


@dataclass(frozen=True)
class Member:
    name: str
    key: bytes  # an X25519 public key
    line: int = 0


def members_path(cases: Path) -> Path:
    """Where the archive's list of members is, or will be."""
    problems: list[Problem] = []
    files = list_folder(str(cases), ("members.yaml",), problems).files
    if problems:
        raise FailmapError(*problems)
    return cases / files.get("members.yaml", "members.yaml")


def load_members(cases: Path) -> list[Member]:
    """The archive's members. Raises FailmapError with every mistake in their file."""
    path = members_path(cases)
    if not path.exists():
        return []
    problems: list[Problem] = []
    members: list[Member] = []
    lines: dict[str | bytes, int] = {}
    for entry in read_file(MembersFile, read_bytes(path), str(path), problems).members or ():
        if entry.name and entry.key:
            member = Member(entry.name, base64.urlsafe_b64decode(entry.key + "="), entry.source.line)
            members.append(member)
            # Revoking one of two entries with the same key would shut nobody out.
            for what, value in (("name", member.name.casefold()), ("key", member.key)):
                if value in lines:
                    message = f"this {what} is also on line {lines[value]}"
                    entry.source.complain(what, message, "Keep one of the entries.")
                lines[value] = member.line
    if problems:
        raise FailmapError(*problems)
    return members


def key_text(key: bytes) -> str:
    """A key as members.yaml and invitations spell it."""
    return base64.urlsafe_b64encode(key).decode().rstrip("=")
