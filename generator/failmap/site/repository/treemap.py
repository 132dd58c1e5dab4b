"""Laying out files and their functions as nested boxes, whose areas are their numbers of bugs."""

import itertools
from typing import NamedTuple

from failmap.site.repository.counting import FileGroup, Group

SIZES = {"wide": (1184, 440, 44), "medium": (700, 480, 28), "narrow": (328, 560, 16)}
"""For each kind of screen: the width, the height, and how many functions there is room for."""
CAPTION, GAP = 24, 5  # a file's name stands above its functions, and a gap around them
CHARACTER, LINE = 7.3, 15  # of a label
WIDER = 3.5  # labels run across, so a box should be about so many times as wide as it is high


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Tile(NamedTuple):
    group: Group
    box: Box
    lines: list[str]  # as much of its label as fits
    heat: int  # from 1 to 4; 0 for a file


class Treemap(NamedTuple):
    size: str
    width: int
    height: int
    tiles: list[Tile]
    is_whole: bool


def treemaps(files: list[FileGroup]) -> list[Treemap]:
    """A drawing for each kind of screen, since text that is scaled down cannot be read."""
    ranked = sorted((function for file in files for function in file.functions), key=lambda group: -len(group.ids))
    drawings = []
    for size, (width, height, room) in SIZES.items() if ranked else ():
        kept, hottest = set(ranked[:room]), max(len(ranked[0].ids), 4)
        shown = [(file.whole, own) for file in files if (own := [each for each in file.functions if each in kept])]
        height = min(height, 80 + (len(kept) + len(shown)) * 18_000 // width)
        tiles = []
        # Each file gets a little more than its functions' share, for its name.
        weights = [sum(len(function.ids) for function in own) + 0.4 for _, own in shown]
        for (file, own), outer in zip(shown, _divide(Box(-GAP, 0, width + 2 * GAP, height), weights), strict=True):
            caption = Box(outer.x + GAP, outer.y, outer.width - 2 * GAP, CAPTION)
            tiles.append(Tile(file, caption, [_file_label(file.label, caption.width - 26)], 0))
            inner = caption._replace(y=outer.y + CAPTION, height=max(outer.height - CAPTION - GAP, 4))
            for function, box in zip(own, _divide(inner, [len(each.ids) for each in own]), strict=True):
                tiles.append(Tile(function, box, _wrapped(function.label, box), -(-4 * len(function.ids) // hottest)))
        drawings.append(Treemap(size, width, height, tiles, len(kept) == len(ranked)))
    return drawings


def _divide(box: Box, weights: list[float]) -> list[Box]:
    """Cut a box in two where the weights are most nearly halved, and each part again."""
    if len(weights) == 1:
        return [Box(*(round(number, 1) for number in box))]
    shares = [total / sum(weights) for total in itertools.accumulate(weights[:-1])]
    share = min(shares, key=lambda share: abs(share - 0.5))
    if box.width > WIDER * box.height:
        first = box._replace(width=box.width * share)
        second = box._replace(x=box.x + first.width, width=box.width - first.width)
    else:
        first = box._replace(height=box.height * share)
        second = box._replace(y=box.y + first.height, height=box.height - first.height)
    cut = shares.index(share) + 1
    return _divide(first, weights[:cut]) + _divide(second, weights[cut:])


def _wrapped(name: str, box: Box) -> list[str]:
    """A method's name goes below its class's if it must, and stands alone if there is no second line."""
    width, (owner, dot, own) = box.width - 34, name.rpartition(".")
    if box.height < LINE + 4:
        return []
    if len(name) * CHARACTER <= width or not owner:
        return [_shortened(name, width)]
    return (
        [_shortened(owner, width), _shortened(dot + own, box.width - 14)]
        if box.height > 3 * LINE
        else [_shortened(own, width)]
    )


def _file_label(path: str, width: float) -> str:
    return path if len(path) * CHARACTER <= width else _shortened(path.rpartition("/")[2], width)


def _shortened(text: str, width: float) -> str:
    room = int(width / CHARACTER)
    return text if len(text) <= room else f"{text[: room - 1]}…" if room > 2 else ""
