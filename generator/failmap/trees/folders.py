"""The trees of files in a project-form family: what they may hold, and reading them.

The same rules apply to a tree in an archive and to a tree in a published bundle.
"""

import os
import unicodedata
from collections.abc import Iterator, Mapping

from failmap.model.archive import Files
from failmap.model.problems import FailmapError, Problem
from failmap.model.reading import read_bytes
from failmap.trees.paths import check_path, is_litter

MAX_TREE_FILES = 20_000
MAX_TREE_BYTES = 128 * 2**20
MAX_TREE_FILE_BYTES = 32 * 2**20

_TOO_MANY = f"the tree is past the limit of {MAX_TREE_FILES:,} files"
_TOO_LARGE = f"the tree is past the size limit of {MAX_TREE_BYTES // 2**20} MiB"
_TRIM = "Keep only the files that the tests need."


def check_tree(sizes: Mapping[str, int]) -> None:
    """Make sure that a whole tree is within the limits, and can be written to a folder on every system.

    Args:
        sizes: The size in bytes of each file, by its path.

    Raises:
        ValueError: With a sentence that says what is wrong with the tree.
    """
    if len(sizes) > MAX_TREE_FILES:
        raise ValueError(_TOO_MANY)
    if sum(sizes.values()) > MAX_TREE_BYTES:
        raise ValueError(_TOO_LARGE)
    folded: dict[str, str] = {}
    for path, size in sizes.items():
        check_path(path)
        if size > MAX_TREE_FILE_BYTES:
            raise ValueError(f'"{path}" is past the size limit of {MAX_TREE_FILE_BYTES // 2**20} MiB')
        if (other := folded.setdefault(unicodedata.normalize("NFC", path).lower(), path)) != path:
            raise ValueError(f'"{path}" and "{other}" are one file on macOS and Windows')
    for folder in folded:
        while folder := folder.rpartition("/")[0]:
            if folder in folded:
                raise ValueError(f'"{folded[folder]}" is both a file and a folder')


def read_tree(root: str) -> Files:
    """The files under a folder, byte for byte and without litter.

    Raises:
        FailmapError: If the folder holds a link or a special file, or is past the limits.
    """
    files: Files = {}
    problems = []
    size = 0
    if os.path.islink(root):
        raise FailmapError(_not_a_file(root))
    try:
        for path, entry in _walk(root):
            if not entry.is_file(follow_symlinks=False):
                problems.append(_not_a_file(entry.path))
                continue
            files[path] = read_bytes(entry.path, MAX_TREE_FILE_BYTES)
            size += len(files[path])
            if len(files) > MAX_TREE_FILES or size > MAX_TREE_BYTES:
                raise FailmapError(Problem(_TOO_LARGE if size > MAX_TREE_BYTES else _TOO_MANY, _TRIM, root))
    except OSError as error:
        message = f"cannot list the folder: {error.strerror}"
        problems.append(Problem(message, "Check its permissions.", error.filename or root))
    if problems:
        raise FailmapError(*problems)
    return dict(sorted(files.items()))


def _walk(root: str) -> Iterator[tuple[str, os.DirEntry[str]]]:
    """Everything under the root but its folders, with its POSIX path. Links are not followed."""
    waiting = [("", root)]
    while waiting:
        prefix, folder = waiting.pop()
        with os.scandir(folder) as listing:
            entries = [entry for entry in listing if not is_litter(entry.name)]
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                waiting.append((f"{prefix}{entry.name}/", entry.path))
            else:
                yield prefix + entry.name, entry


def _not_a_file(path: str) -> Problem:
    kind = "a link" if os.path.islink(path) else "a special file"
    return Problem(f"this is {kind}, which a tree may not hold", "Put a copy in its place, or remove it.", path)
