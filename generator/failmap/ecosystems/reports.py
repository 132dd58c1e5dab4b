"""What a test runner is asked to run, and what it says of each test, in the same terms for every language."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal

from failmap.model.problems import did_you_mean
from failmap.model.records import Side
from failmap.sandbox.results import NoResult
from failmap.trees.paths import is_test
from failmap.trees.tree import Tree

Status = Literal["passed", "failed", "timeout", "skipped", "error"]
"""An "error" is a test that could not be collected or set up, or that our environment broke. It proves nothing."""

# As Python, Node and the compilers of Go, Rust and Java put it.
_MISSING_NAME = re.compile(
    r"^(ImportError|ModuleNotFoundError|NameError|ReferenceError)\b|(?<!'NoneType' object) has no attribute"
    r"|does not have the attribute|unexpected keyword argument|takes .* positional arguments? but"
    r"|is not a (function|constructor)|does not provide an export|Cannot find (module|package)"
    r"|undefined: |has no field or method|unknown field|cannot find \w+"
    r"|no (method|field|variant|function) .*named|unresolved import"
)
# "Failed" is pytest's, as when an exception that was due is not raised. Node's JUnit XML has only "testCodeFailure".
_ASSERTION = re.compile(r"Assertion(Failed)?Error$|(Comparison|^testCode)Failure$|MultipleFailuresError$|^Failed$")
_MISSING_ERROR = re.compile(r"DID NOT (RAISE|WARN)|not (raised|triggered)$|Missing expected exception|to throw")


@dataclass(frozen=True)
class Report:
    """One test, or one file that could not be loaded. No text holds a scratch path, a duration or an address."""

    test: str
    status: Status
    message: str | None = None
    statement: str | None = None  # the one in the test that decided it
    actual: str | None = None  # the left and the right side of that assertion
    expected: str | None = None
    exception: str | None = None  # its class
    file: str = ""  # where it was raised, within the tree
    line: int = 0
    missing: str | None = None  # a package that is not installed
    refused: str | None = None  # something that the sandbox would not allow
    statement_line: int = 0
    parameters: tuple[tuple[str, str], ...] = ()  # the names and values that a failed test was given
    expected_side: Side | None = None  # if the code that compared the two sides calls one of them `expected`

    @property
    def raised(self) -> bool:
        """Whether an exception ended it that is no failed assertion."""
        is_assertion = _ASSERTION.search(self.exception or "") or (self.message or "").startswith("Error: expect(")
        return self.exception is not None and not is_assertion


@dataclass(frozen=True)
class Selection:
    """Which tests to run, and how."""

    tests: tuple[str, ...] = ()  # names of tests, or their first parts, such as files; none means all
    first_failure: bool = False  # stop at the first test that does not pass
    alone: bool = False  # give each test a process of its own, and watch for refusals that the code catches
    seconds: float = 2.0  # of CPU time for one test
    tolerate_imports: bool = False  # a test file loads even if it imports names that the code does not have yet
    built_like: Tree | None = None  # a tree whose installation may serve, as long as none of its code would run


def lacks_name(report: Report) -> bool:
    """Whether a test failed only because it asks for a function, a module or an option that the code does not have."""
    is_in_test = not report.file or is_test(report.file)
    return is_in_test and bool(_MISSING_NAME.search(report.message or ""))


def lacks_error(report: Report) -> bool:
    """Whether a test failed only because the code gave no error or warning."""
    return bool(_MISSING_ERROR.search(report.message or ""))


def includes(outer: str, inner: str) -> bool:
    """Whether one name is another, or is its file or its suite."""
    return f"{inner}::".startswith(f"{outer}::")


def files_of(tests: tuple[str, ...]) -> list[str]:
    """The first part of each name, which with most runners is the test's file."""
    return list(dict.fromkeys(test.partition("::")[0] for test in tests))


def numbered(reports: list[Report]) -> list[Report]:
    """Tell apart the tests that share a name. The second becomes "name (2)"."""
    seen: Counter[str] = Counter()
    distinct = []
    for report in reports:
        seen[report.test] += 1
        distinct.append(
            replace(report, test=f"{report.test} ({seen[report.test]})") if seen[report.test] > 1 else report
        )
    return distinct


def selected(reports: list[Report], tests: tuple[str, ...], *, strict: bool) -> list[Report]:
    """The reports of the named tests, files and suites, and of any file that holds one and could not be loaded.

    Tests that share a name are numbered, and that name selects them all.

    Raises:
        NoResult: If `strict`, and a name matches nothing.
    """
    wanted, matched, chosen = set(tests), set(), []
    for plain, report in zip(reports, numbered(reports), strict=True):
        parts = plain.test.split("::")
        names = wanted & {report.test, *("::".join(parts[:length]) for length in range(1, len(parts) + 1))}
        if report.status == "error":
            names |= {test for test in wanted if not report.test or includes(report.test, test)}
        matched |= names
        if names or not tests:
            chosen.append(report)
    for test in tests if strict else ():
        if test not in matched:
            hint = did_you_mean(test, (report.test for report in reports), "Name tests as `failmap check` shows them.")
            raise NoResult(f'has no test "{test}"', hint=hint)
    return chosen


def failing_to_load(reports: list[Report], tests: tuple[str, ...]) -> list[Report]:
    """Count a file that the code's own fault keeps from loading as a failure of each test that is named in it.

    A fix's tests often import a name that only the fix has. Where code is compiled, that is no run at all.
    """
    expanded = []
    for report in reports:
        named = [test for test in tests if test.startswith(f"{report.test}::")]
        if report.status == "error" and named and not report.missing and not report.refused:
            expanded += [replace(report, test=test, status="failed") for test in named]
        else:
            expanded.append(report)
    if expanded != reports:  # a runner reports such a file first, but every version must list its tests in one order
        order = {test: index for index, test in enumerate(tests)}
        expanded.sort(key=lambda report: order.get(report.test, len(order)))
    return expanded
