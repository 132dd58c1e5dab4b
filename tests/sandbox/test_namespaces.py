"""A job's own network and processes. Every target is a socket or a process that the test itself made."""

import shutil
import socket
import subprocess
import sys

import pytest

from failmap.sandbox.jobs import python_job
from support import needs_confinement

pytestmark = needs_confinement

TALK = """
import socket
with socket.socket() as server:
    server.bind(("localhost", 8123)); server.listen()
    with socket.create_connection(("localhost", 8123)) as client:
        peer = server.accept()[0]
        peer.sendall(b"heard"); peer.close()
        print(client.recv(5).decode())
"""


@pytest.fixture(autouse=True)
def private_networks(runner):
    if not runner.interpreter.loopback:
        pytest.skip("this system allows no user namespaces")


def test_each_job_can_use_the_same_port_but_only_if_it_asks(runner):
    *talked, refused = runner.run([*[python_job(TALK, loopback=True)] * 4, python_job(TALK)])
    assert [outcome.output for outcome in talked] == ["heard"] * 4
    assert "PermissionError" in refused.errors


def test_nothing_of_the_machine_is_within_reach(runner, tmp_path_factory):
    path = str(tmp_path_factory.mktemp("s") / "s")
    with socket.create_server(("127.0.0.1", 0)) as by_port, socket.socket(socket.AF_UNIX) as by_path:
        by_path.bind(path)
        by_path.listen()
        sources = [
            f"import socket; socket.create_connection({by_port.getsockname()})",
            f"import socket; socket.socket(socket.AF_UNIX).connect({path!r})",
            f"import socket; a, b = socket.socketpair(); b.close(); a.connect({path!r})",
        ]
        outcomes = list(runner.run(python_job(source, loopback=True) for source in sources))
        assert [outcome.exit_code for outcome in outcomes] == [1, 1, 1]
        for server in (by_port, by_path):
            server.setblocking(False)
            with pytest.raises(BlockingIOError):
                server.accept()


@pytest.mark.skipif(not shutil.which("unshare"), reason="needs unshare")
def test_where_the_system_makes_no_namespace_sockets_stay_refused():
    source = (
        "from failmap.sandbox.local import LocalRunner; from failmap.sandbox.jobs import python_job\n"
        "runner = LocalRunner(1)\n"
        "[outcome] = runner.run([python_job('import socket; socket.socket()', loopback=True)])\n"
        "print(runner.interpreter.confined, runner.interpreter.loopback, 'PermissionError' in outcome.errors)"
    )
    line = 'echo 0 > /proc/sys/user/max_user_namespaces && exec "$@"'  # within a namespace of the test's own
    done = subprocess.run(["unshare", "-Ur", "sh", "-c", line, "sh", sys.executable, "-c", source], capture_output=True)
    assert done.stdout == b"True False True\n", done.stderr


def test_proc_shows_only_the_jobs_own_processes_and_nothing_of_the_kernels_settings(runner):
    source = (
        "import os\n"
        "shown = sorted(int(name) for name in os.listdir('/proc') if name.isdigit())\n"
        "print(shown == [1, os.getpid()], 'VmRSS' in open('/proc/self/status').read(), open('/proc/stat').read(3),\n"
        "      repr(open('/proc/cmdline').read()), os.listdir('/proc/sys'))"
    )
    servers = [f"open('/proc/1/{name}', 'rb').read(1)" for name in ("environ", "mem", "fd/1")]
    own, *others = runner.run(python_job(each, loopback=True) for each in (source, *servers))
    if "PermissionError" in own.errors and subprocess.run(["unshare", "-Urpf", "--mount-proc", "true"]).returncode:
        pytest.skip("this system allows no new /proc")
    assert own.output == "True True cpu '' []"
    assert all("PermissionError" in outcome.errors for outcome in others)
