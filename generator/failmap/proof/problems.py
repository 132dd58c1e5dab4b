"""Turning breaches of the rules into problems that say where they are and what to do."""

from collections.abc import Iterator
from dataclasses import dataclass

from failmap.archive.folder import Folder
from failmap.forms.registry import form_of
from failmap.model.archive import Family, Variant
from failmap.model.problems import Problem
from failmap.proof.evidence import Evidence
from failmap.proof.rules import Breach, attempt_breaches, case_breaches

_HINTS = {
    "must-fail": "Add a check that exposes the {version}.",
    "must-pass": "Fix the repair, or the check if that is wrong.",
    "same-checks": "Give all the versions the same checks, in the same order.",
    "must-differ": "Add a check on which they differ, or make the attempt a different idea.",
}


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
    family, form = evidence.family, form_of(evidence.family)
    cases = [observed.observations for observed in evidence.variants]
    further_attempts = [version.name for version in family.versions if version.name != version.role]
    problems = name_variants(
        (variant, _variant_problem(folder, family, variant, breach))
        for variant, runs in zip(family.variants, cases, strict=True)
        for breach in case_breaches(runs, expects_values=form.expects_values, may_pass=further_attempts)
    )
    if problems or any(len(runs) < len(family.versions) for runs in cases):
        return problems
    return [
        Problem(str(breach), _hint(breach), form.path_of(folder, breach.version), 1)
        for breach in attempt_breaches(cases, form.tolerance(family))
    ]


def name_variants(found: Iterator[tuple[Variant, VariantProblem]]) -> list[Problem]:
    """Report each problem once, however many variants have it."""
    shared: dict[VariantProblem, list[Variant]] = {}
    for variant, problem in found:
        shared.setdefault(problem, []).append(variant)
    return [
        Problem(f"{problem.opening}in {_names(variants)}{problem.ending}", problem.hint, problem.path, problem.line)
        for problem, variants in shared.items()
    ]


def _variant_problem(folder: Folder, family: Family, variant: Variant, breach: Breach) -> VariantProblem:
    form, hint = form_of(family), _hint(breach)
    in_version = form.path_of(folder, breach.version), 1
    if breach.rule == "same-checks":
        return VariantProblem("", f" {breach}", hint, *in_version)
    in_checks = form.place_of_check(folder, family, variant, breach.check)
    if in_checks and breach.rule == "must-fail":
        hint = f"Add a check that exposes {breach.version}.py; with an oracle, `failmap draw` finds one."
    ending = f": {breach.detail}" if breach.detail else ""
    return VariantProblem(f"{breach.claim} ", ending, hint, *(in_checks or in_version))


def _hint(breach: Breach) -> str:
    return _HINTS[breach.rule].format(version=breach.version)


def _names(variants: list[Variant]) -> str:
    if len(variants) == 1:
        return f"variant {variants[0].number} ({variants[0].id})"
    numbers = ", ".join(str(variant.number) for variant in variants[:10]) + (", …" if len(variants) > 10 else "")
    return f"variants {numbers} (from {variants[0].id})"
