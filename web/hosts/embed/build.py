"""Adds to the site what a wiki needs."""

import json

from web.edition import Edition, Files
from web.hosts.embed import boxes, mediawiki
from web.hosts.embed.schema import VERSION, message_schema
from web.page import site_page
from web.payload import filled
from web.ui.markup import card, esc, hint
from web.widget.preset import Preset

NO_SITE = "https://your-site.example/"
# Lets other sites' pages load ours. Netlify and Cloudflare Pages read this file.
HEADERS = "/*\n  Access-Control-Allow-Origin: *\n"


def files(edition: Edition) -> Files:
    address = edition.address
    frame = f"<script>{_script(edition, 'frame.js', address)}</script>"
    texts = {
        "site/embed.js": _script(edition, "embed.js", address),
        "site/embed.html": site_page(edition, tail=frame),
        "site/api.schema.json": json.dumps(message_schema(), indent=1),
        "site/_headers": HEADERS,
    }
    for name, page in mediawiki.pages(address or NO_SITE).items():
        texts[f"mediawiki/{name}"] = page.text
    made = {name: text.encode() for name, text in texts.items()}
    return made | {"site/wikis.html": _set_up_page(edition, address or NO_SITE)}


def _script(edition: Edition, name: str, address: str) -> str:
    known = {"version": VERSION, "preset": list(Preset.model_fields), "home": address}
    return filled(edition.text(f"web/hosts/embed/vendor/{name}"), known)


def _field(label: str, value: str) -> str:
    field = f'<span>{esc(label)}</span><input type="text" value="{esc(value)}">'
    return f'<label class="field">{field}</label><p role="status"></p>'


def _set_up_page(edition: Edition, address: str) -> bytes:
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
    return boxes.page(edition, "In a wiki", start + "".join(boxes.box(*page) for page in pages))
