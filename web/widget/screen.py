"""A desk is one game in one view: its state, its history and what it shows."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from rules.dice import Dice
from rules.errors import refusal
from rules.history import History
from rules.model import Json
from web.ui.markup import button, esc
from web.ui.results import log_html

if TYPE_CHECKING:
    from web.widget.app import Widget

Step: TypeAlias = Callable[[Dice], tuple[Any, Json]]

T = TypeVar("T")
PAGE = 8


class Desk:
    """A message such as ["undo"] calls the method `on_undo`."""

    layout = ""
    log_tools = button("Undo", ["undo"]) + button("Redo", ["redo"])
    reveals = "result"  # the region to scroll to after a roll

    def __init__(self, widget: "Widget", game: str, history: History) -> None:
        self.widget = widget
        self.game = game
        self.history = history
        self.shown = PAGE
        self.opened: int | None = None
        self.memos: dict[str, tuple[tuple[object, ...], Any]] = {}

    def pack(self) -> Any:
        raise NotImplementedError

    def regions(self) -> dict[str, str]:
        raise NotImplementedError

    def memo(self, name: str, draw: Callable[[], T], *sources: object) -> T:
        """A region's content, drawn again only if one of its sources is a different object."""
        known = self.memos.get(name)
        if known is None or any(old is not new for old, new in zip(known[0], sources)):
            known = self.memos[name] = (sources, draw())
        drawn: T = known[1]
        return drawn

    def log(self) -> str:
        history, shown, opened = self.history, self.shown, self.opened
        last = history.log[-1] if history.log else None
        return self.memo(
            "log",
            lambda: log_html(history.log, history.noted, shown, opened, self.log_tools),
            last,
            shown,
            opened,
        )

    def advance(self, state: Any, result: Json) -> None:
        self.history.advance(state, result)
        self.changed()

    def changed(self) -> None:
        """Called after the state moves, forwards or back."""

    def painted(self) -> None:
        """Called after the regions are on screen."""

    def step(self, move: Callable[[], None]) -> None:
        move()
        self.changed()

    def on_undo(self) -> None:
        self.step(self.history.undo)

    def on_redo(self) -> None:
        self.step(self.history.redo)

    def on_older(self) -> None:
        self.shown += 4 * PAGE

    def on_open_entry(self, number: int) -> None:
        self.opened = None if self.opened == number else number


def fire_bar(summary: str, warning: str, html: str = "") -> str:
    """The dice, any reason to think twice, and the button."""
    warned = f'<p class="warning">{esc(warning)}</p>' if warning else ""
    return f'<div class="summary"><p>{esc(summary)}</p>{warned}</div>{html}{button("Fire", ["fire"], "fire")}'


def put(data: Any, path: str, value: object) -> None:
    """Set a place such as "target.wounds.guts" or "weapons.0.shots" in plain data."""
    keys = [int(key) if key.isdigit() else key for key in path.split(".")]
    try:
        for key in keys[:-1]:
            data = data[key]
        data[keys[-1]] = value
    except (KeyError, IndexError, TypeError):
        raise refusal("there is no such key", path) from None
