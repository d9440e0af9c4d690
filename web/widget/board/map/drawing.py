"""The board's pieces and marks, as SVG."""

from typing import Any

from rules.fight.ground import Figure, Piece, Thing
from rules.saves import Backdrop
from rules.words import count
from web.ui.art import pellets
from web.ui.markup import esc
from web.widget.board.map.camera import UNIT

FAR = 10_000 * UNIT
GRID = (
    f'<defs><pattern id="grid" width="{UNIT}" height="{UNIT}" x="{UNIT // 2}" y="{UNIT // 2}" '
    f'patternUnits="userSpaceOnUse"><path d="M{UNIT} 0H0V{UNIT}"/></pattern>'
    '<pattern id="hatch" width="7" height="7" patternUnits="userSpaceOnUse" '
    'patternTransform="rotate(45)"><path d="M0 0V7"/></pattern></defs>'
    f'<rect class="grid" x="-{FAR}" y="-{FAR}" width="{2 * FAR}" height="{2 * FAR}" fill="url(#grid)"/>'
)


def place(x: float, y: float) -> str:
    return f"translate({x * UNIT:.1f} {y * UNIT:.1f})"


def backdrop(picture: Backdrop | None) -> str:
    if picture is None:
        return ""
    size = f'width="{picture.width * UNIT}" height="{picture.width * UNIT / picture.aspect}"'
    return f'<image href="{esc(picture.picture)}" {size} transform="{place(picture.x - 0.5, picture.y - 0.5)}"/>'


def _piece(piece: Piece, kind: str, about: str, html: str) -> str:
    return (
        f'<g id="piece-{piece.id}" class="piece {kind}" data-piece="{piece.id}" role="button" tabindex="0" '
        f'aria-description="{esc(piece.name)}, {esc(about)}, at {piece.x:g}, {piece.y:g}" '
        f'transform="{place(piece.x, piece.y)}">{html}</g>'
    )


def _short(name: str, most: int) -> str:
    return esc(name if len(name) <= most else name[: most - 1] + "…")


def thing(one: Thing, kind: str) -> str:
    width, height = one.width * UNIT - 4, one.height * UNIT - 4
    box = f'x="{-width / 2}" y="{-height / 2}" width="{width}" height="{height}" rx="4"'
    hatch = f'<rect {box} fill="url(#hatch)"/>' if one.cover else ""
    turn = ' transform="rotate(-90)"' if height > width else ""
    label = f'<text{turn} y="-1">{_short(one.name, int(max(width, height) / 5) + 2)}</text>'
    note = count(one.pellets, "pellet") if one.pellets and not one.cover else kind
    label += f'<text class="small"{turn} y="9">{esc(note)}</text>'
    return _piece(
        one, "cover" if one.cover else "scenery", kind, f'<rect class="block" {box}/>{hatch}{label}'
    )


def token(one: Figure, state: str, badge: str, html: str = "") -> str:
    """Friends are round and foes are eight-sided. The fallen are crossed out."""
    shape = '<circle class="face" r="12"/>'
    if one.side == "foe":
        shape = '<path class="face" d="M-5-12H5L12-5V5L5 12H-5L-12 5V-5z"/>'
    words = [word for word in one.name.split(" ") if word]
    initials = "".join([word[0] for word in words[:2]])
    face = f'{shape}<text aria-hidden="true" class="initial" y="4">{esc(initials)}</text>'
    face += '<path class="cross" d="M-11-11 11 11M11-11-11 11"/>' if state == "dead" else ""
    note = ", ".join([word for word in (badge, state) if word])
    label = f'<text y="19">{_short(one.name, 16)}</text>'
    label += f'<text class="small note" y="-13">{esc(state or badge)}</text>' if note else ""
    sized = f'<g transform="scale({one.width:g})"><rect class="grip" x="-20" y="-20" width="40" height="40"/>{face}</g>'
    return _piece(
        one,
        f"{one.side}{' down' if state else ''}",
        f"{one.side}{', ' if note else ''}{note}",
        sized + label + html,
    )


def line(start: Any, end: Any, kind: str) -> str:
    points = f"M{start.x * UNIT:.1f} {start.y * UNIT:.1f}L{end.x * UNIT:.1f} {end.y * UNIT:.1f}"
    return f'<path class="{kind}" d="{points}"/>'


def ring(at: Any, squares: float, kind: str) -> str:
    return f'<circle class="{kind}" r="{squares * UNIT:.1f}" transform="{place(at.x, at.y)}"/>'


def outline(one: Piece) -> str:
    width, height = one.width * UNIT, one.height * UNIT
    box = f'x="{-width / 2}" y="{-height / 2}" width="{width}" height="{height}" rx="5"'
    return f'<rect class="chosen" {box} transform="{place(one.x, one.y)}"/>'


def flag(x: float, y: float, words: str, kind: str = "") -> str:
    width = len(words) * 5.4 + 8
    box = f'<rect x="{-width / 2}" y="-7" width="{width}" height="14" rx="7"/>'
    return f'<g class="flag {kind}" transform="{place(x, y)}">{box}<text y="3.4">{esc(words)}</text></g>'


def struck(x: float, y: float, number: int) -> str:
    """Pellets where they landed, with their number."""
    told = f'<text class="count" x="{5 + number**0.5 * 3:.0f}" y="3">{number}</text>'
    return f'<g transform="{place(x, y)}"><g transform="scale(.6)">{pellets(number, 4.6)}</g>{told}</g>'
