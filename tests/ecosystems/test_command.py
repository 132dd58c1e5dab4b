"""JavaScript, C and Java, from the recipes in docs/projects.md."""

import json
import re
import socket

import pytest

import failmap
from failmap.forms.project.folders import FolderForm
from failmap.proof.cases import cases_of
from failmap.trees.definitions import definitions
from support import ROOT, needs_confinement, needs_tools, write_files

GUIDE = (ROOT / "docs/projects.md").read_text()
RECIPES = dict(re.findall(r"^`cases/(\S+)`[^`]*?```\w+\n(.*?)```", GUIDE, re.MULTILINE | re.DOTALL))


JS, C, JAVA = needs_tools("node", "npm"), needs_tools("gcc"), needs_tools("javac", "java")


def recipe(cases, topic, edits=()):
    files = {path: text for path, text in RECIPES.items() if path.startswith(f"{topic}/")}
    for ending, old, new in edits:
        [path] = [path for path in files if path.endswith(ending)]
        assert old in files[path]
        files[path] = files[path].replace(old, new, 1)
    write_files(cases, files)


def checked(cases):
    return failmap.check(cases=cases, cache=cases.parent / "cache")


def failing(report):
    assert report.problems == []
    return {row["check"]: row for row in report.families[0].variants[0].observations["failure"] if not row["passed"]}


@pytest.mark.parametrize(
    ("topic", "tool", "check", "sides", "statement", "function"),
    [
        pytest.param(
            "js",
            "node",
            "sort.test.mjs::two digits",
            ("[ 10, 9 ]", "[ 9, 10 ]"),
            "assert.deepEqual(ascending([10",
            "ascending",
            marks=JS,
        ),
        pytest.param(
            "c", "gcc", "large_offsets", ("1352516352", "3500000000"), "EXPECT(midpoint(3000", "midpoint", marks=C
        ),
        pytest.param(
            "java", "javac", "largeIds", ("false", "true"), "expect(true, Ids.same(1000", "Ids.same", marks=JAVA
        ),
    ],
)
def test_a_recipe_builds_twice_to_one_digest_and_verifies(
    cases, rebuild, tmp_path, topic, tool, check, sides, statement, function
):
    recipe(cases, topic)
    rebuild()
    [folder] = (tmp_path / "site/cases").iterdir()
    record = json.loads((folder / "case.json").read_bytes())
    again = failmap.check(cases=cases, cache=tmp_path / "another cache")
    [case] = cases_of(again.families[0])
    assert record["digest"] == case.record["digest"] and tool in record["recorded"]["packages"]
    row = failing(again)[check]
    assert (row["actual"], row["expected"]) == sides and row["statement"].startswith(statement)
    assert FolderForm().excerpts(case)["repair"][0].name == function
    assert row["statement"] in FolderForm().check_source(case, check).text
    assert failmap.verify(folder / f"{record['id']}.zip", unconfined=True).problems == []


ESCAPES = {
    "js": (
        "sort.test.mjs",
        'test("one digit"',
        'test("file", async () => assert.rejects((await import("node:fs/promises")).readFile("FILE")));\n'
        "const signal = AbortSignal.timeout(2000);\n"
        'test("socket", () => assert.rejects(fetch("http://127.0.0.1:PORT/", { signal })));\n'
        'test("one digit"',
    ),
    "c": (
        "test_midpoint.c",
        "static void small_offsets(void) {",
        "#include <arpa/inet.h>\nstatic void small_offsets(void) {\n"
        "struct sockaddr_in to = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};\n"
        "EXPECT(connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to), -1);\n"
        'EXPECT(fopen("FILE", "r") == NULL, 1);',
    ),
    "java": (
        "IdsTest.java",
        "static void smallIds() {",
        "static void smallIds() {\n"
        'try { new java.io.FileReader("FILE"); expect(0, 1); } catch (java.io.IOException e) {}\n'
        'try { new java.net.Socket("127.0.0.1", PORT); expect(0, 1); } catch (java.io.IOException e) {}',
    ),
}


@needs_confinement
@pytest.mark.parametrize(
    "topic", [pytest.param("js", marks=JS), pytest.param("c", marks=C), pytest.param("java", marks=JAVA)]
)
def test_tests_reach_no_file_or_socket_outside_their_folder(cases, tmp_path, topic):
    secret = write_files(tmp_path, {"secret.txt": "hidden"}) / "secret.txt"
    with socket.create_server(("127.0.0.1", 0)) as listener:
        path, old, new = ESCAPES[topic]
        recipe(
            cases,
            topic,
            [(path, old, new.replace("FILE", str(secret)).replace("PORT", str(listener.getsockname()[1])))],
        )
        assert checked(cases).problems == []  # so the repair passed the tests that expect to be refused
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


CRASH = ("failure/midpoint.c", "return (low", "if (low > 9) __builtin_trap();\n    return (low")


@C
def test_a_crash_is_evidence_where_the_report_names_its_test(cases):
    recipe(cases, "c", [CRASH])
    assert failing(checked(cases))["large_offsets"]["message"].startswith("ended by signal")


@C
def test_an_address_is_marked_as_left_out_and_other_numbers_stay(cases):
    report = r'printf("not ok - %s\n# %p, 0x400000000011\n", running, &got), exit(1);'
    recipe(cases, "c", [("test_midpoint.c", "return;", f"return;\n{report}")])
    assert failing(checked(cases))["large_offsets"]["message"] == "0x…, 0x400000000011"


@pytest.mark.parametrize(
    ("topic", "edits", "message"),
    [
        pytest.param("c", [("failure/midpoint.c", "/ 2;", "/ two;")], "failure/midpoint.c:2: ", marks=C),
        pytest.param(
            "c",
            [CRASH, ("test_midpoint.c", "RUN(large_offsets)", "fflush(stdout), large_offsets()")],
            "reported 1 of its tests, and planned 2",
            marks=C,
        ),
        pytest.param("c", [("case.yaml", "[gcc]", "[gcc, no-such-compiler]")], "no-such-compiler", marks=C),
        pytest.param(
            "js", [("failure/sort.mjs", "sort()", "sort(")], 'cannot start "sort.test.mjs": SyntaxError', marks=JS
        ),
        pytest.param(
            "js", [("failure/sort.mjs", "export", 'import "left-pad";\nexport')], 'needs "left-pad"', marks=JS
        ),
        pytest.param(
            "js",
            [("case.yaml", "id:", "tests: [sort.test.mjs::two digit]\nid:")],
            'Did you mean "sort.test.mjs::two digits"',
            marks=JS,
        ),
    ],
)
def test_what_proves_nothing_is_an_error_of_the_family(cases, topic, edits, message):
    recipe(cases, topic, edits)
    assert message in "\n".join(map(str, checked(cases).problems))


@JS
def test_node_s_suites_timeouts_and_stalled_promises(cases):
    tests = """\
import loose from "node:assert";
import { describe } from "node:test";
const wrong = ascending([10, 9])[0] === 10;
describe("suite", () => {
  test("throws", () => wrong && null.length);
  test("is slow", { timeout: 50 }, () => wrong && new Promise((done) => setTimeout(done, 300)));
  test.skip("is skipped", () => {});
});
test("holds a function", () => loose.equal(wrong ? { run() {} } : null, null));
test("stalls", () => wrong && new Promise(() => {}));
"""
    recipe(cases, "js", [("sort.test.mjs", "[9, 10]);\n});\n", f"[9, 10]);\n}});\n{tests}")])
    rows = {name.partition("::")[2]: row for name, row in failing(checked(cases)).items()}
    assert list(rows) == ["two digits", "suite::throws", "suite::is slow", "holds a function", "stalls"]
    row = rows["holds a function"]
    assert ("[Function: run]" in row["actual"], row["expected"]) == (True, "null") and "loose.equal" in row["statement"]
    assert rows["suite::throws"]["message"].startswith("TypeError: Cannot read")
    assert rows["suite::is slow"]["actual"] == {"$timeout": True}


@JS
@pytest.mark.parametrize(
    ("runner", "opening"), [("mocha", "const test = globalThis.it;"), ("vitest", 'import { test } from "vitest";')]
)
def test_another_runner_runs_as_the_guide_says(cases, runner, opening):
    requires, command = re.search(rf"\| {runner.title()} \| `(.*)` \| `(.*)` \|", GUIDE).groups()
    settings = ("case.yaml", "id:", f"requires: {requires}\ncommand: {command}\nid:")
    recipe(cases, "js", [settings, ("sort.test.mjs", 'import test from "node:test";', opening)])
    report = checked(cases)
    [(name, row)] = failing(report).items()
    assert name.endswith("two digits") and runner in report.families[0].variants[0].recorded["packages"]
    assert [re.findall(r"\d+", row[side]) for side in ("actual", "expected")] == [["10", "9"], ["9", "10"]]
    assert row["statement"].startswith("assert.deepEqual(ascending([10")
    [case] = cases_of(report.families[0])
    assert f"FAILMAP_REPORT=/dev/stdout && {runner}" in FolderForm().commands(case, "failure")[-1]


@JS
def test_the_statement_and_the_source_are_those_of_the_test_itself(cases):
    tests = """\
import { describe } from "node:test";
function leads(first, numbers) {
  assert.equal(ascending(numbers)[0], first);
}
describe("units", () => {
  test('isn\\'t text', () => leads(1, [2, 1]));
});
describe("tens", () => {
  test('isn\\'t text', () => {
    leads(9, [10, 9]);
  });
});
"""
    recipe(cases, "js", [("sort.test.mjs", "[9, 10]);\n});\n", f"[9, 10]);\n}});\n{tests}")])
    report, check = checked(cases), "sort.test.mjs::tens::isn't text"
    [case] = cases_of(report.families[0])
    assert failing(report)[check]["statement"] == "leads(9, [10, 9]);"
    assert "leads(9" in FolderForm().check_source(case, check).text


def test_a_returned_arrow_function_belongs_to_the_function_around_it():
    code = b"function parser(options) {\n  return (key, value) => {\n    use(key, value);\n  };\n}\n"
    assert [found.name for found in definitions("base.js", code)] == ["parser"]
