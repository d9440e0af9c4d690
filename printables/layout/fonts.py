"""The embedded fonts, and which of them prints each character."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import TypeAlias
from unicodedata import category, name, normalize

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

BODY, BOLD, TITLE = "body", "bold", "title"
CHINESE, KOREAN, EMOJI = FALLBACKS = "chinese", "korean", "emoji"
SMALLEST = 7.0
MISSING = "□"  # in place of a character that no font has

VENDOR = Path(__file__).parents[1] / "vendor"
# Soft hyphens, joiners, direction marks, variation selectors, skin tones and tags.
INVISIBLE = re.compile(
    "[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff"
    "\U0001f3fb-\U0001f3ff\U000e0000-\U000e01ef]"
)

Run: TypeAlias = tuple[str, str]  # some text, and its font


def _read_fallback(file: str) -> bytes:
    return (VENDOR / "fallback" / file).read_bytes()


_fallback_reader: Callable[[str], bytes] = _read_fallback


def read_fallback_fonts_with(read: Callable[[str], bytes]) -> None:
    """The fallback fonts are large, so a browser downloads each only when a text needs it."""
    global _fallback_reader
    _fallback_reader = read


@cache
def font(key: str) -> TTFont:
    file = f"{key}.ttf"
    data = _fallback_reader(file) if key in FALLBACKS else (VENDOR / file).read_bytes()
    loaded = TTFont(key, BytesIO(data))
    registerFont(loaded)
    return loaded


def visible(text: str) -> str:
    return INVISIBLE.sub("", normalize("NFC", text))


def _has(key: str, character: str) -> bool:
    return character >= " " and bool(font(key).face.charToGlyph.get(ord(character)))


def _fallbacks(character: str) -> tuple[str, ...]:
    """The likeliest first, so that the others are seldom loaded."""
    if "HANGUL" in name(character, ""):
        return (KOREAN,)
    if character < "\u2000" or category(character).startswith("C"):
        return ()
    if category(character).startswith("S"):
        return EMOJI, KOREAN, CHINESE
    return CHINESE, KOREAN, EMOJI


@lru_cache(50_000)
def font_for(character: str, wanted: str = BODY) -> str | None:
    """None if no font has it. ReportLab would print that as a blank box, without a word."""
    own = (TITLE, BOLD) if wanted == TITLE else (wanted,)
    return next((key for key in own + _fallbacks(character) if _has(key, character)), None)


@lru_cache(50_000)
def runs(text: str, wanted: str) -> tuple[Run, ...]:
    """A text in pieces, each with a font that has its characters."""
    if text.isascii() and text.isprintable():
        return ((text, wanted),)
    shown = [one if font_for(one, wanted) else MISSING for one in visible(text)]
    pieces = groupby(shown, lambda one: font_for(one, wanted) or BODY)
    return tuple(("".join(piece), key) for key, piece in pieces)


@lru_cache(50_000)
def width(text: str, wanted: str = BODY) -> float:
    """At a size of one point."""
    return sum(font(key).stringWidth(piece, 1) for piece, key in runs(text, wanted))


def title_font(text: str) -> str:
    """A title is all in bold if the title font lacks some of its letters, as it does Greek."""
    letters = [piece for piece, key in runs(text, TITLE) if key == BOLD and piece.isalpha()]
    return BOLD if letters else TITLE
