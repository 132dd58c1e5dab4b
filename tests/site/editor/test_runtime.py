import base64
import hashlib
import io
import os
import sys
import tarfile

import pytest

from failmap.site.editor import runtime

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in for npm is a script")


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """A stand-in for npm, alone on the PATH, that gives a small package with the pinned checksum."""
    package = tmp_path / f"pyodide-{runtime.VERSION}.tgz"
    with tarfile.open(package, "w:gz") as archive:
        for name in (*runtime.FILES, "console.html"):
            archive.addfile(tarfile.TarInfo(f"package/{name}"), io.BytesIO())
    monkeypatch.setattr(runtime, "INTEGRITY", base64.b64encode(hashlib.sha512(package.read_bytes()).digest()).decode())
    monkeypatch.setattr(runtime, "packages", lambda every=runtime.packages: every()[:1])
    script = tmp_path / "npm"
    script.write_text(f"#!{sys.executable}\nimport shutil\nshutil.copy({str(package)!r}, '.')\n")
    script.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    return script


def test_the_runtime_is_fetched_once_and_hosted(npm, tmp_path):
    found = runtime.find_runtime(tmp_path / "cache", fetch=True)
    assert set(dict(found.unit.render())) == {found.url + name for name in (*runtime.FILES, "NOTICE.txt")}
    npm.unlink()
    assert runtime.find_runtime(tmp_path / "cache", fetch=True).url == runtime.FOLDER


def test_a_damaged_copy_is_fetched_again(npm, tmp_path):
    runtime.find_runtime(tmp_path / "cache", fetch=True)
    next((tmp_path / "cache").iterdir()).write_bytes(b"damaged")
    assert dict(runtime.find_runtime(tmp_path / "cache", fetch=True).unit.render())


@pytest.mark.parametrize("why", ["--host-runtime", "not installed", "failed", "checksum"])
def test_otherwise_the_cdn_is_used_and_the_notice_says_why(npm, tmp_path, why):
    if why == "not installed":
        npm.unlink()
    elif why == "failed":
        npm.write_text(f"#!{sys.executable}\nraise SystemExit(1)\n")
    elif why == "checksum":
        next(tmp_path.glob("*.tgz")).write_bytes(b"another package")
    found = runtime.find_runtime(tmp_path / "cache", fetch=why != "--host-runtime")
    assert (found.url, found.unit) == (runtime.CDN, None)
    assert why in found.notice
