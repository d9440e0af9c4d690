"""Sentences and headings, and the rules' own entries as blocks."""

import re
from functools import partial

from printables.layout.flow import Block, Strip, beside
from printables.layout.fonts import BODY, Run, title_font
from printables.layout.lines import break_lines, emphasised, wrap
from printables.layout.pen import Pen
from printables.layout.tables import MARKS, table
from rules.model import Json

LEAD_IN = re.compile(r"\d\. [^.]+|[^.]{1,23}")  # a numbered step, or a few words
LEADING = 1.2
UNBROKEN = 6  # a paragraph of up to this many lines stays in one frame


def paragraph(text: str, lead: str = "", mark: str = "", shaded: bool = False) -> Block:
    """The mark hangs in the margin."""
    first, *others = text.splitlines() or [""]
    passages = [emphasised(first, lead)] + [emphasised(other) for other in others]

    def block(wide: float, size: float) -> list[Strip]:
        indent, pad = (10 if mark else 0), (2 if shaded else 0)
        room = (wide - indent - 2 * pad) / size
        lines = [line for passage in passages for line in break_lines(passage, room)]

        def draw(line: list[Run], marked: bool, pen: Pen, top: float, tall: float) -> None:
            if shaded:
                pen.box(-1.5, top - 1, wide + 3, tall + 2, "page")
                pen.lines([(-1.5, top - 1, -1.5, top + tall + 1)], "accent", 1.5)
            if marked:
                pen.text(pad / 2 - 0.5, top + tall / 2, mark, 9, BODY, "mark")
            x = indent + pad / 2
            for words, name in line:
                x = pen.text(x, top + tall / 2, words, size, name)

        last, short = len(lines) - 1, len(lines) <= UNBROKEN
        return [
            Strip(
                size * LEADING,
                partial(draw, line, bool(mark) and not at),
                keep=at < last and (short or at in (0, last - 1)),
            )
            for at, line in enumerate(lines)
        ]

    return block


def heading(text: str) -> Block:
    def block(wide: float, size: float) -> list[Strip]:
        name, large = title_font(text), size * 1.3
        lines = wrap(text, name, large, wide)

        def draw(line: str, pen: Pen, top: float, tall: float) -> None:
            middle = top + tall - large * 0.55
            end = pen.text(0, middle, line, large, name, "mark")
            if end + 10 < wide:
                pen.lines([(end + 5, middle + 1, wide, middle + 1)], "accent", 1.2)

        return [Strip(large * 1.5, partial(draw, one), keep=True) for one in lines]

    return block


def entry(stated: Json) -> Block:
    """A sentence or table of the rules, marked with its origin. Rulings are shaded."""
    mark = "".join(MARKS[origin] for origin in stated["origins"])
    if "rows" in stated:
        return table(stated["head"], stated["rows"], mark, stated.get("bars"))
    lead, colon, rest = stated["text"].partition(": ")
    if colon and ("ruling" in stated or LEAD_IN.fullmatch(lead)):
        return paragraph(rest, lead + ":", mark, "ruling" in stated)
    return paragraph(stated["text"], mark=mark)


def entries(topic: Json) -> list[Block]:
    return [entry(stated) for stated in topic["entries"]]


def saying(topic: Json, words: str) -> list[Block]:
    """A topic's sentences that have these words."""
    return [entry(one) for one in topic["entries"] if words in one.get("text", "")]


def having(topic: Json, key: str) -> list[Block]:
    """A topic's tables ("rows") or its rulings ("ruling")."""
    return [entry(one) for one in topic["entries"] if key in one]


def in_two_columns(topic: Json) -> Block:
    blocks = entries(topic)
    return beside(blocks[: len(blocks) // 2], blocks[len(blocks) // 2 :])


def section(topic: Json) -> list[Block]:
    return [heading(topic["title"]), *entries(topic)]


def origins_of(*topics: Json) -> list[str]:
    used = {origin for topic in topics for one in topic["entries"] for origin in one["origins"]}
    return [origin for origin in MARKS if origin in used]
