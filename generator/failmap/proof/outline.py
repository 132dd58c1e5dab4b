"""What must hold between families. It is decided from their outlines, which the cache keeps."""

import contextlib
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from failmap.archive.folder import Folder
from failmap.archive.held_changes import ChangeFinder, HeldChange
from failmap.archive.ids import Claim, retired_ids, shared_ids
from failmap.archive.tags import tag_slug
from failmap.forms.registry import form_of
from failmap.model.archive import ACCESS, Family, Retirement
from failmap.model.problems import FailmapError, Problem
from failmap.model.records import sha256

_EMPHASIS = re.compile(r"`|(?<![\w*])\*+(?=\w)|(?<=\w)\*+(?![\w*])")


@dataclass(frozen=True)
class Outline:
    """A family without its code and checks: small enough to keep for a whole archive."""

    family: Family
    shapes: dict[str, str]  # of "contract", and of each version by its name
    held_changes: tuple[HeldChange, ...] = ()
    entry: str | None = None


Placed = tuple[Folder, Outline]


def outline(family: Family) -> Outline:
    """The outline of a loaded family."""
    shapes = {version.name: code_shape(family, version.name) for version in family.versions}
    if family.contract:
        shapes["contract"] = contract_shape(family.contract)
    form = form_of(family)
    held = form.held_changes(family) if family.access != "open" else ()
    return Outline(family.without_code(), shapes, held, form.entry(family))


def code_shape(family: Family, name: str) -> str:
    """A hash that is equal for versions whose code differs only in its spelling."""
    return sha256(ascii(form_of(family).shape(family, family.implementations[name])))[:24]


def contract_shape(contract: str) -> str:
    """Equal for contracts that differ only in case, spacing, emphasis and the final stop."""
    words = _EMPHASIS.sub("", unicodedata.normalize("NFKC", contract)).casefold().split()
    return sha256(" ".join(words).rstrip("."))[:24]


def conflicts(families: list[Placed], retired: Iterable[Retirement] = ()) -> list[Problem]:
    """The problems that no family has alone. A draft is not published, so only its IDs count.

    Args:
        families: Each family's folder and outline.
        retired: The archive's retired IDs.
    """
    claims = [_claim(folder, each.family) for folder, each in families]
    published = [(folder, each) for folder, each in families if not each.family.draft]
    # Loading refuses a family that is more public than the one that it extends. That need not be said again.
    rank = {each.family.name: ACCESS.index(each.family.access) for _, each in families}
    loadable = [
        (folder, each) for folder, each in published if rank[each.family.name] >= rank.get(each.family.extends or "", 0)
    ]
    return [
        *(problem for _, _, problem in shared_ids(claims)),
        *retired_ids(claims, retired),
        *_shared_tag_urls(published),
        *_given_away(loadable),
        *_contained_changes(loadable),
    ]


def exposed_repairs(families: list[Placed]) -> Iterator[str]:
    """Notices of held repairs that stand in public as another family's failure or attempt."""
    held = {each.shapes["repair"]: each.family.name for _, each in families if each.family.access != "open"}
    for _, each in families:
        for version in each.family.versions:
            is_public = each.family.access != "members" and version.role != "repair"
            if is_public and (name := held.get(each.shapes.get(version.name, ""))):
                yield f"The held repair of {name} is the same code as the public {version.name} of {each.family.name}."


def oldest_first(outlines: Iterable[Outline]) -> list[Outline]:
    """Sort public families before the others, and each kind by age. Undated ones come first, and IDs settle a tie."""
    return sorted(
        outlines, key=lambda each: (each.family.access == "members", each.family.added or "", first_number(each.family))
    )


def split_groups(outlines: Iterable[Outline]) -> dict[str, str]:
    """Each family's evaluation group, after joining the groups whose families share a repair.

    A joined group is named after its oldest public family, so that a new one does not rename it.
    """
    ordered = oldest_first(outlines)
    rank: dict[str, int] = {}
    parent: dict[str, str] = {}
    by_repair: dict[str, str] = {}

    def root(group: str) -> str:
        while parent.setdefault(group, group) != group:
            parent[group] = parent[parent[group]]
            group = parent[group]
        return group

    for each in ordered:
        group = each.family.evaluation_group
        rank.setdefault(group, len(rank))
        older, newer = sorted(
            (root(by_repair.setdefault(each.shapes["repair"], group)), root(group)), key=rank.__getitem__
        )
        parent[newer] = older
    return {each.family.name: root(each.family.evaluation_group) for each in ordered}


def public_group_names(families: Iterable[Family]) -> dict[str, str]:
    """New names, by their old ones, for groups whose name would reveal a members-only family.

    Such a group is published under the name of its first public family.
    """
    ordered = sorted(families, key=first_number)
    secret = {family.name for family in ordered if family.access == "members"}
    names: dict[str, str] = {}
    for family in ordered:
        if family.access != "members" and family.evaluation_group in secret:
            names.setdefault(family.evaluation_group, family.name)
    return names


def first_number(family: Family) -> int:
    """The number in the ID of the family's first variant."""
    return int(family.variants[0].id.rpartition("-")[2])


def _at(folder: Folder, family: Family, key: str) -> tuple[str, int]:
    return folder.path_of("case.yaml"), family.key_lines.get(key, 1)


def _claim(folder: Folder, family: Family) -> Claim:
    ids = tuple(variant.id for variant in family.variants)
    return Claim(family.name, ids, family.added, *_at(folder, family, "id"))


def _shared_tag_urls(families: list[Placed]) -> Iterator[Problem]:
    first: dict[str, str] = {}
    slugs: dict[str, str] = {}
    for folder, each in families:
        for tag in each.family.tags:
            segment = slugs.get(tag) or slugs.setdefault(tag, tag_slug(tag))
            if (other := first.setdefault(segment, tag)) != tag:
                message = f'the tags "{tag}" and "{other}" would share the URL tags/{segment}/'
                yield Problem(message, "Spell them alike, or rename one.", *_at(folder, each.family, "tags"))


def _given_away(families: list[Placed]) -> Iterator[Problem]:
    for part in ("contract", "repair"):
        held = {each.shapes.get(part): each.family for _, each in families if each.family.access != "open"}
        held.pop(None, None)
        for folder, each in families:
            if each.family.access == "open" and (other := held.get(each.shapes.get(part))):
                message = f"this open family has the same {part} as {other.name}, whose repair is held"
                form = form_of(each.family)
                repair = form.path_of(folder, "repair"), 0 if form.has_trees else 1
                place = _at(folder, each.family, part) if part == "contract" else repair
                yield Problem(message, "That would give the repair away. Hold both, or open both.", *place)


def _contained_changes(families: list[Placed]) -> Iterator[Problem]:
    """Public trees are too large for an outline, so they are read again, but only if some project's repair is held."""
    held = {each.family.name: each.held_changes for _, each in families if each.held_changes}
    finder = ChangeFinder(held)
    for folder, each in families:
        family = each.family
        if not held or not form_of(family).has_trees or family.access == "members":
            continue
        hidden = ("../",) if family.access == "open" else ("../", "repair/")
        with contextlib.suppress(FailmapError):  # loading the family reports it
            public = {key: data for key, data in folder.read().items() if "/" in key and not key.startswith(hidden)}
            found: dict[str, str] = {}  # for each held family, the first file that has its change
            for key, name in finder.find(dict(sorted(public.items()))):
                if name != family.name:
                    found.setdefault(name, key)
            if names := sorted(found):
                others = f" and of {len(names) - 1} more" if len(names) > 1 else ""
                message = f"this public file contains the held repair of {names[0]}{others}"
                hint = f"That would give the repair away. Give {family.name} `access: members`, or open {names[0]}."
                yield Problem(message, hint, folder.path_of(found[names[0]]))
