"""The shotgun game on paper."""

from collections.abc import Iterable, Sequence
from math import cos, sin

from reportlab.pdfgen.pathobject import PDFPathObject

from printables.cards.faces import Card
from printables.games import PRINTED, Printed
from printables.games.shotgun import aids, flowchart, people, sheets
from printables.layout.figures import Tile, tiles
from printables.layout.flow import Block, beside
from printables.layout.pen import Ornament, Pen
from printables.layout.prose import Stated, heading
from printables.options import Options
from printables.pages.foes import Foe
from printables.pages.page import Page
from rules.looks.shapes import DICE
from rules.shotgun.character import ShotgunCharacter
from rules.shotgun.locations import by_face
from rules.shotgun.pack import ShotgunPack
from rules.shotgun.sheets import odds_cells
from rules.shotgun.weapons import Weapon

PELLETS = 90
GOLDEN_ANGLE = 2.39996  # it spaces the pellets evenly


class Shot(Ornament):
    """Brass studded with shot, and a spread of it."""

    def stud(self, path: PDFPathObject, left: float, wide: float, high: float) -> None:
        path.circle(left + wide / 2, -high / 2, 0.85)

    def pattern(self, pen: Pen, near: float, far: float) -> None:
        for pellet in range(PELLETS):
            out, turn = (pellet / PELLETS) ** 0.8, pellet * GOLDEN_ANGLE
            reach, edge = near + 5 + (far - near - 5) * out, "ink" if pen.outline else ""
            pen.circle(reach * cos(turn), reach * sin(turn), 2 - 1.3 * out, "accent", edge, 0.3)


class Shotguns(Printed[ShotgunPack, Weapon, ShotgunCharacter]):
    ornament = Shot()

    def rule_dice(self, pack: ShotgunPack) -> dict[str, int]:
        sides = len(by_face(pack))
        return {
            "strays": pack.spread.die,
            "location": sides if sides in DICE else 0,
            "cover": pack.deflection.die,
            "wind": pack.damage.wind_die,
        }

    def rule_pictures(self, pack: ShotgunPack) -> dict[str, Block]:
        steps = [
            Tile(f"{step.yards} yd" if at else "touch", figure=str(step.dice))
            for at, step in enumerate(pack.steps)
        ]
        lengths = [
            Tile(f"{pack.grid.unit} a square", figure=str(pack.grid.square)),
            Tile("feet of spread", figure=str(pack.spread.feet)),
        ]
        burst = [
            Tile("", icon="uzi"),
            Tile("rounds", figure=str(pack.burst.rounds)),
        ]
        reach = [Tile("", icon="bowie-knife"), Tile("yards' reach", figure=str(pack.melee.reach))]
        return {
            "armor": tiles([Tile(f"d{sides}", [sides]) for sides in pack.damage.ladder], 2.6, 1),
            "damage": beside([heading("Shotgun dice by range"), tiles(steps, 2.6, 0.5)]),
            "map": tiles(lengths, 2.8, 1, framed=True),
            "bursts": tiles(burst, 3, 2, framed=True),
            "melee": tiles(reach, 3, 2, framed=True),
        }

    def odds_cells(self, pack: ShotgunPack) -> int:
        return odds_cells(pack)

    def weapon_sheets(
        self, pack: ShotgunPack, weapons: Sequence[Weapon], stated: Stated, options: Options
    ) -> Iterable[Page]:
        return sheets.pages(pack, weapons, stated, options)

    def flowchart(self, pack: ShotgunPack, stated: Stated) -> list[Page]:
        return [flowchart.page(pack, stated)]

    def aids(self, pack: ShotgunPack, stated: Stated) -> list[Page]:
        return [aids.tracker(pack, stated), aids.measures(pack, stated)]

    def character_card(self, pack: ShotgunPack, character: ShotgunCharacter) -> Card:
        return people.card(pack, character)

    def character_sheet(
        self, pack: ShotgunPack, character: ShotgunCharacter, stated: Stated, code: Block | None
    ) -> list[Block]:
        return people.sheet(pack, character, stated, code)

    def foe(self, pack: ShotgunPack, character: ShotgunCharacter) -> Foe:
        return people.foe(pack, character)

    def foe_rules(self, pack: ShotgunPack, stated: Stated) -> list[Block]:
        wounds = stated.section("wounds") + stated.rulings("pellets", "damage")
        return [beside(stated.section("location"), wounds)]


PRINTED.add("shotgun", Shotguns())
