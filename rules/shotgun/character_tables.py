"""One character's tables for paper: their weapons, dice and odds."""

from itertools import groupby

from rules.shotgun.character import Carried, ShotgunCharacter
from rules.shotgun.character_facts import own_shot, skill_text
from rules.shotgun.odds import chance_to_hit, target_odds
from rules.shotgun.pack import ShotgunPack
from rules.shotgun.ranges import step_yards
from rules.shotgun.request import Target
from rules.shotgun.sheets import pellet_text, usual_target
from rules.shotgun.situation import Blast, Shot
from rules.shotgun.tables import damage_text, increment_of
from rules.statements import Statement, says, table
from rules.weapon_cards import NOTHING, OURS, with_bars
from rules.words import percent, signed, span

COLUMNS = 6  # of ranges for a ranged weapon, and of defenders for a melee one
CARD_STEPS = 4


def _columns(
    pack: ShotgunPack, one: ShotgunCharacter, carried: Carried
) -> tuple[str, list[tuple[str, float, Target]]]:
    """The heading of a weapon's columns, and each one's label, distance and target."""
    weapon, usual = carried.described(pack), Target()
    if weapon.kind == "melee":
        guards = range(1 if weapon.target else COLUMNS)
        columns = [(str(at), 0.0, Target(fightin=at)) for at in guards]
        return "Their fightin' + defense", [("any", 0, usual)] if weapon.target else columns
    if weapon.kind == "ranged":
        step = increment_of(pack, weapon)
        if not step:
            return "Yards", [("any", 0, usual)]
        starts = range(0, step * COLUMNS, step)
        return "Yards", [(span(start, start + step - 1), start, usual) for start in starts]

    def alike(yards: int) -> tuple[int, int] | None:
        shot = own_shot(pack, one, carried, yards)
        return (shot.step, shot.target_number) if isinstance(shot, Blast) and shot.reaches else None

    stretches = [list(run) for key, run in groupby(range(pack.steps[-1].yards + 1), alike) if key]
    return "Yards", [(span(run[0], run[-1]), run[0], usual) for run in stretches]


def attack_table(pack: ShotgunPack, one: ShotgunCharacter, carried: Carried) -> Statement:
    """All that one weapon's attack needs, and then its odds."""
    title, columns = _columns(pack, one, carried)

    def shots(**keys: object) -> list[Shot]:
        return [own_shot(pack, one, carried, at, target=who, **keys) for _, at, who in columns]

    plain = shots()
    rows = [["Target number", *[str(shot.target_number) for shot in plain]]]
    # Wounds come and go, so the player takes those off.
    bonuses = [shot.bonus for shot in shots(modifier=0)]
    if any(bonuses):
        rows.append(["Add to the roll", *map(signed, bonuses)])
    blasts = [shot for shot in plain if isinstance(shot, Blast)]
    if blasts:
        rows.append(["Pellets", *[pellet_text(pack, b.weapon, b.choke, b.step) for b in blasts]])
    rows.append(["Damage", *map(damage_text, plain)])
    chances = [("Hit", [chance_to_hit(shot) for shot in plain])]
    chances.append(("Down", [target_odds(shot)["down"] for shot in plain]))
    if carried.described(pack).automatic:
        chances.append(("Down, by a burst", [target_odds(s)["down"] for s in shots(burst=True)]))
    bars = [[0.0] * len(row) for row in rows] + [[0.0, *row] for _, row in chances]
    rows += [[name, *map(percent, row)] for name, row in chances]
    head = [title, *[label for label, _, _ in columns]]
    return with_bars(table("character.attack", [carried.described(pack)], head, rows), bars)


def odds_key(pack: ShotgunPack, one: ShotgunCharacter) -> Statement:
    text = f"the chance to leave a target winded or dead, against {usual_target(pack)}."
    if pack.penalty(one):
        text += f" The chances count {signed(pack.penalty(one))} for wounds, which rolls take too."
    return says("character.odds", "ours", text, "Down")


def weapon_table(pack: ShotgunPack, one: ShotgunCharacter) -> Statement:
    rows = [
        [each.described(pack).name, skill_text(pack, each), brief_damage(pack, one, each)]
        for each in one.weapons
    ]
    sources = [each.described(pack) for each in one.weapons]
    return table("character.weapons", sources, ["Weapon", "Skill", "Damage"], rows)


def brief_damage(pack: ShotgunPack, one: ShotgunCharacter, carried: Carried) -> str:
    """A shotgun's runs from the nearest range step to the farthest that it reaches."""
    shot = own_shot(pack, one, carried)
    if not isinstance(shot, Blast):
        return damage_text(shot)
    far = damage_text(shot, dice=pack.steps[len(shot.choke.to_hit) - 1].dice)
    return " to ".join(dict.fromkeys([damage_text(shot), far]))


def hit_table(pack: ShotgunPack, one: ShotgunCharacter) -> Statement:
    distances = [step_yards(pack, at) for at in range(len(pack.steps))][:CARD_STEPS]
    rows = []
    for carried in one.weapons:
        shots = [own_shot(pack, one, carried, yards) for yards in distances]
        chances = [percent(chance_to_hit(shot)) if shot.reaches else NOTHING for shot in shots]
        rows.append([shots[0].weapon.name, *chances])
    return table("character.hits", [OURS], ["Hits, at yards", *map(str, distances)], rows)
