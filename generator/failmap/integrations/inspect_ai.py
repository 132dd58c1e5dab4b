"""The task that `inspect eval failmap/repair` runs. Inspect finds it through the package's entry point."""

import json
from pathlib import Path

import anyio.to_thread
from inspect_ai import Task, task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.scorer import CORRECT, INCORRECT, Score, Scorer, Target, accuracy, scorer, stderr
from inspect_ai.solver import TaskState, generate
from inspect_ai.util import registry_info

from failmap.dataset.export import export
from failmap.forms.oracles.hidden import DEFAULT_DRAWS, DEFAULT_SEED
from failmap.forms.prompts import PromptStyle
from failmap.integrations.on_demand import OnDemandGrader
from failmap.model.archive import SPLITS
from failmap.model.private import MARK
from failmap.model.problems import FailmapError, Problem
from failmap.temporary import TemporaryFolder

_PARTS = ("repair", "projects")  # those of the dataset that hold tasks
_METADATA = ("family", "topic", "evaluation_group", "digest")


@scorer(metrics=[accuracy(), stderr(cluster="evaluation_group")])
def verdict(
    cases: str = "cases",
    cache: str = ".failmap",
    draws: int = DEFAULT_DRAWS,
    seed: int = DEFAULT_SEED,
    unconfined: bool = False,
) -> Scorer:
    """Scores a sample whose ID is a task's. The score's metadata is its result. Arguments are as for `Grader`."""
    grader = OnDemandGrader(cases, cache=cache, draws=draws, seed=seed, unconfined=unconfined)
    grader.start()  # so that a mistake shows before any model is paid for

    async def score(state: TaskState, target: Target) -> Score:
        [result] = await anyio.to_thread.run_sync(grader.grade, [(str(state.sample_id), state.output.completion)])
        value = CORRECT if result["passed"] else INCORRECT
        return Score(value=value, answer=result["verdict"], explanation=result["detail"], metadata=result)

    return score


def _repair(
    cases: str = "cases",
    split: str = "test",
    prompt: PromptStyle = "full",
    members: bool = False,
    cache: str = ".failmap",
    draws: int = DEFAULT_DRAWS,
    seed: int = DEFAULT_SEED,
    unconfined: bool = False,
) -> Task:
    """Repair each failing program of an archive.

    Args:
        cases: The archive's folder.
        split: "train", "validation", "test" or "all".
        prompt: "full", or "bare" for prompts with no checks in them.
        members: Include the members-only families. The log is then member content.
        cache: The folder of the private cache.
        draws: How many hidden checks each function-form family gets.
        seed: The same seed gives the same hidden checks.
        unconfined: Go on where the system cannot confine programs.

    Raises:
        FailmapError: If the archive does not build, or the split has no task.
    """
    if split not in (*SPLITS, "all"):
        raise FailmapError(Problem(f'there is no split "{split}"', f"Choose {', '.join(SPLITS)} or all."))
    grading = verdict(cases, cache, draws, seed, unconfined)
    with TemporaryFolder() as scratch:
        out = export(out=Path(scratch, "dataset"), cases=cases, cache=cache, members=members, prompt=prompt).out
        files = [out / part / f"{name}.jsonl" for part in _PARTS for name in SPLITS if split in (name, "all")]
        rows = [json.loads(line) for file in files if file.exists() for line in file.read_bytes().splitlines()]
    if not rows:
        raise FailmapError(Problem(f"the archive has no task in the {split} split", "Try -T split=all.", cases))
    samples = [Sample(row["prompt"], id=row["task_id"], metadata={key: row[key] for key in _METADATA}) for row in rows]
    return Task(
        dataset=MemoryDataset(samples, name=split),
        solver=generate(),
        scorer=grading,
        metadata={"notice": MARK} if members else None,
    )


repair = task(name="repair")(_repair)
# Inspect adds the package's name only in site-packages, or where the distribution has that name too. Ours has another.
if registry_info(repair).name == "repair":
    repair = task(name="failmap/repair")(_repair)
