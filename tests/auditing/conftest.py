from contextlib import closing, contextmanager

import pytest

from failmap.sandbox.cache import Cache
from failmap.sandbox.runs import Runs


@pytest.fixture(autouse=True)
def shared_servers(monkeypatch, runner):
    """Starting a warm server for each hash seed takes longer than most of these tests."""

    @contextmanager
    def open_runs(cache, *_):
        with closing(Cache(cache)) as store:
            yield Runs(runner, store)

    for module in ("auditing.audit", "forms.function.draw"):
        monkeypatch.setattr(f"failmap.{module}.open_runs", open_runs)
