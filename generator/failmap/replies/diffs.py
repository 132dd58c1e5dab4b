"""Reading edits as models write them: unified diffs, git's patches, Begin Patch, and SEARCH/REPLACE blocks."""

import codecs
import re
from dataclasses import dataclass, field

from failmap.replies.errors import BrokenCode

MAIL_HEADER = re.compile(r"From [0-9a-f]{40,64} ")
"""The first line of each commit that `git format-patch` writes."""

_NO_FILE = "/dev/null"
_HUNK_HEADER = re.compile(r"@@(?: *+-(?P<line>\d{1,9})[-+,\d ]*+|[ .]*+)(?:@@)?(?P<anchor>.*+)")
_GIT_FILE = re.compile(r'diff --git ("?a/.+) ("?b/.+)')
_GIT_MOVE = re.compile(r"(rename|copy) to .++")
_OTHER_HEADER = re.compile(r"diff |index \w++\.\.|Index: |={20}|(?:new|old) mode |Subject: |\*\*\* (?:Begin|End)")
_PATCH_TOOL_HEADER = re.compile(r"\*\*\* (Update File|Add File|Delete File|Move to): (.++)")
_SEARCH, _REPLACE = re.compile(r"(<{5,9}|-{5,9}) ?SEARCH\s*+"), re.compile(r"(?:>{5,9}|\+{5,9}) ?REPLACE\s*+")


@dataclass
class PatchHunk:
    line: int | None = None  # where it claims to start, from 1
    rows: list[tuple[str, str]] = field(default_factory=list)  # " ", "-" or "+", and the line's text
    anchors: list[str] = field(default_factory=list)  # lines that it comes after, such as a class's and a method's
    at_end: bool = False  # of the file

    @property
    def changes(self) -> list[int]:
        """The indexes of the rows that add or remove a line."""
        return [index for index, (sign, _) in enumerate(self.rows) if sign != " "]


@dataclass
class FileDiff:
    """The hunks for one file. A diff with no header has no names."""

    old_name: str = ""
    new_name: str = ""
    hunks: list[PatchHunk] = field(default_factory=list)
    label: str = ""  # the last line of prose above a SEARCH/REPLACE block, which may name its file
    move: str = ""  # "rename" or "copy", if the new file is made from the old
    from_git: bool = False  # its names are whole paths
    builds_on_earlier: bool = False  # it applies to the file as the reply's earlier edits left it

    @property
    def creates(self) -> bool:
        return self.old_name == _NO_FILE

    @property
    def deletes(self) -> bool:
        return self.new_name == _NO_FILE

    @property
    def names(self) -> list[str]:
        return [name for name in (self.new_name, self.old_name) if name and name != _NO_FILE]


def parse_diffs(text: str, *, fenced: bool, known_to_be_diff: bool = False) -> list[FileDiff]:
    """The edits in a passage of a reply.

    Args:
        text: The passage.
        fenced: Whether it is a fence. There a line with no sign is context, whereas in prose it ends the hunk.
        known_to_be_diff: Whether it starts with a hunk even if no header says so.

    Raises:
        BrokenCode: If a SEARCH/REPLACE block is incomplete.
    """
    lines = text.split("\n")
    if any(map(_SEARCH.fullmatch, lines)):
        return _search_replace_blocks(lines)
    reader = _DiffReader(fenced, known_to_be_diff)
    for previous, line, following in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        if not (previous.startswith("--- ") and line.startswith("+++ ")) and not reader.read_header(line, following):
            reader.read_row(line)
    for diff in reader.diffs:
        diff.hunks = [hunk for hunk in diff.hunks if hunk.changes]
    return [diff for diff in reader.diffs if diff.hunks or diff.move or diff.creates or diff.deletes]


class _DiffReader:
    """Reads diffs line by line."""

    def __init__(self, fenced: bool, known_to_be_diff: bool) -> None:
        self.diffs = [FileDiff()]
        self._fenced = fenced
        self._commits = 0
        self._in_git_header = False
        self._hunk: PatchHunk | None = None
        if known_to_be_diff:
            self._start_hunk(PatchHunk())

    def read_header(self, line: str, following: str) -> bool:
        """Act on the line if it is not a row of a hunk, and return whether it was such a line."""
        if line.startswith("--- ") and following.startswith("+++ "):
            if not self._in_git_header:
                self._start_file(FileDiff())
            self.diffs[-1].old_name, self.diffs[-1].new_name = _name(line[4:]), _name(following[4:])
            self._start_hunk(PatchHunk())
        elif header := _HUNK_HEADER.match(line):
            # Begin Patch stacks anchors, as a class's line and then a method's.
            anchors = self._hunk.anchors if self._hunk and not self._hunk.rows else []
            if anchor := header["anchor"].strip("@ \t"):
                anchors.append(anchor)
            self._start_hunk(PatchHunk(int(header["line"]) if header["line"] else None, anchors=anchors))
        elif header := _PATCH_TOOL_HEADER.match(line):
            self._read_patch_tool_header(header[1], header[2].strip())
        elif line.startswith("*** End of File") and self._hunk:
            self._hunk.at_end, self._hunk = True, None
        elif self._read_git_header(line) or _OTHER_HEADER.match(line) or _is_signature(line, following):
            self._hunk = None
        else:
            return False
        return True

    def read_row(self, line: str) -> None:
        if not self._hunk or line.startswith("\\ "):
            return
        if line.strip() == "..." and line.startswith((".", " .")):  # stands for lines that were left out
            self._start_hunk(PatchHunk())
        elif line.startswith((" ", "+", "-")):
            self._hunk.rows.append((line[0], line[1:]))
        elif self._fenced or not line:
            self._hunk.rows.append((" ", line))
        else:
            self._hunk = None

    def _read_git_header(self, line: str) -> bool:
        """An empty file that is added or deleted, and a file that is only renamed, have just these lines."""
        diff = self.diffs[-1]
        if MAIL_HEADER.match(line):
            self._commits += 1
        elif line.startswith("diff --git "):
            names = _GIT_FILE.fullmatch(line)
            self._start_file(FileDiff(_name(names[1]), _name(names[2]), from_git=True) if names else FileDiff())
            self._in_git_header = True
        elif not self._in_git_header:
            return False
        elif line.startswith("new file mode "):
            diff.old_name = _NO_FILE
        elif line.startswith("deleted file mode "):
            diff.new_name = _NO_FILE
        elif move := _GIT_MOVE.fullmatch(line):
            diff.move = move[1]
        else:
            return False
        return True

    def _read_patch_tool_header(self, action: str, name: str) -> None:
        if action == "Move to":
            self.diffs[-1].new_name, self.diffs[-1].move = name, "rename"
            return
        old_name = _NO_FILE if action == "Add File" else name
        new_name = _NO_FILE if action == "Delete File" else name
        self._start_file(FileDiff(old_name, new_name))
        self._start_hunk(PatchHunk())

    def _start_file(self, diff: FileDiff) -> None:
        diff.builds_on_earlier = self._commits > 1
        self.diffs.append(diff)

    def _start_hunk(self, hunk: PatchHunk) -> None:
        self.diffs[-1].hunks.append(hunk)
        self._hunk, self._in_git_header = hunk, False


def _is_signature(line: str, following: str) -> bool:
    """Whether the line is the "-- " that ends a mailed patch. After a removed line, more of the diff would follow."""
    return line.rstrip() == "--" and bool(following) and not following.startswith((*" +-@\\", "diff "))


def _search_replace_blocks(lines: list[str]) -> list[FileDiff]:
    """Each block as a diff of one hunk. Later blocks apply to what the earlier ones leave."""
    diffs: list[FileDiff] = []
    label, sign, divider = "", "", ""
    for line in lines:
        if sign == "-" and line.rstrip() == divider:
            sign = "+"
        elif sign == "+" and _REPLACE.fullmatch(line):
            sign = ""
        elif sign:
            diffs[-1].hunks[0].rows.append((sign, line))
        elif opening := _SEARCH.fullmatch(line):
            sign, divider = "-", "=" * len(opening[1])
            diffs.append(FileDiff(hunks=[PatchHunk()], builds_on_earlier=True, label=label))
        elif line.strip():
            label = line.strip()
    if sign:
        raise BrokenCode("a SEARCH/REPLACE block lacks its divider or its end")
    for diff in diffs:  # with nothing to search for, a block adds to the end of its file
        diff.hunks[0].at_end = all(sign == "+" for sign, _ in diff.hunks[0].rows)
    return [diff for diff in diffs if diff.hunks[0].rows]


def _name(text: str) -> str:
    """The path in a header, without git's quoting, a time, or a remark such as "(fixed)"."""
    name = text.partition("\t")[0].partition(" (")[0].strip()
    if re.fullmatch(r'"(?:[^\\]|\\[0-3][0-7]{2}|\\["\\])*+', name):
        name = codecs.escape_decode(name.encode())[0].decode(errors="replace")
    return name.strip('"')
