"""Loading versions that are single Python files."""

import ast
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from failmap.archive.folder import Folder
from failmap.archive.formats import CaseFile
from failmap.archive.lineage import PROJECT_KEYS
from failmap.forms.single_file.family import Program, ProgramFamily
from failmap.forms.sources import FamilySource
from failmap.forms.versions import missing_file, version_notes
from failmap.model.decoding import decode_python
from failmap.model.problems import FailmapError, Problem, did_you_mean
from failmap.trees.python_syntax import DEFINITIONS, bound_names, parse_python

P = TypeVar("P", bound=Program)


def read_programs(
    folder: Folder,
    contents: dict[str, bytes],
    case: CaseFile | None,
    problems: list[Problem],
    read: Callable[[str, str, str, CaseFile | None], P],
) -> tuple[P, ...]:
    """The versions that have no mistake. `read` is given each one's name, text and path, and the case file."""
    present = {name.removesuffix(".py") for name in contents if name.endswith(".py")}
    versions = []
    for name, note in version_notes(case, present, ".py").items():
        path = folder.path_of(f"{name}.py")
        try:
            if name in present:
                text = decode_python(contents[f"{name}.py"], path)
                versions.append(replace(read(name, text, path, case), note=note))
            else:
                problems.append(missing_file(folder, f"{name}.py"))
        except FailmapError as error:
            problems += error.problems
    return tuple(versions)


def require_entry(statements: list[ast.stmt], entry: str, path: str) -> None:
    """Raise FailmapError unless the file defines the entry function."""
    if not any(entry in bound_names(node) for node in statements):
        functions = [node for node in statements if isinstance(node, DEFINITIONS)]
        hint = did_you_mean(entry, (node.name for node in functions))
        hint += ' Define it, or name yours under "entry" in case.yaml.'
        line = functions[-1].lineno if functions else 1
        raise FailmapError(Problem(f'there is no entry function "{entry}"', hint.strip(), path, line))


def program_fields(source: FamilySource) -> dict[str, Any]:
    """The fields of `ProgramFamily`, all but the versions and the variants."""
    case = source.case
    for key in PROJECT_KEYS:
        hint = "Remove the key, or make the versions folders: failure/ and repair/, with the tests in common/."
        source.refuse_key(key, f'only a project takes "{key}"', hint)
    if not case.contract:
        case.source.missing("contract", "Say what the function is given and what it must return.")
    return source.fields | {
        "entry": case.entry or ProgramFamily.entry,
        "tolerance": case.tolerance or None,
        "oracle": _oracle(source.folder, source.contents, source.problems),
    }


def _oracle(folder: Folder, contents: dict[str, bytes], problems: list[Problem]) -> str | None:
    try:
        if "oracle.py" in contents:
            path = folder.path_of("oracle.py")
            text = decode_python(contents["oracle.py"], path)
            parse_python(text, path)
            return text
    except FailmapError as error:
        problems += error.problems
    return None
