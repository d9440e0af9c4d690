"""The workshop as HTML."""

from types import SimpleNamespace

from rules.custom.reader import reader_of
from rules.custom.sections import sections, top_keys
from rules.games import GAMES
from rules.model import Json
from rules.packs.rulings import rulings
from web.ui.art import die
from web.ui.forms import Form
from web.ui.markup import button, card, chips, does, esc, hint, icon, tab
from web.workshop.download_view import downloads_html, handed_html
from web.workshop.draft import Draft, Refused, Row, Spot
from web.workshop.state import Workshop, lists_of


def screen(workshop: Workshop) -> Json:
    """What the page paints. `regions` has the HTML for each of its parts, by id."""
    said = {"warnings": _warnings(workshop), "notice": _notice(workshop)}
    if workshop.handed:
        empty = dict.fromkeys(("games", "undo", "campaign", "tabs"), "")
        regions = empty | said | {"editor": handed_html(workshop, workshop.handed)}
        return {"game": workshop.handed.pack.game, "tab": "paper", "chosen": 0, "regions": regions}
    game, draft, (section, at) = workshop.game, workshop.draft, workshop.spot
    tabs = lists_of(game) | {"rulings": "Rulings", "downloads": "Downloads"}
    editor = {"rulings": _rulings, "downloads": downloads_html}.get(section, _list)
    idle = "false" if workshop.undos else "true"
    title = _form(draft, Spot("")).group([top_keys(game)["title"]], draft.shown(Spot("")))
    regions = said | {
        "games": "".join(
            tab(GAMES[one].name, ["game", one], one == game) for one in workshop.drafts
        ),
        "undo": f'<button type="button" aria-disabled="{idle}" data-repeats {does(["undo"])}>Undo</button>',
        "campaign": title,
        "tabs": "".join(tab(label, ["show", one], one == section) for one, label in tabs.items()),
        "editor": editor(workshop),
    }
    return {"game": game, "tab": section, "chosen": at, "regions": regions}


def _warnings(workshop: Workshop) -> str:
    actions = ""
    if workshop.unread and not workshop.handed:
        text = f"The work stored in this browser wasn't opened. {workshop.unread[1]}"
        text += " It is kept as it is, so what you do now isn't being saved."
        actions = button("Download it", ["rescue"]) + button(
            "Discard it and save again", ["discard"]
        )
    elif workshop.unsaved and not workshop.handed:
        text = f"This browser isn't saving your work ({workshop.unsaved}). Everything else works."
        actions = button("Back up everything", ["back_up"])
    return f'<div class="warning"><p>{esc(text)}</p>{actions}</div>' if actions else ""


def _notice(workshop: Workshop) -> str:
    if not workshop.notice:
        return ""
    text, lines, bad = workshop.notice
    items = "".join(f"<li>{esc(line)}</li>" for line in lines)
    details = f'<ul tabindex="0" aria-label="Details">{items}</ul>' if lines else ""
    said = f"<div><p>{esc(text)}</p>{details}</div>{button('OK', ['dismiss'])}"
    return f'<div class="said {"bad" if bad else ""}">{said}</div>'


def _form(draft: Draft, spot: Spot) -> Form:
    why = draft.refused.get(spot, Refused()).why
    skip = []
    if spot.section == "foes":
        carried = [f"weapons.{at}." for at in range(len(draft.shown(spot)["weapons"]))]
        passing = reader_of(draft.pack.game).passing_keys
        skip = [within + key for within in ["", *carried] for key in passing]
    return Form(["edit", draft.pack.game, *spot], _choices(draft, spot), skip, why, roomy=True)


def _choices(draft: Draft, spot: Spot) -> SimpleNamespace:
    """The entries that a form may pick, with the hidden ones so marked.

    An entry that picks from its own list can't pick itself, or another that picks.
    """
    if spot.section not in draft.rows:
        return SimpleNamespace()
    keys = sections(draft.pack.game)[spot.section].keys.values()
    picking = [key.name for key in keys if key.source == spot.section]
    lists = {}
    for source, rows in draft.rows.items():
        if source == spot.section:
            others = [row for row in rows if picking and row is not rows[spot.at]]
            rows = [row for row in others if not any(row.entry[name] for name in picking)]
        lists[source] = [
            SimpleNamespace(**entry | ({"name": f"{entry['name']} (hidden)"} if hidden else {}))
            for entry, _, hidden in rows
        ]
    return SimpleNamespace(**lists)


def _list(workshop: Workshop) -> str:
    draft, spot = workshop.draft, workshop.spot
    rows, section = draft.rows[spot.section], sections(workshop.game)[spot.section]
    tiles = "".join(
        _tile(row, Spot(spot.section, at), at == spot.at, Spot(spot.section, at) in draft.refused)
        for at, row in enumerate(rows)
    )
    add = button(f"Add {section.noun}", ["add", spot.section, len(rows)], "add")
    entries = (
        f'<div class="entries" role="group" aria-label="{esc(section.key.label)}">{tiles}</div>'
    )
    return f'<div class="picker">{entries}{add}</div>{_entry(draft, spot) if rows else ""}'


def _entry(draft: Draft, spot: Spot) -> str:
    entry, stock, hidden = draft.row(spot)
    id = entry["id"]
    if hidden:
        form = hint("Hidden: it is on no card, and not in your widget.")
        actions = button("Bring it back", ["hide", id, False])
    else:
        form = _fields(draft, spot)
        actions = button("Hide", ["hide", id, True]) if stock else button("Remove", ["remove", id])
        if stock and (entry != stock or spot in draft.refused):
            actions = button("Reset", ["reset", id]) + actions
    head = f'<div class="head"><h2>{esc(entry["name"])}</h2>{actions}</div>'
    return f'<section class="card">{head}{form}</section>'


def _fields(draft: Draft, spot: Spot) -> str:
    """Numbers come before the picture and notes. With room to spare, only groups are folded."""
    keys = list(sections(draft.pack.game)[spot.section].keys.values())
    keys.sort(key=lambda key: key.name in ("icon", "notes"))
    form, shown = _form(draft, spot), draft.shown(spot)
    groups = [key for key in keys if key.kind == "group"]
    plain = form.group([key for key in keys if key not in groups], shown, folds=False)
    return plain + form.group(groups, shown)


def _tile(row: Row, spot: Spot, chosen: bool, refused: bool) -> str:
    entry, stock, hidden = row
    states = {"fix": refused, "hidden": hidden, "yours": not stock, "changed": entry != stock}
    state = next((name for name, holds in states.items() if holds), "")
    art = icon(entry["icon"]) if "icon" in entry else ""
    art += die(entry["die"], f"d{entry['die']}") if entry.get("die") and not art else ""
    return (
        f'<button type="button" class="tile {state}" aria-pressed="{str(chosen).lower()}"'
        f' {does(["show", *spot])}>{art}<span class="name">{esc(entry["name"])}</span>'
        f" <small>{state or 'built in'}</small></button>"
    )


def _rulings(workshop: Workshop) -> str:
    controls = []
    for ruling in rulings(workshop.draft.pack):
        message = ["edit", workshop.game, "rulings", 0, ruling["key"], "set"]
        options = [(choice["value"], choice["label"]) for choice in ruling["choices"]]
        control = chips(ruling["title"], message, options, ruling["value"])
        controls.append(f'<div class="noted">{control}{hint(ruling["text"])}</div>')
    lead = hint("Where tables disagree, yours decides. The cards, the odds and the widget follow.")
    return card("Rulings", lead, f'<div class="rulings">{"".join(controls)}</div>')
