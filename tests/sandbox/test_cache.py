import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from failmap.model.problems import FailmapError
from failmap.sandbox.cache import Cache, published_ids
from support import CASE, snapshot, write_family


def test_an_edit_runs_only_what_it_touched(cases, rebuild):
    write_family(cases)
    write_family(cases, "paging/other", 111, files={"failure.py": "def solve(a, b): return 0\n"})
    assert rebuild().programs_run == 18
    assert rebuild().programs_run == 0
    write_family(cases, extra="why: Prose alone.\n")
    assert rebuild().programs_run == 0
    write_family(cases, files={"attempt.py": "def solve(a, b): return 1 + a // b\n"})
    assert rebuild().programs_run == 3
    write_family(cases, files={"case.yaml": CASE.format(id=101).replace("[1, 5]", "[2, 5]")})
    assert rebuild().programs_run == 6
    write_family(cases, extra="seconds: 1\n")
    assert rebuild().programs_run == 9


def execute(statement):
    def damage(path):
        with closing(sqlite3.connect(path)) as database, database:
            database.execute(statement)

    return damage


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b"not a database" * 99),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        execute("UPDATE entries SET value = 'text' WHERE rowid % 2"),
        execute("UPDATE entries SET value = (SELECT value FROM entries LIMIT 1)"),
        execute("DELETE FROM entries WHERE rowid = (SELECT min(rowid) + 6 FROM entries)"),
        execute("ALTER TABLE entries RENAME COLUMN value TO other"),
    ],
)
def test_a_damaged_cache_is_rebuilt(cases, rebuild, tmp_path, monkeypatch, damage):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1")
    write_family(cases)
    rebuild()
    damage(tmp_path / "cache/cache.sqlite")
    rebuild(out=tmp_path / "again")
    assert snapshot(tmp_path / "again") == snapshot(tmp_path / "site")
    assert rebuild().programs_run == 0


def test_scattered_damage_to_the_cache_costs_only_time(cases, rebuild, tmp_path, monkeypatch):
    """SQLite may notice it only after some reads, or in a later build, and what was read is then lost with the file."""
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1")
    write_family(cases)
    rebuild()
    path, rng = tmp_path / "cache/cache.sqlite", random.Random(5)
    data = bytearray(path.read_bytes())
    for _ in range(60):
        data[rng.randrange(100, len(data))] ^= 0xFF
    path.write_bytes(data)
    sites = [tmp_path / f"site{number}" for number in range(4)]
    assert 0 in [rebuild(out=site).programs_run for site in sites]
    assert all(snapshot(site) == snapshot(tmp_path / "site") for site in sites)


def test_a_full_disk_is_not_taken_for_damage(tmp_path):
    resource = pytest.importorskip("resource")
    with closing(Cache(tmp_path)) as cache:
        cache.put("content key", b"kept")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    for room in (0, 100_000):
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
        try:
            with pytest.raises(FailmapError, match="cannot use the cache"), closing(Cache(tmp_path)) as cache:
                cache.put("large", random.Random(1).randbytes(500_000))
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        with closing(Cache(tmp_path)) as cache:
            assert cache.get("content key") == b"kept"


def test_what_no_build_has_used_for_long_is_dropped_but_not_the_published_ids(cases, rebuild, tmp_path, monkeypatch):
    def entries():
        with closing(sqlite3.connect(tmp_path / "cache/cache.sqlite")) as database:
            return database.execute("SELECT count(*) FROM entries").fetchone()[0]

    write_family(cases)
    other = {"files": {"failure.py": "def solve(a, b): return 0\n"}, "extra": "access: members\n"}
    gone = write_family(cases, "paging/other", 111, **other)
    rebuild()
    before = entries()
    shutil.rmtree(gone)
    monkeypatch.setattr("failmap.sandbox.cache.PRUNE_AFTER", 0)
    assert [rebuild().programs_run for _ in range(3)] == [0, 0, 0]
    assert entries() < before
    (tmp_path / "cache/cache.sqlite").rename(tmp_path / "kept")
    assert published_ids(tmp_path / "cache", cases) == {"FA-101", "FA-102", "FA-111", "FA-112"}
    assert published_ids(tmp_path / "cache", tmp_path / "another archive") == set()
    (tmp_path / "kept").rename(tmp_path / "cache/cache.sqlite")
    write_family(cases, "paging/other", 111, **other)
    assert rebuild().programs_run == 6  # its attempt is the same program as the other family's
