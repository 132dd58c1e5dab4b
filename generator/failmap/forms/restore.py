"""From a published record back to a family, so that it can be run again."""

from typing import Any

from failmap.model.records import Record


def restored_fields(record: Record) -> dict[str, Any]:
    """The fields that every form's family needs. The notes are left out, since no run depends on them."""
    return {
        "name": record["family"],
        "topic": record["topic"],
        "title": record["title"],
        "contract": record["contract"],
        "evaluation_group": record["evaluation_group"],
        "access": record["access"],
        "language": record.get("language", "python"),
    }
