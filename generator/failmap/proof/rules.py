"""The story rule: the failure fails, each attempt fails, and the repair passes, all on the same checks."""

from collections.abc import Iterator
from dataclasses import dataclass

from failmap.archive.archive import Folder
from failmap.forms.registry import form_of
from failmap.model.archive import Family, Variant
from failmap.model.problems import Problem
from failmap.model.records import Observation
from failmap.model.values import alike, identity, show
from failmap.proof.evidence import Evidence

Observations = dict[str, list[Observation]]
"""One variant's, by the name of the version."""


@dataclass(frozen=True)
class VariantProblem:
    """A problem whose message names, between its two halves, all of the variants that have it."""

    opening: str
    ending: str
    hint: str
    path: str
    line: int


def story_problems(folder: Folder, evidence: Evidence) -> list[Problem]:
    """Why the evidence does not prove the family's story. Versions that gave no result are passed over."""
    family = evidence.family
    by_variant = [observed.observations for observed in evidence.variants]
    problems = name_variants(
        (variant, problem)
        for variant, observations in zip(family.variants, by_variant, strict=True)
        for problem in _variant_problems(folder, family, variant, observations)
    )
    if problems or any(len(observations) < len(family.versions) for observations in by_variant):
        return problems
    return list(_attempt_problems(folder, family, by_variant))


def name_variants(found: Iterator[tuple[Variant, VariantProblem]]) -> list[Problem]:
    """Report each problem once, however many variants have it."""
    shared: dict[VariantProblem, list[Variant]] = {}
    for variant, problem in found:
        shared.setdefault(problem, []).append(variant)
    return [
        Problem(f"{problem.opening}in {_names(variants)}{problem.ending}", problem.hint, problem.path, problem.line)
        for problem, variants in shared.items()
    ]


def _variant_problems(
    folder: Folder, family: Family, variant: Variant, observations: Observations
) -> Iterator[VariantProblem]:
    for version in family.versions:
        if (rows := observations.get(version.name)) is None:
            continue
        path = folder.path_of_version(version)
        if version.name in ("failure", "attempt") and all(row["passed"] for row in rows):
            hint = f"Add a check that exposes the {version.name}."
            place = (path, 1)
            if variant.checks:
                hint = f"Add a check that exposes {version.name}.py; with an oracle, `failmap draw` finds one."
                place = (folder.path_of("case.yaml"), family.key_lines.get("checks", 1))
            yield VariantProblem(f"the {version.name} passes every check ", "", hint, *place)
        if difference := _other_checks(family, rows, observations.get("failure", rows)):
            ending = f" the {version.name} and the failure report different checks: {difference}"
            yield VariantProblem("", ending, "Give all the versions the same checks, in the same order.", path, 1)
        for index, row in enumerate(rows if version.role == "repair" else ()):
            if not row["passed"]:
                check = variant.checks[index] if variant.checks else None
                place = (folder.path_of(check.file), check.line) if check else (path, 1)
                why = row.get("message") or f"got {show(row['actual'], 300)}, expected {show(row['expected'], 300)}"
                hint = "Fix the repair, or the check if that is wrong."
                yield VariantProblem(f'the repair fails "{row["check"]}" ', f": {why}", hint, *place)


def _attempt_problems(folder: Folder, family: Family, by_variant: list[Observations]) -> Iterator[Problem]:
    for attempt in (version for version in family.versions if version.role == "attempt"):
        path = folder.path_of_version(attempt)
        pairs = [pair for rows in by_variant for pair in zip(rows["failure"], rows[attempt.name], strict=True)]
        if all(row["passed"] for _, row in pairs):
            hint = f"Add a check that exposes the {attempt.name}."
            yield Problem(f"the {attempt.name} passes every check in every variant", hint, path, 1)
        elif all(same_result(*pair, family.tolerance) for pair in pairs):
            hint = "Add a check on which they differ, or make the attempt a different idea."
            yield Problem(f"the failure and the {attempt.name} give the same result on every check", hint, path, 1)


def same_result(a: Observation, b: Observation, tolerance: float | None) -> bool:
    """Whether two runs did the same on a check."""
    return (
        a["passed"] == b["passed"]
        and alike(a["actual"], b["actual"], tolerance)
        and (a.get("statement"), a.get("message")) == (b.get("statement"), b.get("message"))
    )


def _other_checks(family: Family, rows: list[Observation], reference: list[Observation]) -> str | None:
    with_values = form_of(family).expects_values
    ours, theirs = ([[row["check"], with_values and row["expected"]] for row in run] for run in (rows, reference))
    if rows is reference or identity(ours) == identity(theirs):
        return None
    for pair in zip(ours, theirs, strict=False):
        if not alike(*pair):
            return " against ".join(
                f'"{name}"' + f" expecting {show(value, 100)}" * with_values for name, value in pair
            )
    return f"{len(ours)} against {len(theirs)}" if len(ours) != len(theirs) else None


def _names(variants: list[Variant]) -> str:
    if len(variants) == 1:
        return f"variant {variants[0].number} ({variants[0].id})"
    numbers = ", ".join(str(variant.number) for variant in variants[:10]) + (", …" if len(variants) > 10 else "")
    return f"variants {numbers} (from {variants[0].id})"
