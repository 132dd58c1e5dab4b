import random

import pytest

from failmap.ecosystems.runner_reports import read_junit, read_tap
from failmap.sandbox.results import NoResult

JUNIT = b"""<?xml version="1.0" encoding="UTF-8"?>
<testsuites><testsuite name="outer"><testsuite name="inner">
<testcase classname="Box" name="holds"/>
<testcase classname="Box" name="opens"><failure type="AssertionError" message="no lid">Box.java:3</failure></testcase>
<testcase name="shuts"><error>it broke</error></testcase>
<testcase name="later"><skipped/></testcase>
</testsuite></testsuite></testsuites>"""

TAP = """TAP version 13
okay, starting
ok 1 - holds
not ok 2 - opens
  ---
  message: no lid
  actual: 1
  expected: 2
  ...
not ok 3 # TODO soon
    ok 1 - a subtest
ok 4 - later # SKIP
1..4
"""

TAPE = """TAP version 13
# lists
ok 1 should be strictly equal
not ok 2 should be deeply equivalent
  ---
    operator: deepEqual
    expected: |-
      { a: [ 1, 3 ] }
    actual: |-
      { a: [ 1, 2 ] }
  ...
# only holds others
# refuses #12
not ok 3 should throw
  ---
    operator: throws
    expected: undefined
    actual:   undefined
  ...
# plain
ok 4 should be strictly equal

1..4
# tests 4
# pass  2
# fail  2
"""

AVA = """TAP version 13
not ok 1 - lists
  ---
    name: AssertionError
    assertion: t.deepEqual()
    details:
      'Difference (- actual, + expected):': |2-
          [
        -   2,
        +   3,
          ]
    message: ''
  ...
not ok 2 - refuses
  ---
    name: AssertionError
    assertion: t.throws()
    details:
      'Function returned:': '1'
    message: ''
  ...
not ok 3 - throws
  ---
    name: AssertionError
    details:
      'Error thrown in test:': |-
        TypeError {
          message: 'No \\'x\\'',
        }
    message: Error thrown in test
  ...

1..3
# tests 3
# pass 0
# fail 3
"""


def test_junit_with_nested_suites():
    assert [(entry.name, entry.status, entry.message) for entry in read_junit(JUNIT)] == [
        ("Box::holds", "passed", ""),
        ("Box::opens", "failed", "no lid"),
        ("shuts", "failed", "it broke"),
        ("later", "skipped", ""),
    ]


def test_tap_with_diagnostics_and_directives():
    entries = read_tap(TAP)
    assert [(entry.name, entry.status) for entry in entries] == [
        ("holds", "passed"),
        ("opens", "failed"),
        ("test 3", "skipped"),
        ("later", "skipped"),
    ]
    assert (entries[1].message, entries[1].properties) == ("no lid", {"left": "1", "right": "2"})
    assert read_tap("compiling\n") is None


def test_tape_s_assertions_are_gathered_into_its_tests():
    assert [(entry.name, entry.status, entry.message, entry.properties) for entry in read_tap(TAPE)] == [
        ("lists", "failed", "should be deeply equivalent", {"left": "{ a: [ 1, 2 ] }", "right": "{ a: [ 1, 3 ] }"}),
        ("refuses #12", "failed", "should throw", {}),
        ("plain", "passed", "", {}),
    ]


def test_ava_s_diffs_values_and_exceptions():
    assert [(entry.kind, entry.message, entry.properties) for entry in read_tap(AVA)] == [
        (None, "t.deepEqual() failed", {"left": "[\n  2,\n]", "right": "[\n  3,\n]"}),
        (None, "Function returned: '1'", {}),
        ("TypeError", "No 'x'", {}),
    ]


def test_junit_s_tests_that_did_not_run_or_could_not_be_set_up():
    report = b"""<testsuites><testcase name="off" status="notrun"/>
    <testcase name="fixture"><error message='failed on setup with "KeyError"'/></testcase>
    <testcase name="red"><failure message="&#x1B;[31m"/></testcase></testsuites>"""
    assert [entry.status for entry in read_junit(report)] == ["skipped", "error", "failed"]


def test_only_a_hash_after_a_space_starts_a_directive():
    entries = read_tap("1..3\nnot ok - Range#skip\nnot ok - a \\# todo \\\\\nok - b #skipped\n")
    assert [(entry.name, entry.status) for entry in entries] == [
        ("Range#skip", "failed"),
        ("a # todo \\", "failed"),
        ("b", "skipped"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        TAP.replace("1..4", ""),
        TAP.replace("1..4", "1..5"),
        TAP.replace("ok 4", "ok 5"),
        TAP.replace("ok 4", "ok 1"),
        TAP + "Bail out! no disk\n",
        TAP + "bail out!\n",
    ],
)
def test_tap_that_is_not_whole_proves_nothing(text):
    with pytest.raises(NoResult):
        read_tap(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("before", ["", "<!-- <testsuite> -->"])
def test_a_report_may_declare_no_entity(encoding, before):
    report = f'{before}<!DOCTYPE r [<!ENTITY name "x">]><testsuite><testcase name="&name;"/></testsuite>'
    with pytest.raises(NoResult, match="entities"):
        read_junit(report.encode(encoding))


def test_a_damaged_report_is_read_or_refused():
    rng, refused = random.Random(0), 0
    for _ in range(300):
        for read, whole in ((read_junit, JUNIT), (read_tap, TAP)):
            start, end = sorted(rng.sample(range(len(whole)), 2))
            try:
                read(whole[:start] + whole[end:])
            except NoResult:
                refused += 1
    assert 200 < refused < 600
