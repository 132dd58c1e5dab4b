"""A project's trees: their hashes and their differences."""

import difflib
import io
import itertools
import re
from collections.abc import Iterator

from failmap.model.archive import Files
from failmap.model.records import sha256
from failmap.model.text import shared_ends

CONTEXT_LINES = 3  # shown around a change


def file_hashes(files: Files) -> dict[str, str]:
    """Each file's SHA-256, sorted bytewise by path."""
    return {path: sha256(files[path]) for path in sorted(files, key=str.encode)}


def tree_hash(tree: Files) -> str:
    """The SHA-256 of what `sha256sum` prints for the tree's files."""
    return sha256("".join(f"{hashed}  {path}\n" for path, hashed in file_hashes(tree).items()))


def changed_paths(old: Files, new: Files) -> list[str]:
    return sorted(path for path in old.keys() | new.keys() if old.get(path) != new.get(path))


def tree_diff(old: Files, new: Files) -> str:
    """A unified diff that `git apply` and `patch -p1` take. It only names a file that is not UTF-8."""
    return "".join(line for path in changed_paths(old, new) for line in _file_diff(path, old.get(path), new.get(path)))


def within(files: Files, folder: str) -> Files:
    """The files under a folder, by their paths from it."""
    return {path.removeprefix(f"{folder}/"): data for path, data in files.items() if path.startswith(f"{folder}/")}


def under(files: Files, folder: str) -> Files:
    """The reverse of `within`."""
    return {f"{folder}/{path}": content for path, content in files.items()}


def _file_diff(path: str, old: bytes | None, new: bytes | None) -> Iterator[str]:
    yield f"diff --git a/{path} b/{path}\n"
    if old is None or new is None:
        yield f"{'new' if old is None else 'deleted'} file mode 100644\n"
    if not old and not new:
        return
    names = "/dev/null" if old is None else f"a/{path}", "/dev/null" if new is None else f"b/{path}"
    try:
        before, after = ([line.decode() for line in io.BytesIO(content or b"")] for content in (old, new))
    except UnicodeDecodeError:
        yield f"Binary files {names[0]} and {names[1]} differ\n"
        return
    yield f"--- {names[0]}\n+++ {names[1]}\n"
    for line in _hunks(before, after):
        yield line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"


def _hunks(old: list[str], new: list[str]) -> Iterator[str]:
    """The lines that the two share at each end are set aside first, or a repetitive file would swamp difflib."""
    head, tail = shared_ends(old, new)
    skipped, dropped = max(head - CONTEXT_LINES, 0), max(tail - CONTEXT_LINES, 0)
    lines = difflib.unified_diff(old[skipped : len(old) - dropped], new[skipped : len(new) - dropped], n=CONTEXT_LINES)
    for line in itertools.islice(lines, 2, None):
        is_header = line.startswith("@@")
        yield re.sub(r"(?<=[-+])\d+", lambda number: str(int(number[0]) + skipped), line) if is_header else line
