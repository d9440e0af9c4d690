"""A card's content, fitted to its faces, and the drawing of fronts and backs."""

from collections.abc import Sequence
from typing import NamedTuple

from printables.layout import art
from printables.layout.flow import Block, Frame, draw_frame, fit, fit_fewest
from printables.layout.fonts import BODY, BOLD, SMALLEST
from printables.layout.lines import Lines, fit_title
from printables.layout.pen import CENTRE, RIGHT, Pen
from printables.layout.tables import MARK_NAMES, MARKS
from printables.options import SAFE
from rules.looks.shapes import Point
from rules.packs import Pack

MARGIN = SAFE + 2
FOOT = 12.5
EMBLEM = 21.0
EASY_TO_READ = 8.5  # a picture is left out rather than push the type below this


class Card(NamedTuple):
    id: str
    title: str
    blocks: Sequence[Block]
    origins: Sequence[str] = ()
    picture: Block | None = None
    die: int = 0  # the die that its rule rolls, shown in the title band
    notes: Sequence[Block] = ()  # if these don't fit, they alone move to another card


class Face(NamedTuple):
    card: Card
    frame: Frame
    number: int
    of: int


def _title(card: Card, size: Point) -> tuple[Lines, str, float, float]:
    """The title's lines, font and size, and the height of the band behind it."""
    room = size[0] - 2 * MARGIN - (EMBLEM + 2 if card.die else 0)
    lines, name, large = fit_title(card.title, room, size[0] / 11.5, 10)
    return lines, name, large, SAFE + 4 + max(len(lines) * large * 1.2, size[0] / 10)


def _body(band: float, size: Point) -> tuple[float, float]:
    """The top and the height of the room under a title band."""
    top = band + art.TRIM + 5
    return top, size[1] - SAFE - FOOT - top


def faces(card: Card, size: Point) -> list[Face]:
    wide, high = size[0] - 2 * MARGIN, _body(_title(card, size)[3], size)[1]
    largest, points = size[1] / 26.5, 0.0
    if card.picture:
        frames, points = fit([card.picture, *card.blocks, *card.notes], wide, high, largest)
    if points < EASY_TO_READ:
        frames, _ = fit([*card.blocks, *card.notes], wide, high, largest)
    if len(frames) > 1:
        parts = [part for part in (card.blocks, card.notes) if part]
        frames = [frame for part in parts for frame in fit_fewest(part, wide, high, largest)]
    return [Face(card, frame, at, len(frames)) for at, frame in enumerate(frames, 1)]


def draw_front(pen: Pen, face: Face, size: Point, bleed: float = 0) -> None:
    wide, high = size
    lines, name, large, band = _title(face.card, size)

    def ground() -> None:
        pen.box(-bleed, -bleed, wide + 2 * bleed, high + 2 * bleed, "card")
        pen.box(-bleed, -bleed, wide + 2 * bleed, band + bleed + 1, "band")
        art.trim(pen, -bleed, band, wide + 2 * bleed)
        foot = high - SAFE - FOOT + 4
        pen.lines([(MARGIN, foot, wide - MARGIN, foot)], "line", 0.4)

    pen.stamp(f"front-{band:.1f}", ground)
    for at, line in enumerate(lines):
        middle = (SAFE + band - 2) / 2 + large * 1.2 * (at - (len(lines) - 1) / 2)
        pen.text(MARGIN, middle, line, large, name, "on_band")
    if face.card.die:
        art.die(pen, wide - MARGIN - EMBLEM / 2, (SAFE + band - 3) / 2, EMBLEM, face.card.die)
    top, room = _body(band, size)
    draw_frame(pen, face.frame, MARGIN, top, room)
    key = "  ".join(f"{MARKS[origin]} {MARK_NAMES[origin]}" for origin in face.card.origins)
    pen.text(MARGIN, high - SAFE - 4, key, SMALLEST, BODY, "soft")
    if face.of > 1:
        count = f"{face.number}/{face.of}"
        pen.text(wide - MARGIN, high - SAFE - 4, count, SMALLEST, BOLD, align=RIGHT)


def draw_back(pen: Pen, pack: Pack, size: Point, bleed: float = 0) -> None:
    """The edge is one colour, so that a printer's drift doesn't show."""
    wide, high = size

    def draw() -> None:
        pen.box(-bleed, -bleed, wide + 2 * bleed, high + 2 * bleed, "band")
        pen.box(MARGIN, MARGIN, wide - 2 * MARGIN, high - 2 * MARGIN, "", "bright", 6, 1)
        x, y, radius = wide / 2, high * 0.39, wide * 0.23
        with pen.at(x, y):
            pen.ornament.pattern(pen, radius, wide / 2 - MARGIN - 6)
        pen.circle(x, y, radius, "accent", "bright")
        art.icon(pen, x, y, radius * 1.35, pack.weapons[0].icon, "band")
        lines, name, large = fit_title(pack.title, wide - 2 * MARGIN - 20, wide / 8.5, 8)
        for at, line in enumerate(lines):
            middle = high * 0.79 + large * 1.15 * (at - (len(lines) - 1) / 2)
            pen.text(x, middle, line, large, name, "on_band", CENTRE)
        if len(lines) < 3:
            pen.text(x, high - MARGIN - 13, "P O I N T M A N", SMALLEST, BOLD, "bright", CENTRE)

    pen.stamp("back", draw)
