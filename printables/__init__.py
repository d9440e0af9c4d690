"""Cards, sheets and play aids, drawn with ReportLab. See docs/printing.md."""

from printables.coverage import unprintable
from printables.defaults import ready_set
from printables.jobs import documents
from printables.layout.fonts import read_fallback_fonts_with
from printables.options import PART_TITLES, Options
from printables.people import people_documents
from printables.previews import character_card, first_page_of_cards, rule_card, weapon_card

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
