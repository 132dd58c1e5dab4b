"""What publishers are given. For the public site, member content is gone before any of these values is made.

A *publisher* is a module that makes some of the site's files: case pages, lists, the dataset or the search index.
"""

from collections.abc import Callable
from dataclasses import dataclass

from failmap.forms.protocol import Exercise, Raised
from failmap.model.archive import Access, FormName, Page, Settings, Topic
from failmap.model.records import Case, History, Record, Recorded, RecordSource


@dataclass(frozen=True)
class Site:
    """What every page may depend on. A change to it renders every page again."""

    settings: Settings
    runtime: str  # where the editor finds Pyodide: a folder of the site, or an absolute URL; ends with a slash
    pages: tuple[Page, ...] = ()  # the archive's own, such as About
    libraries: str = ""  # like `runtime`, for the npm packages that the editor is made of


@dataclass(frozen=True)
class CatalogEntry:
    """What lists and the search index know of a family: no code and no checks, so a whole archive's fit in memory."""

    name: str
    topic: str
    title: str
    ids: tuple[str, ...]  # in the order of the variants
    digests: tuple[str, ...]  # of the public records
    access: Access
    form: FormName
    language: str
    tags: tuple[str, ...]
    keywords: tuple[str, ...]
    evaluation_group: str
    symptom: str | None
    root_cause: str | None
    attempt_note: str | None
    further_notes: tuple[str, ...]
    repair_note: str | None  # None where the repair is held
    contract: str
    license: str | None
    added: str | None
    extends: str | None
    draft: bool
    recorded_at: str  # the latest of its cases'
    checks: int  # over all variants
    recorded: tuple[Recorded, ...] = ()  # of each case
    source: RecordSource | None = None
    history: History | None = None  # None where the repair is held


@dataclass(frozen=True)
class RelatedFamily:
    """A related family, as a case page mentions it."""

    id: str
    title: str
    topic_title: str
    reason: str  # "same contract", "same evaluation group", "same topic" or "also <tag>"


@dataclass(frozen=True)
class FamilyView:
    """All that a family's pages are made from."""

    topic: Topic
    cases: tuple[Case, ...]  # one for each variant
    related: tuple[RelatedFamily, ...]
    exceptions: tuple[Raised, ...] = ()  # that the failure raised
    draft: bool = False
    exercise: Exercise | None = None

    @property
    def records(self) -> list[Record]:
        return [case.record for case in self.cases]


@dataclass(frozen=True)
class Catalog:
    """The whole public archive. It may list 20,000 families, so their records are fetched on demand."""

    site: Site
    topics: dict[str, Topic]  # by name; only those with a public family
    families: tuple[CatalogEntry, ...]  # by topic name, then by ID
    split_groups: dict[str, str]  # family name -> evaluation group, after joining groups that share a repair
    view: Callable[[str], FamilyView]  # by family name; takes a few milliseconds
    derive: Callable[[str, str, Callable[[FamilyView], bytes]], bytes]
    """`derive(kind, family name, function)` is `function(view)`, cached until the family's digests change."""
