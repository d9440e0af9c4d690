"""What the Zone's cards, sheets and aids hold."""

from printables.cards.faces import Card
from printables.layout.figures import Tile, blanks, link, ruled_space, tiles, track
from printables.layout.flow import Block, beside
from printables.layout.prose import (
    entry,
    having,
    heading,
    in_two_columns,
    paragraph,
    saying,
    section,
)
from printables.layout.tables import MARKS
from printables.pages.measures import WIDEST, ruler, template
from printables.pages.page import Page
from rules.model import Json
from rules.pack import find
from rules.words import sentence
from rules.zone import sheet
from rules.zone.board import Fighter, as_target, bulk
from rules.zone.pack import Weapon, ZonePack
from rules.zone.reference import tags
from rules.zone.situation import damage_dice, hp_dice

LONGEST_RULER = 60  # squares


def _covers(pack: ZonePack, chosen: str | None = None) -> list[Tile]:
    return [Tile(cover.name, [cover.die], chosen=cover.id == chosen) for cover in pack.covers]


def dice(pack: ZonePack) -> dict[str, int]:
    """The die that each rule rolls."""
    save, luck = pack.harm.save_die, pack.luck.die
    return {"damage": save, "switching": save, "ammo": luck, "armor": luck}


def pictures(pack: ZonePack) -> dict[str, Block]:
    """For the rules' cards that have room for one."""
    first, reach = pack.weapons[0], pack.reach
    heavy = [weapon for weapon in pack.weapons if weapon.bulky][: min(3, pack.harm.bulky_limit)]
    bonus = [Tile("plain", [first.die]), Tile("with a bonus", [first.die] * 2, share=2)]
    metres = [
        Tile("close range", figure=f"{reach.close} m"),
        Tile("Blast", figure=f"{reach.blast} m"),
    ]
    burst = Tile("shots spent", figure=str(reach.suppression_shots))
    return {
        "turns": tiles(metres, 2.8, 1, framed=True),
        "attack": tiles([*bonus, Tile("Impaired", [pack.harm.impaired_die], share=1.3)], 2.4),
        "reroll": tiles(_covers(pack), 2.4),
        "suppression": tiles([Tile("", icon="ak47u"), burst], 3, framed=True),
        "aiming": tiles(bonus, 3),
        "bulky": tiles(
            [Tile(weapon.name, icon=weapon.icon) for weapon in heavy], 5, 2, framed=True
        ),
    }


def _ranges(pack: ZonePack, weapon: Weapon) -> list[Tile]:
    rolled = [damage_dice(pack, weapon, at) for at in sheet.RANGES]
    return [
        Tile(at, some, figure="" if some else "—", share=max(1, len(some) * 0.8))
        for at, some in zip(sheet.RANGES, rolled)
    ]


def _about(weapon: Weapon) -> Block:
    lead = " · ".join([sentence(weapon.kind), *tags(weapon)])
    return paragraph("\n" + weapon.notes, lead, MARKS[weapon.origin])


def _ammo(pack: ZonePack, label: str, marked: list[int | None]) -> Block:
    states = sheet.ammo_states(pack)
    states[1:1] = [shots for shots in marked if shots not in states]
    boxes = ["plenty" if shots is None else str(shots) for shots in states]
    return track(label, boxes, [states.index(shots) for shots in marked])


def _tally(label: str, needed: int, done: int = 0) -> Block:
    """Boxes up to the number that calls for a Luck Roll."""
    boxes = [str(at) for at in range(1, needed)] + [f"{needed}+"]
    return track(label, boxes, range(min(done, needed)))


def weapon_card(pack: ZonePack, weapon: Weapon) -> Card:
    hero = tiles([Tile("", icon=weapon.icon, share=1.2), *_ranges(pack, weapon)], 4, 3)
    blocks = [_about(weapon), hero, entry(sheet.range_table(pack, weapon))]
    if not weapon.thrown:
        blocks.append(_ammo(pack, "Shots", []))
    return Card(weapon.id, weapon.name, blocks, [weapon.origin])


def weapon_page(
    pack: ZonePack, weapon: Weapon, topics: dict[str, Json], address: str | None
) -> Page:
    hero = tiles([Tile("", icon=weapon.icon), *_ranges(pack, weapon)], 6.5, 3, framed=True)
    ranges = [heading("Damage dice"), entry(sheet.range_table(pack, weapon))]
    if sheet.is_shotgun(pack, weapon):
        ranges += having(topics["weapons"], "ruling")
    if weapon.thrown:
        ammo = [track("Carried", [""] * 6)]
    else:
        ammo = [_tally("Fired", pack.luck.fired), _ammo(pack, "Shots left", [])]
        ammo.append(track("Extra ammo", [""] * pack.harm.bulky_limit))
    blocks = [
        beside([hero], [link(address)], shares=(6, 1)) if address else hero,
        _about(weapon),
        beside([*ranges, heading("Ammo carried"), *ammo], section(topics["attack"])),
        *section(sheet.odds_table(pack, weapon)),
        heading(topics["ammo"]["title"]),
        in_two_columns(topics["ammo"]),
    ]
    return Page(weapon.name, blocks, "Weapon sheet")


def _mat(pack: ZonePack, topics: dict[str, Json], one: Fighter | None) -> list[Block]:
    """Blank, or filled in for one character."""
    places = [Tile(name) for name in sheet.hp_die_names(pack)]
    cover, most = None, int(pack.harm.save_die)
    if one:
        cover, most = find(pack.covers, one.cover).id, max(one.full_str, one.str)
        number, sides = hp_dice(pack, as_target(pack, one))
        lying = as_target(pack, one).hp
        taken = [Tile("HP", figure=str(face)) for face in lying or []]
        taken += [Tile(f"roll a d{sides}", [sides]) for _ in range(number if lying is None else 0)]
        places = taken + places[len(taken) :]

    def scale(label: str, top: int, now: int | None) -> Block:
        numbers = [str(number) for number in range(max(top, now or 0) + 1)]
        return track(label, numbers, [] if now is None else [now])

    body = [
        heading("Scars and load"),
        scale("Scars", len(sheet.scar_counts(pack)) + 1, one.scars if one else None),
        scale("Bulky items", pack.harm.bulky_limit, bulk(pack, one) if one else None),
        *saying(topics["bulky"], "0 HP"),
        *saying(topics["damage"], "gives a Scar"),
    ]
    armor = [
        heading("Armor"),
        scale("Value", max(suit.value for suit in pack.armor), one.armor if one else None),
        scale("To repair", max(suit.value for suit in pack.armor), one.wear if one else None),
        _tally("Shot at", pack.luck.shot_at, one.shot_at if one else 0),
        *having(topics["armor"], "rows"),
    ]
    ammo = [
        heading("Ammo"),
        _tally("Fired", pack.luck.fired),
        _ammo(pack, "Shots left", []),
        scale("Extra ammo", pack.harm.bulky_limit, one.extra_ammo if one else None),
        *having(topics["ammo"], "rows"),
    ]
    return [
        beside(
            [heading("HP dice"), tiles(places, 6, 2, framed=True)],
            [heading("Cover"), tiles(_covers(pack, cover), 6, 2, framed=True)],
        ),
        beside(saying(topics["hp"], "turns them down"), saying(topics["reroll"], "After reaching")),
        heading("STR"),
        scale("", most, one.str if one else None),
        beside(saying(topics["damage"], "off STR"), saying(topics["damage"], "STR save")),
        beside(body, ammo[:1] + ammo[3:] if one else ammo, armor),
    ]


def aids(pack: ZonePack, topics: dict[str, Json]) -> list[Page]:
    mat = [blanks("Name", "Weapon", "Full STR", "DEX"), *_mat(pack, topics, None)]
    blast, close = pack.reach.blast, pack.reach.close
    rings = template([(sheet.squares(pack, blast), f"Blast, {blast} m")] if blast else [], False)
    measures = []
    if sheet.squares(pack, blast) <= WIDEST:
        small = sheet.squares(pack, blast) <= 1.5
        measures += [heading("Blast templates"), beside([rings], [rings]) if small else rings]
    if sheet.squares(pack, close) <= LONGEST_RULER:
        metre = sheet.squares(pack, 1)
        bands = [(close, "close"), (close + 1 / metre, "far")]
        measures += [heading("Range rulers"), *[ruler(bands, metre, "metres")] * 2]
    measures.append(beside(section(topics["turns"]), section(topics["attack"])))
    scale = f"1 inch is {pack.grid.square} {pack.grid.unit}. Print at 100%."
    return [
        Page("Player mat", mat, landscape=True, largest=11),
        Page("Blast template and range ruler", measures, scale, largest=11),
    ]


def character_page(pack: ZonePack, one: Fighter, topics: dict[str, Json], fight: str) -> Page:
    marks = [one.side, f"STR {one.str} of {one.full_str}", f"DEX {one.dex}", one.state()]
    marks += ["spotted" if one.spotted else "", f"claws d{one.claw}" if one.claw else ""]
    blocks = [paragraph(sentence(", ".join(filter(None, marks))) + "."), *_mat(pack, topics, one)]
    for carried in one.weapons:
        weapon = find(pack.weapons, carried.weapon)
        picture = tiles([Tile("", icon=weapon.icon), *_ranges(pack, weapon)], 3.2, 1)
        ammo = [_ammo(pack, "Shots left", [carried.shots])]
        ammo.append(_tally("Fired", pack.luck.fired, carried.fired))
        if weapon.thrown:
            ammo = [track("Carried", [""] * (1 if carried.shots is None else carried.shots))]
        blocks += [heading(weapon.name), beside([picture], [_about(weapon)], ammo)]
    return Page(one.name, [*blocks, heading("Notes"), ruled_space(200)], fight)
