import errno
import os
import random
import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from failmap.model.problems import FailmapError
from failmap.output.unit import file_unit
from failmap.output.writer import SiteWriter
from failmap.sandbox.cache import Cache
from killing import killed_at_each_step
from support import snapshot, write_family, write_files

OLD = {"a/kept": b"same", "a/changed": b"old", "gone/deep/file": b"old", "index.html": b"old", "z/changed": b"old"}
NEW = {"a/kept": b"same", "a/changed": b"new", "new/deep/file": b"new", "index.html": b"new", "z/changed": b"new"}


def write(folder, files):
    with closing(Cache(folder / "cache")) as cache, SiteWriter(folder / "site", cache) as writer:
        for path, content in files.items():
            writer.add(file_unit(path, content))
        writer.commit()


def test_whichever_rename_fails_the_site_is_as_it_was(tmp_path, monkeypatch):
    write(tmp_path, OLD)
    before, replace = (snapshot(tmp_path / "site"), sorted((tmp_path / "site").rglob("*"))), os.replace
    for failing in range(7):
        calls = iter(range(100))

        def refusing(*paths):
            if next(calls) == failing:  # noqa: B023
                raise OSError(errno.EACCES, "Permission denied")
            replace(*paths)

        monkeypatch.setattr(os, "replace", refusing)
        with pytest.raises(FailmapError, match="Nothing in it has changed") as error:
            write(tmp_path, NEW)
        assert error.value.problems[0].path == str(tmp_path / "site")
        assert (snapshot(tmp_path / "site"), sorted((tmp_path / "site").rglob("*"))) == before
    monkeypatch.undo()
    write(tmp_path, NEW)
    assert snapshot(tmp_path / "site") == NEW | {
        ".failmap-files": "".join(f"{path}\n" for path in sorted(NEW)).encode()
    }


def test_after_a_kill_at_any_step_the_index_is_whole_and_the_next_run_leaves_no_litter(tmp_path):
    old = OLD | {"api/index.json": b"api/topics/a.json", "api/topics/a.json": b""}
    new = NEW | {"api/index.json": b"api/topics/b.json", "api/topics/b.json": b""}
    home = tmp_path / "home"

    def start_afresh():
        shutil.rmtree(home, ignore_errors=True)
        write(home, old)

    def everything():
        return snapshot(home / "site"), sorted(home.rglob("*"))

    start_afresh()
    finished = everything()
    for _ in killed_at_each_step(start_afresh, lambda: write(home, new)):
        files = snapshot(home / "site")
        assert files["api/index.json"].decode() in files
        assert all(files[path] in (OLD[path], NEW[path]) for path in OLD.keys() & NEW.keys())
        write(home, old)
        assert everything() == finished


def test_a_file_that_must_go_from_a_folder_that_we_may_not_enter_stops_the_build(tmp_path):
    write(tmp_path, OLD)
    before, closed = snapshot(tmp_path / "site"), tmp_path / "site/gone"
    # Root may enter any folder, unless it gives up its capabilities.
    as_a_user = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] if os.geteuid() == 0 else []
    if as_a_user and (not shutil.which("setpriv") or subprocess.run([*as_a_user, "true"]).returncode):
        pytest.skip("root cannot give up its capabilities here")
    script = f"import pathlib, runpy, sys; sys.path[:] = {sys.path!r}; own = runpy.run_path({__file__!r})\n"
    script += "own['write'](pathlib.Path.cwd(), own['NEW'])"
    closed.chmod(0)
    done = subprocess.run([*as_a_user, sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    closed.chmod(0o755)
    assert "cannot write gone/deep/file: Permission denied" in done.stderr
    assert snapshot(tmp_path / "site") == before


IN_A_NAMESPACE = """\
import pathlib, runpy, subprocess, sys
sys.path[:] = {path!r}
globals().update(runpy.run_path({file!r}))
folder = pathlib.Path.cwd()
(folder / {small!r}).mkdir()
subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", {small!r}], check=True)
write(folder, OLD)
before = snapshot("site")
try:
    write(folder, NEW | {{"z/large": random.randbytes(2**21)}})
except FailmapError as error:
    print(error)
assert snapshot("site") == before
write(folder, NEW)
assert NEW.items() <= snapshot("site").items()
"""


@pytest.mark.parametrize("small", ["site", "cache"])
def test_a_full_disk_changes_nothing_and_is_named(tmp_path, small):
    if (
        not shutil.which("unshare")
        or subprocess.run(["unshare", "-rm", "mount", "-t", "tmpfs", "x", tmp_path]).returncode
    ):
        pytest.skip("this system cannot mount a small disk")
    script = IN_A_NAMESPACE.format(path=sys.path, file=__file__, small=small)
    done = subprocess.run(
        ["unshare", "-rm", sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith(f"{tmp_path / small}: cannot write") and "No space left" in done.stdout


@pytest.fixture
def site(cases, rebuild, tmp_path):
    write_family(cases)
    write_family(cases, "other/secret", 111, "tags: [rare]\n")
    rebuild()
    return tmp_path / "site"


def test_nothing_stays_public_behind_a_link_in_silence(cases, rebuild, site, tmp_path):
    (site / "cases").rename(tmp_path / "elsewhere")
    (site / "cases").symlink_to(tmp_path / "elsewhere")
    write_family(cases, "other/secret", 111, "access: members\n")
    with pytest.raises(FailmapError, match="FA-111.* must no longer be published, but cases is a symbolic link"):
        rebuild()


@pytest.mark.parametrize("share_lost", [0.5, 1])
def test_a_site_whose_manifest_is_damaged_or_lost_just_rebuilds(cases, rebuild, site, tmp_path, share_lost):
    rng = random.Random(2)
    kept = [line for line in (site / ".failmap-files").read_text().splitlines(True) if rng.random() > share_lost]
    theirs = {"sitemap.xml": b"mine", "cases/notes/index.html": b"mine", "tags/mine/index.html": b"mine"}
    write_files(site, theirs | {".failmap-files": "".join(kept) or None, ".nojekyll": None})
    write_family(cases, extra="access: held-repair\n")
    write_family(cases, "other/secret", 111, "access: members\n")
    rebuild()
    rebuild(out=tmp_path / "cold")
    assert snapshot(site) == snapshot(tmp_path / "cold") | theirs
    with pytest.raises(FailmapError, match="would replace sitemap.xml"):
        rebuild(base_url="https://example.org/")
