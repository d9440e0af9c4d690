"""What to write on the host's tokens after an action, and what would undo it."""

from typing import Any

from rules.errors import refusal
from rules.fight.ground import Thing
from rules.fight.state import Fight
from rules.model import Json
from web.hosts.tabletop.widget.reading import SCENE, Kept, Reading, Veil
from web.widget.preset import Game

# No die decides these, so they give nothing of a hidden roll away.
BOOKKEEPING = ("shells", "acted", "moved", "in_hand", "spotted")


def write(holder: str, kept: Kept, back: Kept) -> Json:
    return {"holder": holder, "kept": kept.model_dump(), "back": back.model_dump()}


def writes(
    reading: Reading, before: Any, after: Any, rolled: bool, secret: Json | None
) -> list[Json]:
    """`secret` is given if the dice are hidden, with the `knower` who may see them all the same."""
    game, found = reading.game, []
    for old, new in zip(before.pieces(), after.pieces()):
        was, now = ({}, {}) if old is new else _differences(old.model_dump(), new.model_dump())
        if not now:
            continue
        holder = reading.entries[old.id]["holder"]
        kept = reading.kept[holder]
        changes: Json = {"veils": _veils(kept, game, was, rolled, secret)}
        if game == "zone" and not isinstance(new, Thing):
            # The cover may so far only have been read off the map.
            was, now = was | {"cover": old.cover}, now | {"cover": new.cover}
            changes |= {} if before.turn else {"ground": reading.ground(after, new)}
        found.append(write(holder, _with(kept, game, now).but(**changes), _with(kept, game, was)))
    was, now = _differences(_turn_order(before), _turn_order(after))
    if now:
        if SCENE in reading.unreadable:
            raise refusal("The turn order can't be read. The GM can start it afresh.")
        kept = reading.kept[SCENE]
        found.append(write(SCENE, _with(kept, game, _turn_order(after)), _with(kept, game, was)))
    return found


def _differences(old: Json, new: Json) -> tuple[Json, Json]:
    keys = [key for key in new if new[key] != old[key]]
    return {key: old[key] for key in keys}, {key: new[key] for key in keys}


def _turn_order(fight: Any) -> Json:
    data = fight.but(people=[], things=[]).model_dump()
    return {key: data[key] for key in data if key not in Fight.model_fields and key != "game"}


def _with(kept: Kept, game: str, values: Json) -> Kept:
    """No key is ever dropped, since Foundry merges a flag into the one before it."""
    return kept.but(**{game: (getattr(kept, game) or {}) | values})


def _veils(kept: Kept, game: Game, was: Json, rolled: bool, secret: Json | None) -> list[Veil]:
    old = kept.veil(game)
    knower, veiled = (old.knower, old.was) if old else (None, {})
    if secret and rolled:
        fresh = {key: was[key] for key in was if key not in BOOKKEEPING}
        if fresh:
            knower = secret["knower"] if not old or knower == secret["knower"] else None
            veiled = fresh | veiled
    elif not secret and any(key in veiled for key in was):
        # An open roll tells the table how this one stands. An edit tells only what it sets.
        veiled = {key: veiled[key] for key in veiled if key not in was and not rolled}
    others = [one for one in kept.veils if one.game != game]
    return others + ([Veil(game=game, knower=knower, was=veiled)] if veiled else [])
