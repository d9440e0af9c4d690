"""The steps from each released shape of a gunfight to the next."""

from rules.model import Json
from rules.shotgun.character import Carried
from rules.versions import Format, each


def _with_several_weapons(person: Json) -> Json:
    """Other attacks come first, so that each keeps its place. The shotgun is the one in hand."""
    if "weapons" in person:
        return person
    old = ("attacks", "last_hit")
    new = {key: person[key] for key in person if key not in old and key not in Carried.model_fields}
    attacks = person.get("attacks", [])
    if not isinstance(attacks, list) or not all(isinstance(one, dict) for one in attacks):
        return person
    weapons = [_as_weapon(attack, f"own-{at + 1}") for at, attack in enumerate(attacks)]
    if person.get("weapon") is not None:
        new["hand"] = len(weapons)
        weapons.append(
            {"shells": 0} | {key: person[key] for key in person if key in Carried.model_fields}
        )
    return new | {"weapons": weapons} | _this_rounds_hits(person.get("last_hit"))


def _as_weapon(attack: Json, id: str) -> Json:
    usual = {"name": "Claws", "target": 5, "damage": "2d6", "skill": "2d6"}
    own = usual | attack | {"id": id, "kind": "ranged", "icon": "claws"}
    return {"weapon": id, "skill": own.pop("skill"), "own": own}


def _this_rounds_hits(last_hit: object) -> Json:
    if not isinstance(last_hit, dict) or not isinstance(last_hit.get("before"), dict):
        return {}
    hit = dict(last_hit)
    body = hit.pop("before")
    before = {key: body[key] for key in ("wounds", "wind") if key in body}
    return {"before": before | {"stunned": hit.pop("was_stunned", False)}, "hits": [hit]}


PERSON_FORMAT = Format("character", _with_several_weapons)
FIGHT_FORMAT = Format("fight", lambda fight: each(fight, "people", _with_several_weapons))
