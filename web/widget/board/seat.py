"""Who sits at a board, and what they may do there. A tabletop supplies a seat of its own."""

from typing import TYPE_CHECKING

from rules.fight import act
from rules.model import Json

if TYPE_CHECKING:
    from web.widget.board.screen import Board


class Seat:
    """This one is the referee's, in the widget itself."""

    own_map = True
    keeps_campaign = True  # It chooses the fight, and who is in it.
    referee = True

    def perform(self, board: "Board", action: Json) -> None:
        fight = board.fight
        board.widget.perform(board, lambda dice: act(fight, action, dice))

    def undo(self, board: "Board") -> None:
        board.history.undo()

    def redo(self, board: "Board") -> None:
        board.history.redo()

    def acts_for(self, id: str) -> bool:
        return True

    def sees_numbers(self, id: str) -> bool:
        return True

    def aimed(self, board: "Board") -> None:
        """The shooter or the target has changed."""

    def notes(self) -> str:
        """HTML for over the roster."""
        return ""
