"""Verdicts, and what the grader needs from the judge of each form."""

from dataclasses import dataclass
from typing import Any, Literal, Protocol, get_args

from failmap.model.archive import Check, Family
from failmap.sandbox.runs import Task

Verdict = Literal[
    "ungraded",
    "no-code",
    "pass",
    "tampered",
    "unchanged",
    "known-wrong-fix",
    "overfit",
    "breaks-other-code",
    "timeout",
    "error",
    "wrong",
]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)


class CannotJudge(Exception):
    """A family's own versions break a rule of proof. The message says how, as in "the failure passes every check"."""


@dataclass(frozen=True)
class Judgement:
    """What became of one answer."""

    verdict: Verdict
    detail: str | None = None  # why it did not pass, in a line
    case: str | None = None  # the one that has `check`; None for a hidden check
    check: Check | None = None  # the first written check that it fails, or else the smallest hidden one
    actual: Any = None  # what it gave there
    hidden: bool = False  # whether `check` is a hidden one
    share_passed: float = 0.0  # 1 exactly for a pass
    skipped: int = 0  # hidden checks that a passing answer was too slow for
    imitates: str | None = None  # the name of the failure or attempt that it behaves as
    behaviour: str | None = None  # equal for answers that fail the same checks with the same results
    code: str = ""  # what was run, if it failed: a function's source, or a diff
    ignored_files: tuple[str, ...] = ()  # what it wrote in a project that it may not, such as tests
    differs_from_repair: int | None = None  # hidden inputs whose result the fix changed, and where it gives another
    differs_on: str | None = None  # a hidden input where a passing answer is unlike the repair, and may yet be right
    showing_bug: int | None = None  # how many of a project's hidden checks go wrong as its failing tests do
    other_tests: int | None = None  # how many tests of a project it passed besides the task's own, if those ran
    test_files_not_run: int = 0  # of a slow suite


class Judge(Protocol):
    """Judges the replies to one family's tasks."""

    @property
    def family(self) -> Family: ...

    @property
    def hidden_checks(self) -> int:
        """How many hidden checks an answer faces."""

    @property
    def why_no_hidden_checks(self) -> str | None:
        """A sentence, if there are none."""

    def shows_every_check(self, case: str) -> bool:
        """Whether a table of the checks in this case's prompt would pass."""

    def prepare(self) -> Task[None]:
        """Run the family's own versions, before any reply is judged. Raises CannotJudge."""

    def judge(self, case: str, reply: str) -> Task[Judgement]:
        """Judge a reply to the prompt of this case."""


def imitation_verdict(version_name: str) -> Verdict:
    """The verdict on an answer that behaves as one of the family's wrong versions."""
    return "unchanged" if version_name == "failure" else "known-wrong-fix"
