"""The indexes under `api/`. Their paths are relative to the site's root."""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath
from typing import Any

from failmap.catalog.views import Catalog, CatalogEntry
from failmap.formats.json_schema import case_json_schema
from failmap.formats.sites.reader import FORMAT, INDEX
from failmap.model.archive import Topic, slug
from failmap.model.values import to_json
from failmap.output.unit import Unit
from failmap.site.repository.counting import RepositoryMap, repository_maps
from failmap.site.repository.data import map_json

SCHEMA = 1  # of the indexes


def api_units(
    catalog: Catalog, retired: Iterable[str] = (), withdrawn: Mapping[str, str] | None = None
) -> Iterator[Unit]:
    """The index of topics, each topic's index of families, and the schema. `SiteIndex` explains the arguments."""
    topics = []
    for name, group in itertools.groupby(catalog.families, lambda family: family.topic):
        topic, families, path = catalog.topics[name], list(group), f"api/topics/{slug(name)}.json"
        yield _topic_unit(path, topic, families)
        counts = {"families": len(families), "cases": sum(len(family.ids) for family in families)}
        topics.append({"topic": name, "title": topic.title, **counts, "languages": _languages(families), "json": path})
    repositories = []
    for repository in repository_maps(catalog):
        path, page = f"api/{repository.folder}.json", f"{repository.folder}/index.html"
        yield _map_unit(path, repository)
        repositories.append({"repository": repository.name, "bugs": len(repository.bugs), "json": path, "page": page})
    settings = catalog.site.settings
    index = {
        "schema": SCHEMA,
        "format": FORMAT,
        "title": settings.title,
        "description": settings.description,
        "license": settings.license,
        "families": len(catalog.families),
        "cases": sum(len(family.ids) for family in catalog.families),
        "languages": _languages(catalog.families),
        "topics": topics,
        "repositories": repositories,
        "retired": list(retired),
        "withdrawn": withdrawn or {},
    }
    yield Unit(INDEX, index, lambda: [(INDEX, _json(index, indent=2))])
    yield Unit("api/case.schema.json", (), lambda: [("api/case.schema.json", _json(case_json_schema(), indent=2))])


def forwarded_topic_unit(catalog: Catalog, path: str, topic: Topic | None) -> Unit:
    """The index at a topic's former path. JSON cannot redirect, so it is a copy; with no topic, it lists nothing."""
    if topic is None:
        name = PurePosixPath(path).stem
        return _topic_unit(path, Topic(name, name), [])
    families = [family for family in catalog.families if family.topic == topic.name]
    return _topic_unit(path, topic, families, moved_to=f"api/topics/{slug(topic.name)}.json")


def _topic_unit(path: str, topic: Topic, families: list[CatalogEntry], **more: str) -> Unit:
    about = {"schema": SCHEMA, "topic": topic.name, "title": topic.title, "why": topic.why, "scope": topic.scope} | more
    # A digest covers all else that is listed of a family.
    inputs = about, [(family.digests, family.added, family.recorded) for family in families]
    return Unit(path, inputs, lambda: [(path, _json(about | {"families": list(map(_family, families))}))])


def _map_unit(path: str, repository: RepositoryMap) -> Unit:
    return Unit(path, repository, lambda: [(path, _json({"schema": SCHEMA} | map_json(repository)))])


def _family(family: CatalogEntry) -> dict[str, Any]:
    cases = [
        {
            "id": case_id,
            "digest": digest,
            "json": f"cases/{case_id}/case.json",
            "bundle": f"cases/{case_id}/{case_id}.zip",
            # So that `build --previous` need not fetch every record.
            "recorded": {key: value for key, value in recorded.items() if key not in ("alone", "varies")},
        }
        for case_id, digest, recorded in zip(family.ids, family.digests, family.recorded, strict=True)
    ]
    return {
        "family": family.name,
        "title": family.title,
        "symptom": family.symptom,
        "access": family.access,
        "language": family.language,
        "tags": family.tags,
        "evaluation_group": family.evaluation_group,
        "added": family.added,
        "cases": cases,
    }


def _languages(families: Iterable[CatalogEntry]) -> dict[str, int]:
    return dict(sorted(Counter(family.language for family in families).items()))


def _json(value: object, indent: int | None = None) -> bytes:
    return f"{to_json(value, indent=indent)}\n".encode()
