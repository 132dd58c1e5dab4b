"""What a warm server runs before its first pytest job: the part of pytest's start that is the same for every tree."""

import os
import sys
import tempfile
from pathlib import Path

import pytest

_TESTS = """\
import asyncio, sqlite3, unittest  # the slowest to load of what tests commonly use
import pytest

@pytest.mark.parametrize("number", [1])
def test_plain(number, tmp_path):
    assert [number] == [2]

class Classic(unittest.TestCase):
    def test_method(self):
        self.assertEqual(1, 2)
"""


def warm_up() -> None:
    """Load all that pytest loads on demand."""
    search_path = list(sys.path)
    with tempfile.TemporaryDirectory() as folder:
        for name, text in {"pytest.ini": "", "test_failmap_warm_up.py": _TESTS}.items():
            Path(folder, name).write_text(text, "utf-8")
        os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"  # a plugin's asserts are rewritten as a run imports it
        pytest.main([folder, "--tb=no", "--basetemp", os.path.join(folder, "temp")])
        del os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"]
    sys.modules.pop("test_failmap_warm_up", None)
    sys.path[:] = search_path


if __name__ != "failmap.ecosystems.python.pytest_warm_up":
    warm_up()
