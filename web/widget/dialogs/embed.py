"""The Embed dialog: the present set-up as a snippet for the user's wiki."""

from typing import TYPE_CHECKING

from rules.fight.scenes import scenes
from rules.model import Json
from web.ui.markup import button, chips, esc, hint, row, text

if TYPE_CHECKING:
    from web.widget.app import Widget

# Each wiki's id, name and kind of snippet.
WIKIS = [
    ("page", "Web page or MkDocs", "frame"),
    ("mediawiki", "MediaWiki or Miraheze", "template"),
    ("tiddlywiki", "TiddlyWiki", "iframe"),
    ("wikijs", "Wiki.js or BookStack", "iframe"),
    ("obsidian", "Obsidian or Quartz", "iframe"),
    ("notion", "Notion", "address"),
    ("link", "Fandom and others", "link"),
    ("element", "Without a frame", "element"),
]
ADVICE = {
    "page": "Paste it into the page's HTML or Markdown.",
    "mediawiki": "Paste it into a page. First, an admin installs the gadget and template, once.",
    "tiddlywiki": "Paste it into an ordinary tiddler. One of type text/html runs no scripts.",
    "wikijs": "Paste it into the page's source. First, an admin allows iframes from your site.",
    "obsidian": "Paste it into a note.",
    "notion": "Type /embed, and paste this address.",
    "link": "Where a wiki allows no widgets, link to this address instead.",
    "element": "For a page that allows scripts but no frames. Paste it into the page's HTML.",
}
NO_SITE = "https://your-site.example/"
PLAIN = "abcdefghijklmnopqrstuvwxyz0123456789-. "


def panel(widget: "Widget") -> tuple[str, str]:
    wiki, _, kind = _wiki(widget)
    site = _site(widget)
    parts = [chips("Where it goes", ["panel", "embed"], [(w[0], w[1]) for w in WIKIS], wiki)]
    if kind != "template":
        parts.append(text("Your site's address", ["site"], site))
        if not site:
            parts.append(hint("Put the site folder on the web, then type its https:// address."))
    parts += [
        f'<textarea readonly rows="6" aria-label="Snippet">{esc(snippet(widget))}</textarea>',
        row(button("Copy snippet", ["copy", "embed"], "offer")),
        hint(ADVICE[wiki]),
    ]
    if kind == "template":
        link = f'<a href="{esc(site)}wikis.html" target="_blank" rel="noopener">wikis.html</a>'
        parts.append(
            f'<p class="hint">Both are in {link if site else "wikis.html"}, on your site.</p>'
        )
    if widget.memory["view"] == "board":
        parts.append(hint("A board opens on a ready scene. Share your own layout under Fights."))
    return "Embed", "".join(parts)


def snippet(widget: "Widget") -> str:
    kind, site, preset = _wiki(widget)[2], _site(widget) or NO_SITE, _preset(widget)
    if kind == "template":
        return "{{Pointman" + "".join([f"|{key}={value}" for key, value in preset]) + "}}"
    script = f'<script async src="{esc(site)}embed.js"></script>'
    if kind == "element":
        attributes = "".join([f' {key}="{esc(value)}"' for key, value in preset])
        return f"{script}\n<pointman-roller{attributes}></pointman-roller>"
    # A preset holds only the marks of PLAIN, colons and commas.
    query = "&".join([f"{key}={value.replace(' ', '%20')}" for key, value in preset])
    address = f"{site}{'' if kind == 'link' else 'embed.html'}?{query}"
    if kind in ("link", "address"):
        return address
    # Not `esc`: TiddlyWiki reads no entities in an attribute, and a browser needs none here.
    frame = (
        f'<iframe src="{address}" title="Pointman" width="100%" height="720" '
        'style="border:0" loading="lazy" allow="clipboard-write"></iframe>'
    )
    return f"{frame}\n{script}" if kind == "frame" else frame


def _wiki(widget: "Widget") -> tuple[str, str, str]:
    return next((one for one in WIKIS if one[0] == widget.detail), WIKIS[0])


def _site(widget: "Widget") -> str:
    """The site's folder, safe inside a quoted attribute, or nothing if it isn't on the web.

    The loader must give `home` in full: "./" means nothing in another page.
    """
    site = str(widget.options.get("home") or "").strip().split("#")[0].split("?")[0]
    if site.partition("://")[0] not in ("http", "https"):
        return ""
    for mark in " \"'<>&`":
        site = site.replace(mark, f"%{ord(mark):02X}")
    return (site[: site.rfind("/")] if site.endswith(".html") else site.rstrip("/")) + "/"


def _preset(widget: "Widget") -> list[tuple[str, str]]:
    game, view, theme = (widget.memory[key] for key in ("game", "view", "theme"))
    desk = widget.desk()
    preset = [("game", game), ("view", view), ("theme", "" if theme == "auto" else theme)]
    if view == "board":
        title = desk.history.state.title
        preset += [("scene", one["id"]) for one in scenes(game) if one["title"] == title]
    else:
        picks, first = desk.picks(), desk.read(desk.pack(), desk.example(desk.pack()))
        preset.append(("weapon", picks.pop("weapon")))
        if any(mark not in PLAIN for mark in picks.get("load") or ""):
            # A home-made shell's name is free text. The load that it counts as has an id.
            loads = desk.pack().loads
            picks["load"] = next(one.id for one in loads if picks["load"] in one.homemade)
        usual = getattr(first, "request", first).model_dump()
        preset.append(("picks", ",".join(_changes(picks, usual))))
    rulings = _changes(desk.pack().rulings.model_dump(), widget.pack_of(game).rulings.model_dump())
    return [(key, value) for key, value in preset + [("rulings", ",".join(rulings))] if value]


def _changes(now: Json, usual: Json, path: str = "") -> list[str]:
    """What differs, as name:value. Sorted, a choke comes before its setting."""
    found = []
    for key in sorted(now):
        value, before = now[key], usual.get(key)
        if isinstance(value, list):
            value, before = len(value), len(before or [])
        if isinstance(value, dict):
            found += _changes(value, before or {}, f"{path}{key}.")
        elif value is not None and value != before and key != "name":
            word = f"{value:f}".rstrip("0").rstrip(".") if isinstance(value, float) else str(value)
            found.append(f"{path}{key}:{word.lower()}")
    return found
