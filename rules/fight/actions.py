"""What a game supplies so that it can be played on a board."""

from collections.abc import Callable
from typing import Any, Generic, Literal, TypeVar

from rules.characters import Character
from rules.fight.geometry import Piece
from rules.fight.people import Person
from rules.fight.state import Fight
from rules.games import GAMES
from rules.model import Id, Json, Model
from rules.recording import Record
from rules.records import Mark, Turn
from rules.versions import Format

F = TypeVar("F", bound=Fight)
P = TypeVar("P", bound=Person)
C = TypeVar("C", bound=Character)


class Order(Model):
    """The keys of an action. By itself, it has none."""

    def actors(self, fight: Any) -> list[str]:
        """Whoever owns any of these may give it, if its action is for owners."""
        return []

    def targets(self) -> list[str]:
        return []

    def overrules(self) -> bool:
        """Whether it uses a key that is only for the referee."""
        return False


class About(Order):
    id: Id

    def actors(self, fight: Any) -> list[str]:
        return [self.id]


class Action:
    """`by` is who may take it beside the referee. A `routine` one is only setting up."""

    def __init__(
        self,
        shape: type[Order],
        perform: Callable[[Any, Any, Record], Fight],
        by: Literal["referee", "owner"] = "referee",
        routine: bool = False,
    ) -> None:
        self.shape, self.perform, self.by, self.routine = shape, perform, by, routine


class Fights(Generic[F, P, C]):
    """`format` upgrades a stored fight, and `person_format` one person or character by itself.

    No die decides a person's `open_keys`, so they give away nothing of a hidden roll.
    """

    model: type[F]
    person: type[P]
    character: type[C]
    actions: dict[str, Action]
    format: Format
    person_format: Format
    open_keys: tuple[str, ...]
    cover_has_levels = False

    first_keys: tuple[str, ...] = ()  # what the short form for a new character asks, after the name
    stat_line = ""  # an example, if the game has `pasted_foes`

    def new_character(self, pack: Any, name: str) -> C:
        """Someone with the usual numbers and the usual weapon."""
        raise NotImplementedError

    def implied_at_first(self, pack: Any) -> Json:
        """The keys that version 1 of a tabletop's token leaves out while they are unchanged."""
        return {}

    def pasted_foes(self, pack: Any, text: str) -> list[tuple[C, list[str]]]:
        """Each foe in some stat lines, with the pieces of its text that were not understood."""
        raise NotImplementedError

    def settle(self, before: F, after: F, piece: Piece) -> F:
        """Follow up on a piece that came, went or changed."""
        raise NotImplementedError

    def dragged(self, before: F, after: F, piece: Piece) -> F:
        """Follow up on a token that was moved on a tabletop, with no action taken."""
        return self.settle(before, after, piece)

    def rewalled(self, before: F, after: F) -> F:
        """Follow up on a change to the walls."""
        return after

    def solid_cover(self, pack: Any) -> str:
        """The kind of cover that a wall is, unless the referee says otherwise."""
        raise NotImplementedError

    def marks(self, fight: F, one: P) -> list[Mark]:
        """What anyone can see of a person's condition."""
        raise NotImplementedError

    def stage(self, fight: F) -> str:
        """How far the fight has come, such as "Round 2"."""
        raise NotImplementedError

    def turn_order(self, fight: F) -> list[Turn]:
        raise NotImplementedError


def fights_of(game: str) -> "Fights[Any, Any, Any]":
    return GAMES[game].fights()
