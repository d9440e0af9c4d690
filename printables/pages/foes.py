"""All of a fight's foes in one table. Those who are alike share their numbers."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from printables.layout.flow import Block, Strip, lay
from printables.layout.fonts import BODY, BOLD, SMALLEST
from printables.layout.lines import wrap
from printables.layout.pen import CENTRE, Pen
from printables.layout.prose import paragraph
from rules.characters import without_number

NAME_SHARE = 0.19


class Cell(NamedTuple):
    """Circles to tick, or else a value with room to write the next."""

    title: str
    text: str = ""
    circles: int = 0
    ticked: int = 0
    share: float = 1


class Foe(NamedTuple):
    """Every foe of a game has the same columns."""

    name: str
    scores: str
    weapons: tuple[tuple[str, str], ...]  # each one's name and dice
    cells: Sequence[Cell]


def foe_table(foes: Sequence[Foe]) -> Block:
    groups: dict[object, list[Foe]] = {}
    for foe in foes:
        groups.setdefault((without_number(foe.name), foe.scores, foe.weapons), []).append(foe)

    def block(wide: float, size: float) -> list[Strip]:
        columns = _Columns(foes[0].cells, wide, size)
        head, strips = columns.head(), []
        for first, *others in groups.values():
            title = f"{without_number(first.name)} × {len(others) + 1}" if others else first.name
            facts = [paragraph(first.scores, f"{title}.", shaded=True)]
            facts += [paragraph(dice, f"{name}:") for name, dice in first.weapons]
            lines = [strip for fact in facts for strip in lay([fact], wide, size)]
            strips.append(Strip(size * 0.6, give=size))
            strips += [strip._replace(keep=True) for strip in lines]
            strips += [columns.row(foe) for foe in (first, *others)]
        return [head, *[strip._replace(head=(head,)) for strip in strips]]

    return block


class _Columns:
    def __init__(self, cells: Sequence[Cell], wide: float, size: float) -> None:
        unit = wide * (1 - NAME_SHARE) / sum(cell.share for cell in cells)
        self.cells, self.wide, self.size = cells, wide, size
        self.widths = [unit * cell.share for cell in cells]
        self.lefts = list(accumulate(self.widths, initial=wide * NAME_SHARE))

    def head(self) -> Strip:
        size = max(SMALLEST, self.size * 0.9)

        def draw(pen: Pen, top: float, tall: float) -> None:
            pen.box(0, top, self.wide, tall, "band", "ink" if pen.outline else "")
            for cell, left, wide in zip(self.cells, self.lefts, self.widths):
                pen.text(left + wide / 2, top + tall / 2, cell.title, size, BOLD, "on_band", CENTRE)

        return Strip(size * 1.7, draw, keep=True)

    def row(self, foe: Foe) -> Strip:
        texts = [wrap(foe.name, BODY, self.size, self.lefts[0] - 4)]
        texts += [wrap(c.text, BOLD, self.size, w - 6) for c, w in zip(foe.cells, self.widths)]
        height = self.size * (1.1 * max(1, *map(len, texts)) + 0.6)
        return Strip(height, partial(self._draw, foe, texts), self.size * 0.7)

    def _draw(
        self, foe: Foe, texts: list[tuple[str, ...]], pen: Pen, top: float, tall: float
    ) -> None:
        size, middle = self.size, top + tall / 2
        rules = [(left, top + 1, left, top + tall) for left in self.lefts[:-1]]
        pen.lines([*rules, (0, top + tall, self.wide, top + tall)], "line")
        for left, lines in zip([-3, *self.lefts], texts):
            for at, line in enumerate(lines):
                y = middle + size * 1.1 * (at - (len(lines) - 1) / 2)
                pen.text(left + 3, y, line, size, BOLD if left > 0 else BODY)
        for cell, left, wide in zip(foe.cells, self.lefts, self.widths):
            pitch = min(size * 1.3, (wide - 4) / max(1, cell.circles))
            for at in range(cell.circles):
                x = left + wide / 2 + pitch * (at - (cell.circles - 1) / 2)
                pen.circle(x, middle, pitch * 0.4, "black" if at < cell.ticked else "", "soft")
