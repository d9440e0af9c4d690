"""The referee's map: what is drawn on it, and what a tap, a move or a dropped file comes to."""

from typing import TYPE_CHECKING, Any

from rules.fight.state import Fight
from rules.fight.walls import Point, near, off_segment
from rules.model import Json
from web.ui.markup import button, esc, region, row, tabs
from web.widget.board.controls import players_button
from web.widget.board.map import ground
from web.widget.board.map.layers import Layers, map_html
from web.widget.screen import Part
from web.widget.widget import Widget

if TYPE_CHECKING:
    from web.widget.board.map.editor import Editor
    from web.widget.board.screen import Board

HELP = (
    "Map. Arrows pan; plus and minus zoom; 0 fits. On a token, Enter picks it, "
    "arrows and then Enter move it, and Delete removes it."
)
PEOPLE = (
    '<svg viewBox="0 0 20 20" aria-hidden="true"><path d="M1 6V1h5M14 1h5v5M19 14v5h-5M6 19H1v-5'
    'M10 5a2.2 2.2 0 1 0 .01 0M5.5 15a4.5 4 0 0 1 9 0"/></svg>'
)
CAMERA = [
    ("out", "Zoom out", "−"),
    ("in", "Zoom in", "+"),
    ("people", "Zoom to the people", PEOPLE),
    ("fit", "Fit the whole map", "Fit"),
]
ZOOM = "".join(
    [
        f'<button type="button" data-camera="{name}" aria-label="{label}" title="{label}">{face}</button>'
        for name, label, face in CAMERA
    ]
)
SHOWN = map_html(f'role="group" tabindex="0" aria-label="{HELP}"')
MAP = (
    f'<div class="map-frame"><div class="map-tools" data-over-map>{region("map-buttons")}'
    f'{tabs("Zoom", ZOOM)}</div><div data-region="map-card"></div>{SHOWN}</div>'
)

_opened: list[None] = []


class MapPart(Part):
    def __init__(self, widget: Widget, board: "Board[Any]") -> None:
        self.widget, self.board = widget, board
        self.layers = Layers()
        self.editor: Editor | None = None
        self.picked = ""  # a thing or a wall
        _opened.append(None)
        self.number = len(_opened)  # The browser keeps a view for each fight.

    def on_map_tap(self, wanted: str) -> None:
        if any(thing.id == wanted for thing in self.board.fight.things):
            self.picked = wanted
        else:
            self.picked = ""
            self.board.on_tap(wanted)

    def on_map_point(self, x: float, y: float, reach: float, thing: str) -> None:
        """A tap on no token. `reach` is a finger's width in squares, and `thing` is under it."""
        if self.editor and self.editor.tool != "pick":
            self.editor.point((x, y))
        else:
            self.picked = (self.editor and _wall_at(self.board.fight, (x, y), reach)) or thing

    def on_map_move(self, wanted: str, x: float, y: float) -> None:
        if any(thing.id == wanted for thing in self.board.fight.things):
            self.board.on_act({"do": "edit", "id": wanted, "set": {"x": x, "y": y}})
        else:
            self.board.on_move(wanted, x, y)

    def on_map_door(self, wanted: str) -> None:
        if self.editor:
            self.picked = wanted
            return
        door = ground.cover_of(self.board.fight, wanted)
        swung = "open" if getattr(door, "door", None) == "shut" else "shut"
        self.board.on_act({"do": "edit_wall", "id": wanted, "set": {"door": swung}})

    def on_map_remove(self, wanted: str) -> None:
        wanted = wanted or self.picked
        if wanted:
            is_wall = any(wall.id == wanted for wall in self.board.fight.walls)
            self.board.on_act({"do": "remove_wall" if is_wall else "remove", "id": wanted})

    def on_map_picture(self, picture: Json) -> None:
        self._edit().take_picture(picture)

    def on_map_universal_vtt(self, name: str, plan: Json, picture: Json | None) -> None:
        self._edit().take_universal_vtt(name, plan, picture)

    def on_map_edit(self) -> None:
        self._edit()

    def on_map_done(self) -> None:
        if self.editor:
            self.board.parts.remove(self.editor)
        self.editor, self.picked = None, ""

    def _edit(self) -> "Editor":
        if self.editor is None:
            from web.widget.board.map.editor import Editor

            self.editor = Editor(self)
            self.board.parts.append(self.editor)
        return self.editor

    def regions(self) -> dict[str, str]:
        fight = self.board.fight
        if not self.board.has_map():
            return {}
        picked = ground.cover_of(fight, self.picked) if self.picked else None
        self.picked = picked.id if picked else ""
        shape = self.editor.shape() if self.editor else ""
        drawn = self.layers.draw(fight, self.board.tokens(), self.board.overlay(), picked)
        drawn["map-settings"] = ground.settings_html(fight, self.number, shape, bool(self.editor))
        drawn["map-buttons"] = self.memo("buttons", self._buttons, self.editor)
        drawn["map-corners"] = self.editor.corners_html() if self.editor else ""
        if self.editor:
            drawn["map-card"] = self.editor.card(picked)
        elif picked:
            said = f"<p>{esc(ground.described(fight, picked))}</p>"
            drawn["map-card"] = ground.card(row(said, button("Edit", ["map_edit"])))
        else:
            drawn["map-card"] = ""
        return drawn

    def _buttons(self) -> str:
        if self.editor:
            return tabs("Map", button("Done", ["map_done"], "offer"))
        return tabs("Map", button("Edit map", ["map_edit"]), players_button(self.widget))


def _wall_at(fight: Fight, point: Point, reach: float) -> str:
    walls = near(fight.walls, (point, point), reach)
    nearest = min([(off_segment(wall.ends(), point), wall.id) for wall in walls] + [(reach, "")])
    return nearest[1]
