"""A family in the project form."""

from dataclasses import dataclass, field

from failmap.ecosystems.protocol import Ecosystem, Environment
from failmap.ecosystems.registry import ecosystem_of
from failmap.ecosystems.reports import files_of
from failmap.model.archive import Family, Files, FormName, Variant, Version
from failmap.trees.paths import is_test
from failmap.trees.tree import Tree


@dataclass(frozen=True)
class ProjectVersion(Version):
    files: Files = field(default_factory=dict)  # its own folder; `ProjectFamily.tree` gives the whole tree


@dataclass(frozen=True)
class ProjectVariant(Variant):
    tests: tuple[str, ...] = ()  # the family's tests and then its own; none means all that are found


@dataclass(frozen=True, kw_only=True)
class ProjectFamily(Family):
    versions: tuple[ProjectVersion, ...]
    variants: tuple[ProjectVariant, ...]
    form: FormName = "project"
    environment: Environment = field(default_factory=Environment)
    focus: tuple[str, ...] = ()  # as `file::Class.method`; none means whatever the repair changes
    common: Files = field(default_factory=dict)

    @property
    def ecosystem(self) -> Ecosystem:
        return ecosystem_of(self.language)

    def tree(self, version: ProjectVersion) -> Tree:
        """All of a version's files."""
        return Tree.of(self.common | version.files)

    def trees(self) -> dict[str, Tree]:
        """The whole tree of each version, by its name and in the story's order."""
        return {version.name: self.tree(version) for version in self.versions}

    def own_paths(self, version: ProjectVersion) -> list[str]:
        """The files that a version itself changes."""
        return self.tree(self.versions[0]).changed_paths(self.tree(version))

    def repaired_paths(self) -> list[str]:
        return self.own_paths(self.versions[-1])

    def starting_tree(self) -> Tree:
        """The failure as someone who is to repair it finds it, without the fix's tests."""
        tree, named = self.tree(self.versions[0]), set(files_of(tuple(self.named_tests()))) - {*self.repaired_paths()}
        return tree.with_files({path: None for path in tree if is_test(path) or path in named})

    def named_tests(self) -> list[str]:
        """The tests that any variant names."""
        return list(dict.fromkeys(test for variant in self.variants for test in variant.tests))
