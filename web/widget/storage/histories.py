"""A history as records, so that an action writes only what it changed.

head        the ids of the steps, and which is the present
step/ID     a state's small values, the names of its parts, and its report
part/ID     a model, or some items of a list
log/ID      a report. Tabs only ever add their own, so none is lost.
"""

import json
from collections.abc import Callable
from typing import Generic

from pydantic import Field

from rules.errors import RuleError
from rules.history import MOST_ENTRIES, MOST_STEPS, Entry, History, Step, read_report, stored_report
from rules.model import Id, Json, Model, Name, check
from rules.records import Report
from web.widget.storage.steps import State, StepRecords, StoredStep, report_from
from web.widget.storage.store import Folder, dumps


class Head(Model):
    steps: list[Id] = Field(min_length=1, max_length=MOST_STEPS + 1)
    at: int = Field(ge=0, le=MOST_STEPS)
    changed: Name


class StoredEntry(Entry):
    def __init__(self, folder: Folder, name: str) -> None:
        self.folder, self.name = folder, name
        self.found: Report | None = None

    def report(self) -> Report:
        if self.found is None:
            self.found = report_from(lambda: self.folder.read(self.name))
        return self.found

    def in_brief(self) -> Report:
        """To check a report takes far longer than to read it."""
        data = self.folder.record(self.name)
        try:
            return read_report(data | {"summary": [], "rows": [], "lines": data["lines"][:1]})
        except (RuleError, KeyError, TypeError):
            return self.report()


class HistoryRecords(Generic[State]):
    def __init__(self, folder: Folder, read_state: Callable[[Json], State]) -> None:
        self.folder, self.log = folder, folder.within("log")
        self.step_records = StepRecords(folder, read_state)
        # The history as it was last read or written.
        self.head = ""
        self.steps: list[Step[State]] = []
        self.ids: list[str] = []
        self.at = -1
        self.entries: list[str] = []
        self.noted = 0

    def exists(self) -> bool:
        return bool(self.folder.text("head"))

    def load(self) -> History[State]:
        steps, ids, at = self._read_head()
        history = History(steps[at].state())
        self._take(history, steps, ids, at)
        self._follow_log(history)
        return history

    def begin(self, state: State) -> History[State]:
        """A history with no steps stored, until it first changes. It has whatever log there is."""
        history = History(state)
        self._follow_log(history)
        if history.log and not self.exists():
            history.go_to([Step(state, history.log[-1].report())], 0)
        self.steps, self.at, self.head = history.steps, history.at, self.folder.text("head")
        return history

    def follow(self, history: History[State]) -> None:
        """Take what another tab has stored."""
        self._follow_log(history)
        if self.ids and not self.exists():  # It was deleted, and is kept afresh if it changes.
            history.restart(history.state)
            self.steps, self.ids, self.at = history.steps, [], 0
        elif self.folder.text("head") not in ("", self.head):
            self._take(history, *self._read_head())

    def is_behind(self, history: History[State]) -> bool:
        return self._has_moved(history) or history.noted != self.noted

    def save(self, history: History[State]) -> None:
        if self._has_moved(history) or not self.ids:
            self._save_steps(history.steps)
            head = {"steps": self.ids, "at": history.at, "changed": self.folder.store.now()}
            self.at, self.head = history.at, json.dumps(head)
            self.folder.put("head", self.head)
        for report in history.latest(history.noted - self.noted):
            self.entries.append(self.folder.store.new_id())
            self.log.put(self.entries[-1], dumps(stored_report(report)))
        self.noted = history.noted
        while len(self.entries) > MOST_ENTRIES:
            self.log.remove(self.entries.pop(0))

    def _has_moved(self, history: History[State]) -> bool:
        return history.steps is not self.steps or history.at != self.at

    def _read_head(self) -> tuple[list[Step[State]], list[str], int]:
        head = check(Head, self.folder.read("head"))
        known = dict(zip(self.ids, self.steps))
        steps = [known.get(id) or StoredStep(self.step_records, id) for id in head.steps]
        return steps, head.steps, min(head.at, len(steps) - 1)

    def _take(
        self, history: History[State], steps: list[Step[State]], ids: list[str], at: int
    ) -> None:
        history.go_to(steps, at)
        self.steps, self.ids, self.at, self.head = steps, ids, at, self.folder.text("head")

    def _follow_log(self, history: History[State]) -> None:
        names = self.log.names()
        if names != self.entries:
            history.noted += len(set(names) - set(self.entries))
            history.log = [StoredEntry(self.log, name) for name in names[-MOST_ENTRIES:]]
            self.entries, self.noted = names, history.noted

    def _save_steps(self, steps: list[Step[State]]) -> None:
        if not self.ids:  # Any that are stored couldn't be read, and would never be dropped.
            self.folder.within("step").clear()
            self.folder.within("part").clear()
        known = dict(zip(self.steps, self.ids))
        ids: list[str] = []
        added = []
        for step in steps:
            if step not in known:
                added.append(self.step_records.write(step, ids[-1] if ids else ""))
            ids.append(known.get(step) or added[-1])
        dropped = set(self.ids) - set(ids)
        lasting = [id for id in self.ids if id not in dropped]
        if dropped:  # Steps only ever go from the ends.
            self.step_records.drop(dropped, set(lasting[:1] + lasting[-1:] + added))
        self.steps, self.ids = steps, ids
