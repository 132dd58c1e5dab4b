"""An environment for mini-swe-agent whose commands run in a `Workspace`."""

import platform
from typing import Any

from minisweagent.exceptions import Submitted

from failmap.grading.workspace import Workspace

_DONE = "COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT"  # what the agent's prompts tell it to print


class WorkspaceEnvironment:
    """The agent's submission is the workspace's diff."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace

    def execute(self, action: dict[str, Any], cwd: str = "") -> dict[str, Any]:
        status, output = self.workspace.run(action.get("command", ""))
        if not status and output.split()[:1] == [_DONE]:
            diff = self.workspace.diff()
            raise Submitted(
                {"role": "exit", "content": diff, "extra": {"exit_status": "Submitted", "submission": diff}}
            )
        return {"output": output, "returncode": status, "exception_info": ""}

    def get_template_vars(self, **values: Any) -> dict[str, Any]:
        return platform.uname()._asdict() | values

    def serialize(self) -> dict[str, Any]:
        return {}
