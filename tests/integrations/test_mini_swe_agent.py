import re
from importlib.util import find_spec

import pytest

import failmap
from support import CACHE, CACHE_READS, ROOT, needs_confinement, write_project

pytestmark = pytest.mark.skipif(not find_spec("minisweagent"), reason="mini-swe-agent is not installed")


@needs_confinement
def test_the_manuals_recipe_runs_with_a_scripted_model(tmp_path, monkeypatch):
    monkeypatch.setenv("MSWEA_GLOBAL_CONFIG_DIR", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    from minisweagent.models.test_models import DeterministicModel, make_output

    write_project(tmp_path / "cases")
    [recipe] = re.findall(r"```python\n([^`]*minisweagent[^`]*)```", (ROOT / "docs/evaluation.md").read_text())
    commands = [f"cat > cache.py <<'END'\n{CACHE.format(get=CACHE_READS['repair'])}END"]
    commands.append("echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT")
    model = DeterministicModel(outputs=[make_output("", [{"command": command}]) for command in commands])
    names = {}
    exec(recipe, names)
    answer = names["solve"]({"task_id": "FA-301", "prompt": "Repair it."}, model)
    with failmap.Grader() as grader:
        assert grader.grade([("FA-301", answer)])[0]["verdict"] == "pass"
