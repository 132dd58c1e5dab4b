"""Saying why two runs do not show a commit to be a fix."""

from failmap.ecosystems.reports import Report
from failmap.trees.tree import Tree

Results = dict[str, Report]
"""The reports of one run, by test."""


def passes(report: Report | None) -> bool:
    return report is not None and report.status == "passed"


def fails(report: Report | None) -> bool:
    """Whether a test ran, and failed because of the code and not of its environment."""
    return report is not None and report.status in ("failed", "timeout") and not report.missing and not report.refused


def why_no_fix(before: Results, after: Results, tree: Tree, has_loopback: bool) -> str:
    """The reason, for runs in which no test fails before the commit and passes with it."""
    broken = [report for report in after.values() if report.status in ("error", "failed", "timeout") or report.missing]
    skipped = [report for report in after.values() if report.status == "skipped"]
    unsettled = [report for report in before.values() if not passes(report)]
    renamed = [test for test in after if passes(after[test]) and test not in before]
    if broken:
        return f"its tests fail even with it: {_cause(broken[0], tree, has_loopback)}"
    if unsettled:
        return f"its tests prove nothing on the code before it: {_cause(unsettled[0], tree, has_loopback)}"
    if renamed:
        return f'the name of the test "{renamed[0]}" is not the same in two runs, so it cannot be followed'
    if skipped:
        why = skipped[0].message or "it is skipped"
        return f'the test "{skipped[0].test}" does not count ({why}), and no other fails before it'
    return "its tests pass without it too" if after else "its test runner found no tests to run"


def _cause(report: Report, tree: Tree, has_loopback: bool) -> str:
    message = (report.message or "a test times out").partition("\n")[0][:300]
    if report.refused:
        if not has_loopback and any(word in report.refused for word in ("EPERM", "not permitted")):
            return f"this system allows no user namespaces, so tests have no private loopback to use ({report.refused})"
        return f"a test needs what confinement does not allow, such as the network or other folders ({report.refused})"
    if report.missing and (own := _own_file(report.missing, tree)):
        return f'it cannot import the repository\'s own "{own}"; say how it is built or found with --setup or --command'
    if report.missing:
        return f'it needs "{report.missing}", which no declared package has; name the package with --requires'
    absent = {"a pointer to Git LFS": tree.lfs_pointers(), "a submodule": tree.submodules()}
    for kind, paths in absent.items():
        if path := next((path for path in paths if path.rpartition("/")[2] in message), None):
            return f"{path} is {kind}, whose content is not in the repository ({message})"
    return message


def _own_file(module: str, tree: Tree) -> str | None:
    stem = "/" + module.partition(".")[0]
    return next((path for path in tree if f"/{path}".endswith((f"{stem}.py", f"{stem}/__init__.py"))), None)
