"""Cards, sheets and play aids, drawn with ReportLab. See docs/printing.md."""

from printables.coverage import unprintable
from printables.defaults import ready_set
from printables.jobs import (
    character_card,
    documents,
    first_page_of_cards,
    people_documents,
    rule_card,
    weapon_card,
)
from printables.layout.fonts import read_fallback_fonts_with
from printables.options import PART_TITLES, Options

__all__ = [
    "PART_TITLES",
    "Options",
    "character_card",
    "documents",
    "first_page_of_cards",
    "people_documents",
    "read_fallback_fonts_with",
    "ready_set",
    "rule_card",
    "unprintable",
    "weapon_card",
]
