"""A person on the map. Friends are round and foes are eight-sided; the dead are crossed out."""

from web.ui.art import die
from web.ui.markup import esc, unseen
from web.widget.board.map.shown import Token

SHAPES = {
    "friend": "M0-18a18 18 0 0 1 0 36a18 18 0 0 1 0-36z",
    "foe": "M0-18H7.5L18-7.5V7.5L7.5 18H-7.5L-18 7.5V-7.5L-7.5-18z",
}
SKULL = "M-3 6V4A5.9 5.9 0 1 1 3 4V6z"
# Each mark's meaning and its picture, in a circle of radius 7.
MARKS = {
    "acted": ("Has acted", "M-4.6.4-3-1.2-1.3.6 3-3.8 4.7-2.1-1.3 3.9z"),
    "declared": (
        "Attack declared",
        "M-1-5.6h2v3h-2zM-1 2.6h2v3h-2zM-5.6-1h3v2h-3zM2.6-1h3v2h-3zM-1-1h2v2h-2z",
    ),
    "stunned": ("Stunned", "M0-5.8 1.6-2 5.5-1.8 2.5.9 3.4 4.7 0 2.6-3.4 4.7-2.5.9-5.5-1.8-1.6-2z"),
    "suppressed": (
        "Suppressed",
        "M-4-4.6 0-2 4-4.6v2.4L0 .4-4-2.2zM-4-.2 0 2.4 4-.2v2.4L0 4.8-4 2.2z",
    ),
    "prone": ("Prone", "M-3.6-2.4a1.9 1.9 0 1 0 .1 0zM-1.2-1.4h6.6v2.6h-6.6zM-5 2.4H5v1.2H-5z"),
    "bleeding": (
        "Bleeding",
        "M0-5.4C2-2.4 3.6-.6 3.6 1.4a3.6 3.6 0 0 1-7.2 0C-3.6-.6-2-2.4 0-5.4z",
    ),
    "noggin": (
        "Wounds to the noggin",
        SKULL + "M-2.3-2a1.6 1.6 0 1 0 .1 0zM2.2-2a1.6 1.6 0 1 0 .1 0z",
    ),
    "spotted": ("Spotted", "M-6 0Q0-7 6 0Q0 7-6 0zM0-2a2 2 0 1 0 .1 0z"),
    "hidden": (
        "Hidden from the players",
        "M-5.6-1.6Q0 2.4 5.6-1.6V.4L4 1.5l1 2-1.4.7-1-2L.8 2.6V5H-.8V2.6l-1.8-.4-1 2L-5 3.5l1-2L-5.6.4z",
    ),
}
MARK_PLACES = ("15 -15", "-15 -15", "15 15", "-15 15", "0 -21", "0 21", "21 0", "-21 0", "0 0")
ROLE_RINGS = {
    "acting": "M0-22a22 22 0 0 1 0 44a22 22 0 0 1 0-44z",
    "target": "M-23-12V-23H-12M12-23H23V-12M23 12V23H12M-12 23H-23V12",
    "looked": "M0-22a22 22 0 0 1 0 44a22 22 0 0 1 0-44z",
}


def place(x: float, y: float) -> str:
    return f'data-x="{x:.12g}" data-y="{y:.12g}"'


def mark_html(mark: str, badge: str = "", at: str = "0 0") -> str:
    inside = f'<text y="3">{esc(badge)}</text>' if badge else f'<path d="{MARKS[mark][1]}"/>'
    outline = f'<path d="{SKULL}"/>' if badge and mark == "noggin" else ""
    picture = f'<circle r="7.6"/>{outline}{inside}'
    return f'<g class="map-mark mark-{mark}" transform="translate({at})">{picture}</g>'


def legend_html() -> str:
    items = [
        f'<li><svg viewBox="-9 -9 18 18" aria-hidden="true">{mark_html(mark)}</svg>{MARKS[mark][0]}</li>'
        for mark in sorted(MARKS)
    ]
    return f'<ul class="map-legend">{"".join(items)}</ul>'


def face_html(token: Token, role: str = "") -> str:
    """The token's picture alone. `role` is a key of ROLE_RINGS, or empty."""
    shape = SHAPES[token["side"]]
    parts = [f'<path class="rim" d="{shape}"/><path class="body" d="{shape}"/>']
    if role:
        ring = ROLE_RINGS[role]
        parts.insert(0, f'<path class="halo" d="{ring}"/><path class="role" d="{ring}"/>')
    if token["hurt"] and not token["fallen"]:
        share = f"{min(1, token['hurt']):.2f} 1"
        parts.append(f'<path class="hurt" d="{shape}" pathLength="1" stroke-dasharray="{share}"/>')
    if token["fallen"] == "dead":
        parts.append('<path class="crossed" d="M-15-15 15 15M15-15-15 15"/>')
    size = "number long" if len(token["number"]) > 2 else "number"
    parts.append(f'<text class="{size}" y="6">{esc(token["number"])}</text>')
    parts += [mark_html(mark, badge, at) for (mark, badge), at in zip(_marks(token), MARK_PLACES)]
    return f'<svg viewBox="-20 -20 40 40" aria-hidden="true">{"".join(parts)}</svg>'


def _marks(token: Token) -> list[tuple[str, str]]:
    marks = [("hidden", "")] if token["hidden"] else []
    if token["fallen"] == "dead":
        return marks
    marks += [(mark["id"], mark["badge"]) for mark in token["marks"]]
    if token["acted"]:
        marks.append(("acted", ""))
    return marks


def token_html(token: Token, role: str) -> str:
    kinds = [token["side"], role]
    if token["fallen"]:
        kinds.append("fallen")
    if token["acted"]:
        kinds.append("has-acted")
    if token["hidden"]:
        kinds.append("is-hidden")
    return (
        f'<div id="token-{token["id"]}" class="map-token {" ".join(kinds)}" role="button" tabindex="0" '
        f'data-piece="{token["id"]}" {place(token["x"], token["y"])} '
        f'data-width="{token["width"]}">{unseen(token["said"])}{face_html(token, role)}</div>'
    )


def label_html(token: Token, role: str) -> str:
    """The name and HP dice. They show if there is room, and always for someone with a role."""
    if token["fallen"] and not role:
        return ""
    dice = "".join([die(sides, face) for sides, face in token["hp"]])
    # "Z3" says all that "Zombie 3" does, and a mob's names would hide the map.
    numbered = token["name"][-1:].isdigit()
    name = "" if numbered and not role else f"<span>{esc(token['name'])}</span>"
    if not name and not dice:
        return ""
    kind = "map-label needed" if role else "map-label"
    return f'<p class="{kind}" data-at="0 0 {token["id"]}">{name}{dice}</p>'
