"""What was last published, and what a build takes from it.

A case that has not changed keeps what was recorded of its runs, so its files and the feed's dates stay as they are even
with an empty cache. An ID that has vanished or changed hands is reported.
"""

import contextlib
import os
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

import msgspec

from failmap.comparing.revisions import changed_hands
from failmap.formats.sites.files import ReadFailure, Unreadable
from failmap.formats.sites.reader import INDEX, ListedCase, ListedFamily, ListedRun, PublishedSite
from failmap.formats.v2.record import is_retired
from failmap.model.problems import FailmapError, Problem
from failmap.model.records import Recorded
from failmap.proof.archive import Proven
from failmap.proof.cases import cases_of
from failmap.sandbox.cache import Cache
from failmap.site.pages.forwarding import Past
from failmap.site.pages.listings import list_folders

NAMED_IDS = 12  # in one notice


@dataclass(frozen=True)
class Previous:
    """The previous site, as its indexes describe it. It is empty if there was none."""

    site: PublishedSite = field(default_factory=lambda: PublishedSite(""))
    cases: dict[str, tuple[ListedFamily, ListedCase]] = field(default_factory=dict)  # by ID
    retired: frozenset[str] = frozenset()
    paths: frozenset[str] = frozenset()  # of its files, other than the cases'

    def keep_times(self, proven: list[Proven]) -> list[Proven]:
        """The families, with each unchanged case's `recorded` as it was published."""
        unchanged = [
            self.cases[variant.id][1]
            for each in proven
            for variant, digest in zip(each.family.variants, each.digests, strict=True)
            if variant.id in self.cases and self.cases[variant.id][1].digest == digest
        ]
        runs = {case.id: case.recorded for case in unchanged}
        unlisted = [case for case in unchanged if not case.recorded]
        runs.update(zip((case.id for case in unlisted), self.site.map(self._runs_in_record, unlisted), strict=True))

        def kept(each: Proven) -> Proven:
            pairs = zip(each.family.variants, each.recorded, strict=True)
            recorded = tuple(_with_runs(own, runs.get(variant.id)) for variant, own in pairs)
            return replace(each, recorded=recorded, recorded_at=max(own["at"] for own in recorded))

        return list(map(kept, proven))

    def past(self, proven: list[Proven]) -> Past:
        """Its URLs, for `forwarding` to answer."""
        hidden = {
            folder
            for family in self._now_members_only(proven).values()
            for folder in list_folders(family.family.partition("/")[0], family.tags, family.language)
        }
        return Past(self.paths, hidden)

    def _now_members_only(self, proven: list[Proven]) -> dict[str, ListedFamily]:
        """The public IDs that have become members-only, each with its family as it was."""
        ids = (variant.id for each in proven if each.family.access == "members" for variant in each.family.variants)
        return {case_id: self.cases[case_id][0] for case_id in ids if case_id in self.cases}

    def notices(
        self, proven: list[Proven], cache: Cache, retired: Collection[str], left_out: Collection[str]
    ) -> Iterator[str]:
        """What has become of the published IDs. No family is named, since a build's log is often public.

        Args:
            proven: The families of this build.
            cache: Holds their evidence.
            retired: The IDs that are retired now.
            left_out: The names of the families that this build was told to pass over.
        """
        owners = {variant.id: each for each in proven for variant in each.family.variants}
        expected = {case_id for case_id, (past, _) in self.cases.items() if past.family not in left_out} | self.retired
        if dropped := expected - owners.keys() - set(retired):
            yield (
                f"These IDs were published, and their URLs now lead nowhere: {_list_ids(dropped)}. "
                "Restore the families and `failmap retire` them, to leave a notice at each."
            )
        reassigned = set(self.retired & owners.keys())
        verdicts: dict[tuple[str, str], bool] = {}  # so that it costs one request for each family
        for case_id in self.cases.keys() & owners.keys():
            past, owner = self.cases[case_id][0], owners[case_id]
            if (pair := (past.family, owner.family.name)) not in verdicts:
                verdicts[pair] = self._changed_hands(case_id, past, owner, cache)
            if verdicts[pair]:
                reassigned.add(case_id)
        if reassigned:
            yield (
                f"These IDs were published for one family, and are now reassigned to another: {_list_ids(reassigned)}. "
                "Give the newer family IDs of its own."
            )
        if hidden := len(self._now_members_only(proven)):
            yield f"Public cases that are now for members only, and so have left the site: {hidden:,}."

    def _changed_hands(self, case_id: str, past: ListedFamily, owner: Proven, cache: Cache) -> bool:
        family = owner.family
        moved = past.title == family.title and past.family.rpartition("/")[2] == family.name.rpartition("/")[2]
        if past.family == family.name or moved:
            return False
        try:
            old = self.site.record(case_id)
        except FailmapError:
            return past.title != family.title
        return is_retired(old) or changed_hands(old, cases_of(owner.evidence(cache))[0].record)

    def _runs_in_record(self, listed: ListedCase) -> ListedRun | None:
        try:
            record = self.site.json(f"cases/{listed.id}/case.json", ListedCase)
        except Unreadable as error:
            if error.reason is ReadFailure.UNREACHABLE and self.site.remote:
                raise
            return None
        return record.recorded if record.digest == listed.digest else None


@contextlib.contextmanager
def open_previous(location: str | os.PathLike[str], *, strict: bool) -> Iterator[Previous]:
    """Read a site's indexes, at the cost of one request for each topic.

    Args:
        location: The site's folder or URL. There need not be a site there yet.
        strict: A site that is there but cannot be read is an error. Otherwise it counts as none, which suits the output
            folder, since the build is about to mend that.
    """
    with PublishedSite(location) as site:
        try:
            previous = _read(site)
        except Unreadable as error:
            if strict:
                [problem] = error.problems
                hint = "Try again, or build without --previous, which records every case afresh."
                raise FailmapError(Problem(f"the previous site: {problem.message}", hint, problem.path)) from None
            previous = Previous(site)
        yield previous


def _read(site: PublishedSite) -> Previous:
    try:
        index = site.index()
    except Unreadable as error:
        if error.reason is ReadFailure.MISSING:
            return Previous(site)
        raise
    return Previous(site, site.cases(), frozenset(index.retired), frozenset({INDEX, *site.file_list()}))


def _with_runs(recorded: Recorded, runs: ListedRun | None) -> Recorded:
    if runs is None:
        return recorded
    kept: Recorded = msgspec.to_builtins(runs)
    if "alone" in recorded:
        kept["alone"] = recorded["alone"]
    if "varies" in recorded:
        kept["varies"] = recorded["varies"]
    return recorded if kept == recorded else kept


def _list_ids(ids: Collection[str]) -> str:
    ordered = sorted(ids, key=lambda case_id: (len(case_id), case_id))
    more = f" and {len(ordered) - NAMED_IDS:,} more" if ordered[NAMED_IDS:] else ""
    return ", ".join(ordered[:NAMED_IDS]) + more
