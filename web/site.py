"""All that a build publishes, as a pure function: the workshop runs it in the browser too."""

import html

from web import offline, page
from web.edition import Edition, Files
from web.hosts.embed import build as embed
from web.hosts.roll20 import build as roll20
from web.hosts.tabletop import build as tabletop

MAKERS = (page, embed, roll20, tabletop)


def files(edition: Edition, printed: list[tuple[str, str, bytes]], workshop: Files) -> Files:
    """By their paths in a build's folder. Those under `site/` are the whole site.

    `printed` has each PDF's name, title and content. `workshop` is by path in the site.
    """
    made = {f"site/{name}": content for name, content in workshop.items()}
    for maker in MAKERS:
        made |= maker.files(edition)
    for name, content in _print_folder(edition, printed).items():
        made[f"print/{name}"] = made[f"site/print/{name}"] = content
    site = {name.removeprefix("site/"): made[name] for name in made if name.startswith("site/")}
    return made | {f"site/{name}": one for name, one in offline.installable(edition, site).items()}


def _print_folder(edition: Edition, printed: list[tuple[str, str, bytes]]) -> Files:
    links = "".join(
        f'<li><a href="{html.escape(name)}">{html.escape(title)}</a></li>'
        for name, title, _ in printed
    )
    content = (
        f'<main class="card files"><p>Print at 100%, not “fit to page”.</p><ul>{links}</ul></main>'
    )
    index = page.plain_page(edition, "Ready to print", content)
    return {name: pdf for name, _, pdf in printed} | {"index.html": index.encode()}
