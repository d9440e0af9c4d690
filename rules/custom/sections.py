"""The parts of a pack that a referee may write, read off the models."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeAlias, get_args

from rules.fields import Key, keys
from rules.games import GAMES
from rules.model import Json, Model
from rules.packs import Entry

Keys: TypeAlias = dict[str, Key]
Reference: TypeAlias = tuple[str, str]  # a list of the pack, and an id in it

HIDE = Key(
    "hide",
    {"type": "boolean", "default": False, "description": "Takes it off cards and screens."},
    {},
)


@dataclass(frozen=True)
class Section:
    """A table of a pack, or a list of tables. `key` is its own, and `keys` are each table's."""

    key: Key
    model: type[Model]
    keys: Keys

    @property
    def name(self) -> str:
        return self.key.name

    @property
    def noun(self) -> str:
        """What one entry is called."""
        return self.key.label.lower().removesuffix("s")

    @property
    def named(self) -> bool:
        """Whether its entries are added, changed and hidden one by one."""
        return issubclass(self.model, Entry)


def by_name(among: list[Key]) -> Keys:
    return {key.name: key for key in among}


@cache
def top_keys(game: str) -> Keys:
    return by_name(keys(GAMES[game].pack_model()))


@cache
def sections(game: str) -> dict[str, Section]:
    found = {}
    for name, key in top_keys(game).items():
        annotation = GAMES[game].pack_model().model_fields[name].annotation
        model = (get_args(annotation) or [annotation])[0]
        if isinstance(model, type) and issubclass(model, Model):
            own = [one for one in keys(model) if one.name != "origin"]
            more = [HIDE] if issubclass(model, Entry) else []
            found[name] = Section(key, model, by_name(own + more))
    return found


def references(among: Keys, table: Json) -> Iterator[Reference]:
    """Each entry that a table names, at any depth."""
    for name, key in among.items():
        value: Any = table.get(name)
        one, items = (key.item(), value or []) if key.kind == "list" else (key, [value])
        for item in filter(None, items):
            if key.source:
                yield key.source, item
            elif one.kind == "group":
                yield from references(by_name(one.parts()), item)


def without(hidden: frozenset[Reference], among: Keys, table: Json) -> Json:
    """A table less what is hidden. An item of a list goes if it can't do without that."""
    kept = dict(table)
    for name, key in among.items():
        if key.kind == "list" and key.item().kind == "group":
            parts = by_name(key.item().parts())
            items = [without(hidden, parts, item) for item in table[name]]
            kept[name] = [item for item in items if hidden.isdisjoint(references(parts, item))]
        elif key.kind != "list" and key.source and (key.source, table[name]) in hidden:
            kept[name] = table[name] if key.required else key.default
    return kept
