"""Dice, icons, QR codes and each game's ornament."""

from itertools import groupby
from math import cos, sin, tau
from typing import Any

from printables.layout.fonts import BOLD, SMALLEST
from printables.layout.pen import CENTRE, Pen, Point
from rules.builtin import icon_paths

TRIM = 4.0  # the height of the ornament under a title band


def _ring(corners: int, radius: float, down: float = 0) -> list[Point]:
    turns = [tau * corner / corners for corner in range(corners)]
    return [(radius * sin(turn), down - radius * cos(turn)) for turn in turns]


# Each die's silhouette and the face towards the reader, in a box of 100 about the origin.
DICE: dict[int, tuple[list[Point], list[Point]]] = {
    4: (_ring(3, 60, 13), _ring(3, 47, 13)),
    6: (
        [(-42, -42), (42, -42), (42, 42), (-42, 42)],
        [(-34, -34), (34, -34), (34, 34), (-34, 34)],
    ),
    8: (_ring(4, 50), [(0, -50), (36, 0), (0, 50), (-36, 0)]),
    10: (
        [(0, -50), (50, -4), (50, 16), (0, 50), (-50, 16), (-50, -4)],
        [(0, -50), (32, 14), (0, 33), (-32, 14)],
    ),
    12: (_ring(10, 50), _ring(5, 37)),
    20: (_ring(6, 52), _ring(3, 43)),
}
# Which of the face's corners are joined to which of the silhouette's.
EDGES = {
    8: [(1, 1), (3, 3)],
    10: [(1, 2), (2, 3), (3, 4)],
    12: [(corner, corner * 2) for corner in range(5)],
    20: [(corner, (corner * 2 + side) % 6) for corner in range(3) for side in (-1, 0, 1)],
}


def die(pen: Pen, x: float, y: float, size: float, sides: int, face: str | None = None) -> None:
    """A die about a centre, showing its top face unless told another."""
    rim, front = DICE[sides]

    def draw() -> None:
        pen.polygon(rim, "accent", "ink", 3)
        pen.polygon(front, "card", "ink", 1.5)
        if sides in EDGES:
            pen.lines([front[one] + rim[other] for one, other in EDGES[sides]], "ink", 1.5)

    with pen.at(x, y, scale=size / 100):
        pen.stamp(f"d{sides}", draw)
    face = str(sides) if face is None else face
    points = max(SMALLEST, size * (0.33 if sides == 20 else 0.44 if len(face) < 2 else 0.37))
    pen.text(x, y + size * {4: 0.13, 20: 0.03}.get(sides, 0), face, points, BOLD, align=CENTRE)


def icon(pen: Pen, x: float, y: float, size: float, name: str, colour: str = "ink") -> None:
    """An icon about a centre."""

    def draw() -> None:
        from reportlab.graphics.svgpath import SvgPath

        shape, path = SvgPath(icon_paths()[name]), pen.canvas.beginPath()
        steps: list[Any] = [(path.moveTo, 2), (path.lineTo, 2), (path.curveTo, 6), (path.close, 0)]
        numbers = iter(shape.points)
        for operator in shape.operators:
            step, takes = steps[int(operator)]
            step(*[(next(numbers) - 256) * (-1 if at % 2 else 1) for at in range(takes)])
        pen.path(path, colour, "ink" if pen.outline else "", 4)

    with pen.at(x, y, scale=size / 512):
        pen.stamp(f"{name}-{colour}", draw)


def qr_code(pen: Pen, x: float, y: float, size: float, address: str) -> None:
    """From its top left, quiet zone included. On a screen it is a link as well."""
    from reportlab.graphics.barcode.qrencoder import QRCode, QRErrorCorrectLevel

    code = QRCode(None, QRErrorCorrectLevel.M)
    code.addData(address)
    code.make()
    across = len(code.modules) + 8
    # One path, so that no hairline shows between the rows.
    path = pen.canvas.beginPath()
    for row, modules in enumerate(code.modules):
        column = 0
        for dark, run in groupby(modules, bool):
            length = len(list(run))
            if dark:
                path.rect(column + 4, -row - 5, length, 1)
            column += length
    pen.box(x, y, size, size, "white")
    with pen.at(x, y, scale=size / across):
        pen.path(path, "black")
        pen.canvas.linkURL(address, (0, -across, across, 0), relative=1)


def trim(pen: Pen, x: float, y: float, wide: float) -> None:
    """Brass studded with shot, or warning tape."""

    def draw() -> None:
        pen.box(0, 0, wide, TRIM, "accent")
        if pen.outline:
            pen.lines([(0, 0.5, wide, 0.5), (0, 2.5, wide, 2.5)], "ink", 0.6)
            return
        repeats = round(wide / 9)
        pitch, path = wide / repeats, pen.canvas.beginPath()
        for left in [pitch * repeat for repeat in range(repeats)]:
            if pen.game == "zone":
                path.moveTo(left, -TRIM)
                for across, down in ((0.5, 0), (1, 0), (0.5, TRIM)):
                    path.lineTo(left + pitch * across, -down)
                path.close()
            else:
                path.circle(left + pitch / 2, -TRIM / 2, 0.85)
        pen.path(path, "band")

    with pen.at(x, y):
        pen.stamp(f"trim-{wide:.1f}", draw)


def spray(pen: Pen, x: float, y: float, near: float, far: float) -> None:
    """A pattern between two radii: a spread of shot, or the rings of a sight."""
    if pen.game == "zone":
        for ring in (0.35, 0.7):
            pen.circle(x, y, near + (far - near) * ring, "", "soft", 0.6)
        ends = zip(_ring(4, near), _ring(4, far))
        pen.lines([(x + a, y + b, x + c, y + d) for (a, b), (c, d) in ends], "bright", 1.5)
        return
    for pellet in range(90):
        out, turn = (pellet / 90) ** 0.8, pellet * 2.39996  # the golden angle spaces them evenly
        reach = near + 5 + (far - near - 5) * out
        edge = "ink" if pen.outline else ""
        pen.circle(x + reach * cos(turn), y + reach * sin(turn), 2 - 1.3 * out, "accent", edge, 0.3)
