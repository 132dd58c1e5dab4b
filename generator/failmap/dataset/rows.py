"""A case's rows of the dataset."""

import json

from failmap.catalog.views import FamilyView
from failmap.forms.prompts import DatasetRow, PromptStyle
from failmap.forms.registry import form_of_record
from failmap.model.records import Case
from failmap.sandbox.cache import pack


def case_rows(case: Case, prompt: PromptStyle = "full") -> list[DatasetRow]:
    """The rows that one case gives: its task, if it can be graded, and a pair for each attempt, if its repair is shown.

    Args:
        case: The record. A project's needs its bundle's files too.
        prompt: What the prompt shows.

    Returns:
        The rows, with every column but the `SITE_COLUMNS`.
    """
    record = case.record
    shared = {
        "task_id": record["id"],
        "family": record["family"],
        "topic": record["topic"],
        "tags": json.dumps(record["tags"]),
        "license": record["license"] or "",
        "credit": record["credit"] or "",
        "digest": record["digest"],
        "language": record.get("language", "python"),
    }
    return [DatasetRow(part, shared | own) for part, own in form_of_record(record).rows(case, prompt)]


def view_rows(view: FamilyView, prompt: PromptStyle = "full") -> list[DatasetRow]:
    """The rows of all of a family's cases."""
    return [row for case in view.cases for row in case_rows(case, prompt)]


def family_rows(view: FamilyView, prompt: PromptStyle = "full") -> bytes:
    """`view_rows`, as the cache holds them."""
    return pack(view_rows(view, prompt))
