"""A weapon's card. Every die on it is read off the engine."""

from rules.statements import Statement, table
from rules.weapon_cards import NOTHING, Figure, WeaponCard, card_of, figure
from rules.words import sentence
from rules.zone.character import Weapon
from rules.zone.pack import ZonePack
from rules.zone.reference import tags
from rules.zone.situation import damage_dice, dice_text

RANGES = ("close", "far")
WAYS = [("Plain", 0, False), ("Bonus", 1, False), ("Two bonuses", 2, False), ("Impaired", 0, True)]


def ranges_of(weapon: Weapon) -> list[tuple[str, str]]:
    """Each range that its card shows, and what it is called there."""
    return [("close", "neighbour")] if weapon.hand else [(at, at) for at in RANGES]


def ways_of(pack: ZonePack) -> list[tuple[str, int, bool]]:
    """Each way's name, its bonuses, and whether it is Impaired. A second bonus may add nothing."""
    return [way for way in WAYS if way[1] < 2 or pack.rulings.bonuses_stack]


def weapon_card(pack: ZonePack, weapon: Weapon) -> WeaponCard:
    figures = [_figure(name, damage_dice(pack, weapon, at)) for at, name in ranges_of(weapon)]
    return card_of(weapon, [sentence(weapon.kind)] + tags(weapon), figures, _dice(pack, weapon))


def _figure(caption: str, dice: list[int]) -> Figure:
    return figure(caption, dice_text(dice) if dice else NOTHING, dice)


def _dice(pack: ZonePack, weapon: Weapon) -> Statement:
    ranges = ranges_of(weapon)
    rows = [
        [name] + [dice_text(damage_dice(pack, weapon, at, bonuses, impaired)) for at, _ in ranges]
        for name, bonuses, impaired in ways_of(pack)
    ]
    return table("weapon.dice", [weapon], ["Attack"] + [sentence(name) for _, name in ranges], rows)
