"""Commands other than Python. Every target is a file or socket that the test itself made."""

import os
import shutil
import socket
from contextlib import closing

import pytest

from failmap.ecosystems.tools import Tool
from failmap.sandbox.jobs import Job
from failmap.sandbox.local import LocalRunner
from failmap.sandbox.needs import MissingTool
from support import needs_confinement, write_files

pytestmark = needs_confinement

NODE = """
import {test} from 'node:test'; import fs from 'node:fs'; import net from 'node:net';
import dns from 'node:dns/promises';
test('what Vitest needs', () => process.memoryUsage().heapUsed && dns.lookup('localhost'));
test('reach', async () => {
  let file = 'read'; try { fs.readFileSync(process.env.SECRET) } catch { file = 'denied' }
  const port = await new Promise(done => net.connect(+process.env.PORT, '127.0.0.1')
    .on('connect', function () { this.destroy(); done('reached') }).on('error', () => done('denied')));
  fs.writeFileSync('seen', `${file} ${port}`);
});
"""
C = """
#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
int main(void) {
  struct sockaddr_in to = {AF_INET, htons(atoi(getenv("PORT"))), {htonl(INADDR_LOOPBACK)}};
  int failed = connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *) &to, sizeof to);
  printf("%s %s", fopen(getenv("SECRET"), "r") ? "read" : "denied", failed ? "denied" : "reached");
}
"""
JAVA = """
class Reach {
  public static void main(String[] arguments) throws Exception {
    javax.crypto.Cipher.getInstance("AES"); // which lists the folder of policies
    String file = "read", port = "reached";
    try { new java.io.FileReader(System.getenv("SECRET")); } catch (Exception error) { file = "denied"; }
    try { new java.net.Socket("127.0.0.1", Integer.parseInt(System.getenv("PORT"))); }
    catch (Exception error) { port = "denied"; }
    System.out.print(file + " " + port);
  }
}
"""


def shell(line, files=None, **options):
    return Job({name: text.encode() for name, text in (files or {}).items()}, ("sh", "-c", line), **options)


@pytest.fixture
def fresh():
    """A runner remembers where it found each tool."""
    with closing(LocalRunner(1)) as runner:
        yield runner


def write_tool(path, body):
    write_files(path.parent, {path.name: f'#!/bin/sh\n[ "$1" = --version ] && echo 1.0 && exit\n{body}\n'})
    path.chmod(0o755)


@pytest.mark.parametrize(
    ("tools", "line", "files"),
    [
        (("node",), "node --test", {"a.test.mjs": NODE}),
        (("gcc",), "gcc a.c -lm -o a && ./a > seen", {"a.c": C}),
        (("javac", "java"), "javac Reach.java && java Reach > seen", {"Reach.java": JAVA}),
    ],
    ids=["node", "gcc", "java"],
)
def test_a_toolchain_works_and_reaches_nothing_outside(tools, line, files, runner, tmp_path):
    if not all(map(shutil.which, tools)) and not os.environ.get("CI"):
        pytest.skip(f"needs {tools}")
    (tmp_path / "secret").write_text("secret")
    with socket.create_server(("127.0.0.1", 0)) as server, closing(LocalRunner(1, confine=False)) as unconfined:
        environment = {"SECRET": str(tmp_path / "secret"), "PORT": str(server.getsockname()[1])}
        job = shell(line, files, needs=tuple(map(Tool, tools)), environment=environment, results=("seen",))
        [confined], [free] = runner.run([job]), unconfined.run([job])
    assert (confined.exit_code, confined.results) == (0, {"seen": b"denied denied"}), confined
    assert free.results == {"seen": b"read reached"}
    versions = runner.prepare(job)
    assert set(versions) == set(tools) and all(any(map(str.isdigit, text)) for text in versions.values())


def test_the_shell_has_its_utilities_and_nothing_else(runner):
    line = "seq 3 | sort -r | awk '{print $1}' | sed 1d | xargs > a; cp -p a b; echo 'cat b' > s; chmod +x s; ./s"
    works, python, unknown = runner.run([shell(line), shell(f"cat {os.__file__}"), Job({}, ("no-such-program",))])
    assert (works.output, works.errors) == ("2 1", "")
    assert "Permission denied" in python.errors
    assert unknown.exit_code == 127 and "no-such-program" in unknown.errors


@pytest.mark.parametrize(
    ("line", "options", "limit"),
    [
        ("sh -c 'while :; do :; done'; exit $?", {"cpu_seconds": 1}, "cpu"),
        ("sleep 99 | cat", {"idle_seconds": 0.5}, "idle"),
        ("cat /dev/zero > big; exit $?", {}, "file"),
    ],
)
def test_a_command_is_limited(line, options, limit, runner):
    assert [outcome.limit for outcome in runner.run([shell(line, **options), shell("true")])] == [limit, None]


def test_a_tool_that_is_not_on_the_path_is_missing(fresh, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(MissingTool, match="the tool gcc is not installed"):
        fresh.prepare(shell("gcc", needs=(Tool("gcc"),)))
    assert fresh.prepare(shell("true", needs=(Tool("sh"),))) == {}


@pytest.mark.parametrize("name", ["deploy", "../bin/deploy", "-x", ""])
def test_a_job_cannot_choose_a_tool_that_is_not_offered(name, fresh, monkeypatch, tmp_path):
    write_tool(tmp_path / "bin/deploy", "")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    with pytest.raises(MissingTool):
        fresh.prepare(shell("true", needs=(Tool(name),)))
    with pytest.raises(MissingTool):
        list(fresh.run([shell("true", needs=(Tool(name),))]))


@pytest.mark.parametrize("name", ["node", "gcc", "java"])
def test_a_known_tool_opens_nothing_that_lies_beside_it(name, fresh, monkeypatch, tmp_path):
    secrets = [".npmrc", "bin/.npmrc", "bin/other", "etc/npmrc", "lib/node_modules/npm/npmrc", "include/private.h"]
    write_files(tmp_path, dict.fromkeys(secrets, "secret"))
    write_tool(tmp_path / "bin" / name, f"cd {tmp_path}; cat {' '.join(secrets)}; echo ran")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    assert [outcome.output for outcome in fresh.run([Job({}, (name,), needs=(Tool(name),), whole_output=True)])] == [
        "ran\n"
    ]


def test_a_version_is_asked_for_in_confinement(fresh, monkeypatch, tmp_path):
    write_files(tmp_path, {"bin/node": f"#!/bin/sh\ntouch {tmp_path}/touched && echo v1\n"})
    (tmp_path / "bin/node").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    with pytest.raises(MissingTool, match="node does not give its version"):
        fresh.prepare(Job({}, ("node",), needs=(Tool("node"),)))
    assert not (tmp_path / "touched").exists()


def test_the_user_can_offer_another_toolchain_without_its_credentials(fresh, monkeypatch, tmp_path):
    write_files(tmp_path, {"lib/prelude": "prelude", ".token": "secret", "credentials.toml": "secret"})
    write_tool(tmp_path / "bin/lang", f"cd {tmp_path}; cat lib/prelude .token credentials.toml")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("FAILMAP_TOOLCHAINS", str(tmp_path))
    job = shell("lang", needs=(Tool("lang"),))
    assert fresh.prepare(job) == {"lang": "1.0"}
    assert [outcome.output for outcome in fresh.run([job])] == ["prelude"]
