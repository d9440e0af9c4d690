"""The fixture is the localStorage of a browser in which the first release was played."""

import json
from pathlib import Path

import pytest

from tests.rules.first_release import assert_holds
from tests.web.campaign.referee import Referee
from web.widget.storage.store import Store

STORED = json.loads((Path(__file__).parent / "first_release/local-storage.json").read_bytes())
OLD = json.loads(STORED["pointman.widget."])


def upgraded(settings):
    store = Store()
    store.put("widget/()/first-release", json.dumps(settings))
    return Referee(store=store)


def test_its_settings_rulings_and_rollers_open_whole():
    referee = upgraded(OLD).reload()
    widget, settings = referee.widget, referee.widget.settings
    assert (settings.game, settings.view, settings.theme) == ("shotgun", "board", "dark")
    assert (settings.dice, settings.own_sides) == ("typed", ["friend", "foe"])
    assert not widget.pack("shotgun").rulings.raises_move_location
    shotgun, zone = (widget.screen(game, "roller").history for game in ("shotgun", "zone"))
    assert_holds(shotgun.latest(30), OLD["shotgun"]["log"], "log")
    assert_holds(shotgun.state.request.model_dump(), OLD["shotgun"]["roller"], "picks")
    assert_holds(zone.state.stalker.model_dump(), OLD["zone"]["roller"]["stalker"], "target")
    assert zone.state.request.weapon == "ak-74"
    assert zone.result["headline"] == OLD["zone"]["log"][-1]["headline"]


@pytest.mark.parametrize(
    ("settings", "why"), [(None, "keys and values"), ({"version": 9}, "newer")]
)
def test_damaged_or_newer_settings_are_set_aside_with_the_cause(settings, why):
    referee = upgraded(settings)
    referee.send(["idle"])
    assert "set aside, not erased" in referee.notice()
    assert why in referee.notice()
