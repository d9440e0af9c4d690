"""What a weapon's card says. Paper, the widget's card view and the wiki tables all render it."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from rules.fields import Key, keys
from rules.games import GAMES
from rules.packs import Origin, Pack, Sourced, WeaponEntry, find
from rules.statements import Statement, table

NOTHING = "—"
OURS = Sourced(origin="ours")  # the origin of a table that Pointman works out


class Figure(TypedDict):
    """A number to show large, over its caption. Where dice can be drawn, they replace the text."""

    caption: str
    text: str
    dice: list[int]  # each die's sides


class WeaponCard(TypedDict):
    """Its parts are shown in this order."""

    id: str
    name: str
    origin: Origin
    tags: list[str]
    icon: str
    figures: list[Figure]
    statements: list[Statement]
    notes: str


def weapon_card(pack: Pack, weapon: str) -> WeaponCard:
    return card_for(pack, find(pack.weapons, weapon, "weapon"))


def card_for(pack: Pack, weapon: WeaponEntry) -> WeaponCard:
    return GAMES[pack.game].weapon_card(pack, weapon) or _plain_card(weapon)


def figure(caption: str, text: object, dice: Sequence[int] = ()) -> Figure:
    return Figure(caption=caption, text=str(text), dice=list(dice))


def card_of(
    weapon: WeaponEntry, tags: list[str], figures: list[Figure], *statements: Statement | None
) -> WeaponCard:
    return WeaponCard(
        id=weapon.id,
        name=weapon.name,
        origin=weapon.origin,
        tags=tags,
        icon=weapon.icon,
        figures=figures,
        statements=[one for one in statements if one],
        notes=weapon.notes,
    )


def with_bars(stated: Statement, bars: list[list[float]]) -> Statement:
    stated["table"]["bars"] = bars
    return stated


def _plain_card(weapon: WeaponEntry) -> WeaponCard:
    """Each value that has a label, for a game with no more to say."""
    own = [key for key in keys(type(weapon)) if key.name not in WeaponEntry.model_fields]
    rows = [[key.label, _shown(key, getattr(weapon, key.name))] for key in own if key.label]
    values = table("weapon.values", [weapon], ["Weapon", weapon.name], rows)
    return card_of(weapon, [], [], values if rows else None)


def _shown(key: Key, value: object) -> str:
    if key.kind == "flag":
        return "yes" if value else "no"
    labels = [label for one, label in key.choices() if one == value]
    return labels[0] if labels else NOTHING if value is None else str(value)
