"""An attack that the engine resolves, to print beside the rules that it follows."""

from collections.abc import Callable
from typing import NamedTuple

from rules.dice import Dice, Seeded
from rules.records import Report

SEEDS = 60


class Example(NamedTuple):
    scene: str
    report: Report


def fullest(scene: str, roll: Callable[[Dice], Report], wanted: set[str]) -> Example:
    """Of many seeded rolls, the shortest among those that have the most of the wanted lines."""

    def merit(report: Report) -> tuple[int, int]:
        return len(wanted & {line["id"] for line in report["lines"]}), -len(str(report["lines"]))

    return Example(scene, max((roll(Seeded(seed)) for seed in range(SEEDS)), key=merit))
