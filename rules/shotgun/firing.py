"""Attacking on the board, and reloading."""

from pydantic import Field

from rules.errors import refusal
from rules.fight.actions import About
from rules.fight.geometry import Piece
from rules.fight.state import tally, who
from rules.model import Name
from rules.packs import Few
from rules.recording import Record, mention
from rules.records import Mark
from rules.shotgun.hits import take
from rules.shotgun.lineup import Aim, Lineup
from rules.shotgun.outcome import tell
from rules.shotgun.shot import resolve
from rules.shotgun.state import ShotgunFight
from rules.shotgun.turns import having_acted
from rules.shotgun.weapons import Rounds
from rules.words import count


class Reload(About):
    attack: Few | None = None
    shells: Rounds | None = None
    load: Name | None = Field(default=None, title="Load", json_schema_extra={"from": "loads"})


def fire(fight: ShotgunFight, aim: Aim, record: Record) -> ShotgunFight:
    lineup = Lineup(fight, aim)
    if lineup.hindrance():
        raise refusal("cannot-attack", lineup.hindrance())
    pack, shooter, carried = fight.pack, lineup.shooter, lineup.carried
    result = resolve(lineup.shot, record)
    left = carried.left(pack)
    spent = carried.but(shells=None if left is None else left - lineup.rounds)
    changed: list[Piece] = [
        shooter.with_weapon(lineup.index, spent).but(
            hand=lineup.index, last_target=aim.target, last_called=aim.called, last_burst=aim.burst
        )
    ]
    stunned = []
    victims = [lineup.target] + lineup.bystanders
    for victim, struck in zip(victims, [result["target"]] + result["bystanders"]):
        if struck["wounds"] or struck["wind"]:
            victim = take(pack, victim, struck["hits"], record)
            stunned += [victim.id] if victim.stunned and not victim.undead else []
            changed.append(victim)
    loose = result["scenery_pellets"] if lineup.weapon.kind == "shotgun" else 0
    backstop = lineup.backstop() if loose else None
    if backstop:
        changed.append(backstop.but(pellets=tally(backstop.pellets + loose)))
        where = mention(backstop.id, backstop.name)
        record.say("strays.backstop", f"The loose pellets end up in {where}.")
    opening = f"{shooter.mention()} at {lineup.target.mention()}: "
    tell(lineup.shot, result, record, opening, [Mark(id=shooter.id, text=shooter.name)], stunned)
    firing = lineup.firing.but(
        rounds=lineup.firing.rounds + lineup.rounds,
        bursts=lineup.firing.bursts + (1 if aim.burst else 0),
    )
    return having_acted(fight, shooter.id).put(*changed).in_round(firing=firing)


def reload(fight: ShotgunFight, order: Reload, record: Record) -> ShotgunFight:
    """A change of load swaps shell for shell, unless the gun is empty or `shells` says how many."""
    pack, one = fight.pack, who(fight.people, order.id)
    if one.state():
        raise refusal("cannot-act", f"{one.name} is {one.state()}.")
    index = one.hand_index() if order.attack is None else order.attack
    if index >= len(one.weapons) or one.weapons[index].left(pack) is None:
        raise refusal("no-weapon", f"{one.name} has no gun there to reload.")
    carried = one.weapons[index]
    weapon, had = carried.described(pack), carried.left(pack) or 0
    if order.load and weapon.kind != "shotgun":
        raise refusal("senseless-key", "only a shotgun has a choice of loads", "load")
    load, holds = order.load or carried.load, weapon.holds() or 0
    if pack.find_load(load) is not pack.find_load(carried.load):
        shells = order.shells or had or holds
    elif had == holds:
        raise refusal("full", f"{one.name} is fully loaded already.")
    elif carried.spare == 0:
        raise refusal("no-spare", f"{one.name} has no spare {weapon.ammo_noun()}s.")
    else:
        shells = had + (order.shells or holds)
    owned = None if carried.spare is None else had + carried.spare
    shells = min(shells, holds if owned is None else min(holds, owned))
    carried = carried.but(shells=shells, load=load, spare=owned and min(1000, owned - shells))
    of = f" of {pack.find_load(load).name}" if weapon.kind == "shotgun" else ""
    loaded = f"{one.mention()} reloads: {count(shells, weapon.ammo_noun())}{of}."
    record.sum_up("reload", loaded, private=True)
    return having_acted(fight, one.id).put(one.with_weapon(index, carried)).in_round(firing=None)
