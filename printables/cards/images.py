"""Cards as pictures: PNGs for a card printer, and sheets for Tabletop Simulator.

This is the only module that needs Pillow and PDFium.
"""

from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from math import ceil

import pypdfium2
from PIL import Image

from printables.cards.deck import Deck
from printables.cards.faces import Face
from printables.cards.imposition import Progress, one_a_page, quiet
from printables.options import BLEED, CARD_SIZES, Options
from rules.packs import Pack

DPI = 300
ACROSS, DOWN, WIDEST = 10, 7, 4096  # the most that Tabletop Simulator takes, and in pixels


def card_pngs(pack: Pack, options: Options, progress: Progress = quiet) -> dict[str, bytes]:
    """Each face once, with bleed, and the back."""
    unique = {(id(one.card), one.number): one for one in Deck(pack, options).faces(progress)}
    faces = list(unique.values())
    pdf = one_a_page(pack, [*faces, None], options, BLEED, progress)
    names = [f"{at:04}-{face.card.id}" for at, face in enumerate(faces, 1)] + ["back"]
    files = {}
    for name, picture in zip(names, _pictures(pdf, DPI / 72)):
        files[f"{_stem(pack, options)}-{name}.png"] = _png(picture, DPI)
        progress("pictures", len(files), len(names))
    return files


def tabletop_sheets(pack: Pack, options: Options, progress: Progress = quiet) -> dict[str, bytes]:
    """Grids of cards whose last slot is the hidden face. Each name gives the grid and the count."""
    faces: list[Face | None] = [None, *Deck(pack, options).faces(progress)]
    pdf = one_a_page(pack, faces, options, 0, progress)
    wide, high = CARD_SIZES[options.size]
    cards, stem = len(faces) - 1, f"{_stem(pack, options)}-tts"
    across, down = _grid(cards)
    scale = min(DPI / 72, (WIDEST // across) / wide, (WIDEST // down) / high)
    pictures = _pictures(pdf, scale)
    back = next(pictures)
    files = {f"{stem}-back.png": _png(back, scale * 72)}
    for start in range(0, cards, ACROSS * DOWN - 1):
        count = min(cards - start, ACROSS * DOWN - 1)
        across, down = _grid(count)
        sheet = Image.new("RGB", (across * back.width, down * back.height))
        for slot, picture in enumerate(islice(pictures, count)):
            sheet.paste(picture, (slot % across * back.width, slot // across * back.height))
        sheet.paste(back, (sheet.width - back.width, sheet.height - back.height))
        files[f"{stem}-{len(files)}-{across}x{down}-{count}-cards.png"] = _png(sheet, scale * 72)
        progress("pictures", start + count, cards)
    return files


def _stem(pack: Pack, options: Options) -> str:
    return f"{pack.game}-{options.size}" + ("-outline" if options.theme == "outline" else "")


def _grid(cards: int) -> tuple[int, int]:
    """About square, with a slot to spare. It takes no grid under 2 by 2."""
    slots = min(cards + 1, ACROSS * DOWN)
    across = min(ACROSS, ceil((slots * ACROSS / DOWN) ** 0.5))
    return across, max(2, ceil(slots / across))


def _pictures(pdf: bytes, scale: float) -> Iterator[Image.Image]:
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            # PDFium rounds sizes up, so a hair less keeps 825 pixels from becoming 826.
            yield page.render(scale=scale * (1 - 1e-6)).to_pil().convert("RGB")
            page.close()


def _png(picture: Image.Image, dpi: float) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()
