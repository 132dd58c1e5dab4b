"""Starting each test runner, and reading what it wrote."""

import posixpath
import re
import shlex
from dataclasses import replace
from importlib import resources

from failmap.ecosystems.node.scripts import RunnerLine
from failmap.ecosystems.reports import includes
from failmap.ecosystems.runner_reports import Entry, read_jest, read_junit, read_tap
from failmap.model.decoding import text_of
from failmap.sandbox.results import NoResult

REPORTERS = {
    f"reporters/{file.name}": file.read_bytes()
    for file in resources.files("failmap.ecosystems.node").joinpath("reporters").iterdir()
}

TAP_RUNNERS = ("ava", "tape", "tap")
"""These do not say which file a test is in, so each file has a run of its own."""

_ALWAYS = {"node": ["--test"], "vitest": ["run"], "jest": ["--ci", "--coverage=false"]}
_REPORTING = {
    "node": '--test-reporter="$HOME/reporters/node.mjs" --test-reporter-destination="$FAILMAP_REPORT"',
    "jest": '--json --outputFile="$FAILMAP_REPORT" --runInBand --forceExit --no-bail --no-watchman',
    "vitest": '--reporter="$HOME/reporters/vitest.mjs"',
    "mocha": '--reporter "$HOME/reporters/mocha.cjs"',
    "ava": "--tap --serial",
    "tape": '-r "$HOME/reporters/tape.cjs"',
}
_GLOB = re.compile(r"[\[*?{(]")
_ERROR = re.compile(r"^\W*(?:Exception during run: )?(\w*Error\b.*|error TS\d+.*)", re.MULTILINE)


def shell_line(line: RunnerLine, files: list[str], *, reporting: bool) -> str:
    """Write the command that runs some files, or else the whole suite. With `reporting`, it reports to us."""
    variables = [f"{name}={shlex.quote(value)}" for name, _, value in (each.partition("=") for each in line.variables)]
    variables = [re.sub("^NODE_OPTIONS=", 'NODE_OPTIONS="$NODE_OPTIONS "', each) for each in variables]
    # A file of node-tap's tests is a program, and its own command would run it with coverage.
    words = ["node"] if line.runner == "tap" else [line.program, *_ALWAYS.get(line.runner, ()), *line.options]
    start = " ".join(filter(None, [*variables, shlex.join(words), _REPORTING.get(line.runner) if reporting else ""]))
    files = [f"./{file}" if file.startswith("-") else file for file in files]
    if not files:  # a script's shell expands the simple globs
        targets = (
            each if re.fullmatch(r"[\w./*-]+", each) and "**" not in each else shlex.quote(each)
            for each in line.targets
        )
        return " ".join([start, *targets])
    if line.runner == "jest":  # it takes patterns, and many of its options take any number of values
        patterns = shlex.join(re.sub(r"[][.+*?(){}^$|\\]", r"\\\g<0>", f"/{file}") + "$" for file in files)
        return start.replace(f"{line.program} --ci", f"{line.program} {patterns} --ci", 1)
    if line.runner == "node" and any(map(_GLOB.search, files)):  # since version 21, it takes globs
        globs = shlex.join(_GLOB.sub(r"[\g<0>]", file) for file in files)
        return f"case $(node -v) in v1*|v20.*) {start} {shlex.join(files)};; *) {start} {globs};; esac"
    if line.runner == "tap":
        return " && ".join(f"{start} {shlex.quote(file)}" for file in files)
    return f"{start} {shlex.join(files)}"


def read_run(runner: str, files: list[str], report: bytes | None, output: bytes, errors: bytes) -> list[Entry] | None:
    """Read one run of a runner. A file that had a run of its own, and did not load, gets an error of its name.

    Args:
        runner: A value of `RUNNERS`.
        files: Those that it was given, from the top of the tree.
        report: What it wrote to $FAILMAP_REPORT.
        output: Its standard output.
        errors: Its error stream.

    Returns:
        None if it reported nothing.
    """
    said = text_of(errors)
    if runner in TAP_RUNNERS:
        entries = _read_tap_of(files[0], text_of(output), said)
    else:
        entries = (read_jest if runner == "jest" else read_junit)(report) if report else None
    if entries is None and runner in ("mocha", *TAP_RUNNERS) and files and (error := _ERROR.search(said)):
        return [Entry(files[0], "error", error[1], said)]
    return entries and _with_failures_of_parents(entries)


def _read_tap_of(file: str, output: str, errors: str) -> list[Entry] | None:
    if unloaded := re.search(r"^not ok 1 - (.*)\n[\s\S]*^1\.\.0$", output, re.MULTILINE):  # AVA's way to say so
        return [Entry(file, "error", unloaded[1], output)]
    try:
        entries = read_tap(output)
    except NoResult as error:
        found = _ERROR.search(errors)
        return [Entry(f"{file}::", "error", found[1] if found else f"it {error}", errors)]
    # AVA reports what happens outside its tests as a result too.
    outside = re.compile(
        rf"(Uncaught exception|Unhandled rejection|No tests found) in |\S*{re.escape(posixpath.basename(file))} exited "
    )
    return entries and [
        replace(each, name=file, status="error")
        if outside.match(each.name)
        else replace(each, name=f"{file}::{each.name}")
        for each in entries
    ]


def _with_failures_of_parents(entries: list[Entry]) -> list[Entry]:
    """Fail the tests that passed in a test, a suite or a file that failed on its own account.

    Only the innermost tests are checks, so a failure around them would otherwise be lost.
    """
    holders = {entry.name[: found.start()] for entry in entries for found in re.finditer("::", entry.name)}
    for parent in [entry for entry in entries if entry.status not in ("passed", "skipped") and entry.name in holders]:
        inner = [each for each in entries if each.name != parent.name and includes(parent.name, each.name)]
        if inner and all(each.status in ("passed", "skipped") for each in inner):
            failed = {id(each) for each in inner if each.status == "passed" or parent.status == "error"}
            entries = [
                replace(parent, name=each.name) if id(each) in failed else each
                for each in entries
                if each is not parent or not failed
            ]
    return entries
