"""The calls that a host page can make. Each has its own keys, and refuses any others."""

from collections.abc import Callable
from typing import Any, Literal

import rules
from rules.dice import Rollable
from rules.errors import refusal
from rules.fight import act, read_fight
from rules.fight.scenes import scene
from rules.games import GAMES, game_of
from rules.gradual import Gradual
from rules.model import Id, Json, Model, check
from rules.packs import with_rulings
from rules.records import Report
from rules.versions import report_with_ids
from rules.words import listed
from web.widget.browser import parse
from web.widget.widget import Widget


class Ask(Model):
    type: Literal["roll", "odds"]
    request: Json


class OfFight(Model):
    game: Id | None = None
    scene: Id | None = None
    fight: Json | None = None
    rulings: Json = {}


class SetScene(OfFight):
    type: Literal["set_scene"]
    shooter: Id | None = None
    target: Id | None = None


class GetScene(Model):
    type: Literal["get_scene"]
    game: Id | None = None


class Act(OfFight, Rollable):
    type: Literal["act"]
    action: Json


class Show(Model):
    type: Literal["show"]
    result: Report


def answer(widget: Widget, text: str) -> Gradual[object]:
    data = parse(widget.browser, text)
    if not isinstance(data, dict):
        raise refusal("wrong-value", "A call is a set of keys and values, with “type” among them.")
    if "extension" in widget.options:
        extension = __import__(widget.options["extension"], None, None, ("answer",))
        reply: object = extension.answer(widget, data)
        if reply is not None:
            return reply
    name = data.get("type")
    if not isinstance(name, str) or name not in CALLS:
        raise refusal("wrong-value", f"must be {listed(sorted(CALLS), 'or')}", "type")
    if isinstance(data.get("result"), dict):
        data["result"] = report_with_ids(data["result"])
    model, respond = CALLS[name]
    response: Any = respond(widget, check(model, data))
    return (yield from response) if name == "odds" else response


def _ask(widget: Widget, call: Ask) -> object:
    respond = rules.roll if call.type == "roll" else rules.gradual_odds
    widget.skip_paint()
    return respond(call.request, widget.pack(game_of(call.request).id))


def _fight(widget: Widget, call: OfFight) -> Any:
    """The call's fight or scene. One that brings no pack gets the page's."""
    if call.fight is None:
        pack = widget.pack(GAMES[call.game or widget.settings.game].id)
        return scene(with_rulings(pack, call.rulings), call.scene)
    game = game_of(call.fight).id
    if call.scene:
        raise refusal("scene-and-fight", "give scene or fight, not both", "scene")
    if call.game not in (None, game):
        raise refusal("other-game", f"the fight is of {game}, not {call.game}", "game")
    fight = read_fight({"pack": widget.pack(game)} | call.fight)
    return fight.but(pack=with_rulings(fight.pack, call.rulings))


def _set_scene(widget: Widget, call: SetScene) -> Json:
    from web.widget.campaign.open_fight import start

    fight = _fight(widget, call)
    people = [person.id for person in fight.people]
    for key, wanted in (("shooter", call.shooter), ("target", call.target)):
        if wanted and wanted not in people:
            raise refusal(
                "not-among", f"“{wanted}” is not one of the people: {listed(people)}", key
            )
    if call.shooter and call.shooter == call.target:
        raise refusal("own-target", "must be someone other than the shooter", "target")
    start(widget, fight)
    widget.screen().choose(call.shooter, call.target)
    return {}


def _get_scene(widget: Widget, call: GetScene) -> object:
    game = GAMES[call.game or widget.settings.game]
    game.fights()  # which refuses a game that has none
    return widget.screen(game.id, "board").history.state.model_dump()


def _act(widget: Widget, call: Act) -> Json:
    """Act on the call's own fight, and leave the widget as it is."""
    fight, result = act(_fight(widget, call), call.action, call.source())
    widget.skip_paint()
    return {"fight": fight.model_dump(), "result": result}


def _show(widget: Widget, call: Show) -> Json:
    screen = widget.screen()
    screen.advance(screen.history.state, call.result)
    return {}


CALLS: dict[str, tuple[type[Model], Callable[[Widget, Any], object]]] = {
    "roll": (Ask, _ask),
    "odds": (Ask, _ask),
    "set_scene": (SetScene, _set_scene),
    "get_scene": (GetScene, _get_scene),
    "act": (Act, _act),
    "show": (Show, _show),
}
