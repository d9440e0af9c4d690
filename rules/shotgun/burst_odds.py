"""The chances of living through several hits, and of staying up.

A hit rolls one Wind die for each wound, so all that matters of it is its track and its number of
dice. Each list here is a polynomial: the chance of 0, 1, 2... such dice. Hits then multiply.
"""

from rules.chance import choices, product
from rules.gradual import Gradual
from rules.shotgun.body import MAIMED, Body
from rules.shotgun.damage_odds import NEGLIGIBLE, Harm, loses, wound_tails


def survival(
    body: Body, size: int, wind_die: int, harms: list[Harm], unharmed: float, counts: list[float]
) -> Gradual[tuple[float, float]]:
    """`harms` are those of one hit, and `counts` has the chance of each number of hits."""
    noggin_left, guts_left = MAIMED - body.wounds.noggin, MAIMED - body.wounds.guts
    if body.undead:
        noggin = [0.0] * noggin_left
        noggin[0] = 1.0
        for dice, track, lands in harms:
            tails = wound_tails(dice, size)
            for wounds in range(noggin_left if track == "noggin" else 0):
                noggin[wounds] += lands * ((tails[wounds] if wounds else 0) - tails[wounds + 1])
        powers = _powers(noggin, len(counts), noggin_left)
        alive = sum([chance * sum(power) for chance, power in zip(counts, powers)])
        return alive, alive

    # It is all but impossible to take so many Wind dice, or more, and live.
    limit, fatal_wind = MAIMED, body.wind_to_wound(guts_left)
    while 1 - loses(limit, wind_die, fatal_wind) > NEGLIGIBLE:
        limit += MAIMED
        yield
    noggin, guts, elsewhere = _by_track(harms, unharmed, size, limit)
    noggins = _powers(noggin, len(counts), noggin_left)
    gutses = _powers(guts, len(counts), guts_left)
    yield
    elsewheres = _powers(elsewhere, len(counts), limit)

    # For each number of hits that don't wound the guts: their dice, if the noggin holds.
    others = []
    for hits in range(len(counts)):
        total = [0.0] * limit
        for on_noggin, ways in enumerate(choices(hits)):
            both = product(noggins[on_noggin], elsewheres[hits - on_noggin], limit)
            for number, chance in enumerate(both):
                total[number] += ways * chance
            yield
        others.append(total)

    alive = up = 0.0
    for wounds in range(guts_left):
        spread = [0.0] * limit
        for hits, chance in enumerate(counts):
            for on_guts, ways in enumerate(choices(hits)):
                weight = chance * ways * gutses[on_guts][wounds]
                if weight:
                    spread = [a + weight * b for a, b in zip(spread, others[hits - on_guts])]
        alive += _keeps(spread, wounds, wind_die, body.wind_to_wound(guts_left - wounds))
        up += _keeps(spread, wounds, wind_die, body.wind_left())
        yield
    return alive, up


def _by_track(
    harms: list[Harm], unharmed: float, size: int, limit: int
) -> tuple[list[float], list[float], list[float]]:
    """One hit's Wind dice: if it wounds the noggin, if it wounds the guts, and otherwise."""
    noggin, guts, elsewhere = [0.0] * limit, [0.0] * limit, [0.0] * limit
    elsewhere[0] = unharmed
    for dice, track, lands in harms:
        tails = wound_tails(dice, size)
        elsewhere[0] += lands * (1 - tails[0])
        elsewhere[1] += lands * (tails[0] - tails[1])
        wounded = noggin if track == "noggin" else guts if track == "guts" else elsewhere
        for wounds in range(1, min(limit, len(tails) - 1)):
            wounded[wounds] += lands * (tails[wounds] - tails[wounds + 1])
    return noggin, guts, elsewhere


def _powers(once: list[float], number: int, limit: int) -> list[list[float]]:
    powers = [[1.0] + [0.0] * (limit - 1)]
    while len(powers) < number:
        powers.append(product(powers[-1], once[:limit], limit))
    return powers


def _keeps(spread: list[float], more: int, wind_die: int, wind: int) -> float:
    """The chance that these dice, and so many more, take less than `wind`."""
    kept, rest = 0.0, sum(spread)
    for number, chance in enumerate(spread):
        keeps = 1 - loses(number + more, wind_die, wind)
        if keeps * rest < NEGLIGIBLE:
            break  # More dice only lose more.
        kept, rest = kept + chance * keeps, rest - chance
    return kept
