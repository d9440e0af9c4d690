"""One gun against one target, followed from shot to shot without a board."""

from typing import Literal, TypeAlias, cast

from rules.errors import RuleError, refusal
from rules.linked import Shooting
from rules.model import Json, check
from rules.packs import find, ids
from rules.recording import Record
from rules.records import Mark, Report
from rules.versions import Format
from rules.zone import attack, cover, luck
from rules.zone.attacks import reply_of
from rules.zone.character import Carried, Stalker, Weapon, ZoneCharacter
from rules.zone.pack import ZonePack
from rules.zone.request import Attacker, Switch, Target, ZoneRequest
from rules.zone.situation import Volley, stalker_of, volley_of

Taken: TypeAlias = "tuple[Duel, Report]"

USUAL_WEAPON = "ak-74"
SETS_HP_DICE = ("cover", "scars", "bulky")


def _with_ammo_by_weapon(duel: Json) -> Json:
    request, shots = duel.get("request"), duel.get("shots")
    guns = [{"weapon": request.get("weapon"), "shots": shots}] if isinstance(request, dict) else []
    kept = {key: duel[key] for key in duel if key != "shots"}
    return kept | {"anyone": {"name": "Anyone", "weapons": [] if shots is None else guns}}


DUEL_FORMAT = Format("roller", _with_ammo_by_weapon)


class Duel(Shooting):
    """`stalker` is the request's target, once it has been in a fight.

    With no `shooter`, `anyone` carries each gun whose ammo is being counted.
    """

    version: Literal[2] = 2
    shooter: ZoneCharacter | None = None
    anyone: ZoneCharacter = ZoneCharacter(name="Anyone")
    request: ZoneRequest
    stalker: Stalker | None = None

    def standing(self, pack: ZonePack) -> Stalker:
        """Whom the next shot meets: a fresh target steps up when the last one falls."""
        if self.stalker and not self.stalker.is_down():
            return self.stalker
        return stalker_of(pack, self.request.target, "target", "The target", "target")

    def weapon(self, pack: ZonePack) -> Weapon:
        return find(pack.weapons, self.request.weapon, "weapon")

    def choices(self, pack: ZonePack) -> list[Weapon]:
        if self.shooter is None:
            return pack.weapons
        carried = [one.described(pack).but(id=one.weapon) for one in self.shooter.weapons]
        weapons = carried + pack.bare_hands()
        return [one for at, one in enumerate(weapons) if one.id not in ids(weapons[:at])]

    def shots(self) -> int | None:
        """What the chosen weapon has left, with None for plenty."""
        held = (self.shooter or self.anyone).weapons
        counts = [one.shots for one in held if one.weapon == self.request.weapon]
        return next((shots for shots in counts if shots != 0), 0) if counts else None

    def with_shots(self, shots: int | None) -> "Duel":
        one, weapon = self.shooter or self.anyone, self.request.weapon
        weapons = [gun.but(shots=shots) if gun.weapon == weapon else gun for gun in one.weapons]
        if self.shooter is None:
            weapons = [gun for gun in weapons if gun.weapon != weapon][-20:]
            weapons += [] if shots is None else [Carried(weapon=weapon, shots=shots)]
        return self.held_by(one.but(weapons=weapons))

    def held_by(self, one: ZoneCharacter) -> "Duel":
        return self.but(shooter=one) if self.shooter else self.but(anyone=one)

    def volley(self, pack: ZonePack, switch: Switch | None = None) -> Volley:
        # Nobody has time to aim at a dash for cover.
        request = self.request.but(switch=switch, aim=self.request.aim and not switch)
        volley = volley_of(pack, request, self.standing(pack))
        for pooled in volley.pools if self.shooter else []:
            pooled.by = [Mark(id="shooter", text=cast(ZoneCharacter, self.shooter).name)]
        return volley

    def hindrance(self, pack: ZonePack) -> str:
        """Why the attack can't be made, or nothing."""
        if self.shooter and self.shooter.is_down():
            return f"{self.shooter.name} is out of the fight."
        return (
            f"The {self.weapon(pack).name} is empty. Resupply it first."
            if self.shots() == 0
            else ""
        )

    def threatens(self, pack: ZonePack) -> bool:
        """Whether a run for cover is under fire."""
        return bool(self.volley(pack).pools[0].dice) and not self.hindrance(pack)


def first_duel(pack: ZonePack, scars: int = 1) -> Duel:
    """What the roller opens on."""
    gun = next((one for one in pack.weapons if one.id == USUAL_WEAPON), pack.weapons[0])
    target = {"cover": pack.covers[len(pack.covers) // 2].id, "scars": scars}
    request = {"game": "zone", "weapon": gun.id, "range": "close", "target": target}
    return check(Duel, {"request": request})


def read_duel(pack: ZonePack, data: Json) -> Duel:
    duel = check(Duel, DUEL_FORMAT.upgrade(data))
    pack = duel.pack_from(pack)
    volley_of(pack, duel.request)
    find(pack.covers, duel.stalker.cover if duel.stalker else None, "stalker", "cover")
    return duel


def settled(pack: ZonePack, duel: Duel) -> Duel:
    """The duel with a weapon that the shooter has, and the same in the hands of their allies."""
    pack, request = duel.pack_from(pack), duel.request
    for fault in duel.shooter.misfits(pack) if duel.shooter else []:
        raise RuleError(fault)
    choices = duel.choices(pack)
    if duel.shooter and choices and request.weapon not in ids(choices):
        request = request.but(weapon=choices[0].id)
    weapon = find(pack.weapons, request.weapon, "weapon")
    request = request.but(
        allies=[Attacker(weapon=weapon.id, range=request.range)] * len(request.allies),
        bystanders=request.bystanders if weapon.blast else [],
    )
    volley_of(pack, request)
    return duel.but(request=request)


def retargeted(duel: Duel, target: Target) -> Duel:
    """A change to what sets the HP dice starts a fresh target. Any other holds for the present one."""
    before, stalker = duel.request.target, duel.stalker
    changed = [key for key in Target.model_fields if getattr(target, key) != getattr(before, key)]
    if stalker and not any(key in SETS_HP_DICE for key in changed):
        stalker = stalker.but(**{key: getattr(target, key) for key in changed if key != "name"})
    else:
        stalker = None
    return duel.but(request=duel.request.but(target=target), stalker=stalker)


def fire(pack: ZonePack, duel: Duel, record: Record) -> Taken:
    if duel.hindrance(pack):
        raise refusal("cannot-attack", duel.hindrance(pack))
    duel, outcome = _attack(pack, duel, record, None)
    return duel, reply_of(outcome, None, record)


def run(pack: ZonePack, duel: Duel, record: Record, to: str, suppressed: bool) -> Taken:
    if not duel.threatens(pack):
        stalker = cover.reach(pack, attack.with_hp(pack, duel.standing(pack), record), to)
        record.sum_up("arrives", f"{stalker.mention()} makes it across: nobody can fire on them.")
        return duel.but(stalker=stalker), record.close()
    switch = Switch(suppressed=suppressed)
    duel, outcome = _attack(pack, duel, record, switch)
    if duel.stalker and outcome.arrives:
        duel = duel.but(stalker=cover.reach(pack, duel.stalker, to))
    return duel, reply_of(outcome, switch, record)


def new_target(pack: ZonePack, duel: Duel, record: Record) -> Taken:
    stalker = attack.with_hp(pack, duel.but(stalker=None).standing(pack), record)
    record.sum_up("hp", f"{stalker.mention()} has {sum(stalker.hp or [])} HP.")
    return duel.but(stalker=stalker), record.close()


def reroll(pack: ZonePack, duel: Duel, record: Record) -> Taken:
    stalker = cover.reroll(pack, duel.standing(pack), None, record)
    return duel.but(stalker=stalker), record.close()


def ammo_roll(pack: ZonePack, duel: Duel, record: Record) -> Taken:
    weapon = duel.weapon(pack)
    if not weapon.is_gun():
        raise refusal("no-ammo", f"The {weapon.name} never rolls for ammo.")
    shots = luck.ammo_luck(pack, weapon.name, duel.shots(), record)
    record.sum_up("ammo", record.lines[-1]["text"])
    return duel.with_shots(shots), record.close()


def armor_roll(pack: ZonePack, duel: Duel, record: Record) -> Taken:
    stalker = luck.armor_luck(pack, duel.standing(pack), record)
    record.sum_up("armor", record.lines[-1]["text"])
    return duel.but(stalker=stalker), record.close()


def resupply(pack: ZonePack, duel: Duel, record: Record) -> Taken:
    record.sum_up("resupply", f"{duel.weapon(pack).name}: {luck.ammo_text(None)}.")
    return duel.with_shots(None), record.close()


def _attack(
    pack: ZonePack, duel: Duel, record: Record, switch: Switch | None
) -> tuple[Duel, attack.Outcome]:
    outcome = attack.resolve(duel.volley(pack, switch), record)
    if duel.stalker and duel.stalker.is_down():
        record.sum_up("fresh-target", "That was a fresh target.")
    if outcome.attacked:
        duel = duel.held_by((duel.shooter or duel.anyone).having_fired(duel.weapon(pack), 1))
    return settled(pack, duel.but(stalker=outcome.after[0].but(may_reroll=False))), outcome
