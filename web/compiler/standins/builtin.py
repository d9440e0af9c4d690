"""In the browser the built-in packs are the page's own, which the loader supplies."""

import json
from functools import lru_cache
from typing import Any

from browser import games, pack_text, packs_are_checked  # type: ignore[import-not-found]
from library import read  # type: ignore[import-not-found]


def _read(path: str) -> Any:
    return json.loads(read(f"/{path}.json"))


@lru_cache(1)
def game_ids() -> list[str]:
    return sorted(games.split())


def builtin_data(game: str) -> Any:
    return _read(f"unchanged/{game}")


@lru_cache(1)
def icon_paths() -> Any:
    """Only those that a page may lack."""
    return _read("icons")


@lru_cache(16)
def scene_data(game: str) -> Any:
    return _read(f"scenes/{game}")


@lru_cache(16)
def builtin_pack(game: str) -> Any:
    from rules.games import GAMES, read_pack  # which finds the games through this module

    model: Any = GAMES[game].pack_model()
    data = json.loads(pack_text(game))
    return model._restored(data) if packs_are_checked else read_pack(data)
