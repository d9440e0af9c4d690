"""What a game is, and the way to each one. A game's code loads only once it is played."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from rules import builtin
from rules.dice import Rollable
from rules.errors import refusal
from rules.gradual import Gradual
from rules.model import Json, check
from rules.packs import Pack
from rules.recording import Record
from rules.records import OddsGroup, Report
from rules.versions import Format
from rules.words import listed

if TYPE_CHECKING:
    from rules.fight.actions import Fights
    from rules.statements import Topic
    from rules.weapon_cards import WeaponCard

T = TypeVar("T")
P = TypeVar("P", bound=Pack)
R = TypeVar("R", bound=Rollable)


class Registry(Generic[T]):
    """What the games supply to one layer. Each adds its own as `<package>.<game>` is imported."""

    def __init__(self, package: str) -> None:
        self.package = package
        self.added: dict[str, T] = {}

    def add(self, game: str, item: T) -> None:
        self.added[game] = item

    def __getitem__(self, game: str) -> T:
        if game not in self.added:
            if game not in builtin.game_ids():
                raise refusal("wrong-value", f"must be {listed(builtin.game_ids(), 'or')}", "game")
            __import__(f"{self.package}.{game}")
        return self.added[game]


class Attacks(Generic[P, R]):
    """How a game answers a request.

    `example` is the request that its roller opens on. `choices` lists the ids that each key may
    take from the pack. `odds` is the reply for programs, and `odds_groups` the same for people.
    A game whose odds can be slow gives them as `gradual_odds` too.
    """

    def __init__(
        self,
        request: type[R],
        roll: Callable[[P, R, Record], Report],
        odds: Callable[[P, R], Mapping[str, object]],
        odds_groups: Callable[[P, R], list[OddsGroup]],
        example: Callable[[P], Json],
        choices: Callable[[P], dict[str, list[str]]],
        gradual_odds: Callable[[P, R], Gradual[Mapping[str, object]]] | None = None,
    ) -> None:
        self.request, self.roll, self.example, self.choices = request, roll, example, choices
        self.odds, self.odds_groups, self.gradual_odds = odds, odds_groups, gradual_odds


class Game:
    """One set of house rules. Its folder in `rules` has its `pack.toml`, and adds it to GAMES.

    `rank` orders the games. `colours` has a row for each theme, as rules.looks.palette reads it.
    A game that is played on a board sets `has_fights`, and has a `scenes.toml` too.
    """

    id: str
    name: str
    rank: int
    colours: dict[str, str]
    has_fights = False

    def pack_model(self) -> type[Pack]:
        raise NotImplementedError

    def attacks(self) -> Attacks[Any, Any]:
        raise NotImplementedError

    def topics(self, pack: Any) -> "list[Topic]":
        """The rules in words."""
        raise NotImplementedError

    def weapon_card(self, pack: Any, weapon: Any) -> "WeaponCard | None":
        """With none, the card lists the weapon's values."""
        return None

    def fights(self) -> "Fights[Any, Any, Any]":
        raise refusal("no-board", f"{self.name} is not played on a board.")

    def pack_format(self) -> Format:
        return Format("pack")


GAMES = Registry[Game]("rules")


def every_game() -> list[Game]:
    """The first is the one that Pointman opens on."""
    return sorted([GAMES[one] for one in builtin.game_ids()], key=lambda game: (game.rank, game.id))


def game_of(data: object) -> Game:
    """The game that a request, pack or fight says it is for."""
    if not isinstance(data, dict):
        raise refusal("wrong-value", "Expected a set of keys and values, with “game” among them.")
    named = data.get("game")
    return GAMES[named if isinstance(named, str) else ""]


def read_pack(data: object) -> Pack:
    """A whole stored pack, of any version."""
    game = game_of(data)
    return check(game.pack_model(), game.pack_format().upgrade(data))
