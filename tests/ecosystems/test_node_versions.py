"""`node --test`, and the reports that it writes itself, on each Node that is supported.

Besides the one on PATH, these use the programs in the folders that FAILMAP_TEST_NODES lists.
"""

import os
import shutil
import subprocess
from contextlib import closing

import pytest

from failmap.ecosystems.protocol import Environment
from failmap.ecosystems.registry import ecosystem_of
from failmap.ecosystems.reports import Selection
from failmap.sandbox.local import LocalRunner
from failmap.trees.tree import Tree

NODE = ecosystem_of("javascript")
START = 'import assert from "node:assert/strict";\nimport { before, describe, test } from "node:test";\n'
FILES = {
    "[id].test.mjs": """
class P { x = 1; }
test("class", () => assert.deepEqual(new P(), { x: 1 }));
test("parent", async (t) => { await t.test("child", () => {}); assert.equal(1, 2); });
test("stalls", () => new Promise(() => {}));
""",
    "own.test.mjs": """
test("Range#skip", () => assert.equal(1, 2));
test("soon", { todo: true }, () => assert.fail());
describe("outer", () => { test("fine", () => {}); test("inner", () => assert.equal(3, 4)); });
describe("unready", () => { before(() => assert.fail()); test("waits", () => {}); });
""",
}
TREE = Tree.of({path: (START + text).encode() for path, text in FILES.items()})


@pytest.fixture(scope="module", params=[20, 22, 24])
def run(request):
    folders = [*os.environ.get("FAILMAP_TEST_NODES", "").split(os.pathsep), None]
    programs = filter(None, (shutil.which("node", path=folder) for folder in folders))
    wanted = f"v{request.param}.".encode()
    node = next((each for each in programs if subprocess.check_output([each, "-v"]).startswith(wanted)), None)
    if not node and not os.environ.get("FAILMAP_REQUIRE_TOOLS"):
        pytest.skip(f"needs Node {request.param}, in a folder that FAILMAP_TEST_NODES lists")

    def run(command, *tests):
        environment = Environment("javascript", command=command)
        job = NODE.job(environment, TREE, Selection(tests))
        reports = NODE.reports(environment, TREE, tests, job, runner.run_one(job))
        return {report.test.rpartition("::")[2]: report for report in reports}

    with pytest.MonkeyPatch.context() as patch, closing(LocalRunner(1)) as runner:
        patch.setenv("PATH", os.path.dirname(node), prepend=os.pathsep)
        yield run


def test_brackets_classes_parents_and_stalled_promises(run):
    reports = run(None, "[id].test.mjs")
    assert {name: each.status for name, each in reports.items()} == dict.fromkeys(
        ("class", "child", "stalls"), "failed"
    )
    assert (reports["class"].actual, reports["class"].expected) == ("P {\n  x: 1\n}", "{\n  x: 1\n}")
    assert (reports["child"].actual, reports["child"].expected) == ("1", "2")
    assert reports["stalls"].message.startswith("Promise resolution is still pending")


def test_its_own_junit_xml(run):
    reports = run('node --test --test-reporter=junit --test-reporter-destination="$FAILMAP_REPORT" own.test.mjs')
    found = [reports[name].status for name in ("Range#skip", "soon", "fine", "inner", "waits")]
    assert found == ["failed", "skipped", "passed", "failed", "error"]


def test_its_own_tap(run):
    reports = run("node --test --test-reporter=tap own.test.mjs")
    found = [
        (reports[name].status, reports[name].actual, reports[name].expected) for name in ("Range#skip", "soon", "outer")
    ]
    assert found == [("failed", "1", "2"), ("skipped", None, None), ("failed", "3", "4")]
