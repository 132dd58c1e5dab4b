"""The grader on every third function-form family of our own archive, with 200 hidden checks for each.

The answers are the families' own versions, each changed so that no cache knows it: a third of them pass.

Against human-eval, both commands get the same answers, the same checks (written and hidden) and the same number of
workers, and must give the same verdicts. human-eval is handed the hidden checks. We are timed twice: from an empty
cache, making them on the clock, and after a run on other answers has made them. human-eval stops at an answer's first
failure, where we make every call. Families whose versions hang are left out, since its 3 s timeout would flatter us.
"""

import itertools
import json
import shutil
import statistics
import sys
import time
from pathlib import Path

from benchmarks.measure import CASES, FAILMAP, Bench, require, row, timed
from failmap.archive.archive import open_archive
from failmap.forms.loading import load_family
from failmap.forms.oracles.hidden import hidden_checks
from failmap.grading.grader import Grader
from failmap.model.archive import Check, Family, Version
from failmap.sandbox.pool import cores
from failmap.sandbox.runs import open_runs

COPIES = 7  # of each version, so about 20 answers to a family

_HUMAN_EVAL = """\
import failmap.harness.v1  # here, so that each answer's process has it for nothing
from human_eval.evaluation import evaluate_functional_correctness
evaluate_functional_correctness("samples.jsonl", [1], {workers}, problem_file="problems.jsonl")
"""
_TEST = """
def check(candidate):
    from failmap.harness.v1 import json, plain, revive, same
    for args, expected in json.loads({checks!r}):
        try:
            actual = plain(candidate(*revive(args)))
        except Exception as error:
            actual = {{"$raised": type(error).__name__}}
        assert same(actual, expected, {tolerance})
"""
_serial = itertools.count()


def grading(bench: Bench) -> None:
    home = bench.scratch()
    families = _families(home / "inputs")
    _against_human_eval(bench, home, families)
    _warm(bench, home, [family for family, _ in families])


def project_grading(bench: Bench) -> None:
    """A project of the size of boltons: 30 modules, 18,000 lines and 450 tests. Both times include the suite's."""

    def once() -> tuple[float, float, float]:
        home = bench.scratch()
        right = _write_library(home / "cases/library/plural")
        with Grader(home / "cases", cache=home / "cache") as grader:

            def seconds(reply: str, verdict: str) -> float:
                started = time.perf_counter()
                [result] = grader.grade([("FA-1", reply)])
                require(result["verdict"] == verdict and result["hidden_checks"] > 1000, f"the result is {result}")
                return time.perf_counter() - started

            first = seconds("", "no-code")
            answer = seconds(f"library/words.py\n```python\n{right}# mine\n```", "pass")
        timed(*FAILMAP, "checkout", "plural", home / "tree", "--version", "repair", cwd=home)
        suite = timed(sys.executable, "-m", "pytest", "-q", cwd=home / "tree")
        return first, answer, suite

    preparing, answering, suite = map(statistics.median, zip(*(once() for _ in range(bench.repeats)), strict=True))
    for measure, took in (("preparing a project task", preparing), ("a warm answer to it", answering)):
        row(measure, f"**{took:.1f} s**, where its suite alone takes {suite:.1f} s")


def _write_library(folder: Path) -> str:
    """Write the family, and return the text of its repaired module."""
    plural = "def plural(word):\n    return word + ('es' if word.endswith({}) else 's')\n".format
    function = "def scale_{0}(items, by={0}):\n    total = []\n    for item in items:\n"
    function += "        total.append(item * by)\n    return total\n\n"
    test = "def test_{0}():\n    assert scale_{0}([1, 2]) == [{0}, 2 * {0}]\n\n"
    files = {
        "case.yaml": "id: 1\ntitle: Plurals\ntests: [tests/test_words.py]\n",
        "failure/library/words.py": plural("('s', 'ch')"),
        "repair/library/words.py": plural("('s', 'ch', 'x')"),
        "common/library/__init__.py": "",
        "common/tests/test_words.py": "from library.words import plural\n",
    }
    endings = dict.fromkeys(("box", "prefix", "bench", "glass"), "es")
    endings |= dict.fromkeys(("month", "cat", "window", "garden"), "s")
    for word, ending in endings.items():
        files["common/tests/test_words.py"] += f"def test_{word}():\n    assert plural('{word}') == '{word}{ending}'\n"
    for number in range(30):
        files[f"common/library/part_{number}.py"] = "".join(map(function.format, range(100)))
        tests = "".join(map(test.format, range(15)))
        files[f"common/tests/test_part_{number}.py"] = f"from library.part_{number} import *\n\n{tests}"
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return files["repair/library/words.py"]


def _families(cache: Path) -> list[tuple[Family, list[Check]]]:
    """Each with its hidden checks."""
    archive = open_archive(CASES)
    loaded = [(folder, load_family(folder, archive.settings)) for folder in archive.folders]
    usable = [pair for pair in loaded if pair[1].form == "function" and pair[1].seconds == Family.seconds][::3]
    with open_runs(cache) as runs:
        hidden = list(runs.complete(hidden_checks(*pair) for pair in usable))
    return [(family, made.checks) for (_, family), made in zip(usable, hidden, strict=True) if made.checks]


def _fresh(version: Version) -> str:
    return f"{version.text}\nUNUSED = {next(_serial)}\n"


def _against_human_eval(bench: Bench, home: Path, families: list[tuple[Family, list[Check]]]) -> None:
    problems, samples, earlier, due = [], [], [], []
    for family, hidden in families:
        task = {"task_id": family.variants[0].id}
        checks = [check for variant in family.variants for check in variant.checks] + hidden
        test = _TEST.format(checks=json.dumps([[c.args, c.expected] for c in checks]), tolerance=family.tolerance)
        problems.append(task | {"prompt": "", "test": test, "entry_point": family.entry})
        samples += [task | {"completion": _fresh(version)} for version in family.versions * COPIES]
        earlier.append(task | {"completion": _fresh(family.versions[0])})
        due += [version.role == "repair" for version in family.versions * COPIES]
    for name, rows in (("problems.jsonl", problems), ("samples.jsonl", samples), ("earlier.jsonl", earlier)):
        (home / name).write_text("".join(json.dumps(line) + "\n" for line in rows))

    def rate(seconds: float, results: str) -> float:
        passed = [json.loads(line)["passed"] for line in (home / results).read_bytes().splitlines()]
        require(passed == due, f"{results} has wrong verdicts")
        (home / results).unlink()
        return len(samples) / seconds

    def ours(*files: str) -> float:
        """Grade each file in turn, from an empty cache, and time the last."""
        shutil.rmtree(home / ".failmap", ignore_errors=True)
        times = [timed(*FAILMAP, "grade", file, "--out", "results.jsonl", "--cases", CASES, cwd=home) for file in files]
        return rate(times[-1], "results.jsonl")

    def theirs() -> float:
        seconds = timed(sys.executable, "-c", _HUMAN_EVAL.format(workers=cores()), cwd=home)
        return rate(seconds, "samples.jsonl_results.jsonl")

    first, later, peer = bench.medians(
        first=lambda: ours("samples.jsonl"), later=lambda: ours("earlier.jsonl", "samples.jsonl"), theirs=theirs
    ).values()
    for state, mine in (("made on the clock", first), ("made by an earlier run", later)):
        figures = f"{mine:.0f} against human-eval's {peer:.0f}: **{mine / peer:.1f}×**"
        row(f"answers graded a second, with hidden checks {state}", figures)


def _warm(bench: Bench, home: Path, families: list[Family]) -> None:
    """A grader that has met each family before, as after a training run's first epoch. A batch is 8 tasks × 8."""
    with Grader(CASES, cache=home / "warm") as grader:

        def milliseconds(some: list[Family], each: int) -> float:
            versions = [
                (family, family.versions[-1 - n % len(family.versions)]) for family in some for n in range(each)
            ]
            replies = [(one.variants[0].id, f"Fixed:\n\n```python\n{_fresh(version)}```") for one, version in versions]
            before, started = grader.executed, time.perf_counter()
            results = grader.grade(replies)
            elapsed = time.perf_counter() - started
            require(grader.executed - before >= len(replies), "replies came from the cache")
            due = [version.role == "repair" for _, version in versions]
            require([result["passed"] for result in results] == due, "the warm grader gave wrong verdicts")
            return 1000 * elapsed

        first = milliseconds(families, 1) / len(families)
        batches = [families[start : start + 8] for start in range(0, len(families) - 7, 8)]
        many = [milliseconds(batch, 8) for batch in batches * bench.repeats]
        single = [milliseconds([family], 1) for family in families * bench.repeats]
    for measure, times in (("64 replies", many), ("one reply", single)):
        median = statistics.median(times)
        row(f"{measure}, warm", f"**{median:.0f} ms** (slowest {max(times):.0f})")
    row("a family's first reply", f"{first:.0f} ms")
