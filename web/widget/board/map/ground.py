"""What lies under the tokens: the picture, cover, walls and doors."""

from collections.abc import Sequence

from rules.fight.actions import fights_of
from rules.fight.geometry import Backdrop, Thing
from rules.fight.state import Cover, Fight
from rules.fight.walls import Wall
from rules.packs import find
from web.ui.markup import esc
from web.widget.board.map.tokens import place

DOOR_PICTURES = {"shut": "M4 2h10v14H4zM11 8.5v2h2v-2z", "open": "M4 2h10v14h-1.5V3.5H9.5V17L4 15z"}


def cover_of(fight: Fight, wanted: str) -> Cover | None:
    covers: list[Cover] = list(fight.things)
    return next((one for one in covers + list(fight.walls) if one.id == wanted), None)


def described(fight: Fight, cover: Cover) -> str:
    if cover.cover is None:
        return f"{cover.name}: scenery"
    level = f", armor level {cover.level}" if fights_of(fight.game).cover_has_levels else ""
    return f"{cover.name}: {find(fight.pack.covers, cover.cover).name.lower()}{level}"


def card(*html: str) -> str:
    return f'<section class="card map-card" aria-label="Map tools" data-over-map>{"".join(html)}</section>'


def settings_html(fight: Fight, number: int = 0, shape: str = "", editing: bool = False) -> str:
    """The scale, and what web/js/map needs to know of the map as a whole."""
    backdrop = fight.backdrop
    picture = f"{backdrop.picture[-30:]} {backdrop.width}" if backdrop else ""
    return (
        f'<p class="map-settings" data-fight="{number}" data-shape="{shape}" '
        f"{'data-editing ' if editing else ''}"
        f'data-picture="{esc(picture)}">1 square = {fight.scale():g} {fight.pack.grid.unit}</p>'
    )


def picture_html(backdrop: Backdrop | None) -> str:
    if backdrop is None:
        return ""
    width, height = backdrop.width, backdrop.width / backdrop.aspect
    centre = place(backdrop.x - 0.5 + width / 2, backdrop.y - 0.5 + height / 2)
    return (
        f'<img alt="" class="map-picture{"" if backdrop.grid else " no-grid"}" {centre} '
        f'data-width="{width}" data-height="{height}" data-picture="{esc(backdrop.picture)}">'
    )


def things_html(things: Sequence[Thing], picked: Cover | None) -> str:
    drawn = []
    # The large lie under the small, so that each can be tapped.
    for _, at in sorted([(-one.width * one.height, at) for at, one in enumerate(things)]):
        thing = things[at]
        kinds = ["map-thing" if thing.cover else "map-thing scenery"]
        if thing is picked:
            kinds.append("picked")
        drawn.append(
            f'<rect id="thing-{thing.id}" class="{" ".join(kinds)}" role="button" tabindex="0" '
            f'aria-label="{esc(thing.name)}" data-piece="{thing.id}" {place(thing.x, thing.y)} '
            f'data-width="{thing.width}" data-height="{thing.height}" rx=".06" '
            f'x="{thing.x - thing.width / 2}" y="{thing.y - thing.height / 2}" '
            f'width="{thing.width}" height="{thing.height}"/>'
        )
    return "".join(drawn)


def thing_labels(things: Sequence[Thing]) -> str:
    return "".join(
        [
            f'<p class="map-label of-thing" data-at="{thing.x} {thing.y}" '
            f'data-span="{max(thing.width, thing.height)}"><span>{esc(thing.name)}</span></p>'
            for thing in things
        ]
    )


def outline_html(cover: Cover | None) -> str:
    if cover is None:
        return ""
    if isinstance(cover, Wall):
        return f'<path class="outline of-wall" d="{_path(cover)}"/>'
    corner = f"{cover.x - cover.width / 2} {cover.y - cover.height / 2}"
    return f'<path class="outline" d="M{corner}h{cover.width}v{cover.height}h{-cover.width}z"/>'


def _path(wall: Wall) -> str:
    return f"M{wall.x1:.2f} {wall.y1:.2f}L{wall.x2:.2f} {wall.y2:.2f}"


def walls_html(fight: Fight) -> str:
    """One path for each look, however many walls there are."""
    walls, solid = fight.walls, fights_of(fight.game).solid_cover(fight.pack)
    if not walls:
        return ""
    looks: dict[str, list[str]] = {"solid": [], "low": [], "shut": [], "open": []}
    for wall in walls:
        look = "solid" if wall.cover == solid else "low"
        looks[wall.door or look].append(_path(wall))
    paths = [(look, "".join(looks[look])) for look in sorted(looks) if looks[look]]
    edges = "".join([path for look, path in paths if look != "open"])
    lines = [f'<path class="wall-line {look}" d="{path}"/>' for look, path in paths]
    across = [wall.x1 for wall in walls] + [wall.x2 for wall in walls]
    down = [wall.y1 for wall in walls] + [wall.y2 for wall in walls]
    left, top, right, bottom = min(across), min(down), max(across), max(down)
    # With a picture, Fit goes by that: an export may have walls that run far outside it.
    size = f'data-width="{right - left + 1}" data-height="{bottom - top + 1}"'
    extent = "" if fight.backdrop else f"{place((left + right) / 2, (top + bottom) / 2)} {size}"
    return f'<path class="wall-edge" {extent} d="{edges}"/>{"".join(lines)}'


def doors_html(walls: Sequence[Wall]) -> str:
    return "".join([_door(wall) for wall in walls if wall.door])


def _door(wall: Wall) -> str:
    state = wall.door or ""
    picture = f'<path fill-rule="evenodd" d="{DOOR_PICTURES[state]}"/>'
    return (
        f'<div class="map-door" role="button" tabindex="0" aria-label="Door, {state}" '
        f'data-door="{wall.id}" {place((wall.x1 + wall.x2) / 2, (wall.y1 + wall.y2) / 2)}>'
        f'<svg viewBox="0 0 18 18" aria-hidden="true">{picture}</svg></div>'
    )
