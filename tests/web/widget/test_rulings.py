"""Help and the Fire bar say only what holds, under every value of every ruling."""

import re
from itertools import product

import pytest

from rules.builtin import builtin_pack
from rules.dice import Dice
from rules.model import check
from rules.packs import with_rulings
from rules.packs.rulings import rulings
from rules.recording import Record
from rules.shotgun import duel
from tests.rules.table import rolls_of
from tests.web.user import User, parsed
from web.widget.shotgun.parts import summary

# What help may say only under some values: the words, the ruling, and those values.
ONLY_UNDER = [
    (r"for each full (10 yards|range increment)", "range_penalty", [True]),
    (r"raises (don't )?move (it|no|:)|With raises|raises don't", "raises_move_location", [True]),
    (r"[Tt]hose in the line of fire", "line_of_fire", ["include"]),
    (r"within 5 feet of the target,", "spread_growth", [0]),
    (r"SPAS-12 best of 2d8 no damage", "shotgun_far", ["no_damage"]),
]
BAR = re.compile(r"to hit · 3d8(?: (\S+))? vs (\d+) · (up to )?(\d+)d(\d+)(?: \+(\d+))? (\w+)$")
BLASTS = [
    {"weapon": "10-gauge", "yards": 0, "choke": "full", "load": "bb"},
    {"weapon": "12-gauge", "yards": 25, "load": "birdshot"},
    {"weapon": "20-gauge", "yards": 45},
]


def every_value(game):
    found = rulings(builtin_pack(game))
    return [(game, one["key"], choice["value"]) for one in found for choice in one["choices"]]


def ruled(game, key, value):
    return with_rulings(builtin_pack(game), {key: value})


class Loaded(Dice):
    """Every die shows 2, but for the attack's, which hit, and the pellet die."""

    def __init__(self, pellets):
        super().__init__()
        self.faces = {"the attack": 7, "pellets on the target": pellets}

    def face(self, sides, why):
        return min(sides, self.faces.get(why, 2))


@pytest.mark.parametrize(("game", "key", "value"), every_value("shotgun") + every_value("zone"))
def test_help_states_the_value_in_force_and_no_other(game, key, value):
    user = User(preset={"game": game})
    user.send(["dialog", "dialogs.rulings"])
    user.send(["ruling", key, value])
    user.send(["dialog", "dialogs.rules"])
    said = parsed(user.browser.regions["dialog"]).text
    [ruling] = [one for one in rulings(ruled(game, key, value)) if one["key"] == key]
    stated = [one["value"] for one in ruling["choices"] if one["text"] in said]
    assert stated == ([value] if ruling["stated"] else [])
    for words, about, values in ONLY_UNDER:
        if about == key:
            assert bool(re.search(words, said)) == (value in values), words


@pytest.mark.parametrize("pellet_die", ["by_gauge", "d10"])
@pytest.mark.parametrize(("game", "key", "value"), every_value("shotgun"))
def test_the_fire_bar_names_the_dice_that_a_blast_rolls(game, key, value, pellet_die):
    pack = with_rulings(ruled(game, "pellet_die", pellet_die), {key: value})
    for picks in BLASTS:
        request = {"game": game, "skill": "3d8", "target": {"location": "upper-guts"}} | picks
        state = check(duel.Duel, {"request": request})
        bonus, against, up_to, number, sides, flat, harm = BAR.search(
            summary(state.shot(pack))
        ).groups()
        fewest, most = [duel.fire(pack, state, Record(Loaded(face)))[1] for face in (1, 20)]
        assert f"makes {7 + int(bonus or 0)}, against {against}" in most["lines"][0]["text"]
        rolls = [_roll(one, "damage") for one in (fewest, most)]
        assert (len(rolls[1]["dice"]), rolls[1]["sides"]) == (int(number), int(sides))
        assert bool(up_to) == (len(rolls[0]["dice"]) < int(number))
        assert most["target"][harm.lower()] == 2 * int(number) + int(flat or 0)


@pytest.mark.parametrize(("game", "key", "value"), every_value("zone"))
def test_the_fire_bar_names_the_dice_that_a_zone_gun_rolls(game, key, value):
    user = User([ruled(game, key, value)], preset={"game": game}, listening=True)
    user.pick("Weapon", "SPAS-12")
    for distance, bonus in product(("close", "far"), (0, 2)):
        user.send(["pick", "range", distance])
        user.send(["pick", "bonus", bonus])
        named = re.search(r"(\d*)d(\d+)", user.text("trigger"))
        user.send(["fire"])
        roll = _roll(user.browser.events[-1][1], "damage")
        rolled = roll and (len(roll["dice"]), roll["sides"])
        assert rolled == (named and (int(named[1] or 1), int(named[2])))


def _roll(report, start):
    rolls = rolls_of(report)
    return next((roll for roll in rolls if roll["why"].startswith(start)), None)
