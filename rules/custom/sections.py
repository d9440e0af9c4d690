"""The parts of a pack that a referee may write, read off the models."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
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
    """A table of a pack, or a list of tables."""

    game: str
    name: str
    model: type[Model]

    @property
    def key(self) -> Key:
        return top_keys(self.game)[self.name]

    @cached_property
    def keys(self) -> Keys:
        """Those of each table."""
        parts = (self.key.item() if self.key.kind == "list" else self.key).parts()
        own = [part for part in parts if part.name != "origin"]
        return by_name([*own, HIDE] if self.named else own)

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
    for name, field in GAMES[game].pack_model().model_fields.items():
        model = (get_args(field.annotation) or [field.annotation])[0]
        if isinstance(model, type) and issubclass(model, Model):
            found[name] = Section(game, name, model)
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
