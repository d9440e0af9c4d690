"""Adds to the site what a wiki needs."""

import json
from pathlib import Path
from urllib.parse import quote

from rules.games import Pack
from web import site
from web.hosts.embed import boxes, mediawiki
from web.hosts.embed.schema import VERSION, message_schema
from web.page import fill, script_json
from web.ui.markup import card, esc, hint
from web.widget.dialogs.embed import NO_SITE
from web.widget.preset import Preset

# Lets other sites' pages load ours. Netlify and Cloudflare Pages read this file.
HEADERS = "/*\n  Access-Control-Allow-Origin: *\n"


def write(out: Path, packs: list[Pack], address: str = "") -> None:
    """`address` is where `out/site` will be published, if that is known."""
    address = quote(address, safe=":/%@")
    frame = site.site_template(f"<script>{_script('frame.js', address)}</script>")
    files = {
        "site/embed.js": _script("embed.js", address),
        "site/embed.html": fill(frame, packs, "./"),
        "site/api.schema.json": json.dumps(message_schema(), indent=1),
        "site/wikis.html": _set_up_page(address or NO_SITE),
        "site/_headers": HEADERS,
    }
    for name, page in mediawiki.pages(address or NO_SITE).items():
        files[f"mediawiki/{name}"] = page.text
    (out / "mediawiki").mkdir(exist_ok=True)
    for name, text in files.items():
        (out / name).write_text(text, "utf-8")


def _script(name: str, address: str) -> str:
    known = {"version": VERSION, "preset": list(Preset.model_fields), "home": address}
    return (boxes.VENDOR / name).read_text("utf-8").replace("POINTMAN_BUILD", script_json(known))


def _field(label: str, value: str) -> str:
    field = f'<span>{esc(label)}</span><input type="text" value="{esc(value)}">'
    return f'<label class="field">{field}</label><p role="status"></p>'


def _set_up_page(address: str) -> str:
    start = card(
        "Most wikis",
        "<p>They need no setting up here. Open Pointman, set up a shot, press Embed and pick "
        "your wiki.</p>",
    ) + card(
        "MediaWiki and Miraheze",
        "<p>An interface administrator pastes each text below into the page named over it.</p>",
        _field("Your site's address", address),
        _field("For Miraheze only: its jsDelivr address", ""),
        hint("Such as https://cdn.jsdelivr.net/gh/NAME/REPOSITORY@main/"),
    )
    pages = mediawiki.pages(address).values()
    return boxes.page("In a wiki", start + "".join(boxes.box(*page) for page in pages))
