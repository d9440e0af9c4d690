"""The macros that roll one hit's damage, through armor."""

from collections.abc import Callable

from rules.fields import DIE_SIDES
from rules.shotgun.pack import ShotgunPack
from rules.shotgun.ranges import step_name, step_yards
from rules.shotgun.reference import load_effect
from rules.shotgun.request import Target
from rules.shotgun.sheets import armor_effect
from rules.shotgun.situation import Shot
from rules.shotgun.tables import trial
from rules.shotgun.weapons import Weapon
from web.hosts.roll20.formulas import (
    Macro,
    Question,
    at_least_0,
    entries,
    macro,
    numbers,
    roll,
    table,
)
from web.ui.roll20 import plain

BYSTANDER = [Target()]


def one_hit(pack: ShotgunPack, weapon: Weapon, rules: dict[str, str]) -> Macro:
    ways, hit, place = _ways(pack, weapon), _hit(pack, weapon), entries("Location", pack.locations)
    # Cover doesn't count in melee.
    cover = 0 if weapon.kind == "melee" else pack.deflection.levels
    levels = range(max(armor.levels for armor in pack.armor) + cover + 1)
    armor = (
        ways,
        numbers("Armor levels with cover" if cover else "Armor levels", levels),
        numbers("Light armor", sorted({0} | {one.points for one in pack.armor})),
    )

    def effect(pick: Callable[[int, int, int], int]) -> str:
        return table(lambda *worn: pick(*armor_effect(*worn)), *armor)

    def dice(shot: Shot, struck: int, stray: bool) -> int:
        return shot.hits(shot.bystanders[0] if stray else shot.target, struck)[0]

    extra, lost = table(lambda one: one.extra_dice, place), effect(lambda _, lost, __: -lost)
    left = roll(f"{{{table(dice, *hit)}+{extra}+{lost},0}}kh1")
    terms = [f"{left}*{table(lambda shot: shot.load.bonus_per_die, ways)}"]
    terms.append(effect(lambda _, __, points: -points))
    strength, flat = "", weapon.damage_dice()[2]
    if weapon.uses_strength():
        strength = f"?{{Strength dice|2}}d{table(lambda shot: shot.strength[1], ways)}!!k1+"
    if flat:  # It counts only while some die is left.
        terms.append(f"({flat})" if strength else f"({flat})*{roll(f'{{{left},1}}kl1')}")
    total = f"{strength}{left}d{effect(lambda sides, _, __: sides)}!!+{roll('+'.join(terms))}"
    loads = pack.loads if weapon.kind == "shotgun" else []
    winding = [plain(f"{load.name}: {load_effect(load)}.") for load in loads if load.wind_only]
    rows = [
        ("Damage", at_least_0(total)),
        ("Wounds", " ".join([rules["wounds.size"], *winding])),
        ("Left to you", "Wounds, then Wind and stun."),
    ]
    about = f"{weapon.name}: the damage of one hit, through armor."
    return macro(f"{weapon.id}-damage", about, f"{weapon.name}: damage", rows, *hit, place, *armor)


def _ways(pack: ShotgunPack, weapon: Weapon) -> Question:
    """What changes the dice that armor meets: a shotgun's load, or the size of Strength."""
    if weapon.uses_strength():
        strong = [(f"d{sides}", trial(pack, weapon, strength=f"1d{sides}")) for sides in DIE_SIDES]
        return Question("Strength die", strong)
    if weapon.kind == "shotgun":
        return Question(
            "Load", [(one.name, trial(pack, weapon, load=one.id)) for one in pack.loads]
        )
    return Question("Weapon", [(weapon.name, trial(pack, weapon))])


def _hit(pack: ShotgunPack, weapon: Weapon) -> tuple[Question, Question, Question]:
    """What may change the number of dice. Only for a shotgun does any of it."""
    shots = [("any", trial(pack, weapon, bystanders=BYSTANDER))]
    if weapon.kind == "shotgun":
        choke = max(pack.chokes, key=lambda one: len(one.to_hit))
        keys = {"choke": choke.id, "bystanders": BYSTANDER}
        shots = [
            (step_name(pack, at), trial(pack, weapon, step_yards(pack, at), **keys))
            for at in range(len(choke.to_hit))
        ]
    return (
        Question("Range", shots),
        numbers("Pellets that struck", range(1, (weapon.pellets or 1) + 1)),
        Question("Who is struck", [("The target", False), ("A bystander", True)]),
    )
