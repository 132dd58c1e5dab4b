"""A record of schema 1: one Python program each for the failure, the attempt and the repair."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from failmap.formats.shapes import CaseId, Schema, Sha256, implementations, select
from failmap.model import records

_PLAIN_DATA = (
    "Plain data. What JSON cannot say is an object with one key: "
    "$raised, $timeout, $float, $int, $bytes, $set, $dict or $repr."
)
_DIGEST = (
    "SHA-256 of the record without recorded, audit and digest, "
    'as written by json.dumps(record, sort_keys=True, separators=(",", ":")).'
)

Observation = select(
    "Observation1",
    records.Observation,
    "check passed args",
    actual=Annotated[Any, Meta(description=_PLAIN_DATA)],
    expected=Annotated[Any, Meta(description=_PLAIN_DATA)],
)

Executed = select(
    "Executed1",
    records.Executed,
    "exit_code passed",
    source=Annotated[str, Meta(description="The whole program.")],
    function=Annotated[str | None, Meta(description="The implementation alone.")],
    sha256=Annotated[Sha256, Meta(description="Of source, in UTF-8.")],
    observations=Annotated[list[Observation], Meta(min_length=1)],  # type: ignore[valid-type]
)

NARROWED: dict[str, Any] = {
    "id": CaseId,
    "family": Annotated[str, Meta(description="topic/family")],
    "variant": Annotated[int, Meta(ge=1)],
    "evaluation_group": Annotated[str, Meta(description="Families that must stay on one side of a dataset split.")],
    "tolerance": Annotated[
        Annotated[float, Meta(ge=0)] | None, Meta(description="Absolute, for floats at any depth. Null means exact.")
    ],
    "digest": Annotated[Sha256, Meta(description=_DIGEST)],
}
"""The fields that later schemas narrow in the same way."""

Record = select(
    "Record1",
    records.Record,
    "topic access tags credit license entry title symptom root_cause attempt_note repair_note contract why scope "
    "recorded audit",
    schema=Literal[1],
    form=Literal["function", "standalone"],
    implementations=implementations("Implementations1", Executed),
    **NARROWED,
)

SCHEMA = Schema(Record, Executed)
