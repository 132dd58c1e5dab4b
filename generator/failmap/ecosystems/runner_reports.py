"""Reading the two formats that test runners write: JUnit XML and TAP. Neither is trusted."""

import itertools
import re
import textwrap
from dataclasses import dataclass, field, replace

import junitparser
from tap.parser import Parser

from failmap.ecosystems.assertions import side_of
from failmap.ecosystems.reports import Status
from failmap.sandbox.results import NoResult

MOST_TESTS = 10_000

_HINT = "The command must write JUnit XML to $FAILMAP_REPORT, or TAP with its plan to its output."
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


def read_junit(content: bytes) -> list[Entry]:
    """Raises NoResult unless it is a whole report."""
    if b"<!ENTITY" in content.replace(b"\0", b""):  # in UTF-16 too
        raise NoResult("wrote a report that declares entities", hint=_HINT)
    try:
        cases = [case for suite in junitparser.JUnitXml.fromstring(content) for case in suite]
        return _within_limit(list(map(_junit_entry, cases)))
    except (SyntaxError, ValueError, LookupError, RecursionError, junitparser.JUnitXmlError) as error:
        raise NoResult(f"wrote a report that is not JUnit XML ({error})", hint=_HINT) from None


def read_tap(output: str) -> list[Entry] | None:
    """None if the output has no TAP. Raises NoResult if it ends early, since it cannot say which test ended it."""
    parser, planned = Parser(), None
    results: list[tuple[str, Status, list[str]]] = []
    headings = [(0, "")]  # each comment, with the number of results before it
    is_tape = _TAPE_SUMMARY.search(output)
    for text in output.splitlines():
        # The library would take any word that starts with "ok" for a result.
        is_tap = re.match(r"(not )?ok(?! ?\d{9})( |$)|1\.\.\d{1,9}\b|Bail out!", text)
        line = parser.parse_line(text) if is_tap else None
        if line and line.category == "bail":
            raise NoResult(f"gave up on its tests: {line.reason[:200]}", hint=_HINT)
        if line and line.category == "plan":
            planned = line.expected_tests
        elif line and line.category == "test":
            status: Status = "skipped" if line.skip or line.todo else "passed" if line.ok else "failed"
            results.append((line.description.removeprefix("-").strip() or f"test {len(results) + 1}", status, []))
        elif is_tape and text.startswith("# "):
            headings.append((len(results), text[2:].strip()))
        elif results and text.startswith(("#", " ")):
            results[-1][2].append(text)
    if planned is None and not results:
        return None
    if planned != len(results):
        due = "gave no plan" if planned is None else f"planned {planned}"
        hint = "A crash is evidence only if the report says which test it ended. Give each test a process of its own."
        raise NoResult(f"reported {len(results)} of its tests, and {due}", hint=hint)
    entries = [_tap_entry(name, status, "\n".join(lines)) for name, status, lines in results]
    if is_tape:
        spans = itertools.pairwise([*headings, (len(entries), "")])
        entries = [_tape_test(name, entries[start:end]) for (start, name), (end, _) in spans if start < end]
    return _within_limit(entries)


def _junit_entry(case: junitparser.TestCase) -> Entry:
    name = "::".join(dict.fromkeys(filter(None, (case.classname, case.name))))
    listed = case.child(junitparser.Properties) or ()  # type: ignore[no-untyped-call]
    properties = {each.name: each.value or "" for each in listed}
    result = next((each for each in case.result if not isinstance(each, junitparser.Skipped)), None)
    if result is None:
        return Entry(name, "skipped" if case.is_skipped else "passed")
    # Our own reporter for Node also tells a timeout, and a test that could not start.
    status: Status = "timeout" if "timeout" in properties else "error" if "not started" in properties else "failed"
    details = result.text or ""
    # Mocha gives neither a message nor a type, only a text that ends with the stack.
    stack = re.search(r"^(\w*Error)\b.*: ", details, re.MULTILINE) if not result.message else None
    kind = result.type or (stack and stack[1])
    return Entry(name, status, result.message or details.strip(), details, kind, properties)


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
    compares = _yaml_fields(first.details).get("operator") in ("equal", "deepEqual", "looseEqual", "deepLooseEqual")
    return replace(first, name=name or first.name, message=first.name, properties=first.properties if compares else {})


def _within_limit(entries: list[Entry]) -> list[Entry]:
    if len(entries) > MOST_TESTS:
        raise NoResult(f"reported more than {MOST_TESTS:,} tests", hint="Have the command run only those that matter.")
    return entries
