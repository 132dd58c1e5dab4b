"""What the rest of the package needs to know of a form. To add one, implement `Form` and list it in `registry.py`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from failmap.model.archive import Family, Files, Variant, Version
from failmap.model.records import Alone, Case, Code, Observation, ProjectFields
from failmap.sandbox.jobs import Job, Outcome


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
    exit_code: int = 0  # 0 exactly if every check passed


@dataclass(frozen=True)
class Probe:
    """More runs of a version, which look into what its observations cannot show."""

    jobs: list[Job]
    read: Callable[[list[Outcome]], list[Findings]]  # for each variant; raises NoResult if the evidence is unsound


@dataclass(frozen=True)
class Excerpt:
    """A piece of code for a page."""

    text: str
    path: str | None = None  # of its file, within a project's tree
    name: str | None = None  # such as "Cache.get"
    first_line: int = 1


class Form(Protocol):
    """One way to write a family."""

    expects_values: bool
    """Whether a check has an expected value that is the same for every version. A test's has none."""

    def job(self, family: Family, version: Version, variant: Variant) -> Job:
        """The run that makes a variant's checks on a version."""

    def read(self, family: Family, version: Version, variant: Variant, job: Job, outcome: Outcome) -> Findings:
        """What that run observed. Raises NoResult if it proves nothing."""

    def could_vary(self, family: Family, version: Version) -> bool:
        """Whether the code can reach a clock, chance or the machine, so that it is worth running again."""

    def probe(self, family: Family, version: Version, observations: list[list[Observation]]) -> Probe | None:
        """Further runs, if the code or its observations in each variant call for any."""

    def code(self, family: Family, version: Version, variant: Variant) -> Code:
        """What the record says of the version's code."""

    def record_fields(self, family: Family, variant: Variant) -> ProjectFields:
        """The fields that only this form's records have."""

    def bundle_files(self, family: Family, versions: dict[str, Code]) -> Files:
        """The code in the bundle of a case that shows these versions."""

    def commands(self, case: Case, version_name: str) -> list[str]:
        """Shell lines that run a version by hand, from within the unpacked bundle."""

    def working_copy(self, family: Family, version: Version, variant: Variant) -> tuple[Files, list[str]]:
        """A version's files for working on it by hand, and the shell lines that run its checks among them."""

    def excerpts(self, case: Case) -> dict[str, list[Excerpt]]:
        """What a page shows as each version's code. Every version has the same pieces, the most telling first."""

    def check_source(self, case: Case, check: str) -> Excerpt | None:
        """The code of one check, where a check is code and can be found."""

    def restore(self, case: Case) -> Family:
        """A family of one variant that runs as the published case did. Raises NoResult if the case lacks something."""
