"""Tests that run every family of our archive. They take minutes, so `make audit` runs them, with its own cache."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from failmap.archive.archive import open_archive
from failmap.auditing.audit import audit
from failmap.forms.loading import load_family
from failmap.grading.grade import grade
from failmap.proof.check import check
from support import CONFINED, ROOT

ARCHIVE = open_archive(ROOT / "cases")
CACHE = ROOT / ".failmap"
PROJECTS = [folder.name for folder in ARCHIVE.folders if Path(folder.path, "failure").is_dir()]

# What `check` imports that each version of Python needs its own copy of.
COMPILED = ["msgspec", "pyyaml", "rapidfuzz", "tree-sitter"]
DIGESTS = """\
import json, sys
from failmap import check
from failmap.proof.cases import cases_of
report = check(cases=sys.argv[1], cache=sys.argv[2])
assert not report.problems, report.problems
records = [case.record for evidence in report.families for case in cases_of(evidence)]
print(json.dumps({record["id"]: record["tolerance"] or record["digest"] for record in records}))
"""


def test_the_audit_is_clean():
    report = audit(cases=ARCHIVE.path, cache=CACHE)
    assert report.problems == []
    functions = [each for each in report.families if each.family not in PROJECTS]
    assert [each.family for each in functions if each.oracle != "agrees" or each.findings] == []
    assert [each.family for each in report.families if any("args" in survivor for survivor in each.survivors)] == []
    projects = [each for each in report.families if each.family in PROJECTS]
    assert [finding for each in projects for finding in each.findings if "muta" not in finding] == []
    for audits in (functions, projects):
        assert sum(each.caught for each in audits) >= 0.95 * sum(each.mutants for each in audits) > 0


def test_every_project_has_eight_tests():
    report = check(PROJECTS, cases=ARCHIVE.path, cache=CACHE)
    counts = {each.family.name: len(each.variants[0].observations["repair"]) for each in report.families}
    assert counts.keys() == set(PROJECTS) and [name for name, count in counts.items() if count < 8] == []


def another_python():
    name = "python3.11" if sys.version_info >= (3, 13) else "python3.13"
    versions = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"), "versions")
    for path in filter(None, [shutil.which(name), *versions.glob(f"*/bin/{name}")]):
        if subprocess.run([path, "-c", ""], capture_output=True).returncode == 0:
            return path
    pytest.skip(f"{name} is not installed")


def test_digests_are_the_same_on_another_python(tmp_path):
    def digests(python, *path):
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [ROOT / "generator", *path]))}
        return json.loads(subprocess.check_output([python, "-c", DIGESTS, ARCHIVE.path, CACHE], env=environment))

    other = another_python()
    pip = [sys.executable, "-m", "pip", "--python", other, "install", "--quiet", "-c", ROOT / "constraints.txt"]
    subprocess.run([*pip, "--target", tmp_path, *COMPILED], check=True)
    ours = digests(sys.executable)
    assert digests(other, tmp_path, sysconfig.get_path("purelib")) == ours and len(ours) >= 750


def test_every_version_grades_as_its_story_says(tmp_path):
    verdicts = {"repair": "pass", "failure": "unchanged", "attempt": "known-wrong-fix"}
    samples, due = [], []
    for folder in ARCHIVE.folders:
        family = load_family(folder, ARCHIVE.settings)
        for version in family.versions if family.form == "function" else ():
            # As a model would put it, and unlike the family's own file, so that it really runs.
            reply = f"Try this.\n\n```python\n{version.text}\n# Example\nprint({family.entry}())\n```\n"
            reply = reply.replace("```python\n", "```python\nMINE = 1\n", "__future__" not in reply)
            samples += [{"task_id": variant.id, "solution": reply} for variant in family.variants]
            due += [(family.name, verdicts[version.role])] * len(family.variants)
    (tmp_path / "samples").write_text(json.dumps(samples))
    grade(tmp_path / "samples", out=tmp_path / "results", cases=ARCHIVE.path, cache=CACHE, unconfined=not CONFINED)
    results = map(json.loads, (tmp_path / "results").read_bytes().splitlines())
    assert (
        due and [one for one, pair in zip(results, due, strict=True) if (one["family"], one["verdict"]) != pair] == []
    )
