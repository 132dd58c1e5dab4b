"""Runs a Maven project's tests inside a job, and reads Surefire's reports.

Tests share a JVM, which is slow to start. If one ends it or hangs, they are run again in halves until it is alone.
"""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from failmap.ecosystems.compiled_driver import Finished, Result, Run, in_order

STARTING_SECONDS = 10  # for a JVM, on the clock
SUITE_SECONDS = 1200

_USUAL_NAME = re.compile(r"Test\w*|\w*(Tests?|TestCase)")
_METHOD = re.compile(r"(?:@\w*Test\b(?:[^;]*?)\bvoid\s+|\bpublic void (?=test))(\w+)\s*\(")
_HUNG = re.compile(r"There was a timeout")
_DIED = re.compile(r"terminated without properly saying goodbye|There was an error in the forked process")


class Surefire:
    def __init__(self, run: Run) -> None:
        self.run = run
        sources = (file for module in run.local for file in sorted(module.glob("src/test/**/*.java")))
        files = [run.tree / file for file in run.files] if run.tests else list(sources)
        self.files = {_class_in(file): run.name(file) for file in files if file.is_file()}
        modules = ",".join(os.path.relpath(module) for module in run.local)
        self.command = ["mvn", "test", "-Dmaven.test.failure.ignore", "--projects", modules, "--also-make"]

    def results(self) -> list[Result]:
        classes = [name for name in self.files if self.run.tests or _USUAL_NAME.fullmatch(name.rpartition(".")[2])]
        return sorted(self._classes(classes, whole_suite=not self.run.tests), key=in_order)

    def _classes(self, classes: list[str], whole_suite: bool = False) -> Iterator[Result]:
        if not classes:
            return
        seconds = SUITE_SECONDS if whole_suite else STARTING_SECONDS + self.run.seconds * (5 + len(classes))
        finished, reported = self._run([] if whole_suite else classes, seconds)
        if _HUNG.search(finished.output) or _DIED.search(finished.output):
            started = re.findall(r"Running ([\w.]+)", finished.output)
            culprit = next((name for name in reversed(started) if name in classes), None)
            if not culprit:
                yield from (Result(self.files[name], "error", "its JVM did not start") for name in classes)
                return
            yield from self._halves(culprit, self._methods_of(culprit))
            yield from self._classes([name for name in classes if name != culprit])
        elif finished.code and not reported:
            yield from self.run.unbuilt((self.files[name] for name in classes), finished)
        else:
            yield from reported

    def _halves(self, owner: str, methods: list[str]) -> Iterator[Result]:
        yield from self._methods(owner, methods[: len(methods) // 2])
        yield from self._methods(owner, methods[len(methods) // 2 :])

    def _methods(self, owner: str, methods: list[str]) -> Iterator[Result]:
        """Run methods, such as "odd" or "Nested::odd", of a class in which some test does not finish."""
        if not methods:
            return
        patterns = [
            "$".join([owner, *nested]) + f"#{name}+{name}[*]" for *nested, name in (m.split("::") for m in methods)
        ]
        finished, reported = self._run(patterns, STARTING_SECONDS + 2 * self.run.seconds)
        hung, died = _HUNG.search(finished.output), _DIED.search(finished.output)
        if not hung and not died:
            yield from reported
        elif len(methods) > 1:
            yield from self._halves(owner, methods)
        else:
            test = f"{self.files[owner]}::{methods[0]}"
            yield Result(test, "timeout") if hung else Result(test, "failed", "it ended the process")

    def _methods_of(self, owner: str) -> list[str]:
        file = self.files[owner]
        named = [re.sub(r"[\[ ].*", "", test.partition("::")[2]) for test in self.run.tests if test.startswith(file)]
        declared = _METHOD.findall((self.run.tree / file).read_text("utf-8", "replace"))
        return list(dict.fromkeys(named if named and all(named) else declared))

    def _run(self, patterns: list[str], seconds: float) -> tuple[Finished, list[Result]]:
        chosen = [f"-Dtest={','.join(pattern.replace('.', '/') for pattern in patterns)}"] if patterns else []
        limit = f"-Dsurefire.timeout={seconds * self.run.slowdown:.0f}"
        finished = self.run.compile([*self.command, limit, *chosen], Path.cwd())
        reported: list[Result] = []
        for report in Path.cwd().glob("**/surefire-reports/TEST-*.xml"):
            if "/src/" not in f"/{self.run.name(report)}":
                reported += _read(report, self.files)
                report.unlink()
        return finished, reported


def _class_in(file: Path) -> str:
    package = re.search(r"^\s*package\s+([\w.]+)", file.read_text("utf-8", "replace"), re.MULTILINE)
    return f"{package[1]}.{file.stem}" if package else file.stem


def _read(report: Path, files: dict[str, str]) -> Iterator[Result]:
    try:
        suite = ElementTree.parse(report).getroot()
    except ElementTree.ParseError:  # its JVM ended while it was being written
        return
    for case in suite.iter("testcase"):
        owner, *nested = case.get("classname", "").split("$")
        if owner not in files:  # such as a name for display
            owner, *nested = suite.get("name", "").split("$")
        # JUnit 5 adds the types of a method's parameters, in a way that depends on Surefire's version.
        method = re.sub(r"^(\w+)(\(.*?\)|\{.*?\})", r"\1", case.get("name", ""))
        name = "::".join([files.get(owner, owner), *nested, method])
        fault = next((child for child in case if child.tag in ("failure", "error")), None)
        if fault is None:
            yield Result(name, "passed" if case.find("skipped") is None else "skipped")
            continue
        opening = ": ".join(filter(None, (fault.get("type", "").partition(":")[0], fault.get("message"))))
        stack = "".join(re.findall(r"\n\tat .*", fault.text or "")[:100])
        if method in ("", owner, "initializationError"):
            causes = re.findall(r"^Caused by: (.*)", fault.text or "", re.MULTILINE)
            yield Result(files.get(owner, owner), "error", ", caused by ".join([opening, *causes[-1:]]))
        else:
            yield Result(name, "failed", opening + stack)


if __name__ == "__main__":
    Run().report(lambda run: Surefire(run).results())
