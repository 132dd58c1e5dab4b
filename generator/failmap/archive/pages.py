"""The archive's own pages, in `_pages/*.md`."""

import os
import re
from pathlib import Path

from failmap.archive.listing import list_folder
from failmap.model.archive import Page, slug
from failmap.model.decoding import decode
from failmap.model.problems import FailmapError, Problem
from failmap.model.reading import read_bytes

RESERVED = frozenset(
    ("api", "cases", "dataset", "languages", "members", "runtime", "search", "static", "tags", "topics")
)
"""The folders of a site that the generator fills."""

_HEADING = re.compile(r"\s*# +(\S.*?)(?: +#+)? *\n")


def read_pages(cases: Path, problems: list[Problem], notices: list[str]) -> tuple[Page, ...]:
    """The pages in the order of their names. A heading on the first line is taken out to be the title."""
    if not (cases / "_pages").is_dir():
        return ()
    listing = list_folder(str(cases / "_pages"), (), problems)
    pages: dict[str, Page] = {}
    for on_disk in listing.others + listing.folders:
        path = os.path.join(listing.path, on_disk)
        stem, ending = os.path.splitext(on_disk)
        if ending.lower() != ".md":
            notices.append(f"{path} is not read. A page is a file such as _pages/about.md.")
        elif not stem.isprintable():
            problems.append(Problem("a page's name is not plain text", "Rename it.", ascii(path)))
        elif (name := slug(stem)) in RESERVED or name in pages:
            problems.append(Problem(f"the site has another page at {name}/", "Rename this file.", path))
        else:
            try:
                text = decode(read_bytes(path), path)
            except FailmapError as error:
                problems += error.problems
                continue
            heading = _HEADING.match(text)
            title, body = (heading[1], text[heading.end() :]) if heading else (title_from_name(stem), text)
            pages[name] = Page(name, title, body.lstrip("\n"))
    return tuple(pages.values())


def title_from_name(name: str) -> str:
    """For example, "Date arithmetic" for date-arithmetic."""
    return re.sub("[-_]+", " ", name[:1].upper() + name[1:])
