"""A two-sided page that shows how far a printer shifts its backs."""

from reportlab.lib.units import mm

from printables.cards.imposition import DUPLEX, scale_bar
from printables.games import pen_for
from printables.layout.flow import draw_frame, lay
from printables.layout.fonts import SMALLEST
from printables.layout.pen import CENTRE, RIGHT, Pen
from printables.layout.prose import heading, paragraph
from printables.options import PAPERS, Options
from rules.packs import Pack
from rules.words import signed

REACH = 10  # millimetres each way
APART = 24 * mm  # from the centre to each scale


def calibration(pack: Pack, options: Options) -> bytes:
    pen, paper = pen_for(pack, options, "test page"), PAPERS[options.paper]
    edge = "long" if options.backs == "none" else options.backs
    pen.canvas.setViewerPreference("Duplex", DUPLEX[edge])
    right, down = options.offset_right, options.offset_down
    steps = [
        f"Print these two pages on one sheet at actual size (100%), flipping on the {edge} edge.",
        "Hold the sheet up to a light, with the side that has the scales upright and facing you.",
        "Read where the cross on the other side passes through each scale.",
        f"This page's backs are already moved {right:g} mm right and {down:g} mm down. Add your "
        "readings to those.",
        "When you print your cards, move the backs right and down by the two sums.",
    ]
    for side in ("Front", "Back"):
        with pen.page(paper):
            pen.bookmark(side)
            blocks = [heading(f"Lining up the backs: {side.lower()}")]
            blocks += [paragraph(step, f"{at}.") for at, step in enumerate(steps, 1)]
            draw_frame(pen, lay(blocks, paper[0] - 144, 11), 72, 72, 0)
            with pen.at(72, paper[1] - 72):
                scale_bar(pen)
            x, y = paper[0] / 2, paper[1] / 2
            if side == "Front":
                arm = APART * 2
                pen.lines([(x - arm, y, x + arm, y), (x, y - arm, x, y + arm)], "black", 0.8)
            else:
                with pen.at(x + right * mm, y + down * mm):
                    _scales(pen)
    return pen.finish()


def _scales(pen: Pen) -> None:
    for step in range(-REACH, REACH + 1):
        at, length = step * mm, 6 if step % 5 else 13
        pen.lines([(at, -APART, at, -APART - length), (-APART, at, -APART - length, at)], "black")
        if not step % 5:
            label = signed(step) if step else "0"
            pen.text(at, -APART - 19, label, SMALLEST, align=CENTRE)
            pen.text(-APART - 16, at, label, SMALLEST, align=RIGHT)
    pen.text(0, -APART - 33, "Right, in mm", 10, align=CENTRE)
    pen.text(-APART - 33, 0, "Down, in mm", 10, align=RIGHT)
    pen.circle(0, 0, 3 * mm, "", "black")
