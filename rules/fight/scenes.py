"""Ready scenes, from a game's scenes.toml. In each, the first person has a shot at the second."""

from typing import Any

from rules.builtin import scene_data
from rules.characters import fitted
from rules.errors import RuleError
from rules.fight.actions import fights_of
from rules.fight.people import Person
from rules.model import Json, check
from rules.packs import Pack, ids, not_among

EMPTY = {"id": "empty", "title": "An empty board", "people": [], "things": []}


def scenes(game: str) -> list[tuple[str, str]]:
    """Each one's id and title."""
    return [(one["id"], one["title"]) for one in scene_data(game) + [EMPTY]]


def scene(pack: Pack, wanted: str | None = None) -> Any:
    """A scene as a fight with this pack. With no id, the first."""
    found = [one for one in scene_data(pack.game) + [EMPTY] if wanted in (None, one["id"])]
    if not found:
        raise RuleError(not_among(wanted, [id for id, _ in scenes(pack.game)], "scene"))
    ready: Json = found[0]
    keys = {
        "game": pack.game,
        "title": ready["title"],
        "pack": pack,
        "people": [_person(pack, one) for one in ready["people"]],
        "things": [_with_known_cover(pack, one) for one in ready["things"]],
    }
    return check(fights_of(pack.game).model, keys)


def _person(pack: Pack, data: Json) -> Person:
    """A referee's pack may hide a scene's weapons. A friend then gets the usual one."""
    fights = fights_of(pack.game)
    person: Person = fitted(pack, check(fights.person, _with_known_cover(pack, data)))
    if person.side == "friend" and not person.weapons:
        return person.but(weapons=fights.new_character(pack, person.name).weapons)
    return person


def _with_known_cover(pack: Pack, piece: Json) -> Json:
    covers = ids(pack.covers)
    return piece if piece.get("cover", covers[0]) in covers else piece | {"cover": covers[0]}
