"""What an archive folder says, once it is loaded."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, Self

Role = Literal["failure", "attempt", "repair"]
Access = Literal["open", "held-repair", "members"]
FormName = Literal["function", "standalone", "project"]

Files = dict[str, bytes]
"""A tree of files, by their POSIX paths within it."""

ROLES: tuple[Role, ...] = ("failure", "attempt", "repair")
ACCESS: tuple[Access, ...] = ("open", "held-repair", "members")
SPLITS = ("train", "validation", "test")

KINDS_OF_FAULT = {
    "aliasing": "Two names share one mutable object.",
    "boundary": "An edge of a range is on the wrong side.",
    "cleanup": "Something that was acquired is released too early, twice or never.",
    "complexity": "The work or the memory grows faster than it should.",
    "concurrency": "Things that run at once interleave, wait or are cancelled wrongly.",
    "direction": "A sign, a side or an operand is the wrong way round.",
    "encoding": "Characters, bytes, bits or escapes are taken for one another.",
    "identity": "Different things count as the same, or the same thing as different.",
    "missing-case": "A rule has an exception that the code lacks.",
    "ordering": "Items or steps come in the wrong order.",
    "parsing": "Text is split or matched by the wrong grammar.",
    "precision": "A number loses digits, overflows or wraps.",
    "rounding": "A value is rounded the wrong way or at the wrong moment.",
    "state": "Something remembered is stale, lost or updated at the wrong time.",
    "termination": "A loop or a search stops too early, too late or never.",
    "units": "A quantity is in the wrong unit, scale or frame of reference.",
}
"""The suggested tags. An archive may use others."""


@dataclass(frozen=True)
class Settings:
    """`archive.yaml`."""

    title: str = "Failure Map"
    description: str | None = None
    base_url: str | None = None  # ends with a slash
    id_prefix: str = "FA"
    license: str | None = None
    provenance: str | None = None  # who wrote the cases and what they are; shown on every page
    featured: str | None = None  # the family that the home page shows as its example
    splits: tuple[float, float, float] = (80.0, 10.0, 10.0)  # the dataset's shares, in the order of SPLITS
    contact: str | None = None  # whom to ask for an invitation
    repository: str | None = None  # the address of the archive's source


@dataclass(frozen=True)
class Topic:
    """A topic folder and its `topic.yaml`."""

    name: str
    title: str
    why: str | None = None
    scope: str | None = None
    formerly: tuple[str, ...] = ()  # earlier names, whose URLs lead to this topic


@dataclass(frozen=True)
class Retirement:
    """An entry of `retired.yaml`: an ID that is never given out again."""

    id: str
    why: str
    see: str | None = None  # the ID of its successor
    public: bool = True  # False if it was for members only, and so gets no public notice


@dataclass(frozen=True)
class Page:
    """One of `_pages/*.md`, published at `<name>/index.html`."""

    name: str
    title: str
    markdown: str


@dataclass(frozen=True)
class Check:
    """One call and its expected result, both as plain data."""

    name: str
    args: list[Any]
    expected: Any
    file: str = field(default="", compare=False)  # within the family's folder
    line: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Variant:
    """One case of a family."""

    number: int
    id: str


@dataclass(frozen=True)
class Version:
    """One state of the code in a family's story: the failure, an attempt, or the repair."""

    name: str  # "failure", "attempt", "attempt-NAME" or "repair", as its file or folder is called
    note: str | None = None  # for the failure, the root cause

    @property
    def role(self) -> Role:
        return role_of(self.name)


@dataclass(frozen=True)
class ExternalLink:
    """A report, a commit or a rule that a family is about."""

    title: str
    url: str


@dataclass(frozen=True, kw_only=True)
class Family:
    """One bug's prose, IDs and access. Each form has a subclass that adds the code and the checks.

    Prose is Markdown, and is None where the family has none.
    """

    name: str
    topic: str
    title: str
    contract: str  # may be empty in the project form, whose tests state it
    form: FormName
    versions: tuple[Version, ...]  # the failure, the attempts in order, the repair
    variants: tuple[Variant, ...]
    evaluation_group: str
    symptom: str | None = None
    why: str | None = None
    scope: str | None = None
    tags: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()  # other names for the bug; they are for search, and in no record
    links: tuple[ExternalLink, ...] = ()
    credit: str | None = None
    license: str | None = None
    license_text: str | None = None  # the family's LICENSE file, if it is beside case.yaml
    added: str | None = None  # an ISO date
    access: Access = "open"
    allow_secrets: tuple[str, ...] = ()  # files whose keys and tokens the curator has found to be harmless
    draft: bool = False
    extends: str | None = None  # the whole name of the family that it takes its missing parts from
    repository: str | None = None  # the name of the one whose commits its versions are
    language: str = "python"
    seconds: float = 2.0  # of CPU time for one check
    case_file: str = "case.yaml"
    key_lines: dict[str, int] = field(default_factory=dict, compare=False)  # where the case file has each key

    @property
    def implementations(self) -> dict[str, Version]:
        """The versions by name, in order."""
        return {version.name: version for version in self.versions}

    @property
    def root_cause(self) -> str | None:
        return self._note("failure")

    @property
    def attempt_note(self) -> str | None:
        return self._note("attempt")

    @property
    def repair_note(self) -> str | None:
        return self._note("repair")

    def without_code(self) -> "Family":
        """A copy with no code, files or checks, which is small enough to keep for every family of an archive."""
        return replace(
            Family(**{each.name: getattr(self, each.name) for each in fields(Family)}),
            versions=tuple(Version(version.name, version.note) for version in self.versions),
            variants=tuple(Variant(variant.number, variant.id) for variant in self.variants),
            license_text=None,
        )

    def without_repair(self) -> Self:
        """A copy without the repair, its note, and whatever else may lead to it."""
        versions = tuple(version for version in self.versions if version.role != "repair")
        return replace(self, versions=versions, links=())

    def _note(self, name: str) -> str | None:
        return next((version.note for version in self.versions if version.name == name), None)


def role_of(version_name: str) -> Role:
    """The part that a version plays in the story."""
    return "failure" if version_name == "failure" else "repair" if version_name == "repair" else "attempt"


def slug(name: str) -> str:
    """The path segment for a topic or a tag. Letters of every script stay."""
    folded = unicodedata.normalize("NFC", name.casefold())
    kept = "".join(c if c == "_" or unicodedata.category(c)[0] in "LMN" else "-" for c in folded)
    segment = re.sub("-+", "-", kept).strip("-") or folded.encode().hex()
    if len(segment.encode()) > 200:  # file systems allow 255 bytes
        return f"{segment[:45]}-{hashlib.sha256(segment.encode()).hexdigest()[:12]}"
    return segment
