"""What must hold between families. It is decided from their outlines, which the cache keeps."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from failmap.archive.folder import Folder
from failmap.archive.ids import Claim, retired_ids, shared_ids
from failmap.archive.tags import tag_slug
from failmap.forms.registry import form_of
from failmap.model.archive import ACCESS, Family, Retirement
from failmap.model.problems import Problem
from failmap.model.records import sha256
from failmap.proof.held import held_lines

_EMPHASIS = re.compile(r"`|(?<![\w*])\*+(?=\w)|(?<=\w)\*+(?![\w*])")


@dataclass(frozen=True)
class Outline:
    """A family without its code and checks: small enough to keep for a whole archive."""

    family: Family
    shapes: dict[str, str]  # of "contract", and of each version by its name
    entry: str | None = None
    held_lines: frozenset[str] = frozenset()  # hashes of what only its repair has, unless the family is open
    held_commit: str | None = None


Placed = tuple[Folder, Outline]


def outline(family: Family) -> Outline:
    """The outline of a loaded family."""
    shapes = {version.name: code_shape(family, version.name) for version in family.versions}
    if family.contract:
        shapes["contract"] = contract_shape(family.contract)
    form = form_of(family)
    if family.access == "open" or "repair" not in shapes:
        return Outline(family.without_code(), shapes, form.entry(family))
    return Outline(family.without_code(), shapes, form.entry(family), held_lines(family), form.repair_commit(family))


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
    ]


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
    """No public program may be a held repair whole, and no open family may have a held one's contract."""
    held = [each for _, each in families if each.family.access != "open"]
    repairs, contracts = (
        {each.shapes[part]: each.family for each in held if part in each.shapes} for part in ("repair", "contract")
    )
    hint = "That would give the repair away. Hold both, or open both."
    for folder, each in families:
        family, form = each.family, form_of(each.family)
        if family.access == "open" and (other := contracts.get(each.shapes.get("contract", ""))):
            message = f"this open family has the same contract as {other.name}, whose repair is held"
            yield Problem(message, hint, *_at(folder, family, "contract"))
        for version in family.versions if family.access != "members" else ():
            # Of a repository's failure only excerpts are published, and `guarding` checks those.
            is_public = family.access == "open" if version.role == "repair" else not family.repository
            if is_public and (other := repairs.get(each.shapes[version.name])) and other is not family:
                place = form.path_of(folder, version.name), 0 if form.has_trees else 1
                if version.role == "repair":
                    yield Problem(
                        f"this open family has the same repair as {other.name}, whose repair is held", hint, *place
                    )
                else:
                    message = f"the public {version.name} of {family.name} is the held repair of {other.name}"
                    yield Problem(message, f"Give {family.name} `access: members`, or open {other.name}.", *place)
