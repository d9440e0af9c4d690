"""A fight: a pack, and everything on the board. It never changes; actions make new ones."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self, TypeAlias, TypeVar

from pydantic import Field

from rules.errors import Fault, refusal
from rules.fight.geometry import Backdrop, Piece, Thing, crosses, touches
from rules.fight.people import Person
from rules.fight.walls import MOST_WALLS, Wall, beside, crossed, is_beside
from rules.model import Coherent, Id, Name
from rules.packs import METRES, MOST_TALLY, Pack, ids, lacking, not_among, repeats

MOST_PIECES = 300

Ids: TypeAlias = Annotated[list[Id], Field(max_length=MOST_PIECES)]
Cover: TypeAlias = Thing | Wall

P = TypeVar("P", bound=Piece)


class Fight(Coherent):
    """Each game narrows `pack` and `people` to its own shapes.

    A fight that is not `on_map` is run from its roster: places then count for nothing.
    """

    version: int = Field(default=2, ge=1, le=1000)
    game: Id
    title: Name = Field(default="Fight", title="Title")
    pack: Pack
    people: Sequence[Person]
    things: list[Thing] = Field(default=[], max_length=MOST_PIECES)
    walls: list[Wall] = Field(default=[], max_length=MOST_WALLS)
    backdrop: Backdrop | None = None
    on_map: bool = Field(default=True, title="Use the map")
    square: float | None = Field(default=None, ge=0.01, le=1000, title="One square")
    made: int = Field(default=0, ge=0, le=10**9)

    def scale(self) -> float:
        """A square's side, in the pack's unit."""
        return self.square or self.pack.grid.square

    def metres(self, squares: float) -> float:
        return squares * self.scale() * METRES[self.pack.grid.unit]

    def pieces(self) -> list[Piece]:
        pieces: list[Piece] = list(self.people)
        return pieces + list(self.things)

    def put(self, *changed: Piece) -> Self:
        """The fight with these pieces in place of the ones that have their ids."""
        new = {piece.id: piece for piece in changed}
        people = [new.get(one.id, one) for one in self.people]
        if not any(isinstance(piece, Thing) for piece in changed):
            return self.but(people=people)
        return self.but(people=people, things=[new.get(one.id, one) for one in self.things])

    def without(self, gone: str) -> Self:
        """The fight with no trace of a piece."""
        return self.but(
            people=[one for one in self.people if one.id != gone],
            things=[one for one in self.things if one.id != gone],
        )

    def cover_between(self, start: Piece, end: Piece) -> list[Cover]:
        if not self.on_map:
            return []
        found: list[Cover] = [one for one in self.things if one.cover and crosses(one, start, end)]
        return found + list(crossed(self.walls, start, end))

    def cover_beside(self, spot: Piece) -> list[Cover]:
        if not self.on_map:
            return []
        found: list[Cover] = [one for one in self.things if one.cover and touches(one, spot)]
        return found + list(beside(self.walls, spot))

    def faults(self) -> Iterator[Fault]:
        yield from repeats("pieces", [piece.id for piece in self.pieces()])
        for key in ("people", "things"):
            for index, piece in enumerate(getattr(self, key)):
                for fault in self.misfits(piece):
                    yield fault.within(key, index)
        covers = ids(self.pack.covers)
        for index, wall in enumerate(self.walls):
            if wall.cover not in covers:
                yield not_among(wall.cover, covers, "walls", index, "cover")

    def misfits(self, piece: Piece) -> list[Fault]:
        """Where a piece names something that the pack lacks."""
        if isinstance(piece, Thing):
            return lacking(self.pack.covers, piece.cover, "cover")
        return list(piece.misfits(self.pack)) if isinstance(piece, Person) else []


def is_next_to(cover: Cover, spot: Piece) -> bool:
    return is_beside(cover, spot) if isinstance(cover, Wall) else touches(cover, spot)


def tally(count: int) -> int:
    """A running count stops where a save could no longer hold it."""
    return min(count, MOST_TALLY)


def who(pieces: Sequence[P], wanted: str, key: str = "id") -> P:
    for piece in pieces:
        if piece.id == wanted:
            return piece
    raise refusal("nobody", f"nobody on the board has the id “{wanted}”", key)
