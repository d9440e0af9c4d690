"""Controls as HTML. A control's `data-do` is the message that it sends; inputs add their value.

Labels and other plain arguments are escaped here. Arguments named `html` are not.
"""

import json
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

Message: TypeAlias = list[Any]
Options: TypeAlias = Sequence[tuple[Any, str]]

MOST_CHIPS = 16


def esc(text: object) -> str:
    plain = str(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return plain.replace('"', "&quot;").replace("'", "&#39;")


def does(message: Message) -> str:
    return "data-do='" + json.dumps(message).replace("&", "&amp;").replace("'", "&#39;") + "'"


def region(name: str) -> str:
    return f'<div data-region="{name}" class="{name}"></div>'


def one_by_one(html: Sequence[str]) -> str:
    """A region's whole content, one element each. Only those that change are painted again."""
    return "<!---->".join(html)


def button(
    label: str,
    message: Message,
    kind: str = "",
    name: str = "",
    key: str = "",
    repeats: bool = False,
    art: str = "",
) -> str:
    """`name` is for a screen reader, `key` is its shortcut, and `art` is HTML before the label.

    The second tap of a double tap is ignored, unless the first was on a button that `repeats`.
    """
    extras = f' aria-label="{esc(name)}"' if name else ""
    if key:
        extras += f' aria-keyshortcuts="{key}" title="Key: {key.upper()}"'
    if repeats:
        extras += " data-repeats"
    return (
        f'<button type="button" class="{kind}"{extras} {does(message)}>{art}{esc(label)}</button>'
    )


def link(label: str, address: str, kind: str = "") -> str:
    return (
        f'<a class="{kind}" href="{esc(address)}" target="_blank" rel="noopener">{esc(label)}</a>'
    )


def tab(label: str, message: Message, on: bool, repeats: bool = False) -> str:
    """A button that stays pressed."""
    state = f'aria-pressed="{"true" if on else "false"}"{" data-repeats" if repeats else ""}'
    return f'<button type="button" {state} {does(message)}>{esc(label)}</button>'


def tabs(label: str, *html: str) -> str:
    return f'<div class="tabs" role="group" aria-label="{esc(label)}">{"".join(html)}</div>'


def row(*html: str) -> str:
    return f'<div class="row">{"".join(html)}</div>'


def card(title: str, *html: str) -> str:
    return f'<section class="card"><h2>{esc(title)}</h2>{"".join(html)}</section>'


def heading(text: str) -> str:
    return f"<h3>{esc(text)}</h3>"


def more(title: str, *html: str) -> str:
    return f'<details><summary>{esc(title)}</summary><div class="folded">{"".join(html)}</div></details>'


def fold(title: str, name: str, unfolded: Sequence[str], draw: Callable[[], str]) -> str:
    """Like `more`, but its content costs nothing until it is asked for, with ["fold", name]."""
    state = f'aria-expanded="{"true" if name in unfolded else "false"}" {does(["fold", name])}'
    inside = f'<div class="folded">{draw()}</div>' if name in unfolded else ""
    return f'<button type="button" class="fold" {state}>{esc(title)}</button>{inside}'


def hint(text: str) -> str:
    return f'<p class="hint">{esc(text)}</p>'


def tag(text: str) -> str:
    return f'<span class="tag">{esc(text)}</span>'


def unseen(text: str) -> str:
    """Text for a screen reader alone."""
    return f'<span class="unseen">{esc(text)}</span>'


def named(entries: Sequence[Any]) -> Options:
    """A pack's entries as options."""
    return [(entry.id, entry.name) for entry in entries]


def chips(
    label: str, message: Message, options: Options, chosen: object, art: Sequence[str] = ()
) -> str:
    """One choice of a few. `art` is HTML to go with each; a long list becomes a menu."""
    if len(options) > MOST_CHIPS:
        return row(select(label, message, options, chosen))
    # The message's start is the same for each, and JSON is slow to write in the browser.
    name, start = esc(label), does(message)[:-2]
    items = [
        f'<label class="chip"><input type="radio" name="{name}" {start}, {esc(json.dumps(value))}]\''
        f"{' checked' if value == chosen else ''}>"
        f"<span>{art[at] if art else ''}{esc(words)}</span></label>"
        for at, (value, words) in enumerate(options)
    ]
    return f'<fieldset><legend>{name}</legend><div class="chips">{"".join(items)}</div></fieldset>'


def select(label: str, message: Message, options: Options, chosen: object) -> str:
    items = [
        f'<option value="{esc(json.dumps(value))}"{" selected" if value == chosen else ""}>'
        f"{esc(words)}</option>"
        for value, words in options
    ]
    menu = f'<select aria-label="{esc(label)}" {does(message)}>{"".join(items)}</select>'
    return labelled(label, menu)


def number(label: str, message: Message, value: float | None) -> str:
    shown = "" if value is None else f"{value:.12g}"
    return labelled(label, f'<input type="number" step="any" value="{shown}" {does(message)}>')


def text(label: str, message: Message, value: str) -> str:
    field = f'<input type="text" autocomplete="off" value="{esc(value)}" {does(message)}>'
    return labelled(label, field)


def text_area(label: str, message: Message, value: str, rows: int = 3) -> str:
    return labelled(label, f'<textarea rows="{rows}" {does(message)}>{esc(value)}</textarea>')


def read_only(label: str, value: str, rows: int = 6) -> str:
    """Text to select and copy."""
    return f'<textarea readonly rows="{rows}" aria-label="{esc(label)}">{esc(value)}</textarea>'


def toggle(label: str, message: Message, on: bool) -> str:
    box = f'<input type="checkbox" {does(message)}{" checked" if on else ""}>'
    return f'<label class="toggle">{box}<span>{esc(label)}</span></label>'


def stepper(label: str, message: Message, value: int, low: float, high: float) -> str:
    fewer, extra = int(max(low, value - 1)), int(min(high, value + 1))
    less = button("−", message + [fewer], name=f"{label}: one less", repeats=True)
    plus = button("+", message + [extra], name=f"{label}: one more", repeats=True)
    steps = f'<span class="stepper">{less}<b>{value}</b>{plus}</span>'
    return f'<div class="field"><span>{esc(label)}</span>{steps}</div>'


def upload(label: str, message: Message, accept: str) -> str:
    field = f'<input type="file" accept="{accept}" {does(message)}>'
    return f'<label class="upload">{field}<span>{esc(label)}</span></label>'


def table(head: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    top = "".join([f'<th scope="col">{esc(cell)}</th>' for cell in head])
    lines = ["".join([f"<td>{esc(cell)}</td>" for cell in cells]) for cells in rows]
    body = "".join([f"<tr>{line}</tr>" for line in lines])
    return f"<table><thead><tr>{top}</tr></thead><tbody>{body}</tbody></table>"


def icon(name: str) -> str:
    return f'<svg class="icon" aria-hidden="true"><use href="#icon-{name}"/></svg>'


def labelled(label: str, html: str) -> str:
    return f'<label class="field"><span>{esc(label)}</span>{html}</label>'


def fire_bar(summary: str, warning: str, html: str = "", label: str = "Fire") -> str:
    """The attack in a line, any reason to think twice, and the button."""
    warned = f'<p class="warning">{esc(warning)}</p>' if warning else ""
    fire = button(label, ["fire"], "fire", key="f")
    return f'<div class="summary"><p>{esc(summary)}</p>{warned}</div>{html}{fire}'
