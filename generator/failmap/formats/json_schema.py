"""The JSON Schema that a site publishes as `api/case.schema.json`."""

from typing import Any

import msgspec

from failmap.formats.reader import SCHEMAS
from failmap.formats.v2.record import RetiredNotice
from failmap.model.records import AuditSummary, Held, Recorded


def case_json_schema() -> dict[str, Any]:
    """A JSON Schema that accepts a record of any schema, and the notice of a retired case."""
    kinds = [*(schema.record for schema in SCHEMAS.values()), RetiredNotice]
    references, definitions = msgspec.json.schema_components([*kinds, Held], ref_template="#/$defs/{name}")
    _, extensible = msgspec.json.schema_components([Recorded, AuditSummary])
    for name in definitions.keys() - extensible.keys():
        definitions[name]["additionalProperties"] = False
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Failure Map case record",
        "description": "One case, with what its programs did when they were run, or the notice of a retired case.",
        "oneOf": list(references[: len(kinds)]),
        "$defs": definitions,
    }
