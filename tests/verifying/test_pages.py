import json
import re
import zipfile

import pytest

from failmap.verifying.pages import page_faults
from verifying.altering import messages, replace_in, run


def record_of(site, case_id):
    return json.loads((site / f"cases/{case_id}/case.json").read_bytes())


def plain_page(record, checks="", code=""):
    """A page of another theme, which shares no markup with ours."""
    prose = [record[key] or "" for key in ("title", "symptom", "contract", "root_cause", "attempt_note", "repair_note")]
    hashes = [record["digest"], *(version["sha256"] for version in record["implementations"].values() if version)]
    return f"<div>{' '.join(prose + hashes)}</div><pre>{code}</pre>{checks}"


def with_checks(record, outcomes):
    """A record with no changed lines, whose failure and repair give these outcomes, by the check's name."""
    versions = {
        name: {
            "source": "",
            "sha256": name,
            "observations": [{"check": c, "passed": o[n]} for c, o in outcomes.items()],
        }
        for n, name in enumerate(("failure", "repair"))
    }
    return record | {"implementations": versions | {"attempt": None}}


def faults(record, page):
    return "\n".join(page_faults(record, page.encode()))


@pytest.mark.parametrize(
    ("case_id", "pattern", "replacement", "words"),
    [
        ("FA-101", "Floor division discards", "Floor division keeps", "the root cause"),
        ("FA-101", "Add two", "Add three", "the note on the attempt-two"),
        ("FA-101", "(<h1[^>]*>)The last", r"\1The first", "the title"),
        ("FA-101", "(Floor division discards)", r"<!-- \1 -->", "the root cause"),
        ("FA-101", "(Floor division discards)", r"<script>\1</script>", "the root cause"),
        ("FA-101", "Failed", "Passed", "other outcomes of"),
        ("FA-101", "(?s)Failed(.*)", r"Passed\1", "other outcomes of"),
        ("FA-101", "(?s)<table.*?</table>", "", "does not show the outcomes"),
        ("FA-101", "//", "%", "a line that the repair removes: 'return count // size'"),
        ("FA-101", "[0-9a-f]{64}", "0" * 64, "the attempt's SHA-256"),
        ("FA-301", "move_to_end", "move_to_start", "a line that the repair adds"),
        ("FA-301", "Failed", "Passed", "other outcomes of"),
    ],
)
def test_what_a_page_no_longer_shows_is_named(built, case_id, pattern, replacement, words):
    record, page = record_of(built, case_id), (built / f"cases/{case_id}/index.html").read_text("utf-8")
    assert faults(record, page) == faults(record, page.replace("\n", "\r\n")) == ""
    assert words in faults(record, re.sub(pattern, replacement, page))


@pytest.mark.parametrize(
    "checks",
    [
        "<tr><td><code>a failed login</code><td>FAIL <code>Failed: DID NOT RAISE</code><td>PASS<tr><td>zero",
        "<p>a failed login: failed<p>zero: passed<h2>The repair</h2><p>a failed login: passed<p>zero: passed",
    ],
)
def test_any_layout_of_the_outcomes_will_do(built, checks):
    record = with_checks(record_of(built, "FA-121"), {"a failed login": (False, True), "zero": (True, True)})
    assert faults(record, plain_page(record, checks)) == ""
    assert "a failed login" in faults(record, plain_page(record, re.sub("PASS|passed", "failed", checks)))
    assert 'does not name "zero"' in faults(record, plain_page(record, checks.replace("zero", "zeroes")))


def test_a_page_may_stop_at_the_limits_and_no_sooner(built):
    passing = [f"{number:01000}" for number in range(17)]
    outcomes = {f"test_{number}": (False, True) for number in range(30)} | dict.fromkeys(passing, (True, True))
    record = with_checks(record_of(built, "FA-121"), outcomes)
    lines = [f"{number:03}" + "x" * 400 for number in range(130)]
    record["implementations"]["repair"]["diff"] = "".join(f"+{line}\n" for line in lines)

    def left_out(rows=20, names=16, count=120, length=299):
        entries = [f"test_{29 - number} Failed Passed" for number in range(rows)] + passing[:names]
        return faults(record, plain_page(record, "<li>".join(entries), "…".join(s[:length] for s in lines[:count])))

    assert left_out() == ""
    assert left_out(rows=19) and left_out(names=15) and left_out(count=119) and left_out(length=298)


def test_records_only_leaves_the_pages_unread(site):
    page = site / "cases/FA-101/index.html"
    page.write_text("<p>Nothing.</p><![ bad")
    assert "FA-101: the page does not show the digest" in messages(run(page))
    page.unlink()
    result = run(site, records_only=True)
    assert (result.problems, result.pages) == ([], 0)


def test_edits_around_the_site_are_each_found(site):
    replace_in(site / "api/topics/paging.json", "Whole programs", "Half programs")
    replace_in(site / "cases/FA-102/index.html", "Floor division", "Long division")
    (site / "cases/FA-301/case.json").unlink()
    zipfile.ZipFile(site / "cases/FA-101/FA-101.zip").extractall(site / "cases/copy")
    (site / "cases/copy/FA-101").rename(site / "cases/FA-555")
    (site / "cases/FA-901/case.json").unlink()
    text = messages(run(site))
    for words in (
        "FA-901 is listed as retired, but has no notice",
        "FA-201: the topic's index lists another title",
        "FA-102: the page does not show the root cause",
        "FA-301: the record is missing",
        "no index lists this case",
        "the record is published as FA-555",
    ):
        assert words in text
