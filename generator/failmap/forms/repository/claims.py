"""The runs that confirm what a case's history claims: where the bug came from, and which hunks fix it."""

from dataclasses import dataclass, replace
from typing import Literal

from failmap.ecosystems.reports import Selection
from failmap.forms.project.form import observation_of, read_reports
from failmap.forms.repository.family import RepositoryFamily, parent_tree
from failmap.forms.repository.history import Causes, with_hunks
from failmap.model.records import Observation
from failmap.proof.rules import same_result
from failmap.sandbox.jobs import Job, Outcome
from failmap.sandbox.results import NoResult
from failmap.trees.tree import Tree

Behaviour = Literal["passes", "fails alike", "differs"]
"""Of some tests together: all pass, or each fails just as it does on the failure, or anything else."""


@dataclass(frozen=True)
class Trial:
    """A run of a family's tests on code that is none of its versions."""

    family: RepositoryFamily
    tree: Tree
    reference: list[Observation]  # what the failure did on the tests that are to run
    is_old: bool = False  # so it may lack names that the tests' files import

    @classmethod
    def of_old_code(cls, family: RepositoryFamily, code: Tree, failure: list[Observation]) -> "Trial":
        """The tests that the failure fails, on an earlier commit."""
        tree = family.ecosystem.with_tests_of(code, family.versions[-1].tree)
        return cls(family, tree, [row for row in failure if not row["passed"]], is_old=True)

    @classmethod
    def of_hunks(cls, family: RepositoryFamily, numbers: tuple[int, ...], failure: list[Observation]) -> "Trial":
        """All of the tests, on a part of the repair."""
        repair = family.versions[-1]
        return cls(family, family.ecosystem.with_tests_of(with_hunks(repair, numbers), repair.tree), failure)

    @property
    def tests(self) -> tuple[str, ...]:
        return tuple(row["check"] for row in self.reference)

    def job(self) -> Job:
        selection = Selection(
            self.tests,
            seconds=self.family.seconds,
            tolerate_imports=self.is_old,
            built_like=self.family.versions[0].tree,
        )
        return self.family.ecosystem.job(self.family.environment, self.tree, selection)

    def behaviour(self, job: Job, outcome: Outcome) -> Behaviour:
        try:
            reports = {each.test: each for each in read_reports(self.family, self.tree, self.tests, job, outcome)}
        except NoResult:
            return "differs"
        if not self.tests or not reports.keys() >= set(self.tests):
            return "differs"
        if all(reports[test].status == "passed" for test in self.tests):
            return "passes"
        alike = all(same_result(row, observation_of(reports[row["check"]]), None) for row in self.reference)
        return "fails alike" if alike else "differs"


@dataclass(frozen=True)
class Claim:
    key: str  # under `source` in case.yaml
    text: str
    trial: Trial
    behaviour: Behaviour


def claims(family: RepositoryFamily, causes: Causes, failure: list[Observation]) -> list[Claim]:
    """What must be seen for the causes to be true, given what the failure did."""
    found, tree = [], replace(family.versions[0].tree, changes={})
    key, commit = "introduced" if causes.introduced else "present_since", causes.introduced or causes.present_since
    if commit and commit != tree.commit:
        trial = Trial.of_old_code(family, replace(tree, commit=commit), failure)
        found.append(Claim(key, f"its tests fail in the same way at {commit[:12]}", trial, "fails alike"))
    if causes.introduced and tree.repository:
        trial = Trial.of_old_code(family, parent_tree(tree.repository, causes.introduced), failure)
        found.append(Claim(key, f"its tests pass before {causes.introduced[:12]}", trial, "passes"))
    if causes.needed_hunks:
        trial = Trial.of_hunks(family, causes.needed_hunks, failure)
        found.append(Claim("needed_hunks", "its tests pass with only some hunks of the repair", trial, "passes"))
    return found
