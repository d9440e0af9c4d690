"""The parts of a weapon's card, as blocks for cards and sheets."""

from collections.abc import Sequence

from printables.layout.figures import Tile, tiles
from printables.layout.flow import Block
from printables.layout.prose import paragraph, statement
from printables.layout.tables import MARKS
from rules.weapon_cards import Figure, WeaponCard


def figure_tiles(figures: Sequence[Figure]) -> list[Tile]:
    return [
        Tile(one["caption"], one["dice"], share=max(1, len(one["dice"]) * 0.8))
        if one["dice"]
        else Tile(one["caption"], figure=one["text"], share=max(1, len(one["text"]) * 0.3 + 0.3))
        for one in figures
    ]


def picture(card: WeaponCard, ems: float, framed: bool = False) -> Block:
    row = [Tile("", icon=card["icon"], share=1.4), *figure_tiles(card["figures"])]
    return tiles(row, ems, 2, framed)


def tags(card: WeaponCard) -> Block:
    return paragraph("", " · ".join(card["tags"]), MARKS[card["origin"]])


def tables(card: WeaponCard) -> list[Block]:
    return [statement(one) for one in card["statements"]]


def notes(card: WeaponCard) -> list[Block]:
    return [paragraph(card["notes"], mark=MARKS[card["origin"]])] if card["notes"].strip() else []
