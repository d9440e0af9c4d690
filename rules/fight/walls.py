"""Walls and doors: cover along a line, at any angle. Lengths are in squares."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from rules.fight.geometry import SLACK, Coordinate, Piece
from rules.model import Id, Model
from rules.packs import Some

MOST_WALLS = 10_000


class Wall(Model):
    id: Id
    x1: Coordinate
    y1: Coordinate
    x2: Coordinate
    y2: Coordinate
    cover: Id = Field(title="Cover", json_schema_extra={"from": "covers"})
    level: Some = Field(default=1, title="Armor level")
    door: Literal["shut", "open"] | None = Field(default=None, title="Door")

    @property
    def name(self) -> str:
        return "Door" if self.door else "Wall"


def crossed(walls: Sequence[Wall], start: Piece, end: Piece) -> list[Wall]:
    """The walls and shut doors that the line between two centres meets."""
    x, y, dx, dy = start.x, start.y, end.x - start.x, end.y - start.y
    found = []
    for wall in walls:
        one, other = (
            (wall.x1 - x) * dy - (wall.y1 - y) * dx,
            (wall.x2 - x) * dy - (wall.y2 - y) * dx,
        )
        if one * other <= 0 and one != other and wall.door != "open":
            across = (wall.x1 - x) * (wall.y2 - y) - (wall.y1 - y) * (wall.x2 - x)
            if 0 < across / (one - other) < 1:
                found.append(wall)
    return found


def is_beside(wall: Wall, spot: Piece) -> bool:
    """Whether a wall runs through the spot's square, or along its edge."""
    dx, dy = wall.x2 - wall.x1, wall.y2 - wall.y1
    along = ((spot.x - wall.x1) * dx + (spot.y - wall.y1) * dy) / (dx * dx + dy * dy or 1)
    along = min(1, max(0, along))
    off = max(abs(wall.x1 + along * dx - spot.x), abs(wall.y1 + along * dy - spot.y))
    return wall.door != "open" and off <= spot.width / 2 + SLACK


def beside(walls: Sequence[Wall], spot: Piece) -> list[Wall]:
    return [wall for wall in walls if is_beside(wall, spot)]
