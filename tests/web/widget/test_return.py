"""A return visit paints what a shot needs first, and reads what is past only to show it."""

import json

import pytest

from rules.builtin import builtin_pack
from tests.web.user import RecordingBrowser, User
from web.widget.app import App


def left_after_a_shot(game):
    user = User().press(game).press("Fire")
    user.send(["save"])
    return user


def first_paint(user, **options):
    browser = RecordingBrowser(user.browser.store.tab())
    app = App(browser, options, builtin_pack)
    app.handle('["start"]')
    return app, browser.regions


@pytest.mark.parametrize("game", ["Shotguns", "The Zone"])
def test_the_picks_odds_and_fire_come_first_and_the_result_and_log_a_frame_later(game):
    user = left_after_a_shot(game)
    app, regions = first_paint(user)
    left = user.browser.regions
    assert all(regions[name] == left[name] for name in ("picks", "odds", "trigger"))
    assert not {"result", "log"} & set(regions)
    app.handle('["idle"]')
    for name in ("result", "log"):
        assert regions[name] == left[name]


def test_a_tap_between_the_two_frames_has_the_whole_screen():
    user = left_after_a_shot("Shotguns")
    app, regions = first_paint(user)
    app.handle('["fire"]')
    assert regions["log"].count("<li") == 2


def test_a_card_comes_whole_so_that_its_frame_keeps_one_height():
    _, regions = first_paint(left_after_a_shot("Shotguns"), preset={"view": "card"})
    assert "result" in regions


@pytest.mark.parametrize("damage", [{"headline": 7}, {"lines": None}, {"version": 99}])
def test_a_damaged_entry_says_so_in_the_log(damage):
    user = left_after_a_shot("Shotguns")
    texts = user.browser.store.texts
    (key,) = [key for key in texts if "/log/" in key]
    texts[key] = json.dumps(json.loads(texts[key]) | damage)
    assert user.reload().log()[0].startswith("This entry can't be shown.")


def test_a_stored_entry_opens_with_all_its_working():
    user = left_after_a_shot("Shotguns")
    again = user.reload()
    for one in (user, again):
        one.send(["open_entry", 1])
    assert again.browser.regions["log"] == user.browser.regions["log"]
    assert len(again.region("log").all("ol", "working")) == 1


def test_a_damaged_last_result_costs_none_of_the_picks():
    user = User().type("Exact yards", 25).press("Fire")
    user.send(["save"])
    texts = user.browser.store.texts
    for key in [key for key in texts if "/step/" in key]:
        texts[key] = json.dumps(json.loads(texts[key]) | {"report": {"headline": 7}})
    again = user.reload()
    assert again.text("result").startswith("This entry can't be shown.")
    assert again.browser.regions["picks"] == user.browser.regions["picks"]
