"""A published case as the rest of the package sees it, whichever schema it was written in."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NotRequired, TypedDict

from failmap.model.archive import Access, Files, FormName, Role

OracleVerdict = Literal["agrees", "disagrees", "unavailable", "none"]

Side = Literal["left", "right"]


class Observation(TypedDict):
    """What one version did on one check. In the project form, `actual` and `expected` are an assertion's two sides."""

    check: str
    actual: Any
    expected: Any
    passed: bool
    args: NotRequired[list[Any]]  # function form
    statement: NotRequired[str | None]  # project form: the assertion that decided it
    message: NotRequired[str | None]  # project form: why it failed
    line: NotRequired[int]  # schema 3: where the statement is, in its file of tests
    parameters: NotRequired[dict[str, str]]  # schema 3: what a failed test was given, as its language writes it
    expected_side: NotRequired[Side]  # schema 3: the one that the comparing code calls `expected`


class Code(TypedDict):
    """What a record says of a version's code."""

    source: str | None  # the whole program; None in the project form
    function: str | None  # a contiguous piece of `source`; None if there is no entry function
    sha256: str
    files: NotRequired[dict[str, str]]  # project form: the SHA-256 of each of its own files
    diff: NotRequired[str]  # project form: from the failure or, in schema 3, its own commit's


class Executed(Code):
    """A version with what its program did."""

    exit_code: int
    passed: bool
    observations: list[Observation]


class FurtherAttempt(Executed):
    name: str  # without "attempt-"
    note: str | None


class Held(TypedDict):
    held: Literal[True]
    checks: int


class Alone(TypedDict):
    """A check whose recorded result depends on the checks before it, with the result that it gives by itself."""

    version: str
    check: str
    actual: Any
    passed: bool


class Varies(TypedDict):
    """A test that failed in both runs with different messages or values, which its observation leaves out."""

    version: str
    check: str


class Recorded(TypedDict):
    """About the runs, and outside the digest."""

    python: str
    at: str
    packages: NotRequired[dict[str, str]]  # the version of each test runner, package and tool that took part
    alone: NotRequired[list[Alone]]
    varies: NotRequired[list[Varies]]


class Survivor(TypedDict):
    diff: str
    args: NotRequired[list[Any]]  # an input on which it differs from the repair


class AuditSummary(TypedDict):
    """A held repair's public record has the counts and the verdict only."""

    mutants: int
    caught: int
    oracle: OracleVerdict
    compared: NotRequired[int]  # the inputs, besides the checks, on which the oracle agreed with the repair
    quick: NotRequired[bool]  # only a quick audit ran, which widens no input
    confirmed_by: NotRequired[str]  # the first line of the oracle's docstring
    survivors: NotRequired[list[Survivor]]


class RecordLink(TypedDict):
    title: str
    url: str


class RecordSource(TypedDict):
    """The repository whose commits a case's versions are."""

    repository: str  # its name in the archive
    url: str | None
    commits: dict[str, str]  # full hashes, by version; a held repair's is left out
    wide_patch: NotRequired[bool]  # the bundle's patches also have the changes of the commits between the versions


class RecordEnvironment(TypedDict):
    """What was pinned on import. See `Pins`."""

    toolchain: str | None
    packages: dict[str, str]
    date: str
    folder: str | None
    local: list[str]
    version: str | None
    runner: str | None
    setup: str | None


class Reference(TypedDict):
    """An issue, a pull request or an advisory."""

    title: str  # such as "#12" or "CVE-2025-1234"
    url: str | None


class DatedCommit(TypedDict):
    commit: str
    date: str


class IntroducingCommit(DatedCommit):
    subject: str


class FixedPlace(TypedDict):
    path: str
    name: str | None  # of a function or a constant, such as "Cache.get"; None for the rest of the file


class History(TypedDict):
    """What the repository's history says of the fix. It is held with a held repair."""

    fixed: str
    message: str | None  # the commit's body, without trailers or addresses
    changelog: str | None  # the entry that it added
    references: list[Reference]  # that those name
    introduced: IntroducingCommit | None  # the tests pass before this commit, and fail from it on
    present_since: DatedCommit  # the oldest at which the tests were seen to fail in the same way
    needed_hunks: list[int]  # those of the repair's diff, counted from 1, that make the tests pass; empty if unknown
    places: list[FixedPlace]  # what those hunks change, or else what the whole diff does
    tests_commit: str | None  # the commit after the fix, if only that one has its tests


class ProjectFields(TypedDict, total=False):
    """All that is needed, with the bundle, to run a project again."""

    files: dict[str, str]  # the SHA-256 of each common file or, in schema 3, of each lock file
    tests: list[str]
    path: list[str]
    requires: list[str]
    command: str | None
    tools: list[str]
    focus: list[str]
    seconds: float
    source: RecordSource
    environment: RecordEnvironment
    history: History


class Record(ProjectFields):
    """`case.json`. A record of schema 1 has none of the optional keys but `audit`."""

    schema: int
    id: str
    family: str
    variant: int
    topic: str
    evaluation_group: str
    access: Access
    tags: list[str]
    credit: str | None
    license: str | None
    form: FormName
    language: NotRequired[str]
    entry: str
    tolerance: float | None
    title: str
    symptom: str | None
    root_cause: str | None
    attempt_note: str | None
    repair_note: str | None
    contract: str
    why: str | None
    scope: str | None
    links: NotRequired[list[RecordLink]]
    implementations: dict[Role, Executed | Held | None]
    further_attempts: NotRequired[list[FurtherAttempt]]
    recorded: Recorded
    audit: NotRequired[AuditSummary]
    digest: str


@dataclass(frozen=True)
class Excerpt:
    """A piece of code for a page."""

    text: str
    path: str | None = None  # of its file, within a project's tree
    name: str | None = None  # such as "Cache.get"
    first_line: int = 1


@dataclass(frozen=True)
class Case:
    """A record, and the code that its bundle holds: programs, or a project's folders, and any licence."""

    record: Record
    files: Files = field(default_factory=dict)


def executed(record: Record) -> dict[str, Executed]:
    """The versions that a record shows, by name and in the story's order. A held repair is not among them."""
    versions: dict[str, Any] = {
        "failure": record["implementations"]["failure"],
        "attempt": record["implementations"]["attempt"],
        **{f"attempt-{attempt['name']}": attempt for attempt in record.get("further_attempts", ())},
        "repair": record["implementations"]["repair"],
    }
    return {name: version for name, version in versions.items() if version and "held" not in version}


def notes(record: Record) -> dict[str, str | None]:
    """The note on each version, by its name."""
    further = {f"attempt-{attempt['name']}": attempt["note"] for attempt in record.get("further_attempts", ())}
    return {
        "failure": record["root_cause"],
        "attempt": record["attempt_note"],
        **further,
        "repair": record["repair_note"],
    }


def sha256(content: str | bytes) -> str:
    return hashlib.sha256(content.encode("utf-8", "surrogatepass") if isinstance(content, str) else content).hexdigest()


def digest(record: Mapping[str, Any]) -> str:
    """Name one revision of a case, whichever machine recorded it."""
    covered = {key: value for key, value in record.items() if key not in ("recorded", "audit", "digest")}
    return sha256(json.dumps(covered, sort_keys=True, separators=(",", ":")))
