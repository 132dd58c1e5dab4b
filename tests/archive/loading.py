"""Loading test archives without running them."""

from pathlib import Path

from failmap.archive.archive import open_archive
from failmap.forms.loading import load_family
from failmap.model.problems import FailmapError
from failmap.proof.outline import conflicts, outline
from support import write_files


def load(cases):
    """The families by name. There must be no problem."""
    archive = open_archive(cases)
    assert archive.problems == ()
    return {folder.name: load_family(folder, archive.settings) for folder in archive.folders}


def problems(cases):
    """Every problem that is found without running anything, with paths from the top of the archive."""
    archive = open_archive(cases)
    found, outlines = list(archive.problems), []
    for folder in archive.folders:
        try:
            outlines.append((folder, outline(load_family(folder, archive.settings))))
        except FailmapError as error:
            found += error.problems
    found += conflicts(outlines, archive.retired)
    return [str(problem).replace(f"{cases}/", "") for problem in dict.fromkeys(found)]


def write_tree(cases, name="t/p", id=1, extra="", files=None):
    """A project, whose code differs for each `id`."""
    standard = {
        "case.yaml": f"id: {id}\ntitle: A project\n{extra}",
        "common/tests/test_m.py": "def test_m(): ...\n",
        "failure/m.py": f"wrong = {id}\n",
        "repair/m.py": f"right = {id}\n",
    }
    return write_files(Path(cases, name), standard | (files or {}))
