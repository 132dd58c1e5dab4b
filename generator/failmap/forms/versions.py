"""A family's versions: which there are, and in what order."""

import difflib
import os
from collections.abc import Collection

from failmap.archive.folder import Folder
from failmap.archive.formats import CaseFile
from failmap.archive.listing import ATTEMPT
from failmap.model.problems import Problem, did_you_mean


def version_notes(case: CaseFile | None, present: Collection[str], ending: str) -> dict[str, str | None]:
    """Each version's note by its name, in the order of the story.

    Args:
        case: The family's case.yaml, if that could be read.
        present: The names of the files or folders that the family has, without their ending.
        ending: ".py" or "/", for messages.
    """
    notes: dict[str, str | None] = {"failure": case.root_cause if case else None}
    if "attempt" in present:
        notes["attempt"] = case.attempt if case else None
    elif case and case.attempt:
        message = f"there is a note on an attempt, but attempt{ending} is missing"
        case.source.complain("attempt", message, "Add it or drop the note.")
    further = sorted(name for name in present if name != "attempt" and ATTEMPT.fullmatch(name))
    for key, note in ((case and case.attempts) or {}).items():
        if (name := f"attempt-{key.lower()}") in further:
            notes[name] = note
        elif case:
            hint = did_you_mean(key, (name.removeprefix("attempt-") for name in further), "Add it or drop the note.")
            case.source.complain("attempts", f'there is a note on "{key}", but {name}{ending} is missing', hint)
    notes |= {name: None for name in further if name not in notes}
    return notes | {"repair": case.repair if case else None}


def missing_file(folder: Folder, name: str) -> Problem:
    """The problem of a required file that is absent, which names a file that may be it."""
    others = set(os.listdir(folder.path) if os.path.isdir(folder.path) else ()) - set(folder.files.values())
    close = difflib.get_close_matches(name, others, n=1)
    hint = "Every family has case.yaml, with failure.py and repair.py or the folders failure/ and repair/."
    return Problem("the file is missing", f'Is it "{close[0]}"? Rename it.' if close else hint, folder.path_of(name))
