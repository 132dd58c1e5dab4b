"""Commands that change an archive take turns, and a kill or a full disk loses nothing."""

import os
import shutil
import subprocess
import sys

import pytest

from failmap import FailmapError, init, invite, new, renumber, retire
from killing import killed_at_each_step
from support import snapshot, write_family, write_files

COMMANDS = {
    "init": lambda cases: init(cases=cases, github=True),
    "new": lambda cases: new("fresh/project", cases=cases, form="project"),
    "renumber": lambda cases: renumber("paging/last-page", cases=cases),
    "retire": lambda cases: retire("paging/last-page", why="It is a duplicate.", cases=cases),
}


def start_afresh(home):
    shutil.rmtree(home, ignore_errors=True)
    write_family(home / "cases")
    write_files(home / "cases", {"retired.yaml": "retired: [{id: FA-1, why: Old.}]\n", ".gitattributes": "* text\n"})


@pytest.mark.parametrize("command", COMMANDS.values(), ids=COMMANDS)
def test_after_a_kill_at_any_step_the_next_run_completes_the_work_and_leaves_no_litter(tmp_path, command):
    home, cases = tmp_path / "home", tmp_path / "home/cases"
    start_afresh(home)
    command(cases)
    finished = snapshot(home)
    for _ in killed_at_each_step(lambda: start_afresh(home), lambda: command(cases)):
        if snapshot(home) != finished:
            command(cases)
        assert snapshot(home) == finished


def test_any_later_command_removes_a_half_written_family(tmp_path):
    home, cases = tmp_path / "home", tmp_path / "home/cases"
    for _ in killed_at_each_step(lambda: start_afresh(home), lambda: COMMANDS["new"](cases)):
        invite("A reader", cases=cases)
        assert not list(cases.rglob("*partial*"))


@pytest.mark.parametrize("command", COMMANDS.values(), ids=COMMANDS)
def test_a_disk_that_takes_no_more_leaves_the_archive_as_it_was(tmp_path, command):
    resource = pytest.importorskip("resource")
    start_afresh(tmp_path / "home")
    before, limits = snapshot(tmp_path), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, limits[1]))
    try:
        with pytest.raises(FailmapError, match="(?s)cannot write this.*It is as it was.*free space"):
            command(tmp_path / "home/cases")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert snapshot(tmp_path) == before


def test_commands_with_different_temporary_folders_take_different_ids(tmp_path, cases):
    write_family(cases)
    script = "import failmap, sys\nfor n in range(8): print(failmap.new(f'{sys.argv[1]}/f{n}').id)"
    processes = []
    for name in "ab":
        (tmp_path / name).mkdir()
        own = os.environ | {"TMPDIR": str(tmp_path / name)}
        command = [sys.executable, "-c", script, name]
        processes.append(subprocess.Popen(command, cwd=tmp_path, env=own, stdout=subprocess.PIPE))
    assert len({case_id for process in processes for case_id in process.communicate()[0].split()}) == 16
    assert not [*tmp_path.glob("[ab]/*"), *cases.glob(".*")]
