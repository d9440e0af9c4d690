"""The workshop as HTML."""

from itertools import groupby
from typing import get_args

from printables.defaults import TITLES
from printables.options import Part
from rules.custom.labels import PICKS, label
from rules.reference import rulings
from rules.words import sentence
from web.ui.markup import Message, button, does, esc, icon, tab
from web.widget.frame import GAME_NAMES
from web.workshop import printing
from web.workshop.draft import Row, Spot
from web.workshop.forms import Field, choose, control, die, form_fields
from web.workshop.shop import LISTS, Shop


def regions(shop: Shop) -> dict[str, str]:
    """The HTML for each part of the page, by its id."""
    bench = {"rulings": _rulings, "print": _print}.get(shop.tab, _list)
    games = [
        tab(name, ["game", game], game == shop.game)
        for game, name in GAME_NAMES
        if game in shop.drafts
    ]
    names = {key: LISTS[key][0] for key in LISTS if key in shop.draft.rows}
    names |= {"rulings": "Rulings", "print": "Downloads"}
    undo = f'<button type="button" aria-disabled="{str(not shop.undos).lower()}" {does(["undo"])}>'
    return {
        "games": "".join(games),
        "undo": f"{undo}Undo</button>",
        "warnings": _warnings(shop),
        "notice": _notice(shop),
        "campaign": _field(shop, Spot("", 0, "title")),
        "tabs": "".join(tab(name, ["show", key], key == shop.tab) for key, name in names.items()),
        "bench": bench(shop),
    }


def _warnings(shop: Shop) -> str:
    if shop.unread:
        text = f"The work stored in this browser wasn't opened. {shop.unread[1]}"
        text += " It is kept as it is, so what you do now isn't being saved."
        actions = button("Download it", ["rescue"]) + button(
            "Discard it and save again", ["discard"]
        )
        return f'<div class="warning"><p>{esc(text)}</p>{actions}</div>'
    if shop.unsaved:
        text = f"This browser isn't saving your work ({shop.unsaved}). Everything else works:"
        text += " download the pack file before you leave."
        return f'<div class="warning"><p>{esc(text)}</p></div>'
    return ""


def _notice(shop: Shop) -> str:
    if not shop.notice:
        return ""
    text, lines, bad = shop.notice
    items = "".join(f"<li>{esc(line)}</li>" for line in lines)
    details = f'<ul tabindex="0" aria-label="Details">{items}</ul>' if lines else ""
    said = f"<div><p>{esc(text)}</p>{details}</div>"
    return f'<div class="said{" bad" * bad}">{said}{button("OK", ["dismiss"])}</div>'


def _field(shop: Shop, spot: Spot) -> str:
    draft, shape = shop.draft, form_fields(shop.game, spot.section)[spot.key]
    why = draft.refused[spot].why if spot in draft.refused else ""
    title, hint = label(spot.section, spot.key, shape)
    field = Field(spot.key, title, hint, ["edit", shop.game, *spot], draft.value(spot), why)
    if spot.key not in PICKS:
        return control(field, shape)
    # An entry that picks from its own list can't pick itself, or another that picks.
    rows = [row for row in draft.rows[PICKS[spot.key]] if not row.hidden]
    own = draft.rows[spot.section][spot.at]
    plain = [row.entry for row in rows if row is not own and not getattr(row.entry, spot.key, None)]
    choices = [(entry.id, esc(sentence(entry.name))) for entry in plain]
    return choose(field._replace(message=["pick", shop.game, *spot]), choices, several=True)


def _form(shop: Shop, section: str, at: int) -> str:
    """An entry's fields in the model's order, with ticks side by side."""
    fields, html = form_fields(shop.game, section), ""
    for ticks, keys in groupby(fields, lambda key: fields[key]["type"] == "boolean"):
        controls = "".join(_field(shop, Spot(section, at, key)) for key in keys)
        html += f'<div class="ticks">{controls}</div>' if ticks else controls
    return html


def _list(shop: Shop) -> str:
    section, at = shop.tab, shop.chosen
    rows = shop.draft.rows[section]
    waiting = {spot.at for spot in shop.draft.refused if spot.section == section}
    tiles = [_tile(row, ["show", section, n], n == at, n in waiting) for n, row in enumerate(rows)]
    add = button(f"Add {LISTS[section][1]}", ["add", section, at], "add")
    rack = f'<div class="rack" role="group" aria-label="{LISTS[section][0]}">{"".join(tiles)}</div>'
    entry, stock, hidden = rows[at]
    if hidden:
        form = '<p class="hint">Hidden: it is on no card, and not in your widget.</p>'
        actions = button("Bring it back", ["restore", section, at])
    else:
        form = _form(shop, section, at)
        actions = button("Hide" if stock else "Remove", ["remove", section, at, entry.id])
        if stock and (entry != stock or at in waiting):
            actions = button("Reset", ["restore", section, at]) + actions
    head = f'<div class="head"><h2>{esc(entry.name)}</h2>{actions}</div>'
    sheet = f'<section class="sheet">{head}<div class="form">{form}</div></section>'
    return f'<div class="shelf">{rack}{add}</div>{sheet}'


def _tile(row: Row, message: Message, chosen: bool, waiting: bool) -> str:
    entry, stock, hidden = row
    state = "hidden" if hidden else "yours" if not stock else "changed" * (entry != stock)
    state = "fix" if waiting else state
    art = icon(entry.icon) if hasattr(entry, "icon") else ""
    art += die(entry.die) if hasattr(entry, "die") else ""
    return (
        f'<button type="button" class="tile {state}" aria-pressed="{str(chosen).lower()}"'
        f" {does(message)}>"
        f'<span class="name">{esc(entry.name)}</span> <span class="art">{art}</span>'
        f" <small>{state or 'built in'}</small></button>"
    )


def _rulings(shop: Shop) -> str:
    controls = []
    for ruling in rulings(shop.draft.pack):
        message = ["edit", shop.game, "rulings", 0, ruling["key"]]
        field = Field(ruling["key"], ruling["title"], ruling["text"], message, ruling["value"])
        controls.append(
            choose(field, [(one["value"], esc(one["label"])) for one in ruling["choices"]])
        )
    lead = "Where tables disagree, yours decides. The cards, the odds and the widget all follow."
    return _sheet("Rulings", lead, f'<div class="form ruled">{"".join(controls)}</div>')


def _print(shop: Shop) -> str:
    options, refused = printing.read_settings(shop.settings)
    controls = []
    for key, shape in printing.setting_shapes().items():
        if key.startswith("offset") and options.backs == "none" and key not in refused:
            continue
        value = shop.settings.get(key, getattr(options, key))
        field = Field(key, *printing.SETTINGS[key], ["setting", key], value, refused.get(key, ""))
        controls.append(control(field, shape))
    titles = TITLES | {"calibration": "test page"}
    pdfs = "".join(
        _download(part, sentence(titles.get(part, part)), "PDF") for part in get_args(Part)
    )
    mine = _download("widget", "Your own Pointman", "One file with both games. Works offline.")
    mine += _download("pack", "Pack file", "To keep, to share, or to open here again.")
    form = f'<div class="form">{"".join(controls)}</div>'
    return (
        _sheet("For the table", "", f'<div class="downloads pdfs">{pdfs}</div>')
        + _sheet("For the screen", "", f'<div class="downloads">{mine}</div>')
        + _sheet("Print settings", "", form)
        + f'<p class="last">{button("Start this game over", ["reset"])}</p>'
    )


def _download(kind: str, title: str, about: str) -> str:
    inner = f"<b>{esc(title)}</b> <small>{esc(about)}</small>"
    return f'<button type="button" class="download" {does(["download", kind])}>{inner}</button>'


def _sheet(title: str, lead: str, html: str) -> str:
    said = f'<p class="hint">{lead}</p>' if lead else ""
    return f'<section class="sheet"><div class="head"><h2>{title}</h2></div>{said}{html}</section>'
