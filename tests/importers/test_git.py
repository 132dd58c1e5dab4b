"""Importing from repositories that these tests make, and all that can then be done with the families."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest
import yaml

import failmap
from failmap.importers.git.converting import Converter
from killing import killed_at_each_step
from repositories import ADDRESS, LICENCE, History, copy_of
from support import failmap as command
from support import published, snapshot, write_files, write_project

CODE, SUITE = "src/shop/paging.py", "src/shop/tests/test_paging.py"
SERIES = "{}.{}".format(*sys.version_info)
PYPROJECT = f"""\
[project]
name = "shop"
version = "1"
requires-python = "=={SERIES}.*"
authors = [{{email = "{ADDRESS}"}}]
"""
HEAD = "import pathlib\nfrom shop.paging import pages, label\n"
TESTS = {
    "plain": "def test_plain(size):\n    assert pages(20, size) == 2  # PASSING_TEST\n",
    "label": "def test_label():\n    assert label(1) == pathlib.Path(__file__).with_name('label.txt').read_text()\n",
    "remainder": "def test_remainder():\n    assert pages(11, 10) == 2\n",
    "empty": "def test_empty():\n    assert pages(0, 10) == 1\n",
}
PRIVATE = {".env": "PASSWORD=OTHER_FILE\n", "src/shop/settings.py": "KEY = 'OTHER_FILE'\n"}


def paging(body, label='"page"'):
    return f"def pages(count, size):\n    return {body}\n\n\n\n\n\ndef label(number):\n    return {label}\n"


def suite(*names):
    return HEAD + "".join(f"\n{TESTS[name]}" for name in names)


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    """A package under src/ with its tests inside it, and two fixes to one function."""
    history = History(tmp_path_factory.mktemp("git") / "private-clone")
    history.git("remote", "add", "origin", "https://writer:token@git.example.org/team/shop.git")
    start = {
        "pyproject.toml": PYPROJECT,
        "LICENSE": LICENCE,
        CODE: paging("count // size"),
        SUITE: suite("plain", "label"),
    }
    start |= {"src/shop/__init__.py": "", "src/shop/tests/__init__.py": "", "src/shop/tests/label.txt": "page"}
    start["src/shop/tests/conftest.py"] = "import pytest\n\n@pytest.fixture\ndef size():\n    return 10\n"
    history.commit("Start", start | PRIVATE | {"src/shop/tests/test_other.py": "import numpy\n"})
    three = suite("plain", "label", "remainder")
    history.attempt = history.commit("Fix the *last* page", {CODE: paging("-(-count // size)"), SUITE: three})
    history.idle = history.commit("Fix a name", {CODE: paging("-(-count // size)", "'page'"), SUITE: three + "\n"})
    last = {
        SUITE: None,
        "src/shop/tests/test_pages.py": suite(*TESTS),
        CODE: paging("max(1, -(-count // size))", "'page'"),
    }
    history.fix = history.commit(f"Fix empty lists, as {ADDRESS} asked\n\nSigned-off-by: Dev <{ADDRESS}>", last)
    write_files(history.folder, {CODE: "work in progress"})
    return history


@pytest.fixture(scope="module")
def home(shop, tmp_path_factory, shared_cache):
    """A folder with the archive of that history, and its site."""
    home, before = tmp_path_factory.mktemp("imported"), snapshot(shop.folder)
    done = command("import", "git", shop.folder, "--since", "2024-06-03", "--cache", shared_cache, cwd=home)
    assert done.returncode == 0 and snapshot(shop.folder) == before, done.stderr
    (home / "printed").write_text(done.stdout)
    failmap.build(cases=home / "cases", out=home / "site", cache=shared_cache)
    return home


@pytest.fixture
def places(home, tmp_path, shared_cache):
    """The options for a copy of that archive."""
    return {"cases": copy_of(home, tmp_path), "cache": shared_cache}


def test_a_history_gives_its_proven_fixes_and_says_why_others_are_left_out(shop, home):
    assert sorted(os.listdir(home / "cases/shop")) == ["fix-empty-lists-as-asked", "fix-the-last-page"]
    assert f"Left out {shop.idle[:7]} (Fix a name): its tests pass without it too" in (home / "printed").read_text()


def test_a_family_points_at_commits_and_fixes_close_in_time_share_their_pins(shop, home):
    first, second = (home / "cases/shop" / name for name in ("fix-the-last-page", "fix-empty-lists-as-asked"))
    assert sorted(snapshot(second)) == ["case.yaml", "environment.yaml", "lock/requirements.txt"]
    case = yaml.safe_load((second / "case.yaml").read_bytes())
    assert case["source"]["commits"] == {"failure": shop.idle, "repair": shop.fix}
    assert (case["added"], case["license"]) == ("2024-06-05", "MIT")
    assert (first / "environment.yaml").read_bytes() == (second / "environment.yaml").read_bytes()
    record = json.loads((home / "site/cases/FA-111/case.json").read_bytes())
    assert (record["schema"], record["source"]["url"]) == (3, "https://git.example.org/team/shop")
    assert (record["environment"]["toolchain"], record["environment"]["packages"]["pytest"]) == (SERIES, "8.2.1")


def test_a_resumed_import_shares_the_pins_of_the_fixes_that_are_here(shop, home, places):
    shutil.rmtree(later := places["cases"] / "shop/fix-empty-lists-as-asked")
    assert len(failmap.import_git(shop.folder, since="2024-06-03", causes=False, **places).imported) == 1
    assert (later / "environment.yaml").read_bytes() == (
        home / "cases/shop/fix-the-last-page/environment.yaml"
    ).read_bytes()


def test_a_failure_that_hangs_gets_a_short_time_limit(tmp_path, shared_cache):
    history = History(tmp_path / "loop")
    history.commit("Start", {"pyproject.toml": PYPROJECT, "shop.py": "def down(n):\n    while n:\n        n -= 2\n"})
    test = "from shop import down\ndef test_odd():\n    down(1)\n"
    fix = history.commit("Fix", {"shop.py": "def down(n):\n    while n > 0:\n        n -= 2\n", "test_shop.py": test})
    failmap.import_git(history.folder, fix, causes=False, cases=tmp_path / "cases", cache=shared_cache)
    [evidence] = failmap.check(cases=tmp_path / "cases", cache=shared_cache).families
    assert evidence.family.seconds == 2
    assert [row["actual"] for row in evidence.variants[0].observations["failure"]] == [{"$timeout": True}]


def test_only_the_story_is_published(home):
    everything = published(home / "site")
    assert b"max(1, -(-count // size))" in everything and b"pages(0, 10) == 1" in everything
    assert LICENCE.strip() in (home / "site/cases/FA-111/index.html").read_text()
    private = [b"OTHER_FILE", b"PASSING_TEST", b"def label", b"private-clone", b"writer:token", ADDRESS.encode()]
    assert [text for text in private if text in everything] == []


def test_the_site_verifies_with_its_archive_and_says_what_to_do_without(home, tmp_path):
    assert command("verify", "site", cwd=home).returncode == 0
    refused = command("verify", home / "site", cwd=tmp_path)
    assert refused.returncode == 1 and "--repository" in refused.stderr


@pytest.mark.parametrize(
    ("name", "old", "new", "fault"),
    [
        ("story.json", "-(-count // size)", "count", "what the repository does not have"),
        ("repair.diff", "max(1", "max(2", "repair.diff differs"),
        ("environment/requirements.txt", "pytest==", "-e /somewhere\npytest==", "its environment is refused"),
    ],
)
def test_a_bundle_that_disagrees_with_the_repository_is_refused(
    shop, home, tmp_path, monkeypatch, name, old, new, fault
):
    zipfile.ZipFile(home / "site/cases/FA-111/FA-111.zip").extractall(tmp_path)
    (tmp_path / "FA-111" / name).write_text((tmp_path / "FA-111" / name).read_text().replace(old, new))
    monkeypatch.setattr("failmap.verifying.verify._Verifier._plan", lambda *_: None)  # the runs are not what is tested
    assert fault in str(failmap.verify(tmp_path / "FA-111", repository=shop.folder).problems)


def test_the_readme_s_commands_show_the_failure_without_failmap(shop, home, tmp_path):
    zipfile.ZipFile(home / "site/cases/FA-111/FA-111.zip").extractall(tmp_path)
    readme = (tmp_path / "FA-111/README.md").read_text()
    lines = [line for line in readme.partition("`repair`")[0].split("\n") if line.startswith("    ")]
    plain = {
        "PATH": f"{os.path.dirname(os.path.realpath(sys.executable))}:{os.defpath}",
        "REPOSITORY": str(shop.folder),
    }
    plain |= {name: value for name, value in os.environ.items() if name.startswith("PIP_")}
    done = subprocess.run(
        ["sh", "-ec", "\n".join(lines)], cwd=tmp_path / "FA-111", env=plain, capture_output=True, text=True
    )
    assert "1 failed, 3 passed" in done.stdout, done.stderr


def test_checkout_takes_an_id_and_writes_the_whole_tree_with_the_fix_s_tests(places, tmp_path):
    files = failmap.checkout("FA-111", tmp_path / "work", **places).files
    assert {".env", "src/shop/tests/test_pages.py", ".environment/requirements.txt"} <= set(
        files
    ) and SUITE not in files
    assert "max(" not in (tmp_path / "work" / CODE).read_text()


def test_the_dataset_s_patch_passes_the_grader_and_the_audit_makes_mutants(home, places, tmp_path):
    patch = zipfile.ZipFile(home / "site/cases/FA-111/FA-111.zip").read("FA-111/repair.diff").decode()
    samples = [{"task_id": "FA-111", "solution": diff} for diff in (patch, patch.replace("max(1", "max(0"))]
    (tmp_path / "samples.jsonl").write_text("\n".join(map(json.dumps, samples)))
    failmap.grade(tmp_path / "samples.jsonl", out=tmp_path / "results.jsonl", **places)
    results = map(json.loads, (tmp_path / "results.jsonl").read_text().splitlines())
    assert [row["verdict"] for row in results] == ["pass", "unchanged"]
    assert failmap.audit("shop/fix-the-last-page", **places).families[0].mutants > 0


def test_a_curator_s_diff_is_an_attempt_and_must_apply(places, tmp_path):
    folder = places["cases"] / "shop/fix-the-last-page"
    diff = f"--- a/{CODE}\n+++ b/{CODE}\n@@ -1,3 +1,3 @@\n def pages(count, size):\n-    return count // size\n"
    (folder / "attempt.diff").write_bytes(f"{diff}+    return count // size + 1\n \n".replace("\n", "\r\n").encode())
    [evidence] = failmap.check("shop/fix-the-last-page", **places).families
    assert [row["passed"] for row in evidence.variants[0].observations["attempt"]] == [False, True, True]
    (folder / "attempt.diff").write_text(f"{diff.replace('count //', 'other //')}+    return 1\n \n")
    assert "attempt.diff:1: the diff does not apply" in str(
        failmap.check("shop/fix-the-last-page", **places).problems[0]
    )


def test_a_held_repair_keeps_its_commit_and_its_case_still_verifies(shop, places, tmp_path):
    path = places["cases"] / "shop/fix-empty-lists-as-asked/case.yaml"
    path.write_text(path.read_text().replace("Fix empty lists, as asked", "No page") + "access: held-repair\n")
    failmap.build(out=tmp_path / "site", **places)
    assert not any(text.encode() in published(tmp_path / "site") for text in (shop.fix[:7], "max(1,"))
    assert failmap.verify(tmp_path / "site/cases/FA-111", repository=shop.folder).problems == []


def test_a_named_attempt_makes_its_parent_the_failure_and_each_version_shows_its_own_change(
    shop, tmp_path, shared_cache
):
    options = ["--attempt", "HEAD~2", "--topic", "web", "--cache", shared_cache]
    done = command("import", "git", shop.folder, "HEAD", *options, cwd=tmp_path)
    assert f"as web/fix-empty-lists-as-asked, after the attempt {shop.attempt[:7]}" in done.stdout
    failmap.build(cases=tmp_path / "cases", out=tmp_path / "site", cache=shared_cache)
    versions = json.loads((tmp_path / "site/cases/FA-101/case.json").read_bytes())["implementations"]
    assert [sum(not row["passed"] for row in run["observations"]) for run in versions.values()] == [2, 1, 0]
    assert "diff" not in versions["failure"] and "-    return count // size" not in versions["repair"]["diff"]
    patch = zipfile.ZipFile(tmp_path / "site/cases/FA-101/FA-101.zip").read("FA-101/repair.diff")
    assert b"-    return count // size" in patch


@pytest.mark.parametrize(("name", "topic"), [("shop.py", "shop-py"), ("_shop", "shop"), ("aux", "imported")])
def test_a_repository_whose_name_no_folder_may_have_gets_a_topic_like_it(shop, tmp_path, shared_cache, name, topic):
    subprocess.run(["git", "clone", "--quiet", shop.folder, clone := tmp_path / "clone"], check=True)
    subprocess.run(["git", "remote", "set-url", "origin", f"https://git.example.org/{name}"], cwd=clone, check=True)
    places = {"cases": tmp_path / "cases", "cache": shared_cache}
    [fix] = failmap.import_git(clone, "HEAD", causes=False, **places).imported
    assert fix.family == f"{topic}/fix-empty-lists-as-asked"
    assert failmap.build(out=tmp_path / "site", **places) and (tmp_path / "site/topics" / topic).is_dir()


def test_importing_again_adds_nothing_even_after_a_family_has_moved(shop, places):
    (places["cases"] / "shop/fix-the-last-page").rename(places["cases"] / "shop/renamed")
    before = snapshot(places["cases"])
    result = failmap.import_git(shop.folder, since="2024-01-01", **places)
    assert (len(result.kept), result.imported, snapshot(places["cases"])) == (2, [], before)


def test_a_moved_clone_a_bundle_and_a_rewritten_history(shop, places, tmp_path):
    def problems(clone):
        (places["cases"] / "repositories.yaml").write_text(f"shop:\n  clone: {clone}\n")
        return "\n".join(map(str, failmap.check("shop/fix-empty-lists-as-asked", **places).problems))

    assert "If it has moved, correct `clone`" in problems("../gone")
    shop.git("bundle", "create", "--quiet", tmp_path / "shop.bundle", "--all")
    assert problems("../shop.bundle") == ""
    shop.git("clone", "--quiet", "--depth=1", shop.folder.as_uri(), tmp_path / "shallow")
    assert "git fetch --unshallow" in problems("../shallow")

    shop.git("clone", "--quiet", shop.folder, tmp_path / "work")
    shop.git("-C", tmp_path / "work", "commit", "--quiet", "--amend", "-m", "Fix it in other words")
    shop.git("clone", "--quiet", (tmp_path / "work").as_uri(), tmp_path / "rewritten")
    assert "--afresh" in problems("../rewritten")
    assert len(failmap.import_git(tmp_path / "rewritten", "HEAD", **places).kept) == 1
    failmap.import_git(tmp_path / "rewritten", "HEAD", afresh=True, **places)
    assert problems("../rewritten") == "" and len(os.listdir(places["cases"] / "shop")) == 2


def test_a_family_that_holds_its_files_is_imported_afresh_under_its_id(shop, cases, shared_cache):
    folder = write_project(
        cases, "old/family", 77, f"symptom: Mine.  # kept\n# Imported from commit {shop.fix}. Keep.\n"
    )
    assert len(failmap.import_git(shop.folder, "HEAD", cases=cases, cache=shared_cache).kept) == 1
    failmap.import_git(shop.folder, "HEAD", afresh=True, cases=cases, cache=shared_cache)
    [evidence] = failmap.check(cases=cases, cache=shared_cache).families
    assert (evidence.family.variants[0].id, evidence.family.repository) == ("FA-77", "shop")
    assert "symptom: Mine.  # kept" in (folder / "case.yaml").read_text() and not (folder / "common").exists()


@pytest.mark.parametrize("afresh", [False, True])
def test_after_a_kill_at_any_step_the_same_import_completes_the_work(shop, cases, shared_cache, monkeypatch, afresh):
    convert, converted = Converter.convert, []

    def convert_once(*arguments):  # running the tests again would change nothing in the archive
        converted[:] = converted or [convert(*arguments)]
        return converted[0]

    def start():
        shutil.rmtree(cases, ignore_errors=True)
        write_project(cases, "old/family", 77, f"# Imported from commit {shop.fix}.\n" if afresh else "")

    def run():
        failmap.import_git(shop.folder, "HEAD", afresh=afresh, cases=cases, cache=shared_cache)

    def archive():
        return {path: content for path, content in snapshot(cases).items() if "_replaced-2" not in str(path)}

    monkeypatch.setattr(Converter, "convert", convert_once)
    start()
    run()
    finished = archive()
    for _ in killed_at_each_step(start, run):
        run()
        assert archive() == finished


def test_the_list_runs_and_writes_nothing(shop, tmp_path):
    options = ["--since", "2024-06-02", "--until", "2024-06-03", "--list", "--json"]
    listed = json.loads(command("import", "git", shop.folder, *options, cwd=tmp_path).stdout)
    assert [(row["subject"], row["tried"]) for row in listed] == [("Start", False), ("Fix the *last* page", True)]
    assert os.listdir(tmp_path) == []


def test_naming_a_folder_takes_only_its_fixes(tmp_path):
    history = History(tmp_path / "mono")
    history.commit("Start", {"a/one.py": "", "b/two.py": ""})
    history.commit("Fix one", {"a/one.py": "x = 1", "a/test_one.py": "x = 1"})
    history.commit("Fix two", {"b/two.py": "x = 1", "b/test_two.py": "x = 1"})
    history.commit("Fix both", {"a/one.py": "x = 2", "b/two.py": "x = 2", "a/test_one.py": "x = 2"})
    listed = failmap.import_git(history.folder / "a", since="2024-01-01", list_only=True).listed
    assert [row.subject for row in listed if row.tried] == ["Fix one"] and "outside a" in listed[-1].reason


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["HEAD~1"], 1, "its tests pass without it too"),
        (["HEAD~3"], 1, "first commit"),
        (["no-such"], 1, 'there is no commit "no-such"'),
        (["HEAD~2", "--attempt", "HEAD"], 1, "does not come before the fix"),
        (["HEAD", "--requires", "six 1.16"], 1, "is not the name and version"),
        (["HEAD", "--python", "3.99"], 1, "uv python install 3.99"),
        (["--since", "last week"], 1, "is not a date"),
        ([], 2, "give either COMMIT"),
    ],
)
def test_a_mistake_is_explained_and_nothing_is_written(shop, tmp_path, shared_cache, arguments, status, message):
    done = command("import", "git", shop.folder, *arguments, "--cache", shared_cache, cwd=tmp_path)
    assert done.returncode == status and message in done.stderr and snapshot(tmp_path) == {}


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc")
def test_a_setup_and_a_command_bring_in_any_language_and_are_kept(tmp_path, cases, shared_cache):
    history = History(tmp_path / "plain")
    history.git("remote", "add", "origin", "git@work-alias:team/plain.git")
    history.commit("Start", {"half.c": "int half(int n) { return n / 2; }\n"})
    test = (
        '#include <stdio.h>\nint half(int);\nint main() { printf("1..1\\n%sok - odd\\n", half(3) == 2 ? "" : "not "); }'
    )
    history.commit("Fix halves", {"half.c": "int half(int n) { return (n + 1) / 2; }\n", "tests/t.c": test})
    chosen = {"setup": "gcc -o t half.c tests/t.c", "command": "./t"}
    result = failmap.import_git(history.folder, "HEAD", **chosen, cases=cases, cache=shared_cache)
    assert result.omitted == []
    assert yaml.safe_load((cases / "repositories.yaml").read_bytes()) == {"plain": {"clone": "../plain", **chosen}}


def test_a_squashed_merge_is_named_by_the_subject_that_speaks_of_a_fix(tmp_path):
    history = History(tmp_path / "squashed")
    history.commit("Start", {"a.py": "1"})
    history.commit("Merge commit from fork\n\n* Add a test\n\n* Fix a leak", {"a.py": "2", "test_a.py": ""})
    [listed] = failmap.import_git(history.folder, "HEAD", list_only=True, cases=tmp_path / "cases").listed
    assert listed.subject == "Fix a leak"
