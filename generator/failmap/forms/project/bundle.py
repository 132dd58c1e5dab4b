"""Where a family's folder and a bundle keep a project's trees."""

from failmap.model.archive import Files
from failmap.model.records import Case, executed
from failmap.trees.diffs import within

COMMON = "common"


def trees_of(case: Case) -> dict[str, Files]:
    """The whole tree of each version that the case shows, by its name."""
    common = within(case.files, COMMON)
    return {name: common | within(case.files, name) for name in executed(case.record)}
