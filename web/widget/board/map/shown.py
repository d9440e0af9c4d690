"""What a board asks its map to show. Lengths are in squares, and places are centres."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypedDict

# A piece's id, or a point. A line to an id follows that token wherever it is drawn.
Place: TypeAlias = str | tuple[float, float]


class Mark(TypedDict):
    """A badge on a token: the picture for `id`, with `badge` (a digit or two) beside it."""

    id: Literal["stunned", "suppressed", "prone", "noggin", "bleeding", "spotted", "declared"]
    label: str
    badge: str


class Token(TypedDict):
    id: str
    name: str
    number: str
    side: Literal["friend", "foe"]
    x: float
    y: float
    width: float
    hidden: bool
    fallen: Literal["", "out", "dead"]
    acted: bool
    marks: list[Mark]
    hp: list[tuple[int, int]]  # dice, as (sides, face)
    hurt: float  # from 0, unhurt, to 1, down
    said: str  # all of it, for a screen reader


class Line(TypedDict):
    start: Place
    end: Place
    kind: Literal["aim", "declared", "threat", "run"]
    text: str


class Ring(TypedDict):
    at: Place
    radius: float
    kind: Literal["danger", "spot"]


class Flag(TypedDict):
    at: Place
    text: str
    kind: Literal["risk", "harm"]


class Overlay(TypedDict, total=False):
    acting: str
    target: str
    looked: str  # whose sheet is open
    screen: str  # the cover that is in the way
    lines: list[Line]
    rings: list[Ring]
    flags: list[Flag]


def numbers(names: Sequence[str]) -> list[str]:
    """What each token's face reads, no two alike: "Z3" for Zombie 3, and "Ma" for Mae."""
    faces: list[str] = []
    for name in names:
        face = wanted = _face(name)
        copies = 1
        while face in faces:
            copies += 1
            face = f"{wanted[0]}{copies}"
        faces.append(face)
    return faces


def _face(name: str) -> str:
    words = name.split() or ["?"]
    if len(words) == 1:
        return words[0][:2]
    if words[-1].isdigit():
        return words[0][0] + words[-1][-3:]
    return words[0][0] + words[-1][0].upper()
