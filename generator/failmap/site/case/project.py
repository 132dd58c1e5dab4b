"""What only a project's page shows: which of its many tests to list, its commands and its changed files."""

import re
from dataclasses import dataclass

from markupsafe import Markup

from failmap.catalog.views import FamilyView
from failmap.forms.registry import form_of_record
from failmap.model.records import Case
from failmap.site.case.checks import Row
from failmap.site.case.code import patch
from failmap.site.case.story import Stage, Story
from failmap.site.editor.projects import FOLDER, runs_in_browser

MOST_ROWS = 20  # of the matrix
MOST_LISTED = 16_000  # characters of the names of passing tests

_CHANGED_FILE = re.compile(r"^diff --git a/(.+) b/\1$", re.MULTILINE)


@dataclass(frozen=True)
class Patch:
    """All that a version changed."""

    html: Markup
    paths: list[str]


class ProjectView:
    """What `case_project.html` is given as `project`."""

    def __init__(self, case: Case, story: Story, view: FamilyView) -> None:
        self._case = case
        self.exercise = view.exercise
        self.failure_folder = FOLDER if view.exercise else form_of_record(case.record).working_folder(case, "failure")
        self.has_editor = runs_in_browser(view)
        self.failing: list[Row] = []  # in some version
        self.passing: list[Row] = []  # in every version
        for row in story.rows:
            (self.passing if all(result.passed for result in row.results.values()) else self.failing).append(row)
        # The story's own tests are always in the matrix.
        told = {example.row.number for stage in story.versions for example in stage.examples}
        first = sorted(self.failing, key=lambda row: row.number not in told)[:MOST_ROWS]
        self.matrix = sorted(first, key=lambda row: row.number)
        self.listed = _first_names(self.passing)

    def commands(self, version_name: str) -> list[str]:
        """The shell lines that run a version. The last runs the tests, and any before it install packages."""
        return form_of_record(self._case.record).commands(self._case, version_name)

    def patch(self, stage: Stage) -> Patch | None:
        diff = stage.run.get("diff")
        return Patch(patch(diff), _CHANGED_FILE.findall(diff)) if diff else None


def _first_names(rows: list[Row]) -> list[Markup]:
    names, length = [], 0
    for row in rows:
        name = row.name.replace(Markup("<wbr>"), "")
        if (length := length + len(name)) > MOST_LISTED:
            break
        names.append(name)
    return names
