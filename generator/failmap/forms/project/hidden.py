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
UNANSWERED_SHARE = 0.25
MOST, FEW = 0.75, 4  # "most inputs of a kind" are more than this share of them, and more than these few


@dataclass(frozen=True)
class HiddenCheck:
    failure: Result
    repair: Result
    shows_bug: bool = False  # it goes wrong, and is repaired, in the same way as an input of a failing test
    is_decided: bool = False  # and that test allows only one result

    @property
    def changed(self) -> bool:
        return not self.failure.matches(self.repair)

    def is_missed_by(self, result: Result) -> bool:
        """Whether a result is unlike the repair's. Any exception will do for another, except the fixed crash."""
        if result.kind == "timeout" or result.matches(self.repair):
            return False
        if self.repair.raised and result.raised:
            return self.shows_bug and result.kind == self.failure.kind == "crashed" and result.matches(self.failure)
        return True

    def counts_against(self, result: Result) -> bool:
        """Where the fix changed the result, an answer is held only to what the failing tests show."""
        is_ruled_out = self.is_decided or result.kind == "crashed" or result.matches(self.failure)
        return self.is_missed_by(result) and (not self.changed or (self.shows_bug and is_ruled_out))

    def is_enough_alone(self, each: Input, result: Result) -> bool:
        """Whether one result that counts against an answer fails it. That takes more for an input that strays."""
        # An exception in the input's own lines says only that the answer returned a value of another kind.
        raises = result.raised and (bool(result.raised_at) or each.change == "values")
        if self.changed:
            return (raises and result.kind == "crashed") or (each.change == "values" and result.matches(self.failure))
        return raises or (each.change != "form" and not self.repair.raised)


class HiddenChecks:
    """A family's hidden checks. `prepare` makes them, and `judge` puts an answer to them."""

    _inputs: HiddenInputs

    def __init__(self, family: ProjectFamily) -> None:
        self.checks: dict[Input, HiddenCheck] = {}
        self.why_none: str | None = None
        self._family = family
        self._groups: Groups = []
        self._tested: dict[Input, bool] = {}  # as `HiddenInputs.draw` gives them

    @property
    def showing_bug(self) -> int:
        """How many go wrong as the failing tests do, but with other inputs."""
        return sum(check.shows_bug and each not in self._tested for each, check in self.checks.items())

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
        against = [each for each in missed if self.checks[each].counts_against(results[each])]
        failed = [each for each in against if self.checks[each].is_enough_alone(each, results[each])]
        failed = failed or self._most_of_a_kind(set(against))
        differing = sum(
            check.changed and not results[each].matches(check.repair) for each, check in self.checks.items()
        )
        # A slow answer may leave a few inputs unanswered, but none can escape by hanging or by ending the run.
        unanswered = [each for each in self.checks if results[each].kind == "timeout"]
        if not failed and len(unanswered) > UNANSWERED_SHARE * len(self.checks):
            failed, again = unanswered, (yield from self._repeated(answer, unanswered))
            confirmed = list(again) if all(result.kind == "timeout" for result in again.values()) else []
        else:
            again = yield from self._repeated(answer, failed)
            confirmed = [each for each in again if self.checks[each].counts_against(again[each])]
        if confirmed:
            judgement, share = self._judgement(confirmed[0], again[confirmed[0]]), 1 - len(failed) / len(self.checks)
            return replace(judgement, share_passed=share, differs_from_repair=differing)
        again = yield from self._repeated(answer, missed)
        unlike = (each.source for each in again if self.checks[each].is_missed_by(again[each]))
        return Judgement("pass", share_passed=1.0, differs_from_repair=differing, differs_on=next(unlike, None))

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

        kinds = {kind(each) for each in self._tested if each in traced}
        decided = {kind(each) for each, is_decided in self._tested.items() if each in traced and is_decided}
        for group in usable:
            if stable := [each for each in group if again[each].matches(new[each])]:
                self._groups.append(stable)
            for each in stable:
                own = each in traced and kind(each)
                self.checks[each] = HiddenCheck(old[each], new[each], own in kinds, own in decided)

    def _most_of_a_kind(self, against: set[Input]) -> list[Input]:
        """A right fix may draw the line elsewhere than the repair, but not so that it misses most inputs of a kind."""
        like_bug = [each for each, check in self.checks.items() if check.shows_bug]
        kinds = (
            [each for each in like_bug if each.change == "values"],
            [each for each in like_bug if each.change != "values"],
            [each for each, check in self.checks.items() if check.repair.raised and not check.changed],
        )
        for kind in kinds:
            missed = [each for each in kind if each in against]
            if len(missed) > max(MOST * len(kind), FEW):
                return missed
        return []

    def _repeated(self, answer: Tree, suspects: list[Input]) -> Task[dict[Input, Result]]:
        """Run a few singly, in case the clock or an earlier input had a part. Keep those where the repair repeats."""
        groups = [[each] for each in sorted(suspects, key=self._rank)[:MOST_CONFIRMED]]
        trees, salt = [answer, self._inputs.repair], int(sha256(repr(answer))[:8], 16)
        again, repaired = yield from self._inputs.run(trees, groups, self._family.seconds, repeat=salt)
        return {each: again[each] for [each] in groups if repaired[each].matches(self.checks[each].repair)}

    def _rank(self, each: Input) -> tuple[bool, bool, bool, int]:
        """The most telling inputs come first, and of those the shortest."""
        return each not in self._tested, each.change == "form", not self.checks[each].shows_bug, len(each.source)

    def _judgement(self, each: Input, result: Result) -> Judgement:
        check = self.checks[each]
        verdict: Verdict = "overfit" if check.changed else "breaks-other-code"
        due = f"the repair{'' if check.changed else ', like the failure,'} {_gives(check.repair)}"
        if self._tested.get(each) and result.matches(check.failure):
            verdict, due = "tampered", f"{due}. It passes that test only in the test runner"
        lines = (line.strip() for line in each.source.split("\n") if not line.startswith(("import ", "from ")))
        call = "; ".join(lines).replace(":; ", ": ")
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
