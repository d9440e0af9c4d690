"""The Zone's parts of the board."""

from rules.history import History
from rules.zone.state import ZoneFight
from web.widget.board.screen import Board
from web.widget.widget import Widget
from web.widget.zone.board.attacks import ZoneAttacks
from web.widget.zone.board.moves import Runs
from web.widget.zone.board.people import Fighters
from web.widget.zone.board.turns import Sides


def open_board(widget: Widget, history: History[ZoneFight]) -> Board[ZoneFight]:
    return Board(widget, history, Fighters, ZoneAttacks, Sides, Runs)
