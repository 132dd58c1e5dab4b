"""The page of a case.

A page is a function of the `Case` and of its `Surroundings`, and of nothing else. Every element that depends on the
surroundings has the attribute `data-unverified`, and is there even when empty. So `verify` can render a page again from
its record and bundle alone, and compare all the rest.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from failmap.model.archive import Family, Settings, Topic
from failmap.model.records import Case, Record, sha256
from failmap.model.values import TIMEOUT, show_call
from failmap.site.case.programs import Programs
from failmap.site.case.project import ProjectView
from failmap.site.case.story import tell
from failmap.site.theme.loader import Theme
from failmap.site.theme.text import plain
from failmap.site.view import FamilyView, Link, Site

LONGEST_LICENCE = 12_000  # characters on a page; the Apache licence fits

_SWITCHER_REACH = 10  # how many variants before and after its own a page links to
_EDITOR_GRACE = 6  # seconds; only a theme with the first release's editor.js uses this limit
_RENDERING_CODE = ("site/case", "site/theme", "forms", "model", "proof/rules.py")
_LICENCE = re.compile(r"(common/|failure/)?((LICEN[CS]E|COPYING|UNLICENSE)[^/]*|(?i:licen[cs]e(\.(txt|md|rst))?))")


@dataclass(frozen=True)
class Surroundings:
    """What a case's page shows that is in neither its record nor its bundle."""

    site: Site
    topic: Topic
    variants: Sequence[Record] = ()  # the family's cases
    related: tuple[Link, ...] = ()
    seconds: float = Family.seconds  # of CPU time for one check, for the editor
    draft: bool = False


def case_pages(theme: Theme, site: Site, view: FamilyView) -> list[str]:
    """The HTML for `cases/<ID>/index.html`, for each case of a family in turn."""
    around = Surroundings(site, view.topic, view.records, view.related, view.seconds, view.draft)
    return [case_page(theme, case, around) for case in view.cases]


def case_page(theme: Theme, case: Case, around: Surroundings) -> str:
    """The HTML of one case, with the `page_stamp` in its head."""
    record, story = case.record, tell(case)
    context: dict[str, Any] = {"project": ProjectView(case, story)} if story.of_tests else {}
    timeouts = sum([seen["actual"] == TIMEOUT for seen in story.versions[0].run["observations"]])
    last = len(around.variants)
    page = theme.render(
        "case_project.html" if story.of_tests else "case.html",
        site=around.site,
        path=f"cases/{record['id']}/index.html",
        title=f"{record['id']}: {record['title']}",
        description=plain(record["symptom"] or record["contract"], 200),
        case=record,
        story=story,
        programs=Programs(record),
        licences=_licences(case),
        topic=around.topic,
        related=around.related,
        draft=around.draft,
        variant_count=last,
        variant_ids=[other["id"] for other in around.variants],
        variants=[
            other
            for other in around.variants
            if abs(other["variant"] - record["variant"]) <= _SWITCHER_REACH or other["variant"] in (1, last)
        ],
        editor_seconds=_EDITOR_GRACE + around.seconds * (1 + timeouts),
        show_call=show_call,
        **context,
    )
    # It is added here, and not by a template, so that the pages of every theme have it.
    stamp = f'<meta name="failmap-theme" content="{page_stamp(theme)}">\n'
    return page.replace("</head>", f"{stamp}</head>", 1) if "</head>" in page else page + stamp


def page_stamp(theme: Theme) -> str:
    """A fingerprint of the theme and of the code that fills it. Equal stamps mean that equal cases give equal pages."""
    return sha256(theme.page_fingerprint + _code_fingerprint())[:16]


def page_from_record(theme: Theme, case: Case, base_url: str | None) -> str:
    """The page that a case would have with empty surroundings, on a site at `base_url`."""
    return case_page(theme, case, _no_surroundings(case, base_url))


def example_from_record(theme: Theme, case: Case) -> str:
    """The home page's `<section data-example>` for a case, with empty surroundings."""
    around = _no_surroundings(case, None)
    context = {"site": around.site, "topic": around.topic, "case": case.record, "story": tell(case)}
    return theme.render("case_example.html", path="index.html", **context)


def _no_surroundings(case: Case, base_url: str | None) -> Surroundings:
    return Surroundings(Site(Settings(base_url=base_url), ""), Topic(case.record["topic"], ""))


def _licences(case: Case) -> list[tuple[str, str, bool]]:
    """Each licence file's name, as much of its text as the page has room for, and whether that is all."""
    found, room = [], LONGEST_LICENCE
    for path in sorted(filter(_LICENCE.fullmatch, case.files)):
        text = case.files[path].decode("utf-8-sig", "replace").replace("\r\n", "\n")
        found.append((path.rpartition("/")[2], text[:room], len(text) <= room))
        room = max(room - len(text), 0)
    return found


@cache
def _code_fingerprint() -> str:
    package = Path(__file__).parents[2]
    paths = {path.relative_to(package).as_posix(): path for path in package.rglob("*.py")}
    # Read as text, so that a checkout's line ends make no difference.
    return sha256("".join(paths[name].read_text("utf-8") for name in sorted(paths) if name.startswith(_RENDERING_CODE)))
