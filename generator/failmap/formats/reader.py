"""Reading a `case.json` of any schema into the one model. Its content is not trusted."""

import json
import math
from collections.abc import Iterator
from typing import Any, NoReturn, TypedDict, cast

import msgspec

from failmap.formats.v1 import record as v1
from failmap.formats.v2 import record as v2
from failmap.formats.v2.record import RetiredNotice, is_retired
from failmap.formats.v3 import record as v3
from failmap.model.problems import FailmapError, Problem
from failmap.model.records import Held, Record
from failmap.model.values import MAX_NESTING, nesting

SCHEMAS = {1: v1.SCHEMA, 2: v2.SCHEMA, 3: v3.SCHEMA}

EXTENSIBLE = ("recorded", "audit")
"""Outside the digest, so a later release may add keys to these without a new schema."""

_LEVELS_ABOVE_A_VALUE = 6  # as in record.implementations.failure.observations[0].args[0]


class _Numbered(TypedDict):
    schema: int


def read_case_json(data: bytes, address: str) -> Record | RetiredNotice:
    """Parse and validate a `case.json`.

    Args:
        data: The file's content.
        address: Its path or URL, for errors.

    Returns:
        The record, or the notice of a retired case, with every value as it was written, since a digest covers them.

    Raises:
        FailmapError: It fits no schema that this release knows.
    """
    try:
        # msgspec's own decoder refuses lone surrogates, which a check may well be about.
        content = json.loads(data, parse_float=_finite, parse_constant=_refuse, object_pairs_hook=_without_repeats)
        if (number := msgspec.convert(content, _Numbered)["schema"]) not in SCHEMAS:
            message = f"the record has schema {number}, and this release reads up to {max(SCHEMAS)}"
            raise FailmapError(Problem(message, "Upgrade failure-map.", address))
        if nesting(content) > MAX_NESTING + _LEVELS_ABOVE_A_VALUE:
            raise ValueError(f"it is past the nesting limit of {MAX_NESTING} levels")
        if is_retired(content):
            _validate(content, RetiredNotice)
            return content
        _validate(content, SCHEMAS[number].record)
        repair = content["implementations"]["repair"]
        _validate(repair, Held if "held" in repair else SCHEMAS[number].executed, "the repair: ")
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        line = error.lineno if isinstance(error, json.JSONDecodeError) else 0
        raise FailmapError(Problem(f"this is not a case record: {error}", "Get a fresh copy.", address, line)) from None
    return cast(Record, content)


def _validate(content: Any, shape: type, subject: str = "") -> None:
    try:
        known: Any = msgspec.convert(content, shape)
    except msgspec.ValidationError as error:
        raise ValueError(f"{subject}{error}") from None
    if unknown := next(_unknown_fields(content, known, "$"), None):
        raise ValueError(f"{subject}its schema has no field `{unknown}`")


def _unknown_fields(content: Any, known: Any, path: str) -> Iterator[str]:
    """The paths of the fields that msgspec passed over when it made `known` from `content`."""
    if content is known:
        return
    if isinstance(content, list):
        for index, pair in enumerate(zip(content, known, strict=True)):
            yield from _unknown_fields(*pair, f"{path}[{index}]")
    elif isinstance(content, dict):
        for key, value in content.items():
            if key not in known:
                yield f"{path}.{key}"
            elif path != "$" or key not in EXTENSIBLE:
                yield from _unknown_fields(value, known[key], f"{path}.{key}")


def _finite(text: str) -> float:
    if math.isinf(number := float(text)):
        raise ValueError(f"{text[:40]} is too large for a float")
    return number


def _refuse(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not JSON")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Refuse a repeated key, since parsers differ on which of its values counts."""
    if len(mapping := dict(pairs)) != len(pairs):
        raise ValueError("a key is repeated")
    return mapping
