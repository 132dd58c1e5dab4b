"""Choosing the drawn checks of each variant."""

from collections import Counter

from failmap.archive.folder import Folder
from failmap.forms.function.family import FunctionFamily
from failmap.forms.single_file.calls import CallSample, results, smallest_first
from failmap.forms.single_file.family import Program
from failmap.harness.v1 import same
from failmap.model.problems import FailmapError, Problem
from failmap.model.values import TIMEOUT, alike, identity
from failmap.sandbox.runs import Task

MIN_DRAWN = 2


def exposing(
    folder: Folder, family: FunctionFamily, kept: list[CallSample], drawn: list[CallSample], widened: list[CallSample]
) -> Task[tuple[list[list[CallSample]], list[CallSample]]]:
    """Return the groups of samples from which each variant needs one, and the draws that may fill the rest.

    The needs are the samples that expose the failure, those that expose each attempt, and those on which it differs
    from the failure. Widened inputs are harder to read, so they serve only where no other does.
    """
    needs, usable = yield from _needs(folder, family, kept + drawn)
    if not all(needs) and widened:
        more, _ = yield from _needs(folder, family, widened)
        needs = [need or other for need, other in zip(needs, more, strict=True)]
    for version, need in zip(family.versions[:-1], needs, strict=False):
        if not need:
            yield from _require_written_exposure(folder, family, version)
    return needs, [sample for sample in usable if sample not in kept]


def fill(
    family: FunctionFamily,
    kept: list[list[CallSample]],
    needs: list[list[CallSample]],
    usable: list[CallSample],
    wanted: int,
) -> list[list[CallSample]]:
    """Add to what each variant keeps the smallest unused sample for each need, then others, whose answers vary."""
    filled = [list(own) for own in kept]
    used = {identity(sample.args) for own in kept for sample in own}
    for need in filter(None, map(smallest_first, needs)):
        for index, chosen in enumerate(filled):
            if not any(sample in need for sample in chosen):
                unused = (sample for sample in need if identity(sample.args) not in used)
                chosen.append(next(unused, need[index % len(need)]))
                used.add(identity(chosen[-1].args))
    # The largest inputs are the hardest to read, and the very smallest test little.
    readable = smallest_first(usable)[: max(len(usable) // 2, wanted * len(filled))]
    free = {identity(sample.args) for sample in readable} - used
    spare = [sample for sample in usable if identity(sample.args) in free]
    for count in range(1, max(wanted, MIN_DRAWN) + 1):
        for variant, chosen in zip(family.variants, filled, strict=True):
            if spare and len(chosen) < count <= max(wanted - len(variant.checks), MIN_DRAWN):
                answers = Counter(identity(check.expected) for check in variant.checks)
                answers.update(identity(sample.expected) for sample in chosen)
                chosen.append(spare.pop(min(range(len(spare)), key=lambda at: answers[identity(spare[at].expected)])))
    return filled


def _needs(
    folder: Folder, family: FunctionFamily, samples: list[CallSample]
) -> Task[tuple[list[list[CallSample]], list[CallSample]]]:
    got = []
    for version in family.versions[:-1]:
        got.append((yield from results(folder, family, version, [sample.args for sample in samples])))
    tolerance, needs = family.tolerance, []
    for own in got:
        pairs = zip(samples, own, strict=False)
        needs.append([sample for sample, result in pairs if not same(result, sample.expected, tolerance)])
    for own in got[1:]:
        rows = zip(samples, got[0], own, strict=False)
        needs.append([sample for sample, failure, attempt in rows if not alike(failure, attempt, tolerance)])
    # A hanging check costs its full time in every build, so only those that are needed are taken.
    return needs, [sample for sample, *row in zip(samples, *got, strict=False) if TIMEOUT not in row]


def _require_written_exposure(folder: Folder, family: FunctionFamily, version: Program) -> Task[None]:
    """The failure must fail in every variant, and so must an only attempt. One of several must fail in some."""
    passing = []
    for variant in family.variants:
        got = yield from results(folder, family, version, [check.args for check in variant.checks])
        if all(
            same(value, check.expected, family.tolerance) for value, check in zip(got, variant.checks, strict=False)
        ):
            passing.append(variant.number)
    everywhere = version.role == "failure" or len(family.versions) == 3
    if passing and (everywhere or len(passing) == len(family.variants)):
        message = f"no check of variant {passing[0]}, and no drawn or widened input, exposes the {version.name}"
        hint = "Make inputs(rng) reach the fault, or write a check for it."
        raise FailmapError(Problem(message, hint, folder.path_of("oracle.py"), 1))
