"""A site's `dataset/`: its rows, its splits, and the hashes that its other files state."""

import hashlib
import io
import itertools
import json
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO, cast

import msgspec
import yaml

from failmap.dataset.columns import COLUMNS
from failmap.formats.sites.files import MAX_BYTES, Unreadable, raise_if_unreachable
from failmap.formats.sites.placements import PLACEMENTS, read_placements
from failmap.formats.sites.reader import ListedFamily, PublishedSite
from failmap.model.archive import SPLITS
from failmap.model.problems import Problem
from failmap.model.records import Case, sha256
from failmap.verifying.dataset_rows import Fault, PublishedRows

MOST_PROBLEMS = 100

CARD, CROISSANT, ASSIGNMENTS, WHOLE_SET = "README.md", "croissant.json", "splits.json", "dataset.zip"


class _DataFile(msgspec.Struct):
    split: str
    path: str


class _Config(msgspec.Struct):
    config_name: str
    data_files: list[_DataFile]


class _FrontMatter(msgspec.Struct):
    configs: list[_Config]
    sha256: dict[str, str]


class _FileObject(msgspec.Struct, rename={"id": "@id", "url": "contentUrl"}):
    id: str
    url: str
    sha256: str


class _Croissant(msgspec.Struct):
    distribution: list[_FileObject]


class DatasetCheck:
    """Call `read`, then `compare` or `skip` for every case, then `finish`."""

    def __init__(self, site: PublishedSite, rows: PublishedRows) -> None:
        self._site, self._rows = site, rows
        self._files: dict[str, tuple[int, str]] = {}  # the size and SHA-256 of each file that the whole set repeats
        self._problems: list[Problem] = []
        self._unreported = 0

    def read(self) -> None:
        for part, split in itertools.product(COLUMNS, SPLITS):
            path = f"{part}/{split}.jsonl"
            # A file that should have had rows is missed when its cases are compared.
            with self._reading(may_be_absent=True), self._site.open(f"dataset/{path}") as file:
                hashed = _hash_of(file)
                self._files[path] = file.tell(), hashed
                file.seek(0)
                self._report(self._rows.read(part, split, file))

    def compare(self, case: Case) -> None:
        self._report(self._rows.compare(case))

    def skip(self, case_id: str) -> None:
        """For a case whose record is too faulty to say what its rows should be."""
        self._rows.take(case_id)

    def finish(self, families: list[ListedFamily]) -> list[Problem]:
        """All of the dataset's problems."""
        hashes = {path: hashed for path, (size, hashed) in self._files.items() if size}
        for faults in (
            self._rows.left_over(),
            self._split_faults(families),
            self._position_faults(families),
            self._card_faults(hashes),
            self._croissant_faults(hashes),
        ):
            with self._reading():
                self._report(faults)
        with self._reading(may_be_absent=self._site.index().format == 1):
            self._report(self._whole_set_faults(hashes))
        if self._unreported:
            message = f"the dataset has {self._unreported:,} more problems"
            self._problems.append(Problem(message, path=self._site.address("dataset")))
        return self._problems

    def _split_faults(self, families: list[ListedFamily]) -> Iterator[Fault]:
        self._keep(ASSIGNMENTS)
        assigned = self._site.json(f"dataset/{ASSIGNMENTS}", dict[str, str])
        own_groups = {family.family: family.evaluation_group for family in families}
        for name in sorted(assigned.keys() ^ own_groups.keys()):
            yield f"{name} is in only one of this file and the site's index", ASSIGNMENTS, 0
        # A shared repair may have joined a group to another, whose name the rows then have.
        joined = {own_groups.get(name): group for name, (group, _) in self._rows.groups.items()}
        known_groups = set(own_groups.values())
        for name, (group, split) in self._rows.groups.items():
            if assigned.get(name, split) != split:
                yield f"{name} is assigned to {assigned[name]}, but its rows are in {split}", ASSIGNMENTS, 0
            if name in own_groups and (group not in known_groups or group != joined[own_groups[name]]):
                yield f"the rows of {name} are in an evaluation group that its record does not lead to", "", 0

    def _position_faults(self, families: list[ListedFamily]) -> Iterator[Fault]:
        if self._site.index().format >= 3:
            self._keep(PLACEMENTS)
        placements = read_placements(self._site, "dataset/")
        positions: set[tuple[float, str, str]] = set()
        for family in families:
            if family.family in self._rows.groups:
                group, split = self._rows.groups[family.family]
                own = [placements[case.id] for case in family.cases if case.id in placements]
                if {placement.split for placement in own} != {split}:
                    yield f"this does not place {family.family} in {split}, where its rows are", PLACEMENTS, 0
                positions.update((placement.position, group, split) for placement in own)
        # The shares are not published. Whatever they are, the positions put the splits in this order.
        for (_, group, split), (_, next_group, next_split) in itertools.pairwise(sorted(positions)):
            if group == next_group and split != next_split:
                yield f"the evaluation group {group} is in both {split} and {next_split}", "", 0
            elif SPLITS.index(split) < SPLITS.index(next_split):
                yield f"no shares of the splits put {group} in {split} and {next_group} in {next_split}", "", 0

    def _card_faults(self, hashes: dict[str, str]) -> Iterator[Fault]:
        text = self._keep(CARD).decode("utf-8", "replace")
        try:
            front = msgspec.convert(yaml.safe_load(text.partition("\n---\n")[0]), _FrontMatter)
        except (yaml.YAMLError, ValueError, RecursionError, msgspec.ValidationError) as error:
            yield f"the card's front matter is damaged: {error}", CARD, 0
            return
        yield from _hash_faults(front.sha256, hashes, CARD)
        files = [
            (f"{config.config_name}/{file.split}.jsonl", file.path)
            for config in front.configs
            for file in config.data_files
        ]
        if sorted(files) != sorted((path, path) for path in hashes):
            yield "the card does not load each split from that split's file", CARD, 0
        if (self._rows.canary or "") not in text:
            yield "the card does not have the canary that the rows have", CARD, 0

    def _croissant_faults(self, hashes: dict[str, str]) -> Iterator[Fault]:
        yield from _distribution_faults(self._site.json(f"dataset/{CROISSANT}", _Croissant), hashes, CROISSANT)

    def _whole_set_faults(self, hashes: dict[str, str]) -> Iterator[Fault]:
        due = {f"dataset/{path}": facts for path, facts in self._files.items()}
        with self._site.open(f"dataset/{WHOLE_SET}") as file:
            try:
                with zipfile.ZipFile(file) as archive:
                    yield from _archive_faults(archive, due, hashes)
            except (zipfile.BadZipFile, zlib.error, ValueError, RuntimeError, EOFError, OSError) as error:
                yield f"this is damaged: {error}", WHOLE_SET, 0

    def _keep(self, path: str) -> bytes:
        content = self._site.read(f"dataset/{path}")
        self._files[path] = len(content), sha256(content)
        return content

    def _report(self, faults: Iterable[Fault]) -> None:
        for message, path, line in faults:
            if len(self._problems) < MOST_PROBLEMS:
                self._problems.append(Problem(message, "", self._site.address(f"dataset/{path}"), line))
            else:
                self._unreported += 1

    @contextmanager
    def _reading(self, may_be_absent: bool = False) -> Iterator[None]:
        try:
            yield
        except Unreadable as error:
            raise_if_unreachable(error)
            if not (may_be_absent and error.is_absent):
                self._problems += error.problems


def _archive_faults(
    archive: zipfile.ZipFile, due: dict[str, tuple[int, str]], hashes: dict[str, str]
) -> Iterator[Fault]:
    """The whole set repeats the site's files, but has a Croissant file of its own, with relative URLs."""
    croissant, names = f"dataset/{CROISSANT}", archive.namelist()
    for name in sorted({*due, croissant} - set(names)):
        yield f"this lacks {name}", WHOLE_SET, 0
    for entry in archive.infolist():
        with archive.open(entry) as member:
            if entry.filename == croissant:
                described = msgspec.convert(json.loads(member.read(MAX_BYTES)), _Croissant)
                yield from _distribution_faults(described, hashes, WHOLE_SET)
                continue
            size, hashed = due.get(entry.filename, (None, ""))
            if entry.file_size != size or _hash_of(member) != hashed:
                yield f"its {entry.filename} is not one of the site's files", WHOLE_SET, 0


def _distribution_faults(croissant: _Croissant, hashes: dict[str, str], path: str) -> Iterator[Fault]:
    yield from _hash_faults({file.id: file.sha256 for file in croissant.distribution}, hashes, path)
    for file in croissant.distribution:
        if file.url != file.id and not file.url.partition("?")[0].endswith(f"/dataset/{file.id}"):
            yield f"this loads {file.id} from {file.url}", path, 0


def _hash_faults(stated: dict[str, str], hashes: dict[str, str], path: str) -> Iterator[Fault]:
    for name in sorted(stated.keys() | hashes.keys()):
        if stated.get(name) != hashes.get(name):
            yield f"this does not state the SHA-256 that {name} has", path, 0


def _hash_of(file: IO[bytes]) -> str:
    return hashlib.file_digest(cast(io.BufferedReader, file), "sha256").hexdigest()
