"""Writes the widget: as one file, and as a site for static hosting."""

import base64
import gzip
import html
import re
from functools import cache
from pathlib import Path

from rules.games import GAMES, Pack
from rules.palette import palette
from web.compiler import bundle
from web.page import NOTICES, SLOT, fill, payload, script_json
from web.ui.art import SHAPES

HERE = Path(__file__).parent
VENDOR = HERE / "vendor"
NAMES = {
    "wasm": "micropython.wasm",
    "micropython": "micropython.js",
    "pyscript": "pyscript.js",
    "code": "pointman.json",
}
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


@cache
def styles() -> str:
    """The widget's CSS, with its colours and dice shapes filled in."""
    css = "".join(path.read_text("utf-8") for path in sorted((HERE / "css").glob("*.css")))
    for game in GAMES:
        light, dark = palette(game), palette(game, "dark")
        colours = "".join(f"--{role}:light-dark({light[role]},{dark[role]});" for role in light)
        css += f'.pointman[data-game="{game}"]{{{colours}}}'
    for sides, points in SHAPES.items():
        corners = ",".join(f"{corner.replace(',', '% ')}%" for corner in points.split())
        css += f".pointman .die.d{sides}{{clip-path:polygon({corners});border-radius:0}}"
    return re.sub(r"\s+", " ", re.sub(r"/\*.*?\*/", "", css, flags=re.S))


@cache
def runtime_files() -> dict[str, bytes]:
    return {
        key: bundle() if key == "code" else (VENDOR / name).read_bytes()
        for key, name in NAMES.items()
    }


def frameless_files(packs: list[Pack]) -> dict[str, bytes]:
    """By name, the files that web/js/frameless.js loads."""
    files = {NAMES[key]: content for key, content in runtime_files().items() if key != "pyscript"}
    widget = script_json(payload(packs) | {"styles": styles()})
    return files | {"widget.json": widget.encode(), "NOTICES.txt": notices().encode()}


def notices() -> str:
    return f"{NOTICES}\n\n{(VENDOR / 'licences.txt').read_text('utf-8')}"


def _template(files: dict[str, dict[str, str]], head: str, tail: str) -> str:
    loader = (VENDOR / "page.js").read_text("utf-8").replace("</script", "<\\/script")
    body = (
        "<noscript>Pointman needs JavaScript, which is turned off on this page.</noscript>"
        f'<script type="application/json" id="pointman-payload">{SLOT}</script>'
        f'<script type="application/json" id="pointman-files">{script_json(files)}</script>'
        f"<script>{loader}</script>{tail}"
    )
    return PAGE.format(title="Pointman", icon=ICON, head=head, css=styles(), body=body)


@cache
def single_template() -> str:
    """The whole widget in one file, with a slot for `web.page.fill`."""
    files = {
        key: {"packed": base64.b64encode(gzip.compress(content, mtime=0)).decode()}
        for key, content in runtime_files().items()
    }
    return _template(files, "", f"<template>{html.escape(notices())}</template>")


def site_template(tail: str = "") -> str:
    """The widget beside its runtime files. `tail` is HTML for after the loader."""
    # Not modulepreload: after one, Firefox ignores the import map that the loader adds.
    head = "".join(
        f'<link rel="preload" as="{"script" if name.endswith(".js") else "fetch"}" crossorigin href="{name}">'
        for name in NAMES.values()
    )
    return _template({key: {"beside": name} for key, name in NAMES.items()}, head, tail)


def write(out: Path, packs: list[Pack], address: str = "") -> None:
    """Write `pointman.html` and `site/`. `address` is where the site will be published."""
    site = out / "site"
    site.mkdir(parents=True, exist_ok=True)
    (out / "pointman.html").write_text(fill(single_template(), packs, address), "utf-8")
    (site / "index.html").write_text(fill(site_template(), packs, "./"), "utf-8")
    for name, content in (
        frameless_files(packs) | {"pyscript.js": runtime_files()["pyscript"]}
    ).items():
        (site / name).write_bytes(content)


def write_print_index(folder: Path, files: list[tuple[Path, str]]) -> None:
    """A page of links to the ready PDFs."""
    links = "".join(
        f'<li><a href="{html.escape(path.name)}">{html.escape(title)}</a></li>'
        for path, title in files
    )
    body = (
        '<div class="pointman" data-game="shotgun"><header class="bar">'
        "<h1>Pointman <small>Ready to print</small></h1></header>"
        f'<main class="card files"><p>Print at 100%, not “fit to page”.</p><ul>{links}</ul></main></div>'
    )
    page = PAGE.format(title="Pointman printables", icon=ICON, head="", css=styles(), body=body)
    (folder / "index.html").write_text(page, "utf-8")
