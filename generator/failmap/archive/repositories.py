"""`repositories.yaml`: where the repositories that families point at can be read."""

import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from failmap.archive.formats import RepositoryEntry
from failmap.archive.validation import read_entries
from failmap.model.problems import FailmapError, Problem
from failmap.process import ToolFailed
from failmap.sandbox.store import Store
from failmap.trees.git import Repository, find_repository, run_git

REPOSITORIES = "repositories.yaml"


@dataclass(frozen=True)
class ListedRepository:
    """One entry of the file. Only its name and its `url` are ever published."""

    name: str
    url: str | None = None
    clone: str | None = None  # an absolute path, or an address for git
    python: str | None = None  # these three are what the user chose for its imports
    setup: str | None = None
    command: str | None = None
    cache: str = ""  # the private cache, which keeps a copy of whatever is not a folder of this machine
    file: str = ""
    line: int = 0

    def open(self, commits: list[str]) -> Repository:
        """The repository, once it is known to have these commits.

        Raises:
            FailmapError: If it cannot be read, or lacks one of them. The message says what to do.
        """
        is_address = bool(self.clone and re.match(r"[^/]*:", self.clone) and not os.path.isabs(self.clone))
        if self.clone and os.path.isdir(self.clone):
            repository = find_repository(self.clone)[0]
        elif source := self.clone if self.clone and (is_address or os.path.isfile(self.clone)) else self.url:
            repository = fetched(source, commits, Store(Path(self.cache)))
        else:
            hint = f"If it has moved, correct `clone` under {self.name}. Or give a `url` to fetch it from."
            raise FailmapError(Problem(f"the clone of {self.name} is not at {self.clone}", hint, self.file, self.line))
        require_commits(repository, commits)
        return repository


def read_repositories(data: bytes, path: str, cache: str, problems: list[Problem]) -> dict[str, ListedRepository]:
    """The entries by name. Mistakes are added to `problems`."""
    listed = {}
    for name, entry in read_entries(RepositoryEntry, data, path, problems).items():
        clone = entry.clone
        if not entry.url and not clone:
            entry.source.missing("clone", "Give the path of a clone, or a `url` to fetch the repository from.")
        if clone and not re.match(r"[^/]{2,}:", clone):
            clone = os.path.realpath(os.path.join(os.path.dirname(path), os.path.expanduser(clone)))
        chosen = entry.python, entry.setup, entry.command
        listed[name] = ListedRepository(name, entry.url, clone, *chosen, cache, path, entry.source.line)
    return listed


def fetched(source: str, commits: list[str], store: Store) -> Repository:
    """A bare copy of a bundle or a remote repository, which is brought up to date if it lacks one of the commits."""
    with store.shared("repository-" + re.sub(r"\W+", "-", source.rpartition("@")[2])[-150:]) as folder:
        repository = Repository(str(folder / "copy.git"))
        try:
            if not os.path.isdir(repository.path):
                shutil.rmtree(folder / "partial", ignore_errors=True)
                run_git(folder, "clone", "--quiet", "--bare", "--", source, "partial")
                os.rename(folder / "partial", repository.path)
            elif repository.lacking(commits):
                repository.git("fetch", "--quiet", "--tags", "--", source, "+refs/heads/*:refs/heads/*")
        except ToolFailed as failure:
            hint = f"Check the address, or name a clone on this machine. Git said: {failure.said}"
            raise FailmapError(Problem(f"cannot fetch the repository {source.rpartition('@')[2]}", hint)) from None
        for commit in repository.lacking(commits):  # a host may still have one that no branch leads to
            repository.ask("fetch", "--quiet", "--", source, f"{commit}:refs/kept/{commit}")
    return repository


def require_commits(repository: Repository, commits: list[str]) -> None:
    """Raise FailmapError, with the cause and the remedy, unless the repository has all the commits."""
    for commit in repository.lacking(commits):
        if repository.is_shallow():
            message = f"the commit {commit[:12]} is not in {repository.path}, which is a shallow clone"
            raise FailmapError(Problem(message, "Run `git fetch --unshallow` there."))
        hint = (
            "Fetch it, or name a clone or a bundle that has it. If the history was rewritten, "
            "`failmap import git --afresh` points the family at the new commits, and keeps its ID and prose."
        )
        raise FailmapError(Problem(f"the commit {commit[:12]} is not in {repository.path}", hint))
