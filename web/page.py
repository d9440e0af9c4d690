"""The widget's pages: the single file, and the ones that lie beside their runtime."""

import base64
import gzip
import hashlib
import html

from web.edition import Edition, Files
from web.payload import NOTICES, payload, script_json
from web.styles import styles

# By the key that the loader knows: each file's name in a site, and its template.
RUNTIME = {
    "wasm": ("micropython.wasm", "web/vendor/micropython.wasm"),
    "micropython": ("micropython.js", "web/vendor/micropython.js"),
    "pyscript": ("pyscript.js", "web/vendor/pyscript.js"),
    "first": ("pointman.json", "first-shot"),
    "rest": ("pointman-rest.json", "web/widget"),
}
NO_SCRIPT = """<noscript><div style="max-width:32em;margin:auto;padding:1em;font:18px/1.5 sans-serif">
<h1>Pointman can't run here</h1><p>This page was opened with JavaScript turned off.</p>
<p><b>On an iPhone or iPad,</b> that is how a file opens from Files, Mail or a chat. {visit} in Safari
instead. Choose Share, then Add to Home Screen, and it will work with no network.</p>
<p><b>On a computer or Android phone,</b> open this page in a web browser, with JavaScript on.</p>
</div></noscript>"""
PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title><link rel="icon" href="{icon}">{head}
<style>body{{margin:0}}{css}</style></head>
<body>{body}</body></html>
"""
ICON = (
    "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E"
    "%3Ccircle cx='8' cy='8' r='6' fill='%2333281e' stroke='%23d9a441' stroke-width='3'/%3E%3C/svg%3E"
)


def files(edition: Edition) -> Files:
    """`pointman.html`, and the widget's part of the site."""
    site = frameless_files(edition) | {
        "pyscript.js": edition.templates["web/vendor/pyscript.js"],
        "index.html": site_page(edition).encode(),
    }
    beside = {f"site/{name}": content for name, content in site.items()}
    return beside | {"pointman.html": single_file(edition).encode()}


def frameless_files(edition: Edition, code: str = "web/widget", css: str = "") -> Files:
    """By name, the files that web/js/frameless.js loads. A host may bring its own code and CSS."""
    widget = payload(edition.packs) | {"styles": styles(edition) + css}
    return {
        "micropython.wasm": edition.templates["web/vendor/micropython.wasm"],
        "micropython.js": edition.templates["web/vendor/micropython.js"],
        "pointman.json": edition.templates["first-shot"],
        "pointman-rest.json": edition.templates[code],
        "widget.json": script_json(widget).encode(),
        "NOTICES.txt": _notices(edition).encode(),
    }


def single_file(edition: Edition) -> str:
    runtime = {
        key: {"packed": _packed(edition.templates[template])}
        for key, (_, template) in RUNTIME.items()
    }
    notices = f"<template>{html.escape(_notices(edition))}</template>"
    return _widget_page(edition, edition.address, runtime, "", notices)


def site_page(edition: Edition, head: str = "", tail: str = "") -> str:
    """The widget beside its runtime files. `tail` is HTML for after the loader."""
    runtime = {}
    for key, (name, template) in RUNTIME.items():
        # So that a new page never gets an older file from the browser's cache.
        address = f"{name}?{hashlib.sha256(edition.templates[template]).hexdigest()[:8]}"
        runtime[key] = {"beside": address}
        # Not modulepreload: after one, Firefox ignores the import map that the loader adds.
        kind = "script" if name.endswith(".js") else "fetch"
        if key != "rest":
            head += f'<link rel="preload" as="{kind}" crossorigin href="{address}">'
    return _widget_page(edition, "./", runtime, head, tail)


def plain_page(edition: Edition, title: str, content: str, css: str = "") -> str:
    """A page in Pointman's colours, with no widget."""
    bar = f'<header class="bar"><h1>Pointman <small>{html.escape(title)}</small></h1></header>'
    body = f'<div class="pointman" data-game="{edition.packs[0].game}">{bar}{content}</div>'
    css = styles(edition) + css
    return PAGE.format(title=f"Pointman: {title}", icon=ICON, head="", css=css, body=body)


def _visit(address: str) -> str:
    if not address:
        return "Ask your referee for the web address of your table's Pointman, and open that"
    return f'Open <a href="{html.escape(address)}">{html.escape(address)}</a>'


def _packed(content: bytes) -> str:
    return base64.b64encode(gzip.compress(content, mtime=0)).decode()


def _notices(edition: Edition) -> str:
    return f"{NOTICES}\n\n{edition.text('web/vendor/licences.txt')}"


def _widget_page(
    edition: Edition, home: str, runtime: dict[str, dict[str, str]], head: str, tail: str
) -> str:
    loader = edition.text("web/vendor/page.js").replace("</script", "<\\/script")
    data = script_json(payload(edition.packs, home))
    body = (
        f"{NO_SCRIPT.format(visit=_visit(edition.address))}"
        f'<script type="application/json" id="pointman-payload">{data}</script>'
        f'<script type="application/json" id="pointman-files">{script_json(runtime)}</script>'
        f"<script>{loader}</script>{tail}"
    )
    return PAGE.format(title="Pointman", icon=ICON, head=head, css=styles(edition), body=body)
