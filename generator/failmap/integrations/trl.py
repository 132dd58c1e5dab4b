"""A reward function for TRL's trainers, such as `GRPOTrainer`. It does not import TRL."""

import os
from collections.abc import Sequence
from typing import Unpack

from failmap.integrations.on_demand import GraderOptions, OnDemandGrader
from failmap.model.problems import FailmapError, Problem
from failmap.replies.chat import reply_text


class RepairReward:
    """Pass one in a trainer's `reward_funcs`. The dataset needs its `task_id` column.

    Args:
        cases: The archive that the dataset came from.
        partial_credit: Give the share of checks passed, where the default gives 1 for a pass and 0 otherwise.
        **options: `cache`, `draws`, `seed`, `jobs`, `scheduler` and `unconfined`, as for `failmap.Grader`.
    """

    def __init__(
        self, cases: str | os.PathLike[str] = "cases", *, partial_credit: bool = False, **options: Unpack[GraderOptions]
    ) -> None:
        self.__name__ = "failmap_share_passed" if partial_credit else "failmap_passed"  # TRL logs under this name
        self._measure = "share_passed" if partial_credit else "passed"
        self._grader = OnDemandGrader(cases, **options)

    def __call__(
        self,
        prompts: object = None,
        completions: Sequence[object] = (),
        *,
        task_id: Sequence[str | None] | None = None,
        **_: object,
    ) -> list[float | None]:
        """The reward for each completion.

        Args:
            prompts: Not used.
            completions: Each is text, or a list of chat messages.
            task_id: The dataset's column, with a value for each completion.

        Returns:
            A number from 0 to 1 for each. It is None, which TRL leaves out, for a row of another dataset: one whose
            `task_id` is None.

        Raises:
            FailmapError: If the column is missing, or a task cannot be graded.
        """
        if task_id is None or len(task_id) != len(completions):
            hint = "Keep the dataset's task_id column, and leave remove_unused_columns off."
            raise FailmapError(Problem("the reward needs a task_id for each completion", hint))
        ours = {row: (task, _text(completions[row])) for row, task in enumerate(task_id) if task is not None}
        results = dict(zip(ours, self._grader.grade(ours.values()), strict=True))
        return [float(results[row][self._measure]) if row in results else None for row in range(len(completions))]

    def close(self) -> None:
        """End the grader's processes, which otherwise last until Python exits."""
        self._grader.close()


def _text(completion: object) -> str:
    """A completion is the model's own, so a message that names no role is the assistant's."""
    if isinstance(completion, list):
        completion = [{"role": "assistant"} | part if isinstance(part, dict) else part for part in completion]
    return reply_text(completion) or ""
