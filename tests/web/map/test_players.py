"""The players' window shows the fight, and is never sent a secret."""

import re

import pytest
from playwright.sync_api import expect

from rules.dice import Dice
from rules.fight import act
from tests.web.map.fights import duel, person, picture, wall
from tests.web.map.hands import Hands
from tests.web.map.test_tools import PICTURE, at_board
from tests.web.user import parsed

# Numbers that nothing else on screen could come to.
NUMBERS = {"shotgun": {"wind_pool": 97, "wind": 93}, "zone": {"fixed_hp": 93}}
LURKER = person("Xaphan", 71, 83, hidden=True)
RECORD = """window.received = [];
addEventListener("message", ({data}) => received.push(JSON.stringify(data)));"""


def ambush(game, *actions):
    """Mae is p1, a raider p2, and the hidden Xaphan p3."""
    return duel(game, LURKER, {"do": "edit", "id": "p2", "set": NUMBERS[game]}, *actions)


class Window:
    def __init__(self, user):
        self.regions, self.received, self.open = {}, [], True
        user.browser.paint_players = self.paint
        user.browser.painted_players = lambda game, theme: self.open
        user.send(["players"])

    def paint(self, region, html):
        self.regions[region] = html
        self.received.append(html)

    def text(self, region):
        return parsed(self.regions[region]).text

    def tokens(self):
        return [
            one["data-piece"]
            for one in parsed(self.regions["map-tokens"]).all(css_class="map-token")
        ]


def play(user, action, seed=1):
    board = user.widget.screen()
    board.advance(*act(board.fight, action, Dice(seed=seed)))
    user.send(["dismiss"])


def assert_no_secret(received):
    assert not re.findall(
        r"Xaphan|Xa\b|\bp3\b|(?<![\d.])(?:71|83|93|97)(?![\d])", " ".join(received)
    )
