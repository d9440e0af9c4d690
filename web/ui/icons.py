"""Weapons' icons, for a page's `markup.icon` to use."""

from collections.abc import Iterable

from rules.builtin import builtin_pack, game_ids, icon_paths
from rules.packs import Pack


def sprite(names: Iterable[str]) -> str:
    symbols = "".join(
        f'<symbol id="icon-{name}" viewBox="0 0 512 512"><path d="{icon_paths()[name]}"/></symbol>'
        for name in names
    )
    return f'<svg class="pointman-icons" aria-hidden="true">{symbols}</svg>'


def usual_icons() -> set[str]:
    """Every page has these. The widget gets the others with the rest of its code."""
    return {weapon.icon for game in game_ids() for weapon in builtin_pack(game).weapons}


def sprite_for(packs: Iterable[Pack]) -> str:
    return sprite(sorted(usual_icons() | {one.icon for pack in packs for one in pack.weapons}))
