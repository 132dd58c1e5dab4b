"""Real schedulers and workers, started as a user starts them, on loopback."""

import contextlib
import datetime
import itertools
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from failmap.ecosystems.node import packages as npm
from failmap.ecosystems.python.packages import NamedPackages
from failmap.ecosystems.tools import Tool
from failmap.model.problems import FailmapError
from failmap.sandbox.jobs import Job, Outcome, python_job
from failmap.sandbox.local import LocalRunner
from failmap.sandbox.runners import open_runner
from failmap.trees.git import Repository
from failmap.trees.tree import Tree
from repositories import History
from support import (
    ROOT,
    failmap,
    needs_confinement,
    needs_tools,
    snapshot,
    write_family,
    write_files,
    write_project,
    write_standalone,
)

psutil = pytest.importorskip("psutil")
pytest.importorskip("distributed")

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
KNOWN = Outcome(0, "known", "", None, 0, "3", 0)

# A system without Landlock, as the package meets it.
UNCONFINED = """
from failmap.sandbox.local import LocalRunner
LocalRunner.__init__.__kwdefaults__["confine"] = False
"""
NO_FAILMAP = "import sys\nsys.modules['failmap'] = None\n"


def importing_first(folder):
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))}


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not (value := condition()):
        assert time.monotonic() < deadline, "the cluster did not get there"
        time.sleep(0.05)
    return value


class Cluster(contextlib.ExitStack):
    def __init__(self, folder, options=(), scheduler_env=None):
        super().__init__()
        self.folder, self.options, self.numbers = folder, list(options), itertools.count()
        self.scheduler_env = scheduler_env

    def __enter__(self):
        file = self.folder / "scheduler.json"
        self.scheduler, _ = self._start("scheduler", "--port", "0", "--scheduler-file", file, env=self.scheduler_env)
        wait_until(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        self.address = json.loads(file.read_text())["address"]
        return self

    def worker(self, preload=None, threads=1, env=None):
        options = ["--no-nanny", "--nthreads", threads]
        if preload:
            options += ["--preload", write_files(self.folder, {"preload.py": preload}) / "preload.py"]
        process, log = self._start("worker", self.address, *options, env=env)
        wait_until(lambda: "Registered to" in log.read_text())
        return process

    def _start(self, *arguments, env=None):
        """Each in an empty folder of its own: they share no files with the client."""
        home = self.folder / f"process-{next(self.numbers)}"
        home.mkdir()
        command = [sys.executable, "-m", "dask", *map(str, [*arguments, *LOOPBACK, *self.options])]
        with open(home / "log", "w") as log:
            environment = os.environ | {"TMPDIR": str(home)} | (env or {})
            process = subprocess.Popen(command, cwd=home, env=environment, stdout=log, stderr=log)
        process.home = home
        self.callback(process.wait)
        self.callback(process.kill)
        return process, home / "log"


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        cluster.workers = [cluster.worker(), cluster.worker(threads=2)]
        yield cluster


@pytest.fixture
def empty(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


def printing(count, sleep=0):
    return [python_job(f"import time; time.sleep({sleep}); print({n})") for n in range(count)]


def outputs(outcomes):
    return [outcome.output for outcome in outcomes]


def servers(*workers):
    return {child.pid for worker in workers for child in psutil.Process(worker.pid).children()}


def is_busy(worker):
    """On a loaded machine, a short program has ended before psutil has listed it."""
    return any(Path(f"/proc/{server}/task/{server}/children").read_text() for server in servers(worker))


def test_outcomes_keep_their_order_and_known_ones_pass_through(shared):
    items = [
        python_job(f"print({n})") if n % 3 == 1 or n > 2000 else replace(KNOWN, output=str(n)) for n in range(2300)
    ]
    with open_runner(scheduler=shared.address) as runner:
        got = list(runner.run(items))
        assert list(runner.run([])) == []
    assert outputs(got) == [str(n) for n in range(2300)]
    assert all(a is b for a, b in zip(items, got, strict=True) if isinstance(a, Outcome))


@pytest.mark.parametrize("rest", [KNOWN, python_job("print('known')")])
def test_an_endless_stream_gives_results_and_can_be_left(shared, rest):
    with open_runner(scheduler=shared.address) as runner:
        stream = runner.run(itertools.chain(printing(1), itertools.repeat(rest)))
        assert outputs(itertools.islice(stream, 3)) == ["0", "known", "known"]
        stream.close()
        assert outputs(runner.run(printing(2))) == ["0", "1"]


def test_programs_run_on_warm_servers_that_outlast_a_command(shared):
    seen = set()
    for _ in range(3):
        with open_runner(scheduler=shared.address) as runner:
            seen |= set(map(int, outputs(runner.run([python_job("import os; print(os.getppid())")] * 20))))
    assert seen <= servers(*shared.workers)
    assert len(seen) <= 3


def test_limits_seeds_and_odd_text_are_as_on_this_machine(shared):
    jobs = [
        python_job("while True: pass", cpu_seconds=0.1),
        python_job("print(hash('a'))", environment={"PYTHONHASHSEED": "3"}),
        python_job("print('é\\n二')", whole_output=True),
        python_job("# \ud800"),
        python_job("raise SystemExit(7)"),
    ]
    with open_runner(scheduler=shared.address) as remote, open_runner() as local:
        assert remote.interpreter == local.interpreter
        there, here = (
            [(outcome.exit_code, outcome.output, outcome.limit, outcome.python) for outcome in r.run(jobs)]
            for r in (remote, local)
        )
    assert there == here


@needs_confinement
def test_programs_are_confined_on_the_workers(shared, tmp_path):
    secret = write_files(tmp_path, {"secret": "text"}) / "secret"
    with open_runner(scheduler=shared.address) as runner:
        [outcome] = runner.run([python_job(f"open({str(secret)!r})")])
    assert "PermissionError" in outcome.errors


PYTEST = python_job("import os, pytest; print(os.getppid())", needs=(NamedPackages(),))
GCC = Job({}, ("sh", "-c", "gcc --version && echo $PPID"), needs=(Tool("gcc"),))
NODE = Job({}, ("node", "-p", "require('ms') && process.ppid"), needs=(npm.NamedPackages(("ms@2.1.3",)), Tool("node")))


@needs_tools("gcc", "node", "npm")
def test_workers_run_jobs_that_need_packages_or_tools(shared):
    with open_runner(scheduler=shared.address) as runner:
        parents = set(map(int, outputs(runner.run([PYTEST, GCC, NODE]))))
    assert len(parents) == 3 and parents <= servers(*shared.workers)


@needs_tools("gcc")
def test_a_job_stays_here_unless_every_worker_has_this_machine_s_tools(empty, tmp_path):
    first = empty.worker()
    other = write_files(tmp_path, {"bin/gcc": "#!/bin/sh\necho gcc 0.1\n"}) / "bin/gcc"
    other.chmod(0o755)
    with open_runner(scheduler=empty.address) as runner:
        assert int(*outputs(runner.run([GCC]))) in servers(first)
        first.kill()
        second = empty.worker(env={"PATH": str(other.parent)})
        with pytest.raises(FailmapError, match=r"a worker that joined .* tool or package"):
            list(runner.run([GCC]))
    with open_runner(scheduler=empty.address) as runner:
        there, here = map(int, outputs(runner.run([PYTEST, GCC])))
        assert there in servers(second) and psutil.Process(here).ppid() == os.getpid()


def test_programs_that_import_packages_run_on_this_machine(shared):
    job = python_job("import os; print(os.getppid())")
    with open_runner(scheduler=shared.address) as runner:
        there, here = map(int, outputs(runner.run([job, replace(job, packages=True)])))
        assert psutil.Process(here).ppid() == os.getpid()
    assert there in servers(*shared.workers)


@needs_confinement
def test_an_unconfined_client_has_its_own_cache_keys_and_says_when_it_ran_an_oracle(shared, tmp_path, monkeypatch):
    from failmap.sandbox.cluster.runner import ClusterRunner

    with (
        contextlib.closing(LocalRunner(1, confine=False)) as local,
        contextlib.closing(ClusterRunner(shared.address, local)) as runner,
        open_runner() as usual,
    ):
        assert runner.interpreter.identity not in (local.interpreter.identity, usual.interpreter.identity)
        list(runner.run(printing(1)))
        assert runner.interpreter.confined
        # Only this machine offers the tool, since the workers were started without the variable.
        tool = write_files(tmp_path, {"own-tool": "#!/bin/sh\necho 1.0\n"}) / "own-tool"
        tool.chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
        monkeypatch.setenv("FAILMAP_TOOLCHAINS", str(tool))
        with pytest.raises(FailmapError, match="this machine cannot confine it"):
            list(runner.run([Job({}, ("own-tool",), needs=(Tool("own-tool"),))]))
        list(runner.run([python_job("pass", packages=True)]))
        assert not runner.interpreter.confined


def test_a_build_and_an_audit_equal_local_ones(shared, tmp_path):
    oracle = "def expected(c, s):\n    return -(-c // s)\ndef inputs(rng):\n    return [rng.randrange(50), 7]\n"
    write_family(tmp_path / "cases", files={"oracle.py": oracle})
    write_standalone(tmp_path / "cases")
    write_project(tmp_path / "cases")
    history = History(tmp_path / "calc")
    history.commit("Start", {"half.sh": "echo 1"})
    history.commit(
        "Fix halves",
        {"half.sh": "echo 2", "tests/t.sh": 'echo 1..1; [ $(sh half.sh) = 2 ] || printf "not "; echo ok odd'},
    )
    assert failmap("import", "git", "calc", "HEAD", "--command", "sh tests/t.sh", cwd=tmp_path).returncode == 0
    results = []
    for name, where in (("here", []), ("there", ["--scheduler", shared.address])):
        options = ["--cache", f"{name}-cache", *where]
        built = failmap("build", "--out", name, *options, cwd=tmp_path, env={"SOURCE_DATE_EPOCH": "1"})
        audited = failmap("audit", "--json", *options, cwd=tmp_path)
        assert (built.returncode, audited.returncode) == (0, 0), built.stderr + audited.stderr
        results.append((snapshot(tmp_path / name / "cases"), audited.stdout))
    assert results[0] == results[1]
    assert "FA-203/case.json" in results[1][0] and b'"schema": 3' in b"".join(results[1][0].values())


def test_records_name_the_workers_python(empty, tmp_path):
    empty.worker("import sys\nsys.version = '3.99.1 ' + sys.version.partition(' ')[2]\n")
    write_family(tmp_path / "cases")
    assert failmap("build", cwd=tmp_path).returncode == 0
    assert failmap("build", "--scheduler", empty.address, "--out", "there", cwd=tmp_path).returncode == 0
    assert json.loads((tmp_path / "there/cases/FA-101/case.json").read_text())["recorded"]["python"] == "3.99.1"


@pytest.mark.parametrize("end", ["kill", "terminate"])
def test_a_worker_that_ends_mid_batch_loses_nothing(empty, end):
    victim, _ = empty.worker(), empty.worker()

    def jobs():
        yield from printing(200, sleep=0.02)
        wait_until(lambda: is_busy(victim))
        getattr(victim, end)()

    with open_runner(scheduler=empty.address) as runner:
        got = list(runner.run(jobs()))
    assert [(outcome.exit_code, outcome.output) for outcome in got] == [(0, str(n)) for n in range(200)]
    victim.wait()


def test_a_worker_that_joins_takes_over_and_one_that_stops_leaves_no_scratch(empty):
    first = empty.worker()
    with open_runner(scheduler=empty.address) as runner:
        assert outputs(runner.run(printing(1))) == ["0"] and list(first.home.glob("failmap-*"))
        first.terminate()
        first.wait()
        assert not list(first.home.glob("failmap-*"))
        empty.worker()
        assert outputs(runner.run(printing(3))) == ["0", "1", "2"]


def test_each_file_of_a_repository_reaches_each_worker_once_however_late_it_joins(empty, tmp_path):
    history = History(tmp_path / "calc")
    history.commit("Start", {"shared": "same"})
    trees = [Tree(Repository(str(history.folder)), history.commit("Step", {"own": str(n)})) for n in range(3)]
    jobs = [Job({}, ("cat", "tree/shared", "tree/own"), tree=tree) for tree in trees]

    def packed(worker):
        listings = (
            subprocess.run(["git", "show-index"], input=index.read_bytes(), capture_output=True, check=True).stdout
            for index in worker.home.rglob("pack-*.idx")
        )
        return sorted(line.split()[1].decode() for listing in listings for line in listing.splitlines())

    first = empty.worker()
    with open_runner(scheduler=empty.address) as runner:
        assert [outputs(runner.run([job])) for job in jobs[:2]] == [["same0"], ["same1"]]
        assert packed(first) == sorted({name for tree in trees[:2] for name in tree.repository.objects_of(tree.commit)})
        second = empty.worker()
        first.kill()
        assert outputs(runner.run(jobs)) == ["same0", "same1", "same2"]
        assert packed(second) == sorted({name for tree in trees for name in tree.repository.objects_of(tree.commit)})


@needs_confinement
def test_an_unconfined_worker_that_joins_runs_nothing(empty, tmp_path):
    first = empty.worker()
    with open_runner(scheduler=empty.address) as runner:
        first.kill()
        empty.worker(UNCONFINED)
        with pytest.raises(FailmapError, match=r"a worker that joined .*, confined, and tcp://.*, unconfined"):
            list(runner.run([python_job(f"open({str(tmp_path / 'ran')!r}, 'w')")]))
    assert not (tmp_path / "ran").exists()


@needs_confinement
def test_grading_refuses_unconfined_workers_and_any_command_refuses_a_mixture(empty, tmp_path):
    empty.worker(UNCONFINED)
    write_family(tmp_path / "cases")
    answer = {"task_id": "FA-101", "solution": "def solve(count, size):\n    return -(-count // size)\n"}
    write_files(tmp_path, {"samples.jsonl": json.dumps(answer) + "\n"})
    grade = ["grade", "samples.jsonl", "--out", "results.jsonl", "--scheduler", empty.address]
    refused = failmap(*grade, cwd=tmp_path)
    assert refused.returncode == 1 and "--unconfined" in refused.stderr
    assert failmap(*grade, "--unconfined", cwd=tmp_path).returncode == 0
    assert json.loads((tmp_path / "results.jsonl").read_text())["verdict"] == "pass"
    empty.worker()
    mixed = failmap("audit", "--scheduler", empty.address, cwd=tmp_path)
    assert mixed.returncode == 1 and "the workers differ" in mixed.stderr and "unconfined" in mixed.stderr


def refusal(address, tmp_path, env=None):
    write_family(tmp_path / "cases")
    done = failmap("audit", "--scheduler", address, cwd=tmp_path, env=env)
    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 2, done.stderr
    return done.stderr


def test_a_worker_without_failmap_is_named(empty, tmp_path):
    empty.worker(NO_FAILMAP)
    assert "the worker tcp://127.0.0.1:" in (message := refusal(empty.address, tmp_path))
    assert "has no failmap" in message


def test_a_worker_with_another_failmap_is_named(empty, tmp_path):
    shutil.copytree(ROOT / "generator/failmap", tmp_path / "other/failmap")
    with open(tmp_path / "other/failmap/sandbox/local.py", "a") as file:
        file.write("CHANGED = True\n")
    empty.worker(env=importing_first(tmp_path / "other"))
    assert "has another version of failmap" in refusal(empty.address, tmp_path)


def test_a_scheduler_without_failmap_is_explained(tmp_path):
    write_files(tmp_path, {"hidden/failmap.py": "raise ModuleNotFoundError('No module named failmap')\n"})
    with Cluster(tmp_path, scheduler_env=importing_first(tmp_path / "hidden")) as cluster:
        cluster.worker()
        assert "The scheduler and every worker need the same failmap" in refusal(cluster.address, tmp_path)


def test_a_cluster_without_workers_is_refused(empty, tmp_path):
    assert "the cluster has no workers" in refusal(empty.address, tmp_path)


def test_losing_every_worker_ends_the_wait(empty, monkeypatch):
    monkeypatch.setattr("failmap.sandbox.cluster.link.DESERTED_SECONDS", 1)
    worker = empty.worker()
    with open_runner(scheduler=empty.address) as runner:
        worker.kill()
        with pytest.raises(FailmapError, match="lost all its workers"):
            list(runner.run(printing(3)))


def test_losing_the_scheduler_ends_the_wait(empty):
    worker = empty.worker()

    def jobs():
        yield from printing(100, sleep=0.1)
        wait_until(lambda: is_busy(worker))
        empty.scheduler.kill()

    with open_runner(scheduler=empty.address) as runner, pytest.raises(FailmapError, match="scheduler was lost"):
        list(runner.run(jobs()))


def test_an_interrupted_command_says_only_that(empty, tmp_path):
    worker = empty.worker()
    write_family(tmp_path / "cases", files={"failure.py": "def solve(count, size):\n    while True: pass\n"})
    command = [sys.executable, "-m", "failmap", "audit", "--scheduler", empty.address]

    def heed_interrupts():  # a shell's background job ignores them, and so do its children
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True, preexec_fn=heed_interrupts) as run:
        wait_until(lambda: is_busy(worker))
        run.send_signal(signal.SIGINT)
        assert run.stderr.read() == "Interrupted. Finished runs are kept in the cache.\n"


@pytest.mark.parametrize("silent", [False, True])
def test_an_unreachable_scheduler_is_named(tmp_path, silent):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        if silent:
            reserved.listen()
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        assert refusal(address, tmp_path).startswith(f"{address}: cannot reach the scheduler")


@pytest.mark.parametrize("address", ["", "127.0.0.1", "http://127.0.0.1:0", "127.0.0.1:99999", "a b"])
def test_a_malformed_address_is_refused_before_connecting(address):
    with pytest.raises(FailmapError, match="is not the address of a scheduler"), open_runner(scheduler=address):
        pass


def test_without_dask_the_extra_is_named(tmp_path):
    write_files(tmp_path, {"hidden/distributed.py": "raise ModuleNotFoundError('No module named distributed')\n"})
    assert "failure-map[dask]" in refusal("tcp://127.0.0.1:0", tmp_path, importing_first(tmp_path / "hidden"))


def certificate(folder, name):
    """Self-signed, so it is its own authority."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    subject, day = x509.Name.from_rfc4514_string(f"CN={name}"), datetime.timedelta(days=1)
    signed = x509.CertificateBuilder(subject, subject, key.public_key(), 1, now - day, now + day).sign(
        key, hashes.SHA256()
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    write_files(folder, {f"{name}.pem": signed.public_bytes(pem), f"{name}.key": private})
    return str(folder / f"{name}.pem"), str(folder / f"{name}.key")


def test_tls_admits_only_a_client_with_the_clusters_certificate(tmp_path):
    cert, key = certificate(tmp_path, "cluster")

    def settings(own_cert, own_key):
        names = (f"DASK_DISTRIBUTED__COMM__TLS__{name}" for name in ("CA_FILE", "CLIENT__CERT", "CLIENT__KEY"))
        return dict(zip(names, (cert, own_cert, own_key), strict=True))

    with Cluster(tmp_path, ["--protocol", "tls", "--tls-ca-file", cert, "--tls-cert", cert, "--tls-key", key]) as tls:
        tls.worker()
        assert "TLS needs certificates" in refusal(tls.address, tmp_path)
        assert "cannot reach" in refusal(tls.address, tmp_path, settings(*certificate(tmp_path, "stranger")))
        assert "cannot reach" in refusal(tls.address, tmp_path, settings("missing.pem", "missing.key"))
        done = failmap("audit", "--scheduler", tls.address, cwd=tmp_path, env=settings(cert, key))
    assert tls.address.startswith("tls://")
    assert done.returncode == 0 and "mutants caught" in done.stdout
