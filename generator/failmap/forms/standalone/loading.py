"""Loading a family of the standalone form."""

import ast

from failmap.archive.formats import CaseFile
from failmap.forms.single_file.loading import program_fields, read_programs, require_entry
from failmap.forms.sources import FamilySource
from failmap.forms.standalone.family import StandaloneFamily, StandaloneProgram
from failmap.model.problems import Problem
from failmap.trees.python_syntax import is_variant_line, parse_python, reached


def load_standalone(source: FamilySource) -> StandaloneFamily:
    hint = 'Its programs hold their own checks. Remove these, or "standalone".'
    source.refuse_key("checks", "a standalone family takes no checks", hint)
    versions = read_programs(source.folder, source.contents, source.case, source.problems, _read_program)
    for version in versions:
        if len(source.variants) > 1 and version.variant_line is None:
            hint = "Add it at the top level: variant k is this file with N = k."
            path = source.folder.path_of(f"{version.name}.py")
            source.problems.append(Problem('the line "N = 1" is missing', hint, path, 1))
    return StandaloneFamily(versions=versions, variants=source.variants, **program_fields(source))


def _read_program(name: str, text: str, path: str, case: CaseFile | None) -> StandaloneProgram:
    """A program needs an entry function only if case.yaml names one."""
    statements = parse_python(text, path).body
    if case and case.entry:
        require_entry(statements, case.entry, path)
    used = reached(statements, (case and case.entry) or StandaloneFamily.entry)
    lines = (_first_line(used[0]) - 1, used[-1].end_lineno or 0) if used else None
    variant_line = next((node.lineno - 1 for node in statements if is_variant_line(node)), None)
    return StandaloneProgram(name, text=text, lines=lines, variant_line=variant_line)


def _first_line(node: ast.stmt) -> int:
    return min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
