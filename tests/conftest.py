import os
from contextlib import closing

import pytest

from failmap.sandbox.local import LocalRunner
from failmap.site.build import build


@pytest.fixture(scope="session")
def runner():
    with closing(LocalRunner(2)) as shared:
        yield shared


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    """One cache for the tests that import, so that each environment is installed once."""
    return (
        tmp_path_factory.getbasetemp().parent / "shared-cache"
        if os.environ.get("PYTEST_XDIST_WORKER")
        else tmp_path_factory.mktemp("shared-cache")
    )


@pytest.fixture
def cases(tmp_path):
    return tmp_path / "cases"


@pytest.fixture
def rebuild(tmp_path, cases):
    """Build `cases` into tmp_path/site."""
    return lambda **options: build(**{"cases": cases, "out": tmp_path / "site", "cache": tmp_path / "cache"} | options)
