"""A piece of code as numbered, highlighted lines."""

import re
from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Literal

from failmap.site.case import highlight
from failmap.site.case.words import Range

Style = Literal["", "hot", "del", "ins"]
"""How a line is shown: plainly, as one to look at, as removed, or as added."""

GAP = "<span class=gap>\n</span>"
LONGEST_LINE = 300  # of a project's file, which may be generated

_IMPORT = re.compile(r"\s*(import|from\s+\S+\s+import)\s")


class Listing:
    """The lines of one function or program. Methods take a line's index, which starts at 0 whatever its number is."""

    def __init__(self, text: str, language: str, first_line: int = 1) -> None:
        self.texts = text.removesuffix("\n").split("\n") if text else []
        self.first_line = first_line
        self._text, self._language = text, language

    @cached_property
    def _spans(self) -> list[list[highlight.Span]]:
        return highlight.spans_by_line(self._text, self._language)

    def is_code(self, index: int) -> bool:
        """Whether the line has more than space, a comment or part of a docstring."""
        return any(kind != "comment" and not text.isspace() for kind, text in self._spans[index])

    def is_logic(self, index: int) -> bool:
        """Whether the line is code other than an import."""
        return self.is_code(index) and not _IMPORT.match(self.texts[index])

    def signature(self, code: list[int]) -> list[int]:
        """Of the indexes of a function's code, that of its first line after any decorators, if there is one."""
        if code and self.texts[code[0]].lstrip().startswith("@"):
            opening = re.compile(re.escape(self.texts[code[0]].partition("@")[0]) + r"\w")
            code = [index for index in code if opening.match(self.texts[index])]
        return code[:1]

    def line(self, index: int, style: Style = "", marks: Sequence[Range] = (), margin: int = 0) -> str:
        """One line's HTML, with the characters in `marks` picked out, and without its first `margin` characters."""
        spans, text = self._spans[index], self.texts[index][margin:]
        body = _marked(spans, marks, margin) if marks or margin else highlight.to_html(spans)
        # A wrapped line hangs below its own indentation, or it would read as a statement of an outer block.
        depth = min((len(text) - len(text.lstrip(" "))) // 4, 4)
        attributes = f"data-n={index + self.first_line}" + (f" data-depth={depth}" if depth > 1 else "")
        if style in ("del", "ins"):
            return f"<{style} {attributes}>{body}\n</{style}>"
        return f"<span {'class=hot ' if style else ''}{attributes}>{body}\n</span>"

    def lines(self, indexes: Sequence[int], hot: Collection[int]) -> list[str]:
        """The HTML of the lines at these ascending indexes, with a gap where several are passed over."""
        shown = []
        for position, index in enumerate(indexes):
            skipped = index - indexes[position - 1] - 1 if position else 0
            if skipped:
                shown.append(self.line(index - 1) if skipped == 1 else GAP)
            shown.append(self.line(index, "hot" if index in hot else ""))
        return shown


def cut(line: str) -> str:
    """As much of a file's line as a page shows."""
    return line if len(line) <= LONGEST_LINE else line[:LONGEST_LINE] + "…"


def _marked(spans: list[highlight.Span], marks: Sequence[Range], margin: int) -> str:
    starts = [0, *accumulate(len(text) for _, text in spans)]

    def between(start: int, stop: int) -> str:
        start = max(start, margin)
        return highlight.to_html(
            (kind, text[max(start - at, 0) : stop - at])
            for (kind, text), at in zip(spans, starts, strict=False)
            if start < stop and at < stop and at + len(text) > start
        )

    parts, end = [], 0
    for start, stop in marks:
        parts += [between(end, start), "<mark>", between(start, stop), "</mark>"]
        end = stop
    return "".join(parts) + between(end, starts[-1])
