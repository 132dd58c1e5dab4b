"""The page of a case. What it must show is set by `verifying/pages.py`."""

import re

from failmap.catalog.views import FamilyView, Site
from failmap.forms.registry import form_of_record
from failmap.model.decoding import decode_leniently
from failmap.model.records import Case
from failmap.model.values import show_call
from failmap.site.case.programs import Programs
from failmap.site.case.project import ProjectView
from failmap.site.case.story import Story
from failmap.site.theme.loader import Theme
from failmap.site.theme.text import plain

LONGEST_LICENCE = 12_000  # characters on a page; the Apache licence fits

_SWITCHER_REACH = 10  # how many variants before and after its own a page links to
_LICENCE = re.compile(r"(common/|failure/)?((LICEN[CS]E|COPYING|UNLICENSE)[^/]*|(?i:licen[cs]e(\.(txt|md|rst))?))")


def case_pages(theme: Theme, site: Site, view: FamilyView) -> list[str]:
    """The HTML for `cases/<ID>/index.html`, for each case of a family in turn."""
    return [_case_page(theme, site, view, case) for case in view.cases]


def _case_page(theme: Theme, site: Site, view: FamilyView, case: Case) -> str:
    record, story, variants = case.record, Story(case), view.records
    if form_of_record(record).has_trees:
        template, own = "case_project.html", dict[str, object](project=ProjectView(case, story, view))
    else:
        template, own = "case.html", {}
    return theme.render(
        template,
        site=site,
        path=f"cases/{record['id']}/index.html",
        title=f"{record['id']}: {record['title']}",
        description=plain(record["symptom"] or record["contract"], 200),
        case=record,
        story=story,
        programs=Programs(record),
        licences=_licences(case),
        topic=view.topic,
        related=view.related,
        draft=view.draft,
        variant_ids=[other["id"] for other in variants],
        variants=[
            other
            for other in variants
            if abs(other["variant"] - record["variant"]) <= _SWITCHER_REACH or other["variant"] in (1, len(variants))
        ],
        show_call=show_call,
        **own,
    )


def _licences(case: Case) -> list[tuple[str, str, bool]]:
    """Each licence file's name, as much of its text as the page has room for, and whether that is all."""
    found, room = [], LONGEST_LICENCE
    for path in sorted(filter(_LICENCE.fullmatch, case.files)):
        text = decode_leniently(case.files[path])
        found.append((path.rpartition("/")[2], text[:room], len(text) <= room))
        room = max(room - len(text), 0)
    return found
