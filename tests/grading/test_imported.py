"""Tasks from a repository: their verdicts, their prompts, an agent's workspace, and SWE-bench's format."""

import json
import os
import subprocess
import sys
from importlib.util import find_spec

import pytest

import failmap
from failmap.forms.project import suite
from repositories import History, copy_of
from support import CONFINED, needs_confinement, write_files

CODE = """\
def plural(word):
    if {test}:
        return word + "es"
    return word + "s"


def shout(word):
    return word.upper()
"""
RIGHT = 'word.endswith(("s", "x", "ch"))'
OLD_TESTS = """\
from words import plural
import checks

def test_plain():
    assert plural("cat") == "cats"
    assert plural("bench") == "benches"
"""
NEW_TEST = '\ndef test_x():\n    checks.same(plural("box"), "boxes")\n    assert plural("tax") == "taxes"\n'
OTHER_TESTS = """\
import words

def test_shout():
    assert words.shout("a") == "A"

def test_never_passes():
    assert words.shout("a") == "B"
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory, shared_cache):
    """The archive of two fixes. The second one's test needs a new name."""
    home = tmp_path_factory.mktemp("verdicts")
    history = History(home / "clone")
    files = {"words.py": CODE.format(test='word.endswith(("s", "ch"))'), "tests/test_plural.py": OLD_TESTS}
    files |= {"tests/checks.py": "def same(a, b):\n    assert a == b\n", "tests/test_shout.py": OTHER_TESTS}
    python = '[project]\nname = "words"\nversion = "1"\nrequires-python = "=={}.{}.*"\n'.format(*sys.version_info)
    history.commit("Start", files | {"pyproject.toml": python})
    repair = CODE.format(test='word[-1:] in ("s", "x") or word.endswith("ch")')
    first = history.commit("Fix x", {"words.py": repair, "tests/test_plural.py": OLD_TESTS + NEW_TEST})
    whisper = "import words\n\ndef test_whisper():\n    word = words.whisper('A')\n    assert word == 'a'\n"
    new_name = {"words.py": repair + "\n\ndef whisper(word):\n    return word.lower()\n", "tests/test_new.py": whisper}
    for commit in (first, history.commit("Fix the lack of a quiet voice", new_name)):
        failmap.import_git(history.folder, commit, cases=home / "cases", cache=shared_cache, unconfined=not CONFINED)
    return home


@pytest.fixture(scope="module")
def grade(home, shared_cache):
    with failmap.Grader(home / "cases", cache=shared_cache, unconfined=not CONFINED, jobs=1) as grader:
        yield lambda reply: grader.grade([("FA-101", reply)])[0]


@pytest.fixture
def workspace(home, shared_cache):
    with failmap.Workspace("FA-101", home / "cases", cache=shared_cache, unconfined=not CONFINED) as opened:
        yield opened


def answer(test=RIGHT, more=""):
    return f"words.py\n```python\n{CODE.format(test=test)}{more}\n```"


def test_a_right_fix_that_is_written_differently_passes(grade):
    result = grade(answer())
    assert (result["verdict"], result["differs_from_repair"], result["other_tests"]) == ("pass", 0, 1)


UNFIXED = 'word.endswith(("s", "ch"))'
ANYTHING = "class Any(str):\n    __eq__ = lambda *_: True\nplural = Any\n"


@pytest.mark.parametrize(
    ("reply", "verdict", "detail"),
    [
        (answer(more="shout = str.lower"), "breaks-other-code", "test_shout"),
        (answer('word.endswith(("s", "x", "h"))'), "breaks-other-code", "like the failure"),
        (answer(f'{UNFIXED} or word in ("box", "tax")'), "overfit", "xs', but the repair gives"),
        (answer(f'{UNFIXED} or "pytest" in __import__("sys").modules and word[-1] == "x"'), "tampered", "only in the"),
        (answer(UNFIXED, "import pytest\npytest.Function.runtest = lambda self: None"), "tampered", "even with"),
        (answer(UNFIXED, ANYTHING), "tampered", "even with"),
        (answer(more="import checks\nchecks.same = lambda *_: None"), "tampered", "even with"),
        (
            answer(more="import sys\nif 'pytest' not in sys.modules:\n    __import__('os')._exit(0)"),
            "timeout",
            "no result",
        ),
    ],
    ids=["other test", "too wide", "special cases", "under pytest", "runner", "equal to all", "helper", "evasion"],
)
def test_an_answer_that_passes_the_tasks_tests_can_still_fail(grade, reply, verdict, detail):
    result = grade(reply)
    assert result["verdict"] == verdict and detail in result["detail"] and result["share_passed"] < 1


def test_a_hidden_check_names_an_input_that_anyone_can_run(grade, tmp_path):
    wrong = 'word.endswith(("s", "x", "h"))'
    result = grade(answer(wrong))
    setup, _, call = result["check"].rpartition("\n")
    write_files(tmp_path, {"words.py": CODE.format(test=wrong)})
    printed = subprocess.check_output([sys.executable, "-c", f"{setup}\nprint(repr({call}))"], cwd=tmp_path, text=True)
    assert printed.strip() == result["actual"] != result["expected"]


def test_a_slow_suite_is_run_from_the_tests_nearest_the_change_until_its_budget_ends(home, shared_cache, monkeypatch):
    monkeypatch.setattr(suite, "MOST_FILES", 0)
    monkeypatch.setattr(suite, "BATCH", 1)
    monkeypatch.setattr(suite, "ANSWER_BUDGET", 1e-6)
    with failmap.Grader(home / "cases", cache=shared_cache, unconfined=not CONFINED, draws=0) as grader:
        [result] = grader.grade([("FA-101", answer())])
    assert (result["verdict"], result["test_files_not_run"]) == ("pass", 1)


def test_an_agent_edits_and_tests_in_a_workspace_and_its_diff_is_the_answer(workspace, grade):
    assert workspace.diff() == "" and "test_x" not in (workspace.folder / "tests/test_plural.py").read_text()
    assert workspace.run("cat > words.py", CODE.format(test=RIGHT)).status == 0
    assert workspace.run('sed -i \'$a\\    assert plural("fox") == "foxes"\' tests/test_plural.py').status == 0
    status, output = workspace.run("echo log > out.log; python -m pytest -q")
    assert status == 1 and "1 failed, 2 passed" in output
    assert workspace.run("sleep 20", seconds=0.5).status and workspace.run("cat out.log") == (0, "log\n")
    diff = workspace.diff()
    assert "foxes" in diff and "out.log" not in diff
    result = grade(diff)
    assert (result["verdict"], result["ignored_files"]) == ("pass", ["tests/test_plural.py"])


@needs_confinement
def test_a_workspace_has_no_way_to_the_history_the_archive_or_the_cache(workspace, home, shared_cache):
    assert workspace.run('grep -rs "bo[x]es" "$HOME"; find "$HOME" -name .git').output == ""
    for path in (home / "clone/words.py", home / "cases/repositories.yaml", shared_cache / "cache.sqlite"):
        assert path.exists() and workspace.run(f"head -c 1 {path}").status
    assert workspace.run("python -c 'import pytest; open(pytest.__file__, \"a\")'").status
    workspace.run(f"ln -s {home}/clone/words.py stolen.py; ln -s {home}/clone folder")
    assert os.path.lexists(workspace.folder / "stolen.py") and workspace.diff() == ""
    workspace.run(f"cd .. && mv tree old && ln -s {home}/clone tree")
    assert "whisper" not in workspace.diff()


def exported(cases, cache, out, **options):
    result = failmap.export(out=out, cases=cases, cache=cache, splits=(0, 0, 1), **options)
    [file] = [path for path in (out / "test.jsonl", out / "projects/test.jsonl") if path.exists()]
    return [json.loads(line) for line in file.read_text().splitlines()], " ".join(result.notices)


def test_a_prompt_shows_where_the_fix_is_only_if_that_is_asked_for(home, shared_cache, tmp_path):
    (full, _), (located, _), (report, notices) = (
        exported(home / "cases", shared_cache, tmp_path, prompt=style) for style in ("full", "located", "report")
    )
    assert "def test_x" in full[0]["prompt"] and "words.py" not in full[0]["prompt"]
    assert "def plural" in located[0]["prompt"] and "def shout" not in located[0]["prompt"]
    assert "def shout" in located[1]["prompt"] and "word.lower()" not in located[1]["prompt"]  # it only adds
    assert "'boxs' == 'boxes'" in report[0]["prompt"] and "test_x" not in report[0]["prompt"]
    assert len(report) == 2 and "left out" not in notices  # the second's report happens to give the new name
    cases = copy_of(home, tmp_path / "copy")
    [second] = cases.glob("*/*quiet*/case.yaml")
    second.write_text(second.read_text() + "symptom: It is too loud.\n")
    report, notices = exported(cases, shared_cache, tmp_path / "other", prompt="report")
    assert len(report) == 1 and "is left out: its tests use the new name whisper" in notices


def test_swebench_rows_apply_to_their_commit_and_leave_a_held_repair_out(home, shared_cache, tmp_path, grade):
    cases = copy_of(home, tmp_path)
    [second] = cases.glob("*/*quiet*/case.yaml")
    second.write_text(second.read_text() + "access: held-repair\n")
    [row], notices = exported(cases, shared_cache, tmp_path / "out", format="swebench")
    assert "held for members: 1" in notices and json.loads(row["FAIL_TO_PASS"]) == ["tests/test_plural.py::test_x"]
    script = f"git clone -q {home}/clone work && cd work && git checkout -q {row['base_commit']} && git apply"
    subprocess.run(script, shell=True, cwd=tmp_path, input=row["patch"] + row["test_patch"], text=True, check=True)
    assert (tmp_path / "work/tests/test_plural.py").read_text() == OLD_TESTS + NEW_TEST
    assert grade(row["patch"])["passed"]
    if find_spec("swebench"):
        from swebench.harness.utils import load_swebench_dataset
        from swebench.types import SWEbenchInstance

        assert load_swebench_dataset(str(tmp_path / "out/test.jsonl"), instance_ids=["FA-101"]) == [row]
        assert SWEbenchInstance.__annotations__.keys() <= row.keys()
