"""What a warm server runs before its first pytest job: the part of pytest's start that is the same for every tree."""

import os
import sys
import tempfile
from pathlib import Path
from typing import Any

import _pytest.config
import pytest

_TESTS = """\
import unittest
import pytest

@pytest.mark.parametrize("number", [1])
def test_plain(number, tmp_path):
    assert [number] == [2]

class Classic(unittest.TestCase):
    def test_method(self):
        self.assertEqual(1, 2)
"""


def register_plugins_early() -> None:
    """Have the next run start with pytest's own plugins registered, which saves a seventh of a small run."""
    get_config = _pytest.config.get_config
    config = get_config()

    def get_ready_config(args: Any = None, plugins: Any = None, *_: Any, **__: Any) -> pytest.Config:
        _pytest.config.get_config = get_config  # a test may run pytest itself
        config.invocation_params = config.InvocationParams(args=args, plugins=plugins, dir=Path.cwd())
        return config

    _pytest.config.get_config = get_ready_config


def list_only_hooks_and_fixtures() -> None:
    """Each run inspects every name that `dir` gives for pytest's own plugins, which is an eighth of a small run."""
    fixture = type(pytest.fixture(lambda: None))
    for plugin in _pytest.config.default_plugins:
        names = vars(sys.modules[f"_pytest.{plugin}"])
        wanted = [name for name, value in names.items() if name.startswith("pytest_") or type(value) is fixture]
        names["__dir__"] = wanted.copy


def run_once() -> int:
    """Load all that pytest loads on demand, and give its exit code."""
    search_path = list(sys.path)
    with tempfile.TemporaryDirectory() as folder:
        for name, text in {"pytest.ini": "", "test_failmap_warm_up.py": _TESTS}.items():
            Path(folder, name).write_text(text, "utf-8")
        os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"  # a plugin's asserts are rewritten as a run imports it
        code = pytest.main([folder, "--tb=no", "--basetemp", os.path.join(folder, "temp")])
        del os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"]
    sys.modules.pop("test_failmap_warm_up", None)
    sys.path[:] = search_path
    return code


def warm_up() -> None:
    """`get_config` is private to pytest, so jobs get the early start only if it has worked with this version."""
    register_plugins_early()
    if run_once() == pytest.ExitCode.TESTS_FAILED:
        register_plugins_early()
        list_only_hooks_and_fixtures()


if __name__ != "failmap.ecosystems.python.pytest_warm_up":
    warm_up()
