"""Runs the site's search scripts under Node, which is much cheaper than a browser."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from failmap.site.search.index import search_unit
from failmap.site.theme.loader import Theme
from page_support import files_of
from support import write_files


def write_search(folder, catalog):
    files = files_of([Theme(None).static_unit(), search_unit(catalog)])
    write_files(folder, files | {"package.json": '{"type": "module"}'})
    return folder


def ask(folder, queries):
    """The answer to each query, by query: `total`, the first ten `ids` and their `missing`, `corrections`, `bytes`."""
    if not shutil.which("node"):
        pytest.skip("node is not on PATH")
    command = ["node", Path(__file__).parent / "site/search/ask.mjs", folder]
    done = subprocess.run(command, input=json.dumps(list(queries)), capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return dict(zip(queries, json.loads(done.stdout), strict=True))
