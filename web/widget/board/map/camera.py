"""Which part of the board is in view, and what fingers and mice do to it."""

import math
from collections.abc import Sequence

from rules.fight.ground import Piece

UNIT = 40  # drawing units to a square
TAP = 6  # pixels that a tap may wander


class Camera:
    def __init__(self, pieces: Sequence[Piece]) -> None:
        self.pointers: dict[int, tuple[float, float]] = {}
        self.start = (0.0, 0.0)
        self.held = ""
        self.travelled = False
        self.fit(pieces)

    def fit(self, pieces: Sequence[Piece]) -> None:
        across = [one.x + side * one.width / 2 for one in pieces for side in (-1, 1)] or [0, 8]
        down = [one.y + side * one.height / 2 for one in pieces for side in (-1, 1)] or [0, 6]
        self.x, self.y = (min(across) + max(across)) / 2, (min(down) + max(down)) / 2
        self.width = max(8, max(across) - min(across) + 1)
        self.height = max(6, max(down) - min(down) + 1)

    def zoom(self, factor: float) -> None:
        if (self.width > 4 or factor < 1) and (self.width < 400 or factor > 1):
            self.width, self.height = self.width / factor, self.height / factor

    def pan(self, across: float, down: float) -> None:
        self.x, self.y = self.x + across, self.y + down

    def view_box(self) -> str:
        box = (self.x - self.width / 2, self.y - self.height / 2, self.width, self.height)
        return " ".join([f"{edge * UNIT:.1f}" for edge in box])

    def press(self, pointer: int, x: float, y: float, piece: str) -> None:
        # A second finger turns a drag into a pinch.
        self.held, self.travelled = ("", True) if self.pointers else (piece, False)
        self.pointers[pointer] = self.start = (x, y)

    def slide(self, pointer: int, x: float, y: float, scale: float) -> tuple[float, float]:
        """Follow a pointer. Returns how many squares it is from where it was pressed."""
        was, self.pointers[pointer] = self.pointers[pointer], (x, y)
        self.travelled = self.travelled or _apart((x, y), self.start) > TAP
        others = [self.pointers[other] for other in self.pointers if other != pointer]
        if others:
            self.zoom(max(1, _apart((x, y), others[0])) / max(1, _apart(was, others[0])))
        if self.travelled and not self.held:
            share = scale * len(self.pointers)
            self.pan((was[0] - x) / share, (was[1] - y) / share)
        return (x - self.start[0]) / scale, (y - self.start[1]) / scale


def _apart(one: tuple[float, float], other: tuple[float, float]) -> float:
    return math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2)
