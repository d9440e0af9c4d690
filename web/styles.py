"""The widget's CSS: the bundled style sheets, then the games' colours and the dice's shapes."""

from rules.looks.palette import palette
from rules.looks.shapes import DICE
from web.edition import Edition


def styles(edition: Edition) -> str:
    colours = "".join(_colours(pack.game) for pack in edition.packs)
    return edition.text("web/vendor/widget.css").strip() + colours + _dice()


def _colours(game: str) -> str:
    """Spelt out for each theme, since older phones have no `light-dark()`."""
    widget = f'.pointman[data-game="{game}"]'
    light, dark = _variables(palette(game, "light")), _variables(palette(game, "dark"))
    return (
        f'{widget}{{{light}}}{widget}[data-theme="dark"]{{{dark}}}'
        f'@media (prefers-color-scheme:dark){{{widget}:not([data-theme="light"]){{{dark}}}}}'
    )


def _variables(colours: dict[str, str]) -> str:
    return "".join(f"--{role}:{colour};" for role, colour in colours.items())


def _dice() -> str:
    css = ""
    for sides, points in DICE.items():
        corners = ",".join(f"{x:g}% {y:g}%" for x, y in points)
        css += f".pointman .die.d{sides}{{clip-path:polygon({corners});border-radius:0}}"
    return css
