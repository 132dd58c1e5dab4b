"""Where in a project the story happens: what a page leads with, and what the audit mutates."""

import difflib
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from failmap.forms.project.family import ProjectFamily
from failmap.model.decoding import text_of
from failmap.model.records import Excerpt
from failmap.model.text import shared_ends
from failmap.trees.definitions import behaviour, definitions
from failmap.trees.diffs import CONTEXT_LINES
from failmap.trees.tree import Tree


@dataclass(frozen=True)
class Place:
    """A definition, or a class, by its name; with no name, what a file has outside its definitions."""

    path: str
    name: str | None = None
    occurrence: int = 0  # a property's getter and setter share a name, as do overloads


@dataclass(frozen=True)
class Region:
    """A place as one tree has it."""

    path: str
    name: str | None
    first_line: int
    last_line: int


def focus_of(family: ProjectFamily) -> list[Region]:
    """The family's `focus`, or else what its repair changes, as lines of the repair's tree."""
    failure, repair = family.tree(family.versions[0]), family.tree(family.versions[-1])
    places = named_places(family.focus, repair) or changed_places(failure, repair, paths=family.repaired_paths())
    return [region for place in places if (region := locate(place, repair, [failure]))]


def named_places(focus: Sequence[str], tree: Tree) -> list[Place]:
    """What entries such as `cache.py::Cache.get`, `cache.py::Cache` and `cache.py` name. Some may name nothing."""
    places = []
    for entry in focus:
        path, _, name = entry.partition("::")
        wanted = name.replace("::", ".") + "." if name else ""
        places += [place for place in _regions(path, tree) if f".{wanted}" in f".{place.name}."]
    return list(dict.fromkeys(places))


def changed_places(old: Tree, new: Tree, hints: str = "", paths: Sequence[str] | None = None) -> list[Place]:
    """Where two trees behave differently, the most telling first. Comments and docstrings do not count.

    Functions that both have come first, and constructors are the last of those. Then what the `hints` mention comes
    before the rest. Only if no definition differs are the changed files themselves given. `paths` limits the search.
    """
    mentioned = set(re.findall(r"\w+", hints))
    ranks: dict[Place, tuple[object, ...]] = {}
    paths = old.changed_paths(new) if paths is None else paths
    for path in paths:
        before, after = _sources(path, old), _sources(path, new)
        functions = {d.name for tree in (old, new) for d in definitions(path, tree.get(path, b"")) if d.is_function}
        for place in after | before:
            was, now = before.get(place, []), after.get(place, [])
            if was != now and behaviour(path, "\n".join(was)) != behaviour(path, "\n".join(now)):
                names = (place.name or "").split(".")
                kind = not (was and now), place.name not in functions, names[-1] in ("__init__", "constructor")
                ranks[place] = kind, mentioned.isdisjoint(names), -len(set(was) ^ set(now))
    return sorted(ranks, key=ranks.__getitem__) or [Place(path) for path in paths]


def changed_lines(path: str, old: Tree, new: Tree) -> list[int]:
    """The numbers of the lines of a file that only the new tree has."""
    before, after = _lines(path, old), _lines(path, new)
    head, tail = shared_ends(before, after)
    blocks = difflib.SequenceMatcher(None, before[head : len(before) - tail], after[head : len(after) - tail])
    return [head + n + 1 for tag, _, _, start, end in blocks.get_opcodes() if tag != "equal" for n in range(start, end)]


def locate(place: Place, tree: Tree, others: Sequence[Tree]) -> Region | None:
    """None if the tree lacks it. A place with no name spans the lines where the tree and the others differ."""
    if place.name:
        return _regions(place.path, tree).get(place)
    if place.path not in tree:
        return None
    copies = [_lines(place.path, each) for each in (tree, *others)]
    same_start, same_end = shared_ends(*copies)
    first, last = max(same_start - CONTEXT_LINES, 0) + 1, len(copies[0]) - max(same_end - CONTEXT_LINES, 0)
    return Region(place.path, None, first, last)


def excerpt(place: Place, tree: Tree, others: Sequence[Tree]) -> Excerpt:
    """The place's text, which is empty if the tree lacks it."""
    if not (region := locate(place, tree, others)):
        return Excerpt("", place.path, place.name)
    lines = _lines(place.path, tree)[region.first_line - 1 : region.last_line]
    return Excerpt("".join(f"{line}\n" for line in lines), place.path, place.name, region.first_line)


def paths_only_added_to(excerpts: Sequence[Excerpt]) -> list[str]:
    """The files in which the failure has none of the changed definitions, given its excerpts of them."""
    return sorted({each.path for each in excerpts if each.path} - {each.path for each in excerpts if each.text})


def _regions(path: str, tree: Tree) -> dict[Place, Region]:
    seen: Counter[str] = Counter()
    regions = {}
    for found in definitions(path, tree.get(path, b"")):
        regions[Place(path, found.name, seen[found.name])] = Region(path, found.name, found.first_line, found.last_line)
        seen[found.name] += 1
    return regions


def _sources(path: str, tree: Tree) -> dict[Place, list[str]]:
    """Each definition's own lines. A change within a nested function is no change to the long one that holds it."""
    lines, regions = _lines(path, tree), _regions(path, tree)
    sources = {}
    for place, region in sorted(regions.items(), key=lambda pair: pair[1].last_line - pair[1].first_line):
        span = slice(region.first_line - 1, region.last_line)
        sources[place] = lines[span]
        lines[span] = [""] * len(lines[span])  # the shortest come first, and take their lines away
    return {place: sources[place] for place in regions}


def _lines(path: str, tree: Tree) -> list[str]:
    return text_of(tree.get(path)).removesuffix("\n").split("\n")
