"""Importing from repositories that these tests make."""

import json
import os
import shutil
import subprocess

import pytest
import yaml

import failmap
from support import failmap as command
from support import snapshot, write_files

ADDRESS = "writer@example.org"
LICENCE = "Permission is hereby granted, free of charge, to anyone.\n"
PYPROJECT = f"""\
[project]
name = "shop"
authors = [{{email = "{ADDRESS}"}}]

[tool.pytest.ini_options]
addopts = "--cov"
"""
CONFTEST = "import pytest\n\n@pytest.fixture\ndef size():\n    return 10\n"
HEAD = "import pathlib\nfrom shop.paging import pages, label\n"
TESTS = {
    "plain": "def test_plain(size):\n    assert pages(20, size) == 2\n",
    "label": "def test_label():\n    assert label(1) == pathlib.Path(__file__).with_name('label.txt').read_text()\n",
    "remainder": "def test_remainder():\n    assert pages(11, 10) == 2\n",
    "empty": "def test_empty():\n    assert pages(0, 10) == 1\n",
}


class History:
    def __init__(self, folder):
        self.folder, self.day = folder, 0
        folder.mkdir()
        self.git("init", "--quiet")

    def git(self, *arguments):
        date = f"2024-01-{self.day or 1:02}T12:00:00Z"
        settings = ["-c", "user.name=A writer", "-c", f"user.email={ADDRESS}", "-c", "commit.gpgsign=false"]
        environment = os.environ | {"GIT_AUTHOR_DATE": date, "GIT_COMMITTER_DATE": date}
        return subprocess.check_output(["git", *settings, *arguments], cwd=self.folder, env=environment, text=True)

    def commit(self, message, files):
        self.day += 1
        write_files(self.folder, files)
        self.git("add", "--all")
        self.git("commit", "--quiet", "-m", message)
        return self.git("rev-parse", "HEAD").strip()


def paging(body, label='"page"'):
    return f"def pages(count, size):\n    return {body}\n\n\ndef label(number):\n    return {label}\n"


def suite(*names):
    return HEAD + "".join(f"\n{TESTS[name]}" for name in names)


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    """A package under src/ with a generated version file, its tests inside it, and two fixes to one function."""
    history = History(tmp_path_factory.mktemp("git") / "clone")
    history.git("remote", "add", "origin", "https://writer:token@git.example.org/team/shop.git")
    code, tests = "src/shop/paging.py", "src/shop/tests/test_paging.py"
    start = {"pyproject.toml": PYPROJECT, "LICENSE": LICENCE, "docs/conf.py": "", code: paging("count // size")}
    start |= {"src/shop/__init__.py": "from ._version import __version__\n", "src/shop/tests/__init__.py": ""}
    start |= {
        "src/shop/tests/conftest.py": CONFTEST,
        "src/shop/tests/label.txt": "page",
        tests: suite("plain", "label"),
    }
    history.commit("Start", start | {"src/shop/tests/test_other.py": "import numpy\n"})
    three = suite("plain", "label", "remainder")
    history.attempt = history.commit("Fix the *last* page", {code: paging("-(-count // size)"), tests: three})
    history.idle = history.commit("Fix a name", {code: paging("-(-count // size)", "'page'"), tests: three + "\n"})
    four = {tests: None, "src/shop/tests/test_pages.py": suite(*TESTS), code: paging("max(1, -(-count // size))")}
    history.fix = history.commit(f"Fix empty lists, as {ADDRESS} asked\n\nSigned-off-by: A writer <{ADDRESS}>", four)
    write_files(history.folder, {code: "work in progress"})
    return history


@pytest.fixture(scope="module")
def imported(shop, tmp_path_factory):
    home, before = tmp_path_factory.mktemp("imported"), snapshot(shop.folder)
    done = command("import", "git", shop.folder, "--since", "2024-01-02", cwd=home)
    assert done.returncode == 0 and snapshot(shop.folder) == before
    return home, done.stdout


def test_a_history_gives_its_proven_fixes_and_says_why_others_are_left_out(shop, imported):
    home, printed = imported
    assert sorted(os.listdir(home / "cases/shop")) == ["fix-empty-lists-as-asked", "fix-the-last-page"]
    assert f"Left out {shop.idle[:7]} (Fix a name): its tests pass without it too" in printed
    assert "-text" in (home / "cases/.gitattributes").read_text()


def test_an_earlier_fix_that_cured_only_some_tests_is_the_attempt(shop, imported):
    folder = imported[0] / "cases/shop/fix-empty-lists-as-asked"
    case = yaml.safe_load((folder / "case.yaml").read_bytes())
    assert (case["added"], case["attempt"], case["path"]) == ("2024-01-04", r"Fix the \*last\* page", ["src"])
    assert [link["url"] for link in case["links"]] == [
        f"https://git.example.org/team/shop/commit/{sha}" for sha in (shop.fix, shop.attempt)
    ]
    assert case["license"] == "MIT" and not case.keys() & {"symptom", "root_cause", "repair", "contract"}
    assert sorted(snapshot(folder)) == [
        "attempt/src/shop/paging.py",
        "case.yaml",
        "common/LICENSE",
        *(f"common/src/shop/{name}" for name in ("__init__.py", "_version.py", "tests/__init__.py")),
        *(f"common/src/shop/tests/{name}" for name in ("conftest.py", "label.txt", "test_pages.py")),
        "failure/src/shop/paging.py",
        "repair/src/shop/paging.py",
    ]


def test_what_was_imported_builds_and_verifies_with_no_address_in_it(imported):
    home = imported[0]
    failmap.build(cases=home / "cases", out=home / "site", cache=home / ".failmap")
    assert failmap.verify(home / "site", unconfined=True).problems == []
    everything = b"".join([*snapshot(home / "cases").values(), *snapshot(home / "site").values()])
    assert ADDRESS.encode() not in everything and b"writer:token" not in everything
    assert LICENCE.strip() in (home / "site/cases/FA-111/index.html").read_text()
    versions = json.loads((home / "site/cases/FA-111/case.json").read_bytes())["implementations"]
    assert [sum(not row["passed"] for row in run["observations"]) for run in versions.values()] == [2, 1, 0]


def test_importing_again_adds_nothing_even_after_a_family_has_moved(shop, imported, tmp_path):
    shutil.copytree(imported[0] / "cases", tmp_path / "cases")
    (tmp_path / "cases/shop/fix-the-last-page").rename(tmp_path / "cases/shop/renamed")
    before = snapshot(tmp_path / "cases")
    result = failmap.import_git(
        shop.folder, since="2024-01-01", cases=tmp_path / "cases", cache=imported[0] / ".failmap"
    )
    assert (len(result.kept), result.imported, snapshot(tmp_path / "cases")) == (2, [], before)


def test_one_fix_with_a_named_attempt_and_topic(shop, imported, tmp_path):
    places = ["--cases", tmp_path / "cases", "--cache", imported[0] / ".failmap"]
    done = command("import", "git", shop.folder, "HEAD", "--attempt", "HEAD~2", "--topic", "web", *places, cwd=tmp_path)
    assert f"as web/fix-empty-lists-as-asked, after the attempt {shop.attempt[:7]}" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["HEAD~1"], 1, "its tests pass without it too"),
        (["HEAD~3"], 1, "cannot be imported"),
        (["no-such"], 1, 'there is no commit "no-such"'),
        (["HEAD~2", "--attempt", "HEAD"], 1, "does not come before the fix"),
        (["--since", "last week"], 1, "is not a date"),
        ([], 2, "give either COMMIT"),
    ],
)
def test_a_mistake_is_explained_and_nothing_is_written(shop, imported, tmp_path, arguments, status, message):
    done = command("import", "git", shop.folder, *arguments, "--cache", imported[0] / ".failmap", cwd=tmp_path)
    assert done.returncode == status and message in done.stderr and snapshot(tmp_path) == {}


def test_declared_packages_are_pinned_and_an_old_conftest_gets_an_old_pytest(tmp_path, cases):
    history = History(tmp_path / "old")
    files = {
        "setup.py": "from setuptools import setup\nsetup(name='old', install_requires=['six'])\n",
        "conftest.py": "def pytest_collect_file(path):\n    return None\n",
        "old.py": "import six\n\ndef half(number):\n    return number // 2\n",
    }
    history.commit("Start", files)
    test = "from old import half\n\ndef test_half():\n    assert half(1) == 0.5\n"
    history.commit("Fix half", {"old.py": files["old.py"].replace("//", "/"), "tests.py": test})
    result = failmap.import_git(history.folder, "HEAD", cases=cases, cache=tmp_path / "cache")
    assert result.omitted == []
    case = yaml.safe_load((cases / "old/fix-half/case.yaml").read_bytes())
    assert [text[: text.index("=") + 3] for text in case["requires"]] == ["pytest==8", "six==1"]
    assert case["license"] == "None is stated"


@pytest.mark.skipif(not shutil.which("node"), reason="needs node")
def test_a_javascript_repository(tmp_path, cases):
    history = History(tmp_path / "js")
    package = json.dumps({"name": "@team/sorting", "main": "lib/index.js", "author": ADDRESS})
    code = "exports.ascending = function ascending(numbers) {\n  return numbers.sort();\n};\n"
    history.commit(
        "Start", {"package.json": package, "lib/index.js": "module.exports = require('./sort');", "lib/sort.js": code}
    )
    test = (
        "require('node:test')('tens', () => require('assert').deepEqual(require('..').ascending([10, 9]), [9, 10]));\n"
    )
    test = test.replace("require('node:test')", "const test = require('node:test');\ntest")
    history.commit("Fix tens", {"lib/sort.js": code.replace("sort()", "sort((a, b) => a - b)"), "test/sort.js": test})
    result = failmap.import_git(history.folder, "HEAD", cases=cases, cache=tmp_path / "cache")
    assert [fix.family for fix in result.imported] == ["sorting/fix-tens"], result.omitted
    assert yaml.safe_load((cases / "sorting/fix-tens/case.yaml").read_bytes())["tests"] == ["test/sort.js::tens"]
    assert ADDRESS.encode() not in b"".join(snapshot(cases).values())


@pytest.mark.skipif(not shutil.which("npm"), reason="needs npm")
def test_mocha_gets_the_repository_s_style_setup_and_fixtures(tmp_path, cases):
    history = History(tmp_path / "js")
    package = {"scripts": {"test": "rm -r out && mocha -u tdd -r ./test/setup"}, "devDependencies": {"mocha": "10.8.2"}}
    test = """\
for (const name of require("fs").readdirSync(`${__dirname}/words`))
  test(name, () => assert.deepStrictEqual(require("..")(name), [...name]));
"""
    files = {"test/setup.js": "global.assert = require('assert');", "test/letters.js": test, "test/words/a": ""}
    history.commit("Start", files | {"package.json": json.dumps(package), "index.js": "module.exports = (s) => [s];"})
    history.commit("Fix long words", {"index.js": "module.exports = (s) => [...s];", "test/words/bc": ""})
    result = failmap.import_git(history.folder, "HEAD", cases=cases, cache=tmp_path / "cache")
    assert result.omitted == []
    assert yaml.safe_load((cases / "js/fix-long-words/case.yaml").read_bytes())["tests"] == ["a", "bc"]


@pytest.mark.skipif(not shutil.which("npm"), reason="needs npm")
def test_a_tape_family_is_made_of_tests_although_tape_reports_assertions(tmp_path, cases):
    history = History(tmp_path / "js")
    test = """\
const tape = require("tape"), letters = require("..");
tape("short", (t) => { t.deepEqual(letters("a"), ["a"]); t.end(); });
tape("long", (t) => {
  for (const letter of letters("bc")) t.equal(typeof letter, "string");
  t.deepEqual(letters("bc"), ["b", "c"]);
  t.end();
});
"""
    package = json.dumps({"devDependencies": {"tape": "5.9.0"}})
    history.commit("Start", {"package.json": package, "index.js": "module.exports = (s) => [s];"})
    history.commit("Fix long words", {"index.js": "module.exports = (s) => [...s];", "test/letters.js": test})
    assert failmap.import_git(history.folder, "HEAD", cases=cases, cache=tmp_path / "cache").omitted == []
    assert yaml.safe_load((cases / "js/fix-long-words/case.yaml").read_bytes())["tests"] == ["short", "long"]


def test_a_runner_that_the_importer_does_not_know_is_named(tmp_path, cases):
    history = History(tmp_path / "js")
    history.commit("Start", {"package.json": '{"devDependencies": {"jest": "29"}}', "index.js": ""})
    history.commit("Fix it", {"index.js": "exports.one = 1;", "index.test.js": "test('one', () => {});"})
    [omitted] = failmap.import_git(history.folder, "HEAD", cases=cases, cache=tmp_path / "cache").omitted
    assert omitted.reason.startswith("its tests run on jest")


def test_a_fix_that_adds_only_data_to_a_folder_that_a_test_lists(tmp_path, cases, imported):
    history = History(tmp_path / "numbers")
    test = """\
import pathlib, pytest, reader

VALID = pathlib.Path(__file__).parent / "data" / "valid"

@pytest.mark.parametrize("path", sorted(VALID.glob("**/*.txt")))
def test_valid(path):
    assert reader.is_number(path.read_text())
"""
    data = {"tests/data/valid/one.txt": "1", "tests/data/other/large.txt": "", "tests/test_other.py": ""}
    code = "def is_number(text):\n    return text.isdigit()\n"
    history.commit("Start", data | {"tests/test_reader.py": test, "reader.py": code})
    fixed = {"reader.py": code.replace("text.", "text.lstrip('-')."), "tests/data/valid/signs/minus.txt": "-1"}
    history.commit("Merge commit from fork\n\n* Fix signs\n", fixed)
    history.commit("feat: count errors", {"reader.py": fixed["reader.py"] + "errors = 0\n", "tests/test_other.py": "#"})
    result = failmap.import_git(history.folder, since="2024-01-02", cases=cases, cache=imported[0] / ".failmap")
    assert ([fix.family for fix in result.imported], result.omitted) == (["numbers/fix-signs"], [])
    assert sorted(snapshot(cases / "numbers/fix-signs/common/tests")) == [
        "data/valid/one.txt",
        "data/valid/signs/minus.txt",
        "test_reader.py",
    ]


def test_a_plugin_that_the_settings_need_comes_at_a_version_that_fits_pytest(tmp_path, cases, imported):
    history = History(tmp_path / "waiting")
    files = {
        "setup.cfg": "[tool:pytest]\nfilterwarnings = error\n"
        "asyncio_mode = auto\nasyncio_default_fixture_loop_scope = function\n",
        "requirements.txt": "pytest-asyncio==0.23.7\npytest-cov\n",
        "waiting.py": "async def half(number):\n    return number // 2\n",
    }
    history.commit("Start", files)
    test = "from waiting import half\n\nasync def test_half():\n    assert await half(1) == 0.5\n"
    history.commit("Fix half", {"waiting.py": files["waiting.py"].replace("//", "/"), "tests.py": test})
    assert failmap.import_git(history.folder, "HEAD", cases=cases, cache=imported[0] / ".failmap").omitted == []
    requires = yaml.safe_load((cases / "waiting/fix-half/case.yaml").read_bytes())["requires"]
    assert [text.partition("==")[0] for text in requires if text.startswith("pytest")] == ["pytest-asyncio"]
