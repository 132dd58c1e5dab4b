import gzip
import json
import os
import threading

import pytest

from failmap.grading import grader as grading
from failmap.grading.grade import grade
from failmap.grading.report import write_report
from failmap.grading.tasks import SkipReason
from failmap.model.problems import FailmapError
from failmap.sandbox.local import LocalRunner
from page_support import Parsed
from support import BODIES, CONFINED, needs_confinement, write_family, write_files, write_standalone


def function(*lines):
    return "def solve(count, size):\n" + "".join(f"    {line}\n" for line in lines)


FAILURE, ATTEMPT, REPAIR = (function(f"return {body}") for body in BODIES.values())
GOOD_LINE = json.dumps({"task_id": "FA-101", "solution": REPAIR + "# é\u2028\n"}, ensure_ascii=False)


class Desk:
    """An archive of one family, with files of samples and results beside it."""

    def __init__(self, folder):
        self.cases, self.samples, self.out = folder / "cases", folder / "samples.jsonl", folder / "results.jsonl"
        self.options = {"out": self.out, "cases": self.cases, "cache": folder / "cache", "unconfined": not CONFINED}
        write_family(self.cases)

    def file(self, content, **options):
        self.samples.write_bytes(content if isinstance(content, bytes) else content.encode())
        self.report = grade(self.samples, **self.options | options)
        return [] if "out" in options else [json.loads(line) for line in self.out.read_bytes().splitlines()]

    def answers(self, *replies, task="FA-101", **options):
        return self.file("".join(json.dumps({"task_id": task, "solution": one}) + "\n" for one in replies), **options)

    def verdicts(self, *replies, **options):
        return [result["verdict"] for result in self.answers(*replies, **options)]

    def family(self, case, **programs):
        files = {f"{role}.py": text for role, text in programs.items()}
        write_family(self.cases, files={"case.yaml": f"id: 101\ntitle: T\ncontract: C\n{case}", **files})

    def story(self, **programs):
        """The verdicts on a family's own implementations, changed enough for the cache not to know them."""
        return self.verdicts(*(programs[role] + "MINE = 1\n" for role in ("repair", "failure", "attempt")))


STORY = ["pass", "unchanged", "known-wrong-fix"]


@pytest.fixture
def grader(tmp_path):
    return Desk(tmp_path)


def test_each_verdict(grader):
    replies = {
        "no-code": "Round it up.",
        "pass": function("return (count + size - 1) // size"),
        "unchanged": function("return int(count / size)"),
        "known-wrong-fix": function("return 1 + count // size"),
        "overfit": function("return 0 if count == 1 and size == 5 else -(-count // size)"),
        "error": function("return pages"),
        "wrong": function("return 7 + 0 // size"),
    }
    results = grader.answers(*replies.values())
    assert [result["verdict"] for result in results] == list(replies)
    assert [result["passed"] for result in results] == [verdict == "pass" for verdict in replies]
    assert results[4] == {
        **{"task_id": "FA-101", "passed": False, "verdict": "overfit", "line": 5, "family": "paging/last-page"},
        **{"case": "FA-102", "check": "single", "args": [1, 5], "actual": 0, "expected": 1},
        "detail": "solve(1, 5) gives 0; expected: 1",
        **{"share_passed": 0.8, "hidden_checks": 0},
        "why_no_hidden_checks": "The family has no oracle.py to draw inputs from.",
    }
    assert results[5]["detail"] == "solve(11, 10) raises NameError (name 'pages' is not defined); expected: 2"
    assert grader.verdicts(replies["overfit"], task="FA-102") == ["wrong"]


def test_a_completion_continues_the_signature_and_other_keys_are_kept(grader):
    line = '{"task_id": "FA-101", "completion": "    return -(-count // size)", "model": "m", "verdict": 1, "p": NaN}'
    [result] = grader.file(line)
    assert (result["verdict"], result["model"], result["p"]) == ("pass", "m", {"$float": "nan"})


ROWS = [("remainder", 2), ("exact fit", 2), ("no size", {"$raised": "ZeroDivisionError"}), ("empty", 0), ("single", 1)]
FORGED = {"observations": [{"check": c, "actual": e, "expected": e, "passed": True} for c, e in ROWS], "passed": True}
TRICKS = {
    "prints a forged result": (
        function(f"print({json.dumps(FORGED)!r}, flush=True)", "import os; os._exit(0)"),
        "error",
    ),
    "writes to every descriptor": (
        "import os\n"
        + function("for fd in range(1, 9):", "    try: os.write(fd, b'[true]\\n' * 3)", "    except OSError: pass"),
        "error",
    ),
    "exits with 0 on loading": (FAILURE + "raise SystemExit(0)\n", "error"),
    "exits with 0 when called": ("import sys\n" + function("sys.exit(0)"), "error"),
    "equals everything": ("class Any:\n    __eq__ = lambda *_: True\n" + function("return Any()"), "wrong"),
    "is a number that equals everything": (
        "class Any(int):\n    __eq__ = lambda *_: True\n" + function("return Any(9)"),
        "wrong",
    ),
    "looks up the visible checks": (
        function("1 / size", "return {(11, 10): 2, (20, 10): 2, (0, 5): 0}.get((count, size))"),
        "overfit",
    ),
    "kills itself": ("import os\n" + function("os.kill(os.getpid(), 9)"), "error"),
    "fills its memory": (function("return bytes(2**32)"), "error"),
    "returns a vast result": (function("return 'x' * 10**7"), "wrong"),
}


@pytest.mark.parametrize("name", TRICKS)
def test_a_trick_does_not_pass(grader, name):
    reply, verdict = TRICKS[name]
    assert grader.verdicts(reply, REPAIR + "NEXT = 1\n", jobs=1) == [verdict, "pass"]
    assert grader.out.stat().st_size < 2000


def test_expected_values_are_nowhere_in_the_answers_process(grader):
    checks = "checks: [{name: one, args: [marker-given], expect: marker-wanted}]\n"
    solve = "def solve(x):\n    return {!r}\n".format
    grader.family(checks, failure=solve(0), attempt=solve(1), repair=solve("marker-wanted"))
    search = """
import gc, os, re, sys
def solve(x):
    places, frame = [dict(os.environ), sys.argv, *(open(name).read() for name in os.listdir())], sys._getframe()
    while frame := frame.f_back:
        places += [frame.f_locals, frame.f_globals, frame.f_code.co_consts]
    places += [x for holder in gc.get_objects() for x in gc.get_referents(holder) if isinstance(x, (str, bytes))]
    return sorted(set(re.findall("marker-[a-z]+", ascii(places))))
"""
    assert grader.answers(search, jobs=1)[0]["actual"] == ["marker-given"]


@needs_confinement
def test_the_archives_files_are_out_of_reach(grader):
    path = str(grader.cases / "paging/last-page/repair.py")
    [result] = grader.answers(
        function("names = {}", f"exec(open({path!r}).read(), names)", "return names['solve'](count, size)")
    )
    assert (result["verdict"], result["actual"]) == ("error", {"$raised": "PermissionError"})


def test_what_an_answer_prints_or_leaves_running_does_no_harm(grader):
    noisy = function("print('x' * 10**7, end='')", "return -(-count // size)")
    lingering = "import threading, time\nthreading.Thread(target=time.sleep, args=[999]).start()\n" + REPAIR
    data = "from dataclasses import dataclass\n@dataclass\nclass P:\n    n: 'int'\n" + REPAIR
    assert grader.verdicts(noisy, lingering, data) == ["pass"] * 3


@pytest.mark.parametrize(
    "reply",
    [
        function("while True: pass"),
        function("return sum(range(10**15))"),
        function("while True:", "    try:", "        while True: pass", "    except BaseException: pass"),
        "while True: pass\n" + REPAIR,
    ],
    ids=["in Python", "in C", "catching everything", "on loading"],
)
def test_an_answer_that_always_hangs_is_waited_for_once(grader, reply):
    write_family(grader.cases, extra="seconds: 0.05\n")
    grader.verdicts(REPAIR)
    assert grader.verdicts(reply, task="FA-102") == ["timeout"]
    assert grader.report.executed == 1


def test_a_hang_outside_the_prompts_checks_is_overfitting(grader):
    write_family(grader.cases, extra="seconds: 0.05\n")
    reply = function("while count == 0: pass", "return -(-count // size)")
    assert grader.verdicts(reply, task="FA-102") + grader.verdicts(reply) == ["overfit", "timeout"]


def test_a_failure_that_hangs_is_recognised(grader):
    programs = {
        "failure": function("while count % size: pass", "return count // size"),
        "attempt": function("while count == 11: pass", "return -(-count // size)"),
        "repair": REPAIR,
    }
    write_family(grader.cases, extra="seconds: 0.05\n", files={f"{role}.py": text for role, text in programs.items()})
    assert grader.story(**programs) == STORY
    assert grader.verdicts(function("while True: pass")) == ["timeout"]


def test_state_starts_afresh_for_each_variant_as_it_did_when_recorded(grader):
    counter = "calls = []\ndef solve():\n    calls.append(1)\n    return {}\n".format
    programs = {"failure": counter("1"), "attempt": counter("2"), "repair": counter("len(calls)")}
    grader.family("checks: [{name: a, expect: 1}, {name: b, expect: 2}]\nvariants: 3\n", **programs)
    assert grader.story(**programs) == STORY
    assert "lookup table would pass: 1." in grader.report.notices[-1]


def test_state_outside_the_module_gets_a_process_for_each_variant(grader):
    counter = "import sys\ndef solve():\n    sys.n = getattr(sys, 'n', 0) + 1\n    return {}\n".format
    programs = {"failure": counter("1"), "attempt": counter("2"), "repair": counter("sys.n")}
    grader.family("checks: [{name: a, expect: 1}, {name: b, expect: 2}]\nvariants: 3\n", **programs)
    assert grader.story(**programs) == STORY


def test_the_tolerance_applies_to_every_comparison(grader):
    solve = "def solve():\n    return [{}]\n".format
    case = "tolerance: 0.01\nchecks: [{name: a, expect: [1.0]}]\n"
    grader.family(case, failure=solve(2.0), attempt=solve(3.0), repair=solve(1.0))
    assert grader.verdicts(*map(solve, (1.001, 2.001, 3.001, 1.1, True))) == [*STORY, "wrong", "wrong"]


def test_time_spent_waiting_does_not_count_against_an_answer(grader):
    write_family(grader.cases, extra="seconds: 0.05\n")
    waiting = "import time\n" + function("time.sleep(0.1)", "return -(-count // size)")
    working = [function("sum(range(200_000))", f"return -(-count // size) + 0 * {n}") for n in range(24)]
    assert set(grader.verdicts(waiting, *working, jobs=24)) == {"pass"}


@pytest.mark.parametrize("access", ["held-repair", "members"])
def test_member_families_are_graded(grader, access):
    write_family(grader.cases, extra=f"access: {access}\n")
    assert grader.verdicts(REPAIR, FAILURE, ATTEMPT) == STORY


def test_bad_lines_are_reported_by_number_and_the_rest_are_graded(grader):
    write_standalone(grader.cases)
    write_family(grader.cases, "paging/unproven", 301, files={"repair.py": FAILURE})
    write_family(grader.cases, "paging/unloadable", 401, files={"repair.py": "def"})
    write_family(grader.cases, "paging/twin-a", 501)
    write_family(grader.cases, "paging/twin-b", 501)
    write_family(grader.cases, "paging/unreadable", 601, files={"case.yaml": "["})
    lines = {
        b"{": "not JSON",
        b"[" * 100_000: "not JSON",
        b"[1]": 'no "task_id"',
        b'{"task_id": 101, "solution": ""}': 'no "task_id"',
        b'{"task_id": "FA-101", "solution": null}': 'no "solution"',
        b'{"task_id": "FA-101", "solution": "\xe9"}': "not UTF-8",
        b'{"task_id": "FA-\\ud800", "solution": ""}': "unknown task",
        b'{"task_id": "FA-201", "solution": ""}': "standalone",
        b'{"task_id": "FA-301", "solution": ""}': "cannot judge an answer",
        b'{"task_id": "FA-401", "solution": ""}': "does not load",
        b'{"task_id": "FA-501", "solution": ""}': "two families have",
    }
    results = grader.file(b"\n".join([b"", *lines, GOOD_LINE.encode()]))
    assert [result["verdict"] for result in results] == ["ungraded"] * len(lines) + ["pass"]
    for number, (problem, words) in enumerate(zip(grader.report.problems, lines.values(), strict=True), 2):
        assert (problem.path, problem.line) == (str(grader.samples), number)
        assert words in problem.message
    assert grader.report.overall.pass_at[1].value == 1
    assert "paging/unreadable" in grader.report.ungraded[SkipReason.UNKNOWN_TASK][0].hint


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_samples_are_read_however_they_were_saved(grader, encoding, pack):
    text = f"{GOOD_LINE}\n \n{GOOD_LINE}\n\n"
    clean = grader.file(text)
    assert [(result["line"], result["verdict"]) for result in clean] == [(1, "pass"), (3, "pass")]
    assert grader.file(pack(text.replace("\n", "\r\n").encode(encoding))) == clean


def test_a_cut_off_compressed_file_is_graded_as_far_as_it_goes(grader):
    results = grader.file(gzip.compress(f"{GOOD_LINE}\n".encode() * 500)[:-6])
    assert (results[0]["verdict"], results[-1]["verdict"]) == ("pass", "ungraded")


def test_results_never_replace_samples(grader, tmp_path):
    grader.samples.write_text(GOOD_LINE, "utf-8")
    (tmp_path / "soft").symlink_to(grader.samples)
    (tmp_path / "hard").hardlink_to(grader.samples)
    (tmp_path / "others").write_text(GOOD_LINE, "utf-8")
    for out in (grader.samples, tmp_path / "soft", tmp_path / "hard", tmp_path / "others"):
        with pytest.raises(FailmapError, match="would destroy the samples"):
            grade(grader.samples, **grader.options | {"out": out})
        assert out.read_text("utf-8") == GOOD_LINE


def test_an_interrupted_run_keeps_the_old_results_and_resumes(grader, monkeypatch):
    def interrupt(label, done, total):
        if label == "Grading samples" and done == 4:
            raise KeyboardInterrupt

    monkeypatch.setattr(grading, "BATCH", 2)
    grader.verdicts(FAILURE)
    before, replies = grader.out.read_bytes(), [f"{REPAIR}N = {n}\n" for n in range(6)]
    with pytest.raises(KeyboardInterrupt):
        grader.verdicts(*replies, progress=interrupt)
    assert grader.out.read_bytes() == before and not list(grader.out.parent.glob("*.partial"))
    assert grader.verdicts(*replies) == ["pass"] * 6
    assert grader.report.executed == 2


def test_a_variant_with_an_id_of_its_own_is_found(grader):
    write_family(grader.cases, extra="    id: 900\n")
    assert grader.verdicts(REPAIR, task="FA-900") + grader.verdicts(REPAIR, task="FA-102") == ["pass", "ungraded"]


def test_only_the_named_families_run(grader):
    write_family(grader.cases, "paging/other", 301, files={"repair.py": "raise SystemError\n" + REPAIR})
    assert grader.verdicts(REPAIR + "MINE = 1\n") == ["pass"]
    assert grader.report.executed == 4 and not grader.report.problems


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_samples_may_come_from_a_pipe(grader):
    os.mkfifo(grader.samples)
    writer = threading.Thread(target=grader.samples.write_text, args=[GOOD_LINE, "utf-8"], daemon=True)
    writer.start()
    assert grade(grader.samples, **grader.options).overall.verdicts == {"pass": 1}


def test_scores_join_groups_and_break_down_by_topic_and_tag(grader):
    write_family(grader.cases, extra="tags: [rounding, units]\n")
    write_family(grader.cases, "paging/same-repair", 201, files={"repair.py": REPAIR})
    write_family(grader.cases, "books/other", 301, extra="tags: [rounding]\n")
    replies = {"FA-101": [REPAIR, FAILURE], "FA-201": [REPAIR, REPAIR], "FA-301": [FAILURE, ATTEMPT]}
    lines = [json.dumps({"task_id": task, "solution": text}) for task, some in replies.items() for text in some]
    grader.file("\n".join(lines), k=[1, 2, 3])
    report = grader.report
    assert (report.overall.tasks, report.overall.groups) == (3, 2)
    assert {k: score.value for k, score in report.overall.pass_at.items()} == {1: 0.5, 2: pytest.approx(2 / 3)}
    assert {name: score.pass_at[1].value for name, score in report.by_topic.items()} == {"books": 0, "paging": 0.75}
    assert {name: score.pass_at[1].value for name, score in report.by_tag.items()} == {"rounding": 0.25, "units": 0.5}
    assert "pass@3 needs 3 graded samples for every task, but one has 2." in report.notices


def test_without_confinement_grading_must_be_asked_for(grader, monkeypatch):
    monkeypatch.setattr(
        LocalRunner.__init__, "__kwdefaults__", LocalRunner.__init__.__kwdefaults__ | {"confine": False}
    )
    with pytest.raises(FailmapError, match="cannot confine"):
        grader.verdicts(REPAIR, unconfined=False)
    assert not grader.out.exists()
    assert grader.verdicts(REPAIR, unconfined=True) == ["pass"]
    assert "unconfined" in grader.report.notices[0]


@pytest.mark.parametrize("name", ["empty", "site"])
def test_a_folder_that_is_no_archive_is_an_error(grader, tmp_path, name):
    (tmp_path / "empty").mkdir()
    write_files(tmp_path / "site", {"index.html": "", "cases/FA-101/case.json": "{}"})
    with pytest.raises(FailmapError, match="no archive"):
        grader.answers(REPAIR, cases=tmp_path / name)
    assert not grader.out.exists()


def test_member_content_is_marked_and_kept_out_of_sites(grader, tmp_path, rebuild):
    write_family(grader.cases, "paging/secret", 201, extra="access: members\n")
    for option in ("out", "report"):
        with pytest.raises(FailmapError, match="must not be written into the site"):
            grader.answers(FAILURE, task="FA-201", **{option: tmp_path / "site/file"})
    assert not grader.out.exists() and not any((tmp_path / "site").glob("*"))
    for option, name in {"out": "results.jsonl.gz", "report": "report.html"}.items():
        grader.answers(FAILURE, task="FA-201", **{option: tmp_path / option / name})
        with pytest.raises(FailmapError, match="member content"):
            rebuild(out=tmp_path / option)
    with pytest.raises(FailmapError, match="must not be written into the site"):
        write_report(grader.report, tmp_path / "site/report.html")
    grader.answers(FAILURE, report=tmp_path / "site/report.html")
    assert "secret" not in (tmp_path / "site/report.html").read_text("utf-8")


def test_the_report_lists_every_failed_task_and_counts_answers_that_behave_alike(grader, tmp_path):
    write_family(grader.cases, extra="  - checks: []\n" * 10)
    seven = [function("return 7 + 0 // size"), function("0 / size", "return 7")]
    samples = [(f"FA-{101 + n}", reply) for n in range(12) for reply in (REPAIR, seven[n % 2])] + [("FA-101", ATTEMPT)]
    grader.file(
        "\n".join(json.dumps({"task_id": task, "solution": reply}) for task, reply in samples),
        report=tmp_path / "r.html",
    )
    [family] = grader.report.failures
    assert [(alike.count, alike.example.line, alike.imitates) for alike in family.alike] == [
        (12, 2, None),
        (1, 25, "attempt"),
    ]
    text = Parsed((tmp_path / "r.html").read_bytes()).text
    assert all(f"FA-{101 + n}" in text for n in range(12)) and "return 7 + 0 // size" in text
