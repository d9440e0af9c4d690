"""The player mat, the Blast templates and the range rulers."""

from printables.games.zone import tracks
from printables.layout.figures import Tile, blanks, tiles
from printables.layout.flow import Block, beside
from printables.layout.prose import Stated, heading
from printables.pages.measures import WIDEST, ruler, scale_note, template
from printables.pages.page import Page
from rules.zone import sheets
from rules.zone.character import ZoneCharacter
from rules.zone.pack import ZonePack

LONGEST_RULER = 60  # squares


def dice_places(pack: ZonePack, places: list[Tile], ems: float, cover: str | None = None) -> Block:
    return beside(
        [heading("HP dice"), tiles(places, ems, 2, framed=True)],
        [heading("Cover"), tiles(tracks.covers(pack, cover), ems, 2, framed=True)],
    )


def load_tracks(pack: ZonePack, one: ZoneCharacter | None) -> list[Block]:
    return [
        heading("Scars and load"),
        tracks.scale("Scars", len(sheets.scar_counts(pack)) + 1, one.scars if one else None),
        tracks.scale("Bulky items", pack.harm.bulky_limit, one.bulk(pack) if one else None),
        tracks.scale("Extra ammo", pack.harm.bulky_limit, one.extra_ammo if one else None),
    ]


def armor_tracks(pack: ZonePack, one: ZoneCharacter | None) -> list[Block]:
    best = max(suit.value for suit in pack.armor)
    return [
        heading("Armor"),
        tracks.scale("Value", best, one.armor if one else None),
        tracks.scale("To repair", best, one.wear if one else None),
        tracks.tally("Shot at", pack.luck.shot_at, one.shot_at if one else 0),
    ]


def mat(pack: ZonePack, stated: Stated) -> Page:
    pick = stated.pick
    ammo = [heading("Ammo"), tracks.tally("Fired", pack.luck.fired)]
    blocks = [
        blanks("Name", "Weapon", "Full STR", "DEX"),
        dice_places(pack, [Tile(name) for name in sheets.hp_die_names(pack)], 6),
        beside(pick("hp.damage"), pick("reroll.offer")),
        heading("STR"),
        tracks.scale("", pack.harm.save_die),
        beside(pick("damage.str"), pick("damage.critical")),
        beside(
            load_tracks(pack, None) + pick("bulky.limit", "damage.scar"),
            [*ammo, tracks.shots(pack, "Shots left"), *pick("ammo.table")],
            armor_tracks(pack, None) + pick("armor.table"),
        ),
    ]
    return Page("Player mat", blocks, landscape=True, largest=11)


def measures(pack: ZonePack, stated: Stated) -> Page:
    blast, close = pack.reach.blast, pack.reach.close
    radius, blocks = sheets.squares(pack, blast), []
    if blast and radius <= WIDEST:
        rings = template([(radius, f"Blast, {blast} m")], False)
        blocks += [heading("Blast templates"), beside([rings], [rings]) if radius <= 1.5 else rings]
    if sheets.squares(pack, close) <= LONGEST_RULER:
        metre = sheets.squares(pack, 1)
        bands = [(close, "close"), (close + 1 / metre, "far")]
        blocks += [heading("Range rulers"), *[ruler(bands, metre, "metres")] * 2]
    blocks.append(beside(stated.section("turns"), stated.section("attack")))
    return Page("Blast template and range ruler", blocks, scale_note(pack), largest=11)
