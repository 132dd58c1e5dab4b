"""The JSON Schema of case.yaml, with which editors complete and check the file."""

from typing import Any

import msgspec

from failmap.archive.formats import CaseFile
from failmap.model.archive import Family

_EXPECTS_OR_RAISES = {"oneOf": [{"required": ["expect"]}, {"required": ["raises"]}]}
_STANDALONE_HAS_NO_CHECKS = {
    "if": {"required": ["standalone"], "properties": {"standalone": {"const": True}}},
    "then": {"properties": {"checks": False, "variants": {"items": {"properties": {"checks": False}}}}},
}


def case_schema() -> dict[str, Any]:
    """In draft 7, which every editor reads."""
    _, definitions = msgspec.json.schema_components([CaseFile], ref_template="#/definitions/{name}")
    definitions = _as_read(definitions)
    for key, default in {"entry": "solve", "seconds": Family.seconds, "language": Family.language}.items():
        definitions["CaseFile"]["properties"][key]["default"] = default
    definitions["CheckEntry"] |= _EXPECTS_OR_RAISES
    root = definitions.pop("CaseFile") | {"title": "case.yaml"}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **root,
        **_STANDALONE_HAS_NO_CHECKS,
        "definitions": definitions,
    }


def _as_read(schema: Any) -> Any:
    """The schema as the loader applies it: any scalar may stand for text, and an empty default means no value."""
    if isinstance(schema, list):
        return [_as_read(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    parts = {key: _as_read(part) for key, part in schema.items() if key != "default" or part}
    return parts | {"type": ["string", "number", "boolean"]} if parts.get("type") == "string" else parts
