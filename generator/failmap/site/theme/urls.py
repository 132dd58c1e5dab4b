"""Paths within the site, as they are written in links."""

from functools import lru_cache
from urllib.parse import quote

from failmap.archive.tags import tag_slug
from failmap.model.archive import slug

cached_slug = lru_cache(maxsize=16384)(slug)


@lru_cache(maxsize=16384)
def segment(name: str) -> str:
    """A topic, a language or a page within a link."""
    return quote(cached_slug(name))


@lru_cache(maxsize=16384)
def tag_segment(tag: str) -> str:
    """A tag within a link. Unlike `segment`, it tells C++ from C#."""
    return quote(tag_slug(tag))


def public_url(path: str, base_url: str) -> str:
    """The address by which others should know a page."""
    return base_url + quote(path.removesuffix("index.html"))
