"""From what a test command wrote to reports: stable text, the assertion's two sides, and the place in the tree."""

import itertools
import re
from collections.abc import Iterator

from failmap.ecosystems.assertions import sides_in
from failmap.ecosystems.reports import Report
from failmap.ecosystems.runner_reports import Entry, read_junit, read_tap
from failmap.ecosystems.sources import bracketed_lines, find_test
from failmap.sandbox.jobs import Outcome
from failmap.sandbox.results import NoResult, Reason
from failmap.trees.paths import is_test
from failmap.trees.tree import Tree

LONGEST_TEXT = 2000

# What differs from run to run: the scratch folder, the folder of the packages, colours and durations.
_UNSTABLE = re.compile(
    r"(?:file://)?(?:/[^/\s'\"():]+)*?/(?:failmap-[\w-]+/scratch/(?:tree/)?|[a-z]+-[0-9a-f]{20}/)"
    r"|Picked up JAVA_TOOL_OPTIONS: .*\n|\x1b\[[\d;]*m| \([\d.]+ ?m?s\)"
)
# And the digits of an address: in C, one in the part of memory that Linux hands out; in Java, an object's default name.
_ADDRESS = re.compile(r"(?<=\b0x)[5-9a-f][0-9a-f]{11}\b|(?<=\w@)[0-9a-f]{6,8}\b")
_MISSING = re.compile(
    r"(?:Cannot find (?:module|package) '|Failed to resolve import \"|Failed to load url )([\w@][^'\"\s]*)"
    r"|(?:NoClassDefFoundError|ClassNotFoundException): (\S+)"
)
_REFUSED = re.compile(
    r".*(?:E(?:ACCES|PERM|NETUNREACH|AI_AGAIN)\b|Network is unreachable|"
    r"Permission denied|Operation not permitted|out of memory|OutOfMemory).*"
)
_TELLING = (re.compile(r"^\w*Error\b.*: "), re.compile(r"\berror\b|not found", re.IGNORECASE))  # the better first
_PLACE = re.compile(r"(?<![\w./@-])([\w./@-]{1,200}\.\w{1,8})(?::| line |\()(\d{1,7})")


def read_output(outcome: Outcome, junit: bytes | None, tree: Tree) -> list[Report]:
    """The reports in the JUnit XML if there is any, and otherwise in the output's TAP. Raises NoResult if neither."""
    entries = read_junit(junit) if junit else read_tap(outcome.output)
    if entries is None or (outcome.exit_code and all(entry.status in ("passed", "skipped") for entry in entries)):
        raise no_report(outcome, tree)
    return [report_of(entry, tree) for entry in entries]


def stable(text: str) -> str:
    """The text without what differs from run to run."""
    return _ADDRESS.sub("…", _UNSTABLE.sub("", text[: 20 * LONGEST_TEXT]))


def report_of(entry: Entry, tree: Tree) -> Report:
    name = stable(entry.name)[:LONGEST_TEXT]
    if entry.status in ("passed", "skipped"):
        return Report(name, entry.status)
    said, details = stable(entry.message).strip(), stable(entry.details)
    given = entry.properties
    sides: tuple[str | None, str | None]
    if "left" in given:
        sides = stable(given["left"]), stable(given["right"]) if "right" in given else None
    else:
        sides = sides_in(said[:LONGEST_TEXT], details) or (None, None)
    left, right = (side and side[:LONGEST_TEXT] for side in sides)
    opening = _opening(said)
    message = opening if not entry.kind or opening.startswith(entry.kind) else f"{entry.kind}: {opening}"
    places = list(_places(f"{said}\n{details}", tree))
    file, line = places[0] if places else ("", 0)
    in_test = _deciding_place(places, name, tree)
    missing, refused = _MISSING.search(f"{entry.kind}: {entry.message[:LONGEST_TEXT]}"), _REFUSED.match(opening)
    return Report(
        test=name,
        status=entry.status,
        message=message or None,
        statement=in_test and bracketed_lines(tree[in_test[0]], in_test[1]).strip(),
        statement_line=in_test[1] if in_test else 0,
        actual=left,
        expected=right,
        exception=entry.kind or None,
        file=file,
        line=line,
        missing=missing and (missing[1] or missing[2]),
        refused=refused[0] if refused and left is None else None,
    )


def _deciding_place(places: list[tuple[str, int]], name: str, tree: Tree) -> tuple[str, int] | None:
    """The first in a file of tests, unless that is in a helper and the stack also has a line of the test itself."""
    in_tests = [place for place in places if is_test(place[0]) or name.startswith(f"{place[0]}::")]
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


def _places(text: str, tree: Tree) -> Iterator[tuple[str, int]]:
    """The files of the tree that a stack trace or a compiler names, with their lines. Java omits the folders."""
    for name, line in itertools.islice(_PLACE.findall(text), 200):
        name = name.removeprefix("./")
        if path := name if name in tree else next((path for path in tree if path.endswith(f"/{name}")), None):
            yield path, int(line)


def no_report(outcome: Outcome, tree: Tree) -> NoResult:
    """Why a command reported no test. Most often the code did not compile."""
    errors = re.sub(r"(?<![\w./-])tree/", "", outcome.errors)  # what is left of a path in the scratch folder
    lines = stable(f"{errors}\n{outcome.output[-4000:]}").strip().split("\n")
    telling = (line for pattern in _TELLING for line in lines if pattern.search(line))
    said = next(telling, lines[-1]).strip()
    file, line = next(_places(said, tree), ("", 0))
    hint = (
        "Code that does not compile, or a crash outside any test, proves nothing. `failmap checkout` lets you try it."
    )
    message = f"reported no failing test, and its command exited with {outcome.exit_code}: {said[:300]}"
    return NoResult(message.removesuffix(": "), Reason.CRASHED, hint=hint, file=file, line=line)
