"""The Python in a passage of a reply, which may have prose around it or be cut short."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field

from failmap.harness import parsing
from failmap.replies.scope import Statement, statements_of

MAX_CODE = 2**20  # characters

_STRING_OR_COMMENT = re.compile(
    r"""\#[^\n]*+
    | \"{3} (?:[^"\\]++ | \\. | "(?!""))*+ (?:\"{3})?
    | '{3} (?:[^'\\]++ | \\. | '(?!''))*+ (?:'{3})?
    | " (?:[^"\\\n]++ | \\.)*+ "?
    | ' (?:[^'\\\n]++ | \\.)*+ '?""",
    re.S | re.X,
)
_STRING_OR_ODD_SPACE = re.compile(rf"{_STRING_OR_COMMENT.pattern} | (?P<space>[^\S\x00-\x7f])", re.S | re.X)
_OPENS_STATEMENT = re.compile(r"(?:async +)?(?:def|class|import|from) |@|\w++ = ")
_CONTINUES_STATEMENT = re.compile(r"[\s)\]}]|(?:else|elif|except|finally)\b")
_MEANT_TO_DEFINE = re.compile(r"^(?:(?:async +)?(?:def|class) +(\w++)|(\w++) *+=(?!=))", re.M)


@dataclass
class Block:
    """The valid top-level statements of a passage."""

    statements: list[Statement] = field(default_factory=list)
    broken: dict[str, str] = field(default_factory=dict)  # for each name that invalid code defines, the error

    @property
    def names(self) -> set[str]:
        """What it defines, or tries to. An import from outside the standard library defines nothing that can run."""
        usable = (statement for statement in self.statements if not statement.is_third_party)
        return {*self.broken, *(name for statement in usable for name in statement.binds)}


def parse(text: str) -> Block | None:
    """The text's statements, or None unless all of it is Python."""
    try:
        return Block(_statements(text))
    except SyntaxError:
        return None


def salvage(text: str) -> Block:
    """The statements of the text that are Python. No part is parsed more than twice."""
    text = textwrap.dedent(_STRING_OR_ODD_SPACE.sub(lambda found: " " if found["space"] else found[0], text))
    if whole := parse(text):
        return whole
    block, line = Block(), 0
    for stretch, masked in _stretches(text):
        try:
            statements = _statements(stretch)
        except SyntaxError as error:
            if meant := _MEANT_TO_DEFINE.search(masked):
                place = f" (line {line + error.lineno} of the code)" if error.lineno else ""
                block.broken[meant[1] or meant[2]] = f"{type(error).__name__}: {error.msg}{place}"
        else:
            block.statements += statements
        line += stretch.count("\n")
    for statement in block.statements:  # a valid version is used wherever there is one
        for name in statement.binds:
            block.broken.pop(name, None)
    return block


def _statements(text: str) -> list[Statement]:
    if len(text) > MAX_CODE:
        raise SyntaxError(f"the code is longer than {MAX_CODE:,} characters")
    try:
        return statements_of(text, parsing.parse(text))
    except (ValueError, RecursionError, MemoryError):
        raise SyntaxError("Python cannot read the code") from None


def _stretches(text: str) -> Iterator[tuple[str, str]]:
    """The text, cut wherever a top-level statement may start; and each piece with its strings and comments masked."""
    masked = _STRING_OR_COMMENT.sub(lambda found: (" " if found[0][0] == "#" else "$") * len(found[0]), text)
    start = position = 0
    previous = ""  # the last line that was not blank
    for line in masked.split("\n"):
        if line.strip():
            unfinished = previous.endswith(("(", "[", "{", ",", "\\")) and not _OPENS_STATEMENT.match(line)
            if not (unfinished or previous.startswith("@") or _CONTINUES_STATEMENT.match(line)):
                yield text[start:position], masked[start:position]
                start = position
            previous = line.rstrip()
        position += len(line) + 1
    yield text[start:], masked[start:]
