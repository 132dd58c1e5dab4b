"""What was last published, and what a build takes from it.

An unchanged case keeps its recorded time, so its files and the feed's dates stay as they are even with an empty cache.
Every task keeps its split, and no published ID passes to another family.
"""

import contextlib
import os
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

import msgspec

from failmap.archive.archive import Archive
from failmap.comparing.revisions import changed_hands
from failmap.formats.sites.files import ReadFailure, Unreadable, raise_if_unreachable
from failmap.formats.sites.placements import Placement, read_placements
from failmap.formats.sites.reader import INDEX, ListedCase, ListedFamily, ListedRun, ListedTopic, PublishedSite
from failmap.formats.v2.record import is_retired
from failmap.model.problems import FailmapError, Problem
from failmap.model.records import Recorded, sha256
from failmap.model.text import name_some
from failmap.proof.archive import Proven
from failmap.proof.cases import cases_of
from failmap.sandbox.cache import Cache
from failmap.site.pages.forwarding import Past
from failmap.site.pages.listings import list_folders


@dataclass(frozen=True)
class Previous:
    """The previous site, as its indexes describe it. It is empty if there was none."""

    site: PublishedSite
    cases: dict[str, tuple[ListedFamily, ListedCase]] = field(default_factory=dict)  # by ID
    retired: frozenset[str] = frozenset()
    withdrawn: dict[str, str] = field(default_factory=dict)  # as in `SiteIndex`
    paths: frozenset[str] = frozenset()  # of its files, other than the cases'
    placements: dict[str, Placement] = field(default_factory=dict)

    def refuse_reassigned_ids(self, proven: list[Proven], cache: Cache) -> None:
        """Raise FailmapError if a family has an ID that was published for another."""
        hint = (
            "Give it IDs of its own with `failmap renumber FAMILY`. If it is the same family, publish it once under "
            "its old name or with its old failure. If this site was never deployed, delete it."
        )
        problems = []
        for each in proven:
            if ids := self._reassigned_ids(each, cache):
                # A build's log is often public.
                name = "a members-only family" if each.family.access == "members" else each.family.name
                message = f"{name} has IDs that were published for another family, or retired: {name_some(ids)}"
                problems.append(Problem(message, hint, self.site.root))
        if problems:
            raise FailmapError(*problems)

    def withdrawn_after(self, proven: list[Proven], archive: Archive, left_out: Collection[str]) -> dict[str, str]:
        """Return the IDs that once had a public case and have none now, each with the hash of its family's name.

        `left_out` names the families that this build was told to skip. They do not count, and nor does member content.
        """
        withdrawn = dict.fromkeys(self.retired - {retirement.id for retirement in archive.retired}, "") | self.withdrawn
        for case_id, (family, _) in self.cases.items():
            if family.family not in left_out:
                withdrawn[case_id] = _name_hash(family.family)
        in_use = {variant.id for each in proven for variant in each.family.variants}
        secret = {retirement.id for retirement in archive.retired if not retirement.public}
        return {case_id: withdrawn[case_id] for case_id in sorted(withdrawn.keys() - in_use - secret)}

    def notices(self, proven: list[Proven], archive: Archive, withdrawn: Collection[str]) -> Iterator[str]:
        """Say which published cases have left the site with this build."""
        now_retired = {retirement.id for retirement in archive.retired}
        if dropped := sorted((self.cases.keys() | self.retired).intersection(withdrawn) - now_retired):
            yield (
                f"These IDs were published, and their URLs now lead nowhere: {name_some(dropped)}. "
                "Restore the families and `failmap retire` them, to leave a notice at each."
            )
        if hidden := len(self._now_members_only(proven)):
            yield f"Public cases that are now for members only, and so have left the site: {hidden:,}."

    def keep_times(self, proven: list[Proven]) -> list[Proven]:
        """Return the families, with each unchanged case's `recorded` as it was published."""
        unchanged = [
            self.cases[variant.id][1]
            for each in proven
            for variant, digest in zip(each.family.variants, each.digests, strict=True)
            if variant.id in self.cases and self.cases[variant.id][1].digest == digest
        ]
        runs = {case.id: case.recorded for case in unchanged}
        unlisted = [case for case in unchanged if not case.recorded]
        runs.update(zip((case.id for case in unlisted), self.site.map(self._run_in_record, unlisted), strict=True))

        def kept(each: Proven) -> Proven:
            pairs = zip(each.family.variants, each.recorded, strict=True)
            recorded = tuple(_with_run(own, runs.get(variant.id)) for variant, own in pairs)
            return replace(each, recorded=recorded, recorded_at=max(own["at"] for own in recorded))

        return list(map(kept, proven))

    def past(self, proven: list[Proven]) -> Past:
        """Return the site's URLs, for `forwarding` to answer."""
        hidden = {
            folder
            for family in self._now_members_only(proven).values()
            for folder in list_folders(family.family.partition("/")[0], family.tags, family.language)
        }
        return Past(self.paths, hidden)

    def _now_members_only(self, proven: list[Proven]) -> dict[str, ListedFamily]:
        """Return the public IDs that have become members-only, each with its family as it was."""
        ids = (variant.id for each in proven if each.family.access == "members" for variant in each.family.variants)
        return {case_id: self.cases[case_id][0] for case_id in ids if case_id in self.cases}

    def _reassigned_ids(self, owner: Proven, cache: Cache) -> list[str]:
        found = []
        is_other: dict[str, bool] = {}  # by a published family's name, so that each costs one request
        for case_id in (variant.id for variant in owner.family.variants):
            if case_id in self.cases:
                past = self.cases[case_id][0]
                if past.family not in is_other:
                    is_other[past.family] = self._changed_hands(case_id, past, owner, cache)
                if is_other[past.family]:
                    found.append(case_id)
            elif self.withdrawn.get(case_id) != _name_hash(owner.family.name) and (
                case_id in self.withdrawn or case_id in self.retired
            ):
                found.append(case_id)
        return found

    def _changed_hands(self, case_id: str, past: ListedFamily, owner: Proven, cache: Cache) -> bool:
        family = owner.family
        moved = past.title == family.title and past.family.rpartition("/")[2] == family.name.rpartition("/")[2]
        if past.family == family.name or moved:
            return False
        try:
            old = self.site.record(case_id)
        except FailmapError as error:
            raise_if_unreachable(error)
            return past.title != family.title
        return is_retired(old) or changed_hands(old, cases_of(owner.evidence(cache))[0].record)

    def _run_in_record(self, listed: ListedCase) -> ListedRun | None:
        try:
            record = self.site.json(f"cases/{listed.id}/case.json", ListedCase)
        except Unreadable as error:
            raise_if_unreachable(error)
            return None
        return record.recorded if record.digest == listed.digest else None


@contextlib.contextmanager
def open_previous(location: str | os.PathLike[str], *, strict: bool) -> Iterator[Previous]:
    """Read a site's indexes, at the cost of one request for each topic.

    Args:
        location: The site's folder or URL. There need not be a site there yet.
        strict: A damaged site is an error. Otherwise all that is whole is read, which suits the output folder, since
            the build is about to repair the rest.
    """

    @contextlib.contextmanager
    def reading() -> Iterator[None]:
        try:
            yield
        except Unreadable as error:
            if strict or error.reason is ReadFailure.TOO_NEW:
                [problem] = error.problems
                raise FailmapError(replace(problem, message=f"the previous site: {problem.message}")) from None

    def families_of(topic: ListedTopic) -> list[ListedFamily]:
        with reading():
            return site.families_of(topic)
        return []

    with PublishedSite(location) as site:
        previous = Previous(site)
        with reading():
            if site.exists():
                index = site.index()
                families = (family for listed in site.map(families_of, index.topics) for family in listed)
                cases = {case.id: (family, case) for family in families for case in family.cases}
                previous = Previous(site, cases, frozenset(index.retired), index.withdrawn, frozenset({INDEX}))
                previous = replace(previous, paths=previous.paths | site.file_list())
        if previous.paths or not site.remote:
            with reading():
                previous = replace(previous, placements=read_placements(site, "dataset/"))
        yield previous


def _with_run(recorded: Recorded, run: ListedRun | None) -> Recorded:
    """Take the time and the versions together, since one without the other would be a false claim."""
    if run is None:
        return recorded
    kept: Recorded = msgspec.to_builtins(run)
    if "alone" in recorded:
        kept["alone"] = recorded["alone"]
    if "varies" in recorded:
        kept["varies"] = recorded["varies"]
    return recorded if kept == recorded else kept


def _name_hash(family_name: str) -> str:
    return sha256(family_name)[:16]
