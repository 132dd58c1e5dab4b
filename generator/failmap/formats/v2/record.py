"""A record of schema 2, and the notice that replaces a retired case's record."""

from typing import TYPE_CHECKING, Annotated, Literal, NotRequired, TypedDict

from msgspec import Meta

from failmap.formats.shapes import CaseId, FileName, Schema, Sha256, implementations, select
from failmap.formats.v1.record import NARROWED
from failmap.model import records

if TYPE_CHECKING:
    from typing_extensions import TypeIs

HASHES = Annotated[dict[str, Sha256], Meta(description="The SHA-256 of each file, by its POSIX path.")]
_HASH = "Of source, in UTF-8. In the project form, of the whole tree's sha256sum listing, sorted bytewise by path."

Observation = select("Observation", records.Observation, "check actual expected passed args statement message")

Executed = select(
    "Executed2",
    records.Executed,
    "source function diff exit_code passed",
    sha256=Annotated[Sha256, Meta(description=_HASH)],
    files=NotRequired[HASHES],
    observations=Annotated[list[Observation], Meta(min_length=1)],  # type: ignore[valid-type]
)

FurtherAttempt = select("FurtherAttempt", Executed, name=FileName, note=str | None)

Record = select(
    "Record2",
    records.Record,
    "topic access tags credit license form language entry title symptom root_cause attempt_note repair_note contract "
    "why scope links recorded audit tests path requires command tools focus seconds",
    schema=Literal[2],
    implementations=implementations("Implementations2", Executed),
    further_attempts=NotRequired[list[FurtherAttempt]],  # type: ignore[valid-type]
    files=NotRequired[HASHES],
    **NARROWED,
)

SCHEMA = Schema(Record, Executed)


class RetiredNotice(TypedDict):
    """What stands in place of a retired case's record."""

    schema: Literal[2]
    id: CaseId
    retired: Literal[True]
    why: str
    see: Annotated[str | None, Meta(description="The ID of its successor.")]


def is_retired(content: records.Record | RetiredNotice) -> "TypeIs[RetiredNotice]":
    """Whether the content of a `case.json` is a notice and not a record."""
    return "retired" in content
