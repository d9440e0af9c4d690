"""A referee's pack as the short file that makes it from the built-in one."""

from typing import Any

import tomli_w

from rules.custom.homebrew import Homebrew, by_id, stock_data
from rules.custom.reader import reader_of
from rules.custom.sections import Keys, Section, by_name, sections
from rules.fields import Key
from rules.model import Json


def changes(homebrew: Homebrew, whole_entries: bool = False) -> Json:
    """Only what differs from the built-in pack. Laid over that, it gives the same again.

    With `whole_entries`, each entry that differs is the same over any other pack too.
    """
    pack = homebrew.pack
    base = stock_data(pack.game)
    found: Json = {"version": pack.version, "game": pack.game}
    for name, value in homebrew.data.items():
        section = sections(pack.game).get(name)
        if section and section.named:
            found[name] = _entries(section, homebrew, whole_entries)
        elif value == base[name]:
            continue
        elif section is None:
            found[name] = value
        elif section.key.kind == "list":
            found[name] = [_difference(section.keys, {}, row) for row in value]
        else:
            found[name] = _difference(section.keys, base[name], value)
    return {name: value for name, value in found.items() if value not in ([], {})}


def pack_file(homebrew: Homebrew) -> str:
    """TOML with a heading for each entry, as a referee would type it."""
    data = changes(homebrew)
    lists = {name: data.pop(name) for name in list(data) if isinstance(data[name], list)}
    entries = [_toml_entry(name, entry) for name in lists for entry in lists[name]]
    return "\n".join([tomli_w.dumps(data), *entries])


def _toml_entry(name: str, entry: Json) -> str:
    # As a table, it gets a line for each key, and its own tables are named after it.
    lines = tomli_w.dumps({name: {"": 0} | entry}).split("\n")
    return "\n".join([f"[[{name}]]", *lines[2:]])


def _entries(section: Section, homebrew: Homebrew, whole: bool) -> list[Json]:
    game = homebrew.pack.game
    stock, defaults = by_id(stock_data(game)[section.name]), _defaults(section.keys)
    found = []
    for entry in homebrew.data[section.name]:
        was = stock.get(entry["id"], {})
        differs = {}
        if entry != was:
            kept = was and not (section.name == "weapons" and reader_of(game).replaces(entry, was))
            differs = _difference(section.keys, {} if whole else was if kept else defaults, entry)
            if not kept:
                # Left out, these would be worked out from its other keys.
                differs |= {key: entry[key] for key in ("kind", "icon") if key in entry}
        if (section.name, entry["id"]) in homebrew.hidden:
            differs["hide"] = True
        if differs:
            found.append({"id": entry["id"]} | differs)
    return found


def _defaults(among: Keys) -> Json:
    return {name: key.default for name, key in among.items() if not key.required}


def _difference(among: Keys, old: Json, new: Json) -> Json:
    differing = [
        name for name in among if name in new and (name not in old or new[name] != old[name])
    ]
    return {name: _written(new[name], among[name]) for name in differing}


def _written(value: Any, key: Key) -> Any:
    if value is None:  # TOML has no null
        return ""
    if key.kind == "list":
        return [_written(item, key.item()) for item in value]
    if key.kind == "group":
        parts = by_name(key.parts())
        return _difference(parts, _defaults(parts), value)
    return f"d{value}" if key.kind == "die" else value
