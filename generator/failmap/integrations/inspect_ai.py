"""The tasks `failmap/repair` and `failmap/agent`. Inspect finds them through the package's entry point."""

import json
import shlex
from collections.abc import Callable
from functools import partial
from pathlib import Path

import anyio.to_thread
from inspect_ai import Task, task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.scorer import CORRECT, INCORRECT, Score, Scorer, Target, accuracy, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, generate, solver
from inspect_ai.tool import ToolDef, ToolError
from inspect_ai.util import registry_info

from failmap.dataset.export import export
from failmap.forms.oracles.hidden import DEFAULT_DRAWS, DEFAULT_SEED
from failmap.forms.prompts import PromptStyle
from failmap.grading.workspace import Workspace
from failmap.integrations.on_demand import OnDemandGrader
from failmap.model.archive import SPLITS
from failmap.model.private import MARK
from failmap.model.problems import FailmapError, Problem
from failmap.temporary import TemporaryFolder

_PARTS = ("repair", "projects")  # those of the dataset that hold tasks
_METADATA = ("family", "topic", "evaluation_group", "digest")
_DIFF = "failmap:diff"  # where a sample's store has the agent's answer


@scorer(metrics=[accuracy(), stderr(cluster="cluster")])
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
        reply = state.store.get(_DIFF, state.output.completion)
        [result] = await anyio.to_thread.run_sync(grader.grade, [(str(state.sample_id), reply)])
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
        prompt: "full", "bare", "located" or "report", as for `export`.
        members: Include the members-only families. The log is then member content.
        cache: The folder of the private cache.
        draws: How many hidden checks each function gets; a project gets up to ten times as many.
        seed: The same seed gives the same hidden checks.
        unconfined: Go on where the system cannot confine programs.

    Raises:
        FailmapError: If the archive does not build, or the split has no task.
    """
    grading = verdict(cases, cache, draws, seed, unconfined)
    dataset = _dataset(_PARTS, cases, split, prompt, members, cache)
    return Task(dataset, solver=generate(), scorer=grading, metadata={"notice": MARK} if members else None)


def _agent(
    cases: str = "cases",
    split: str = "test",
    prompt: PromptStyle = "full",
    members: bool = False,
    cache: str = ".failmap",
    draws: int = DEFAULT_DRAWS,
    seed: int = DEFAULT_SEED,
    unconfined: bool = False,
    messages: int = 100,
) -> Task:
    """Repair each project of an archive, with a shell and an editor, in so many messages. See `repair` for more."""
    grading = verdict(cases, cache, draws, seed, unconfined)
    dataset = _dataset(("projects",), cases, split, prompt, members, cache)
    working, metadata = in_workspace(cases, cache, unconfined), {"notice": MARK} if members else None
    return Task(dataset, solver=working, scorer=grading, message_limit=messages, metadata=metadata)


@solver
def in_workspace(cases: str = "cases", cache: str = ".failmap", unconfined: bool = False) -> Solver:
    """Lets the model work until it calls no more tools, or reaches a limit. What it has changed is its answer."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        opening = partial(Workspace, str(state.sample_id), cases, cache=cache, unconfined=unconfined)
        with await anyio.to_thread.run_sync(opening) as workspace:
            state.tools = [each.as_tool() for each in _tools(workspace)]
            state.user_prompt.text += "\nThe project is in your working folder. Edit it there: that is your answer.\n"
            try:
                return await generate(state)
            finally:
                state.store.set(_DIFF, workspace.diff())

    return solve


def _tools(workspace: Workspace) -> list[ToolDef]:
    """The editor goes through the confined shell too, so that no path or link leads it out."""

    async def bash(command: str) -> str:
        """Run a shell command in the project's folder. There is no network.

        Args:
            command: The command.
        """
        status, output = await anyio.to_thread.run_sync(workspace.run, command)
        return f"{output}\n(exit status {status})" if status else output

    async def edit(path: str, old: str, new: str) -> str:
        """Replace some text in a file, or write a new file.

        Args:
            path: The file.
            old: Text that the file has exactly once. Give an empty string to write the whole file.
            new: The text to put in its place.
        """
        file = shlex.quote(f"./{path}" if path.startswith("-") else path)
        status, text = await anyio.to_thread.run_sync(workspace.run, f"cat {file}") if old else (0, "")
        if status or text.count(old) != 1 or "\ufffd" in text:
            raise ToolError(
                text if status else f"{path} must be UTF-8, and have that text once, not {text.count(old)} times."
            )
        status, said = await anyio.to_thread.run_sync(workspace.run, f"cat > {file}", text.replace(old, new))
        if status:
            raise ToolError(said)
        return f"Wrote {path}."

    return [ToolDef(bash, parallel=False), ToolDef(edit, parallel=False)]


def _dataset(
    parts: tuple[str, ...], cases: str, split: str, prompt: PromptStyle, members: bool, cache: str
) -> MemoryDataset:
    if split not in (*SPLITS, "all"):
        raise FailmapError(Problem(f'there is no split "{split}"', f"Choose {', '.join(SPLITS)} or all."))
    with TemporaryFolder() as scratch:
        out = export(out=Path(scratch, "dataset"), cases=cases, cache=cache, members=members, prompt=prompt).out
        files = [out / part / f"{name}.jsonl" for part in parts for name in SPLITS if split in (name, "all")]
        rows = [json.loads(line) for file in files if file.exists() for line in file.read_bytes().splitlines()]
    if not rows:
        raise FailmapError(Problem(f"the archive has no such task in the {split} split", "Try -T split=all.", cases))
    # One group, such as one repository's fixes, would give no standard error at all.
    cluster = "evaluation_group" if len({row["evaluation_group"] for row in rows}) > 1 else "family"
    samples = [
        Sample(
            row["prompt"], id=row["task_id"], metadata={key: row[key] for key in _METADATA} | {"cluster": row[cluster]}
        )
        for row in rows
    ]
    return MemoryDataset(samples, name=split)


def _registered(name: str, function: Callable[..., Task]) -> Callable[..., Task]:
    """Inspect adds the package's name only in site-packages, or where the distribution has that name too."""
    registered = task(name=name)(function)
    return task(name=f"failmap/{name}")(function) if registry_info(registered).name == name else registered


repair, agent = _registered("repair", _repair), _registered("agent", _agent)
