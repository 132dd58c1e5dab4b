"""Drawing checks from a family's oracle."""

import itertools
import os
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from failmap.archive.archive import Archive, open_archive
from failmap.archive.folder import Folder
from failmap.archive.writing import write_whole
from failmap.archive.yaml_writer import check_line
from failmap.forms.function.answers import exposing_inputs, grade_answers
from failmap.forms.function.audit import mutants_of, surviving
from failmap.forms.function.family import FunctionFamily
from failmap.forms.function.filling import exposing, fill
from failmap.forms.loading import load_family
from failmap.forms.oracles.agreement import Agreement, compare
from failmap.forms.oracles.checks import DRAWN_FILE, is_drawn
from failmap.forms.oracles.consult import DRAWS, consult
from failmap.forms.oracles.hidden import DEFAULT_DRAWS, DEFAULT_SEED, Exploration, choose, explore, is_fair
from failmap.forms.single_file.calls import CallSample, first_misses, results, smallest_first
from failmap.harness.v1 import same
from failmap.model.archive import Check
from failmap.model.problems import FailmapError, Problem
from failmap.model.values import identity
from failmap.sandbox.runs import Task, open_runs

CHECKS = 8
DEEPER = 10  # times as many inputs are searched for one that exposes a wrong answer, if the usual ones do not

_HEADER = "# Written by `failmap draw`, with expected values from oracle.py. Drawing again replaces this file.\n"
# A name says nothing of the mutant that it catches, because a held repair's checks are public.
_OWN, _SHARED = "drawn", "drawn edge"


@dataclass(frozen=True)
class Drawing:
    """What `draw` did for one family."""

    family: str
    path: Path
    changed: bool
    drawn: int  # checks that fill the variants
    separating: int  # checks, in every variant, that catch mutants or wrong answers which the others let through
    survivors: int  # mutants that no drawn input separates from the repair
    notices: list[str]
    passing: list[str] = field(default_factory=list)  # wrong answers that no input was found to expose


@dataclass(frozen=True)
class _Drawn:
    """The content of drawn.yaml."""

    shared: list[Check]
    own: list[list[Check]]  # of each variant

    def added_to(self, family: FunctionFamily) -> FunctionFamily:
        pairs = zip(family.variants, self.own, strict=True)
        variants = [replace(variant, checks=(*variant.checks, *self.shared, *own)) for variant, own in pairs]
        return replace(family, variants=tuple(variants))

    def yaml(self) -> str:
        def lines(checks: list[Check], indent: str) -> str:
            return "".join(f"\n{indent}- {check_line(check)}" for check in checks) or " []"

        shared = f"checks:{lines(self.shared, '  ')}\n" if self.shared else ""
        return f"{_HEADER}{shared}variants:\n" + "".join(f"  - checks:{lines(own, '      ')}\n" for own in self.own)


def draw(
    families: str | Iterable[str],
    *,
    cases: str | os.PathLike[str] = "cases",
    cache: str | os.PathLike[str] = ".failmap",
    checks: int = CHECKS,
    jobs: int | None = None,
) -> list[Drawing | FailmapError]:
    """Write each family's drawn.yaml. Checks that it already has are kept if they are still right and valid.

    Args:
        families: One name or several, of families or topics.
        cases: The archive's folder.
        cache: The folder that keeps results between commands.
        checks: The least number of checks for a variant.
        jobs: How many programs run at once. The default is one for each core.

    Returns:
        For each family, what was drawn, or why nothing was written.

    Raises:
        FailmapError: If there is no such archive or family.
    """
    archive = open_archive(cases)
    folders = archive.select(families)

    def task(folder: Folder) -> Task[Drawing | FailmapError]:
        try:
            return (yield from _draw(archive, folder, checks))
        except FailmapError as error:
            return error

    with open_runs(cache, jobs) as runs:
        return list(runs.complete(map(task, folders)))


def _draw(archive: Archive, folder: Folder, wanted: int) -> Task[Drawing]:
    family = _load(folder, archive, before_drawing=True)
    exploration = yield from explore(family)
    kept, agreement = yield from _confirmed(folder, family, _existing(archive, folder, family), exploration)
    drawn = yield from _filled(folder, family, kept, agreement, wanted)
    drawn, survivors = yield from _catching_mutants(folder, family, drawn, agreement)
    drawn, passing = yield from _catching_answers(folder, family, drawn, agreement, exploration)
    path, text = Path(folder.path_of(DRAWN_FILE)), drawn.yaml()
    load_family(folder, archive.settings, folder.read() | {DRAWN_FILE: text.encode()})  # or write nothing
    changed = not path.exists() or path.read_bytes() != text.encode()
    if changed:
        write_whole(path, text)
    own = [identity(check.args) for checks in drawn.own for check in checks]
    notices = [f"No input was found that exposes {file}. Widen inputs(rng), or write a check." for file in passing]
    if len(set(own)) < len(own) or any(len(variant.checks) < wanted for variant in drawn.added_to(family).variants):
        notices.append(f"{DRAWS} draws gave too few inputs of each kind to fill every variant with its own.")
    return Drawing(family.name, path, changed, len(own), len(drawn.shared), survivors, notices, passing)


def _load(folder: Folder, archive: Archive, *, before_drawing: bool = False) -> FunctionFamily:
    family = load_family(folder, archive.settings, before_drawing=before_drawing)
    if not isinstance(family, FunctionFamily):
        message = f"a {family.form} family takes no drawn checks"
        raise FailmapError(Problem(message, "Add checks to its own code.", folder.path_of("case.yaml")))
    return family


def _existing(archive: Archive, folder: Folder, family: FunctionFamily) -> _Drawn:
    """The checks in drawn.yaml, or none if it no longer fits the family."""
    try:
        variants = _load(folder, archive).variants
    except FailmapError:
        return _Drawn([], [[] for _ in family.variants])
    drawn = [
        [check for check in variant.checks if is_drawn(check) and check not in written.checks]
        for variant, written in zip(variants, family.variants, strict=True)
    ]
    shared = [check for check in drawn[0] if check.name.startswith(_SHARED) and all(check in own for own in drawn)]
    return _Drawn(shared, [[check for check in own if check not in shared] for own in drawn])


def _confirmed(
    folder: Folder, family: FunctionFamily, old: _Drawn, exploration: Exploration
) -> Task[tuple[_Drawn, Agreement]]:
    """The old checks that are still right and valid, and the inputs to draw new ones from."""

    def refuse(message: str, hint: str) -> FailmapError:
        return FailmapError(Problem(message, hint, folder.path_of("oracle.py")))

    if family.oracle is None:
        raise refuse("the file is missing", "Drawing needs an oracle with expected(*args) and inputs(rng).")
    written, earlier = family.distinct_checks(), [*old.shared, *itertools.chain(*old.own)]
    oracle = yield from consult(folder, family, [check.args for check in written + earlier], exploration.candidates)
    if oracle.missing:
        raise refuse(f'the oracle needs the package "{oracle.missing}"', "Install it, and draw again.")
    if not oracle.drawn:
        raise refuse("the oracle drew no inputs", "Define inputs(rng), which returns one call's arguments as a list.")
    agreement = yield from compare(folder, family, written, oracle, exploration)
    if agreement.problems:
        raise FailmapError(*agreement.problems)
    got = yield from results(folder, family, family.repair, [check.args for check in earlier])
    taken = {identity(check.args) for check in written}
    sound = [
        check
        for check, answer, result in zip(earlier, oracle.asked[len(written) :], got, strict=False)
        if not answer.refusal and identity(check.args) not in taken
        if all(same(value, check.expected, family.tolerance) for value in (answer.expected, result))
    ]
    shared, *own = ([check for check in checks if check in sound] for checks in (old.shared, *old.own))
    return _Drawn(shared, own), agreement


def _filled(folder: Folder, family: FunctionFamily, kept: _Drawn, agreement: Agreement, wanted: int) -> Task[_Drawn]:
    taken = {identity(check.args) for check in kept.added_to(family).distinct_checks()}
    drawn, widened = (
        [sample for sample in samples if identity(sample.args) not in taken]
        for samples in (agreement.drawn, agreement.widened)
    )
    own = [[CallSample(check.args, check.expected) for check in checks] for checks in kept.own]
    shared = [CallSample(check.args, check.expected) for check in kept.shared]
    needs, usable = yield from exposing(folder, family, [*shared, *itertools.chain(*own)], drawn, widened)
    # A shared check may be the only input that meets a need, and then every variant has it already.
    needs = [[sample for sample in need if sample not in shared] for need in needs]
    filled = zip(kept.own, fill(family, own, needs, usable, wanted), strict=True)
    return _Drawn(kept.shared, [_with(family, checks, samples[len(checks) :], _OWN) for checks, samples in filled])


def _catching_mutants(
    folder: Folder, family: FunctionFamily, drawn: _Drawn, agreement: Agreement
) -> Task[tuple[_Drawn, int]]:
    """With checks that catch the surviving mutants, and how many of them no input catches."""
    survivors = yield from surviving(folder, drawn.added_to(family), mutants_of(family))
    samples = smallest_first(agreement.drawn) + smallest_first(agreement.widened)
    found = yield from first_misses(family, [mutant.text for mutant in survivors], samples)
    return replace(drawn, shared=_with(family, drawn.shared, filter(None, found), _SHARED)), found.count(None)


def _catching_answers(
    folder: Folder, family: FunctionFamily, drawn: _Drawn, agreement: Agreement, exploration: Exploration
) -> Task[tuple[_Drawn, list[str]]]:
    """With checks that expose the wrong answers which would pass, and the files of those that no input exposes."""
    whole = drawn.added_to(family)
    graded = yield from grade_answers(folder, whole, choose(whole, exploration))
    passing = [answer.file for answer in graded if not answer.right and not answer.as_due]
    found = yield from exposing_inputs(folder, whole, passing, agreement.drawn + agreement.widened, agreement.large)
    if rest := [file for file in passing if file not in found]:
        found |= yield from _search_deeper(folder, whole, rest)
    shared = _with(family, drawn.shared, found.values(), _SHARED)
    return replace(drawn, shared=shared), [file for file in passing if file not in found]


def _search_deeper(folder: Folder, family: FunctionFamily, files: list[str]) -> Task[dict[str, CallSample]]:
    """The repair answers all of the inputs, and the oracle only those that are to become checks."""
    exploration = yield from explore(family, DEEPER * DEFAULT_DRAWS, DEFAULT_SEED + 1)
    fair = [candidate for candidate in exploration.candidates if is_fair(family, candidate)]
    modest, large = (
        [CallSample(each.args, each.result) for each in fair if each.large is kind] for kind in (False, True)
    )
    found = yield from exposing_inputs(folder, family, files, modest, large)
    inputs = [sample.args for sample in found.values()]
    oracle = yield from consult(folder, family, [], [each for each in fair if each.args in inputs], draws=0)
    agreement = yield from compare(folder, family, [], oracle, exploration)
    if agreement.problems:
        raise FailmapError(*agreement.problems)
    confirmed = [sample.args for sample in agreement.widened + agreement.large]
    return {file: sample for file, sample in found.items() if sample.args in confirmed}


def _with(family: FunctionFamily, checks: list[Check], samples: Iterable[CallSample], label: str) -> list[Check]:
    """The checks and then the samples, under the first names that are free."""
    taken = {check.name for variant in family.variants for check in (*variant.checks, *checks)}
    names = (name for number in itertools.count(1) if (name := f"{label} {number}") not in taken)
    distinct = list({identity(sample.args): sample for sample in samples}.values())
    ordered = smallest_first(distinct) if label == _SHARED else distinct
    return checks + [Check(name, *sample, DRAWN_FILE) for sample, name in zip(ordered, names, strict=False)]
