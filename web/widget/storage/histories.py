"""A history as records, so that an action writes only what it changed.

    head        the ids of the steps, and which is the present
    step/ID     a state's small values, the names of its parts, and its report
    part/ID     a model or a list, shared by all the steps that didn't change it
    log/ID      a report. Tabs only ever add their own, so none is lost.
"""

import json
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from pydantic import Field

from rules.errors import RuleError
from rules.history import MOST_ENTRIES, MOST_STEPS, REPORT, Entry, History, Step, read_report
from rules.model import Id, Json, Model, Name, check
from rules.records import Report, note
from web.widget.storage.store import Folder, dumps

State = TypeVar("State", bound=Model)


class Head(Model):
    steps: list[Id] = Field(min_length=1, max_length=MOST_STEPS + 1)
    at: int = Field(ge=0, le=MOST_STEPS)
    changed: Name


class StepRecord(Model):
    version: int = Field(ge=1, le=1000)
    values: Json
    parts: Json
    report: Json | None


class StoredEntry(Entry):
    def __init__(self, folder: Folder, name: str) -> None:
        self.folder, self.name = folder, name
        self.found: Report | None = None

    def report(self) -> Report:
        if self.found is None:
            try:
                self.found = read_report(self.folder.read(self.name))
            except RuleError as error:
                self.found = note("damaged", f"This entry can't be shown. {error}")
        return self.found


class StoredStep(Step[State]):
    def __init__(self, records: "HistoryRecords[State]", id: str) -> None:
        self.records, self.id = records, id
        self.found: tuple[State, Report | None] | None = None

    def read(self) -> tuple[State, Report | None]:
        if self.found is None:
            self.found = self.records.read_step(self.id)
        return self.found


class HistoryRecords(Generic[State]):
    """`read` checks a state's data, given the version that wrote it. `version` is today's."""

    def __init__(self, folder: Folder, read: Callable[[Json, int], State], version: int) -> None:
        self.folder, self.log = folder, folder.within("log")
        self.read, self.version = read, version
        self.head = ""  # as last read or written
        self.steps: list[Step[State]] = []
        self.at = -1
        self.ids: dict[Step[State], str] = {}
        self.entries: list[str] = []
        self.noted = 0
        # By key, the value and name of each part of the step that was last read or written.
        self.parts: dict[str, tuple[object, str]] = {}
        self.items: dict[str, dict[int, tuple[object, str]]] = {}

    def exists(self) -> bool:
        return bool(self.folder.text("head"))

    def load(self) -> History[State]:
        steps, at = self._read_head()
        history = History(steps[at].read()[0])
        self._take(history, steps, at)
        self._follow_log(history)
        return history

    def begin(self, state: State) -> History[State]:
        """A history with no steps stored, until it first changes. It has whatever log there is."""
        history = History(state)
        self.ids, self.head = {}, self.folder.text("head")
        self.steps, self.at = history.steps, history.at
        self._follow_log(history)
        return history

    def follow(self, history: History[State]) -> bool:
        """Take what another tab has stored. The answer is whether the state moved."""
        self._follow_log(history)
        if self.folder.text("head") in ("", self.head):
            return False
        self._take(history, *self._read_head())
        return True

    def is_behind(self, history: History[State]) -> bool:
        moved = history.steps is not self.steps or history.at != self.at
        return moved or history.noted != self.noted

    def save(self, history: History[State]) -> None:
        if history.steps is not self.steps or history.at != self.at or not self.ids:
            self._save_steps(history.steps)
            ids = [self.ids[step] for step in history.steps]
            head = {"steps": ids, "at": history.at, "changed": self.folder.store.now()}
            self.steps, self.at, self.head = history.steps, history.at, json.dumps(head)
            self.folder.put("head", self.head)
        for report in history.latest(history.noted - self.noted):
            self.entries.append(self.folder.store.new_id())
            self.log.put(self.entries[-1], dumps(_with_version(report)))
        self.noted = history.noted
        while len(self.entries) > MOST_ENTRIES:
            self.log.remove(self.entries.pop(0))

    def read_step(self, id: str) -> tuple[State, Report | None]:
        record = check(StepRecord, self.folder.read(f"step/{id}"))
        current = record.version == self.version
        known = {key: part[0] for key, part in self.parts.items() if part[1] == record.parts.get(key)}
        unknown = {
            key: self.folder.read(f"part/{name}")
            for key, name in record.parts.items()
            if not (current and key in known)
        }
        state = self.read(record.values | known | unknown, record.version)
        if current:
            state = state.but(**known)  # Checking makes new lists, and drawing knows the old ones.
            self.parts = {key: (getattr(state, key), name) for key, name in record.parts.items()}
        return state, read_report(record.report) if record.report else None

    def _read_head(self) -> tuple[list[Step[State]], int]:
        head = check(Head, self.folder.read("head"))
        known = {id: step for step, id in self.ids.items()}
        steps = [known.get(id) or StoredStep(self, id) for id in head.steps]
        self.ids.update(zip(steps, head.steps))
        return steps, min(head.at, len(steps) - 1)

    def _take(self, history: History[State], steps: list[Step[State]], at: int) -> None:
        history.go_to(steps, at)
        self.steps, self.at, self.head = steps, at, self.folder.text("head")
        self.ids = {step: self.ids[step] for step in steps}

    def _follow_log(self, history: History[State]) -> None:
        names = self.log.names()
        if names != self.entries:
            history.noted += len(set(names) - set(self.entries))
            history.log = [StoredEntry(self.log, name) for name in names[-MOST_ENTRIES:]]
            self.entries, self.noted = names, history.noted

    def _save_steps(self, steps: list[Step[State]]) -> None:
        before, self.ids = self.ids, {}
        added = []
        for step in steps:
            if step not in before:
                added.append(self._write_step(*step.read()))
            self.ids[step] = before.get(step) or added[-1]
        # A part lasts for an unbroken run of steps. So if a dropped step's part is still needed,
        # it is needed by a new step, or by one that was next to a dropped one.
        ids = [before[step] for step in self.steps if step in before]
        lasting = set(self.ids.values())
        gone = [at for at, id in enumerate(ids) if id not in lasting]
        beside = [ids[near] for at in gone for near in (at - 1, at + 1) if 0 <= near < len(ids)]
        dropped = {ids[at] for at in gone}
        if dropped:
            self._drop(dropped, set(beside + added) - dropped)

    def _drop(self, dropped: set[str], kept: set[str]) -> None:
        for name in self._parts_of(dropped) - self._parts_of(kept):
            self.folder.remove(f"part/{name}")
        for id in dropped:
            self.folder.remove(f"step/{id}")

    def _parts_of(self, ids: set[str]) -> set[str]:
        texts = [self.folder.text(f"step/{id}") for id in ids]
        return {name for text in texts if text for name in json.loads(text)["parts"].values()}

    def _write_step(self, state: State, report: Report | None) -> str:
        values: Json = {}
        parts: Json = {}
        for key in type(state).model_fields:
            value = getattr(state, key)
            if isinstance(value, Model) or (isinstance(value, list) and value):
                parts[key] = self._write_part(key, value)
            else:
                values[key] = value
        id = self.folder.store.new_id()
        record = {"version": self.version, "values": values, "parts": parts}
        self.folder.put(f"step/{id}", dumps(record | {"report": report and _with_version(report)}))
        return id

    def _write_part(self, key: str, value: Model | list[Any]) -> str:
        known, name = self.parts.get(key, (None, ""))
        if known is not value or not self.folder.text(f"part/{name}"):
            name = self.folder.store.new_id()
            text = self._list(key, value) if isinstance(value, list) else dumps(value.model_dump())
            self.folder.put(f"part/{name}", text)
            self.parts[key] = value, name
        return name

    def _list(self, key: str, items: list[Any]) -> str:
        """Most of a list's items are the same objects as last time, and so have the same text."""
        known = self.items.get(key, {})
        texts = [known.get(id(item)) or (item, json.dumps(_plain(item))) for item in items]
        self.items[key] = {id(pair[0]): pair for pair in texts}
        return "[" + ",".join([text for _, text in texts]) + "]"


def _plain(item: object) -> object:
    return item.model_dump() if isinstance(item, Model) else item


def _with_version(report: Report) -> Json:
    return dict(report, version=REPORT.version)
