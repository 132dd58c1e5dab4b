import json
import zipfile
from contextlib import closing

import pytest

from failmap.formats.sites import format1
from failmap.formats.sites.bundles import read_zip
from failmap.formats.sites.reader import FORMAT, PublishedSite
from failmap.verifying.dataset import DatasetCheck
from failmap.verifying.dataset_rows import PublishedRows
from failmap.verifying.integrity import case_in
from support import write_files
from verifying.altering import messages, replace_in, run


def problems(folder):
    """The dataset's problems, without running any case."""
    with PublishedSite(folder) as site, closing(PublishedRows(site.index().format)) as rows:
        check = DatasetCheck(site, rows)
        check.read()
        for case_id in site.cases():
            check.compare(case_in(site.record(case_id), read_zip(site.read(f"cases/{case_id}/{case_id}.zip"), "")))
        return "\n".join(map(str, check.finish(list(site.families()))))


def change_rows(site, part, case_id, change):
    """Put `change(row)`, a list of rows, in place of each of a case's rows."""
    for path in site.glob(f"dataset/{part}/*.jsonl"):
        rows = map(json.loads, path.read_text("utf-8").splitlines())
        changed = (new for row in rows for new in (change(row) if row["task_id"] == case_id else [row]))
        path.write_text("".join(f"{json.dumps(row)}\n" for row in changed))


@pytest.mark.parametrize(
    ("part", "case_id", "change", "message"),
    [
        ("repair", "FA-101", lambda row: [row | {"prompt": "Say 2."}], "differs from the record of FA-101 in prompt"),
        ("pairs", "FA-201", lambda row: [row | {"chosen": row["rejected"]}], "record of FA-201 in chosen"),
        ("projects", "FA-301", lambda row: [row | {"prompt": ""}], "record of FA-301 in prompt"),
        ("projects", "FA-301", lambda row: [row | {"bundle": "other.zip"}], "bundle is not its case's"),
        ("pairs", "FA-101", lambda row: [row] * (row["attempt"] == "attempt"), "FA-101 lacks a row"),
        ("repair", "FA-101", lambda row: [row, row], "repeats another of FA-101"),
        ("repair", "FA-101", lambda row: [row, row | {"task_id": "FA-7"}], "'FA-7', which the site does not list"),
        ("pairs", "FA-101", lambda row: [row, row | {"task_id": "FA-111"}], "record of FA-111 gives no such row"),
        ("repair", "FA-101", lambda row: [row | {"hint": "Round up."}], "has one that is unknown: hint"),
        ("repair", "FA-102", lambda row: [row | {"canary": "none"}], "canary is not that of the others"),
        ("repair", "FA-102", lambda row: [row | {"evaluation_group": "g"}], "another evaluation group or split"),
        ("repair", "FA-101", lambda row: [[row]], "not a row of text values"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_changed_row_is_named(site, part, case_id, change, message):
    change_rows(site, part, case_id, change)
    assert message in problems(site)


def test_verify_reports_a_changed_row_and_every_hash_that_it_breaks(site):
    change_rows(site, "repair", "FA-101", lambda row: [row | {"failure": "pass"}])
    text = messages(run(site))
    assert "differs from the record of FA-101 in failure" in text and "dataset.zip: its dataset/repair/" in text
    assert "README.md: this does not state the SHA-256" in text and "croissant.json: this does not state" in text


def test_splits_are_held_against_the_assignments_and_the_groups_hashes(site):
    for part in ("repair", "pairs", "projects"):
        train, test = (site / f"dataset/{part}/{split}.jsonl" for split in ("train", "test"))
        write_files(site, {train: test.read_bytes(), test: train.read_bytes()})
    text = problems(site)
    assert "but its rows are in" in text and "no shares of the splits put" in text


def test_the_card_and_the_whole_set_cannot_lead_to_other_rows(site):
    replace_in(site / "dataset/README.md", "path: repair/", "path: pairs/")
    replace_in(site / "dataset/croissant.json", "/a/dataset/repair/", "/a/dataset/pairs/")
    with zipfile.ZipFile(site / "dataset/dataset.zip", "a") as archive:
        archive.writestr("dataset/extra.jsonl", "")
    text = problems(site)
    assert "does not load each split" in text and "this loads repair/" in text and "its dataset/extra.jsonl" in text
    write_files(site / "dataset", {"dataset.zip": "no zip", "splits.json": None, "README.md": "# A card"})
    text = problems(site)
    assert "dataset.zip: this is damaged" in text and "splits.json: this is missing" in text and "front matter" in text


def test_rows_of_format_1_are_compared_on_the_columns_that_it_had(site):
    replace_in(site / "api/index.json", f'"format": {FORMAT}', '"format": 1')
    for part, columns in format1.DATASET_COLUMNS.items():
        for case_id in ("FA-101", "FA-102", "FA-111", "FA-112", "FA-121", "FA-122", "FA-201", "FA-202", "FA-203"):
            change_rows(site, part, case_id, lambda row, columns=columns: [{key: row[key] for key in columns}])
    change_rows(site, "repair", "FA-121", lambda row: [row | {"checks": "[]"}])
    named = [line for line in problems(site).splitlines() if "FA-12" in line or "FA-20" in line]
    assert len(named) == 1 and named[0].endswith("differs from the record of FA-121 in checks")
