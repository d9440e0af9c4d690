"""The host's props and walls as the rules' cover."""

from rules.errors import RuleError
from rules.fight.geometry import Thing
from rules.fight.walls import Wall
from rules.model import Json, check
from rules.packs import Pack, lacking
from web.hosts.tabletop.widget.flags import read_flag
from web.hosts.tabletop.widget.records import HostPiece, HostWall
from web.hosts.tabletop.widget.settings import Settings
from web.hosts.tabletop.widget.tokens import place_of


def read_prop(pack: Pack, prop: HostPiece, flag: object) -> Thing:
    thing = check(Thing, _stored(pack, flag) | place_of(prop))
    _check_cover(pack, thing.cover)
    return thing


def read_wall(pack: Pack, settings: Settings, wall: HostWall, flag: object) -> Wall:
    stored = _stored(pack, flag)
    keys: Json = {key: stored[key] for key in ("cover", "level") if key in stored}
    if keys.get("cover", "") is None:  # Version 1 let a wall be scenery.
        keys["cover"] = pack.covers[0].id
    keys.update(
        dict(zip(("x1", "y1", "x2", "y2"), wall["ends"])), id=wall["id"], one_way=wall["one_way"]
    )
    read = check(Wall, settings.wall(pack, wall["solid"]) | keys)
    _check_cover(pack, read.cover)
    return read


def _stored(pack: Pack, flag: object) -> Json:
    numbers = None if flag is None else read_flag(flag).numbers(pack.game)
    return numbers.keys if numbers else {}


def _check_cover(pack: Pack, cover: str | None) -> None:
    faults = lacking(pack.covers, cover, "cover")
    if faults:
        raise RuleError(*faults)
