"""One character's own numbers for paper: their weapons, skills and armor."""

from itertools import groupby

from rules.packs import find
from rules.shotgun.body import TRACKS, Body, track_name
from rules.shotgun.character import Carried, ShotgunCharacter
from rules.shotgun.odds import chance_to_hit, target_odds
from rules.shotgun.pack import ShotgunPack
from rules.shotgun.ranges import reach_of, step_name, step_yards
from rules.shotgun.request import Target
from rules.shotgun.sheets import pellet_text, usual_target
from rules.shotgun.situation import Blast, Shot
from rules.shotgun.tables import damage_text, increment_of, tags, target_text, trial
from rules.statements import Statement, says, table
from rules.weapon_cards import NOTHING, OURS, with_bars
from rules.words import count, listed, percent, signed, span

COLUMNS = 6  # of ranges for a ranged weapon, and of defenders for a melee one
CARD_STEPS = 4


def own_shot(
    pack: ShotgunPack, one: ShotgunCharacter, carried: Carried, yards: float = 0, **keys: object
) -> Shot:
    """With their skill, Strength, load, choke and wounds."""
    weapon = carried.described(pack)
    own: dict[str, object] = {"skill": carried.skill, "unskilled": carried.unskilled}
    own["modifier"] = pack.penalty(one)
    if weapon.uses_strength():
        own["strength"] = one.strength
    if weapon.kind == "shotgun":
        own |= {"load": carried.load, "choke": carried.choke, "setting": carried.setting}
    return trial(pack, weapon, yards, **own | keys)


def skill_text(pack: ShotgunPack, carried: Carried) -> str:
    shot = trial(pack, carried.described(pack), skill=carried.skill, unskilled=carried.unskilled)
    return "{}d{}".format(*shot.skill)


def about(pack: ShotgunPack, one: ShotgunCharacter, carried: Carried) -> list[str]:
    """What is so of a carried weapon at any range."""
    shot = own_shot(pack, one, carried)
    weapon, found = shot.weapon, ["Unskilled"] if carried.unskilled else []
    if isinstance(shot, Blast):
        fitted = find(pack.chokes, carried.choke)
        choke = f"{fitted.name}, set to {shot.choke.name}" if fitted.settings else fitted.name
        found += [shot.load.name, choke, count(shot.pellets, "pellet")]
    if weapon.kind == "ranged":
        found.append(f"Rate of fire {weapon.rate or 1}")
    if weapon.kind == "melee":
        found += [f"Reach {reach_of(pack, weapon)} yd", f"Defense {weapon.defense}"]
    return found + tags(weapon)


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


def worn_text(body: Body, track: str) -> str:
    levels, points = body.armor_on(track)
    worn = ([f"level {levels}"] if levels else []) + ([f"light {points}"] if points else [])
    return " and ".join(worn) or "none"


def armor_text(body: Body) -> str:
    """Such as "light 2; guts level 1"."""
    by_kind: dict[str, list[str]] = {}
    for track in TRACKS:
        by_kind.setdefault(worn_text(body, track), []).append(track_name(track))
    usual = max(by_kind, key=lambda worn: len(by_kind[worn]))
    others = [f"{worn} on the {listed(at)}" for worn, at in by_kind.items() if worn != usual]
    if not others:
        return usual
    return "; ".join(others if usual == "none" else [*others, f"elsewhere {usual}"])


def foe_weapon(pack: ShotgunPack, one: ShotgunCharacter, carried: Carried) -> str:
    """A carried weapon on one line, with no wounds counted."""
    shot = own_shot(pack, one, carried, modifier=0)
    weapon, facts = shot.weapon, [f"skill {skill_text(pack, carried)}"]
    if isinstance(shot, Blast):
        steps = range(len(shot.choke.to_hit))
        shots = [own_shot(pack, one, carried, step_yards(pack, at), modifier=0) for at in steps]
        ranges = [
            f"{step_name(pack, at)} {signed(s.bonus)} {damage_text(s)}"
            for at, s in zip(steps, shots)
        ]
        facts.append("to hit and damage: " + ", ".join(ranges))
    else:
        facts[0] += signed(shot.bonus) if shot.bonus else ""
        facts.append(f"damage {damage_text(shot)}")
    if weapon.kind != "melee" or weapon.target:
        choke = shot.choke if isinstance(shot, Blast) else None
        facts.append(f"target number {target_text(pack, weapon, choke)}")
    shots_held = [count(weapon.holds() or 0, "shot")] if weapon.holds() else []
    return " · ".join(facts + shots_held + about(pack, one, carried))
