"""The rules of proof, which `build`, `check`, `verify`, `grade` and `import` all apply.

1. The failure fails, each attempt fails, and the repair passes.
2. Every version faces the same checks, and a project's versions have the same tests and test settings.
3. Each attempt differs from the failure on some check.

The rules speak of observations and trees alone, so that the forms can apply them too.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from failmap.ecosystems.protocol import Ecosystem
from failmap.model.archive import role_of
from failmap.model.records import Observation
from failmap.model.values import alike, identity, show
from failmap.trees.tree import Tree

Observations = Mapping[str, list[Observation]]
"""Those of one case, by the name of the version."""


@dataclass(frozen=True)
class Breach:
    """A rule that a version breaks. As text, it is a sentence without its capital and stop."""

    rule: Literal["must-fail", "must-pass", "same-checks", "must-differ"]
    version: str
    claim: str
    detail: str = ""
    check: int | None = None  # the index of the check at fault

    def __str__(self) -> str:
        return f"{self.claim}: {self.detail}" if self.detail else self.claim


def breaches(runs: Observations, *, expects_values: bool, tolerance: float | None = None) -> list[Breach]:
    """Apply all the rules to runs that cover the whole of a family's checks."""
    return list(case_breaches(runs, expects_values=expects_values)) or list(attempt_breaches([runs], tolerance))


def case_breaches(runs: Observations, *, expects_values: bool, may_pass: Collection[str] = ()) -> Iterator[Breach]:
    """Apply the rules that hold within each case.

    Args:
        runs: What each version did. One that is absent, such as a held repair, is passed over.
        expects_values: Whether a check's expected value must be the same for every version.
        may_pass: The further attempts that need not fail this case, as long as they fail another.
    """
    for name, rows in runs.items():
        if name != "repair" and name not in may_pass and all(row["passed"] for row in rows):
            yield Breach("must-fail", name, f"the {name} passes every check")
        if difference := _other_checks(rows, runs.get("failure", rows), expects_values):
            yield Breach("same-checks", name, f"the {name} and the failure report different checks", difference)
        for index, row in enumerate(rows if name == "repair" else ()):
            if not row["passed"]:
                why = row.get("message") or f"got {show(row['actual'], 300)}, expected {show(row['expected'], 300)}"
                yield Breach("must-pass", name, f'the repair fails "{row["check"]}"', why, index)


def attempt_breaches(cases: Sequence[Observations], tolerance: float | None) -> Iterator[Breach]:
    """Apply the rules that hold over all of a family's cases together. Each must have every version's run."""
    for name in (name for name in cases[0] if role_of(name) == "attempt"):
        pairs = [pair for runs in cases for pair in zip(runs["failure"], runs[name], strict=True)]
        if all(row["passed"] for _, row in pairs):
            yield Breach("must-fail", name, f"the {name} passes every check in every variant")
        elif all(same_result(*pair, tolerance) for pair in pairs):
            yield Breach("must-differ", name, f"the failure and the {name} give the same result on every check")


def unequal_tests(trees: Iterable[Tree], tests: Iterable[str], ecosystem: Ecosystem) -> list[str]:
    """The files of tests, or of their settings, that differ between the versions' trees. `tests` are IDs."""
    first, *others = trees
    named = {test.partition("::")[0] for test in tests if "::" in test}
    if first.commit and ecosystem.has_tests_in_code:
        named = set()
    changed = ((path, tree) for tree in others for path in first.changed_paths(tree))
    return sorted({path for path, tree in changed if path in named or not ecosystem.has_same_tests(first, tree, path)})


def same_result(a: Observation, b: Observation, tolerance: float | None) -> bool:
    """Whether two runs did the same on a check."""
    return (
        a["passed"] == b["passed"]
        and alike(a["actual"], b["actual"], tolerance)
        and (a.get("statement"), a.get("message")) == (b.get("statement"), b.get("message"))
    )


def _other_checks(rows: list[Observation], reference: list[Observation], with_values: bool) -> str | None:
    if rows is reference:
        return None
    ours, theirs = ([[row["check"], with_values and row["expected"]] for row in run] for run in (rows, reference))
    if identity(ours) == identity(theirs):
        return None
    for pair in zip(ours, theirs, strict=False):
        if not alike(*pair):
            return " against ".join(
                f'"{name}" expecting {show(value, 100)}' if with_values else f'"{name}"' for name, value in pair
            )
    return f"{len(ours)} against {len(theirs)}" if len(ours) != len(theirs) else None
