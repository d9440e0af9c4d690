"""The files in `saves/` were written by format 1. Never rewrite them: people hold saves like them."""

import json
from pathlib import Path

import pytest

from rules import RuleError
from rules.dice import Seeded
from rules.fight import act
from rules.saves import read_save, save_data
from tests.rules.first_release import assert_opened_whole

both_games = pytest.mark.parametrize("game", ["shotgun", "zone"])


def frozen(game):
    return json.loads((Path(__file__).parent / f"saves/{game}-1.json").read_bytes())


@both_games
def test_a_version_1_save_opens_whole(game):
    fight, save = read_save(frozen(game))
    assert_opened_whole(frozen(game), fight.model_dump(), save.log)
    again, saved = read_save(json.loads(json.dumps(save_data(fight) | {"log": save.log})))
    assert (again, saved.log) == (fight, save.log)


@pytest.mark.parametrize(
    ("game", "action", "starts"),
    [
        ("shotgun", {"do": "chip", "id": "bandit"}, "A fate chip cancels 1 wound on Стрелок 🤠"),
        ("zone", {"do": "fire"}, "Sentry takes"),
    ],
)
def test_play_goes_on_from_where_a_save_left_off(game, action, starts):
    fight, _ = read_save(frozen(game))
    assert act(fight, action, Seeded(0))[1]["headline"].startswith(starts)


@pytest.mark.parametrize("data", [None, [], "text", {}, {"format": "other", "version": 1}])
def test_some_other_file_is_refused(data):
    with pytest.raises(RuleError, match="not a saved Pointman fight"):
        read_save(data)


def test_a_newer_save_is_refused_as_newer_whatever_it_holds():
    with pytest.raises(RuleError, match="newer Pointman .format 3"):
        read_save({"format": "pointman-fight", "version": 3, "rounds": []})


@pytest.mark.parametrize(
    ("game", "place", "value", "why"),
    [
        ("zone", "version", "1", "version: must be a whole number from 1 to 2"),
        ("zone", "fight", [], "fight: must be"),
        ("zone", "fight game", "shotgun", "unknown key"),
        ("zone", "fight pack weapons", 3, "pack.weapons: must be"),
        ("zone", "fight people 0 hp 0", 0, r"people\[0\].hp\[0\]"),
        ("zone", "fight people 2 id", "veteran", "used twice"),
        ("zone", "fight people 0 weapons 0 weapon", "bfg", "no “bfg”"),
        ("zone", "fight declared 0 target", "ghost", r"declared\[0\]: nobody"),
        ("zone", "fight turn", None, "only declared during"),
        ("shotgun", "fight people 0 x", float("nan"), r"people\[0\].x"),
        ("shotgun", "fight people 0 load", "slug", "no “slug”"),
        ("shotgun", "fight things 0 cover", "moat", "no “moat”"),
        ("shotgun", "fight pack steps 0 yards", 99, "must reach farther"),
        ("shotgun", "fight pack damage ladder", [4, 6, 8], "must be smaller"),
        ("shotgun", "log 0 dice_from", "loaded", r"log\[0\].dice_from"),
        ("shotgun", "backdrop picture", "map.png", "backdrop.picture"),
    ],
)
def test_a_damaged_save_is_refused_with_the_cause(game, place, value, why):
    holder = data = frozen(game)
    *parents, last = [int(key) if key.isdigit() else key for key in place.split()]
    for key in parents:
        holder = holder[key]
    holder[last] = value
    with pytest.raises(RuleError, match=f"^This fight is damaged. .*{why}"):
        read_save(data)
