"""What a runner is given, and what it gives back."""

import math
import signal
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol, TypeVar

from failmap.model.archive import Files
from failmap.model.values import MAX_NESTING
from failmap.sandbox.needs import Machine, Need
from failmap.trees.tree import Tree

T = TypeVar("T")

CPU_SECONDS = 10
IDLE_SECONDS = 10
INSTALL_SECONDS = 900  # for one set of requirements
MEMORY_BYTES = 2**30
MEMORY_BYTES_WITH_PACKAGES = 8 * 2**30  # address space, of which numerical libraries reserve far more than they use
MEMORY_BYTES_WITH_TOOLS = 4 * 2**30  # not counting what is only reserved, as node and Java reserve a great deal
FILE_BYTES = 16 * 2**20  # each output stream, and each file
LARGE_FILE_BYTES = 2**30  # each file of a `large` job
TREE = "tree"  # the folder, within the scratch folder, that holds a job's tree

Limit = Literal["cpu", "idle", "wall", "memory", "output", "file", "nesting"]


@dataclass(frozen=True)
class Job:
    """Files, a command to run among them, and everything else that can change what it does."""

    files: Files  # written into an empty scratch folder, which is the working directory
    command: tuple[str, ...]  # ("python", FILE, ...) runs on failmap's interpreter, the quick way
    environment: dict[str, str] = field(default_factory=dict)  # laid over the few variables that every job has
    cpu_seconds: float = CPU_SECONDS
    idle_seconds: float = IDLE_SECONDS
    packages: bool = False  # it may import the packages that are installed beside failmap
    tree: Tree | None = None  # written into the folder `TREE`
    needs: tuple[Need, ...] = ()  # tools and packages
    loopback: bool = False  # it has a network and a /proc of its own, where the system allows
    large: bool = False  # it builds or tests a whole repository, or uses packages, and gets higher limits
    may_fork: bool = True  # False takes effect only under confinement
    whole_output: bool = False  # keep all of the output, not only the last line
    results: tuple[str, ...] = ()  # files to bring back from the scratch folder
    repeat: int = 0  # makes the same job another one to the cache
    # These two only save time. Many jobs share them, so they must hold nothing about any case.
    driver: str = ""  # the text of a function in the Python file, which a warm server compiles once
    warm_up: str = ""  # Python that a warm server runs once, before it forks the first such job

    @property
    def script(self) -> str:
        """The file that a Python job runs."""
        return self.command[1]

    @property
    def is_python(self) -> bool:
        return self.command[0] == "python"

    @property
    def memory_bytes(self) -> int:
        if not self.is_python:
            return MEMORY_BYTES_WITH_TOOLS
        return MEMORY_BYTES_WITH_PACKAGES if self.packages or self.large else MEMORY_BYTES

    @property
    def file_bytes(self) -> int:
        return LARGE_FILE_BYTES if self.large else FILE_BYTES

    @property
    def wall_seconds(self) -> float:
        """A backstop so generous that the load on the machine does not decide an outcome."""
        return 60 + 20 * self.cpu_seconds


def python_job(source: str, name: str = "program.py", cpu_seconds: float = CPU_SECONDS, **options: Any) -> Job:
    """A job that runs one Python file. The options are those of `Job`."""
    return Job({name: source.encode("utf-8", "surrogatepass")}, ("python", name), cpu_seconds=cpu_seconds, **options)


def cpu_limit(calls: int, seconds: float) -> int:
    """Enough CPU time to start, and for each of so many calls to use up its seconds."""
    return max(CPU_SECONDS, math.ceil(calls * (seconds + 0.05)) + 2)


@dataclass(frozen=True)
class Outcome:
    """What a job did."""

    exit_code: int  # negative for a signal
    output: str  # the last line that is not blank, or all of it
    errors: str  # the end of the error stream
    limit: Limit | None
    cpu_seconds: float
    python: str
    at: int  # seconds since the epoch
    results: Files = field(default_factory=dict)  # those of the job's `results` that it wrote

    @property
    def repeatable(self) -> bool:
        """False where something other than the program may have ended it."""
        return self.limit not in ("idle", "wall") and (self.exit_code >= 0 or self.limit is not None)


@dataclass(frozen=True)
class Interpreter:
    """What runs the programs."""

    version: str
    identity: str  # changes with anything about it that can change a result
    confined: bool
    loopback: bool = True  # False where a confined job cannot be given a network of its own


class Runner(Protocol):
    @property
    def interpreter(self) -> Interpreter: ...

    def prepare(self, job: Job) -> dict[str, str]:
        """Meet the job's needs, each only once. Gives the version of every tool and package, by name.

        Raises MissingTool, or FailmapError if an install fails.
        """

    def run(self, jobs: Iterable[Job | Outcome]) -> Iterator[Outcome]:
        """The outcomes, in order. Jobs are taken only a little ahead, and one that is an outcome passes through."""

    @property
    def machine(self) -> Machine:
        """This machine, on which environments are resolved."""

    def close(self) -> None: ...


def run_groups(
    runner: Runner, groups: Iterable[tuple[T, Sequence[Job | Outcome]]]
) -> Iterator[tuple[T, list[Outcome]]]:
    """Each label with its programs' outcomes, in order, streaming."""
    waiting: deque[tuple[T, int]] = deque()

    def work() -> Iterator[Job | Outcome]:
        for label, jobs in groups:
            waiting.append((label, len(jobs)))
            yield from jobs
            yield Outcome(0, "", "", None, 0, "", 0)  # marks the end, so that an empty group comes back too

    outcomes: list[Outcome] = []
    for outcome in runner.run(work()):
        if len(outcomes) < waiting[0][1]:
            outcomes.append(outcome)
        else:
            yield waiting.popleft()[0], outcomes
            outcomes = []


def describe_limit(limit: Limit, job: Job) -> str:
    """Such as "the limit of 10 s of CPU time"."""
    return {
        "cpu": f"the limit of {job.cpu_seconds:g} s of CPU time",
        "idle": f"the time limit of {job.idle_seconds:g} s asleep or blocked",
        "wall": f"the time limit of {job.wall_seconds:g} s on the clock",
        "memory": f"the memory limit of {job.memory_bytes // 2**30} GiB",
        "output": f"the output limit of {FILE_BYTES // 2**20} MiB",
        "file": f"the file size limit of {job.file_bytes // 2**20} MiB",
        "nesting": f"the nesting limit of {MAX_NESTING} levels",
    }[limit]


def describe_end(outcome: Outcome, job: Job) -> str:
    """Why a program gave no result, as the rest of a sentence about it."""
    if outcome.limit:
        return f"went past {describe_limit(outcome.limit, job)}"
    if outcome.exit_code < 0:
        return f"was ended by a signal ({signal.strsignal(-outcome.exit_code)})"
    if outcome.exit_code and outcome.errors.strip():
        return f"crashed: {outcome.errors.strip().splitlines()[-1][:300]}"
    return f"printed no result as its last line (exit code {outcome.exit_code})"
