"""Which words differ between two values, or between the two sides of a change to code."""

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from itertools import accumulate

from failmap.model.text import shared_ends

Range = tuple[int, int]
"""The start and the end of a slice."""

_WORD = re.compile(r"\w+|\s+|[<>=!]=|//|\*\*|.")
_VALUE_WORD = re.compile(r"'\w{1,12}'|\w+|\s+|.")
_MOST_WORDS = 600  # comparing words takes quadratic time


def changed_parts(old: str, new: str) -> list[Range]:
    """Where a value's text departs from another's. Nothing, if the two have little in common."""
    a, b = _VALUE_WORD.findall(old), _VALUE_WORD.findall(new)
    if len(a) == len(b):
        changed = [(index, index + 1) for index in range(len(b)) if a[index] != b[index]]
    else:
        head, tail = shared_ends(a, b)
        changed = [(head, len(b) - tail)]
    ranges = _characters(b, changed)
    return ranges if sum(stop - start for start, stop in ranges) <= len(new) * 0.6 else []


def changed_words(old: list[str], new: list[str]) -> tuple[list[list[Range]], list[list[Range]]]:
    """The characters to mark in each of the old lines, and in each of the new."""
    a, b = _WORD.findall("\n".join(old)), _WORD.findall("\n".join(new))
    before: list[Range] = []
    after: list[Range] = []
    if a and b and max(len(a), len(b)) <= _MOST_WORDS:
        found = _differences(a, b)
        before = _characters(a, [(i, j) for i, j, _, _ in found])
        after = _characters(b, [(k, m) for _, _, k, m in found])
    return _by_line(old, before), _by_line(new, after)


def _differences(a: Sequence[str], b: Sequence[str]) -> list[tuple[int, int, int, int]]:
    head, tail = shared_ends(a, b)
    a, b = a[head : len(a) - tail], b[head : len(b) - tail]
    if not a or not b or len(a) == len(b) == 1:
        return [(head, head + len(a), head, head + len(b))] if a or b else []
    steps = SequenceMatcher(None, a, b, autojunk=False).get_opcodes()
    return [(head + i, head + j, head + k, head + m) for step, i, j, k, m in steps if step != "equal"]


def _characters(words: list[str], changed: Iterable[Range]) -> list[Range]:
    """Turn ranges of words into ranges of characters, joining those that only a space divides."""
    offsets = [0, *accumulate(map(len, words))]
    ranges: list[Range] = []
    end = 0
    for start, stop in changed:
        if start < stop:
            if ranges and not "".join(words[end:start]).strip():
                ranges[-1] = (ranges[-1][0], offsets[stop])
            else:
                ranges.append((offsets[start], offsets[stop]))
            end = stop
    return ranges


def _by_line(texts: list[str], ranges: list[Range]) -> list[list[Range]]:
    result, offset = [], 0
    for text in texts:
        marks = []
        for start, stop in ranges:
            part = text[max(start - offset, 0) : max(stop - offset, 0)]
            left = max(start - offset, 0)
            if part.isspace() and len(part) == stop - start:  # space is marked only where it is itself the change
                marks.append((left, left + len(part)))
            elif part.strip() not in ("", text.strip()):  # a line that is all new has its colour already
                marks.append((left + len(part) - len(part.lstrip()), left + len(part.rstrip())))
        result.append(marks)
        offset += len(text) + 1
    return result
