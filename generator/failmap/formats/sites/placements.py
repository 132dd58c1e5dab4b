"""Reading where a published or exported dataset put each task."""

import hashlib
import itertools
import json
from typing import Annotated

import msgspec

from failmap.formats.sites.files import ReadFailure, Unreadable
from failmap.formats.sites.reader import PublishedSite
from failmap.model.archive import SPLITS

PLACEMENTS = "placements.json"

Position = Annotated[float, msgspec.Meta(ge=0, lt=1)]
"""Decides a task's split under any shares. The lowest positions are in `test`, and the highest in `train`."""


class Placement(msgspec.Struct, frozen=True):
    split: str
    position: Position


def position_of(group: str) -> float:
    """Return the position that an evaluation group starts with, which is the hash of its name."""
    return int.from_bytes(hashlib.sha256(group.encode()).digest()[:6]) / 2**48


def read_placements(place: PublishedSite, folder: str = "") -> dict[str, Placement]:
    """Return each task's placement by its ID, or nothing if the folder has no dataset. Raises Unreadable.

    Before format 3 a dataset did not state them, and each group's position followed from its name.
    """
    try:
        return place.json(folder + PLACEMENTS, dict[str, Placement])
    except Unreadable as error:
        if not error.is_absent:
            raise
    placements = {}
    for part, split in itertools.product(("repair", "pairs", "projects"), SPLITS):
        path = f"{folder}{part}/{split}.jsonl"
        try:
            with place.open(path) as file:
                for row in map(json.loads, file):
                    placements[row["task_id"]] = Placement(split, position_of(row["evaluation_group"]))
        except (ValueError, LookupError, TypeError, AttributeError):
            raise Unreadable(ReadFailure.DAMAGED, "this has a line that is no row", place.address(path)) from None
        except Unreadable as error:
            if not error.is_absent:
                raise
    return placements
