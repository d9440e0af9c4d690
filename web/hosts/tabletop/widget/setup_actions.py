"""The GM's actions that only a tabletop has. Each stores its changes, and says what it did."""

from collections.abc import Callable
from typing import Any

from rules.characters import Character, fitted
from rules.errors import refusal
from rules.fight.actions import About, Order
from rules.fight.state import who
from rules.games import GAMES
from rules.model import Id, check, part_of
from rules.packs import find
from rules.words import count
from web.hosts.tabletop.widget.changes import Changes
from web.hosts.tabletop.widget.flags import Flag, read_flag
from web.hosts.tabletop.widget.tokens import stem_of


class Play(Order):
    game: Id


class Stock(About):
    stock: Id


class Link(About):
    linked: bool


def play(changes: Changes, order: Play) -> str:
    changes.put_settings(game=GAMES[order.game].id)
    return f"The table plays {GAMES[order.game].name}."


def reveal(changes: Changes, order: Order) -> str:
    for one in changes.scene.fight.people:
        if changes.scene.tokens[one.id].is_veiled():
            changes.put_person(one, one)
    return "The tokens show what the hidden rolls did."


def reset(changes: Changes, order: About) -> str:
    """Back to the actor's sheet or the stock numbers, or to nothing for what can't be read."""
    scene = changes.scene
    if order.id not in scene.left_out:
        person = who(scene.fight.people, order.id)
        _recast(changes, order.id, scene.tokens[order.id].starting())
        return f"{person.name} starts afresh."
    links = [token["link"] for token in scene.table["tokens"] if token["id"] == order.id]
    for holder in [order.id] + [link for link in links if link and scene.flags.get(link)]:
        try:
            changes.put(holder, read_flag(scene.flags.get(holder)).replacing(scene.game, None))
        except ValueError:
            changes.put(holder, Flag())
    return f"{scene.left_out[order.id][0]} starts afresh."


def stock(changes: Changes, order: Stock) -> str:
    """Foes of the same name go with it, unless they have been hurt or changed."""
    scene = changes.scene
    chosen = who(scene.fight.people, order.id)
    foe = find(scene.pack.foes, order.stock, "stock")
    alike = [
        one
        for one in scene.fight.people
        if one is chosen
        or (
            one.side == chosen.side == "foe"
            and stem_of(one.name) == stem_of(chosen.name)
            and part_of(scene.fights.character, one.but(name=chosen.name))
            == part_of(scene.fights.character, chosen)
        )
    ]
    for one in alike:
        _recast(changes, one.id, fitted(scene.pack, part_of(scene.fights.character, foe)))
    others = f" and {count(len(alike) - 1, 'other')}" if len(alike) > 1 else ""
    return f"Stock foe for {chosen.name}{others}: {foe.name}."


def _recast(changes: Changes, id: str, character: Character) -> None:
    keys = {
        key: getattr(character, key)
        for key in changes.scene.fights.character.model_fields
        if key != "name"
    }
    old = who(changes.scene.fight.people, id)
    new = check(type(old), old.but(**keys).copied().but(mob=old.mob).model_dump())
    changes.put_person(new, new)


def link(changes: Changes, order: Link) -> str:
    scene = changes.scene
    person = who(scene.fight.people, order.id)
    reading = scene.tokens[person.id]
    holder = reading.token["link"]
    if not (scene.table["links_by_name"] and holder):
        raise refusal("host-links", "Link a token to its actor in the token's own settings.")
    flag = reading.flags(person, person, None, scene.settled_at[person.id])[person.id]
    changes.put(person.id, flag)
    if not order.linked:
        changes.put(holder, None)
        return f"{person.name}'s numbers stay with this token."
    changes.put(
        holder,
        Flag(games=[reading.of_character(one) for one in flag.games if one.game == scene.game]),
    )
    return f"{person.name} keeps their numbers from scene to scene."


SETUP_ACTIONS: dict[str, tuple[type[Order], Callable[[Changes, Any], str]]] = {
    "game": (Play, play),
    "reveal": (Order, reveal),
    "reset": (About, reset),
    "stock": (Stock, stock),
    "link": (Link, link),
}
