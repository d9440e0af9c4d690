"""A trait or skill roll: acing dice, of which the highest counts."""

from functools import lru_cache

from rules.chance import choices
from rules.dice import Throw
from rules.recording import Record


def busts(ones: int, dice: int) -> bool:
    return ones * 2 > dice


def trait_roll(dice: tuple[int, int], why: str, by: str, record: Record) -> int:
    """The highest of the acing dice, or 0 on a bust."""
    roll = record.throw(Throw(dice[0], dice[1], why, by, "highest", aces=True))
    if "total" in roll:
        return roll["total"]
    ones = len([faces for faces in roll["dice"] if faces[0] == 1])
    return 0 if busts(ones, dice[0]) else max([sum(faces) for faces in roll["dice"]])


@lru_cache(256)
def _no_bust(skill: tuple[int, int]) -> list[float]:
    """For 1, 2, 3... dice that don't show 1: the chance that the rest do, unless that busts."""
    number, sides = skill
    return [
        0.0 if busts(ones, number) else choices(number)[ones] * (1 / sides) ** ones
        for ones in range(number - 1, -1, -1)
    ]


@lru_cache(4096)
def trait_chance(skill: tuple[int, int], needed: int) -> float:
    """The chance that the highest acing die reaches `needed` with no bust."""
    aces, short = divmod(needed - 1 if needed > 2 else 1, skill[1])
    one = 1 / skill[1]
    reaches = (1 - short * one) * one**aces
    # Die by die, among those that don't show 1. With no subtraction, a long shot keeps its size.
    chance, some_reach, none_reach = 0.0, 0.0, 1.0
    for the_rest in _no_bust(skill):
        some_reach = some_reach * (1 - one) + none_reach * reaches
        none_reach *= 1 - one - reaches
        chance += the_rest * some_reach
    return chance
