"""Slow odds are worked out in slices, and come to the same."""

import json

import rules
from tests.web.user import User

BURST = {"game": "shotgun", "weapon": "smg", "yards": 5, "skill": "3d8", "burst": True}


def slow_user():
    user = User()
    user.browser.tick = 5
    return user


def test_two_calls_take_turns_with_a_click_between():
    user = slow_user()
    requests = [BURST | {"bystanders": [{"size": size}] * 3} for size in (4, 7)]
    answers = [user.call({"type": "odds", "request": request}) for request in requests]
    assert all("unfinished" in answer for answer in answers)
    assert len(user.press("Fire").log()) == 1
    while any("unfinished" in answer for answer in answers):
        answers = [
            json.loads(user.send(["call_goes_on", one["unfinished"]]))
            if "unfinished" in one
            else one
            for one in answers
        ]
    assert answers == [{"reply": rules.odds(request)} for request in requests]


def test_the_roller_marks_its_old_odds_and_leaves_them_in_place_while_it_works():
    user = slow_user()
    before = user.text("odds"), user.text("trigger")
    user.app.handle('["pick", "yards", 25]')
    assert user.text("busy") == "Working out the odds…"
    assert (user.text("odds"), user.text("trigger")) == before
    user.send(["idle"])
    at_once = User().type("Exact yards", 25)
    assert user.browser.regions == at_once.browser.regions


def test_a_volley_of_absurdly_many_dice_is_refused():
    launcher = {"weapon": "rpg", "range": "close", "bonus": 20}
    request = launcher | {"game": "zone", "allies": [launcher] * 50, "bystanders": [{}] * 50}
    assert "7000 damage dice at most" in User().call({"type": "roll", "request": request})["error"]
