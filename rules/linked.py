"""A character away from any fight: in their own link, and as the shooter in a roller."""

import json
from typing import Any, TypeVar

from rules.builtin import builtin_pack
from rules.characters import Character, packed
from rules.fields import keys
from rules.games import GAMES, game_of
from rules.model import Id, Json, Model, check
from rules.packs import Pack, ids, with_rulings

MARK = "#c="  # between a site's address and the packed text

P = TypeVar("P", bound=Pack)


class Shooting(Model):
    """Who shoots, if anyone in particular. `rulings` are those that came in their link."""

    who: Id | None = None
    shooter: Character | None = None
    rulings: Json = {}

    def pack_from(self, pack: P) -> P:
        """A pack with the shooter's rulings, and the weapons that they describe themselves."""
        carried = self.shooter.weapons if self.shooter else []
        own = {one.weapon: one.own.but(id=one.weapon) for one in carried if one.own}
        if own:
            known = ids(pack.weapons)
            weapons = [own.get(one.id, one) for one in pack.weapons]
            pack = pack.but(weapons=weapons + [own[id] for id in sorted(own) if id not in known])
        return with_rulings(pack, self.rulings)


def link_text(pack: Pack, character: Character) -> str:
    """JSON with only what differs from the usual, so that the link is short."""
    usual, rulings = builtin_pack(pack.game).rulings.model_dump(), pack.rulings.model_dump()
    changed = {key: value for key, value in rulings.items() if value != usual[key]}
    data = _brief(packed(pack, character)) | ({"rulings": changed} if changed else {})
    data |= {"game": pack.game, "version": GAMES[pack.game].fights().person_format.version}
    return json.dumps(data, separators=(",", ":"))


def read_link(data: object) -> tuple[str, Character, Json]:
    """The game, the character and the rulings."""
    game = game_of(data)
    fights = game.fights()
    own = fights.person_format.upgrade(data)
    rulings = check(Shooting, {"rulings": own.pop("rulings", {})}).rulings
    del own["game"], own["version"]
    return game.id, check(fights.character, own), rulings


def _brief(value: Any) -> Any:
    if isinstance(value, list):
        return [_brief(item) for item in value]
    if not isinstance(value, Model):
        return value
    data = value.model_dump()
    unusual = [
        key.name for key in keys(type(value)) if key.required or data[key.name] != key.default
    ]
    return {name: _brief(getattr(value, name)) for name in unusual}
