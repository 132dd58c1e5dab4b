"""A family's variants: their IDs, and the checks or tests of each."""

from collections.abc import Iterable

from failmap.archive.checks import read_checks
from failmap.archive.formats import CaseFile, DrawnFile, DrawnVariant, VariantEntry
from failmap.archive.lineage import Generation
from failmap.archive.validation import Entry, read_file
from failmap.model.archive import Check, Variant
from failmap.model.problems import FailmapError, Problem


def variant_entries(case: CaseFile) -> list[VariantEntry | None]:
    """An entry for each variant, or None for one that adds nothing."""
    return [None] * case.variants if isinstance(case.variants, int) else case.variants or [None]


def variant_numbers(case: CaseFile) -> list[int]:
    """The number in each variant's ID."""
    entries = enumerate(variant_entries(case))
    return [entry.id if entry and entry.id is not None else case.id + index for index, entry in entries]


def read_variants(
    lineage: list[Generation], drawn: tuple[DrawnFile, str] | None, id_prefix: str, *, checks_needed: bool
) -> tuple[Variant, ...]:
    """The family's variants. Mistakes go to the problems of the files that were read.

    Args:
        lineage: The family, and those that it extends.
        drawn: What `read_drawn` gave.
        id_prefix: The archive's.
        checks_needed: Whether a variant without checks is a mistake.
    """
    case = lineage[0].case
    problems = case.source.problems
    givers = _givers(lineage)
    shared = read_checks(givers[-1].case.checks, _file_name(givers[-1]))
    drawn_shared = read_checks(drawn[0].checks, drawn[1]) if drawn else []
    drawn_entries = (drawn and drawn[0].variants) or []
    unreadable = any(giver.case.source.faulty & {"checks", "variants"} for giver in givers)
    variants: dict[int, Variant] = {}
    for index, (entry, number) in enumerate(zip(variant_entries(case), variant_numbers(case), strict=True)):
        source = (entry or case).source
        if number in variants:
            message = f"variants {variants[number].number} and {index + 1} would both be {id_prefix}-{number}"
            source.complain("id", message, "Give one of them a free id.")
        own, file_name = _nearest_entry(givers, index)
        checks = shared + read_checks(own.checks if own else None, file_name) + drawn_shared
        if drawn and index < len(drawn_entries):
            checks += read_checks(drawn_entries[index].checks, drawn[1])
        problems += _repeated_names(checks, lineage[0])
        if checks_needed and not checks and not unreadable:
            source.missing("checks", "List some, or write oracle.py and run `failmap draw`.")
        tests = dict.fromkeys([*(givers[-1].case.tests or ()), *((own and own.tests) or ())])
        variants[number] = Variant(index + 1, f"{id_prefix}-{number}", tuple(checks), tuple(tests))
    return tuple(variants.values())


def read_drawn(
    lineage: list[Generation], contents: dict[str, bytes], problems: list[Problem]
) -> tuple[DrawnFile, str] | None:
    """The nearest drawn.yaml of the families that give checks, and its name as a `Check.file`."""
    owner = next((each for each in _givers(lineage) if each.key("drawn.yaml") in contents), None)
    if owner is None:
        return None
    try:
        drawn = read_file(DrawnFile, contents[owner.key("drawn.yaml")], owner.folder.path_of("drawn.yaml"), problems)
    except FailmapError as error:
        problems += error.problems
        return None
    count, wanted = len(drawn.variants or ()), len(variant_entries(owner.case))
    if count > wanted:
        message = f"checks are drawn for {count} variants, but the family has {wanted}"
        drawn.source.complain("variants", message, "Run `failmap draw` again.")
    return drawn, _file_name(owner, "drawn.yaml")


def refuse_key(key: str, case: CaseFile, drawn: DrawnFile | None, message: str, hint: str) -> None:
    """Note a problem wherever the family or one of its variants has a key that its form does not take."""
    drawn_entries: list[DrawnVariant] = (drawn and drawn.variants) or []
    owners: list[Entry | None] = [case, *variant_entries(case), drawn, *drawn_entries]
    for owner in owners:
        if owner and key in owner.source.nodes:
            owner.source.complain(key, message, hint)


def _givers(lineage: list[Generation]) -> list[Generation]:
    """The families that checks and tests come from: up to the first that lists those of every variant."""
    for index, generation in enumerate(lineage):
        if generation.case.checks is not None or generation.case.tests is not None:
            return lineage[: index + 1]
    return lineage


def _nearest_entry(givers: list[Generation], index: int) -> tuple[VariantEntry | None, str]:
    """The first entry for this variant that lists checks or tests, and the name of its file."""
    for giver in givers:
        for entry in variant_entries(giver.case)[index : index + 1]:
            if entry and (entry.checks is not None or entry.tests is not None):
                return entry, _file_name(giver)
    return None, ""


def _file_name(generation: Generation, name: str = "case.yaml") -> str:
    return generation.key(name) if generation.inherited else generation.folder.files.get(name, name)


def _repeated_names(checks: list[Check], family: Generation) -> Iterable[Problem]:
    first: dict[str, Check] = {}
    for check in checks:
        if check.name and (other := first.setdefault(check.name, check)) is not check:
            message = f'the check name "{check.name}" is also on line {other.line} of {other.file}'
            path = family.folder.path_of(check.file)
            yield Problem(message, "Give each check of a variant its own name.", path, check.line)
