"""A family's own files. This is most of a build's publishing, so it can run in worker processes."""

import base64
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from failmap.catalog.assembling import family_view, with_recorded
from failmap.catalog.views import FamilyView, RelatedFamily, Site
from failmap.dataset.rows import family_rows
from failmap.model.archive import Topic
from failmap.model.records import AuditSummary, Recorded
from failmap.output.unit import File
from failmap.output.writer import Staged, StagingFolder
from failmap.proof.evidence import unpack_evidence
from failmap.site.case.bundle import bundle, record_json
from failmap.site.case.page import case_pages
from failmap.site.editor.projects import exercise_zip
from failmap.site.search.documents import code_text
from failmap.site.theme.loader import Theme

if TYPE_CHECKING:
    from failmap.site.members.sealing import ContentKey

BATCH_FAMILIES, BATCH_BYTES = 10, 2**20


@dataclass(frozen=True)
class FamilyTask:
    """One family to publish, in the clear or sealed for members. A held repair's family gets a task of each kind."""

    key: str  # the writer's, for these files
    evidence: bytes  # as the cache holds it; already redacted if it is for the public
    recorded: tuple[Recorded, ...] | None  # for the public: what its cases are to say of their runs
    rows_key: str | None  # where to cache its dataset rows, if the dataset can use them
    search_key: str | None  # where to cache what search takes from its code, if the public index can use that
    topic: Topic
    related: tuple[RelatedFamily, ...]
    audit: AuditSummary | None
    content_key: "ContentKey | None"  # to seal it with


@dataclass(frozen=True)
class Batch:
    """A few tasks, so that what they share is sent to a worker once for them all."""

    site: Site
    stage: StagingFolder
    theme: Theme
    tasks: list[FamilyTask]


@dataclass(frozen=True)
class Published:
    key: str  # the task's
    staged: Staged
    derived: dict[str, bytes]  # for the cache, by key; made here because the records are at hand


def batches(site: Site, stage: StagingFolder, theme: Theme, tasks: Iterable[FamilyTask]) -> Iterator[Batch]:
    waiting: list[FamilyTask] = []
    for task in tasks:
        waiting.append(task)
        if len(waiting) == BATCH_FAMILIES or sum(len(each.evidence) for each in waiting) > BATCH_BYTES:
            yield Batch(site, stage, theme, waiting)
            waiting = []
    if waiting:
        yield Batch(site, stage, theme, waiting)


def publish_batch(batch: Batch) -> list[Published]:
    """Make and stage each family's files."""
    published = []
    for task in batch.tasks:
        evidence = unpack_evidence(task.evidence)
        if task.recorded:
            evidence = with_recorded(evidence, task.recorded)
        view = family_view(evidence, task.topic, task.related, task.audit)
        derived = {task.rows_key: family_rows(view)} if task.rows_key else {}
        derived |= {task.search_key: code_text(view)} if task.search_key else {}
        published.append(Published(task.key, batch.stage.put(_files(batch, view, task.content_key)), derived))
    return published


def _files(batch: Batch, view: FamilyView, content_key: "ContentKey | None") -> Iterator[File]:
    sealed = {}
    for case, page in zip(view.cases, case_pages(_compiled(batch.theme), batch.site, view), strict=True):
        case_id, json_text = case.record["id"], record_json(case.record)
        zipped, exercise = bundle(case, json_text), exercise_zip(case.record, view)
        if content_key:
            sealed[case_id] = {"page": page, "json": json_text, "bundle": base64.b64encode(zipped).decode()}
            if exercise:
                sealed[case_id]["exercise"] = base64.b64encode(exercise).decode()
        else:
            yield f"cases/{case_id}/index.html", page.encode()
            yield f"cases/{case_id}/case.json", json_text.encode()
            yield f"cases/{case_id}/{case_id}.zip", zipped
            if exercise:
                yield f"cases/{case_id}/{case_id}-exercise.zip", exercise
    if content_key:
        yield content_key.seal(f"family {view.records[0]['family']}", sealed, batch.stage)


def _compiled(theme: Theme) -> Theme:
    """An equal theme whose templates this process has compiled already, if there is one."""
    if theme.fingerprint not in _THEMES:
        _THEMES.clear()
    return _THEMES.setdefault(theme.fingerprint, theme)


_THEMES: dict[str, Theme] = {}
