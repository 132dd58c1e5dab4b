"""What a record must say of itself, its code and its bundle, before anything is run."""

from collections.abc import Iterator, Mapping
from typing import Any

from failmap.formats.sites.bundles import SUMS, read_sums
from failmap.formats.v1.readme import first_readme
from failmap.forms.registry import FORMS, form_of
from failmap.model.archive import Family, Files
from failmap.model.records import Case, Executed, ProjectFields, Record, digest, executed, sha256
from failmap.model.values import alike
from failmap.site.case.bundle import readme

README = "README.md"
_ABOUT_THE_CODE = ("case.json", README, SUMS)


def case_in(record: Record, bundle: Files | None) -> Case:
    """The record with the code that its bundle holds."""
    return Case(record, {path: data for path, data in (bundle or {}).items() if path not in _ABOUT_THE_CODE})


def digest_faults(record: Record) -> Iterator[str]:
    if (computed := digest(record)) != record["digest"]:
        yield f"the digest is {record['digest']}, but the record's content gives {computed}"


def story_faults(record: Record) -> Iterator[str]:
    """The failure and every attempt fail, and the repair passes, all on the same checks."""
    versions, with_values = executed(record), FORMS[record["form"]].expects_values

    def checks_of(version: Executed) -> list[list[Any]]:
        return [[row["check"], with_values and row["expected"]] for row in version["observations"]]

    checks = checks_of(versions["failure"])
    for name, version in versions.items():
        if version["passed"] != all(row["passed"] for row in version["observations"]):
            yield f'the {name}\'s "passed" contradicts its observations'
        if version["passed"] != (name == "repair"):
            yield f"the story does not hold: the {name} {'passes' if version['passed'] else 'fails'}"
        if not alike(checks_of(version), checks):
            yield f"the {name} and the failure report different checks"
    names = [attempt["name"] for attempt in record.get("further_attempts", ())]
    if len(set(names)) < len(names):
        yield "two further attempts have one name"
    if "repair" not in versions:
        if record["implementations"]["repair"] != {"held": True, "checks": len(checks)}:
            yield f"the held repair does not claim the {len(checks)} checks that the failure has"
        if record["access"] == "open":
            yield "the case is open, but its repair is held"


def code_faults(record: Record, family: Family) -> Iterator[str]:
    """The record must say of the code just what a build would say of the family that is about to run."""
    form, variant = form_of(family), family.variants[0]
    fields: Mapping[str, Any] = form.record_fields(family, variant)
    yield from _file_faults(record.get("files", {}), fields.get("files", {}), "the common files")
    for key in sorted((record.keys() & ProjectFields.__optional_keys__) - fields.keys()):
        yield f'the record has "{key}", which the {record["form"]} form does not use'
    for name, claimed in executed(record).items():
        code = form.code(family, family.implementations[name], variant)
        source, function = claimed["source"], claimed["function"]
        if source != code["source"]:
            yield f"the {name}'s source is not made of the record's function, entry and tolerance"
        if (hashed := code["sha256"] if source is None else sha256(source)) != claimed["sha256"]:
            origin = "its files give" if source is None else "its source gives"
            yield f"the {name}'s SHA-256 is {claimed['sha256']}, but {origin} {hashed}"
        if function not in (None, code["function"]) and not (
            record["entry"] in function and function in (source or "")
        ):
            yield f"the {name}'s function is not the part of its source that has the entry function"
        if variant.checks and not all("args" in row for row in claimed["observations"]):
            yield f"the {name}'s observations lack their arguments"
        yield from _file_faults(claimed.get("files", {}), code.get("files", {}), f"the {name}'s files")
        if claimed.get("diff") != code.get("diff"):
            yield f"the {name}'s diff is not the difference between the failure's files and its own"


def bundle_faults(record: Record, record_bytes: bytes, family: Family, bundle: Files) -> Iterator[str]:
    due = form_of(family).bundle_files(family, dict(executed(record))) | {"case.json": record_bytes}
    for path, content in due.items():
        if path not in bundle:
            yield f"the bundle lacks {path}"
        elif bundle[path] != content:
            yield f"the bundle's {path} differs from the record"
    # Any other file could be imported in place of a module of the standard library, or steer the tests.
    allowed = {*due, *_ABOUT_THE_CODE, "LICENSE"}
    yield from (f"the bundle holds {path}, which the record does not cover" for path in bundle if path not in allowed)
    sums = read_sums(bundle.get(SUMS, b""))
    for path in sorted(((bundle.keys() & allowed) | sums.keys()) - {SUMS}):
        if path not in bundle or sums.get(path) != sha256(bundle[path]):
            yield f"the bundle's {SUMS} does not match {path}"


def readme_faults(case: Case, bundle: Files) -> Iterator[str]:
    """The README tells a reader what to type, so it must be one that a release of ours writes for this case."""
    texts = [readme(case), *([first_readme(case.record)] if case.record["schema"] == 1 else [])]
    if README not in bundle:
        yield f"the bundle lacks {README}"
    elif bundle[README] not in (text.encode("utf-8", "surrogatepass") for text in texts):
        yield f"the bundle's {README} is not the one that the record gives"


def _file_faults(claimed: Mapping[str, str], found: Mapping[str, str], owner: str) -> Iterator[str]:
    for path in {**claimed, **found}:
        if path not in found:
            yield f"the bundle lacks {path}, one of {owner}"
        elif path not in claimed:
            yield f"the bundle holds {path} among {owner}, but the record does not list it"
        elif claimed[path] != found[path]:
            yield f"the bundle's {path}, one of {owner}, does not have the SHA-256 that the record gives"
