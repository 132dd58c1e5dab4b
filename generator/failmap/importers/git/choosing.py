"""Choosing which commits of a history to try. Nothing is run."""

import re
from dataclasses import dataclass

from failmap.importers.git.fixes import Fix
from failmap.trees.git import Repository

_FIX_WORDS = re.compile(
    r"\b(\w*fix\w*|bugs?|issue\w*|regress\w*|crash\w*|errors?|exceptions?|\w+Error|(in)?correct\w*|wrong\w*|broken?|fail\w*"
    r"|handl(e|es|ing)|avoid\w*|prevent\w*|raise[sd]?|reject\w*|resolve[sd]?|closes|don't|do not|no longer|properly"
    r"|invalid|ensure\w*|preserve\w*|off.by.one|(edge|corner).cases?|leaks?|hangs?|infinite|missing)\b",
    re.IGNORECASE,
)
_FEATURE = re.compile(r"feat(\(.*?\))?!?:(?!.*\bfix)", re.IGNORECASE)  # as Conventional Commits labels one


@dataclass(frozen=True)
class Choice:
    """Whether a commit is to be tried, and why."""

    fix: Fix
    tried: bool
    reason: str


def choose(repository: Repository, folder: str, since: str, until: str) -> list[Choice]:
    """A choice for each commit of those days that leads to HEAD and touches the folder, oldest first."""
    inside = ["--full-history", "HEAD", "--", folder] if folder else ["HEAD", "--"]
    commits = repository.log("--no-merges", "--reverse", *inside) if repository.commit("HEAD") else []
    return [_choice(Fix(repository, commit)) for commit in commits if since <= commit.date <= until]


def _choice(fix: Fix) -> Choice:
    if not _FIX_WORDS.search(fix.commit.message) or _FEATURE.match(fix.commit.message):
        return Choice(fix, False, "its message speaks of no fix")
    if not fix.commit.parents:
        return Choice(fix, False, "the clone has no code from before it")
    if not fix.code:
        return Choice(fix, False, "it changes no code")
    if not fix.tests:
        return Choice(fix, False, "it changes no test")
    return Choice(fix, True, "it speaks of a fix, and changes code and tests")
