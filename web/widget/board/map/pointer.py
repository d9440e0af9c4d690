"""The map: drawing its pieces, and following fingers, mice and keys across it."""

from typing import TYPE_CHECKING, Any

from rules.fight.ground import Piece, Thing
from rules.fight.state import who
from rules.history import History
from rules.model import Json
from rules.pack import find
from web.ui.markup import Message, button, region
from web.widget.board.map import drawing
from web.widget.board.map.camera import UNIT, Camera
from web.widget.screen import Desk

if TYPE_CHECKING:
    from web.widget.app import Widget

KEYS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
HELP = (
    "Map. Arrows pan; plus and minus zoom. "
    "On a piece, Enter picks it, arrows move it and Delete removes it."
)
ZOOM = "".join(
    [
        button("+", ["zoom", 1.3], name="Zoom in"),
        button("−", ["zoom", 0.77], name="Zoom out"),
        button("Fit", ["fit"], name="Fit the map to the fight"),
    ]
)
UNDO = button("↶", ["undo"], name="Undo") + button("↷", ["redo"], name="Redo")
MAP = (
    f'<div class="map-frame"><svg class="map" role="group" tabindex="0" aria-label="{HELP}">'
    f'<g data-region="backdrop"></g>{drawing.GRID}<g data-region="things"></g>'
    '<g data-region="under"></g><g data-region="people"></g><g data-region="marks"></g></svg>'
    f'<div class="zoom undo">{UNDO}</div><div class="zoom">{ZOOM}</div>{region("scale")}</div>'
)


class MapDesk(Desk):
    def __init__(self, widget: "Widget", game: str, history: History) -> None:
        super().__init__(widget, game, history)
        self.camera = Camera(history.state.pieces())
        self.gesture: Message = []
        self.drawn: dict[str, tuple[Piece, str]] = {}

    def token(self, one: Any) -> str:
        raise NotImplementedError

    def on_tap(self, wanted: str) -> None:
        raise NotImplementedError

    def on_act(self, action: Json) -> None:
        raise NotImplementedError

    def piece(self, wanted: str) -> Any:
        return who(self.history.state.pieces(), wanted)

    def point(self, kind: str, pointer: int, x: float, y: float, scale: float, piece: str) -> bool:
        """Follow a pointer, and say whether it has finished a gesture."""
        camera, host = self.camera, self.widget.host
        if kind == "pointerdown":
            camera.press(pointer, x, y, piece)
            return False
        if pointer not in camera.pointers:
            return False
        across, down = camera.slide(pointer, x, y, scale * UNIT)
        held = self.piece(camera.held) if camera.held else None
        moving = kind == "pointermove"
        if held and camera.travelled:
            at = drawing.place(held.x + across * moving, held.y + down * moving)
            host("attribute", f"#piece-{held.id}", "transform", at)
        host("attribute", ".map", "viewBox", camera.view_box())
        if moving:
            return False
        del camera.pointers[pointer]
        if not held or kind != "pointerup":
            return False
        steps = [round(across), round(down)] if camera.travelled else [0, 0]
        self.gesture = ["drag", held.id] + steps if any(steps) else ["tap", held.id]
        return True

    def on_drag(self, wanted: str, across: int, down: int) -> None:
        piece = self.piece(wanted)
        self.on_act(
            {"do": "edit", "id": wanted, "set": {"x": piece.x + across, "y": piece.y + down}}
        )

    def on_nudge(self, wanted: str, across: int, down: int) -> None:
        self.on_drag(wanted, across, down)

    def on_key(self, key: str, wanted: str) -> None:
        if key in ("+", "=", "-"):
            self.on_zoom(0.77 if key == "-" else 1.3)
        elif key in KEYS and not wanted:
            self.camera.pan(*KEYS[key])
        elif key in KEYS:
            self.on_nudge(wanted, *KEYS[key])
        elif wanted and key == "Delete":
            self.on_act({"do": "remove", "id": wanted})
        elif wanted:
            self.on_tap(wanted)

    def on_zoom(self, factor: float) -> None:
        self.camera.zoom(factor)

    def on_fit(self) -> None:
        self.camera.fit(self.history.state.pieces())

    def painted(self) -> None:
        self.widget.host("attribute", ".map", "viewBox", self.camera.view_box())

    def layer(self, pieces: list[Any], known: dict[str, tuple[Piece, str]]) -> str:
        for one in pieces:
            drawn = known.get(one.id)
            if drawn is None or drawn[0] is not one:
                drawn = one, self._thing(one) if isinstance(one, Thing) else self.token(one)
            self.drawn[one.id] = drawn
        return "".join([self.drawn[one.id][1] for one in pieces])

    def _thing(self, one: Thing) -> str:
        return drawing.thing(
            one, find(self.pack().covers, one.cover).name if one.cover else "scenery"
        )
