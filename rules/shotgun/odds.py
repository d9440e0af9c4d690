"""The exact odds of one attack, step by step as it is rolled."""

from typing import TypeAlias

from rules.chance import ALMOST_CERTAIN, settled, share
from rules.gradual import Gradual, finish
from rules.records import Chance, OddsGroup
from rules.shotgun.body import MAIMED
from rules.shotgun.damage_odds import NEGLIGIBLE, Damage, Harm, fate, loses, reaching, wound_tails
from rules.shotgun.locations import appeal, by_face, moves
from rules.shotgun.pack import Location
from rules.shotgun.results import ShotOdds, VictimOdds
from rules.shotgun.situation import Blast, Shot, Victim
from rules.shotgun.traits import trait_chance
from rules.words import count

# Extra dice, whether cover hides it, its wound track, and its armor's levels and points.
Spot: TypeAlias = tuple[int, bool, str, tuple[int, int]]


def odds(shot: Shot) -> ShotOdds:
    return finish(gradual_odds(shot))


def gradual_odds(shot: Shot) -> Gradual[ShotOdds]:
    target = yield from _target_odds(shot)
    bystanders = []
    for place in range(len(shot.bystanders)):
        bystanders.append((yield from _bystander_odds(shot, place)))
    return {"hit": chance_to_hit(shot), "target": target, "bystanders": bystanders}


def chance_to_hit(shot: Shot, raises: int = 0) -> float:
    needed = shot.target_number - shot.bonus + raises * shot.pack.attack.raise_step
    return trait_chance(shot.skill, needed) if shot.reaches else 0.0


def target_odds(shot: Shot) -> VictimOdds:
    return finish(_target_odds(shot))


def _target_odds(shot: Shot) -> Gradual[VictimOdds]:
    hit, given = chance_to_hit(shot), _strikes_given_a_hit(shot)
    if _is_burst(shot):
        counts = [1 - hit] + [hit * one for one in given[1:]]
        return (yield from _several_hits(shot, shot.target, counts, hit))
    harms, unharmed = _harms(shot, shot.target, given, hit)
    return (yield from _one_hit(shot, shot.target, harms, unharmed, hit))


def chance_struck(shot: Shot, place: int) -> float:
    """For the bystander at this place."""
    caught = _caught(shot, place)
    return share(sum(caught[1:]), caught[0])


def _caught(shot: Shot, place: int) -> list[float]:
    """The chance of each number of strays on a bystander."""
    hit = chance_to_hit(shot)
    loose = [hit * chance for chance in reversed(_strikes_given_a_hit(shot))]
    loose[-1 if shot.reaches else 0] = 1 - hit
    strikes = min(1, shot.stray_on / shot.stray_die) if shot.stray_die else 0
    # To strike this one, a stray must first pass all who come before.
    return _thinned(loose, (1 - strikes) ** place * strikes)


def _bystander_odds(shot: Shot, place: int) -> Gradual[VictimOdds]:
    victim, caught = shot.bystanders[place], _caught(shot, place)
    yield
    struck = share(sum(caught[1:]), caught[0])
    if _is_burst(shot):
        return (yield from _several_hits(shot, victim, caught, struck))
    harms, unharmed = _harms(shot, victim, caught, 1.0)
    return (yield from _one_hit(shot, victim, harms, unharmed, struck))


def expected_wounds(shot: Shot) -> Gradual[float]:
    """The target's mean wounds, without the rest of the odds."""
    if shot.load.wind_only:
        return 0.0
    given, hit, hits = _strikes_given_a_hit(shot), chance_to_hit(shot), 1.0
    if _is_burst(shot):
        given, hits = [0.0, 1.0], sum([number * chance for number, chance in enumerate(given)])
    harms, _ = _harms(shot, shot.target, given, hit)
    _, mean = yield from _wounds(harms, 0, shot.target.size)
    return hits * mean


def odds_groups(shot: Shot) -> list[OddsGroup]:
    chances = odds(shot)
    groups: list[OddsGroup] = []
    for victim, one in zip(
        [shot.target] + shot.bystanders, [chances["target"]] + chances["bystanders"]
    ):
        labels = (
            ["No wound"] + [count(n, "wound") for n in range(1, MAIMED)] + [f"{MAIMED} or more"]
        )
        rows = [Chance(id="struck", label="Struck" if groups else "Hit", chance=one["struck"])]
        for wounds, label in enumerate(labels):
            rows.append(Chance(id=f"wounds-{wounds}", label=label, chance=one["wounds"][wounds]))
        rows.append(Chance(id="down", label="Down", chance=one["down"]))
        rows.append(Chance(id="dead", label="Dead", chance=one["dead"]))
        groups.append(OddsGroup(id=victim.id, title=victim.name, rows=rows))
    return groups


def _is_burst(shot: Shot) -> bool:
    return shot.pellets > 1 and not isinstance(shot, Blast)


def _strikes_given_a_hit(shot: Shot) -> list[float]:
    """The chance of each number of pellets, rounds or blows on the target."""
    if isinstance(shot, Blast):
        rolled = [0.0] * (shot.sure_pellets + 1) + [1 / shot.pellet_sides] * shot.pellet_sides
        rolled += [0.0] * shot.pellets
        return rolled[: shot.pellets] + [sum(rolled[shot.pellets :])]
    tails = [chance_to_hit(shot, raises) for raises in range(shot.pellets)] + [0.0]
    return [0.0] + [(this - more) / (tails[0] or 1) for this, more in zip(tails, tails[1:])]


def _thinned(loose: list[float], strikes: float) -> list[float]:
    """The chance of each number of strikes, when each loose pellet strikes by itself."""
    misses = 1 - strikes
    caught: list[float] = []
    for chance in reversed(loose):  # Horner's rule, on (misses + strikes x)
        caught = [a * misses + b * strikes for a, b in zip(caught + [0.0], [0.0] + caught)]
        caught[0] += chance
    return caught


def _locations(shot: Shot, victim: Victim, struck: float) -> list[tuple[Location, float]]:
    """The chance of being struck on each location."""
    pack, moving = shot.pack, victim is shot.target and shot.raises_move
    if victim.location:
        return [(victim.location, struck)]
    sides = sum([len(place.faces) for place in pack.locations])
    chances = [0.0] * sides
    starts = list(range(min(shot.location_bonus, sides), sides))
    starts += [sides - 1] * (sides - len(starts))
    if moving:
        table = moves(appeal(by_face(pack), victim.cover))
        needed, step = shot.target_number - shot.bonus, pack.attack.raise_step
        for start in starts:
            went_on = 0.0
            for raises, face in reversed(table[start]):
                gets_here = trait_chance(shot.skill, needed + raises * step)
                chances[face] += gets_here - went_on
                went_on = gets_here
    elif shot.location_bonus:
        for start in starts:
            chances[start] += struck
    else:
        return [(place, struck * len(place.faces) / sides) for place in pack.locations]
    return [(one, sum([chances[face - 1] for face in one.faces]) / sides) for one in pack.locations]


def _spots(shot: Shot, victim: Victim, struck: float) -> dict[Spot, float]:
    """The chance of being struck on each kind of spot."""
    spots: dict[Spot, float] = {}
    hides, armor_on = victim.cover.hides, victim.body.armor_on
    for place, chance in _locations(shot, victim, struck):
        if chance > 0:
            # No limb's wounds can kill, so one limb stands for them all.
            track = place.track if place.track in ("noggin", "guts") else "left_arm"
            spot = (place.extra_dice, place.id in hides, track, armor_on(place.track))
            spots[spot] = spots.get(spot, 0) + chance
    return spots


def _harms(
    shot: Shot, victim: Victim, strikes: list[float], struck: float
) -> tuple[list[Harm], float]:
    """Each way for one hit's damage dice to land, and the chance that none do."""
    counts: dict[int, float] = {}
    for number in range(1, len(strikes)):
        if strikes[number]:
            dice = shot.hits(victim, number)[0]
            counts[dice] = counts.get(dice, 0) + strikes[number]
    if not struck or not counts:
        return [], 1.0
    deflects = min(1, shot.pack.deflection.on / shot.pack.deflection.die)
    unharmed = 1 - struck + struck * strikes[0]
    harms: dict[tuple[Damage, str], float] = {}
    # Sorted, so that sums round alike whatever order an interpreter keeps a dict in.
    by_dice = sorted(counts.items())
    for (extra, hidden, track, armor), there in sorted(_spots(shot, victim, struck).items()):
        levels = armor[0] + (victim.body.cover_armor if hidden else 0)
        for dice, chance in by_dice:
            left = shot.through_armor(levels, armor[1], dice + extra) + shot.strength
            stopped = 1.0 if not left[0] and not left[3] else deflects if hidden else 0.0
            unharmed += there * chance * stopped
            if stopped < 1:
                harms[left, track] = harms.get((left, track), 0) + there * chance * (1 - stopped)
    return [(dice, track, lands) for (dice, track), lands in sorted(harms.items())], unharmed


def _ends(shot: Shot, victim: Victim, harms: list[Harm]) -> Gradual[list[tuple[float, float]]]:
    """For each harm to someone who is alive, the chances that it kills and that it puts down."""
    body, size, wind_die = victim.body, victim.size, shot.pack.damage.wind_die
    wind, guts_left = body.wind_left(), MAIMED - body.wounds.guts
    bleeds = tuple([body.wind_to_wound(left) for left in range(guts_left, 0, -1)])
    if harms and not (body.undead or shot.load.wind_only):
        # Wind dice by the hundred are slow to count, so they are cached one step at a time.
        for number in range(20, max([len(wound_tails(harm[0], size)) for harm in harms])):
            if 1 - loses(number, wind_die, bleeds[0]) < NEGLIGIBLE:
                break
            yield
    ends = []
    for dice, track, _ in harms:
        fatal = MAIMED - getattr(body.wounds, track) if body.is_fatal(track) else 0
        if body.undead:
            wounding = fatal and not shot.load.wind_only
            kills = downs = wound_tails(dice, size)[fatal] if wounding else 0
        elif shot.load.wind_only:
            reaches = reaching(dice)
            kills, downs = reaches(bleeds[0] - dice[2]), reaches(wind - dice[2])
        else:
            kills = fate(dice, size, wind_die, fatal, bleeds if track == "guts" else bleeds[:1])
            downs = fate(dice, size, wind_die, fatal, (wind,))
        ends.append((kills, downs))
        yield
    return ends


def _wounds(harms: list[Harm], unharmed: float, size: int) -> Gradual[tuple[list[float], float]]:
    """The chance of each number of wounds, with the last for any more too, and their mean."""
    wounds, mean = [unharmed] + [0.0] * MAIMED, 0.0
    for dice, _, lands in harms:
        tails, before = wound_tails(dice, size), 1.0
        for level in range(MAIMED):
            wounds[level] += lands * (before - tails[level + 1])
            before = tails[level + 1]
        wounds[MAIMED] += lands * before
        mean += lands * sum(tails[1:])
        yield
    return wounds, mean


def _one_hit(
    shot: Shot, victim: Victim, harms: list[Harm], unharmed: float, struck: float
) -> Gradual[VictimOdds]:
    wounding = ([], 1.0) if shot.load.wind_only else (harms, unharmed)
    wounds, mean = yield from _wounds(wounding[0], wounding[1], victim.size)
    dead = down = 0.0
    alive = up = 0.0 if victim.body.is_dead() else unharmed
    if not victim.body.is_dead():
        ends = yield from _ends(shot, victim, harms)
        for (_, _, lands), (kills, downs) in zip(harms, ends):
            dead, alive = dead + lands * kills, alive + lands * (1 - kills)
            down, up = down + lands * downs, up + lands * (1 - downs)
    return _odds_for(victim, struck, wounds, mean, share(dead, alive), share(down, up))


def _several_hits(
    shot: Shot, victim: Victim, counts: list[float], struck: float
) -> Gradual[VictimOdds]:
    from rules.shotgun.burst_odds import survival  # The first shot is a shotgun's.

    body = victim.body
    harms, unharmed = _harms(shot, victim, [0.0, 1.0], 1.0)
    once, mean = yield from _wounds(harms, unharmed, victim.size)
    wounds, so_far = [0.0] * (MAIMED + 1), [1.0] + [0.0] * MAIMED
    for chance in counts:
        wounds = [known + chance * more for known, more in zip(wounds, so_far)]
        earlier, so_far = so_far, [0.0] * (MAIMED + 1)
        for had, first in enumerate(earlier):
            for added, then in enumerate(once):
                so_far[min(MAIMED, had + added)] += first * then
    dead = down = 1.0 if body.is_dead() else 0.0
    # Aces have no limit, so a death is possible exactly if some dice land where they can kill.
    if struck and not dead and any(not body.undead or track == "noggin" for _, track, _ in harms):
        kept = yield from survival(
            body, victim.size, shot.pack.damage.wind_die, harms, unharmed, counts
        )
        dead, down = [min(max(1 - chance, 1e-300), ALMOST_CERTAIN) for chance in kept]
    hits = sum([number * chance for number, chance in enumerate(counts)])
    return _odds_for(victim, struck, wounds, hits * mean, dead, down)


def _odds_for(
    victim: Victim, struck: float, wounds: list[float], mean: float, dead: float, down: float
) -> VictimOdds:
    return {
        "name": victim.name,
        "struck": struck,
        "wounds": settled(wounds),
        "expected_wounds": mean,
        "dead": dead,
        "down": 1.0 if victim.body.is_winded() else max(dead, down),
    }
