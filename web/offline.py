"""What makes the site installable, and lets it work with no network."""

import base64
import hashlib
import json

from rules.looks.palette import palette
from web.edition import Edition, Files
from web.payload import filled

ICON_SIZES = (180, 192, 512)
# Only other programs read these.
NOT_KEPT = ("owlbear/", "foundry/", "schema/", "api.schema.json", "_headers")
# The pages that install the worker: each one's way to the site, and the mark that it has started.
PAGES = {"index.html": ("./", "pointman-ready"), "workshop/index.html": ("../", "workshop-card")}
UPDATE_BAR = (
    "#pointman-update{{position:fixed;z-index:99;top:8px;right:8px;max-width:min(420px,100% - 40px);"
    "display:flex;gap:8px;align-items:center;padding:8px 12px;border-radius:8px;color:#fff;"
    "background:{band};font:15px/1.3 system-ui,sans-serif;box-shadow:0 0 0 1px #fff6,0 4px 16px #0008}}"
    "#pointman-update button{{min-height:44px;padding:0 12px;border:1px solid #fff8;"
    "border-radius:6px;font:inherit;color:inherit;background:none;cursor:pointer}}"
)


def installable(edition: Edition, site: Files) -> Files:
    """The site's files, by their paths in it, with a manifest and a service worker."""
    colours = palette(edition.packs[0].game)
    site = site | {"manifest.json": _manifest(edition, colours)}
    site |= {f"icon-{size}.png": edition.templates[f"icon-{size}.png"] for size in ICON_SIZES}
    for name in PAGES.keys() & site.keys():
        site[name] = _installing(edition, name, site[name], colours)
    kept = sorted(name for name in site if not name.startswith(NOT_KEPT))
    build = hashlib.sha256("".join(_digest(site[name]) for name in kept).encode()).hexdigest()[:16]
    for name in kept:
        if name.endswith(".html"):
            site[name] = _with_head(site[name], f'<meta name="pointman-build" content="{build}">')
    fonts = [name for name in kept if name.startswith("workshop/fonts/")]
    known = {
        "id": build,
        "files": {name: _digest(site[name]) for name in kept},
        "workshop": [name for name in kept if name.startswith("workshop/") and name not in fonts],
        "fonts": fonts,
    }
    worker = filled(edition.text("web/vendor/service-worker.js"), known)
    return site | {"service-worker.js": worker.encode()}


def _digest(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _with_head(page: bytes, html: str) -> bytes:
    before, title, after = page.partition(b"</title>")
    return before + title + html.encode() + after


def _installing(edition: Edition, name: str, page: bytes, colours: dict[str, str]) -> bytes:
    home, mark = PAGES[name]
    known = {"home": home, "startedMark": mark, "workshop": name.startswith("workshop/")}
    return _with_head(
        page,
        f'<link rel="manifest" href="{home}manifest.json">'
        f'<link rel="apple-touch-icon" href="{home}icon-{ICON_SIZES[0]}.png">'
        f'<meta name="theme-color" content="{colours["band"]}">'
        f"<style>{UPDATE_BAR.format(**colours)}</style>"
        f"<script>{filled(edition.text('web/vendor/offline.js'), known)}</script>",
    )


def _manifest(edition: Edition, colours: dict[str, str]) -> bytes:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in ICON_SIZES
    ]
    manifest = {
        "name": "Pointman",
        "description": "A gunfight aid: " + ", ".join(pack.title for pack in edition.packs),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": colours["page"],
        "theme_color": colours["band"],
        "icons": icons,
    }
    return json.dumps(manifest, indent=1, ensure_ascii=False).encode()
