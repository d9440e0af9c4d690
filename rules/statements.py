"""The pieces in which a game words its rules. Each has an id that starts with its topic's."""

from collections.abc import Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from rules.packs import Origin, Sourced

ORIGINS: list[tuple[Origin, str]] = [
    ("source", "the house rules say so"),
    ("host", "the game they are written for says so"),
    ("ours", "neither says; this is our reading"),
    ("custom", "your table added or changed it"),
]


class Table(TypedDict):
    head: list[str]
    rows: list[list[str]]
    bars: NotRequired[list[list[float]]]  # a share from 0 to 1, to draw behind each cell


class Statement(TypedDict):
    """A sentence, which may have a few words of `lead` before it, or else a table."""

    id: str
    origins: list[Origin]
    lead: str
    text: str
    table: NotRequired[Table]
    ruling: NotRequired[str]  # the key of the ruling that it states


class Topic(TypedDict):
    id: str
    title: str
    statements: list[Statement]


def topic(id: str, title: str, *statements: Statement | None) -> Topic:
    """A statement that doesn't hold under the pack is given as None, and left out."""
    return Topic(id=id, title=title, statements=[one for one in statements if one])


def says(id: str, origin: Origin, text: str, lead: str = "") -> Statement:
    return Statement(id=id, origins=[origin], lead=lead, text=text)


def table(
    id: str, entries: Sequence[Sourced], head: list[str], rows: Sequence[Sequence[object]]
) -> Statement:
    """A table that takes its origins from the entries that it lists."""
    used = {entry.origin for entry in entries}
    origins = [origin for origin, _ in ORIGINS if origin in used]
    cells = Table(head=head, rows=[[str(cell) for cell in row] for row in rows])
    return Statement(id=id, origins=origins, lead="", text="", table=cells)


def whole_text(statement: Statement) -> str:
    lead = statement["lead"]
    return f"{lead}: {statement['text']}" if lead else statement["text"]
