"""Sentences and headings, and the rules' own statements as blocks."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from printables.layout.flow import Block, Strip
from printables.layout.fonts import BODY, Run, title_font
from printables.layout.lines import break_lines, emphasised, wrap
from printables.layout.pen import Pen
from printables.layout.tables import MARKS, table
from rules.packs import Pack
from rules.reference import reference, statements
from rules.statements import Statement, Topic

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


def statement(one: Statement) -> Block:
    """A sentence or table of the rules, marked with its origin. Rulings are shaded."""
    mark = "".join(MARKS[origin] for origin in one["origins"])
    if "table" in one:
        cells = one["table"]
        return table(cells["head"], cells["rows"], mark, cells.get("bars"))
    lead = f"{one['lead']}:" if one["lead"] else ""
    return paragraph(one["text"], lead, mark, shaded="ruling" in one)


def statement_blocks(topic: Topic) -> list[Block]:
    return [statement(one) for one in topic["statements"]]


def section(topic: Topic) -> list[Block]:
    return [heading(topic["title"]), *statement_blocks(topic)] if topic["statements"] else []


def origins_of(stated: Sequence[Statement], *others: str) -> list[str]:
    used = {origin for one in stated for origin in one["origins"]}.union(others)
    return [origin for origin in MARKS if origin in used]


class Stated:
    """A pack's rules as blocks, picked by id. A rule that doesn't hold under it gives none."""

    def __init__(self, pack: Pack) -> None:
        self.topics = {topic["id"]: topic for topic in reference(pack)}
        self.statements = statements(list(self.topics.values()))

    def pick(self, *ids: str) -> list[Block]:
        return [statement(self.statements[one]) for one in ids if one in self.statements]

    def joined(self, *ids: str) -> list[Block]:
        """Sentences as one paragraph for each run of the same origin, to save height."""
        said = [self.statements[id] for id in ids if id in self.statements]
        runs = [list(run) for _, run in groupby(said, lambda one: one["origins"])]
        return [statement(run[0] | {"text": " ".join(one["text"] for one in run)}) for run in runs]

    def sideways(self, id: str) -> list[Block]:
        """A table with its rows as columns, to save height."""
        if id not in self.statements:
            return []
        one = self.statements[id]
        head, *rows = map(list, zip(one["table"]["head"], *one["table"]["rows"]))
        return [statement(one | {"table": {"head": head, "rows": rows}})]

    def topic(self, id: str) -> list[Block]:
        return statement_blocks(self.topics[id]) if id in self.topics else []

    def section(self, id: str) -> list[Block]:
        return section(self.topics[id]) if id in self.topics else []

    def sentences(self, id: str) -> list[Block]:
        """A section without its tables."""
        if id not in self.topics:
            return []
        said = [one for one in self.topics[id]["statements"] if "table" not in one]
        return [heading(self.topics[id]["title"]), *map(statement, said)]

    def rulings(self, *topics: str) -> list[Block]:
        among = [one for id in topics if id in self.topics for one in self.topics[id]["statements"]]
        return [statement(one) for one in among if "ruling" in one]
