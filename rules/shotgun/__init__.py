"""Shotgun spread, pellets, loads and chokes for Deadlands, and the rest of its gunfights."""

from typing import TYPE_CHECKING, Any

from rules.games import GAMES, Attacks, Game
from rules.packs import Pack
from rules.versions import Format

if TYPE_CHECKING:
    from rules.fight.actions import Fights
    from rules.statements import Topic
    from rules.weapon_cards import WeaponCard


class Shotguns(Game):
    id = "shotgun"
    name = "Shotguns"
    rank = 1
    has_fights = True
    colours = {
        "light": "efe6d2 fbf6ea 27201a 65584a cdbd9d 33281e d9a441 27201a 7d5410 22587a a3301f",
        "dark": "1a1612 26201a f1e7d3 bcad96 4b4033 0f0c09 d9a441 1a1612 e5b75e 8cc3e6 f5937f",
    }

    def pack_model(self) -> type[Pack]:
        from rules.shotgun.pack import ShotgunPack

        return ShotgunPack

    def pack_format(self) -> Format:
        from rules.shotgun.pack import PACK_FORMAT

        return PACK_FORMAT

    def attacks(self) -> Attacks[Any, Any]:
        from rules.shotgun.attacks import ATTACKS

        return ATTACKS

    def topics(self, pack: Any) -> "list[Topic]":
        from rules.shotgun.reference import topics

        return topics(pack)

    def weapon_card(self, pack: Any, weapon: Any) -> "WeaponCard":
        from rules.shotgun.tables import weapon_card

        return weapon_card(pack, weapon)

    def fights(self) -> "Fights[Any, Any, Any]":
        from rules.shotgun.fights import FIGHTS

        return FIGHTS


GAMES.add("shotgun", Shotguns())
