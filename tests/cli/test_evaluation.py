import json
import os
import re
import shlex
import subprocess
import sys

import pytest

from page_support import Parsed
from support import ROOT, failmap, needs_confinement, write_family

REPAIR = "def solve(count, size):\n    return -(-count // size)\n"


def write_samples(path, samples):
    path.write_text("".join(json.dumps({"task_id": task, "solution": reply}) + "\n" for task, reply in samples))
    return path


@needs_confinement
def test_the_guide_runs_as_written(tmp_path):
    for number in range(2, 16):
        write_family(tmp_path / "cases", f"paging/family-{number}", number * 100)
    write_family(tmp_path / "cases")
    guide = (ROOT / "docs/evaluation.md").read_text("utf-8").partition("\n## Agents")[0]
    blocks = re.findall(r"^```(\w+)\n(.*?)^```", guide, re.S | re.M)
    ask, *libraries = (text for language, text in blocks if language == "python")
    (tmp_path / "ask.py").write_text(ask)
    commands = [shlex.split(line) for language, text in blocks if language == "sh" for line in text.splitlines()]
    for program, *arguments in commands:
        command = [sys.executable, *{"python": [], "failmap": ["-m", "failmap"]}[program], *arguments]
        summary = subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True).stdout
    assert re.search(r"pass@5 +0\.0%", summary) and re.search(r"unchanged +100\.0%", summary)
    assert "unchanged" in (tmp_path / "report.html").read_text("utf-8")
    subprocess.run([sys.executable, "-c", "\n".join(libraries)], cwd=tmp_path, check=True)


def test_a_bad_line_gives_status_1_and_the_report_stands_alone_with_text_as_text(tmp_path):
    write_family(tmp_path / "cases", extra="tags: [<u>]\n")
    write_family(tmp_path / "cases", "books/other", 201)
    samples = [("FA-101", REPAIR), ("<script>", REPAIR), ("FA-201", "def solve(*_):\n    return '<img src=x>'")]
    write_samples(tmp_path / "s.jsonl", samples)
    done = failmap("grade", "s.jsonl", "--out", "new/r.jsonl", "--report", "r.html", "--unconfined", cwd=tmp_path)
    assert done.returncode == 1 and 's.jsonl:2: unknown task "<script>"' in done.stderr
    assert (
        re.search(r"pass@1 +50\.0% +\(95% CI [01]\.\d% to 9[89]\.\d%\)", done.stdout) and "pass@1 by tag" in done.stdout
    )
    page = Parsed((tmp_path / "r.html").read_bytes())
    assert all(link.startswith("#") for link in page.links) and not {"script", "img", "u"} & {
        tag for tag, _ in page.tags
    }
    assert all(text in page.text for text in ("<script>", "<img src=x>", "<u>", "books"))
    assert ("circle", {"cx": "50.0%", "cy": "50%", "r": "4.5"}) in page.tags


def test_models_are_compared_when_asked_and_never_pooled_in_silence(tmp_path):
    write_family(tmp_path / "cases")
    rows = [("FA-101", "good", REPAIR), ("FA-102", "good", REPAIR), ("FA-101", "<bad>", "No.")]
    lines = (json.dumps({"task_id": task, "model": model, "solution": reply}) for task, model, reply in rows)
    (tmp_path / "s").write_text("\n".join(lines))
    command = ["grade", "s", "--out", "r", "--unconfined"]
    mistyped = failmap(*command, "--by", "modle", cwd=tmp_path).stderr
    assert 'Did you mean "model"?' in mistyped and "Compare them with --by model" in mistyped
    done = failmap(*command, "--by", "model", "--report", "r.html", cwd=tmp_path)
    assert re.search(r"good over <bad>: \+100\.0 points .* on 1 task, which could be chance", done.stdout)
    assert "pool" not in done.stderr and "No hidden checks in paging/last-page." in done.stderr
    assert "<bad>" in Parsed((tmp_path / "r.html").read_bytes()).text


def test_very_many_unknown_tasks_give_a_short_message(tmp_path):
    write_family(tmp_path / "cases")
    write_samples(tmp_path / "s", [(f"HumanEval/{number}", "") for number in range(5000)])
    done = failmap("grade", "s", "--out", "r", "--unconfined", cwd=tmp_path)
    assert done.returncode == 1 and len(done.stderr) < 1000 and "5,000 lines name an unknown task" in done.stderr


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_killed_grade_leaves_no_file_behind(tmp_path):
    write_family(tmp_path / "cases")
    os.mkfifo(tmp_path / "s")
    command = [sys.executable, "-m", "failmap", "grade", "s", "--out", "out/r", "--unconfined"]
    with subprocess.Popen(command, cwd=tmp_path) as grading, open(tmp_path / "s", "wb", buffering=0) as pipe:
        # This is more than a pipe and a batch hold, so the write returns only once there are results.
        pipe.write((json.dumps({"task_id": "FA-101", "solution": REPAIR}) + "\n").encode() * 5000)
        grading.kill()
    assert list((tmp_path / "out").iterdir()) == []


def test_a_file_of_bad_lines_still_gets_results_and_a_report(tmp_path):
    write_family(tmp_path / "cases")
    (tmp_path / "s").write_text("nonsense\n")
    done = failmap("grade", "s", "--out", "r", "--report", "page", "--unconfined", cwd=tmp_path)
    assert done.returncode == 1 and json.loads((tmp_path / "r").read_text())["verdict"] == "ungraded"
    assert "1 line could not be graded" in (tmp_path / "page").read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("grade s --out r --report s", 1, "would destroy the samples"),
        ("grade s --out r --report r", 1, "would destroy the results"),
        ("grade s --out cases", 1, "this is a folder"),
        ("grade missing --out r", 1, "missing: cannot read the file"),
        ("grade empty --out r", 1, "has no samples"),
        ("grade s --out r --k 1,0", 2, "1 or more"),
        ("grade s --out r --draws -1", 2, "0 or more"),
        ("export --out r --splits 1,2", 2, "three numbers"),
    ],
)
def test_mistakes_are_refused_before_anything_is_written(tmp_path, arguments, status, words):
    write_family(tmp_path / "cases")
    before = write_samples(tmp_path / "s", [("FA-101", REPAIR)]).read_bytes()
    (tmp_path / "empty").write_text("\n")
    done = failmap(*arguments.split(), cwd=tmp_path)
    assert done.returncode == status and words in done.stderr
    assert (tmp_path / "s").read_bytes() == before and not (tmp_path / "r").exists()
