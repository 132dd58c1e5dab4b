"""Describing inputs by their traits, and putting the most varied first. This runs inside a job."""

import re
import unicodedata
from collections.abc import Hashable
from functools import cache
from typing import Any

from failmap.forms.oracles.widening import Part


def traits_of(parts: list[Part]) -> list[Hashable]:
    """What sets an input apart, such as an empty first argument, or a capital letter in an item of the second."""
    traits: list[Hashable] = []
    earlier: dict[Any, str] = {}  # the slot of each number and text
    for _, slot, value in parts:
        kind = type(value)
        if kind is int or kind is str:
            traits += _scalar_traits(slot, value)
            if value in earlier:
                traits.append((slot, "equals", earlier[value]))
            if kind is int and "*" not in slot:
                traits += [(slot, gap, earlier[value + gap]) for gap in (-1, 1) if value + gap in earlier]
            earlier[value] = slot
        else:
            traits.append((slot, kind_of(value)))
    return traits


def size_of(value: Any) -> float:
    """A number's magnitude or a list's length. For text, its length or the largest number in it."""
    if type(value) is str:
        return _text_size(value)
    return len(value) if type(value) in (list, dict) else abs(value or 0)


def kind_of(value: Any) -> Hashable:
    """The type, with the sign and the rough size."""
    if type(value) is int:
        bits = value.bit_length()
        return value if bits < 2 else ("int", value < 0, sum(bits > edge for edge in (3, 7, 16, 31, 53)))
    if type(value) is float:
        return "float", value < 0, value % 1 == 0, value % 1 == 0.5, int(f"{value:e}".partition("e")[2]) // 4
    if type(value) in (str, list, dict):
        return type(value).__name__, len(value) if len(value) < 4 else 1 + len(value).bit_length()
    return repr(value)


@cache
def _scalar_traits(slot: str, value: int | str) -> list[Hashable]:
    traits = [kind_of(value)]
    if isinstance(value, str) and value:
        kinds = list(map(_character_kind, value))
        traits += [*kinds, ("starts", kinds[0]), ("ends", kinds[-1])]
        traits += [("doubled", _character_kind(character)) for character in re.findall(r"(.)\1", value)]
        traits += [(at, kind_of(int(digits))) for at, digits in enumerate(re.findall("[0-9]{1,40}", value)[:6])]
    return [(slot, trait) for trait in dict.fromkeys(traits)]


@cache
def _text_size(text: str) -> int:
    return max([len(text), *map(int, re.findall("[0-9]{1,40}", text))])


@cache
def _character_kind(character: str) -> str:
    if character.isascii():
        return unicodedata.category(character) if character.isalnum() and character != "0" else character
    irregular = character.lower() != character.casefold() or len(character.swapcase()) > 1
    return f"{unicodedata.category(character)} {irregular} {len(character.encode())}"


def most_varied_first(traits: list[list[int]]) -> list[int]:
    """The positions of the inputs with these traits, in an order that shows every trait once, then twice, and so on."""
    holders: dict[int, list[int]] = {}
    for position, own in enumerate(traits):
        for trait in own:
            holders.setdefault(trait, []).append(position)
    shown = dict.fromkeys(holders, 0)
    order: dict[int, None] = {}
    waiting, times = sorted(holders, key=lambda trait: len(holders[trait])), 0
    while waiting:
        times += 1
        for trait in waiting:
            while shown[trait] < times and holders[trait]:
                if (position := holders[trait].pop()) not in order:
                    order[position] = None
                    for other in traits[position]:
                        shown[other] += 1
        waiting = [trait for trait in waiting if holders[trait]]
    return list(order)
