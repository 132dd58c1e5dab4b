"""Finding the repository whose trees a record points at."""

import contextlib
import os
from functools import cached_property

from failmap.archive.archive import open_archive
from failmap.archive.repositories import ListedRepository, fetched, require_commits
from failmap.model.problems import FailmapError, Problem
from failmap.model.records import Record
from failmap.sandbox.store import Store
from failmap.trees.git import Repository, find_repository


class RepositoryFinder:
    """Takes the clone that the user names, or else the archive's, or else fetches the record's `url` if allowed."""

    def __init__(
        self, given: str | os.PathLike[str] | None, cases: str | os.PathLike[str] | None, may_fetch: bool, store: Store
    ) -> None:
        self._given, self._cases, self._may_fetch, self._store = given, cases, may_fetch, store

    def __call__(self, record: Record) -> Repository:
        """Raises FailmapError, saying what to do, if no repository has the record's commits."""
        source = record["source"]
        commits, url = list(source["commits"].values()), source["url"] or ""
        if history := record.get("history"):
            commits += filter(None, (history["present_since"]["commit"], history["tests_commit"]))
        if self._given and os.path.isfile(self._given):
            repository = fetched(os.path.abspath(self._given), commits, self._store)
        elif self._given:
            repository = find_repository(self._given)[0]
        elif (listed := self._listed.get(source["repository"])) and (found := self._in_archive(listed, commits)):
            repository = found
        elif self._may_fetch and url.startswith("https://"):
            repository = fetched(url, commits, self._store)
        else:
            hint = "Name a clone with --repository, or its archive with --cases."
            hint += f" Or pass --install, to fetch {url}." if url.startswith("https://") else ""
            raise FailmapError(Problem(f"its code is in the repository {source['repository']}", hint))
        require_commits(repository, commits)
        return repository

    def _in_archive(self, listed: ListedRepository, commits: list[str]) -> Repository | None:
        with contextlib.suppress(FailmapError) if self._may_fetch else contextlib.nullcontext():
            return listed.open(commits)
        return None

    @cached_property
    def _listed(self) -> dict[str, ListedRepository]:
        cases = self._cases or ("cases" if os.path.isdir("cases") else None)
        return open_archive(cases).repositories if cases else {}
