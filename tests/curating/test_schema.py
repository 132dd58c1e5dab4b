import json

import pytest
from jsonschema import Draft7Validator

from failmap.archive.archive import open_archive
from failmap.archive.formats import MAX_ID, MAX_SECONDS, MAX_VARIANTS
from failmap.archive.yaml_tree import parse
from failmap.curating.folders import SCHEMA_FILE, schema
from failmap.curating.skeleton import family_files
from failmap.forms.function.family import FunctionFamily
from failmap.forms.loading import load_family
from failmap.model.archive import ACCESS, KINDS_OF_FAULT
from failmap.model.problems import FailmapError
from support import ROOT, write_family, write_standalone

SCHEMA = json.loads(schema())
CHECK = {"name": "a", "args": [1, 2], "expect": 1}
BASE = {"id": 1, "title": "t", "contract": "c", "checks": [CHECK]}


def data(node):
    """What an editor sees, which reads YAML 1.2."""
    if node.kind == "mapping":
        return {key.text: data(value) for key, value in node.pairs()}
    return node.scalar() if node.kind == "scalar" else [data(item) for item in node.items]


def errors(text):
    return [error.message for error in Draft7Validator(SCHEMA).iter_errors(data(parse(text, "case.yaml")))]


def test_the_schema_describes_every_key_and_offers_the_models_choices():
    Draft7Validator.check_schema(SCHEMA)
    for part in (SCHEMA, *SCHEMA["definitions"].values()):
        assert all(key["description"] for key in part["properties"].values())
    keys = SCHEMA["properties"]
    assert set(keys["access"]["enum"]) == set(ACCESS)
    assert all(json.dumps(meaning) in json.dumps(keys["tags"]) for meaning in KINDS_OF_FAULT.values())
    assert all(keys[key]["default"] == getattr(FunctionFamily, key) for key in ("access", "entry", "seconds"))


CHANGES = [
    *({key: ...} for key in ("id", "title")),
    *({"id": value} for value in (-1, 0, MAX_ID, MAX_ID + 1, "1", 1.5)),
    *({"title": value} for value in (404, True, " ", ["a"])),
    *({"seconds": value} for value in (0.009, 0.01, MAX_SECONDS, MAX_SECONDS + 1, "2")),
    *({"tolerance": value} for value in (-1, 0, 1e-9)),
    *({"variants": value} for value in (0, 1, MAX_VARIANTS, MAX_VARIANTS + 1, [{}, {"id": 9}], [{"name": 1}], [3])),
    *({"access": value} for value in (*ACCESS, "held")),
    *({"tags": value} for value in ("a, b", ["boundary", "own", 3], [["a"]], {"a": 1})),
    *({"added": value} for value in ("2026-01-31", "yesterday")),
    *({"entry": value} for value in ("solve", "solve()", "a.solve")),
    *(
        {"checks": [check]}
        for check in ({"name": "a", "expect": None}, {"name": "a"}, {"expect": 1}, {**CHECK, "x": 1})
    ),
    *({"checks": [{"name": "a", "raises": name}]} for name in ("ValueError", "json.JSONDecodeError")),
    {"checks": [{**CHECK, "raises": "ValueError"}]},
    {"checks": [{**CHECK, "args": 1}]},
    *(
        {"links": [link]}
        for link in ({"title": "a", "url": "https://a.b/c"}, {"title": "a", "url": "ftp://a"}, {}, "a")
    ),
    *({key: value} for key in ("draft", "keywords", "attempts") for value in (True, "a", [["a"]], {})),
    {"titel": "t"},
    {"symptom": {"a": 1}},
    {"standalone": "yes"},
    {"standalone": True},
    {"standalone": True, "checks": ..., "variants": 3},
    {"standalone": True, "checks": ..., "variants": [{"checks": [CHECK]}]},
]


@pytest.mark.parametrize("change", CHANGES, ids=str)
def test_the_schema_and_the_loader_agree(tmp_path, change):
    text = json.dumps({key: value for key, value in (BASE | change).items() if value is not ...})
    (write_standalone if "standalone" in change else write_family)(tmp_path, files={"case.yaml": text})
    archive = open_archive(tmp_path)
    try:
        load_family(archive.folders[0], archive.settings)
    except FailmapError:
        assert errors(text)
    else:
        assert errors(text) == []


def test_the_schema_accepts_the_skeleton_and_our_archive():
    assert errors(family_files(101)["case.yaml"]) == []
    found = {path: errors(path.read_text("utf-8")) for path in (ROOT / "cases").glob("*/*/case.yaml")}
    assert found
    assert {path: messages for path, messages in found.items() if messages} == {}


def test_our_archive_has_the_current_schema():
    assert (ROOT / "cases" / SCHEMA_FILE).read_text("utf-8") == schema()
