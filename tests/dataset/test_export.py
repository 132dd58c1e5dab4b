import hashlib
import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from importlib.util import find_spec

import pytest
import yaml

from failmap.dataset.export import export
from failmap.dataset.splits import PINS_FILE, split_at
from failmap.formats.sites.placements import position_of
from failmap.model.archive import SPLITS
from failmap.model.private import MARK
from failmap.model.problems import FailmapError
from failmap.site.build import build
from support import snapshot, write_family, write_files, write_project, write_standalone

EVEN = (1, 1, 1)
RENAMED = "# The same idea.\ndef solve(n, per_page):\n\n    return -(-n // per_page)  # up\n"


@pytest.fixture
def cases(tmp_path):
    write_family(tmp_path / "cases")
    return tmp_path / "cases"


def run(cases, out="out", **options):
    return export(out=cases.parent / out, cases=cases, cache=cases.parent / "cache", **options)


def rows(folder, part):
    lines = {split: (folder / part / f"{split}.jsonl").read_text("utf-8").splitlines() for split in SPLITS}
    return {row["task_id"]: row | {"split": split} for split in SPLITS for row in map(json.loads, lines[split])}


def splits(result):
    return {row["family"]: row["split"] for row in rows(result.out, "repair").values()}


def split_of(group, shares):
    return split_at(position_of(group), shares)


def add_families(cases, numbers):
    for number in numbers:
        write_family(cases, f"paging/family-{number}", number * 100)


def test_a_prompt_has_the_contract_the_failure_and_its_own_checks_and_nothing_of_the_cause(cases):
    out = run(cases).out
    task, pair = rows(out, "repair")["FA-102"], rows(out, "pairs")["FA-102"]
    for wanted in ("number of pages in edition 101.", task["failure"], "solve(1, 5) == 1", "solve(1, 0) raises Zero"):
        assert wanted in task["prompt"]
    for secret in ("solve(0, 5)", "partial page", "Floor division", "Round the", "-(-count", "size + 1"):
        assert secret not in json.dumps(task)
    assert json.loads(task["checks"])[-1] == {"name": "single", "args": [1, 5], "expected": 1}
    programs = [(cases / f"paging/last-page/{role}.py").read_text() for role in ("repair", "attempt")]
    assert [pair["prompt"], pair["chosen"], pair["rejected"]] == [task["prompt"], *programs]


def test_standalone_families_give_pairs_but_no_tasks_and_are_counted(cases):
    write_standalone(cases)
    write_family(cases, "paging/no-attempt", 301, files={"attempt.py": None})
    case = cases / "paging/no-attempt/case.yaml"
    case.write_text(case.read_text().replace("attempt:", "#"))
    result = run(cases)
    assert sorted(rows(result.out, "repair")) == ["FA-101", "FA-102", "FA-301", "FA-302"]
    assert sorted(rows(result.out, "pairs")) == ["FA-101", "FA-102", "FA-201", "FA-202", "FA-203"]
    sentence = "There is no repair task for 1 family, since the standalone form cannot be graded."
    assert sentence in result.notices and sentence in (result.out / "README.md").read_text()


def test_the_shares_are_met_on_average():
    counts = Counter(split_of(f"group-{number}", (7, 1, 2)) for number in range(10_000))
    assert [counts[split] for split in SPLITS] == pytest.approx([7000, 1000, 2000], abs=120)


def test_a_groups_split_is_fixed_by_the_hash_of_its_name():
    # SHA-256 begins with ca, 3e and 18 for these.
    assert [split_of(name, (80, 10, 10)) for name in "abd"] == ["train", "train", "test"]
    assert [split_of(name, (70, 20, 10)) for name in "abd"] == ["train", "validation", "test"]


def test_new_families_move_no_others_even_when_they_share_a_repair(cases):
    add_families(cases, range(2, 8))
    before = splits(run(cases, splits=EVEN))
    add_families(cases, range(8, 12))
    for number in range(20, 26):
        write_family(cases, f"a/copy-{number}", number * 100, files={"repair.py": RENAMED})
    result = run(cases, splits=EVEN)
    after = splits(result)
    assert set(before.values()) == set(SPLITS) and before.items() <= after.items()
    copies = [row for row in rows(result.out, "pairs").values() if row["topic"] == "a"]
    assert {(row["evaluation_group"], row["split"]) for row in copies} == {
        ("paging/last-page", after["paging/last-page"])
    }
    assert any("a/copy-20" in notice and '"paging/last-page"' in notice for notice in result.notices)
    assert not any("Moved" in notice for notice in result.notices)


def test_a_family_that_joins_two_groups_is_reported_with_what_it_moved(cases):
    other = next(name for name in "abcdef" if split_of(name, EVEN) != split_of("paging/last-page", EVEN))
    write_family(cases, "paging/other", 201, f"evaluation_group: {other}\n")
    run(cases, splits=EVEN)
    write_family(cases, "paging/bridge", 301, f"evaluation_group: {other}\n", {"repair.py": RENAMED})
    result = run(cases, splits=EVEN)
    assert len(set(splits(result).values())) == 1
    assert any(notice.startswith("Moved") and "paging/other" in notice for notice in result.notices)


@pytest.mark.parametrize("old", ["", "added: 2026-01-01\n"], ids=["undated", "dated"])
def test_a_later_family_with_a_lower_id_and_the_same_repair_moves_nothing(cases, old):
    write_family(cases, extra=old)
    write_family(cases, "paging/copy", 1, "added: 2026-01-02\n", {"repair.py": RENAMED})
    assert {row["evaluation_group"] for row in rows(run(cases).out, "repair").values()} == {"paging/last-page"}


def test_a_new_family_that_counts_as_older_takes_the_split_of_the_one_that_it_joins(cases):
    was = splits(run(cases, splits=EVEN))["paging/last-page"]
    name = next(name for name in map("paging/{}".format, "abcdef") if split_of(name, EVEN) != was)
    write_family(cases, name, 1, files={"repair.py": RENAMED})
    assert splits(run(cases, "fresh", splits=EVEN)) == {name: was, "paging/last-page": was}


@pytest.mark.parametrize("memory", ["cache", "folder", "folder of an earlier release", "previous site"])
def test_renaming_moves_no_task_and_a_fresh_clone_then_agrees(cases, tmp_path, rebuild, memory):
    def by_task(folder):
        return {task: row["split"] for task, row in rows(folder, "repair").items()}

    write_files(cases, {"archive.yaml": "splits: [1, 1, 1]\n"})
    add_families(cases, range(2, 5))
    run(cases)
    rebuild()
    assert not (cases / PINS_FILE).exists()
    before = by_task(tmp_path / "out")
    (cases / "paging/family-2").rename(cases / "paging/second")
    (cases / "paging").rename(cases / "leaves")
    assert split_of("leaves/last-page", EVEN) != before["FA-101"]
    if memory != "cache":
        shutil.rmtree(tmp_path / "cache")
    if memory == "folder of an earlier release":
        (tmp_path / "out/placements.json").unlink()
    if memory == "previous site":
        rebuild(out=tmp_path / "next", previous=tmp_path / "site")
        (cases / PINS_FILE).unlink()  # as in CI, which commits nothing
        result = rebuild(out=tmp_path / "last", previous=tmp_path / "next", cache=tmp_path / "another")
        assert by_task(result.out / "dataset") == before
    else:
        result = run(cases, "fresh" if memory == "cache" else "out")
        assert by_task(result.out) == before
    assert PINS_FILE in str(result.notices) and "Moved" not in str(result.notices)
    clone = shutil.copytree(cases, tmp_path / "clone/cases")
    assert by_task(export(cases=clone, out=tmp_path / "clone/out", cache=tmp_path / "cache").out) == before


def test_a_build_names_the_families_that_new_shares_move(cases, rebuild):
    write_files(cases, {"archive.yaml": "splits: [1, 0, 0]\n"})
    rebuild()
    write_files(cases, {"archive.yaml": "splits: [0, 0, 1]\n"})
    assert "Moved from train to test: paging/last-page." in rebuild().notices
    write_files(cases, {PINS_FILE: "{\n<<<<<<< HEAD\n"})
    with pytest.raises(FailmapError, match=f"{PINS_FILE}:2: this is damaged"):
        rebuild()


def test_every_family_that_moved_is_named(cases):
    add_families(cases, range(2, 14))
    before = splits(run(cases, splits=(1, 0, 0)))
    [notice] = [
        notice for notice in run(cases, splits=(0, 0, 1)).notices if notice.startswith("Moved from train to test")
    ]
    assert notice.removesuffix(".").partition(": ")[2].split(", ") == sorted(before)


def test_shares_come_from_the_archive_unless_given(cases):
    write_files(cases, {"archive.yaml": "splits: [0, 0.5, 0]\n"})
    assert splits(run(cases)) == {"paging/last-page": "validation"}
    assert splits(run(cases, splits=(0, 0, 1))) == {"paging/last-page": "test"}


@pytest.mark.parametrize("shares", ["[1, 1]", "[0, 0, 0]", "[2, -1, 1]", "[1, nan, 1]", "[1, [1], 1]", "80"])
def test_bad_shares_are_refused_with_their_line(cases, shares):
    write_files(cases, {"archive.yaml": f"title: T\nsplits: {shares}\n"})
    with pytest.raises(FailmapError, match="archive.yaml:2: .*splits.* must be (three numbers|a list)"):
        run(cases)


def test_member_content_is_in_the_members_export_alone_and_the_splits_agree(cases):
    add_families(cases, range(4, 10))
    held = {"repair.py": "def solve(count, size):\n    return (count + size - 1) // size  # held-secret\n"}
    write_family(cases, "paging/held", 201, "access: held-repair\n", held)
    write_family(cases, "hidden-topic/hidden-name", 1, "access: members\nlicense: hidden-licence\n", held)
    members, public = run(cases, "all", members=True, splits=EVEN), run(cases, splits=EVEN)
    everything = b"".join(snapshot(public.out).values()).decode() + str(public.notices)
    assert "held-secret" not in everything and "hidden" not in everything and "FA-201" in rows(public.out, "repair")
    assert {"FA-1", "FA-201"} <= rows(members.out, "pairs").keys()
    assert splits(members) == splits(public) | {"hidden-topic/hidden-name": splits(public)["paging/held"]}
    write_files(cases, {"paging/held/repair.py": held["repair.py"] + "# revised\n"})
    assert "revised" in rows(run(cases, "all", members=True, splits=EVEN).out, "pairs")["FA-201"]["chosen"]
    assert snapshot(run(cases, "all", splits=EVEN).out) == snapshot(public.out)


def test_a_site_is_not_built_around_any_file_of_a_members_export(cases, tmp_path):
    write_family(cases, extra="access: held-repair\n")
    out = run(cases, "public/data", members=True, splits=(1, 0, 0)).out
    assert all(MARK.encode() in content for name, content in snapshot(out).items() if content and "train" in name)
    (out / "README.md").unlink()
    with pytest.raises(FailmapError, match="member content would be published"):
        build(cases=cases, out=tmp_path / "public", cache=tmp_path / "cache")
    assert not (tmp_path / "public/index.html").exists()


def test_member_content_is_never_written_into_a_site(cases, tmp_path):
    build(cases=cases, out=tmp_path / "public", cache=tmp_path / "cache")
    (tmp_path / "link").symlink_to(tmp_path / "public")
    before = snapshot(tmp_path / "public")
    for out, members in [("public", False), ("public/new", True), ("link/dataset", True), ("site/new", True)]:
        with pytest.raises(FailmapError, match="site"):
            run(cases, out, members=members)
    assert snapshot(tmp_path / "public") == before and not (tmp_path / "site").exists()


def test_files_of_the_user_are_left_alone(cases, tmp_path):
    write_files(tmp_path / "out", {"README.md": "mine", "notes.txt": "mine"})
    with pytest.raises(FailmapError, match="README.md"):
        run(cases)
    (tmp_path / "out/README.md").unlink()
    assert snapshot(run(cases).out)["notes.txt"] == b"mine"
    with pytest.raises(FailmapError, match="overlaps the archive"):
        run(cases, "cases/out")


def test_an_edit_rewrites_its_own_split_and_equals_a_cold_export(cases, tmp_path):
    add_families(cases, range(2, 8))
    result = run(cases, splits=EVEN)
    times = {path: path.stat().st_mtime_ns for path in result.out.glob("*/*.jsonl")}
    write_family(cases, extra="credit: A textbook\n")
    run(cases, splits=EVEN)
    rewritten = {path.stem for path, time in times.items() if path.stat().st_mtime_ns != time}
    assert rewritten == {splits(result)["paging/last-page"]}
    cold = export(out=tmp_path / "cold", cases=cases, cache=tmp_path / "cold-cache", splits=EVEN)
    assert snapshot(cold.out) == snapshot(result.out)


def test_the_card_has_counts_licences_and_the_canary_and_keeps_text_as_text(cases):
    title = "<b>A</b>: [x](y) --- #1"
    write_files(cases, {"archive.yaml": json.dumps({"title": title, "license": "MIT", "description": "<i> `a<b`"})})
    write_family(cases, "paging/other", 201, "license: Our own terms\n")
    out = run(cases, splits=(1, 0, 0)).out
    _, front, text = (out / "README.md").read_text().split("---\n", 2)
    assert (yaml.safe_load(front)["pretty_name"], yaml.safe_load(front)["license"]) == (title, ["mit", "other"])
    for wanted in ("| train | 4 | 4 | 2 | 2 |", "MIT, Our own terms.", "&lt;i> `a<b`", "\\<b\\>"):
        assert wanted in text
    assert rows(out, "pairs")["FA-201"]["canary"] in text
    for file in json.loads((out / "croissant.json").read_text())["distribution"]:
        assert hashlib.sha256((out / file["contentUrl"]).read_bytes()).hexdigest() == file["sha256"]


def test_values_that_loaders_may_alter_are_pointed_out_in_every_column(cases):
    write_family(cases, "007/other", 201, "evaluation_group: 2026-01-01\nlicense: 2.0\ncredit: 2026-01-01 10:30\n")
    write_family(cases, "paging/third", 301, "license: Apache-2.0\ncredit: NaN\n")
    write_family(cases, "paging/secret", 401, "access: members\ncredit: 1.10\n")
    due = {"topic": "007", "evaluation_group": "2026-01-01", "license": "2.0", "credit": "2026-01-01 10:30, NaN"}
    assert [notice for notice in run(cases).notices if notice.startswith("Loaders")] == [
        f"Loaders may alter values of {column} that read as dates or numbers: {values}. Add a word to each."
        for column, values in due.items()
    ]


LOAD = """
import json, pathlib, datasets, mlcroissant
from inspect_ai.dataset import FieldSpec, json_dataset

loaded = {"datasets": {}, "mlcroissant": {}, "inspect": {}}
croissant = mlcroissant.Dataset("out/croissant.json")
for part in ("repair", "pairs", "projects"):
    for split, rows in datasets.load_dataset("out", part).items():
        name = f"{part}/{split}"
        loaded["datasets"][name] = rows.to_list()
        records = croissant.records(f"{part}-{split}")
        loaded["mlcroissant"][name] = [{k.split("/")[1]: v.decode() for k, v in row.items()} for row in records]
        fields = FieldSpec(input="prompt", id="task_id", metadata=rows.column_names)
        samples = json_dataset(f"out/{name}.jsonl", fields)
        loaded["inspect"][name] = [row.metadata | {"prompt": row.input, "task_id": row.id} for row in samples]
pathlib.Path("loaded.json").write_text(json.dumps(loaded))
"""
AWKWARD = r"""
id: {id}
title: T
contract: "{text}"
credit: "{text}"
evaluation_group: "{text}"
checks:
  - {{name: "{text}", args: ["3", 3, true, null, "2026-01-01", "\ud800 ``` }}\n"], expect: [{id}, {{$float: nan}}]}}
"""


@pytest.mark.parametrize(
    "texts", [["007", "2026-01-01", "1.10"], ["日本\\u2028é 😀 \\0", "null", "true", "NaN"]], ids=["numbers", "words"]
)
def test_the_real_loaders_read_every_value_intact(tmp_path, texts):
    for library in ("datasets", "mlcroissant", "inspect_ai"):
        if not find_spec(library):
            pytest.skip(f"{library} is not installed")
    for number, text in enumerate(texts):
        solve = "def solve(*_):\n    return [{}, float('nan')]\n".format
        files = {"failure.py": solve(-1), "attempt.py": solve(-2), "repair.py": solve(number)}
        write_files(tmp_path / f"cases/2026/{number}", files | {"case.yaml": AWKWARD.format(id=number, text=text)})
    write_project(tmp_path / "cases")
    out = run(tmp_path / "cases", splits=EVEN).out
    offline = {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path / "hf"), "CROISSANT_CACHE": str(tmp_path / "cr")}
    subprocess.run([sys.executable, "-c", LOAD], cwd=tmp_path, env=os.environ | offline, check=True)
    files = {f"{path.parent.name}/{path.stem}": path.read_text().splitlines() for path in out.glob("*/*.jsonl")}
    written = {name: list(map(json.loads, lines)) for name, lines in files.items() if lines}
    assert sum(map(len, written.values())) == 2 * len(texts) + 2
    for library, loaded in json.loads((tmp_path / "loaded.json").read_text()).items():
        assert loaded == written, library
