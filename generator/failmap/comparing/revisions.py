"""How two revisions of one case differ, and whether they are one case at all."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, Literal

from failmap.forms.registry import form_of_record
from failmap.model.records import Executed, Observation, Record, executed, notes
from failmap.model.values import identity

Aspect = Literal["prose", "code", "checks", "outcomes", "details"]
ASPECTS: tuple[Aspect, ...] = ("prose", "code", "checks", "outcomes", "details")

_PROSE = ("title", "symptom", "contract", "why", "scope")
_RULES_OF_CHECKS = ("entry", "tolerance", "seconds", "tests")
_SETUP = ("form", "language", "path", "requires", "command", "tools")
_DETAILS = ("variant", "evaluation_group", "tags", "credit", "license", "links", "focus")


def differences(old: Record, new: Record) -> dict[Aspect, list[str]]:
    """What changed, as a few words for each thing, under the aspects that have any."""
    test_files = {row["check"].partition("::")[0] for record in (old, new) for row in _checks(record).values()}
    common = _changed_keys(old.get("files", {}), new.get("files", {}))
    found: dict[Aspect, list[str]] = {
        "prose": [*_changed_fields(old, new, _PROSE), *_changed_notes(old, new)],
        "code": [
            *_changed_versions(old, new),
            *(path for path in common if path not in test_files),
            *_changed_fields(old, new, _SETUP),
        ],
        "checks": [
            *_changed_checks(old, new),
            *(path for path in common if path in test_files),
            *_changed_fields(old, new, _RULES_OF_CHECKS),
        ],
        "outcomes": list(_changed_outcomes(old, new)),
        "details": list(_changed_details(old, new)),
    }
    if not found["code"] and not found["checks"]:
        # Such as a time limit, or the lines of a standalone program that are around its function.
        found["code"] = [f"the {name}'s program" for name, a, b in _in_both(old, new) if a["sha256"] != b["sha256"]]
    return {aspect: found[aspect] for aspect in ASPECTS if found[aspect]}


def changed_hands(old: Record, new: Record) -> bool:
    """Whether an ID has passed to an unrelated family, rather than its family being edited, moved or renamed.

    A family is the same one if it keeps its whole name, or its failing code, or any two of its folder's name, its title
    and its contract. One of those three is not enough: topics repeat folder names, and families share contracts.

    Args:
        old: The record that was published under the ID.
        new: The record that has the ID now.
    """
    if old["family"] == new["family"] or _own_code(executed(old)["failure"]) == _own_code(executed(new)["failure"]):
        return False
    kept = [before == after for before, after in zip(_traits(old), _traits(new), strict=True) if before]
    return sum(kept) < 2


def _traits(record: Record) -> tuple[str, str, str]:
    return record["family"].rpartition("/")[2], record["title"], record["contract"]


def _own_code(version: Executed) -> object:
    """A version's code without its checks, where the record tells them apart."""
    return version["function"] or version.get("files") or version["sha256"]


def _changed_fields(old: Record, new: Record, keys: tuple[str, ...]) -> list[str]:
    """A field that schema 1 lacks counts as unchanged if it has its default in schema 2."""

    def values(record: Mapping[str, Any]) -> dict[str, Any]:
        return {key: {"language": "python", **record}.get(key) or None for key in keys}

    return _changed_keys(values(old), values(new))


def _changed_keys(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[str]:
    return [key for key in {**old, **new} if old.get(key) != new.get(key)]


def _changed_notes(old: Record, new: Record) -> Iterator[str]:
    before, after = notes(old), notes(new)
    for name, _, _ in _in_both(old, new):
        if before[name] != after[name]:
            yield "root cause" if name == "failure" else f"note on the {name}"


def _changed_versions(old: Record, new: Record) -> Iterator[str]:
    before, after = ({name: _own_code(version) for name, version in executed(record).items()} for record in (old, new))
    for name in _changed_keys(before, after):
        if name in before and name in after:
            yield name
        elif name != "repair":  # which comes and goes only with the access
            yield f"{name} {'added' if name in after else 'removed'}"
    if [name for name in before if name in after] != [name for name in after if name in before]:
        yield "order of the attempts"


def _changed_checks(old: Record, new: Record) -> Iterator[str]:
    before, after = _questions(old), _questions(new)
    for name in _changed_keys(before, after):
        yield f'"{name}" {"added" if name not in before else "removed" if name not in after else "edited"}'
    if before == after and list(before) != list(after):
        yield "their order"


def _changed_outcomes(old: Record, new: Record) -> Iterator[str]:
    """A check that was edited is bound to give other values, so only a change of its verdict is reported."""
    edited = _changed_keys(_questions(old), _questions(new))
    for name, before, after in _in_both(old, new):
        earlier = _by_check(before["observations"])
        for check, row in _by_check(after["observations"]).items():
            if check not in earlier:
                continue
            if row["passed"] != earlier[check]["passed"]:
                yield f'the {name} now {"passes" if row["passed"] else "fails"} "{check}"'
            elif check not in edited and identity(row) != identity(earlier[check]):
                yield f'the {name} gives another result on "{check}"'


def _changed_details(old: Record, new: Record) -> Iterator[str]:
    renamed = old["family"] != new["family"]
    if renamed:
        yield f"was {old['family']}"
    if old["access"] != new["access"]:
        yield f"now {new['access']}"
    for key in _changed_fields(old, new, _DETAILS):
        # A family's evaluation group is named after it unless it says otherwise.
        if not (key == "evaluation_group" and renamed and new["evaluation_group"] == new["family"]):
            yield key.replace("_", " ")


def _in_both(old: Record, new: Record) -> list[tuple[str, Executed, Executed]]:
    before = executed(old)
    return [(name, before[name], after) for name, after in executed(new).items() if name in before]


def _questions(record: Record) -> dict[str, str]:
    """What each check asks, whatever the answer."""
    with_values = form_of_record(record).expects_values
    return {name: identity([row.get("args"), with_values and row["expected"]]) for name, row in _checks(record).items()}


def _checks(record: Record) -> dict[str, Observation]:
    return _by_check(executed(record)["failure"]["observations"])


def _by_check(rows: list[Observation]) -> dict[str, Observation]:
    """A standalone program may give several checks one name, so those are numbered."""
    seen: Counter[str] = Counter()
    named = {}
    for row in rows:
        seen[name := row["check"]] += 1
        named[name if seen[name] == 1 else f"{name} ({seen[name]})"] = row
    return named
