import random

import pytest
from turns import after, now, sleep, together

from formats import Formats


class Plugins:
    """Registers a (suffix, reader) every two seconds. A "+name" wraps the suffix's last reader."""

    def __init__(self, *plugins, failures=0, error=ImportError):
        self.plugins, self.failures, self.started = plugins, failures, []
        self.error = error

    def __call__(self, formats):
        self.started.append(now())
        for suffix, reader in self.plugins:
            if reader.startswith("+"):
                reader = f"{formats.reader_for('sample' + suffix)}{reader}"
            sleep(2)
            formats.register(suffix, reader)
        if len(self.started) <= self.failures:
            raise self.error


def look_up(plugins, *lookups, seed=None):
    """Make each lookup (time, filename) on a thread of its own."""
    formats = Formats(plugins)
    return together(*(after(time, formats.reader_for, name) for time, name in lookups), seed=seed)


def test_lookup_during_discovery_waits_for_it():
    plugins = Plugins((".json", "json"), (".csv", "csv"))
    assert look_up(plugins, (0, "a.json"), (3, "b.csv")) == ["json", "csv"]


def test_plugin_can_wrap_an_earlier_one():
    plugins = Plugins((".csv", "csv"), (".csv", "+sniffing"))
    assert look_up(plugins, (0, "a.csv")) == ["csv+sniffing"]


def test_other_threads_never_get_the_unwrapped_reader():
    plugins = Plugins((".csv", "csv"), (".csv", "+sniffing"))
    assert look_up(plugins, (0, "a.csv"), (3, "b.csv")) == ["csv+sniffing", "csv+sniffing"]


def test_waiting_lookup_repeats_a_failed_discovery():
    plugins = Plugins((".csv", "csv"), failures=1)
    results = look_up(plugins, (0, "a.csv"), (1, "b.csv"))
    assert (results, plugins.started) == (["ImportError", "csv"], [0, 2])


def test_later_lookup_repeats_a_failed_discovery():
    plugins = Plugins((".csv", "csv"), failures=1)
    results = look_up(plugins, (0, "a.csv"), (9, "b.csv"))
    assert (results, plugins.started) == (["ImportError", "csv"], [0, 9])


def test_same_thread_repeats_a_discovery_that_exited():
    plugins = Plugins((".csv", "csv"), failures=1, error=SystemExit)
    formats = Formats(plugins)
    with pytest.raises(SystemExit):
        formats.reader_for("a.csv")
    assert (formats.reader_for("a.csv"), len(plugins.started)) == ("csv", 2)


def test_nothing_is_loaded_before_the_first_lookup():
    plugins = Plugins((".csv", "csv"))
    Formats(plugins)
    assert plugins.started == []


def test_discovery_runs_once():
    plugins = Plugins((".csv", "csv"))
    look_up(plugins, (0, "a.csv"), (1, "b.txt"), (9, "c.xml"))
    assert plugins.started == [0]


def test_longest_suffix_wins():
    plugins = Plugins((".gz", "gzip"), (".tar.gz", "tar"))
    assert look_up(plugins, (0, "v1.2.tar.gz"), (9, "log.gz")) == ["tar", "gzip"]


def test_case_is_ignored():
    assert look_up(Plugins((".Csv", "csv")), (0, "A.CSV")) == ["csv"]


def test_unknown_file():
    assert look_up(Plugins((".csv", "csv")), (0, "a.txt"), (9, "csv")) == [None, None]


def test_registries_do_not_wait_for_each_other():
    first, second = Plugins((".csv", "one")), Plugins((".csv", "two"))
    one, two = Formats(first), Formats(second)
    jobs = after(0, one.reader_for, "a.csv"), after(1, two.reader_for, "a.csv")
    assert (together(*jobs), second.started) == (["one", "two"], [1])


def test_discovery_can_consult_another_registry():
    built_in = Formats(Plugins((".csv", "csv")))

    def discover(formats):
        formats.register(".tsv", built_in.reader_for("sample.csv"))

    assert look_up(discover, (0, "a.tsv")) == ["csv"]


def test_seeded_lookups_match_eager_loading():
    for seed in range(12):
        rng = random.Random(seed)
        plugins = [(rng.choice([".a", ".b"]), rng.choice(["x", "y", "+z"])) for _ in range(3)]
        lookups = [(rng.randrange(5), rng.choice(["f.a", "f.b"])) for _ in range(3)]
        table = {}
        for suffix, reader in plugins:
            table[suffix] = f"{table.get(suffix)}+z" if reader == "+z" else reader
        case, expected = (plugins, lookups), [table.get(name[1:]) for _, name in lookups]
        assert (case, look_up(Plugins(*plugins), *lookups, seed=seed)) == (case, expected)
