"""The Zone's macros. Every number in them is read off the engine."""

from rules.zone.character import Stalker, Weapon
from rules.zone.pack import ZonePack
from rules.zone.situation import damage_dice, hp_dice, save_passes_on
from web.hosts.roll20.formulas import (
    MACROS,
    Macro,
    Question,
    at_least_0,
    entries,
    macro,
    numbers,
    roll,
    rule_lines,
    table,
)

RANGE = Question("Range", [("Close", "close"), ("Far", "far")])
NEIGHBOUR = Question("Range", [("A neighbour", "close")])
BONUSES = numbers("Bonuses", range(6))
TARGET = Stalker(name="The target")
IMPAIRED = Question("Impaired", [("No", False), ("Yes", True)])


def macros(pack: ZonePack) -> list[Macro]:
    attacks = [_attack(pack, weapon) for weapon in pack.weapons]
    rules = rule_lines(pack)
    luck = [_luck(pack, what, rules[f"{what}.table"]) for what in ("ammo", "armor")]
    return [*attacks, _hp(pack, rules["bulky.limit"]), _save(pack), *luck]


def _attack(pack: ZonePack, weapon: Weapon) -> Macro:
    asked = (NEIGHBOUR if weapon.hand else RANGE, BONUSES, IMPAIRED)
    armor = numbers("Armor", range(max(suit.value for suit in pack.armor) + 1))
    count = table(lambda *how: len(damage_dice(pack, weapon, *how)), *asked)
    sides = table(lambda *how: max(damage_dice(pack, weapon, *how), default=weapon.die), *asked)
    blast = " Roll again for each one in the Blast." if weapon.blast else ""
    spent = " and Scars" if weapon.hand else ", Scars and ammo"
    rows = [
        ("Damage", at_least_0(f"{count}d{sides}k1+{table(lambda value: -value, armor)}")),
        ("Left to you", f"Pooling attackers, HP dice, STR, the save{spent}.{blast}"),
    ]
    about = f"{weapon.name}: the damage, less Armor."
    return macro(f"{weapon.id}-attack", about, weapon.name, rows, *asked, armor)


def _hp(pack: ZonePack, bulky: str) -> Macro:
    cover = entries("Cover", pack.covers)
    scars = numbers("Scars", range(max(0, pack.hp.most - pack.hp.dice) + 1))
    sides = table(lambda one: hp_dice(pack, TARGET.but(cover=one.id))[1], cover)

    def die(at: int) -> str:
        rolled = table(lambda many: hp_dice(pack, TARGET.but(scars=many))[0] > at, scars)
        return roll(f"{rolled}d{sides}")

    rows = [
        ("HP dice", " ".join(die(at) for at in range(pack.hp.most)) + " (0 is no die)"),
        ("Left to you", bulky),
    ]
    return macro("hp-dice", "The HP dice, as a firefight starts.", "HP dice", rows, cover, scars)


def _save(pack: ZonePack) -> Macro:
    die = pack.harm.save_die
    score = numbers("Score", range(1, die + 1))
    passes = table(lambda value: save_passes_on(pack, value), score)
    rows = [("Roll", roll(f"1d{die}")), ("Passes at or under", passes)]
    return macro("save", "A save against any score.", "Save", rows, score)


def _luck(pack: ZonePack, what: str, results: str) -> Macro:
    rows = [("Roll", roll(f"1d{pack.luck.die}")), ("Table", results)]
    return macro(f"{what}-luck", f"The Luck Roll for {what}.", f"Luck Roll: {what}", rows)


MACROS.add("zone", macros)
