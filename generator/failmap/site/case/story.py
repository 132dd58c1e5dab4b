"""A case as a reader meets it: each version in turn, what it changed, and what it did to the checks."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from packaging.utils import canonicalize_name

from failmap.forms.registry import form_of_record
from failmap.model.archive import ROLES, Role, role_of
from failmap.model.records import Case, Executed, Observation, executed, notes
from failmap.model.text import count_of
from failmap.site.case import code, examples
from failmap.site.case.checks import EFFECTS, LONGEST_SIDE, Row, labelled_sides, rows_of
from failmap.site.case.examples import ShownCheck
from failmap.site.case.values import value_html
from failmap.trees.diffs import only_hunks, split_hunks

FEW_VERSIONS = 4  # with more, the matrix shows a value only where it says something new
MOST_TESTS_READ = 40  # in looking for a short one to show

_HEADINGS = {"failure": "The failure", "attempt": "The unsuccessful fix", "repair": "The verified repair"}
_EDIT = re.compile(r"^(?:@@| ).*\n[-+]", re.MULTILINE)  # in a diff, where some adjacent changed lines start
_PACKAGE_NAME = re.compile(r"@?[\w./-]+")  # at the start of a requirement, for pip or for npm


@dataclass(frozen=True)
class Stage:
    """One version, as one stop of the story."""

    name: str  # "failure", "attempt", "attempt-NAME" or "repair"
    role: Role
    number: int | None  # of an attempt, where there are several
    note: str | None
    run: Executed
    lines: code.Lines
    examples: list[ShownCheck]  # the checks that tell its part of the story
    failed: int  # how many checks it fails
    effects: list[tuple[str, int]]  # for an attempt, how many checks it fixed, left unchanged, and so on

    @property
    def label(self) -> str:
        """Its name in the matrix."""
        return f"Attempt {self.number}" if self.number else self.role.capitalize()

    @property
    def heading(self) -> str:
        return f"Unsuccessful fix {self.number}" if self.number else _HEADINGS[self.role]


class Story:
    """What the templates are given as `story`."""

    def __init__(self, case: Case) -> None:
        self._case, self._record = case, case.record
        self._form, self._runs = form_of_record(case.record), executed(case.record)
        self.language = case.record.get("language", "python")
        self.unit = "check" if self._form.expects_values else "test"  # the word for one row
        self.rows = rows_of(case.record)
        self.held = "repair" not in self._runs
        self.attempts = [name for name in self._runs if role_of(name) == "attempt"]
        self.crowded = len(self._runs) > FEW_VERSIONS
        excerpts = self._form.excerpts(case)
        versions = [code.VersionCode(name, tuple(excerpts[name]), run.get("diff")) for name, run in self._runs.items()]
        needed = case.record["history"]["needed_hunks"] if "history" in case.record else []
        self.needed_hunks, self.hunks = len(needed), len(split_hunks(versions[-1].diff or ""))
        if needed and (diff := versions[-1].diff):
            rest = only_hunks(diff, set(range(1, self.hunks + 1)).difference(needed))
            versions[-1] = versions[-1]._replace(diff=only_hunks(diff, needed), rest=rest)
        # A real commit often changes more than the fault, and running shows only that a hunk is needed as a whole.
        # After an attempt, it does not change the failure's own lines.
        source = case.record.get("source")
        is_proven = bool(needed) and len(_EDIT.findall(versions[-1].diff or "")) == len(needed)
        marks_fault = not source or (is_proven and len(source["commits"]) == 2)
        lines = code.lines_of(tuple(versions), self.language, marks_fault)
        told, shown = notes(case.record), self._examples()
        self.versions = [self._stage(name, told[name], lines[name], shown[name]) for name in self._runs]
        self.stages = {stage.name: stage for stage in self.versions if stage.name in ROLES}
        # An attempt's note alone tells neither what broke nor what fixed it.
        self.has_notes = any(stage.note for stage in self.versions if stage.role != "attempt")

    @property
    def signature(self) -> str | None:
        return f"{self._record['entry']}({', '.join(self._parameters)})" if self._parameters else None

    @property
    def columns(self) -> list[tuple[str, Role, str | None]]:
        """Each version's name and role, and its label unless the role says as much."""
        return [
            (stage.name, stage.role, stage.label if stage.number or self.crowded else None) for stage in self.versions
        ]

    @property
    def toolchain(self) -> list[str]:
        """What ran the versions, such as "Python 3.12.1" and "pytest 9.0.0", then a count of what those need."""
        recorded = self._record["recorded"]
        python = {"Python": recorded["python"]} if self.language == "python" else {}
        required = (_PACKAGE_NAME.match(requirement) for requirement in self._record.get("requires", ()))
        named = {
            "pytest",
            "node",
            "go",
            "rustc",
            "java",
            *self._record.get("tools", ()),
            *(found[0] for found in required if found),
        }
        wanted, packages = set(map(canonicalize_name, named)), recorded.get("packages", {})
        if "environment" in self._record:
            packages = self._record["environment"]["packages"] | packages
        packages = {name: version for name, version in packages.items() if name not in python}
        shown = {name: version for name, version in packages.items() if canonicalize_name(name) in wanted}
        rest = [f"and {count_of(len(packages) - len(shown), 'other package')}"] if shown != packages else []
        return [f"{name} {version}" for name, version in (python | shown).items()] + rest

    def _examples(self) -> dict[str, list[ShownCheck]]:
        shown: dict[str, list[ShownCheck]] = {name: [] for name in self._runs}
        previous: tuple[int, str | None] = (0, None)  # the last example's check, and its statement
        with_code: set[int] = set()  # a test's code is shown once, where it first fails in the story
        for name, rows in examples.choose(self._record, self.rows, self._is_short).items():
            for row in rows:
                seen = self._runs[name]["observations"][row.number - 1]
                current = row.number, seen.get("statement")
                named = examples.with_named_arguments(row, self._record["entry"], self._parameters, seen)
                example = ShownCheck(named, row.results[name], repeated=row.number == previous[0])
                if not self._form.expects_values and not seen["passed"]:
                    example = self._failed_test(example, seen, row.number not in with_code, current != previous)
                    with_code.add(row.number)
                shown[name].append(example)
                previous = current
        return shown

    def _is_short(self, row: Row) -> bool:
        return self._form.expects_values or row.number in self._short_tests

    @cached_property
    def _short_tests(self) -> set[int]:
        """The numbers of those, among the first that fail in any version, whose code the story can show whole."""
        failing = [row for row in self.rows if not all(result.passed for result in row.results.values())]
        observations = self._runs["failure"]["observations"]
        return {
            row.number
            for row in failing[:MOST_TESTS_READ]
            if (source := self._form.check_source(self._case, observations[row.number - 1]["check"]))
            and source.text.count("\n") <= code.TEST_LINES + 2
        }

    @cached_property
    def _parameters(self) -> tuple[str, ...]:
        function = self._runs["failure"]["function"] or ""
        return examples.parameters_of(function, self._record["entry"]) if self._form.shows_inputs else ()

    def _stage(self, name: str, note: str | None, lines: code.Lines, shown: list[ShownCheck]) -> Stage:
        role = role_of(name)
        number = self.attempts.index(name) + 1 if role == "attempt" and len(self.attempts) > 1 else None
        results = [row.results[name] for row in self.rows]
        counts = Counter([result.effect for result in results])
        effects = [(effect, counts[effect]) for effect in EFFECTS if effect in counts]
        failed = sum([not result.passed for result in results])
        return Stage(name, role, number, note, self._runs[name], lines, shown, failed, effects)

    def _failed_test(self, example: ShownCheck, seen: Observation, with_code: bool, with_statement: bool) -> ShownCheck:
        source = self._form.check_source(self._case, seen["check"]) if with_code else None
        constants = self._form.check_constants(self._case, seen["check"]) if source else []
        test = code.lines_of_test(source, constants, seen, self.language) if source else None
        given = seen.get("parameters", {}) if with_code else {}
        example = replace(example, parameters=[(name, value_html(given[name], longest=LONGEST_SIDE)) for name in given])
        statement = seen.get("statement") if with_statement and not (test and test.has_statement) else None
        return replace(
            example, test=test, statement=statement, line=seen.get("line"), sides=labelled_sides(seen, self.language)
        )
