"""What the browser remembers about one widget, apart from its fights."""

import json
from collections.abc import Callable
from typing import Any, Literal, TypeAlias

from pydantic import Field

from rules.builtin import game_ids
from rules.errors import RuleError
from rules.games import every_game
from rules.history import History
from rules.model import Id, Json, Model, Text, check
from rules.packs import Pack, ids
from web.widget.storage.histories import HistoryRecords
from web.widget.storage.steps import State
from web.widget.storage.store import Folder, Store

View: TypeAlias = Literal["roller", "board"]
Theme: TypeAlias = Literal["auto", "light", "dark"]
DiceKind: TypeAlias = Literal["random", "typed"]

OF_TAB = ("game", "view")
OF_ALL_TABS = ("theme", "dice", "own_sides", "site", "preset")


class Choices(Model):
    """What each setting may be."""

    game: Id | None = None
    view: View | None = None
    theme: Theme | None = None
    dice: DiceKind | None = None
    own_sides: list[Id] | None = Field(default=None, max_length=10)
    site: Text | None = None
    preset: str | None = Field(default=None, max_length=10_000)


class Settings:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.folder = Folder(store, store.folder())
        self.game = every_game()[0].id
        self.view = "roller"
        self.theme = "auto"
        self.dice = "random"
        self.own_sides: list[str] = ["friend"]
        self.site = ""
        self.preset = (
            ""  # the one that has been applied, so that a reload leaves the reader's state
        )
        self.notice = ""
        self.rollers: list[tuple[HistoryRecords[Any], History[Any]]] = []
        self.saved = self._values()
        if self.folder.text("first-release"):
            from web.widget.storage.first_release import convert_settings

            self.notice = convert_settings(self.folder)
        self.is_own = bool(self.folder.names())
        if self.is_own:
            self._read(OF_TAB + OF_ALL_TABS)

    def is_default(self) -> bool:
        """Whether the screen that was drawn when Pointman was built is still the right one."""
        return not (self.is_own or Folder(self.store, "campaign/party/").names())

    def save(self) -> None:
        for name, text in self._values().items():
            if text != self.saved[name]:
                self.folder.write(record_of(name), {"value": getattr(self, name)})
                self.saved[name] = text
        for records, history in self.rollers:
            if records.is_behind(history):
                records.save(history)
        self.store.commit()

    def follow(self) -> None:
        """Take what other tabs have stored."""
        self._read(OF_ALL_TABS)
        for records, history in self.rollers:
            try:
                records.follow(history)
            except RuleError:
                continue  # That tab has another pack. Its rolls are in the log all the same.

    def rulings(self, page_pack: Pack) -> Json:
        """The rulings that were chosen here with this pack. Another pack's would contradict it."""
        return self._rulings(page_pack, True)

    def rulings_set_aside(self, page_pack: Pack) -> Json:
        """Those that were chosen with another pack, and that this one could take instead of its own."""
        own = page_pack.rulings.model_dump()
        chosen = self._rulings(page_pack, False)
        return {key: value for key, value in chosen.items() if own.get(key, value) != value}

    def set_rulings(self, page_pack: Pack, rulings: Json) -> None:
        folder, before = self._ruling_folder(page_pack), self.rulings(page_pack)
        for key in set(before) - set(rulings):
            folder.remove(key)
        for key, value in rulings.items():
            if key not in before or before[key] != value:
                folder.write(key, {"value": value, "edition": edition_of(page_pack)})

    def forget_rulings_set_aside(self, page_pack: Pack) -> None:
        for key in self._rulings(page_pack, False):
            self._ruling_folder(page_pack).remove(key)

    def roller(
        self, game: str, read: Callable[[Json], State], example: Callable[[], State]
    ) -> History[State]:
        """The roller's history, which is saved from now on whenever it changes."""
        folder = self.folder.within(f"roller/{game}")
        records = HistoryRecords(folder, read)
        try:
            history = records.load() if records.exists() else None
        except RuleError:
            history = None  # The picks were made with another pack.
        history = history or records.begin(example())
        self.rollers.append((records, history))
        return history

    def _values(self) -> dict[str, str]:
        return {name: json.dumps(getattr(self, name)) for name in OF_TAB + OF_ALL_TABS}

    def _read(self, names: tuple[str, ...]) -> None:
        for name in names:
            if not self.folder.text(record_of(name)):
                continue
            try:
                value = getattr(check(Choices, {name: self.folder.value(record_of(name))}), name)
            except RuleError as error:
                self.notice = f"A stored setting was passed over. {error}"
                continue
            if value is not None and (name != "game" or value in game_ids()):
                setattr(self, name, value)
                self.saved[name] = json.dumps(value)

    def _ruling_folder(self, pack: Pack) -> Folder:
        return self.folder.within(f"ruling/{pack.game}")

    def _rulings(self, pack: Pack, of_this_pack: bool) -> Json:
        folder = self._ruling_folder(pack)
        found = {}
        for name in folder.names():
            record = folder.record(name)
            if "edition" not in record and not own_weapons(pack):
                # The first release didn't note the pack, so it is taken to have been the built-in one.
                record["edition"] = edition_of(pack)
                folder.write(name, record)
            if is_edition(pack, record.get("edition")) == of_this_pack:
                found[name] = record.get("value")
        return found


def record_of(setting: str) -> str:
    return f"tab/{setting}" if setting in OF_TAB else f"setting/{setting}"


def own_weapons(pack: Pack) -> list[str]:
    return ids([weapon for weapon in pack.weapons if weapon.origin == "custom"])


def edition_of(pack: Pack) -> Json:
    """What tells one referee's pack from the next: its rulings, and the weapons that it adds."""
    return pack.rulings.model_dump() | {"own weapons": own_weapons(pack)}


def is_edition(pack: Pack, edition: object) -> bool:
    """A ruling that a later Pointman adds doesn't make it another pack."""
    present = edition_of(pack)
    return isinstance(edition, dict) and present | edition == present
