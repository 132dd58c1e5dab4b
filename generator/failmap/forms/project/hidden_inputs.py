"""The inputs of a project's hidden checks: the calls that its tests make into the changed code, and variations."""

import posixpath
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, islice
from random import Random

from failmap.ecosystems.inputs import Input, Result, Watched
from failmap.forms.project.family import ProjectFamily
from failmap.forms.project.focus import Region, changed_lines, focus_of
from failmap.model.decoding import text_of
from failmap.sandbox.runs import Task
from failmap.trees.definitions import definitions
from failmap.trees.paths import is_test
from failmap.trees.tree import Tree

INPUTS_FOR_A_DRAW = 25  # most variations tell nothing, so a project tries more of them than a function does
STEPS_FOR_A_DRAW = 15_000  # about a second and a half of CPU time for 200 draws
MOST_FILES, MOST_EXAMPLES, MOST_VARIED = 40, 400, 25
MOST_OF_A_TEST = 60  # examples, unless it is a failing test
QUICK = 0.05  # seconds of CPU time for one input; an answer, or a traced run, has five times as long

Groups = list[list[Input]]
"""The inputs of a group share a process."""


class HiddenInputs:
    """Draws and runs the inputs of a family whose ecosystem has them. `failing` names the tests that the fix mends."""

    def __init__(self, family: ProjectFamily, failing: set[str]) -> None:
        assert family.ecosystem.inputs
        self._family, self._maker = family, family.ecosystem.inputs
        self.failure, self.repair = family.tree(family.versions[0]), family.tree(family.versions[-1])
        self._failing = {test.partition("[")[0] for test in failing}
        self._own_files = sorted({test.partition("::")[0] for test in failing})
        self._regions = focus_of(family)
        self.fixed_lines = {one.path: changed_lines(one.path, self.failure, self.repair) for one in self._regions}

    def draw(self, draws: int, random: Random) -> Task[tuple[Groups, dict[Input, bool]]]:
        """Give each example with its variations.

        Also give those whose old result a failing test rules out, and whether it allows only the repair's.
        """
        regions, examples = self._regions, self._examples()
        reached = {path: [*lines, *_lines_of(regions, path)] for path, lines in self.fixed_lines.items()}
        by_test = [[each for each in examples if each.test == test] for test in {each.test: 0 for each in examples}]
        old, new = yield from self.run([self.failure, self.repair], by_test, watched=reached)

        examples = [each for each in examples if is_usable(old[each], new[each])]
        own = [each for each in examples if each.test in self._failing]
        shown = [each for each in own if not old[each].matches(new[each])]
        own = [each for each in own if each not in shown and new[each].lines]
        any_call = _changes_data(regions, self.repair)  # may read a changed table or pattern
        rest = (each for each in examples if each.test not in self._failing)
        others = [each for each in rest if new[each].lines or (any_call and new[each].steps > 2)]
        counts: dict[Input, int] = {}
        for pool, share in ((shown, 0.5), (own, 0.2), (others, 0.3)):
            counts |= _counts(pool, new, draws * share, random)
        varied = self._maker.varied(counts, [_text_of(region, self.repair) for region in regions], random)
        unchanged = {"", *(each.source for each in examples if old[each].matches(new[each]))}
        decided = {each: each.decisive and each.other_side in unchanged for each in shown}
        return _distinct(varied, examples), {each: decided[each] for each in shown if decided[each] or old[each].raised}

    def run(
        self,
        trees: list[Tree],
        groups: Groups,
        seconds: float = QUICK,
        *,
        watched: Watched | None = None,
        repeat: int = 0,
    ) -> Task[list[dict[Input, Result]]]:
        """Run the inputs on each tree, without its tests."""
        if not (groups := list(filter(None, groups))):
            return [{} for _ in trees]
        test_files = set(self._own_files) - set(self._family.repaired_paths())
        jobs = []
        for tree in trees:
            bare = tree.with_files({path: None for path in tree if is_test(path) or path in test_files})
            job = self._maker.job(self._family.environment, bare, groups, seconds * (5 if watched else 1), watched)
            hashing = {"PYTHONHASHSEED": "1"} if repeat else {}
            jobs.append(replace(job, repeat=repeat, environment=job.environment | hashing))
        outcomes = yield jobs
        return [self._maker.results(groups, outcome) for outcome in outcomes]

    def _examples(self) -> list[Input]:
        """Find the inputs of the failing tests, and then those that name what was changed."""
        tree, code = self.repair, list(self.fixed_lines)
        names = {name for region in self._regions for name in (region.name or "").split(".") if name[:1].isalpha()}
        stems = {posixpath.basename(path).partition(".")[0].strip("_") for path in code}
        sources = filter(self._family.ecosystem.is_source, filter(is_test, tree))
        others = [path for path in sources if path not in self._own_files]
        others.sort(key=lambda path: not any(stem in path for stem in stems))
        words = [word.encode() for word in names | stems]
        related = [path for path, text in tree.read(others[:MOST_FILES]) if any(word in text for word in words)]
        found = [*self._found_in(self._own_files, code), *islice(self._found_in(related, []), MOST_EXAMPLES)]
        found.sort(key=lambda each: (each.test not in self._failing, not any(name in each.source for name in names)))
        return list({each.source: each for each in reversed(found[:MOST_EXAMPLES])}.values())[::-1]

    def _found_in(self, tests: list[str], code: list[str]) -> Iterator[Input]:
        for test, group in groupby(self._maker.found_in(self.repair, tests, code), lambda each: each.test):
            examples = list(group)
            yield from examples if test in self._failing else examples[:: 1 + len(examples) // MOST_OF_A_TEST]


def is_usable(failure: Result, repair: Result) -> bool:
    """An input on which both versions crash is outside what the code is for."""
    if repair.kind == "timeout" or repair.is_random or failure.is_random:
        return False
    return "crashed" not in (failure.kind, repair.kind) or not failure.matches(repair)


def _counts(examples: list[Input], results: dict[Input, Result], draws: float, random: Random) -> dict[Input, int]:
    """Share out the variations among some of the examples, giving fewer to one that is slow."""
    chosen = random.sample(examples, MOST_VARIED) if len(examples) > MOST_VARIED else examples
    rates = {each: min(INPUTS_FOR_A_DRAW, STEPS_FOR_A_DRAW / max(results[each].steps, 1)) for each in chosen}
    return {each: int(rate * draws / len(chosen)) for each, rate in rates.items()}


def _distinct(varied: dict[Input, list[Input]], examples: list[Input]) -> Groups:
    seen, distinct = {each.source for each in examples}, []
    for example, variations in varied.items():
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
