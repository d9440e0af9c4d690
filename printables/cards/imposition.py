"""How cards sit on paper: home printers, duplex backs, fold-overs and a print shop's pages."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from reportlab.lib.units import inch, mm

from printables.cards.faces import Face, draw_back, draw_front
from printables.games import pen_for
from printables.layout.fonts import BODY, SMALLEST
from printables.layout.pen import Pen
from printables.options import BLEED, CARD_SIZES, PAPERS, Options
from rules.looks.icons import CREDIT
from rules.looks.shapes import Point
from rules.packs import Pack

Progress: TypeAlias = Callable[[str, int, int], None]  # what, how many are done, and of how many

UNPRINTABLE = inch / 4  # the edge that a home printer may not reach
DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}


def quiet(what: str, done: int, total: int) -> None:
    """Progress that nobody watches."""


class Grid(NamedTuple):
    """Cells that share their edges, in the middle of a page."""

    page: Point
    cell: Point
    across: int
    down: int

    def corner(self, column: float, row: float) -> Point:
        return (
            self.page[0] / 2 + self.cell[0] * (column - self.across / 2),
            self.page[1] / 2 + self.cell[1] * (row - self.down / 2),
        )


def grid_for(paper: Point, cell: Point) -> Grid:
    """Upright, unless the page holds more on its side."""
    grids = []
    for page in (paper, paper[::-1]):
        across, down = [int((page[at] - 2 * UNPRINTABLE + 1e-6) // cell[at]) for at in (0, 1)]
        grids.append(Grid(page, cell, across, down))
    return max(grids, key=lambda grid: grid.across * grid.down)


def _many_a_page(pack: Pack, faces: Sequence[Face], options: Options, progress: Progress) -> bytes:
    pen, size = pen_for(pack, options, "cards"), CARD_SIZES[options.size]
    folded = options.layout == "fold"
    grid = grid_for(PAPERS[options.paper], (size[0] * 2, size[1]) if folded else size)
    holds = grid.across * grid.down
    note = "Fold on the dashes, glue, then cut." if folded else "Cut on the marks."
    if options.two_sided():
        pen.canvas.setViewerPreference("Duplex", DUPLEX[options.backs])
        note = f"Print on both sides, flipping on the {options.backs} edge."
    for start in range(0, len(faces), holds):
        some = faces[start : start + holds]
        corners = [grid.corner(at % grid.across, at // grid.across) for at in range(len(some))]
        with pen.page(grid.page):
            for at, (face, (x, y)) in enumerate(zip(some, corners), start):
                _bookmark(pen, faces, at)
                with pen.at(x, y):
                    draw_front(pen, face, size)
                if folded:
                    with pen.at(x + size[0], y):
                        draw_back(pen, pack, size)
            pen.stamp("marks", lambda: _marks(pen, grid, folded, note))
        if options.two_sided():
            with pen.page(grid.page):
                _backs(pen, pack, grid, corners, options)
        progress("cards", start + len(some), len(faces))
    return pen.finish()


def one_a_page(
    pack: Pack, faces: Sequence[Face | None], options: Options, bleed: float, progress: Progress
) -> bytes:
    """Each face on a page of its own, with trim and bleed boxes. None is the back."""
    pen, size = pen_for(pack, options, "cards"), CARD_SIZES[options.size]
    page = (size[0] + 2 * bleed, size[1] + 2 * bleed)
    pen.canvas.setBleedBox((0, 0, *page))
    pen.canvas.setTrimBox((bleed, bleed, bleed + size[0], bleed + size[1]))
    for at, face in enumerate(faces):
        with pen.page(page), pen.at(bleed, bleed):
            if face is None:
                draw_back(pen, pack, size, bleed)
            else:
                _bookmark(pen, faces, at)
                draw_front(pen, face, size, bleed)
        progress("cards", at + 1, len(faces))
    return pen.finish()


def _for_print_shop(
    pack: Pack, faces: Sequence[Face], options: Options, progress: Progress
) -> bytes:
    """With backs, one follows each front. Without, the last page is the back of them all."""
    paired = [side for face in faces for side in (face, None)]
    sides = [*faces, None] if options.backs == "none" else paired
    return one_a_page(pack, sides, options, BLEED, progress)


def lay_out(pack: Pack, faces: Sequence[Face], options: Options, progress: Progress) -> bytes:
    arrange = _for_print_shop if options.layout == "shop" else _many_a_page
    return arrange(pack, faces, options, progress)


def _bookmark(pen: Pen, faces: Sequence[Face | None], at: int) -> None:
    """One for a card, however many faces and copies follow."""
    face = faces[at]
    if face and not any(one and one.card is face.card for one in faces[max(0, at - 2) : at]):
        pen.bookmark(face.card.title)


def _backs(pen: Pen, pack: Pack, grid: Grid, corners: list[Point], options: Options) -> None:
    """Over the long edge left and right swap. Over the short, top and bottom do."""
    wide, (page_wide, page_high) = grid.cell[0], grid.page
    with pen.at(options.offset_right * mm, options.offset_down * mm):
        for x, y in corners:
            if options.backs == "long":
                place = pen.at(page_wide - x - wide, y)
            else:
                place = pen.at(x + wide, page_high - y, turn=180)
            with place:
                draw_back(pen, pack, grid.cell, BLEED)


def _marks(pen: Pen, grid: Grid, folded: bool, note: str) -> None:
    (left, top), (right, bottom) = grid.corner(0, 0), grid.corner(grid.across, grid.down)
    xs = [grid.corner(column, 0)[0] for column in range(grid.across + 1)]
    ys = [grid.corner(0, row)[1] for row in range(grid.down + 1)]
    ticks = [
        (x, edge + out, x, edge + 7 * out) for x in xs for edge, out in ((top, -1), (bottom, 1))
    ]
    ticks += [(end + out, y, end + 7 * out, y) for y in ys for end, out in ((left, -1), (right, 1))]
    pen.lines(ticks, "black", 0.4)
    # The first cut takes the margin's marks away. A cross on every corner stays.
    arms = [(x - a, y - b, x + a, y + b) for x in xs for y in ys for a, b in ((4, 0), (0, 4))]
    pen.lines(arms, "white", 1.1)
    pen.lines(arms, "black", 0.4)
    if folded:
        folds = [x + grid.cell[0] / 2 for x in xs[:-1]]
        with pen.at(0, 0):
            pen.canvas.setDash(3, 3)
            pen.lines([(x, top - 9, x, bottom + 9) for x in folds], "line", 0.6)
    # The notes go in the wider pair of margins.
    sideways = left > top
    with pen.at(right + 12, bottom, 90) if sideways else pen.at(left, bottom + 12):
        end = scale_bar(pen)
        pen.text(end + 10, 0, f"Print at actual size (100%). {note}", SMALLEST, BODY, "soft")
    with pen.at(left - 12, bottom, 90) if sideways else pen.at(left, top - 12):
        pen.text(0, 0, f"Made with Pointman. {CREDIT}", SMALLEST, BODY, "soft")


def scale_bar(pen: Pen) -> float:
    """Two lengths to check with a ruler. Returns where they end."""
    x = 0.0
    for length, label in ((inch, "1 inch"), (30 * mm, "30 mm")):
        ends = [(end, -2.5, end, 2.5) for end in (x, x + length)]
        pen.lines([(x, 0, x + length, 0), *ends], "black", 0.5)
        x = pen.text(x + length + 3, 0, label, SMALLEST, BODY, "soft") + 8
    return x
