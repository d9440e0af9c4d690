"""Dragging a token. A game in which moves are risky has more to it."""

from typing import TYPE_CHECKING, Generic, TypeVar

from rules.fight.state import Fight
from web.widget.board.map.shown import Overlay
from web.widget.screen import Part

if TYPE_CHECKING:
    from web.widget.board.screen import Board

F = TypeVar("F", bound=Fight)


class Moves(Part, Generic[F]):
    def __init__(self, board: "Board[F]") -> None:
        self.board = board

    def move(self, id: str, x: float, y: float) -> None:
        self.board.on_act({"do": "edit", "id": id, "set": {"x": x, "y": y}})

    def planned(self) -> Overlay | None:
        """A move that waits for the referee's word, as the map shows it."""
        return None

    def on_stay(self) -> None:
        """Call that move off."""
