"""Running families without publishing them."""

import os
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

from failmap.archive.archive import open_archive
from failmap.archive.ids import ids_shared_with_others
from failmap.model.problems import Problem, Progress, no_progress
from failmap.proof.archive import record_families
from failmap.proof.evidence import Evidence
from failmap.proof.guarding import guard
from failmap.sandbox.runs import open_runs


@dataclass(frozen=True)
class CheckReport:
    families: list[Evidence]  # proven or not; a version that gave no result has no observations
    problems: list[Problem]
    confined: bool
    notices: tuple[str, ...] = ()  # about the archive; they stop nothing

    def to_json(self) -> dict[str, Any]:
        """What `failmap check --json` prints."""
        return {"families": list(map(_family_json, self.families)), "problems": list(map(asdict, self.problems))}


def check(
    families: str | Iterable[str] = (),
    *,
    cases: str | os.PathLike[str] = "cases",
    cache: str | os.PathLike[str] = ".failmap",
    jobs: int | None = None,
    progress: Progress = no_progress,
) -> CheckReport:
    """Run families, drafts included, and see whether that proves their stories.

    Args:
        families: One name or several, each `topic/family`, a topic or a folder. None means all.
        cases: The archive.
        cache: The private cache.
        jobs: How many programs run at once; one for each core unless given.
        progress: Is told how far the work has come.

    Returns:
        What every version did on every check, and the problems that would stop a build.

    Raises:
        FailmapError: If there is no archive, or a name matches no family.
    """
    archive = open_archive(cases, cache)
    folders = archive.select(families)
    found: list[Evidence] = []
    with open_runs(cache, jobs) as runs:
        proven, problems = record_families(archive, folders, runs, progress, drafts=True, on_evidence=found.append)
        guarded = guard(proven, runs.cache)
        problems += guarded.problems + ids_shared_with_others(archive, folders)
        return CheckReport(
            found, problems, runs.runner.interpreter.confined, (*archive.notices, *guarded.held_back.values())
        )


def _family_json(evidence: Evidence) -> dict[str, Any]:
    family = evidence.family
    cases = [
        {
            "id": variant.id,
            "variant": variant.number,
            "versions": {
                name: {
                    "passed": all(row["passed"] for row in rows),
                    "observations": rows,
                    "exceptions": list(map(asdict, observed.exceptions.get(name, ()))),
                }
                for name, rows in observed.observations.items()
            },
            "recorded": observed.recorded,
        }
        for variant, observed in zip(family.variants, evidence.variants, strict=True)
    ]
    return {"family": family.name, "title": family.title, "form": family.form, "cases": cases}
