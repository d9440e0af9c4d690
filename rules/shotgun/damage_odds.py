"""The chances of what one roll of damage does."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

from rules.chance import ALMOST_CERTAIN, acing, highest_plus
from rules.shotgun.body import MAIMED

# Wound counts are followed until all the rest together are less likely than this.
NEGLIGIBLE = 5e-11

# How many dice, their sides, what is added, and how many Strength dice of what sides.
Damage: TypeAlias = tuple[int, int, int, int, int]
Harm: TypeAlias = tuple[Damage, str, float]  # a roll, its wound track, and its chance


def reaching(dice: Damage) -> Callable[[int], float]:
    """The chance that the dice alone reach a total."""
    if dice[3]:
        return highest_plus((dice[3], dice[4]), dice[0], dice[1]).reaches
    return acing(dice[0], dice[1]).reaches


# These caches are small: MicroPython's keys collide, so a large one is slow and stalls as it grows.
@lru_cache(256)
def wound_tails(dice: Damage, size: int) -> list[float]:
    """The chance of any damage, and then of at least 1, 2, 3... wounds."""
    reaches, added = reaching(dice), dice[2]
    tails = [reaches(1 - added)] + [reaches(n * size - added) for n in range(1, MAIMED + 1)]
    while tails[-1] > NEGLIGIBLE:
        tails.append(reaches(len(tails) * size - added))
    return tails


@lru_cache(1024)
def loses(dice: int, sides: int, wind: int) -> float:
    """The chance that this many Wind dice take at least `wind`."""
    if dice >= wind:
        return 1.0
    return acing(dice, sides).reaches(wind) if dice else 0.0


@lru_cache(1024)
def fate(dice: Damage, size: int, wind_die: int, fatal: int, winds: tuple[int, ...]) -> float:
    """The chance of `fatal` wounds (0: no number is), or else of losing the Wind that fewer need.

    `winds` is that Wind for 0, 1, 2... wounds; its last number serves for all beyond.
    """
    tails, last = wound_tails(dice, size), len(winds) - 1
    chance, rest = 0.0, tails[0]
    for wounds in range(fatal or len(tails) - 1):
        lost = loses(wounds or 1, wind_die, winds[wounds if wounds < last else last])
        if lost == 1 or (rest < 1 and rest * (1 - lost) < NEGLIGIBLE):
            break  # More dice only lose more.
        chance += (rest - tails[wounds + 1]) * lost
        rest = tails[wounds + 1]
    return 1.0 if rest == 1 else min(chance + rest, ALMOST_CERTAIN)
