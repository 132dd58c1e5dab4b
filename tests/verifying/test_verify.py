import shutil
import zipfile
from functools import partial

import pytest

from failmap.model.problems import FailmapError
from failmap.model.records import sha256
from failmap.sandbox import runners
from failmap.sandbox.local import LocalRunner
from failmap.verifying.verify import verify
from hosts import serving, without_pauses
from support import ROOT, failmap, needs_confinement, write_family, write_files
from verifying.altering import forge, messages, replace_in, run


@pytest.fixture
def forged(built, tmp_path):
    """The verification of one record, once it is changed and given a matching digest."""

    def verify_forged(change, case_id="FA-101"):
        shutil.copy(built / "cases" / case_id / "case.json", tmp_path)
        return run(forge(tmp_path / "case.json", change))

    return verify_forged


def test_everything_published_verifies(built):
    whole = run(built)
    assert (messages(whole), whole.cases, whole.programs, whole.held, whole.pages) == ("", 10, 30, 2, 10)
    assert whole.dataset_rows == sum(len(path.read_bytes().splitlines()) for path in built.glob("dataset/*/*.jsonl"))
    assert [notice for notice in whole.notices if notice != runners.UNCONFINED] == []


def test_one_case_verifies_in_each_of_its_shapes(built, tmp_path):
    zipfile.ZipFile(built / "cases/FA-111/FA-111.zip").extractall(tmp_path)
    page = built / "cases/FA-101/index.html"
    for target in (page, page.parent, built / "cases/FA-201/FA-201.zip", tmp_path / "FA-111", tmp_path):
        result = run(target)
        assert (messages(result), result.cases) == ("", 1)


def test_a_site_verifies_by_its_url_on_a_troubled_host(site, monkeypatch):
    without_pauses(monkeypatch)
    with serving(site) as host:
        host.troubles = {"api/index.json": [429], "cases/FA-101/FA-101.zip": ["cut"], "index.html": [503, "drop"]}
        host.troubles["cases/FA-112/index.html"] = [403]
        (site / "cases/FA-102/case.json").unlink()
        assert [problem.message for problem in run(host.url).problems] == [
            "FA-112: access to this is forbidden: the host answers 403 Forbidden",
            "FA-102: the record is missing",
        ]
        host.missing = 403
        for tail in ("/cases/FA-101/index.html#try", "/cases/FA-101/FA-101.zip"):
            result = run(host.url + tail)
            assert (messages(result), result.cases) == ("", 1)
        host.missing, host.troubles = 404, {"api/index.json": [403] * 2, "cases/FA-101/FA-101.zip": ["cut"] * 10}
        with pytest.raises(FailmapError, match="forbidden"):
            run(host.url)
        with pytest.raises(FailmapError, match="broke off 5 times\n.*says nothing about the site's content"):
            run(host.url + "/cases/FA-101/")


def rewrite(version, old, new):
    version.update({key: version[key].replace(old, new) for key in ("source", "function")})
    version["sha256"] = sha256(version["source"])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda r, f: f["observations"][0].update(actual=7), '"remainder": actual is 1, but the record says 7'),
        (lambda r, f: f["observations"][0].update(actual=True), "actual is 1, but the record says True"),
        (lambda r, f: f["observations"][0].update(args=[12, 10]), "args is [11, 10], but the record says [12, 10]"),
        (lambda r, f: f["observations"][0].pop("args"), "has observations that lack their arguments"),
        (lambda r, f: f["observations"].pop(), "makes 4 observations, but the record has 3"),
        (lambda r, f: f.update(exit_code=3), "exits with 1, but the record says 3"),
        (lambda r, f: f.update(sha256="0" * 64), "but its source gives"),
        (lambda r, f: f.update(function="def solve(): ...\n"), "not made of the record's function"),
        (lambda r, f: r.update(tolerance=9.0), "function, entry and tolerance"),
        (lambda r, f: rewrite(f, "count // size", "count // size - 1"), "actual is 0, but the record says 1"),
        (lambda r, f: rewrite(f, "seconds=2.0))", "seconds=inf))"), "is not within the limit of 60 s"),
        (lambda r, f: f.update(source=None), "has no checks in its source"),
        (lambda r, f: r["implementations"].update(repair=f), "the story does not hold: the repair fails"),
        (lambda r, f: rewrite(r["further_attempts"][0], "+ 2", "+ 3"), "the attempt-two differs on"),
        (lambda r, f: r["further_attempts"].append(r["further_attempts"][0]), "two further attempts have one name"),
        (lambda r, f: r.update(command="true"), '"command", which the function form does not use'),
        (lambda r, f: r.pop("contract"), "missing required field `contract`"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_forgery_is_named_under_a_recomputed_digest(forged, change, message):
    assert message in messages(forged(change))


def test_a_standalone_record_cannot_excuse_a_forgery(forged):
    def change(record, failure):
        record["tolerance"], failure["function"], failure["observations"][0]["actual"] = 1e9, "import json", 999.0

    text = messages(forged(change, "FA-201"))
    assert "the record says 999.0" in text and "function is not the part" in text


def test_what_a_record_says_of_checks_run_alone_is_checked(forged):
    altered = forged(lambda r, f: r["recorded"]["alone"][0].update(actual=9), "FA-111")
    assert '"exact fit" alone: actual is 2, but the record says 9' in messages(altered)
    claim = {"version": "repair", "check": "remainder", "actual": 1, "passed": False}
    for case_id, message in (("FA-101", "alone, but it does not"), ("FA-111", "shows no such version")):
        assert message in messages(forged(lambda r, f: r["recorded"].update(alone=[claim]), case_id))
    silent = forged(lambda r, f: r["recorded"].pop("alone"), "FA-111")  # as the first release's records are
    assert silent.problems == [] and "does not say that earlier checks change" in silent.notices[0]


def test_a_changed_word_breaks_the_digest_the_bundle_and_the_page(site):
    replace_in(site / "cases/FA-101/case.json", "Floor division", "Flawed division")
    done = failmap("verify", "cases/FA-101", "--unconfined", cwd=site)
    assert done.returncode == 1
    assert all(words in done.stderr for words in ("FA-101: the digest is", "case.json differs", "root cause"))


def test_a_changed_bundle_is_named(built, tmp_path):
    zipfile.ZipFile(built / "cases/FA-101/FA-101.zip").extractall(tmp_path)
    write_files(tmp_path / "FA-101", {"repair.py": "print()", "json.py": "", "README.md": "Run this instead."})
    text = messages(run(tmp_path / "FA-101"))
    assert "repair.py differs" in text and "holds json.py" in text and "SHA256SUMS does not match repair.py" in text
    assert "README.md is not the one that the record gives" in text


def test_a_retired_case_says_what_became_of_it(built):
    for target in ("cases/FA-901", "cases/FA-901/FA-901.zip"):
        assert "FA-901 is retired (It was a duplicate.)" in messages(run(built / target))


def test_tolerance_is_honoured_and_another_version_is_mentioned(forged):
    def nudge(amount):
        def change(record, failure):
            failure["observations"][0]["actual"] = 1.1 + amount
            record["recorded"]["python"] = "3.99.0"

        return forged(change, "FA-121")

    close = nudge(1e-6)
    assert close.problems == []
    assert "Python 3.99.0; this is another version" in close.notices[0] and "within its tolerance" in close.notices[1]
    assert nudge(0.01).problems


@needs_confinement
def test_a_published_program_runs_confined(forged, tmp_path):
    result = forged(lambda r, f: rewrite(f, "count // size", f"open({str(tmp_path / 'out')!r}, 'w')"))
    assert "raises PermissionError" in messages(result) and not (tmp_path / "out").exists()


def test_without_confinement_verify_refuses_and_build_says_so(built, monkeypatch, cases, rebuild):
    monkeypatch.undo()
    monkeypatch.setattr(runners, "LocalRunner", partial(LocalRunner, confine=False))
    with pytest.raises(FailmapError, match="--unconfined"):
        verify(built)
    result = verify(built / "cases/FA-101", unconfined=True)
    assert result.problems == [] and result.notices == [runners.UNCONFINED]
    write_family(cases)
    assert rebuild().notices.count(runners.UNCONFINED) == 1


@pytest.mark.parametrize(("name", "programs"), [("schema-1", 3), ("schema-2-attempts", 4), ("schema-2-project", 3)])
def test_a_stored_bundle_still_verifies(name, programs):
    """Readers keep such bundles for years, so never make these again to pass this test."""
    result = run(ROOT / f"tests/verifying/{name}.zip")
    assert (result.problems, result.programs) == ([], programs)
