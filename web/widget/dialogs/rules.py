"""The dialogs: the rules, the rulings, the dice, and what gets copied."""

from typing import TYPE_CHECKING

from rules.errors import refusal
from rules.model import Json
from rules.reference import ORIGINS, reference, rulings
from rules.telling import as_markdown, as_text
from web.ui.markup import button, chips, esc, hint, link, number, row, select, table
from web.ui.roll20 import chat
from web.widget import frame
from web.widget.app import screen

if TYPE_CHECKING:
    from web.widget.app import Widget

PAGES = [("Ready PDFs", "print/"), ("Your own guns", "workshop/"), ("Roll20 macros", "roll20.html")]
THEMES = [("auto", "Automatic"), ("light", "Light"), ("dark", "Dark")]


def panel_html(widget: "Widget") -> str:
    own = {
        "rules": _rules,
        "rule": _rules,
        "rulings": _rulings,
        "dice": _dice,
        "about": _about,
        "text": _text,
    }
    draw = (
        own.get(widget.panel)
        or screen({"fights": "campaign.fights"}.get(widget.panel, "dialogs.embed")).panel
    )
    title, html = draw(widget)
    top = f'<div class="top"><h2>{esc(title)}</h2>{button("Close", ["cancel"])}</div>'
    told = f'<p class="told" role="alert">{esc(widget.notice)}</p>' if widget.notice else ""
    return f'<dialog aria-label="{esc(title)}">{top}{told}<div class="inside" tabindex="0">{html}</div></dialog>'


def _rules(widget: "Widget") -> tuple[str, str]:
    pack = widget.desk().pack()
    topics = [one for one in reference(pack) if widget.detail in ("", one["id"])]
    html = "".join(
        [
            f"<h3>{esc(one['title'])}</h3>" + "".join([_entry(e) for e in one["entries"]])
            for one in topics
        ]
    )
    legend = " ".join([f'<span class="tag">{name}</span> {meaning}.' for name, meaning in ORIGINS])
    rest = row(button("All the rules", ["panel", "rules"])) if widget.detail else ""
    return pack.title, f'{html}<p class="hint legend">{legend}</p>{hint(pack.credit)}{rest}'


def _entry(entry: Json) -> str:
    tags = "".join([f' <span class="tag">{origin}</span>' for origin in entry["origins"]])
    if "rows" in entry:
        return f'{table(entry["head"], entry["rows"])}<p class="from">{tags}</p>'
    kind = ' class="ruling"' if "ruling" in entry else ""
    return f"<p{kind}>{esc(entry['text'])}{tags}</p>"


def _rulings(widget: "Widget") -> tuple[str, str]:
    parts = [
        hint(
            "Where tables disagree, you decide. Rolls, odds and cards all obey. Each is our reading."
        )
    ]
    for one in rulings(widget.desk().pack()):
        options = [(choice["value"], choice["label"]) for choice in one["choices"]]
        control = chips if len(options) <= 6 else select
        parts += [
            control(one["title"], ["ruling", one["key"]], options, one["value"]),
            hint(one["text"]),
        ]
    return "Rulings", "".join(parts)


def _dice(widget: "Widget") -> tuple[str, str]:
    kind = frame.dice_kind(widget)
    about = {
        "random": "Faces come from your browser's secure random generator, with no bias.",
        "typed": "Roll real dice. Pointman asks for each in turn, and you tap its face. The log says so.",
        "seeded": "The same seed gives the same faces, in the same order. The log says so.",
    }
    seed = row(number("Seed", ["seed"], widget.seeded.seed)) if widget.seeded else ""
    return "Dice", chips("Who rolls", ["dice"], frame.DICE_NAMES, kind) + hint(about[kind]) + seed


def _about(widget: "Widget") -> tuple[str, str]:
    theme = chips("Theme", ["show", "theme"], THEMES, widget.memory["theme"])
    notices = f"<pre>{esc(widget.host('notices'))}</pre>"
    home = widget.options.get("home")
    links = row(*[link(label, home + page) for label, page in PAGES]) if home else ""
    return "Pointman", f"{links}{theme}<h3>Credits</h3>{hint(widget.desk().pack().credit)}{notices}"


def _text(widget: "Widget") -> tuple[str, str]:
    field = f'<textarea readonly rows="8" aria-label="Text to copy">{esc(widget.detail)}</textarea>'
    return "Copy this", hint(
        "This page may not use the clipboard. Select the text and copy it."
    ) + field


def copied(widget: "Widget", what: str) -> str:
    history = widget.desk().history
    if what == "embed":
        return str(screen("dialogs.embed").snippet(widget))
    if what in ("text", "markdown"):
        if not history.log:
            raise refusal("The log is empty.")
        return "\n".join([(as_text if what == "text" else as_markdown)(one) for one in history.log])
    return str((chat if what == "roll20" else as_text)(history.result))
