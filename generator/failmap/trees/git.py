"""Reading a git repository. Only its objects are read, so its work tree, index and refs are never changed."""

import io
import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from failmap.model.problems import FailmapError, Problem
from failmap.process import ToolFailed, run_tool_bytes

FILE, EXECUTABLE, LINK, SUBMODULE = "100644", "100755", "120000", "160000"

MIRRORS: dict[str, str] = {}
"""On a cluster's worker: the local repository that holds the objects sent from each of the client's repositories."""

# A hook that runs us has set the first three for its own repository. A partial clone must not fetch into itself.
_ENVIRONMENT = {
    **dict.fromkeys(("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")),
    **dict.fromkeys(("GIT_NO_LAZY_FETCH", "GIT_NO_REPLACE_OBJECTS", "GIT_LITERAL_PATHSPECS"), "1"),
    "GIT_TERMINAL_PROMPT": "0",
}
_LOG_FORMAT = "--format=%H%n%P%n%cs%n%at%n%B"
_MERGE_LINE = re.compile(
    r"\AMerge (commit from fork|pull request .*|branch '.*)\n\s*(\* )?(?=[^#\s].*[^:\s]$)", re.MULTILINE
)
_WHOLE_CLONE = "A partial clone lacks files. Clone the repository again, without --filter."
_RECENT_BLOBS: dict[tuple[str, str], bytes] = {}  # by the repository's path and the file's hash
_RECENT_BYTES = 64 * 2**20


class GitObject(NamedTuple):
    """A file as a commit lists it."""

    mode: str
    id: str
    size: int  # 0 if the clone lacks it
    is_absent: bool = False  # as a large file is from a partial clone


@dataclass(frozen=True)
class Commit:
    hash: str
    parents: tuple[str, ...]
    date: str  # the day of committing, in the committer's time zone
    authored: int  # seconds since the epoch; amending and rebasing leave this as it was
    message: str

    @property
    def subject(self) -> str:
        """The message's first line. Where a forge has opened it with a line on merging, it is the next."""
        return _MERGE_LINE.sub("", self.message.strip()).partition("\n")[0].strip()

    @property
    def body(self) -> str:
        """All that follows the subject."""
        return _MERGE_LINE.sub("", self.message.strip()).partition("\n")[2]


def run_git(folder: str | os.PathLike[str], *arguments: str, stdin: bytes = b"") -> bytes:
    """Run git in a folder, and give its output. Raises ToolFailed."""
    place = MIRRORS.get(os.fspath(folder), os.fspath(folder))
    return run_tool_bytes(["git", "-C", place, "--no-pager", *arguments], stdin=stdin, environment=_ENVIRONMENT)


@dataclass(frozen=True)
class Repository:
    """A repository on this machine. Whatever is read by a full hash never changes, and so is kept for a while."""

    path: str  # absolute: the top of its work tree, or a bare repository

    def git(self, *arguments: str, stdin: bytes = b"") -> bytes:
        return run_git(self.path, *arguments, stdin=stdin)

    def ask(self, *arguments: str) -> str | None:
        """A git command's output as one line of text, or None if the command fails."""
        try:
            return os.fsdecode(self.git(*arguments)).strip()
        except ToolFailed:
            return None

    def commit(self, name: str) -> Commit | None:
        """The commit that a hash or a name means, if there is one."""
        try:
            return self.log("--max-count=1", "--end-of-options", f"{name}^{{commit}}", "--")[0]
        except ToolFailed:
            return None

    def log(self, *arguments: str) -> list[Commit]:
        """The commits that `git log` lists with these arguments."""
        output = self.git("log", "-z", "--no-show-signature", "--encoding=UTF-8", _LOG_FORMAT, *arguments)
        entries = (entry.split("\n", 4) for entry in output.decode("utf-8", "replace").split("\0") if entry)
        return [Commit(name, tuple(above.split()), day, int(at or 0), text) for name, above, day, at, text in entries]

    def lacking(self, commits: Sequence[str]) -> list[str]:
        """Those of the full hashes that are no commit here."""
        kinds = self.git("cat-file", "--batch-check=%(objecttype)", stdin="\n".join(commits).encode()).splitlines()
        return [commit for commit, kind in zip(commits, kinds, strict=True) if kind != b"commit"]

    def is_ancestor(self, earlier: str, later: str) -> bool:
        return earlier != later and self.ask("merge-base", "--is-ancestor", earlier, later) is not None

    def is_shallow(self) -> bool:
        return self.ask("rev-parse", "--is-shallow-repository") == "true"

    @lru_cache(maxsize=4096)  # noqa: B019
    def changed_paths(self, old: str, new: str) -> tuple[str, ...]:
        """The files that differ between two commits. A renamed file has both of its names here."""
        names = self.git("diff-tree", "-r", "-z", "--name-only", "--no-renames", "--no-relative", old, new)
        return tuple(filter(None, os.fsdecode(names).split("\0")))

    @lru_cache(maxsize=16)  # noqa: B019
    def listing(self, commit: str) -> dict[str, GitObject]:
        """Every file of a commit, by its path. The result is shared, and must not be changed."""
        try:
            output = self.git("ls-tree", "-r", "-z", "--long", "--full-tree", commit)
        except ToolFailed as failure:
            message = f"cannot list the files of the commit {commit[:12]}: {failure.said}"
            raise FailmapError(Problem(message, _WHOLE_CLONE, self.path)) from None
        files = {}
        for entry in filter(None, os.fsdecode(output).split("\0")):
            about, _, path = entry.partition("\t")
            mode, _, name, size = about.split()
            files[path] = GitObject(mode, name, int(size) if size.isdigit() else 0, is_absent=size == "BAD")
        return files

    def blobs(self, names: Sequence[str]) -> list[bytes]:
        """The content of many files. A fix's runs all want nearly the same ones, so the latest are kept."""
        found = {name: _RECENT_BLOBS.get((self.path, name)) for name in names}
        if missing := [name for name, content in found.items() if content is None]:
            if sum(map(len, list(_RECENT_BLOBS.values()))) > _RECENT_BYTES:
                _RECENT_BLOBS.clear()
            for name, content in zip(missing, self._read_blobs(missing), strict=True):
                found[name] = _RECENT_BLOBS[self.path, name] = content
        return [found[name] or b"" for name in names]

    def _read_blobs(self, names: Sequence[str]) -> list[bytes]:
        try:
            stream = io.BytesIO(self.git("cat-file", "--batch", stdin="\n".join(names).encode()))
        except ToolFailed as failure:
            raise FailmapError(Problem(f"cannot read a file: {failure.said}", _WHOLE_CLONE, self.path)) from None
        contents = []
        for name in names:
            size = stream.readline().split()[-1]
            if not size.isdigit():
                raise FailmapError(Problem(f"the file with the hash {name} is missing", _WHOLE_CLONE, self.path))
            contents.append(stream.read(int(size) + 1)[:-1])
        return contents

    def objects_of(self, commit: str) -> set[str]:
        """The hashes of a commit, of its folders and of its files."""
        options = ("--objects", "--no-object-names", "--no-walk", "--missing=allow-any")
        return set(self.git("rev-list", *options, commit).decode().split())

    def pack(self, names: Iterable[str]) -> bytes:
        """Objects in the form in which git sends them to another repository."""
        return self.git("pack-objects", "--stdout", "--quiet", stdin="".join(f"{name}\n" for name in names).encode())


def find_repository(folder: str | os.PathLike[str]) -> tuple[Repository, str]:
    """The repository that holds a folder, and the folder's path within it, which is empty at the top.

    Raises:
        FailmapError: If the folder is in no repository.
    """
    try:
        bare, prefix = os.fsdecode(run_git(folder, "rev-parse", "--is-bare-repository", "--show-prefix")).split("\n")[
            :2
        ]
    except ToolFailed as failure:
        hint = f"Name the folder of a local clone. Git said: {failure.said}"
        raise FailmapError(Problem("this is not a git repository", hint, str(folder))) from None
    top = os.path.realpath(folder)
    for _ in range(prefix.count("/") if bare == "false" else 0):
        top = os.path.dirname(top)
    return Repository(top), prefix.removesuffix("/")
