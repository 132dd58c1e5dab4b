"""Running only the jobs whose outcome is not in the cache, for tasks that may take several rounds."""

import hashlib
import itertools
import os
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from failmap.sandbox.cache import Cache, key_of
from failmap.sandbox.jobs import Job, Outcome, Runner, run_groups
from failmap.sandbox.local import installed_packages
from failmap.sandbox.runners import open_runner

T = TypeVar("T")

Task = Generator[list[Job], list[Outcome], T]
"""Work in rounds: it yields jobs, is sent their outcomes, and in the end returns its result."""


@dataclass
class _Started(Generic[T]):
    task: Task[T]
    finished: StopIteration | None = None

    def advance(self, outcomes: list[Outcome] | None) -> list[Job]:
        """The task's next jobs, or none once it has finished."""
        if not self.finished:
            try:
                return next(self.task) if outcomes is None else self.task.send(outcomes)
            except StopIteration as end:
                self.finished = end
        return []

    @property
    def result(self) -> T:
        assert self.finished, "the task takes more rounds than it was given"
        value: T = self.finished.value
        return value


class Runs:
    """A runner behind the cache."""

    def __init__(self, runner: Runner, cache: Cache) -> None:
        self.runner, self.cache = runner, cache
        self.executed = 0

    @cached_property
    def packages(self) -> str:
        return installed_packages()

    def groups(self, groups: Iterable[tuple[T, list[Job]]]) -> Iterator[tuple[T, list[Outcome]]]:
        """Each label with its jobs' outcomes, in order, streaming."""

        def unknown() -> Iterator[tuple[tuple[T, list[str | None]], list[Job | Outcome]]]:
            for label, jobs in groups:
                keys = [self._key(job) for job in jobs]
                known = [self.cache.load(key, Outcome) for key in keys]
                missed = [None if outcome else key for key, outcome in zip(keys, known, strict=True)]
                yield (label, missed), [outcome or job for job, outcome in zip(jobs, known, strict=True)]

        for (label, missed), outcomes in run_groups(self.runner, unknown()):
            for key, outcome in zip(missed, outcomes, strict=True):
                self.executed += key is not None
                if key and outcome.repeatable:
                    self.cache.store(key, outcome)
            yield label, outcomes

    def run(self, *jobs: Job) -> list[Outcome]:
        """The jobs' outcomes, for a caller that waits."""
        [(_, outcomes)] = self.groups([(None, list(jobs))])
        return outcomes

    def stream(self, tasks: Iterable[Task[T]], rounds: int) -> Iterator[T]:
        """The results, in order, of tasks that take at most so many rounds. The runner never waits between rounds."""
        line: Iterator[tuple[_Started[T], list[Outcome] | None]] = ((_Started(task), None) for task in tasks)
        for _ in range(rounds):
            line = self.groups((started, started.advance(outcomes)) for started, outcomes in line)
        for started, outcomes in line:
            started.advance(outcomes)
            yield started.result

    def complete(self, tasks: Iterable[Task[T]], together: int = 32) -> Iterator[T]:
        """The results, in order, of tasks that take any number of rounds. Up to `together` run at once."""
        remaining = map(_Started, tasks)
        while batch := list(itertools.islice(remaining, together)):
            waiting: list[tuple[_Started[T], list[Outcome] | None]] = [(started, None) for started in batch]
            while waiting:
                done = self.groups((started, started.advance(outcomes)) for started, outcomes in waiting)
                waiting = [(started, outcomes) for started, outcomes in done if not started.finished]
            yield from (started.result for started in batch)

    def _key(self, job: Job) -> str:
        files = [(path, hashlib.sha256(content).digest()) for path, content in job.files.items()]
        rest = [value for name, value in vars(job).items() if name not in ("files", "driver", "warm_up")]
        outside = self.runner.interpreter.identity, job.packages and self.packages, self.runner.prepare(job)
        return key_of("run", outside, files, rest)


@contextmanager
def open_runs(cache: str | os.PathLike[str], jobs: int | None = None, scheduler: str | None = None) -> Iterator[Runs]:
    with closing(Cache(cache)) as store, open_runner(jobs, scheduler, store.folder) as runner:
        yield Runs(runner, store)
