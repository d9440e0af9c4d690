"""Walls and doors: cover along a line, at any angle. Lengths are in squares."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from pydantic import Field

from rules.fight.geometry import SLACK, Coordinate, Piece
from rules.model import Id, Model
from rules.packs import Some

Point: TypeAlias = tuple[float, float]
Segment: TypeAlias = tuple[Point, Point]

MOST_WALLS = 10_000
DISTRICT = 6  # squares each way
LISTS_INDEXED = 4


class Wall(Model):
    id: Id
    x1: Coordinate
    y1: Coordinate
    x2: Coordinate
    y2: Coordinate
    cover: Id = Field(title="Cover", json_schema_extra={"from": "covers"})
    level: Some = Field(default=1, title="Armor level")
    door: Literal["shut", "open"] | None = Field(default=None, title="Door")
    one_way: bool = False  # It then counts only for a shot from its left.

    @property
    def name(self) -> str:
        return "Door" if self.door else "Wall"

    def ends(self) -> Segment:
        return (self.x1, self.y1), (self.x2, self.y2)


class _Index:
    """Walls in groups, each with the box around it, so that a shot looks at few of them."""

    def __init__(self, walls: Sequence[Wall]) -> None:
        self.walls = walls
        districts: dict[int, list[int]] = {}
        for at, wall in enumerate(walls):
            district = int(wall.x1 // DISTRICT) * 4099 + int(wall.y1 // DISTRICT)
            districts.setdefault(district, []).append(at)
        self.groups = []
        for group in districts.values():
            members = [walls[at] for at in group]
            across = [wall.x1 for wall in members] + [wall.x2 for wall in members]
            down = [wall.y1 for wall in members] + [wall.y2 for wall in members]
            self.groups.append((min(across), min(down), max(across), max(down), group))


_indexes: list[_Index] = []


def near(walls: Sequence[Wall], line: Segment, margin: float = 0) -> list[Wall]:
    """Every wall within `margin` of a line, and some others nearby, in their order."""
    if not walls:
        return []
    index = next((one for one in _indexes if one.walls is walls), None)
    if index is None:
        index = _Index(walls)
        _indexes.insert(0, index)
        del _indexes[LISTS_INDEXED:]
    (x1, y1), (x2, y2) = line
    left, right = min(x1, x2) - margin, max(x1, x2) + margin
    top, bottom = min(y1, y2) - margin, max(y1, y2) + margin
    across, down = x2 - x1, y2 - y1
    found: list[int] = []
    for least_x, least_y, most_x, most_y, group in index.groups:
        if least_x > right or most_x < left or least_y > bottom or most_y < top:
            continue
        # Both doubled: how far the box's middle is to one side of the line, and how far it reaches.
        aside = (least_x + most_x - 2 * x1) * down - (least_y + most_y - 2 * y1) * across
        wide, tall = most_x - least_x + 2 * margin, most_y - least_y + 2 * margin
        if abs(aside) <= wide * abs(down) + tall * abs(across) + 1e-6:
            found += group
    return [walls[at] for at in sorted(found)]


def crossed(walls: Sequence[Wall], start: Piece, end: Piece) -> list[Wall]:
    """The walls and shut doors that the line between two centres meets."""
    x, y, across, down = start.x, start.y, end.x - start.x, end.y - start.y
    found = []
    for wall in near(walls, ((x, y), (end.x, end.y))):
        one = (wall.x1 - x) * down - (wall.y1 - y) * across
        other = (wall.x2 - x) * down - (wall.y2 - y) * across
        # A wall's very end counts, or a shot would slip through the joint between two.
        if one * other > 0 or wall.door == "open":
            continue
        side = side_of(wall, start)
        if side * side_of(wall, end) < 0 and (side < 0 or not wall.one_way):
            found.append(wall)
    return found


def side_of(wall: Wall, spot: Piece) -> float:
    """Above 0 on the right, as one walks the wall from its first end with y running down."""
    return (wall.x2 - wall.x1) * (spot.y - wall.y1) - (wall.y2 - wall.y1) * (spot.x - wall.x1)


def is_beside(wall: Wall, spot: Piece) -> bool:
    """Whether a wall runs through the spot's square, or along its edge."""
    x, y = nearest_on(wall.ends(), (spot.x, spot.y))
    return wall.door != "open" and max(abs(x - spot.x), abs(y - spot.y)) <= spot.width / 2 + SLACK


def beside(walls: Sequence[Wall], spot: Piece) -> list[Wall]:
    centre = (spot.x, spot.y)
    nearby = near(walls, (centre, centre), spot.width / 2 + SLACK)
    return [wall for wall in nearby if is_beside(wall, spot)]


def length(line: Segment) -> float:
    (x1, y1), (x2, y2) = line
    return float(((x2 - x1) ** 2 + (y2 - y1) ** 2) ** 0.5)


def nearest_on(line: Segment, point: Point) -> Point:
    (x1, y1), (x2, y2) = line
    across, down = x2 - x1, y2 - y1
    along = (point[0] - x1) * across + (point[1] - y1) * down
    share = min(1, max(0, along / (across * across + down * down or 1)))
    return x1 + across * share, y1 + down * share


def off_segment(line: Segment, point: Point) -> float:
    return length((point, nearest_on(line, point)))
