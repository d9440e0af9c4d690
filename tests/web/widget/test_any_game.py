"""The roller for a game with no screens, tried on the games that have them."""

import pytest

import rules
from rules.words import percent
from tests.web.user import User
from tests.web.widget.test_random_clicks import click_about
from web.widget.rollers.any_game import AnyGameRoller


def with_plain_roller(game):
    user = User()
    user.widget.screens[game, "roller"] = AnyGameRoller(user.widget, game)
    user.send(["game", game])
    return user


def test_its_form_odds_and_shot_are_the_requests():
    user = with_plain_roller("shotgun").pick("Weapon", "Rifle").type("Yards", 45)
    user.choose("Called shot", "Noggin").type("Skill", "4D10").dice("From a seed").press("Fire")
    request = {
        "game": "shotgun",
        "weapon": "rifle",
        "yards": 45,
        "skill": "4d10",
        "called": "noggin",
    }
    assert user.text("trigger") == f"Hit: {percent(rules.odds(request)['hit'])} Fire"
    assert user.log() == [rules.roll(request | {"seed": 1})["headline"] + " seeded dice"]
    assert user.type("Skill", "4d7").notice().startswith("Skill: must be dice")


@pytest.mark.parametrize("game", ["shotgun", "zone"])
def test_no_run_of_clicks_breaks_it(game):
    user = click_about(with_plain_roller(game), 1, 39, ("game", "view", "dialog"))
    assert user.press("Fire").text("result")
