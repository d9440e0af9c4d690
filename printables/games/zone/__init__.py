"""The Zone on paper."""

from collections.abc import Iterable, Sequence

from reportlab.pdfgen.pathobject import PDFPathObject

from printables.cards.faces import Card
from printables.games import PRINTED, Printed
from printables.games.zone import aids, flowchart, people, sheets, tracks
from printables.layout.figures import Tile, tiles
from printables.layout.flow import Block, beside
from printables.layout.pen import Ornament, Pen
from printables.layout.prose import Stated
from printables.options import Options
from printables.pages.foes import Foe
from printables.pages.page import Page
from rules.zone.character import Weapon, ZoneCharacter
from rules.zone.pack import ZonePack
from rules.zone.sheets import odds_cells


class Tape(Ornament):
    """Warning tape, and the rings of a sight."""

    def stud(self, path: PDFPathObject, left: float, wide: float, high: float) -> None:
        path.moveTo(left, -high)
        for across, down in ((0.5, 0), (1, 0), (0.5, high)):
            path.lineTo(left + wide * across, -down)
        path.close()

    def pattern(self, pen: Pen, near: float, far: float) -> None:
        for ring in (0.35, 0.7):
            pen.circle(0, 0, near + (far - near) * ring, "", "soft", 0.6)
        ways = ((1, 0), (0, 1), (-1, 0), (0, -1))
        pen.lines([(x * near, y * near, x * far, y * far) for x, y in ways], "bright", 1.5)


class Zone(Printed[ZonePack, Weapon, ZoneCharacter]):
    ornament = Tape()

    def rule_dice(self, pack: ZonePack) -> dict[str, int]:
        save, luck = pack.harm.save_die, pack.luck.die
        return {"damage": save, "switching": save, "ammo": luck, "armor": luck}

    def rule_pictures(self, pack: ZonePack) -> dict[str, Block]:
        first, reach = pack.weapons[0], pack.reach
        heavy = [one for one in pack.weapons if one.bulky][: min(3, pack.harm.bulky_limit)]
        bonus = [Tile("plain", [first.die]), Tile("with a bonus", [first.die] * 2, share=2)]
        impaired = Tile("Impaired", [pack.harm.impaired_die], share=1.3)
        metres = [
            Tile("close range", figure=f"{reach.close} m"),
            Tile("Blast", figure=f"{reach.blast} m"),
        ]
        burst = Tile("shots spent", figure=str(reach.suppression_shots))
        return {
            "turns": tiles(metres, 2.8, 1, framed=True),
            "attack": tiles([*bonus, impaired], 2.4),
            "reroll": tiles(tracks.covers(pack), 2.4),
            "suppression": tiles([Tile("", icon="ak47u"), burst], 3, framed=True),
            "aiming": tiles(bonus, 3),
            "bulky": tiles([Tile(one.name, icon=one.icon) for one in heavy], 5, 2, framed=True),
        }

    def ammo(self, pack: ZonePack, weapon: Weapon) -> list[Block]:
        return [tracks.shots(pack, "Shots")] if weapon.is_gun() else []

    def odds_cells(self, pack: ZonePack) -> int:
        return odds_cells(pack)

    def weapon_sheets(
        self, pack: ZonePack, weapons: Sequence[Weapon], stated: Stated, options: Options
    ) -> Iterable[Page]:
        return sheets.pages(pack, weapons, stated, options)

    def flowchart(self, pack: ZonePack, stated: Stated) -> list[Page]:
        return [flowchart.page(pack, stated)]

    def aids(self, pack: ZonePack, stated: Stated) -> list[Page]:
        return [aids.mat(pack, stated), aids.measures(pack, stated)]

    def character_card(self, pack: ZonePack, character: ZoneCharacter) -> Card:
        return people.card(pack, character)

    def character_sheet(
        self, pack: ZonePack, character: ZoneCharacter, stated: Stated, code: Block | None
    ) -> list[Block]:
        return people.sheet(pack, character, stated, code)

    def foe(self, pack: ZonePack, character: ZoneCharacter) -> Foe:
        return people.foe(pack, character)

    def foe_rules(self, pack: ZonePack, stated: Stated) -> list[Block]:
        return [beside(stated.section("hp"), stated.section("damage"))]


PRINTED.add("zone", Zone())
