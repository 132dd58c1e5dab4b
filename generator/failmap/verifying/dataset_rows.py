"""Comparing a site's dataset rows with its records.

The rows are read first, and kept as hashes in a temporary database, so that their number does not matter. Each case
then takes its own rows out, and whatever is left belongs to no case.
"""

import json
import sqlite3
from collections.abc import Collection, Iterator, Mapping
from functools import partial
from typing import IO

import msgspec

from failmap.dataset.columns import COLUMNS, KEYS, SITE_COLUMNS
from failmap.dataset.rows import case_rows
from failmap.formats.sites import format1
from failmap.formats.sites.files import MAX_BYTES
from failmap.forms.prompts import PromptStyle
from failmap.model.records import Case, sha256

Fault = tuple[str, str, int]
"""A message, the path of a file within `dataset/`, and a line or 0."""


class PublishedRows:
    def __init__(self, site_format: int) -> None:
        self.count = 0
        self.columns: Mapping[str, Collection[str]] = format1.DATASET_COLUMNS if site_format == 1 else COLUMNS
        self._style: PromptStyle = "full" if site_format > 2 else "located"  # as earlier prompts were
        self.canary: str | None = None
        self.groups: dict[str, tuple[str, str]] = {}  # each family's evaluation group and split, as its rows have them
        self._bundles_at: str | None = None
        self._database = sqlite3.connect("")  # on disk, and deleted when it is closed
        self._database.execute(
            "CREATE TABLE rows (part, task_id, key, path, line, hashes, UNIQUE (task_id, part, key))"
        )

    def close(self) -> None:
        self._database.close()

    def read(self, part: str, split: str, file: IO[bytes]) -> Iterator[Fault]:
        """Take in one file of JSON Lines."""
        path = f"{part}/{split}.jsonl"
        for number, line in enumerate(iter(partial(file.readline, MAX_BYTES), b""), 1):
            try:
                row = msgspec.convert(json.loads(line), dict[str, str])
            except (ValueError, RecursionError, msgspec.ValidationError):
                yield "this line is not a row of text values", path, number
                continue
            if odd := sorted(row.keys() ^ set(self.columns.get(part, ()))):
                yield f"this row lacks a column, or has one that is unknown: {', '.join(odd)}", path, number
                continue
            yield from ((message, path, number) for message in self._site_column_faults(row, split))
            hashes = json.dumps({column: _short_hash(value) for column, value in row.items()})
            try:
                values = part, ascii(row["task_id"]), self._key(part, row), path, number, hashes
                self._database.execute("INSERT INTO rows VALUES (?, ?, ?, ?, ?, ?)", values)
            except sqlite3.IntegrityError:
                yield f"this row repeats another of {row['task_id']}", path, number
            self.count += 1

    def compare(self, case: Case) -> Iterator[Fault]:
        """Take out the case's rows, which must be just those that its record gives."""
        case_id = case.record["id"]
        found = self.take(case_id)
        for part, columns in case_rows(case, self._style):
            if not (published := found.pop((part, self._key(part, columns)), None)):
                yield f"{case_id} lacks a row that its record gives", part, 0
                continue
            path, line, hashes = published
            compared = (column for column in hashes if column not in SITE_COLUMNS)
            if edited := [column for column in compared if hashes[column] != _short_hash(columns[column])]:
                yield f"this row differs from the record of {case_id} in {', '.join(edited)}", path, line
        for path, line, _ in found.values():
            yield f"the record of {case_id} gives no such row", path, line

    def take(self, case_id: str) -> dict[tuple[str, str], tuple[str, int, dict[str, str]]]:
        """Remove a case's rows, and return their places and hashes by part and key."""
        query = "SELECT part, key, path, line, hashes FROM rows WHERE task_id = ?"
        rows = self._database.execute(query, [ascii(case_id)]).fetchall()
        self._database.execute("DELETE FROM rows WHERE task_id = ?", [ascii(case_id)])
        return {(part, key): (path, line, json.loads(hashes)) for part, key, path, line, hashes in rows}

    def left_over(self) -> Iterator[Fault]:
        for task_id, path, line in self._database.execute("SELECT task_id, path, line FROM rows ORDER BY rowid"):
            yield f"this row is of {task_id}, which the site does not list", path, line

    def _key(self, part: str, row: dict[str, str]) -> str:
        return ascii([row[column] for column in KEYS[part] if column in self.columns.get(part, ())])

    def _site_column_faults(self, row: dict[str, str], split: str) -> Iterator[str]:
        """No one record decides these columns, but the rows must agree on them."""
        self.canary = self.canary or row["canary"]
        if row["canary"] != self.canary:
            yield "this row's canary is not that of the others"
        if self.groups.setdefault(row["family"], (row["evaluation_group"], split)) != (row["evaluation_group"], split):
            yield f"this row is in another evaluation group or split than the other rows of {row['family']}"
        if "bundle" in row:
            ending = f"cases/{row['task_id']}/{row['task_id']}.zip"
            if self._bundles_at is None:
                self._bundles_at = row["bundle"].removesuffix(ending)
            if row["bundle"] != self._bundles_at + ending:
                yield "this row's bundle is not its case's"


def _short_hash(text: str) -> str:
    return sha256(text)[:32]
