"""One attack with no board: by anyone, or by a character whose ammo is counted."""

from typing import Literal, cast

from rules.errors import RuleError, refusal
from rules.linked import Shooting
from rules.model import Json, check
from rules.packs import ids, lacking
from rules.recording import Record
from rules.records import Mark, Report
from rules.shotgun import arms
from rules.shotgun.character import Carried, ShotgunCharacter
from rules.shotgun.pack import ShotgunPack
from rules.shotgun.ranges import step_at, target_number, usual_yards
from rules.shotgun.request import ShotgunRequest
from rules.shotgun.situation import Blast, Shot, shot_of
from rules.shotgun.weapons import Weapon
from rules.versions import Format

MOST_BANDS = 6
OF_SHOOTER = ("weapon", "skill", "unskilled", "strength", "load", "choke", "setting")
DUEL_FORMAT = Format("roller", lambda request: {"request": request})


class Duel(Shooting):
    version: Literal[2] = 2
    shooter: ShotgunCharacter | None = None
    request: ShotgunRequest

    def carried(self) -> Carried | None:
        """The weapon in the shooter's hand."""
        shooter = self.shooter
        return shooter.weapons[shooter.hand_index()] if shooter and shooter.weapons else None

    def shot(self, pack: ShotgunPack) -> Shot:
        shot = shot_of(pack, self.request)
        if self.shooter:
            arms.count_wounds(shot, self.shooter)
        return shot

    def hindrance(self, pack: ShotgunPack) -> str:
        """Why the attack can't be made, or nothing."""
        shooter, carried = self.shooter, self.carried()
        if shooter and shooter.is_down():
            return (
                f"{shooter.name} is {'dead' if shooter.is_dead() else 'winded'}, and can't attack."
            )
        return (
            arms.why_no_shot(pack, shooter, carried, self.rounds(pack))
            if shooter and carried
            else ""
        )

    def rounds(self, pack: ShotgunPack) -> int:
        return pack.burst.rounds if self.request.burst else 1

    def carrying(self, carried: Carried) -> "Duel":
        shooter = cast(ShotgunCharacter, self.shooter)
        return self.but(shooter=shooter.with_weapon(shooter.hand_index(), carried))


def read_duel(pack: ShotgunPack, data: Json) -> Duel:
    duel = check(Duel, DUEL_FORMAT.upgrade(data))
    duel.shot(duel.pack_from(pack))
    return duel


def settled(pack: ShotgunPack, duel: Duel, before: Weapon) -> Duel:
    """The duel with its shooter's weapon, and with no pick that makes no sense for a new one."""
    pack, request, carried = duel.pack_from(pack), duel.request, duel.carried()
    if duel.shooter and carried:
        for fault in duel.shooter.misfits(pack):
            raise RuleError(fault)
        request = arms.armed(pack, request, duel.shooter, carried)
    if duel.shooter and duel.shooter.wind_left() > duel.shooter.wind_pool:
        raise refusal("wrong-value", "Wind can't be above Full Wind.")
    weapon = pack.find_weapon(request.weapon)
    if weapon.id != before.id or weapon.kind != before.kind:
        request = _suited(request, weapon, before)
    if duel.shooter and weapon.uses_strength():
        request = request.but(strength=duel.shooter.strength)
    duel = duel.but(request=request)
    duel.shot(pack)
    return duel


def handed_over(pack: ShotgunPack, request: ShotgunRequest) -> ShotgunRequest:
    """The picks for another shooter: none that were the last one's own, or that `pack` lacks."""
    from rules.shotgun.attacks import example

    usual = check(ShotgunRequest, example(pack))
    request = request.but(**{key: getattr(usual, key) for key in OF_SHOOTER})
    covered = not lacking(pack.covers, request.target.cover)
    return request.but(
        modifiers=[one for one in request.modifiers if one in ids(pack.modifiers)],
        called=None if lacking(pack.called_shots(), request.called) else request.called,
        target=request.target if covered else request.target.but(cover=None),
    )


def _suited(request: ShotgunRequest, weapon: Weapon, before: Weapon) -> ShotgunRequest:
    changes: Json = {"piercing": None}
    if weapon.kind != "shotgun":
        changes |= {"load": None, "choke": None, "setting": None}
    if not weapon.automatic:
        changes |= {"burst": False, "earlier_bursts": None}
    if not weapon.uses_strength():
        changes["strength"] = None
    if (weapon.kind == "melee") != (before.kind == "melee"):
        changes["yards"] = float(usual_yards(weapon))
    return request.but(**changes)


def range_bands(shot: Shot, yards: float) -> list[tuple[int, int, bool]]:
    """Runs of yards over which the dice stay the same: the first, the last, and if `yards` is so."""
    pack, blast = shot.pack, shot if isinstance(shot, Blast) else None
    increment = (blast.choke.increment if blast else shot.weapon.increment) or pack.attack.increment
    if shot.weapon.kind == "melee" or not (
        blast or (pack.rulings.range_penalty and not shot.weapon.target)
    ):
        return []

    def dice_at(far: float) -> tuple[int, int]:
        return step_at(pack, far) if blast else 0, target_number(pack, increment, far)

    steps = pack.steps[: len(blast.choke.to_hit)] if blast else []
    end = steps[-1].yards + 1 if steps else increment * MOST_BANDS
    edges = {0, end} | {step.yards + 1 for step in steps[1:]} | {step.yards for step in steps[:1]}
    edges |= set(range(0, end, increment) if pack.rulings.range_penalty else [])
    starts = sorted(edges)
    bands = [
        (low, after - 1) for low, after in zip(starts, starts[1:]) if after > low + 1 or not low
    ]
    return [(low, high, dice_at(low) == dice_at(yards)) for low, high in bands]


def fire(pack: ShotgunPack, duel: Duel, record: Record) -> tuple[Duel, Report]:
    """The report has a request's own keys too, for a host that listens."""
    from rules.shotgun.outcome import tell
    from rules.shotgun.shot import resolve

    if duel.hindrance(pack):
        raise refusal("cannot-attack", duel.hindrance(pack))
    shot, shooter, carried = duel.shot(pack), duel.shooter, duel.carried()
    result = resolve(shot, record)
    tell(shot, result, record, by=[Mark(id=shot.shooter, text=shooter.name)] if shooter else [])
    if carried:
        duel = duel.carrying(arms.spent(pack, carried, duel.rounds(pack)))
    return duel, cast(Report, dict(result) | dict(record.close()))


def reload(pack: ShotgunPack, duel: Duel, load: str | None) -> tuple[Duel, str]:
    shooter, carried = duel.shooter, duel.carried()
    if not (shooter and carried):
        raise refusal("no-weapon", "Ammo is only counted for a character.")
    carried, loaded = arms.reloaded(pack, shooter.name, carried, load)
    return duel.carrying(carried), f"{shooter.name} reloads: {loaded}."
