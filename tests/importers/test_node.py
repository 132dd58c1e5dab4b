"""JavaScript repositories that these tests make, with each kind of lock and each test runner."""

import json
import os
import re
import shutil
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

import failmap
from failmap.ecosystems.node.scripts import builds_before_tests, runner_lines
from failmap.ecosystems.protocol import Pins, Request
from failmap.ecosystems.registry import ecosystem_of
from failmap.ecosystems.reports import Selection
from failmap.sandbox.local import LocalRunner
from failmap.trees.tree import Tree
from repositories import History
from support import failmap as command
from support import needs_tools

pytestmark = needs_tools("node", "npm")

NODE = ecosystem_of("javascript")
LOCKS = sorted(Path(__file__).with_name("locks").iterdir())  # as each package manager wrote it for `workspace`
NODE_TEST = 'const assert = require("node:assert/strict"), { test } = require("node:test");\n'


@pytest.fixture(scope="module")
def machine(shared_cache):
    with closing(LocalRunner(1, store=shared_cache)) as runner:
        yield runner


def tree_of(files):
    return Tree.of(
        {path: (text if isinstance(text, str) else json.dumps(text)).encode() for path, text in files.items()}
    )


def resolve(machine, tree, *tests, **more):
    environment = NODE.resolve(Request(tree, "2024-06-03", (), tests, **more), machine)
    NODE.check_pins(environment.pins)
    return environment


def run(machine, environment, tree, *tests):
    job = NODE.job(environment, tree, Selection(tests, seconds=10))
    return {each.test: each for each in NODE.reports(environment, tree, tests, job, machine.run_one(job))}


def statuses(reports):
    return {test: report.status for test, report in reports.items()}


def workspace(units):
    calc = {"ms": "^2.1.1", "old": "npm:ms@^1.0.0", "@calc/units": units}
    return {
        "package.json": {"name": "mono", "workspaces": ["packages/*"], "devDependencies": {"debug": "2.6.9"}},
        "packages/calc/package.json": {"name": "calc", "dependencies": calc},
        "packages/units/package.json": {"name": "@calc/units", "version": "1.0.0"},
        "packages/units/index.js": "module.exports = 'own';",
        "packages/calc/test/a.js": NODE_TEST
        + """
const version = (name, from) => require(require.resolve(`${name}/package.json`, { paths: [from] })).version;
test("versions", () => assert.deepEqual(
  [require("@calc/units"), version("ms", "."), version("old", "."),
   version("ms", require.resolve("debug"))],
  ["own", "2.1.3", "1.0.0", "2.0.0"],
));
test("the store", () => assert.throws(() => require("node:fs").appendFileSync(require.resolve("ms"), "")));
""",
    }


@pytest.mark.parametrize("lock", [*LOCKS, None], ids=lambda lock: lock.name if lock else "no lock")
def test_a_workspace_gets_the_versions_of_its_lock_and_its_own_packages(machine, lock, monkeypatch):
    monkeypatch.setenv("npm_config_dry_run", "true")
    manager, _, name = lock.name.partition(".") if lock else ("", "", "")
    files = workspace("1.0.0" if manager in ("npm1", "npm3", "yarn1") else "workspace:*")
    files |= {name: lock.read_text()} if lock else {}
    tree = tree_of(files | {".npmrc": "registry=https://registry.invalid/", ".pnpmfile.cjs": "throw 1"})
    environment = resolve(machine, tree, "packages/calc/test/a.js")
    reports = run(machine, environment, tree)
    assert reports["packages/calc/test/a.js::versions"].status == "passed", reports
    assert reports["packages/calc/test/a.js::the store"].status == "passed" or not machine.confined
    assert NODE.packages(environment, tree) == {"debug": "2.6.9", "ms": "2.1.3", "old": "1.0.0"}
    assert "://" not in "".join(environment.pins.lock.values())
    assert bool(environment.pins.lock) == (not lock)


def test_a_required_package_is_pinned_and_wins(machine):
    test = NODE_TEST + 'test("a", () => assert.equal(require("ms/package.json").version, "1.0.0"));'
    tree = tree_of({"package.json": {"dependencies": {"ms": "2.0.0"}}, "a.test.js": test})
    environment = resolve(machine, tree, "a.test.js", requires=("ms@^1",))
    assert statuses(run(machine, environment, tree)) == {"a.test.js::a": "passed"}
    assert NODE.packages(environment, tree) == {"ms": "1.0.0"}


def test_the_top_package_s_runner_is_tried_after_the_nearest(machine):
    manifests = {"package.json": "node -r ./setup.js --test", "calc/package.json": "node --test"}
    files = {path: {"scripts": {"test": line}} for path, line in manifests.items()}
    tree = tree_of(
        files | {"setup.js": "globalThis.ready = 1;", "calc/a.test.js": NODE_TEST + 'test("a", () => ready);'}
    )
    choices = NODE.toolchains(Request(tree, "2024-06-03", (), ("calc/a.test.js",)))
    environments = [resolve(machine, tree, "calc/a.test.js", toolchain=choice) for choice in choices]
    assert [run(machine, each, tree)["calc/a.test.js::a"].status for each in environments] == ["failed", "passed"]


def test_a_script_that_asserts_is_one_test(machine):
    script = 'const assert = require("assert");\nassert.strictEqual(require("../half")(3), 1.5);\n'
    tree = tree_of({"package.json": {}, "test/test.half.js": script, "half.js": "module.exports = (n) => n / 2;"})
    [selection] = NODE.selections(Tree(), tree)
    environment, name = resolve(machine, tree, *selection), "test/test.half.js::the whole script"
    assert statuses(run(machine, environment, tree, *selection)) == {name: "passed"}
    [failed] = run(
        machine, environment, tree.with_files({"half.js": b"module.exports = (n) => n >> 1;"}), name
    ).values()
    assert (failed.test, failed.status, failed.statement) == (name, "failed", script.split("\n")[1])


def test_a_tool_that_cannot_be_had_is_left_out_and_a_release_may_follow_its_commit(machine):
    test = NODE_TEST + 'test("a", () => assert.equal(require("ms")("1s"), 1000));'
    tree = tree_of({"package.json": {"devDependencies": {"ms": "2.1.3", "debug": "0.0.999"}}, "a.test.js": test})
    environment = NODE.resolve(Request(tree, "2020-12-01", (), ("a.test.js",)), machine)  # a week before that release
    assert statuses(run(machine, environment, tree)) == {"a.test.js::a": "passed"}
    assert NODE.packages(environment, tree) == {"ms": "2.1.3"}


@pytest.mark.parametrize(
    "entry",
    [
        {"node_modules/a": {"version": "1.0.0", "resolved": "https://example.org/a/-/a-1.0.0.tgz"}},
        {"node_modules/a": {"version": "file:../a"}},
        {"node_modules/a": {"version": "1.0.0", "dependencies": {"b": "github:c/d"}}},
        {"../node_modules/a": {"version": "1.0.0"}},
        {"node_modules/a": {"link": True}},
        {"": {"dependencies": {"a; b": "1"}}},
        {"node_modules/a": 3},
    ],
)
def test_a_stranger_s_lock_may_hold_only_names_and_versions(entry):
    lock = {"package-lock.json": json.dumps({"packages": entry})}
    with pytest.raises(ValueError, match="package-lock.json"):
        NODE.check_pins(Pins("2024-06-03", local=(".",), runner="node", lock=lock))


RUNNERS = {"jest": "^29", "vitest": "^1", "mocha": "^10", "ava": "^6", "tape": "^5"}
# For each: its test script, which gives the tests a global; how a file starts; and an assertion of equality.
STYLES = {
    "jest": ("jest --coverage --setupFiles ./setup.js", "", "() => expect({}).toEqual({})"),
    "vitest": ("vitest --globals", "", "() => expect({}).toEqual({})"),
    "mocha": (
        "nyc mocha -R dot --bail -r ./setup.js test",
        'const assert = require("node:assert"), test = it;',
        "() => assert.deepStrictEqual({}, {})",
    ),
    "ava": ("xo && ava", 'const test = require("ava");', "(t) => t.deepEqual({}, {})"),
    "tape": (
        "tape -r ./setup.js 'test/*.js'",
        'const test = require("tape");',
        "(t) => {{ t.deepEqual({}, {}); t.end(); }}",
    ),
    "node": ("node --require ./setup.js --test", NODE_TEST, "() => assert.deepEqual({}, {})"),
}


@pytest.mark.parametrize("runner", STYLES)
def test_each_runner_runs_with_the_project_s_settings(machine, runner):
    script, start, equal = STYLES[runner]
    tests = {"even": equal.format("[FOUR / 2]", "[2]"), "odd": equal.format("[1]", "[2]"), "throws": "() => null.x"}
    tree = tree_of(
        {
            "package.json": {
                "scripts": {"test": script},
                "devDependencies": RUNNERS,
                "ava": {"require": ["./setup.js"]},
            },
            "vitest.config.mjs": 'export default { test: { setupFiles: ["./setup.js"] } };',
            "setup.js": "globalThis.FOUR = 4;",
            "test/a.test.js": "\n".join([start, *(f'test("{name}", {body});' for name, body in tests.items())]),
            "test/b.test.js": f'{start}\nabsent();\ntest("new", {tests["even"]});',
        }
    )
    environment = resolve(machine, tree, "test/a.test.js")
    reports = run(machine, environment, tree, "test/a.test.js", "test/b.test.js::new")
    even, odd, throws, new = (
        reports.pop(f"test/{name}") for name in (*(f"a.test.js::{x}" for x in tests), "b.test.js::new")
    )
    assert (even.status, odd.status, throws.status, new.status, reports) == ("passed", *["failed"] * 3, {})
    assert ["".join(filter(str.isdigit, side)) for side in (odd.actual, odd.expected)] == ["1", "2"]
    assert (odd.raised, throws.raised) == (False, True) and "absent is not defined" in new.message
    whole = run(machine, environment, tree.with_files({"test/b.test.js": None}))
    assert statuses(whole) == {each.test: each.status for each in (even, odd, throws)}


@pytest.mark.parametrize(
    ("scripts", "line", "built"),
    [
        (
            {"test": "npm run lint && cross-env A=1 npm run unit -- --exit", "unit": "mocha test/", "lint": "eslint ."},
            "A=1 mocha --exit -- test/",
            [],
        ),
        ({"pretest": "run-p build:*", "build:a": "tsc", "build:docs": "typedoc", "test": "c8 ava"}, "ava", ["tsc"]),
        (
            {"test": "istanbul cover ./node_modules/.bin/_mocha -- -u tdd --recursive spec"},
            "mocha -u tdd --recursive -- spec",
            [],
        ),
        ({"test": "tsc --noEmit && tape test/*.js | faucet"}, "tape -- 'test/*.js'", []),
        (
            {"test": "node --experimental-vm-modules node_modules/jest/bin/jest.js -i"},
            "NODE_OPTIONS=--experimental-vm-modules jest",
            [],
        ),
    ],
)
def test_a_test_script_is_read_as_its_runner_and_its_build(scripts, line, built):
    manifest = {"scripts": scripts}
    assert (str(next(runner_lines(manifest))), builds_before_tests(manifest)) == (line, built)


def test_versions_may_differ_in_a_manifest_but_not_in_the_runner_s_settings():
    first = tree_of({"package.json": {"main": "a.js"}})
    assert NODE.has_same_tests(first, tree_of({"package.json": {"main": "b.js"}}), "package.json")
    assert not NODE.has_same_tests(first, tree_of({"package.json": {"mocha": {"grep": "a"}}}), "package.json")
    for path in (".mocharc.yml", "lib/jest.config.js", "vitest.config.ts", "yarn.lock"):
        assert not NODE.has_same_tests(first, tree_of({path: "a"}), path)


def test_a_fix_that_needs_a_build_is_imported_and_its_printed_commands_work(tmp_path, shared_cache):
    history = History(tmp_path / "clone")
    manifest = {"name": "calc", "dependencies": {"ms": "^2"}, "scripts": {"build": "mkdir -p out && cp src/* out"}}
    code = 'exports.half = (text) => Math.floor(require("ms")(text) / 2);\n'
    history.commit("Start", {"package.json": json.dumps(manifest), "src/calc.js": code})
    test = NODE_TEST + 'test("odd", () => assert.equal(require("../out/calc.js").half("3"), 1.5));\n'
    fix = history.commit("Fix halves", {"src/calc.js": code.replace("Math.floor", ""), "test/calc.js": test})
    done = command("import", "git", history.folder, fix, "--cache", shared_cache, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    failmap.build(cases=tmp_path / "cases", out=tmp_path / "site", cache=shared_cache)
    [bundle] = (tmp_path / "site/cases").glob("*/*.zip")
    shutil.unpack_archive(bundle, tmp_path / "bundle")
    [readme] = (tmp_path / "bundle").rglob("README*")
    lines = [line.strip() for line in readme.read_text().splitlines() if re.match(r"\s*(git |cp |\(cd )", line)]
    plain = {name: value for name, value in os.environ.items() if "FAILMAP" not in name} | {
        "REPOSITORY": str(history.folder)
    }
    codes = [subprocess.run(line, shell=True, cwd=readme.parent, env=plain).returncode for line in lines]
    [failed] = [line for line, code in zip(lines, codes, strict=True) if code]
    assert failed.startswith("(cd failure") and "node --test" in failed and lines[-1].startswith("(cd repair")


def test_a_changed_fixture_selects_the_tests_that_use_it_and_no_snapshot():
    uses = 'const rows = require("./fixtures/rows"); test("rows", () => {});'
    before = tree_of({"test/fixtures/rows.js": "1", "test/a.js": uses, "tap-snapshots/a.js.test.cjs": "rows"})
    assert list(NODE.selections(before, before.with_files({"test/fixtures/rows.js": b"2"}))) == [("test/a.js",)]
