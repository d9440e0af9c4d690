"""The Fights dialog: scenes, stored fights, files, links and the background picture."""

from typing import TYPE_CHECKING

from rules.dice import Dice, Record
from rules.fight.scenes import scene, scenes
from rules.model import Json, check
from rules.saves import Backdrop
from web.ui import forms
from web.ui.markup import button, esc, hint, number, row, text, upload
from web.widget.storage import fights as shelf

if TYPE_CHECKING:
    from web.widget.app import Widget
    from web.widget.board.screen import Board


def panel(widget: "Widget") -> tuple[str, str]:
    board = widget.desk()
    fight = board.history.state
    ready = [button(one["title"], ["fights", "scene", one["id"]]) for one in scenes(board.game)]
    ours = widget.pack(board.game)
    differs = ours.model_dump() != fight.pack.but(rulings=ours.rulings).model_dump()
    parts = [
        "<h3>This fight</h3>",
        row(
            text("Title", ["fights", "configure", "title"], fight.title),
            number(
                f"A square, in {fight.pack.grid.unit}",
                ["fights", "configure", "square"],
                fight.scale(),
            ),
        ),
        row(
            button("Export", ["fights", "export", ""]),
            button("Copy link", ["fights", "share"]),
            upload("Import", ["open"], ".json,application/json"),
        ),
        row(button("Use this page's weapons", ["fights", "repack"], "offer")) if differs else "",
        "<h3>Start a new one</h3>",
        row(*ready),
        "<h3>Background picture</h3>",
        row(
            upload("Choose a picture", ["fights", "picture"], "image/*"),
            button("Remove it", ["fights", "picture", None]) if board.backdrop else "",
        ),
        forms.form(board.backdrop, ["fights", "backdrop"], fight.pack) if board.backdrop else "",
        "<h3>Kept in this browser</h3>",
        _kept(widget, board.slot),
    ]
    return "Fights", "".join(parts)


def _kept(widget: "Widget", current: str) -> str:
    items = [
        f"<li><p>{esc(board.history.state.title)} <small>not saved</small></p>"
        f"{button('Open', ['fights', 'unhold', at])}</li>"
        for at, board in enumerate(widget.held)
    ]
    for time, slot, _, title in shelf.stored(widget):
        if slot == current:
            tools = '<span class="tag">on the table</span>'
        elif slot == widget.detail:
            tools = button("Delete for good", ["fights", "discard", slot], "offer") + button(
                "Keep", ["panel", "fights"]
            )
        else:
            tools = button("Open", ["fights", "reopen", slot]) + button(
                "Export", ["fights", "export", slot], "quiet"
            )
            tools += button("Delete", ["panel", "fights", slot], "quiet")
        items.append(f"<li><p>{esc(title)} <small>{esc(time[:16])}</small></p>{tools}</li>")
    empty = hint("A fight is kept here from its first change.")
    return f'<ul class="kept">{"".join(items)}</ul>' if items else empty


def on_configure(board: "Board", key: str, value: object) -> None:
    board.on_act({"do": "configure", "set": {key: value}})


def on_repack(board: "Board") -> None:
    ours = board.widget.pack(board.game).but(rulings=board.pack().rulings)
    on_configure(board, "pack", ours.model_dump())


def on_scene(board: "Board", wanted: str) -> None:
    widget = board.widget
    shelf.switch_to(widget, shelf.board_for(widget, scene(widget.pack(board.game), wanted)))


def on_reopen(board: "Board", slot: str) -> None:
    shelf.switch_to(board.widget, shelf.load(board.widget, slot))


def on_unhold(board: "Board", at: int) -> None:
    shelf.switch_to(board.widget, board.widget.held.pop(at))


def on_discard(board: "Board", slot: str) -> None:
    shelf.discard(board.widget, slot)


def on_export(board: "Board", slot: str) -> None:
    """A stored fight goes out exactly as stored, even one that won't open."""
    text = board.widget.storage.get(shelf.FIGHT + slot) if slot else shelf.save_text(board)
    board.widget.host("download", f"{'fight' if slot else board.history.state.title}.json", text)


def on_share(board: "Board") -> None:
    board.widget.host(
        "share", shelf.save_text(board, whole=False), board.widget.options.get("home", "")
    )


def on_picture(board: "Board", picture: Json | None) -> None:
    old, board.backdrop = board.backdrop, check(Backdrop, picture) if picture else None
    told = Record(Dice()).close(f"The background picture is {'set' if picture else 'removed'}.")
    board.advance(board.history.state, told | {"backdrops": (old, board.backdrop)})


def on_backdrop(board: "Board", key: str, how: str, value: object) -> None:
    if board.backdrop:
        on_picture(board, board.backdrop.model_dump() | {key: value})
