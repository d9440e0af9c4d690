"""What surrounds every desk: the title bar and the notices."""

import json
from typing import TYPE_CHECKING

from web.ui.markup import button, esc, link, region, tab

if TYPE_CHECKING:
    from web.widget.app import Widget

GAME_NAMES = [("shotgun", "Shotguns"), ("zone", "The Zone")]
VIEW_NAMES = [("roller", "Roller"), ("board", "Board")]
DICE_NAMES = [("random", "Pointman rolls"), ("typed", "My own dice"), ("seeded", "From a seed")]


def layout(desk: str, whole_page: bool) -> str:
    # Inside someone else's page, the landmarks are theirs.
    head, main = (' role="banner"', ' role="main"') if whole_page else ("", "")
    top = f'{region("bar")}<div role="status">{region("unsaved")}</div>'
    over = f'<div class="over"><div role="alert">{region("notice")}</div>{region("ask")}</div>'
    return f"<div{head}>{top}</div><div{main}>{desk}{over}{region('panel')}</div>"


def dice_kind(widget: "Widget") -> str:
    return "seeded" if widget.seeded else str(widget.memory["dice"])


def bar(widget: "Widget") -> str:
    desk, memory, kind = widget.desk(), widget.memory, dice_kind(widget)

    def tabs(key: str, label: str, names: list[tuple[str, str]]) -> str:
        items = [tab(name, ["show", key, value], memory[key] == value) for value, name in names]
        return f'<div class="tabs" role="group" aria-label="{label}">{"".join(items)}</div>'

    def draw() -> str:
        tools = [
            button("Rules", ["panel", "rules"]),
            button("Rulings", ["panel", "rulings"]),
            button("Dice" if kind == "random" else f"Dice: {kind}", ["panel", "dice"]),
            _print_link(widget),
            button("Embed", ["panel", "embed"]),
            button("More", ["panel", "about"]),
        ]
        return (
            f"<h1>Pointman <small>{esc(desk.pack().title)}</small></h1>"
            f"{tabs('game', 'Game', GAME_NAMES)}{tabs('view', 'View', VIEW_NAMES)}"
            f'<div class="tools">{"".join(tools)}</div>'
        )

    return str(desk.memo("bar", draw, desk.pack(), kind, widget.options.get("home")))


def _print_link(widget: "Widget") -> str:
    address = "print/index.html"
    if widget.options.get("home"):
        rulings = widget.host("encode", json.dumps(widget.desk().pack().rulings.model_dump()))
        address = (
            f"{widget.options['home']}workshop/#game={widget.memory['game']}&rulings={rulings}"
        )
    return link("Print", address)


def notice(text: str) -> str:
    return f"<p>{esc(text)}{button('OK', ['cancel'], 'quiet')}</p>" if text else ""


def unsaved(trouble: str) -> str:
    said = f"Not saving: {esc(trouble)} Play goes on; use Fights, then Export, to keep a fight."
    return f"<p>{said}</p>" if trouble else ""
