"""Finding IDs that no case has or has had."""

import itertools
import os
import re
from collections.abc import Iterator

from failmap.archive.archive import Archive
from failmap.archive.folder import Folder
from failmap.archive.formats import MAX_ID, MAX_VARIANTS, CaseFile
from failmap.archive.validation import read_file
from failmap.archive.yaml_tree import Node, parse
from failmap.model.decoding import decode_leniently
from failmap.model.private import is_site_root
from failmap.model.problems import FailmapError, Problem
from failmap.model.reading import read_bytes
from failmap.sandbox.cache import published_ids

BLOCK = 10
FIRST = 101


def free_blocks(archive: Archive, cache: str | os.PathLike[str] | None = None) -> Iterator[int]:
    """The first number of each block of IDs in which none is in use, retired or known to have been published.

    Blocks after the highest ID come first, since a gap may be where a deleted case was.

    Args:
        archive: The archive, whose broken families count too.
        cache: The private cache, which lists what builds have published. Default: .failmap beside the archive.
    """
    numbers = [number for folder in archive.folders for number in _numbers(folder)] + _past_numbers(archive, cache)
    taken = {(number - 1) // BLOCK for number in numbers if number <= MAX_ID}
    first = (FIRST - 1) // BLOCK
    after = max(max(taken, default=0) + 1, first)
    for block in itertools.chain(range(after, MAX_ID // BLOCK), range(first, after)):
        if block not in taken:
            yield block * BLOCK + 1


def first_free_number(archive: Archive, count: int, cache: str | os.PathLike[str] | None = None) -> int:
    """The start of `count` free numbers in a row. See `free_blocks`."""
    start = end = 0
    for block in free_blocks(archive, cache):
        start, end = start if block == end else block, block + BLOCK
        if end - start >= count:
            return start
    raise FailmapError(Problem(f"there are no {count} free IDs in a row", "Use fewer variants.", str(archive.path)))


def read_case_with_ids(folder: Folder) -> CaseFile:
    """Read a family's case.yaml. Raises FailmapError if its IDs cannot be read, whatever else is wrong with it."""
    path = folder.path_of("case.yaml")
    problems: list[Problem] = []
    case = read_file(CaseFile, read_bytes(path), path, problems)
    if case.source.faulty & {"id", "variants"}:
        raise FailmapError(*problems)
    return case


def case_text(folder: Folder) -> str:
    """As much of the family's case.yaml as can be read."""
    return decode_leniently(read_bytes(folder.path_of("case.yaml"))) if "case.yaml" in folder.files else ""


def _past_numbers(archive: Archive, cache: str | os.PathLike[str] | None) -> list[int]:
    """Those of the IDs that are retired, that the cache lists, or that any site beside the archive has."""
    beside = archive.path.absolute().parent
    ids = {retirement.id for retirement in archive.retired} | published_ids(cache or beside / ".failmap", archive.path)
    for site in {beside / "site", *filter(is_site_root, beside.glob("*"))}:
        ids.update(path.name for path in site.glob("cases/*"))
    pattern = re.compile(rf"{re.escape(archive.settings.id_prefix)}-([0-9]{{1,16}})")
    return [int(found[1]) for found in map(pattern.fullmatch, ids) if found]


def _numbers(folder: Folder) -> list[int]:
    """The numbers that a family has, or will have once it is mended.

    This is more forgiving than `load_family`, and much quicker, because it looks at IDs alone.
    """
    text = case_text(folder)
    try:
        case = parse(text, folder.path)
    except FailmapError:
        return _guess(text)
    firsts, variants = _values(case, "id"), _values(case, "variants")
    count = max([1, *(len(node.items) or min(_number(node) or 1, MAX_VARIANTS) for node in variants)])
    own = [_number(value) for node in variants for entry in node.items for value in _values(entry, "id")]
    numbers = [first + index for first in map(_number, firsts) if first is not None for index in range(count)]
    return numbers + [number for number in own if number is not None]


def _values(node: Node, key: str) -> list[Node]:
    return [value for name, value in node.pairs() if name.text.lower() == key]


def _number(node: Node) -> int | None:
    value = node.scalar()
    if type(value) is int:
        return value
    digits = re.search("(?<![0-9])[0-9]{1,16}$", node.text)  # such as "101" or FA-101
    return int(digits[0]) if digits else None


def _guess(text: str) -> list[int]:
    """For a file that is not YAML: too many numbers rather than too few."""
    stated = [int(count) for count in re.findall(r"\bvariants\W{1,4}([0-9]{1,4})\b", text)]
    count = max(1, len(re.findall(r"\bchecks\b", text)), *stated)
    return [int(first) + index for first in re.findall(r"\bid\W{1,4}([0-9]{1,16})\b", text) for index in range(count)]
