"""From what was discovered to the files of a family. Every word of prose comes from a commit."""

import re
from dataclasses import asdict

from failmap.archive.listing import ENVIRONMENT
from failmap.archive.yaml_writer import block
from failmap.forms.repository.history import Causes
from failmap.importers.git.discovery import Discovered
from failmap.importers.git.fixes import Fix
from failmap.importers.git.origin import Origin
from failmap.model.archive import Family, Files
from failmap.trees.diffs import under

CODE_KEYS = ("language", "path", "requires", "command", "tools", "seconds", "source", "tests")
"""The keys of case.yaml that say what runs. Importing a family afresh replaces these, and leaves the others."""


def case_values(fix: Fix, found: Discovered, origin: Origin, wide_patch: bool, causes: Causes) -> dict[str, object]:
    """The keys of case.yaml, but for its `id`. Those with an empty value are not written."""
    notes = [_as_markdown(attempt.title) for attempt in found.attempts]
    links = [
        {"title": f"{label}: commit {each.commit.hash[:7]}", "url": url}
        for label, each in [("The fix", fix), *(("An earlier attempt", attempt) for attempt in found.attempts)]
        if (url := origin.commit_url(each.commit.hash))
    ]
    environment, name = found.environment, _as_markdown(origin.name)
    return {
        "title": fix.title,
        "added": fix.commit.date,
        "attempt": notes[0] if notes else None,
        "attempts": {str(number): note for number, note in enumerate(notes[1:], 2)},
        "links": links,
        "credit": f"From [{name}]({origin.url})." if origin.url else f"From {name}.",
        "license": origin.license_at(fix),
        "evaluation_group": origin.name,  # a later tree holds every earlier fix, so no split may part them
        "language": environment.language if environment.language != Family.language else None,
        "path": list(environment.path),
        "command": environment.command,
        "tools": list(environment.tools),
        "seconds": int(found.seconds),
        "source": {
            "repository": origin.name,
            "commits": {version.name: version.commit for version in found.versions},
            "wide_patch": wide_patch,
            "tests_commit": fix.tests_commit,
            **asdict(causes),
            "identity": [fix.change_identity, fix.authoring_identity],
        },
        "tests": found.tests,
    }


def environment_files(found: Discovered) -> Files:
    """environment.yaml, and the folder of lock files."""
    assert found.environment.pins
    values = asdict(found.environment.pins)
    lock = {name: text.encode() for name, text in values.pop("lock").items()}
    return {ENVIRONMENT: block(values).encode()} | under(lock, "lock")


def _as_markdown(text: str) -> str:
    """A subject's `code` stays code, and the rest stays text."""
    return re.sub(r"`[^`]*`|[\\*_\[\]<>&]|^[#+-]", lambda found: found[0] if found[0][1:] else f"\\{found[0]}", text)
