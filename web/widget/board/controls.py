"""Small pieces of HTML that both games' boards use."""

from web.ui.markup import Message, button, does, esc
from web.widget.board.map.shown import Token
from web.widget.widget import Widget

ADD_FRIENDS = ["dialog", "campaign.add_people", "friend"]
ADD_FOES = ["dialog", "campaign.add_people", "foe"]
FIGHTS = ["dialog", "campaign.fights"]
NO_CELL = '<span class="cell"></span>'
SIGNS = {
    "person": "M10 4a3.5 3.5 0 1 0 .01 0M3 20a7 6 0 0 1 14 0M18 6l4 4-4 4",
    "undo": "M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4",
    "redo": "m16 4 5 5-5 5M21 9H10a6 6 0 0 0 0 12h4",
    "swap": "M4 8h16l-4-4M20 16H4l4 4",
    "target": "M12 5a7 7 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6",
    "sheet": "M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h2",
    "close": "M6 6l12 12M18 6 6 18",
}


def action(label: str, do: str, kind: str = "", key: str = "", **details: object) -> str:
    """A button that takes an action in the fight."""
    return button(label, ["act", {"do": do} | details], kind, key=key)


def sign(
    picture: str, name: str, message: Message, kind: str = "", key: str = "", repeats: bool = False
) -> str:
    """A button with a picture and no words."""
    art = f'<svg viewBox="0 0 24 24" aria-hidden="true"><path d="{SIGNS[picture]}"/></svg>'
    return button("", message, f"sign {kind}", name, key, repeats, art)


def cell(
    name: str, message: Message | None, value: int | None, kind: str = "", blank: str = ""
) -> str:
    """A number that is edited where it stands. With no message, it is only shown."""
    shown = "" if value is None else value
    if message is None:
        return f'<span class="cell {kind}">{blank if value is None else value}</span>'
    return (
        f'<input type="number" class="cell {kind}" aria-label="{esc(name)}" '
        f'placeholder="{blank}" value="{shown}" {does(message)}>'
    )


def face(token: Token) -> str:
    kind = f"face {token['side']} fallen" if token["fallen"] else f"face {token['side']}"
    return f'<span class="{kind}" aria-hidden="true">{esc(token["number"])}</span>'


def named(token: Token) -> str:
    return f"{face(token)}<b>{esc(token['name'])}</b>"


def duel(who_html: str, link: str = "", whom_html: str = "", tools: str = "") -> str:
    """The top line of the Fire bar."""
    rest = f" <span>{link}</span> {whom_html}" if link else ""
    return f'<div class="duel"><p>{who_html}{rest}</p>{tools}</div>'


def now(title: str, detail: str = "", art: str = "") -> str:
    """Whose turn it is."""
    return f'<div class="now">{art}<div><h2>{esc(title)}</h2><p>{esc(detail)}</p></div></div>'


def switches(label: str, html: list[str]) -> str:
    return f'<div class="switches" role="group" aria-label="{esc(label)}">{"".join(html)}</div>'


def players_button(widget: Widget) -> str:
    """Nothing in a host's page, where there is no page of ours to open again."""
    if not widget.options.get("page"):
        return ""
    return (
        '<button type="button" data-players aria-label="Players\' window">'
        "Players<span>' window</span></button>"
    )
