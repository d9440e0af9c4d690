"""The fights that this browser keeps. Each has its own key, so opening one never costs another."""

import json
from typing import TYPE_CHECKING, Any

from rules.errors import RuleError, refusal
from rules.fight.scenes import scene
from rules.history import History
from rules.model import Json
from rules.saves import read_save, save_data
from web.widget.app import screen
from web.widget.storage.settings import parse

if TYPE_CHECKING:
    from web.widget.app import Widget
    from web.widget.board.screen import Board

FIGHT = "pointman.fight."
# A label is "game, time, stamp, title", tab-separated. The stamp is new at every save.
LABEL = "pointman.label."


def open_board(widget: "Widget", game: str) -> "Board":
    """The fight that was in progress, or else a ready scene."""
    slot, wanted = widget.memory[game]["fight"], widget.scene
    widget.scene = ""
    try:
        if slot and widget.storage.get(FIGHT + slot):
            return load(widget, slot)
        return board_for(widget, scene(widget.pack(game), wanted or None))
    except RuleError as error:
        kept = "Your stored fight was not opened, and is kept under Fights. " if slot else ""
        widget.notice = f"{kept}{error}"
        return board_for(widget, scene(widget.pack(game)))


def board_for(widget: "Widget", fight: Any, log: list[Json] | None = None) -> "Board":
    board: Board = screen(f"{fight.game}.board").BOARD(
        widget, fight.game, History(fight, log or [])
    )
    return board


def _from_save(widget: "Widget", data: object) -> "Board":
    fight, save = read_save(data)
    board = board_for(widget, fight, [entry.model_dump() for entry in save.log])
    board.backdrop = save.backdrop
    return board


def load(widget: "Widget", slot: str) -> "Board":
    board = _from_save(widget, parse(widget.host, widget.storage.get(FIGHT + slot)))
    board.slot, board.label = slot, widget.storage.get(LABEL + slot)
    return board


def open_outside(widget: "Widget", data: object) -> None:
    board = _from_save(widget, data)
    board.unsaved = True
    switch_to(widget, board)


def switch_to(widget: "Widget", board: "Board") -> None:
    """Put a fight on the table. The one before it is stored or, failing that, held in memory."""
    key = f"{board.game} board"
    old = widget.desks.get(key)
    if (
        old
        and old.unsaved
        and widget.options.get("storage") is not False
        and not store(widget, old)
    ):
        widget.held.append(old)
    widget.desks[key] = board
    widget.memory |= {"game": board.game, "view": "board"}
    widget.panel = ""


def save_text(board: "Board", whole: bool = True) -> str:
    """A fight as JSON. A link carries only the set-up, without the log and the picture."""
    data = save_data(board.history.state)
    if whole:
        data |= {
            "log": board.history.log,
            "backdrop": board.backdrop and board.backdrop.model_dump(),
        }
    return json.dumps(data)


def store(widget: "Widget", board: "Board") -> bool:
    storage = widget.storage
    if board.slot and storage.get(LABEL + board.slot) != board.label:
        board.slot = ""
        widget.notice = "Another tab changed this fight, so this tab now keeps its own copy. Both are under Fights."
    slot = board.slot or widget.host("stamp")
    label = "\t".join(
        [board.game, widget.host("now"), widget.host("stamp"), board.history.state.title]
    )
    if not (storage.set(FIGHT + slot, save_text(board)) and storage.set(LABEL + slot, label)):
        return False
    board.slot, board.label, board.unsaved = slot, label, False
    return True


def stored(widget: "Widget") -> list[list[str]]:
    """Each stored fight's time, slot, game and title, newest first."""
    found = []
    for key in json.loads(widget.host("keys", FIGHT)):
        slot = key[len(FIGHT) :]
        game, time, _, title = (widget.storage.get(LABEL + slot).split("\t") + [""] * 4)[:4]
        found.append([time, slot, game, title or "Untitled"])
    return sorted(found, reverse=True)


def discard(widget: "Widget", slot: str) -> None:
    if any(getattr(desk, "slot", "") == slot for desk in widget.desks.values()):
        raise refusal("That fight is on the table. Open another one first.")
    widget.host("remove", FIGHT + slot)
    widget.host("remove", LABEL + slot)
