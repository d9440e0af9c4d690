"""What the engine reports. These are plain dicts at run time, so they are JSON as they stand."""

from typing import Annotated, Literal, NotRequired, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

Words: TypeAlias = Annotated[str, Field(max_length=5000)]
Tag: TypeAlias = Annotated[str, Field(max_length=200)]
About: TypeAlias = Annotated[list[Tag], Field(max_length=1000)]
Face: TypeAlias = Annotated[int, Field(ge=1, le=100)]
Count: TypeAlias = Annotated[int, Field(ge=0, le=1_000_000)]
Span: TypeAlias = Annotated[list[Count], Field(min_length=3, max_length=3)]
Use: TypeAlias = Literal["sum", "highest", "each", "card"]
DiceFrom: TypeAlias = Literal["none", "random", "seeded", "typed"]

MOST_IN_HEADLINE = 6


class Roll(TypedDict):
    """Each die has several faces if it aced. A player's `total` stands in place of the dice."""

    why: Words
    sides: Face
    use: Use
    dice: Annotated[list[Annotated[list[Face], Field(max_length=10_000)]], Field(max_length=10_000)]
    typed: NotRequired[bool]
    total: NotRequired[Count]
    number: NotRequired[Count]


class Sentence(TypedDict):
    """`about` holds the id of everyone whom it names or tells of.

    `names` has each name's start and end in the text, and its place in `about`. A `private`
    sentence gives away the own numbers of the first of them.
    """

    id: Tag
    text: Words
    about: About
    names: NotRequired[Annotated[list[Span], Field(max_length=1000)]]
    private: NotRequired[bool]


class Card(TypedDict):
    """A playing card. A joker has no suit."""

    name: Tag
    rank: Tag
    suit: Tag
    red: bool


class Line(Sentence):
    """One step of the working. `rule` is a topic of the reference."""

    rule: Tag
    rolls: Annotated[list[Roll], Field(max_length=10_000)]
    cards: NotRequired[Annotated[list[Card], Field(max_length=100)]]


class Mark(TypedDict):
    """A condition or a consequence, such as being stunned."""

    id: Tag
    text: Words


class Row(TypedDict):
    """All that happened to one victim. `left` has their own numbers, which may be secret."""

    id: Tag
    name: Words
    by: Annotated[list[Mark], Field(max_length=1000)]  # each attacker's id and name
    harm: Words
    effects: Annotated[list[Mark], Field(max_length=100)]
    left: Words
    damage: Count
    struck: Count  # by how many pellets, rounds or blows
    parts: About  # of the body, as in rules.looks.shapes


class Report(TypedDict):
    """`summary` is the headline sentence by sentence. A `routine` report is only of an edit."""

    headline: Words
    summary: Annotated[list[Sentence], Field(max_length=10_000)]
    rows: Annotated[list[Row], Field(max_length=1000)]
    lines: Annotated[list[Line], Field(max_length=10_000)]
    dice_from: DiceFrom
    routine: NotRequired[bool]


class Chance(TypedDict):
    id: str
    label: str
    chance: float


class OddsGroup(TypedDict):
    """The chances for one person, or for one step such as a run for cover."""

    id: str
    title: str
    rows: list[Chance]


class Turn(TypedDict):
    """One place in the turn order: a person, a mob or a side."""

    ids: list[str]
    name: str
    card: Card | None
    now: bool


def row_text(row: Row) -> str:
    return ", ".join([row["harm"]] + [effect["text"] for effect in row["effects"]])


def headline_of(summary: list[Sentence]) -> str:
    texts = [sentence["text"] for sentence in summary[:MOST_IN_HEADLINE]]
    more = len(summary) - len(texts)
    return " ".join(texts + [f"And {more} more."] if more else texts)


def note(id: str, text: str, *about: str) -> Report:
    """A report of one sentence, with no dice."""
    summary = [Sentence(id=id, text=text, about=list(about))]
    return Report(headline=text, summary=summary, rows=[], lines=[], dice_from="none")
