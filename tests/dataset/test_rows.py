import json

import pytest

from failmap.dataset.columns import KEYS
from failmap.dataset.export import export
from failmap.forms.project.relevant_code import MOST_CODE
from failmap.model.problems import FailmapError
from failmap.replies.files import changed_files
from support import CACHE, CACHE_READS, snapshot, write_family, write_files, write_project

FIRST_COLUMNS = "task_id family topic tags prompt {} license credit digest evaluation_group canary"
SUM_TESTS = f"""\
from sums import total
class TestSums:
    def test_unrelated(self):
        assert total([]) == 0
    def test_total(self):
        assert total([1, 2]) == 3
# {"A long file. " * 2000}
"""
FILLER = "".join(f"def unrelated_{n}(x):\n    y = x + {n}\n    return y\n\n\n" for n in range(500))


def long_module(step):
    """5,000 lines. The test names `total`, whose helper has the bug; a repair may also touch `never_called`."""
    return (
        f"import math\n\n\n{FILLER}def total(xs):\n    return sum(map(_step, xs))\n\n\n{FILLER.replace('_', '_too_')}"
        f"def _step(x):\n    return {step}\n\n\ndef never_called():\n    return {step!r}\n"
    )


def write_long_project(cases, name, id, step, extra=""):
    files = {
        "case.yaml": f"id: {id}\ntitle: A step too far\nsymptom: Totals are too large.\n{extra}",
        "common/test_sums.py": SUM_TESTS,
        "failure/sums.py": long_module("x + 1"),
        "repair/sums.py": long_module(step),
    }
    write_files(cases / name, files)


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    """A function that exports one archive of every kind of family, and gives each part's rows."""
    folder = tmp_path_factory.mktemp("rows")
    cases = folder / "cases"
    write_files(cases, {"archive.yaml": "base_url: https://bugs.example/\nsplits: [0, 0, 1]\n"})
    further = {"attempt-round.py": "def solve(count, size):\n    return round(count / size) + 2\n"}
    write_family(cases, extra="attempts: {round: It adds too much.}\n", files=further)
    write_family(cases, "paging/unfinished", 201, "draft: true\n")
    write_project(cases, extra="contract: Reading an entry makes it the newest.\nroot_cause: It is never moved.\n")
    write_long_project(cases, "sums/open", 401, "x")
    write_long_project(cases, "sums/held", 501, "abs(x)", "access: held-repair\n")

    def run(**options):
        out = export(out=folder / "out", cases=cases, cache=folder / "cache", **options).out
        assert b"unfinished" not in b"".join(snapshot(out).values())
        return {path.parent.name: list(map(json.loads, path.read_text().splitlines())) for path in out.glob("*/test.*")}

    return run


def task(rows, task_id):
    [row] = [row for row in rows["repair"] + rows["projects"] if row["task_id"] == task_id]
    return row


def test_new_columns_come_after_those_of_the_first_release(exported):
    rows = exported()
    assert " ".join(rows["repair"][0]) == FIRST_COLUMNS.format("entry_point failure checks") + " language"
    assert " ".join(rows["pairs"][0]) == FIRST_COLUMNS.format("chosen rejected") + " language attempt"


def test_every_attempt_gives_a_pair_with_a_key_of_its_own(exported):
    rows = exported()
    pairs = {row["attempt"]: row["rejected"] for row in rows["pairs"] if row["task_id"] == "FA-101"}
    assert list(pairs) == ["attempt", "attempt-round"] and "round(count / size)" in pairs["attempt-round"]
    for part, found in rows.items():
        assert len({tuple(row[column] for column in KEYS[part]) for row in found}) == len(found)


def test_a_project_task_has_the_contract_the_failing_test_and_the_code(exported):
    row, failure = task(exported(), "FA-301"), CACHE.format(get=CACHE_READS["failure"])
    for wanted in ("makes it the newest", "::test_read_refreshes", "['b', 'c']", failure, "def test_read_refreshes"):
        assert wanted in row["prompt"]
    for secret in ("never moved", "does not keep", "move_to_end"):
        assert secret not in json.dumps(row)
    assert json.loads(row["failing_tests"]) == ["test_cache.py::test_read_refreshes"]
    assert json.loads(row["files"])["cache.py"] == failure
    assert row["bundle"] == "https://bugs.example/cases/FA-301/FA-301.zip"


def test_a_projects_pair_is_two_answers_that_the_grader_can_read(exported):
    rows = exported()
    [pair] = [row for row in rows["pairs"] if row["task_id"] == "FA-301"]
    tree = {path: text.encode() for path, text in json.loads(task(rows, "FA-301")["files"]).items()}
    for column, version in (("chosen", "repair"), ("rejected", "attempt")):
        assert changed_files(pair[column], tree) == {"cache.py": CACHE.format(get=CACHE_READS[version]).encode()}


def test_a_long_module_is_cut_to_what_is_needed_and_a_held_repair_has_no_say_in_that(exported):
    public, members = exported(prompt="located"), exported(prompt="located", members=True)
    in_the_open, held = task(public, "FA-401")["prompt"], task(public, "FA-501")["prompt"]
    for prompt in (in_the_open, held):
        assert len(prompt) < MOST_CODE and "unrelated" not in prompt
        assert "`sums.py`, lines 2504 to 2505 of 5013:\n\n```\ndef total(xs):" in prompt and "return x + 1" in prompt
    assert "class TestSums:" in held and "def test_total" in held
    assert "never_called" in in_the_open and "never_called" not in held
    assert task(members, "FA-501")["prompt"] == held and "abs(x)" not in json.dumps(public)


def test_a_located_prompt_shows_the_lines_before_a_definition_that_the_repair_adds(tmp_path):
    write_long_project(tmp_path / "cases", "sums/open", 401, "x + 1")
    added = "\n\ndef total(xs):\n    return sum(xs)\n"
    write_files(tmp_path / "cases/sums/open", {"repair/sums.py": long_module("x + 1") + added})
    out = export(
        out=tmp_path / "out", cases=tmp_path / "cases", cache=tmp_path / "cache", prompt="located", splits=(0, 0, 1)
    ).out
    prompt = json.loads((out / "projects/test.jsonl").read_text())["prompt"]
    assert "def never_called" in prompt and "sum(xs)" not in prompt


def test_the_code_in_a_prompt_does_not_depend_on_the_fix_unless_that_is_asked_for(exported):
    rows = exported()
    assert task(rows, "FA-401")["prompt"] == task(rows, "FA-501")["prompt"]
    assert "def _step" in task(rows, "FA-401")["prompt"] and "never_called" not in task(rows, "FA-401")["prompt"]
    report = task(exported(prompt="report"), "FA-401")
    assert "Totals are too large." in report["prompt"] and "sums" not in report["prompt"] and report["files"] == "{}"


def test_a_bare_prompt_has_no_check_and_the_other_columns_stay(exported):
    full, bare = exported(), exported(prompt="bare")
    assert "solve(11, 10)" in task(full, "FA-101")["prompt"]
    for row in (row for rows in bare.values() for row in rows):
        assert "solve(11, 10)" not in row["prompt"] and "test_" not in row["prompt"] and "assert" not in row["prompt"]
    assert task(bare, "FA-101") | {"prompt": ""} == task(full, "FA-101") | {"prompt": ""}
    assert "number of pages" in task(bare, "FA-101")["prompt"] and "def get" in task(bare, "FA-301")["prompt"]
    assert "Totals are too large." in task(bare, "FA-501")["prompt"] and "def _step" in task(bare, "FA-501")["prompt"]
    with pytest.raises(FailmapError, match="no style of prompt"):
        exported(prompt="short")
