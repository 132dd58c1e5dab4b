"""From a fix's story to the files of a family. Every word of prose comes from a commit."""

import re

from failmap.archive.yaml_writer import flow
from failmap.forms.project.bundle import COMMON
from failmap.forms.project.focus import locate
from failmap.importers.git.discovery import Story
from failmap.importers.git.fixes import CommitChange
from failmap.importers.git.origin import Origin
from failmap.model.archive import Family, Files
from failmap.trees.diffs import under

IMPORTED = re.compile(r"^# Imported from commit ([0-9a-f]{40,64})\b", re.MULTILINE)
"""How a later import knows the family, wherever it has been moved. A comment is never published."""

_EMAIL = re.compile(r"\s*<?[\w.+-]+@[\w-]+(\.[\w-]+)*\.[A-Za-z]{2,}>?")


def title_of(change: CommitChange) -> str:
    subject = "".join(c if c.isprintable() else " " for c in _EMAIL.sub("", change.commit.subject))
    return " ".join(subject.split()) or f"Commit of {change.commit.date}"


def family_files(fix: CommitChange, story: Story, origin: Origin) -> Files:
    """Everything but the `id` line of case.yaml."""
    names = ["failure", *(f"attempt-{n}" if n > 1 else "attempt" for n in range(1, len(story.attempts) + 1)), "repair"]
    first, *rest = story.trees
    common = {path: content for path, content in first.items() if all(tree.get(path) == content for tree in rest)}
    # Each version needs a folder, and git keeps no empty one. So a changed version never relies on common/ alone.
    if any(tree.keys() == common.keys() for tree in story.trees):
        common.pop(next((path for path in common if path not in story.tests and path in fix.code), ""), None)
    files = under(origin.license_files | common, COMMON)
    for name, tree in zip(names, story.trees, strict=True):
        files |= under({path: content for path, content in tree.items() if path not in common}, name)
    return files | {"case.yaml": _case_file(fix, story, origin).encode()}


def _case_file(fix: CommitChange, story: Story, origin: Origin) -> str:
    notes = [_as_markdown(title_of(attempt)) for attempt in story.attempts]
    links = [
        {"title": f"{label}: commit {change.commit.sha[:7]}", "url": url}
        for label, change in [("The fix", fix), *(("An earlier attempt", attempt) for attempt in story.attempts)]
        if (url := origin.commit_url(change.commit.sha))
    ]
    # Versions that are far apart differ in much besides the fix.
    places = [place for place in fix.places if story.attempts and locate(place, story.trees[-1], [])]
    source = f"[{_as_markdown(origin.name)}]({origin.url})" if origin.url else _as_markdown(origin.name)
    values = {
        "title": title_of(fix),
        "added": fix.commit.date,
        "attempt": notes[0] if notes else None,
        "attempts": {str(number): note for number, note in enumerate(notes[1:], 2)},
        "links": links,
        "credit": f"From {source}.",
        "license": origin.license,
        "evaluation_group": origin.name,  # a later tree holds every earlier fix, so no split may part them
        "language": story.language if story.language != Family.language else None,
        "path": list(story.project.path),
        "requires": list(story.project.requires),
        "command": story.project.command,
        "seconds": story.seconds if story.seconds != Family.seconds else None,
        "focus": list(dict.fromkeys("::".join(filter(None, (place.path, place.name))) for place in places)),
        "tests": list(story.tests),
    }
    lines = [_entry(key, value) for key, value in values.items() if value]
    return (
        "".join(lines) + f"# Imported from commit {fix.commit.sha}. Keep this line, or the next import adds it again.\n"
    )


def _entry(key: str, value: object) -> str:
    if isinstance(value, list):
        return f"{key}:\n" + "".join(f"  - {flow(item)}\n" for item in value)
    return f"{key}: {flow(value)}\n"


def _as_markdown(text: str) -> str:
    """A subject's `code` stays code, and the rest stays text."""
    return re.sub(r"`[^`]*`|[\\*_\[\]<>&]|^[#+-]", lambda found: found[0] if found[0][1:] else f"\\{found[0]}", text)
