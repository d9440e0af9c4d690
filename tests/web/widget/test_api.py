import pytest

import rules
from tests.web.user import User

REQUEST = {"game": "shotgun", "weapon": "12-gauge", "yards": 15, "skill": "2d6"}
CALLS = {
    "roll": {"request": REQUEST},
    "odds": {"request": REQUEST},
    "set_scene": {"scene": "clinic"},
    "get_scene": {},
    "act": {"scene": "clinic", "action": {"do": "end"}},
    "show": {"result": {"headline": "Hello.", "lines": [], "dice_from": "none"}},
}
VALUES = {"seed": 1, "dice": [1], "rulings": {"bogus": 1}, "request": REQUEST, "shooter": "p1"}
OWN = {
    "roll": ["request"],
    "odds": ["request"],
    "set_scene": ["rulings", "shooter"],
    "act": ["rulings", "seed", "dice"],
}


@pytest.mark.parametrize("name", CALLS)
def test_each_call_refuses_keys_that_are_not_its_own(name):
    user, call = User(), {"type": name} | CALLS[name]
    assert "reply" in user.call(call)
    for key in set(VALUES) - set(OWN.get(name, [])):
        assert user.call(call | {key: VALUES[key]})["error"].startswith(f"{key}: unknown key")


def test_roll_and_odds_answer_as_python_does_under_the_widgets_rulings():
    user = User(preset={"rulings": "range_penalty:false"})
    ruled, seeded = {"rulings": {"range_penalty": False}}, REQUEST | {"seed": 4}
    assert user.call({"type": "roll", "request": seeded})["reply"] == rules.roll(seeded | ruled)
    assert user.call({"type": "odds", "request": REQUEST})["reply"] == rules.odds(REQUEST | ruled)
    assert user.log() == []


@pytest.mark.parametrize(
    ("call", "start"),
    [
        ([], "A call is a set of keys"),
        ({"type": ["roll"]}, "type: must be act, get_scene"),
        ({"type": "roll"}, "request: missing"),
        ({"type": "get_scene", "game": "chess"}, "game: must be"),
        ({"type": "set_scene", "scene": "moon"}, "scene: there is no"),
        ({"type": "set_scene", "scene": "clinic", "rulings": {"bogus": 1}}, "rulings.bogus: "),
        ({"type": "set_scene", "scene": "clinic", "fight": {"game": "shotgun"}}, "scene: give"),
        ({"type": "set_scene", "game": "zone", "fight": {"game": "shotgun"}}, "game: the fight"),
        ({"type": "set_scene", "game": "zone", "shooter": "truck"}, "shooter: “truck” is not"),
        ({"type": "show", "result": {"headline": "x", "lines": 3}}, "result."),
    ],
)
def test_a_refused_call_says_why_and_changes_nothing(call, start):
    user = User()
    before = dict(user.browser.regions)
    assert user.call(call)["error"].startswith(start)
    assert user.browser.regions == before
    assert len(user.press("Fire").log()) == 1


def test_a_thing_is_never_the_shooter_or_the_target():
    user = User()
    for game, scene in [("shotgun", "ambush"), ("zone", "checkpoint")]:
        call = {"type": "set_scene", "game": game, "scene": scene}
        assert user.call(call) == {"reply": {}}
        thing = user.call({"type": "get_scene"})["reply"]["things"][0]["id"]
        for role in ("shooter", "target"):
            assert user.call(call | {role: thing})["error"].startswith(role)


def test_a_fight_goes_out_and_comes_back_with_the_rulings_beside_it():
    user = User()
    fight = user.call({"type": "get_scene", "game": "zone"})["reply"]
    del fight["pack"]
    call = {"type": "set_scene", "fight": fight, "rulings": {"reroll": "keep_higher"}}
    assert user.call(call) == {"reply": {}}
    shown = user.call({"type": "get_scene"})["reply"]
    assert (shown["people"], shown["pack"]["rulings"]["reroll"]) == (fight["people"], "keep_higher")


def test_show_takes_a_result_of_either_release_and_keeps_it_as_text():
    user = User()
    roll = {"why": "luck", "sides": 6, "use": "sum", "dice": [[4]]}
    line = {"rule": "attack", "text": "<b>Lucky</b>", "rolls": [roll]}
    result = {"headline": "<i>Old</i>", "lines": [line], "dice_from": "typed"}
    user.call({"type": "show", "result": result})
    assert user.text("result") == "<i>Old</i> typed dice <b>Lucky</b> d6 4"
    whole = rules.roll(REQUEST | {"seed": 2})
    result = {key: whole[key] for key in ("headline", "summary", "rows", "lines", "dice_from")}
    user.call({"type": "show", "result": result})
    assert user.log()[0] == f"{whole['headline']} seeded dice"


def test_a_host_hears_each_result_but_no_undo():
    user = User(listening=True).press("Fire", "Undo")
    [(kind, result)] = user.browser.events
    assert (kind, result["game"], result["dice_from"]) == ("result", "shotgun", "random")
    assert user.log()[1] == result["headline"]
