"""The shotgun game's parts of the board."""

from rules.history import History
from rules.shotgun.state import ShotgunFight
from web.widget.board.screen import Board
from web.widget.shotgun.board.attacks import ShotgunAttacks
from web.widget.shotgun.board.people import Gunfighters
from web.widget.shotgun.board.turns import ActionDeck
from web.widget.widget import Widget


def open_board(widget: Widget, history: History[ShotgunFight]) -> Board[ShotgunFight]:
    return Board(widget, history, Gunfighters, ShotgunAttacks, ActionDeck)
