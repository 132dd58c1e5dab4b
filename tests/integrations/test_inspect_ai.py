import json
import os
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec

import pytest

from support import BODIES, CACHE, CACHE_READS, CONFINED, ROOT, write_family, write_files, write_project

pytestmark = pytest.mark.skipif(not find_spec("inspect_ai"), reason="Inspect is not installed")

# The mock model takes its replies only from Python. Without their `usage`, it would download a tokeniser to count them.
INSPECT = """
import functools, sys
from inspect_ai._cli.main import main
from inspect_ai.model import ModelOutput, ModelUsage
from inspect_ai.model._providers.mockllm import MockLLM
output = ModelOutput.from_content("mockllm", sys.argv.pop(1))
output.usage = ModelUsage()
MockLLM.__init__ = functools.partialmethod(MockLLM.__init__, custom_outputs=lambda *_: output.model_copy(deep=True))
main()
"""


def test_the_real_command_finds_the_task_and_scores_the_mock_model(tmp_path):
    write_family(tmp_path / "cases")
    write_project(tmp_path / "cases")
    write_family(tmp_path / "cases", "paging/private", 201, extra="access: members\n")
    # As an installed package declares it, so that the test does not depend on when this one was installed.
    [(name, module)] = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["entry-points"][
        "inspect_ai"
    ].items()
    metadata = {"METADATA": "Name: entry\nVersion: 1\n", "entry_points.txt": f"[inspect_ai]\n{name} = {module}\n"}
    write_files(tmp_path / "path/entry-1.dist-info", metadata)
    environment = {"PYTHONPATH": os.pathsep.join([str(tmp_path / "path"), *sys.path]), "XDG_DATA_HOME": str(tmp_path)}
    reply = f"```python\ndef solve(count, size):\n    return {BODIES['repair']}\n```\n"
    reply += f"cache.py\n```python\n{CACHE.format(get=CACHE_READS['attempt'])}```\n"
    command = "eval failmap/repair --model mockllm/model --log-format json --display none -T split=all"
    arguments = [*command.split(), "-T", f"unconfined={not CONFINED}"]
    done = subprocess.run(
        [sys.executable, "-c", INSPECT, reply, *arguments],
        cwd=tmp_path,
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    [log] = (json.loads(path.read_bytes()) for path in (tmp_path / "logs").glob("*.json"))
    assert (log["status"], log["eval"]["task"]) == ("success", "failmap/repair"), log.get("error")
    scores = {sample["id"]: sample["scores"]["verdict"] for sample in log["samples"]}
    verdicts = {task: (score["value"], score["answer"]) for task, score in scores.items()}
    assert verdicts == {"FA-101": ("C", "pass"), "FA-102": ("C", "pass"), "FA-301": ("I", "known-wrong-fix")}
    assert "solve(11, 10)" in log["samples"][0]["input"]
    assert log["results"]["scores"][0]["metrics"]["accuracy"]["value"] == pytest.approx(2 / 3)


def test_an_agent_works_with_a_shell_and_an_editor_and_its_edits_are_graded(tmp_path):
    from inspect_ai import eval as evaluate
    from inspect_ai.model import ModelOutput, ModelUsage, get_model

    from failmap.integrations.inspect_ai import agent

    write_project(tmp_path / "cases")
    edit = {"path": "cache.py", "old": CACHE_READS["failure"], "new": CACHE_READS["repair"]}
    calls = [("bash", {"command": "ls"}), ("edit", edit | {"old": "self"}), ("edit", edit)]
    outputs = [
        *(ModelOutput.for_tool_call("mockllm", *call) for call in calls),
        ModelOutput.from_content("mockllm", ""),
    ]
    for output in outputs:
        output.usage = ModelUsage()
    task = agent(str(tmp_path / "cases"), "all", "report", cache=str(tmp_path / "cache"), unconfined=not CONFINED)
    model = get_model("mockllm/model", custom_outputs=outputs)
    with ThreadPoolExecutor(1) as thread:  # Playwright may have left an event loop running in this one
        [log] = thread.submit(evaluate, task, model, log_dir=str(tmp_path / "logs"), display="none").result()
    [sample] = log.samples
    listing, refusal, _ = (message for message in sample.messages if message.role == "tool")
    assert listing.text == "cache.py\n" and "have that text once" in refusal.error.message
    assert sample.scores["verdict"].answer == "pass"
