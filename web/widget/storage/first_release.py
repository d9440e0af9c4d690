"""Turns the first release's one record of settings into today's. The original stays in localStorage."""

from typing import Literal

from pydantic import Field

from rules.builtin import game_ids
from rules.errors import RuleError
from rules.history import MOST_ENTRIES
from rules.model import Id, Json, Model, check
from rules.versions import Format
from web.widget.storage.store import Folder, dumps

SETTINGS = Format("set of settings")


class OfGame(Model):
    rulings: Json = {}
    roller: Json | None = None
    log: list[Json] = Field(default=[], max_length=MOST_ENTRIES)
    fight: Id | None = None  # The browser has already looked this up.


class OfWidget(Model):
    version: Literal[1]
    game: Id | None = None
    view: Id | None = None
    theme: Id | None = None
    dice: Id | None = None


def convert_settings(folder: Folder) -> str:
    """The answer is why they couldn't be read, or nothing."""
    try:
        data = SETTINGS.upgrade(folder.read("first-release"))
        games = {game: check(OfGame, data.pop(game), game) for game in game_ids() if game in data}
        old = check(OfWidget, data)
    except RuleError as error:
        return f"Your stored settings were set aside, not erased. {error}"
    finally:
        folder.remove("first-release")
    folder.write("tab/game", {"value": old.game})
    folder.write("tab/view", {"value": old.view})
    folder.write("setting/theme", {"value": old.theme})
    folder.write("setting/dice", {"value": old.dice})
    if old.dice == "typed":
        folder.write("setting/own_sides", {"value": ["friend", "foe"]})
    for game, kept in games.items():
        for key, value in kept.rulings.items():
            folder.write(f"ruling/{game}/{key}", {"value": value})
        _convert_roller(folder.within(f"roller/{game}"), kept)
    return ""


def _convert_roller(folder: Folder, kept: OfGame) -> None:
    for report in kept.log:
        folder.put(f"log/{folder.store.new_id()}", dumps(report))
    if kept.roller:
        step, last = folder.store.new_id(), kept.log[-1] if kept.log else None
        record = {"version": 1, "values": kept.roller, "report": last}
        folder.put(f"step/{step}", dumps(record))
        folder.write("head", {"steps": [step], "at": 0})
