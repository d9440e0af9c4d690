"""The wound grid, and the figure that shows where a shot lands."""

from functools import partial

from printables.layout.flow import Block, Strip
from printables.layout.fonts import BODY, BOLD, SMALLEST, width
from printables.layout.lines import wrap
from printables.layout.pen import CENTRE, Pen
from rules.fields import keys
from rules.looks import shapes
from rules.shotgun.body import Wounds
from rules.shotgun.pack import ShotgunPack
from rules.shotgun.reference import faces_text
from rules.words import signed

PARTS = {track: box for track, *box in shapes.BODY}


def tracks(pack: ShotgunPack) -> list[tuple[str, str, str]]:
    """Each wound track's key and name, and the faces of the location die that lead to it."""
    found = []
    for key in keys(Wounds):
        faces = [face for one in pack.locations if one.track == key.name for face in one.faces]
        found.append((key.name, key.label, faces_text(faces)))
    return found


def figure(pack: ShotgunPack, wounds: Wounds) -> Block:
    """Each part shows its faces on the location die, and is coloured if it is hurt."""

    def block(wide: float, size: float) -> list[Strip]:
        def draw(pen: Pen, top: float, tall: float) -> None:
            unit = min(tall / 100, wide / 60)
            for key, _, faces in tracks(pack):
                x, y, across, down = [length * unit for length in PARTS[key]]
                x, y = x + wide / 2 - 30 * unit, y + top + (tall - 100 * unit) / 2
                fill = "accent" if getattr(wounds, key) else "page"
                pen.box(x, y, across, down, fill, "ink", min(across, 17 * unit) * 0.42, 0.9)
                small = max(SMALLEST, unit * 5.5)
                lines = wrap(
                    faces.replace(",", ""),
                    BOLD,
                    small,
                    across * 0.8 if key == "guts" else small * 1.1,
                )
                if len(lines) * small <= down:  # the grid beside it lists them all
                    for at, line in enumerate(lines):
                        middle = y + down / 2 + small * (at - (len(lines) - 1) / 2)
                        pen.text(x + across / 2, middle, line, small, BOLD, align=CENTRE)

        return [Strip(130, draw, 100)]

    return block


def wound_grid(pack: ShotgunPack, wounds: Wounds) -> Block:
    def block(wide: float, size: float) -> list[Strip]:
        indent, small = wide * 0.25, max(SMALLEST, size * 0.85)
        pitch = (wide - indent) / len(pack.wounds)
        names = [wrap(level.name, BOLD, small, pitch - 2) for level in pack.wounds]

        def head(pen: Pen, top: float, tall: float) -> None:
            pen.box(0, top, wide, tall, "band")
            pen.text(3, top + tall / 2, "Wounds", size, BOLD, "on_band")
            for at, (name, level) in enumerate(zip(names, pack.wounds)):
                for row, line in enumerate([*name, signed(level.penalty)]):
                    x, y = indent + pitch * (at + 0.5), top + 2 + small * 1.1 * (row + 0.5)
                    pen.text(x, y, line, small, BOLD, "on_band", CENTRE)

        def row(key: str, name: str, faces: str, pen: Pen, top: float, tall: float) -> None:
            middle = top + tall / 2
            pen.lines([(0, top + tall, wide, top + tall)], "line")
            end = pen.text(3, middle, name, size, BOLD)
            if end + 3 + width(faces) * SMALLEST < indent + pitch / 2 - size:
                pen.text(end + 3, middle, faces, SMALLEST, BODY, "soft")
            for at in range(len(pack.wounds)):
                x, taken = indent + pitch * (at + 0.5), at < getattr(wounds, key)
                pen.circle(x, middle, size * 0.66, "accent" if taken else "", "soft")
                if taken:
                    pen.text(x, middle, "×", size * 1.3, BOLD, align=CENTRE)

        rows = [Strip(size * 1.9, partial(row, *one), size, keep=True) for one in tracks(pack)]
        title = Strip(small * 1.1 * (max(map(len, names)) + 1) + 4, head, keep=True)
        return [title, *rows[:-1], rows[-1]._replace(keep=False)]

    return block
