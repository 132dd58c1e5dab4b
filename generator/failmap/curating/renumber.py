"""Giving a family new IDs, as when two branches took the same ones."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from failmap.archive.archive import open_archive
from failmap.archive.variants import variant_entries, variant_numbers
from failmap.archive.writing import archive_lock, write_whole
from failmap.archive.yaml_tree import Node
from failmap.curating.folders import one_family
from failmap.curating.ids import first_free_number, read_case_with_ids
from failmap.forms.loading import case_ids
from failmap.model.decoding import document_encoding
from failmap.model.problems import FailmapError, Problem
from failmap.model.reading import read_bytes

_YAML_LINE = re.compile("[^\r\n\x85\u2028\u2029]*(?:\r\n|.|$)", re.DOTALL)


@dataclass(frozen=True)
class RenumberedFamily:
    """What `renumber` did."""

    name: str
    old_ids: list[str]  # one for each variant
    new_ids: list[str]


def renumber(
    family: str, *, cases: str | os.PathLike[str] = "cases", cache: str | os.PathLike[str] | None = None
) -> RenumberedFamily:
    """Give a family free IDs. Only the numbers in its case.yaml change.

    Args:
        family: Its name or its folder.
        cases: The archive.
        cache: The private cache, which knows the IDs that were published. Default: .failmap beside the archive.

    Returns:
        The IDs that the family had, and those that it has.

    Raises:
        FailmapError: If there is no such family, or its IDs cannot be read. Nothing is then changed.
    """
    with archive_lock(Path(cases)):
        archive = open_archive(cases)
        folder = one_family(archive, family)
        path = folder.path_of("case.yaml")
        case = read_case_with_ids(folder)
        entries = variant_entries(case)
        first = first_free_number(archive, len(entries), cache)
        edits = [(case.source.nodes["id"], first)]
        for index, entry in enumerate(entries):
            if entry and entry.id is not None:
                edits.append((entry.source.nodes["id"], first + index))
        edited = _with_numbers(read_bytes(path), edits)
        prefix = archive.settings.id_prefix
        new_ids = [f"{prefix}-{first + index}" for index in range(len(entries))]
        if case_ids(folder, archive.settings, edited) != new_ids:
            message = "the IDs are not written as plain numbers, so they cannot be changed safely"
            raise FailmapError(
                Problem(message, f"Change them by hand, to {first} and on.", path, case.source.lines["id"])
            )
        write_whole(path, edited)
    return RenumberedFamily(folder.name, [f"{prefix}-{number}" for number in variant_numbers(case)], new_ids)


def _with_numbers(data: bytes, edits: list[tuple[Node, int]]) -> bytes:
    """The file with these scalars replaced. Its comments, encoding and line ends stay."""
    encoding = document_encoding(data)
    lines = _YAML_LINE.findall(data.decode(encoding))
    for (row, end), (node, number) in sorted({edit[0].end: edit for edit in edits}.items(), reverse=True):
        if lines[row][:end].endswith(node.text):
            lines[row] = lines[row][:end].removesuffix(node.text) + str(number) + lines[row][end:]
    return "".join(lines).encode(encoding)
