"""Ways to vary one number, text or list. This runs inside a job.

As in EvalPlus, a value keeps its type and borrows pieces from other inputs. As in Hypothesis, edges are far likelier
than they would be by chance.
"""

import math
import re
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeVar

Item = TypeVar("Item")
Variation = Callable[[Any, list[Any]], Any]

EDGES = (0, 0, 1, -1, 2, -2, 9, 10, 11, 99, 100, 101, 127, 128, 255, 256, 257, 999, 1000, 1001, 1024)
# Nothing lies between 100,000 and 2**31: so many bytes would fit in memory, and take long to fill.
MAGNITUDES = (2**15, 2**16, 10**5, 2**31, 2**32, 10**10, 10**12, 2**53, 2**53, 10**17, 10**18, 2**63, 2**64, 10**30)
FLOATS = (0.0, 1.0, -1.0, 0.5, -0.5, 1.5, 2.5, 0.1, 0.25, 1e-3, 1e-7, 1e-12, 1e9, 1e16)
ODD_CHARACTERS = (
    "  \t\n\n\r",
    "\x0b\x0c\x1c\x85\xa0\u2003\u2028\u3000\x00\x7f\u200b\ufeff",  # other spaces, line ends and unseen characters
    ".*+?[](){}|^$\\",  # special in a pattern
    "-_.,:;/'\"=&%#@~!<>",
    "0019",
    "AZazEeXx",
    "\xe9\xc9\xf1\xff\u0436\u0416\u03b1\u05d0\u4e2d\uff21",  # letters of other scripts
    "\xdf\u1e9e\u0130\u0131\u017f\u03c2\u03a3\u01c5\ufb01\u212a\u0390\xb5",  # whose case is irregular
    "\u0663\uff15\xb2\xbd\u0969",  # digits to some functions, and not to others
    "\x80\xff\u0100\u07ff\u0800\uffff\U00010000\U0010ffff",  # where an encoding grows by a byte
    "\u0301\u0308\u200d\ufe0f\U0001f600\U00010400\U0001d11e",  # combining, and beyond 16 bits
)
ODD_WORDS = ("", "", " ", "0", "1", "-1", "00", "10", "None", "null", "true", "nan", "a b", "\r\n", "..", "A", "a")
VERY_LONG = 260
DAYS = ("02-29", "02-29", "02-29", "02-28", "03-01", "12-31", "01-01", "01-31", "02-01", "04-30", "05-01")
YEARS = (1900, 1970, 1999, 2000, 2024, 2038, 2099, 2100, 2400)

_DATE = re.compile("([0-9]{4})-([0-9]{2}-[0-9]{2})")
_TOKENS = re.compile(r"[0-9]+|[^\W\d_]+|.", re.DOTALL)
_DIGITS = re.compile("[0-9]+")
_COUNTABLE = (int, float, str, list)


class Variations:
    """Each variation takes a value, and its peers: the others that were seen in its place."""

    def __init__(self, rng: Random, constants: list[Any]) -> None:
        self.chance = rng.random  # the one method whose results Python promises not to change
        self.numbers = [value for value in constants if not isinstance(value, str)] or [0]
        self.texts = [value for value in constants if isinstance(value, str)] or [""]
        self.nearby: list[Any] = []  # all parts of the input that is being varied

    def below(self, limit: int) -> int:
        return int(self.chance() * limit)

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self.chance() * len(items))]

    def for_value(self, value: Any) -> list[Variation]:
        """Those that suit the value. One that is listed twice is used twice as often."""
        number = [self.peer, self.edge, self.edge, self.step, self.step, self.negative, self.constant, self.related]
        sequence = [self.peer, self.shorter, self.repeated, self.reordered, self.spliced]
        if type(value) is int:
            return [*number, self.related, self.constant, self.larger, self.huge]
        if type(value) is float:
            return [*number, self.float_edge, self.float_edge, self.multiple]
        if type(value) is str:
            text = [self.odd_character, self.odd_character, self.other_case, self.other_token, self.odd_word]
            numbers = [self.other_number] * 5 * bool(_DIGITS.search(value))
            dates = [self.other_date] * 3 * bool(_DATE.search(value))
            return [*sequence, *text, self.borrowed, self.padded, self.long_text, *numbers, *dates]
        if type(value) is list:
            return [*sequence, self.shorter, self.repeated, self.grown, self.very_long]
        if type(value) is dict:
            return [self.peer, self.fewer_keys, self.more_keys, self.reordered_keys]
        return [self.peer]

    def peer(self, value: Any, peers: list[Any]) -> Any:
        return self.pick(peers)

    def edge(self, value: Any, peers: list[Any]) -> Any:
        return type(value)(self.pick(EDGES[: self.pick((3, 6, len(EDGES)))]))

    def step(self, value: Any, peers: list[Any]) -> Any:
        return value + self.pick((-1, 1, -1, 1, -2, 2, self.below(21) - 10))

    def negative(self, value: Any, peers: list[Any]) -> Any:
        return -value

    def constant(self, value: Any, peers: list[Any]) -> Any:
        constant = self.pick(self.numbers)
        near = self.pick(
            (constant, constant, constant, constant, -constant, constant * self.below(30), value + constant)
        )
        return type(value)(near + self.pick((0, 0, -1, 1)))

    def related(self, value: Any, peers: list[Any]) -> Any:
        """Another number or a length from the same input, or a sum, a difference or a multiple of such."""
        numbers = [len(part) if type(part) in (str, list) else part for part in self.nearby if type(part) in _COUNTABLE]
        numbers += [int(digits[:40]) for text in self._nearby_texts() for digits in _DIGITS.findall(text)]
        a, b = self.pick(numbers), self.pick(numbers)
        return type(value)(self.pick((a, a, a, a + b, a - b, a * self.below(5), a // 2)) + self.pick((0, 0, 0, -1, 1)))

    def larger(self, value: int, peers: list[Any]) -> int:
        return self.pick((value * self.pick((2, 10, 100)), value + self.below(10 ** (1 + self.below(4)))))

    def huge(self, value: int, peers: list[Any]) -> int:
        magnitude = self.pick(MAGNITUDES)
        near = magnitude + self.pick((0, -1, 1, value, self.below(magnitude) | 1))
        return -near if self.chance() < (0.7 if value < 0 else 0.1) else near

    def float_edge(self, value: float, peers: list[Any]) -> float:
        edge = self.pick(FLOATS)
        return self.pick((edge, value + edge, value * edge, math.floor(value) + 0.5, round(value + self.chance(), 3)))

    def multiple(self, value: float, peers: list[Any]) -> float:
        return (value or self.pick(self.numbers)) * self.pick((2.0, 0.5, 0.1, 10.0, 1.5, 1 + 1e-9, 1 + 1e-15))

    def shorter(self, value: Any, peers: list[Any]) -> Any:
        at = self.below(len(value))
        return self.pick((value[:0], value[at : at + 1], value[:at], value[at:], value[:at] + value[at + 1 :]))

    def repeated(self, value: Any, peers: list[Any]) -> Any:
        at, to = self.below(len(value)), self.below(len(value) + 1)
        item = value[at : at + 1]
        beside = value[:at] + item * self.pick((1, 1, 2, 3)) + value[at:]
        elsewhere, over = value[:to] + item + value[to:], value[:to] + item + value[to + 1 :]
        return self.pick((beside, beside, elsewhere, over, value * 2, item * len(value)))

    def reordered(self, value: Any, peers: list[Any]) -> Any:
        a, b = sorted((self.below(len(value)), self.below(len(value))))
        swapped = value[:a] + value[b : b + 1] + value[a + 1 : b] + value[a : a + 1] + value[b + 1 :]
        return self.pick((value[::-1], value[b:] + value[:b], swapped))

    def spliced(self, value: Any, peers: list[Any]) -> Any:
        other = self._like(value, peers)
        at = self.below(len(value) + 1)
        return self.pick((value + other, value[:at] + other[at:], value[:at] + other[self.below(len(other)) :]))

    def grown(self, value: list[Any], peers: list[Any]) -> list[Any]:
        for _ in range(self.pick((1, 2, 4, 8, 16))):
            value = value + self._like(value, peers)
        return value

    def very_long(self, value: list[Any], peers: list[Any]) -> list[Any]:
        """Seldom, since it is dear: more items than a byte can count, or a float can hold the factorial of."""
        if not value or self.chance() < 0.5 or any(type(item) in (list, dict) for item in value):
            return self.grown(value, peers)
        return [self.pick(value) for _ in range(VERY_LONG)]

    def long_text(self, value: str, peers: list[Any]) -> str:
        at = self.below(len(value))
        separator = self.pick([c for c in value if not c.isalnum()] or [""])
        joined = separator.join([value, *(self._like(value, peers) for _ in range(self.pick((1, 2, 5))))])
        return self.pick((joined, joined, value[:at] + value[at : at + 1] * self.pick((4, 9, 12, 30)) + value[at:]))

    def odd_character(self, value: str, peers: list[Any]) -> str:
        return self._put(self.pick(self.pick(ODD_CHARACTERS)), value)

    def odd_word(self, value: str, peers: list[Any]) -> str:
        return self.pick(ODD_WORDS)

    def padded(self, value: str, peers: list[Any]) -> str:
        padding = self.pick(" \n\t0 ")
        return self.pick((padding + value, value + padding))

    def other_case(self, value: str, peers: list[Any]) -> str:
        at = self.below(len(value))
        one = value[:at] + value[at : at + 1].swapcase() + value[at + 1 :]
        return self.pick((value.upper(), value.swapcase(), value.title(), one))

    def borrowed(self, value: str, peers: list[Any]) -> str:
        """With all or a piece of a text from the code or from the same input."""
        other = self.pick(self.pick((self.texts, self._nearby_texts())))
        piece = self.pick((other, self.pick(_TOKENS.findall(other) or [""]), self.pick(other or " ")))
        return piece if self.chance() < 0.25 else self._put(piece, value)

    def other_token(self, value: str, peers: list[Any]) -> str:
        """With a word, a number or a mark dropped, doubled or replaced."""
        tokens = _TOKENS.findall(value) or [""]
        at = self.below(len(tokens))
        other = self.pick(_TOKENS.findall(self._like(value, peers)) or [""])
        if self.chance() < 0.25:
            tokens[at:at] = tokens[at : at + 2]
        else:
            tokens[at] = self.pick(("", other, other, tokens[at].swapcase(), self.pick(tokens)))
        return "".join(tokens)

    def other_number(self, value: str, peers: list[Any]) -> str:
        """With one of the numbers in it varied, or written with other digits."""
        if not (runs := list(_DIGITS.finditer(value))):
            return self.odd_character(value, peers)
        run = self.pick(runs)
        number = int(run[0][:40])
        digits = str(self.pick([self.digits_edge, *self.for_value(number)[1:]])(number, []))
        padded, nines = digits.zfill(len(run[0])), "9" * len(run[0])
        choices = (*[digits, padded] * 4, nines, "0" + run[0], run[0] + "0", run[0][:-1])
        return value[: run.start()] + self.pick(choices) + value[run.end() :]

    def digits_edge(self, value: int, peers: list[Any]) -> int:
        """The last value of a field in a time, a date or an address."""
        return self.pick((12, 23, 28, 30, 31, 59, 255, 255))

    def other_date(self, value: str, peers: list[Any]) -> str:
        """With an ISO date moved to an edge of the calendar, or by whole years."""
        if not (date := _DATE.search(value)):
            return value
        year = self.pick((int(date[1]), int(date[1]) + self.pick((-4, -1, 1, 4)), self.pick(YEARS)))
        day = self.pick((date[2], self.pick(DAYS), self.pick(DAYS), self.pick(DAYS)))
        year -= year % 4 if day == "02-29" else 0
        return f"{value[: date.start()]}{year:04}-{day}{value[date.end() :]}"

    def fewer_keys(self, value: dict[str, Any], peers: list[Any]) -> dict[str, Any]:
        return dict(self.shorter(list(value.items()), []))

    def more_keys(self, value: dict[str, Any], peers: list[Any]) -> dict[str, Any]:
        other = self._like(value, peers)
        key, item = self.pick(list(other.items()) or [("", None)])
        return value | self.pick((other, {self.pick(self._nearby_texts()): item}, {key * 2: item})) if other else value

    def reordered_keys(self, value: dict[str, Any], peers: list[Any]) -> dict[str, Any]:
        return dict(self.reordered(list(value.items()), []))

    def _nearby_texts(self) -> list[str]:
        return [part for part in self.nearby if type(part) is str] or [""]

    def _like(self, value: Item, peers: list[Any]) -> Item:
        other = self.pick(peers)
        return other if type(other) is type(value) else value

    def _put(self, piece: str, value: str) -> str:
        """Insert the piece, at an end as often as not, or put it in the place of a character."""
        at = self.pick((0, len(value), self.below(len(value)), self.below(len(value))))
        return value[:at] + piece + value[at + (self.chance() < 0.4) :]
