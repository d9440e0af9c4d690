"""Dice, bodies and pellets."""

import math
from functools import lru_cache

from rules.model import Json
from web.ui.markup import esc

# Each die's outline, in a box of 100. Odd sizes are round.
SHAPES = {
    4: "50,2 100,94 0,94",
    6: "12,6 88,6 94,12 94,88 88,94 12,94 6,88 6,12",
    8: "50,0 100,50 50,100 0,50",
    10: "50,0 98,42 98,62 50,100 2,62 2,42",
    12: "50,0 100,38 81,97 19,97 0,38",
    20: "50,0 95,25 95,75 50,100 5,75 5,25",
}

# A body that faces us, as (wound track, x, y, width, height) in a box of 60 by 100.
BODY = [
    ("noggin", 20, 0, 20, 20),
    ("guts", 17, 22, 26, 36),
    ("right_arm", 2, 23, 13, 36),
    ("left_arm", 45, 23, 13, 36),
    ("right_leg", 16, 60, 13, 40),
    ("left_leg", 31, 60, 13, 40),
]


@lru_cache(512)
def die(sides: int, face: object, kind: str = "") -> str:
    return f'<span class="die d{sides} {kind}">{face}</span>'


def roll_html(roll: Json) -> str:
    """A roll's dice. Aces chain with a plus, and dice that don't count are struck out."""
    sides, totals = roll["sides"], [sum(faces) for faces in roll["dice"]]
    kept = totals.index(max(totals)) if roll["use"] == "highest" and totals else None
    shown = []
    for at, faces in enumerate(roll["dice"]):
        kind = "" if kept is None or at == kept else "dropped"
        shown.append("+".join([die(sides, face, kind) for face in faces]))
    return f'<span class="dice"><small>d{sides}</small> {" ".join(shown)}</span>'


def map_die(sides: int, face: int, x: float, y: float) -> str:
    shape = f'<polygon points="{SHAPES[sides]}"/><text x="50" y="{78 if sides == 4 else 70}">'
    return f'<g class="hp" transform="translate({x} {y}) scale(.145)">{shape}{face}</text></g>'


@lru_cache(64)
def pellets(count: int, spacing: float = 4.0) -> str:
    """Pellets around the origin, packed like a sunflower's seeds."""
    dots = []
    for at in range(count):
        far, turn = spacing * math.sqrt(at), at * 2.39996
        dots.append(
            f'<circle cx="{far * math.cos(turn):.1f}" cy="{far * math.sin(turn):.1f}" r="2.6"/>'
        )
    return f'<g class="pellets">{"".join(dots)}</g>'


def body(levels: Json, struck: str = "", count: int = 0) -> str:
    """A figure with a number on each wounded part, or with pellets on the struck one."""
    parts, marks = [], []
    for track, x, y, width, height in BODY:
        level = levels.get(track, 0)
        kind = "part struck" if track == struck else f"part w{level}"
        size = f'x="{x}" y="{y}" width="{width}" height="{height}"'
        parts.append(f'<rect class="{kind}" {size} rx="{10 if track == "noggin" else 5}"/>')
        cx, cy = x + width / 2, y + height / 2
        if level:
            marks.append(f'<text class="w{level}" x="{cx}" y="{cy + 4}">{level}</text>')
        if track == struck:
            marks.append(f'<g transform="translate({cx} {cy})">{pellets(count)}</g>')
    return "".join(parts + marks)


@lru_cache(256)
def _struck(track: str, count: int) -> str:
    return body({}, track, count)


def pellet_picture(result: Json, tracks: dict[str, str]) -> str:
    """Everyone in the shot, and the scenery, with the pellets that each took."""
    people = [result["target"]] + [one for one in result["bystanders"] if one["pellets"]]
    people += [one for one in result["bystanders"] if not one["pellets"]][: max(0, 3 - len(people))]
    figures = [
        _figure(
            one["name"], one["pellets"], _struck(tracks.get(one["location"], ""), one["pellets"])
        )
        for one in people
    ]
    crate = '<path class="part" d="M0 44h60v56H0z"/><path class="slats" d="M0 52h60M0 92h60M8 52v40M52 52v40"/>'
    crate += f'<g transform="translate(30 72)">{pellets(result["scenery_pellets"], 6.5)}</g>'
    figures += (
        [_figure("Scenery", result["scenery_pellets"], crate)] if result["pellets"] > 1 else []
    )
    return f'<div class="spread">{"".join(figures)}</div>'


def _figure(name: str, count: int, html: str) -> str:
    picture = f'<svg viewBox="-8 -8 76 112" aria-hidden="true">{html}</svg>'
    return f"<figure>{picture}<figcaption><b>{count}</b> {esc(name)}</figcaption></figure>"
