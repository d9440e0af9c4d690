"""Tables that shrink, wrap, continue and, if they are still too wide, come in parts."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import TypeAlias

from printables.layout.flow import Block, Strip
from printables.layout.fonts import BODY, BOLD, SMALLEST, width
from printables.layout.lines import DICE, Lines, words, wrap
from printables.layout.pen import CENTRE, LEFT, Pen

# Origins are told apart by shape, never by colour.
MARKS = {"source": "●", "host": "○", "ours": "◆", "custom": "▲"}
MARK_NAMES = {"source": "house", "host": "game", "ours": "ours", "custom": "yours"}

PAD = 0.6  # ems between columns
LONGEST_WORD = 7.0  # ems; a longer one may be cut
WIDEST_CENTRED = 10.0  # ems; a wider column is aligned to the left
TALLEST_ROW = 4  # lines; a taller row comes in pieces
UNBROKEN = 10  # a table of up to this many rows stays in one frame

Rows: TypeAlias = Sequence[Sequence[str]]
Bars: TypeAlias = Sequence[Sequence[float]]


def table(head: Sequence[str], rows: Rows, mark: str = "", bars: Bars | None = None) -> Block:
    """`bars` gives each cell a share from 0 to 1, which is drawn behind its text."""
    head = [f"{mark} {head[0]}".strip(), *head[1:]]
    whole, tidy, least, aligns = [], [], [], []
    for at, title in enumerate(head):
        cells = {" ".join(words(row[at])) for row in rows}
        body = max([width(cell, _font(at, cell)) for cell in cells], default=0)
        titles = [width(word, BOLD) for word in words(title)]
        pieces = [width(word, _font(at, cell)) for cell in cells for word in cell.split()]
        whole.append(max(body, width(" ".join(words(title)), BOLD)) + PAD)
        least.append(min(LONGEST_WORD, max([1, *titles, *pieces])) + PAD)
        tidy.append(max(least[-1], min(body, LONGEST_WORD) + PAD))
        aligns.append(LEFT if not at or body > WIDEST_CENTRED else CENTRE)

    # A row with no name of its own shares the shade of the one above.
    shaded = [named % 2 == 0 for named in accumulate(1 if row[0] else 0 for row in rows)]

    def block(wide: float, size: float) -> list[Strip]:
        size = max(SMALLEST, min(size, wide / sum(tidy)))
        strips: list[Strip] = []
        for columns in _parts(least, wide / size + 1e-6):
            steps = [[ems[at] * size for at in columns] for ems in (least, tidy, whole)]
            grid = _Grid(_widths(steps, wide), [aligns[at] for at in columns], size)
            title = grid.row([head[at] for at in columns], "band")
            strips += ([Strip(size / 2)] if strips else []) + [s._replace(keep=True) for s in title]
            for number, row in enumerate(rows):
                shares = [bars[number][at] for at in columns] if bars else []
                keep = number < len(rows) - 1 and len(rows) <= UNBROKEN
                laid = grid.row(
                    [row[at] for at in columns], "page" if shaded[number] else "", shares
                )
                repeat = tuple(title) if len(title) < 3 else ()
                strips += [s._replace(keep=keep, head=repeat) for s in laid]
        return strips

    return block


def _font(column: int, cell: str) -> str:
    """The first column is bold, and so are dice."""
    dice = cell == "STR" or (len(cell) < 20 and DICE.search(cell))
    return BOLD if dice or not column else BODY


def _parts(least: list[float], room: float) -> list[list[int]]:
    """The columns of each part. Every part starts with the first column."""
    parts = [[0]]
    for column in range(1, len(least)):
        if len(parts[-1]) > 1 and sum(least[at] for at in parts[-1]) + least[column] > room:
            parts.append([0])
        parts[-1].append(column)
    return parts


def _widths(steps: list[list[float]], wide: float) -> list[float]:
    """Widths that add up to `wide`, grown through ever roomier sets, the cheapest columns first.

    Columns that want the same width grow together, so that their headings wrap alike.
    """
    widths = list(steps[0])
    for roomy in steps[1:]:
        alike: dict[int, list[int]] = {}
        for at, wanted in enumerate(roomy):
            alike.setdefault(round(wanted), []).append(at)
        for group in sorted(alike.values(), key=lambda one: roomy[one[0]] - widths[one[0]]):
            needs = [max(0, roomy[at] - widths[at]) for at in group]
            share = max(0, min(1, (wide - sum(widths)) / (sum(needs) or 1)))
            for at, need in zip(group, needs):
                widths[at] += need * share
    return [one + (wide - sum(widths)) / len(widths) for one in widths]


class _Grid:
    def __init__(self, widths: list[float], aligns: list[float], size: float) -> None:
        self.widths, self.aligns, self.size = widths, aligns, size

    def row(self, cells: list[str], fill: str, bars: Sequence[float] = ()) -> list[Strip]:
        size = self.size
        names = [BOLD if fill == "band" else _font(at, cell) for at, cell in enumerate(cells)]
        wrapped = [
            wrap(cell, name, size, wide - PAD * size)
            for cell, name, wide in zip(cells, names, self.widths)
        ]
        strips = []
        for start in range(0, max(1, *map(len, wrapped)), TALLEST_ROW):
            piece = [lines[start : start + TALLEST_ROW] for lines in wrapped]
            height = size * (1.1 * max(1, *map(len, piece)) + 0.3) + (2 if bars else 0)
            strips.append(Strip(height, partial(self._draw, piece, names, fill, bars), size * 0.8))
        return strips

    def _draw(
        self,
        cells: list[Lines],
        names: list[str],
        fill: str,
        bars: Sequence[float],
        pen: Pen,
        top: float,
        tall: float,
    ) -> None:
        size, pad, x = self.size, PAD * self.size / 2, 0.0
        pen.box(0, top, sum(self.widths), tall, fill)
        if pen.outline:
            rule = "ink" if fill == "band" else "line"
            pen.lines([(0, top + tall, sum(self.widths), top + tall)], rule)
        ink = "on_band" if fill == "band" else "ink"
        for at, (lines, wide, align) in enumerate(zip(cells, self.widths, self.aligns)):
            middle = top + tall / 2 - (len(lines) - 1) * size * 0.55
            if bars and bars[at]:
                length = (wide - 2 * pad) * bars[at]
                pen.box(x + pad, top + 1.2, length, tall - 2.4, "accent")
                if pen.outline:
                    base = top + tall - 1.5
                    pen.lines([(x + pad, base, x + pad + length, base)], "ink", 1.2)
            for line in lines:
                pen.text(
                    x + pad + (wide - 2 * pad) * align, middle, line, size, names[at], ink, align
                )
                middle += size * 1.1
            x += wide
