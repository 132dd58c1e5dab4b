"""New numbers and texts from those of a project's tests, and how far one has strayed from the old."""

import re
import string
from collections.abc import Iterable
from random import Random

from failmap.ecosystems.inputs import Change

_PIECE = re.compile(r"[^\W\d_]+|\d+|\s+|.", re.DOTALL)
_WORD = re.compile(r"[^\W\d_]+")
_LITERAL = re.compile(r"""'[^'\n]{1,40}'|"[^"\n]{1,40}"|\b\d+\b""")
_LONGEST = 2000  # characters of a new text


class Literals:
    """Varies a number or a text with the values that the tests have, and with the literals of the changed code."""

    def __init__(self, values: Iterable[object], code: str, random: Random) -> None:
        self._random, values, in_code = random, list(values), _LITERAL.findall(code)
        numbers = (value for value in values if isinstance(value, int | float) and not isinstance(value, bool))
        self._numbers = [*dict.fromkeys(numbers)] or [2]
        self._limits = [int(text) for text in in_code if text.isdecimal()] or [10]
        self._texts = [*dict.fromkeys(value for value in values if isinstance(value, str) and value)] or ["a"]
        self._quoted = [text[1:-1] for text in in_code if not text.isdecimal()] or self._texts

    def number(self, value: float) -> float:
        pick = self._random.choice
        other, limit, step = pick(self._numbers), pick(self._limits), pick((-1, 1))
        # A small whole number is often a size or a count, and a huge one in its place only takes time.
        is_small = isinstance(value, int) and abs(value) < 200
        power = pick((2, 10) if is_small else (2, 10, 1000, 1024)) ** pick((1, 2, 3))
        rounded = self._random.randrange(13) if is_small else round(value, -2) + 100 * step
        near = (value + step, value - step, -value, value * pick((2, 10)), value / pick((2, 10, 1000)))
        edges = (0, step, 2, other, -other, limit, limit + step, power, power - 1, power * 0.9996)
        new = pick((*near, *edges, *[rounded] * 3, value * self._random.uniform(0.9, 1.1)))
        return float(f"{new:.7g}") if isinstance(value, float) else int(new)

    def text(self, value: str) -> str:
        can_reword = any(map(str.isalnum, value)) and self._random.random() < 0.6
        return (self._reworded(value) if can_reword else self._rewritten(value))[:_LONGEST]

    def _reworded(self, value: str) -> str:
        """Put another word in the place of a word, or a number in that of a number."""
        pick, pieces = self._random.choice, _PIECE.findall(value)
        at = pick([index for index, piece in enumerate(pieces) if piece.isalnum()])
        old = pieces[at]
        if old.isdecimal():
            last = old[:-1] + pick(string.digits)
            pieces[at] = pick((last, last, f"0{old}", str(abs(self.number(int(old[:18]))))))
        else:
            others = [pick(_WORD.findall(pick(texts)) or "a") for texts in (self._texts, self._texts, self._quoted)]
            letter = pick(pick(("aZé", string.ascii_lowercase)))
            edits = (
                old.swapcase(),
                old.title(),
                old[:-1] + letter,
                letter + old,
                old + letter,
                old[: len(old) // 2 + 1],
            )
            pieces[at] = pick((*others, *others, *edits))
        return "".join(pieces)

    def _rewritten(self, value: str) -> str:
        """Cut between characters, words or lines, and there drop, repeat or add something."""
        pick = self._random.choice
        pieces = pick((list(value), _PIECE.findall(value), _PIECE.findall(value), value.splitlines(True))) or [""]
        at = pick((0, len(pieces) - 1, *(self._random.randrange(len(pieces)) for _ in range(3))))
        head, piece, tail = "".join(pieces[:at]), pieces[at], "".join(pieces[at + 1 :])
        other = pick(self._texts)
        others = _PIECE.findall(other)
        rest = "".join(others[self._random.randrange(len(others)) :])
        new = pick((pick(self._quoted), pick(others), pick(string.punctuation), pick(" \n\t-_.,01")))
        middles = ("", piece * 2, new, piece + new, new + piece)
        wholes = (head, piece + tail, head + rest, value + other, value + pick(" \n") + value, other)
        return pick((*(head + middle + tail for middle in middles * 2), *wholes))


def change_of_text(text: str, known: set[str]) -> Change:
    """How a new text differs from the nearest of those that it stands for."""
    if _without_digits(text) in map(_without_digits, known):
        return "values"
    return "words" if not text or _layout(text) in map(_layout, known) else "form"


def _without_digits(text: str) -> str:
    return re.sub("[0-9]", "0", text)


def _layout(text: str) -> str:
    words = _WORD.sub(lambda word: "a" if word[0].isascii() else "é", text)
    return re.sub("[0-9]+", "0", words)
