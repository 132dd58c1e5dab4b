"""Reading a git repository's history. Only its objects are read, so the work tree and the index are never touched."""

import datetime
import io
import os
import posixpath
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from failmap.model.archive import Files
from failmap.model.problems import FailmapError, Problem
from failmap.sandbox.process import ToolFailed, run_tool_bytes

_FORMAT = "--format=%H%n%P%n%cs%n%B"
_LINK = "120000"


@dataclass(frozen=True)
class Commit:
    sha: str
    parent: str | None  # the first
    date: str  # ISO, of committing
    message: str

    @property
    def subject(self) -> str:
        """Its first line. GitHub opens every fix of a security advisory alike, so there it is the next line."""
        text = re.sub(r"\AMerge commit from fork\s+(\* )?(?=\S.*[^:\s]$)", "", self.message.strip(), flags=re.MULTILINE)
        return text.partition("\n")[0].strip()


class Repository:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        self.listing = lru_cache(maxsize=64)(self._listing)
        try:
            self._git("rev-parse", "--git-dir")
        except ToolFailed as error:
            hint = f"Name the folder of a local clone. Git said: {error.problems[0].hint}"
            raise FailmapError(Problem("this is not a git repository", hint, str(path))) from None

    def commit(self, name: str) -> Commit:
        """Raises FailmapError if the name is no commit's."""
        try:
            return self._log("--max-count=1", "--end-of-options", f"{name}^{{commit}}", "--")[0]
        except ToolFailed:
            hint = "Give a hash or a name that `git show` knows. A shallow clone needs `git fetch --unshallow`."
            raise FailmapError(Problem(f'there is no commit "{name}"', hint, str(self.path))) from None

    def since(self, date: datetime.date) -> list[Commit]:
        """The commits of that day or later that lead to HEAD, oldest first, without merges."""
        commits = self._log("--no-merges", "--reverse", self.commit("HEAD").sha, "--")
        return [commit for commit in commits if commit.date >= date.isoformat()]

    def before(self, commit: Commit, paths: Iterable[str], most: int) -> list[Commit]:
        """The latest ancestors that changed any of the files, newest first."""
        specs = [f":(top,literal){path}" for path in paths]
        return self._log("--no-merges", f"--max-count={most}", commit.parent, "--", *specs) if commit.parent else []

    def is_ancestor(self, earlier: Commit, later: Commit) -> bool:
        return earlier.sha != later.sha and not self._git("rev-list", "--max-count=1", f"{later.sha}..{earlier.sha}")

    def changed(self, commit: Commit) -> list[str]:
        """The files that it adds, changes or removes. A renamed file has both of its names here."""
        names = self._git("diff-tree", "-r", "-z", "--name-only", "--no-renames", commit.parent or "", commit.sha)
        return sorted(filter(None, os.fsdecode(names).split("\0")))

    def read(self, sha: str, paths: Iterable[str]) -> Files:
        """Those of the files that the commit has, byte for byte."""
        listing = self.listing(sha)
        found = [path for path in paths if path in listing]
        return dict(zip(found, self._blobs([listing[path] for path in found]), strict=True))

    def remote(self) -> str | None:
        try:
            return self._git("config", "--get", "remote.origin.url").decode("utf-8", "replace").strip()
        except ToolFailed:
            return None

    def _listing(self, sha: str) -> dict[str, str]:
        """Each file's object. A link counts as the file that it leads to, if that is in the repository."""
        files: dict[str, str] = {}
        links: dict[str, str] = {}
        for entry in filter(None, os.fsdecode(self._git("ls-tree", "-r", "-z", "--full-tree", sha)).split("\0")):
            about, _, path = entry.partition("\t")
            mode, kind, blob = about.split()
            if kind == "blob":
                (links if mode == _LINK else files)[path] = blob
        for path, target in zip(links, self._blobs(list(links.values())), strict=True):
            if real := files.get(posixpath.normpath(posixpath.join(posixpath.dirname(path), os.fsdecode(target)))):
                files[path] = real
        return files

    def _blobs(self, names: list[str]) -> list[bytes]:
        stream = io.BytesIO(self._git("cat-file", "--batch", stdin="\n".join(names).encode()) if names else b"")
        contents = []
        for name in names:
            size = stream.readline().split()[-1]
            if not size.isdigit():
                raise FailmapError(Problem(f"the object {name} is missing", "Use a whole clone.", str(self.path)))
            contents.append(stream.read(int(size) + 1)[:-1])
        return contents

    def _log(self, *arguments: str) -> list[Commit]:
        text = self._git("log", "-z", "--no-show-signature", "--encoding=UTF-8", _FORMAT, *arguments)
        entries = (entry.split("\n", 3) for entry in text.decode("utf-8", "replace").split("\0") if entry)
        return [Commit(sha, parents.partition(" ")[0] or None, date, body) for sha, parents, date, body in entries]

    def _git(self, *arguments: str, stdin: bytes = b"") -> bytes:
        return run_tool_bytes(["git", "-C", str(self.path), "--no-pager", *arguments], stdin=stdin)
