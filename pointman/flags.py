"""A request's keys as flags, and what is typed after a flag as its value."""

import argparse
import json
from contextlib import suppress

from rules.builtin import builtin_pack, game_ids
from rules.errors import refusal
from rules.fields import Key, keys
from rules.games import GAMES
from rules.model import Model
from rules.words import listed

# A flag's value is kept under this and its key's path.
PREFIX = "request:"
METAVARS = {"whole": "N", "number": "N", "dice": "DICE", "list": "LIST"}


def add_flags(parser: argparse.ArgumentParser, leave_out: list[str]) -> None:
    """Those of the game that is named, so that no other is loaded. With none named, every game's."""
    words = [word.lower() for word in parser.get_default("words")]
    if set(words) - {"--json"} == {"-"}:
        return  # A program is calling, and needs none.
    taken = {"game", *leave_out}
    for game in [word for word in words if word in game_ids()][:1] or game_ids():
        group = parser.add_argument_group(GAMES[game].name)
        choices = GAMES[game].attacks().choices(builtin_pack(game))
        for name, (_, key) in flags_of(game).items():
            if name in taken:
                continue
            taken.add(name)
            flag, said = f"--{name.replace('_', '-')}", _help(key, choices).replace("%", "%%")
            if key.kind == "flag":
                group.add_argument(
                    flag, dest=PREFIX + name, help=said, action="store_const", const="true"
                )
            else:
                kind = "N" if _is_counted(key) else METAVARS.get(key.kind, "NAME")
                group.add_argument(flag, dest=PREFIX + name, help=said, metavar=kind)


def flags_of(game: str) -> dict[str, tuple[str, Key]]:
    """Each flag's path and key. A group's keys are flags too, as `--armor` is `target.armor`."""
    request: type[Model] = GAMES[game].attacks().request
    own = sorted(keys(request), key=lambda key: not key.required)
    found = {key.name: (key.name, key) for key in own if _has_flag(key)}
    for group in [key for key in own if key.kind == "group"]:
        for key in filter(_has_flag, group.parts()):
            name = f"{group.name}_{key.name}" if key.name in found else key.name
            found[name] = (f"{group.name}.{key.name}", key)
    return found


def value_of(text: str, key: Key | None, choices: dict[str, list[str]]) -> object:
    """The key says what the text means, so an id of digits stays an id."""
    word = text.strip()
    if key is None or word[:1] in ("[", "{", '"') or word == "null":
        with suppress(ValueError, RecursionError):
            return json.loads(word)
    if key is None or key.name == "name":
        return word
    if key.kind == "flag":
        return {"true": True, "false": False}.get(word.lower(), word)
    if _is_counted(key):
        if not (word.isdecimal() and len(word) < 9 and int(word) <= (key.most or 0)):
            raise refusal("wrong-value", f"must be a number from 0 to {key.most}", key.name)
        return [{} for _ in range(int(word))]
    if key.kind == "list" and key.item().kind != "whole":
        return [value_of(one, key.item(), choices) for one in word.split(",") if one.strip()]
    among = [*choices.get(key.name, []), *(value for value, _ in key.choices())]
    return _as_spelt(word.lower(), among) if among else key.tidy(word.lower())


def _as_spelt(word: str, among: list[str | int]) -> object:
    """Capitals, spaces and hyphens make no difference."""
    exact = [one for one in among if str(one) == word]
    if exact:
        return exact[0]
    from rules.custom.spelling import fold  # a well spelt roll doesn't wait for it

    return next((one for one in among if fold(str(one)) == fold(word)), word)


def _is_counted(key: Key) -> bool:
    """A list of people, for which a number stands."""
    return key.kind == "list" and key.item().kind == "group"


def _has_flag(key: Key) -> bool:
    if _is_counted(key):
        return not any(part.required for part in key.item().parts())
    return key.kind not in ("group", "open")


def _help(key: Key, choices: dict[str, list[str]]) -> str:
    if _is_counted(key):
        takes = f"how many, up to {key.most}"
    elif key.kind == "list":
        takes = f"any of {listed(choices[key.name])}, with commas" if key.name in choices else ""
    elif key.name in choices:
        takes = listed(choices[key.name], "or")
    else:
        takes = "" if key.kind == "flag" else key.expects()
    named = ": ".join(
        filter(None, [key.label + " (required)" if key.required else key.label, takes])
    )
    return ". ".join(filter(None, [named, key.hint]))
