"""What the parts of one widget share: the browser, the settings, the packs and the screens."""

import json
from collections.abc import Callable
from typing import Any, TypedDict, TypeVar, cast

from rules.errors import RuleError
from rules.games import Registry
from rules.gradual import Result
from rules.history import History
from rules.model import Json
from rules.packs import Pack, with_rulings
from rules.records import Report
from web.widget.browser import Browser
from web.widget.rolling import Rolling, Step
from web.widget.screen import Dialog, Part, Screen
from web.widget.storage.settings import Settings
from web.widget.work import SLICE_MS, Work

Shared = TypeVar("Shared", bound=Part)
State = TypeVar("State")

LOGGED = ("headline", "summary", "rows", "lines", "dice_from", "routine")


class Options(TypedDict, total=False):
    """How the page has set this widget up. web/js/host.js says what each key means."""

    preset: dict[str, str]
    scope: str
    site_packs: dict[str, Json]
    home: str
    page: bool
    storage: bool
    arrived: bool
    ready_pdfs: bool
    listening: bool
    built: bool
    shown: str
    extension: str


class Screens:
    """What a game supplies to the widget. Its package, web.widget.<game>, adds one to SCREENS."""

    def roller(self, widget: "Widget") -> Screen[Any]:
        raise NotImplementedError

    def board(self, widget: "Widget", history: History[Any]) -> Screen[Any]:
        """Only for a game that has fights."""
        raise NotImplementedError

    def assumptions(self, pack: Any, state: Any) -> str:
        """What the odds on a weapon's card assume, as HTML, from its roller's state."""
        return ""

    def on_paper(self, pack: Any, character: Json) -> str:
        """Someone's numbers, as HTML to print. Only for a game that has fights."""
        raise NotImplementedError


class Dialogs:
    """Each is named after its module in web.widget, which is imported when it first opens."""

    def __init__(self) -> None:
        self.added: dict[str, Callable[[Widget, str], Dialog]] = {}

    def add(self, name: str, make: "Callable[[Widget, str], Dialog]") -> None:
        self.added[name] = make

    def __getitem__(self, name: str) -> "Callable[[Widget, str], Dialog]":
        if name not in self.added:
            __import__(f"web.widget.{name}")
        return self.added[name]


SCREENS: Registry[Screens] = Registry("web.widget")
DIALOGS = Dialogs()


class Widget:
    def __init__(
        self,
        browser: Browser,
        options: Options,
        page_pack: Callable[[str], Pack],
        open_screen: Callable[[str, str], Screen[Any]],
    ) -> None:
        self.browser = browser
        self.options = options
        self.page_pack = page_pack
        self.open_screen = open_screen
        self.settings = Settings(browser.store)
        self.rolling = Rolling(self.settings, self._conclude)
        self.packs: dict[str, Pack] = {}
        self.screens: dict[tuple[str, str], Screen[Any]] = {}
        self.shared_parts: list[Part] = []
        self.dialog: Dialog | None = None
        self.trim = ""  # "plain" or "card", for an embed that shows less than the whole
        self.notice = self.settings.notice
        self.notice_passes = False
        self.notices_told = 0
        self.has_refused = False  # since the last paint
        self.revealed = ""
        self.wants_paint = True
        self.slice_ends = 0.0  # All the slow work of one message shares one slice.
        self.idle = False  # Slow drawing can wait for this, so that a click is painted first.
        # The first paint of a return visit has what a shot needs. All else follows a frame later.
        self.returning = False

    def pack(self, game: str) -> Pack:
        """The page's pack for a game, with the rulings chosen here."""
        if game not in self.packs:
            pack = self.packs[game] = self.page_pack(game)
            try:
                self.packs[game] = with_rulings(pack, self.settings.rulings(pack))
            except RuleError as error:
                self.tell(f"Your stored rulings were not applied. {error}")
        return self.packs[game]

    def keep_ruling(self, game: str, key: str, value: object) -> None:
        self.keep_rulings(game, self.settings.rulings(self.page_pack(game)) | {key: value})

    def keep_rulings(self, game: str, rulings: Json) -> None:
        self.packs[game] = with_rulings(self.page_pack(game), rulings)
        self.settings.set_rulings(self.page_pack(game), rulings)

    def screen(self, game: str = "", view: str = "") -> Screen[Any]:
        """A screen, opened if need be. By default, the one that shows."""
        key = (game or self.settings.game, view or self.settings.view)
        if key not in self.screens:
            self.screens[key] = self.open_screen(*key)
        return self.screens[key]

    def show(self, board: Screen[Any]) -> None:
        """Make this its game's board, and turn to it."""
        self.screens[board.game, "board"] = board
        self.settings.game, self.settings.view = board.game, "board"
        self.close_dialog()

    def shared(self, kind: type[Shared]) -> Shared:
        """This widget's one part of a kind. It is made as `kind(widget)` when first asked for."""
        for part in self.shared_parts:
            if isinstance(part, kind):
                return part
        made = kind(self)  # type: ignore[call-arg]
        self.shared_parts.append(made)
        return made

    def open_dialog(self, name: str, detail: str = "") -> None:
        self.dialog = DIALOGS[name](self, detail)

    def close_dialog(self) -> None:
        self.dialog = None

    def tell(self, text: str, passes: bool = False) -> None:
        """Show a notice until the next action. One that `passes` also fades by itself."""
        self.notice, self.notice_passes = text, passes
        self.notices_told += 1

    def refuse(self, text: str) -> None:
        """Say why, and have a refused value leave its field."""
        self.tell(text)
        self.has_refused = True

    def reveal(self, region: str) -> None:
        self.revealed = region

    def skip_paint(self) -> None:
        """This message has changed nothing on screen."""
        self.wants_paint = False

    def copy(self, text: str) -> None:
        self.browser.copy(text, "Copied.")

    def emit(self, kind: str, detail: object) -> None:
        if self.options.get("listening"):
            self.browser.emit(kind, json.dumps(detail))

    def site(self) -> str:
        """The address of the published site, or nothing."""
        return self.options.get("home") or self.settings.site

    def result_of(self, work: Work[Result]) -> Result | None:
        """Nothing while it is unfinished. Each paint takes it further, and asks for the next."""
        self.slice_ends = self.slice_ends or self.browser.now() + SLICE_MS
        if not work.go_on(self.browser.now, self.slice_ends):
            self.browser.wake_soon()
        return work.result

    def perform(self, screen: Screen[State], step: Step[State]) -> None:
        """Take a step with the table's dice. With real dice, it ends once they are all given."""
        self.rolling.start(screen, step)

    def _conclude(self, screen: Screen[State], state: State, report: Report) -> None:
        # A request's reply has more keys than these. They are for a host, not for the log.
        logged = {key: value for key, value in report.items() if key in LOGGED}
        screen.advance(state, cast(Report, logged))
        if report["lines"] and not self.revealed:
            self.reveal("result")
        if self.options.get("listening"):
            self.emit("result", dict(report, game=screen.game))
