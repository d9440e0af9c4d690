"""A row for each person, with their numbers edited in place."""

from typing import TYPE_CHECKING, Any

from web.ui.markup import button, does, esc, hint, one_by_one
from web.widget.board.controls import (
    ADD_FOES,
    ADD_FRIENDS,
    FIGHTS,
    NO_CELL,
    action,
    face,
    players_button,
    sign,
)
from web.widget.board.map.shown import Token
from web.widget.screen import Part

if TYPE_CHECKING:
    from web.widget.board.screen import Board

SIDES = [("friend", "Friends"), ("foe", "Foes")]
ROLES = {"is-acting": "Acting", "is-target": "Target", "": ""}


class Roster(Part):
    harmless = ("unfold",)

    def __init__(self, board: "Board[Any]") -> None:
        self.board = board
        self.unfolded = ""
        self.rows: dict[str, tuple[Token, object, str]] = {}

    def on_unfold(self, id: str) -> None:
        self.unfolded = "" if id == self.unfolded else id

    def regions(self) -> dict[str, str]:
        board, aim = self.board, self.board.aim
        sources = board.fight, aim.shooter, aim.target, self.unfolded
        ending = board.turns.ending_html()
        return {
            "roster": self.memo("roster", self._html, *sources),
            "board-tools": self.memo("tools", self._tools, board.seat, board.fight.on_map),
            "ending": ending,
        }

    def _html(self) -> str:
        board, seat = self.board, self.board.seat
        roles = {board.aim.target: "is-target", board.aim.shooter: "is-acting"}
        known, self.rows = self.rows, {}
        sides: dict[str, list[str]] = {"friend": [], "foe": []}
        for token in board.tokens():
            id = token["id"]
            look = roles.get(id, ""), seat.acts_for(id), seat.sees_numbers(id)
            row = known.get(id)
            if row is None or row[0] is not token or row[1] != look:
                row = token, look, self._row(token, *look)
            self.rows[id] = row
            sides[token["side"]].append(row[2])
            if id == self.unfolded and seat.acts_for(id):
                numbers = board.people.unfolded(board.person(id))
                sides[token["side"]].append(f'<div class="unfolded">{numbers}</div>')
        rows = []
        for side, title in SIDES:
            if sides[side]:
                heading = (
                    f'<div class="side-title {side}"><h2>{title}</h2>{board.people.columns}</div>'
                )
                rows += [heading] + sides[side]
        return one_by_one(rows) or hint("Nobody is here yet.")

    def _row(self, token: Token, role: str, edits: bool, sees: bool) -> str:
        people, id = self.board.people, token["id"]
        one = self.board.person(id)
        words = people.condition(one) if sees else [mark["text"] for mark in people.marks(one)]
        under = esc(" · ".join((["Hidden"] if one.hidden else []) + words))
        cells = people.cells(one, edits) if sees else people.open_cells(one)
        sheet = sign("sheet", f"Sheet of {one.name}", ["look", id]) if sees else NO_CELL
        tap = f'aria-description="{ROLES[role]}" {does(["tap", id])}'
        who = f'<button type="button" {tap}>{esc(one.name)}</button><small>{under}</small>'
        return (
            f'<div id="row-{id}" class="person {role} is-{token["fallen"] or "up"}">'
            f'<div class="who">{face(token)}<div>{who}</div></div>'
            f"{cells}{sheet}</div>"
        )

    def _tools(self) -> str:
        seat, on_map = self.board.seat, self.board.fight.on_map
        tools = [
            button("+ Friend", ADD_FRIENDS),
            button("+ Foes", ADD_FOES),
            button("Fights", FIGHTS, "wide-only"),
        ]
        switch = action(
            "No map" if on_map else "Use the map", "configure", set={"on_map": not on_map}
        )
        html = "".join(tools if seat.keeps_campaign else []) + (switch if seat.own_map else "")
        # It comes last, so that the switch keeps its place and the focus.
        players = seat.keeps_campaign and not on_map
        return html + (players_button(self.board.widget) if players else "")
