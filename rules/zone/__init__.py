"""Into the Zone's firefights, where cover is hit protection."""

from typing import TYPE_CHECKING, Any

from rules.games import GAMES, Attacks, Game
from rules.packs import Pack
from rules.versions import Format

if TYPE_CHECKING:
    from rules.fight.actions import Fights
    from rules.statements import Topic
    from rules.weapon_cards import WeaponCard


class Zone(Game):
    id = "zone"
    name = "The Zone"
    rank = 2
    has_fights = True
    colours = {
        "light": "e1e2da f5f5ef 1e2219 535a48 b7baa9 343d26 f0c419 1e2219 4d5c1e 1f5a74 a12f22",
        "dark": "141711 1f231b e9ebdf aeb39f 3f4635 0b0d08 f0c419 141711 cbd67e 8ac5dd f5937f",
    }

    def pack_model(self) -> type[Pack]:
        from rules.zone.pack import ZonePack

        return ZonePack

    def pack_format(self) -> Format:
        from rules.zone.pack import PACK_FORMAT

        return PACK_FORMAT

    def attacks(self) -> Attacks[Any, Any]:
        from rules.zone.attacks import ATTACKS

        return ATTACKS

    def topics(self, pack: Any) -> "list[Topic]":
        from rules.zone.reference import topics

        return topics(pack)

    def weapon_card(self, pack: Any, weapon: Any) -> "WeaponCard":
        from rules.zone.tables import weapon_card

        return weapon_card(pack, weapon)

    def fights(self) -> "Fights[Any, Any, Any]":
        from rules.zone.fights import FIGHTS

        return FIGHTS


GAMES.add("zone", Zone())
