"""Projects in any language, whose tests a shell command runs. JavaScript has a command by default."""

import itertools
import re
import shlex
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from importlib import resources
from typing import TYPE_CHECKING

from failmap.ecosystems.assertions import sides_in
from failmap.ecosystems.protocol import Environment
from failmap.ecosystems.reports import Report, Selection
from failmap.ecosystems.test_sources import bracketed_lines, find_test
from failmap.model.archive import Files
from failmap.model.problems import did_you_mean
from failmap.sandbox.jobs import Job, Outcome, Requirements, describe_end
from failmap.sandbox.results import NoResult, Reason
from failmap.trees.diffs import under

if TYPE_CHECKING:
    from failmap.ecosystems.runner_reports import Entry

STARTING_SECONDS = 20  # of CPU time for compiling and starting. A whole run also gets ten times the family's `seconds`.
LONGEST_TEXT = 2000

_REPORT = "report.xml"
_SHELL = f'export FAILMAP_REPORT="$PWD/{_REPORT}"; cd tree && eval "$1"'
_NODE_TEST = 'node --test --test-reporter=../reporter.mjs --test-reporter-destination="$FAILMAP_REPORT"'
_NODE_REPORTER = resources.files("failmap.ecosystems.node").joinpath("reporter.mjs").read_bytes()

# What differs from run to run: the scratch folder, colours and durations.
_UNSTABLE = re.compile(r"(?:file://)?(?:/[\w.-]+)*?/failmap-\w+/scratch/(?:tree/)?|\x1b\[[\d;]*m| \([\d.]+ ?m?s\)")
# And the digits of an address: in C, one in the part of memory that Linux hands out; in Java, an object's default name.
_ADDRESS = re.compile(r"(?<=\b0x)[5-9a-f][0-9a-f]{11}\b|(?<=\w@)[0-9a-f]{6,8}\b")
_MISSING = re.compile(
    r"Cannot find (?:module|package) '([^.'/][^']*)'|(?:NoClassDefFoundError|ClassNotFoundException): (\S+)"
)
_REFUSED = re.compile(r".*(?:E(?:ACCES|PERM)\b|Permission denied|Operation not permitted|out of memory|OutOfMemory).*")
_PLACE = re.compile(r"(?<![\w./@-])([\w./@-]{1,200}\.\w{1,8})(?::| line |\()(\d{1,7})")


class Command:
    """A `ProjectRunner`."""

    can_run_alone = False

    def job(self, environment: Environment, tree: Files, selection: Selection) -> Job:
        is_node = environment.language == "javascript"
        line = environment.command or f"{_NODE_TEST} {shlex.join(_test_files(selection.tests))}"
        seconds = STARTING_SECONDS + 10 * selection.seconds
        return Job(
            files=under(tree, "tree") | ({} if environment.command else {"reporter.mjs": _NODE_REPORTER}),
            command=("sh", "-c", _SHELL, "sh", line),
            environment={"NO_COLOR": "1"},
            cpu_seconds=seconds,
            idle_seconds=5 * selection.seconds,
            requires=Requirements("npm", environment.requires) if environment.requires else None,
            tools=tuple(dict.fromkeys([*(["node"] if is_node else []), *environment.tools])),
            whole_output=True,
            results=(_REPORT,),
        )

    def reports(
        self, environment: Environment, tree: Files, tests: tuple[str, ...], job: Job, outcome: Outcome
    ) -> list[Report]:
        from failmap.ecosystems.runner_reports import read_junit, read_tap  # slow to import, and seldom needed

        if outcome.limit:
            hint = (
                "Only the runner can say which test that was. Give it a time limit for each test, or raise `seconds`."
            )
            raise NoResult(describe_end(outcome, job), Reason.TIME, hint=hint)
        written = outcome.results.get(_REPORT)
        entries = read_junit(written) if written else read_tap(outcome.output)
        if entries is None or (outcome.exit_code and all(entry.status in ("passed", "skipped") for entry in entries)):
            raise _no_report(outcome, tree)
        # Runners take files in any order, and allow two tests one name.
        reports = _numbered([_report(entry, tree) for entry in entries])
        reports.sort(key=lambda report: report.test.partition("::")[0] if "::" in report.test else "")
        return _selected(reports, tests)

    def commands(self, environment: Environment, tests: tuple[str, ...]) -> tuple[list[str], str]:
        install = shlex.join(
            ["npm", "install", "--no-save", "--ignore-scripts", "--prefix", ".", *environment.requires]
        )
        line = environment.command or shlex.join(["node", "--test", *_test_files(tests)])
        if "FAILMAP_REPORT" in line:
            line = f"export FAILMAP_REPORT=/dev/stdout; {line}"  # or the reader would see no result
        if environment.requires:
            line = f'export PATH="$PWD/node_modules/.bin:$PATH"; {line}'
        return [install] if environment.requires else [], line


def _test_files(tests: tuple[str, ...]) -> list[str]:
    return list(dict.fromkeys(test.partition("::")[0] for test in tests))


def _stable(text: str) -> str:
    return _ADDRESS.sub("…", _UNSTABLE.sub("", text[: 20 * LONGEST_TEXT]))


def _report(entry: "Entry", tree: Files) -> Report:
    name = _stable(entry.name)[:LONGEST_TEXT]
    if entry.status in ("passed", "skipped"):
        return Report(name, entry.status)
    said, details = _stable(entry.message).strip(), _stable(entry.details)
    given = entry.properties
    sides: tuple[str | None, str | None]
    if "left" in given:
        sides = _stable(given["left"]), _stable(given["right"]) if "right" in given else None
    else:
        sides = sides_in(said[:LONGEST_TEXT], details) or (None, None)
    left, right = (side and side[:LONGEST_TEXT] for side in sides)
    opening = _opening(said)
    message = opening if not entry.kind or opening.startswith(entry.kind) else f"{entry.kind}: {opening}"
    places = list(_places(f"{said}\n{details}", tree))
    file, line = places[0] if places else ("", 0)
    in_test = _deciding_place(places, name, tree)
    missing, refused = _MISSING.search(f"{entry.kind}: {said}"), _REFUSED.match(opening)
    return Report(
        test=name,
        status=entry.status,
        message=message or None,
        statement=in_test and bracketed_lines(tree[in_test[0]], in_test[1]).strip(),
        left=left,
        right=right,
        exception=entry.kind or None,
        file=file,
        line=line,
        missing=missing and (missing[1] or missing[2]),
        refused=refused[0] if refused and left is None else None,
    )


def _deciding_place(places: list[tuple[str, int]], name: str, tree: Files) -> tuple[str, int] | None:
    """The first in a file of tests, unless that is in a helper and the stack also has a line of the test itself."""
    in_tests = [place for place in places if "test" in place[0].lower() or "spec" in place[0].lower()]
    if len(set(in_tests)) > 1 and (test := find_test(tree, name)):
        own_lines = range(test.first_line, test.first_line + test.text.count("\n"))
        in_tests.sort(key=lambda place: place[0] != test.path or place[1] not in own_lines)
    return next(iter(in_tests), None)


def _opening(message: str) -> str:
    """Its first line, or its first paragraph if that line only opens a bracket."""
    first = message.partition("\n")[0]
    if first.endswith(("{", "[")):
        first = " ".join(message.partition("\n\n")[0].split())
    return first.removesuffix(":")[:LONGEST_TEXT]


def _places(text: str, tree: Files) -> Iterator[tuple[str, int]]:
    """The files of the tree that a stack trace or a compiler names, with their lines. Java omits the folders."""
    for name, line in itertools.islice(_PLACE.findall(text), 200):
        name = name.removeprefix("./")
        if path := name if name in tree else next((path for path in tree if path.endswith(f"/{name}")), None):
            yield path, int(line)


def _numbered(reports: list[Report]) -> list[Report]:
    seen: Counter[str] = Counter()
    for index, report in enumerate(reports):
        seen[report.test] += 1
        if seen[report.test] > 1:
            reports[index] = replace(report, test=f"{report.test} ({seen[report.test]})")
    return reports


def _selected(reports: list[Report], tests: tuple[str, ...]) -> list[Report]:
    """The reports of the named tests, files and suites, and of any file that holds one and could not be loaded."""

    def holds(outer: str, inner: str) -> bool:
        return f"{inner}::".startswith(f"{outer}::")

    def belongs(report: Report, test: str) -> bool:
        return holds(test, report.test) or (report.status == "error" and holds(report.test, test))

    for test in tests:
        if not any(belongs(report, test) for report in reports):
            hint = did_you_mean(test, (report.test for report in reports), "Name tests as `failmap check` shows them.")
            raise NoResult(f'has no test "{test}"', hint=hint)
    return [report for report in reports if not tests or any(belongs(report, test) for test in tests)]


def _no_report(outcome: Outcome, tree: Files) -> NoResult:
    """Most often the code did not compile."""
    errors = re.sub(r"(?<![\w./-])tree/", "", outcome.errors)  # what is left of a path in the scratch folder
    lines = _stable(f"{errors}\n{outcome.output[-4000:]}").strip().split("\n")
    said = next((line for line in lines if re.search(r"\berror\b|not found", line, re.IGNORECASE)), lines[-1]).strip()
    file, line = next(_places(said, tree), ("", 0))
    hint = (
        "Code that does not compile, or a crash outside any test, proves nothing. `failmap checkout` lets you try it."
    )
    message = f"reported no failing test, and its command exited with {outcome.exit_code}: {said[:300]}"
    return NoResult(message.removesuffix(": "), Reason.CRASHED, hint=hint, file=file, line=line)
