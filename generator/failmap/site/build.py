"""The build: run every family, record the evidence, and publish the site."""

import os
import tempfile
import time
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from failmap.archive.archive import Archive, open_archive, require_archive
from failmap.archive.folder import Folder
from failmap.archive.members import Member, load_members
from failmap.archive.rules import normal_base_url
from failmap.dataset.splits import Splits
from failmap.model.problems import FailmapError, Problem, Progress, no_progress
from failmap.model.records import AuditSummary
from failmap.output.hosts import host_warnings
from failmap.output.private import refuse_overlap
from failmap.proof.archive import EvidenceLost, Proven, record_families
from failmap.proof.evidence import fixed_time
from failmap.proof.guarding import guard, record_archive
from failmap.proof.outline import conflicts
from failmap.sandbox.cache import key_of
from failmap.sandbox.needs import MissingTool
from failmap.sandbox.runners import UNCONFINED
from failmap.sandbox.runs import Runs, open_runs
from failmap.sandbox.store import remove_unused
from failmap.site.editor.runtime import find_runtime
from failmap.site.pages.forwarding import Past
from failmap.site.previous import open_previous
from failmap.site.site import SiteContent
from failmap.site.theme.loader import Theme
from failmap.temporary import remove_abandoned


@dataclass(frozen=True)
class BuildResult:
    """What a build published, and what it cost."""

    out: Path
    topics: int
    families: int
    cases: int
    members_only: int  # cases, not counted above
    programs_run: int  # the rest came from the cache
    files: int
    files_written: int
    files_removed: int
    seconds: float
    notices: list[str]
    left_out: tuple[str, ...] = ()  # the families whose tools are missing, or that would publish a secret


def build(
    *,
    cases: str | os.PathLike[str] = "cases",
    out: str | os.PathLike[str] = "site",
    cache: str | os.PathLike[str] = ".failmap",
    base_url: str | None = None,
    previous: str | os.PathLike[str] | None = None,
    jobs: int | None = None,
    audit: bool = False,
    quick_audit: bool = False,
    host_runtime: bool = False,
    skip_missing_tools: bool = False,
    scheduler: str | None = None,
    progress: Progress = no_progress,
) -> BuildResult:
    """Run every family whose outcome is not in the cache, and bring the site up to date.

    Args:
        cases: The archive's folder.
        out: The site's folder. Only files that a build wrote there are replaced or deleted.
        cache: The private cache's folder.
        base_url: The address of the site's home page, in place of the one in `archive.yaml`.
        previous: The folder or URL of what was last published; `out` unless given. Its unchanged cases keep their
            recorded time, its tasks keep their splits, and none of its IDs may pass to another family.
        jobs: How many programs run at once; one for each core unless given.
        audit: Audit every family too, and show the results on its pages.
        quick_audit: Only ask the oracles and mutate the single-file families. `failmap audit` does the rest.
        host_runtime: Publish the editor's Pyodide and CodeMirror with the site, instead of using their CDN.
        skip_missing_tools: Leave out the families whose toolchain is absent. Otherwise that is an error.
        scheduler: The address of a Dask scheduler on which to run the programs.
        progress: Is told how far the work has come.

    Returns:
        The site's counts, and notices for the curator.

    Raises:
        FailmapError: With all of the archive's problems, or the reason that the site cannot be written. The site is
            then as it was.
    """
    refuse_overlap(out, {"the archive": cases, "the cache": cache})
    require_archive(cases)
    remove_abandoned(tempfile.gettempdir())
    with open_runs(cache, jobs, scheduler) as runs, runs.cache.pruning() as unused_since:
        result = Builder(
            runs,
            Path(cases),
            Path(out),
            base_url=base_url,
            jobs=jobs,
            audit=audit or quick_audit,
            quick_audit=quick_audit and not audit,
            host_runtime=host_runtime,
            progress=progress,
            previous=previous,
            skip_missing_tools=skip_missing_tools,
        ).build()
        if unused_since is not None:
            remove_unused(runs.cache.folder, unused_since)
        return result


@dataclass
class Builder:
    """Builds one site again and again, remembering enough of the last build to redo a few families at once.

    Its fields are the arguments of `build`, and `for_author`, which makes a preview that shows drafts, held repairs and
    members-only families in the clear. That must never be written outside the cache.
    """

    runs: Runs
    cases: Path
    out: Path
    base_url: str | None = None
    jobs: int | None = None
    audit: bool = False
    host_runtime: bool = False
    progress: Progress = no_progress
    previous: str | os.PathLike[str] | None = None
    skip_missing_tools: bool = False
    for_author: bool = False
    quick_audit: bool = False
    last: SiteContent | None = field(default=None, init=False)  # what the folder holds

    def build(self) -> BuildResult:
        try:
            return self._build()
        except EvidenceLost:
            return self._build()

    def refresh(self, paths: Iterable[str]) -> bool:
        """Republish only the families that hold these files, ahead of the next `build`, which does the rest.

        Returns:
            False, having written nothing, if the edit affects other families or breaks one.
        """
        if self.last is None or self.audit:
            return False
        places = {str(folder) for path in paths for folder in Path(path).parents}
        content = self.last
        old = {each.family.name: each for each in content.proven if each.folder.path in places}
        folders = [each.folder for each in old.values()]
        new, problems = record_families(content.archive, folders, self.runs, drafts=self.for_author)
        if problems or not new or any(_place(each) != _place(old[each.family.name]) for each in new):
            return False
        fresh = {each.family.name: each for each in new}
        proven = [fresh.get(each.family.name, each) for each in content.proven]
        if conflicts([(each.folder, each.outline) for each in proven], content.archive.retired):
            return False
        guarded = guard(proven, self.runs.cache)
        if guarded.problems or [each.key for each in guarded.proven] != [each.key for each in proven]:
            return False
        self.last = replace(content, proven=proven)
        self.last.publish_only(set(fresh), self.out)
        return True

    @property
    def _is_preview(self) -> bool:
        """What is built inside the cache is never published, so it has no history."""
        return self.out.resolve().is_relative_to(self.runs.cache.folder.resolve())

    def _build(self) -> BuildResult:
        started, executed, cache = time.monotonic(), self.runs.executed, self.runs.cache
        archive, members = self._open()
        left_out: dict[str, str] = {}

        def leave_out(folder: Folder, error: MissingTool) -> None:
            left_out[folder.name] = error.problems[0].message

        on_missing_tool = leave_out if self.skip_missing_tools else None
        guarded = record_archive(
            archive, self.runs, self.progress, drafts=self.for_author, on_missing_tool=on_missing_tool
        )
        proven = guarded.proven
        audits, audit_notices = self._audit(proven) if self.audit else ({}, [])
        proven, splits, past, notices = self._continue(archive, proven, left_out | guarded.held_back)
        notices += [*guarded.held_back.values(), *guarded.notices]
        for reason in sorted(set(left_out.values())):
            names = sorted(name for name, own in left_out.items() if own == reason)
            notices.append(f"Left out, because {reason.rstrip('.')}: {', '.join(names)}.")
        content = SiteContent(
            archive=archive,
            proven=proven,
            audits=audits,
            theme=Theme(self.cases / "_theme"),
            runtime=find_runtime(cache.folder, self.host_runtime),
            cache=cache,
            positions=splits.positions,
            past=past,
            for_author=self.for_author,
        )
        written = content.publish(self.out, self.jobs, self.progress)
        self.last, public = content, content.public
        if not self._is_preview:
            cache.remember_published(self.cases, (variant.id for each in proven for variant in each.family.variants))
            notices += [*splits.notices(), *splits.remember()]
        notices += [] if self.runs.runner.interpreter.confined else [UNCONFINED]
        notices += ["The cache was damaged, and has been rebuilt."] if cache.rebuilt else []
        notices += [*audit_notices, *_notices(content, members), *host_warnings(written.sizes)]
        return BuildResult(
            out=self.out,
            topics=len(public.topics),
            families=len(public.families),
            cases=sum(len(family.ids) for family in public.families),
            members_only=sum(len(each.digests) for each in proven if each.family.access == "members"),
            programs_run=self.runs.executed - executed,
            files=len(written.sizes),
            files_written=written.changed,
            files_removed=written.removed,
            seconds=time.monotonic() - started,
            notices=notices,
            left_out=tuple(sorted(left_out | guarded.held_back)),
        )

    def _open(self) -> tuple[Archive, list[Member]]:
        archive = open_archive(self.cases, self.runs.cache.folder)
        try:
            base_url = normal_base_url(self.base_url) if self.base_url else archive.settings.base_url
        except ValueError as error:
            raise FailmapError(Problem(str(error), "Give the address of the site's home page.")) from None
        archive = replace(archive, settings=replace(archive.settings, base_url=base_url))
        try:
            return archive, load_members(archive.path)
        except FailmapError as error:
            return replace(archive, problems=archive.problems + error.problems), []

    def _audit(self, proven: list[Proven]) -> tuple[dict[str, AuditSummary], list[str]]:
        """Each family's summary, and notices. Raises FailmapError with what the audit finds wrong."""
        from failmap.auditing.audit import audit_families, missing_packages  # slow to import, with all of grading

        audits = audit_families(proven, self.runs, self.progress, quick=self.quick_audit)
        if problems := [problem for audit in audits for problem in audit.problems]:
            raise FailmapError(*problems)
        return {audit.family: audit.summary() for audit in audits}, list(missing_packages(audits))

    def _continue(
        self, archive: Archive, proven: list[Proven], left_out: Collection[str]
    ) -> tuple[list[Proven], Splits, Past, list[str]]:
        """Follow the previous site. Returns the families with their published times, and notices about its IDs."""
        cache = self.runs.cache
        if self._is_preview:
            return proven, Splits(archive, proven, cache, {}), Past(), []
        location = self.previous or self.out
        withdrawn_key = key_of("withdrawn", os.path.realpath(self.out))
        with open_previous(location, strict=bool(self.previous)) as previous:
            # The site lists its withdrawn IDs only for builds that name it, and that may have no cache to go by.
            lists_withdrawn = self.previous or previous.withdrawn
            if previous.paths and not self.previous:
                remembered = cache.load(withdrawn_key, dict[str, str]) or {}
                previous = replace(previous, withdrawn=remembered | previous.withdrawn)
            cache.remember_published(self.cases, [*previous.cases, *previous.retired, *previous.withdrawn])
            previous.refuse_reassigned_ids(proven, cache)
            withdrawn = previous.withdrawn_after(proven, archive, left_out)
            cache.store(withdrawn_key, withdrawn)
            notices = list(previous.notices(proven, archive, withdrawn))
            if self.previous and not previous.paths:
                notices.append(f"There is no site at {location} yet, so every case counts as new.")
            # A build with a fixed time is meant to be reproducible, so it takes times only from a site that is named.
            if self.previous or fixed_time() is None:
                proven = previous.keep_times(proven)
        splits = Splits(archive, proven, cache, previous.placements, trust_earlier=bool(self.previous))
        # Until the curator keeps history in one of these ways, a site equals a fresh build, with no trace of the past.
        keeps_history = self.previous or archive.retired or any(topic.formerly for topic in archive.topics.values())
        past = previous.past(proven) if keeps_history else Past()
        return proven, splits, replace(past, withdrawn=withdrawn if lists_withdrawn else None), notices


def _place(proven: Proven) -> object:
    """What decides which files a family has, and what other families may say of it."""
    return proven.family.access, proven.family.evaluation_group, proven.family.variants


def _notices(content: SiteContent, members: list[Member]) -> Iterator[str]:
    settings = content.archive.settings
    yield from content.archive.notices
    if settings.featured and settings.featured not in content.public.split_groups:
        yield f'"{settings.featured}" is no public family, so the home page features another.'
    if not members and not content.for_author and any(each.family.access != "open" for each in content.proven):
        yield "There are no members, so held content is left out and nothing is sealed. `failmap invite NAME` adds one."
    if not settings.contact and any(each.family.access != "open" for each in content.proven):
        yield "Visitors to held content cannot learn how to ask for access. Set contact in archive.yaml to tell them."
    if not settings.base_url:
        yield "The sitemap and the feed are left out. They need --base-url, or base_url in archive.yaml."
    yield content.runtime.notice
