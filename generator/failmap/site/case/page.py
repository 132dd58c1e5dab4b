"""The page of a case. What it must show is set by `verifying/pages.py`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from failmap.catalog.views import FamilyView, RelatedFamily, Site
from failmap.model.archive import Family, Topic
from failmap.model.decoding import decode_leniently
from failmap.model.records import Case, Record
from failmap.model.values import TIMEOUT, show_call
from failmap.site.case.programs import Programs
from failmap.site.case.project import ProjectView
from failmap.site.case.story import tell
from failmap.site.theme.loader import Theme
from failmap.site.theme.text import plain

LONGEST_LICENCE = 12_000  # characters on a page; the Apache licence fits

_SWITCHER_REACH = 10  # how many variants before and after its own a page links to
_EDITOR_GRACE = 6  # seconds; only a theme with the first release's editor.js uses this limit
_LICENCE = re.compile(r"(common/|failure/)?((LICEN[CS]E|COPYING|UNLICENSE)[^/]*|(?i:licen[cs]e(\.(txt|md|rst))?))")


@dataclass(frozen=True)
class Surroundings:
    """What a case's page shows that is in neither its record nor its bundle."""

    site: Site
    topic: Topic
    variants: Sequence[Record] = ()  # the family's cases
    related: tuple[RelatedFamily, ...] = ()
    seconds: float = Family.seconds  # of CPU time for one check, for the editor
    draft: bool = False


def case_pages(theme: Theme, site: Site, view: FamilyView) -> list[str]:
    """The HTML for `cases/<ID>/index.html`, for each case of a family in turn."""
    around = Surroundings(site, view.topic, view.records, view.related, view.seconds, view.draft)
    return [case_page(theme, case, around) for case in view.cases]


def case_page(theme: Theme, case: Case, around: Surroundings) -> str:
    """The HTML of one case."""
    record, story = case.record, tell(case)
    context: dict[str, Any] = {"project": ProjectView(case, story)} if story.of_tests else {}
    timeouts = sum([seen["actual"] == TIMEOUT for seen in story.versions[0].run["observations"]])
    last = len(around.variants)
    return theme.render(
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


def _licences(case: Case) -> list[tuple[str, str, bool]]:
    """Each licence file's name, as much of its text as the page has room for, and whether that is all."""
    found, room = [], LONGEST_LICENCE
    for path in sorted(filter(_LICENCE.fullmatch, case.files)):
        text = decode_leniently(case.files[path])
        found.append((path.rpartition("/")[2], text[:room], len(text) <= room))
        room = max(room - len(text), 0)
    return found
