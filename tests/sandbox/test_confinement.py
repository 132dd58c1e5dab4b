"""What a program cannot do. Every target is a file, socket or process that the test itself made."""

import socket
import subprocess
import sys
import time
from contextlib import closing

import psutil
import pytest

from failmap.sandbox.jobs import python_job
from failmap.sandbox.local import LocalRunner
from support import needs_confinement

pytestmark = needs_confinement


def outcome_of(runner, statement, **options):
    source = f"import fcntl, os, socket, struct\ntry:\n    {statement}\n    print('done')\n"
    source += "except (OSError, ValueError):\n    print('denied')"
    [outcome] = runner.run([python_job(source, **options)])
    return outcome.output


@pytest.fixture(scope="module")
def unconfined():
    with closing(LocalRunner(1, confine=False)) as runner:
        yield runner


@pytest.fixture(scope="module", params=[1, 2, 3, 4, 5, 6, None], ids="Landlock {}".format)
def capped(request):
    with closing(LocalRunner(1, newest_abi=request.param)) as runner:
        yield runner


@pytest.fixture(scope="module")
def bystander():
    with subprocess.Popen([sys.executable, "-S", "-c", "input()"], stdin=subprocess.PIPE) as process:
        yield process
        process.kill()


@pytest.mark.parametrize(
    "statement",
    [
        "open({file!r}).read()",
        "os.listdir({folder!r})",
        "open({file!r}, 'w').write('x')",
        "open({folder!r} + '/new', 'w').close()",
        "os.truncate({file!r}, 0)",
        "os.remove({file!r})",
        "os.open({file!r}, os.O_RDONLY | os.O_TRUNC)",
        "os.open({file!r}, os.O_ACCMODE | os.O_TRUNC)",
        "os.chmod({file!r}, 0o777)",
        "os.chmod(os.path.relpath({file!r}), 0o777)",
        "os.chmod('secret', 0o777, dir_fd=os.open({folder!r}, os.O_PATH))",
        "os.fchmod(os.open({file!r}, os.O_ACCMODE), 0o777)",
        "os.chmod('..', 0o700)",
        "os.chown({file!r}, -1, -1)",
        "os.utime({file!r}, (0, 0))",
        "os.symlink({file!r}, 'link'); os.chmod('link', 0o777)",
        "os.symlink({folder!r}, 'link'); os.utime('link/secret', (0, 0), follow_symlinks=False)",
        "os.symlink({file!r}, 'link'); open('link').read()",
        "os.link({file!r}, 'link')",
        "open('/proc/{pid}/environ').read()",
        "os.kill({pid}, 0)",
        "os.kill(os.getppid(), 0)",
        "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, {pid})",
        "fcntl.fcntl(os.pipe()[0], 15, struct.pack('ii', 1, {pid}))  # F_SETOWN_EX",
        "fcntl.ioctl(socket.socketpair()[0], 0x8901, struct.pack('i', {pid}))  # FIOSETOWN",
        "fcntl.ioctl(socket.socketpair()[0], 0x8902, struct.pack('i', {pid}))  # SIOCSPGRP",
        "socket.create_connection(('127.0.0.1', {port}))",
        "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {port}))",
        "socket.socket(socket.AF_UNIX)",
        "socket.socketpair(type=socket.SOCK_DGRAM)",
    ],
)
def test_it_is_confinement_that_denies(statement, capped, unconfined, bystander, tmp_path):
    secret = tmp_path / "secret"
    secret.write_text("secret")
    before = secret.stat()
    with socket.create_server(("127.0.0.1", 0)) as server:
        values = {"folder": str(tmp_path), "port": server.getsockname()[1], "pid": bystander.pid}
        statement = statement.format(file=str(secret), **values)
        assert outcome_of(capped, statement) == "denied"
        assert (secret.stat(), secret.read_text()) == (before, "secret")
        assert outcome_of(unconfined, statement) == "done"


def test_a_program_can_signal_its_own_processes_and_change_its_own_files(capped):
    statement = "pid = os.fork() or os.read(os.pipe()[0], 1); os.kill(pid, 9); os.wait(); os.chmod(__file__, 0)"
    assert outcome_of(capped, statement) == "done"


def test_changing_a_link_leaves_its_target_alone(runner, tmp_path):
    statement = f"os.symlink({str(tmp_path)!r}, 'link'); os.utime('link', (0, 0), follow_symlinks=False)"
    assert outcome_of(runner, statement) == "done"
    assert tmp_path.stat().st_mtime > 0


def test_a_warm_up_is_confined_too(runner, tmp_path):
    assert outcome_of(runner, "pass", warm_up=f"open({str(tmp_path / 'new')!r}, 'w')") == "done"
    assert not list(tmp_path.iterdir())


def test_a_program_that_waits_for_a_busy_child_is_not_idle(runner):
    source = "import os, time\nif os.fork(): os.wait()\nelse:\n    while time.process_time() < 0.9: pass"
    [outcome] = runner.run([python_job(source, idle_seconds=0.5)])
    assert (outcome.exit_code, outcome.limit) == (0, None)


def test_a_plain_interpreter_is_confined_too():
    with closing(LocalRunner(1, fork=False)) as plain:
        assert outcome_of(plain, f"open({__file__!r})") == "denied"


def test_limits_cannot_be_lifted(runner):
    assert outcome_of(runner, "import resource; resource.setrlimit(resource.RLIMIT_AS, (-1, -1))") == "denied"


def test_forking_can_be_refused_while_threads_work(runner):
    assert outcome_of(runner, "os.fork() or os._exit(0)", may_fork=False) == "denied"
    assert outcome_of(runner, "import threading; threading.Thread().start()", may_fork=False) == "done"


def test_the_environment_is_clean_and_packages_are_out_of_reach(monkeypatch):
    monkeypatch.setenv("SECRET_TOKEN", "x")
    with closing(LocalRunner(1)) as fresh:
        environment, without, with_packages = fresh.run(
            [
                python_job("import os; print(list(os.environ))"),
                python_job("import yaml"),
                python_job("import yaml", packages=True),
            ]
        )
    assert "TMPDIR" in environment.output and "SECRET_TOKEN" not in environment.output
    assert (without.exit_code, with_packages.exit_code) == (1, 0)


def test_no_process_is_left_behind(runner):
    source = (
        "import os, time\nif pid := os.fork():\n    time.sleep(0.1)\n    print(pid)\nelse:\n"
        "    try: os.setsid()\n    except OSError: pass\n    time.sleep(60)\n"
    )
    first, second = runner.run([python_job(source), python_job("print('next')")])
    assert second.output == "next"
    for _ in range(200):
        try:
            if psutil.Process(int(first.output)).status() == psutil.STATUS_ZOMBIE:
                return
        except psutil.NoSuchProcess:
            return
        time.sleep(0.05)
    pytest.fail("the program's child outlived it")


def test_a_program_inherits_nothing_of_an_earlier_one():
    search = (
        "import gc, os\nmark = 'held' + '-marker'\n"
        "texts = [t for o in gc.get_objects() for t in gc.get_referents(o) if isinstance(t, (str, bytes))]\n"
        "print(sum(mark in str(t) for t in texts if t is not mark and 'er!' in str(t)[-99:]), os.pread(1, 99, 0))"
    )
    with closing(LocalRunner(1)) as one:
        _, outcome = one.run([python_job("print('held-marker!')"), python_job("import gc; gc.unfreeze()\n" + search)])
    assert outcome.output == "0 b''", outcome.errors


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces all of these")
@pytest.mark.parametrize(
    ("source", "options", "limit"),
    [
        ("while True: pass", {"cpu_seconds": 1}, "cpu"),
        ("10 ** 10 ** 9", {"cpu_seconds": 0.2}, "cpu"),
        ("import time; time.sleep(99)", {"idle_seconds": 0.5}, "idle"),
        ("bytearray(2 * 2**30)", {}, "memory"),
        ("while True: print('x' * 9999)", {}, "output"),
        ("import sys\nwhile True: sys.stderr.write('x' * 9999)", {}, "output"),
        ("open('big', 'wb').write(bytes(17 * 2**20))", {}, "file"),
    ],
)
def test_a_limit_is_named(source, options, limit, runner):
    stopped, after = runner.run([python_job(source, **options), python_job("print(1)")])
    assert (stopped.limit, after.limit, after.output) == (limit, None, "1")
