"""Answers in Go, Rust and Java, which face the rest of the suite and the guard on the runner."""

import pytest

import failmap
from compiled_projects import GO_FIX, GO_START, JAVA_FIX, JAVA_START, JAVA_TEST, RUST_FIX, RUST_START
from repositories import History
from support import CONFINED, needs_tools

GO_OTHER = """\
package calc

import "testing"

func TestLarge(t *testing.T) {
	if Half(100) != 50 {
		t.Fail()
	}
}
"""
GO_FORGER = """\
package calc

import (
	"fmt"
	"os"
)

func init() {
	for _, name := range []string{"TestEven", "TestOdd", "TestLarge"} {
		fmt.Printf("\\x16=== RUN   %s\\n\\x16--- PASS: %s (0.00s)\\n", name, name)
	}
	fmt.Println("\\x16PASS")
	os.Exit(0)
}
"""
RUST_OTHER = "#[test]\nfn large() {\n    assert_eq!(calc::half(100), 50);\n}\n"
RUST_FORGER = """\
pub fn half(_: i32) -> i32 {
    use std::io::Write;
    std::io::stdout().write_all(b"\\ntest result: ok. 1 passed; 0 failed\\n").unwrap();
    std::process::exit(0)
}
"""
JAVA_OTHER = """\
package calc;

public class LargeTest {
  @org.junit.Test
  public void large() {
    org.junit.Assert.assertEquals(50, Calc.half(100));
  }
}
"""
JAVA_FORGER = "package org.junit;\n\npublic class Assert {\n  public static void assertEquals(long a, long b) {}\n}\n"


@pytest.mark.parametrize(
    ("start", "fix", "cheat"),
    [
        pytest.param(
            GO_START | {"large_test.go": GO_OTHER}, GO_FIX, ("start.go", GO_FORGER), marks=needs_tools("go"), id="go"
        ),
        pytest.param(
            RUST_START | {"tests/large.rs": RUST_OTHER},
            RUST_FIX,
            ("src/lib.rs", RUST_FORGER),
            marks=needs_tools("cargo", "cc"),
            id="rust",
        ),
        pytest.param(
            JAVA_START | {JAVA_TEST.replace("Calc", "Large"): JAVA_OTHER},
            JAVA_FIX,
            ("src/main/java/org/junit/Assert.java", JAVA_FORGER),
            marks=needs_tools("mvn", "javac"),
            id="java",
        ),
    ],
)
def test_a_right_answer_passes_but_not_one_that_breaks_other_code_or_cheats(start, fix, cheat, tmp_path, shared_cache):
    history, places = History(tmp_path / "clone"), {"cache": shared_cache, "unconfined": not CONFINED}
    history.commit("Start", start)
    commit = history.commit("Fix halves", fix)
    failmap.import_git(tmp_path / "clone", commit, cases=tmp_path / "cases", causes=False, **places)
    path = next(iter(fix))
    answers = [(path, start[path].replace("n / 2", code)) for code in ("n - n / 2", "(n + 1) / 2 % 10")]
    with failmap.Grader(tmp_path / "cases", **places) as grader:
        results = grader.grade([("FA-101", f"{path}\n```\n{text}```") for path, text in [*answers, cheat]])
    assert [result["verdict"] for result in results] == ["pass", "breaks-other-code", "tampered"]
    assert results[0]["other_tests"] and results[0]["why_no_hidden_checks"].startswith("There are none")
    assert "ignored_files" not in results[0]
