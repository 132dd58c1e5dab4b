"""Searching, by running a proven family's tests, for the commit that brought its bug in and the hunks that fix it."""

import contextlib
import itertools
import math
from collections.abc import Callable
from dataclasses import replace

from failmap.forms.project.form import tests_job
from failmap.forms.repository.claims import Behaviour, Trial, claims
from failmap.forms.repository.family import RepositoryFamily
from failmap.forms.repository.history import Causes
from failmap.model.problems import FailmapError
from failmap.model.records import Observation
from failmap.model.values import TIMEOUT
from failmap.sandbox.runs import Runs
from failmap.trees.diffs import split_hunks
from failmap.trees.git import Repository
from failmap.trees.tree import Tree

OLD_COMMIT_RUNS, HUNK_RUNS = 24, 16
"""The budgets for one fix. A run that the cache has counts too, so that a search that is resumed ends alike."""
SPARE_RUNS = 6  # kept for following a merged branch
RUN_SECONDS = 5  # of CPU time; a slower run counts as several
HANGING_COST = 3  # where a test hangs, each run counts as so many at the least


class _OutOfRuns(Exception):
    """The budget is spent."""


def find_causes(family: RepositoryFamily, failure: list[Observation], runs: Runs) -> Causes:
    """What can be shown within the budgets. Each finding has been seen in two runs.

    Args:
        family: A proven one.
        failure: What its failure did.
        runs: What runs the tests.
    """

    def run(trial: Trial, repeat: int = 0) -> Behaviour:
        job = replace(trial.job(), repeat=repeat)
        runs.runner.prepare(job)
        return trial.behaviour(job, *runs.run(job))

    def behaviour_at(commit: str) -> Behaviour:
        try:
            return run(Trial.of_old_code(family, Tree(repository, commit), failure))
        except FailmapError:  # old code may not build in the environment of the fix, or a partial clone may lack it
            return "differs"

    def passes_with(hunks: tuple[int, ...]) -> bool:
        try:
            return run(Trial.of_hunks(family, hunks, failure)) == "passes"
        except (ValueError, FailmapError):  # git cannot apply them, or they do not build
            return False

    repair, repository = family.versions[-1], family.versions[-1].tree.repository
    assert repository
    [outcome] = runs.run(tests_job(family, repair.tree, family.variants[0].tests))
    hangs = any(row["actual"] == TIMEOUT for row in failure)
    cost = max(math.ceil(outcome.cpu_seconds / RUN_SECONDS), HANGING_COST if hangs else 1)
    search = OriginSearch(repository, repair.own_paths(), behaviour_at, OLD_COMMIT_RUNS // cost)
    hunks = needed_hunks(len(split_hunks(repair.own_diff())), passes_with, HUNK_RUNS // cost)
    causes = replace(search.back_from(family.versions[0].tree.commit), needed_hunks=hunks)
    for claim in claims(family, causes, failure):
        if run(claim.trial, repeat=1) != claim.behaviour:
            if claim.key == "needed_hunks":
                causes = replace(causes, needed_hunks=())
            else:
                causes = replace(causes, introduced=None, present_since=None)
    return causes


def needed_hunks(count: int, passes_with: Callable[[tuple[int, ...]], bool], budget: int) -> tuple[int, ...]:
    """Hunks that make the tests pass, of which none could be left out. Empty if the budget does not suffice.

    Where there are many, it first tries leaving out half of them, and then ever smaller parts.
    """
    kept = everything = tuple(range(1, count + 1))
    size = count
    while size > 1:
        size = 1 if len(kept) <= budget // 2 else (size + 1) // 2
        for part in [kept[start : start + size] for start in range(0, len(kept), size)][::-1]:
            if rest := tuple(number for number in kept if number not in part):
                if (budget := budget - 1) < 0:
                    return ()
                kept = rest if passes_with(rest) else kept
    return kept if kept != everything or (kept and passes_with(kept)) else ()


class OriginSearch:
    """Walks back through a history for as long as the tests fail as the failure does.

    Args:
        repository: Whose history it is.
        paths: The files that the fix changes. The commits that changed those are the likeliest causes.
        run: Says what the tests do at a commit.
        budget: How often `run` may be called.
    """

    def __init__(self, repository: Repository, paths: list[str], run: Callable[[str], Behaviour], budget: int) -> None:
        self._repository, self._paths, self._run, self._budget = repository, paths, run, budget
        self._seen: dict[str, Behaviour] = {}
        self._found = Causes()

    def back_from(self, failure: str) -> Causes:
        self._seen[failure], self._found = "fails alike", Causes(present_since=failure)
        with contextlib.suppress(_OutOfRuns):
            start: str | None = failure
            while start:
                start = self._follow(start)
        return self._found

    def _follow(self, start: str) -> str | None:
        """Search the line of first parents. If the bug came in by a merge, gives the tip of the merged branch."""
        line = self._repository.git("rev-list", "--first-parent", start, "--").decode().split()
        changes = set(self._repository.git("rev-list", "--first-parent", start, "--", *self._paths).decode().split())
        # The code stays the same between two changes, so one commit of each stretch is tried: the oldest.
        stops = [index for index, commit in enumerate(line) if commit in changes or index == len(line) - 1]
        widening = itertools.takewhile(len(stops).__gt__, (2**power - 1 for power in itertools.count()))
        oldest = self._oldest_alike(line, stops, [*(stops[place] for place in widening), stops[-1]])
        if self._is_boundary(line, oldest):
            # The wide steps may have passed over a time without the bug.
            for index in (index for index in stops if index < oldest and self._budget > SPARE_RUNS):
                if self._behaviour(line[index]) == "passes":
                    oldest = self._oldest_alike(line, stops, [index])
                    break
        commit = self._repository.commit(line[oldest])
        assert commit
        is_cause = self._is_boundary(line, oldest)
        self._found = Causes(introduced=commit.hash) if is_cause else Causes(present_since=commit.hash)
        return next((tip for tip in commit.parents[1:] if self._behaviour(tip) == "fails alike"), None)

    def _oldest_alike(self, line: list[str], stops: list[int], probes: list[int]) -> int:
        """Try the probes until one does not fail alike, and then bisect: among the stops, and at last among all."""
        newer, older = 0, len(line)
        waiting = iter(probes)
        while older - newer > 1:
            between = [index for index in stops if newer < index < older]
            if older == len(line):
                index = next(waiting, len(line) - 1)
            elif between:
                index = between[len(between) // 2]
            else:  # the stop itself is the likeliest cause, so its parent comes first
                index = newer + 1 if newer in stops else (newer + older) // 2
            if self._behaviour(line[index]) == "fails alike":
                newer, self._found = index, Causes(present_since=line[index])
            else:
                older = index
        return newer

    def _is_boundary(self, line: list[str], index: int) -> bool:
        return index + 1 < len(line) and self._seen.get(line[index + 1]) == "passes"

    def _behaviour(self, commit: str) -> Behaviour:
        if commit not in self._seen:
            if self._budget <= 0:
                raise _OutOfRuns
            self._budget -= 1
            self._seen[commit] = self._run(commit)
        return self._seen[commit]
