"""What changed in the evidence between two published sites."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

from failmap.archive.archive import open_archive
from failmap.comparing.revisions import ASPECTS, Aspect, changed_hands, differences
from failmap.formats.sites.files import ReadFailure, Unreadable
from failmap.formats.sites.reader import ListedFamily, PublishedSite
from failmap.formats.v2.record import is_retired
from failmap.forms.loading import load_family
from failmap.model.problems import Progress, no_progress
from failmap.model.records import Record

Kind = Literal["vanished", "changed hands", "retired", "added", "changed"]
KINDS: tuple[Kind, ...] = ("vanished", "changed hands", "retired", "added", "changed")
BROKEN: tuple[Kind, ...] = ("vanished", "changed hands")


@dataclass(frozen=True)
class Change:
    """What happened to one or more cases of a family."""

    kind: Kind
    ids: tuple[str, ...]
    family: str  # as the newer site names it, if it is there; empty for a members-only family, or a lost notice
    title: str
    aspects: dict[Aspect, list[str]] = field(default_factory=dict)  # if it changed: how, in any of these cases
    remark: str = ""  # why it was retired, or what had the IDs before


@dataclass(frozen=True)
class SiteDiff:
    changes: list[Change]  # in the order of KINDS
    unchanged: int  # cases
    members_only: int  # cases that were public and are now for members, which `changes` does not name

    @property
    def broken(self) -> list[Change]:
        """The changes after which a published URL no longer gives its case, and does not say why."""
        return [change for change in self.changes if change.kind in BROKEN]


def diff(
    old: str | os.PathLike[str],
    new: str | os.PathLike[str],
    *,
    cases: str | os.PathLike[str] | None = None,
    progress: Progress = no_progress,
) -> SiteDiff:
    """Compare two sites. Nothing is run, and a record is read only if the indexes say that it changed.

    Args:
        old: The earlier site's folder or URL.
        new: The later one's.
        cases: The archive that the later one was built from. Without it, a case that became members-only has vanished.
        progress: Is told how far the work has come.

    Returns:
        The cases that were added, changed, retired or lost, with the variants of a family together.

    Raises:
        FailmapError: A site, or the archive, cannot be read.
    """
    with PublishedSite(old) as old_site, PublishedSite(new) as new_site:
        before, after = old_site.cases(), new_site.cases()
        in_both = before.keys() & after.keys()
        same = {case_id for case_id in in_both if before[case_id][1].digest == after[case_id][1].digest}
        retired_before, retired_after = set(old_site.index().retired), set(new_site.index().retired)
        ids = [case_id for case_id in before | after if case_id not in same]

        def compare(case_id: str) -> Change:
            if case_id not in after:
                return _gone(new_site, before[case_id][0], case_id)
            if case_id not in before:
                return _added(after[case_id][0], case_id, case_id in retired_before)
            return _revised(*map(partial(_listed_record, case_id), (old_site, new_site)))

        changes = []
        for change in (old_site if old_site.remote else new_site).map(compare, ids):
            changes.append(change)
            progress("Comparing cases", len(changes), len(ids))
    for case_id in sorted(retired_before - retired_after - after.keys()):
        changes.append(Change("vanished", (case_id,), "", "", remark="was retired, and its notice is gone"))
    public = changes if cases is None else _without_members_only(changes, cases)
    return SiteDiff(_by_family(public), len(same), len(changes) - len(public))


def _gone(new_site: PublishedSite, family: ListedFamily, case_id: str) -> Change:
    if not (notice := new_site.retirement(case_id)):
        return Change("vanished", (case_id,), family.family, family.title)
    successor = f" (see {notice['see']})" if notice["see"] else ""
    return Change("retired", (case_id,), family.family, family.title, remark=notice["why"] + successor)


def _added(family: ListedFamily, case_id: str, was_retired: bool) -> Change:
    if was_retired:
        return Change("changed hands", (case_id,), family.family, family.title, remark="was retired")
    return Change("added", (case_id,), family.family, family.title)


def _revised(old: Record, new: Record) -> Change:
    named = (new["id"],), new["family"], new["title"]
    if changed_hands(old, new):
        return Change("changed hands", *named, remark=f"was {old['family']}: {old['title']}")
    return Change("changed", *named, aspects=differences(old, new))


def _listed_record(case_id: str, site: PublishedSite) -> Record:
    if is_retired(record := site.record(case_id)):
        message = "this case is retired, but an index still lists it"
        raise Unreadable(ReadFailure.DAMAGED, message, site.address(f"cases/{case_id}/case.json"))
    return record


def _without_members_only(changes: list[Change], cases: str | os.PathLike[str]) -> list[Change]:
    archive = open_archive(cases)
    if not any(change.kind in BROKEN for change in changes):
        return changes
    ids = {retirement.id for retirement in archive.retired if not retirement.public}
    names = set()
    for folder in archive.folders:
        family = load_family(folder, archive.settings)
        if family.access == "members":
            ids.update(variant.id for variant in family.variants)
            names.add(family.name)
    return [
        replace(change, family="", title="") if change.family in names else change
        for change in changes
        if not (change.kind == "vanished" and change.ids[0] in ids)
    ]


def _by_family(changes: Iterable[Change]) -> list[Change]:
    groups: dict[tuple[Kind, str, str], list[Change]] = {}
    for change in changes:
        groups.setdefault((change.kind, change.family, change.remark), []).append(change)
    return sorted(map(_merged, groups.values()), key=lambda change: KINDS.index(change.kind))


def _merged(group: list[Change]) -> Change:
    aspects = {
        aspect: list(dict.fromkeys(words for change in group for words in change.aspects.get(aspect, ())))
        for aspect in ASPECTS
    }
    ids = tuple(case_id for change in group for case_id in change.ids)
    return replace(group[0], ids=ids, aspects={aspect: words for aspect, words in aspects.items() if words})
