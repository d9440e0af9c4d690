"""The tracker for wounds and Wind, the stray template and the range ruler."""

from printables.games.shotgun.wounds import figure, wound_grid
from printables.layout.figures import blanks, track
from printables.layout.flow import Block, beside
from printables.layout.prose import Stated, heading, statement
from printables.pages.measures import ruler, scale_note, template
from printables.pages.page import Page
from rules.shotgun import sheets
from rules.shotgun.body import Wounds
from rules.shotgun.pack import ShotgunPack

BLANK_WIND = 24
FEET_IN_A_YARD = 3


def wind_track(most: int, now: int | None = None) -> Block:
    boxes = [str(wind) for wind in range(most, -1, -1)]
    return track("", boxes, [] if now is None else [most - max(0, now)])


def tracker(pack: ShotgunPack, stated: Stated) -> Page:
    one = beside(
        [figure(pack, Wounds())],
        [wound_grid(pack, Wounds())],
        [
            blanks("Name"),
            blanks("Size", "Armor"),
            heading("Wind"),
            wind_track(BLANK_WIND),
            blanks("Full", "Below 0"),
            track("", ["stunned", "winded", "dead"]),
        ],
        shares=(1, 2.9, 1.9),
    )
    three = [block for at in (1, 2, 3) for block in (heading(f"Character {at}"), one)]
    rules = beside(
        stated.topic("wind"), stated.pick("bleeding.wind", "bleeding.stopped"), shares=(1.3, 1)
    )
    return Page("Wounds and Wind", [*three, rules], "Tracker", largest=9)


def measures(pack: ShotgunPack, stated: Stated) -> Page:
    feet = sorted(set(sheets.spread_feet(pack)))
    rings = template([(sheets.squares(pack, one), f"{one} ft") for one in feet if one], True)
    strays = stated.section("strays") + stated.pick("map.squares")
    spread = [heading("Stray template"), rings]
    if len(feet) == 1 and sheets.squares(pack, feet[0]) <= 1.5:
        spread = [beside(spread, strays, shares=(1, 1.35))]
    else:
        spread.append(beside([statement(sheets.spread_table(pack))], strays))
    yards = ruler(sheets.ruler_bands(pack), sheets.squares(pack, FEET_IN_A_YARD), "yards")
    blocks = [*spread, heading("Range ruler"), yards, *stated.pick("range.table")]
    return Page("Stray template and range ruler", blocks, scale_note(pack))
