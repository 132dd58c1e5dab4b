"""Reading the formats that test runners write: JUnit XML, TAP and Jest's JSON. None is trusted."""

import itertools
import json
import re
import textwrap
from dataclasses import dataclass, field, replace
from typing import Any
from xml.etree import ElementTree

from failmap.ecosystems.assertions import side_of
from failmap.ecosystems.reports import Status
from failmap.sandbox.jobs import TREE
from failmap.sandbox.results import NoResult

MOST_TESTS = 10_000

_HINT = "The command must write JUnit XML to $FAILMAP_REPORT, or TAP with its plan to its output."
# XML allows no control characters, but runners write them, as in a message with colours.
_CONTROL = re.compile(rb"[\x01-\x08\x0b\x0c\x0e-\x1f]|&#(?:x0*(?i:[0-8bcef]|1[\da-f])|0*(?:[0-8]|1[124-9]|2\d|3[01]));")
_NOT_RUN = ("notrun", "disabled", "skipped", "suppressed")
# How runners say that a test could not be loaded or set up: pytest, Node, Mocha, and JUnit 4 and 5 in turn.
_SET_UP = re.compile(
    r'\A(failed on setup|collection failure|hookFailed|cancelledByParent)|"before (all|each)" hook'
    r"|::(initializationError|classMethod)$|RunBefores\.invokeMethod|\.(setUp|invokeBefore(All|Each)Methods?)\(\w+\.",
    re.MULTILINE,
)
_TAP_RESULT = re.compile(r"(not )?ok(?: +(\d{1,9}))?(?: +(.*))?")
_TAP_DIRECTIVE = re.compile(r"(?:^|\s)#\s*(?:skip|todo)", re.IGNORECASE)
_TAP_FIELD = re.compile(r"^[# \t]*(got|found|actual|expected|wanted|message|error): *(.+)$", re.MULTILINE)
# A key of YAML, with a value on its own line or on the deeper lines that follow.
_YAML_FIELD = re.compile(r"^( +)(\w+|'.*?'): +(?:[|>]\d?[-+]?((?:\n\1 .*)+)|(\S.*))", re.MULTILINE)
_TAPE_SUMMARY = re.compile(r"^1\.\.\d+\n# tests \d+\n# pass  \d+$", re.MULTILINE)
_AVA_ERROR = re.compile(r"^(\w*Error)\b.*\{$(?:\n .*)*?\n  message: ['`](.*?)(?:',|`,|␊)$", re.MULTILINE)
_TAP_KEYS = {"got": "left", "found": "left", "actual": "left", "expected": "right", "wanted": "right"}


@dataclass(frozen=True)
class Entry:
    """One test, in the runner's own words."""

    name: str
    status: Status
    message: str = ""
    details: str = ""  # such as a stack trace
    kind: str | None = None  # of the exception
    properties: dict[str, str] = field(default_factory=dict)  # `left` and `right`, where the runner gives them apart


@dataclass
class _Point:
    """One result in TAP."""

    name: str
    status: Status
    number: int
    subtests: list[str]  # their lines, without the indentation that marks them
    diagnostics: list[str] = field(default_factory=list)


def read_junit(content: bytes) -> list[Entry]:
    """Raises NoResult unless it is a whole report."""
    if b"<!ENTITY" in content.replace(b"\0", b""):  # in UTF-16 too
        raise NoResult("wrote a report that declares entities", hint=_HINT)
    try:
        root = ElementTree.fromstring(content if b"\0" in content[:4] else _CONTROL.sub(b"&#xFFFD;", content))
        if root.tag not in ("testsuites", "testsuite"):
            raise ValueError(f"it starts with <{root.tag[:40]}>")
    except (SyntaxError, ValueError, LookupError) as error:
        raise NoResult(f"wrote a report that is not JUnit XML ({error})", hint=_HINT) from None
    return _within_limit(list(map(_junit_entry, root.iter("testcase"))))


def read_jest(content: bytes) -> list[Entry]:
    """Read what `jest --json` writes. Raises NoResult unless it is a whole report."""
    try:
        return _within_limit([entry for file in json.loads(content)["testResults"] for entry in _jest_entries(file)])
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise NoResult(f"wrote a report that is not Jest's ({error})") from None


def read_tap(output: str) -> list[Entry] | None:
    """None if the output has no TAP. Raises NoResult if it ends early, since it cannot say which test ended it."""
    is_tape = bool(_TAPE_SUMMARY.search(output))
    points, planned, headings = _tap_points(re.split(r"\r?\n", output), is_tape)
    if planned is None and not points:
        return None
    if planned != len(points):
        due = "gave no plan" if planned is None else f"planned {planned}"
        hint = "A crash is evidence only if the report says which test it ended. Give each test a process of its own."
        raise NoResult(f"reported {len(points)} of its tests, and {due}", hint=hint)
    if absent := set(range(1, planned + 1)) - {point.number for point in points}:
        raise NoResult(f"planned {planned} tests, and reported none with the number {min(absent)}", hint=_HINT)
    entries = [_tap_entry(point.name, point.status, _diagnostics(point)) for point in points]
    if is_tape:
        spans = itertools.pairwise([*headings, (len(entries), "")])
        entries = [_tape_test(name, entries[start:end]) for (start, name), (end, _) in spans if start < end]
    return _within_limit(entries)


def _junit_entry(case: ElementTree.Element) -> Entry:
    name = "::".join(dict.fromkeys(filter(None, (case.get("classname"), case.get("name")))))
    properties = {each.get("name", ""): each.get("value", "") for each in case.iterfind("properties/property")}
    result = next((each for each in case if each.tag in ("failure", "error")), None)
    if case.find("skipped[@type='todo']") is not None:  # Node reports its failure too
        return Entry(name, "skipped")
    if result is None:
        skipped = case.find("skipped") is not None or case.get("status") in _NOT_RUN or case.get("result") in _NOT_RUN
        return Entry(name, "skipped" if skipped else "passed")
    message, details = result.get("message"), result.text or ""
    # Our own reporters for JavaScript tell a timeout, and a test that could not start, by a property.
    in_set_up = "not started" in properties or any(
        map(_SET_UP.search, (name, result.get("type", ""), message or "", details))
    )
    status: Status = "timeout" if "timeout" in properties else "error" if in_set_up else "failed"
    # Mocha gives neither a message nor a type, only a text that ends with the stack.
    stack = re.search(r"^(\w*Error)\b.*: ", details, re.MULTILINE) if not message else None
    kind = result.get("type") or (stack and stack[1])
    return Entry(name, status, message or details.strip(), details, kind, properties)


def _jest_entries(file: dict[str, Any]) -> list[Entry]:
    entries, path = [], file["name"].split(f"/scratch/{TREE}/", 1)[-1]
    for test in file.get("assertionResults", ()):
        name = "::".join([path, *test.get("ancestorTitles", ()), test["title"]])
        if test["status"] == "failed":
            entries.append(_jest_failure(name, "failed", next(iter(test.get("failureMessages") or ()), "")))
        else:
            entries.append(Entry(name, "passed" if test["status"] == "passed" else "skipped"))
    if file["status"] == "failed" and all(entry.status != "failed" for entry in entries):
        said = textwrap.dedent(file["message"].split("Test suite failed to run")[-1]).strip()
        entries.append(_jest_failure(path, "error", said))
    return entries


def _jest_failure(name: str, status: Status, text: str) -> Entry:
    text = re.sub(r"\x1b\[[\d;]*m", "", text)
    message = re.split(r"\n +at ", text)[0]
    if re.search(r"Exceeded timeout of .* for a test|Async callback was not invoked within", message):
        return Entry(name, "timeout")
    kind = re.match(r"(\w*Error)\b", message)
    is_assertion = re.match(r"(Error: )?(expect|assert)\b", message)
    return Entry(name, status, message.removeprefix("Error: "), text, kind[1] if kind and not is_assertion else None)


def _tap_points(lines: list[str], is_tape: bool = False) -> tuple[list[_Point], int | None, list[tuple[int, str]]]:
    """Read one level of TAP: its results, its plan, and tape's headings, each with the count of results before it."""
    points: list[_Point] = []
    planned, headings, yaml_end = None, [(0, "")], ""
    indented: list[str] = []  # since the last result: either its diagnostics, or the subtests of the next
    for text in lines:
        if result := _TAP_RESULT.fullmatch(text):
            subtests = [line[4:] for line in indented if line.startswith("    ")]
            if points and not any(map(_TAP_RESULT.fullmatch, subtests)):
                points[-1].diagnostics += indented
            points.append(_tap_point(result, len(points) + 1, subtests))
            indented, yaml_end = [], ""
        elif yaml_end and (not text or text.startswith(" ")):
            points[-1].diagnostics.append(text)
            yaml_end = "" if text.rstrip() == yaml_end else yaml_end
        elif points and text.strip() == "---" and not indented:
            yaml_end = text.rstrip().replace("---", "...")
        elif bail := re.match(r"(?:    )*bail out!(.*)", text, re.IGNORECASE):
            raise NoResult(f"gave up on its tests: {bail[1].strip()[:200]}", hint=_HINT)
        elif plan := re.match(r"1\.\.(\d{1,9})\b", text):
            planned = int(plan[1])
        elif is_tape and text.startswith("# "):
            headings.append((len(points), text[2:].strip()))
        elif text.startswith((" ", "#")) and not text.startswith("# Subtest"):
            indented.append(text)
    if points:
        points[-1].diagnostics += indented
    return points, planned, headings


def _tap_point(result: re.Match[str], position: int, subtests: list[str]) -> _Point:
    description, *directive = _TAP_DIRECTIVE.split(result[3] or "", 1)
    name = re.sub(r"\\([\\#])", r"\1", re.sub(r"\s# time=\S+$", "", description)).removeprefix("-").strip()
    status: Status = "skipped" if directive else "failed" if result[1] else "passed"
    return _Point(name or f"test {position}", status, int(result[2] or position), subtests)


def _diagnostics(point: _Point) -> str:
    """Give what was said of a failure. The first subtest that fails speaks for the test that holds it."""
    while failed := [each for each in _tap_points(point.subtests)[0] if each.status == "failed"]:
        point = failed[0]
    return "\n".join(point.diagnostics)


def _tap_entry(name: str, status: Status, diagnostics: str) -> Entry:
    if status != "failed":
        return Entry(name, status)
    given = _yaml_fields(diagnostics)
    if given.get("name") == "AssertionError" and re.search(r"^    (details|values):$", diagnostics, re.MULTILINE):
        return _ava_entry(name, given, diagnostics)
    fields = {
        _TAP_KEYS.get(key, "message"): given.get(key, value.strip())
        for key, value in reversed(_TAP_FIELD.findall(diagnostics))
    }
    comments = (
        line.lstrip("# ") for line in diagnostics.split("\n") if line.startswith("#") and not _TAP_FIELD.match(line)
    )
    return Entry(name, status, fields.pop("message", None) or next(comments, ""), diagnostics, properties=fields)


def _yaml_fields(diagnostics: str) -> dict[str, str]:
    """The first value of each key, at any depth. tape writes JavaScript there, which a YAML parser would refuse."""
    found = reversed(_YAML_FIELD.findall(diagnostics))
    return {key.strip("'"): textwrap.dedent(block).strip("\n") or line.strip() for _, key, block, line in found}


def _ava_entry(name: str, given: dict[str, str], diagnostics: str) -> Entry:
    """AVA labels what it shows in words: a diff of the two sides, one value, or what the test threw."""
    label = next((key for key in given if key.endswith(":")), "")
    shown, assertion = given.get(label, ""), given.get("assertion")
    if not assertion and (error := _AVA_ERROR.search(shown)):
        return Entry(name, "failed", error[2].replace("\\'", "'"), diagnostics, kind=error[1])
    sides = {}
    if label.startswith("Difference"):
        sides = {"left": side_of(shown, without="+"), "right": side_of(shown, without="-")}
    said = f"{assertion} failed" if sides else " ".join([label, *shown.split()])
    return Entry(name, "failed", given.get("message", "").strip("'") or said, diagnostics, properties=sides)


def _tape_test(name: str, assertions: list[Entry]) -> Entry:
    """One test, from the results that tape gives for each of its assertions. The first that fails speaks for it."""
    first = min(assertions, key=lambda entry: ("failed", "passed", "skipped").index(entry.status))
    if first.status != "failed":
        return Entry(name or first.name, first.status)
    operator = _yaml_fields(first.details).get("operator")
    sides = first.properties if operator in ("equal", "deepEqual", "looseEqual", "deepLooseEqual") else {}
    thrown = re.match(r"\w*Error\b", first.name) if operator == "error" else None
    return replace(first, name=name or first.name, message=first.name, kind=thrown and thrown[0], properties=sides)


def _within_limit(entries: list[Entry]) -> list[Entry]:
    if len(entries) > MOST_TESTS:
        raise NoResult(f"reported more than {MOST_TESTS:,} tests", hint="Have the command run only those that matter.")
    return entries
