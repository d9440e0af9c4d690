"""What the players' window is sent. It is drawn from what rules.fight.secrecy lets through."""

from typing import TYPE_CHECKING, Any

from rules.fight.actions import fights_of
from rules.fight.secrecy import Secrets, secrets_of
from rules.fight.state import Fight
from rules.fight.walls import Wall
from rules.history import Step
from rules.records import Card, Report
from web.ui.art import playing_card
from web.ui.markup import esc, region
from web.ui.results import headline_html, outcome_html, rows_html
from web.widget.board.last_result import MOST_STEPS_BACK
from web.widget.board.map import ground
from web.widget.board.map.layers import Layers, map_html
from web.widget.board.map.shown import Line, Mark, Overlay, Token
from web.widget.screen import Part
from web.widget.widget import Widget

if TYPE_CHECKING:
    from web.widget.board.screen import Board

MOST_RESULTS = 3
NO_WALLS: list[Wall] = []
LAYOUT = (
    f'<main>{region("players-order")}<div class="map-frame">{map_html("inert")}</div>'
    '<div data-region="players-results" class="players-results" aria-live="polite"></div></main>'
)


class Players(Part):
    def __init__(self, widget: Widget) -> None:
        self.widget = widget
        self.board: Board[Any] | None = None
        self.layers = Layers()
        self.results: list[Step[Fight]] = []
        self.sent: dict[str, str] = {}

    def connect(self, board: "Board[Any]") -> None:
        self.board, self.sent = board, {}
        taken = board.history.steps[: board.history.at + 1]
        latest = [step for step in taken[-MOST_STEPS_BACK:] if _is_result(step.report())]
        self.results = self.results or list(reversed(latest[-MOST_RESULTS:]))

    def painted(self) -> None:
        if self.board is None:
            return
        # While the referee looks at the roller, the players go on seeing the last board.
        board = self.widget.screens.get((self.widget.settings.game, "board"))
        if self.widget.settings.view == "board" and isinstance(board, type(self.board)):
            self.board = board
        self._note_result(self.board)
        if not self.widget.idle:
            return
        browser, regions = self.widget.browser, self._regions(self.board)
        for name in regions:
            if regions[name] != self.sent.get(name):
                browser.paint_players(name, regions[name])
        self.sent = regions
        if not browser.painted_players(self.board.game, self.widget.settings.theme):
            self.board = None

    def _note_result(self, board: "Board[Any]") -> None:
        """Results that were undone, or are of another fight, go."""
        history = board.history
        taken = history.steps[: history.at + 1]
        self.results = [step for step in self.results if step in taken]
        if taken[-1] not in self.results and _told(taken[-1], board.fight):
            earlier = [step for step in self.results if _is_result(step.report())]
            self.results = [taken[-1]] + earlier[: MOST_RESULTS - 1]

    def _regions(self, board: "Board[Any]") -> dict[str, str]:
        secrets = secrets_of(board.fight)
        fight = secrets.fight(board.fight)
        tokens = _tokens(fight, board.tokens(), secrets) if fight.on_map else []
        # The picture shows its own walls, and ours would give away its secret doors.
        walls = fight.but(walls=NO_WALLS) if fight.backdrop else fight
        drawn = self.layers.draw(walls, tokens, _overlay(board, tokens))
        told = [_told(step, board.fight) for step in self.results]
        return drawn | {
            "": LAYOUT,
            "map-settings": ground.settings_html(fight),
            "players-order": _order(fight, board.aim.shooter),
            "players-results": _results([report for report in told if report]),
        }


def _is_result(report: Report | None) -> bool:
    """What rolled no dice and harmed nobody, such as a declaration, is only said in passing."""
    return report is not None and (bool(report["rows"]) or report["dice_from"] != "none")


def _told(step: Step[Fight], now: Fight) -> Report | None:
    """Nobody is named who was hidden then, or is hidden now."""
    then, report = step.state(), step.report()
    if report is None or report.get("routine"):
        return None
    before, after = secrets_of(then), secrets_of(now)
    return Secrets(before.hidden | after.hidden, before.private | after.private).report(report)


def _tokens(fight: Fight, referees: list[Token], secrets: Secrets) -> list[Token]:
    """Built key by key, so that nothing new on the referee's tokens reaches the players unasked."""
    seen, tokens = {one.id: one for one in fight.people}, []
    for token in referees:
        one = seen.get(token["id"])
        if one is None:
            continue
        is_open = one.id not in secrets.private
        plain = [mark["id"] for mark in fights_of(fight.game).marks(fight, one)]
        marks = [Mark(id=mark["id"], label="", badge="") for mark in token["marks"]]
        tokens.append(
            Token(
                id=one.id,
                name=one.name,
                number=token["number"],
                side=one.side,
                x=one.x,
                y=one.y,
                width=one.width,
                hidden=False,
                fallen=token["fallen"],
                acted=token["acted"],
                marks=[mark for mark in marks if mark["id"] in plain],
                hp=token["hp"] if is_open else [],
                hurt=token["hurt"] if is_open else 0,
                said=one.name,
            )
        )
    return tokens


def _overlay(board: "Board[Any]", tokens: list[Token]) -> Overlay:
    seen, acting, target = [token["id"] for token in tokens], board.aim.shooter, board.aim.target
    lines = [
        Line(start=line["start"], end=line["end"], kind="declared", text="")
        for line in board.overlay().get("lines", [])
        if line["kind"] == "declared" and line["start"] in seen and line["end"] in seen
    ]
    if acting not in seen:
        return Overlay(lines=lines)
    if target not in seen:
        return Overlay(acting=acting, lines=lines)
    lines.append(Line(start=acting, end=target, kind="aim", text=""))
    return Overlay(acting=acting, target=target, lines=lines)


def _order(fight: Fight, acting: str) -> str:
    fights, items = fights_of(fight.game), []
    for turn in fights.turn_order(fight):
        if turn["card"] or not turn["now"]:
            items.append(_turn(turn["name"], turn["now"], turn["card"]))
        else:  # It is a whole side's turn.
            side = [one for one in fight.people if one.id in turn["ids"]]
            items += [_turn(one.name, one.id == acting, None) for one in side]
    look = "mapped" if fight.on_map else "unmapped"
    return (
        f'<h1>{esc(fights.stage(fight) or "Pointman")}</h1><ol class="{look}">{"".join(items)}</ol>'
    )


def _turn(name: str, now: bool, card: Card | None) -> str:
    current = ' class="is-up" aria-current="true"' if now else ""
    return f"<li{current}>{playing_card(card) if card else ''}<b>{esc(name)}</b></li>"


def _results(reports: list[Report]) -> str:
    if not reports:
        return '<p class="earlier">Results will show here.</p>'
    result = next((report for report in reports if _is_result(report)), None)
    return "".join(
        [
            f"<div>{outcome_html(report)}{rows_html(report)}</div>"
            if report is result
            else f"<p class='earlier'>{headline_html(report)}</p>"
            for report in reports
        ]
    )
