"""Blocks that are mostly picture: rows of dice, boxes to tick, places for real dice."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from printables.layout import art
from printables.layout.flow import Block, Strip
from printables.layout.fonts import BODY, BOLD, SMALLEST, TITLE, width
from printables.layout.lines import Lines, wrap
from printables.layout.pen import CENTRE, Pen
from printables.layout.prose import paragraph

QR_SQUARE = 1.5  # points: about half a millimetre, which a phone still reads
LONGEST_ADDRESS = 1000
MARKED, UNMARKED = ("accent", "ink", 1.8), ("white", "soft", 0.6)


class Tile(NamedTuple):
    """Dice, an icon or a large figure, over a caption. With none of them, an empty place."""

    caption: str
    dice: Sequence[int] = ()
    icon: str = ""
    figure: str = ""
    chosen: bool = False
    share: float = 1


def tiles(row: Sequence[Tile], ems: float = 3, give: float = 2, framed: bool = False) -> Block:
    """The pictures are `ems` tall, and may grow by `give` more."""

    def block(wide: float, size: float) -> list[Strip]:
        across = max(1, int(wide // (50 if framed else 23)))
        gap, pad, small = (5, 4, size) if framed else (0, 0, max(SMALLEST, size * 0.85))
        strips = []
        for start in range(0, len(row), across):
            some = row[start : start + across]
            unit = (wide + gap) / sum(tile.share for tile in some)
            widths = [unit * tile.share - gap for tile in some]
            captions = [wrap(t.caption, BOLD, small, w - pad) for t, w in zip(some, widths)]
            under = small * 1.15 * max(map(len, captions)) + pad + 2
            draw = partial(_draw_tiles, list(zip(some, widths, captions)), small, under, gap, pad)
            strips += [Strip(size * ems + under + pad, draw, size * give), Strip(gap)]
        return strips[:-1]

    return block


def _draw_tiles(
    row: list[tuple[Tile, float, Lines]],
    small: float,
    under: float,
    gap: float,
    pad: float,
    pen: Pen,
    top: float,
    tall: float,
) -> None:
    left, high = 0.0, tall - under - pad
    # The figures of a row are of one size.
    fits = [(wide - 2 * pad - 12) / width(t.figure, TITLE) for t, wide, _ in row if t.figure]
    large = max(SMALLEST, min([high * 0.66, 34, *fits]))
    for tile, wide, caption in row:
        x, y = left + wide / 2, top + pad + high / 2
        if pad:
            edge, weight = ("ink", 2) if tile.chosen else ("line", 0.8)
            pen.box(left, top, wide, tall, "page", edge, 4, weight)
        if tile.icon:
            spare = 0 if caption else under - pad
            art.icon(pen, x, y + spare / 2, min(high + spare, wide - 2 * pad - 2), tile.icon)
        for at, sides in enumerate(tile.dice):
            pitch = min(high * 0.95, 60, (wide - 2 * pad) / len(tile.dice))
            across = x + pitch * (at - (len(tile.dice) - 1) / 2)
            art.die(pen, across, y, pitch * 0.9, sides, tile.figure or None)
        if tile.figure and not tile.dice:
            pen.text(x, y, tile.figure, large, TITLE, "mark", CENTRE)
        for at, line in enumerate(caption):
            middle = top + tall - under + 2 + small * 1.15 * (at + 0.5)
            pen.text(x, middle, line, small, BOLD, "soft", CENTRE)
        left += wide + gap


def track(
    label: str, boxes: Sequence[str], marked: Sequence[int] = (), shells: bool = False
) -> Block:
    """A label, and boxes to tick. The marked ones are ringed."""

    def block(wide: float, size: float) -> list[Strip]:
        small, indent = max(SMALLEST, size * 0.9), min(wide * 0.3, size * 5.6) if label else 0
        room, high = wide - indent + 2, size * (2.6 if shells else 2)
        pitches = [max(size * (1.45 if shells else 1.7), width(box) * small + 8) for box in boxes]
        across = len(boxes) or 1
        if sum(pitches) > room:
            across = max(1, int(room // max(pitches)))
            pitches = [room / across] * len(boxes)
        elif not shells:
            pitches = [pitch * min(1.9, room / sum(pitches)) for pitch in pitches]
        names = wrap(label, BOLD, small, indent - 3)

        def draw(row: int, pen: Pen, top: float, tall: float) -> None:
            # Card after card has the same row, and rounded boxes are slow to write.
            alike = label, tuple(boxes), tuple(marked), shells, wide, size, row, round(tall)
            with pen.at(0, top):
                pen.stamp(alike, partial(draw_row, row, pen, round(tall)))

        def draw_row(row: int, pen: Pen, tall: float) -> None:
            x, middle, some = indent, tall / 2, names[2 * row : 2 * row + 2]
            for at, name in enumerate(some):
                pen.text(0, middle + small * (at - (len(some) - 1) / 2), name, small, BOLD)
            for at in range(row * across, min(len(boxes), (row + 1) * across)):
                if shells:
                    _shell(pen, x, middle - high / 2 + 1, size * 1.1, high - 2, at in marked)
                else:
                    fill, ink, weight = MARKED if at in marked else UNMARKED
                    pen.box(x, 1, pitches[at] - 2, tall - 2, fill, ink, 2, weight)
                    pen.text(x + pitches[at] / 2 - 1, middle, boxes[at], small, BODY, ink, CENTRE)
                x += pitches[at]

        rows = max(-(-len(boxes) // across), -(-len(names) // 2))
        return [Strip(high, partial(draw, row), size * 0.5) for row in range(rows)]

    return block


def rounds(label: str, holds: int, left: int) -> Block:
    """A small circle for each round, filled if it is loaded."""

    def block(wide: float, size: float) -> list[Strip]:
        indent, pitch = width(label, BOLD) * size + 6, size * 1.05
        across = max(1, int((wide - indent) // pitch))

        def draw(start: int, pen: Pen, top: float, tall: float) -> None:
            if not start:
                pen.text(0, top + tall / 2, label, size, BOLD)
            for at in range(start, min(holds, start + across)):
                x, fill = indent + pitch * (at - start + 0.5), "accent" if at < left else ""
                pen.circle(x, top + tall / 2, size * 0.42, fill, "ink" if fill else "line")

        return [Strip(size * 1.3, partial(draw, start)) for start in range(0, holds, across)]

    return block


def _shell(pen: Pen, x: float, y: float, wide: float, high: float, loaded: bool) -> None:
    pen.box(x + 1, y, wide, high * 0.72, "foe" if loaded else "white", "soft", 1.5)
    pen.box(x + 1, y + high * 0.68, wide, high * 0.26, "accent", "soft")
    pen.box(x + 0.2, y + high * 0.92, wide + 1.6, high * 0.08, "accent", "soft")
    if loaded:
        pen.circle(x + 1 + wide / 2, y + high * 0.35, wide / 4, "black" if pen.outline else "card")


def blanks(*labels: str) -> Block:
    """Labelled lines to write on, in one row."""

    def block(wide: float, size: float) -> list[Strip]:
        def draw(pen: Pen, top: float, tall: float) -> None:
            pitch, line = (wide + 6) / len(labels), top + tall - 2
            for at, label in enumerate(labels):
                end = pen.text(pitch * at, line - size * 0.4, label, size, BOLD)
                pen.lines([(end + 3, line, pitch * (at + 1) - 6, line)], "soft", 0.4)

        return [Strip(size * 1.7, draw, size * 0.4)]

    return block


def ruled_space(most: float) -> Block:
    """Lines for notes, in whatever height is left over."""

    def block(wide: float, size: float) -> list[Strip]:
        def draw(pen: Pen, top: float, tall: float) -> None:
            heights = [top + 18 * line for line in range(1, int(tall // 18) + 1)]
            pen.lines([(0, y, wide, y) for y in heights], "line")

        return [Strip(0, draw, most)]

    return block


def link(address: str, caption: str, largest: float = 84) -> Block:
    """A QR code. A long address makes it larger, so that it still scans."""
    if len(address) > LONGEST_ADDRESS:
        return paragraph("This link is too long for a code. Send it from Pointman instead.")
    across = len(art.qr_modules(address)) + 2 * art.QUIET

    def block(wide: float, size: float) -> list[Strip]:
        side = min(wide, max(largest, across * QR_SQUARE))

        lines = wrap(caption, BOLD, SMALLEST, wide)

        def draw(pen: Pen, top: float, tall: float) -> None:
            top += (tall - side - 8 * len(lines)) / 2
            art.qr_code(pen, (wide - side) / 2, top, side, address)
            for at, line in enumerate(lines):
                pen.text(wide / 2, top + side + 4 + 8 * at, line, SMALLEST, BOLD, "soft", CENTRE)

        return [Strip(side + 8 * len(lines), draw, largest / 4)]

    return block
