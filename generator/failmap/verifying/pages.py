"""A site's pages against its records.

Every page is rendered again and compared. A stamp in the page says which theme and code made it. If those are our own,
a difference is a fault. If not, the other theme may be the cause, so the page counts as unchecked.
"""

import posixpath
import re
from collections.abc import Iterator, Mapping
from urllib.parse import unquote

from failmap.model.problems import FailmapError, Problem
from failmap.model.records import Case, executed
from failmap.published.site import ListedFamily, PublishedSite
from failmap.site.case.page import example_from_record, page_from_record, page_stamp
from failmap.site.theme.loader import Theme
from failmap.site.theme.text import plain, printable
from failmap.verifying.markup import Start, Token, element_at, first_difference, starts, text_in, tokens_of

_STAMP = re.compile(rb'<meta name="failmap-theme" content="([^"]*)">')
_META_OF_THE_SITE = {"property": "og:site_name", "http-equiv": "Content-Security-Policy", "name": "failmap-theme"}
_CASE_LINK = re.compile(r"(?:\.\./)*cases/([^/]+)/index\.html")
_FIRST_LISTS = ("topics/index.html", "tags/index.html")
_LISTS = ("topics/", "tags/", "languages/")
_MOST_LISTS_FOR_A_FAMILY = 100  # so that a host cannot lead us on for ever
_SYMPTOM_LENGTH = 240  # as templates/families.html cuts it


class PageCheck:
    def __init__(self, families: Mapping[str, ListedFamily] | None = None) -> None:
        """Given the site's families by case ID, the titles of related families are checked too."""
        self.own = 0  # pages that have our stamp
        self.foreign: list[str] = []  # the IDs of the cases whose pages do not
        self.unchecked: dict[str, str] = {}  # those of them whose pages differ from ours, each with a difference
        self._families = families
        self._theme = Theme()
        self._stamp = page_stamp(self._theme).encode()
        self._base_urls: list[str | None] = []

    @property
    def compared(self) -> int:
        """How many pages were checked in full."""
        return self.own + len(self.foreign) - len(self.unchecked)

    def case_faults(self, case: Case, page: bytes, *, stamp_due: bool = False) -> Iterator[str]:
        """What is wrong with a case's page. `stamp_due` says that the release which built it stamps every page."""
        record, stamps = case.record, _STAMP.findall(page)
        if self._stamp in stamps:
            self.own += 1
            yield from self._differences(case, page)
            return
        self.foreign.append(record["id"])
        if difference := next(self._differences(case, page), None):
            self.unchecked[record["id"]] = difference
        if stamp_due and not stamps:
            yield "the page has no stamp, though the release that built it stamps every page"
        hashes = {f"the {name}'s SHA-256": version["sha256"] for name, version in executed(record).items()}
        for what, hashed in {"the digest": record["digest"], **hashes}.items():
            if hashed.encode() not in page:
                yield f"the page does not show {what}"

    def _differences(self, case: Case, page: bytes) -> Iterator[str]:
        record = case.record
        published = tokens_of(page.decode("utf-8", "replace"))
        base_url = _base_url(published, record["id"])
        self._base_urls = self._base_urls or [base_url]
        if base_url != self._base_urls[0]:
            yield f"the page says that the site is at {base_url}, and another that it is at {self._base_urls[0]}"
        try:
            ours = tokens_of(page_from_record(self._theme, case, base_url))
        except FailmapError:
            yield "our theme cannot render this record"
            return
        if difference := first_difference(_without_site_parts(published), _without_site_parts(ours)):
            yield f"the page {difference}"
        if self._families is not None:
            yield from (f"the page {fault}" for _, fault in _entries(published, "related", self._families) if fault)

    def example_id(self, home: bytes) -> str | None:
        """The ID of the case that the home page shows."""
        tokens = tokens_of(home.decode("utf-8", "replace"))
        return next((found["data-example"] for _, found in starts(tokens, "section") if "data-example" in found), None)

    def example_faults(self, home: bytes, case: Case | None) -> Iterator[str]:
        if case is None:
            yield "the home page shows no sound case of the site as its example"
            return
        published, ours = map(_example, (home.decode("utf-8", "replace"), example_from_record(self._theme, case)))
        if difference := first_difference(published, ours):
            yield f"the home page's example {difference}"

    def static_problems(self, site: PublishedSite) -> Iterator[Problem]:
        """A style sheet or a script could change what any page shows."""
        for path, content in self._theme.static_unit().render():
            if path.endswith((".css", ".js")) and site.find(path) != content:
                yield Problem("this is not the file of the theme that made the pages", path=site.address(path))


def list_problems(site: PublishedSite, families: Mapping[str, ListedFamily]) -> Iterator[Problem]:
    """Follow the links among the lists of families, and hold their titles and symptoms against the index."""
    unlisted = {family.family for family in families.values()}
    waiting = list(_FIRST_LISTS)
    seen = set(waiting)
    while waiting and len(seen) < _MOST_LISTS_FOR_A_FAMILY * (1 + len(families)):
        paths, waiting = waiting, []
        for path, page in zip(paths, site.map(site.find, paths), strict=True):
            if page is None:
                yield Problem("this list is missing", path=site.address(path))
                continue
            tokens = tokens_of(page.decode("utf-8", "replace"))
            for name, fault in _entries(tokens, "families", families):
                unlisted.discard(name)
                if fault:
                    yield Problem(f"the list {fault}", path=site.address(path))
            for _, link in starts(tokens, "a"):
                target = posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(link.get("href") or "")))
                if target.startswith(_LISTS) and re.fullmatch(r"[^:\\]+\.html", target) and target not in seen:
                    seen.add(target)
                    waiting.append(target)
    yield from (Problem(f"no list leads to {name}", path=site.address("topics")) for name in sorted(unlisted))


def _entries(tokens: list[Token], kind: str, families: Mapping[str, ListedFamily]) -> Iterator[tuple[str, str | None]]:
    """Each family that a `<ul>` of that class links to, with what is wrong with its entry."""
    lists = (element_at(tokens, index) for index, found in starts(tokens, "ul") if found.get("class") == kind)
    for entry in (element_at(entries, index) for entries in lists for index, _ in starts(entries, "li")):
        for index, link in starts(entry, "a"):
            if not (target := _CASE_LINK.fullmatch(link.get("href") or "")):
                continue
            if not (family := families.get(target[1])):
                yield "", f"leads to {target[1]}, which the site does not list"
                continue
            title = text_in(element_at(entry, index))
            symptoms = [text_in(element_at(entry, place)) for place, found in starts(entry, "p") if not found]
            fault = None
            if title != printable(family.title):
                fault = f"calls {target[1]} {title!r}, which is not its title"
            elif symptoms and symptoms != [printable(plain(family.symptom, _SYMPTOM_LENGTH))]:
                fault = f"gives {target[1]} a symptom that is not its own"
            yield family.family, fault


def _example(html: str) -> list[Token]:
    tokens = tokens_of(html)
    sections = (index for index, found in starts(tokens, "section") if "data-example" in found)
    return [token for index in sections for token in element_at(tokens, index)]


def _base_url(tokens: list[Token], case_id: str) -> str | None:
    canonical = next((link.get("href") for _, link in starts(tokens, "link") if link.get("rel") == "canonical"), None)
    return canonical and canonical.removesuffix(f"cases/{case_id}/")


def _without_site_parts(tokens: list[Token]) -> list[Token]:
    """Blank what the record does not decide in the head: the site's name, its security policy and the stamp."""
    tokens = list(tokens)
    for index, _ in starts(tokens[:-1], "title"):
        if isinstance(title := tokens[index + 1], str):
            tokens[index + 1] = title.partition(" · ")[0]
    for index, meta in starts(tokens, "meta"):
        if any(meta.get(attribute) == value for attribute, value in _META_OF_THE_SITE.items()):
            tokens[index] = Start("meta", meta | {"content": ""})
    return tokens
