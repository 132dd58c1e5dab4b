import os
import subprocess
import sys
import zipfile

import pytest

from failmap.model.problems import FailmapError, Problem
from failmap.model.records import sha256
from failmap.trees import folders as tree
from support import write_files
from verifying.altering import forge, messages, replace_in, run


@pytest.fixture
def bundle(built, tmp_path):
    zipfile.ZipFile(built / "cases/FA-301/FA-301.zip").extractall(tmp_path)
    return tmp_path / "FA-301"


def forged(bundle, change, **options):
    """The verification of a bundle whose record was changed, and its digest and SHA256SUMS with it."""
    before = sha256((bundle / "case.json").read_bytes())
    replace_in(bundle / "SHA256SUMS", before, sha256(forge(bundle / "case.json", change).read_bytes()))
    return run(bundle, **options)


def failing(version):
    return next(row for row in version["observations"] if not row["passed"])


def test_a_bundle_verifies_after_pytest_was_run_in_it(bundle):
    environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=bundle / "trees/repair", env=environment)
    assert done.returncode == 0 and (bundle / "trees/repair/.pytest_cache").is_dir()
    result = run(bundle)
    assert (messages(result), result.programs, result.observations) == ("", 3, 9)


def test_what_a_command_leaves_in_a_tree_is_named_and_is_no_fault(bundle):
    write_files(bundle, {"trees/failure/a.out": b"\x7fELF", "trees/repair/target/classes/A.class": ""})
    (bundle / "trees/repair/lib.so").symlink_to("missing")
    result = run(bundle)
    assert (messages(result), result.programs) == ("", 3)
    assert "trees/failure/a.out, trees/repair/lib.so, trees/repair/target." in result.notices[0]


def test_a_lone_record_says_what_to_give_instead(built):
    result = run(built / "cases/FA-301/case.json")
    assert result.cases == 0 and "Give FA-301.zip instead" in messages(result)


def test_changed_files_are_named(bundle):
    replace_in(bundle / "repair/cache.py", "The value, or None.", "The value.")
    write_files(bundle, {"common/conftest.py": "", "common/.coveragerc": None, "trees/failure/cache.py": "pass"})
    text = messages(run(bundle))
    for words in (
        "cache.py, one of the repair's files, does not have the SHA-256",
        "holds conftest.py among the common files",
        "lacks .coveragerc",
        "trees/failure/cache.py differs",
        "but its files give",
        "the repair's diff is not",
    ):
        assert words in text


def test_other_text_is_a_problem_unless_the_runner_is_another_version(bundle):
    assert "message is" in messages(forged(bundle, lambda r, f: failing(f).update(message="It broke.")))
    lenient = forged(bundle, lambda r, f: r["recorded"]["packages"].update(pytest="1.0"))
    assert lenient.problems == [] and "only the outcomes were compared" in lenient.notices[0]
    assert "(recorded: 1.0)" in lenient.notices[0]
    assert "passed is True, but the record says False" in messages(
        forged(bundle, lambda r, f: f["observations"][0].update(passed=False))
    )


def test_a_strangers_packages_are_installed_only_when_asked(bundle, runner, monkeypatch):
    prepared = []

    def prepare(job):
        prepared.append(job.needs[0].packages)
        raise FailmapError(Problem("the registry is out of reach"))

    monkeypatch.setattr(runner, "prepare", prepare)
    refused = forged(bundle, lambda r, f: r.update(requires=["six==1.17.0"]))
    assert (refused.cases, prepared) == (0, []) and "six==1.17.0 must be installed first" in messages(refused)
    assert "pass --install" in messages(refused)
    assert "FA-301 cannot be run: the registry is out of reach" in messages(run(bundle, install=True))
    assert prepared == [("six==1.17.0",)]


@pytest.mark.parametrize(
    "fields",
    [
        {"requires": ["--no-binary=:all:"]},
        {"requires": ["six @ file:///six.whl"]},
        {"requires": ["./six"]},
        {"tools": ["/bin/sh"]},
        {"tools": ["../sh"]},
        {"path": ["../.."]},
        {"path": ["/"]},
        {"command": "a\0b"},
        {"tests": ["\ud800"]},
        {"language": "c d"},
    ],
    ids=ascii,
)
def test_a_record_may_ask_for_no_more_than_an_archive_may(bundle, runner, monkeypatch, fields):
    monkeypatch.setattr(runner, "prepare", lambda job: pytest.fail("the job reached the runner"))
    result = forged(bundle, lambda r, f: r.update(fields), install=True)
    assert result.cases == 0 and f'its "{next(iter(fields))}" is refused' in messages(result)


def test_a_tree_past_the_limits_is_not_run(bundle, monkeypatch):
    monkeypatch.setattr(tree, "MAX_TREE_FILES", 2)
    result = run(bundle)
    assert result.cases == 0 and "files are refused: the tree is past the limit" in messages(result)


def test_a_records_command_is_shown(bundle):
    shown = []
    line = "echo 1..0"
    result = forged(bundle, lambda r, f: r.update(command=line), on_command=lambda *both: shown.append(both))
    assert (shown, result.commands) == ([("FA-301", line)], [line])
