"""The tables that stand in for the engine on paper, as topics like those of the reference."""

from rules.fight.state import METRES
from rules.model import Json
from rules.pack import Sourced, with_rulings
from rules.reference import says, table, topic
from rules.words import count, percent
from rules.zone.odds import risk
from rules.zone.pack import Weapon, ZonePack
from rules.zone.request import Target
from rules.zone.situation import damage_dice, dice_text, effect, hp_dice

RANGES = ("close", "far")


def _armors(pack: ZonePack) -> list[int]:
    return sorted({suit.value for suit in pack.armor})


def scar_counts(pack: ZonePack) -> range:
    """From no Scars, up to as many as still add an HP die."""
    return range(max(0, pack.hp.most - pack.hp.dice) + 1)


def odds_cells(pack: ZonePack) -> int:
    return len(pack.covers) * len(scar_counts(pack)) * len(_armors(pack)) * len(RANGES)


def is_shotgun(pack: ZonePack, weapon: Weapon) -> bool:
    """Whether the ruling on shotguns at far range changes this weapon."""
    return effect(with_rulings(pack, {"shotgun_far": "no_bonus"}), weapon, "far") != weapon.far


def range_table(pack: ZonePack, weapon: Weapon) -> Json:
    ways = [
        ("Plain", 0, False),
        ("Bonus", 1, False),
        ("Two bonuses", 2, False),
        ("Impaired", 0, True),
    ]
    rows = [
        [name] + [dice_text(damage_dice(pack, weapon, at, bonuses, impaired)) for at in RANGES]
        for name, bonuses, impaired in ways
    ]
    return table([weapon], ["Attack", "Close", "Far"], rows)


def odds_table(pack: ZonePack, weapon: Weapon) -> Json:
    """Its `bars` are the chances that the target loses STR."""
    columns = [(at, armor) for at in RANGES for armor in _armors(pack)]
    columns = [column for column in columns if damage_dice(pack, weapon, column[0])]
    rows, bars = [], []
    for cover in pack.covers:
        for scars in scar_counts(pack):
            target = Target(cover=cover.id, scars=scars)
            risks = [
                risk(pack, target.but(armor=armor), damage_dice(pack, weapon, at))
                for at, armor in columns
            ]
            cells = [f"{percent(one['str_loss'])} / {percent(one['down'])}" for one in risks]
            number, sides = hp_dice(pack, target)
            rows.append(["" if scars else cover.name, f"{number}d{sides}"] + cells)
            bars.append([0, 0] + [one["str_loss"] for one in risks])
    head = ["Target", "HP dice"] + [f"{at.capitalize()}, Armor {armor}" for at, armor in columns]
    note = (
        "Hurt / down: the chance that one plain attack takes STR (the bar), and that it ends in "
        f"Critical Damage or death. Against fresh HP dice and STR {Target().str}."
    )
    chances = table([Sourced(origin="ours")], head, rows)
    return topic("odds", "Exact odds", chances | {"bars": bars}, says("ours", note))


def ammo_states(pack: ZonePack) -> list[int | None]:
    """What a weapon may have left, from plenty (None) down to empty."""
    states: list[int | None] = [None]
    return states + list(range(pack.luck.poor, -1, -1))


def hp_die_names(pack: ZonePack) -> list[str]:
    """What earns each HP die."""
    return [
        "Everyone" if at < pack.hp.dice else count(at + 1 - pack.hp.dice, "Scar")
        for at in range(pack.hp.most)
    ]


def squares(pack: ZonePack, metres: float) -> float:
    return metres / METRES[pack.grid.unit] / pack.grid.square
