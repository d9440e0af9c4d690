"""The calls that a host page can make."""

from typing import TYPE_CHECKING, Any, Literal

import rules
from rules.dice import Rollable
from rules.errors import RuleError
from rules.fight import act, read_fight
from rules.fight.scenes import scene
from rules.games import game_of
from rules.history import LogEntry
from rules.model import Id, Json, check
from rules.pack import with_rulings
from web.widget.preset import Game
from web.widget.storage import fights as shelf
from web.widget.storage.settings import parse

if TYPE_CHECKING:
    from web.widget.app import Widget


class Call(Rollable):
    type: Literal["roll", "odds", "set_scene", "get_scene", "act", "show"]
    request: Json = {}
    game: Game | None = None
    scene: Id | None = None
    fight: Json | None = None
    rulings: Json = {}
    shooter: Id | None = None
    target: Id | None = None
    action: Json = {}
    result: LogEntry | None = None


def answer(widget: "Widget", text: str) -> Json:
    try:
        data = parse(widget.host, text)
        if widget.options.get("tabletop") and data["type"] in ("lay", "read", "judge", "tell"):
            from web.hosts.tabletop.widget import calls  # Only the tabletops' copies have it.

            return {"reply": calls.answer(widget, data)}
        call = check(Call, data)
        return {"reply": globals()[f"_{call.type}"](widget, call)}
    except RuleError as error:
        return {"error": str(error)}


def _roll(widget: "Widget", call: Call) -> Json:
    return rules.roll(call.request, widget.pack(game_of(call.request)))


def _odds(widget: "Widget", call: Call) -> Json:
    return rules.odds(call.request, widget.pack(game_of(call.request)))


def _fight(widget: "Widget", call: Call) -> Any:
    """The call's fight or scene. One that brings no pack gets the page's."""
    game = game_of(call.fight) if call.fight else call.game or widget.memory["game"]
    pack = with_rulings(widget.pack(game), call.rulings)
    return read_fight({"pack": pack} | call.fight) if call.fight else scene(pack, call.scene)


def _set_scene(widget: "Widget", call: Call) -> Json:
    board = shelf.board_for(widget, _fight(widget, call))
    for role, wanted in (("shooter", call.shooter), ("target", call.target)):
        if wanted:
            board.on_choose(role, board.piece(wanted).id)
    shelf.switch_to(widget, board)
    return {}


def _get_scene(widget: "Widget", call: Call) -> Any:
    return widget.desk(call.game or "", "board").history.state.model_dump()


def _act(widget: "Widget", call: Call) -> Json:
    """Act on the call's own fight, and leave the widget as it is."""
    fight, result = act(_fight(widget, call), call.action, call.source())
    return {"fight": fight.model_dump(), "result": result}


def _show(widget: "Widget", call: Call) -> Json:
    if call.result:
        desk = widget.desk()
        desk.history.advance(desk.history.state, call.result.model_dump())
    return {}
