"""The notices that stand at a retired case's three URLs."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from functools import partial

from failmap.catalog.views import Catalog, Site
from failmap.formats.v2.record import RetiredNotice
from failmap.model.archive import Retirement
from failmap.model.values import to_json
from failmap.output.unit import File, Unit
from failmap.site.theme.loader import Theme


def retired_units(theme: Theme, catalog: Catalog, retired: Iterable[Retirement]) -> Iterator[Unit]:
    """A unit for each ID that was public. A successor is mentioned only if the public can follow the link."""
    public = {retirement.id: retirement for retirement in retired if retirement.public}
    titles = {case_id: family.title for family in catalog.families for case_id in family.ids} if public else {}
    for case_id, retirement in public.items():
        see = retirement.see if retirement.see in titles or retirement.see in public else None
        notice = RetiredNotice(schema=2, id=case_id, retired=True, why=retirement.why, see=see)
        title = titles.get(see or "")
        yield Unit(f"retired {case_id}", (notice, title), partial(_files, theme, catalog.site, notice, title))


def _files(theme: Theme, site: Site, notice: RetiredNotice, successor_title: str | None) -> Iterator[File]:
    case_id, json_text = notice["id"], f"{to_json(notice, indent=2)}\n"
    path = f"cases/{case_id}/index.html"
    context = {"title": f"{case_id} is retired", "notice": notice, "successor_title": successor_title}
    yield path, theme.render("retired.html", site=site, path=path, **context).encode()
    yield f"cases/{case_id}/case.json", json_text.encode()
    # A script that fetches the bundle still gets a zip. It has no programs, and says why.
    successor = f" Its successor is {notice['see']}." if notice["see"] else ""
    readme = f"# {case_id} is retired\n\n{notice['why']}\n\nThis bundle no longer has any programs.{successor}\n"
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in (("case.json", json_text), ("README.md", readme)):
            entry = zipfile.ZipInfo(f"{case_id}/{name}")
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # the same bytes on every system
            archive.writestr(entry, text.encode("utf-8", "replace"))
    yield f"cases/{case_id}/{case_id}.zip", buffer.getvalue()
