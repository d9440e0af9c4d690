"""One fight with its history, and the records that it is kept in."""

from typing import Any

from rules.fight import read_fight
from rules.fight.state import Fight
from rules.history import History
from rules.saves import Save, read_save
from web.widget.campaign.records import FightList, Stage
from web.widget.storage.histories import HistoryRecords
from web.widget.storage.store import Folder, Store


class StoredFight:
    def __init__(
        self, folder: Folder, id: str, records: HistoryRecords[Any], history: History[Any]
    ) -> None:
        self.folder, self.id, self.records, self.history = folder, id, records, history
        self.list = FightList(folder.store)
        self.summary = self.list.summary(id).but(game=self.fight.game)

    @property
    def fight(self) -> Fight:
        fight: Fight = self.history.state
        return fight

    def is_past(self) -> bool:
        return self.list.is_past(self.id, self.summary)

    def save(self, played: bool = True) -> None:
        self.records.save(self.history)
        fight = self.fight
        changes = {"title": fight.title, "people": [one.name for one in fight.people]}
        if played:
            changes["played"] = self.folder.store.now()
        self.summary = self.summary.but(**changes)
        self.list.summaries.write(self.id, self.summary.model_dump())

    def follow(self) -> None:
        self.records.follow(self.history)
        if self.records.exists():
            self.summary = self.list.summary(self.id).but(game=self.fight.game)


def folder_of(store: Store, id: str) -> Folder:
    return Folder(store, f"fight/{id}/")


def new_fight(store: Store, fight: Fight, stage: Stage = "apart", id: str = "") -> StoredFight:
    """It isn't stored until it is saved."""
    id = id or store.new_id()
    folder = folder_of(store, id)
    store.adopt(folder.path)
    records = HistoryRecords(folder, read_fight)
    stored = StoredFight(folder, id, records, records.begin(fight))
    stored.summary = stored.summary.but(stage=stage)
    return stored


def load_fight(store: Store, id: str) -> StoredFight:
    """Its folder must have been loaded."""
    folder = folder_of(store, id)
    if not folder.text("head"):
        return take_in_save(store, id)[0]
    records = HistoryRecords(folder, read_fight)
    return StoredFight(folder, id, records, records.load())


def take_in_save(store: Store, id: str) -> tuple[StoredFight, Save]:
    """The browser has put a save in the folder: from a file, a link or the first release."""
    folder = folder_of(store, id)
    fight, save = read_save(folder.read("save"))
    stored = new_fight(store, fight, id=id)
    stored.save(played=not stored.summary.played)
    folder.remove("save")
    return stored, save
