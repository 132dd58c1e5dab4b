import os
import shutil
import subprocess
import sys

import pytest

from support import failmap, snapshot, write_family, write_files, write_project, write_standalone


@pytest.mark.parametrize("write", [write_family, write_standalone, write_project])
def test_the_printed_commands_run_the_version_s_checks(cases, tmp_path, write):
    name = write(cases).name
    for version, status in (("attempt", 1), ("repair", 0)):
        printed = failmap("checkout", name, f"my {version}", "--version", version, cwd=tmp_path).stdout
        lines = printed.partition("\n\n")[2].replace("python3", sys.executable)
        assert subprocess.run(lines, shell=True, cwd=tmp_path).returncode == status


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["stale-read", "mine"], "this is here already"),
        (["stale-read", "cases/work"], "inside the archive"),
        (["stale-read", "new", "--version", "repiar"], 'Did you mean "repair"?'),
        (["caches", "new"], "names 2 families"),
    ],
)
def test_a_mistake_is_explained_and_nothing_is_written(cases, tmp_path, arguments, message):
    write_project(cases)
    write_family(cases, "caches/other")
    before = snapshot(write_files(tmp_path, {"mine/notes.txt": "keep"}))
    done = failmap("checkout", *arguments, cwd=tmp_path)
    assert done.returncode == 1 and message in done.stderr and snapshot(tmp_path) == before


def test_a_program_s_printed_commands_give_the_recorded_result_on_any_machine(cases, rebuild, tmp_path):
    local = "time.localtime(0).tm_hour or sys.flags.hash_randomization or not sys.flags.utf8_mode"
    repair = f"import sys, time\ndef solve(count, size):\n    return -1 if {local} else -(-count // size)\n"
    name = write_family(cases, files={"repair.py": repair}).name
    rebuild()
    shutil.unpack_archive(tmp_path / "site/cases/FA-101/FA-101.zip", tmp_path)
    [in_readme] = [line for line in (tmp_path / "FA-101/README.md").read_text().split("\n") if "repair.py" in line]
    printed = failmap("checkout", name, "work", "--version", "repair", cwd=tmp_path).stdout.partition("\n\n")[2]
    machine = {"PATH": os.path.dirname(sys.executable), "TZ": "EST5", "LC_ALL": "C.UTF-8"}
    for lines in (printed, f"cd FA-101\n{in_readme}"):
        assert subprocess.run(lines, shell=True, cwd=tmp_path, env=machine).returncode == 0
