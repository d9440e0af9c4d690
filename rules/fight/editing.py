"""The actions that both games share: setting out the board, and changing any number on it."""

from typing import Any, Literal

from rules.dice import Record
from rules.errors import RuleError, refusal
from rules.fight.ground import Coordinate, Piece, Thing, gap
from rules.fight.state import MOST_PIECES, Fight, tally, who
from rules.games import part
from rules.model import Id, Json, Model, check
from rules.pack import with_rulings
from rules.words import listed, sentence


class Plain(Model):
    """An action that needs no more than its name."""


class About(Model):
    id: Id


class Add(Model):
    kind: Literal["friend", "foe", "cover", "scenery"]
    x: Coordinate = 0
    y: Coordinate = 0


class Changes(Model):
    set: Json


class Edit(About, Changes):
    pass


def add(fight: Any, action: Add, record: Record) -> tuple[Fight, str]:
    given = {"id": "new", "name": action.kind[0].upper() + action.kind[1:]}
    if action.kind in ("friend", "foe"):
        piece = part(fight.game, "fight").recruit(fight.pack, given | {"side": action.kind})
    else:
        cover = fight.pack.covers[min(1, len(fight.pack.covers) - 1)]
        more = {"cover": cover.id, "name": cover.name} if action.kind == "cover" else {}
        piece = check(Thing, given | more)
    return _join(fight, piece.but(x=action.x, y=action.y), record)


def duplicate(fight: Fight, action: About, record: Record) -> tuple[Fight, str]:
    return _join(fight, who(fight.pieces(), action.id), record)


def remove(fight: Any, action: About, record: Record) -> tuple[Fight, str]:
    piece = who(fight.pieces(), action.id)
    return _settle(fight, fight.without(piece.id), piece, record), f"{piece.name} is removed."


def edit(fight: Fight, action: Edit, record: Record) -> tuple[Fight, str]:
    old = who(fight.pieces(), action.id)
    if "id" in action.set:
        raise refusal("an id can't be changed", "set", "id")
    new = check(type(old), _merged(old.model_dump() | old.knock_on(action.set), action.set))
    misfits = list(fight.misfits(new))
    if misfits:
        raise RuleError(*misfits)
    shapes = type(old).model_json_schema()["properties"]
    said = [_changed(_title(shapes[key], key), action.set[key]) for key in sorted(action.set)]
    moved = sorted(action.set) == ["x", "y"]
    headline = f"{old.name} is moved." if moved else f"{old.name}: {listed(said) or 'no change'}."
    return _settle(fight, fight.put(new), new, record), headline


def rule(fight: Fight, action: Changes, record: Record) -> tuple[Fight, str]:
    from rules.reference import rulings  # Most fights never change a ruling.

    pack: Any = with_rulings(fight.pack, action.set)
    said = [f"{one['title']}: {one['label']}." for one in rulings(pack) if one["key"] in action.set]
    return fight.but(pack=pack), "Ruling. " + (" ".join(said) or "No change.")


def configure(fight: Fight, action: Changes, record: Record) -> tuple[Fight, str]:
    """Change the fight's own keys: its title, scale or pack."""
    changed = check(type(fight), fight.model_dump() | action.set)
    return (
        changed,
        f"The fight's {listed(sorted(action.set))} changed." if action.set else "No change.",
    )


def _merged(data: Json, changes: Json) -> Json:
    """Changing one wound leaves the others as they were."""
    merged = data | changes
    for key in changes:
        if isinstance(data.get(key), dict) and isinstance(changes[key], dict):
            merged[key] = data[key] | changes[key]
    return merged


def _title(shape: Json, key: str) -> str:
    """The same on both interpreters, though their schemas leave out different titles."""
    return str(shape.get("title") or " ".join([sentence(word) for word in key.split("_")]))


def _changed(title: str, value: object) -> str:
    if isinstance(value, bool):
        return f"{title} {'on' if value else 'off'}"
    if isinstance(value, float):
        return f"{title} set to {value:g}"
    return f"{title} set to {value}" if isinstance(value, (int, str)) else f"{title} changed"


def _join(fight: Fight, piece: Piece, record: Record) -> tuple[Fight, str]:
    key = "things" if isinstance(piece, Thing) else "people"
    if len(getattr(fight, key)) >= MOST_PIECES:
        raise refusal(f"The board is full: it holds {MOST_PIECES} {key}.")
    others = fight.pieces()
    ids, made = {one.id for one in others}, fight.made + 1
    while f"p{made}" in ids:
        made += 1
    piece = _clear_spot(piece, others).but(id=f"p{made}", name=_free_name(piece.name, others))
    joined = fight.but(made=tally(made), **{key: getattr(fight, key) + [piece]})
    return _settle(fight, joined, piece, record), f"{piece.name} is added."


def _free_name(name: str, others: list[Piece]) -> str:
    taken = {one.name for one in others}
    words = name.split(" ")
    stem = (" ".join(words[:-1]) if len(words) > 1 and words[-1].isdigit() else name)[:75]
    number = 1
    while name in taken:
        number += 1
        name = f"{stem} {number}"
    return name


def _clear_spot(piece: Piece, others: list[Piece]) -> Piece:
    """The first free place, reading right and down from where the piece was put."""
    for step in range(64):
        spot = piece.but(
            x=min(10_000, piece.x + step % 8 * piece.width),
            y=min(10_000, piece.y + step // 8 * piece.height),
        )
        if all(gap(spot, other) >= 0 for other in others):
            return spot
    return piece


def _settle(before: Any, after: Fight, piece: Piece, record: Record) -> Fight:
    """Let the game follow up on a piece that came, went or changed."""
    settled: Fight = part(before.game, "fight").settle(before, after, piece, record)
    return settled


ACTIONS: Json = {
    "add": (Add, add),
    "duplicate": (About, duplicate),
    "remove": (About, remove),
    "edit": (Edit, edit),
    "rule": (Changes, rule),
    "configure": (Changes, configure),
}
