"""The data that comes with each game. In the browser, the page's own stands in for this module."""

import json
import tomllib
from functools import cache
from pathlib import Path

from rules.model import Json
from rules.packs import Pack

HERE = Path(__file__).parent


@cache
def game_ids() -> list[str]:
    return sorted(pack.parent.name for pack in HERE.glob("*/pack.toml"))


def builtin_data(game: str) -> Json:
    return tomllib.loads((HERE / game / "pack.toml").read_text("utf-8"))


@cache
def scene_data(game: str) -> list[Json]:
    scenes: list[Json] = tomllib.loads((HERE / game / "scenes.toml").read_text("utf-8"))["scenes"]
    return scenes


@cache
def builtin_pack(game: str) -> Pack:
    from rules.games import GAMES, read_pack  # which finds the games through this module

    return read_pack(builtin_data(GAMES[game].id))


@cache
def icon_paths() -> dict[str, str]:
    """Each icon's SVG path, in a box of 512 by 512."""
    paths: dict[str, str] = json.loads((HERE / "vendor/icons.json").read_bytes())
    return paths
