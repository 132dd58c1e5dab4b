"""An archive in a git repository: what `init` writes there, used by git and bash themselves."""

import os
import subprocess
import sys

import pytest
import yaml

from failmap.archive.archive import open_archive
from failmap.curating.repository import WORKFLOWS, workflow
from failmap.curating.retire import retire
from failmap.curating.start import init
from support import ROOT, write_family, write_files


def git(repository, *arguments):
    settings = ["-c", "core.autocrlf=true", "-c", "user.name=t", "-c", "user.email=t@example.org"]
    return subprocess.run(["git", *settings, *arguments], cwd=repository, capture_output=True, check=True).stdout


def commit(repository):
    git(repository, "add", ".")
    git(repository, "commit", "-m", "Change")


@pytest.fixture
def repository(tmp_path):
    path = tmp_path / "repository"
    init(cases=path / "bugs", repository=path, github=True)
    git(path, "init", "-b", "main")
    return path


def test_git_keeps_a_projects_line_ends_and_ignores_the_cache(repository):
    write_files(
        repository, {"bugs/t/p/common/a/data.txt": b"a\r\n", "bugs/t/p/repair/m.py": b"b\r\n", ".failmap/x": ""}
    )
    git(repository, "add", ".")
    assert git(repository, "show", ":bugs/t/p/common/a/data.txt", ":bugs/t/p/repair/m.py") == b"a\r\nb\r\n"
    assert b".failmap" not in git(repository, "ls-files")


def test_retirements_from_two_branches_merge(repository):
    cases = repository / "bugs"
    write_family(cases, "t/a", 111)
    write_family(cases, "t/b", 121)
    commit(repository)
    for name in ("a", "b"):
        git(repository, "switch", "-c", name, "main")
        retire(f"t/{name}", why="Dull.", cases=cases)
        commit(repository)
    git(repository, "merge", "a", "-m", "Merge")
    assert {retirement.id for retirement in open_archive(cases).retired} == {"FA-111", "FA-112", "FA-121", "FA-122"}


@pytest.mark.skipif(os.name == "nt", reason="the workflow runs on Linux")
def test_the_review_says_what_changed_and_nothing_of_members(tmp_path, repository):
    def run(step):
        done = subprocess.run(["bash", "-ec", step], cwd=repository, env=env, capture_output=True, text=True)
        assert "secret" not in done.stdout + done.stderr
        return done.returncode

    commit(repository)
    write_family(repository / "bugs", "t/added", 111)
    write_family(repository / "bugs", "t/secret", 121, "access: members\n")
    commit(repository)
    review, summary = yaml.safe_load((repository / ".github/workflows/review.yml").read_text()), tmp_path / "summary"
    env = os.environ | review["env"] | {"RUNNER_TEMP": str(tmp_path), "GITHUB_STEP_SUMMARY": str(summary)}
    env["PATH"] = os.path.dirname(sys.executable) + os.pathsep + env["PATH"]
    base, head, diff = (step["run"] for step in review["jobs"]["review"]["steps"] if "name" in step)
    assert [run(base), run(head), run(diff)] == [0, 0, 0]
    write_files(repository, {"bugs/t/secret/repair.py": "def ("})
    assert run(head) == 1
    text = summary.read_text()
    assert "FA-111" in text and "does not build" in text
    assert not any(word in text for word in ("secret", "FA-121", "FA-101"))


@pytest.mark.parametrize("name", WORKFLOWS)
def test_our_repository_uses_the_workflows_that_init_offers(name):
    def substance(text):
        return [line for line in text.splitlines() if "pip install" not in line and not line.lstrip().startswith("#")]

    assert substance((ROOT / ".github/workflows" / name).read_text("utf-8")) == substance(workflow(name))
