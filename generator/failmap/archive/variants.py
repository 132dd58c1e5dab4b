"""A family's variants: their IDs, and the entries that list their checks or tests."""

from failmap.archive.formats import CaseFile, DrawnFile, DrawnVariant, VariantEntry
from failmap.archive.lineage import Generation
from failmap.archive.validation import YamlMapping, read_file
from failmap.model.archive import Variant
from failmap.model.problems import FailmapError, Problem


def variant_entries(case: CaseFile) -> list[VariantEntry | None]:
    """An entry for each variant, or None for one that adds nothing."""
    return [None] * case.variants if isinstance(case.variants, int) else case.variants or [None]


def variant_numbers(case: CaseFile) -> list[int]:
    """The number in each variant's ID."""
    entries = enumerate(variant_entries(case))
    return [entry.id if entry and entry.id is not None else case.id + index for index, entry in entries]


def read_variants(case: CaseFile, id_prefix: str) -> tuple[Variant, ...]:
    """The number and the ID of each variant. Mistakes go to the problems of the case file."""
    variants: dict[int, Variant] = {}
    for index, (entry, number) in enumerate(zip(variant_entries(case), variant_numbers(case), strict=True)):
        if number in variants:
            message = f"variants {variants[number].number} and {index + 1} would both be {id_prefix}-{number}"
            (entry or case).source.complain("id", message, "Give one of them a free id.")
        variants[number] = Variant(index + 1, f"{id_prefix}-{number}")
    return tuple(variants.values())


def read_drawn(
    lineage: list[Generation], contents: dict[str, bytes], problems: list[Problem]
) -> tuple[DrawnFile, str] | None:
    """The nearest drawn.yaml of the families that give checks, and its name as a `Check.file`."""
    owner = next((each for each in check_sources(lineage) if each.key("drawn.yaml") in contents), None)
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
    return drawn, file_name(owner, "drawn.yaml")


def refuse_key(key: str, case: CaseFile, drawn: DrawnFile | None, message: str, hint: str) -> None:
    """Note a problem wherever the family or one of its variants has a key that its form does not take."""
    drawn_entries: list[DrawnVariant] = (drawn and drawn.variants) or []
    owners: list[YamlMapping | None] = [case, *variant_entries(case), drawn, *drawn_entries]
    for owner in owners:
        if owner and key in owner.source.nodes:
            owner.source.complain(key, message, hint)


def check_sources(lineage: list[Generation]) -> list[Generation]:
    """The families that checks and tests come from: up to the first that lists those of every variant."""
    for index, generation in enumerate(lineage):
        if generation.case.checks is not None or generation.case.tests is not None:
            return lineage[: index + 1]
    return lineage


def nearest_entry(sources: list[Generation], index: int) -> tuple[VariantEntry | None, str]:
    """The first entry for this variant that lists checks or tests, and the name of its file."""
    for source in sources:
        for entry in variant_entries(source.case)[index : index + 1]:
            if entry and (entry.checks is not None or entry.tests is not None):
                return entry, file_name(source)
    return None, ""


def file_name(generation: Generation, name: str = "case.yaml") -> str:
    """The name of one of the generation's YAML files, as a `Check.file`."""
    return generation.key(name) if generation.inherited else generation.folder.files.get(name, name)
