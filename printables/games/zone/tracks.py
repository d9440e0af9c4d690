"""The Zone's boxes to tick, and places for real dice."""

from collections.abc import Sequence

from printables.layout.figures import Tile, track
from printables.layout.flow import Block
from rules.zone.pack import ZonePack
from rules.zone.sheets import ammo_states


def covers(pack: ZonePack, chosen: str | None = None) -> list[Tile]:
    return [Tile(cover.name, [cover.die], chosen=cover.id == chosen) for cover in pack.covers]


def shots(pack: ZonePack, label: str, marked: Sequence[int | None] = ()) -> Block:
    states = ammo_states(pack)
    states[1:1] = [left for left in marked if left not in states]
    boxes = ["plenty" if left is None else str(left) for left in states]
    return track(label, boxes, [states.index(left) for left in marked])


def tally(label: str, needed: int, done: int = 0) -> Block:
    """Boxes up to the number that calls for a Luck Roll."""
    boxes = [str(at) for at in range(1, needed)] + [f"{needed}+"]
    return track(label, boxes, range(min(done, needed)))


def scale(label: str, top: int, now: int | None = None) -> Block:
    numbers = [str(number) for number in range(max(top, now or 0) + 1)]
    return track(label, numbers, [] if now is None else [now])
