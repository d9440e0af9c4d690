"""Reading PDFs back. Positions are in points, from the top left of a page."""

from io import BytesIO
from typing import NamedTuple

import pdfplumber
import pypdfium2
import pypdfium2.raw as pdfium

from printables import Options, documents, people_documents
from rules.builtin import builtin_data
from rules.games import GAMES, read_pack
from rules.model import check

MM = 72 / 25.4
SIZES = {
    "poker": (63.5, 88.9),
    "euro": (63, 88),
    "bridge": (57.15, 88.9),
    "tarot": (69.85, 120.65),
    "index": (76.2, 127),
}


class Glyph(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float


def changed(game, **changes):
    """A built-in pack with some keys replaced."""
    return read_pack(builtin_data(game) | changes)


def printed(pack, part, **options):
    (pdf,) = documents(pack, Options(parts=[part], **options)).values()
    return pdf


def character(game, name="Ada", **keys):
    return check(GAMES[game].fights().character, {"name": name} | keys)


def people(pack, party=(), foes=(), **options):
    """Each PDF by its kind: party-cards, characters or foes."""
    made = people_documents(pack, party, foes, Options(**options))
    return {name.split("-", 1)[1].rsplit("-", 1)[0]: pdf for name, pdf in made.items()}


def whole_text(pdf):
    return " ".join(texts(pdf))


def texts(pdf):
    """Each page's text, in the order drawn, with single spaces."""
    with pypdfium2.PdfDocument(pdf) as document:
        pages = [page.get_textpage().get_text_range() for page in document]
    return [" ".join(text.replace("\ufffe", "-").split()) for text in pages]


def squeezed(text):
    return "".join(text.split())


def glyphs(pdf):
    """Each page's size, and the inked box of each of its glyphs."""
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            text, high, found = page.get_textpage(), page.get_height(), []
            for at in range(text.count_chars()):
                character = chr(pdfium.FPDFText_GetUnicode(text, at))
                if not character.isspace():
                    left, bottom, right, top = text.get_charbox(at)
                    size = pdfium.FPDFText_GetFontSize(text, at)
                    found.append(Glyph(character, left, high - top, right, high - bottom, size))
            yield page.get_size(), found


def overlapping(found, slack=0.5):
    """Pairs of glyphs whose boxes cross. A letter may lean over the one next to it."""
    cells = {}
    for at, one in enumerate(found):
        for x in range(int(one.left // 8), int(one.right // 8) + 1):
            for y in range(int(one.top // 8), int(one.bottom // 8) + 1):
                for before, other in cells.setdefault((x, y), []):
                    across = min(one.right, other.right) - max(one.left, other.left)
                    down = min(one.bottom, other.bottom) - max(one.top, other.top)
                    if down > slack and across > (one.size / 4 if at - before == 1 else slack):
                        yield other, one
                cells[x, y].append((at, one))


def pages(pdf):
    return pdfplumber.open(BytesIO(pdf)).pages


def picture(pdf, page=0, dpi=72):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[page].render(scale=dpi / 72).to_pil().convert("RGB")


def bookmarks(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [(one.get_title(), one.get_dest().get_index()) for one in document.get_toc()]
