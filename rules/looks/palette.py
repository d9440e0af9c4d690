"""Each game's colours, in light and dark."""

from rules.games import GAMES

ROLES = "page card ink soft line band accent on_accent mark friend foe"


def palette(game: str, theme: str = "light") -> dict[str, str]:
    """Colours by role. `accent` is a fill; `mark` is its text colour; `band` is always dark."""
    colours = GAMES[game].colours[theme].split()
    return {role: f"#{colour}" for role, colour in zip(ROLES.split(), colours)}
