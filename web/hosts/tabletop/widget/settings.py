"""A world's or a room's settings: its game, its rulings, and what its walls count as."""

from typing import Literal

from rules.fight.actions import fights_of
from rules.games import GAMES, every_game
from rules.model import Id, Json, Model, check
from rules.packs import Pack, with_rulings
from rules.versions import Format

SETTINGS_FORMAT = Format("room's settings")


class Settings(Model):
    """`rulings` and `walls` have an entry for each game. The adapter reads `fog` itself."""

    version: Literal[1] = 1
    game: Id | None = None
    rulings: Json = {}
    walls: Json = {}
    fog: bool = True

    def played(self) -> str:
        return GAMES[self.game].id if self.game else every_game()[0].id

    def ruled(self, pack: Pack) -> Pack:
        return with_rulings(pack, _entry(self.rulings, pack.game))

    def wall(self, pack: Pack, solid: bool) -> Json:
        """The cover and armor level of a wall that has none of its own."""
        chosen = wall_defaults(pack) | _entry(self.walls, pack.game)
        level = {"level": chosen["level"]} if "level" in chosen else {}
        return {"cover": chosen["solid" if solid else "clear"]} | level


def read_settings(data: object) -> Settings:
    return check(Settings, SETTINGS_FORMAT.upgrade(data or {}))


def wall_defaults(pack: Pack) -> Json:
    """A pack lists its covers from none to the best."""
    covers = pack.covers
    return {
        "solid": fights_of(pack.game).solid_cover(pack),
        "clear": covers[min(1, len(covers) - 1)].id,
    }


def _entry(by_game: Json, game: str) -> Json:
    entry = by_game.get(game)
    return entry if isinstance(entry, dict) else {}
