"""What the rest of the package needs to know of a form. To add one, subclass `Form` and list it in `registry.py`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from failmap.archive.folder import Folder
from failmap.forms.audit import FamilyAudit
from failmap.forms.judge import Judge
from failmap.forms.prompts import DatasetRow, PromptStyle
from failmap.forms.sources import FamilySource
from failmap.model.archive import Family, Files, Variant, Version
from failmap.model.problems import Problem
from failmap.model.records import Alone, Case, Code, Excerpt, Executed, Observation, ProjectFields, Record, Varies
from failmap.sandbox.jobs import Job, Outcome
from failmap.sandbox.results import NoResult
from failmap.sandbox.runs import Task
from failmap.trees.git import Repository
from failmap.trees.tree import Tree

RUN_SETTINGS = "LC_ALL=C TZ=UTC PYTHONHASHSEED=0"
"""What a printed command must set in order to run as the sandbox does. In the C locale, Python uses UTF-8."""

F = TypeVar("F", bound=Family)
V = TypeVar("V", bound=Version)
C = TypeVar("C", bound=Variant)


@dataclass(frozen=True)
class Raised:
    """An exception that a version raised. It is for `failmap check` and for search, and is in no record."""

    check: str | None  # None where the program does not say which check it was making
    kind: str
    message: str
    file: str  # as the version's own tracebacks name it
    line: int


@dataclass(frozen=True)
class Findings:
    """What was learnt of one version in one variant."""

    observations: list[Observation] = field(default_factory=list)
    exceptions: list[Raised] = field(default_factory=list)
    alone: list[Alone] = field(default_factory=list)
    varies: list[Varies] = field(default_factory=list)
    exit_code: int = 0  # 0 exactly if every check passed


@dataclass(frozen=True)
class Probe:
    """Watched runs of a version, which find its exceptions, any refusals, and what its checks give alone.

    If they make all of a variant's checks again, its findings have those observations.
    """

    jobs: list[Job]
    read: Callable[[list[Outcome]], list[Findings]]  # for each variant; raises NoResult if the evidence is unsound


FindRepository = Callable[[Record], Repository]
"""Gives the repository that a record points at. Raises FailmapError if it cannot be had."""


@dataclass(frozen=True)
class Exercise:
    """A project's failure with its tests, and nothing of any fix."""

    tree: Tree
    commands: list[str]  # that run the tests, from the top of the tree
    import_roots: tuple[str, ...]
    wants_editor: bool = False  # the curator asks for the editor, whatever the tree imports


@dataclass(frozen=True)
class Shell:
    """Where an agent works on a task."""

    tree: Tree  # as it first finds it
    setup: Job  # writes that tree, with the packages, and runs the project's own setup
    job: Callable[[str], Job]  # runs a shell line on what earlier ones left


@dataclass(frozen=True)
class Patches:
    """A fix as two patches to a commit of a repository."""

    repository: str  # its name at its forge, or else in the archive
    base_commit: str
    fix_commit: str
    code: str
    tests: dict[str, str]  # by path


class Form(ABC, Generic[F, V, C]):
    """One way to write a family, with its own types of family, version and variant."""

    family_type: type[F]

    schema = 1
    """The oldest schema of record that can say one of its cases."""

    expects_values: bool
    """Whether a check has an expected value that is the same for every version.

    A test has none. What it reports when it fails only describes the failure, and so may vary between runs.
    """

    shows_inputs = False
    """Whether each check is a call whose arguments the record has."""

    has_trees = False
    """Whether a version is a folder of files."""

    task_part: str | None = None
    """The part of the dataset that holds its tasks; None if its answers cannot be graded."""

    # Loading

    @abstractmethod
    def load(self, source: FamilySource) -> F:
        """Read as much of a family as can be read. Mistakes are added to the source's problems."""

    @abstractmethod
    def restore(self, case: Case, find_repository: FindRepository) -> F:
        """A family of one variant that runs as the published case did. Raises NoResult if the case lacks something."""

    def refusals(self, family: F) -> Iterator[str]:
        """Why a restored family must not be run: it may ask no more of this machine than one in an archive may."""
        yield from ()

    @abstractmethod
    def shape(self, family: F, version: V) -> list[str]:
        """Words that are equal for two versions whose code differs only in its spelling."""

    # Keeping a held repair held

    @abstractmethod
    def repaired_code(self, family: F) -> tuple[list[Excerpt], list[Excerpt]]:
        """The files that the repair changes: as the repair has them, and as each other version does."""

    def repair_commit(self, family: F) -> str | None:
        return None

    @abstractmethod
    def published_code(self, case: Case) -> Iterator[Excerpt]:
        """All the code that a case's record and bundle hold."""

    def exercise_code(self, family: F) -> list[Excerpt]:
        """The files that only its `exercise` publishes."""
        return []

    def withholding(self, family: F, pieces: list[Excerpt], commits: set[str]) -> F:
        """The family with those of the pieces left out that its page can do without, and no word of the commits."""
        return family

    # Saying where a problem is

    @abstractmethod
    def path_of(self, folder: Folder, version_name: str) -> str:
        """The version's file or folder on disk."""

    @abstractmethod
    def problem(self, folder: Folder, version: V, error: NoResult, subject: str) -> Problem:
        """The problem of a run that gave no result, at the author's own file and line."""

    def place_of_check(self, folder: Folder, family: F, variant: C, index: int | None) -> tuple[str, int] | None:
        """The file and line of a check, or with no index of the list of checks. None if the checks are code."""
        return None

    # Running

    @abstractmethod
    def job(self, family: F, version: V, variant: C) -> Job:
        """The run that makes a variant's checks on a version."""

    @abstractmethod
    def read(self, family: F, version: V, variant: C, job: Job, outcome: Outcome) -> Findings:
        """What that run observed. Raises NoResult if it proves nothing."""

    @abstractmethod
    def probe(self, family: F, version: V, observations: list[list[Observation]]) -> Probe | None:
        """The watched runs of a version, given its observations in each variant. None if it needs or allows none."""

    def shell_command(self, family: F) -> str | None:
        """The shell line of the family's own that its runs execute, if it has one."""
        return None

    def packages_to_install(self, family: F) -> list[str]:
        """The packages that the family asks for by name, which `verify` installs only with the user's consent."""
        return []

    @abstractmethod
    def working_copy(self, family: F, version: V) -> tuple[Tree, list[str]]:
        """A version's files for working on it by hand, and the shell lines that run the checks of all variants."""

    def exercise(self, family: F) -> Exercise | None:
        """The failure as a download of its own, if it is a tree that may be published."""
        return None

    # Recording

    def entry(self, family: F) -> str:
        """The record's `entry`, which is the function that checks call."""
        return "solve"

    def tolerance(self, family: F) -> float | None:
        """How far apart two floats may be and still count as the same result."""
        return None

    @abstractmethod
    def code(self, family: F, version: V, variant: C) -> Code:
        """What the record says of the version's code."""

    def record_fields(self, family: F, variant: C) -> ProjectFields:
        """The fields that only this form's records have."""
        return {}

    @abstractmethod
    def bundle_files(self, family: F, versions: dict[str, Executed]) -> Files:
        """The code in the bundle of a case that shows these versions."""

    # Showing a published case

    @abstractmethod
    def commands(self, case: Case, version_name: str) -> list[str]:
        """Shell lines that run a version by hand, from within the unpacked bundle."""

    def working_folder(self, case: Case, version_name: str) -> str:
        """The folder that holds the code which those lines run."""
        return "."

    @abstractmethod
    def excerpts(self, case: Case) -> dict[str, list[Excerpt]]:
        """What a page shows as each version's code. Every version has the same pieces, the most relevant first."""

    def check_source(self, case: Case, check: str) -> Excerpt | None:
        """The code of one check, where a check is code and can be found."""
        return None

    def check_constants(self, case: Case, check: str) -> list[Excerpt]:
        """The definitions of the constants that such code names."""
        return []

    @abstractmethod
    def rows(self, case: Case, style: PromptStyle) -> Iterator[DatasetRow]:
        """The case's rows of the dataset, with the columns that depend on the form."""

    def patches(self, family: F) -> Patches | None:
        """None unless the family points at commits."""
        return None

    # Grading and auditing

    def shell(self, family: F) -> Shell | None:
        """None unless an answer is a change to a tree."""
        return None

    def judge(self, folder: Folder, family: F, draws: int, seed: int) -> Task[Judge | None]:
        """The judge of answers, not yet prepared, with up to `draws` hidden checks. None if the form has no tasks."""
        yield from ()
        return None

    @abstractmethod
    def audit(self, folder: Folder, family: F, result: FamilyAudit, quick: bool) -> Task[None]:
        """Measure how strong the checks are, and enter what is found in `result`."""

    def variants_to_repeat(self, family: F, observations: list[Observation]) -> list[Variant]:
        """The fewest variants that make all checks again, given a version's observations in every variant."""
        return list(family.variants)


AnyForm = Form[Any, Any, Any]
