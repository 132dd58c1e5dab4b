"""The dataset's files."""

import hashlib
import json
import uuid
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial

from failmap.catalog.views import Catalog, CatalogEntry
from failmap.dataset.card import card
from failmap.dataset.columns import COLUMNS, MEMBERS_COLUMN
from failmap.dataset.croissant import croissant
from failmap.dataset.rows import family_rows
from failmap.dataset.splits import split_at
from failmap.dataset.summary import DataFile, DatasetSummary
from failmap.formats.sites.placements import PLACEMENTS
from failmap.forms.prompts import LEFT_OUT, WITH_CHECKS, DatasetRow, PromptStyle
from failmap.forms.registry import FORMS
from failmap.model.archive import SPLITS, Settings
from failmap.model.private import MARK
from failmap.model.values import to_json
from failmap.output.unit import File, Unit
from failmap.sandbox.cache import unpack

ASSIGNMENTS = "splits.json"
ROWS = "dataset rows"  # the cache's name for a family's rows


def canary(settings: Settings) -> str:
    """The text that marks this archive's data wherever it is copied."""
    name = f"failmap:{settings.id_prefix}:{settings.title}"
    return f"failmap evaluation data, canary GUID {uuid.uuid5(uuid.NAMESPACE_URL, name)}"


class Dataset:
    """The dataset of a catalog, less its drafts. With `members`, the catalog has member content."""

    def __init__(
        self, catalog: Catalog, positions: Mapping[str, float], members: bool = False, prompt: PromptStyle = "full"
    ) -> None:
        self._catalog, self._members, self._prompt = catalog, members, prompt
        self._positions = positions
        self._settings, self._groups = catalog.site.settings, catalog.split_groups
        self._canary = canary(self._settings)
        self.families = [family for family in catalog.families if not family.draft]
        self._by_split: dict[str, list[CatalogEntry]] = {split: [] for split in SPLITS}
        for family in self.families:
            self._by_split[split_at(positions[family.name], self._settings.splits)].append(family)
        has_projects = any(FORMS[family.form].task_part == "projects" for family in self.families)
        self._parts = [part for part in COLUMNS if part != "projects" or has_projects]
        self._measured: dict[tuple[str, str], DataFile] = {}
        self._published = min((family.added or family.recorded_at[:10] for family in self.families), default=None)
        self._split_hashes = {split: self._hash(families) for split, families in self._by_split.items()}
        self.fingerprints = self._split_hashes, self._published

    def units(self, folder: str = "", served_at: str | None = None) -> Iterator[Unit]:
        """The files, grouped so that an edit writes only its own split again. `served_at` is the folder's URL."""
        for split in SPLITS:
            inputs = self._split_hashes[split], self._parts
            yield Unit(f"{folder}{split}", inputs, partial(self._data, folder, split))
        yield Unit(f"{folder}README.md", self.fingerprints, partial(self._metadata, folder, served_at))

    def files(self, folder: str) -> Iterator[File]:
        """All the files of a local copy."""
        for unit in self.units(folder):
            yield from unit.render()

    def summary(self) -> DatasetSummary:
        licenses = Counter(family.license for family in self.families)
        groups = {split: {self._groups[family.name] for family in found} for split, found in self._by_split.items()}
        return DatasetSummary(
            settings=self._settings,
            files=[self._measure(part, split) for part in self._parts for split in SPLITS],
            families={split: len(found) for split, found in self._by_split.items()},
            groups={split: len(found) for split, found in groups.items()},
            licenses=sorted(filter(None, licenses)),
            unlicensed=licenses[None],
            standalone=sum(FORMS[family.form].task_part is None for family in self.families),
            held=0 if self._members else sum(family.access != "open" for family in self.families),
            members=self._members,
            canary=self._canary,
            published=self._published,
            prompt=self._prompt,
        )

    def _hash(self, families: list[CatalogEntry]) -> str:
        hashed = hashlib.sha256()
        for family in families:
            hashed.update(ascii((self._groups[family.name], self._positions[family.name], family.digests)).encode())
        return hashed.hexdigest()

    def _data(self, folder: str, split: str) -> Iterator[File]:
        for part in self._parts:
            yield f"{folder}{part}/{split}.jsonl", self._lines(part, split)

    def _metadata(self, folder: str, served_at: str | None) -> Iterator[File]:
        summary = self.summary()
        yield f"{folder}README.md", card(summary).encode()
        yield f"{folder}croissant.json", f"{to_json(croissant(summary, served_at), indent=2)}\n".encode()
        placed = [(family, split) for split, families in self._by_split.items() for family in families]
        assignments = dict(sorted((family.name, split) for family, split in placed))
        placements = {
            case_id: {"split": split, "position": self._positions[family.name]}
            for family, split in placed
            for case_id in family.ids
        }
        yield f"{folder}{ASSIGNMENTS}", f"{to_json(assignments, indent=2)}\n".encode()
        yield f"{folder}{PLACEMENTS}", f"{to_json(placements)}\n".encode()

    def _lines(self, part: str, split: str) -> Iterator[bytes]:
        """A file, a family at a time. It is measured on the way, to spare the metadata another pass."""
        hashed, count, size = hashlib.sha256(), 0, 0
        for family in self._by_split[split]:
            rows = self._rows(family, part)
            lines = "".join(f"{json.dumps(row)}\n" for row in rows).encode()
            hashed.update(lines)
            count, size = count + len(rows), size + len(lines)
            yield lines
        self._measured[part, split] = DataFile(part, split, count, size, hashed.hexdigest())

    def left_out(self) -> Iterator[str]:
        """Say why each task that the prompts would make unfair is left out."""
        for family in self.families if self._prompt not in WITH_CHECKS else ():
            for _, row in (row for row in self._own_rows(family) if row.part == LEFT_OUT):
                yield f"{row['task_id']} is left out: {row['reason']}."

    def prompts(self) -> Iterator[tuple[str, CatalogEntry, dict[str, str]]]:
        """Each family's split and entry, with the prompts of its project tasks by ID."""
        for split, families in self._by_split.items():
            for family in families:
                yield split, family, {row["task_id"]: row["prompt"] for row in self._rows(family, "projects")}

    def _own_rows(self, family: CatalogEntry) -> list[DatasetRow]:
        kind = ROWS if self._prompt == "full" else f"{self._prompt} {ROWS}"
        packed = self._catalog.derive(kind, family.name, partial(family_rows, prompt=self._prompt))
        return unpack(packed, list[DatasetRow])

    def _rows(self, family: CatalogEntry, part: str) -> list[dict[str, str]]:
        """A family's rows of one part, with all their columns in order."""
        rows = self._own_rows(family)
        shared = {"evaluation_group": self._groups[family.name], "canary": self._canary, "notice": MARK}
        names = COLUMNS[part] | (MEMBERS_COLUMN if self._members else {})
        values = (
            row.columns | shared | {"bundle": self._bundle(family, row.columns["task_id"])}
            for row in rows
            if row.part == part
        )
        return [{name: row[name] for name in names} for row in values]

    def _bundle(self, family: CatalogEntry, case_id: str) -> str:
        """Where the site has a case's zip. That of a members-only family is sealed, and has no address."""
        return "" if family.access == "members" else f"{self._settings.base_url or ''}cases/{case_id}/{case_id}.zip"

    def _measure(self, part: str, split: str) -> DataFile:
        if (part, split) not in self._measured:
            for _ in self._lines(part, split):
                pass
        return self._measured[part, split]
