"""Runs a Go project's tests inside a job, each top-level test in a process of its own."""

import re
from collections.abc import Iterator
from pathlib import Path

from failmap.ecosystems.compiled_driver import Ending, Finished, Result, Run, execute, in_order, opens

MOST_CRASHES, MOST_HANGS = 50, 3  # among the subtests of one test

_TEST = re.compile(rb"^func ((?!TestMain\()(?:Test|Example|Fuzz)\w*)\(", re.MULTILINE)
# The events from which `go test -json` is made. Each starts with a control character.
_EVENT = re.compile(r"\x16 *(?:(?:===|---) ([A-Z]+):? *(\S*))?.*\n?")
_ENDINGS: dict[str, Ending] = {"PASS": "passed", "FAIL": "failed", "SKIP": "skipped"}
_LISTING = '{{range .TestGoFiles}}{{$.Dir}}/{{.}}{{"\\n"}}{{end}}{{range .XTestGoFiles}}{{$.Dir}}/{{.}}{{"\\n"}}{{end}}'


def results(run: Run) -> Iterator[Result]:
    binary = str(run.home / "package.test")
    for folder, files in _packages(run).items():
        built = run.compile(["go", "test", "-c", "-vet=off", "-gcflags=-e", "-ldflags=-s -w", "-o", binary], folder)
        if built.code:
            yield from run.unbuilt(map(run.name, files), built)
            continue
        for file in files:
            for test in map(bytes.decode, _TEST.findall(file.read_bytes())):
                if run.wants(f"{run.name(file)}::{test}"):
                    for result in _run_test(run, binary, folder, test):
                        yield result._replace(test=f"{run.name(file)}::{result.test}")


def _packages(run: Run) -> dict[Path, list[Path]]:
    """The selected files of tests that this system builds, by folder."""
    patterns = {str((run.tree / file).parent) for file in run.files} or {f"{module}/..." for module in run.local}
    listed = execute(["go", "list", "-e", "-f", _LISTING, *sorted(patterns)], Path.cwd())
    if listed.code:
        raise SystemExit(listed.output)
    packages: dict[Path, list[Path]] = {}
    for file in map(Path, sorted(listed.output.splitlines())):
        if file.is_relative_to(run.tree) and run.wants(run.name(file)):
            packages.setdefault(file.parent, []).append(file)
    return packages


def _run_test(run: Run, binary: str, folder: Path, test: str) -> list[Result]:
    """A test and its subtests. When a subtest ends the process, the test is run again without it."""
    command = [binary, "-test.v=test2json", "-test.paniconexit0", "-test.parallel=1", f"-test.run=^{test}$"]
    found: dict[str, Result] = {}
    culprits: list[str] = []
    while len(culprits) < MOST_CRASHES and sum(found[name].status == "timeout" for name in culprits) < MOST_HANGS:
        skipped = "|".join("/".join(f"^\\Q{part}\\E$" for part in name.split("/")) for name in culprits)
        ended, culprit = _read(run.test([*command, *([f"-test.skip={skipped}"] if culprits else [])], folder), test)
        found = ended | found
        if culprit in (None, test, *culprits):
            break
        culprits.append(culprit or test)
    ordered = sorted(found.values(), key=in_order)
    return [_with_subtests(result, ordered) for result in ordered]


def _read(finished: Finished, test: str) -> tuple[dict[str, Result], str | None]:
    """The tests that ended, and the one that ended the process, if any did."""
    endings: dict[str, Ending] = {}
    first, *parts = _EVENT.split(finished.output)
    outputs, current, started = {test: first}, test, test
    for event, name, text in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        current = name or current
        started = name if event in ("RUN", "CONT") else started
        if event in _ENDINGS:
            endings[name] = _ENDINGS[event]
        outputs[current] = outputs.get(current, "") + text
    ended = {
        name: Result(name, endings[name], "" if endings[name] == "passed" else outputs[name])
        for name in outputs
        if name in endings
    }
    if re.search(r"^\x16?(PASS|FAIL)$", finished.output, re.MULTILINE) and finished.code in (0, 1):
        return ended, None
    while "/" in started and endings.get(started) in ("passed", "skipped"):
        started = started.rpartition("/")[0]
    said = outputs.get(started, "") + (outputs[current] if current != started else "")
    crashed = Result(started, "timeout") if finished.timed_out else Result(started, "failed", f"{said}\n{finished.how}")
    # The tests around it have not run their course.
    ended = {name: result for name, result in ended.items() if not opens(name, started)}
    return ended | {started: crashed}, started


def _with_subtests(result: Result, found: list[Result]) -> Result:
    """A test fails if a subtest does, and for that reason unless it gives its own."""
    failing = (each for each in found if each.status in ("failed", "timeout"))
    inner = next((each for each in failing if each.test != result.test and opens(result.test, each.test)), None)
    return inner._replace(test=result.test) if inner and not result.output.strip() else result


if __name__ == "__main__":
    Run().report(results)
