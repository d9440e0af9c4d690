"""The shotgun macros. Every number in them is read off the engine."""

from itertools import groupby

from rules.shotgun.body import Body
from rules.shotgun.pack import Choke, Load, Shotgun, ShotgunPack
from rules.shotgun.reference import load_effect
from rules.shotgun.request import Person, ShotgunRequest
from rules.shotgun.situation import Blast, by_face, step_at, step_name, step_yards, target_number
from web.hosts.roll20.formulas import (
    Macro,
    Question,
    at_least_0,
    entries,
    macro,
    numbers,
    roll,
    rule,
    rule_table,
    table,
)
from web.ui.roll20 import plain

MANY = 100  # more dice than any armor removes


def macros(pack: ShotgunPack) -> list[Macro]:
    notes = {"places": rule_table(pack, "location"), "wounds": rule(pack, "wounds")}
    ranges = _ranges(pack)
    found = []
    for gun in pack.weapons:
        # A pack may have thousands of guns, and each Blast looks its own up.
        own = pack.but(weapons=[gun])
        found += [_shot(own, gun, ranges, notes["places"]), _damage(own, gun, notes["wounds"])]
    return found + _steps(pack)


def _blast(pack: ShotgunPack, yards: float, choke: Choke, load: Load | None = None) -> Blast:
    request = ShotgunRequest(
        game="shotgun",
        weapon=pack.weapons[0].id,
        yards=yards,
        skill="1d4",
        choke=choke.id,
        load=load.id if load else None,
        bystanders=[Person()],
    )
    return Blast(pack, request)


def _ranges(pack: ShotgunPack) -> Question:
    """The stretches of range within which neither the step nor a target number changes."""

    def alike(yards: float) -> list[int]:
        step = step_at(pack, yards)
        reaching = [choke for choke in pack.chokes if step < len(choke.to_hit)]
        return [step] + [target_number(pack, choke, yards) for choke in reaching]

    # Every edge is a whole yard, so a half stands for all that lies between two.
    halves = [half / 2 for half in range(2 * pack.steps[-1].yards + 1)]
    options = []
    for (step, *_), group in groupby(halves, alike):
        if step == len(pack.steps):
            break
        near, *rest = group
        label = f"over {int(near)}" if near % 1 else f"{near:g}"
        if rest or near % 1:
            far = rest[-1] if rest else near
            label += f" to under {int(far) + 1}" if far % 1 else f" to {far:g}"
        options.append((f"{label} yd" + ("" if step else f" ({step_name(pack, step)})"), near))
    return Question("Range", options)


def _shot(pack: ShotgunPack, gun: Shotgun, ranges: Question, places: str) -> Macro:
    chokes = entries("Choke", pack.fixed_chokes())
    loads = entries("Load", pack.loads)

    def fact(name: str) -> str:
        return table(lambda *where: getattr(_blast(pack, *where), name), ranges, chokes)

    bonus = table(lambda *how: _blast(pack, *how).bonus(), ranges, chokes, loads)
    reaches = table(lambda *where: _blast(pack, *where).dice > 0, ranges, chokes)
    thrown = f"{reaches}d{fact('pellet_sides')}+{fact('sure_pellets')}"
    pellets = f"{{{thrown},0d1+{gun.pellets}}}kl1"
    rows = [
        ("Attack", roll(f"?{{Skill dice|3d8}}!!k1+{bonus}+?{{Modifier|0}}")),
        ("Target number", fact("target_number")),
        ("Damage dice", f"{fact('dice')} (0 is out of range)"),
        ("Pellets, on a hit", f"{roll(pellets)} of {gun.pellets}"),
        ("Location", f"{roll(f'1d{len(by_face(pack))}')} {places}"),
        ("Left to you", "Busts, raises and called shots. Then strays, cover and damage."),
    ]
    about = f"{gun.name}: the attack, the pellets and the location."
    return macro(f"{gun.id}-shot", about, f"{gun.name}: shot", rows, ranges, chokes, loads)


def _damage(pack: ShotgunPack, gun: Shotgun, wounds: str) -> Macro:
    choke = max(pack.chokes, key=lambda one: len(one.to_hit))
    steps = [(step_name(pack, at), step_yards(pack, at)) for at in range(len(choke.to_hit))]
    most_levels = max(armor.levels for armor in pack.armor) + pack.deflection.levels
    hit = (
        Question("Range", [(name, _blast(pack, yards, choke)) for name, yards in steps]),
        numbers("Pellets that struck", range(1, gun.pellets + 1)),
        Question("Who is struck", [("The target", False), ("A bystander", True)]),
    )
    place = entries("Location", pack.locations)
    loads = Question("Load", [(one.name, _blast(pack, 0, choke, one)) for one in pack.loads])
    armor = (
        loads,
        numbers("Armor levels with cover", range(most_levels + 1)),
        numbers("Light armor", sorted({0} | {one.points for one in pack.armor})),
    )

    def dice(shot: Blast, struck: int, stray: bool) -> int:
        return shot.dice_for(shot.bystanders[0] if stray else shot.target, struck)

    def effect(name: str) -> str:
        return table(lambda *worn: _armor_effect(*worn)[name], *armor)

    extra = table(lambda one: one.extra_dice, place)
    left = roll(f"{{{table(dice, *hit)}+{extra}+{effect('dice')},0}}kh1")
    added = roll(f"{left}*{effect('per die')}+{effect('flat')}")
    winding = [f"{load.name}: {load_effect(load)}." for load in pack.loads if load.wind_only]
    rows = [
        ("Damage", at_least_0(f"{left}d{effect('sides')}!!+{added}")),
        ("Wounds", " ".join([wounds, *map(plain, winding)])),
        ("Left to you", "Wounds, then Wind and stun."),
    ]
    about = f"{gun.name}: the damage to one victim, through armor."
    return macro(f"{gun.id}-damage", about, f"{gun.name}: damage", rows, *hit, place, *armor)


def _armor_effect(shot: Blast, levels: int, points: int) -> dict[str, int]:
    """What armor does to any number of dice, found by trying two."""
    body = Body(light_armor=points)
    left, sides, added = shot.through_armor(body, MANY, levels)
    per_die = shot.through_armor(body, MANY + 1, levels)[2] - added
    return {"dice": left - MANY, "sides": sides, "per die": per_die, "flat": added - left * per_die}


def _steps(pack: ShotgunPack) -> list[Macro]:
    """The rolls that are the same for every gun."""
    strays = f"?{{Loose pellets|1}}d{pack.spread.die}<{pack.rulings.stray_hits_on}"
    steps = [
        ("strays", "Pellets that strike", strays, "The strays that one bystander catches."),
        ("cover", "Roll", f"1d{pack.deflection.die}", "Whether cover deflects a shot."),
        ("wind", "Wind lost", f"?{{Wind dice|1}}d{pack.damage.wind_die}!!", "The Wind lost."),
    ]
    found = [
        macro(name, about, name.title(), [(key, roll(dice)), ("Rule", rule(pack, name))])
        for name, key, dice, about in steps
    ]
    rows = [("Roll", roll(f"1d{len(by_face(pack))}")), ("Table", rule_table(pack, "location"))]
    return [*found, macro("location", "Where a bystander is struck.", "Location", rows)]
