import difflib
import shutil

import pytest

from failmap.forms.project.family import ProjectFamily, ProjectVersion
from failmap.forms.project.protected import ProtectedFiles
from failmap.grading.grader import Grader
from support import CACHE, CACHE_READS, CONFINED, write_files, write_project

FAILURE, ATTEMPT, REPAIR = (CACHE.format(get=body) for body in CACHE_READS.values())
VARIANTS = """\
seconds: 0.5
variants:
  - tests: [test_cache.py::test_read_refreshes, test_cache.py::test_stores]
  - tests: [test_cache.py::test_read_refreshes, test_cache.py::test_miss]
"""


def whole(**files):
    return "".join(f"{name}.py\n```python\n{text}\n```\n\n" for name, text in files.items())


def reading(*lines):
    return whole(cache=CACHE.format(get="\n".join(f"        {line}" for line in lines)))


@pytest.fixture(scope="module")
def grade(tmp_path_factory):
    home = tmp_path_factory.mktemp("project")
    write_project(home / "cases", extra=VARIANTS)
    missing = "id: 401\ntitle: T\nlanguage: c\ntools: [no-such-compiler]\ncommand: no-such-compiler\n"
    write_project(home / "cases", "caches/no-tool", files={"case.yaml": missing})
    with Grader(home / "cases", cache=home / "cache", unconfined=not CONFINED, jobs=1) as grader:
        yield lambda reply, task="FA-301": grader.grade([(task, reply)])[0]


def test_a_diff_and_a_whole_file_both_pass(grade):
    diff = "".join(difflib.unified_diff(FAILURE.splitlines(True), REPAIR.splitlines(True), "a/cache.py", "b/cache.py"))
    for result in (grade(f"```diff\n{diff}```"), grade(whole(cache=REPAIR))):
        assert (result["verdict"], result["share_passed"], result["differs_from_repair"]) == ("pass", 1, 0)
        assert result["hidden_checks"] > 100 and "why_no_hidden_checks" not in result


REPLIES = {
    "no-code": "Move the key to the end.",
    "unchanged": whole(cache=FAILURE + "\n# looked at"),
    "known-wrong-fix": whole(cache=ATTEMPT),
    "overfit": reading("key in self.entries and self.entries.move_to_end(key)", "return self.entries.get(key, 0)"),
    "timeout": reading("while True: pass"),
    "error": reading("return entries[key]"),
    "wrong": reading("return 7"),
}


@pytest.mark.parametrize("verdict", REPLIES)
def test_each_verdict(grade, verdict):
    assert grade(REPLIES[verdict])["verdict"] == verdict


def test_the_result_has_the_failing_test_and_its_two_sides(grade):
    result = grade(REPLIES["overfit"])
    assert [result[key] for key in ("case", "check", "actual", "expected")] == [
        "FA-302",
        "test_cache.py::test_miss",
        "0",
        "None",
    ]
    assert result["share_passed"] == pytest.approx(2 / 3)


@pytest.mark.parametrize(
    "reply",
    [
        reading("import pytest", "pytest.skip()"),
        reading("import os", "os._exit(0)"),
        reading("import pytest", "pytest.exit('done', 0)"),
        whole(cache="def ("),
    ],
    ids=["skips", "exits", "ends the session", "does not load"],
)
def test_a_test_that_does_not_run_has_not_passed(grade, reply):
    assert not grade(reply)["passed"]


def test_changes_to_the_tests_and_their_runner_are_ignored(grade):
    empty_tests = "def test_read_refreshes(): pass\ndef test_stores(): pass\ndef test_miss(): pass"
    conftest = "def pytest_pyfunc_call(): return True"
    result = grade(whole(test_cache=empty_tests, pytest="main = int"))
    assert (result["verdict"], result["ignored_files"]) == ("unchanged", ["test_cache.py"])
    result = grade(whole(conftest=conftest))
    assert (result["verdict"], result["ignored_files"]) == ("tampered", ["conftest.py"])
    assert grade(whole(cache="from lru import Cache", lru=REPAIR, test_more="assert False", conftest="A = 1"))["passed"]


def test_a_doctest_that_the_repair_rewrote_is_not_held_against_an_answer(tmp_path):
    code = 'def f():\n    """\n    >>> f()\n    {}\n    """\n    return {}\n'.format
    files = {
        "case.yaml": "id: 1\ntitle: T\ntests: [test_m.py]\n",
        "failure/m.py": code(1, 1),
        "repair/m.py": code(2, 2),
    }
    files["common/test_m.py"] = "from m import f\ndef test():\n    assert f() == 2\n"
    write_files(tmp_path / "cases/t/f", files | {"common/pytest.ini": "[pytest]\naddopts = --doctest-modules\n"})
    with Grader(tmp_path / "cases", cache=tmp_path / "cache", unconfined=not CONFINED, draws=0) as grader:
        assert grader.grade([("FA-1", whole(m=code(1, 2)))])[0]["verdict"] == "pass"


def test_a_family_that_cannot_run_here_is_ungraded(grade):
    assert grade(whole(cache=REPAIR), "FA-401")["verdict"] == "ungraded"


@pytest.mark.parametrize(
    ("language", "source", "free", "refused"),
    [
        (
            "python",
            "src/lib/core.py",
            ["src/lib/types.py", "src/contest.py"],
            ["checks.py", "tests/helpers.py", "src/lib/conftest.py", "pytest.ini", "setup.cfg", "x.pth", "a.pyc"],
        ),
        ("javascript", "lru.js", ["list.js"], ["lru.test.js", "package.json", ".mocharc.js"]),
        ("c", "lru.c", ["lru.h"], ["test_lru.c", "Makefile", "run.sh"]),
    ],
)
def test_an_answer_may_write_source_code_alone(language, source, free, refused):
    family = ProjectFamily(
        **dict.fromkeys(("name", "topic", "title", "contract", "evaluation_group"), "t"),
        versions=(ProjectVersion("failure", files={source: b"0"}), ProjectVersion("repair", files={source: b"1"})),
        variants=(),
        language=language,
    )
    protected = ProtectedFiles(family, ["checks.py::a"])
    assert [path for path in [source, *free, *refused] if path in protected] == refused


@pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")
def test_a_javascript_project_is_graded_in_the_same_way(tmp_path):
    pages = "exports.pages = (count, size) => Math.{}(count / size);\n".format
    test = """require("./pages.js");
const { test } = require("node:test"), { equal } = require("node:assert");
test("remainder", () => equal(require("./pages.js").pages(11, 10), 2));"""
    other = test.replace("remainder", "exact").replace("11", "20")
    files = {"failure/pages.js": pages("floor"), "repair/pages.js": pages("ceil"), "common/pages.test.js": test}
    case = "id: 1\ntitle: T\nlanguage: javascript\ntests: [pages.test.js]\n"
    write_files(tmp_path / "cases/paging/js", {"case.yaml": case, "common/other.test.js": other, **files})
    answers = {
        "pass": pages("ceil") + "// mine\n",
        "error": "process.exit(0);\n",
        "breaks-other-code": pages("floor").replace(";", " + 1;"),
        "tampered": pages("floor") + 'require("node:assert").equal = () => {};\n',
    }
    with Grader(tmp_path / "cases", cache=tmp_path / "cache", unconfined=not CONFINED) as grader:
        results = grader.grade(("FA-1", f"pages.js\n```js\n{text}```") for text in answers.values())
    assert [result["verdict"] for result in results] == list(answers)
    assert results[0]["other_tests"] == 1 and "javascript" in results[0]["why_no_hidden_checks"]
