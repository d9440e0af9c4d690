"""What the shotgun game's cards, sheets and aids hold."""

from printables.cards.faces import Card
from printables.games.shotgun.wounds import figure, wound_grid
from printables.layout.art import DICE
from printables.layout.figures import Tile, blanks, link, ruled_space, tiles, track
from printables.layout.flow import Block, beside
from printables.layout.prose import (
    entries,
    entry,
    having,
    heading,
    in_two_columns,
    origins_of,
    paragraph,
    saying,
    section,
)
from printables.layout.tables import MARKS, table
from printables.pages.measures import ruler, template
from printables.pages.page import Page
from rules.model import Json
from rules.pack import find
from rules.shotgun import sheet
from rules.shotgun.board import Gunfighter
from rules.shotgun.body import Wounds, penalty
from rules.shotgun.pack import Shotgun, ShotgunPack
from rules.shotgun.situation import by_face, find_choke, find_load
from rules.words import sentence, signed

BLANK_WIND = 24
SPARE_SHELLS = 15


def dice(pack: ShotgunPack) -> dict[str, int]:
    """The die that each rule rolls."""
    sides = len(by_face(pack))
    return {
        "strays": pack.spread.die,
        "location": sides if sides in DICE else 0,
        "cover": pack.deflection.die,
        "wind": pack.damage.wind_die,
    }


def pictures(pack: ShotgunPack) -> dict[str, Block]:
    """For the rules' cards that have room for one."""
    damage, grid = pack.damage, pack.grid
    steps = [
        Tile(f"{step.yards} yd" if at else "touch", figure=str(step.dice))
        for at, step in enumerate(pack.steps)
    ]
    lengths = [
        Tile(f"{grid.unit} a square", figure=str(grid.square)),
        Tile("feet of spread", figure=str(pack.spread.feet)),
    ]
    return {
        "armor": tiles([Tile(f"d{sides}", [sides]) for sides in damage.ladder], 2.6, 1),
        "damage": beside([heading("Dice by range"), tiles(steps, 2.6, 0.5)]),
        "map": tiles(lengths, 2.8, 1, framed=True),
    }


def _hero(gun: Shotgun, ems: float, framed: bool) -> Block:
    row = [
        Tile("", icon=gun.icon, share=1.5),
        Tile("damage", [gun.die]),
        Tile("pellets", figure=str(gun.pellets)),
        Tile("shells", figure=str(gun.capacity)),
    ]
    return tiles(row, ems, 1, framed)


def weapon_card(pack: ShotgunPack, gun: Shotgun) -> Card:
    stated = {"entries": [sheet.range_table(pack, gun), *sheet.flat_loads(pack)]}
    blocks = [_hero(gun, 3.2, False), *entries(stated), paragraph(gun.notes, "", MARKS[gun.origin])]
    return Card(gun.id, gun.name, blocks, origins_of(stated))


def _shells(pack: ShotgunPack, gun: Shotgun, loaded: int = 0) -> list[Block]:
    spares = [track(load.name, [""] * SPARE_SHELLS, shells=True) for load in pack.loads]
    return [
        heading("Shells"),
        track("In the gun", [""] * gun.capacity, range(loaded), True),
        *spares,
    ]


def weapon_page(
    pack: ShotgunPack, gun: Shotgun, topics: dict[str, Json], address: str | None
) -> Page:
    hero = _hero(gun, 6.2 if address else 4.5, True)
    pellets = section(sheet.pellet_table(pack, gun))
    bearing = ("pellets", "loads", "damage", "armor")
    ruled = [block for key in bearing for block in having(topics[key], "ruling")]
    blocks = [
        beside([hero], [link(address)], shares=(6, 1)) if address else hero,
        paragraph(gun.notes, mark=MARKS[gun.origin]),
        *section(sheet.load_table(pack, gun)),
        *saying(topics["range"], "set it to"),
        beside(section(sheet.target_numbers(pack)), pellets, shares=(1.8, 1)),
        *section(sheet.odds_table(pack, gun)),
        beside(_shells(pack, gun), [heading("Rulings in force"), *ruled], shares=(1, 1.15)),
    ]
    return Page(gun.name, blocks, "Weapon sheet")


def _wind(most: int, now: int | None = None) -> Block:
    boxes = [str(wind) for wind in range(most, -1, -1)]
    return track("", boxes, [] if now is None else [most - max(0, now)])


def aids(pack: ShotgunPack, topics: dict[str, Json]) -> list[Page]:
    tracker = beside(
        [figure(pack, Wounds())],
        [wound_grid(pack, Wounds())],
        [
            blanks("Name"),
            blanks("Size", "Armor"),
            heading("Wind"),
            _wind(BLANK_WIND),
            blanks("Full", "Below 0"),
            track("", ["stunned", "winded", "dead"]),
        ],
        shares=(1, 2.9, 1.9),
    )
    rules = in_two_columns(topics["wind"])
    trackers = [block for at in (1, 2, 3) for block in (heading(f"Character {at}"), tracker)]
    feet = sorted(set(sheet.spread_feet(pack)))
    rings = template([(sheet.squares(pack, one), f"{one} ft") for one in feet if one], True)
    strays = section(topics["strays"]) + saying(topics["map"], "Neighbours")
    if len(feet) == 1 and sheet.squares(pack, feet[0]) <= 1.5:
        spread = [beside([heading("Stray template"), rings], strays, shares=(1, 1.35))]
    else:
        spread = [
            heading("Stray template"),
            rings,
            beside([entry(sheet.spread_table(pack))], strays),
        ]
    measures = [
        *spread,
        heading("Range ruler"),
        ruler(sheet.ruler_bands(pack), sheet.squares(pack, 3), "yards"),
        *having(topics["range"], "rows"),
    ]
    scale = f"1 inch is {pack.grid.square} {pack.grid.unit}. Print at 100%."
    return [
        Page("Wounds and Wind", [*trackers, rules], "Tracker", largest=9),
        Page("Stray template and range ruler", measures, scale),
    ]


def character_page(pack: ShotgunPack, one: Gunfighter, topics: dict[str, Json], fight: str) -> Page:
    facts = [
        Tile("Shootin'", figure=one.skill),
        Tile("Vigor", figure=one.vigor),
        Tile("Size", figure=str(one.size or pack.damage.size)),
        Tile("Armor", figure=str(one.armor)),
        Tile("Light armor", figure=str(one.light_armor)),
        Tile("Wound penalty", figure=signed(penalty(pack, one))),
    ]
    marks = [one.side, "walking dead" if one.undead else "", one.state()]
    wounds = [heading(f"Location, on the d{len(by_face(pack))}"), figure(pack, one.wounds)]
    blocks = [
        tiles(facts, 3, 1, framed=True),
        paragraph(sentence(", ".join(filter(None, marks))) + "."),
        beside(wounds, [wound_grid(pack, one.wounds)], shares=(1, 2.6)),
    ]
    if one.undead:
        blocks += saying(topics["between"], "walking dead")
    else:
        wind = f"Wind: {one.wind_left()} of {one.wind_pool}"
        blocks += [heading(wind), _wind(max(one.wind_pool, one.wind_left()), one.wind_left())]
    if one.weapon:
        gun, load = find(pack.weapons, one.weapon), find_load(pack, one.load)
        fitted, choke = find(pack.chokes, one.choke), find_choke(pack, one.choke, one.setting)
        settings = [find(pack.chokes, setting) for setting in fitted.settings]
        carried = pack.but(loads=[load], chokes=settings or [choke])
        blocks += [
            heading(gun.name),
            paragraph(f"set to {choke.name}.", f"{fitted.name}:") if settings else paragraph(""),
            *entries(sheet.load_table(carried, gun)),
            *entries(sheet.target_numbers(carried)),
            *_shells(carried, gun, one.shells)[1:],
        ]
    if one.attacks:
        rows = [[a.name, a.skill, str(a.target), a.damage] for a in one.attacks]
        head = ["Attack", "Skill", "Target number", "Damage"]
        blocks += [heading("Other attacks"), table(head, rows)]
    return Page(one.name, [*blocks, heading("Notes"), ruled_space(300)], fight)
