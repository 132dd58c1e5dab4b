"""The failed answers of each family, with those that behave alike grouped together."""

from collections import Counter
from dataclasses import dataclass, field

from failmap.forms.judge import Judgement, Verdict
from failmap.grading.samples import Sample
from failmap.model.archive import Family

LONGEST_CODE = 3000  # characters of an example


@dataclass(frozen=True)
class Example:
    """A failed answer."""

    line: int
    task_id: str
    family: str
    detail: str
    code: str = ""  # its start, if there was any to run
    hidden: bool = False  # whether `detail` is about a hidden check


@dataclass
class AlikeAnswers:
    """Answers that fail the same checks with the same results, or that have no code to run for the same reason."""

    example: Example  # the first
    imitates: str | None  # the name of the family's version that they behave as
    verdicts: Counter[Verdict] = field(default_factory=Counter)  # the same code can be `overfit` on another task
    by_value: Counter[str] = field(default_factory=Counter)  # of the key that the run is grouped by

    @property
    def count(self) -> int:
        return self.verdicts.total()


@dataclass
class FamilyFailures:
    """What went wrong in one family."""

    family: str
    title: str
    answers: Counter[str] = field(default_factory=Counter)  # to each task
    failed: Counter[str] = field(default_factory=Counter)  # of those
    _alike: dict[str, AlikeAnswers] = field(default_factory=dict)

    @property
    def alike(self) -> list[AlikeAnswers]:
        """The commonest first."""
        return sorted(self._alike.values(), key=lambda answers: -answers.count)

    def enter(self, sample: Sample, family: Family, judgement: Judgement, value: str | None) -> None:
        task_id = sample.task_id or ""
        self.answers[task_id] += 1
        if judgement.verdict == "pass":
            return
        self.failed[task_id] += 1
        behaviour = judgement.imitates or judgement.behaviour or judgement.verdict
        if behaviour not in self._alike:
            self._alike[behaviour] = AlikeAnswers(example_of(sample, family, judgement), judgement.imitates)
        self._alike[behaviour].verdicts[judgement.verdict] += 1
        if value is not None:
            self._alike[behaviour].by_value[value] += 1


def example_of(sample: Sample, family: Family, judgement: Judgement) -> Example:
    code = judgement.code.strip("\n")
    code = code if len(code) <= LONGEST_CODE else code[:LONGEST_CODE] + "…"
    return Example(sample.line, sample.task_id or "", family.name, judgement.detail or "", code, judgement.hidden)
