"""Undo, redo and the log. States never change, so a step back is just the older state."""

from typing import Generic, TypeVar

from rules.errors import Fault, RuleError, refusal
from rules.model import Json, Model, check
from rules.records import Report, note
from rules.versions import Format, report_with_ids

MOST_STEPS = 200
MOST_ENTRIES = 500
REPORT = Format("log entry", report_with_ids)

State = TypeVar("State")


class Logged(Model):
    report: Report


def stored_report(report: Report) -> Json:
    """Without the facts that a roll adds for programs."""
    kept = ("headline", "summary", "rows", "lines", "dice_from", "routine")
    return {key: value for key, value in report.items() if key in kept} | {
        "version": REPORT.version
    }


def read_report(data: object, *at: str | int) -> Report:
    """A stored report, of any version."""
    upgraded = REPORT.upgrade(data)
    del upgraded["version"]
    try:
        return check(Logged, {"report": upgraded}).report
    except RuleError as error:
        raise RuleError(
            *[Fault(one.id, one.text, *at + one.place[1:]) for one in error.faults]
        ) from None


class Entry:
    """A report in the log. Storage has its own kind, which is only read when it is shown."""

    def __init__(self, report: Report) -> None:
        self._report = report

    def report(self) -> Report:
        return self._report

    def in_brief(self) -> Report:
        """The report with its headline, but perhaps with no rows and only its first line."""
        return self.report()


class Step(Generic[State]):
    """A state, and the report of what led to it. Storage has its own kind of this too."""

    def __init__(self, state: State, report: Report | None) -> None:
        self._state, self._report = state, report

    def state(self) -> State:
        return self._state

    def report(self) -> Report | None:
        return self._report


class History(Generic[State]):
    def __init__(self, state: State, log: list[Report] | None = None) -> None:
        self.state = state
        self.steps = [Step(state, log[-1] if log else None)]
        self.at = 0
        self.log = [Entry(report) for report in log or []]
        self.noted = len(self.log)  # counts on when old entries are dropped
        self.locked: RuleError | None = None  # why nothing may change

    @property
    def result(self) -> Report | None:
        return self.steps[self.at].report()

    def advance(self, state: State, report: Report) -> None:
        """A routine report can be undone like any other, but stays out of the log."""
        self._check_unlocked()
        kept = self.steps[: self.at + 1][-MOST_STEPS:]
        self.go_to(kept + [Step(state, report)], len(kept))
        if not report.get("routine"):
            self.note(report)

    def amend(self, state: State) -> None:
        """Change the present state, with no step to undo."""
        self.go_to(self.steps[: self.at] + [Step(state, self.result)], self.at)

    def restart(self, state: State) -> None:
        """Go on from a state that no undo may leave. The log and the last result stay."""
        self.go_to([Step(state, self.result)], 0)

    def can_undo(self) -> bool:
        return self.at > 0 and not self.locked

    def can_redo(self) -> bool:
        return self.at + 1 < len(self.steps) and not self.locked

    def undo(self) -> None:
        self._check_unlocked()
        if not self.can_undo():
            raise refusal("no-undo", "There is nothing to undo.")
        undone = self.result
        self.go_to(self.steps, self.at - 1)
        self._note_move("undone", "Undone", undone)

    def redo(self) -> None:
        self._check_unlocked()
        if not self.can_redo():
            raise refusal("no-redo", "There is nothing to redo.")
        self.go_to(self.steps, self.at + 1)
        self._note_move("redone", "Redone", self.result)

    def go_to(self, steps: list[Step[State]], at: int) -> None:
        self.state = steps[at].state()
        self.steps, self.at = steps, at

    def note(self, report: Report) -> None:
        self.log.append(Entry(report))
        self.noted += 1
        del self.log[:-MOST_ENTRIES]

    def latest(self, count: int) -> list[Report]:
        """The last reports in the log, oldest first."""
        return [entry.report() for entry in self.log[max(0, len(self.log) - count) :]]

    def _note_move(self, id: str, word: str, report: Report | None) -> None:
        if report and not report.get("routine"):
            about = {one for sentence in report["summary"] for one in sentence["about"]}
            self.note(note(id, f"{word}: {report['headline']}", *sorted(about)))

    def _check_unlocked(self) -> None:
        if self.locked:
            raise self.locked
