"""Cards, sheets and play aids, drawn with ReportLab. See docs/printing.md."""

from printables.coverage import unprintable
from printables.jobs import character_sheets, documents, weapon_card
from printables.layout.fonts import read_fallback_fonts_with
from printables.options import Options

__all__ = [
    "Options",
    "character_sheets",
    "documents",
    "read_fallback_fonts_with",
    "unprintable",
    "weapon_card",
]
