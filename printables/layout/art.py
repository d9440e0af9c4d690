"""Dice, icons, QR codes and the trim of a title band."""

from functools import lru_cache
from itertools import groupby
from statistics import fmean
from typing import Any

from printables.layout.fonts import BOLD, SMALLEST
from printables.layout.pen import CENTRE, Pen
from rules.builtin import icon_paths
from rules.looks.shapes import DICE, Point

TRIM = 4.0  # the height of the ornament under a title band
QUIET = 4  # the blank squares round a QR code
SHORT_ADDRESS = 120


def _centre(corners: list[Point]) -> Point:
    return fmean(x for x, _ in corners), fmean(y for _, y in corners)


def _inset(corners: list[Point]) -> list[Point]:
    left, top = _centre(corners)
    return [(left + (x - left) * 0.76, top + (y - top) * 0.76) for x, y in corners]


def die(pen: Pen, x: float, y: float, size: float, sides: int, face: str | None = None) -> None:
    """A die about a centre, showing its top face unless told another."""

    def draw() -> None:
        if sides not in DICE:
            pen.circle(50, 50, 48, "accent", "ink", 3)
            pen.circle(50, 50, 37, "card", "ink", 1.5)
            return
        pen.polygon(DICE[sides], "accent", "ink", 3)
        pen.polygon(_inset(DICE[sides]), "card", "ink", 1.5)

    with pen.at(x - size / 2, y - size / 2, scale=size / 100):
        pen.stamp(f"d{sides}", draw)
    face = str(sides) if face is None else face
    points = max(SMALLEST, size * (0.44 if len(face) < 2 else 0.36))
    middle = _centre(DICE[sides])[1] if sides in DICE else 50
    pen.text(x, y + size * (middle - 50) / 100, face, points, BOLD, align=CENTRE)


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


@lru_cache(64)
def qr_modules(address: str) -> list[list[bool]]:
    from reportlab.graphics.barcode.qrencoder import QRCode, QRErrorCorrectLevel

    # Less error correction keeps a long address's squares large enough to scan.
    level = QRErrorCorrectLevel.M if len(address) < SHORT_ADDRESS else QRErrorCorrectLevel.L
    code = QRCode(None, level)
    code.addData(address)
    code.make()
    return [[bool(module) for module in row] for row in code.modules]


def qr_code(pen: Pen, x: float, y: float, size: float, address: str) -> None:
    """From its top left, quiet zone included. On a screen it is a link as well."""
    rows = qr_modules(address)
    across = len(rows) + 2 * QUIET
    # One path, so that no hairline shows between the rows.
    path = pen.canvas.beginPath()
    for row, modules in enumerate(rows):
        column = 0
        for dark, run in groupby(modules):
            length = len(list(run))
            if dark:
                path.rect(column + QUIET, -row - QUIET - 1, length, 1)
            column += length
    pen.box(x, y, size, size, "white")
    with pen.at(x, y, scale=size / across):
        pen.path(path, "black")
        pen.canvas.linkURL(address, (0, -across, across, 0), relative=1)


def trim(pen: Pen, x: float, y: float, wide: float) -> None:
    """The game's ornament, under a title band."""

    def draw() -> None:
        pen.box(0, 0, wide, TRIM, "accent")
        if pen.outline:
            pen.lines([(0, 0.5, wide, 0.5), (0, 2.5, wide, 2.5)], "ink", 0.6)
            return
        repeats = round(wide / 9)
        pitch, path = wide / repeats, pen.canvas.beginPath()
        for repeat in range(repeats):
            pen.ornament.stud(path, pitch * repeat, pitch, TRIM)
        pen.path(path, "band")

    with pen.at(x, y):
        pen.stamp(f"trim-{wide:.1f}", draw)
