"""Applying a diff to a tree, with git."""

import os
import re
from dataclasses import replace
from pathlib import Path

from failmap.process import ToolFailed
from failmap.temporary import TemporaryFolder
from failmap.trees.git import EXECUTABLE, FILE, run_git
from failmap.trees.tree import Blob, Tree


def patched(tree: Tree, diff: str) -> Tree:
    """The tree after a diff as `git diff` writes one. Raises ValueError, with git's reason, if it does not apply."""
    if not diff:
        return tree
    content = diff.encode("utf-8", "surrogateescape")
    with TemporaryFolder() as folder:
        try:
            run_git(folder, "init", "--quiet", "--template=")  # or git would look for a repository above
            listed = b"".join(run_git(folder, "apply", "--numstat", "-z", *way, stdin=content) for way in ([], ["-R"]))
            paths = {os.fsdecode(path) for path in re.findall(rb"[-\d]+\t[-\d]+\t([^\0]*)", listed)}
            old = {path: Blob(blob.mode, tree[path]) for path in paths if (blob := tree.blob(path))}
            Tree(changes=dict(old)).write(folder)
            options = ["--recount", "--ignore-whitespace", "--whitespace=nowarn"]
            run_git(folder, "-c", "core.autocrlf=false", "apply", *options, stdin=content)
        except ToolFailed as failure:
            raise ValueError(" ".join(failure.said.replace("error: ", "").split())) from None
        return replace(tree, changes=tree.changes | {path: _read(Path(folder, path)) for path in sorted(paths)})


def _read(path: Path) -> Blob | None:
    if path.is_symlink():
        raise ValueError(f"it changes the link {path.name}")
    return Blob(EXECUTABLE if path.stat().st_mode & 0o100 else FILE, path.read_bytes()) if path.is_file() else None
