"""What an attack comes to, as docs/requests.md lists it."""

from typing import NotRequired

from typing_extensions import TypedDict

from rules.records import Report


class Harm(TypedDict):
    name: str
    damage: int
    hp: list[int]
    str_loss: int
    scar: bool
    critical: bool
    dead: bool
    str: int


class ZoneReply(Report):
    damage: int
    target: Harm
    bystanders: list[Harm]
    attacked: NotRequired[bool]
    arrives: NotRequired[bool]


class Risk(TypedDict):
    """`outcomes`: HP holds, a Scar, loses STR and stands, Critical Damage, dead."""

    name: str
    outcomes: list[float]
    scar: float
    critical: float
    dead: float
    str_loss: float
    down: float
    harmed: float
    expected_damage: float


class ZoneOdds(Risk):
    bystanders: list[Risk]
    attacked: float
