"""A family's folder: reading its files, and those that it inherits through `extends`."""

import hashlib
import os
import unicodedata
from dataclasses import dataclass, field

from failmap.archive.listing import ENVIRONMENT, STRAY_FOLDER, list_family, list_folder
from failmap.archive.repositories import ListedRepository
from failmap.archive.yaml_tree import Node, parse
from failmap.model.archive import Settings, Topic
from failmap.model.decoding import decode, decode_python
from failmap.model.problems import FailmapError, Problem
from failmap.model.reading import read_bytes
from failmap.trees.folders import read_tree

RETIRED_PREFIX = "_retired-"
"""`failmap retire` puts this before a folder's name. The folder is then read only by the families that extend it."""

INHERITED = ("repair.py", "oracle.py", "repair", "common", "LICENSE")
"""The files and trees that a family takes from the one that it extends, unless it has its own."""


@dataclass(frozen=True)
class Folder:
    """A family's folder, not yet read."""

    name: str
    topic: Topic
    path: str
    files: dict[str, str]  # its own files and trees: the standard name -> the name on disk
    repositories: dict[str, ListedRepository] = field(default_factory=dict, repr=False)  # the archive's

    def read(self) -> dict[str, bytes]:
        """Everything that loading the family needs.

        Returns:
            The files by their standard names, such as "repair.py" and "common/tests/test_x.py", inherited ones
            included. The YAML files of a family that it extends have names such as "../other/case.yaml".

        Raises:
            FailmapError: If a file cannot be read, or a tree holds what it may not.
        """
        paths = {name: self._own_path(name) for name in self.files}
        for ancestor in self.ancestors():
            for name in ancestor.files:
                if name in INHERITED:
                    paths.setdefault(name, ancestor._own_path(name))
                elif name.endswith(".yaml"):
                    paths[ancestor.sibling_key(name)] = ancestor._own_path(name)
        contents: dict[str, bytes] = {}
        problems: list[Problem] = []
        for name, path in paths.items():
            try:
                if "." in name or name == "LICENSE":
                    contents[name] = read_bytes(path)
                else:
                    contents |= {f"{name}/{inner}": data for inner, data in read_tree(path).items()}
            except FailmapError as error:
                problems += error.problems
        if problems:
            raise FailmapError(*problems)
        return contents

    def answers(self) -> dict[str, dict[str, str]]:
        """The text of `answers/right/*.py` and `answers/wrong/*.py`, by "right" or "wrong" and then by file name."""
        answers: dict[str, dict[str, str]] = {}
        for verdict in ("right", "wrong"):
            folder = os.path.join(self.path, "answers", verdict)
            names = list_folder(folder, (), []).others
            paths = {name: os.path.join(folder, name) for name in names if name.endswith(".py")}
            answers[verdict] = {name: decode_python(read_bytes(path), path) for name, path in paths.items()}
        return answers

    def path_of(self, name: str) -> str:
        """Where one of the names that `read` gives is on disk. An inherited file is in another family's folder."""
        top, _, inner = name.partition("/")
        if top == "..":
            return os.path.join(os.path.dirname(self.path), *inner.split("/"))
        owner = self
        if top in INHERITED and top not in self.files:
            owner = next((ancestor for ancestor in self.ancestors() if top in ancestor.files), self)
        return os.path.join(owner._own_path(top), *inner.split("/")) if inner else owner._own_path(top)

    def sibling_key(self, name: str) -> str:
        """The name by which another family of the topic reads one of this folder's files."""
        return f"../{os.path.basename(self.path)}/{self.files.get(name, name)}"

    def sibling(self, name: str) -> "Folder | None":
        """The family of the same topic that has this name, with or without the topic before it. It may be retired."""
        name = unicodedata.normalize("NFC", name).removeprefix(f"{self.topic.name}/")
        if not name.isprintable() or os.path.basename(name) != name or STRAY_FOLDER.search(name):
            return None
        spellings = dict.fromkeys((name, unicodedata.normalize("NFD", name)))
        for on_disk in (prefix + spelling for prefix in ("", RETIRED_PREFIX) for spelling in spellings):
            path = os.path.join(os.path.dirname(self.path), on_disk)
            if "case.yaml" in (files := list_family(path, []).files):
                return Folder(f"{self.topic.name}/{name}", self.topic, path, files, self.repositories)
        return None

    def ancestors(self) -> list["Folder"]:
        """The family that this one extends, the one that that extends, and so on, as far as they can be found."""
        lineage = {self.name: self}
        folder = self
        while (node := folder.peek("extends")) and (parent := folder.sibling(node.text.strip())):
            if parent.name in lineage:
                break
            lineage[parent.name] = folder = parent
        return list(lineage.values())[1:]

    def peek(self, key: str) -> Node | None:
        """One key of case.yaml, unchecked. This is quick, since a file without the word is not parsed."""
        path = self._own_path("case.yaml")
        try:
            text = decode(read_bytes(path), path)
            return parse(text, path).get(key) if key in text else None
        except FailmapError:  # loading the family reports it
            return None

    def _own_path(self, name: str) -> str:
        return f"{self.path}{os.sep}{self.files.get(name, name)}"


def fingerprint(folder: Folder, contents: dict[str, bytes], settings: Settings) -> str:
    """A hash of everything that loading the family reads. `contents` is what `folder.read()` gave."""
    context = (folder.name, folder.topic, sorted(folder.files.items()), settings.id_prefix, settings.license)
    hashed = hashlib.sha256(ascii(context).encode())
    if ENVIRONMENT in contents:
        hashed.update(ascii([(each.name, each.url, each.clone) for each in folder.repositories.values()]).encode())
    for name, data in sorted(contents.items()):
        hashed.update(f"\0{name!a}\0{len(data)}\0".encode())
        hashed.update(data)
    return hashed.hexdigest()
