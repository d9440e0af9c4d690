from rules.builtin import builtin_pack
from rules.model import check
from rules.shotgun.character import ShotgunCharacter


def homebrew_pack():
    pack = builtin_pack("shotgun")
    gun = pack.weapons[0].but(id="boomstick", name="Boomstick", origin="custom", capacity=2)
    gun = gun.but(icon="blunderbuss")
    return pack.but(weapons=[*pack.weapons, gun])


def doc(**changes):
    weapons = [
        {"weapon": "boomstick", "skill": "4d10", "choke": "adjustable"},
        {"weapon": "smg", "skill": "2d6", "shells": 4},
        {"weapon": "knife", "skill": "3d6"},
    ]
    data = {"name": "Doc", "weapons": weapons, "strength": "3d10", "wounds": {"left_leg": 2}}
    return check(ShotgunCharacter, data | changes)
