"""Which files a site has. It asks each publisher for its own, and hands them to the writer."""

import itertools
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from failmap.archive.archive import Archive
from failmap.archive.members import load_members
from failmap.catalog.assembling import catalog, derived_key, related_families
from failmap.catalog.views import Catalog, Site
from failmap.dataset.files import ROWS
from failmap.formats.sites.reader import FILE_LIST
from failmap.forms.registry import FORMS
from failmap.model.private import MARK
from failmap.model.problems import Progress, no_progress
from failmap.model.records import AuditSummary
from failmap.output.ownership import file_list
from failmap.output.private import MemberContent
from failmap.output.unit import Unit, file_unit
from failmap.output.writer import SiteWriter, Written
from failmap.proof.archive import Proven
from failmap.proof.redaction import public_audit
from failmap.sandbox.cache import Cache, code_version
from failmap.sandbox.pool import WorkerPool
from failmap.site.editor.projects import pytest_unit
from failmap.site.editor.runtime import Runtime
from failmap.site.family import FamilyTask, batches, publish_batch
from failmap.site.members.pages import index_unit, sign_in_unit
from failmap.site.pages.api import api_units
from failmap.site.pages.dataset import dataset_units
from failmap.site.pages.forwarding import Past, forwarding_units
from failmap.site.pages.listings import listing_units
from failmap.site.pages.retired import retired_units
from failmap.site.search.documents import CODE_TEXT
from failmap.site.search.index import search_unit
from failmap.site.theme.loader import Theme

if TYPE_CHECKING:
    from failmap.site.members.sealing import ContentKey

FEW_FAMILIES = 40  # fewer are published sooner than worker processes start


@dataclass(frozen=True)
class SiteContent:
    """A proven archive, with everything else that decides what its site looks like."""

    archive: Archive
    proven: list[Proven]
    audits: dict[str, AuditSummary]
    theme: Theme
    runtime: Runtime
    cache: Cache
    positions: dict[str, float]  # of each family among the dataset's splits
    past: Past
    for_author: bool = False  # the preview's: member content is shown in the clear

    @cached_property
    def site(self) -> Site:
        return Site(self.archive.settings, self.runtime.url, self.archive.pages, self.runtime.libraries)

    @cached_property
    def public(self) -> Catalog:
        return catalog(self.archive, self.proven, self.cache, self.site)

    @cached_property
    def _everything(self) -> Catalog:
        return catalog(self.archive, self.proven, self.cache, self.site, members=True)

    @property
    def shown(self) -> Catalog:
        """What the lists and the search index have."""
        return self._everything if self.for_author else self.public

    def publish(self, out: Path, jobs: int | None, progress: Progress) -> Written:
        """Bring the whole folder up to date. If this raises FailmapError, the folder is as it was."""
        with self._writer(out) as writer:
            key, wrapped = self._content_key()
            self._add_families(writer, self._family_tasks(writer, self.proven, key, progress), jobs)
            progress("Publishing lists, the dataset and the search index", 0, 0)
            for unit in self._units(writer, key, wrapped):
                writer.add(unit)
            present = {path for path in writer.paths if not path.startswith("cases/")}
            for unit in forwarding_units(self.theme, self.shown, present, self.past):
                writer.add(unit)
            writer.add(file_unit(FILE_LIST, file_list(writer.paths)))
            return writer.commit(public=None if self.for_author else self._member_content())

    def publish_only(self, names: set[str], out: Path) -> None:
        """Bring the named families' own files up to date, and leave the rest of the site as it is."""
        with self._writer(out) as writer:
            chosen = [each for each in self.proven if each.family.name in names]
            self._add_families(writer, self._family_tasks(writer, chosen, self._content_key()[0], no_progress), jobs=1)
            writer.commit(whole=False)

    def _writer(self, out: Path) -> SiteWriter:
        return SiteWriter(out, self.cache, (code_version(), self.theme.fingerprint, self.site, self.for_author))

    def _content_key(self) -> tuple["ContentKey | None", list[str]]:
        from failmap.site.members.sealing import content_key

        # Read now, under the writer's lock, so that a long build cannot hand the key to someone revoked meanwhile.
        members = load_members(self.archive.path)
        # Asked for even with no members, so that revoking the last one also retires the key.
        key, wrapped = content_key(self.cache, self.archive.path, [member.key for member in members])
        return (key if wrapped else None), wrapped

    def _add_families(self, writer: SiteWriter, tasks: Iterator[FamilyTask], jobs: int | None) -> None:
        with closing(WorkerPool(jobs)) as pool:
            first = list(itertools.islice(tasks, FEW_FAMILIES))
            spread = pool.map if len(first) == FEW_FAMILIES and pool.size > 1 else map
            work = batches(self.site, writer.stage, self.theme, itertools.chain(first, tasks))
            for done in itertools.chain.from_iterable(spread(publish_batch, work)):
                writer.accept(done.key, done.staged)
                for key, value in done.derived.items():
                    self.cache.put(key, value)

    def _family_tasks(
        self, writer: SiteWriter, proven: list[Proven], content_key: "ContentKey | None", progress: Progress
    ) -> Iterator[FamilyTask]:
        """The families whose files are not already as they should be."""
        among_shown = related_families(self.shown)
        among_members = related_families(self._everything) if content_key else among_shown
        for done, each in enumerate(proven):
            family, audit = each.family, self.audits.get(each.family.name)
            copies: list[ContentKey | None] = []  # the key of each; None for the one in the clear
            if family.access != "members" or self.for_author:
                copies.append(None)
            if family.access != "open" and content_key:
                copies.append(content_key)
            for sealing in copies:
                public = family.access == "open" or not (sealing or self.for_author)
                related = (among_members if family.access == "members" else among_shown)(family.name)
                shown_audit = public_audit(family, audit) if audit and public else audit
                key = writer.key(family.name, (each.key, each.recorded, related, shown_audit, sealing))
                if not writer.keep(key):
                    progress("Publishing families", done, len(proven))
                    yield FamilyTask(
                        key=key,
                        evidence=each.packed_evidence(self.cache, public=public),
                        recorded=each.recorded if public else None,
                        rows_key=derived_key(ROWS, each.key) if public else None,
                        search_key=derived_key(CODE_TEXT, each.key) if public else None,
                        topic=each.folder.topic,
                        related=related,
                        audit=shown_audit,
                        content_key=sealing,
                    )

    def _units(self, writer: SiteWriter, key: "ContentKey | None", wrapped: list[str]) -> Iterator[Unit]:
        if not writer.stage.existing(".nojekyll"):  # or GitHub Pages drops names that start with an underscore
            yield file_unit(".nojekyll", b"")
        if self.for_author:
            yield file_unit("PRIVATE.txt", f"{MARK}\n".encode())
        yield self.theme.static_unit()
        if self.runtime.unit:
            yield self.runtime.unit
        if any(FORMS[each.form].has_trees and each.language == "python" for each in self._everything.families):
            yield pytest_unit()
        yield sign_in_unit(self.theme, self.site, wrapped)
        if key:
            yield index_unit(self._everything, key, writer.stage)
        retired = self.archive.retired
        retired_ids = [retirement.id for retirement in retired if retirement.public]
        yield search_unit(self.shown, retired_ids)
        yield from api_units(self.shown, retired_ids, self.past.withdrawn)
        yield from retired_units(self.theme, self.shown, retired)
        yield from listing_units(self.theme, self.shown)
        yield from dataset_units(self.theme, self.public, self.positions)

    def _member_content(self) -> MemberContent:
        secret = [each.family for each in self.proven if each.family.access == "members"]
        return MemberContent(
            families=frozenset(family.name for family in secret),
            ids=frozenset(variant.id for family in secret for variant in family.variants),
            held=frozenset(each.family.name for each in self.proven if each.family.access == "held-repair"),
            folders=(self.archive.path.resolve(), self.cache.folder.resolve()),
        )
