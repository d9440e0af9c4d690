"""A PDF, drawn from the top left in a game's colours. The outline theme drops every fill."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import Any

from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject
from reportlab.pdfgen.textobject import PDFTextObject

from printables.layout.fonts import BODY, TITLE, font, runs, width
from rules.looks.palette import palette
from rules.looks.shapes import Point
from rules.packs import Pack

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
NON_ZERO = 1  # the fill rule of SVG, in which the icons are drawn

# ASCII85 makes a file larger, and is slow in pure Python.
rl_config.useA85 = 0


class Ornament:
    """A game's own decoration. This one is plain."""

    def stud(self, path: PDFPathObject, left: float, wide: float, high: float) -> None:
        """Add one repeat of the strip under a title band. It hangs below the origin."""

    def pattern(self, pen: "Pen", near: float, far: float) -> None:
        """Draw on a card's back, between two radii about the origin."""


class Pen:
    """Colours are named by their role in the palette."""

    def __init__(self, pack: Pack, ornament: Ornament, theme: str, title: str) -> None:
        self.ornament, self.outline = ornament, theme == "outline"
        colours = palette(pack.game) | {"white": "#ffffff", "black": "#000000"}
        colours["on_band"] = colours["ink" if self.outline else "card"]
        colours["bright"] = colours["ink" if self.outline else "accent"]
        self.colours = {role: HexColor(colour) for role, colour in colours.items()}
        self.file = BytesIO()
        first: Any = font(BODY).fontName  # or else the file names Helvetica, unembedded
        self.canvas = Canvas(self.file, invariant=1, initialFontName=first, lang="en")
        self.canvas.setTitle(f"{pack.title}: {title}")
        self.canvas.setAuthor(pack.credit)
        self.canvas.setSubject(title)
        self.canvas.setCreator("Pointman")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self._text: PDFTextObject | None = None
        self._font, self._ink = ("", 0.0), ""
        self._bookmarks = 0
        self._stamps: dict[Hashable, str] = {}

    def finish(self) -> bytes:
        self.canvas.save()
        return self.file.getvalue()

    @contextmanager
    def page(self, size: Point) -> Iterator[None]:
        self.canvas.setPageSize(size)
        with self.at(0, -size[1]):
            yield
        self.canvas.showPage()

    def bookmark(self, title: str) -> None:
        self._bookmarks += 1
        self.canvas.bookmarkPage(str(self._bookmarks))
        self.canvas.addOutlineEntry(title, str(self._bookmarks))

    @contextmanager
    def at(self, x: float, y: float, turn: float = 0, scale: float = 1) -> Iterator[None]:
        """Draw with the origin moved here, and turned anticlockwise."""
        self._flush()
        self.canvas.saveState()
        self.canvas.translate(x, -y)
        if turn:
            self.canvas.rotate(turn)
        if scale != 1:
            self.canvas.scale(scale, scale)
        yield
        self._flush()
        self.canvas.restoreState()

    def stamp(self, key: Hashable, draw: Callable[[], None]) -> None:
        """A drawing that the file holds once, however often it is used."""
        self._flush()
        name = self._stamps.setdefault(key, f"s{len(self._stamps)}")
        if not self.canvas.hasForm(name):
            self.canvas.beginForm(name, -1000, -1000, 1000, 1000)
            draw()
            self._flush()
            self.canvas.endForm()
        self.canvas.doForm(name)

    def text(
        self,
        x: float,
        middle: float,
        text: str,
        size: float,
        name: str = BODY,
        ink: str = "ink",
        align: float = LEFT,
    ) -> float:
        """One line, centred on the height `middle`. Returns where it ends."""
        length = width(text, name) * size
        if self._text is None:
            self._text, self._font, self._ink = self.canvas.beginText(), ("", 0), ""
        if self._ink != ink:
            self._ink = ink
            self._text.setFillColor(self.colours[ink])
        x -= length * align
        self._text.setTextOrigin(x, -middle - size * (0.39 if name == TITLE else 0.31))
        pieces = runs(text, name)
        for at, (piece, key) in enumerate(pieces, 1):
            if self._font != (key, size):
                self._font = key, size
                self._text.setFont(key, size)
            # textLine is the quicker, since it doesn't measure the piece again.
            write = self._text.textLine if at == len(pieces) else self._text.textOut
            write(piece)
        return x + length

    def _flush(self) -> None:
        """Text is gathered into one object, which is faster and keeps it above the shapes."""
        if self._text is not None:
            self.canvas.drawText(self._text)
            self._text = None

    def _paint(self, fill: str, stroke: str, weight: float) -> tuple[int, int]:
        """Set the colours, and say whether to stroke and whether to fill."""
        filled = bool(fill) and (not self.outline or fill == "black")
        if filled:
            self.canvas.setFillColor(self.colours[fill])
        if stroke:
            self.canvas.setStrokeColor(self.colours[stroke])
            self.canvas.setLineWidth(weight)
        return int(bool(stroke)), int(filled)

    def box(
        self,
        x: float,
        y: float,
        wide: float,
        high: float,
        fill: str = "",
        stroke: str = "",
        radius: float = 0,
        weight: float = 0.6,
    ) -> None:
        paint = self._paint(fill, stroke, weight)
        if any(paint) and radius:
            self.canvas.roundRect(x, -y - high, wide, high, radius, *paint)
        elif any(paint):
            self.canvas.rect(x, -y - high, wide, high, *paint)

    def circle(
        self, x: float, y: float, radius: float, fill: str, stroke: str = "", weight: float = 0.6
    ) -> None:
        paint = self._paint(fill, stroke, weight)
        if any(paint):
            self.canvas.circle(x, -y, radius, *paint)

    def lines(
        self, ends: Sequence[tuple[float, float, float, float]], stroke: str, weight: float = 0.5
    ) -> None:
        self._paint("", stroke, weight)
        self.canvas.lines([(x1, -y1, x2, -y2) for x1, y1, x2, y2 in ends])

    def polygon(
        self, points: Sequence[Point], fill: str, stroke: str = "", weight: float = 0.6
    ) -> None:
        path = self.canvas.beginPath()
        path.moveTo(points[0][0], -points[0][1])
        for x, y in points[1:]:
            path.lineTo(x, -y)
        path.close()
        self.path(path, fill, stroke, weight)

    def path(self, path: PDFPathObject, fill: str, stroke: str = "", weight: float = 0.6) -> None:
        paint = self._paint(fill, stroke, weight)
        if any(paint):
            self.canvas.setLineJoin(1)
            self.canvas.drawPath(path, *paint, fillMode=NON_ZERO)
