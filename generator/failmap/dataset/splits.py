"""Which split each family is in.

An evaluation group starts at the position that the hash of its name gives, and its tasks then keep that position under
any name. Positions are remembered by case ID in the dataset and in the cache. Those that no longer follow from a name
are also written into the archive, so that a fresh clone agrees.
"""

import json
from collections.abc import Iterator, Mapping

import msgspec

from failmap.archive.archive import Archive
from failmap.archive.writing import archive_lock, write_whole
from failmap.formats.sites.placements import Placement, Position, position_of
from failmap.model.archive import Family
from failmap.model.problems import FailmapError, Problem
from failmap.model.reading import read_bytes
from failmap.proof.archive import Proven
from failmap.proof.outline import oldest_first, split_groups
from failmap.sandbox.cache import Cache, archive_key

PINS_FILE = "split-positions.json"


def split_at(position: float, shares: tuple[float, float, float]) -> str:
    """Return the split of a position, given the shares of train, validation and test."""
    _, validation, test = shares
    place = position * sum(shares)
    if place < test:
        return "test"
    return "validation" if place < test + validation else "train"


class Splits:
    """The `positions` of an archive's families, by name.

    Args:
        archive: The archive.
        proven: All of its families, those for members included.
        cache: Remembers the positions of earlier builds and exports.
        earlier: The placements of the dataset that the new one follows.
        trust_earlier: That dataset was named as the published one, so it overrules the archive and the cache.
    """

    def __init__(
        self,
        archive: Archive,
        proven: list[Proven],
        cache: Cache,
        earlier: Mapping[str, Placement],
        *,
        trust_earlier: bool = False,
    ) -> None:
        self._archive, self._cache, self._earlier = archive, cache, earlier
        self._key = f"split positions {archive_key(cache.folder, archive.path)}"
        self._pins_path = archive.path / PINS_FILE
        self._cached, self._pins = cache.load(self._key, dict[str, float]) or {}, self._read_pins()
        published = {case_id: placement.position for case_id, placement in earlier.items()}
        self._known = published | self._cached | self._pins | (published if trust_earlier else {})
        outlines = oldest_first(each.outline for each in proven)
        self._groups = split_groups(outlines)
        self._families = [each.family for each in outlines if not each.family.draft]
        self.positions = self._choose_positions()

    def notices(self, *, members: bool = False) -> Iterator[str]:
        """Name every family that changed its split or was joined to another group, if it may be named."""
        moved: dict[str, list[str]] = {}
        joined: dict[str, list[str]] = {}
        for family in self._families:
            may_be_named = members or family.access != "members"
            before, now = self._earlier_split(family), self._split_at(self.positions[family.name])
            if before not in (None, now):
                name = family.name if may_be_named else "a members-only family"
                moved.setdefault(f"from {before} to {now}", []).append(name)
            if may_be_named and self._groups[family.name] != family.evaluation_group:
                joined.setdefault(self._groups[family.name], []).append(family.name)
        for group, names in joined.items():
            yield (
                f'A shared repair joins {", ".join(names)} to the evaluation group "{group}". '
                "Set evaluation_group to confirm it."
            )
        for way, names in moved.items():
            yield f"Moved {way}: {', '.join(sorted(names))}."

    def remember(self) -> list[str]:
        """Keep the positions for later commands, and return a notice if the archive had to change."""
        cached, pins = dict(self._cached), dict(self._pins)
        for family in self._families:
            position = self.positions[family.name]
            follows_from_name = position == position_of(self._groups[family.name])
            for variant in family.variants:
                cached[variant.id] = pins[variant.id] = position
                if follows_from_name:
                    del pins[variant.id]
        if cached != self._cached:
            self._cache.store(self._key, cached)
        if pins == self._pins:
            return []
        try:
            with archive_lock(self._archive.path):
                write_whole(self._pins_path, json.dumps(pins, indent=2, sort_keys=True) + "\n")
        except FailmapError as error:  # the dataset has them all the same
            return [f"Renamed families keep their splits here, but a fresh clone will not know them. {error}"]
        return [f"Renamed families keep their splits. Commit {self._pins_path}, so that every clone knows them."]

    def _choose_positions(self) -> dict[str, float]:
        """Give each group the position of its oldest family that has one."""
        by_group: dict[str, float] = {}
        # A members-only family cannot decide for a public one: its position is the hash of a secret name.
        public_groups = {self._groups[family.name] for family in self._families if family.access != "members"}
        for family in self._families:
            group, position = self._groups[family.name], self._known_position(family)
            if position is not None and (family.access != "members" or group not in public_groups):
                by_group.setdefault(group, position)
        return {name: by_group.get(group, position_of(group)) for name, group in self._groups.items()}

    def _known_position(self, family: Family) -> float | None:
        return next((self._known[variant.id] for variant in family.variants if variant.id in self._known), None)

    def _earlier_split(self, family: Family) -> str | None:
        for variant in family.variants:
            if variant.id in self._earlier:
                return self._earlier[variant.id].split
        position = self._known_position(family)
        return None if position is None else self._split_at(position)

    def _split_at(self, position: float) -> str:
        return split_at(position, self._archive.settings.splits)

    def _read_pins(self) -> dict[str, float]:
        if not self._pins_path.exists():
            return {}
        try:
            return msgspec.convert(json.loads(read_bytes(self._pins_path)), dict[str, Position])
        except (ValueError, RecursionError, msgspec.ValidationError) as error:
            hint = "It maps IDs to numbers from 0 up to 1. Restore it, or keep the lines of both sides of a merge."
            line = getattr(error, "lineno", 0)
            raise FailmapError(Problem(f"this is damaged: {error}", hint, str(self._pins_path), line)) from None
