"""Which data files a test reads, judged by the strings in its source."""

import posixpath
import re
from collections.abc import Collection, Iterator

from failmap.model.decoding import text_of

_PART_OF_A_PATH = re.compile(r"""(?<=["'`/])[\w.-][\w. -]*(?=["'`/])""")
_LISTS_A_FOLDER = re.compile(r"\b(?:[ri]?glob|iterdir|listdir|scandir|walk|readdir)(?:Sync)?\(")


def data_read_by(path: str, content: bytes, data: Collection[str]) -> Iterator[str]:
    """The files that a test names and, if it lists folders, all that are in the folders that it names.

    Args:
        path: The test's file, or a helper's.
        content: Its source.
        data: The paths to choose from.
    """
    text = text_of(content)
    mentioned = set(_PART_OF_A_PATH.findall(text))
    yield from (other for other in data if posixpath.basename(other) in mentioned)
    if _LISTS_A_FOLDER.search(text):
        named = {other: _named_folder(path, other, mentioned) for other in data}
        # In `"data" / "valid"`, the test wants nothing else from "data".
        innermost = {*filter(None, named.values())} - {posixpath.dirname(folder) for folder in named.values()}
        yield from (other for other in data if named[other] in innermost)


def _named_folder(test: str, path: str, mentioned: set[str]) -> str:
    """The deepest folder on the way from a test to a file that the test spells out. Empty if there is none."""
    shared = folder = posixpath.commonpath([posixpath.dirname(test), posixpath.dirname(path)])
    for name in posixpath.relpath(path, shared or ".").split("/")[:-1]:
        if name not in mentioned:
            break
        folder = posixpath.join(folder, name)
    return folder if folder != shared else ""
