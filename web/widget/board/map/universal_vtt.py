"""Universal VTT maps (.dd2vtt, .df2vtt, .uvtt), once the browser has taken out the picture."""

from typing import Any

from rules.errors import refusal
from rules.fight.walls import MOST_WALLS, Point, Segment, Wall, off_segment
from rules.model import Json

# In squares. Map makers trace a barrel with sixty points, and a shot needs about eight.
TOLERANCE = 0.08
LONGEST_RUN = 32  # points that are simplified together, which keeps the time linear
FURTHEST = 4_000
LARGEST = 1_000


class Plan:
    """A map's size, walls and doors in the board's squares, with its first square at 0, 0."""

    def __init__(self, data: Any) -> None:
        resolution = _member(data, "resolution")
        self.width, self.height = _pair(_member(resolution, "map_size"), "map_size")
        if not (1 <= self.width <= LARGEST and 1 <= self.height <= LARGEST):
            raise refusal("bad-map", f"Its “map_size” must be 1 to {LARGEST} squares each way.")
        self._origin = _pair(resolution.get("map_origin", {"x": 0, "y": 0}), "map_origin")
        self.walls: list[Segment] = []
        self.doors: list[tuple[Segment, bool]] = []  # each with whether it is shut
        for key in ("line_of_sight", "objects_line_of_sight"):
            for outline in _list(data.get(key) or [], key):
                points = simplify([self._point(one, key) for one in _list(outline, key)])
                self.walls += [ends for ends in zip(points, points[1:]) if self._shows(ends)]
        for portal in _list(data.get("portals") or [], "portals"):
            self._add_door(portal)
        count = len(self.walls) + len(self.doors)
        if count > MOST_WALLS:
            raise refusal("bad-map", f"It has {count} walls and doors. The limit is {MOST_WALLS}.")

    def walls_like(self, sample: Wall) -> list[Json]:
        placed: list[tuple[Segment, str | None]] = [(ends, None) for ends in self.walls]
        placed += [(ends, "shut" if shut else "open") for ends, shut in self.doors]
        quality = {"cover": sample.cover, "level": sample.level}
        return [
            {"id": f"wall-{at + 1}", "x1": x1, "y1": y1, "x2": x2, "y2": y2, "door": door} | quality
            for at, (((x1, y1), (x2, y2)), door) in enumerate(placed)
        ]

    def _add_door(self, portal: Any) -> None:
        bounds = _list(_member(portal, "bounds"), "bounds")
        shut = portal.get("closed", True)
        if len(bounds) != 2 or not isinstance(shut, bool):
            raise refusal(
                "bad-map",
                "Each of its “portals” needs two “bounds”, and “closed” as true or false.",
            )
        ends = (self._point(bounds[0], "bounds"), self._point(bounds[1], "bounds"))
        if self._shows(ends):
            self.doors.append((ends, shut))

    def _point(self, data: Any, key: str) -> Point:
        # There, whole numbers are the grid's lines. Here they are the middles of squares.
        x, y = _pair(data, key)
        return round(x - self._origin[0] - 0.5, 2), round(y - self._origin[1] - 0.5, 2)

    def _shows(self, ends: Segment) -> bool:
        """A cropped export keeps the walls that lie outside its picture."""
        (x1, y1), (x2, y2) = ends
        across = max(x1, x2) >= -0.5 and min(x1, x2) <= self.width - 0.5
        down = max(y1, y2) >= -0.5 and min(y1, y2) <= self.height - 0.5
        return across and down and ends[0] != ends[1]


def simplify(points: list[Point]) -> list[Point]:
    """The same line with fewer points, by Ramer, Douglas and Peucker. Its ends stay."""
    if len(points) < 3:
        return points
    kept = [points[0]]
    end = len(points) - 1
    spans = [(at, min(end, at + LONGEST_RUN)) for at in range(0, end, LONGEST_RUN)]
    spans.reverse()
    while spans:
        first, last = spans.pop()
        ends = (points[first], points[last])
        strays = [(off_segment(ends, points[at]), at) for at in range(first + 1, last)]
        furthest, at = max(strays) if strays else (0, 0)
        if furthest > TOLERANCE:
            spans += [(at, last), (first, at)]
        else:
            kept.append(points[last])
    return kept


def _member(data: Any, key: str) -> Any:
    if not isinstance(data, dict) or key not in data:
        raise refusal("bad-map", f"It is not a Universal VTT map: “{key}” is missing.")
    return data[key]


def _list(data: Any, key: str) -> list[Any]:
    if not isinstance(data, list):
        raise refusal("bad-map", f"Its “{key}” must hold lists.")
    return data


def _pair(data: Any, key: str) -> Point:
    x, y = (data.get("x"), data.get("y")) if isinstance(data, dict) else (None, None)
    if not (_is_place(x) and _is_place(y)):
        wanted = f"an x and a y, each a number from -{FURTHEST} to {FURTHEST}"
        raise refusal("bad-map", f"Each point of its “{key}” needs {wanted}.")
    return data["x"], data["y"]


def _is_place(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) <= FURTHEST
