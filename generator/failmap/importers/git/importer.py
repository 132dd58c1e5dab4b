"""`failmap import git`: from fix commits to proven families."""

import contextlib
import datetime
import itertools
import os
import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from failmap.archive.archive import Archive, open_archive
from failmap.archive.writing import archive_lock
from failmap.curating.folders import (
    SCHEMA_FILE,
    SCHEMA_LINE,
    add_family,
    add_file,
    add_gitattributes,
    is_taken,
    name_fault,
    namesake,
    schema,
    topic_folder,
)
from failmap.curating.ids import case_text, free_blocks
from failmap.curating.retire import retired_case_texts
from failmap.importers.git.discovery import Discovery, Story
from failmap.importers.git.ecosystem import LeftOut, Metadata
from failmap.importers.git.family_files import IMPORTED, family_files, title_of
from failmap.importers.git.fixes import CommitChange, change_of, speaks_of_a_fix
from failmap.importers.git.origin import Origin, origin_of
from failmap.importers.git.repository import Repository
from failmap.importers.proving import require_proof
from failmap.model.archive import Files, slug
from failmap.model.problems import FailmapError, Problem, Progress, no_progress
from failmap.sandbox.runners import require_confinement
from failmap.sandbox.runs import Runs, Task, open_runs

TOGETHER = 8  # commits in hand at once
EARLIER_COMMITS = 60  # to a fix's files, among which an attempt is looked for
EARLIER_FIXES = 2  # of those, to the same function, that are tried
NAME_WORDS, NAME_LENGTH = 8, 60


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


@dataclass
class GitImport:
    imported: list[ImportedFix] = field(default_factory=list)
    kept: list[ImportedFix] = field(default_factory=list)  # here already, and untouched
    omitted: list[OmittedFix] = field(default_factory=list)  # candidates that execution did not prove
    commits: int = 0  # that were looked at, most of which were no candidates
    confined: bool = True


def import_git(
    repository: str | os.PathLike[str],
    commit: str | None = None,
    *,
    attempts: str | Iterable[str] = (),
    since: str | datetime.date | None = None,
    requires: str | Iterable[str] = (),
    topic: str | None = None,
    cases: str | os.PathLike[str] = "cases",
    cache: str | os.PathLike[str] = ".failmap",
    jobs: int | None = None,
    unconfined: bool = False,
    progress: Progress = no_progress,
) -> GitImport:
    """Add a project family for one fix, or for each fix since a date. A family is written only once it is proven.

    Args:
        repository: A local clone. Nothing in it is changed.
        commit: The fix. Give this or `since`.
        attempts: Earlier commits that tried to fix the same bug. The failure is then the parent of the first.
        since: A date, as `YYYY-MM-DD`. Each commit from then on that changes code and tests, and whose message speaks
            of a fix, is a candidate. Attempts are found by running earlier fixes to the same function.
        requires: Packages that the tests need and the repository does not declare.
        topic: Where the families go; the repository's name unless given.
        cases: The archive, which is started if there is none.
        cache: The private cache.
        jobs: How many test runs at once; one for each core unless given.
        unconfined: Go on where the system cannot confine the repository's code.
        progress: Is told how many candidates are done.

    Returns:
        The families that were added, those that were here already, and why each other candidate was left out.

    Raises:
        FailmapError: If the repository, a commit, the date or the topic is wrong.
    """
    source = Repository(repository)
    given = [change_of(source, source.commit(name)) for name in _several(attempts)]
    if commit is not None and since is None:
        candidates = [change_of(source, source.commit(commit))]
        given, looked_at = _in_order(given, candidates[0]), 1
    elif since is not None and commit is None and not given:
        history = source.since(_date(since))
        fixes = (change_of(source, each) for each in history if speaks_of_a_fix(each.message))
        candidates, looked_at = [fix for fix in fixes if fix.code and fix.tests], len(history)
    else:
        raise FailmapError(Problem("name either a commit, with any attempts, or a date with --since"))
    if not os.path.lexists(cases):
        os.makedirs(cases)
    with archive_lock(Path(cases)), open_runs(cache, jobs) as runs:
        require_confinement(runs.runner, unconfined)
        archive = open_archive(cases)
        present = _imported_already(archive)
        result = GitImport(commits=looked_at, confined=runs.runner.interpreter.confined)
        result.kept = [ImportedFix(sha, present[sha]) for fix in candidates if (sha := fix.commit.sha) in present]
        if new := [fix for fix in candidates if fix.commit.sha not in present]:
            place = topic_folder(archive, topic or _origin(new[-1]).name)
            converter = _Converter(archive, place, runs, _several(requires), find_attempts=since is not None)
            blocks = free_blocks(archive, cache)
            made = runs.complete((converter.convert(fix, given) for fix in new), TOGETHER)
            for done, (fix, family) in enumerate(zip(new, made, strict=True), 1):
                if isinstance(family, OmittedFix):
                    result.omitted.append(family)
                else:
                    name = _write(archive, place, fix, family.files, next(blocks))
                    result.imported.append(ImportedFix(fix.commit.sha, name, family.attempts))
                progress("Importing fixes", done, len(new))
    return result


def _imported_already(archive: Archive) -> dict[str, str]:
    """The family that each commit became."""
    texts = [(folder.name, case_text(folder)) for folder in archive.folders]
    texts += [("a retired family", text) for text in retired_case_texts(archive)]
    return {sha: name for name, text in texts for sha in IMPORTED.findall(text)}


@dataclass(frozen=True)
class _ProvenFamily:
    files: Files  # case.yaml has no ID yet
    attempts: tuple[str, ...]


@dataclass(frozen=True)
class _Converter:
    archive: Archive
    place: Path
    runs: Runs
    requires: tuple[str, ...]
    find_attempts: bool

    def convert(self, fix: CommitChange, attempts: list[CommitChange]) -> Task[_ProvenFamily | OmittedFix]:
        try:
            story = yield from Discovery(fix, attempts, self.requires, self.runs).story(thorough=not self.find_attempts)
            for earlier in _earlier_fixes(fix) if self.find_attempts else ():
                with contextlib.suppress(LeftOut, FailmapError):
                    longer = yield from Discovery(fix, [earlier], self.requires, self.runs).story(thorough=False)
                    if longer.partly_cured:
                        return (yield from self._proven(fix, longer))
            return (yield from self._proven(fix, story))
        except LeftOut as reason:
            return OmittedFix(fix.commit.sha, title_of(fix), str(reason))
        except FailmapError as error:
            return OmittedFix(fix.commit.sha, title_of(fix), error.problems[0].message)

    def _proven(self, fix: CommitChange, story: Story) -> Task[_ProvenFamily]:
        files = family_files(fix, story, _origin(fix))
        yield from require_proof(files, self.archive, self.place, self.runs)
        return _ProvenFamily(files, tuple(attempt.commit.sha for attempt in story.attempts))


def _earlier_fixes(fix: CommitChange) -> Iterator[CommitChange]:
    """The latest fixes before this one to a function that it changes."""
    commits = fix.repository.before(fix.commit, fix.code, EARLIER_COMMITS)
    changes = (
        change_of(fix.repository, commit) for commit in commits if commit.parent and speaks_of_a_fix(commit.subject)
    )
    return itertools.islice((earlier for earlier in changes if earlier.mended & fix.mended), EARLIER_FIXES)


def _origin(fix: CommitChange) -> Origin:
    """The licence is the one that the fix was made under, but a project's name and home are today's."""
    shas = fix.commit.sha, fix.repository.commit("HEAD").sha
    then, now = (fix.ecosystem(fix.repository, sha).metadata() if fix.ecosystem else Metadata() for sha in shas)
    return origin_of(
        fix.repository, fix.commit.sha, Metadata(now.name or then.name, then.license, now.urls + then.urls)
    )


def _write(archive: Archive, place: Path, fix: CommitChange, files: Files, number: int) -> str:
    """Gives the family's name. It is made of the title, since a hash would lead to a repair that is later held."""
    words = re.sub(r"\((\w+ )?#\d+\)|#\d+|https?://\S+/(?=issues/)|https?://", "", title_of(fix))
    opening = " ".join(slug(words or "fix").split("-")[:NAME_WORDS])
    stem = textwrap.shorten(opening, NAME_LENGTH, placeholder="").replace(" ", "-").strip("_") or "fix"
    stem = "fix" if name_fault(stem) else stem
    names = itertools.chain([stem], (f"{stem}-{count}" for count in itertools.count(2)))
    name = next(name for name in names if not is_taken(namesake(place, name) or place / name))
    add_file(archive.path / SCHEMA_FILE, schema())
    add_gitattributes(archive.path)
    add_family(place / name, files | {"case.yaml": f"{SCHEMA_LINE}id: {number}\n".encode() + files["case.yaml"]})
    return f"{place.name}/{name}"


def _in_order(attempts: list[CommitChange], fix: CommitChange) -> list[CommitChange]:
    """Oldest first, however they were given."""
    repository = fix.repository
    for attempt in attempts:
        if not repository.is_ancestor(attempt.commit, fix.commit):
            message = f"the attempt {attempt.commit.sha[:7]} does not come before the fix {fix.commit.sha[:7]}"
            raise FailmapError(Problem(message, "Give the fix first, and earlier commits with --attempt."))
    distinct = list(dict.fromkeys(attempts))
    return sorted(distinct, key=lambda one: sum(repository.is_ancestor(other.commit, one.commit) for other in distinct))


def _date(since: str | datetime.date) -> datetime.date:
    try:
        return datetime.date.fromisoformat(str(since))
    except ValueError:
        raise FailmapError(Problem(f'"{since}" is not a date', "Write it as YYYY-MM-DD.")) from None


def _several(values: str | Iterable[str]) -> tuple[str, ...]:
    return (values,) if isinstance(values, str) else tuple(values)
