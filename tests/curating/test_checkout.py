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
