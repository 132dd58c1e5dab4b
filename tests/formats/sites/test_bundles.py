import contextlib
import io
import random
import stat
import zipfile

import pytest

from failmap.formats.sites import bundles
from failmap.formats.sites.bundles import read_folder, read_zip
from failmap.formats.sites.files import Unreadable
from support import write_files


def zipped(files, mode=stat.S_IFREG):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (mode | 0o644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def test_a_projects_own_case_json_and_dot_files_stay_and_a_desktops_files_go():
    files = {"common/case.json": b"data", "common/.coveragerc": b"", "case.json": b"{}"}
    extra = {"__MACOSX/FA-1/._case.json": b"", "FA-1/.DS_Store": b""}
    assert read_zip(zipped({f"FA-1/{path}": data for path, data in files.items()} | extra), "") == files


@pytest.mark.parametrize(
    "name", ["FA-1/../x.py", "/etc/x", "FA-1/C:x", "FA-1/a//b", "../case.json", "FA-1/.git/config"]
)
def test_a_path_that_leaves_the_tree_is_refused(name):
    with pytest.raises(Unreadable, match="not a plain path|.git folder"):
        read_zip(zipped({name: b"", "FA-1/case.json" if name != "../case.json" else "../a": b"{}"}), "")


def test_a_link_is_refused_zipped_or_not(tmp_path):
    with pytest.raises(Unreadable, match="case.json is a link"):
        read_zip(zipped({"FA-1/case.json": b"elsewhere"}, stat.S_IFLNK), "")
    write_files(tmp_path, {"FA-1/case.json": "{}", "elsewhere/secret": ""})
    (tmp_path / "FA-1/common").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(Unreadable, match="common is a link"):
        read_folder(str(tmp_path / "FA-1"))


@pytest.mark.parametrize(
    ("limit", "message"), [("MAX_BYTES", "unpacks past the limit"), ("MAX_FILES", "limit of 2 files")]
)
def test_a_bundle_past_the_limits_is_refused(tmp_path, monkeypatch, limit, message):
    monkeypatch.setattr(bundles, limit, 2)
    files = {"case.json": b"{}", "a": b"a", "b": b"b"}
    with pytest.raises(Unreadable, match=message):
        read_zip(zipped(files), "")
    with pytest.raises(Unreadable, match=message):
        read_folder(str(write_files(tmp_path, files)))


def test_what_use_leaves_behind_is_passed_over_unless_the_bundle_lists_it(tmp_path):
    own = {"case.json": b"{}", "common/.github/ci.yml": b"", "SHA256SUMS": b"0  common/.github/ci.yml\n"}
    litter = ("common/__pycache__/a.pyc", ".pytest_cache/v", ".venv/lib/a.py", "trees/repair/package-lock.json")
    assert read_folder(str(write_files(tmp_path, own | dict.fromkeys(litter, b"")))).files == own


def test_a_damaged_zip_never_crashes_the_reader():
    chance, whole = random.Random(1), zipped({"FA-1/case.json": b"{}" * 50, "FA-1/failure.py": b"pass\n" * 50})
    refused = 500
    for _ in range(500):
        damaged = bytearray(whole)
        for _ in range(3):
            damaged[chance.randrange(len(whole))] = chance.randrange(256)
        with contextlib.suppress(Unreadable):
            read_zip(bytes(damaged), "")
            refused -= 1
    assert refused > 250
