"""The methods of `Form` that the function form and the standalone form share."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from failmap.archive.folder import Folder
from failmap.forms.protocol import RUN_SETTINGS, C, Form
from failmap.forms.restore import restored_fields
from failmap.forms.single_file.family import Program, ProgramFamily
from failmap.model.archive import Files
from failmap.model.problems import Problem
from failmap.model.records import Case, Code, Excerpt, Executed, Record, executed
from failmap.sandbox.results import NoResult
from failmap.trees.tree import Tree

F = TypeVar("F", bound=ProgramFamily)
V = TypeVar("V", bound=Program)


class SingleFileForm(Form[F, V, C]):
    expects_values = True

    def path_of(self, folder: Folder, version_name: str) -> str:
        return folder.path_of(f"{version_name}.py")

    def problem(self, folder: Folder, version: V, error: NoResult, subject: str) -> Problem:
        return error.problem(subject, self.path_of(folder, version.name), version.text.count("\n") or None)

    def working_copy(self, family: F, version: V) -> tuple[Tree, list[str]]:
        code = self.code(family, version, self.whole_variant(family))
        return Tree.of(_programs({version.name: code})), [f"{RUN_SETTINGS} python3 {version.name}.py"]

    @abstractmethod
    def whole_variant(self, family: F) -> C:
        """One variant with as many of the family's checks as one program can make."""

    def entry(self, family: F) -> str:
        return family.entry

    def tolerance(self, family: F) -> float | None:
        return family.tolerance

    def bundle_files(self, family: F, versions: dict[str, Executed]) -> Files:
        return _programs(versions)

    def repaired_code(self, family: F) -> tuple[list[Excerpt], list[Excerpt]]:
        *others, repair = (Excerpt(version.text) for version in family.versions)
        return [repair], others

    def published_code(self, case: Case) -> Iterator[Excerpt]:
        """A function's program also has the harness, whose lines are in every case."""
        for run in executed(case.record).values():
            yield Excerpt((run["function"] if self.shows_inputs else run["source"]) or "")

    def commands(self, case: Case, version_name: str) -> list[str]:
        return [f"{RUN_SETTINGS} python3 {version_name}.py"]

    def excerpts(self, case: Case) -> dict[str, list[Excerpt]]:
        versions = executed(case.record)
        return {name: [Excerpt(code["function"] or code["source"] or "")] for name, code in versions.items()}


def restored_program_fields(record: Record) -> dict[str, Any]:
    """The fields of a `ProgramFamily` that a record gives directly."""
    return restored_fields(record) | {"entry": record["entry"], "tolerance": record["tolerance"]}


def _programs(versions: Mapping[str, Code]) -> Files:
    return {f"{name}.py": (code["source"] or "").encode("utf-8", "surrogatepass") for name, code in versions.items()}
