"""What the players' window is sent. All of it is drawn from what rules.fight.secrecy lets through."""

import json
from typing import TYPE_CHECKING

from rules.fight.actions import fights_of
from rules.fight.secrecy import Secrets, secrets_of
from rules.fight.state import Fight
from rules.records import Report, Turn
from web.ui.art import playing_card
from web.ui.markup import esc, region
from web.ui.results import result_html
from web.widget.board.map import ground
from web.widget.board.map.layers import Layers, map_html
from web.widget.board.map.shown import Line, Overlay, Token, numbers
from web.widget.board.map.tokens import face_html
from web.widget.screen import Part
from web.widget.widget import Widget

if TYPE_CHECKING:
    from web.widget.board.screen import Board
