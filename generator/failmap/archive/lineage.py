"""A family's case.yaml, together with those of the families that it extends."""

import os
import unicodedata
from dataclasses import dataclass

import msgspec

from failmap.archive.folder import Folder
from failmap.archive.formats import CaseFile
from failmap.archive.validation import read_file
from failmap.model.archive import ACCESS, Access
from failmap.model.problems import Problem, did_you_mean

PROJECT_KEYS = ("tests", "path", "requires", "focus", "language", "command", "tools")
_INHERITED_KEYS = ("contract", "entry", "tolerance", "seconds", "standalone", "license", "credit", *PROJECT_KEYS)


@dataclass(frozen=True)
class Generation:
    """One family in a line of `extends`."""

    folder: Folder
    case: CaseFile
    inherited: bool  # False for the family that is being loaded

    def key(self, name: str) -> str:
        """The name that one of this folder's YAML files has among the contents of the family being loaded."""
        return self.folder.sibling_key(name) if self.inherited else name

    @property
    def access(self) -> Access:
        """A mistake in the key must not publish anything."""
        return "members" if "access" in self.case.source.faulty else self.case.access


def read_lineage(folder: Folder, contents: dict[str, bytes], problems: list[Problem]) -> list[Generation]:
    """The family, then the one that it extends, and so on. Raises FailmapError if a case.yaml is not YAML."""
    case = read_file(CaseFile, contents["case.yaml"], folder.path_of("case.yaml"), problems)
    lineage = [Generation(folder, case, inherited=False)]
    while name := (heir := lineage[-1]).case.extends:
        parent = heir.folder.sibling(name)
        names = [generation.folder.name for generation in lineage]
        if parent and parent.name in names:
            message = f'"extends" makes a cycle: {" extends ".join([*names[names.index(parent.name) :], parent.name])}'
            heir.case.source.complain("extends", message, "Let one of them hold the shared parts and extend nothing.")
            break
        if not parent or parent.sibling_key("case.yaml") not in contents:
            siblings = os.listdir(topic) if os.path.isdir(topic := os.path.dirname(folder.path)) else []
            hint = did_you_mean(name, siblings, "Name another family's folder in the same topic.")
            heir.case.source.complain("extends", f'the topic {folder.topic.name} has no family "{name}"', hint)
            break
        case = read_file(CaseFile, contents[parent.sibling_key("case.yaml")], parent.path_of("case.yaml"), problems)
        lineage.append(Generation(parent, case, inherited=True))
        _refuse_more_public(heir, lineage[-1])
    return lineage


def is_whole(lineage: list[Generation]) -> bool:
    """Whether every family that is extended was found."""
    return not lineage[-1].case.extends


def with_inherited(lineage: list[Generation]) -> CaseFile:
    """The family's case.yaml, with the values that it lacks taken from the nearest family that has them."""
    own = lineage[0].case
    values: dict[str, object] = {}
    for generation in reversed(lineage):
        values |= {key: value for key in _INHERITED_KEYS if (value := getattr(generation.case, key)) is not None}
        has_repair = "repair.py" in generation.folder.files or "repair" in generation.folder.files
        if has_repair or generation.case.repair:  # a note is inherited only with the code that it describes
            values["repair"] = generation.case.repair
    merged = msgspec.structs.replace(own, **values)
    vars(merged)["source"] = own.source
    return merged


def evaluation_group(lineage: list[Generation]) -> str:
    """The group of the family at the top of the line, which all that extend it share."""
    top, own = lineage[-1], lineage[0].case
    group = unicodedata.normalize("NFC", top.case.evaluation_group or top.folder.name)
    if own.evaluation_group and unicodedata.normalize("NFC", own.evaluation_group) != group:
        message = f'a family shares the evaluation group of the one that it extends, which is "{group}"'
        own.source.complain("evaluation_group", message, f"Remove the key, or set it in {top.folder.name}.")
    return group


def _refuse_more_public(heir: Generation, parent: Generation) -> None:
    source, name = heir.case.source, parent.folder.name
    if ACCESS.index(heir.access) < ACCESS.index(parent.access):
        message = f"this family is more public than {name}, which it extends"
        source.complain("extends", message, f"Give it `access: {parent.access}` too.")
    if parent.case.draft and not heir.case.draft:
        source.complain("extends", f"this family would publish parts of the draft {name}", "Give it `draft: true` too.")
