"""What a player may do. The referee may do anything."""

from collections.abc import Sequence

from rules.errors import refusal
from rules.fight import read_action
from rules.fight.state import Fight
from rules.model import Json


def permit(fight: Fight, action: Json, owned: Sequence[str]) -> None:
    """Refuse an action unless it is open to the owner of these people."""
    taken, order = read_action(fight.game, action)
    if taken.by != "owner":
        raise refusal("referee-only", "Only the GM can do that.")
    actors = order.actors(fight)
    if not actors:
        raise refusal("nothing-to-do", "Nothing is left to do. Someone may have just done it.")
    if not any(one in owned for one in actors):
        raise refusal("not-owned", "You can only act for a token that you own.")
    seen = [one.id for one in fight.people if not one.hidden]
    if any(one not in seen for one in order.targets()):
        raise refusal("not-on-scene", "That target is not on the scene.")
    if order.overrules():
        raise refusal("referee-only", "Only the GM can set that by hand.")
