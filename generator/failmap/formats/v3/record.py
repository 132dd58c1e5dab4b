"""A record of schema 3, which can say all that the model can.

When the model next gains a field under the digest, name here the fields that schema 3 keeps, as the others do.
"""

from typing import Annotated, Literal, NotRequired

from msgspec import Meta

from failmap.formats.shapes import CommitHash, FileName, Schema, Sha256, implementations, select
from failmap.formats.v1.record import NARROWED
from failmap.formats.v2.record import HASHES
from failmap.model import records

_HASH = 'Of the whole tree: "MODE GIT-HASH PATH" and a null byte for each file, sorted bytewise by path.'

Observation = select("Observation3", records.Observation)

Executed = select(
    "Executed3",
    records.Executed,
    "source function exit_code passed",
    sha256=Annotated[Sha256, Meta(description=_HASH)],
    diff=NotRequired[Annotated[str, Meta(description="What the version's own commit changed in the code.")]],
    observations=Annotated[list[Observation], Meta(min_length=1)],  # type: ignore[valid-type]
)

FurtherAttempt = select("FurtherAttempt3", Executed, name=FileName, note=str | None)

Record = select(
    "Record3",
    records.Record,
    schema=Literal[3],
    form=Literal["project"],
    implementations=implementations("Implementations3", Executed),
    further_attempts=NotRequired[list[FurtherAttempt]],  # type: ignore[valid-type]
    files=HASHES,
    source=select("Source3", records.RecordSource, commits=dict[str, CommitHash]),
    environment=records.RecordEnvironment,
    **NARROWED,
)

SCHEMA = Schema(Record, Executed)
