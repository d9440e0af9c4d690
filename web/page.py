"""The widget's pages: the single file, and the ones that lie beside their runtime."""

import base64
import gzip
import hashlib
import html
import re
from functools import lru_cache

from web.edition import Edition, Files
from web.payload import NOTICES, payload, script_json
from web.styles import styles

# By the key that the loader knows: each file's name in a site, and its template.
RUNTIME = {
    "wasm": ("micropython.wasm", "web/vendor/micropython.wasm"),
    "pyscript": ("pyscript.js", "web/vendor/pyscript.js"),
    "first": ("pointman.bin", "first-shot"),
    "rest": ("pointman-rest.bin", "web/widget"),
}
# web/js/packed.js has these too.
NOT_IN_HTML = "\0\n\r<"
GZIP = b"\x1f\x8b"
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
        "pointman.bin": edition.templates["first-shot"],
        "pointman-rest.bin": edition.templates[code],
        "widget.json": script_json(widget).encode(),
        "NOTICES.txt": _notices(edition).encode(),
    }


def single_file(edition: Edition) -> str:
    contents = {key: edition.templates[template] for key, (_, template) in RUNTIME.items()}
    contents["styles"] = styles(edition).encode()
    packed = "".join(_packed(key, content) for key, content in contents.items())
    notices = f"<template>{html.escape(_notices(edition), quote=False)}</template>"
    return _widget_page(edition, edition.address, "", packed, notices)


def site_page(edition: Edition, head: str = "", tail: str = "") -> str:
    """The widget beside its runtime files. `tail` is HTML for after the loader."""
    for key, (name, template) in RUNTIME.items():
        # So that a new page never gets an older file from the browser's cache.
        address = f"{name}?{hashlib.sha256(edition.templates[template]).hexdigest()[:8]}"
        kind = "script" if name.endswith(".js") else "fetch"
        at_once = "" if key == "rest" else f' rel="preload" as="{kind}" crossorigin'
        head += f'<link id="pointman-{key}"{at_once} href="{address}">'
    return _widget_page(edition, "./", head, "", tail)


def plain_page(edition: Edition, title: str, content: str, css: str = "") -> str:
    """A page in Pointman's colours, with no widget."""
    bar = f'<header class="bar"><h1>Pointman <small>{html.escape(title)}</small></h1></header>'
    body = f'<div class="pointman" data-game="{edition.packs[0].game}">{bar}{content}</div>'
    css = styles(edition) + css
    return PAGE.format(title=f"Pointman: {title}", icon=_icon(edition), head="", css=css, body=body)


def _icon(edition: Edition) -> str:
    """Not SVG, for which a browser builds a whole document while Python waits to start."""
    return "data:image/png;base64," + base64.b64encode(edition.templates["favicon.png"]).decode()


def _visit(address: str) -> str:
    if not address:
        return "Ask your referee for the web address of your table's Pointman, and open that"
    return f'Open <a href="{html.escape(address)}">{html.escape(address)}</a>'


@lru_cache(16)
def _packed(key: str, content: bytes) -> str:
    """An element that holds a file gzipped, at seven bits to a character: shorter than base64.

    A character that HTML would change goes with the next into one of two bytes.
    """
    zipped = content if content.startswith(GZIP) else gzip.compress(content, mtime=0)
    bits = f"{int.from_bytes(zipped):0{8 * len(zipped)}b}" + "1" * 14
    text = "".join([chr(int(bits[at : at + 7], 2)) for at in range(0, len(bits) - 6, 7)])

    def joined(pair: re.Match[str]) -> str:
        return chr(128 * (1 + NOT_IN_HTML.index(pair[1])) + ord(pair[2]))

    text = re.sub(f"(?s)([{NOT_IN_HTML}])(.)", joined, text)
    return (
        f'<script type="text/plain" id="pointman-{key}" data-size="{len(zipped)}">{text}</script>'
    )


def _notices(edition: Edition) -> str:
    return f"{NOTICES}\n\n{edition.text('web/vendor/licences.txt')}"


def _widget_page(edition: Edition, home: str, head: str, packed: str, tail: str) -> str:
    loader = edition.text("web/vendor/page.js").replace("</script", "<\\/script")
    data = script_json(payload(edition.packs, home))
    body = (
        f"{NO_SCRIPT.format(visit=_visit(edition.address))}"
        f'<script type="application/json" id="pointman-payload">{data}</script>'
        f"{packed}<script>{loader}</script>{tail}"
    )
    css = "" if packed else styles(edition)
    return PAGE.format(title="Pointman", icon=_icon(edition), head=head, css=css, body=body)
