"""A family together with what its programs did."""

import datetime
import json
import os
from dataclasses import dataclass, field

import msgspec

from failmap.forms.protocol import Raised
from failmap.forms.registry import form_of
from failmap.model.archive import Family
from failmap.model.problems import FailmapError, Problem
from failmap.model.records import Observation, Recorded


@dataclass(frozen=True)
class Observed:
    """One variant's runs, by the name of the version. A version that gave no result has no observations."""

    exit_codes: dict[str, int]
    observations: dict[str, list[Observation]]
    recorded: Recorded
    exceptions: dict[str, list[Raised]] = field(default_factory=dict)


@dataclass(frozen=True)
class Evidence:
    family: Family
    variants: tuple[Observed, ...]  # in the order of the family's variants


def unpack_evidence(packed: bytes) -> Evidence:
    """Read evidence as the cache holds it. Its family gets the type of its form."""
    data = json.loads(packed)
    family = msgspec.convert(data["family"], form_of(msgspec.convert(data["family"], Family)).family_type)
    return Evidence(family, msgspec.convert(data["variants"], tuple[Observed, ...]))


def fixed_time() -> int | None:
    """`SOURCE_DATE_EPOCH`, which stands in for the time of every run."""
    text = os.environ.get("SOURCE_DATE_EPOCH", "").strip()
    if text and not (text.isascii() and text.isdigit() and len(text) < 12):
        raise FailmapError(
            Problem(f'SOURCE_DATE_EPOCH is "{text}"', "Set it to whole seconds since 1970, or unset it.")
        )
    return int(text) if text else None


def timestamp(seconds: int) -> str:
    fixed = fixed_time()
    return datetime.datetime.fromtimestamp(seconds if fixed is None else fixed, datetime.UTC).isoformat()
