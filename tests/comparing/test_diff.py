import copy
import json
import shutil

import pytest
from markdown_it import MarkdownIt

from failmap.comparing.diff import Change, SiteDiff, diff
from failmap.comparing.report import as_markdown, as_text
from failmap.comparing.revisions import changed_hands, differences
from failmap.site.build import build
from hosts import serving
from support import failmap, write_family, write_files

OTHER_FAILURE = {"failure.py": "def solve(count, size):\n    return int(count / size)\n"}


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """An archive, and its sites before and after one of each kind of change."""
    home = tmp_path_factory.mktemp("diff")
    cases = home / "cases"
    for number, name in enumerate(["same", "edited", "moved", "secret", "retired", "lost", "taken"]):
        write_family(cases, f"t/{name}", 101 + 10 * number)
    build(cases=cases, out=home / "old", cache=home / "cache")
    edit(cases / "t/edited/case.yaml", "Eleven items", "11 items")
    edit(cases / "t/edited/case.yaml", "[1, 5], expect: 1", "[2, 5], expect: 1")
    edit(cases / "t/edited/attempt.py", "+ 1", "+ 2")
    (cases / "u").mkdir()
    (cases / "t/moved").rename(cases / "u/renamed")
    write_family(cases, "t/secret", 131, "access: members\n")
    for name in ("retired", "lost", "taken"):
        shutil.rmtree(cases / "t" / name)
    edit(write_family(cases, "t/usurper", 161, files=OTHER_FAILURE) / "case.yaml", "The last partial", "Another")
    write_family(cases, "t/new", 171)
    entries = "".join(f"- {{id: FA-{number}, why: A duplicate., see: FA-101}}\n" for number in (141, 142))
    write_files(cases, {"retired.yaml": f"retired:\n{entries}"})
    build(cases=cases, out=home / "new", cache=home / "cache")
    return home


@pytest.fixture
def record(home):
    return json.loads((home / "old/cases/FA-101/case.json").read_text())


def test_the_command_tells_each_kind_of_change_in_a_few_lines(home):
    done = failmap("diff", "old", "new", cwd=home)
    title = "The last partial page is dropped"
    assert done.returncode == 1
    assert done.stdout.splitlines()[:-1] == [
        "Cases: 2 vanished, 2 changed hands, 2 retired, 2 added, 4 changed, 2 became members-only; 2 unchanged.",
        f"Vanished FA-151 to FA-152, t/lost: {title}",
        "Changed hands FA-161 to FA-162, t/usurper: Another page is dropped",
        f"    was t/taken: {title}",
        f"Retired FA-141 to FA-142, t/retired: {title}",
        "    A duplicate. (see FA-101)",
        f"Added FA-171 to FA-172, t/new: {title}",
        f"Changed FA-111 to FA-112, t/edited: {title}",
        "    prose: symptom",
        "    code: attempt",
        '    checks: "single" edited',
        '    outcomes: the attempt now fails "remainder", the attempt gives another result on "exact fit", '
        'the attempt gives another result on "empty", the attempt now fails "single"',
        f"Changed FA-121 to FA-122, u/renamed: {title}",
        "    details: was t/moved",
    ]


def test_equal_sites_exit_with_0(home):
    done = failmap("diff", "new", "new", "--markdown", cwd=home)
    assert (done.returncode, done.stdout) == (0, "### Changes to the evidence\n\nCases: none changed; 10 unchanged.\n")


def test_without_the_archive_a_members_only_case_has_vanished(home):
    result = diff(home / "old", home / "new")
    assert result.members_only == 0 and "t/secret" in [change.family for change in result.broken]


def test_a_retired_id_that_is_given_out_again_has_changed_hands(home):
    kinds = {change.ids: (change.kind, change.remark) for change in diff(home / "new", home / "old").changes}
    assert kinds["FA-141", "FA-142"] == ("changed hands", "was retired")


def test_a_notice_that_goes_has_vanished(home, tmp_path):
    index = json.loads((home / "new/api/index.json").read_text()) | {"retired": ["FA-141"]}
    shutil.copytree(home / "new/api", tmp_path / "api")
    (tmp_path / "api/index.json").write_text(json.dumps(index))
    assert [(change.kind, change.ids) for change in diff(home / "new", tmp_path).broken] == [("vanished", ("FA-142",))]


def test_urls_give_the_same_and_unchanged_records_are_not_fetched(home):
    with serving(home / "old") as old, serving(home / "new") as new:
        old.missing = 403
        assert diff(old.url, new.url) == diff(home / "old", home / "new")
    fetched = {path for path in old.requests + new.requests if not path.startswith("api/")}
    assert "cases/FA-111/case.json" in fetched and not any("FA-10" in path for path in fetched)
    assert all(path.endswith("/case.json") for path in fetched)


@pytest.mark.parametrize(
    ("altered", "expected"),
    [
        ("topic folder title contract", False),
        ("title contract code", False),
        ("topic contract code", False),
        ("topic folder code", False),
        ("topic title contract code", True),
        ("folder title code", True),
    ],
)
def test_what_counts_as_a_change_of_hands(record, altered, expected):
    new, altered = copy.deepcopy(record), altered.split()
    new["family"] = f"{'u' if 'topic' in altered else 't'}/{'other' if 'folder' in altered else 'same'}"
    new.update({key: "Other" for key in ("title", "contract") if key in altered})
    new["implementations"]["failure"]["function"] += "# other" * ("code" in altered)
    assert changed_hands(record, new) is expected


def test_holding_a_repair_tells_nothing_of_it(record):
    held = copy.deepcopy(record) | {"access": "held-repair", "repair_note": None}
    held["implementations"]["repair"] = {"held": True, "checks": 4}
    assert differences(record, held) == {"details": ["now held-repair"]}


def test_a_further_attempt_and_a_projects_files_are_told_apart(record):
    attempt = record["implementations"]["attempt"] | {"name": "again", "note": None}
    second = record | {"schema": 2, "language": "python", "links": [], "further_attempts": [attempt]}
    assert differences(record, second) == {"code": ["attempt-again added"]}
    record["implementations"]["failure"]["observations"][0]["check"] = "test_a.py::test_one"
    old, new = (record | {"files": {"test_a.py": hashed, "a.py": hashed}} for hashed in "01")
    assert differences(old, new) == {"code": ["a.py"], "checks": ["test_a.py"]}


@pytest.mark.parametrize("text", ["<img src=x> [a](https://example.org) *b* @c", "`` ` <b>\n\n# h |", "`", "a\\"])
def test_an_authors_text_stays_text_in_markdown(text):
    changes = [Change("changed", ("FA_1_",), text, text, {"checks": [text]}, text)]
    tokens = MarkdownIt("commonmark").parse(as_markdown(SiteDiff(changes, 0, 0)))
    inline = [child for token in tokens for child in token.children or ()]
    assert {child.type for child in inline} == {"text", "code_inline"}
    assert [child.content for child in inline if child.type == "code_inline"] == [
        "FA_1_",
        *[" ".join(text.split())] * 4,
    ]


def test_a_large_change_is_cut_short_but_every_broken_id_is_named():
    changes = [Change(kind, (f"FA-{n}",), f"t/{n}", "Title") for kind in ("vanished", "added") for n in range(100)]
    text = as_text(SiteDiff(changes, 0, 0))
    assert (text.count("\nVanished"), text.count("\nAdded FA")) == (100, 30) and "70 more" in text
