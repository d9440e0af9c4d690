"""The adapters' calls, and the board as it is when a host owns the map."""

import json
from typing import TYPE_CHECKING, Any

from rules.dice import Dice
from rules.errors import refusal
from rules.history import History
from rules.model import Json
from web.hosts.tabletop.widget.judging import ON_THE_SCENE, judge
from web.hosts.tabletop.widget.reading import Reading
from web.ui.markup import button, hint, region, row, tab
from web.widget.app import screen
from web.widget.frame import GAME_NAMES
from web.widget.storage import fights as shelf

if TYPE_CHECKING:
    from web.widget.app import Widget


def answer(widget: "Widget", call: Json) -> Any:
    if call["type"] == "tell":
        widget.notice = call["notice"]
        return {}
    reading = Reading(call["table"], widget.pack_of(call["table"]["game"]))
    if call["type"] == "judge":
        return judge(reading, call["action"], call["by_gm"], call["secret"], Dice())
    if call["type"] == "read":
        return reading.fight.model_dump()
    board: Any = widget.desks.get(f"{reading.game} board")
    if not hasattr(board, "lay"):
        board = _hosted(screen(f"{reading.game}_board").BOARD)(
            widget, reading.game, History(reading.fight, [])
        )
        board.aim = {}
    if widget.desks.get(f"{widget.memory['game']} board") is not board:
        shelf.switch_to(widget, board)
    board.lay(reading, call["aim"])
    return {}


def _hosted(base: Any) -> Any:
    class Hosted(base):  # type: ignore[misc]
        aim: Json
        layout = region("notes") + base.layout + region("games")
        own: dict[str, str]
        scene = shooter = None

        def lay(self, reading: Reading, aim: Json | None) -> None:
            """Follow the scene, keeping the log and what is picked."""
            self.history.state, self.history.past = reading.fight, []  # Undo is the GM's.
            self.own = {"notes": _notes(reading), "games": _games(reading)}
            self.changed()
            if self.scene != reading.table["id"]:
                self.scene = reading.table["id"]
                self.on_fit()
            if aim and aim["shooter"] in reading.entries:
                self.aim = {}
                for role in ("shooter", "target"):
                    self.on_choose(role, aim[role] if aim[role] in reading.entries else None)
                self.inspected = aim["shooter"]
                if "target" in self.aim:
                    self.camera.fit([self.piece(one) for one in self.aim.values()])

        def regions(self) -> dict[str, str]:
            regions: dict[str, str] = super().regions()
            return regions | self.own

        def painted(self) -> None:
            super().painted()
            if self.shooter != self.aim.get("shooter"):  # the walls in the way are now others
                self.shooter = self.aim.get("shooter")
                self.widget.host("emit", "shooter", json.dumps(self.shooter))

        def on_undo(self) -> None:
            self.on_act({"do": "undo"})

        def on_nudge(self, wanted: str, across: int, down: int) -> None:
            raise refusal(ON_THE_SCENE)

        on_drag = on_nudge

    return Hosted


def _notes(reading: Reading) -> str:
    offers = [
        button(f"Start afresh: {name}", ["act", {"do": "reset", "id": holder}])
        for holder, name in reading.unreadable.items()
    ]
    if any(kept.veil(reading.game) for kept in reading.kept.values()):
        offers.append(button("Show players the damage", ["act", {"do": "reveal"}], "offer"))
    notes = "".join([hint(note) for note in reading.notes])
    return notes + (row(*offers) if offers and reading.table["reader"]["gm"] else "")


def _games(reading: Reading) -> str:
    tabs = [
        tab(name, ["act", {"do": "game", "game": game}], game == reading.game)
        for game, name in GAME_NAMES
    ]
    return "<h3>The table plays</h3>" + row(*tabs) if reading.table["reader"]["gm"] else ""
