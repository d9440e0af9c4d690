"""A sheet for each shotgun, and one table that all the other weapons share."""

from collections.abc import Iterator, Sequence

from printables.layout import weapons
from printables.layout.figures import rounds, track
from printables.layout.flow import Block, beside
from printables.layout.prose import Stated, heading, section, statement
from printables.options import Options
from printables.pages.page import Page
from printables.pages.weapon_sheet import codes, notes_of, sheet_top
from rules.shotgun import sheets
from rules.shotgun.pack import ShotgunPack
from rules.shotgun.tables import weapon_card
from rules.shotgun.weapons import Weapon

SPARE_SHELLS = 12
MOST_BOXES = 100


def pages(
    pack: ShotgunPack, chosen: Sequence[Weapon], stated: Stated, options: Options
) -> Iterator[Page]:
    for gun in chosen:
        if gun.kind == "shotgun":
            yield _shotgun(pack, gun, stated, options)
    ordinary = [one for one in chosen if one.kind != "shotgun"]
    if ordinary:
        yield _ordinary(pack, ordinary, stated, options)


def loaded(weapon: Weapon, left: int = 0) -> Block:
    """A box for each shot that it holds."""
    holds = min(MOST_BOXES, weapon.holds() or 0)
    if weapon.kind == "shotgun":
        return track("In the gun", [""] * holds, range(left), shells=True)
    return rounds(f"{left} loaded", holds, left)


def _shotgun(pack: ShotgunPack, gun: Weapon, stated: Stated, options: Options) -> Page:
    card = weapon_card(pack, gun)
    spares = [track(load.name, [""] * SPARE_SHELLS, shells=True) for load in pack.loads]
    blocks = [
        *sheet_top(pack, card, options),
        beside(section(sheets.to_hit_table(pack)), section(sheets.target_numbers(pack))),
        beside(
            section(sheets.pellet_table(pack, gun)),
            section(sheets.damage_table(pack, gun)),
            shares=(1, 2.4),
        ),
        *section(sheets.armor_table(pack, gun)),
        beside(
            [heading("Shells"), loaded(gun), *spares],
            [heading("Rulings in force"), *stated.rulings("pellets", "loads", "damage", "armor")],
            shares=(1, 1.2),
        ),
        *section(sheets.shotgun_odds(pack, gun)),
        *weapons.notes(card),
    ]
    return Page(gun.name, blocks, "Weapon sheet")


def _ordinary(pack: ShotgunPack, some: list[Weapon], stated: Stated, options: Options) -> Page:
    topics = ["ranged"] if any(one.kind == "ranged" for one in some) else []
    topics += ["bursts"] if any(one.automatic for one in some) else []
    topics += ["melee"] if any(one.kind == "melee" for one in some) else []
    more = stated.pick("worn.piercing") if any(one.piercing for one in some) else []
    more += stated.pick("strength.roll") if any(one.uses_strength() for one in some) else []
    blocks = [
        statement(sheets.ordinary_table(pack, some)),
        *notes_of(some),
        beside(*[stated.sentences(topic) for topic in topics]),
        *more,
        *section(sheets.ordinary_odds(pack, some)),
        *codes(pack, some, options),
    ]
    return Page("Ranged and melee weapons", blocks, "Weapon sheet")
