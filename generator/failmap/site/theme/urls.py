"""Paths within the site, as they are written in links."""

from functools import lru_cache
from urllib.parse import quote

from failmap.archive.tags import tag_slug
from failmap.model.archive import slug
from failmap.model.records import sha256

cached_slug = lru_cache(maxsize=16384)(slug)


@lru_cache(maxsize=16384)
def segment(name: str) -> str:
    """A topic, a language or a page within a link."""
    return quote(cached_slug(name))


@lru_cache(maxsize=16384)
def tag_segment(tag: str) -> str:
    """A tag within a link. Unlike `segment`, it tells C++ from C#."""
    return quote(tag_slug(tag))


def repository_folder(name: str) -> str:
    """Where a repository's map is, and below it its lists."""
    return f"repositories/{_distinct_slug(name)}"


def place_folder(repository: str, path: str, name: str | None = None) -> str:
    """The list of a file's bugs or, with a name, of one function's. An empty name means the rest of the file."""
    folder = f"{repository_folder(repository)}/files/{_distinct_slug(path)}"
    return folder if name is None else f"{folder}/{_distinct_slug(name or '(rest)')}"


def _distinct_slug(name: str) -> str:
    """Names in code may differ only in case or punctuation, which a slug drops."""
    return name if cached_slug(name) == name else f"{cached_slug(name)[-60:].lstrip('-_')}-{sha256(name)[:6]}"


def public_url(path: str, base_url: str) -> str:
    """The address by which others should know a page."""
    return base_url + quote(path.removesuffix("index.html"))
