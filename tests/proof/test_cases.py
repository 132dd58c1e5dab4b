"""Which schema a case is written in, and which attempts it shows."""

import pytest

from failmap import check
from failmap.model.records import executed
from failmap.proof.cases import cases_of
from failmap.proof.redaction import public_evidence
from support import write_family

NOTES = "attempts:\n  least-one: Never give fewer than one.\n  nearest: Round to the nearest.\n"
ATTEMPTS = {
    "attempt-nearest.py": "def solve(count, size):\n    return round(count / size)\n",
    "attempt-least-one.py": "def solve(count, size):\n    return max(1, -(-count // size))\n",
}
LINK = "links: [{title: The report, url: 'https://example.org/1'}]\n"


def checked(cases, **options):
    write_family(cases, **options)
    return check(cases=cases, cache=cases.parent / "cache")


def test_a_case_shows_the_further_attempts_that_fail_in_it_in_the_order_of_their_notes(cases):
    first, second = cases_of(checked(cases, extra=NOTES, files=ATTEMPTS).families[0])
    assert list(executed(first.record)) == ["failure", "attempt", "attempt-least-one", "attempt-nearest", "repair"]
    assert [(each["name"], each["note"]) for each in second.record["further_attempts"]] == [
        ("nearest", "Round to the nearest.")
    ]
    assert first.record["schema"] == 2 and "attempt-least-one.py" in first.files.keys() - second.files.keys()


@pytest.mark.parametrize(
    ("body", "message"),
    [("-(-count // size)", "passes every check in every variant"), ("int(count / size)", "give the same result")],
)
def test_a_further_attempt_must_fail_somewhere_and_in_a_way_of_its_own(cases, body, message):
    [problem] = checked(cases, files={"attempt-x.py": f"def solve(count, size):\n    return {body}\n"}).problems
    assert problem.path.endswith("attempt-x.py") and message in problem.message


def test_what_is_in_no_public_record_leaves_its_schema_and_digest_alone(cases):
    def public(extra):
        [evidence] = checked(cases, extra=extra).families
        return cases_of(public_evidence(evidence))[0].record

    assert public(LINK)["schema"] == 2
    assert public("keywords: [ceiling division]\n")["digest"] == public("")["digest"]
    assert public(f"access: held-repair\n{LINK}")["digest"] == public("access: held-repair\n")["digest"]
