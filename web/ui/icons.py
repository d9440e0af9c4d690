"""Weapons' icons, for a page's `markup.icon` to use."""

from collections.abc import Iterable

from rules.builtin import icon_paths
from rules.packs import Pack


def sprite(names: Iterable[str]) -> str:
    symbols = "".join(
        f'<symbol id="icon-{name}" viewBox="0 0 512 512"><path d="{icon_paths()[name]}"/></symbol>'
        for name in names
    )
    return f'<svg class="pointman-icons" aria-hidden="true">{symbols}</svg>'


def sprite_for(packs: Iterable[Pack]) -> str:
    return sprite(sorted({weapon.icon for pack in packs for weapon in pack.weapons}))
