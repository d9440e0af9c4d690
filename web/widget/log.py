"""The log: every result of a screen, newest first."""

from collections.abc import Callable
from typing import Any

from rules.errors import refusal
from rules.gradual import Gradual
from rules.history import Entry
from rules.records import Report
from rules.telling import as_markdown, as_text
from web.ui.markup import button, does, hint, more, one_by_one, region, row
from web.ui.results import headline_html, working_html
from web.widget.screen import Part, Screen
from web.widget.widget import Widget
from web.widget.work import Work

PAGE = 8
UNDO_AND_REDO = button("Undo", ["undo"], repeats=True) + button("Redo", ["redo"], repeats=True)
OLDER = button("Show older", ["older"], "quiet")
COPY_TOOLS = more(
    "Copy",
    row(
        button("Last result", ["copy_result", "text"]),
        button("Last result, for Roll20", ["copy_result", "roll20"]),
        button("Log as text", ["copy_log", "text"]),
        button("Log as Markdown", ["copy_log", "markdown"]),
    ),
)


def log_layout(tools: str = "") -> str:
    """`tools` is HTML for beside its title."""
    return (
        f'<section class="card log"><div class="title"><h2>Log</h2>{tools}</div><div role="log" '
        f'aria-label="Log"><ol data-region="log"></ol></div>{region("log-tools")}</section>'
    )


class Log(Part):
    harmless = ("older", "open_entry", "copy_log", "copy_result")

    def __init__(self, widget: Widget, screen: Screen[Any]) -> None:
        self.widget = widget
        self.screen = screen
        self.shown = PAGE
        self.opened: int | None = None
        self.copying: Work[str] | None = None
        self.drawn: dict[int, tuple[Entry, bool, str]] = {}

    def on_older(self) -> None:
        self.shown += 4 * PAGE

    def on_open_entry(self, number: int) -> None:
        self.opened = None if self.opened == number else number

    def on_copy_log(self, style: str) -> None:
        tell = as_markdown if style == "markdown" else as_text
        self.copying = Work(_told(list(self.screen.history.log), tell))
        self.widget.tell("Copying…", passes=True)

    def on_copy_result(self, style: str) -> None:
        from web.ui.roll20 import chat

        for entry in reversed(self.screen.history.log):
            report = entry.report()
            if report["lines"]:
                return self.widget.copy(chat(report) if style == "roll20" else as_text(report))
        raise refusal("no-result", "Nothing has been rolled yet.")

    def painted(self) -> None:
        text = self.widget.result_of(self.copying) if self.copying else None
        if text is not None:
            self.copying = None
            self.widget.copy(text)

    def regions(self) -> dict[str, str]:
        if self.widget.returning:
            return {}
        history = self.screen.history
        older = OLDER if len(history.log) > self.shown else ""
        return {
            "log": self.memo("log", self._entries, history.noted, self.shown, self.opened),
            "log-tools": older + COPY_TOOLS if history.log else hint("Every result is kept here."),
        }

    def _entries(self) -> str:
        history = self.screen.history
        known, self.drawn, items = self.drawn, {}, []
        for back, entry in enumerate(reversed(history.log[-self.shown :])):
            number = history.noted - back
            drawn, opened = known.get(number), number == self.opened
            if drawn is None or drawn[0] is not entry or drawn[1] != opened:
                report = entry.report() if opened else entry.in_brief()
                drawn = entry, opened, _entry(report, number, opened)
            self.drawn[number] = drawn
            items.append(drawn[2])
        return one_by_one(items)


def _entry(entry: Report, number: int, opened: bool) -> str:
    """Each keeps its number, so that a screen reader announces only the new ones."""
    if not entry["lines"]:
        return f'<li id="entry-{number}"><p>{headline_html(entry)}</p></li>'
    state = f'aria-expanded="{"true" if opened else "false"}" {does(["open_entry", number])}'
    return (
        f'<li id="entry-{number}"><button type="button" {state}>{headline_html(entry)}</button>'
        f"{working_html(entry) if opened else ''}</li>"
    )


def _told(log: list[Entry], tell: Callable[[Report], str]) -> Gradual[str]:
    """A stored entry is checked when it is first read, which takes seconds for a full log."""
    texts = []
    for entry in log:
        texts.append(tell(entry.report()))
        yield
    return "\n".join(texts)
