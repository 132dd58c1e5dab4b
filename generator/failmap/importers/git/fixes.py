"""A commit, seen as a change to code and tests."""

import re
from dataclasses import dataclass
from functools import cached_property

from failmap.ecosystems.protocol import Ecosystem
from failmap.ecosystems.registry import known_ecosystems
from failmap.forms.repository.quoting import one_line
from failmap.model.records import sha256
from failmap.trees.diffs import tree_diff
from failmap.trees.git import Commit, Repository
from failmap.trees.paths import is_code, is_test
from failmap.trees.tree import Tree

LONGEST_BRANCH = 20  # commits; a merge of more is no single fix

_CATCHING_UP = re.compile(r"Merge (tag |([\w-]+ )*'?(\w+/)?(main|master|trunk|dev(elop)?|stable)('| into))")


class LeftOut(Exception):
    """A commit cannot become a family. The message says why and, where something would help, what."""


@dataclass(frozen=True)
class Fix:
    """A commit that may be a fix."""

    repository: Repository
    commit: Commit
    neighbour: Commit | None = None  # its parent or its child, if that has its tests and changes no code

    @cached_property
    def title(self) -> str:
        """The commit's subject. A merge that says only what it merges takes that of its first change to the code.

        If it was squashed, its body lists the subjects, and the first that speaks of a fix is taken.
        """
        subject = self.commit.subject
        if self.commit.message.startswith("Merge ") and not self.branch:
            subject = next(iter(re.findall(r"(?im)^\* (.*\bfix.*)", self.commit.message)), subject)
        elif subject.startswith("Merge "):
            changes = (each for each in self.branch if len(each.parents) == 1 and Fix(self.repository, each).code)
            subject = next((each.subject for each in changes), subject)
        return one_line(subject) or f"Commit of {self.commit.date}"

    @cached_property
    def branch(self) -> list[Commit]:
        """The commits that it merges, oldest first, if they may be one piece of work."""
        if len(self.commit.parents) < 2 or _CATCHING_UP.match(self.commit.message):
            return []
        limit = f"--max-count={LONGEST_BRANCH + 1}"
        commits = self.repository.log(limit, *self.commit.parents[1:], f"^{self.parent}", "--")
        return commits[::-1] if len(commits) <= LONGEST_BRANCH else []

    @property
    def tests_commit(self) -> str | None:
        """The commit after it, if that has its tests."""
        return self.neighbour.hash if self.neighbour and self.neighbour.hash != self.parent else None

    @property
    def parent(self) -> str:
        if self.commit.parents:
            return self.commit.parents[0]
        if self.repository.is_shallow():
            raise LeftOut("this shallow clone lacks the code from before it; run `git fetch --unshallow` there")
        raise LeftOut("it is the repository's first commit, so there is no code from before it")

    @property
    def before(self) -> Tree:
        """The tree before its code and its tests."""
        has_earlier_tests = self.neighbour and not self.tests_commit
        return Tree(self.repository, self.neighbour.parents[0] if self.neighbour and has_earlier_tests else self.parent)

    @property
    def after(self) -> Tree:
        return Tree(self.repository, self.tests_commit or self.commit.hash)

    @cached_property
    def paths(self) -> list[str]:
        return list(self.repository.changed_paths(self.before.commit, self.after.commit)) if self.commit.parents else []

    @property
    def code(self) -> list[str]:
        return list(filter(is_code, self.paths))

    @cached_property
    def tests(self) -> list[str]:
        """The tests, helpers and test data that it changes."""
        sources = (
            path
            for ecosystem in known_ecosystems()
            for path in filter(ecosystem.is_source, self.code if ecosystem.has_tests_in_code else ())
            if not ecosystem.has_same_tests(self.before, self.after, path)
        )
        return [*filter(is_test, self.paths), *sources]

    @cached_property
    def ecosystem(self) -> Ecosystem | None:
        """The one that has tests to run, and the most source files among the changes."""
        changed = [*self.code, *self.tests]
        counts = {each: sum(map(each.is_source, changed)) for each in known_ecosystems()}
        likeliest = sorted(filter(counts.__getitem__, counts), key=counts.__getitem__, reverse=True)
        return next((each for each in likeliest if any(each.selections(self.before, self.after))), None)

    @cached_property
    def change_identity(self) -> str:
        """Equal for a commit and its cherry-pick: a hash of the lines that it adds to the code and takes from it."""
        diff = tree_diff(self.before, self.after, self.code).split("\n")
        return sha256(ascii(["".join(line.split()) for line in diff if line[:1] in ("+", "-")]))[:12]

    @property
    def authoring_identity(self) -> str:
        """Equal for a commit and what an amend or a rebase made of it."""
        return sha256(f"{self.commit.authored} {self.commit.subject}")[:12]
