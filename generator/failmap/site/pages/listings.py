"""The pages that lead to cases: the home page with its map, the lists, the archive's own pages, search and 404."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from failmap.archive.tags import tag_slug
from failmap.catalog.views import Catalog, CatalogEntry
from failmap.forms.registry import FORMS
from failmap.model.archive import KINDS_OF_FAULT, Access
from failmap.model.records import FixedPlace
from failmap.output.unit import File, Unit
from failmap.site.case.story import Story
from failmap.site.pages.feeds import feed_unit, sitemap_units
from failmap.site.repository.counting import repository_maps
from failmap.site.repository.treemap import treemaps
from failmap.site.theme.loader import Theme
from failmap.site.theme.text import language_name, plain
from failmap.site.theme.urls import cached_slug

PAGE_SIZE = 50
MAP_COLUMNS = 18
MAP_ROWS = 60
LISTED_PLACES = 3  # of one fix

_tag_slug = lru_cache(maxsize=16384)(tag_slug)


class ListItem(NamedTuple):
    """A family in a list."""

    id: str
    title: str
    symptom: str | None
    topic: str
    tags: tuple[str, ...]
    access: Access
    variants: int


class ListedFix(NamedTuple):
    """What a list adds for a family that is on a repository's map."""

    repository: str
    fixed: str
    places: list[FixedPlace]


class Choice(NamedTuple):
    """An option of a list's language filter."""

    language: str | None  # None for all
    folder: str
    families: int


class MapRow(NamedTuple):
    name: str
    title: str
    families: int
    cells: tuple[int, ...]


class Pager(NamedTuple):
    number: int
    last: int

    @property
    def numbers(self) -> list[int]:
        return sorted({1, self.last, *range(max(self.number - 2, 1), min(self.number + 2, self.last) + 1)})

    def file(self, number: int) -> str:
        return "index.html" if number == 1 else f"page-{number}.html"


class _Index:
    """The families by topic, by tag, by both and by language. Tags that share a URL count as one."""

    def __init__(self, catalog: Catalog) -> None:
        self.by_topic: dict[str, list[ListItem]] = defaultdict(list)
        self.by_tag: dict[str, list[ListItem]] = defaultdict(list)
        self.by_cell: dict[tuple[str, str], list[ListItem]] = defaultdict(list)
        self.by_language: dict[str, list[ListItem]] = defaultdict(list)
        self.language_of = {family.ids[0]: family.language for family in catalog.families}
        self.drafts = {family.ids[0] for family in catalog.families if family.draft}
        self.by_id: dict[str, ListItem] = {}
        self.repositories = repository_maps(catalog)
        self.fixes = {
            bug.id: ListedFix(repository.name, bug.history["fixed"], bug.history["places"][:LISTED_PLACES])
            for repository in self.repositories
            for bug in repository.bugs.values()
        }
        spellings: dict[str, str] = {}
        for family in catalog.families:
            tags = tuple(dict.fromkeys([spellings.setdefault(_tag_slug(tag), tag) for tag in family.tags]))
            topic = catalog.topics[family.topic].title
            entry = ListItem(family.ids[0], family.title, family.symptom, topic, tags, family.access, len(family.ids))
            self.by_id[entry.id] = entry
            self.by_topic[family.topic].append(entry)
            self.by_language[family.language].append(entry)
            for tag in tags:
                self.by_tag[tag].append(entry)
                self.by_cell[family.topic, tag].append(entry)
        commonest = sorted(self.by_tag, key=lambda tag: (-len(self.by_tag[tag]), tag))
        self.columns = sorted(commonest[:MAP_COLUMNS], key=str.casefold)
        self.rows = [
            MapRow(name, topic.title, len(self.by_topic[name]), self._cells(name))
            for name, topic in sorted(catalog.topics.items(), key=lambda item: (item[1].title.casefold(), item[0]))
        ]
        self.languages = _commonest_first(self.language_of.values())

    def _cells(self, topic: str) -> tuple[int, ...]:
        return tuple([len(self.by_cell.get((topic, tag), ())) for tag in self.columns])


def listing_units(theme: Theme, catalog: Catalog) -> Iterator[Unit]:
    """Every page of this module's, and the sitemap and the feed if there is a base URL."""
    index = _Index(catalog)
    pages = [_home(theme, catalog, index), *_Lists(theme, catalog, index).units()]
    for page in catalog.site.pages:
        path = f"{cached_slug(page.name)}/index.html"
        pages.append(page_unit(theme, catalog, path, "page.html", title=page.title, page=page))
    yield from pages
    yield page_unit(theme, catalog, "search/index.html", "search.html", title="Search")
    yield page_unit(theme, catalog, "exercise/case/index.html", "exercise.html")
    yield page_unit(theme, catalog, "404.html", "404.html")
    if catalog.site.settings.base_url:
        yield from sitemap_units(theme, catalog, [unit.name for unit in pages])
        yield feed_unit(theme, catalog)


def page_unit(theme: Theme, catalog: Catalog, path: str, template: str, **context: Any) -> Unit:
    """The context is both all that the template sees and the unit's inputs, so the two cannot drift apart."""
    return Unit(
        path, context, lambda: [(path, theme.render(template, site=catalog.site, path=path, **context).encode())]
    )


def list_folders(topic: str, tags: Sequence[str], language: str) -> list[str]:
    """The folders of the lists that can show a family."""
    own, spoken = f"topics/{cached_slug(topic)}", cached_slug(language)
    lists = [own, *(f"{parent}/{_tag_slug(tag)}" for parent in ("tags", own) for tag in tags)]
    return [*lists, *(f"{folder}/language/{spoken}" for folder in lists), f"languages/{spoken}"]


@dataclass(frozen=True)
class _Lists:
    theme: Theme
    catalog: Catalog
    index: _Index

    def units(self) -> Iterator[Unit]:
        index = self.index
        languages = index.languages if len(index.languages) > 1 else []
        context: dict[str, Any] = {"title": "Topics", "columns": index.columns, "languages": languages}
        yield from self._paged("topics", "topics.html", index.rows, context)
        tags = [
            (tag, KINDS_OF_FAULT.get(tag), len(index.by_tag[tag])) for tag in sorted(index.by_tag, key=str.casefold)
        ]
        yield from self._paged("tags", "tags.html", tags, {"title": "Kinds of fault"})
        unfiltered = {"topic": None, "tag": None, "about": None, "kinds": ()}
        for repository in index.repositories:
            context = {"title": repository.name, "repository": repository, "treemaps": treemaps(repository.files)}
            yield page_unit(self.theme, self.catalog, f"{repository.folder}/index.html", "repository.html", **context)
            for group in repository.groups():
                context = unfiltered | {
                    "title": group.title,
                    "within": repository.name,
                    "language": None,
                    "choices": [],
                }
                yield from self._paged(group.folder, "families.html", [index.by_id[key] for key in group.ids], context)
        for tag, meaning, _ in tags:
            context = unfiltered | {"title": tag, "tag": tag, "about": meaning}
            yield from self._families(f"tags/{_tag_slug(tag)}", index.by_tag[tag], context)
        for row in index.rows:
            topic, folder = self.catalog.topics[row.name], f"topics/{cached_slug(row.name)}"
            kinds = [(tag, count) for tag, count in zip(index.columns, row.cells, strict=True) if count]
            context = {"title": topic.title, "topic": topic, "tag": None, "about": topic.why, "kinds": kinds}
            yield from self._families(folder, index.by_topic[row.name], context)
            for tag, _ in kinds:
                cell = context | {"title": f"{topic.title}: {tag}", "tag": tag, "about": KINDS_OF_FAULT.get(tag)}
                yield from self._families(f"{folder}/{_tag_slug(tag)}", index.by_cell[row.name, tag], cell)
        choices = [Choice(name, f"languages/{cached_slug(name)}", count) for name, count in languages]
        for (name, _), choice in zip(languages, choices, strict=True):
            context = unfiltered | {"title": language_name(name), "language": name, "choices": choices}
            yield from self._paged(choice.folder, "families.html", index.by_language[name], context)

    def _families(self, folder: str, entries: list[ListItem], context: dict[str, Any]) -> Iterator[Unit]:
        """A list and, if it mixes languages, the part of it that is in each."""
        language_of = self.index.language_of
        counts = _commonest_first(language_of[entry.id] for entry in entries)
        parts = [Choice(name, f"{folder}/language/{cached_slug(name)}", count) for name, count in counts]
        choices = [Choice(None, folder, len(entries)), *parts] if len(parts) > 1 else []
        yield from self._paged(folder, "families.html", entries, context | {"language": None, "choices": choices})
        for (name, _), choice in zip(counts, choices[1:], strict=False):
            chosen = [entry for entry in entries if language_of[entry.id] == name]
            title = f"{context['title']}, in {language_name(name)}"
            part = context | {"title": title, "language": name, "choices": choices}
            yield from self._paged(choice.folder, "families.html", chosen, part)

    def _paged(self, folder: str, template: str, items: Sequence[object], context: dict[str, Any]) -> Iterator[Unit]:
        last = max((len(items) - 1) // PAGE_SIZE + 1, 1)
        for number in range(1, last + 1):
            pager, shown = Pager(number, last), items[(number - 1) * PAGE_SIZE : number * PAGE_SIZE]
            ids = [item.id for item in shown if isinstance(item, ListItem)]
            page = {
                "items": shown,
                "total": len(items),
                "pager": pager,
                "drafts": [case_id for case_id in ids if case_id in self.index.drafts],
                "fixes": {key: self.index.fixes[key] for key in ids if key in self.index.fixes},
                "language_of": {key: self.index.language_of[key] for key in ids if len(self.index.languages) > 1},
            }
            yield page_unit(self.theme, self.catalog, f"{folder}/{pager.file(number)}", template, **page, **context)


def _commonest_first(languages: Iterable[str]) -> list[tuple[str, int]]:
    return sorted(Counter(languages).items(), key=lambda item: (-item[1], item[0]))


def _home(theme: Theme, catalog: Catalog, index: _Index) -> Unit:
    example = _example(catalog)
    largest = {row.name for row in sorted(index.rows, key=lambda row: -row.families)[:MAP_ROWS]}
    context = {
        "description": plain(catalog.site.settings.description, 200),
        "rows": [row for row in index.rows if row.name in largest],
        "columns": index.columns,
        "languages": index.languages,
        "repositories": [(repository.name, len(repository.bugs)) for repository in index.repositories],
        "treemaps": treemaps(index.repositories[0].files) if index.repositories else [],
        "totals": Counter(
            cases=sum(len(family.ids) for family in catalog.families),
            families=len(catalog.families),
            topics=len(index.rows),
            tags=len(index.by_tag),
            checks=sum(family.checks for family in catalog.families),
        ),
        "topic": example and catalog.topics[example.topic],
    }

    def render() -> Iterator[File]:
        case = catalog.view(example.name).cases[0] if example else None
        shown = {"case": case and case.record, "story": case and Story(case)}
        page = theme.render("home.html", site=catalog.site, path="index.html", **shown, **context)
        yield "index.html", page.encode()

    return Unit("index.html", (context, example), render)


def _example(catalog: Catalog) -> CatalogEntry | None:
    """The featured family, or else an open one that tells the whole story in few words."""

    def rank(family: CatalogEntry) -> tuple[object, ...]:
        prose = (family.symptom, family.root_cause, family.attempt_note, family.repair_note)
        featured = family.name == catalog.site.settings.featured
        has_inputs = FORMS[family.form].shows_inputs
        return not featured, family.access != "open", prose.count(None), not has_inputs, len(family.contract)

    return min(catalog.families, key=rank, default=None)
