"""A stat line as words, and the scores among them."""

import re

SCORES = {
    "str": "str", "strength": "str", "dex": "dex", "dexterity": "dex",
    "wil": "wil", "will": "wil", "willpower": "wil", "cha": "cha", "charisma": "cha",
    "hp": "hp", "armor": "armor", "armour": "armor",
}  # fmt: skip
BREAKS = (",", ".", ":", ";", "|", "/", "-", "=", "&", "and", "or")
LOOKALIKES = {
    "[": "(", "]": ")", "•": " | ", "·": " | ", "—": " - ", "–": " - ",
    "\xa0": " ", "\u202f": " ", "\ufeff": "", "\u200b": "", "*": "", "_": " ", '"': "",
}  # fmt: skip
OUT_OF = re.compile(r"( )(\d+)/\d+( *[A-Za-z,.; ])")  # "5/5 HP"
HIT_PROTECTION = re.compile(r"[Hh](it [Pp](rotection|oints)|\.[Pp]\.?)")
SCORE_WITH_NUMBER = re.compile(r"^(\d*)([a-z]+)(\d*)$")


def words_of(line: str) -> list[str]:
    """Punctuation is a word of its own, and so is each half of "9hp"."""
    for mark, plain in LOOKALIKES.items():
        line = line.replace(mark, plain)
    line = HIT_PROTECTION.sub("hp", line)
    line = OUT_OF.sub(r"\1\2\3", f" {line} ")
    for mark in "(),:;|/=":
        line = line.replace(mark, f" {mark} ")
    words: list[str] = []
    for word in (line.lstrip("#> \t") + " ").replace(".\t", ". ").replace(". ", " . ").split():
        joined = SCORE_WITH_NUMBER.match(word.lower())
        if joined and joined.group(2) in SCORES and (joined.group(1) or joined.group(3)):
            words += [","] + [joined.group(at) for at in (1, 2, 3) if joined.group(at)] + [","]
        else:
            words.append(word)
    return _trimmed(words)


def _trimmed(words: list[str]) -> list[str]:
    kept = [at for at, word in enumerate(words) if word.lower() not in BREAKS]
    return words[kept[0] : kept[-1] + 1] if kept else []


def text_of(words: list[str]) -> str:
    text = " ".join(_trimmed(words)).replace("( ", "(")
    for mark in ",.:;)":
        text = text.replace(f" {mark}", mark)
    return text


def is_number(word: str) -> bool:
    return 0 < len(word) < 7 and not word.strip("0123456789")


def score_at(words: list[str], at: int) -> tuple[str, int, int] | None:
    """The score that starts at a word: its key, its value and how many words it takes."""
    first, second, third = [word.lower() for word in (words[at : at + 3] + ["", "", ""])[:3]]
    if first in SCORES and is_number(second.lstrip("+") if SCORES[first] == "armor" else second):
        return SCORES[first], int(second), 2
    if first in SCORES and second in (":", "=", "-") and is_number(third):
        return SCORES[first], int(third), 3
    if is_number(first) and second in SCORES:
        return SCORES[second], int(first), 2
    return None
