"""A family that points at commits."""

from dataclasses import dataclass, field, replace
from typing import Self

from failmap.ecosystems.protocol import Ecosystem
from failmap.forms.project.family import ProjectFamily, ProjectVersion
from failmap.model.records import Excerpt, History
from failmap.trees.diffs import tree_diff
from failmap.trees.git import Repository
from failmap.trees.paths import is_code, is_prose, is_test
from failmap.trees.tree import Tree


@dataclass(frozen=True)
class RepositoryVersion(ProjectVersion):
    tree: Tree = field(default_factory=Tree)  # whole, with the repair's tests and test settings
    commit: str | None = None  # None for an attempt that the curator wrote as a diff
    before: Tree | None = None  # the code to which its own change was made; the failure has none

    def own_paths(self) -> list[str]:
        """The files of code that its own change touches."""
        if self.before is None:
            return []
        after = replace(self.tree, changes={}) if self.commit else self.tree
        return [path for path in self.before.changed_paths(after) if is_code(path) or not self.commit]

    def own_diff(self) -> str:
        after = replace(self.tree, changes={}) if self.commit else self.tree
        return tree_diff(self.before or Tree(), after, self.own_paths())


@dataclass(frozen=True, kw_only=True)
class RepositoryFamily(ProjectFamily):
    versions: tuple[RepositoryVersion, ...]
    url: str | None = None
    history: History | None = None
    wide_patch: bool = False  # its patches need the changes of other commits between the failure and the repair
    withheld: tuple[Excerpt, ...] = ()  # pieces of its story that would show another family's held repair
    editor: bool = False  # the curator has chosen to publish the failure's whole tree
    published_story: bytes | None = None  # of a family that was restored from a bundle, once it is found to be true

    def tree(self, version: ProjectVersion) -> Tree:
        assert isinstance(version, RepositoryVersion)
        return version.tree

    def own_paths(self, version: ProjectVersion) -> list[str]:
        assert isinstance(version, RepositoryVersion)
        return version.own_paths()

    def starting_tree(self) -> Tree:
        return replace(self.versions[0].tree, changes={})

    def patch(self, version: RepositoryVersion) -> str:
        """A diff that turns the failure's code into this version's, in the files that the story's changes touch."""
        return tree_diff(self.versions[0].tree, version.tree, self.patch_paths(version))

    def patch_paths(self, version: RepositoryVersion) -> list[str]:
        differing = self.versions[0].tree.changed_paths(version.tree)
        if self.wide_patch:
            return [path for path in differing if not is_prose(path) and not is_test(path)]
        so_far = self.versions[: self.versions.index(version) + 1] if version.commit else (version,)
        touched = {path for each in so_far for path in each.own_paths()}
        return [path for path in differing if path in touched]

    def without_repair(self) -> Self:
        return replace(super().without_repair(), history=None)


def version_at(
    name: str, commit: str, repair: Tree, ecosystem: Ecosystem, note: str | None = None
) -> RepositoryVersion:
    """The version that a commit is, facing the tests of the repair's tree."""
    assert repair.repository
    tree = ecosystem.with_tests_of(Tree(repair.repository, commit), repair)
    before = None if name == "failure" else code_before(repair.repository, commit, ecosystem)
    return RepositoryVersion(name, note, tree=tree, commit=commit, before=before)


def parent_tree(repository: Repository, commit: str) -> Tree:
    """The tree of a commit's first parent, or an empty one."""
    found = repository.commit(commit)
    return Tree(repository, found.parents[0]) if found and found.parents else Tree()


def code_before(repository: Repository, commit: str, ecosystem: Ecosystem) -> Tree:
    """The tree that a commit changed. Any tests among its code are the commit's, and so are no part of the change."""
    parent = parent_tree(repository, commit)
    has_mixed_files = ecosystem.has_tests_in_code and parent.commit
    return ecosystem.with_tests_of(parent, Tree(repository, commit)) if has_mixed_files else parent
