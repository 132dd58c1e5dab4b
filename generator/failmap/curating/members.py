"""Inviting members, and revoking their invitations."""

import os
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

from failmap.archive.archive import open_archive
from failmap.archive.members import Member, key_text, load_members, members_path
from failmap.archive.rules import normal_base_url
from failmap.archive.writing import archive_lock
from failmap.archive.yaml_writer import flow
from failmap.curating.editing import write_entries
from failmap.model.problems import FailmapError, Problem, did_you_mean

_HEADER = "# Invited members and their public keys. `failmap invite` and `failmap revoke` keep this file."


@dataclass(frozen=True)
class Invitation:
    """What a new member needs to sign in."""

    name: str
    key: str  # the private key, which is stored nowhere
    base_url: str | None

    @property
    def link(self) -> str:
        """Relative to the site's root if the base URL is unknown."""
        return f"{self.base_url or ''}members/index.html#key={self.key}"


def invite(name: str, *, cases: str | os.PathLike[str] = "cases", base_url: str | None = None) -> Invitation:
    """Add a member to members.yaml.

    Args:
        name: For the curator's own list. It is never published.
        cases: The archive.
        base_url: The site's address. Default: archive.yaml's.

    Returns:
        The invitation, whose link works from the next build on and cannot be made again.

    Raises:
        FailmapError: If the name is taken or is not text, or the address is not one.
    """
    try:
        base_url = base_url and normal_base_url(base_url)
    except ValueError as error:
        raise FailmapError(Problem(str(error), "Give the address of the site's home page.")) from None
    archive, name = open_archive(cases), _tidy(name)
    if not name or not name.isprintable():
        raise FailmapError(Problem(f"{name!r} cannot be a member's name", "Use a line of ordinary text."))
    private = X25519PrivateKey.generate()
    with archive_lock(archive.path):
        members = load_members(archive.path)
        if known := _find(name, members):
            hint, path = "For a new link, revoke the member and invite them again.", members_path(archive.path)
            raise FailmapError(Problem(f'"{known.name}" is invited already', hint, str(path), known.line))
        _save(archive.path, [*members, Member(name, private.public_key().public_bytes_raw())])
    return Invitation(name, key_text(private.private_bytes_raw()), base_url or archive.settings.base_url)


def revoke(name: str, *, cases: str | os.PathLike[str] = "cases") -> None:
    """Remove a member from members.yaml. The next build seals everything under a new key.

    Args:
        name: The name under which they were invited, in any case.
        cases: The archive.

    Raises:
        FailmapError: If there is no such member.
    """
    path = open_archive(cases).path
    with archive_lock(path):
        members = load_members(path)
        if not (known := _find(name, members)):
            hint = did_you_mean(name, (member.name for member in members), "This file lists the members.")
            raise FailmapError(Problem(f'there is no member "{name}"', hint, str(members_path(path))))
        _save(path, [member for member in members if member is not known], dropped=known)


def _tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


def _find(name: str, members: list[Member]) -> Member | None:
    return next((member for member in members if _tidy(member.name).casefold() == _tidy(name).casefold()), None)


def _save(cases: Path, members: list[Member], dropped: Member | None = None) -> None:
    entries = [(each.line, f"{{name: {flow(each.name)}, key: {flow(key_text(each.key))}}}") for each in members]
    write_entries(members_path(cases), "members", entries, header=_HEADER, dropped=[dropped.line] if dropped else [])
