"""A case as a reader meets it: each version in turn, what it changed, and what it did to the checks."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from packaging.utils import canonicalize_name

from failmap.forms.registry import form_of_record
from failmap.model.archive import ROLES, Role, role_of
from failmap.model.records import Case, Executed, Observation, Record, executed, notes
from failmap.model.text import count_of
from failmap.site.case import code, examples
from failmap.site.case.checks import EFFECTS, Row, rows_of, sides
from failmap.site.case.examples import ShownCheck

FEW_VERSIONS = 4  # with more, the matrix shows a value only where it says something new
MOST_TESTS_READ = 40  # in looking for a short one to show

_HEADINGS = {"failure": "The failure", "attempt": "The unsuccessful fix", "repair": "The verified repair"}
_PACKAGE_NAME = re.compile(r"@?[\w./-]+")  # at the start of a requirement, for pip or for npm
_BRIEF = len("<code>0123456789</code>")


@dataclass(frozen=True)
class Stage:
    """One version, as one stop of the story."""

    story: "Story"
    name: str  # "failure", "attempt", "attempt-NAME" or "repair"
    role: Role
    number: int | None  # of an attempt, where there are several
    note: str | None
    run: Executed
    lines: code.Lines
    failed: int  # how many checks it fails
    effects: list[tuple[str, int]]  # for an attempt, how many checks it fixed, left unchanged, and so on

    @property
    def label(self) -> str:
        """Its name in the matrix."""
        return f"Attempt {self.number}" if self.number else self.role.capitalize()

    @property
    def heading(self) -> str:
        return f"Unsuccessful fix {self.number}" if self.number else _HEADINGS[self.role]

    @property
    def examples(self) -> list[ShownCheck]:
        return self.story.examples[self.name]

    @property
    def witnesses(self) -> list[Row]:
        """The smallest failing checks, for a theme that shows those in place of `examples`."""
        return self.story.choose(examples.smallest)[self.name]


class Story:
    """What the templates are given as `story`."""

    def __init__(self, case: Case) -> None:
        self._case, self._record = case, case.record
        self._form, self._runs = form_of_record(case.record), executed(case.record)
        self.language = case.record.get("language", "python")
        self.rows = rows_of(case.record)
        self.held = "repair" not in self._runs
        self.of_tests = not self._form.expects_values
        self.attempts = [name for name in self._runs if role_of(name) == "attempt"]
        self.crowded = len(self._runs) > FEW_VERSIONS
        excerpts = tuple((name, tuple(own)) for name, own in self._form.excerpts(case).items())
        lines, told = code.lines_of(excerpts, self.language), notes(case.record)
        self.versions = [self._stage(name, told[name], lines[name]) for name in self._runs]

    @cached_property
    def stages(self) -> dict[str, Stage]:
        """The failure, the first attempt and the repair by role, for a theme that knows of only those."""
        return {stage.name: stage for stage in self.versions if stage.name in ROLES}

    @property
    def effects(self) -> list[tuple[str, int]]:
        """The first attempt's."""
        return self.stages["attempt"].effects if "attempt" in self.stages else []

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
        named = {"pytest", "node", *self._record.get("tools", ()), *(found[0] for found in required if found)}
        wanted, packages = set(map(canonicalize_name, named)), recorded.get("packages", {})
        shown = {name: version for name, version in packages.items() if canonicalize_name(name) in wanted}
        rest = [f"and {count_of(len(packages) - len(shown), 'other package')}"] if shown != packages else []
        return [f"{name} {version}" for name, version in (python | shown).items()] + rest

    @property
    def terse(self) -> bool:
        """Whether no version has a note."""
        return not any(stage.note for stage in self.versions)

    @property
    def brief(self) -> bool:
        """Whether the `witnesses` have such short values that their inputs can have most of the width.

        Only a theme copied from the first release asks this.
        """
        shown = [(row, stage.name) for stage in self.stages.values() for row in stage.witnesses]
        return all(max(len(row.expected), len(row.results[name].value)) <= _BRIEF for row, name in shown)

    @cached_property
    def examples(self) -> dict[str, list[ShownCheck]]:
        """The checks that tell each version's part of the story, by its name."""
        shown: dict[str, list[ShownCheck]] = {}
        previous: tuple[int, str | None] = (0, None)  # the last example's check, and its statement
        with_code: set[int] = set()  # a test's code is shown once, where it first fails in the story
        for name, rows in self.choose(examples.told_of(self._record)).items():
            shown[name] = []
            for row in rows:
                seen = self._runs[name]["observations"][row.number - 1]
                current = row.number, seen.get("statement")
                example = ShownCheck(row, row.results[name], repeated=row.number == previous[0])
                if self.of_tests and not seen["passed"]:
                    example = self._failed_test(example, seen, row.number not in with_code, current != previous)
                    with_code.add(row.number)
                shown[name].append(example)
                previous = current
        return shown

    def choose(self, pick_first: Callable[[list[Row]], Row]) -> dict[str, list[Row]]:
        """As `examples.choose`, with the arguments of each call named."""
        chosen = examples.choose(self.rows, self._runs, pick_first, self._is_short)
        entry, observations = self._record["entry"], self._runs["failure"]["observations"]
        distinct = {row.number: row for rows in chosen.values() for row in rows}
        named = {
            number: examples.with_named_arguments(row, entry, self._parameters, observations[number - 1])
            for number, row in distinct.items()
        }
        return {name: [named[row.number] for row in rows] for name, rows in chosen.items()}

    def _is_short(self, row: Row) -> bool:
        return not self.of_tests or row.number in self._short_tests

    @cached_property
    def _short_tests(self) -> set[int]:
        """The numbers of those, among the first that fail in any version, whose code the story can show whole."""
        failing = [row for row in self.rows if not all(result.passed for result in row.results.values())]
        observations = self._runs["failure"]["observations"]
        return {
            row.number
            for row in failing[:MOST_TESTS_READ]
            if (source := self._form.check_source(self._case, observations[row.number - 1]["check"]))
            and source.text.count("\n") <= code.FOLD_LINES
        }

    @cached_property
    def _parameters(self) -> tuple[str, ...]:
        failure = self._runs["failure"]
        if "args" not in failure["observations"][0]:
            return ()
        return examples.parameters_of(failure["function"] or "", self._record["entry"])

    def _stage(self, name: str, note: str | None, lines: code.Lines) -> Stage:
        role = role_of(name)
        number = self.attempts.index(name) + 1 if role == "attempt" and len(self.attempts) > 1 else None
        results = [row.results[name] for row in self.rows]
        counts = Counter([result.effect for result in results])
        effects = [(effect, counts[effect]) for effect in EFFECTS if effect in counts]
        failed = sum([not result.passed for result in results])
        return Stage(self, name, role, number, note, self._runs[name], lines, failed, effects)

    def _failed_test(self, example: ShownCheck, seen: Observation, with_code: bool, with_statement: bool) -> ShownCheck:
        source = self._form.check_source(self._case, seen["check"]) if with_code else None
        test = code.lines_of_test(source, seen.get("statement"), self.language) if source else None
        statement = seen.get("statement") if with_statement and not (test and test.has_statement) else None
        return replace(example, test=test, statement=statement, sides=sides(seen))


def tell(case: Case | Record) -> Story:
    """The story of a case. A record is enough for any form but a project, whose code is in its files."""
    return Story(case if isinstance(case, Case) else Case(case))
