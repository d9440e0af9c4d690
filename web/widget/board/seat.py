"""Who sits at a board, and what they may do there. A tabletop supplies a seat of its own."""

from typing import TYPE_CHECKING, Any

from rules.fight import act
from rules.model import Json

if TYPE_CHECKING:
    from web.widget.board.screen import Board


class Seat:
    """This one is the referee's, in the widget itself."""

    own_map = True
    keeps_campaign = True  # It chooses the fight, and who is in it.
    referee = True

    def perform(self, board: "Board[Any]", action: Json) -> None:
        fight = board.fight
        board.widget.perform(board, lambda dice: act(fight, action, dice))

    def undo(self, board: "Board[Any]") -> None:
        board.history.undo()

    def redo(self, board: "Board[Any]") -> None:
        board.history.redo()

    def can_undo(self, board: "Board[Any]") -> bool:
        return board.history.can_undo()

    def can_redo(self, board: "Board[Any]") -> bool:
        return board.history.can_redo()

    def acts_for(self, id: str) -> bool:
        return True

    def sees_numbers(self, id: str) -> bool:
        return True

    def aimed(self, board: "Board[Any]") -> None:
        """The shooter or the target has changed."""

    def notes(self) -> str:
        """HTML for over the roster."""
        return ""

    def sheet_tools(self, id: str) -> str:
        """HTML for the foot of a person's sheet."""
        return ""
