"""What Pointman stores on a token, a prop, a wall, a scene or a linked character."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from rules.fight.geometry import Coordinate
from rules.model import Id, Json, Model, Text, check
from rules.versions import Format
from web.hosts.tabletop.widget.records import User

Place: TypeAlias = Annotated[list[Coordinate], Field(max_length=2)]


class Numbers(Model):
    """One game's keys. `version` is that of the game's own format, for a person or a fight.

    Players see the values in `before` in place of what a hidden roll made of them, all but its
    `knower`. `at` is where the token stood, and `present` who was on the scene. A linked token
    that was changed while its character had other tokens there is `apart` from that character.
    """

    game: Id
    version: int = Field(ge=1, le=1000)
    keys: Json = {}
    before: Json = {}
    knower: Text | None = None
    at: Place | None = None
    apart: bool = False
    present: list[Id] = Field(default=[], max_length=1000)

    def known_to(self, reader: User) -> Json:
        knows = reader["gm"] or reader["id"] == self.knower
        return self.keys if knows else self.keys | self.before


class Flag(Model):
    """`stamp` tells which action wrote it. On a pasted copy, `holder` is the original's id."""

    version: Literal[2] = 2
    stamp: Text = ""
    holder: Text = ""
    games: list[Numbers] = Field(default=[], max_length=50)

    def numbers(self, game: str) -> Numbers | None:
        return next((one for one in self.games if one.game == game), None)

    def replacing(self, game: str, numbers: Numbers | None) -> "Flag":
        others = [one for one in self.games if one.game != game]
        return self.but(games=others + ([numbers] if numbers else []))


def _games_in_a_list(flag: Json) -> Json:
    """Version 1 has a key for each game, beside its `veils` and the `ground` that gave cover."""
    veils = flag.get("veils") or []
    if not isinstance(veils, list) or not all(isinstance(one, dict) for one in veils):
        return flag
    games = []
    for game in sorted(flag):
        keys = flag[game]
        if game in ("version", "veils", "ground") or keys is None:
            continue
        numbers = {"game": game, "version": 1, "keys": keys}
        for veil in veils:
            if veil.get("game") == game:
                numbers |= {"before": veil.get("was"), "knower": veil.get("knower")}
        if isinstance(keys, dict):
            # Cover that came from the map goes on following it, as if the token had just moved.
            numbers["at"] = [] if keys.get("cover") in (None, flag.get("ground")) else None
            numbers["present"] = _named_in(keys.get("declared"))
        games.append(numbers)
    return {"games": games}


def _named_in(declared: object) -> list[object]:
    attacks = (
        [one for one in declared if isinstance(one, dict)] if isinstance(declared, list) else []
    )
    named = [[one.get("shooter"), one.get("target")] + (one.get("caught") or []) for one in attacks]
    return [id for ids in named for id in ids]


FLAG = Format("token or scene", _games_in_a_list)


def read_flag(data: object) -> Flag:
    return Flag() if data is None else check(Flag, FLAG.upgrade(data))
