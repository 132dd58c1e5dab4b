"""What stands at the URLs of lists and pages that have moved or gone.

A renamed topic's URLs lead to the same place under its new name, and a page past the end of a list leads to the list's
start. Any other says that it has gone, and links to the nearest page above it.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from failmap.archive.tags import tag_slug
from failmap.catalog.views import Catalog
from failmap.model.archive import Topic, slug
from failmap.output.unit import Unit
from failmap.site.pages.api import forwarded_topic_unit
from failmap.site.pages.listings import page_unit
from failmap.site.theme.loader import Theme

_PAGE = re.compile(r"(topics|tags|languages)/(.+/)?(index|page-\d+)\.html|(?!static/)[^/]+/index\.html")
_TOPIC = re.compile(r"(topics/|api/topics/)([^/]+)(/.+|\.json)")


@dataclass(frozen=True)
class Past:
    """What is known of the site's earlier URLs, apart from the topics' former names."""

    paths: Collection[str] = frozenset()  # of the previous site's files
    # The folders of the lists that showed a family which has just become members-only. If they go, they leave no trace.
    hidden: Collection[str] = frozenset()
    withdrawn: Mapping[str, str] | None = None  # for the index: the IDs that no longer have a case


def forwarding_units(theme: Theme, catalog: Catalog, present: Collection[str], past: Past) -> Iterator[Unit]:
    """A unit for each URL that was public and has no file now.

    Args:
        theme: Renders the pages.
        catalog: The public archive.
        present: The paths of the site's other pages and indexes.
        past: The earlier URLs.
    """
    in_use = set(map(slug, catalog.topics))
    renamed = {slug(old): topic for topic in catalog.topics.values() for old in topic.formerly}
    renamed = {old: topic for old, topic in renamed.items() if old not in in_use}
    signed = _signed_tags(catalog, present)
    earlier = {*past.paths, *_former_paths(renamed, present, past), *signed}
    for path in sorted(path for path in earlier if path not in present):
        parts = _TOPIC.fullmatch(path)
        topic = renamed.get(parts[2]) if parts else None
        if parts and parts[1] == "api/topics/":
            if topic or f"topics/{parts[2]}" not in past.hidden:
                yield forwarded_topic_unit(catalog, path, topic)
        elif _PAGE.fullmatch(path):
            wanted = f"topics/{slug(topic.name)}{parts[3]}" if topic and parts else path
            wanted = signed.get(wanted, wanted)
            # The page itself, the start of its list, and then the lists above that, up to the home page.
            choices = [wanted, *(str(folder / "index.html") for folder in PurePosixPath(wanted).parents)]
            target = next(choice for choice in choices if choice in present)
            gone = target not in choices[:2]
            folders = [str(folder) for folder in PurePosixPath(path).parents]
            if not (gone and any(name in past.hidden and f"{name}/index.html" not in present for name in folders)):
                yield page_unit(theme, catalog, path, "moved.html", target=target, gone=gone)


def _former_paths(renamed: Mapping[str, Topic], present: Collection[str], past: Past) -> Iterator[str]:
    """Where the previous site cannot say which pages a former name had, they are taken to be those of the new name."""
    for old, topic in renamed.items():
        yield f"api/topics/{old}.json"
        if f"topics/{old}/index.html" not in past.paths:
            folder = f"topics/{slug(topic.name)}/"
            yield from (f"topics/{old}/{path.removeprefix(folder)}" for path in present if path.startswith(folder))


def _signed_tags(catalog: Catalog, present: Collection[str]) -> dict[str, str]:
    """Sites of format 1 gave C++ the URLs of C. Unless C has them now, they lead to those of C++."""
    tags = dict.fromkeys(tag for family in catalog.families for tag in family.tags)
    moves: dict[str, str] = {}
    for tag in tags:
        if f"tags/{slug(tag)}/index.html" not in present:
            old, new = f"/{slug(tag)}/", f"/{tag_slug(tag)}/"
            moves = {path.replace(new, old): path for path in present if new in path} | moves
    return moves
