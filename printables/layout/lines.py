"""Breaking text into lines. No text is ever read as markup."""

import re
from functools import lru_cache
from typing import TypeAlias

from printables.layout.fonts import BODY, BOLD, Run, title_font, visible, width

Lines: TypeAlias = tuple[str, ...]

DICE = re.compile(r"(STR\+)?\d*d\d+([+−-]\d+)?[.,:;]?")


def words(text: str) -> list[str]:
    return visible(text).split()


@lru_cache(4096)
def emphasised(text: str, lead: str = "") -> tuple[Run, ...]:
    """The words of a lead-in and a sentence, with the lead-in and any dice in bold."""
    rest = [(word, BOLD if DICE.fullmatch(word) else BODY) for word in words(text)]
    return tuple([(word, BOLD) for word in words(lead)] + rest)


def break_lines(runs: tuple[Run, ...], room: float) -> list[list[Run]]:
    """Words as lines of at most `room` ems. A word too long for any line is cut."""
    lines: list[list[Run]] = []
    left = 0.0
    for whole, name in runs:
        space = width(" ", name)
        for word in [whole] if width(whole, name) <= room else _pieces(whole, name, room):
            needs = width(word, name)
            if not lines or space + needs > left:
                lines.append([(word, name)])
                left = room - needs
                continue
            left -= space + needs
            line = lines[-1]
            if line[-1][1] == name:
                line[-1] = (f"{line[-1][0]} {word}", name)
            else:
                line.append((f" {word}", name))
    return lines


def _pieces(word: str, name: str, room: float) -> list[str]:
    pieces, left = [""], room
    for character in word:
        if pieces[-1] and width(character, name) > left:
            pieces.append("")
            left = room
        pieces[-1] += character
        left -= width(character, name)
    return pieces


@lru_cache(4096)
def wrap(text: str, name: str, size: float, room: float) -> Lines:
    runs = tuple((word, name) for word in words(text))
    return tuple([line[0][0] for line in break_lines(runs, room / size + 1e-6)])


def fit_title(text: str, room: float, largest: float, least: float) -> tuple[Lines, str, float]:
    """A title's lines, font and size: one line if it can be, and more once it is `least`."""
    name = title_font(text)
    size = max(least, min(largest, room / (width(" ".join(words(text)), name) or 1)))
    return wrap(text, name, size, room), name, size
