"""From one commit to the files of a family that has been proven."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass, replace

from failmap.archive.archive import Archive
from failmap.archive.yaml_writer import block
from failmap.ecosystems.reports import lacks_name
from failmap.forms.repository.family import RepositoryFamily
from failmap.forms.repository.history import Causes
from failmap.importers.git.causes import find_causes
from failmap.importers.git.choosing import claimed_attempts, why_a_feature
from failmap.importers.git.discovery import Discovered, Discovery, Overrides
from failmap.importers.git.family_files import case_values, environment_files
from failmap.importers.git.fixes import Fix, LeftOut
from failmap.importers.git.origin import Origin
from failmap.importers.git.reasons import fails, passes
from failmap.importers.proving import prove_files
from failmap.model.archive import Files
from failmap.model.problems import FailmapError
from failmap.sandbox.runs import Runs
from failmap.trees.paths import is_prose


@dataclass(frozen=True)
class Converted:
    values: dict[str, object]  # of case.yaml, without its `id`
    files: Files  # the others
    attempts: tuple[str, ...]  # commits


@dataclass(frozen=True)
class Converter:
    archive: Archive  # which lists the repository
    origin: Origin
    overrides: Overrides
    runs: Runs
    named: bool  # the user asked for this one commit
    finds_causes: bool = True

    def convert(self, fix: Fix, attempts: list[Fix], dates: list[str], on_step: Callable[[str], None]) -> Converted:
        """Raises LeftOut, or FailmapError if the commit's environment cannot be had."""
        discovery = Discovery(fix, dates, self.overrides, self.runs, self.named, on_step)
        found = discovery.discover(attempts)
        failures = [report for test in found.tests if fails(report := found.results[0][test])]
        if not self.named and (reason := why_a_feature(fix, failures)):
            raise LeftOut(f"{reason}; name its commit to import it anyway")
        found = found if attempts else _with_proven_attempts(fix, found, discovery)
        wide_patch = _needs_wide_patch(found, discovery)
        on_step("proving it")
        while True:  # each round drops the tests that the last showed to be flaky
            values, files = case_values(fix, found, self.origin, wide_patch, Causes()), environment_files(found)
            task = prove_files(
                files | {"case.yaml": block(values).encode()}, self.archive, self.archive.path, self.runs
            )
            [proof] = self.runs.complete([task])
            if not proof.problems:
                if self.finds_causes and isinstance(family := proof.evidence.family, RepositoryFamily):
                    on_step("looking for its cause")
                    causes = find_causes(family, proof.evidence.variants[0].observations["failure"], self.runs)
                    values = case_values(fix, found, self.origin, wide_patch, causes)
                return Converted(values, files, tuple(attempt.commit.hash for attempt in found.attempts))
            repair = proof.evidence.variants[0].observations.get("repair", [])
            # Some tests pass only after others, which the family does not run.
            unsteady = [*proof.flaky, *(row["check"] for row in repair if not row["passed"])]
            steady = [test for test in found.tests if test not in unsteady]
            if steady == found.tests:
                raise FailmapError(*proof.problems)
            if all(passes(found.results[0].get(test)) for test in steady):
                raise LeftOut(f'"{unsteady[0]}", which would show it, does not give the same result in every run')
            found = replace(found, tests=steady)


def _with_proven_attempts(fix: Fix, found: Discovered, discovery: Discovery) -> Discovered:
    """The story with those of the claimed attempts that running shows to have fallen short.

    The fix's tests must have failed before an attempt too, and for no missing name. Otherwise it caused the bug.
    """
    failing = [test for test in found.tests if fails(found.results[0][test])]
    best = found
    for attempt in reversed(claimed_attempts(fix)):
        with contextlib.suppress(LeftOut, FailmapError):
            longer = discovery.with_attempts(found, [attempt, *best.attempts])
            before = [longer.results[0].get(test) for test in failing]
            if all(report and fails(report) and not lacks_name(report) for report in before):
                best = longer
    return best


def _needs_wide_patch(found: Discovered, discovery: Discovery) -> bool:
    """Whether the failure still fails if it takes only the files that the story's own commits changed."""
    failure, repair = found.versions[0].tree, found.versions[-1].tree
    family = RepositoryFamily(
        name="", topic="", title="", contract="", evaluation_group="", versions=tuple(found.versions), variants=()
    )
    patched = failure.taking(repair, family.patch_paths(found.versions[-1]))
    if all(map(is_prose, patched.changed_paths(repair))):
        return False
    results = discovery.run(found.environment, patched, tuple(found.tests), found.seconds)
    return not all(passes(results.get(test)) for test in found.tests)
