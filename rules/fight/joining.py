"""Putting people, cover and scenery on the board."""

from typing import Literal

from pydantic import Field

from rules.characters import Character, fitted, packed, without_number
from rules.errors import refusal
from rules.fight.actions import About, Action, Order, fights_of
from rules.fight.editing import changed, settled
from rules.fight.geometry import Coordinate, Piece, Thing, gap
from rules.fight.people import Person
from rules.fight.state import MOST_PIECES, Fight, tally, who
from rules.model import Id, Json, check, part_of
from rules.packs import Pack, find
from rules.recording import Record, mention
from rules.words import sentence

MOST_AT_ONCE = 50


class Add(Order):
    """A person is the pack's `stock` foe, a `character`, or else someone with the usual numbers."""

    kind: Literal["friend", "foe", "cover", "scenery"]
    x: Coordinate = 0
    y: Coordinate = 0
    stock: Id | None = None
    character: Json | None = None
    count: int = Field(default=1, ge=1, le=MOST_AT_ONCE, title="How many")
    set: Json = {}
    exactly: bool = False  # there, even if that is taken


def add(fight: Fight, order: Add, record: Record) -> Fight:
    if order.kind in ("friend", "foe"):
        piece: Piece = person_of(fight.pack, _character(fight.pack, order), "new", side=order.kind)
    elif order.stock or order.character:
        raise refusal("wrong-value", "must be friend or foe, for a character", "kind")
    else:
        cover = fight.pack.covers[min(1, len(fight.pack.covers) - 1)]
        more = {"cover": cover.id, "name": cover.name} if order.kind == "cover" else {}
        piece = check(Thing, {"id": "new", "name": "Scenery"} | more)
    piece = changed(fight, piece.but(x=order.x, y=order.y), {"name": piece.name} | order.set)
    return _join(fight, piece, order.count, record, order.exactly)


def _character(pack: Pack, order: Add) -> Character:
    fights = fights_of(pack.game)
    if order.stock:
        character: Character = part_of(fights.character, find(pack.foes, order.stock, "stock"))
    elif order.character is not None:
        character = check(fights.character, order.character, "character")
    else:
        character = fights.new_character(pack, sentence(order.kind))
    return character


def person_of(pack: Pack, character: Character, id: str, **token: object) -> Person:
    """A character with a new token."""
    keys = fitted(pack, character).model_dump() | {"id": id} | token
    person: Person = check(fights_of(pack.game).person, keys)
    return person


def character_of(pack: Pack, person: Character) -> Character:
    """Someone as they are now, to be kept outside the fight."""
    character: Character = part_of(fights_of(pack.game).character, person)
    return packed(pack, character)


def stock_of(pack: Pack, person: Character) -> Character:
    """Someone to add more of later."""
    return character_of(pack, person).fresh().but(name=without_number(person.name))


def duplicate(fight: Fight, order: About, record: Record) -> Fight:
    piece = who(fight.pieces(), order.id)
    return _join(fight, piece.copied() if isinstance(piece, Person) else piece, 1, record)


def _join(fight: Fight, piece: Piece, count: int, record: Record, exactly: bool = False) -> Fight:
    key = "things" if isinstance(piece, Thing) else "people"
    if len(getattr(fight, key)) + count > MOST_PIECES:
        raise refusal("board-full", f"The board is full: it holds {MOST_PIECES} {key}.")
    others, made, new = fight.pieces(), fight.made, []
    taken = {one.id for one in others}
    spots = _spots(piece, count, [] if exactly else others)
    for name, spot in zip(_names(piece.name, count, others), spots):
        made += 1
        while f"p{made}" in taken:
            made += 1
        new.append(spot.but(id=f"p{made}", name=name))
    if count > 1 and isinstance(piece, Person) and piece.side == "foe":
        new = [one.but(mob=f"mob-{made}") for one in new]
    joined = fight.but(made=tally(made), **{key: getattr(fight, key) + new})
    for one in new:
        joined = settled(fight, joined, one)
    first, last = mention(new[0].id, new[0].name), mention(new[-1].id, new[-1].name)
    record.sum_up("add", f"{first} to {last} are added." if count > 1 else f"{first} is added.")
    return joined


def _names(name: str, count: int, others: list[Piece]) -> list[str]:
    """Several are numbered from 1. One keeps its name, if that is free."""
    taken = {one.name for one in others}
    if count == 1 and name not in taken:
        return [name]
    stem = without_number(name)[:75]
    first = 2 if count == 1 or stem in taken else 1
    numbered = [f"{stem} {number}" for number in range(first, first + len(taken) + count)]
    return [one for one in numbered if one not in taken][:count]


def _spots(piece: Piece, count: int, others: list[Piece]) -> list[Piece]:
    """The first free places, reading right and down from where the piece was put."""
    across, spots = 4 if 1 < count <= 16 else 8, []
    for step in range(64 + 2 * count):
        spot = piece.but(
            x=min(10_000.0, piece.x + step % across * piece.width),
            y=min(10_000.0, piece.y + step // across * piece.height),
        )
        if all(gap(spot, other) >= 0 for other in others):
            spots.append(spot)
            if len(spots) == count:
                break
    return spots + [piece] * (count - len(spots))


ACTIONS = {
    "add": Action(Add, add, routine=True),
    "duplicate": Action(About, duplicate, routine=True),
}
