"""Fitting blocks into frames: the largest type that fits, or else the smallest and more frames.

A block lays itself out as strips, none taller than a few lines, so that anything can continue.
"""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from math import ceil
from typing import NamedTuple, TypeAlias

from printables.layout.fonts import SMALLEST
from printables.layout.pen import Pen

Draw: TypeAlias = Callable[[Pen, float, float], None]  # given its top and its height


class Strip(NamedTuple):
    height: float
    draw: Draw | None = None  # a gap draws nothing, and is dropped at a frame's edge
    give: float = 0  # how much taller it may grow, to fill a frame
    keep: bool = False  # with the next strip
    head: tuple["Strip", ...] = ()  # repeated when this strip starts a frame


Frame: TypeAlias = list[Strip]
Block: TypeAlias = Callable[[float, float], list[Strip]]  # given the width and the type's size

TALLEST_ROW = 330.0


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.height for strip in strips)


def lay(blocks: Sequence[Block], wide: float, size: float) -> list[Strip]:
    strips: list[Strip] = []
    for block in blocks:
        laid = block(wide, size)
        if strips and laid:
            strips.append(Strip(size * 0.4, give=size * 0.6, keep=strips[-1].keep))
        strips += laid
    return strips


def fit(
    blocks: Sequence[Block], wide: float, high: float, largest: float, frames: int = 1
) -> tuple[list[Frame], float]:
    """The filled frames, and the size of their type."""
    sizes = [SMALLEST + step / 4 for step in range(int((largest - SMALLEST) * 4) + 1)]
    low, top, best = 0, len(sizes) - 1, None
    while low <= top:
        middle = (low + top) // 2
        filled = fill(lay(blocks, wide, sizes[middle]), high)
        if len(filled) <= frames:
            low, best = middle + 1, (filled, sizes[middle])
        else:
            top = middle - 1
    return best or (filled, SMALLEST)


def fit_fewest(
    blocks: Sequence[Block], wide: float, high: float, largest: float, columns: int = 1
) -> list[Frame]:
    """As few cards or pages as will do, and then the largest type that needs no more."""
    filled, _ = fit(blocks, wide, high, largest, columns)
    pages = ceil(len(filled) / columns)
    return fit(blocks, wide, high, largest, pages * columns)[0] if pages > 1 else filled


def fill(strips: Sequence[Strip], high: float) -> list[Frame]:
    frames: list[Frame] = [[]]
    used, start = 0.0, 0
    for end, last in enumerate(strips, 1):
        if last.keep and end < len(strips):
            continue
        kept, start = strips[start:end], end
        whole = height_of(kept) + height_of(kept[0].head) <= high
        for group in [kept] if whole else [[strip] for strip in kept]:
            if used and used + height_of(group) > high:
                frames.append(list(group[0].head))
                used = height_of(group[0].head)
            if used or group[0].draw:
                frames[-1] += group
                used += height_of(group)
    for frame in frames:
        while frame and not frame[-1].draw:
            frame.pop()
    return [frame for frame in frames if frame] or [[]]


def draw_frame(pen: Pen, frame: Frame, x: float, y: float, high: float) -> None:
    """Spare height is shared among the strips that can take it."""
    give = sum(strip.give for strip in frame)
    share = min(1, max(0, high - height_of(frame)) / give) if give else 0
    with pen.at(x, y):
        top = 0.0
        for strip in frame:
            tall = strip.height + strip.give * share
            if strip.draw:
                strip.draw(pen, top, tall)
            top += tall


def kept_together(*blocks: Block) -> Block:
    """Blocks that share a frame, if any frame is tall enough."""

    def block(wide: float, size: float) -> list[Strip]:
        *most, last = lay(blocks, wide, size)
        return [*[strip._replace(keep=True) for strip in most], last]

    return block


def beside(*columns: Sequence[Block], shares: Sequence[float] = (), gutter: float = 14) -> Block:
    """Columns side by side. If one is too tall for that to be safe, they follow each other."""
    parts = [share for _, share in zip_longest(columns, shares, fillvalue=1)]

    def block(wide: float, size: float) -> list[Strip]:
        unit = (wide - gutter * (len(columns) - 1)) / sum(parts)
        laid = [lay(column, unit * part, size) for column, part in zip(columns, parts)]
        tallest = max(laid, key=height_of)
        if height_of(tallest) > TALLEST_ROW:
            return lay([one for column in columns for one in column], wide, size)

        def draw(pen: Pen, top: float, tall: float) -> None:
            for at, strips in enumerate(laid):
                draw_frame(pen, strips, unit * sum(parts[:at]) + gutter * at, top, tall)

        return [Strip(height_of(tallest), draw, sum(strip.give for strip in tallest))]

    return block
