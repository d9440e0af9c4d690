"""Foundry VTT's world settings, worded from the packs."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from rules.fields import keys
from rules.fight.actions import fights_of
from rules.fight.walls import Wall
from rules.games import GAMES
from rules.packs import Pack
from rules.packs.rulings import rulings
from web.hosts.tabletop.widget.settings import wall_defaults


class Setting(TypedDict):
    """`key` is Foundry's name for it, and `path` its place in a tabletop's Settings."""

    key: str
    path: str
    name: str
    hint: str
    choices: Sequence[tuple[object, str]]
    default: object


def settings(packs: list[Pack]) -> list[Setting]:
    played = sorted(
        [one for one in packs if GAMES[one.game].has_fights], key=lambda one: GAMES[one.game].rank
    )
    games = [(pack.game, GAMES[pack.game].name) for pack in played]
    hint = "Which house rules the Pointman tool uses. A token keeps its numbers for each."
    game = Setting(
        key="game", path="game", name="Game", hint=hint, choices=games, default=games[0][0]
    )
    return [game] + [one for pack in played for one in _rulings(pack) + _walls(pack)]


def _setting(
    pack: Pack,
    place: tuple[str, str],
    name: str,
    hint: str,
    choices: Sequence[tuple[object, str]],
    default: object,
) -> Setting:
    group, key = place
    return Setting(
        key=f"{pack.game}-{key}",
        path=f"{group}.{pack.game}.{key}",
        name=f"{GAMES[pack.game].name}: {name}",
        hint=hint,
        choices=choices,
        default=default,
    )


def _rulings(pack: Pack) -> list[Setting]:
    return [
        _setting(
            pack,
            ("rulings", one["key"]),
            one["title"],
            f"By default, “{one['label']}”. {one['text']}".strip(),
            [(choice["value"], choice["label"]) for choice in one["choices"]],
            one["value"],
        )
        for one in rulings(pack)
    ]


def _walls(pack: Pack) -> list[Setting]:
    covers, usual = [(one.id, one.name) for one in pack.covers], wall_defaults(pack)
    found = [
        _setting(pack, ("walls", key), name, hint, covers, usual[key])
        for key, name, hint in (
            ("solid", "A wall is", "A wall or shut door that blocks sight."),
            ("clear", "A fence is", "A wall that can be seen through."),
        )
    ]
    if fights_of(pack.game).cover_has_levels:
        level = next(key for key in keys(Wall) if key.name == "level")
        levels = [(one, str(one)) for one in range(1, int(level.most or 1) + 1)]
        hint = "For every wall that has not been given its own."
        found.append(
            _setting(pack, ("walls", "level"), "A wall's armor level", hint, levels, level.default)
        )
    return found
