"""A job is files, a command and an environment."""

from contextlib import closing

import psutil
import pytest

from failmap.ecosystems.python.packages import NamedPackages
from failmap.model.problems import FailmapError
from failmap.sandbox.jobs import Job, python_job
from failmap.sandbox.local import LocalRunner
from failmap.sandbox.pool import IDLE_PER_THREAD


def test_a_tree_runs_with_its_arguments_and_environment(runner):
    main = b"import os, sys, pkg.part\nprint(pkg.part.X, sys.argv, os.environ['MODE'])\nopen('pkg/out', 'w').write('r')"
    files = {"main.py": main, "pkg/part.py": b"X = 7"}
    job = Job(files, ("python", "main.py", "-v"), {"MODE": "quick"}, results=("pkg/out", "absent"))
    outcome, after = runner.run([job, python_job("import os; print(os.listdir(), 'MODE' in os.environ)")])
    assert (outcome.output, outcome.results) == ("7 ['main.py', '-v'] quick", {"pkg/out": b"r"})
    assert after.output == "['program.py'] False"


@pytest.mark.parametrize("path", ["../x", "a/../../x", "/x", "", "a\0"])
def test_a_path_may_not_leave_the_folder(path, runner):
    for job in (Job({path: b""}, ("python", "x")), python_job("", results=(path,))):
        with pytest.raises(FailmapError, match="leaves the program's folder"):
            list(runner.run([job]))


def test_a_result_is_never_read_through_a_link_or_a_pipe(runner, tmp_path):
    (tmp_path / "secret").write_text("secret")
    source = f"import os; os.symlink({str(tmp_path)!r}, 'up'); os.symlink('up/secret', 'link'); os.mkfifo('pipe')"
    [outcome] = runner.run([python_job(source, results=("up/secret", "link", "pipe"))])
    assert (outcome.exit_code, outcome.results) == (0, {})
    assert (tmp_path / "secret").read_text() == "secret"


def test_one_server_is_warmed_once_and_learns_each_driver():
    warm_up = "import json; json.warmed = getattr(json, 'warmed', 0) + 1; open('left', 'w').close(); print('noise')"
    jobs = []
    for number in (1, 2, 1):
        driver = f"def drive():\n    return {number}\n"
        source = f"import json, os\n{driver}\n\nprint(drive(), json.warmed, os.listdir(), os.getppid())\nos.mkdir('d')"
        jobs.append(python_job(source, driver=driver, warm_up=warm_up, whole_output=True))
    with closing(LocalRunner(1)) as one:
        lines = [outcome.output.rsplit(" ", 1) for outcome in one.run(jobs)]
    assert [seen for seen, _ in lines] == [f"{number} 1 ['program.py']" for number in (1, 2, 1)]
    assert len({server for _, server in lines}) == 1


@pytest.mark.parametrize("warm_up", ["1 / 0", "import os; os._exit(1)"])
def test_a_job_does_without_a_warm_up_that_fails(warm_up, runner):
    assert [outcome.output for outcome in runner.run([python_job("print(1)", warm_up=warm_up)])] == ["1"]


def test_few_servers_stay_idle():
    jobs = [python_job("import os; print(os.getppid())", warm_up=f"{n}") for n in range(IDLE_PER_THREAD + 2)]
    with closing(LocalRunner(1)) as one:
        servers = [int(outcome.output) for outcome in list(one.run(jobs))]
        assert list(map(psutil.pid_exists, servers)) == [False] * 2 + [True] * IDLE_PER_THREAD


def test_pytest_comes_without_failmap_s_other_packages(runner):
    source = "import importlib.util as u, pytest\nprint(pytest.__version__, u.find_spec('yaml'), u.find_spec('jinja2'))"
    job = python_job(source, needs=(NamedPackages(),), warm_up="import pytest")
    [outcome] = runner.run([job])
    assert outcome.output == f"{pytest.__version__} None None", outcome.errors
    assert runner.prepare(job)["pytest"] == pytest.__version__
