"""What a record must say of itself, its code and its bundle, before anything is run."""

from collections.abc import Iterator, Mapping
from typing import Any

from failmap.archive.formats import MAX_SECONDS
from failmap.archive.rules import language_name
from failmap.formats.sites.bundles import SUMS, read_sums
from failmap.formats.v1.readme import first_readme
from failmap.formats.v2.readme import first_commands
from failmap.forms.registry import form_of, form_of_record
from failmap.model.archive import Family, Files
from failmap.model.records import Case, ProjectFields, Record, digest, executed, sha256
from failmap.proof.rules import case_breaches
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
    """Apply the rules of proof to what the record says, and find where it contradicts itself."""
    versions = executed(record)
    runs = {name: version["observations"] for name, version in versions.items()}
    expects_values = form_of_record(record).expects_values
    for breach in case_breaches(runs, expects_values=expects_values):
        yield f"the story does not hold: {breach}"
    for name, version in versions.items():
        if version["passed"] != all(row["passed"] for row in runs[name]):
            yield f'the {name}\'s "passed" contradicts its observations'
    for claim in record["recorded"].get("varies", ()):
        failed = [row["check"] for row in runs.get(claim["version"], ()) if not row["passed"]]
        if expects_values or claim["check"] not in failed:
            yield f'the record says that "{claim["check"]}" varies, but only a failing test may'
    checks = runs["failure"]
    names = [attempt["name"] for attempt in record.get("further_attempts", ())]
    if len(set(names)) < len(names):
        yield "two further attempts have one name"
    if "repair" not in versions:
        if record["implementations"]["repair"] != {"held": True, "checks": len(checks)}:
            yield f"the held repair does not claim the {len(checks)} checks that the failure has"
        if record["access"] == "open":
            yield "the case is open, but its repair is held"


def refusals(family: Family) -> Iterator[str]:
    """Why a family that was restored from a stranger's record must not be run, if there is any reason."""
    if not 0 < family.seconds <= MAX_SECONDS:
        yield f"its time for a check, {family.seconds:g} s, is not within the limit of {MAX_SECONDS} s"
    try:
        language_name(family.language)
    except ValueError as error:
        yield f'its "language" is refused: {error}'
    yield from form_of(family).refusals(family)


def code_faults(record: Record, family: Family) -> Iterator[str]:
    """The record must say of the code just what a build would say of the family that is about to run."""
    form, variant = form_of(family), family.variants[0]
    fields: Mapping[str, Any] = form.record_fields(family, variant)
    yield from _file_faults(record.get("files", {}), fields.get("files", {}), "the common files")
    for key in sorted((record.keys() & ProjectFields.__optional_keys__) - fields.keys()):
        yield f'the record has "{key}", which the {record["form"]} form does not use'
    for key in ("source", "environment", "history"):
        if record.get(key) != fields.get(key):
            yield f'the record\'s "{key}" is not what its commits and its bundle give'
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
        yield from _file_faults(claimed.get("files", {}), code.get("files", {}), f"the {name}'s files")
        if claimed.get("diff") != code.get("diff"):
            yield f"the {name}'s diff is not the change that its files make"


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
    # Earlier releases printed other commands.
    texts = [readme(case), *([readme(case, first_commands)] if case.record["schema"] < 3 else [])]
    texts += [first_readme(case.record)] if case.record["schema"] == 1 else []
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
