"""Names as people type them: matching them, suggesting them, and making ids of them."""

import re
import unicodedata
from collections.abc import Collection, Container
from difflib import get_close_matches
from hashlib import sha256

from rules.words import listed

MOST_LISTED = 30

_LATIN = "a b v g g d e e ye zh z i i yi y k l m n o p r s t u f kh ts ch sh shch y e yu ya l o ss"
_SOUNDS = str.maketrans(
    dict(zip("абвгґдеёєжзиіїйклмнопрстуфхцчшщыэюяłøß", _LATIN.split())) | dict.fromkeys("ъь'’", "")
)
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


def fold(text: str) -> str:
    """The same for "Per pellet" and "PER-PELLET", and for "12 gauge" and the source's "12-gage"."""
    plain = re.sub(r"[\s_‐-―−-]+", "", unicodedata.normalize("NFKC", text[:200]).casefold())
    return re.sub(r"(?<=\d)gage", "gauge", plain.translate(_STRAIGHT))


def nearest(word: str, choices: Collection[str], cutoff: float = 0.7) -> str | None:
    folded = {fold(choice): choice for choice in choices}
    close = get_close_matches(fold(word), folded, 1, cutoff)
    return folded[close[0]] if close else None


def suggest(word: str, words: Collection[str], choices: Collection[str] = ()) -> str:
    """The nearest of the words. Failing that the choices, which are all the words unless given."""
    close, choices = nearest(word, words), choices or words
    if close:
        return f"did you mean {close}?"
    some = list(choices)[:MOST_LISTED] + (["more"] if len(choices) > MOST_LISTED else [])
    return f"the choices are {listed(some)}"


def new_id(name: str, taken: Container[str] = ()) -> str:
    """Обрез is obrez. A name that can't be spelt, or whose id is taken, gets a mark of its own."""
    letters = unicodedata.normalize("NFKD", name[:200].lower().translate(_SOUNDS))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    words = "-".join(re.findall("[a-z0-9]+", bare))[:50].rstrip("-")
    whole = words and not any(letter.isalpha() and not letter.isascii() for letter in bare)
    found, mark = words if whole else "", fold(name)
    while not found or found in taken:
        mark = sha256(mark.encode(errors="replace")).hexdigest()
        found = f"{words or 'x'}-{mark[:6]}"
    return found
