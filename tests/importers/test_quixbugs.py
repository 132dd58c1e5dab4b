"""The importer, on programs of our own that are laid out as QuixBugs is."""

import html
import json
import shutil

import pytest
from markdown_it import MarkdownIt

from failmap.archive.archive import open_archive
from failmap.forms.loading import load_family
from failmap.importers.quixbugs.importer import import_quixbugs
from support import failmap, snapshot, write_family, write_files

CONTRACT = '''

"""
Twice Over
twice-over

Gives 2 * n, where *n* is <b>any</b> _whole_ number; see [this](there) &amp; `that`.
1. is not a list

Input:
    n: An int
    >>> double(2)
"""
'''
OTHER = '\n"""\ndef double(n):\n    return n << 1\n"""\n'
LICENCE = "Copyright 2001 The Example Project\n\nPermission is hereby granted, free of charge, to any person.\n"
PLAIN = '\n"""\nInput:\n    anything\n"""\n'


def program(name, parameters, buggy, correct, rows, after=PLAIN, after_correct=""):
    tests = "".join((row if isinstance(row, str) else json.dumps(row)) + "\n" for row in rows)
    return {
        f"python_programs/{name}.py": f"def {name}({parameters}):\n    {buggy}\n{after}",
        f"correct_python_programs/{name}.py": f"\ndef {name}({parameters}):\n    {correct}\n{after_correct}",
        f"json_testcases/{name}.json": tests,
    }


ROWS = [[[2], 4], [[3], 6]]
DOUBLE = program("double", "n", "return n * n", "return n + n", ROWS, CONTRACT + OTHER, OTHER)
COUNT = "for _ in range(n): pass\n    return n"
LOOKALIKE = {
    "LICENSE": LICENCE,
    **DOUBLE,
    **program("pairs", "n", "yield (n, n)", "yield (n, -n)", [[[1], [[1, -1]]]]),
    **program("push", "xs", "return xs", "xs.append({'$a': 0})\n    return xs", [[[[1]], [1, {"$a": 0}]]]),
    **program("hangs", "n", "while n: n += 1\n    return 0", "return 0", [[[0], 0], [[1], 0]]),
    **program("grows", "n", "s = 'x' * n\n    while s: pass", "return 0", [[[2**25], 0], [[2**31], 0]]),
    **program("deep", "n", "yield deep(n) if n else 1", "yield 0", [[[0], [0]], [[1], [0]]]),
    **program("slow", "n", "return 0", COUNT, [[[10**12], 10**12], [[3], 3], [[2_000_000], 2_000_000]]),
    **program("third", "x", "return x", "return x / 3", [[[1], 0.3333333], [[2], 5.0]]),
    **program("root", "x, epsilon", "return x", "return x ** 0.5", [[[2, 0.1], 1.41], [[3, 0.01], 1.73]]),
    **program("untidy", "n", "return 0", "return n", ["", "[[1], 1", [1, 1], "[" * 5000, [[1], 1]]),
    **program("unexposed", "n", "return n + n", "return 2 * n", ROWS),
    **program("silent", "n", "return n", "return 2 * n", ROWS, after=""),
    **program("broken", "n", "return (", "return 2 * n", ROWS),
    **program("needy", "n", "return n", "return 2 * n", ROWS, after_correct="import node\n"),
    **program("lonely", "n", "return n", "return 2 * n", ROWS),
    "correct_python_programs/lonely.py": None,
    "python_programs/graph.py": "def graph(node): pass\n",
    "python_programs/graph_test.py": "",
    "python_programs/node.py": "",
}
IMPORTED = ["deep", "double", "grows", "hangs", "pairs", "push", "root", "slow", "third", "untidy"]


def families(cases):
    archive = open_archive(cases)
    return {folder.name.partition("/")[2]: load_family(folder, archive.settings) for folder in archive.folders}


def bring(folder, files, **options):
    checkout = write_files(folder / "checkout", files)
    return import_quixbugs(checkout, cases=folder / "cases", cache=folder / ".failmap", **options)


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("import")
    return folder, bring(folder, LOOKALIKE), families(folder / "cases")


def test_everything_imported_builds(imported):
    folder, report, found = imported
    assert report.imported == [f"quixbugs/{name}" for name in IMPORTED]
    built = failmap("build", "--cache", "cold", cwd=folder)
    assert built.returncode == 0, built.stderr
    record = json.loads((folder / "site/cases" / found["hangs"].variants[0].id / "case.json").read_text())
    assert [row["actual"] for row in record["implementations"]["failure"]["observations"]] == [0, {"$timeout": True}]


def test_everything_left_out_is_named_with_its_reason(imported):
    reasons = {(each.program, each.check): each.reason for each in imported[1].omitted}
    due = {
        ("broken", None): "broken.py:2: syntax error",
        ("deep", "line 2"): "nesting limit",
        ("graph", None): "no tests",
        ("grows", "line 2"): "memory limit",
        ("lonely", None): "lonely.py: cannot read the file",
        ("needy", None): "no check that can be used",
        **{("needy", f"line {n}"): "No module named 'node'" for n in (1, 2)},
        ("silent", None): "no string that states its contract",
        ("slow", "line 1"): "slow even when repaired",
        ("third", "line 2"): "gives 0.6666666666666666, not 5.0",
        ("unexposed", None): "the failure passes every check",
        **{("untidy", f"line {n}"): "not JSON of the form" for n in (2, 3, 4)},
    }
    assert reasons.keys() == due.keys()
    assert {key: reason for key, reason in reasons.items() if due[key] not in reason} == {}


def test_programs_hold_their_code_and_no_other_solution(imported):
    texts = {role: each.text for role, each in imported[2]["double"].implementations.items()}
    assert texts == {"failure": "def double(n):\n    return n * n\n", "repair": "def double(n):\n    return n + n\n"}
    assert not any(b"n << 1" in content for content in snapshot(imported[0] / "cases").values())


def test_the_contract_stays_text_and_no_prose_is_invented(imported):
    family = imported[2]["double"]
    sentence = "\n".join(CONTRACT.split("\n")[6:8])
    assert MarkdownIt().render(family.contract) == (
        f"<p>{html.escape(sentence)}</p>\n<p>Input:</p>\n"
        '<pre><code class="language-text">n: An int\n&gt;&gt;&gt; double(2)\n</code></pre>\n'
    )
    assert (family.title, imported[2]["pairs"].title) == ("Twice Over", "pairs")
    assert {family.symptom, family.root_cause, family.attempt_note, family.repair_note, family.why} == {None}


def test_credit_and_licence_come_along(imported):
    family = imported[2]["double"]
    assert "QuixBugs" in family.credit and "Copyright 2001 The Example Project" in family.credit
    assert family.license == "MIT"
    assert (imported[0] / "cases/quixbugs/LICENSE.quixbugs").read_text() == LICENCE


def test_tolerance_and_time_are_set_only_where_needed(imported):
    found = imported[2]
    assert {name: each.tolerance for name, each in found.items() if each.tolerance} == {"root": 0.01, "third": 1e-6}
    assert {name: each.seconds for name, each in found.items() if each.seconds != 2} == {
        "grows": 1 / 16,
        "hangs": 1 / 4,
        "slow": 8,
    }


def test_importing_again_keeps_edits_and_moves_and_adds_only_what_is_new(tmp_path):
    cases = tmp_path / "cases"
    write_family(cases, id=301)
    one, two, three = (program(name, "n", "return n", "return 2 * n", ROWS) for name in ("one", "two", "a_new_one"))
    bring(tmp_path, one | two)
    shutil.move(cases / "quixbugs/one", cases / "paging/renamed")
    write_files(cases, {"quixbugs/two/case.yaml": "id: 321\ntitle: [half edited\n", "quixbugs/topic.yaml": "why: x\n"})
    before = snapshot(cases)
    again = bring(tmp_path, {})
    assert (again.imported, again.kept, snapshot(cases)) == ([], ["paging/renamed", "quixbugs/two"], before)
    assert bring(tmp_path, three).imported == ["quixbugs/a_new_one"]
    assert snapshot(cases).items() > before.items()
    assert "id: 331\n" in (cases / "quixbugs/a_new_one/case.yaml").read_text()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_windows_checkout_gives_the_same_families(tmp_path, encoding):
    files = DOUBLE | {"LICENSE": LICENCE}
    bring(tmp_path / "clean", files)
    bring(tmp_path / "other", {name: text.replace("\n", "\r\n").encode(encoding) for name, text in files.items()})
    assert snapshot(tmp_path / "other/cases") == snapshot(tmp_path / "clean/cases")


def test_another_licence_is_not_called_mit_and_a_missing_one_is_noted(tmp_path):
    bring(tmp_path / "a", DOUBLE | {"LICENSE": "All rights reserved.\n"}, topic="borrowed")
    assert families(tmp_path / "a/cases")["double"].license == "See the LICENSE of QuixBugs"
    assert "no LICENSE" in bring(tmp_path / "b", DOUBLE).notices[0]


def test_the_command_prints_what_it_left_out(tmp_path):
    write_files(tmp_path / "qb", DOUBLE | {"python_programs/graph.py": "", "json_testcases/double.json": "?\n[[3], 6]"})
    done = failmap("import", "quixbugs", "qb", cwd=tmp_path)
    assert done.returncode == 0
    assert done.stdout.splitlines() == [
        "Left out double, line 1 of its tests: it is not JSON of the form [[arguments], expected]",
        "Left out graph: it has no tests in json_testcases",
        "Imported 1 family into cases/quixbugs. Left out 1 program and 1 check.",
    ]


def test_a_folder_with_nothing_to_import_is_an_error(tmp_path):
    done = failmap("import", "quixbugs", "nowhere", cwd=tmp_path)
    assert done.returncode == 1 and "nowhere: this is not a checkout of QuixBugs" in done.stderr
    assert list(tmp_path.iterdir()) == []
    write_files(tmp_path / "qb", DOUBLE | {"json_testcases/double.json": ""})
    done = failmap("import", "quixbugs", "qb", cwd=tmp_path)
    assert done.returncode == 1 and "no program could be imported" in done.stderr
