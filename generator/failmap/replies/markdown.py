"""A reply as text: its reasoning, its fences, and the prose between them.

Models glue fences to prose and to code, indent them freely and leave them open. A CommonMark parser takes each of those
for something else, so fences are found here, in one pass over the lines.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_SURROGATE = re.compile("[\ud800-\udfff]")
_REASONING = "think|thinking|thought|thoughts|reasoning|analysis|scratchpad"
_REASONING_BLOCK = re.compile(
    rf"^[ \t]*+(?:<({_REASONING})>.*?(?:</\1>|\Z)|\[THINK\].*?(?:\[/THINK\]|\Z))", re.I | re.S | re.M
)
# Some chat templates put the opening tag in the prompt.
_END_OF_REASONING = re.compile(rf"^[ \t]*+</(?:{_REASONING})>|</(?:{_REASONING})>[ \t]*+$", re.I | re.M)
# What a server leaves in when it is told to keep special tokens.
_FINAL_CHANNEL = "<|channel|>final<|message|>"
_END_OF_TURN = re.compile(r"(?:<\|\w++\|>|</s>|<eos>|<end_of_turn>)\s*+\Z")
# A run of closing tags is matched wherever it is. Were it sought only at a line's end, each tag would start a new try.
_WRAPPER = "(?:answer|code|solution|python)"
_WRAPPERS = re.compile(rf"^[ \t]*+(?:</?{_WRAPPER}>)++|(?:</{_WRAPPER}>)++(?P<within_line>(?=.))?", re.M)
_OPENING = re.compile(r"(?P<before>[^`~]*+)(?P<mark>`{3,}+|~{3,}+)(?P<info>[^`~]*+)")


@dataclass(frozen=True)
class Passage:
    """What one fence holds, or the prose between two."""

    text: str
    fenced: bool = False
    info: str = ""  # what follows a fence's opening mark, such as "python"
    caption: str = ""  # the last line of prose before a fence


def normalised(reply: str) -> str:
    """The reply with LF line ends, and no byte order mark or half of an emoji."""
    return _SURROGATE.sub("\ufffd", reply.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))


def final_answer(reply: str) -> str:
    """The reply without its reasoning, its end token, and tags such as `<answer>`.

    Code in a reasoning block is a draft, even if the reply ends before the block does.
    """
    reply = _END_OF_TURN.sub("", reply.rpartition(_FINAL_CHANNEL)[2])
    reply = _END_OF_REASONING.split(_REASONING_BLOCK.sub("", reply))[-1]
    return _WRAPPERS.sub(lambda tags: "" if tags["within_line"] is None else tags[0], reply)


def passages(reply: str) -> list[Passage]:
    """The reply's fences, closed or not, and its prose, in order. Blank ones are left out."""
    return [passage for passage in _passages(reply) if passage.text.strip()]


def _passages(reply: str) -> Iterator[Passage]:
    lines: list[str] = []
    fence: _Fence | None = None
    for line in reply.split("\n"):
        if fence is None:
            if opening := _OPENING.fullmatch(line):
                yield Passage(_joined(lines))
                fence = _Fence(opening, next(filter(str.strip, reversed(lines)), ""))
                lines = []
            else:
                lines.append(line)
        elif fence.closes_at(line):
            yield fence.passage([*lines, line.rstrip().rstrip(fence.mark[0])])
            fence, lines = None, []
        elif opening := fence.reopens_at(line):
            yield fence.passage(lines)
            fence, lines = _Fence(opening, ""), []
        else:
            fence.note_strings(line)
            lines.append(line)
    yield fence.passage(lines) if fence else Passage(_joined(lines))


class _Fence:
    """A fence that is still open."""

    def __init__(self, opening: re.Match[str], previous_line: str) -> None:
        before = opening["before"]
        after_prose = bool(before.strip(" \t-*.)0123456789"))  # as against a list item's marker
        self.mark = opening["mark"]
        self._info = opening["info"].strip()
        self._caption = (before if after_prose else previous_line).strip()
        self._margin = 0 if after_prose else len(before)
        self._triple_quotes = 0

    def note_strings(self, line: str) -> None:
        self._triple_quotes += _triple_quotes(line)

    def closes_at(self, line: str) -> bool:
        if not line.rstrip().endswith(self.mark):
            return False
        code = line.rstrip().rstrip(self.mark[0])
        if not code.strip():
            return len(code) < self._margin + 4
        # The mark may be glued to the last line of code, but a comment, a docstring or a diff may also speak of fences.
        in_string = (self._triple_quotes + _triple_quotes(code)) % 2
        return not (in_string or "#" in code or code.strip() in ("+", "-"))

    def reopens_at(self, line: str) -> re.Match[str] | None:
        """The opening of another fence, which shows that this one was never closed."""
        opening = _OPENING.fullmatch(line) if line.lstrip().startswith(self.mark) else None
        return opening if opening and len(opening["before"]) <= self._margin else None

    def passage(self, lines: list[str]) -> Passage:
        margin = next(filter(str.strip, lines), "")[: self._margin]
        if margin.isspace():
            lines = [line.removeprefix(margin) for line in lines]
        return Passage(_joined(lines), fenced=True, info=self._info, caption=self._caption)


def _triple_quotes(line: str) -> int:
    return line.count('"""') + line.count("'''")


def _joined(lines: list[str]) -> str:
    return "\n".join(lines).rstrip() + "\n"
