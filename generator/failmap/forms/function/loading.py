"""Loading a family of the function form."""

from collections.abc import Iterable, Iterator

from failmap.archive.formats import CaseFile
from failmap.archive.lineage import Generation
from failmap.archive.variants import check_sources, file_name, nearest_entry, variant_entries
from failmap.forms.function.checks import read_checks
from failmap.forms.function.family import FunctionFamily, FunctionVariant
from failmap.forms.single_file.family import Program
from failmap.forms.single_file.loading import program_fields, read_programs, require_entry
from failmap.forms.sources import FamilySource
from failmap.model.archive import Check
from failmap.model.problems import FailmapError, Problem
from failmap.trees.python_syntax import bound_names, parse_python

_HARNESS_NAMES = frozenset(("_run_checks", "_CHECKS", "SystemExit"))


def load_function(source: FamilySource) -> FunctionFamily:
    variants = tuple(_variants(source))
    versions = read_programs(source.folder, source.contents, source.case, source.problems, read_function)
    return FunctionFamily(versions=versions, variants=variants, **program_fields(source))


def read_function(name: str, text: str, path: str, case: CaseFile | None) -> Program:
    """Check one version's file. Raises FailmapError with its first mistake."""
    statements = parse_python(text, path).body
    if case and "entry" not in case.source.faulty:
        require_entry(statements, case.entry or FunctionFamily.entry, path)
    for node in statements:
        for taken in _HARNESS_NAMES.intersection(bound_names(node)):
            raise FailmapError(Problem(f'the checks need the name "{taken}"', "Rename yours.", path, node.lineno))
    return Program(name, text=text)


def _variants(source: FamilySource) -> Iterator[FunctionVariant]:
    """Give each variant the family's checks, its own, and then the drawn ones."""
    case, drawn, sources = source.lineage[0].case, source.drawn, check_sources(source.lineage)
    shared = read_checks(sources[-1].case.checks, file_name(sources[-1]))
    drawn_shared = read_checks(drawn[0].checks, drawn[1]) if drawn else []
    drawn_entries = (drawn and drawn[0].variants) or []
    unreadable = any(each.case.source.faulty & {"checks", "variants"} for each in sources)
    entries = variant_entries(case)
    for variant in source.variants:
        index = variant.number - 1
        own, own_file = nearest_entry(sources, index)
        checks = shared + read_checks(own.checks if own else None, own_file) + drawn_shared
        if drawn and index < len(drawn_entries):
            checks += read_checks(drawn_entries[index].checks, drawn[1])
        source.problems.extend(_repeated_names(checks, source.lineage[0]))
        if source.checks_needed and not checks and not unreadable:
            (entries[index] or case).source.missing("checks", "List some, or write oracle.py and run `failmap draw`.")
        yield FunctionVariant(variant.number, variant.id, tuple(checks))


def _repeated_names(checks: list[Check], family: Generation) -> Iterable[Problem]:
    first: dict[str, Check] = {}
    for check in checks:
        if check.name and (other := first.setdefault(check.name, check)) is not check:
            message = f'the check name "{check.name}" is also on line {other.line} of {other.file}'
            path = family.folder.path_of(check.file)
            yield Problem(message, "Give each check of a variant its own name.", path, check.line)
