"""A sheet for each gun and grenade, and one table that the hand weapons share."""

from collections.abc import Iterator, Sequence

from printables.games.zone import tracks
from printables.layout import weapons
from printables.layout.figures import track
from printables.layout.flow import beside
from printables.layout.prose import Stated, heading, section, statement
from printables.options import Options
from printables.pages.page import Page
from printables.pages.weapon_sheet import codes, notes_of, sheet_top
from rules.zone import sheets
from rules.zone.character import Weapon
from rules.zone.pack import ZonePack
from rules.zone.tables import weapon_card

GRENADES = 6


def pages(
    pack: ZonePack, chosen: Sequence[Weapon], stated: Stated, options: Options
) -> Iterator[Page]:
    for weapon in chosen:
        if not weapon.hand:
            yield _own_sheet(pack, weapon, stated, options)
    hand = [one for one in chosen if one.hand]
    if hand:
        blocks = [statement(sheets.hand_table(pack, hand)), *notes_of(hand)]
        blocks += [beside(stated.section("attack"), stated.section("damage"))]
        blocks += [*section(sheets.odds_by_cover(pack, hand)), *codes(pack, hand, options)]
        yield Page("Hand weapons", blocks, "Weapon sheet", largest=11)


def _own_sheet(pack: ZonePack, weapon: Weapon, stated: Stated, options: Options) -> Page:
    card = weapon_card(pack, weapon)
    dice = [heading("Damage dice"), *weapons.tables(card)]
    if weapon.is_shotgun() and weapon.far == "none":
        dice += stated.pick("weapons.shotgun_far")
    attack = stated.pick("attack.die", "attack.bonus", "attack.bonuses_stack", "attack.pooled")
    attack += stated.pick("attack.blast") if weapon.blast else []
    attack += stated.pick("bulky.limit") if weapon.bulky else []
    ammo = [track("Carried", [""] * GRENADES)]
    if weapon.is_gun():
        ammo = [tracks.tally("Fired", pack.luck.fired), tracks.shots(pack, "Shots left")]
        ammo.append(track("Extra ammo", [""] * pack.harm.bulky_limit))
        luck = stated.pick("ammo.luck") + stated.sideways("ammo.table") + stated.pick("ammo.extra")
        ammo = [beside(ammo, luck)]
    blocks = [
        *sheet_top(pack, card, options),
        beside(dice, [heading("Attack"), *attack, *stated.pick("armor.values")]),
        heading("Ammo"),
        *ammo,
        *section(sheets.weapon_odds(pack, weapon)),
        *weapons.notes(card),
    ]
    return Page(weapon.name, blocks, "Weapon sheet", largest=11)
