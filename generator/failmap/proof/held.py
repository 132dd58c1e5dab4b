"""The one check that no family publishes another's held repair. It looks at what the public cases show.

Families are related if they share a repository or an evaluation group, as those of one `extends` line do. A family may
show no line that only a related family's held repair has. Unrelated ones may share a line, but not a whole repair.
"""

import itertools
import posixpath
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from failmap.forms.registry import form_of
from failmap.model.archive import Family
from failmap.model.records import Excerpt, sha256
from failmap.trees.statements import code_lines

_DISTINCTIVE = 24  # characters. A shorter line, such as `return None`, counts only in a file of the same name.
_WHOLE = 3  # A repair of fewer lines than this may be in an unrelated project by chance.


@dataclass(frozen=True)
class HeldRepair:
    """What would give one family's repair away."""

    family: Family
    lines: frozenset[str]  # see `held_lines`
    commit: str | None

    def is_related_to(self, other: Family) -> bool:
        same_repository = other.repository is not None and other.repository == self.family.repository
        return same_repository or other.evaluation_group == self.family.evaluation_group

    def found_in(self, shown: dict[Excerpt, set[str]], family: Family) -> list[Excerpt]:
        """The pieces of a family's public code that give this repair away. `shown` has the `line_keys` of each."""
        if self.is_related_to(family):
            return [piece for piece, keys in shown.items() if not keys.isdisjoint(self.lines)]
        return [piece for piece, keys in shown.items() if len(self.lines) >= _WHOLE and self.lines <= keys]


def held_lines(family: Family) -> frozenset[str]:
    """The `line_keys` that the repair has, and that none of the family's other versions has.

    A repair that only removes or moves lines is known by the pairs of lines that it makes neighbours.
    """
    repaired, others = form_of(family).repaired_code(family)
    for pairs in (False, True):
        known = {key for piece in others for key in _keys(piece, pairs)}
        if new := frozenset(key for piece in repaired for key in _keys(piece, pairs)) - known:
            return new
    return frozenset()


def line_keys(pieces: Iterable[Excerpt]) -> dict[Excerpt, set[str]]:
    """For each piece of code, a hash of each line and of each two neighbours, whatever their comments and layout."""
    return {piece: {*_keys(piece, pairs=False), *_keys(piece, pairs=True)} for piece in pieces}


def _keys(piece: Excerpt, pairs: bool) -> Iterator[str]:
    path = piece.path or "program.py"
    # An excerpt or a diff can start in the middle of a statement, so its lines also count one by one.
    for joined in (True, False):
        lines = [line for _, line in code_lines(path, piece.text, joined=joined)]
        for line in map("\n".join, itertools.pairwise(lines)) if pairs else lines:
            yield sha256(line if len(line) >= _DISTINCTIVE else f"{posixpath.basename(path)}\n{line}")[:16]
