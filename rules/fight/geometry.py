"""What stands on the board, and the geometry between things. Lengths are in squares."""

from typing import Annotated, TypeAlias

from pydantic import Field

from rules.model import Id, Model, Name
from rules.packs import Some

Coordinate: TypeAlias = Annotated[float, Field(ge=-10_000, le=10_000)]
Length: TypeAlias = Annotated[float, Field(ge=0.1, le=200)]

# Hosts place tokens by pixels, so "touching" allows for rounding.
SLACK = 0.05


class Piece(Model):
    """Anything on the board. `x` and `y` are its centre."""

    id: Id
    name: Name = Field(title="Name")
    x: Coordinate = Field(default=0, title="Across")
    y: Coordinate = Field(default=0, title="Down")
    width: Length = Field(default=1, title="Width")
    height: Length = Field(default=1, title="Height")


class Thing(Piece):
    """Cover or, with no kind of cover, scenery."""

    cover: Id | None = Field(default=None, title="Cover", json_schema_extra={"from": "covers"})
    level: Some = Field(default=1, title="Armor level")
    pellets: int = Field(default=0, ge=0, le=1_000_000, title="Pellets taken")


class Backdrop(Model):
    """A picture under the grid: a stored picture's id, or in a file the picture itself."""

    picture: str = Field(
        max_length=4_000_000,
        pattern="^(picture-[0-9a-f]+$|data:image/(png|jpeg|webp);base64,)",
        json_schema_extra={"expects": "a PNG, JPEG or WebP data address of up to 4 MB"},
    )
    aspect: float = Field(ge=0.001, le=1000)
    width: float = Field(default=20, ge=1, le=1000, title="Squares across")
    x: float = Field(default=0, ge=-1000, le=1000, title="Shift across")
    y: float = Field(default=0, ge=-1000, le=1000, title="Shift down")
    grid: bool = Field(default=True, title="Show the grid")


def distance(one: Piece, other: Piece) -> float:
    # Rounded, so that a range's edge falls on the same side on every interpreter.
    return float(round(((one.x - other.x) ** 2 + (one.y - other.y) ** 2) ** 0.5, 6))


def gap(one: Piece, other: Piece) -> float:
    """The clear squares between two pieces, counting diagonals as one."""
    across = abs(one.x - other.x) - (one.width + other.width) / 2
    return max(across, abs(one.y - other.y) - (one.height + other.height) / 2)


def touches(one: Piece, other: Piece) -> bool:
    return gap(one, other) <= SLACK


def in_line(figure: Piece, start: Piece, end: Piece) -> bool:
    """Whether the line between two centres crosses a round token."""
    dx, dy = end.x - start.x, end.y - start.y
    fx, fy = figure.x - start.x, figure.y - start.y
    length = dx * dx + dy * dy
    aside = fx * dy - fy * dx
    return 0 < fx * dx + fy * dy < length and aside * aside < length * (figure.width / 2) ** 2


def crosses(thing: Piece, start: Piece, end: Piece) -> bool:
    """Whether the line between two centres passes through a rectangle."""
    enters, leaves = 0.0, 1.0
    for origin, run, centre, half in (
        (start.x, end.x - start.x, thing.x, thing.width / 2),
        (start.y, end.y - start.y, thing.y, thing.height / 2),
    ):
        if run:
            near, far = (centre - half - origin) / run, (centre + half - origin) / run
            enters, leaves = max(enters, min(near, far)), min(leaves, max(near, far))
        elif abs(origin - centre) > half:
            return False
    # A line through a corner counts, or two pieces that meet there would have a gap.
    return enters <= leaves + 1e-9
