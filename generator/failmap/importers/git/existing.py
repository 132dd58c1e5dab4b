"""The fixes that an archive has already, so that none is imported twice."""

from dataclasses import dataclass

from failmap.archive.archive import Archive
from failmap.archive.folder import Folder
from failmap.archive.yaml_tree import Node, parse
from failmap.curating.ids import case_text
from failmap.curating.retire import retired_case_texts
from failmap.forms.project.loading import IMPORT_COMMENT
from failmap.importers.git.fixes import Fix
from failmap.model.problems import FailmapError


@dataclass(frozen=True)
class Present:
    """A family that was imported."""

    name: str
    commit: str
    folder: Folder | None = None  # None if it is retired, or was written by this command


class PresentFixes:
    def __init__(self, archive: Archive, repository_name: str) -> None:
        self._by_key: dict[str, Present] = {}  # by its commit, and by each of its identities
        texts: list[tuple[Folder | None, str]] = [(folder, case_text(folder)) for folder in archive.folders]
        for folder, text in [*texts, *((None, text) for text in retired_case_texts(archive))]:
            source = _source(text)
            repair = (commits := source.get("commits")) and commits.get("repair")
            for commit in [repair.text] if repair else IMPORT_COMMENT.findall(text):
                is_ours = (name := source.get("repository")) and name.text == repository_name
                identities = (
                    [node.text for node in listed.items] if is_ours and (listed := source.get("identity")) else []
                )
                present = Present(folder.name if folder else "a retired family", commit, folder)
                self._by_key |= dict.fromkeys([commit, *identities], present)

    def find(self, fix: Fix) -> Present | None:
        """The family of this commit, of a cherry-pick of it, or of what it was before an amend or a rebase."""
        if present := self._by_key.get(fix.commit.hash):
            return present
        if not fix.commit.parents or not fix.code:
            return None
        if present := self._by_key.get(fix.change_identity):
            return present
        present = self._by_key.get(fix.authoring_identity)
        commits = (present.commit, fix.commit.hash) if present else None
        # Two commits of one history are two fixes, even if a script gave them the same time and subject.
        return (
            None if commits and any(fix.repository.is_ancestor(*pair) for pair in (commits, commits[::-1])) else present
        )

    def add(self, fix: Fix, name: str) -> None:
        self._by_key |= dict.fromkeys([fix.commit.hash, fix.change_identity], Present(name, fix.commit.hash))


def _source(text: str) -> Node:
    try:
        return ("source" in text and parse(text, "").get("source")) or Node("mapping", 0, [])
    except FailmapError:  # a build reports it
        return Node("mapping", 0, [])
