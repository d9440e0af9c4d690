"""What a game says about reading referees' weapons. Its own is READER in rules/<game>/lists.py."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Protocol, TypeAlias

from rules.custom.sections import sections
from rules.custom.values import spellings
from rules.model import Json

Cells: TypeAlias = dict[str, str]  # a row's filled cells, by key


class Remark(Protocol):
    def __call__(self, text: str, *names: str) -> None: ...


class Reader:
    """As it stands, it reads a weapon under its model's own keys and labels."""

    # More words for a weapon's keys. One may stand for a key that only `weapon` knows.
    synonyms: Mapping[str, str] = {}
    # The keys that only `row` knows, which a pack file doesn't have.
    list_keys: tuple[str, ...] = ()
    # The keys whose columns no other game's list would have.
    own_columns: tuple[str, ...] = ()
    # What a dash stands for, under the keys where it is more than an empty cell.
    dashes: Mapping[str, str] = {}
    # The topic whose card shows a list of the pack, where it has another id than the list's.
    topics: Mapping[str, str] = {}
    # The keys of a character that only a fight changes, so that a stock foe's form has none.
    passing_keys: tuple[str, ...] = ()
    # The ids of the built-in weapons that the first release didn't have.
    later_weapons: tuple[str, ...] = ()

    def __init__(self, game: str) -> None:
        self.keys = sections(game)["weapons"].keys
        self.headings = spellings(self.keys, self.synonyms)
        self.words = {word: key for word, key in self.headings.items() if key not in self.list_keys}

    def fit(self, cells: Cells) -> int:
        """How much a row's cells look like this game's, from 0 to 10."""
        return 0

    def row(self, cells: Cells, bracketed: list[str], remark: Remark) -> Json:
        """A row as a pack file would say it. What is left in `bracketed` goes in its notes."""
        return dict(cells)

    def weapon(self, typed: Json, was: Json, find: Callable[[str], Json | None]) -> Json:
        """The keys given for a weapon, as the model's own. `was` is empty for a new one.

        `find` gives another weapon of the pack or the file, by its name.
        """
        return typed

    def replaces(self, changes: Json, was: Json) -> bool:
        """Whether these keys make it another weapon, which keeps nothing of the old one."""
        return False

    def listed_weapon(self, changes: Json, new: bool, remark: Remark) -> Json:
        """A row's tidied keys, less what it has no use for, and with what it seldom says."""
        return changes

    def upgrade(self, data: Json) -> Json:
        """A pack file of version 1, as version 2."""
        return data


@cache
def reader_of(game: str) -> Reader:
    module = f"rules.{game}.lists"
    reader: type[Reader] = import_module(module).READER if find_spec(module) else Reader
    return reader(game)
