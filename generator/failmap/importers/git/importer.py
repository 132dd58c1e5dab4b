"""`failmap import git`: from fix commits to proven families."""

import datetime
import os
import re
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field, replace
from pathlib import Path

from failmap.archive.archive import Archive, open_archive
from failmap.archive.repositories import ListedRepository
from failmap.archive.writing import archive_lock
from failmap.curating.folders import topic_folder, usable_name
from failmap.curating.ids import free_blocks
from failmap.importers.git.choosing import Choice, choose, named_fix
from failmap.importers.git.converting import Converted, Converter
from failmap.importers.git.discovery import Overrides
from failmap.importers.git.existing import PresentFixes
from failmap.importers.git.fixes import Fix, LeftOut
from failmap.importers.git.origin import Origin, listed_as
from failmap.importers.git.writing import list_repository, write_afresh, write_new
from failmap.model.problems import FailmapError, Problem, Progress, no_progress
from failmap.model.text import count_of
from failmap.sandbox.pool import cores
from failmap.sandbox.runners import require_confinement
from failmap.sandbox.runs import open_runs
from failmap.trees.git import Repository, find_repository

SHARING_DAYS = 90  # for so long after one fix, later ones first try the packages of its day


@dataclass(frozen=True)
class ImportedFix:
    commit: str
    family: str
    attempts: tuple[str, ...] = ()  # commits


@dataclass(frozen=True)
class OmittedFix:
    commit: str
    subject: str
    reason: str


@dataclass(frozen=True)
class ListedCommit:
    """A commit that an import would try or pass over."""

    commit: str
    date: str
    subject: str
    tried: bool
    reason: str


@dataclass
class GitImport:
    imported: list[ImportedFix] = field(default_factory=list)
    kept: list[ImportedFix] = field(default_factory=list)  # here already, and untouched
    omitted: list[OmittedFix] = field(default_factory=list)  # tried, but not proven
    listed: list[ListedCommit] = field(default_factory=list)  # every commit that was looked at
    notices: list[str] = field(default_factory=list)
    confined: bool = True

    @property
    def commits(self) -> int:
        return len(self.listed)


def import_git(
    repository: str | os.PathLike[str],
    commit: str | None = None,
    *,
    attempts: str | Iterable[str] = (),
    since: str | datetime.date | None = None,
    until: str | datetime.date | None = None,
    list_only: bool = False,
    afresh: bool = False,
    causes: bool = True,
    requires: str | Iterable[str] = (),
    python: str | None = None,
    setup: str | None = None,
    command: str | None = None,
    topic: str | None = None,
    cases: str | os.PathLike[str] = "cases",
    cache: str | os.PathLike[str] = ".failmap",
    jobs: int | None = None,
    unconfined: bool = False,
    progress: Progress = no_progress,
) -> GitImport:
    """Add a family for one fix, or for each fix of a period. A family is written only once it is proven.

    Args:
        repository: A local clone, or a folder in one to take only that folder's fixes. Nothing in it is changed.
        commit: The fix. Give this or `since`.
        attempts: Earlier commits that tried to fix the same bug. The failure is then the parent of the first.
        since: The first day whose commits are looked at, as `YYYY-MM-DD`.
        until: The last such day.
        list_only: Say which commits would be tried, and why. Nothing is run or written.
        afresh: Import again the fixes that the archive has, keeping their IDs and prose.
        causes: Search for the commit that brought each bug in, and for the hunks that fix it.
        requires: Packages that the tests need and the repository does not declare.
        python: The version of Python to use, such as "3.9". This and the next two are kept for later imports.
        setup: A shell line to run before the tests, in place of the project's own build step.
        command: A shell line that runs the tests, and reports in JUnit XML or TAP.
        topic: Where the families go; the repository's name, or the folder's, unless given.
        cases: The archive, which is started if there is none.
        cache: The private cache.
        jobs: How many test runs at once; one for each core unless given.
        unconfined: Go on where the system cannot confine the repository's code.
        progress: Is told how many commits are done, what is being done, and about how long is left.

    Returns:
        The families that were added, those that were here already, and why each other commit was left out.

    Raises:
        FailmapError: If the repository, a commit, a date or the topic is wrong.
    """
    source, folder = find_repository(repository)
    if (commit is None) == (since is None) or (since and attempts) or (until and commit):
        raise FailmapError(Problem("name either a commit, with any attempts, or a date with --since"))
    if python and not re.fullmatch(r"3\.\d+(\.\d+)?", python):
        raise FailmapError(Problem(f'"{python}" is not a version of Python', "Write it as 3.9."))
    if commit is not None:
        choices = [Choice(named_fix(_fix(source, commit)), True, "it was asked for")]
    else:
        choices = choose(source, folder, _day(since), _day(until or datetime.date.max))
    given = _oldest_first([_fix(source, name) for name in _several(attempts)], choices[0].fix) if commit else []
    choices = [_within(choice, folder) for choice in choices]
    result = GitImport(listed=list(map(_listed, choices)), notices=list(_notices(source)))
    if commit and not choices[0].tried:
        result.omitted.append(OmittedFix(choices[0].fix.commit.hash, choices[0].fix.title, choices[0].reason))
    fixes = [choice.fix for choice in choices if choice.tried]
    if list_only or not fixes:
        return result
    if not os.path.lexists(cases):
        os.makedirs(cases)
    with archive_lock(Path(cases)), open_runs(cache, jobs) as runs:
        require_confinement(runs.runner, unconfined)
        result.confined = runs.runner.interpreter.confined
        archive = open_archive(cases, cache)
        listed = listed_as(source, archive)
        chosen = {"python": python and ".".join(python.split(".")[:2]), "setup": setup, "command": command}
        listed = replace(listed, **{key: value or None for key, value in chosen.items() if value is not None})  # type: ignore[arg-type]
        overrides = Overrides(_several(requires), listed.python, listed.setup, listed.command)
        # Families are proven from the clone that was named, whatever the archive's entry says.
        at_hand = replace(archive, repositories={listed.name: replace(listed, clone=source.path)})
        converter = Converter(at_hand, Origin(listed.name, listed.url), overrides, runs, commit is not None, causes)
        place = topic_folder(archive, topic or usable_name(folder.rpartition("/")[2] or listed.name, "imported"))
        present, numbers = PresentFixes(archive, listed.name), free_blocks(archive, cache)
        new = []
        for fix in fixes:
            if (old := present.find(fix)) and not (afresh and old.folder):
                result.kept.append(ImportedFix(fix.commit.hash, old.name))
            else:
                new.append(fix)
        if result.kept:
            archive = _with_entry(archive, listed)
        for fix, family in _converting(converter, new, given, _shared_dates(fixes), jobs or cores(), progress):
            old = present.find(fix)
            if isinstance(family, OmittedFix):
                result.omitted.append(family)
            elif old and not old.folder:  # the history has the same change twice
                result.kept.append(ImportedFix(fix.commit.hash, old.name))
            else:
                archive = _with_entry(archive, listed)
                if old and old.folder:
                    write_afresh(old.folder, family)
                present.add(fix, name := old.name if old else write_new(archive, place, fix, family, numbers))
                result.imported.append(ImportedFix(fix.commit.hash, name, family.attempts))
    return result


def _with_entry(archive: Archive, listed: ListedRepository) -> Archive:
    list_repository(archive, listed)
    return replace(archive, repositories=archive.repositories | {listed.name: listed})


def _converting(
    converter: Converter,
    fixes: list[Fix],
    attempts: list[Fix],
    shared_dates: dict[Fix, str],
    together: int,
    progress: Progress,
) -> Iterator[tuple[Fix, Converted | OmittedFix]]:
    """Each fix with its family, in order. Some are worked on at once, so that one installs while another runs."""
    steps: dict[Fix, str] = {}
    started = time.monotonic()

    def convert(fix: Fix) -> Converted | OmittedFix:
        dates = list(dict.fromkeys([shared_dates[fix], fix.commit.date]))
        try:
            return converter.convert(fix, attempts, dates, lambda step: steps.update({fix: step}))
        except LeftOut as reason:
            return OmittedFix(fix.commit.hash, fix.title, str(reason))
        except FailmapError as error:
            return OmittedFix(
                fix.commit.hash, fix.title, ". ".join(filter(None, (error.problems[0].message, error.problems[0].hint)))
            )

    threads = ThreadPoolExecutor(together, "failmap-import")
    try:
        pending: list[Future[Converted | OmittedFix]] = [threads.submit(convert, fix) for fix in fixes]
        for fix, future in zip(fixes, pending, strict=True):
            while not wait([future], timeout=0.2).done:
                done = sum(each.done() for each in pending)
                minutes = done and round((time.monotonic() - started) / done * (len(fixes) - done) / 60)
                left = f", about {count_of(minutes, 'minute')} left" if minutes else ""
                progress(f"Importing {fix.commit.hash[:7]} ({steps.get(fix, 'starting')}{left})", done, len(fixes))
            yield fix, future.result()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)


def _shared_dates(fixes: list[Fix]) -> dict[Fix, str]:
    """For each fix, the day of an earlier one whose environment it can share, or else its own.

    Give it the fixes that are here already too, so that an import which is resumed chooses the same days.
    """
    dates, shared = {}, datetime.date.min
    for fix in sorted(fixes, key=lambda fix: fix.commit.date):
        day = datetime.date.fromisoformat(fix.commit.date)
        shared = day if (day - shared).days > SHARING_DAYS else shared
        dates[fix] = shared.isoformat()
    return dates


def _within(choice: Choice, folder: str) -> Choice:
    """A fix that reaches outside the named folder would publish code that the user did not offer."""
    outside = [path for path in choice.fix.code if not path.startswith(f"{folder}/")] if folder and choice.tried else []
    return Choice(choice.fix, False, f"it changes {outside[0]}, which is outside {folder}") if outside else choice


def _listed(choice: Choice) -> ListedCommit:
    return ListedCommit(choice.fix.commit.hash, choice.fix.commit.date, choice.fix.title, choice.tried, choice.reason)


def _notices(repository: Repository) -> Iterator[str]:
    if repository.is_shallow():
        yield "This is a shallow clone, so earlier fixes are missing. `git fetch --unshallow` there brings them."
    if head := repository.commit("HEAD"):
        tree = Fix(repository, head).after
        for kind, paths in {"in Git LFS": tree.lfs_pointers(), "in submodules": tree.submodules()}.items():
            if paths:
                yield f"Runs lack the files that are {kind}, such as {paths[0]}, so tests that need them are left out."


def _fix(repository: Repository, name: str) -> Fix:
    if commit := repository.commit(name):
        return Fix(repository, commit)
    hint = (
        "Run `git fetch --unshallow` in this shallow clone."
        if repository.is_shallow()
        else "Give a hash or a name that `git show` knows."
    )
    raise FailmapError(Problem(f'there is no commit "{name}"', hint, repository.path))


def _oldest_first(attempts: list[Fix], fix: Fix) -> list[Fix]:
    is_ancestor = fix.repository.is_ancestor
    for attempt in attempts:
        if not is_ancestor(attempt.commit.hash, fix.commit.hash):
            message = f"the attempt {attempt.commit.hash[:7]} does not come before the fix {fix.commit.hash[:7]}"
            raise FailmapError(Problem(message, "Give the fix first, and earlier commits with --attempt."))
    distinct = list(dict.fromkeys(attempts))
    return sorted(distinct, key=lambda one: sum(is_ancestor(other.commit.hash, one.commit.hash) for other in distinct))


def _day(given: object) -> str:
    try:
        return datetime.date.fromisoformat(str(given)).isoformat()
    except ValueError:
        raise FailmapError(Problem(f'"{given}" is not a date', "Write it as YYYY-MM-DD.")) from None


def _several(values: str | Iterable[str]) -> tuple[str, ...]:
    return (values,) if isinstance(values, str) else tuple(values)
