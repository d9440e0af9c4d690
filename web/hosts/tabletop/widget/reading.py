"""A host's scene, with what Pointman keeps on its tokens, read as a fight."""

from typing import Any, Literal

from pydantic import Field

from rules.errors import RuleError, refusal
from rules.fight import read_fight
from rules.fight.ground import Thing
from rules.fight.state import METRES, MOST_PIECES
from rules.games import part
from rules.model import Id, Json, Model, Text, check
from rules.pack import with_rulings
from web.widget.preset import Game

VERSION = 1
SCENE = "scene"  # holds what belongs to no one token, such as whose turn it is
UNITS = [
    (METRES["feet"], ("ft", "feet", "foot", "'")),
    (METRES["feet"] * 3, ("yd", "yds", "yard", "yards")),
    (METRES["metres"], ("m", "metre", "metres", "meter", "meters")),
]


class Veil(Model):
    """The values from before a hidden roll. Players still see them, apart from its `knower`."""

    game: Game
    knower: Text | None = None
    was: Json


class Kept(Model):
    """A token's flag, or an item's metadata: for each game, the keys that have ever changed."""

    version: Literal[1] = 1
    shotgun: Json | None = None
    zone: Json | None = None
    ground: Id | None = None  # the Zone cover that the map last gave
    veils: list[Veil] = Field(default=[], max_length=2)

    def veil(self, game: str) -> Veil | None:
        return next((one for one in self.veils if one.game == game), None)


def read_kept(data: object) -> Kept:
    version = data.get("version") if isinstance(data, dict) else None
    if isinstance(version, int) and version > VERSION:
        raise refusal("A newer Pointman stored its numbers.")
    return check(Kept, data or {})


def one_line(name: str, otherwise: str) -> str:
    return " ".join(name.split())[:80] or otherwise


class Reading:
    """The fight as the table's reader may know it."""

    def __init__(self, table: Json, pack: Any) -> None:
        self.table, self.game = table, table["game"]
        self.notes: list[str] = []
        self.unreadable: dict[str, str] = {}  # each holder's name
        self.kept: dict[str, Kept] = {}
        self.stored: Json = {}  # the same, as the host has it
        self.entries: Json = {}
        self.pack = with_rulings(pack, table["rulings"])
        self.frame = {"game": self.game, "pack": self.pack, "square": self._square()}
        self.frame["title"] = one_line(table["title"], "Scene")
        self.empty = read_fight(self.frame)
        people, things = self._pieces("people"), self._pieces("things")
        if len(people) > MOST_PIECES:
            raise refusal(f"This scene has {len(people)} tokens. Pointman takes {MOST_PIECES}.")
        if len(things) > MOST_PIECES:
            self.notes.append(f"Only {MOST_PIECES} pieces of cover and scenery are counted.")
        self.fight = self._fight({"people": people, "things": things[:MOST_PIECES]})
        if self.game == "zone":
            self.fight = self.fight.but(people=[self._sheltered(one) for one in people])

    def _square(self) -> float | None:
        grid, unit = self.pack.grid, self.table["unit"].lower().strip(" .")
        for metres, names in UNITS:
            if unit in names:
                return float(round(self.table["square"] * metres / METRES[grid.unit], 6))
        self.notes.append(
            "This scene's grid is not in feet, yards or metres, "
            f"so a square is taken as {grid.square} {grid.unit}."
        )
        return None

    def _state(self, holder: str, data: object) -> Json:
        self.stored[holder] = data
        kept = self.kept[holder] = read_kept(data)
        state: Json = getattr(kept, self.game) or {}
        veil, reader = kept.veil(self.game), self.table["reader"]
        veiled = veil and not reader["gm"] and veil.knower != reader["id"]
        return state | veil.was if veil and veiled else state

    def _pieces(self, kind: str) -> list[Any]:
        pieces = []
        for entry in self.table[kind]:
            if entry["hidden"] and not self.table["reader"]["gm"]:
                continue
            place = entry["place"] | {"name": one_line(entry["place"]["name"], "Unnamed")}
            try:
                data = entry["start"] | self._state(entry["holder"], entry["kept"]) | place
                pieces.append(self._piece(kind, data))
                self.entries[place["id"]] = entry
            except RuleError as error:
                self._set_aside(entry["holder"], place["name"], error)
        return pieces

    def _piece(self, kind: str, data: Json) -> Any:
        recruit = part(self.game, "fight").recruit
        piece = recruit(self.pack, data) if kind == "people" else check(Thing, data)
        misfits = list(self.empty.misfits(piece))
        if misfits:
            raise RuleError(*misfits)
        return piece

    def _set_aside(self, holder: str, name: str, error: RuleError) -> None:
        if holder not in self.unreadable:
            self.unreadable[holder] = name
            self.notes.append(f"{name} is left out. {error}")

    def _fight(self, pieces: Json) -> Any:
        try:
            state = self._state(SCENE, self.table["kept"])
            if state.get("declared"):
                state = state | {"declared": self._still_here(state["declared"])}
            return read_fight(state | self.frame | pieces)
        except RuleError as error:
            self._set_aside(SCENE, "The turn order", error)
            return read_fight(self.frame | pieces)

    def _still_here(self, declared: object) -> list[Any]:
        """The declared attacks, less the tokens that were deleted or that the reader can't see."""
        shape, here = part(self.game, "board").Attack, self.entries
        attacks = [check(shape, one) for one in (declared if isinstance(declared, list) else [0])]
        return [
            one.but(caught=one.caught and [other for other in one.caught if other in here])
            for one in attacks
            if one.shooter in here and one.target in here
        ]

    def ground(self, fight: Any, one: Any) -> str:
        return str(part(self.game, "board").cover_at(fight, one))

    def _sheltered(self, one: Any) -> Any:
        """Cover follows the map, but in a firefight a change of cover is a move to be declared."""
        if one.cover and self.fight.turn:
            return one
        here = self.ground(self.fight, one)
        return one if one.cover and here == self.kept[one.id].ground else one.but(cover=here)
