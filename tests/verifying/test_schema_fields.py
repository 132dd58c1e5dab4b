"""A released schema's fields are fixed. A new field under the digest needs a new schema, or old readers refuse it."""

import pytest

from failmap.formats.json_schema import case_json_schema

RECORD = (
    "schema id family variant topic evaluation_group access tags credit license form entry tolerance title symptom "
    "root_cause attempt_note repair_note contract why scope implementations recorded audit? digest"
)
PROJECT = "files? tests? path? requires? command? tools? focus? seconds?"
EXECUTED = "source function sha256 exit_code passed observations"
OBSERVATION = "check actual expected passed args?"

# A question mark follows each optional field.
FIELDS = {
    "Record1": RECORD,
    "Executed1": EXECUTED,
    "Observation1": OBSERVATION,
    "Record2": f"{RECORD} language? links? further_attempts? {PROJECT}",
    "Implementations2": "failure attempt repair",
    "Executed2": f"{EXECUTED} files? diff?",
    "FurtherAttempt": f"{EXECUTED} files? diff? name note",
    "Observation": f"{OBSERVATION} statement? message?",
    "RecordLink": "title url",
    "Held": "held checks",
    "RetiredNotice": "schema id retired why see",
}


@pytest.mark.parametrize("name", FIELDS)
def test_a_released_schema_keeps_its_fields(name):
    shape = case_json_schema()["$defs"][name]
    fields = {key if key in shape["required"] else f"{key}?" for key in shape["properties"]}
    assert fields == set(FIELDS[name].split())
