"""Controls as HTML. A control's `data-do` is the message that it sends; inputs add their value.

Labels and other plain arguments are escaped here. Arguments named `html` are not.
"""

import json
from collections.abc import Sequence
from typing import Any, TypeAlias

Message: TypeAlias = list[Any]
Options: TypeAlias = Sequence[tuple[Any, str]]


def esc(text: object) -> str:
    plain = str(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return plain.replace('"', "&quot;").replace("'", "&#39;")


def does(message: Message) -> str:
    return "data-do='" + json.dumps(message).replace("&", "&amp;").replace("'", "&#39;") + "'"


def region(name: str) -> str:
    return f'<div data-region="{name}" class="{name}"></div>'


def button(label: str, message: Message, kind: str = "", name: str = "") -> str:
    named = f' aria-label="{esc(name)}"' if name else ""
    return f'<button type="button" class="{kind}"{named} {does(message)}>{esc(label)}</button>'


def link(label: str, address: str) -> str:
    return f'<a href="{esc(address)}" target="_blank" rel="noopener">{esc(label)}</a>'


def tab(label: str, message: Message, on: bool) -> str:
    pressed = "true" if on else "false"
    return f'<button type="button" aria-pressed="{pressed}" {does(message)}>{esc(label)}</button>'


def row(*html: str) -> str:
    return f'<div class="row">{"".join(html)}</div>'


def card(title: str, *html: str) -> str:
    return f'<section class="card"><h2>{esc(title)}</h2>{"".join(html)}</section>'


def more(title: str, *html: str) -> str:
    return f"<details><summary>{esc(title)}</summary>{''.join(html)}</details>"


def hint(text: str) -> str:
    return f'<p class="hint">{esc(text)}</p>'


def named(entries: Sequence[Any]) -> Options:
    return [(entry.id, entry.name) for entry in entries]


def chips(
    label: str, message: Message, options: Options, chosen: Any, art: Sequence[str] = ()
) -> str:
    """One choice of a few. `art` is HTML to go with each; a long list becomes a menu."""
    if len(options) > 16:
        return row(select(label, message, options, chosen))
    name, start = esc(label), does(message)[:-2]
    items = "".join(
        [
            f'<label class="chip"><input type="radio" name="{name}" {start}, {esc(json.dumps(value))}]\''
            f"{' checked' if value == chosen else ''}>"
            f"<span>{art[at] if art else ''}{esc(text)}</span></label>"
            for at, (value, text) in enumerate(options)
        ]
    )
    return f'<fieldset><legend>{name}</legend><div class="chips">{items}</div></fieldset>'


def select(label: str, message: Message, options: Options, chosen: Any) -> str:
    items = "".join(
        [
            f'<option value="{esc(json.dumps(value))}"{" selected" if value == chosen else ""}>'
            f"{esc(text)}</option>"
            for value, text in options
        ]
    )
    return _field(label, f'<select aria-label="{esc(label)}" {does(message)}>{items}</select>')


def number(label: str, message: Message, value: float | None) -> str:
    shown = "" if value is None else f"{value:.12g}"
    return _field(label, f'<input type="number" step="any" value="{shown}" {does(message)}>')


def text(label: str, message: Message, value: str) -> str:
    return _field(label, f'<input type="text" value="{esc(value)}" {does(message)}>')


def toggle(label: str, message: Message, on: bool) -> str:
    box = f'<input type="checkbox" {does(message)}{" checked" if on else ""}>'
    return f'<label class="toggle">{box}<span>{esc(label)}</span></label>'


def stepper(label: str, message: Message, value: int, low: int, high: int) -> str:
    less = button("−", message + [max(low, value - 1)], name=f"{label}: one less")
    plus = button("+", message + [min(high, value + 1)], name=f"{label}: one more")
    steps = f'<span class="stepper">{less}<b>{value}</b>{plus}</span>'
    return f'<div class="field"><span>{esc(label)}</span>{steps}</div>'


def upload(label: str, message: Message, accept: str) -> str:
    field = f'<input type="file" accept="{accept}" {does(message)}>'
    return f'<label class="upload">{field}<span>{esc(label)}</span></label>'


def table(head: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    top = "".join([f'<th scope="col">{esc(cell)}</th>' for cell in head])
    body = "".join(["<tr>" + "".join([f"<td>{esc(c)}</td>" for c in r]) + "</tr>" for r in rows])
    return f"<table><thead><tr>{top}</tr></thead><tbody>{body}</tbody></table>"


def icon(name: str) -> str:
    return f'<svg class="icon" aria-hidden="true"><use href="#icon-{name}"/></svg>'


def _field(label: str, html: str) -> str:
    return f'<label class="field"><span>{esc(label)}</span>{html}</label>'
