"""True-scale templates and rulers, for a map on which a square is one inch."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from reportlab.lib.units import inch

from printables.layout.flow import Block, Strip
from printables.layout.fonts import BODY, BOLD, SMALLEST, TITLE, width
from printables.layout.pen import CENTRE, RIGHT, Pen
from rules.packs import Pack

WIDEST = 3.5  # squares from the centre: a larger ring doesn't fit on a page
LENGTH = 6  # squares in one piece of a ruler
TAB = inch / 2


def scale_note(pack: Pack) -> str:
    return f"1 inch is {pack.grid.square} {pack.grid.unit}. Print at 100%."


def template(rings: Sequence[tuple[float, str]], neighbours: bool) -> Block:
    """A target's square in a grid, with rings whose radii are in squares."""
    rings = [ring for ring in rings if ring[0] <= WIDEST]
    half = ceil(max([1.5] + [radius for radius, _ in rings]) - 0.5) + 0.5

    def block(wide: float, size: float) -> list[Strip]:
        def draw(pen: Pen, top: float, tall: float) -> None:
            edge = half * inch
            with pen.at(wide / 2, top + edge):
                if neighbours:
                    pen.box(-1.5 * inch, -1.5 * inch, 3 * inch, 3 * inch, "page")
                for radius, _ in rings[:1]:
                    pen.circle(0, 0, radius * inch, "accent")
                cuts = [(line - half) * inch for line in range(1, int(half * 2))]
                pen.lines([(at, -edge, at, edge) for at in cuts], "soft", 0.4)
                pen.lines([(-edge, at, edge, at) for at in cuts], "soft", 0.4)
                pen.box(-edge, -edge, 2 * edge, 2 * edge, "", "ink", weight=1)
                for radius, label in rings:
                    pen.circle(0, 0, radius * inch, "", "ink", 1.2)
                    pen.text(0, 10 - radius * inch, label, 8, BOLD, align=CENTRE)
                pen.circle(0, 0, inch * 0.42, "band", "ink")
                pen.text(0, 0, "Target", 13, TITLE, "on_band", CENTRE)

        return [Strip(2 * half * inch, draw)]

    return block


def ruler(bands: Sequence[tuple[float, str]], unit: float, units: str) -> Block:
    """Pieces to cut out and join. Bands end at so many units; a unit is so many squares."""
    end = bands[-1][0]
    pieces, pitch = ceil(end * unit / LENGTH - 1e-9), unit * inch
    every = ceil(18 / pitch)  # numbers need room

    def draw(piece: int, pen: Pen, top: float, tall: float) -> None:
        start, high = piece * LENGTH / unit, tall - 6
        stop = min(end, start + LENGTH / unit)
        with pen.at(0, top):
            for at, (far, label) in enumerate(bands):
                left = (max(start, bands[at - 1][0] if at else 0) - start) * pitch
                room = (min(stop, far) - start) * pitch - left
                if room > 0.01:
                    pen.box(left, 0, room, high, "accent" if at % 2 else "page", "ink")
                    _label(pen, left + room / 2, high * 0.68, label, room - 3)
            marks = range(ceil(start - 1e-9), int(stop + 1e-9) + 1)
            xs = [(mark - start) * pitch for mark in marks]
            pen.lines([(x, 0, x, 6) for x in xs], "ink")
            for mark, x in zip(marks, xs):
                if not mark % every and x > 12:
                    pen.text(x - 2, 7, str(mark), SMALLEST, BODY, align=RIGHT)
            length = (stop - start) * pitch
            if piece < pieces - 1:
                tab = [(length, 0), (length + TAB, 7), (length + TAB, high - 7), (length, high)]
                pen.polygon(tab, "", "soft")
                pen.text(length + TAB / 2, high / 2, "glue", SMALLEST, BODY, "soft", CENTRE)
            note = f"{units}, {piece + 1} of {pieces}" if pieces > 1 else units
            pen.text(LENGTH * inch + TAB + 6, high / 2, note, SMALLEST, BOLD, "soft")

    return lambda wide, size: [Strip(46, partial(draw, piece), 14) for piece in range(pieces)]


def _label(pen: Pen, x: float, middle: float, label: str, room: float) -> None:
    """On one line, or else in parts. A band too narrow for either has only its numbers."""
    for lines in ([label], label.split(": ")):
        size = min(12, room / max(width(line, TITLE) for line in lines))
        if size >= SMALLEST:
            size = min(size, 9) if len(lines) > 1 else size
            for at, line in enumerate(lines):
                y = middle + size * 1.15 * (at - (len(lines) - 1) / 2)
                pen.text(x, y, line, size, TITLE, align=CENTRE)
            return
