"""Telling drawn checks from written ones."""

from failmap.model.archive import Check

DRAWN_FILE = "drawn.yaml"


def is_drawn(check: Check) -> bool:
    return check.file.endswith(DRAWN_FILE)
