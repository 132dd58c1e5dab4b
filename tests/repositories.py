"""Git repositories that the tests make, to import from."""

import os
import shutil
import subprocess

import pytest

from failmap.ecosystems.python.interpreters import find_python
from failmap.sandbox.needs import MissingTool
from support import write_files

ADDRESS = "dev@example.org"
LICENCE = "Permission is hereby granted, free of charge, to anyone.\n"


class History:
    """A new repository. Its commits are a day apart, from the second of `month` on."""

    def __init__(self, folder, month="2024-06"):
        self.folder, self.month, self.day = folder, month, 1
        folder.mkdir(parents=True)
        self.git("init", "--quiet", "--initial-branch=main")

    def git(self, *arguments):
        date = f"{self.month}-{self.day:02}T12:00:00Z"
        settings = ["-c", "user.name=Dev", "-c", f"user.email={ADDRESS}", "-c", "commit.gpgsign=false"]
        environment = os.environ | {"GIT_AUTHOR_DATE": date, "GIT_COMMITTER_DATE": date}
        return subprocess.check_output(["git", *settings, *arguments], cwd=self.folder, env=environment, text=True)

    def commit(self, message, files):
        """Write the files, where None removes one, and commit all that has changed. Gives the commit's hash."""
        self.day += 1
        write_files(self.folder, files)
        self.git("add", "--all")
        self.git("commit", "--quiet", "--allow-empty", "-m", message)
        return self.git("rev-parse", "HEAD").strip()


def needs_python(series):
    try:
        absent = not find_python(series)
    except MissingTool:
        absent = not os.environ.get("FAILMAP_REQUIRE_TOOLS")
    return pytest.mark.skipif(absent, reason=f"needs Python {series}")


def copy_of(home, target):
    """A copy of a folder's archive that a test may change. Its clones stay where they are."""
    shutil.copytree(home / "cases", target / "cases")
    listed = target / "cases/repositories.yaml"
    listed.write_text(listed.read_text().replace('clone: "', f'clone: "{home}/cases/'))
    return target / "cases"
