"""A place for an agent to work on a project task."""

import os
import stat
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Self

from failmap.archive.archive import open_archive
from failmap.archive.ids import owner_of
from failmap.forms.loading import load_family
from failmap.forms.registry import form_of
from failmap.model.problems import FailmapError, Problem
from failmap.sandbox.cache import Cache
from failmap.sandbox.jobs import FILE_BYTES, TREE, describe_end
from failmap.sandbox.local import LocalRunner
from failmap.sandbox.runners import require_confinement
from failmap.temporary import TemporaryFolder
from failmap.trees.diffs import tree_diff
from failmap.trees.paths import check_path, is_litter

SECONDS = 300


class CommandResult(NamedTuple):
    status: int
    output: str  # both streams, as they were written


class Workspace:
    """The failure's tree of a project task, and a confined shell in the task's environment.

    Use it in a `with` statement, or call `close`. Commands can reach neither the repository's history, nor the repair
    and its tests, nor the archive, the cache or the network.

    Args:
        task_id: The ID of a case in the project form.
        cases: The archive's folder.
        cache: The folder of the private cache, where the task's packages are installed.
        unconfined: Go on where the system cannot confine programs. Commands can then reach all that you can.

    Raises:
        FailmapError: If there is no such task, or its environment cannot be installed.
    """

    folder: Path
    """The tree, between commands. A command may have left links in it that lead anywhere."""

    def __init__(
        self,
        task_id: str,
        cases: str | os.PathLike[str] = "cases",
        *,
        cache: str | os.PathLike[str] = ".failmap",
        unconfined: bool = False,
    ) -> None:
        archive = open_archive(cases, cache)
        owner = owner_of(archive, task_id) if task_id.rpartition("-")[2].isdecimal() else None
        family = load_family(owner, archive.settings) if owner else None
        if not (shell := form_of(family).shell(family) if family else None):
            hint = "Use a task_id of the dataset's `projects` part, and name the archive that it came from."
            raise FailmapError(Problem(f'there is no project task "{task_id}"', hint, str(cases)))
        self._shell, self._tree, self._lock = shell, shell.tree, threading.Lock()
        with ExitStack() as stack:
            store = stack.enter_context(closing(Cache(cache))).folder
            self._runner = stack.enter_context(closing(LocalRunner(1, store=store)))
            require_confinement(self._runner, unconfined)
            self._home = stack.enter_context(TemporaryFolder())
            self.folder = Path(self._home, TREE)
            self._runner.run_one(shell.setup, self._home)
            self._at_start = dict(self._files())
            self._resources = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """End its processes, and remove its folder."""
        self._resources.close()

    def run(self, command: str, stdin: str = "", *, seconds: float = SECONDS) -> CommandResult:
        """Run a shell line in the project's folder, for at most so many seconds of CPU time or of waiting.

        Files last from one command to the next. Variables and processes do not.
        """
        line = 'exec bash "$HOME/.command" < "$HOME/.input" 2>&1'  # an argument could not be as long as a file
        job = self._shell.job(line)
        texts = {".command": command, ".input": stdin}
        files = job.files | {name: text.encode(errors="replace") for name, text in texts.items()}
        job = replace(job, files=files, cpu_seconds=seconds, idle_seconds=seconds)
        with self._lock:
            outcome = self._runner.run_one(job, self._home)
        ending = f"\nThe command {describe_end(outcome, job)}.\n" if outcome.limit else ""
        return CommandResult(outcome.exit_code or int(bool(ending)), outcome.output + outcome.errors + ending)

    def diff(self) -> str:
        """Return what has been changed so far, as an answer for `grade`. Links and binary files are left out."""
        with self._lock:
            now = dict(self._files())
            changes: dict[str, bytes | None] = {path: None for path in self._at_start if path not in now}
            changes |= {
                path: (self.folder / path).read_bytes() for path in now if now[path] != self._at_start.get(path)
            }
        # A file that the environment put there, or a new one that is no source, is what a build or a tool left.
        suffixes = {Path(path).suffix for path in self._tree}
        own = {
            path: content
            for path, content in changes.items()
            if (path in self._tree or (path not in self._at_start and Path(path).suffix in suffixes - {""}))
            and _is_text(content or b"")
        }
        return tree_diff(self._tree, self._tree.with_files(own))

    def _files(self) -> Iterator[tuple[str, tuple[int, int]]]:
        """List the ordinary files, each with what tells whether it has changed. No link is followed."""
        for folder, children, names in os.walk(self.folder) if not self.folder.is_symlink() else ():
            children[:] = [name for name in children if not is_litter(name)]
            for file in (Path(folder, name) for name in names if not is_litter(name)):
                path = file.relative_to(self.folder).as_posix()
                try:
                    check_path(path)
                    status = file.lstat()
                except (ValueError, OSError):
                    continue
                if stat.S_ISREG(status.st_mode) and status.st_size <= FILE_BYTES and os.access(file, os.R_OK):
                    yield path, (status.st_ctime_ns, status.st_size)


def _is_text(content: bytes) -> bool:
    return b"\0" not in content and content.decode(errors="ignore").encode() == content
