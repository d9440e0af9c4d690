"""The map's regions, for the referee and for the players alike. web/js/map places what is in them."""

from rules.fight.state import Cover, Fight
from web.ui.markup import esc, one_by_one
from web.widget.board.map import ground
from web.widget.board.map.shown import Line, Overlay, Place, Token
from web.widget.board.map.tokens import label_html, token_html
from web.widget.screen import Part


def map_html(attributes: str) -> str:
    return (
        f'<div class="map" {attributes}><div class="map-plane"><div data-region="map-picture"></div>'
        '<svg class="map-grid" aria-hidden="true"><path/></svg>'
        '<div data-region="map-tokens"></div>'
        '<svg class="map-ground"><g class="map-scaled"><g data-region="map-things"></g>'
        '<g data-region="map-outlines"></g></g></svg>'
        '<svg class="map-ground map-built"><g class="map-scaled" data-region="map-walls"></g></svg>'
        '<svg class="map-ground" aria-hidden="true"><g class="map-scaled"><path class="map-sketch"/>'
        '<g class="map-corners" data-region="map-corners"></g></g>'
        '<path class="map-stems"/><g data-region="map-lines"></g></svg>'
        '<div data-region="map-doors"></div><div class="map-landing"></div>'
        '<svg class="map-ground map-leaders" aria-hidden="true"><path/><path/></svg>'
        '<div aria-hidden="true"><div data-region="map-labels"></div>'
        '<div data-region="map-thing-labels"></div></div></div>'
        '<div data-region="map-settings"></div><p class="map-status" role="status"></p></div>'
    )


class Layers(Part):
    def __init__(self) -> None:
        self._tokens: dict[str, tuple[Token, str, str, str]] = {}

    def draw(
        self, fight: Fight, tokens: list[Token], overlay: Overlay, picked: Cover | None = None
    ) -> dict[str, str]:
        things, walls, bare = fight.things, fight.walls, fight.backdrop is None
        faces, names = self._people(tokens, overlay)
        lines, flags = _marks(fight, overlay)
        screen = overlay.get("screen", "")
        in_the_way = self.memo(
            "screen", lambda: ground.cover_of(fight, screen), screen, things, walls
        )
        return {
            "map-picture": ground.picture_html(fight.backdrop),
            "map-things": self.memo(
                "things", lambda: ground.things_html(things, picked), things, picked
            ),
            "map-thing-labels": self.memo("labels", lambda: ground.thing_labels(things), things),
            "map-outlines": ground.outline_html(picked) + ground.outline_html(in_the_way),
            "map-walls": self.memo("walls", lambda: ground.walls_html(fight), walls, bare),
            "map-doors": self.memo("doors", lambda: ground.doors_html(walls), walls),
            "map-tokens": faces,
            "map-lines": lines,
            "map-labels": flags + names,
        }

    def _people(self, tokens: list[Token], overlay: Overlay) -> tuple[str, str]:
        """Their tokens, and their labels in the order in which they get room."""
        roles = {overlay.get("looked"): "looked", overlay.get("target"): "target"}
        roles[overlay.get("acting")] = "acting"
        known, self._tokens = self._tokens, {}
        faces: list[str] = []
        names: list[str] = []
        for token in tokens:
            role, drawn = roles.get(token["id"], ""), known.get(token["id"])
            if drawn is None or drawn[0] is not token or drawn[1] != role:
                drawn = (token, role, token_html(token, role), label_html(token, role))
            self._tokens[token["id"]] = drawn
            faces.append(drawn[2])
            names.insert(0 if role else len(names), drawn[3])
        return one_by_one(faces), "".join(names)


def _marks(fight: Fight, overlay: Overlay) -> tuple[str, str]:
    """The overlay's lines and rings, and its labels."""
    shapes, labels = [], []
    for ring in overlay.get("rings", []):
        where = f'data-at="{_at(fight, ring["at"])}" data-radius="{ring["radius"]}"'
        shapes.append(f'<circle class="map-ring ring-{ring["kind"]}" {where}/>')
    for flag in overlay.get("flags", []):
        labels.append(
            _label(f"flag-{flag['kind']}", f'data-at="{_at(fight, flag["at"])}"', flag["text"])
        )
    for line in overlay.get("lines", []):
        ends = _ends(fight, line)
        shapes.append(f'<g class="map-line line-{line["kind"]}" {ends}><path/><path/></g>')
        if line["text"]:
            labels.append(_label("of-line", ends, line["text"]))
    return "".join(shapes), "".join(labels)


def _label(kind: str, where: str, text: str) -> str:
    return f'<p class="map-label needed {kind}" {where}>{esc(text)}</p>'


def _ends(fight: Fight, line: Line) -> str:
    return f'data-at="{_at(fight, line["start"])}" data-end="{_at(fight, line["end"])}"'


def _at(fight: Fight, place: Place) -> str:
    """Its x and y, and the id of a token, which may be drawn off its square in a crowd."""
    if not isinstance(place, str):
        return f"{place[0]} {place[1]}"
    for thing in fight.things:
        if thing.id == place:
            return f"{thing.x} {thing.y}"
    return f"0 0 {place}"
