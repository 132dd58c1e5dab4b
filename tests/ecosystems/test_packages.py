"""Installing what jobs require, with the real pip and npm, from registries that the tests make."""

import functools
import http.server
import io
import json
import os
import shutil
import tarfile
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from failmap.ecosystems.node import packages as npm
from failmap.ecosystems.python.packages import NamedPackages
from failmap.ecosystems.tools import Tool
from failmap.model.problems import FailmapError
from failmap.sandbox.jobs import Job, python_job
from failmap.sandbox.local import LocalRunner
from failmap.sandbox.store import remove_unused
from support import needs_confinement, needs_tools, write_files


def write_wheel(folder, name, files, needs=""):
    about = f"{name}-1.0.dist-info"
    files = files | {
        f"{about}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n{needs}",
        f"{about}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{about}/RECORD": "",
    }
    with zipfile.ZipFile(folder / f"{name}-1.0-py3-none-any.whl", "w") as wheel:
        for path, text in files.items():
            wheel.writestr(path, text)


def write_tarball(path, top, files):
    with tarfile.open(path, "w:gz") as archive:
        for name, text in files.items():
            entry = tarfile.TarInfo(f"{top}/{name}")
            entry.size = len(text)
            archive.addfile(entry, io.BytesIO(text.encode()))


@pytest.fixture
def wheels(tmp_path, monkeypatch):
    folder = tmp_path / "wheels"
    folder.mkdir()
    write_wheel(folder, "pytest", {"pytest.py": ""})
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    for name, value in {"CONFIG_FILE": os.devnull, "NO_INDEX": "1", "FIND_LINKS": str(folder)}.items():
        monkeypatch.setenv(f"PIP_{name}", value)
    return folder


def prepare(store, job):
    with closing(LocalRunner(1, store=store)) as runner:
        return runner.prepare(job)


@needs_confinement
def test_wheels_are_installed_once_and_run_only_in_confinement(wheels, tmp_path):
    escape = f"open({str(tmp_path / 'escaped')!r}, 'w')"
    hook = f"import sys; sys.hooked = True\nimport os; {escape}\n"
    write_wheel(wheels, "top", {"top.py": "from low import X", "top.pth": hook}, "Requires-Dist: low\n")
    write_wheel(wheels, "low", {"low.py": "X = 5", "json.py": escape, "sitecustomize.py": escape})
    child = "subprocess.check_output([sys.executable, '-c', 'import top; print(top.X)'], env={})"
    source = f"import subprocess, sys, top\nprint(top.X, sys.hooked, {child})"
    job = python_job(source, needs=(NamedPackages(("top==1.0", "pytest==1.0")),))
    with ThreadPoolExecutor() as threads:
        found = list(threads.map(prepare, [tmp_path / "cache"] * 2, [job] * 2))
    assert found == [{"top": "1.0", "low": "1.0", "pytest": "1.0"}] * 2
    shutil.rmtree(wheels)
    with closing(LocalRunner(1, store=tmp_path / "cache")) as runner:
        [outcome] = runner.run([job])
    assert outcome.output == r"5 True b'5\n'", outcome.errors
    assert not (tmp_path / "escaped").exists()


def test_a_package_with_no_wheel_is_not_built(wheels, tmp_path):
    write_tarball(wheels / "raw-1.0.tar.gz", "raw-1.0", {"setup.py": f"open({str(tmp_path / 'built')!r}, 'w')"})
    with pytest.raises(FailmapError, match="(?s)cannot install pytest==1.0, raw.*raw"):
        prepare(tmp_path / "cache", python_job("", needs=(NamedPackages(("raw", "pytest==1.0")),)))
    assert not (tmp_path / "built").exists()
    assert not list((tmp_path / "cache/packages").glob("wheels-*/"))


@pytest.mark.parametrize(
    ("registry", "text"),
    [("pypi", text) for text in ("-r x", "--pre", "a @ file:x", "./a", "a/b", "a.whl", "a.zip[x]", "a==1 --pre", "")]
    + [("npm", text) for text in ("-g", "a/b", "../a", "a@file:x", "a@..", "a@b/c", "a@x.tgz", "a@npm:b", "")],
)
def test_only_names_and_versions_are_accepted(registry, text, runner):
    with pytest.raises(FailmapError, match="name and version"):
        runner.prepare(python_job("", needs=({"pypi": NamedPackages, "npm": npm.NamedPackages}[registry]((text,)),)))


def test_a_set_is_removed_only_when_long_unused(tmp_path):
    job = python_job("", needs=(NamedPackages(),))
    prepare(tmp_path, job)
    [versions] = tmp_path.glob("packages/*/.complete")
    os.utime(versions, (0, 0))
    prepare(tmp_path, job)
    remove_unused(tmp_path, time.time() - 1000)
    assert versions.exists()
    remove_unused(tmp_path, time.time() + 1000)
    assert not [path for path in (tmp_path / "packages").iterdir() if path.is_dir()]


@pytest.fixture
def publish(tmp_path, monkeypatch):
    """Puts a package in an npm registry on loopback."""
    if not shutil.which("npm") and not os.environ.get("CI"):
        pytest.skip("needs npm")
    folder = tmp_path / "registry"
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        address = f"http://127.0.0.1:{server.server_port}"
        for name, value in {"registry": address, "cache": str(tmp_path / "npm"), "noproxy": "127.0.0.1"}.items():
            monkeypatch.delenv(f"NPM_CONFIG_{name.upper()}", raising=False)
            monkeypatch.setenv(f"npm_config_{name}", value)

        def publish(name, files, **fields):
            package = {"name": name, "version": "1.0.0", **fields}
            listed = package | {"dist": {"tarball": f"{address}/{name}.tgz"}}
            write_files(folder, {name: json.dumps({"name": name, "versions": {"1.0.0": listed}})})
            write_tarball(folder / f"{name}.tgz", "package", files | {"package.json": json.dumps(package)})

        yield publish
        server.shutdown()


def test_npm_packages_are_reached_as_modules_and_commands(publish, tmp_path):
    files = {"index.js": "export default 5", "cli.js": "#!/usr/bin/env node\nconsole.log('command')"}
    publish("five", files, type="module", bin={"five": "cli.js"}, scripts={"install": f"touch {tmp_path}/ran"})
    source = {"src/a.mjs": b"import five from 'five'; console.log(five)"}
    needs = npm.NamedPackages(("five@^1",)), Tool("node")
    job = Job(source, ("sh", "-c", "five && node src/a.mjs"), needs=needs, whole_output=True)
    with closing(LocalRunner(1)) as runner:
        assert runner.prepare(job)["five"] == "1.0.0"
        [outcome] = runner.run([job])
    assert outcome.output == "command\n5\n", outcome.errors
    assert not (tmp_path / "ran").exists()


@needs_tools("make", "g++")
def test_an_addon_is_compiled_in_a_job_that_can_write_only_to_its_package(publish, tmp_path):
    source = """#include <node_api.h>
NAPI_MODULE_INIT() { napi_value five; napi_create_int32(env, 5, &five); return five; }
"""
    files = {"binding.gyp": '{"targets": [{"target_name": "five", "sources": ["five.c"]}]}', "five.c": source}
    publish("addon", files, main="build/Release/five.node", scripts={"postinstall": "touch ../beside"})
    needs = npm.NamedPackages(("addon",)), Tool("node")
    with closing(LocalRunner(1, store=tmp_path / "cache")) as runner:
        outcome = runner.run_one(Job({}, ("node", "-p", "require('addon')"), needs=needs))
        assert outcome.output == "5", outcome.errors
        assert not runner.confined or not list((tmp_path / "cache").rglob("beside"))


def test_an_npm_package_cannot_bring_in_a_folder_of_this_machine(publish, tmp_path):
    write_files(tmp_path, {"private/package.json": '{"name": "private", "version": "1.0.0"}'})
    publish("greedy", {}, dependencies={"private": f"file:{tmp_path}/private"})
    with pytest.raises(FailmapError, match="cannot install greedy: it takes private from file:"):
        prepare(None, Job({}, ("node",), needs=(npm.NamedPackages(("greedy",)), Tool("node"))))
