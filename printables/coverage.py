"""Finding the characters that no font has, and whose text they are in."""

from collections.abc import Iterator

from printables.layout.fonts import MISSING, font_for
from printables.layout.lines import words
from rules.model import Model
from rules.words import listed

MOST_SHOWN = 5


def unprintable(source: Model) -> list[str]:
    """A notice for each text of a pack, character or fight that won't print whole."""
    notices = []
    for owner, text in _texts(source.model_dump(), ""):
        if text.isascii() and text.isprintable():
            continue
        lacking = [one for one in dict.fromkeys("".join(words(text))) if not font_for(one)]
        if lacking:
            shown = [_shown(one) for one in lacking[:MOST_SHOWN]]
            if len(lacking) > MOST_SHOWN:
                shown.append(f"{len(lacking) - MOST_SHOWN} more")
            notices.append(f"No font has {listed(shown, 'or')}, so {owner} prints with {MISSING}.")
    return list(dict.fromkeys(notices))


def _shown(character: str) -> str:
    code = f"U+{ord(character):04X}"
    return f"“{character}” ({code})" if character.isprintable() else f"the character {code}"


def _texts(data: object, owner: str) -> Iterator[tuple[str, str]]:
    """Each text with its place, such as: the notes of “Boomstick”."""
    if isinstance(data, str):
        yield owner, data
    elif isinstance(data, list):
        for item in data:
            yield from _texts(item, owner)
    elif isinstance(data, dict):
        name = "".join(one for one in data.get("name") or "" if one.isprintable())
        of = f" of “{name}”" if name else ""
        for key, value in data.items():
            yield from _texts(value, f"the {key.replace('_', ' ')}{of}")
