"""What a form's loader is given."""

from dataclasses import dataclass
from typing import Any

from failmap.archive.folder import Folder
from failmap.archive.formats import CaseFile, DrawnFile
from failmap.archive.lineage import Generation
from failmap.archive.variants import refuse_key
from failmap.model.archive import Variant
from failmap.model.problems import Problem


@dataclass(frozen=True)
class FamilySource:
    """A family's files, with the parts that every form shares already read."""

    folder: Folder
    contents: dict[str, bytes]  # see `Folder.read`
    lineage: list[Generation]
    case: CaseFile  # with what it inherits
    drawn: tuple[DrawnFile, str] | None  # drawn.yaml, and its name as a `Check.file`
    checks_needed: bool  # False before checks are drawn, or if drawn.yaml could not be read
    variants: tuple[Variant, ...]
    fields: dict[str, Any]  # of `Family`, all but the versions and the variants
    problems: list[Problem]

    def refuse_key(self, key: str, message: str, hint: str) -> None:
        """Note a problem wherever the family's own files have this key."""
        refuse_key(key, self.lineage[0].case, self.drawn[0] if self.drawn else None, message, hint)
