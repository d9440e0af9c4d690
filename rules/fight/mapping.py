"""Drawing walls and doors, and putting a picture under the grid."""

from pydantic import Field

from rules.errors import RuleError, refusal
from rules.fight.actions import Action, Order, fights_of
from rules.fight.editing import Changes
from rules.fight.geometry import Backdrop, Coordinate
from rules.fight.state import Fight
from rules.fight.walls import MOST_WALLS, Segment, Wall, length, near, nearest_on, off_segment
from rules.model import Id, Json, check
from rules.packs import find
from rules.recording import Record

# In squares: how far a door may be from a wall and still be in it.
IN_WALL = 0.25
SHORTEST = 0.05
SOLID_LEVEL = 3


class Ends(Order):
    x1: Coordinate
    y1: Coordinate
    x2: Coordinate
    y2: Coordinate


class AddWall(Ends):
    set: Json = {}


class EditWall(Changes):
    id: Id


class RemoveWall(Order):
    id: Id


class Align(Ends):
    """Two corners of the picture's own grid, and the squares between them the longer way."""

    squares: int = Field(ge=1, le=1000, title="Squares between them")


class SetMap(Order):
    backdrop: Backdrop | None
    walls: list[Wall] = Field(max_length=MOST_WALLS)


def solid_wall(fight: Fight) -> Wall:
    """What a wall is until the referee says otherwise. It has no place yet."""
    cover = fights_of(fight.game).solid_cover(fight.pack)
    return Wall(id="wall", x1=0, y1=0, x2=0, y2=0, cover=cover, level=SOLID_LEVEL)


def add_wall(fight: Fight, order: AddWall, record: Record) -> Fight:
    placed = solid_wall(fight).but(x1=order.x1, y1=order.y1, x2=order.x2, y2=order.y2)
    new = _changed(fight, placed, order.set)
    kept, made = _make_way(fight.walls, new.ends()) if new.door else (fight.walls, [])
    made.append(new)
    if len(kept) + len(made) > MOST_WALLS:
        raise refusal("board-full", f"The board is full: it holds {MOST_WALLS} walls.")
    taken, number = {wall.id for wall in fight.walls}, len(fight.walls)
    for at, wall in enumerate(made):
        number += 1
        while f"wall-{number}" in taken:
            number += 1
        made[at] = wall.but(id=f"wall-{number}")
    record.sum_up("add-wall", f"A {new.name.lower()} is added.")
    return _with_walls(fight, kept + made)


def _make_way(walls: list[Wall], door: Segment) -> tuple[list[Wall], list[Wall]]:
    """The walls that a door leaves whole, and what is left of those that it is drawn along."""
    kept, stumps = [], []
    nearby = {wall.id for wall in near(walls, door, IN_WALL)}
    for wall in walls:
        ends = wall.ends()
        gap = _shared(ends, door) if wall.id in nearby and not wall.door else None
        if gap is None:
            kept.append(wall)
            continue
        for start, end in ((ends[0], gap[0]), (gap[1], ends[1])):
            if length((start, end)) >= SHORTEST:
                stumps.append(wall.but(x1=start[0], y1=start[1], x2=end[0], y2=end[1]))
    return kept, stumps


def _shared(wall: Segment, door: Segment) -> Segment | None:
    """The stretch of a wall that a door lies along, in the wall's direction."""
    feet = [nearest_on(wall, end) for end in door]
    if length((wall[0], feet[0])) > length((wall[0], feet[1])):
        feet.reverse()
    shared = (feet[0], feet[1])
    along = length(shared) > IN_WALL and all(off_segment(door, foot) <= IN_WALL for foot in feet)
    return shared if along else None


def edit_wall(fight: Fight, order: EditWall, record: Record) -> Fight:
    old = _wall_of(fight, order.id)
    new = _changed(fight, old, order.set)
    swung = old.door and new.door and old.door != new.door
    record.sum_up("edit-wall", f"A {old.name.lower()} is {new.door if swung else 'changed'}.")
    return _with_walls(fight, [new if wall is old else wall for wall in fight.walls])


def _changed(fight: Fight, old: Wall, changes: Json) -> Wall:
    if "id" in changes:
        raise refusal("fixed-key", "an id can't be changed", "set", "id")
    new = check(Wall, old.model_dump() | changes)
    find(fight.pack.covers, new.cover, "cover")
    if length(new.ends()) < SHORTEST:
        raise refusal("no-length", "A wall needs two different ends.")
    return new


def remove_wall(fight: Fight, order: RemoveWall, record: Record) -> Fight:
    old = _wall_of(fight, order.id)
    record.sum_up("remove-wall", f"A {old.name.lower()} is removed.")
    return _with_walls(fight, [wall for wall in fight.walls if wall is not old])


def set_map(fight: Fight, order: SetMap, record: Record) -> Fight:
    for cover in sorted({wall.cover for wall in order.walls}):
        find(fight.pack.covers, cover, "walls")
    if len({wall.id for wall in order.walls}) < len(order.walls):
        raise refusal("repeated", "two have the same id", "walls")
    record.sum_up("set-map", "The map is changed.")
    return _with_walls(fight.but(backdrop=order.backdrop), order.walls)


def _with_walls(fight: Fight, walls: list[Wall]) -> Fight:
    followed: Fight = fights_of(fight.game).rewalled(fight, fight.but(walls=walls))
    return followed


def _wall_of(fight: Fight, wanted: str) -> Wall:
    for wall in fight.walls:
        if wall.id == wanted:
            return wall
    raise refusal("no-wall", f"no wall has the id “{wanted}”", "id")


def align(fight: Fight, order: Align, record: Record) -> Fight:
    """Scale the picture to our squares, and shift it so that the first corner is one of ours."""
    old = fight.backdrop
    span = max(abs(order.x2 - order.x1), abs(order.y2 - order.y1))
    if old is None:
        raise refusal("no-picture", "There is no picture to align.")
    if span < SHORTEST:
        raise refusal("no-length", "Point at two different corners.")
    scale = order.squares / span
    changes = {"width": round(old.width * scale, 4)}
    for key, corner in (("x", order.x1), ("y", order.y1)):
        # Whole numbers are the middles of squares, and the picture's edge is half a square back.
        inside = (corner - getattr(old, key) + 0.5) * scale
        # Of the places that fit, the one that moves the picture's edge least.
        changes[key] = round(round(getattr(old, key) + inside) - inside, 4)
    try:
        new = check(Backdrop, old.model_dump() | changes)
    except RuleError:
        size = f"{changes['width']:.4g} squares across"
        raise refusal("bad-scale", f"That would make the picture {size}. Count again.") from None
    record.sum_up("align", "The picture is aligned with the grid.")
    return fight.but(backdrop=new)


ACTIONS = {
    "add_wall": Action(AddWall, add_wall, routine=True),
    "edit_wall": Action(EditWall, edit_wall, routine=True),
    "remove_wall": Action(RemoveWall, remove_wall, routine=True),
    "set_map": Action(SetMap, set_map, routine=True),
    "align": Action(Align, align, routine=True),
}
