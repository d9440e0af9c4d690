"""The tables of the weapon sheets, character sheets and play aids."""

from collections.abc import Sequence

from rules.packs import METRES
from rules.statements import Statement, Topic, says, table, topic
from rules.weapon_cards import NOTHING, OURS, with_bars
from rules.words import count, percent, sentence
from rules.zone.character import Stalker, Weapon
from rules.zone.character_facts import harming
from rules.zone.odds import risk
from rules.zone.pack import ZonePack
from rules.zone.situation import damage_dice, dice_text, hp_dice
from rules.zone.tables import RANGES, ways_of

USUAL = Stalker(name="The target")


def _armors(pack: ZonePack) -> list[int]:
    return sorted({suit.value for suit in pack.armor})


def scar_counts(pack: ZonePack) -> range:
    """From no Scars, up to as many as still add an HP die."""
    return range(max(0, pack.hp.most - pack.hp.dice) + 1)


def odds_cells(pack: ZonePack) -> int:
    return len(pack.covers) * len(scar_counts(pack)) * len(_armors(pack)) * len(RANGES)


def _odds(
    pack: ZonePack,
    head: list[str],
    rows: list[tuple[list[str], list[tuple[Stalker, list[int]]]]],
    against: str,
) -> Topic:
    cells, bars = [], []
    for names, attacks in rows:
        risks = [risk(pack, target, dice) for target, dice in attacks]
        cells.append(names + [f"{percent(r['str_loss'])} / {percent(r['down'])}" for r in risks])
        bars.append([0.0] * len(names) + [one["str_loss"] for one in risks])
    note = (
        "the chance that one plain attack takes STR (the bar), and that it ends in Critical Damage "
        f"or death. Against fresh HP dice and STR {USUAL.str}{against}."
    )
    grid = with_bars(table("odds.grid", [OURS], head, cells), bars)
    key = says("odds.key", "ours", note, "Hurt / down")
    return topic("odds", "Exact odds", *([grid, key] if any(row for _, row in rows) else []))


def weapon_odds(pack: ZonePack, weapon: Weapon) -> Topic:
    columns = [(at, dice, armor) for at, dice in harming(pack, weapon) for armor in _armors(pack)]
    rows = []
    for cover in pack.covers:
        for scars in scar_counts(pack):
            target = USUAL.but(cover=cover.id, scars=scars)
            names = ["" if scars else cover.name, "{}d{}".format(*hp_dice(pack, target))]
            rows.append((names, [(target.but(armor=armor), dice) for _, dice, armor in columns]))
    head = [f"{sentence(at)}, Armor {armor}" for at, _, armor in columns]
    return _odds(pack, ["Target", "HP dice", *head], rows, "")


def odds_by_cover(pack: ZonePack, weapons: Sequence[Weapon]) -> Topic:
    targets = [USUAL.but(cover=cover.id) for cover in pack.covers]
    rows = [
        ([weapon.name, at, dice_text(dice)], [(target, dice) for target in targets])
        for weapon in weapons
        for at, dice in harming(pack, weapon)
    ]
    head = ["Weapon", "Range", "Damage", *[cover.name for cover in pack.covers]]
    return _odds(pack, head, rows, ", with no Scars or Armor")


def hand_table(pack: ZonePack, weapons: Sequence[Weapon]) -> Statement:
    ways = ways_of(pack)
    rows = [
        [
            one.name,
            one.kind,
            *[dice_text(damage_dice(pack, one, "close", *way[1:])) for way in ways],
        ]
        for one in weapons
    ]
    return table("weapons.hand", weapons, ["Weapon", "Class", *[way[0] for way in ways]], rows)


def _by_range(pack: ZonePack, weapon: Weapon) -> list[str]:
    rolled = [damage_dice(pack, weapon, at) for at in RANGES]
    return [dice_text(dice) if dice else NOTHING for dice in rolled]


def own_weapons(pack: ZonePack, weapons: Sequence[Weapon]) -> Statement:
    rows = [[one.name, *_by_range(pack, one)] for one in weapons]
    return table("character.weapons", weapons, ["Weapon", "Close", "Far"], rows)


def own_odds(pack: ZonePack, weapons: Sequence[Weapon]) -> Statement:
    """For a card: each weapon's chance to take STR at its better range."""
    rows = []
    for weapon in weapons:
        ways = [dice for _, dice in harming(pack, weapon)] or [[]]
        targets = [USUAL.but(cover=cover.id) for cover in pack.covers]
        best = [max(risk(pack, one, dice)["str_loss"] for dice in ways) for one in targets]
        rows.append([weapon.name, *map(percent, best)])
    head = ["Hurts", *[cover.name for cover in pack.covers]]
    return table("character.odds", [OURS], head, rows)


def ammo_states(pack: ZonePack) -> list[int | None]:
    """What a weapon may have left, from plenty (None) down to empty."""
    return [None, *range(pack.luck.poor, -1, -1)]


def hp_die_names(pack: ZonePack) -> list[str]:
    """What earns each HP die."""
    return [
        "Everyone" if at < pack.hp.dice else count(at + 1 - pack.hp.dice, "Scar")
        for at in range(pack.hp.most)
    ]


def squares(pack: ZonePack, metres: float) -> float:
    return metres / METRES[pack.grid.unit] / pack.grid.square
