"""What is particular to Go, Rust and Java. Each language has one run, in which every kind of test ends its own way."""

from contextlib import closing

import pytest

from compiled_projects import GO_FIX, GO_START, JAVA_FIX, JAVA_START, JAVA_TEST, RUST_FIX, RUST_START
from failmap.ecosystems.compiled_driver import Result
from failmap.ecosystems.protocol import Environment, Pins, Request
from failmap.ecosystems.registry import ecosystem_of
from failmap.ecosystems.reports import Selection
from failmap.ecosystems.rust.inline_tests import with_inline_tests
from failmap.ecosystems.sources import find_test
from failmap.forms.repository.family import version_at
from failmap.importers.git.fixes import Fix
from failmap.proof.rules import unequal_tests
from failmap.sandbox.local import LocalRunner
from failmap.sandbox.needs import MissingTool
from failmap.trees.git import Repository
from failmap.trees.tree import Tree
from repositories import History
from support import needs_tools

DATE = "2024-06-03"

GO_TESTS = """\
package calc

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestCases(t *testing.T) {
	t.Run("panics", func(t *testing.T) { _ = []int{}[Half(1)] })
	t.Run("exits", func(t *testing.T) { os.Exit(3) })
	t.Run("hangs", func(t *testing.T) { for Half(1) == 0 {} })
	t.Run("a (last) one", func(t *testing.T) {})
}

func TestNew(t *testing.T) {
	t.Log(strings.ToUpper(Third()))
}

func ExampleHalf() {
	fmt.Println(Half(5))
	// Output: 3
}
"""
RUST_TESTS = """\
use calc::half;
use calc::third;

#[test]
fn panics() {
    let _ = 1 / half(1);
}

#[test]
fn reversed() {
    let expected = 2;
    assert_eq!(expected, half(3));
}

#[test]
fn aborts() {
    std::process::abort();
}

#[test]
fn hangs() {
    while half(1) == 0 {}
}

#[test]
fn new() {
    third();
}

#[cfg(feature = "extra")]
#[test]
fn gated() {}
"""
RUST_EXAMPLE = "/// ```\n/// assert_eq!(calc::half(5), 3);\n/// ```\n"
JAVA_TESTS = """\
package calc;

import org.junit.Test;

public class EndsTest {
  @Test
  public void exits() {
    System.exit(3);
  }

  @Test
  public void divides() {
    int unused = 1 / Calc.half(1);
  }

  @Test
  public void isNew() {
    Calc.third();
  }
}
"""


def two_commits(folder, start, fix):
    history = History(folder)
    commits = history.commit("Start", start), history.commit("Fix halves", fix)
    return [Tree(Repository(str(folder)), commit) for commit in commits]


def run_before_fix(language, folder, cache, start, fix, tests):
    """Run the whole suite on the failure. Its repair has the given files of tests, which `resolve` is not shown."""
    ecosystem = ecosystem_of(language)
    before, repair = two_commits(folder, start, fix | tests)
    failure = ecosystem.with_tests_of(before, repair)
    resolved = repair.with_files(dict.fromkeys(tests)) if language == "java" else repair
    request = Request(resolved, DATE, (), tuple(tests))
    with closing(LocalRunner(1, store=cache)) as runner:
        request = Request(resolved, DATE, (), tuple(tests), next(iter(ecosystem.toolchains(request))))
        environment = ecosystem.resolve(request, runner.machine)
        job = ecosystem.job(environment, failure, Selection(seconds=1))
        reports = ecosystem.reports(environment, failure, (), job, runner.run_one(job))
    return environment, {report.test.partition("::")[2]: report for report in reports}


def statuses(reports):
    return {name: report.status for name, report in reports.items()}


@needs_tools("go")
def test_a_go_test_that_crashes_hangs_or_does_not_compile_loses_no_other(tmp_path, shared_cache):
    start = {f"calc/{path}": text for path, text in GO_START.items()} | {"go.work": "go 1.20\n\nuse ./calc\n"}
    fix = {f"calc/{path}": text for path, text in GO_FIX.items()}
    _, reports = run_before_fix("go", tmp_path / "clone", shared_cache, start, fix, {"calc/ends_test.go": GO_TESTS})
    assert statuses(reports) == {
        "TestEven": "passed",
        "TestOdd": "failed",
        "TestCases": "failed",
        "TestCases/panics": "failed",
        "TestCases/exits": "failed",
        "TestCases/hangs": "timeout",
        "TestCases/a_(last)_one": "passed",
        "TestNew": "error",
        "ExampleHalf": "failed",
    }
    assert reports["TestNew"].message == "the test does not compile: undefined: Third"
    assert reports["TestCases/panics"].message == "panic: runtime error: index out of range [0] with length 0"
    assert reports["TestCases/exits"].message == "it ended the process (exit code 3)"
    assert (reports["ExampleHalf"].actual, reports["ExampleHalf"].expected) == ("2", "3")


@needs_tools("go")
def test_go_from_before_modules_runs_if_it_needs_only_the_standard_library(tmp_path, shared_cache):
    start, tests = {"calc.go": GO_START["calc.go"]}, {"calc_test.go": GO_FIX["calc_test.go"]}
    _, reports = run_before_fix("go", tmp_path / "clone", shared_cache, start, GO_FIX, tests)
    assert statuses(reports) == {"TestEven": "passed", "TestOdd": "failed"}


@needs_tools("cargo", "cc")
def test_a_rust_test_that_crashes_hangs_or_does_not_compile_loses_no_other(tmp_path, shared_cache):
    marker = tmp_path / "ran"
    start = {f"calc/{path}": text for path, text in RUST_START.items()} | {
        "Cargo.toml": '[workspace]\nmembers = ["calc"]\n',
        "calc/build.rs": f'fn main() {{ let _ = std::fs::write("{marker}", ""); }}\n',
        "rust-toolchain": "a-toolchain-that-is-not-installed\n",
    }
    start["calc/Cargo.toml"] += "\n[features]\nextra = []\n"
    fix = {"calc/src/lib.rs": RUST_EXAMPLE + RUST_FIX["src/lib.rs"]}
    tests = {"calc/tests/ends.rs": RUST_TESTS}
    environment, reports = run_before_fix("rust", tmp_path / "clone", shared_cache, start, fix, tests)
    assert statuses(reports) == {
        "tests::even": "passed",
        "tests::odd": "failed",
        "doc::half": "failed",
        "panics": "failed",
        "reversed": "failed",
        "aborts": "failed",
        "hangs": "timeout",
        "new": "error",
        "gated": "passed",
    }
    assert reports["tests::odd"].statement == "assert_eq!(half(3), 2);"
    assert (reports["reversed"].actual, reports["reversed"].expected) == ("1", "2")
    assert reports["panics"].message == "panic: attempt to divide by zero"
    assert (reports["doc::half"].actual, reports["doc::half"].expected) == ("2", "3")
    assert ecosystem_of("rust").packages(environment, Tree()) == {"itoa": "1.0.11"}  # the newest of that day
    assert not marker.exists()


@needs_tools("mvn", "javac")
def test_a_java_test_that_ends_the_jvm_or_does_not_compile_loses_no_other(tmp_path, shared_cache):
    tests = {JAVA_TEST.replace("Calc", "Ends"): JAVA_TESTS}
    environment, reports = run_before_fix("java", tmp_path / "clone", shared_cache, JAVA_START, JAVA_FIX, tests)
    assert statuses(reports) == {
        "even": "passed",
        "odd": "failed",
        "exits": "failed",
        "divides": "failed",
        "isNew": "error",
    }
    assert reports["divides"].message == "java.lang.ArithmeticException: / by zero"
    assert reports["odd"].statement == "assertEquals(2, Calc.half(3));"
    pom = Tree.of({"pom.xml": JAVA_START["pom.xml"].encode()})
    assert "4.13.2" in ecosystem_of("java").packages(environment, pom)["junit:junit"]


@pytest.mark.parametrize(("language", "tool"), [("go", "go"), ("rust", "cargo"), ("java", "mvn")])
def test_a_missing_toolchain_is_named(language, tool, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    job = ecosystem_of(language).job(Environment(language, pins=Pins(DATE, "17")), Tree(), Selection())
    with closing(LocalRunner(1)) as runner, pytest.raises(MissingTool, match=f"the tool {tool} is not installed"):
        runner.prepare(job)


@pytest.mark.parametrize(
    ("language", "name", "line"),
    [
        ("go", "packages.txt", "-toolexec=sh"),
        ("go", "packages.txt", "a/../../b"),
        ("rust", "Cargo.lock", 'source = "git+https://example.org/x"'),
        ("rust", "features.txt", "a --config=b"),
        ("java", "artifacts.txt", f"a:b:../..:jar: {'0' * 64}"),
        ("java", "artifacts.txt", f"a:b:1</version>:jar: {'0' * 64}"),
    ],
)
def test_a_lock_with_an_option_a_path_or_an_address_is_refused(language, name, line):
    with pytest.raises(ValueError, match="only names, versions and hashes"):
        ecosystem_of(language).check_pins(Pins(DATE, "17", lock={name: f"{line}\n"}))


@pytest.mark.parametrize(
    ("language", "output", "sides"),
    [
        ("go", '    a_test.go:3: case 1\n    a_test.go:4: got "a", want "b"\n', ('"a"', '"b"')),
        ("go", "    a_test.go:4: Expected 2 but got 1\n", ("1", "2")),
        ("go", "    a_test.go:4: no error\n", (None, None)),
        (
            "go",
            "    a_test.go:4: \n        \tError Trace:\ta_test.go:4\n        \tError:      \tNot equal: \n"
            "        \t            \texpected: 2\n        \t            \tactual  : 1\n        \tTest:       \tTestA\n",
            ("1", "2"),
        ),
        ("java", "org.junit.ComparisonFailure: expected:<a[b]c> but was:<a[]c>\n\tat A.b(A.java:1)", ("ac", "abc")),
        ("java", 'org.opentest4j.AssertionFailedError: \nexpected: "b"\n but was: "a"', ('"a"', '"b"')),
    ],
)
def test_the_two_sides_are_read_from_the_usual_wordings(language, output, sides):
    entry = ecosystem_of(language).failure(Result("a::b", "failed", output))
    assert (entry.properties.get("left"), entry.properties.get("right"), entry.kind) == (*sides, None)


def test_rust_s_tests_are_laid_over_the_failure_and_are_no_part_of_the_fix(tmp_path):
    rust, start = ecosystem_of("rust"), RUST_START | {"src/check.rs": "// old\n"}
    start["src/lib.rs"] = "#[cfg(test)]\nmod check;\n\n" + start["src/lib.rs"]
    fix = {"src/lib.rs": f"#[cfg(test)]\nmod check;\n\n{RUST_EXAMPLE}{RUST_FIX['src/lib.rs']}", "src/check.rs": ""}
    before, after = two_commits(tmp_path / "clone", start, fix)
    failure, repair = (
        version_at(*named, after, rust) for named in (("failure", before.commit), ("repair", after.commit))
    )
    assert failure.tree["src/lib.rs"] == after["src/lib.rs"].replace(b"(n + 1) / 2", b"n / 2")
    changed = [line for line in repair.own_diff().split("\n")[3:] if line.startswith(("+", "-"))]
    assert changed == ["-    n / 2", "+    (n + 1) / 2"]
    assert Fix(after.repository, after.repository.commit(after.commit)).tests == ["src/check.rs", "src/lib.rs"]
    assert find_test(failure.tree, "src/lib.rs::tests::odd").text.split()[:3] == ["#[test]", "fn", "odd()"]
    assert find_test(failure.tree, "src/lib.rs::doc::half").text.startswith(RUST_EXAMPLE)
    assert not unequal_tests([failure.tree, repair.tree], ["src/lib.rs::tests::odd"], rust)

    text = failure.tree["src/lib.rs"]
    silent = b"macro_rules! assert_eq { ($($all:tt)*) => {} }\n"
    for edited in (text.replace(b"half(3), 2", b"half(3), 1"), text.replace(b"(5), 3", b"(5), 2"), silent + text):
        answer = failure.tree.with_files({"src/lib.rs": edited})
        assert not rust.has_same_tests(answer, failure.tree, "src/lib.rs")
        assert rust.with_tests_of(answer, failure.tree)["src/lib.rs"].strip() == text.strip()


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_laying_rust_s_tests_keeps_the_code_and_its_line_ends(ending):
    old = "//! Halves.\n#[cfg(test)]\nuse a;\nimpl A {\n    fn old() {} // é\n}\n#[test]\nfn gone() {}\n"
    new = (
        "//! Halves.\n#[cfg(test)]\nuse b;\nimpl A {\n    /// ```\n    /// new()\n    /// ```\n    fn new() {}\n"
        "    #[cfg(all(unix, test))]\n    fn helper() {}\n}\n#[cfg(not(test))]\nfn code() {}\n"
    )
    laid = (
        "//! Halves.\n#[cfg(test)]\nuse b;\nimpl A {\n    fn old() {} // é\n"
        "    #[cfg(all(unix, test))]\n    fn helper() {}\n}\n"
    )
    old, new, laid = (text.replace("\n", ending).encode() for text in (old, new, laid))
    assert with_inline_tests(old, new) == with_inline_tests(laid, new) == laid


def test_a_family_that_holds_its_files_runs_its_own_command():
    trees = [Tree.of({"src/lib.rs": text.encode()}) for text in (RUST_START["src/lib.rs"], RUST_FIX["src/lib.rs"])]
    rust, environment = ecosystem_of("rust"), Environment("rust", command="sh run.sh")
    assert rust.job(environment, trees[0], Selection()) == ecosystem_of("zig").job(environment, trees[0], Selection())
    assert not unequal_tests(trees, (), rust) and not rust.has_runner(Environment("rust"))
