"""The tables that stand in for the engine on paper, as topics like those of the reference."""

from rules.fight.state import METRES
from rules.model import Json
from rules.pack import Sourced
from rules.reference import says, table, topic
from rules.shotgun.body import Body, Wounds
from rules.shotgun.odds import odds
from rules.shotgun.pack import Choke, Load, Shotgun, ShotgunPack
from rules.shotgun.reference import faces_text
from rules.shotgun.request import ShotgunRequest
from rules.shotgun.situation import (
    Blast,
    pellet_roll,
    spread_at,
    step_name,
    step_yards,
    target_number,
    to_hit,
)
from rules.words import count, listed, percent, signed, span

SKILL = "3d8"
NOTHING = "—"
OURS = Sourced(origin="ours")


def odds_cells(pack: ShotgunPack) -> int:
    return len(pack.loads) * len(pack.fixed_chokes()) * len(pack.steps)


def _blast(pack: ShotgunPack, gun: Shotgun, load: Load, choke: Choke, step: int) -> Blast:
    request = ShotgunRequest(
        game="shotgun",
        weapon=gun.id,
        yards=step_yards(pack, step),
        skill=SKILL,
        load=load.id,
        choke=choke.id,
    )
    return Blast(pack.but(weapons=[gun], loads=[load]), request)


def _steps(pack: ShotgunPack) -> list[str]:
    return [step_name(pack, step) for step in range(len(pack.steps))]


def _bonuses(pack: ShotgunPack, load: Load, choke: Choke) -> list[str]:
    return [
        signed(to_hit(pack, load, choke, step)) if step < len(choke.to_hit) else NOTHING
        for step in range(len(pack.steps))
    ]


def _damage(pack: ShotgunPack, gun: Shotgun, load: Load, step: int) -> str:
    shot = _blast(pack, gun, load, pack.fixed_chokes()[0], 0)
    dice, sides, added = shot.through_armor(Body(), pack.steps[step].dice, 0)
    return f"{dice}d{sides}{signed(added) if added else ''}{' Wind' if load.wind_only else ''}"


def range_table(pack: ShotgunPack, gun: Shotgun) -> Json:
    """The damage dice, and each choke's to-hit bonus, before any load changes them."""
    chokes = pack.fixed_chokes()
    bonuses = [_bonuses(pack, Blast.load, choke) for choke in chokes]
    rows = [
        [step_name(pack, at), f"{step.dice}d{gun.die}"] + [column[at] for column in bonuses]
        for at, step in enumerate(pack.steps)
    ]
    sources: list[Sourced] = [gun]
    return table(sources + list(chokes), ["Range", "Dice"] + [one.name for one in chokes], rows)


def flat_loads(pack: ShotgunPack) -> list[Json]:
    """A warning about the loads for which the range table's bonuses don't hold."""
    flat = [load.name for load in pack.loads if not load.spreads]
    if pack.rulings.birdshot_spread or not flat:
        return []
    return [says("ours", f"{listed(flat)}: the touching bonus at every range.")]


def load_table(pack: ShotgunPack, gun: Shotgun) -> Json:
    rows = []
    for load in pack.loads:
        damages = [_damage(pack, gun, load, step) for step in range(len(pack.steps))]
        rows.append([load.name, "Damage"] + damages)
        rows += [["", choke.name] + _bonuses(pack, load, choke) for choke in pack.fixed_chokes()]
    sources: list[Sourced] = [gun, OURS] if flat_loads(pack) else [gun]
    sources += list(pack.loads) + list(pack.chokes)
    head = ["Load", "Choke"] + _steps(pack)
    return topic("loads", "Damage and to-hit bonus", table(sources, head, rows))


def target_numbers(pack: ShotgunPack) -> Json:
    """For each choke, the whole yards at which each target number applies."""
    spans = []
    for choke in pack.fixed_chokes():
        last = len(choke.to_hit) - 1
        yards: dict[int, list[int]] = {}
        for at in range(pack.steps[last].yards + bool(last)):
            yards.setdefault(target_number(pack, choke, at), []).append(at)
        spans.append(yards)
    numbers = sorted({number for yards in spans for number in yards})
    rows = [
        [choke.name] + [span(yards[n][0], yards[n][-1]) if n in yards else NOTHING for n in numbers]
        for choke, yards in zip(pack.fixed_chokes(), spans)
    ]
    head = ["Target number"] + [str(number) for number in numbers]
    return topic("targets", "Target numbers, by full yards", table([pack.attack], head, rows))


def pellet_table(pack: ShotgunPack, gun: Shotgun) -> Json:
    def roll(choke: Choke, step: int) -> str:
        if step >= len(choke.to_hit):
            return NOTHING
        sure, sides = pellet_roll(pack, gun, choke, step)
        cap = f", up to {gun.pellets}" if sure + sides > gun.pellets else ""
        return (f"{sure} + " if sure else "") + f"d{sides}{cap}"

    chokes = pack.fixed_chokes()
    rows = [[choke.name, roll(choke, 0), roll(choke, 1)] for choke in chokes]
    return topic(
        "pellets",
        "Pellets on a hit",
        table([OURS] + list(chokes), ["Choke", "touching", "farther"], rows),
    )


def odds_table(pack: ShotgunPack, gun: Shotgun) -> Json:
    """Its `bars` are the chances that the target goes down."""
    rows, bars = [], []
    for load in pack.loads:
        for at, choke in enumerate(pack.fixed_chokes()):
            shots = [odds(_blast(pack, gun, load, choke, n)) for n in range(len(choke.to_hit))]
            cells = [f"{percent(one['hit'])} / {percent(one['target']['down'])}" for one in shots]
            beyond = len(pack.steps) - len(shots)
            rows.append(["" if at else load.name, choke.name] + cells + [NOTHING] * beyond)
            bars.append([0, 0] + [one["target"]["down"] for one in shots] + [0] * beyond)
    note = (
        f"Hit / down: the chance to hit, and to leave the target winded or dead (the bar). For "
        f"skill {SKILL} at each step's far edge, against Size {pack.damage.size} with "
        f"{Body().wind_pool} Wind and no armor or cover."
    )
    chances = table([OURS], ["Load", "Choke"] + _steps(pack), rows)
    return topic("odds", "Exact odds", chances | {"bars": bars}, says("ours", note))


def tracks(pack: ShotgunPack) -> list[tuple[str, str, str]]:
    """Each wound track's key and name, and the faces of the location die that lead to it."""
    return [
        (
            key,
            str(field.title),
            faces_text([face for one in pack.locations if one.track == key for face in one.faces]),
        )
        for key, field in Wounds.model_fields.items()
    ]


def squares(pack: ShotgunPack, feet: float) -> float:
    return feet * METRES["feet"] / METRES[pack.grid.unit] / pack.grid.square


def spread_feet(pack: ShotgunPack) -> list[int]:
    """How far from the target the strays reach, at each range step."""
    return [spread_at(pack, at) for at in range(len(pack.steps))]


def spread_table(pack: ShotgunPack) -> Json:
    rows = [
        [name, f"{feet} ft", f"{squares(pack, feet):.3g} in"]
        for name, feet in zip(_steps(pack), spread_feet(pack))
    ]
    return table([OURS], ["Range", "Spread", "On the map"], rows)


def ruler_bands(pack: ShotgunPack) -> list[tuple[float, str]]:
    return [
        (step.yards, f"{step_name(pack, at)}: {count(step.dice, 'die', 'dice')}")
        for at, step in enumerate(pack.steps)
    ]
