"""Full pages: a title band, columns of blocks, and the key and credits at the foot."""

from collections.abc import Sequence
from typing import NamedTuple

from printables.layout import art
from printables.layout.flow import Block, draw_frame, fit, fit_fewest
from printables.layout.fonts import BODY, BOLD, SMALLEST
from printables.layout.lines import fit_title, wrap
from printables.layout.pen import RIGHT, Pen
from printables.layout.prose import heading, paragraph
from printables.layout.tables import MARKS
from rules.looks.icons import CREDIT
from rules.looks.shapes import Point
from rules.packs import Pack
from rules.statements import ORIGINS
from rules.words import sentence

MARGIN = 28.0
GUTTER = 13.0
LONGEST_CREDIT = 3  # lines at the foot; a longer one follows the page's content


class Page(NamedTuple):
    title: str
    blocks: Sequence[Block]
    about: str = ""
    columns: int = 1
    landscape: bool = False
    largest: float = 10
    if_room: Sequence[Block] = ()  # left out rather than cost another page


def draw_page(pen: Pen, pack: Pack, page: Page, paper: Point) -> None:
    """It continues on more pages if it must."""
    wide, high = paper[::-1] if page.landscape else paper
    room = wide - 2 * MARGIN
    lines, name, large = fit_title(page.title, room * 0.6, 22, 12)
    about = wrap(page.about, BOLD, 8.5, room * 0.3) + wrap(pack.title, BOLD, 8.5, room * 0.3)
    band = max(len(lines) * large * 1.2, len(about) * 10, 24) + 10
    key = "   ".join(f"{MARKS[origin]} {sentence(meaning)}." for origin, meaning in ORIGINS)
    blocks, credit = page.blocks, wrap(f"{pack.credit} {CREDIT}", BODY, SMALLEST, room - 30)
    if len(credit) > LONGEST_CREDIT:
        blocks, credit = [*blocks, heading("Credits"), paragraph(pack.credit)], (CREDIT,)
    elif len(credit) > 1:
        credit = (*wrap(pack.credit, BODY, SMALLEST, room - 30), CREDIT)
    foot = (key, *credit)
    top, bottom = MARGIN + band + art.TRIM + 7, high - MARGIN - len(foot) * 8.5 + 4
    column = (room + GUTTER) / page.columns - GUTTER
    area = column, bottom - 6 - top, page.largest, page.columns
    frames, points = fit([*blocks, *page.if_room], *area) if page.if_room else ([], 0)
    if points <= SMALLEST:
        frames = fit_fewest(blocks, *area)
    count = -(-len(frames) // page.columns)
    for number in range(count):
        with pen.page((wide, high)):
            if not number:
                pen.bookmark(page.title)
            pen.box(MARGIN, MARGIN, room, band + 1, "band")
            art.trim(pen, MARGIN, MARGIN + band, room)
            for at, line in enumerate(lines):
                middle = MARGIN + band / 2 + large * 1.2 * (at - (len(lines) - 1) / 2)
                pen.text(MARGIN + 10, middle, line, large, name, "on_band")
            for at, line in enumerate(about):
                middle = MARGIN + band / 2 + 10 * (at - (len(about) - 1) / 2)
                pen.text(wide - MARGIN - 10, middle, line, 8.5, BOLD, "bright", RIGHT)
            for at, frame in enumerate(frames[number * page.columns :][: page.columns]):
                draw_frame(pen, frame, MARGIN + at * (column + GUTTER), top, bottom - 6 - top)
            pen.lines([(MARGIN, bottom, wide - MARGIN, bottom)], "line")
            for at, line in enumerate(foot):
                pen.text(MARGIN, bottom + 6.5 + 8.5 * at, line, SMALLEST, BODY, "soft")
            if count > 1:
                of = f"{number + 1}/{count}"
                pen.text(wide - MARGIN, bottom + 6.5, of, SMALLEST, BOLD, align=RIGHT)
