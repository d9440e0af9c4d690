"""A page of texts to paste somewhere else, each with a Copy button."""

from pathlib import Path

from web import site
from web.ui.markup import esc, hint

VENDOR = Path(__file__).parent / "vendor"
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


def page(title: str, html: str) -> str:
    body = (
        '<div class="pointman" data-game="shotgun"><header class="bar">'
        f'<h1>Pointman <small>{esc(title)}</small></h1></header><main class="boxes">{html}</main>'
        f"</div><script>{(VENDOR / 'boxes.js').read_text('utf-8')}</script>"
    )
    css = site.styles() + CSS
    return site.PAGE.format(title=f"Pointman: {title}", icon=site.ICON, head="", css=css, body=body)
