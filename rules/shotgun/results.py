"""What an attack comes to, as docs/requests.md lists it."""

from typing_extensions import TypedDict

from rules.records import Report
from rules.shotgun.body import Track


class HitResult(TypedDict):
    location: str
    track: Track
    deflected: bool
    damage: int
    wounds: int
    wind: int
    wind_dice: list[int]


class VictimResult(TypedDict):
    """Totals over their `hits`. `pellets` counts rounds and blows too."""

    name: str
    pellets: int
    location: str | None
    deflected: bool
    damage: int
    wounds: int
    wind: int
    wind_dice: list[int]
    hits: list[HitResult]
    dead: bool
    down: bool


class ShotResult(TypedDict):
    hit: bool
    raises: int
    pellets: int
    scenery_pellets: int
    target: VictimResult
    bystanders: list[VictimResult]


class ShotReply(ShotResult, Report):
    pass


class VictimOdds(TypedDict):
    name: str
    struck: float
    wounds: list[float]
    expected_wounds: float
    dead: float
    down: float


class ShotOdds(TypedDict):
    hit: float
    target: VictimOdds
    bystanders: list[VictimOdds]
