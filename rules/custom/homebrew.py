"""A referee's pack, together with what they hid from it."""

from dataclasses import dataclass
from functools import cache
from typing import Self

from rules.builtin import builtin_pack
from rules.custom.sections import Reference, sections, without
from rules.model import Json
from rules.packs import Pack


@dataclass(frozen=True)
class Homebrew:
    """`data` is the pack's, with each hidden entry still in its place, edits and all."""

    pack: Pack
    data: Json
    hidden: frozenset[Reference]

    @classmethod
    def of(cls, pack: Pack) -> Self:
        """Whatever is built in, but not in this pack, counts as hidden."""
        data, hidden = pack.model_dump(), set()
        for name, section in sections(pack.game).items():
            if section.named:
                own, stock = by_id(data[name]), by_id(stock_data(pack.game)[name])
                data[name] = list((stock | own).values())
                hidden |= {(name, id) for id in stock.keys() - own.keys()}
        return cls(pack, data, frozenset(hidden))


def played(game: str, data: Json, hidden: frozenset[Reference]) -> Json:
    """A pack's data without the hidden entries. The referee's foes go without hidden weapons."""
    kept = dict(data)
    for name, section in sections(game).items():
        if section.named and hidden:
            shown = [entry for entry in data[name] if (name, entry["id"]) not in hidden]
            kept[name] = [
                without(hidden, section.keys, entry) if entry["origin"] == "custom" else entry
                for entry in shown
            ]
    return kept


@cache
def stock_data(game: str) -> Json:
    return builtin_pack(game).model_dump()


def by_id(entries: list[Json]) -> dict[str, Json]:
    return {entry["id"]: entry for entry in entries}
