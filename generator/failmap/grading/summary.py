"""The summary of a grading run. It grows with the tasks and the kinds of failure, not with the answers."""

import os
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from failmap.forms.judge import Verdict
from failmap.grading.comparison import MOST_VALUES, Comparison, compare
from failmap.grading.failures import Example, FamilyFailures, example_of
from failmap.grading.grader import Graded, Grader
from failmap.grading.scores import USUAL_K, Score, Tally, breakdown, score
from failmap.grading.tasks import SkipReason, Ungraded
from failmap.model.problems import Problem, did_you_mean
from failmap.model.values import to_json
from failmap.sandbox.runners import UNCONFINED

EXAMPLES = 5  # for each verdict, from different families
MODEL_KEYS = ("model", "model_id", "model_name", "model_name_or_path")
NO_VALUE = "(none)"  # stands for a key that a sample lacks


@dataclass(frozen=True)
class GradeReport:
    """What `grade` found. Ungraded samples are in no score."""

    archive: str  # its title
    samples: str  # the file's name
    overall: Score
    by_topic: dict[str, Score]
    by_tag: dict[str, Score]
    examples: dict[Verdict, list[Example]]
    problems: list[Problem]  # one for each ungraded sample
    notices: list[str]
    executed: int  # programs that ran, not counting cached ones
    ungraded: dict[SkipReason, list[Problem]] = field(default_factory=dict)  # the same problems, by their reason
    failures: list[FamilyFailures] = field(default_factory=list)  # the family with the most failed answers first
    comparison: Comparison | None = None  # if `by` was given
    draws: int = 0
    seed: int = 0
    no_hidden_checks: dict[str, str] = field(default_factory=dict)  # why, for each family that has none
    member_content: bool = False  # whether it mentions a members-only family
    cases: str = "cases"  # the archive's folder


class Gradebook:
    """Takes in graded samples one at a time, and gives the summary."""

    def __init__(self, samples: str, by: str | None) -> None:
        self._samples, self._by = samples, by
        self._tallies: dict[str, Tally] = {}
        self._by_value: dict[str, dict[str, Tally]] = {}
        self._failures: dict[str, FamilyFailures] = {}
        self._examples: dict[Verdict, list[Example]] = {}
        self._ungraded: dict[SkipReason, list[Problem]] = {}
        self._no_hidden_checks: dict[str, str] = {}
        self._keys: set[str] = set()  # of the first samples
        self._models: dict[str, set[str]] = {key: set() for key in MODEL_KEYS}
        self._exposed = self._slow = self._partial = 0
        self.member_content = False

    def enter(self, graded: Graded) -> None:
        sample, judge, judgement = graded.sample, graded.judge, graded.judgement
        if isinstance(judge, Ungraded):
            problem = replace(judge.problem, path=self._samples, line=sample.line)
            self._ungraded.setdefault(judge.reason, []).append(problem)
            return
        task_id, family = sample.task_id or "", judge.family
        self.member_content |= graded.member_content
        self._slow += bool(judgement.skipped)
        self._partial += judgement.verdict == "pass" and bool(judgement.test_files_not_run)
        if judge.why_no_hidden_checks:
            self._no_hidden_checks[family.name] = judge.why_no_hidden_checks
        if task_id not in self._tallies:
            self._exposed += judge.shows_every_check(task_id)
        value = self._note_keys(sample.extra)
        for tallies in [self._tallies] if value is None else [self._tallies, self._by_value.setdefault(value, {})]:
            tally = Tally(family.name, family.topic, family.tags, imported=bool(family.repository))
            tallies.setdefault(task_id, tally).verdicts[judgement.verdict] += 1
        failures = self._failures.setdefault(family.name, FamilyFailures(family.name, family.title))
        failures.enter(sample, family, judgement, value)
        if judgement.detail:
            examples = self._examples.setdefault(judgement.verdict, [])
            if len(examples) < EXAMPLES and all(example.family != family.name for example in examples):
                examples.append(example_of(sample, family, judgement))

    def report(self, grader: Grader, ks: list[int], draws: int, seed: int) -> GradeReport:
        """The summary, with pass@k for each of `ks`, or for the usual ones, that every task has the answers for."""
        groups = grader.evaluation_groups()
        for tallies in (self._tallies, *self._by_value.values()):
            for tally in tallies.values():
                tally.group = groups[tally.family]
        tasks = list(self._tallies.values())
        fewest = min((tally.verdicts.total() for tally in tasks), default=0)
        notices = [] if grader.confined else [UNCONFINED]
        notices += [
            f"pass@{k} needs {k} graded samples for every task, but one has {fewest}." for k in ks if k > fewest
        ]
        comparable = self._by_value.keys() - {NO_VALUE} and len(self._by_value) <= MOST_VALUES
        failures = [family for family in self._failures.values() if family.failed]
        return GradeReport(
            archive=grader.archive.settings.title,
            samples=os.path.basename(self._samples),
            overall=score(tasks, [k for k in ks or USUAL_K if k <= fewest]),
            by_topic=breakdown(tasks, lambda tally: [tally.topic]),
            by_tag=breakdown(tasks, lambda tally: tally.tags),
            examples=self._examples,
            problems=sorted((one for some in self._ungraded.values() for one in some), key=lambda one: one.line),
            notices=[*notices, *self._notices_on_keys(), *self._notices_on_checks(draws)],
            executed=grader.executed,
            ungraded=self._ungraded,
            failures=sorted(failures, key=lambda family: (-family.failed.total(), family.family)),
            comparison=compare(self._by, self._by_value, ks or USUAL_K) if self._by and comparable else None,
            draws=draws,
            seed=seed,
            no_hidden_checks=dict(sorted(self._no_hidden_checks.items())),
            member_content=self.member_content,
            cases=os.path.abspath(grader.archive.path),
        )

    def _note_keys(self, extra: Mapping[str, Any]) -> str | None:
        """Note the sample's keys, and return its value for the key that the run is grouped by."""
        if len(self._keys) < 100:
            self._keys.update(extra)
        for key, models in self._models.items():
            if key in extra and len(models) < 2:
                models.add(to_json(extra[key]))
        if not self._by or len(self._by_value) > MOST_VALUES:
            return None
        value = extra.get(self._by, NO_VALUE)
        return value if isinstance(value, str) else to_json(value)

    def _notices_on_keys(self) -> Iterator[str]:
        if self._by_value.keys() == {NO_VALUE}:
            hint = did_you_mean(self._by or "", self._keys)
            yield f'No sample has a key "{self._by}" of its own, so nothing is compared. {hint}'.strip()
        if len(self._by_value) > MOST_VALUES:
            yield f'"{self._by}" has more than {MOST_VALUES} values, which is too many to compare.'
        several = [key for key, models in self._models.items() if len(models) > 1]
        if several and self._by not in several:
            yield f"The samples name several models, and these scores pool them. Compare them with --by {several[0]}."

    def _notices_on_checks(self, draws: int) -> Iterator[str]:
        if self._slow:
            yield f"Answers that passed but were too slow for all the hidden checks: {self._slow:,}."
        if self._partial:
            yield f"Answers that passed, but faced only a part of a slow suite of tests: {self._partial:,}."
        for why, count in Counter(self._no_hidden_checks.values()).most_common(5) if draws else ():
            names = [name for name, reason in self._no_hidden_checks.items() if reason == why]
            more = f" and {count - 3:,} more" if count > 3 else ""
            yield f"No hidden checks in {', '.join(names[:3])}{more}. {why}"
        if self._exposed:
            yield f"Tasks whose prompt shows every check, so that a lookup table would pass: {self._exposed:,}."
