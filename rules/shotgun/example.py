"""The worked example of a shot."""

from rules.fight import act
from rules.shotgun.character import Carried
from rules.shotgun.pack import ShotgunPack
from rules.shotgun.ranges import step_yards
from rules.shotgun.state import Gunfighter, ShotgunFight
from rules.words import count
from rules.worked_example import Example, fullest

TARGET, BYSTANDER = "bandit", "medic"
WANTED = {
    "strays.caught",
    "strays.scenery",
    "cover.roll",
    "armor.lowers",
    "wounds.count",
    "wind.vigor",
}


def example(pack: ShotgunPack) -> Example:
    weapon, cover = pack.usual_weapon(), pack.covers[min(1, len(pack.covers) - 1)]
    carried, shotgun = Carried(weapon=weapon.id), weapon.kind == "shotgun"
    reach = step_yards(pack, min(1, len(pack.find_choke(None).to_hit) - 1))
    yards = 0 if weapon.kind == "melee" else min(8, reach)
    people = [
        Gunfighter(id="shooter", name="Point man", side="friend", weapons=[carried]),
        Gunfighter(id=TARGET, name="Bandit"),
        Gunfighter(id=BYSTANDER, name="Medic", side="friend"),
    ]
    fight = ShotgunFight(game="shotgun", pack=pack, people=people, on_map=False)
    fire = {"do": "fire", "shooter": "shooter", "target": TARGET, "yards": yards}
    fire |= {"cover": cover.id, "cover_armor": 1, "bystanders": [BYSTANDER]}
    loaded = f" ({pack.loads[0].name}, {pack.find_choke(None).name})" if shotgun else ""
    behind = f" in cover ({cover.name}, level 1)" if cover.hides else ""
    scene = (
        f"Point man, with skill {carried.skill} and the {weapon.name}{loaded}, attacks a Bandit"
        f"{behind} at {count(yards, 'yard')}. The Medic stands next to the Bandit."
    )
    return fullest(scene, lambda dice: act(fight, fire, dice)[1], WANTED)
