"""The worked example of an attack."""

from rules.dice import Dice
from rules.recording import Record
from rules.records import Report
from rules.worked_example import Example, fullest
from rules.zone.attack import resolve
from rules.zone.pack import ZonePack
from rules.zone.request import Range, Target, ZoneRequest
from rules.zone.situation import damage_dice, volley_of

WANTED = {"hp.rolled", "attack.damage", "hp.lost", "damage.str", "damage.save"}


def example(pack: ZonePack) -> Example:
    guns = [one for one in pack.weapons if not one.blast] or pack.weapons
    weapon = max(guns, key=lambda one: len(damage_dice(pack, one, "close")))
    at: Range = "close" if damage_dice(pack, weapon, "close") else "far"
    cover = pack.covers[min(1, len(pack.covers) - 1)]
    target = Target(name="Bandit", cover=cover.id, scars=1, armor=1)
    request = ZoneRequest(game="zone", weapon=weapon.id, range=at, target=target)

    def roll(dice: Dice) -> Report:
        record = Record(dice)
        resolve(volley_of(pack, request), record)
        return record.close()

    scene = (
        f"The {weapon.name} is used at {at} range on a Bandit ({cover.name}), who has "
        f"STR {target.str}, Armor {target.armor} and one Scar."
    )
    return fullest(scene, roll, WANTED)
