"""The sitemap and the feed. Both need a base URL."""

import heapq
from collections.abc import Iterator
from functools import partial
from typing import Any

from failmap.catalog.views import Catalog, CatalogEntry
from failmap.output.unit import File, Unit
from failmap.site.theme.loader import Theme

SITEMAP_URLS = 50_000
FEED_ENTRIES = 50


def sitemap_units(theme: Theme, catalog: Catalog, pages: list[str]) -> Iterator[Unit]:
    paths = pages + [f"cases/{case_id}/index.html" for family in catalog.families for case_id in family.ids]
    parts = [paths[start : start + SITEMAP_URLS] for start in range(0, len(paths), SITEMAP_URLS)]
    names = [f"sitemap-{number}.xml" for number in range(1, len(parts) + 1)] if len(parts) > 1 else ["sitemap.xml"]
    for name, part in zip(names, parts, strict=True):
        yield _unit(theme, catalog, name, "sitemap.xml", paths=part, is_index=False)
    if len(parts) > 1:
        yield _unit(theme, catalog, "sitemap.xml", "sitemap.xml", paths=names, is_index=True)


def feed_unit(theme: Theme, catalog: Catalog) -> Unit:
    newest = heapq.nlargest(FEED_ENTRIES, catalog.families, key=_newness)
    entries = [(new.ids[0], new.title, new.symptom or new.contract, new.tags, _date(new)) for new in newest]
    updated = _date(newest[0]) if newest else "1970-01-01T00:00:00Z"
    return _unit(theme, catalog, "feed.xml", "feed.xml", entries=entries, updated=updated)


def _newness(listing: CatalogEntry) -> tuple[str, int, str]:
    return _date(listing), len(listing.ids[0]), listing.ids[0]


def _date(listing: CatalogEntry) -> str:
    return f"{listing.added[:10]}T00:00:00Z" if listing.added else listing.recorded_at


def _unit(theme: Theme, catalog: Catalog, path: str, template: str, **context: Any) -> Unit:
    render = partial(theme.render, template, site=catalog.site, **context)

    def files() -> Iterator[File]:
        yield path, render().encode()

    return Unit(path, context, files)
