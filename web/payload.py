"""The data that goes in a page beside the widget's code."""

import json

from rules.looks.icons import CREDIT
from rules.model import Json
from rules.packs import Pack
from web.ui.icons import sprite_for
from web.widget.app import App
from web.widget.browser import Browser

NOTICES = f"""\
Pointman's own code is under the MIT licence.
It runs on PyScript (Apache-2.0, the PyScript Development Team) and MicroPython (MIT, Damien P. \
George and contributors), and paints with morphdom (MIT, Patrick Steele-Idem).
It stores with idb (ISC, Jake Archibald), and draws QR codes with uqr (MIT, Anthony Fu and Project Nayuki).
Headings are set in Oswald (SIL Open Font License 1.1, the Oswald Project Authors).
{CREDIT}
The full licences are in this page's source, or in NOTICES.txt beside it."""


def script_json(data: object) -> str:
    """JSON that no name can break out of, for a script element. A page in ASCII is read sooner."""
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")


def filled(script: str, known: object) -> str:
    """A bundled script, with what it must know of this build."""
    return script.replace("POINTMAN_BUILD", script_json(known))


def payload(packs: list[Pack], home: str = "") -> Json:
    """All that a widget needs besides its code."""
    by_game: dict[str, Pack] = {pack.game: pack for pack in packs}
    return {
        "packs": {game: pack.model_dump() for game, pack in by_game.items()},
        "icons": sprite_for(packs),
        "first": {game: _first_screen(game, by_game) for game in by_game},
        "notices": NOTICES,
        "home": home,
    }


def _first_screen(game: str, packs: dict[str, Pack]) -> list[tuple[str, str]]:
    """The regions as the widget opens, drawn here so that they are on screen before Python starts."""
    browser = Browser()
    app = App(browser, {}, packs.__getitem__)
    app.widget.settings.game = game
    app.handle('["start"]')
    return list(browser.regions.items())
