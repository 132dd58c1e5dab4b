"""Checks: arguments and expected values as plain data."""

import json
from typing import Any

from failmap.archive.formats import CheckEntry
from failmap.archive.validation import Source
from failmap.archive.yaml_tree import Node
from failmap.harness.v1 import plain, revive
from failmap.model.archive import Check

_OUTCOMES = {"$raised": str, "$timeout": bool}
_VALUES = {"$float": str, "$int": str, "$bytes": str, "$set": list, "$dict": list}


def read_checks(entries: list[CheckEntry] | None, file_name: str) -> list[Check]:
    """The `checks` of a file or of a variant. Mistakes go to the problems of the file that was read."""
    return [_check(entry, file_name) for entry in entries or ()]


def _check(entry: CheckEntry, file_name: str) -> Check:
    source = entry.source
    args = [_data(node, source) for node in entry.args or ()]
    expected = None
    if "raises" in source.nodes:
        if entry.expect is not None:
            source.complain("raises", 'a check has both "expect" and "raises"', "Keep one.")
        expected = {"$raised": entry.raises}
    elif entry.expect is not None:
        expected = _expected(entry.expect, source)
    elif "raises" not in source.faulty:
        source.missing("expect", 'Give the expected result, or an exception\'s name under "raises".')
    return Check(entry.name, args, expected, file_name, source.line)


def _expected(node: Node, source: Source) -> Any:
    if node.kind == "mapping" and len(node.items) == 2 and (tag := node.items[0].text) in _OUTCOMES:
        value = node.items[1].scalar()
        if not value or not isinstance(value, _OUTCOMES[tag]):
            source.complain(node.line, f"this is not a valid {tag}", "Write {$raised: Name} or {$timeout: true}.")
        return {tag: value}
    # The round trip sorts sets and mappings as it does for results.
    return plain(revive(_data(node, source)))


def _data(node: Node, source: Source) -> Any:
    if node.kind == "scalar":
        return plain(node.scalar())
    if node.kind == "list":
        return [_data(item, source) for item in node.items]
    tag = node.items[0].text if len(node.items) == 2 else ""
    if tag in _OUTCOMES or tag == "$repr":
        hint = f'For a mapping with this key, write {{$dict: [["{tag}", ...]]}}.'
        source.complain(node.line, f"{tag} cannot stand for a value here", hint)
        return None
    if tag in _VALUES:
        inner = node.items[1]
        return _usable({tag: inner.text if inner.kind == "scalar" else _data(inner, source)}, node, source)
    pairs, seen = [], set()
    for key, value in node.pairs():
        if key.text == "<<" and not key.tag:
            source.complain(key.line, "YAML 1.2 has no merge key", "Write the keys out, or quote << if it is one.")
        pairs.append([_data(key, source), _data(value, source)])
        if (spelling := json.dumps(pairs[-1][0])) in seen:
            source.complain(key.line, f"the key {spelling} is repeated", "Keep one.")
        seen.add(spelling)
    if all(isinstance(key, str) and not key.startswith("$") for key, _ in pairs):
        return {key: value for key, value in pairs}  # noqa: C416
    return _usable({"$dict": pairs}, node, source)


def _usable(tagged: dict[str, Any], node: Node, source: Source) -> Any:
    [(tag, content)] = tagged.items()
    try:
        if not isinstance(content, _VALUES[tag]):
            raise TypeError("expected a list" if _VALUES[tag] is list else "expected text")
        if tag == "$dict" and not all(isinstance(pair, list) and len(pair) == 2 for pair in content):
            raise TypeError("expected [key, value] pairs")
        revive(tagged)
    except (TypeError, ValueError) as error:
        hint = "Examples: {$float: nan}, {$bytes: 00ff}, {$set: [1, 2]}, {$dict: [[1, one]]}."
        source.complain(node.line, f"this is not a valid {tag}: {error}", hint)
        return None
    return tagged
