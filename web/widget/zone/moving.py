"""Moves on the Zone's board. A run under fire shows its risk before it is made."""

from rules.errors import RuleError
from rules.fight.ground import Thing
from rules.model import Json, check
from rules.zone.board import pooled
from rules.zone.moving import Dash, Move
from rules.zone.odds import chance_caught, risk
from web.ui import charts
from web.ui.markup import (
    button,
    card,
    hint,
    row,
    toggle,
)
from web.widget.board.map import drawing
from web.widget.board.screen import Board, order


class Moving(Board):
    def changed(self) -> None:
        super().changed()
        self.move = None

    def on_drag(self, wanted: str, across: int, down: int) -> None:
        self.move = None
        self.on_nudge(wanted, across, down)
        self._go_if_safe()

    def on_nudge(self, wanted: str, across: int, down: int) -> None:
        """In a firefight a move is planned first, and may take several key presses."""
        one = self.piece(wanted)
        if isinstance(one, Thing) or not self.history.state.turn:
            super().on_drag(wanted, across, down)
            return
        last = self.move if self.move and self.move["id"] == wanted else {}
        self.move = {
            "id": wanted,
            "x": last.get("x", one.x) + across,
            "y": last.get("y", one.y) + down,
        }
        self.inspected, self.widget.reveal = wanted, "aim"

    def on_tap(self, wanted: str) -> None:
        self.move = None
        super().on_tap(wanted)

    def on_key(self, key: str, wanted: str) -> None:
        if key == "Enter" and self.move and self.move["id"] == wanted:
            self.on_go()
        else:
            super().on_key(key, wanted)
            self.widget.reveal = ""

    def on_duck(self, wanted: str, cover: str) -> None:
        self.move, self.widget.reveal = {"id": wanted, "cover": cover}, "aim"
        self._go_if_safe()

    def _go_if_safe(self) -> None:
        if self.move and not Dash(self.history.state, check(Move, self.move)).lineups:
            self.on_go()

    def on_watchers(self, others: list[str], wanted: str, on: bool) -> None:
        if self.move:
            self.move = self.move | {"by": [one for one in others if one != wanted] + [wanted] * on}

    def on_go(self) -> None:
        if self.move:
            self.on_act(self.move | {"do": "move"})

    def on_stay(self) -> None:
        self.move = None

    def _dash(self, move: Json) -> dict[str, str]:
        fight = self.history.state
        dash = Dash(fight, check(Move, move))
        mover, ids = dash.mover, [one.shooter.id for one in dash.lineups]
        panel = hint("Nobody is placed to fire on this move.")
        if dash.lineups:
            caught = chance_caught(fight.pack, mover, dash.suppressed)
            chances = risk(fight.pack, mover, pooled(dash.lineups)[0][1], caught)
            panel = charts.figures(
                ("to be shot at", caught),
                ("to be put down", chances["down"]),
                ("to die", chances["dead"]),
            )
            panel += hint(
                "Suppressed: there is no save."
                if dash.suppressed
                else f"It takes a DEX save, against {mover.dex}."
            )
        watchers = [toggle(one.name, ["watchers", ids, one.id], one.id in ids) for one in dash.able]
        placed = {key: move[key] for key in move if key in ("x", "y", "cover")}
        tools = row(
            button("Run for it" if dash.lineups else "Move", ["go"], "offer"),
            button("Stay", ["stay"]),
            order("Just place it", "edit", "quiet", id=mover.id, set=placed),
        )
        lines = [drawing.line(one.shooter, mover, "shot") for one in dash.lineups]
        return {
            "aim": card(
                f"{mover.name} to: {dash.cover.name}",
                panel,
                tools,
                "<h3>Who fires</h3>" + row(*watchers) if watchers else "",
            ),
            "trigger": "",
            "under": "".join(lines)
            + drawing.line(mover, dash.spot, "run")
            + drawing.ring(dash.spot, 0.42, "shooter"),
            "marks": "",
        }

    def sights(self) -> dict[str, str]:
        if self.move:
            try:
                return self._dash(self.move)
            except RuleError:  # planned off the edge of the board
                self.move = None
        return super().sights()
