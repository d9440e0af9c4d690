"""The screen that settles one attack. Each game says what its picks and its odds look like."""

from typing import TypeVar

from rules.model import Json, Model
from rules.packs import Pack
from rules.records import Report, note
from web.ui.markup import region
from web.ui.results import result_html
from web.widget.log import UNDO_AND_REDO, Log, log_layout
from web.widget.screen import Screen
from web.widget.widget import Widget

State = TypeVar("State", bound=Model)

WHOLE = (
    f'<div class="roller">{region("busy")}<div class="setup"><div class="picking">'
    f"{region('shooter')}{region('picks')}</div>{region('odds')}{region('reach')}{region('trigger')}"
    f'</div><div class="after">{region("result")}{log_layout(UNDO_AND_REDO)}</div></div>'
)
CARD = (
    f'<div class="one-weapon">{region("weapon")}{region("busy")}<div class="setup">'
    f'<section class="card">{region("picks")}{region("odds")}</section>'
    f"{region('trigger')}{region('result')}</div></div>"
)
OWN_SIDE = ("shooter", "ally")  # how the ids of those on the attacking side begin


class Roller(Screen[State]):
    harmless: tuple[str, ...] = ("fold",)
    unfolded: tuple[str, ...] = ()

    def __init__(self, widget: Widget, game: str) -> None:
        self.widget, self.game = widget, game
        super().__init__(game, widget.settings.roller(game, self.read, self.example))
        self.layout = CARD if widget.trim == "card" else WHOLE
        if widget.trim != "card":
            self.parts.append(Log(widget, self))

    def example(self) -> State:
        """The state that it opens on."""
        raise NotImplementedError

    def read(self, data: Json) -> State:
        """A stored state, checked against the pack."""
        raise NotImplementedError

    def request(self, state: State) -> Json:
        """The picks, as a request's keys."""
        raise NotImplementedError

    def on_pick(self, path: str, value: object) -> None:
        raise NotImplementedError

    def with_picks(self, restored: State, present: State) -> State:
        """A state that undo or redo has brought back, with the picks that are on screen."""
        return present

    def picks_html(self) -> str:
        raise NotImplementedError

    def picks_source(self) -> object:
        """Whatever else the picks are drawn from, beside the pack and the request."""
        return None

    def range_html(self) -> str:
        """The few picks that go with a weapon's card."""
        return self.picks_html()

    def assumptions_html(self) -> str:
        """All the other picks that a card's odds depend on."""
        return ""

    def odds_and_trigger(self, brief: bool) -> tuple[str, str] | None:
        """The odds and the Fire bar, once they are worked out. It is asked at every paint."""
        raise NotImplementedError

    def under_result(self) -> str:
        return ""

    def pack(self) -> Pack:
        return self.widget.pack(self.game)

    def side_of(self, id: str) -> str:
        return "friend" if any(id.startswith(start) for start in OWN_SIDE) else "foe"

    def take_preset(self, path: str, value: object) -> None:
        self.on_pick(path, value)

    def preset(self) -> list[tuple[str, str]]:
        from web.widget.pairs import changes

        picks = self.request(self.history.state)
        weapon = [("weapon", picks.pop("weapon"))] if "weapon" in picks else []
        return weapon + [("picks", ",".join(changes(picks, self.request(self.example()))))]

    def on_fold(self, name: str) -> None:
        others = tuple([one for one in self.unfolded if one != name])
        self.unfolded = others if name in self.unfolded else others + (name,)

    def start_again(self) -> None:
        self.advance(self.example(), note("set-up", "Back to this page's set-up."))

    def edit(self, state: State) -> None:
        """A change that can be undone, but is not logged."""
        report = note("edit", "")
        report["routine"] = True
        self.advance(state, report)

    def on_undo(self) -> None:
        present = self.history.state
        self.history.undo()
        self._keep_picks(present)

    def on_redo(self) -> None:
        present = self.history.state
        self.history.redo()
        self._keep_picks(present)

    def _keep_picks(self, present: State) -> None:
        self.history.amend(self.with_picks(self.history.state, present))
        self.announce_change()

    def regions(self) -> dict[str, str]:
        pack, state, card = self.pack(), self.history.state, self.widget.trim == "card"
        request = getattr(state, "request", state)
        sources = (pack, request, self.unfolded, self.picks_source())
        regions = {
            "picks": self.memo("picks", self._card_picks if card else self.picks_html, *sources)
        }
        if not self.widget.returning:
            result = self._last_result()
            extra = self.under_result() + self.widget.rolling.offer(self) if result else ""
            regions["result"] = result_html(result, extra, folded=card)
        if card:
            regions["weapon"] = self.memo("weapon", self._weapon_card, pack, request)
        drawn = self.odds_and_trigger(card)
        if drawn is None:
            # The old ones stay, dimmed, so that Fire doesn't move from under a finger.
            return regions | {"busy": "Working out the odds…"}
        return regions | {"busy": "", "odds": drawn[0], "trigger": drawn[1]}

    def _card_picks(self) -> str:
        from web.widget.rollers.assumptions import changed_rulings, facts_html

        rulings = changed_rulings(self.pack(), self.widget.page_pack(self.game))
        return self.range_html() + self.assumptions_html() + facts_html("Rulings", rulings)

    def _weapon_card(self) -> str:
        from web.ui.weapon_card import weapon_card_html

        weapon = self.request(self.history.state).get("weapon")
        return weapon_card_html(self.pack(), weapon or self.pack().weapons[0].id)

    def _last_result(self) -> Report | None:
        for at in range(self.history.at, -1, -1):
            report = self.history.steps[at].report()
            if not (report and report.get("routine")):
                return report
        return None
