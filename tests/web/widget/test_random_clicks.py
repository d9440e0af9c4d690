"""Whatever is pressed, typed or called, the widget goes on working. Its own faults raise here."""

import json
import random

import pytest

from tests.web.user import User

NUMBERS = [None, "?", -1, 0, 1, 2, 3, 7, 12, 0.5, 30.05, 100, 10**9]
TEXTS = ["", "  ", "3d8", "D10", "7", "1 2 3", "STR+1d6", "<b>&'\"", "+ Zoë ★", "x" * 3000]
KEYS = [["undo"], ["redo"], ["cancel"]]


def message_of(control, chance):
    message = control.message
    if control.kind == "checkbox":
        return [*message, not control.value]
    if control.kind == "select":
        return [*message, json.loads(chance.choice(control.all("option"))["value"])]
    if control.kind in ("number", "text", "textarea"):
        value = chance.choice(NUMBERS if control.kind == "number" else TEXTS)
        return ["typed", control.label, [*message, value]]
    return message


def click_about(user, seed, clicks, stays):
    chance, stale = random.Random(seed), []
    for click in range(clicks):
        controls = [one for one in user.controls() if one.kind != "file"]
        controls = [one for one in controls if one.message[0] not in stays]
        main = [one for one in controls if one.message[0] in ("fire", "give", "cancel")]
        message = message_of(chance.choice(main if main and click % 4 == 0 else controls), chance)
        stale.append(message)
        # A key, or a control that has just left the screen, now and then.
        user.send(chance.choice([message] * 8 + [chance.choice(KEYS), chance.choice(stale[-3:])]))
        if click % 40 == 39:
            user = user.reload()
    return user


@pytest.mark.parametrize("dice", ["Pointman rolls", "My own dice"])
@pytest.mark.parametrize("view", ["Roller", "Board"])
@pytest.mark.parametrize("game", ["Shotguns", "The Zone"])
def test_no_run_of_clicks_breaks_the_widget(game, view, dice):
    user = User(home="https://example.org/").press(game, view, "Dice").pick("Who rolls", dice)
    user = click_about(user.press("Close"), f"{game} {view} {dice}", 120, ("game", "view"))
    user = user.reload().press("Shotguns", "Roller")
    assert "reply" in user.call({"type": "get_scene", "game": "zone"})
    assert user.control("Fire")
