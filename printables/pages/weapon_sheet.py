"""What the weapon sheets of every game have: a picture, notes and QR codes."""

from collections.abc import Sequence

from printables.layout import weapons
from printables.layout.figures import link
from printables.layout.flow import Block, beside
from printables.layout.prose import heading, paragraph
from printables.options import Options
from rules.packs import Pack, WeaponEntry
from rules.weapon_cards import WeaponCard

ACROSS = 7


def sheet_top(pack: Pack, card: WeaponCard, options: Options) -> list[Block]:
    """A weapon's picture and main numbers, beside its code."""
    address = options.weapon_address(pack.game, card["id"])
    own = [weapons.picture(card, 5, framed=True), weapons.tags(card)]
    return [beside(own, [link(address, "Scan to fire it")], shares=(6, 1))] if address else own


def codes(pack: Pack, some: Sequence[WeaponEntry], options: Options) -> list[Block]:
    """In rows, for weapons that have no sheet of their own."""
    addresses = [(one.name, options.weapon_address(pack.game, one.id)) for one in some]
    cells = [[link(address, name, 70)] for name, address in addresses if address]
    rows = [cells[start : start + ACROSS] for start in range(0, len(cells), ACROSS)]
    padded = [beside(*row, *[[paragraph("")]] * (ACROSS - len(row)), gutter=4) for row in rows]
    return [heading("Scan to use one"), *padded] if rows else []


def notes_of(some: Sequence[WeaponEntry]) -> list[Block]:
    return [paragraph(one.notes, f"{one.name}:") for one in some if one.notes.strip()]
