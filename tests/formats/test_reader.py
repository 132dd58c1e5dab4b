import copy
import json
import random
import zipfile

import pytest
from jsonschema import Draft202012Validator

from failmap.formats.json_schema import case_json_schema
from failmap.formats.reader import read_case_json
from failmap.model.problems import FailmapError
from failmap.model.records import digest
from support import ROOT

with zipfile.ZipFile(ROOT / "tests/verifying/schema-1.zip") as bundle:
    STORED = bundle.read(next(name for name in bundle.namelist() if name.endswith("case.json")))

FIRST = json.loads(STORED)
SECOND = FIRST | {
    "schema": 2,
    "language": "python",
    "links": [{"title": "The report", "url": "https://example.org/1"}],
    "further_attempts": [FIRST["implementations"]["attempt"] | {"name": "again", "note": None}],
    "implementations": FIRST["implementations"] | {"repair": {"held": True, "checks": 4}},
}
NOTICE = {"schema": 2, "id": "FA-101", "retired": True, "why": "It was a duplicate.", "see": None}
PUBLISHED = Draft202012Validator(case_json_schema())


def read(content):
    return read_case_json(content if isinstance(content, bytes) else json.dumps(content).encode(), "case.json")


def test_a_stored_record_keeps_its_digest():
    assert digest(read(STORED)) == FIRST["digest"]


@pytest.mark.parametrize("content", [FIRST, SECOND, NOTICE])
def test_the_reader_and_the_published_schema_accept_each_kind(content):
    Draft202012Validator.check_schema(PUBLISHED.schema)
    assert read(content) == content and PUBLISHED.is_valid(content)


@pytest.mark.parametrize("start", [FIRST, SECOND])
def test_values_come_back_as_they_were_written(start):
    record = copy.deepcopy(start) | {"tolerance": 1, "title": "\udc80"}
    record["implementations"]["failure"]["observations"][0]["actual"] = [10**400, "\ud800", {"\udfff": 1.0}]
    alone = {"version": "failure", "check": "a", "actual": 2**64, "passed": True}
    record["recorded"] |= {"packages": {"pytest": "9"}, "alone": [alone], "added later": 1}
    assert json.dumps(read(record)) == json.dumps(record) and PUBLISHED.is_valid(record)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (FIRST | {"schema": 4}, "has schema 4, and this release reads up to 3"),
        (FIRST | {"title": 7}, "Expected `str`, got `int` - at `$.title`"),
        (FIRST | {"form": "project"}, "at `$.form`"),
        (FIRST | {"links": []}, "its schema has no field `$.links`"),
        (FIRST | {"id": "FA-1\n"}, "at `$.id`"),
        (FIRST | {"access": "\ud800"}, "not a case record"),
        (SECOND | {"further_attempts": [SECOND["further_attempts"][0] | {"name": "../x"}]}, "[0].name"),
        (FIRST | {"implementations": FIRST["implementations"] | {"repair": {}}}, "the repair: Object missing"),
        (NOTICE | {"retired": False}, "at `$.retired`"),
        (b'{"schema": 1, "schema": 1}', "a key is repeated"),
        (b'{"schema": NaN}', "NaN is not JSON"),
        (b'{"schema": 1e999}', "too large for a float"),
        (b'{"schema": 1, "a": ' + b"[" * 200 + b"]" * 200 + b"}", "nesting limit"),
        (b"[" * 100_000, "not a case record"),
        (b"{\n\n,", "case.json:3: this is not a case record"),
        (b"[]", "Expected `object`, got `array`"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_named(content, message):
    with pytest.raises(FailmapError) as caught:
        read(content)
    assert message in str(caught.value)


def test_the_reader_and_the_published_schema_agree_on_altered_records():
    def places(value):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value[:1]):
            yield value, key
            if isinstance(item, dict | list):
                yield from places(item)

    chance, verdicts = random.Random(2), []
    for _ in range(200):
        record = copy.deepcopy(chance.choice([FIRST, SECOND, NOTICE]))
        holder, key = chance.choice(list(places(record)))
        if isinstance(holder, dict) and chance.random() < 0.3:
            holder["renamed"] = holder.pop(key)
        else:
            holder[key] = chance.choice([None, True, -1, 2, 0.5, "text", [], [1], {}])
        try:
            verdicts.append(bool(read(record)))
        except FailmapError:
            verdicts.append(False)
        assert verdicts[-1] == PUBLISHED.is_valid(record), (key, record)
    assert 20 < sum(verdicts) < 180
