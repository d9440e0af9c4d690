"""A state as records. A step shares with the one before it each part that it didn't change."""

import json
from collections.abc import Callable
from typing import Any, Generic, TypeAlias, TypeVar

from pydantic import Field

from rules.errors import RuleError
from rules.history import Step, read_report, stored_report
from rules.model import Json, Model, check
from rules.records import Report, note
from rules.versions import Format
from web.widget.storage.store import Folder, dumps

State = TypeVar("State", bound=Model)
Parts: TypeAlias = dict[str, list[tuple[str, list[Any]]]]  # by key, each part's name and items

STEP = Format("step of a history")
MOST_PARTS = 32  # for one list: each person in a real fight, or a run of walls


class StepRecord(Model):
    """`models` and `lists` name the parts for each key. A model is stored as a list of one."""

    version: int = Field(ge=1, le=1000)
    values: Json
    models: Json = {}
    lists: Json = {}
    report: Json | None


class StoredStep(Step[State]):
    def __init__(self, records: "StepRecords[State]", id: str) -> None:
        self.records, self.id = records, id
        self.found: State | None = None
        self.told: Report | None = None
        self.is_told = False  # A step may have no report.

    def state(self) -> State:
        if self.found is None:
            self.found = self.records.read(self.id)
        return self.found

    def report(self) -> Report | None:
        if not self.is_told:
            data = self.records.folder.record(f"step/{self.id}").get("report")
            self.told = report_from(lambda: data) if data else None
            self.is_told = True
        return self.told


def report_from(read: Callable[[], object]) -> Report:
    """A stored report, or a note of why it can't be shown."""
    try:
        return read_report(read())
    except RuleError as error:
        return note("damaged", f"This entry can't be shown. {error}")


class StepRecords(Generic[State]):
    """`read_state` checks a state's data, of any version."""

    def __init__(self, folder: Folder, read_state: Callable[[Json], State]) -> None:
        self.folder, self.read_state = folder, read_state
        self.parts: dict[str, Parts] = {}  # of each step that has been read or written
        self.latest: Parts = {}

    def read(self, id: str) -> State:
        record = check(StepRecord, STEP.upgrade(self.folder.read(f"step/{id}")))
        # Parts that are in memory stay the same objects, so they are neither parsed nor redrawn.
        known = {name: items for parts in self.latest.values() for name, items in parts}
        data = dict(record.values)
        for key, names in (record.models | record.lists).items():
            items = [item for name in names for item in known.get(name) or self._part(name)]
            data[key] = items[0] if key in record.models else items
        state = self.read_state(data)
        # The stored parts of an older state are not those in memory, so no step may share them.
        if record.values.get("version") == getattr(state, "version", None):
            self.latest = self.parts[id] = {
                key: list(zip(names, _split(getattr(state, key))))
                for key, names in (record.models | record.lists).items()
            }
        return state

    def write(self, step: Step[State], after: str) -> str:
        """The answer is the new step's id. `after` is that of the step before it, if any."""
        state, report = step.state(), step.report()
        record: Json = {"version": STEP.version, "values": {}, "models": {}, "lists": {}}
        parts: Parts = {}
        for key in type(state).model_fields:
            value = getattr(state, key)
            if isinstance(value, Model) or (isinstance(value, list) and value):
                parts[key] = self._write_parts(value, self.parts.get(after, {}).get(key, []))
                names = [name for name, _ in parts[key]]
                record["lists" if isinstance(value, list) else "models"][key] = names
            else:
                record["values"][key] = value
        id = self.folder.store.new_id()
        self.folder.put(f"step/{id}", dumps(record | {"report": report and stored_report(report)}))
        self.latest = self.parts[id] = parts
        return id

    def drop(self, ids: set[str], beside: set[str]) -> None:
        """A part lasts for an unbroken run of steps, so only those beside these can still need it."""
        for name in self._names(ids) - self._names(beside):
            self.folder.remove(f"part/{name}")
        for id in ids:
            self.folder.remove(f"step/{id}")
            self.parts.pop(id, None)

    def _part(self, name: str) -> list[Any]:
        items = self.folder.read(f"part/{name}")
        return items if isinstance(items, list) and items else [None]

    def _write_parts(
        self, value: Model | list[Any], before: list[tuple[str, list[Any]]]
    ) -> list[tuple[str, list[Any]]]:
        known = {id(items[0]): (name, items) for name, items in before}
        parts = []
        for items in _split(value):
            name, old = known.get(id(items[0]), ("", []))
            if [id(item) for item in old] != [id(item) for item in items]:
                name = self.folder.store.new_id()
                plain = [item.model_dump() if isinstance(item, Model) else item for item in items]
                self.folder.put(f"part/{name}", dumps(plain, 3 if len(plain) == 1 else 1))
            parts.append((name, items))
        return parts

    def _names(self, ids: set[str]) -> set[str]:
        texts = [self.folder.text(f"step/{id}") for id in ids]
        records = [json.loads(text) for text in texts if text]
        named = [one.get(kind, {}) for one in records for kind in ("models", "lists")]
        return {name for by_key in named for names in by_key.values() for name in names}


def _split(value: Model | list[Any]) -> list[list[Any]]:
    if not isinstance(value, list):
        return [[value]]
    size = len(value) // MOST_PARTS + 1
    return [value[at : at + size] for at in range(0, len(value), size)]
