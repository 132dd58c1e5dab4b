"""Where a family's folder and a bundle keep a project's trees."""

from failmap.model.records import Case, executed
from failmap.trees.diffs import within
from failmap.trees.tree import Tree

COMMON = "common"


def trees_of(case: Case) -> dict[str, Tree]:
    """The whole tree of each version that the case shows, by its name."""
    common = within(case.files, COMMON)
    return {name: Tree.of(common | within(case.files, name)) for name in executed(case.record)}
