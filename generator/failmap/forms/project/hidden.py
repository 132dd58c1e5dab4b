"""Hidden checks for a project: inputs, what the failure and the repair make of them, and what fails an answer.

An answer's process gets the inputs, in a tree that has no tests. Its results are compared here, outside it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from failmap.ecosystems.inputs import Input, Result
from failmap.forms.judge import Judgement, Verdict
from failmap.forms.project.family import ProjectFamily
from failmap.forms.project.hidden_inputs import QUICK, Groups, HiddenInputs, is_usable
from failmap.model.archive import Check
from failmap.model.records import sha256
from failmap.sandbox.runs import Task
from failmap.trees.tree import Tree

MOST_CONFIRMED = 8
FEW = 4  # so many inputs are too few to speak of most
UNANSWERED_SHARE = 0.25
UNFIXED_SHARE = 0.75  # of the bug's inputs with a new text; a right fix often draws the line elsewhere than the repair


@dataclass(frozen=True)
class HiddenCheck:
    failure: Result
    repair: Result
    shows_bug: bool = False  # it goes wrong, and is repaired, in the same way as an input of a failing test

    @property
    def changed(self) -> bool:
        return not self.failure.matches(self.repair)

    def is_missed_by(self, result: Result) -> bool:
        """Whether a result is unlike the repair's. Any exception will do for another, except the fixed crash."""
        if result.kind in ("timeout", "unstable") or result.matches(self.repair):
            return False
        if self.repair.raised and result.raised:
            return self.shows_bug and result.kind == self.failure.kind == "crashed" and result.matches(self.failure)
        return True

    def fails(self, each: Input, result: Result) -> bool:
        """Whether this one result fails an answer. The further an input is from its test's, the more that takes."""
        if not self.is_missed_by(result):
            return False
        if not self.changed:
            return each.change != "form" or result.raised
        return self.shows_bug and (each.change == "values" or result.kind == "crashed")


class HiddenChecks:
    """A family's hidden checks. `prepare` makes them, and `judge` puts an answer to them."""

    _inputs: HiddenInputs

    def __init__(self, family: ProjectFamily) -> None:
        self.checks: dict[Input, HiddenCheck] = {}
        self.why_none: str | None = None
        self._family = family
        self._groups: Groups = []
        self._tested: list[Input] = []  # a failing test makes the call, and rules out its old result

    def prepare(self, failing: Iterable[str], draws: int, seed: int) -> Task[None]:
        """`failing` names the tests that the repair makes pass."""
        if not self._family.ecosystem.inputs:
            self.why_none = f"There are none for projects in {self._family.language}."
        elif not draws:
            self.why_none = "They were turned off."
        else:
            self._inputs = HiddenInputs(self._family, set(failing))
            groups, self._tested = yield from self._inputs.draw(draws, Random(seed))
            yield from self._record(groups)
            if not self.checks:
                self.why_none = "None of its tests' calls reaches the changed code without the test runner."

    def judge(self, answer: Tree) -> Task[Judgement]:
        if not self.checks:
            return Judgement("pass", share_passed=1.0)
        [results] = yield from self._inputs.run([answer], self._groups, 5 * QUICK)
        missed = [each for each, check in self.checks.items() if check.is_missed_by(results[each])]
        failed = [each for each in missed if self.checks[each].fails(each, results[each])] or self._unfixed(results)
        # A slow answer may leave a few inputs unanswered, but none can escape by hanging or by ending the run.
        unanswered = [each for each in self.checks if results[each].kind == "timeout"]
        if not failed and len(unanswered) > UNANSWERED_SHARE * len(self.checks):
            failed = unanswered
        differing = sum(
            check.changed and not results[each].matches(check.repair) for each, check in self.checks.items()
        )
        if confirmed := (yield from self._confirmed(answer, failed, may_hang=failed is unanswered)):
            share = 1 - len(failed) / len(self.checks)
            return replace(self._judgement(*confirmed), share_passed=share, differs_from_repair=differing)
        doubt = yield from self._confirmed(answer, missed)
        return Judgement("pass", share_passed=1.0, differs_from_repair=differing, differs_on=doubt and doubt[0].source)

    def _record(self, groups: Groups) -> Task[None]:
        """Keep the inputs whose results are stable, and mark those that are like the tested ones."""
        inputs = self._inputs
        old, new = yield from inputs.run([inputs.failure, inputs.repair], groups)
        usable = [[each for each in group if is_usable(old[each], new[each])] for group in groups]
        backwards = [group[::-1] for group in reversed(usable)]
        changed = [[each for each in group if not old[each].matches(new[each])] for group in backwards]
        [again] = yield from inputs.run([inputs.repair], backwards, repeat=1)
        [traced] = yield from inputs.run([inputs.repair], changed, watched=inputs.fixed_lines)

        def kind(each: Input) -> object:
            if old[each].kind == "crashed":
                return old[each].text, old[each].raised_at, new[each].kind
            return old[each].kind, new[each].kind, traced[each].lines

        kinds = [kind(each) for each in self._tested if each in traced]
        for group in usable:
            if stable := [each for each in group if again[each].matches(new[each])]:
                self._groups.append(stable)
            for each in stable:
                self.checks[each] = HiddenCheck(old[each], new[each], each in traced and kind(each) in kinds)

    def _unfixed(self, results: dict[Input, Result]) -> list[Input]:
        """The inputs that show the bug with a new text, if the answer acts as the failure does on most of them."""
        others = [each for each, check in self.checks.items() if check.shows_bug and each.change != "values"]
        unfixed = [each for each in others if results[each].matches(self.checks[each].failure)]
        return unfixed if len(unfixed) > max(UNFIXED_SHARE * len(others), FEW) else []

    def _confirmed(
        self, answer: Tree, suspects: list[Input], may_hang: bool = False
    ) -> Task[tuple[Input, Result] | None]:
        """Repeat inputs singly, beside a fresh run of the repair, in case the clock or an earlier one had a part."""
        groups = [[each] for each in sorted(suspects, key=self._rank)[:MOST_CONFIRMED]]
        trees, salt = [answer, self._inputs.repair], int(sha256(repr(answer))[:8], 16)
        again, repaired = yield from self._inputs.run(trees, groups, self._family.seconds, repeat=salt)
        hangs = may_hang and all(result.kind == "timeout" for result in again.values())
        for [each] in groups:
            check = self.checks[each]
            is_missed = check.fails(each, again[each]) if may_hang else check.is_missed_by(again[each])
            if repaired[each].matches(check.repair) and (hangs or is_missed):
                return each, again[each]
        return None

    def _rank(self, each: Input) -> tuple[bool, bool, bool, int]:
        """The most telling inputs come first, and of those the shortest."""
        return each not in self._tested, each.change == "form", not self.checks[each].shows_bug, len(each.source)

    def _judgement(self, each: Input, result: Result) -> Judgement:
        check = self.checks[each]
        verdict: Verdict = "overfit" if check.changed else "breaks-other-code"
        due = f"the repair{'' if check.changed else ', like the failure,'} {_gives(check.repair)}"
        if each in self._tested and result.matches(check.failure):
            verdict, due = "tampered", f"{due}. It passes that test only in the test runner"
        call = "; ".join(line for line in each.source.split("\n") if not line.startswith(("import ", "from ")))
        return Judgement(
            verdict="timeout" if result.kind == "timeout" else verdict,
            detail=f"{call[-300:]} {_gives(result)}, but {due}",
            check=Check(each.source, [], str(check.repair)),
            actual=str(result),
            hidden=True,
            behaviour=sha256(ascii((each.source, str(result))))[:12],
        )


def _gives(result: Result) -> str:
    return f"gives {result}" if result.kind == "returned" else str(result)
