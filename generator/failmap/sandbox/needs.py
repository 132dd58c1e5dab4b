"""What a job needs of a machine besides its own files: tools, interpreters and installed packages.

The sandbox knows no language. An ecosystem describes each such thing as a `Need`, and the machine that runs the job
asks it for a `Grant`.
"""

from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Protocol

from failmap.model.problems import FailmapError

if TYPE_CHECKING:
    from failmap.sandbox.jobs import Job, Outcome
    from failmap.sandbox.store import Store

Pairs = tuple[tuple[str, str], ...]


class MissingTool(FailmapError):
    """A job needs a program that this machine does not have."""


@dataclass(frozen=True)
class Grant:
    """What a need opens to a job, on one machine. Grants add up, and each is a need that is already met."""

    programs: Pairs = ()  # the name and the real path of each
    readable: tuple[str, ...] = ()
    unlisted: tuple[str, ...] = ()  # folders whose files can be read only by a job that knows their names
    writable: tuple[str, ...] = ()  # only for a job that installs something
    environment: Pairs = ()
    search_path: tuple[str, ...] = ()  # folders to put on PATH, either absolute or within the scratch folder
    site_packages: tuple[str, ...] = ()  # folders that a job on failmap's own interpreter can import from
    overlays: tuple[str, ...] = ()  # folders whose files and links are copied into the scratch folder
    versions: Pairs = ()  # of whatever can change a result, by name

    def __add__(self, other: "Grant") -> "Grant":
        return Grant(*(getattr(self, part.name) + getattr(other, part.name) for part in fields(self)))

    def provide(self, machine: "Machine") -> "Grant":
        return self


class Need(Protocol):
    """A frozen dataclass that says what is needed, in terms that hold on any machine. Its `repr` is in cache keys."""

    def provide(self, machine: "Machine") -> Grant:
        """Find or install it. Code that is not ours may run only in a job.

        Raises:
            MissingTool: If the machine lacks a program.
            FailmapError: If an install fails.
        """


class Machine(Protocol):
    """What a need can use while it is being met."""

    @property
    def store(self) -> "Store": ...

    @property
    def confined(self) -> bool: ...

    def meet(self, need: Need) -> Grant:
        """Provide a need, unless that has been done already."""

    def run_one(self, job: "Job") -> "Outcome":
        """Run a job now, without the cache."""
