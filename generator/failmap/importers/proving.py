"""Proving an imported family before any of it is written."""

from pathlib import Path

from failmap.archive.archive import Archive
from failmap.archive.folder import Folder
from failmap.forms.loading import load_family
from failmap.model.archive import Files, Topic
from failmap.proof.prove import Proof, prove
from failmap.sandbox.runs import Runs, Task


def prove_files(files: Files, archive: Archive, place: Path, runs: Runs) -> Task[Proof]:
    """Load and run a family as a build will, which also leaves its runs in the cache.

    Args:
        files: The family's, by their paths within its folder. case.yaml has no `id` yet.
        archive: The one that it is for.
        place: The folder that problems are to name.
        runs: What runs it.

    Raises:
        FailmapError: If it does not load.
    """
    folder = Folder(
        "imported/family", Topic("imported", "Imported"), str(place), {"case.yaml": "case.yaml"}, archive.repositories
    )
    family = load_family(folder, archive.settings, files | {"case.yaml": b"id: 1\n" + files["case.yaml"]})
    return (yield from prove(folder, family, runs))
