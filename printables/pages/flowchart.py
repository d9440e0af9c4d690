"""A flowchart: numbered steps down the page, with forks, beside a worked example."""

from collections.abc import Sequence
from typing import NamedTuple

from printables.layout.flow import TALLEST_ROW, Block, Strip, draw_frame, height_of, lay
from printables.layout.fonts import BOLD, SMALLEST, TITLE, width
from printables.layout.lines import wrap
from printables.layout.pen import CENTRE, Pen
from printables.layout.prose import heading, paragraph
from rules.records import Line
from rules.telling import line_text
from rules.worked_example import Example

SHARE = 0.74  # of the width, for the rules; the rest is the example's
TAB = 52.0  # the dark part of a step, which holds its name
PAD = 3.0
GUTTER = 8.0
ARROW = 7.0


class Fork(NamedTuple):
    """A question whose "no" leaves the main line."""

    question: str
    otherwise: str


class Step(NamedTuple):
    title: str
    rules: Sequence[Block]
    example: Sequence[Block]
    fork: Fork | None = None  # asked after the step


def flowchart(start: str, always: Sequence[Block], steps: Sequence[Step], worked: Example) -> Block:
    """`always` are rules for every step. Each step has its own lines of the example."""
    first, *others = steps
    first = first._replace(example=[paragraph(worked.scene), *first.example])
    result = [paragraph(worked.report["headline"], "Result.")]

    def block(wide: float, size: float) -> list[Strip]:
        columns = _Columns(wide, size)
        strips = [columns.end(start, always, [paragraph("", "A worked example")])]
        for number, step in enumerate([first, *others], 1):
            strips += [columns.arrow(), *columns.step(number, step)]
            if step.fork:
                strips.append(columns.fork(step.fork))
        return [*strips, columns.arrow(), columns.end("Done", [], result)]

    return block


def told(lines: Sequence[Line]) -> list[Block]:
    return [paragraph(line_text(line)) for line in lines]


def _arrow_down(pen: Pen, x: float, top: float, bottom: float) -> None:
    pen.lines([(x, top, x, bottom - 3)], "ink", 1.2)
    pen.polygon([(x - 3, bottom - 5), (x + 3, bottom - 5), (x, bottom - 0.5)], "ink", "ink")


def _arrow_right(pen: Pen, left: float, right: float, y: float) -> None:
    pen.lines([(left, y, right - 3, y)], "ink", 1.2)
    pen.polygon([(right - 5, y - 3), (right - 5, y + 3), (right - 0.5, y)], "ink", "ink")


class _Columns:
    """The chart's strips, at one width and size of type."""

    def __init__(self, wide: float, size: float) -> None:
        self.wide, self.size = wide, size
        self.chart = wide * SHARE
        self.aside = self.chart + GUTTER
        self.spine = TAB / 2

    def _example(self, blocks: Sequence[Block]) -> list[Strip]:
        return lay(blocks, self.wide - self.aside - 2 * PAD, self.size)

    def _draw_example(self, pen: Pen, strips: list[Strip], top: float, tall: float) -> None:
        pen.box(self.aside, top - 0.3, self.wide - self.aside, tall + 0.6, "page")
        pen.lines([(self.aside, top - 0.3, self.aside, top + tall + 0.3)], "accent", 1.5)
        draw_frame(pen, strips, self.aside + PAD + 1, top + (tall - height_of(strips)) / 2, 0)

    def end(self, text: str, always: Sequence[Block], example: Sequence[Block]) -> Strip:
        """The chart's top or its bottom. Only the top has rules beside it."""
        size, scene = self.size * 1.15, self._example(example)
        long, high = max(TAB, width(text, BOLD) * size + 20), size * 1.2 + 8
        rules = lay(always, self.chart - long - GUTTER, self.size)

        def draw(pen: Pen, top: float, tall: float) -> None:
            self._draw_example(pen, scene, top, tall)
            y = top + (tall - high / 2 if always else high / 2)
            pen.box(0, y - high / 2, long, high, "accent", "ink", high / 2, 0.8)
            pen.text(long / 2, y, text, size, BOLD, align=CENTRE)
            draw_frame(pen, rules, long + GUTTER, top + tall - height_of(rules) - 1, 0)

        return Strip(max(high, height_of(rules), height_of(scene) + 2 * PAD), draw)

    def arrow(self) -> Strip:
        def draw(pen: Pen, top: float, tall: float) -> None:
            self._draw_example(pen, [], top, tall)
            _arrow_down(pen, self.spine, top, top + tall)

        return Strip(ARROW, draw, 5, keep=True)

    def step(self, number: int, step: Step) -> list[Strip]:
        size, title = min(self.size * 1.2, 10.5), f"{number}. {step.title}"
        rules = lay(step.rules, self.chart - TAB - 2 * PAD - 2, self.size)
        example = self._example(step.example)
        names = wrap(title, TITLE, size, TAB - 6)
        high = max(height_of(rules), height_of(example), size * 1.2 * len(names)) + 2 * PAD
        if high > TALLEST_ROW:  # a pack's long tables must be able to continue overleaf
            return lay([heading(title), *step.rules, *step.example], self.wide, self.size)

        def draw(pen: Pen, top: float, tall: float) -> None:
            self._draw_example(pen, example, top, tall)
            pen.box(0, top, TAB, tall, "band", "ink" if pen.outline else "")
            pen.box(0, top, self.chart, tall, "", "ink", weight=0.8)
            for at, name in enumerate(names):
                middle = top + tall / 2 + size * 1.2 * (at - (len(names) - 1) / 2)
                pen.text(self.spine, middle, name, size, TITLE, "on_band", CENTRE)
            draw_frame(pen, rules, TAB + PAD + 1, top + (tall - height_of(rules)) / 2, 0)

        return [Strip(high, draw, 8)]

    def fork(self, fork: Fork) -> Strip:
        size = self.size
        asked = max(TAB, width(fork.question, BOLD) * size + 22)
        left = asked + 34
        lines = wrap(fork.otherwise, BOLD, size, self.chart - left - 16)
        long = max(width(line, BOLD) for line in lines) * size + 16
        high = size * 1.2 * len(lines) + 4

        def draw(pen: Pen, top: float, tall: float) -> None:
            self._draw_example(pen, [], top, tall)
            y, half = top + tall - high / 2, size * 0.6 + 2
            pen.lines([(self.spine, top, self.spine, y - half)], "ink", 1.2)
            sides = [(8, y - half), (asked - 8, y - half), (asked, y)]
            sides += [(asked - 8, y + half), (8, y + half), (0, y)]
            pen.polygon(sides, "accent", "ink", 0.8)
            pen.text(asked / 2, y, fork.question, size, BOLD, align=CENTRE)
            pen.text(self.spine + 6, top + tall + 3, "yes", SMALLEST, BOLD, "soft")
            _arrow_right(pen, asked, left, y)
            pen.text(asked + 14, y - 5, "no", SMALLEST, BOLD, "soft", CENTRE)
            pen.box(left, y - high / 2, long, high, "page", "ink", min(8, high / 2), 0.8)
            for at, line in enumerate(lines):
                pen.text(left + 8, y + size * 1.2 * (at - (len(lines) - 1) / 2), line, size, BOLD)

        return Strip(3 + high, draw, 5)
