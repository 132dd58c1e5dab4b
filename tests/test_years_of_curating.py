"""An archive's whole life, in a real git repository and at the real command line. No public URL may be lost in it."""

import io
import json
import os
import posixpath
import re
import shutil
import subprocess
import zipfile

import pytest
import requests

from hosts import serving
from support import failmap, snapshot, write_files

HEIR = {
    "case.yaml": "id: 141\ntitle: Every item gets a box\nextends: last-box\nroot_cause: Nothing is divided.\n",
    "failure.py": "def solve(count):\n    return count\n",
}
WHY_RETIRED = "It repeats another case."


class Team:
    """A repository, and the host to which each release of its archive is deployed."""

    def __init__(self, home, url):
        self.home, self.url = home, f"{url}/"
        self.repository, self.live = home / "repository", home / "live"
        self.releases = []  # the folder of each site that was deployed
        self.repository.mkdir()

    def git(self, *arguments):
        identity = ["-c", "user.name=Curator", "-c", "user.email=curator@example.org"]
        plain = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        subprocess.run(["git", *identity, *arguments], cwd=self.repository, env=plain, check=True)

    def run(self, *arguments, cwd=None, status=0):
        done = failmap(*arguments, cwd=cwd or self.repository)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    def commit(self, message):
        self.git("add", "--all")
        self.git("commit", "--message", message)

    def append(self, path, text):
        with open(self.repository / "cases" / path, "a", encoding="utf-8") as file:
            file.write(text)

    def build_a_fresh_clone(self, name):
        """As the Pages workflow does: with no cache and no site. Gives the site's folder and the build's log."""
        self.git("clone", ".", clone := self.home / name)
        log = self.run("build", "--jobs", 1, "--previous", self.url, "--base-url", self.url, cwd=clone)
        return clone / "site", log

    def deploy(self, site):
        shutil.rmtree(self.live, ignore_errors=True)
        shutil.copytree(site, self.live)
        self.releases.append(site)

    def get(self, path):
        """What a browser ends up with: the path after any redirect, and the content there, or None."""
        response = requests.get(self.url + path, timeout=60)
        if response.status_code == 404:
            return path, None
        if moved := path.endswith(".html") and re.search(r'http-equiv="refresh"[^>]*url=([^"]+)', response.text):
            return self.get(posixpath.normpath(posixpath.join(posixpath.dirname(path), moved[1])))
        return path, response.content


@pytest.fixture
def team(tmp_path):
    with serving(tmp_path / "live") as host:
        yield Team(tmp_path, host.url)


def test_every_url_that_was_public_keeps_its_case_or_says_what_became_of_it(team):
    cases = team.repository / "cases"

    # The first release: the example, a project, two more families, and one that extends the example.
    team.git("init", "--initial-branch", "main")
    team.run("init", "--github")
    assert "FA-111" in team.run("new", "shelves/full", "--form", "project")
    assert "FA-121" in team.run("new", "secrets/hidden-later")
    assert "FA-131" in team.run("new", "repeats/retired-later")
    write_files(cases / "examples/a-box-each", HEIR)
    write_files(cases, {"_pages/about.md": "# About us\n\nWe count boxes.\n"})
    team.commit("Start the archive")
    team.deploy(team.build_a_fresh_clone("first")[0])
    assert b"cases/FA-141/" in team.get("cases/FA-101/index.html")[1]
    assert b"cases/FA-101/" in team.get("cases/FA-141/index.html")[1]

    # Two branches take the same ID, and git merges them without a word.
    for branch in ("crates", "pallets"):
        team.git("switch", "--create", branch, "main")
        assert "FA-151" in team.run("new", f"examples/{branch}")
        team.commit(f"Add {branch}")
    team.git("switch", "main")
    team.git("merge", "crates")
    team.git("merge", "pallets", "--no-edit")
    advice = re.search(r"failmap (renumber [\w/-]+)", team.run("check", "examples/crates", status=1))
    assert "FA-161" in team.run(*advice[1].split())
    team.commit("Renumber the newer family")

    # A topic is renamed, a family is retired, another goes to the members, and a check is added to the shared ones.
    team.git("mv", "cases/examples", "cases/boxes")
    team.append("boxes/topic.yaml", "formerly: [examples]\n")
    team.run("retire", "repeats/retired-later", "--why", WHY_RETIRED, "--see", "FA-101")
    team.append("secrets/hidden-later/case.yaml", "access: members\n")
    team.append("boxes/last-box/case.yaml", "  - {name: two items, args: [2], expect: 1}\n")
    team.commit("Tidy the archive")
    site, log = team.build_a_fresh_clone("second")
    assert "for members only" in log and "lead nowhere" not in log and "Moved" not in log
    review = team.run("diff", team.url, site, "--markdown")
    assert "2 added" in review and "1 retired" in review and review.count("two items") == 2
    assert "hidden-later" not in review and "FA-121" not in review
    team.deploy(site)

    # Years on, the folders of the retired family and of the About page are gone, and the topic is renamed again.
    team.git("rm", "-r", "cases/repeats", "cases/_pages")
    team.git("mv", "cases/boxes", "cases/packing")
    write_files(cases, {"packing/topic.yaml": "formerly: [examples, boxes]\n"})
    team.commit("Tidy it again")
    site, _ = team.build_a_fresh_clone("third")
    team.run("diff", team.url, site)
    team.deploy(site)

    # Search's files are named by their content, and only its script asks for them.
    ever_public = {
        path: content
        for release in reversed(team.releases)
        for path, content in snapshot(release).items()
        if not path.startswith("search/data/")
    }
    answers = {path: team.get(path) for path in ever_public}
    lost = {path for path, (_, content) in answers.items() if content is None}
    assert lost == {path for path in ever_public if "FA-121" in path or "secrets" in path} != set()
    assert not any(b"FA-121" in content or b"hidden-later" in content for content in snapshot(team.live).values())

    def now(path):
        return answers[path][1]

    for case_id in ("FA-101", "FA-111", "FA-141", "FA-151", "FA-161"):
        path = f"cases/{case_id}/case.json"
        first, last = json.loads(ever_public[path]), json.loads(now(path))
        assert first["family"].split("/")[1] == last["family"].split("/")[1]
        assert first["implementations"]["failure"]["function"] == last["implementations"]["failure"]["function"]
        assert last["digest"].encode() in now(f"cases/{case_id}/index.html")
        assert zipfile.ZipFile(io.BytesIO(now(f"cases/{case_id}/{case_id}.zip"))).read(f"{case_id}/case.json") == now(
            path
        )
    for path in ("cases/FA-111/case.json", "cases/FA-111/FA-111.zip"):
        assert now(path) == ever_public[path]  # untouched through three builds with no cache

    notice = {"schema": 2, "id": "FA-131", "retired": True, "why": WHY_RETIRED, "see": "FA-101"}
    assert json.loads(now("cases/FA-131/case.json")) == notice
    assert WHY_RETIRED.encode() in now("cases/FA-131/index.html") and b"FA-101/" in now("cases/FA-131/index.html")
    assert WHY_RETIRED.encode() in zipfile.ZipFile(io.BytesIO(now("cases/FA-131/FA-131.zip"))).read("FA-131/README.md")

    for former in ("examples", "boxes"):
        assert answers[f"topics/{former}/index.html"][0] == "topics/packing/index.html"
        assert json.loads(now(f"api/topics/{former}.json"))["moved_to"] == "api/topics/packing.json"
    for path in ("topics/repeats/index.html", "about/index.html"):
        assert b"gone" in now(path)
