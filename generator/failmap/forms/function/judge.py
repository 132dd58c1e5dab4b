"""Judging an answer to a function-form family.

The answer's process is given arguments alone. The family's own versions are run in the very same way, so that
`unchanged` and `known-wrong-fix` compare like with like.

One program makes all calls, unless the answer is slow: it uses `BUDGET` times a call's limit in all, or runs out of
time or memory. A slow answer then faces the other hidden checks from the smallest up. After the next that it cannot
finish, each of the rest gets only a short try.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from failmap.forms.function.calls import Calls
from failmap.forms.function.driver import OUT_OF_MEMORY, OVER_BUDGET, CallResult, answer_job, read_results
from failmap.forms.function.family import FunctionFamily
from failmap.forms.judge import CannotJudge, Judgement, Verdict, imitation_verdict
from failmap.forms.oracles.hidden import HiddenChecks
from failmap.harness.v1 import same
from failmap.model.records import Observation, sha256
from failmap.model.values import TIMEOUT, alike, identity, show, show_call, tag_of
from failmap.proof.rules import breaches
from failmap.replies.errors import BrokenCode, NoCode
from failmap.replies.extract import Code, Extractor
from failmap.sandbox.runs import Task

BUDGET = 3  # times the limit for one call
SHORT_TRY = 0.02  # times that limit
START_SECONDS = 0.01  # added to a short try, which has a process of its own
LONGEST_RESULT = 2**16  # characters of JSON, unless the family expects a result near that size

_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")
_EXHAUSTED = (TIMEOUT, OUT_OF_MEMORY, {"$raised": "RecursionError"})


@dataclass
class _Behaviour:
    """What some code has given so far, by the position of the check."""

    results: dict[int, CallResult] = field(default_factory=dict)
    failed: set[int] = field(default_factory=set)  # written checks
    failed_hidden: set[int] = field(default_factory=set)
    fatal: set[int] = field(default_factory=set)  # calls that hang or crash, and are not made again
    too_large: set[int] = field(default_factory=set)  # hidden checks that it is excused from finishing
    output: str | None = None  # if one program gave all of it

    @property
    def crashed(self) -> bool:
        return any(tag_of(self.results[position].value) == "$crashed" for position in self.fatal & self.failed)


class FunctionJudge:
    """A `Judge`."""

    def __init__(self, family: FunctionFamily, hidden: HiddenChecks) -> None:
        self.family = family
        self.why_no_hidden_checks = hidden.why_none
        self._calls = Calls(family, hidden)
        self._extractor = Extractor(family.versions[0].text, family.entry)
        self._longest = LONGEST_RESULT
        while self._longest < 4 * len(identity([check.expected for check in self._calls.checks])):
            self._longest *= 16
        self._known: dict[str, _Behaviour] = {}
        self._apart = False  # each variant needs a process of its own

    @property
    def hidden_checks(self) -> int:
        return len(self._calls.hidden)

    def shows_every_check(self, case: str) -> bool:
        arguments = self._calls.arguments
        return {arguments[position] for position in self._calls.of_case[case]} == set(arguments)

    def prepare(self) -> Task[None]:
        fault = yield from self._run_versions()
        if fault and self._calls.hidden:
            self._calls = Calls(self.family, HiddenChecks())
            self.why_no_hidden_checks = "The family's own results change when other calls come between its checks."
            fault = yield from self._run_versions()
        if fault:
            self._apart = True
            fault = yield from self._run_versions()
        if fault:
            raise CannotJudge(fault)

    def judge(self, case: str, reply: str) -> Task[Judgement]:
        try:
            code = self._extractor.extract(reply)
        except NoCode as reason:
            return Judgement("no-code", str(reason))
        except BrokenCode as reason:
            return Judgement("error", str(reason))
        return (yield from self.judge_code(case, code))

    def judge_code(self, case: str, code: Code) -> Task[Judgement]:
        """Judge code that is run as it is."""
        calls, shown = self._calls, self._calls.of_case[case]

        def still_wanted(so_far: _Behaviour) -> Iterable[str]:
            if not so_far.failed or self._imitated(so_far):
                return calls.of_case
            return [case] if so_far.failed.isdisjoint(shown) else []

        got = yield from self._run(code, still_wanted)
        if not got.failed and not got.failed_hidden:
            yield from self._finish_hidden(code, got)
        failed = got.failed or got.failed_hidden
        if not failed:
            return Judgement("pass", share_passed=1.0, skipped=len(calls.checks) - len(got.results))
        position = min(failed.intersection(shown) or failed)
        imitates = self._imitated(got)
        return Judgement(
            verdict=imitation_verdict(imitates) if imitates else _verdict(got, shown),
            detail=self._detail(position, got.results[position]),
            case=next((name for name, positions in calls.of_case.items() if position in positions), None),
            check=calls.checks[position],
            actual=got.results[position].value,
            hidden=not got.failed,
            share_passed=self._share_passed(got),
            imitates=imitates,
            behaviour=sha256(identity([(at, got.results[at].value) for at in sorted(failed)]))[:12],
            code="\n".join(code),
        )

    def _detail(self, position: int, result: CallResult) -> str:
        check, tag = self._calls.checks[position], tag_of(result.value)
        gave = f"crashes ({result.value[tag]})" if tag == "$crashed" else show(result.value, 200)
        gave = gave if tag in ("$crashed", "$raised", "$timeout") else f"gives {gave}"
        gave += f" ({_ADDRESS.sub('', result.message)})" if result.message else ""
        return f"{show_call(self.family.entry, check.args, 200)} {gave}; expected: {show(check.expected, 200)}"

    def _share_passed(self, got: _Behaviour) -> float:
        """A call that several variants make counts once, and one that was not made has not passed."""
        arguments = self._calls.arguments
        failed = {arguments[position] for position in got.failed | got.failed_hidden}
        return len({arguments[position] for position in got.results} - failed) / len(set(arguments))

    def _imitated(self, got: _Behaviour) -> str | None:
        """The first wrong version that gives the same on every written check that has run so far."""
        for name, known in self._known.items():
            if name != "repair" and got.failed and self._agree(got, known):
                return name
        return None

    def _agree(self, got: _Behaviour, known: _Behaviour) -> bool:
        return got.failed == known.failed & got.results.keys() and all(
            alike(got.results[at].value, known.results[at].value, self.family.tolerance) for at in got.failed
        )

    def _run_versions(self) -> Task[str | None]:
        """Learn how the family's own versions behave. Return the reason if they break a rule of proof."""
        self._known = {}
        for version in self.family.versions:
            got = yield from self._run((version.text,), lambda got: () if got.crashed else self._calls.of_case)
            if got.crashed:
                return f"the {version.name} crashes"
            if version.role == "repair" and got.failed_hidden:
                return "the repair fails a hidden check"
            self._known[version.name] = got
        runs = {name: self._observations(got) for name, got in self._known.items()}
        return next(map(str, breaches(runs, expects_values=True, tolerance=self.family.tolerance)), None)

    def _observations(self, got: _Behaviour) -> list[Observation]:
        checks = ((at, self._calls.checks[at]) for at in self._calls.written)
        return [
            {
                "check": check.name,
                "actual": got.results[at].value,
                "expected": check.expected,
                "passed": at not in got.failed,
            }
            for at, check in checks
        ]

    def _run(self, code: Code, still_wanted: Callable[[_Behaviour], Iterable[str]]) -> Task[_Behaviour]:
        """One program makes every call, unless it ends early. Then others finish the cases that are still wanted."""
        got, budget = _Behaviour(), BUDGET * self.family.seconds if self._calls.hidden else 0
        plan = list(self._calls.order.values())
        while plan:
            plan = plan[:1] if self._apart else plan
            positions = [position for order in plan for position in order]
            arguments = [[self._calls.arguments[position] for position in order] for order in plan]
            job = answer_job(self.family, code, arguments, self._longest, budget=budget)
            [outcome] = yield [job]
            # Most answers print just what one of the family's own did, and comparing text is far quicker.
            for known in self._known.values():
                if known.output == outcome.output and not got.results:
                    return known
            results = read_results(outcome, job, len(positions))
            if len(results) == len(self._calls.checks) and not results[-1].ends_the_program:
                got.output = outcome.output
            if budget and (results[-1].value == OVER_BUDGET or outcome.limit in ("idle", "wall")):
                results.pop()  # the whole run took too long, which is no fault of this call
            self._note(got, dict(zip(positions, results, strict=False)))
            plan, budget = self._plan(got, still_wanted(got)), 0
        return got

    def _plan(self, got: _Behaviour, cases: Iterable[str]) -> list[list[int]]:
        """The written calls of the unfinished cases. Earlier ones are made again, since later ones may need them."""
        written = (self._calls.of_case[case] for case in cases)
        return [[at for at in own if at not in got.fatal] for own in written if not got.results.keys() >= set(own)]

    def _finish_hidden(self, code: Code, got: _Behaviour) -> Task[None]:
        """Make the hidden calls that a slow answer did not reach."""
        calls = self._calls
        waiting = [at for at in calls.hidden if at not in got.results and at not in got.too_large]
        waiting, slept = calls.by_size(waiting), True
        while waiting and slept and not got.failed_hidden:
            job = answer_job(self.family, code, [[calls.arguments[at] for at in waiting]], self._longest)
            [outcome] = yield [job]
            results = read_results(outcome, job, len(waiting))
            # The limit on sleeping is for a whole run, so it is the fault of a call only if that is the first.
            if slept := outcome.limit in ("idle", "wall") and len(results) > 1:
                results.pop()
            self._note(got, dict(zip(waiting, results, strict=False)))
            waiting = waiting[len(results) :]
        if waiting and not got.failed_hidden:
            limit = self.family.seconds * SHORT_TRY + START_SECONDS
            jobs = [
                answer_job(self.family, code, [[calls.arguments[at]]], self._longest, limit=limit) for at in waiting
            ]
            for position, job, outcome in zip(waiting, jobs, (yield jobs), strict=True):
                if not outcome.limit:
                    self._note(got, {position: read_results(outcome, job, 1)[0]})

    def _note(self, got: _Behaviour, results: dict[int, CallResult]) -> None:
        calls = self._calls
        if results and results[last := next(reversed(results))].ends_the_program:
            repeats = [at for at, args in enumerate(calls.arguments) if args == calls.arguments[last]]
            fatal = [last, *(at for at in repeats if at not in got.results and at not in results)]
            results |= dict.fromkeys(fatal, results[last])
            got.fatal.update(fatal)
        for position, result in results.items():
            if same(result.value, calls.checks[position].expected, self.family.tolerance):
                if position in got.failed:
                    continue  # a second try does not undo a failure
            elif position in calls.written:
                got.failed.add(position)
            elif result.value in _EXHAUSTED and position not in calls.small:
                got.too_large.add(position)
                continue
            else:
                got.failed_hidden.add(position)
            got.results[position] = result


def _verdict(got: _Behaviour, shown: range) -> Verdict:
    if got.failed.isdisjoint(shown):
        return "overfit"
    tags = {tag_of(got.results[position].value) for position in got.failed}
    return "timeout" if "$timeout" in tags else "error" if tags & {"$raised", "$crashed"} else "wrong"


def judge_files(family: FunctionFamily, hidden: HiddenChecks, sources: Mapping[str, str]) -> Task[dict[str, Judgement]]:
    """Judge whole files as answers to a function-form family's first case. Each is run as it is.

    Args:
        family: The family.
        hidden: Its hidden checks.
        sources: The text of each file, by any name.

    Returns:
        The judgement on each, by the same name.

    Raises:
        CannotJudge: If the family's own versions break a rule of proof.
    """
    judge, judgements = FunctionJudge(family, hidden), {}
    yield from judge.prepare()
    for name, source in sources.items():
        judgements[name] = yield from judge.judge_code(family.variants[0].id, (source,))
    return judgements
