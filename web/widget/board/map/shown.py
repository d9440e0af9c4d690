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
    faces, taken = [""] * len(names), {""}
    letters: dict[str, str] = {}  # for each kind of numbered name
    for at, name in enumerate(names):
        kind, _, number = name.strip().rpartition(" ")
        number = number.strip("()")  # as Foundry numbers its copies
        if kind.strip() and number.isdigit():
            if kind not in letters:
                choices = [kind[0]] + _pairs(kind)
                letters[kind] = next(
                    (one for one in choices if one not in letters.values()), kind[0]
                )
            if letters[kind] + number[-3:] not in taken:
                faces[at] = letters[kind] + number[-3:]
                taken.add(faces[at])
    for at, name in enumerate(names):
        if not faces[at]:
            pairs = _pairs(name)
            faces[at] = next((pair for pair in pairs if pair not in taken), "")
            copy = 1
            while faces[at] in taken:
                copy += 1
                faces[at] = f"{pairs[0][0]}{copy}"
            taken.add(faces[at])
    return faces


def _pairs(name: str) -> list[str]:
    """Two letters for a name, the best first."""
    words = name.split() or ["?"]
    first = words[0][0]
    initials = [first + words[-1][0].upper()] if len(words) > 1 else []
    return (initials + [first + letter for letter in "".join(words)[1:]]) or [first]
