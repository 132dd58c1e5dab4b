"""Hidden checks for a project: the calls that its tests make into the changed code, with their inputs varied.

An answer's process gets the inputs, in a tree that has no tests. Its results are compared here, outside it.
"""

import posixpath
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random

from failmap.ecosystems.inputs import Input, Result, Watched
from failmap.forms.judge import Judgement, Verdict
from failmap.forms.project.family import ProjectFamily
from failmap.forms.project.focus import Region, changed_lines, focus_of
from failmap.model.archive import Check
from failmap.model.decoding import text_of
from failmap.model.records import sha256
from failmap.sandbox.runs import Task
from failmap.trees.definitions import definitions
from failmap.trees.paths import is_test
from failmap.trees.tree import Tree

INPUTS_FOR_A_DRAW = 10  # most variations tell nothing, so a project tries more of them than a function does
STEPS_FOR_A_DRAW = 10_000  # about a second of CPU time for 200 draws
MOST_FILES, MOST_EXAMPLES, MOST_VARIED = 40, 400, 25
QUICK = 0.05  # seconds of CPU time for one input; an answer, or a traced run, has five times as long
MOST_CONFIRMED = 8
UNANSWERED_SHARE = 0.25
UNFIXED_SHARE = 0.5  # of the inputs that show the bug; a right fix often draws the line elsewhere than the repair


@dataclass(frozen=True)
class HiddenCheck:
    failure: Result
    repair: Result
    shows_bug: bool = False  # it goes wrong, and is repaired, in the same way as an input of a failing test

    @property
    def changed(self) -> bool:
        return not self.failure.matches(self.repair)

    def is_missed_by(self, result: Result) -> bool:
        """Whether a result counts against an answer. One that is only unlike the repair's may well be right."""
        if result.kind in ("timeout", "unstable") or result.matches(self.repair):
            return False
        if self.repair.raised and result.raised:  # any exception is accepted, except the crash that was fixed
            return self.shows_bug and result.kind == self.failure.kind == "crashed" and result.matches(self.failure)
        return not self.changed or (self.shows_bug and (result.matches(self.failure) or result.kind == "crashed"))


@dataclass
class HiddenChecks:
    """A family's hidden checks. `prepare` makes them, and `judge` puts an answer to them."""

    family: ProjectFamily
    checks: dict[Input, HiddenCheck] = field(default_factory=dict)
    why_none: str | None = None
    _groups: list[list[Input]] = field(default_factory=list)  # an example and its variations share a process
    _test_files: set[str] = field(default_factory=set)
    _tested: list[Input] = field(default_factory=list)  # a failing test makes the call, and rules out its old result

    def prepare(self, failing: Iterable[str], draws: int, seed: int) -> Task[None]:
        """`failing` names the tests that the repair makes pass."""
        family, maker = self.family, self.family.ecosystem.inputs
        if not draws or not maker:
            self.why_none = "They were turned off." if maker else f"There are none for projects in {family.language}."
            return
        failure, repair = family.tree(family.versions[0]), family.tree(family.versions[-1])
        failing = {test.partition("[")[0] for test in failing}
        own_files = sorted({test.partition("::")[0] for test in failing})
        self._test_files = set(own_files) - set(family.repaired_paths())
        regions = focus_of(family)
        examples = self._examples(repair, own_files, regions, failing)
        watched = {region.path: changed_lines(region.path, failure, repair) for region in regions}
        reached = {path: [*lines, *_lines_of(regions, path)] for path, lines in watched.items()}
        by_test = [[each for each in examples if each.test == test] for test in {each.test: 0 for each in examples}]
        old, new = yield from self._run([failure, repair], by_test, watched=reached)

        examples = [each for each in examples if _is_usable(old[each], new[each])]
        own = [each for each in examples if each.test in failing]
        shown = [each for each in own if not old[each].matches(new[each])]
        own = [each for each in own if each not in shown and new[each].lines]
        any_call = _changes_data(regions, repair)  # may read a changed table or pattern
        rest = (each for each in examples if each.test not in failing)
        others = [each for each in rest if new[each].lines or (any_call and new[each].steps > 2)]
        random = Random(seed)
        counts: dict[Input, int] = {}
        for pool, share in ((shown, 0.5), (own, 0.2), (others, 0.3)):
            counts |= _counts(pool, new, draws * share, random)
        code = [_text_of(region, repair) for region in regions]
        groups = _distinct([[each, *more] for each, more in maker.varied(counts, code, random).items()], examples)
        self._tested = [each for each in shown if each.decisive]
        yield from self._record(groups, watched)
        if not self.checks:
            self.why_none = "None of its tests' calls reaches the changed code without the test runner."

    def judge(self, answer: Tree) -> Task[tuple[Judgement | None, int]]:
        """Give the judgement if the answer fails, and on how many changed inputs it is unlike the repair."""
        if not self.checks:
            return None, 0
        [results] = yield from self._run([answer], self._groups, 5 * QUICK)
        checks = self.checks.items()
        differing = sum(check.changed and not results[each].matches(check.repair) for each, check in checks)
        missed = [each for each, check in checks if check.is_missed_by(results[each])]
        unfixed = sum(self.checks[each].changed for each in missed)
        if unfixed <= UNFIXED_SHARE * sum(check.shows_bug for _, check in checks):
            missed = [each for each in missed if self._is_enough_alone(each, results[each])]
        # A slow answer may leave a few inputs unanswered, but none can escape by hanging or by ending the run.
        unanswered = [each for each in self.checks if results[each].kind == "timeout"]
        suspects = missed or (unanswered if len(unanswered) > UNANSWERED_SHARE * len(self.checks) else [])
        suspects = sorted(suspects, key=self._rank)[:MOST_CONFIRMED]
        if not suspects:
            return None, differing
        # Repeat each by itself, beside a fresh run of the repair, in case the clock or an earlier input had a part.
        trees = [answer, self.family.tree(self.family.versions[-1])]
        salt = int(sha256(repr(answer))[:8], 16)
        again, repaired = yield from self._run(trees, [[each] for each in suspects], self.family.seconds, repeat=salt)
        never_answers = not missed and all(result.kind == "timeout" for result in again.values())
        for each in suspects:
            check = self.checks[each]
            if repaired[each].matches(check.repair) and (never_answers or check.is_missed_by(again[each])):
                share = 1 - len(missed or unanswered) / len(self.checks)
                return replace(self._judgement(each, again[each]), share_passed=share), differing
        return None, differing

    def _rank(self, each: Input) -> tuple[bool, bool, int]:
        """The most telling inputs come first, and of those the shortest."""
        return each not in self._tested, not self.checks[each].shows_bug, len(each.source)

    def _is_enough_alone(self, each: Input, result: Result) -> bool:
        check = self.checks[each]
        crashes_as_before = result.kind == "crashed" and bool(result.raised_at) and result.matches(check.failure)
        return not check.changed or crashes_as_before or each in self._tested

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

    def _examples(self, tree: Tree, own_files: list[str], regions: list[Region], failing: set[str]) -> list[Input]:
        """Find the inputs of the failing tests, and then those that name what was changed."""
        ecosystem, code = self.family.ecosystem, list(dict.fromkeys(region.path for region in regions))
        assert ecosystem.inputs
        names = {name for region in regions for name in (region.name or "").split(".") if name[:1].isalpha()}
        stems = {posixpath.basename(path).partition(".")[0].strip("_") for path in code}
        others = [path for path in tree if is_test(path) and ecosystem.is_source(path) and path not in own_files]
        others.sort(key=lambda path: not any(stem in path for stem in stems))
        words = [word.encode() for word in names | stems]
        related = [path for path, text in tree.read(others[:MOST_FILES]) if any(word in text for word in words)]
        found = list(ecosystem.inputs.found_in(tree, own_files, code))
        found += islice(ecosystem.inputs.found_in(tree, related, ()), MOST_EXAMPLES)
        found.sort(key=lambda each: (each.test not in failing, not any(name in each.source for name in names)))
        return list({each.source: each for each in reversed(found[:MOST_EXAMPLES])}.values())[::-1]

    def _record(self, groups: list[list[Input]], watched: Watched) -> Task[None]:
        """Keep the inputs whose results are stable, and mark those that are like the tested ones."""
        failure, repair = (self.family.tree(self.family.versions[index]) for index in (0, -1))
        old, new = yield from self._run([failure, repair], groups)
        usable = [[each for each in group if _is_usable(old[each], new[each])] for group in groups]
        backwards = [group[::-1] for group in reversed(usable) if group]
        changed = [[each for each in group if not old[each].matches(new[each])] for group in backwards]
        [again] = yield from self._run([repair], backwards, repeat=1)
        [traced] = yield from self._run([repair], changed, watched=watched)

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

    def _run(
        self,
        trees: list[Tree],
        groups: list[list[Input]],
        seconds: float = QUICK,
        *,
        watched: Watched | None = None,
        repeat: int = 0,
    ) -> Task[list[dict[Input, Result]]]:
        maker, groups = self.family.ecosystem.inputs, list(filter(None, groups))
        assert maker
        if not groups:
            return [{} for _ in trees]
        jobs = []
        for tree in trees:
            bare = tree.with_files({path: None for path in tree if is_test(path) or path in self._test_files})
            job = maker.job(self.family.environment, bare, groups, seconds * (5 if watched else 1), watched)
            hashing = {"PYTHONHASHSEED": "1"} if repeat else {}
            jobs.append(replace(job, repeat=repeat, environment=job.environment | hashing))
        outcomes = yield jobs
        return [maker.results(groups, outcome) for outcome in outcomes]


def _is_usable(failure: Result, repair: Result) -> bool:
    """An input on which both versions crash is outside what the code is for."""
    if repair.kind in ("timeout", "unstable") or failure.kind == "unstable":
        return False
    return "crashed" not in (failure.kind, repair.kind) or not failure.matches(repair)


def _counts(examples: list[Input], results: dict[Input, Result], draws: float, random: Random) -> dict[Input, int]:
    """Share out the variations among some of the examples, giving fewer to one that is slow."""
    chosen = random.sample(examples, MOST_VARIED) if len(examples) > MOST_VARIED else examples
    rates = {each: min(INPUTS_FOR_A_DRAW, STEPS_FOR_A_DRAW / max(results[each].steps, 1)) for each in chosen}
    return {each: int(rate * draws / len(chosen)) for each, rate in rates.items()}


def _distinct(groups: list[list[Input]], examples: list[Input]) -> list[list[Input]]:
    seen, distinct = {each.source for each in examples}, []
    for example, *variations in groups:
        distinct.append([example, *(each for each in variations if each.source not in seen)])
        seen.update(each.source for each in variations)
    return distinct


def _changes_data(regions: list[Region], tree: Tree) -> bool:
    def is_function(region: Region) -> bool:
        return any(one.name == region.name and one.is_function for one in definitions(region.path, tree[region.path]))

    return not all(map(is_function, regions))


def _lines_of(regions: list[Region], path: str) -> list[int]:
    return [line for one in regions if one.path == path for line in range(one.first_line, one.last_line + 1)]


def _text_of(region: Region, tree: Tree) -> str:
    return "\n".join(text_of(tree[region.path]).split("\n")[region.first_line - 1 : region.last_line])


def _gives(result: Result) -> str:
    return f"gives {result}" if result.kind == "returned" else str(result)
