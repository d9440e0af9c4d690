"""What the two boards share: acting on the fight, editing its pieces, and the layout."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from rules.dice import Dice
from rules.fight import act
from rules.fight.ground import Piece, Thing
from rules.history import History
from rules.model import Json
from rules.saves import Backdrop
from web.ui import forms
from web.ui.markup import button, card, esc, hint, region, row
from web.ui.results import latest_html
from web.widget.app import screen
from web.widget.board.aiming import Sights
from web.widget.board.map import drawing
from web.widget.board.map.pointer import MAP
from web.widget.storage import fights as shelf

if TYPE_CHECKING:
    from web.widget.app import Widget

KIT = row(
    *[
        button(f"+ {kind[0].upper()}{kind[1:]}", ["add", kind], name=f"Add {kind}")
        for kind in ("friend", "foe", "cover", "scenery")
    ]
)


class Board(Sights):
    log_tools = ""  # Undo is on the map.
    reveals = "latest"
    move: Json | None = None  # a move that is planned, and waits for the player's word
    layout = (
        f'<div class="board"><div class="table">{region("turn")}{MAP}{region("latest")}'
        f'<div class="kit">{KIT}</div></div>'
        f'<div class="side">{region("who")}{region("aim")}{region("trigger")}{region("sheet")}</div>'
        f'<div class="below">{region("result")}{region("log")}</div></div>'
    )

    def __init__(self, widget: "Widget", game: str, history: History) -> None:
        super().__init__(widget, game, history)
        self.editing = self.working = self.unsaved = False
        self.slot = self.label = ""
        self.backdrop: Backdrop | None = None

    # Each game fills these in.

    def own_regions(self) -> dict[str, str]:
        """The regions "turn" and "result", and "aftermath" to draw on the map."""
        raise NotImplementedError

    def person_sheet(self, one: Any) -> str:
        raise NotImplementedError

    def spelled_out(self, one: Any) -> Any:
        """A person with the pack's defaults filled in, so that a form shows no blanks for them."""
        return one

    # State

    def pack(self) -> Any:
        return self.history.state.pack

    def on_act(self, action: Json) -> None:
        if self.widget.options.get("delegate"):
            self.widget.host("emit", "action", json.dumps(action))
            return
        fight = self.history.state
        self.widget.perform(lambda dice: act(fight, action, dice))

    def advance(self, state: Any, result: Json) -> None:
        if state.made > self.history.state.made:  # A new piece is there to be named.
            self.inspected, self.editing = f"p{state.made}", True
        super().advance(state, result)

    def step(self, move: Callable[[], None]) -> None:
        """Undo or redo. The roller's rulings and the picture go back and forth with the fight."""
        before, result = self.pack().rulings.model_dump(), self.history.result
        super().step(move)
        for key, value in self.pack().rulings.model_dump().items():
            if value != before[key]:
                self.widget.keep_ruling(self.game, key, value)
        undone = self.history.future and self.history.future[-1][1] is result
        result = result if undone else self.history.result
        if result and "backdrops" in result:
            self.backdrop = result["backdrops"][0 if undone else 1]

    def changed(self) -> None:
        super().changed()
        self.unsaved = True
        if self.widget.options.get("listening"):
            self.widget.host("emit", "change", "{}")

    def rule(self, key: str, value: object) -> None:
        action = {"do": "rule", "set": {key: value}}
        if self is self.widget.desk():
            self.on_act(action)
        else:
            self.advance(*act(self.history.state, action, Dice()))

    def save(self, memory: Json) -> None:
        if self.unsaved:
            shelf.store(self.widget, self)
        memory["fight"] = self.slot or None

    def on_working(self, on: bool) -> None:
        self.working = on

    def on_reveal(self, name: str) -> None:
        self.widget.reveal = name

    # Editing

    def on_add(self, kind: str) -> None:
        self.on_act(
            {"do": "add", "kind": kind, "x": round(self.camera.x), "y": round(self.camera.y)}
        )

    def on_editing(self, on: bool) -> None:
        self.editing = on

    def on_form(self, wanted: str, path: str, how: str, value: object = None) -> None:
        changes = forms.changes(self.piece(wanted), self.pack(), path, how, value)
        self.on_act({"do": "edit", "id": wanted, "set": changes})

    def on_fights(self, name: str, *details: object) -> None:
        getattr(screen("campaign.fights"), f"on_{name}")(self, *details)

    # Drawing

    def regions(self) -> dict[str, str]:
        fight = self.history.state
        shown = self.memo("sights", self.sights, fight, self.aim, self.overruling, self.move)
        own = self.own_regions()
        known, self.drawn = self.drawn, {}
        return shown | {
            "backdrop": self.memo(
                "backdrop", lambda: drawing.backdrop(self.backdrop), self.backdrop
            ),
            "things": self.layer(fight.things, known),
            "people": self.layer(fight.people, known),
            "marks": shown["marks"] + own["aftermath"],
            "scale": f"<p>1 square = {fight.scale():g} {fight.pack.grid.unit}</p>",
            "turn": own["turn"],
            "latest": latest_html(self.history.result) + self._to_sheet(),
            "who": self.menus(),
            "result": own["result"],
            "sheet": self._sheet(),
            "log": self.log(),
        }

    def _to_sheet(self) -> str:
        found = self.drawn.get(self.inspected)
        return (
            button(f"Go to the sheet: {found[0].name}", ["reveal", "sheet"], "quiet")
            if found
            else ""
        )

    def _sheet(self) -> str:
        found = self.drawn.get(self.inspected)
        if found is None:
            return card("Details", hint("Pick anything on the map to see and edit it."))
        one, fight = found[0], self.history.state
        return self.memo(
            "sheet",
            lambda: self._sheet_of(one),
            one,
            self.editing,
            fight.pack,
            getattr(fight, "turn", None),
        )

    def _sheet_of(self, one: Piece) -> str:
        summary = edit = fields = ""
        if isinstance(one, Thing):
            skip = ("level", "pellets") if self.game == "zone" else ()
            fields = forms.form(one, ["form", one.id], self.pack(), skip=skip)
        else:
            summary = self.person_sheet(one)
            label = "Hide the numbers" if self.editing else "Edit"
            edit = button(label, ["editing", not self.editing])
            if self.editing:
                shown, hidden = self.spelled_out(one), ("width", "height", "setting")
                fields = forms.form(shown, ["form", one.id], self.pack(), skip=hidden)
        tools = row(
            edit, order("Duplicate", "duplicate", id=one.id), order("Remove", "remove", id=one.id)
        )
        return f'<section class="card"><h2 class="name">{esc(one.name)}</h2>{summary}{tools}{fields}</section>'


def order(label: str, do: str, kind: str = "", **details: object) -> str:
    """A button that takes an action in the fight."""
    return button(label, ["act", {"do": do} | details], kind)


def turn_bar(title: str, *html: str) -> str:
    tools = button("Fights", ["panel", "fights"])
    return f"<h2>{esc(title)}</h2>{row(*html + (tools,))}"
