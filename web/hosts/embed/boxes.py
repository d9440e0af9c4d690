"""A page of texts to paste somewhere else, each with a Copy button."""

from web.edition import Edition
from web.page import plain_page
from web.ui.markup import esc, hint

CSS = (
    ".boxes{display:grid;grid-template-columns:minmax(0,1fr);gap:10px;max-width:760px;"
    "margin:auto;padding:10px}.boxes textarea{width:100%;font:13px ui-monospace,monospace}"
    ".boxes h3{font:600 15px system-ui,sans-serif;letter-spacing:0;text-transform:none;"
    "color:var(--ink)}.boxes .row{align-items:center}.boxes input{width:100%}"
    ".boxes p:empty{position:absolute}"
)


def box(name: str, about: str, text: str) -> str:
    rows = min(8, 3 + text.count("\n"))
    return (
        f'<section class="card"><h3>{esc(name)}</h3>{hint(about)}'
        f'<textarea readonly rows="{rows}" aria-label="{esc(name)}">{esc(text)}</textarea>'
        f'<div class="row"><button type="button" data-copy aria-label="Copy {esc(name)}">Copy'
        '</button><span role="status"></span></div></section>'
    )


def page(edition: Edition, title: str, html: str) -> bytes:
    script = edition.text("web/hosts/embed/vendor/boxes.js")
    content = f'<main class="boxes">{html}</main><script>{script}</script>'
    return plain_page(edition, title, content, CSS).encode()
