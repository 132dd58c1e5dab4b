"""The files that go beside an archive in its git repository."""

import contextlib
import json
import os
from importlib import metadata, resources
from pathlib import Path
from urllib.parse import urlsplit

from failmap.curating.folders import add_file

WORKFLOWS = ("pages.yml", "review.yml")
SOURCE_TO_FILL_IN = "git+https://example.org/the-repository-of-failmap"


def add_gitignore(repository: Path) -> list[Path]:
    """Write a .gitignore unless there is one, which is safe because the cache also ignores itself."""
    text = "# The cache holds held repairs and members-only cases. Never commit or publish it.\n/.failmap/\n/site/\n"
    return add_file(repository / ".gitignore", text)


def add_workflows(repository: Path, cases: Path) -> list[Path]:
    """Write the GitHub workflows that are not there yet, and return their paths."""
    archive = Path(os.path.relpath(cases, repository)).as_posix()
    written = []
    for name in WORKFLOWS:
        text = workflow(name).replace('CASES: "cases"', f"CASES: {json.dumps(archive, ensure_ascii=False)}")
        text = text.replace('FAILMAP: "."', f"FAILMAP: {json.dumps(installed_from() or SOURCE_TO_FILL_IN)}")
        written += add_file(repository / ".github" / "workflows" / name, text)
    return written


def workflow(name: str) -> str:
    """One of `WORKFLOWS`, as failmap's own repository has it."""
    return resources.files("failmap.curating").joinpath("workflows", name).read_text("utf-8")


def installed_from() -> str | None:
    """The git commit from which pip installed failmap, as an address for pip, if it came from one on the web."""
    with contextlib.suppress(metadata.PackageNotFoundError, KeyError):
        origin = json.loads(metadata.distribution("failure-map").read_text("direct_url.json") or "{}")
        if urlsplit(origin["url"]).scheme == "https":
            return f"git+{origin['url']}@{origin['vcs_info']['commit_id']}"
    return None
